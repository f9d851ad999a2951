//! What happened, why, and who may know.

use alloc::string::String;
use alloc::vec::Vec;
use core::mem;

use mitraille_core::{
    Describe, Dice, Die, Log, NoLog, Procedure, Roll, Rule, RulesUsed, Side, Step, Term, UnitId, Viewer,
    Voice,
};
use schemars::JsonSchema;
use serde::Serialize;

use crate::{Field, Happening, Rules, Trail};

/// Who may know of an event, besides the umpire.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Audience {
    /// Both sides, and spectators.
    Everyone,
    /// This side alone.
    Only(Side),
}

/// Something that happened in a battle. Its text is in the game's own words.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Event<R: Rules> {
    /// What it was.
    pub what: Happening<R>,
    /// The rule under which it happened.
    pub rule: Rule,
    /// The costs, modifiers and dice that led to it.
    pub steps: Vec<Step>,
    /// Who could see it when it happened.
    pub audience: Audience,
    telling: Option<R::Telling>,
}

/// What happened, in the ruleset's own terms.
#[derive(Debug, Serialize, JsonSchema)]
#[serde(untagged, bound = "")]
#[schemars(bound = "R: Rules", rename = "Event")]
pub enum Told<'a, R: Rules> {
    /// As the ruleset puts it.
    Retold(&'a R::Telling),
    /// As it is.
    Plain(&'a Happening<R>),
}

impl<R: Rules> Event<R> {
    /// Whether `viewer` could see it when it happened.
    pub fn is_seen_by(&self, viewer: Viewer) -> bool {
        match self.audience {
            Audience::Everyone => true,
            Audience::Only(side) => viewer.is_privy_to(side),
        }
    }

    /// Whether it brought a piece to light. Taking one off can show as much as putting one down: that it was a dummy.
    pub fn shows_a_piece(&self) -> bool {
        matches!(self.what, Happening::Revealed { .. } | Happening::Removed { .. } | Happening::Exited { .. })
    }

    /// The pieces and commands that it is about, in the battle that has this `field`.
    pub fn pieces(&self, field: &Field<R>) -> Vec<UnitId> {
        match &self.what {
            Happening::TurnBegan { .. } | Happening::Ended { .. } => Vec::new(),
            Happening::Moved { .. } => self.trails(field).into_iter().map(|trail| trail.piece).collect(),
            Happening::Held { units } | Happening::Revealed { units } => {
                units.iter().map(|&it| it.into()).collect()
            }
            Happening::Formed { unit, .. }
            | Happening::Flagged { unit, .. }
            | Happening::Worn { unit, .. }
            | Happening::Removed { unit }
            | Happening::Exited { unit } => [UnitId::from(*unit)].into(),
            Happening::Amended { unit } => Vec::from_iter(*unit),
            Happening::Own(event) => R::pieces_in(event),
        }
    }

    /// The way that each piece went, if any moved.
    pub fn trails(&self, field: &Field<R>) -> Vec<Trail> {
        let Happening::Moved { tracks } = &self.what else { return Vec::new() };
        tracks.iter().map(|track| field.trail(track)).collect()
    }

    /// What it was, as JSON gives it.
    pub fn told(&self) -> Told<'_, R> {
        self.telling.as_ref().map_or(Told::Plain(&self.what), Told::Retold)
    }
}

impl<R: Rules> Describe for Event<R> {
    fn describe(&self, voice: Voice<'_>) -> String {
        self.telling.as_ref().map_or_else(|| self.what.describe(voice), |telling| telling.describe(voice))
    }
}

/// Where events go: nowhere ([`NoLog`]), into a [`Chronicle`], or into a count ([`RulesUsed`]).
///
/// It is also the [`Log`]: the steps logged before an event are its explanation.
pub trait Sink<R: Rules>: Log {
    /// Takes the event that `what` makes, which is not called if events are thrown away.
    fn record(
        &mut self,
        audience: Audience,
        rule: Rule,
        what: impl FnOnce() -> (Happening<R>, Option<R::Telling>),
    );

    /// Tells `audience` of an event of the game's own.
    #[inline]
    fn tell(&mut self, audience: Audience, rule: Rule, what: impl FnOnce() -> R::Event) {
        self.record(audience, rule, || (Happening::Own(what()), None));
    }

