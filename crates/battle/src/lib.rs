//! The battle engine of mitraille: what every wargame does, written once.
//!
//! A ruleset writes its [`Rules`] on a [`Field`], which keeps the roster, the places, the losses and the points. That
//! makes it a [`Battle`], with views, events and a score; and a [`Game`] adds dice, a history, undo and saves.
#![no_std]

extern crate alloc;

mod arrivals;
mod battle;
mod board;
mod book;
mod drawing;
mod event;
mod field;
mod field_of_fire;
mod forecast;
mod game;
mod handling;
mod happening;
mod memo;
mod mismatch;
mod muster;
mod options;
mod pieces;
mod points;
mod preview;
mod report;
mod roller;
mod roster;
mod rules;
mod ruleset;
mod save;
mod scene;
mod score;
mod search;
pub mod sentences;
mod shown;
mod stance;
mod state;
mod survey;
mod tasks;
mod terms;
mod terrain;
mod umpire;
mod verdict;
mod view;
mod way;

pub use battle::Battle;
pub use board::{Board, Footprint, FootprintOf, PlaceOf, PointOf};
pub use book::{Amendable, Book};
pub use event::{Audience, Chronicle, Event, Rolling, Sink, Told, WithDice};
pub use field::Field;
pub use forecast::Forecast;
pub use game::{Deed, Entry, Game, PlayError, UndoError};
pub use handling::{Combat, Fight, Handling, subjects};
pub use happening::{AsUsual, Happening, Retelling, Track, one};
pub use memo::Memo;
pub use mismatch::{Mismatch, ReplayError};
pub use muster::{Enrolment, Mustering, Recruit, TURNS};
pub use options::{Options, out_of_sequence};
pub use pieces::{Arm, Fact, Piece, PieceKind, Portrait};
pub use points::{Activation, price};
pub use preview::{Preview, SituationVisitor};
pub use report::{Cost, Decision, Ending, Report, Status, UnitReport};
pub use roster::{CommandId, Member, PieceId, Roster, TokenId};
pub use rules::{Advice, News, Rules, SettingsOf};
pub use ruleset::{Parts, Ruleset, Sample, SampleKind};
pub use save::Save;
pub use scene::{Mark, Pointed, Scale, Scene, Shape, Style};
pub use score::{Attrition, Score, Scoreboard, SideScore, Toll};
pub use search::Search;
pub use shown::{Depiction, Keys};
pub use stance::{Stance, Trail};
pub use state::{Presence, State};
pub use tasks::Errand;
pub use terms::{Edge, Reinforcement, Site, Task, Terms, Text, Victory};
pub use terrain::{Kind, Kinds, Looks, Mobility, Pace, Sight};
pub use umpire::{Amendment, Aspect, Change, Umpiring, terms_of};
pub use verdict::Reason;
pub use view::{Secrecy, Secrets, View};
pub use way::Way;

/// What the exported macros use. Not part of the API.
#[doc(hidden)]
pub mod __private {
    pub use alloc::collections::BTreeMap;
    pub use alloc::string::String;
    pub use alloc::vec::Vec;

    pub use mitraille_core::{
        Amendments, BySide, Faults, Modifier, Situation, Troops, catalogue, figures, record, within,
    };

    pub use crate::book::book_faults;
    pub use crate::drawing::svg::escape;
}
