//! Flanks, gaps, squares, fire, melee and morale. Expected values come from the rulings, or from working by hand.

mod book;
mod charges;
mod fire;
mod flanks;
mod gaps;
mod ground;
mod morale;
mod moves;
mod position;
mod settings;
mod squares;

use mitraille_battle::{Happening, Presence};
use mitraille_core::Rule;
use mitraille_principles::Formation::{Column, Deployed, Limbered, Line, MarchColumn, Square};
use mitraille_principles::Troop::{Artillery, Cavalry, Guerrillas, Infantry};
use mitraille_principles::rule::*;
use mitraille_principles::{Action, Event, Flag, Order, Reaction, Stage, UnitEntry};
use mitraille_table::Face;
use mitraille_table::cm::Manoeuvre;

use position::*;
