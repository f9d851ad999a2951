//! What a cell of each chart holds, and the words that it is written in.

use mitraille_core::{ChartResult, Effects, Log, Parties, Term, say, vocabulary};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Troop, rule};

/// The English names of an effect, and its French ones.
type Names = [&'static [&'static str]; 2];

const ATTRITION: Names = [&["attrition", "a", ""], &["attrition"]];
const LOSS: Names = [&["loss", "l"], &["perte", "p"]];
const DESTROYED: Names =
    [&["destroyed", "eliminated", "removed", "e"], &["détruit", "détruite", "éliminé", "éliminée"]];
const TEST: Names = [
    &["morale test", "morale check", "tests morale", "test", "morale", "m", "mt", "t", "*"],
    &["test de moral", "teste son moral", "teste", "moral", "tm"],
];
const DISORDER: Names = [&["disorder", "disordered", "in disorder", "d"], &["désordre", "en désordre"]];
const RETREAT: Names =
    [&["retreat", "falls back", "recoil", "r"], &["retraite", "bat en retraite", "recul", "recule"]];
const FLIGHT: Names =
    [&["flight", "flee", "rout", "routed", "f"], &["fuite", "fuit", "en fuite", "déroute", "en déroute"]];
const PASS: Names =
    [&["pass", "passed", "hold", "yes", "true", "ok"], &["réussi", "réussite", "tient", "oui", "vrai"]];
const FAIL: Names = [&["fail", "failed", "no", "false"], &["raté", "échec", "non", "faux"]];

