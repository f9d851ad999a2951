//! The house table of ground, and the words of its columns for fire and for shock.

use alloc::vec::Vec;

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
    /// fr: Ce que le terrain ajoute à un jet.
    #[derive(Copy)]
    pub struct GroundFactors {
        /// `ground.higher`: in a shock, the unit that stands higher.
        /// fr: `ground.higher` : au choc, l'unité qui domine l'autre.
        higher: i8 = 1;
        /// `ground.obstacle`: in a shock, a defender behind an obstacle.
        /// fr: `ground.obstacle` : au choc, un défenseur derrière un obstacle.
        obstacle: i8 = 1;
        /// `ground.works`: in a shock, a defender in works.
        /// fr: `ground.works` : au choc, un défenseur retranché.
        works: i8 = 2;
        /// `ground.works`: fire at a unit in works, besides its cover.
        /// fr: `ground.works` : un tir sur une unité retranchée, en plus de son couvert.
        fire_at_works: i8 = -1;
    }
}

/// The fields that a battle gives a unit well inside this `kind` of ground, or lining it.
pub(crate) fn implied_by(kind: Terrain) -> Vec<(&'static str, &'static str)> {
    let is_a_building = kind.melee == Footing::Building && !kind.line;
    let has_works = kind.fire == Shelter::Works || kind.melee == Footing::Works;
    let has_obstacle = kind.melee == Footing::Streets || (kind.melee == Footing::Obstacle && kind.line);
    let fields = [
        ("cover", if kind.line { "edge" } else { "deep" }, kind.fire != Shelter::Open && !is_a_building),
        ("defences", if has_works { "works" } else { "obstacle" }, has_works || has_obstacle),
        ("in_building", "true", is_a_building),
        ("in_rough", "true", matches!(kind.melee, Footing::Rough | Footing::Streets)),
        ("uphill", "true", kind.height > 0),
    ];
    fields.into_iter().filter_map(|(key, value, holds)| holds.then_some((key, value))).collect()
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
