//! The house table of ground.

use mitraille_battle::{Kind, Kinds, Pace, kinds};
use mitraille_core::vocabulary;

use crate::{Footing, Going, Obstacle, Settings, TerrainKinds};

/// A kind of ground.
pub type Terrain = Kind<Shelter, Fighting>;

vocabulary! {
    /// What a kind of ground does to fire at those in it, or behind it.
    #[derive(Default)]
    pub enum Shelter {
        #[default]
        Exposed = "exposed", "exposed", "à découvert";
        Cover = "cover", "in cover", "à couvert";
    }
}

vocabulary! {
    /// What a kind of ground is in a melee: something to stand on, or to stand behind.
    #[derive(Default)]
    pub enum Fighting {
        #[default]
        Open = "open", "open ground", "terrain clair";
        Rough = "rough", "rough ground", "terrain accidenté";
        Difficult = "difficult", "difficult ground", "terrain difficile";
        Brush = "brush", "brush", "broussailles";
        Fields = "fields", "fields", "champs";
        Dunes = "dunes", "dunes", "dunes";
        Stakes = "stakes", "stakes", "pieux";
        Fortification = "fortification", "fortification", "fortification";
    }
}

#[rustfmt::skip]
pub(crate) fn usual() -> Kinds<Terrain> {
    use Fighting::{Brush, Difficult, Dunes, Fields, Fortification, Open, Rough};
    use Shelter::{Cover, Exposed};
    kinds! {
        // name    looks    shape foot      horse     guns      carries height sight    fire     melee
        "hill":    Hill,    area, Usual,    Usual,    Usual,    false,  1,     Clear,   Exposed, Open;
        "crest":   Crest,   line, Usual,    Usual,    Usual,    false,  2,     Clear,   Exposed, Open;
        "fields":  Field,   area, Slow,     Slow,     Slow,     false,  0,     Clear,   Exposed, Fields;
        "brush":   Brush,   area, Slow,     Slow,     Slow,     false,  0,     Clear,   Exposed, Brush;
        "rough":   Rough,   area, Slow,     Slow,     Slow,     false,  0,     Clear,   Exposed, Rough;
        "stream":  Stream,  area, Slow,     Slow,     Slow,     false, -1,     Clear,   Exposed, Rough;
        "ravine":  Ravine,  area, Slow,     Slow,     Slow,     false, -1,     Clear,   Exposed, Rough;
        "dunes":   Dunes,   area, VerySlow, VerySlow, VerySlow, false,  0,     Clear,   Exposed, Dunes;
        "marsh":   Marsh,   area, VerySlow, VerySlow, VerySlow, false,  0,     Clear,   Exposed, Difficult;
        "wood":    Wood,    area, VerySlow, VerySlow, VerySlow, false,  0,     Screens, Cover,   Difficult;
        "village": Village, area, VerySlow, VerySlow, VerySlow, false,  0,     Screens, Cover,   Difficult;
        "river":   River,   area, Barred,   Barred,   Barred,   false, -1,     Clear,   Exposed, Difficult;
        "road":    Road,    line, Quick,    Quick,    Quick,    true,   0,     Clear,   Exposed, Open;
        "bridge":  Bridge,  area, Usual,    Usual,    Usual,    true,   0,     Clear,   Exposed, Open;
        "ford":    Ford,    area, Slow,     Slow,     Slow,     true,  -1,     Clear,   Exposed, Rough;
        "wall":    Wall,    line, Slow,     VerySlow, Barred,   false,  0,     Clear,   Cover,   Fortification;
        "works":   Works,   line, VerySlow, VerySlow, Barred,   false,  0,     Clear,   Cover,   Fortification;
    }
}

impl Fighting {
    pub(crate) fn footing(self) -> Footing {
        match self {
            Self::Open | Self::Stakes | Self::Fortification => Footing::Open,
            Self::Rough => Footing::Rough,
            Self::Difficult => Footing::Difficult,
            Self::Brush => Footing::Brush,
            Self::Fields => Footing::Fields,
            Self::Dunes => Footing::Dunes,
        }
    }

    pub(crate) fn obstacle(self) -> Obstacle {
        match self {
            Self::Stakes => Obstacle::Stakes,
            Self::Fortification => Obstacle::Fortification,
            _ => Obstacle::None,
        }
    }
}

impl Settings {
    /// The table of ground, in which a going that `terrain` changes replaces the paces of brush, fields or dunes.
    pub(crate) fn ground_in_force(&self) -> Kinds<Terrain> {
        self.ground.iter().fold(Kinds::default(), |kinds, (name, mut kind)| {
            let footing = kind.melee.footing();
            let pace = match self.terrain.going(footing) {
                going if going == TerrainKinds::USUAL.going(footing) => return kinds.with(name, kind),
                Going::Open => Pace::Usual,
                Going::Rough => Pace::Slow,
                Going::Difficult => Pace::VerySlow,
            };
            let paces = [&mut kind.foot, &mut kind.horse, &mut kind.guns];
            paces.into_iter().filter(|own| **own != Pace::Barred).for_each(|own| *own = pace);
            kinds.with(name, kind)
        })
    }
}