    /// Tells everyone.
    #[inline]
    fn announce(&mut self, rule: Rule, what: impl FnOnce() -> R::Event) {
        self.tell(Audience::Everyone, rule, what);
    }

    /// Marks the end of an action, so that its steps are never taken for another's.
    #[inline]
    fn end_action(&mut self) {}
}

/// A [`Sink`] with the dice, so that every roll is in the explanation of what comes of it.
pub trait Rolling<R: Rules>: Sink<R> {
    /// The dice and the log, for whatever takes them apart.
    fn dice(&mut self) -> (&mut impl Dice, &mut impl Log);

    /// Rolls one die.
    #[inline]
    fn roll(&mut self, roll: Roll) -> u8 {
        let (dice, log) = self.dice();
        dice.roll(roll, log)
    }

    /// One of the pieces or places that are `tied`, by a die if there are several, so that the order of a file favours none.
    fn by_lot<T: Copy>(&mut self, tied: &[T], rule: Rule, who: Term) -> Option<T> {
        let die = Die::with_sides(tied.len().min(100) as u8);
        let face = die.map_or(1, |die| self.roll(Roll::new(rule, who, die)));
        tied.get(usize::from(face) - 1).copied()
    }

    /// Resolves a checked situation.
    #[inline]
    fn resolve<P: Procedure>(&mut self, checked: &P) -> P::Outcome {
        let (dice, log) = self.dice();
        checked.resolve(dice, log)
    }
}

/// Any dice and any sink, as one [`Rolling`].
#[derive(Debug)]
pub struct WithDice<'a, D, S> {
    /// The dice.
    pub dice: &'a mut D,
    /// The sink.
    pub events: &'a mut S,
}

impl<D, S: Log> Log for WithDice<'_, D, S> {
    const KEEPS_STEPS: bool = S::KEEPS_STEPS;

    fn push(&mut self, step: Step) {
        self.events.push(step);
    }
}

impl<R: Rules, D, S: Sink<R>> Sink<R> for WithDice<'_, D, S> {
    #[inline]
    fn record(
        &mut self,
        audience: Audience,
        rule: Rule,
        what: impl FnOnce() -> (Happening<R>, Option<R::Telling>),
    ) {
        self.events.record(audience, rule, what);
    }

    fn end_action(&mut self) {
        self.events.end_action();
    }
}

impl<R: Rules, D: Dice, S: Sink<R>> Rolling<R> for WithDice<'_, D, S> {
    #[inline]
    fn dice(&mut self) -> (&mut impl Dice, &mut impl Log) {
        (self.dice, self.events)
    }
}

impl<R: Rules> Sink<R> for NoLog {
    #[inline]
    fn record(&mut self, _: Audience, _: Rule, _: impl FnOnce() -> (Happening<R>, Option<R::Telling>)) {}
}

impl<R: Rules> Sink<R> for RulesUsed {
    fn record(&mut self, _: Audience, rule: Rule, _: impl FnOnce() -> (Happening<R>, Option<R::Telling>)) {
        self.cite(rule);
    }
}

/// Keeps every event, with its steps.
#[derive(Clone, Debug)]
pub struct Chronicle<R: Rules> {
    pub(crate) events: Vec<Event<R>>,
    pub(crate) steps: Vec<Step>,
}

impl<R: Rules> Chronicle<R> {
    /// The events so far, in order, secret ones included.
    pub fn events(&self) -> &[Event<R>] {
        &self.events
    }
}

impl<R: Rules> Default for Chronicle<R> {
    fn default() -> Self {
        Self { events: Vec::new(), steps: Vec::new() }
    }
}

impl<R: Rules> Log for Chronicle<R> {
    fn push(&mut self, step: Step) {
        self.steps.push(step);
    }
}

impl<R: Rules> Sink<R> for Chronicle<R> {
    fn record(
        &mut self,
        audience: Audience,
        rule: Rule,
        what: impl FnOnce() -> (Happening<R>, Option<R::Telling>),
    ) {
        let (what, telling) = what();
        self.events.push(Event { what, rule, steps: mem::take(&mut self.steps), audience, telling });
    }

    fn end_action(&mut self) {
        self.steps.clear();
    }
}
