//! Firearms with their ranges, and hand weapons with their lengths.

use mitraille_core::{Bands, Cm, Distance, Refusal, Rule, bands, say, vocabulary};

use crate::rule;

vocabulary! {
    /// What a figure fires.
    pub enum Firearm {
        Musket = "musket", "musket", "fusil";
        Carbine = "carbine", "carbine", "mousqueton";
        Pistol = "pistol", "pistol", "pistolet";
        FowlingPiece = "fowling-piece", "fowling piece", "fusil de chasse";
        DoubleFowlingPiece = "double-fowling-piece", "double-barrelled fowling piece", "fusil de chasse à deux canons";
    }
}

vocabulary! {
    /// What a figure strikes with.
    pub enum Arm {
        BareHands = "bare-hands", "bare hands", "mains nues";
        /// A bayonet held in the hand is one.
        Knife = "knife", "knife", "couteau";
        /// A sword is one.
        Sabre = "sabre", "sabre", "sabre";
        MusketButt = "musket-butt", "musket butt", "crosse de fusil";
        Tool = "tool", "short tool", "outil court";
        /// A sledgehammer, say.
        HeavyTool = "heavy-tool", "heavy tool", "outil lourd";
        Bayonet = "bayonet", "fixed bayonet", "baïonnette au canon";
        /// A scythe, a pitchfork or a long billhook.
        LongTool = "long-tool", "long tool", "outil à long manche";
        /// A spontoon is one.
        HalfPike = "half-pike", "half-pike", "demi-pique";
    }
}

vocabulary! {
    /// How far a hand weapon reaches, shortest first.
    pub(crate) enum Length {
        VeryShort = "very-short", "very short", "très courte";
        Short = "short", "short", "courte";
        SemiLong = "semi-long", "semi-long", "semi-longue";
        Long = "long", "long", "longue";
    }
}

/// A cell of the range table.
#[derive(Clone, Copy)]
pub(crate) struct Shot {
    /// What class 3 needs.
    pub(crate) score: u8,
    pub(crate) cuirass_counts: bool,
}

const fn strong(score: u8) -> Shot {
    Shot { score, cuirass_counts: false }
}

/// A ball that a cuirass may turn.
const fn spent(score: u8) -> Shot {
    Shot { score, cuirass_counts: true }
}

static MUSKET: Bands<Cm, Shot> = bands![20 => strong(5), 40 => strong(6), 60 => spent(7)];
static CARBINE: Bands<Cm, Shot> = bands![20 => strong(5), 30 => strong(6), 40 => spent(7)];
static PISTOL: Bands<Cm, Shot> = bands![10 => strong(5), 20 => spent(7)];
static FOWLING_PIECE: Bands<Cm, Shot> = bands![10 => strong(5), 20 => spent(6), 30 => spent(7)];

impl Firearm {
    /// How many shots it holds.
    pub const fn barrels(self) -> u8 {
        if matches!(self, Self::DoubleFowlingPiece) { 2 } else { 1 }
    }

    /// The far edge of its last band.
    pub fn reach(self) -> Distance<Cm> {
        self.bands().reach()
    }

    pub(crate) const fn is_fowling_piece(self) -> bool {
        matches!(self, Self::FowlingPiece | Self::DoubleFowlingPiece)
    }

    fn bands(self) -> &'static Bands<Cm, Shot> {
        match self {
            Self::Musket => &MUSKET,
            Self::Carbine => &CARBINE,
            Self::Pistol => &PISTOL,
            Self::FowlingPiece | Self::DoubleFowlingPiece => &FOWLING_PIECE,
        }
    }
}

/// A firearm, with the range that a troop type of the user's own may give it.
#[derive(Clone, Copy)]
pub(crate) struct Gun {
    pub(crate) kind: Firearm,
    pub(crate) own_range: Option<Distance<Cm>>,
}

impl Gun {
    #[inline]
    pub(crate) fn reach(self) -> Distance<Cm> {
        self.own_range.unwrap_or_else(|| self.kind.reach())
    }

    /// The distance that is to the usual range as `distance` is to its own.
    #[inline]
    fn as_usual(self, distance: Distance<Cm>) -> Distance<Cm> {
        let Some(range) = self.own_range else { return distance };
        let [distance, usual, own] =
            [distance, self.kind.reach(), range].map(|length| length.thousandths() as u64);
        Distance::from_thousandths((distance * usual).div_ceil(own.max(1)).try_into().unwrap_or(i32::MAX))
    }

    /// Which of its bands holds `distance`, from 0.
    pub(crate) fn band(self, distance: Distance<Cm>) -> Option<u8> {
        let distance = self.as_usual(distance);
        self.kind.bands().iter().position(|band| distance <= band.up_to).map(|index| index as u8)
    }

    #[inline]
    pub(crate) fn shot(self, distance: Distance<Cm>) -> Result<Shot, Refusal> {
        self.kind.bands().at(self.as_usual(distance)).ok_or_else(|| {
            self.range_rule().refuses(say!(
                "the target is {distance} away, and a {weapon} reaches {range}",
                "la cible est à {distance}, et un {weapon} porte à {range}",
                weapon = self.kind,
                range = self.reach()
            ))
        })
    }

    /// What the range table asks at `distance`, or past the usual range in its last band.
    #[inline]
    pub(crate) fn usual_score(self, distance: Distance<Cm>) -> u8 {
        self.kind.bands().at(distance.min(self.kind.reach())).map_or(0, |shot| shot.score)
    }

    /// The rule that gives it its range.
    #[inline]
    pub(crate) fn range_rule(self) -> Rule {
        if self.own_range.is_some() { rule::OWN_TROOP } else { rule::FIRE_BANDS }
    }
}

impl Arm {
    pub(crate) const fn length(self) -> Length {
        match self {
            Self::BareHands | Self::Knife => Length::VeryShort,
            Self::Sabre | Self::MusketButt | Self::Tool | Self::HeavyTool => Length::Short,
            Self::Bayonet | Self::LongTool => Length::SemiLong,
            Self::HalfPike => Length::Long,
        }
    }

    pub(crate) const fn is_improvised(self) -> bool {
        matches!(self, Self::BareHands | Self::MusketButt | Self::Tool | Self::HeavyTool | Self::LongTool)
    }
}
