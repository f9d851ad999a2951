//! The house table of ground.

use mitraille_battle::{Kind, Kinds, kinds};

/// A kind of ground.
pub type Terrain = Kind<bool, bool>;

#[rustfmt::skip]
pub(crate) fn usual() -> Kinds<Terrain> {
    
    kinds! {
        // name      looks     shape foot      horse     guns      carries height sight    fire   melee
        "rough":   Rough,    area, Slow,     Slow,     Slow,     false,  0,    Clear,   false, true;
        "wood":    Wood,     area, Slow,     Slow,     Slow,     false,  0,    Screens, true,  true;
        "building":Building, area, Usual,    Barred,   Barred,   false,  0,    Blocks,  true,  false;
        "wall":    Wall,     line, Usual,    Usual,    Usual,    false,  0,    Clear,   true,  false;
        "hedge":   Hedge,    line, Usual,    Usual,    Usual,    false,  0,    Clear,   true,  false;
    }
}
