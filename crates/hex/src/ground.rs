//! The house table of ground.

use mitraille_battle::{Kind, Kinds, kinds};
use mitraille_core::vocabulary;

use crate::Modifiers;

/// A kind of ground.
pub type Terrain = Kind<Cover, Footing>;

vocabulary! {
    /// What a kind of ground does to fire at a unit in it.
    #[derive(Default)]
    pub enum Cover {
        #[default]
        Open = "open", "no cover", "à découvert";
        Usual = "cover", "cover", "couvert";
        Strong = "strong-cover", "strong cover", "couvert solide";
    }
}

vocabulary! {
    /// What a kind of ground does in an assault. All but firm ground hinders cavalry.
    #[derive(Default)]
    pub enum Footing {
        #[default]
        Firm = "firm", "firm ground", "terrain ferme";
        /// It hinders whoever stands in it or assaults into it.
        Soft = "soft", "soft ground", "terrain mou";
        /// It helps a defender.
        Defensible = "defensible", "defensible ground", "terrain défendable";
        /// It helps a defender more.
        Fortified = "fortified", "fortified ground", "terrain fortifié";
    }
}

impl Footing {
    /// What it adds to the rating of a defender.
    #[inline]
    pub(crate) fn strength(self, modifiers: &Modifiers) -> i32 {
        match self {
            Self::Firm | Self::Soft => 0,
            Self::Defensible => modifiers.defensible.into(),
            Self::Fortified => modifiers.fortified.into(),
        }
    }
}

#[rustfmt::skip]
pub(crate) fn usual() -> Kinds<Terrain> {
    use Cover::{Open, Strong, Usual as Covered};
    use Footing::{Defensible, Firm, Fortified, Soft};
    kinds! {
        // name    looks    shape foot    horse     guns    carries height sight  fire     melee
        "clear":   Open,    area, Usual,  Usual,    Usual,  false,  0,   Clear,   Open,    Firm;
        "hill":    Hill,    area, Usual,  Usual,    Usual,  false,  1,   Clear,   Open,    Firm;
        "crest":   Crest,   area, Usual,  Usual,    Usual,  false,  2,   Clear,   Open,    Firm;
        "wood":    Wood,    area, Slow,   Slow,     Slow,   false,  0,   Blocks,  Covered, Defensible;
        "orchard": Brush,   area, Usual,  Slow,     Slow,   false,  0,   Screens, Covered, Firm;
        "village": Village, area, Usual,  Slow,     Slow,   false,  0,   Blocks,  Covered, Defensible;
        "town":    Village, area, Slow,   Slow,     Slow,   false,  0,   Blocks,  Covered, Defensible;
        "wall":    Wall,    area, Slow,   VerySlow, Barred, false,  0,   Clear,   Covered, Defensible;
        "works":   Works,   area, Slow,   Barred,   Slow,   false,  0,   Clear,   Strong,  Fortified;
        "marsh":   Marsh,   area, Slow,   Slow,     Slow,   false,  0,   Clear,   Open,    Soft;
        "lake":    Lake,    area, Barred, Barred,   Barred, false,  0,   Clear,   Open,    Firm;
        "road":    Road,    line, Quick,  Quick,    Quick,  true,   0,   Clear,   Open,    Firm;
        "river":   River,   line, Slow,   Slow,     Slow,   false,  0,   Clear,   Open,    Fortified;
        "bridge":  Bridge,  area, Usual,  Usual,    Usual,  true,   0,   Clear,   Open,    Defensible;
        "ford":    Ford,    area, Usual,  Usual,    Slow,   true,   0,   Clear,   Open,    Soft;
    }
}
