//! The house table of ground.

use mitraille_battle::{Kind, Kinds, kinds};

/// A kind of ground.
pub type Terrain = Kind<bool, bool>;

#[rustfmt::skip]
pub(crate) fn usual() -> Kinds<Terrain> {
    
    kinds! {
        // name      looks     shape foot      horse     guns      carries height sight    fire   melee
        "wood":    Wood,     area, Slow,     Slow,     Slow,     false,  0,    Screens, true,  false;
        "scrub":   Brush,    area, Slow,     Slow,     Slow,     false,  0,    Clear,   true,  false;
        "marsh":   Marsh,    area, VerySlow, VerySlow, VerySlow, false,  0,    Clear,   false, false;
        "field":   Field,    area, Usual,    Usual,    Usual,    false,  0,    Clear,   false, false;
        "building":Building, area, Slow,     Slow,     Slow,     false,  0,    Screens, true,  true;
        "bank":    Bank,     line, Slow,     Slow,     Slow,     false,  0,    Screens, true,  false;
        "hedge":   Hedge,    line, Slow,     Slow,     Slow,     false,  0,    Screens, true,  false;
        "wall":    Wall,     line, Slow,     Slow,     Slow,     false,  0,    Clear,   true,  true;
        "stream":  Stream,   line, Slow,     Slow,     Slow,     false,  0,    Clear,   false, false;
        "road":    Road,     line, Usual,    Usual,    Usual,    false,  0,    Clear,   false, false;
    }
}
