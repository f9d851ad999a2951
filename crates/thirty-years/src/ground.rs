//! The house table of ground.

use mitraille_battle::{Kind, Kinds, kinds};

use crate::Footing;

/// A kind of ground.
pub type Terrain = Kind<bool, Footing>;

#[rustfmt::skip]
pub(crate) fn usual() -> Kinds<Terrain> {
    use Footing::{Brush, Difficult, Dunes, Fields, Open, Rough};
    kinds! {
        // name      looks     shape foot      horse     guns      carries height sight    fire   melee
        "hill":    Hill,     area, Usual,    Usual,    Usual,    false,  1,    Clear,   false, Open;
        "fields":  Field,    area, Usual,    Usual,    Usual,    false,  0,    Clear,   false, Fields;
        "brush":   Brush,    area, Usual,    Usual,    Usual,    false,  0,    Clear,   false, Brush;
        "dunes":   Dunes,    area, Usual,    Usual,    Usual,    false,  0,    Clear,   false, Dunes;
        "rough":   Rough,    area, Slow,     Slow,     Slow,     false,  0,    Clear,   false, Rough;
        "stream":  Stream,   area, Slow,     Slow,     Slow,     false, -1,    Clear,   false, Rough;
        "ravine":  Ravine,   area, Slow,     Slow,     Slow,     false, -1,    Clear,   false, Rough;
        "wood":    Wood,     area, VerySlow, VerySlow, VerySlow, false,  0,    Screens, true,  Difficult;
        "village": Village,  area, VerySlow, VerySlow, VerySlow, false,  0,    Screens, true,  Difficult;
        "marsh":   Marsh,    area, VerySlow, VerySlow, VerySlow, false,  0,    Clear,   true,  Difficult;
    }
}
