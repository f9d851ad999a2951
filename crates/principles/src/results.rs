//! What the cells of the charts hold.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use mitraille_core::{ChartResult, Describe, Effects, Vocabulary, Voice, record, say};
use serde::Serialize;

use crate::Condition;

type Names = &'static [&'static str];

const LOSSES: [Names; 2] = [&["losses", "", "casualty", "hit", "strength"], &["pertes", "touche", "force"]];
const TEST: [Names; 2] =
    [&["morale test", "test", "morale", "morale check", "m", "mt"], &["test de moral", "moral", "tm"]];
const SHAKEN: [Names; 2] =
    [&["shaken", "disorder", "disordered", "s"], &["ébranlée", "ébranlé", "désordre", "e"]];
const RETIRES: [Names; 2] =
    [&["retires", "retreat", "fall back", "falls back", "r"], &["repli", "en repli", "recul", "retraite"]];
const ROUTS: [Names; 2] = [&["routs", "routed", "broken"], &["déroute", "en déroute"]];
const IN_ORDER: [Names; 2] = [&["in-order", "steady", "pass", "ok"], &["en ordre", "tient"]];

pub(crate) fn is_nothing<T: Default + PartialEq>(part: &T) -> bool {
    *part == T::default()
}

/// What fire or a blow in melee does to a unit.
#[record]
#[derive(Copy, Default)]
#[serde(default)]
pub struct CombatResult {
    /// The strength that it loses.
    /// fr: La force qu'elle perd.
    pub losses: u8,
    /// It tests its morale.
    /// fr: Elle teste son moral.
    #[serde(skip_serializing_if = "is_nothing")]
    pub test: bool,
    /// The best state that it can be left in.
    /// fr: Le meilleur état où elle puisse rester.
    #[serde(skip_serializing_if = "is_nothing")]
    pub state: Condition,
}

impl From<u8> for CombatResult {
    fn from(losses: u8) -> Self {
        Self::default().losses(losses)
    }
}

impl ChartResult for CombatResult {
    const EFFECTS: Effects<Self> = &[
        (LOSSES[0], LOSSES[1], |result, count| result.losses = result.losses.saturating_add(count)),
        (TEST[0], TEST[1], |result, _| result.test = true),
        (SHAKEN[0], SHAKEN[1], |result, _| result.state = result.state.max(Condition::Shaken)),
        (RETIRES[0], RETIRES[1], |result, _| result.state = result.state.max(Condition::Retires)),
        (ROUTS[0], ROUTS[1], |result, _| result.state = Condition::Routs),
    ];

    fn shorthand(self) -> Option<impl Serialize> {
        (self == self.losses.into()).then_some(self.losses)
    }
}

impl CombatResult {
    /// One number for each result, so that exact odds can merge equal ones.
    #[inline]
    pub(crate) fn to_score(self) -> i32 {
        i32::from_le_bytes([self.losses, self.test.into(), self.state as u8, 0])
    }

    #[inline]
    pub(crate) fn from_score(score: i32) -> Self {
        let [losses, test, state, _] = score.to_le_bytes();
        let states = Condition::ALL;
        Self { losses, test: test > 0, state: states.get(usize::from(state)).copied().unwrap_or_default() }
    }

    /// What it does besides its losses, in brackets, if it does anything.
    pub(crate) fn besides(self, voice: Voice<'_>) -> String {
        let test = self.test.then(|| say!("morale test", "test de moral"));
        let state =
            (self.state != Condition::InOrder).then(|| say!("{state}", "unité {state}", state = self.state));
        let effects = Vec::from_iter(test.into_iter().chain(state).map(|effect| effect.text(voice)));
        if effects.is_empty() { String::new() } else { format!(" ({})", effects.join(", ")) }
    }
}

/// What a morale test does to a unit.
#[record]
#[derive(Copy, Default)]
#[serde(default)]
pub struct MoraleResult {
    /// The state that it falls to.
    /// fr: L'état où elle tombe.
    pub state: Condition,
    /// The strength that it loses.
    /// fr: La force qu'elle perd.
    pub losses: u8,
}

impl From<Condition> for MoraleResult {
    fn from(state: Condition) -> Self {
        Self::default().state(state)
    }
}

impl ChartResult for MoraleResult {
    const EFFECTS: Effects<Self> = &[
        (IN_ORDER[0], IN_ORDER[1], |_, _| {}),
        (SHAKEN[0], SHAKEN[1], |result, _| result.state = result.state.max(Condition::Shaken)),
        (RETIRES[0], RETIRES[1], |result, _| result.state = result.state.max(Condition::Retires)),
        (ROUTS[0], ROUTS[1], |result, _| result.state = Condition::Routs),
        (LOSSES[0], LOSSES[1], |result, count| result.losses = result.losses.saturating_add(count)),
    ];

    fn shorthand(self) -> Option<impl Serialize> {
        (self.losses == 0).then_some(self.state)
    }
}
