//! The house table of ground.

use alloc::vec::Vec;

use mitraille_battle::{Kind, Kinds, kinds};
use mitraille_core::{Vocabulary, same_word, vocabulary};

use crate::Bonuses;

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
    pub(crate) fn strength(self, bonuses: &Bonuses) -> i32 {
        match self {
            Self::Firm | Self::Soft => 0,
            Self::Defensible => bonuses.defensible.into(),
            Self::Fortified => bonuses.fortified.into(),
        }
    }
}

/// What a unit of a situation has by standing on the kind of ground of that `name`.
pub(crate) fn implied_by(name: &str, kinds: &Kinds<Terrain>) -> Vec<(&'static str, &'static str)> {
    const LEVELS: [&str; 19] = [
        "-9", "-8", "-7", "-6", "-5", "-4", "-3", "-2", "-1", "0", "1", "2", "3", "4", "5", "6", "7", "8",
        "9",
    ];
    // In the hex of a river, a road, a bridge or a ford, a unit stands on the ground beside it.
    let kind = kinds.find(name, "").ok().filter(|kind| !kind.carries && !same_word(name, "river"));
    let Some(Terrain { fire, melee, height, .. }) = kind else { return Vec::new() };
    let level = LEVELS.into_iter().find(|level| height != 0 && level.parse() == Ok(height));
    let facts = [
        (fire == Cover::Usual).then_some(("cover", "true")),
        (fire == Cover::Strong).then_some(("strong_cover", "true")),
        (melee != Footing::Firm).then_some(("footing", melee.term().id())),
        level.map(|level| ("height", level)),
    ];
    facts.into_iter().flatten().collect()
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
