//! What a ruleset of your own is written with.
//!
//! A procedure needs a [`catalogue!`] of rules and a [`Tally`]. A battle is [`Rules`] on a [`Field`], with
//! [`Mustering`], [`Secrets`], [`Depiction`], [`Handling`] and [`Umpiring`].
//! For a measured table, see the module `table`.

pub use mitraille_battle::{
    Activation, Advice, AsUsual, Board, Depiction, Enrolment, Errand, Field, Footprint, FootprintOf,
    Handling, Keys, Mustering, News, Options, Parts, PlaceOf, PointOf, Portrait, Preview, Recruit, Retelling,
    Rolling, Roster, Rules, Search, Secrecy, Secrets, Sink, SituationVisitor, TURNS, Umpiring, Way, WithDice,
    attacks, battle, kinds, one, out_of_sequence, price, samples, scenario, scenario_rules, sentences,
    subjects,
};
pub use mitraille_core::{
    Data, Effect, Hearing, Item, Landmark, MoraleMachine, Outcome, Rounds, Speech, Stalemate, Tally,
    Transition, actions, catalogue, events, figures, phrases, record, say, term, vocabulary, within,
};
