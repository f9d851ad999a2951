//! The house table of ground.

use mitraille_battle::{Kind, Kinds, kinds};

use crate::Footing;

/// A kind of ground.
pub type Terrain = Kind<bool, Footing>;

#[rustfmt::skip]
pub(crate) fn usual() -> Kinds<Terrain> {
    use Footing::{Feature, Open, Village, Wood};
    kinds! {
        // name      looks     shape foot      horse     guns      carries height sight    fire   melee
        "hill":    Hill,     area, Usual,    Usual,    Usual,    false,  0,    Clear,   false, Feature;
        "field":   Field,    area, Usual,    Usual,    Usual,    false,  0,    Clear,   false, Feature;
        "rough":   Rough,    area, Slow,     Slow,     Slow,     false,  0,    Clear,   false, Feature;
        "wood":    Wood,     area, Slow,     Slow,     Slow,     false,  0,    Screens, true,  Wood;
        "village": Village,  area, Slow,     Slow,     Slow,     false,  0,    Screens, true,  Village;
        "river":   River,    line, Barred,   Barred,   Barred,   false,  0,    Clear,   false, Open;
        "bridge":  Bridge,   area, Usual,    Usual,    Usual,    true,   0,    Clear,   false, Open;
    }
}
