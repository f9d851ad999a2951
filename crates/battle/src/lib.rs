//! The battle engine of mitraille: what every wargame does, written once.
//!
//! A ruleset writes its [`Rules`] on a [`Field`], which keeps the roster, the places, the losses and the points. That
//! makes it a [`Battle`], with views, events and a score; and a [`Game`] adds dice, a history, undo and saves.
//!
//! # What a ruleset says
//!
//! | trait | the ruleset says | the engine then |
//! |---|---|---|
//! | `Rules` | who decides, a shortlist for bots, what is legal (`plan`) and what comes of it (`carry_out`) | gives `status`, `shortlist`, `check`, `apply`, `preview`, the score, and the verdict with its reason |
//! | `Mustering` | its own fields of a scenario and of a save | numbers the roster, and checks names, limits, places, losses, turns, tasks and reinforcements |
//! | `Secrets` | what shows of its own state, and a fair guess at the rest | builds views, and stops undo at a secret |
//! | `Depiction` | its ground, its words, its part of each piece's portrait, and what its fire covers | gives `pieces`, fields of fire, scenes and SVG |
//! | `Handling` | each piece's deeds, charges and `Way`s of moving, legal or not | gives `options`, `drag`, `reach`, `intend`, tracks and fights |
//! | `Umpiring` | which of its words may be set, and what else follows a change | moves, wears and removes pieces, and checks the result as it would a save |
//! | `Tabletop`, on a measured table | how far one sees, and what comes of finding a hidden enemy | finds room, arcs and lines of fire, and takes every body along its route |
//! | `Walking`, on a measured table | what each part of a move costs, and which friends it may pass | checks the move against enemies, friends and the table's edge |
//! | `Advice` | how good an option looks | has the greedy bot ask it. With no answer the bot tries the action out. Its `adviser` may keep in a `Memo` what the options of one decision share |
//!
//! The first six make a `Battle`, which is what callers use. Turn sequences, charges and combats stay in the rulesets,
//! since they are different rules. The hex game brings a `Board` of its own, and uses all the rest.
//!
//! # Why it is so
//!
//! | design | reason |
//! |---|---|
//! | `check` and `apply` both rest on `plan`, where every refusal and cost comes from. | They cannot disagree. |
//! | `drag` searches among actions, with `plan` as its judge, and `reach` is a survey of drags. | Neither holds a rule, so neither can disagree with play. |
//! | One table of `phrases!` writes an order, reads it, completes it and describes it. | An option's order reads back. |
//! | `check` finds its tracks by making the move in a battle imagined from the view. | They are those of `apply`, and tell no secret. |
//! | Attacks go through the ruleset's own situations. | A battle only works out the facts, so a preview's odds are those of play. |
//! | The board alone keeps places, and contacts are read from it. | No second copy can fall out of step. |
//! | The board holds only the pieces in sight. | A ruling cannot meet a hidden one by chance. The walker meets them afterwards, as the move is made. |
//! | A `View` is a `Field` that is filled from what its viewer knows. | A new field is a secret until the ruleset shows it. |
//! | `Ground` joins features of one kind that touch. | No ruling depends on how a wood was cut. |
//! | A kind of ground is a row of figures, and a rule asks for a column. | A user's own kind works as ours do. |
//! | The reason for an ending is worked out from the position. | A save need not hold it, and it cannot disagree with the table. |
//! | The events that all games have are the engine's `Happening`s. A ruleset's `Retelling` may put one in its own words. | An app animates any ruleset alike, and players read their own game's terms. |
//! | The event sink is also the log. | The steps before an event are its explanation, and go only to those who may see it. |
//! | What never changes is shared behind an `Arc`. | A clone, for a search or a view, copies only the state. A measured board is shared too, until a piece moves. |
//! | A bot sits at a `Seat`, and `Greedy` asks a battle *imagined* from its view. | It cannot read a secret. Where nothing is kept from its side it asks the battle itself, and a law holds that the two are equal. |
//! | Only `files/migration.rs` in the facade knows an older save format. | No ruleset carries its past. |
//!
//! # One name for each idea
//!
//! | name | means |
//! |---|---|
//! | *piece*, `PieceId` | whatever stands on the board: a *unit* (or figure), or a *stand-in*, such as a base that covers hidden units |
//! | *command*, `CommandId` | units under one leader: a corps, a division or a group |
//! | *token*, `TokenId` | a command's leader, or one of its markers. It takes no room |
//! | `Member`, `UnitId` | a piece, a command or a token; and its bare number, as JSON and messages have it |
//! | `Army`, `UnitEntry`, `DivisionEntry` and so on | a side, and its parts, as a file writes them |
//! | `Profile`, `Charter` | what never changes in a unit, and in a command |
//! | `Piece`, `Command`, `Play` | what changes in a piece, in a command, and in the turn sequence |
//! | `Fighter` | a unit as a situation has it |
//! | `Terrain`, `Footing` | a kind of ground, which is a row of the settings; what a fighter stands on |
//! | `Condition`, `Presence` | a unit's state of morale; whether it is in sight, hidden, on its way, off the table or removed |
//! | `Stage`, `Activation` | a part of the turn; the command that is acting, with its points |
//! | `Route`, `Track`, `Trail` | the way that a move will take; the way that it took; the same for an app, in `Stance`s |
//! | `Fire`, `Attack` | the action of shooting; the situation that any action would resolve |
//! | `Refusal`, `Fault` | the rules forbid it; the input makes no sense |
//!
//! Rust has these names in every ruleset. Files, JSON and text keep each game's own word, such as `shoot`, `routed` or
//! `corps`.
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
mod precedent;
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
pub use precedent::Precedent;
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
