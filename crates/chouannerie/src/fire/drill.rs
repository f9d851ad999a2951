//! The fire table by formation.

use mitraille_core::{Log, say, vocabulary};

use super::{FIRERS, Firers, TargetKind};
use crate::{Formation, Settings, Troop, rule};

vocabulary! {
    /// A cell of the table.
    pub(super) enum Drill {
        Elite = "elite", "elite fire", "tir d'élite";
        Normal = "normal", "normal fire", "tir normal";
        Disorder = "disorder", "fire as if in disorder", "tir comme en désordre";
        MinusOne = "minus-one", "fire at -1", "tir à -1";
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Row {
    EliteLine,
    Line,
    EliteLight,
    Light,
    LowMotivation,
    Recruits,
}

impl Row {
    /// None for those who always fire normally.
    pub(super) fn of(firers: &Firers, settings: &Settings) -> Option<Self> {
        let troop = firers.troop;
        (settings.optional.drill && troop.is_regular() && firers.is_on_foot()).then(|| {
            match (firers.own_class(), troop) {
                (..=2, Troop::Recruits) => Self::Recruits,
                (..=2, _) => Self::LowMotivation,
                (3, Troop::EliteLightInfantry) => Self::EliteLight,
                (3, _) if troop.is_light() => Self::Light,
                (3, _) => Self::Line,
                _ if troop.is_light() => Self::EliteLight,
                _ => Self::EliteLine,
            }
        })
    }

    #[rustfmt::skip]
    fn cells(self, is_alone: bool, is_skirmishing: bool) -> [Drill; 4] {
        use Drill::{Disorder, Elite, MinusOne, Normal};
        match self {
            //                                 volley  other     skirmish  at the isolated
            Self::EliteLine if is_alone    => [Elite,  Normal,   Normal,   Normal],
            Self::EliteLine                => [Elite,  Normal,   Normal,   MinusOne],
            Self::Line                     => [Normal, Disorder, Disorder, MinusOne],
            Self::EliteLight if is_alone   => [Elite,  Elite,    Elite,    Elite],
            Self::EliteLight               => [Elite,  Normal,   Elite,    Normal],
            Self::Light if is_skirmishing  => [Normal, Disorder, Normal,   Normal],
            Self::Light                    => [Normal, Disorder, Normal,   MinusOne],
            Self::LowMotivation            => [Elite,  Disorder, Disorder, Normal],
            Self::Recruits                 => [Normal, Disorder, Disorder, Normal],
        }
    }

    #[inline]
    pub(super) fn drill(self, firers: &Firers, target: TargetKind, log: &mut impl Log) -> Drill {
        let is_skirmishing = firers.formation == Formation::Skirmish;
        let [volley, other, skirmish, at_isolated] = self.cells(firers.figures == 1, is_skirmishing);
        let drill = match target {
            TargetKind::Isolated => at_isolated,
            TargetKind::Group if volleys(firers, log) => volley,
            TargetKind::Group if is_skirmishing => skirmish,
            TargetKind::Group => other,
        };
        log.ruling(rule::FIRE_DRILL, FIRERS, say!("{drill}, at {target}", "{drill}, sur {target}"));
        drill
    }
}

#[inline]
fn volleys(firers: &Firers, log: &mut impl Log) -> bool {
    let is_ordered = (firers.formation == Formation::Close || firers.sheltered) && firers.leader;
    if is_ordered && firers.recovering {
        log.ruling(
            rule::AMBUSH_RECOVERY,
            FIRERS,
            say!("cannot volley yet", "ne peuvent pas encore tirer en salve"),
        );
    } else if is_ordered {
        log.ruling(rule::FIRE_VOLLEY, FIRERS, say!("fire a volley", "tirent en salve"));
    }
    is_ordered && !firers.recovering
}
