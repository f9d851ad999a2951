//! What a ruleset of your own is written with.
//!
//! A procedure needs a [`catalogue!`] of rules and a [`Tally`]. A battle is [`Rules`] on a [`Field`], with
//! [`Mustering`], [`Secrets`], [`Depiction`], [`Handling`] and [`Umpiring`].
//! For a measured table, see the module `table`.

pub use mitraille_battle::{
    Activation, Advice, AsUsual, Board, Depiction, Enrolment, Errand, Field, Footprint, FootprintOf,
    Handling, Keys, Memo, Mustering, News, Options, Parts, PlaceOf, PointOf, Portrait, Precedent, Preview,
    Recruit, Retelling, Rolling, Roster, Rules, Search, Secrecy, Secrets, Sink, SituationVisitor, TURNS,
    Umpiring, Way, WithDice, attacks, battle, book_rules, kinds, one, out_of_sequence, price, samples,
    scenario, scenario_rules, sentences, settings, subjects,
};
pub use mitraille_core::{
    Amendments, ChartResult, Data, Effect, Effects, Hearing, Item, Landmark, MoraleMachine, Outcome, Rounds,
    Speech, Stalemate, Tally, Transition, TroopType, actions, catalogue, continuations, events, figures,
    phrases, read_order, record, say, tagged, term, vocabulary, within, wording,
};
