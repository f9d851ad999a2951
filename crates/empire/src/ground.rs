//! The house table of ground, and the words of its columns for fire and for shock.

use mitraille_battle::{Kind, Kinds, kinds};
use mitraille_core::{figures, vocabulary};

/// A kind of ground.
pub type Terrain = Kind<Shelter, Footing>;

vocabulary! {
    /// What a kind of ground does to fire at a unit in it or behind it.
    #[derive(Default)]
    pub enum Shelter {
        #[default]
        Open = "open", "no cover", "aucun couvert";
        Cover = "cover", "cover", "couvert";
        /// Cover, and more.
        Works = "works", "works", "retranchement";
    }
}

vocabulary! {
    /// What a kind of ground does to a shock.
    #[derive(Default)]
    pub enum Footing {
        #[default]
        Open = "open", "open ground", "terrain dégagé";
        /// Cavalry fights badly there, and skirmishers may await it.
        Rough = "rough", "rough going", "terrain accidenté";
        /// It helps a unit that is charged across it.
        Obstacle = "obstacle", "obstacle", "obstacle";
        /// It is rough, and an obstacle to a charge at a unit in it.
        Streets = "streets", "streets", "rues";
        /// It helps a unit in it or behind it more than an obstacle does.
        Works = "works", "works", "retranchement";
        /// Foot in it is a garrison, and troops in good order cannot cross it.
        Building = "building", "building", "bâtiment";
    }
}

figures! {
    /// What the ground adds to a roll.
    #[derive(Copy)]
    pub struct GroundFactors {
        /// `ground.higher`: in a shock, the unit that stands higher.
        higher: i8 = 1;
        /// `ground.obstacle`: in a shock, a defender behind an obstacle.
        obstacle: i8 = 1;
        /// `ground.works`: in a shock, a defender in works.
        works: i8 = 2;
        /// `ground.works`: fire at a unit in works, besides its cover.
        fire_at_works: i8 = -1;
    }
}

#[rustfmt::skip]
pub(crate) fn usual() -> Kinds<Terrain> {
    use {Footing as M, Shelter as F};
    kinds! {
        // name     looks     shape foot      horse     guns      carries height sight    fire      melee
        "hill":     Hill,     area, Usual,    Usual,    Usual,    false,  1,     Clear,   F::Open,  M::Open;
        "crest":    Crest,    line, Usual,    Usual,    Usual,    false,  2,     Clear,   F::Open,  M::Open;
        "rough":    Rough,    area, Slow,     Slow,     Slow,     false,  0,     Clear,   F::Open,  M::Rough;
        "marsh":    Marsh,    area, VerySlow, VerySlow, Barred,   false,  0,     Clear,   F::Open,  M::Rough;
        "wood":     Wood,     area, Slow,     Slow,     Slow,     false,  0,     Screens, F::Cover, M::Rough;
        "village":  Village,  area, Slow,     Slow,     Slow,     false,  0,     Blocks,  F::Cover, M::Streets;
        "building": Building, area, Usual,    Barred,   Barred,   false,  0,     Blocks,  F::Cover, M::Building;
        "road":     Road,     line, Quick,    Quick,    Quick,    true,   0,     Clear,   F::Open,  M::Open;
        "stream":   Stream,   line, Slow,     Slow,     VerySlow, false,  0,     Clear,   F::Open,  M::Obstacle;
        "river":    River,    line, Barred,   Barred,   Barred,   false,  0,     Clear,   F::Open,  M::Obstacle;
        "lake":     Lake,     area, Barred,   Barred,   Barred,   false,  0,     Clear,   F::Open,  M::Open;
        "bridge":   Bridge,   area, Usual,    Usual,    Usual,    true,   0,     Clear,   F::Open,  M::Obstacle;
        "ford":     Ford,     area, Slow,     Slow,     VerySlow, true,   0,     Clear,   F::Open,  M::Obstacle;
        "hedge":    Hedge,    line, Slow,     Slow,     VerySlow, false,  0,     Clear,   F::Cover, M::Obstacle;
        "wall":     Wall,     line, Slow,     Slow,     VerySlow, false,  0,     Clear,   F::Cover, M::Obstacle;
        "works":    Works,    line, Slow,     VerySlow, VerySlow, false,  0,     Clear,   F::Works, M::Works;
    }
}