/// Pairs each of these [`Names`] with what it does.
macro_rules! effects {
    (|$result:ident, $count:ident| $($names:ident => $effect:expr,)+) => {
        &[$(($names[0], $names[1], #[allow(unused_variables, reason = "not all are counted")] |$result, $count| $effect)),+]
    };
}

fn wear(attritions: &mut u8, each: u8, count: u8) {
    *attritions = attritions.saturating_add(each.saturating_mul(count));
}

vocabulary! {
    /// What a chart does to a unit's ranks, from the least up. It is all that the morale chart gives.
    #[derive(Default)]
    pub enum Upset {
        #[default]
        None = "none", "none", "aucun";
        Disorder = "disorder", "disorder", "désordre";
        Retreat = "retreat", "retreat", "retraite";
        Flight = "flight", "flight", "fuite";
    }
}

vocabulary! {
    /// What a unit does after a morale test, or under fire.
    #[derive(Default)]
    pub enum Nerve {
        #[default]
        Holds = "holds", "holds", "tient";
        Disordered = "disordered", "falls into disorder", "tombe en désordre";
        Retreats = "retreats", "retreats", "bat en retraite";
        Silenced = "silenced", "is silenced", "cesse le feu";
        Flees = "flees", "flees", "fuit";
    }
}

impl Upset {
    fn worsen(&mut self, to: Self) {
        *self = to.max(*self);
    }

    /// What such a `troop` makes of it, as the source has it.
    #[inline]
    pub(crate) fn befall(self, troop: Troop, who: Term, log: &mut impl Log) -> Nerve {
        match self {
            Self::None => Nerve::Holds,
            Self::Retreat if troop.is_artillery() => {
                log.ruling(rule::RETREAT_GUNS, who, say!("does not retreat", "ne bat pas en retraite"));
                Nerve::Disordered
            }
            Self::Disorder if troop == Troop::Cossacks => {
                log.ruling(rule::COSSACKS_DISORDER, who, crate::disorder::has_no_ranks());
                Nerve::Holds
            }
            Self::Disorder => Nerve::Disordered,
            Self::Retreat => Nerve::Retreats,
            Self::Flight if troop == Troop::OttomanArtillery => Nerve::Silenced,
            Self::Flight => Nerve::Flees,
        }
    }
}

impl ChartResult for Upset {
    const EFFECTS: Effects<Self> = effects! { |upset, count|
        PASS => upset.worsen(Self::None),
        FAIL => upset.worsen(Self::Flight),
        DISORDER => upset.worsen(Self::Disorder),
        RETREAT => upset.worsen(Self::Retreat),
        FLIGHT => upset.worsen(Self::Flight),
    };

    /// Whether the test is passed.
    fn shorthand(self) -> Option<impl Serialize> {
        matches!(self, Self::None | Self::Flight).then_some(self == Self::None)
    }
}

/// A result of the fire chart.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Hit {
    /// The target's attritions. Two make a loss.
    /// fr: Les attritions de la cible. Deux font une perte.
    pub attritions: u8,
    /// It tests its morale, even with no new loss.
    /// fr: Elle teste son moral, même sans nouvelle perte.
    #[serde(skip_serializing_if = "is_default")]
    pub tests_morale: bool,
    /// What happens to its ranks.
    /// fr: Ce qui arrive à ses rangs.
    #[serde(skip_serializing_if = "is_default")]
    pub upset: Upset,
}

impl Hit {
    /// So many `attritions`, and nothing else.
    pub const fn new(attritions: u8) -> Self {
        Self { attritions, tests_morale: false, upset: Upset::None }
    }
}

impl ChartResult for Hit {
    const EFFECTS: Effects<Self> = effects! { |hit, count|
        ATTRITION => wear(&mut hit.attritions, 1, count),
        LOSS => wear(&mut hit.attritions, 2, count),
        TEST => hit.tests_morale = true,
        DISORDER => hit.upset.worsen(Upset::Disorder),
        RETREAT => hit.upset.worsen(Upset::Retreat),
        FLIGHT => hit.upset.worsen(Upset::Flight),
        DESTROYED => hit.attritions = u8::MAX,
    };

    fn shorthand(self) -> Option<impl Serialize> {
        (self == Self::new(self.attritions)).then_some(self.attritions)
    }
}

/// A result of the shock chart.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Blow {
    /// The winner's attritions.
    /// fr: Les attritions du vainqueur.
    pub winner: u8,
    /// The loser's attritions.
    /// fr: Les attritions du vaincu.
    pub loser: u8,
    /// The loser flees, instead of retreating.
    /// fr: Le vaincu fuit, au lieu de battre en retraite.
    pub flees: bool,
    /// The winner falls into disorder.
    /// fr: Le vainqueur tombe en désordre.
    #[serde(skip_serializing_if = "is_default")]
    pub winner_disordered: bool,
    /// The winner tests its morale, even with no new loss.
    /// fr: Le vainqueur teste son moral, même sans nouvelle perte.
    #[serde(skip_serializing_if = "is_default")]
    pub winner_tests: bool,
    /// The loser does.
    /// fr: De même pour le vaincu.
    #[serde(skip_serializing_if = "is_default")]
    pub loser_tests: bool,
}

impl Blow {
    const FOR_THE_WINNER: Effects<Self> = effects! { |blow, count|
        ATTRITION => wear(&mut blow.winner, 1, count),
        LOSS => wear(&mut blow.winner, 2, count),
        TEST => blow.winner_tests = true,
        DISORDER => blow.winner_disordered = true,
    };

    /// So many attritions for the `winner` and for the `loser`, who `flees` or retreats.
    pub const fn new(winner: u8, loser: u8, flees: bool) -> Self {
        Self { winner, loser, flees, winner_disordered: false, winner_tests: false, loser_tests: false }
    }
}

impl ChartResult for Blow {
    const EFFECTS: Effects<Self> = effects! { |blow, count|
        ATTRITION => wear(&mut blow.loser, 1, count),
        LOSS => wear(&mut blow.loser, 2, count),
        TEST => blow.loser_tests = true,
        // Every loser retreats in disorder, at the least.
        DISORDER => (),
        RETREAT => (),
        FLIGHT => blow.flees = true,
        DESTROYED => blow.loser = u8::MAX,
    };

    const PARTIES: Parties<Self> = &[
        (&["winner"], &["vainqueur", "gagnant"], Self::FOR_THE_WINNER),
        (&["loser"], &["vaincu", "perdant"], Self::EFFECTS),
    ];
}

pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
