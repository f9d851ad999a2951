//! The house table of ground.

use mitraille_battle::{Kind, Kinds, kinds};
use mitraille_core::vocabulary;

vocabulary! {
    /// How well the ground shelters a unit, from fire or in melee.
    #[derive(Default)]
    pub enum Cover {
        #[default]
        None = "none", "no cover", "aucun couvert";
        Light = "light", "light cover", "couvert léger";
        Heavy = "heavy", "heavy cover", "couvert solide";
    }
}

/// A kind of ground, with the cover that it gives from fire and in melee.
pub type Terrain = Kind<Cover, Cover>;

#[rustfmt::skip]
pub(crate) fn usual() -> Kinds<Terrain> {
    use Cover::{Heavy, Light, None};
    kinds! {
        // name    looks    shape foot      horse     guns      carries height sight    fire   melee
        "field":   Field,   area, Usual,    Usual,    Usual,    false,  0,     Clear,   None,  None;
        "hill":    Hill,    area, Usual,    Usual,    Usual,    false,  1,     Clear,   None,  None;
        "crest":   Crest,   line, Usual,    Usual,    Usual,    false,  2,     Clear,   Light, None;
        "rough":   Rough,   area, Slow,     Slow,     Slow,     false,  0,     Clear,   None,  None;
        "marsh":   Marsh,   area, VerySlow, VerySlow, Barred,   false,  0,     Clear,   None,  None;
        "wood":    Wood,    area, Slow,     Slow,     Slow,     false,  0,     Screens, Light, Light;
        "village": Village, area, Slow,     Slow,     Slow,     false,  0,     Screens, Heavy, Heavy;
        "road":    Road,    line, Quick,    Quick,    Quick,    true,   0,     Clear,   None,  None;
        "stream":  Stream,  line, Slow,     Slow,     VerySlow, false,  0,     Clear,   None,  Light;
        "river":   River,   line, Barred,   Barred,   Barred,   false,  0,     Clear,   None,  None;
        "bridge":  Bridge,  area, Usual,    Usual,    Usual,    true,   0,     Clear,   None,  None;
        "ford":    Ford,    area, Slow,     Slow,     VerySlow, true,   0,     Clear,   None,  None;
        "wall":    Wall,    line, Slow,     VerySlow, Barred,   false,  0,     Clear,   Light, Light;
        "works":   Works,   line, VerySlow, Barred,   Barred,   false,  0,     Clear,   Heavy, Heavy;
    }
}
