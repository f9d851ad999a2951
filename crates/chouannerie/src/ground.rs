//! The house table of ground.

use alloc::vec::Vec;

use mitraille_battle::{Kind, Kinds, kinds};
use mitraille_core::{Vocabulary, vocabulary};

vocabulary! {
    /// What ground does to fire at those who are in it, or who line it.
    #[derive(Default)]
    pub enum Cover {
        #[default]
        None = "none", "no cover", "pas de couvert";
        /// It covers them, and Chouans can hide in it.
        Soft = "soft", "cover", "couvert";
        /// It is built, so it also steadies them and shelters a volley, and fieldcraft is of no use in it.
        Solid = "solid", "solid cover", "abri en dur";
    }
}

vocabulary! {
    /// What ground does to a blow at someone who stands on it, or behind it.
    #[derive(Default)]
    pub enum Footing {
        #[default]
        Open = "open", "open ground", "terrain dégagé";
        /// A charge gains nothing against him.
        Broken = "broken", "broken ground", "terrain coupé";
        /// He also holds it against a foe who is outside it.
        Obstacle = "obstacle", "behind an obstacle", "derrière un obstacle";
    }
}

/// A kind of ground.
pub type Terrain = Kind<Cover, Footing>;

/// The keys and values that a situation's figures have, well inside a `kind` of ground.
pub(crate) fn implied_by(kind: Terrain) -> Vec<(&'static str, &'static str)> {
    let facts = [
        ("cover", "true", kind.fire != Cover::None),
        ("sheltered", "true", kind.fire == Cover::Solid),
        ("solid_cover", "true", kind.fire == Cover::Solid),
        ("footing", kind.melee.term().id(), kind.melee != Footing::Open),
        ("higher", "true", kind.height > 0),
    ];
    facts.into_iter().filter_map(|(key, value, holds)| holds.then_some((key, value))).collect()
}

#[rustfmt::skip]
pub(crate) fn usual() -> Kinds<Terrain> {
    use Cover::{None, Soft, Solid};
    use Footing::{Broken, Obstacle, Open};
    kinds! {
        // name     looks     shape foot      horse     guns      carries height sight    fire   melee
        "field":    Field,    area, Usual,    Usual,    Usual,    false,  0,     Clear,   None,  Open;
        "scrub":    Brush,    area, Slow,     VerySlow, VerySlow, false,  0,     Clear,   Soft,  Open;
        "wood":     Wood,     area, Slow,     VerySlow, VerySlow, false,  0,     Screens, Soft,  Broken;
        "marsh":    Marsh,    area, VerySlow, VerySlow, VerySlow, false,  0,     Clear,   None,  Broken;
        "hill":     Hill,     area, Usual,    Usual,    Usual,    false,  1,     Clear,   None,  Open;
        "crest":    Crest,    line, Usual,    Usual,    Usual,    false,  2,     Clear,   None,  Open;
        "building": Building, area, Slow,     VerySlow, VerySlow, false,  0,     Screens, Solid, Obstacle;
        "village":  Village,  area, Slow,     VerySlow, VerySlow, false,  0,     Screens, Solid, Obstacle;
        "bank":     Bank,     line, Slow,     VerySlow, VerySlow, false,  0,     Screens, Soft,  Open;
        "hedge":    Hedge,    line, Slow,     VerySlow, VerySlow, false,  0,     Screens, Soft,  Open;
        "wall":     Wall,     line, Slow,     VerySlow, VerySlow, false,  0,     Clear,   Solid, Obstacle;
        "works":    Works,    line, VerySlow, Barred,   Barred,   false,  0,     Clear,   Solid, Obstacle;
        "stream":   Stream,   line, Slow,     VerySlow, VerySlow, false,  0,     Clear,   None,  Open;
        "river":    River,    line, Barred,   Barred,   Barred,   false,  0,     Clear,   None,  Obstacle;
        "lake":     Lake,     area, Barred,   Barred,   Barred,   false,  0,     Clear,   None,  Open;
        "road":     Road,     line, Quick,    Quick,    Quick,    true,   0,     Clear,   None,  Open;
        "bridge":   Bridge,   area, Quick,    Quick,    Quick,    true,   0,     Clear,   None,  Open;
        "ford":     Ford,     area, Slow,     Slow,     Slow,     true,   0,     Clear,   None,  Broken;
    }
}
