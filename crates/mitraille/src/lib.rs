#![doc = include_str!("../README.md")]

mod army;
pub mod author;
mod battle;
mod credits;
mod error;
mod files;
mod json;
mod protocol;
mod registry;
mod schema;
mod situation;

pub use mitraille_battle::{
    Amendment, Arm, Aspect, Attrition, Audience, Battle, Change, Chronicle, Combat, CommandId, Cost,
    Decision, Deed, Edge, Ending, Entry, Event, Fact, Fight, Forecast, Game, Happening, Kind, Kinds, Looks,
    Mark, Member, Mismatch, Mobility, Pace, Piece, PieceId, PieceKind, PlayError, Pointed, Presence, Reason,
    Reinforcement, ReplayError, Report, Ruleset, Sample, SampleKind, Save, Scale, Scene, Score, Scoreboard,
    SettingsOf, Shape, SideScore, Sight, Site, Stance, State, Status, Style, Task, Terms, Text, TokenId,
    Told, Toll, Track, Trail, UndoError, UnitReport, Victory, View,
};
pub use mitraille_bots::{Bot, Counsel, Greedy, Random, Search, Seat, play_out};
#[cfg(feature = "chouannerie")]
pub use mitraille_chouannerie as chouannerie;
pub use mitraille_core::{
    Audit, Band, Bands, BandsError, Basis, Budget, BySide, Chart, Cm, Describe, Detail, Dice, Die, Distance,
    Expected, Extras, Faces, Fault, Faults, Generator, Given, GivenError, Language, LengthUnit, Log,
    MOST_UNITS, Message, Misread, Modifier, Muster, Names, Needed, NoLog, Objection, Odds, OddsError, Phrase,
    Probability, Procedure, RandomDice, Recorded, Refusal, Roll, Rule, RulesUsed, RulesetSettings, Sampler,
    Seeded, Set, Side, Situation, Spot, Step, Tags, Term, Troops, Ud, UnitId, Value, Viewer, Vocabulary,
    Voice, When, Wording, same_name,
};
#[cfg(feature = "empire")]
pub use mitraille_empire as empire;
#[cfg(feature = "hex")]
pub use mitraille_hex as hex;
#[cfg(feature = "principles")]
pub use mitraille_principles as principles;
#[cfg(feature = "table")]
pub use mitraille_table as table;
#[cfg(feature = "thirty-years")]
pub use mitraille_thirty_years as thirty_years;

pub use army::{ArmyFault, ArmyReport};
pub use battle::{
    AdviceReport, AnyBot, AnyGame, BotKind, Choice, CostReport, DragReport, EventReport, FightReport,
    OptionList, SituationReport,
};
#[cfg(feature = "simulation")]
pub use battle::{GameReport, Simulation, Totals, UnitTotals, paired_difference, wilson};
pub use credits::Credits;
pub use error::Error;
pub use files::{Document, FileKind, InputError, Problem, system_reason};
pub use json::{Explained, Json, RuleEntry, SampleEntry};
pub use protocol::{Chair, Match, Record, Server};
pub use registry::{AnyRuleset, Registry};
pub use situation::{AnySituation, Chance, OddsReport, RollReport, Throw};
