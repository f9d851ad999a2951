//! What a ruleset of your own is written with.
//!
//! A procedure needs a [`catalogue!`] of rules and a [`Tally`]. A battle is [`Rules`] on a [`Field`], with
//! [`Mustering`], [`Secrets`] and [`Depiction`]. For a measured table, see the module `table`.

pub use mitraille_battle::{
    Activation, Advice, Aim, AsUsual, Board, Depiction, Enrolment, Errand, Field, Footprint, FootprintOf,
    Keys, Mustering, News, Options, Parts, PlaceOf, PointOf, Preview, Recruit, Retelling, Rolling, Roster,
    Rules, Secrecy, Secrets, Sink, SituationVisitor, TURNS, WithDice, attacks, battle, kinds, one,
    out_of_sequence, phrases, price, samples, scenario, scenario_rules,
};
pub use mitraille_core::{
    Data, Effect, Item, MoraleMachine, Outcome, Rounds, Stalemate, Tally, Transition, actions, catalogue,
    events, figures, record, say, term, vocabulary, within,
};
