//! What in a twin answers to what in the game.

use std::fmt::Display;

use mitraille_battle::{Battle, CommandId, PieceId, PlaceOf};
use mitraille_core::{Data, UnitId};
use serde_json::Value;

use crate::battle::ids::Ids;
use crate::battle::mutate::members;
use crate::breach::Problem;
use crate::sketch::Mirror;
use crate::{Law, Sketch};

pub(super) enum Change<B: Battle> {
    Recut,
    Reordered,
    Mirrored(Mirror<B>),
}

impl<B: Battle> Change<B> {
    pub(super) fn law(&self) -> Law {
        if matches!(self, Self::Recut) { Law::Ground } else { Law::Order }
    }

    pub(super) fn name(&self) -> &'static str {
        match self {
            Self::Recut => "recut",
            Self::Reordered => "reordered",
            Self::Mirrored(_) => "mirrored",
        }
    }

    pub(super) fn broken(&self, problem: impl Display) -> Problem {
        let change = match self {
            Self::Recut => "with the terrain cut up or overlaid",
            Self::Reordered => "with the units listed backwards",
            Self::Mirrored(_) => "with the table mirrored",
        };
        self.law().broken(format_args!("{change}, {problem}"))
    }
}

pub(super) struct Likeness<B: Battle> {
    pub(super) change: Change<B>,
    sketch: Sketch,
    /// The twin's number for each of the game's, and the other way round.
    there: Vec<u16>,
    back: Vec<u16>,
    actions: Ids<B::Action>,
    pieces: Ids<B::Piece>,
    commands: Ids<B::Command>,
    play: Ids<B::Play>,
}

impl<B: Battle> Likeness<B> {
    pub(super) fn new(change: Change<B>, sketch: Sketch, battle: &B, twin: &B) -> Result<Self, Problem> {
        let numbers = |from: &B, to: &B| {
            let number = |name| {
                let found = to.names().find(name).map(|number| number.0);
                found.ok_or_else(|| change.broken(format_args!("`{name}` is in only one of the scenarios")))
            };
            (0..members(from) as u16).map(|own| number(from.name(UnitId(own)))).collect::<Result<Vec<_>, _>>()
        };
        let (there, back) = (numbers(battle, twin)?, numbers(twin, battle)?);
        let (actions, pieces, commands, play) = (Ids::new(), Ids::new(), Ids::new(), Ids::new());
        Ok(Self { change, sketch, there, back, actions, pieces, commands, play })
    }

    /// The twin's number for a piece of the game.
    pub(super) fn piece(&self, piece: PieceId) -> PieceId {
        PieceId(self.there[piece.index()])
    }

    pub(super) fn command(&self, command: CommandId) -> CommandId {
        CommandId(self.there[usize::from(command.0)])
    }

    /// The place in either that answers to one in the other.
    pub(super) fn place(&self, place: PlaceOf<B>) -> PlaceOf<B> {
        match &self.change {
            Change::Mirrored(mirror) => (mirror.place)(&self.sketch, place),
            _ => place,
        }
    }

    /// An action of the game, as the twin has it.
    pub(super) fn action_there(&self, battle: &B, action: &B::Action) -> B::Action {
        self.action(battle, action, &self.there)
    }

    /// An action of the twin, as the game has it.
    pub(super) fn action_back(&self, twin: &B, action: &B::Action) -> B::Action {
        self.action(twin, action, &self.back)
    }

    fn action(&self, battle: &B, action: &B::Action, numbers: &[u16]) -> B::Action {
        match &self.change {
            Change::Recut => action.clone(),
            Change::Reordered => self.actions.renumbered(action, numbers),
            Change::Mirrored(mirror) => (mirror.action)(&self.sketch, battle, action.clone()),
        }
    }

    /// Whether the ruleset's own state is alike in both, as far as can be told.
    ///
    /// In a mirror only that of the pieces is looked at, since the rest often has places and flanks in it.
    pub(super) fn has_same_own_state(&self, battle: &B, twin: &B) -> bool {
        let has_same_piece = |id| match (&self.change, twin.piece(self.piece(id))) {
            (Change::Mirrored(mirror), twins) => (mirror.piece)(battle.piece(id).clone()) == *twins,
            (_, twins) => self.is_same(&self.pieces, battle.piece(id), twins),
        };
        let has_same_command =
            |id| self.is_same(&self.commands, battle.command(id), twin.command(self.command(id)));
        battle.all_pieces().all(has_same_piece)
            && (matches!(self.change, Change::Mirrored(_))
                || battle.all_commands().all(has_same_command)
                    && self.is_same(&self.play, &battle.play, &twin.play))
    }

    fn is_same<T: Data + PartialEq>(&self, ids: &Ids<T>, own: &T, twins: &T) -> bool {
        let there = |number| self.there.get(usize::from(number)).copied().unwrap_or(number);
        // One number is another piece in a twin whose units are listed otherwise.
        let is_reordered = matches!(self.change, Change::Reordered);
        (own == twins && !(is_reordered && ids.has_any))
            || is_reordered && unordered(ids.json(own, there)) == unordered(ids.json(twins, |number| number))
    }
}

/// `json`, with every list in it sorted.
pub(super) fn unordered(json: Value) -> Value {
    match json {
        Value::Array(items) => {
            let mut items: Vec<_> = items.into_iter().map(unordered).collect();
            items.sort_by_cached_key(Value::to_string);
            items.into()
        }
        Value::Object(fields) => fields.into_iter().map(|(key, field)| (key, unordered(field))).collect(),
        other => other,
    }
}
