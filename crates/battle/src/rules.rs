//! What a ruleset says of its battles. The engine does the rest.

use alloc::vec::Vec;
use core::fmt::Debug;
use core::hash::Hash;
use core::ops::DerefMut;

use mitraille_core::{Data, Describe, Log, Phrase, Refusal, Rule, Side, Term, UnitId, Vocabulary, term};
use schemars::JsonSchema;
use serde::Serialize;

use crate::{
    Attrition, Board, Field, FootprintOf, Member, Options, PieceId, PieceKind, PlaceOf, Presence, Preview,
    Retelling, Rolling, Ruleset,
};

/// The optional rules and house tables that the battle `R` is played under.
pub type SettingsOf<R> = <<R as Rules>::Ruleset as Ruleset>::Settings;

/// Something that players are told, in words and as JSON.
pub trait News: Clone + Debug + PartialEq + Serialize + JsonSchema + Describe + Send + Sync {}

impl<T: Clone + Debug + PartialEq + Serialize + JsonSchema + Describe + Send + Sync> News for T {}

/// A game's turn sequence, orders and combats, written on a [`Field`] that [`battle!`](crate::battle) wraps.
///
/// With [`Mustering`](crate::Mustering), [`Secrets`](crate::Secrets), [`Depiction`](crate::Depiction),
/// [`Handling`](crate::Handling) and [`Umpiring`](crate::Umpiring) it makes a
/// [`Battle`](crate::Battle), which is what callers use. A type that a game has no use for is `()`.
pub trait Rules:
    Clone + Debug + Eq + Hash + Send + Sync + 'static + From<Field<Self>> + DerefMut<Target = Field<Self>>
{
    /// The rules that it is played by.
    type Ruleset: Ruleset;
    /// The table, the forces, and the point at which play starts.
    type Scenario: Data;
    /// What it is played on.
    type Board: Board;
    /// What else never changes in a battle. Both sides know it, and views give its fields.
    type Setup: Debug + Serialize + JsonSchema + Send + Sync;
    /// What never changes in a unit.
    type Profile: Debug + Serialize + JsonSchema + Send + Sync;
    /// What never changes in a command.
    type Charter: Debug + Send + Sync;
    /// Something that is true of a piece for a time. The enemy mostly knows those of the pieces in sight.
    type Flag: Vocabulary + Data + Hash;
    /// What changes in a piece, besides its place, its strength and its flags.
    type Piece: Data + Eq + Hash;
    /// What changes in a command, besides its activation.
    type Command: Data + Eq + Hash;
    /// What else changes, such as the stage of the turn.
    type Play: Data + Eq + Hash;
    /// One small decision, with its [`phrases!`](mitraille_core::phrases). The one that ends a stage reads `done`.
    type Action: Data + Eq + Hash + Describe + Phrase;
    /// An action that has been found legal, with what was worked out on the way.
    type Plan;
    /// Something that happens in this game alone.
    type Event: News;
    /// The game's own way of telling a common event, or [`AsUsual`](crate::AsUsual).
    type Telling: Retelling<Self>;
    /// The situation that an action would resolve.
    type Attack: Preview<Settings = SettingsOf<Self>>;

    /// The version of its state and its actions in saves.
    const VERSION: u32 = 1;
    /// The rule that says who acts when.
    const SEQUENCE: Rule;
    /// The rule by which a scenario's tasks are judged.
    const TASKS: Rule = Self::SEQUENCE;
    /// The rule by which losses count toward defeat.
    const DEFEAT: Rule = Self::SEQUENCE;
    /// The rule by which the umpire makes changes.
    const UMPIRE: Rule = Self::SEQUENCE;
    /// The leaders and markers that each command may have: what ends each one's name, and its kind.
    const TOKENS: &[(&str, PieceKind)] = &[];
    /// What it calls the strength of a piece.
    const STRENGTH: Term = term!("strength", "strength", "force");
    /// What it calls the points that a command spends.
    const POINTS: Term = term!("cp", "CP", "PC");
    /// Whether a piece with no strength left may stay for a time. If so, the ruleset checks when in a save.
    const LINGERS: bool = false;

    /// What `piece` covers at `place`.
    fn footprint_at(field: &Field<Self>, piece: PieceId, place: PlaceOf<Self>) -> FootprintOf<Self>;

    /// Whether a scenario or a save may have `piece` on `footprint`, as far as the table's edge goes.
    fn is_on_table(field: &Field<Self>, _piece: PieceId, footprint: &FootprintOf<Self>) -> bool {
        field.board().holds(footprint)
    }

    /// Which way `member` faces, in degrees, if its footprint does not say.
    fn facing(_field: &Field<Self>, _member: Member) -> u16 {
        0
    }

    /// The pieces and commands that one of its own events is about. [`events`](mitraille_core::events) writes a method for it.
    fn pieces_in(_event: &Self::Event) -> Vec<UnitId> {
        Vec::new()
    }

    /// The side that must decide, and what it is asked.
    fn decision(&self) -> (Side, Term);

    /// Offers a bot on that side a useful few actions: at least one, and for the next piece alone if it likes.
    fn choices(&self, options: &mut Options<'_, Self>);

    /// Whether `action` may also be taken while the other side is deciding.
    fn may_interrupt(_action: &Self::Action) -> bool {
        false
    }

    /// Rules on an action of a side that is entitled to act, from what that side knows, and logs what it costs.
    fn plan(&self, side: Side, action: &Self::Action, log: &mut impl Log) -> Result<Self::Plan, Refusal>;

    /// Does what [`plan`](Self::plan) has just allowed in this same state, and goes on to the next decision.
    fn carry_out(&mut self, plan: Self::Plan, events: &mut impl Rolling<Self>);

    /// The situation that `plan` would resolve, as far as the deciding side knows.
    fn attack(&self, plan: &Self::Plan) -> Option<Self::Attack>;

    /// Refuses ground that `piece` may not rest on.
    fn may_stand(&self, _piece: PieceId, _footprint: &FootprintOf<Self>) -> Result<(), Refusal> {
        Ok(())
    }

    /// The rule, if there is one, by which `mover` gets past an `enemy` that this `leg` of its way runs into.
    fn lets_through(&self, _mover: Member, _leg: [&FootprintOf<Self>; 2], _enemy: PieceId) -> Option<Rule> {
        None
    }

    /// Whether `piece` has a clear line to `other`; none if it cannot look that way. If both can, they must agree.
    fn sees(&self, _piece: PieceId, _other: PieceId) -> Option<bool> {
        None
    }

    /// Whether `unit` is one of those that a task counts, as a civilian is not.
    fn is_combatant(&self, _unit: PieceId) -> bool {
        true
    }

    /// Whether `unit`, which is in sight, is fit to hold a place or to march off, as one that flees is not.
    fn is_fit(&self, unit: PieceId) -> bool {
        self.is_combatant(unit)
    }

    /// How near a unit must be to a task's point or edge, in thousandths.
    fn nearness(&self) -> i32 {
        2000
    }

    /// The share of its strength, in per cent, whose loss breaks an army.
    fn breaking_point(&self) -> u8 {
        50
    }

    /// How much of `unit` is lost, in the measure that reports give.
    fn losses(&self, unit: PieceId) -> Attrition {
        let strength = self.full_strength(unit).into();
        let lost = if self.presence(unit) == Presence::Removed { strength } else { self.lost(unit).into() };
        Attrition { lost, strength }
    }

    /// What counts toward the defeat of `side`.
    fn attrition(&self, side: Side) -> Attrition {
        self.units_of(side).map(|unit| self.losses(unit)).sum()
    }

    /// Has `note` take each thing that adds up to that, with its rule and its piece.
    fn tolls(&self, side: Side, mut note: impl FnMut(Rule, Option<UnitId>, u32)) {
        self.units_of(side).for_each(|unit| note(Self::DEFEAT, Some(unit.into()), self.losses(unit).lost));
    }

    /// The points that are left to spend, if any are being spent.
    fn points_left(&self) -> Option<u8> {
        self.activation.map(|acting| acting.points)
    }
}

/// A ruleset's advice to bots. What is legal never depends on it, and an empty `impl` will do.
pub trait Advice: crate::Battle {
    /// Tells how good each legal action looks to the deciding side, and may keep what they have in common.
    /// With no advice, a bot tries the action out.
    fn adviser(&self) -> impl FnMut(&Self::Action, &Self::Plan) -> Option<i32> {
        |_, _| None
    }
}

/// Declares a ruleset's battle: a [`Field`] by another name, so that the ruleset can give it methods.
///
/// One that keeps things worked out beside its `field` lists them, and makes itself `From` a field.
#[macro_export]
macro_rules! battle {
    ($(#[$attribute:meta])* $visibility:vis struct $name:ident;) => {
        $crate::battle!($(#[$attribute])* $visibility struct $name {});

        impl ::core::convert::From<$crate::Field<$name>> for $name {
            fn from(field: $crate::Field<$name>) -> Self {
                Self { field }
            }
        }
    };
    ($(#[$attribute:meta])* $visibility:vis struct $name:ident { $($kept:tt)* }) => {
        $(#[$attribute])*
        #[derive(Clone, Debug, PartialEq)]
        $visibility struct $name { field: $crate::Field<$name>, $($kept)* }

        impl ::core::cmp::Eq for $name {}

        impl ::core::hash::Hash for $name {
            fn hash<H: ::core::hash::Hasher>(&self, hasher: &mut H) {
                self.field.hash(hasher);
            }
        }

        impl ::core::ops::Deref for $name {
            type Target = $crate::Field<$name>;

            #[inline]
            fn deref(&self) -> &Self::Target {
                &self.field
            }
        }

        impl ::core::ops::DerefMut for $name {
            #[inline]
            fn deref_mut(&mut self) -> &mut Self::Target {
                &mut self.field
            }
        }
    };
}
