//! All that changes during a battle, as a save holds it, and the checks that it must pass to be played on.

use alloc::collections::BTreeMap;
use alloc::format;
use alloc::string::String;
use alloc::sync::Arc;
use alloc::vec::Vec;

use mitraille_core::wording;
use mitraille_core::{Fault, Faults, Set, Side, vocabulary};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::field::{Constants, Standing};
use crate::{Activation, Board, Field, Footprint, PieceId, PlaceOf, Report, Rules};

vocabulary! {
    /// Whether a piece is on the table.
    pub enum Presence {
        OnTable = "on-table", "on the table", "sur la table";
        /// It is on the table and takes room, but only its own side knows where.
        Hidden = "hidden", "hidden", "cachée";
        /// It has yet to come on. Any place that it has is a secret plan.
        Waiting = "waiting", "not yet on the table", "pas encore sur la table";
        /// It has left the table at its place, and may come back.
        Away = "away", "off the table", "hors de la table";
        Removed = "removed", "removed", "retirée";
        /// It is a reinforcement, and both sides know where it will come on.
        Due = "due", "on its way", "en route";
        /// It has been deployed in secret, and will be seen as the first turn begins.
        Veiled = "veiled", "deployed in secret", "déployée en secret";
        /// It has marched off as its side's task asks, and is no loss.
        Exited = "exited", "marched off", "sortie";
    }
}

/// All that changes during a battle, secrets included.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, bound = "")]
#[schemars(bound = "R: Rules", rename = "State")]
pub struct State<R: Rules> {
    pub(crate) turn: u16,
    /// The side whose turn it is, or whose part of the turn.
    pub(crate) side: Side,
    pub(crate) activation: Option<Activation>,
    pub(crate) report: Option<Report>,
    /// The umpire has changed something.
    #[serde(default, skip_serializing_if = "core::ops::Not::not")]
    pub(crate) amended: bool,
    pub(crate) pieces: Vec<PieceState<R>>,
    pub(crate) commands: Vec<CommandState<R>>,
    /// The ruleset's own turn sequence.
    pub(crate) play: R::Play,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, bound = "")]
#[schemars(bound = "R: Rules", rename = "PieceState")]
pub(crate) struct PieceState<R: Rules> {
    /// Its name, which a position gives for whoever edits it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) id: Option<String>,
    pub(crate) presence: Presence,
    pub(crate) place: Option<PlaceOf<R>>,
    /// How much of its strength it has lost.
    pub(crate) lost: u8,
    pub(crate) flags: Set<R::Flag>,
    /// What the ruleset keeps besides.
    pub(crate) own: R::Piece,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, bound = "")]
#[schemars(bound = "R: Rules", rename = "CommandState")]
pub(crate) struct CommandState<R: Rules> {
    /// It has had its activation.
    pub(crate) activated: bool,
    /// What the ruleset keeps besides.
    pub(crate) own: R::Command,
}

impl<R: Rules> Field<R> {
    pub(crate) fn to_state(&self) -> State<R> {
        let piece = |(id, piece): (PieceId, &Standing<R>)| {
            let Standing { presence, lost, flags, ref own } = *piece;
            PieceState {
                id: None,
                presence,
                place: self.footprint(id).map(Footprint::place),
                lost,
                flags,
                own: own.clone(),
            }
        };
        let Self { turn, side, activation, report, amended, .. } = *self;
        let (commands, play) = (self.commands.clone(), self.play.clone());
        let pieces = self.all_pieces().zip(&self.pieces).map(piece).collect();
        State { turn, side, activation, report, amended, pieces, commands, play }
    }

    /// The same battle in another `state`, which has passed the checks that every ruleset's must.
    pub(crate) fn resumed(&self, state: State<R>) -> Result<Self, Faults> {
        let mut faults = Faults::default();
        for (field, found, wanted) in [
            ("pieces", state.pieces.len(), self.pieces.len()),
            ("commands", state.commands.len(), self.commands.len()),
        ] {
            faults.note(Fault::unless_as_many(field, found, wanted..=wanted));
        }
        core::mem::take(&mut faults).into_result()?;
        faults.note(Fault::unless_within("turn", state.turn, 1..=self.turn_limit()));
        if state.activation.is_some_and(|acting| !self.has_command(state.side, acting.command)) {
            faults.add(
                "activation",
                wording!(
                    "expected a command of the side whose turn it is",
                    "il faut un commandement du camp dont c'est le tour"
                ),
            );
        }
        for (id, piece) in self.all_pieces().zip(&state.pieces) {
            if piece.id.as_ref().is_some_and(|name| name != self.name(id)) {
                faults.add(
                    path_of(id) + ".id",
                    wording!(
                        "expected `{}`, as the armies have it",
                        "il faut `{}`, comme dans les armées",
                        self.name(id)
                    ),
                );
            }
            faults.note(piece.agrees(self.full_strength(id)).map_err(|fault| fault.inside(path_of(id))));
        }
        let constants = self.constants.clone();
        let field = Self::lay_out(constants, self.board(), state, |id| path_of(id) + ".place", &mut faults);
        faults.into_result().map(|()| field)
    }

    /// Puts the pieces of `state` on the ground of `board`, and notes those that cannot be where it says.
    ///
    /// It is kept lenient, since what a release has stored must always open: it does not look at where a hidden
    /// piece lies among the others, nor at what [`Rules::may_stand`] says.
    pub(crate) fn lay_out(
        constants: Arc<Constants<R>>,
        board: &R::Board,
        state: State<R>,
        path: impl Fn(PieceId) -> String,
        faults: &mut Faults,
    ) -> Self {
        let State { turn, side, activation, report, amended, pieces, commands, play } = state;
        let places: Vec<_> = pieces.iter().map(|piece| piece.place).collect();
        let standing =
            |PieceState { presence, lost, flags, own, .. }| Standing { presence, lost, flags, own };
        let (board, unseen, pieces) =
            (board.cleared(places.len()), BTreeMap::new(), pieces.into_iter().map(standing).collect());
        let mut field = Self {
            constants,
            board,
            unseen,
            pieces,
            commands,
            turn,
            side,
            activation,
            report,
            amended,
            bookmark: 0,
            play,
        };
        for (id, place) in field.all_pieces().zip(places) {
            let Some(footprint) = place.map(|place| R::footprint_at(&field, id, place)) else { continue };
            let presence = field.presence(id);
            let under = field.board.occupant(&footprint).filter(|_| presence == Presence::OnTable);
            if !R::is_on_table(&field, id, &footprint) {
                faults.add(
                    path(id),
                    wording!("`{}` is off the table", "`{}` sort de la table", field.name(id)),
                );
            } else if let Some(other) = under {
                faults.add(
                    path(id),
                    wording!(
                        "`{}` overlaps `{}`",
                        "`{}` empiète sur `{}`",
                        field.name(id),
                        field.name(other)
                    ),
                );
            } else {
                field.put(id, presence, Some(footprint));
            }
        }
        field
    }
}

/// The path of `piece` in a saved state, for its faults.
pub(crate) fn path_of(piece: PieceId) -> String {
    format!("pieces[{}]", piece.0)
}

impl<R: Rules> PieceState<R> {
    fn agrees(&self, strength: u8) -> Result<(), Fault> {
        let agrees = match self.presence {
            Presence::OnTable | Presence::Hidden | Presence::Away | Presence::Due => self.place.is_some(),
            Presence::Waiting | Presence::Veiled => true,
            Presence::Removed | Presence::Exited => self.place.is_none(),
        };
        if !agrees {
            return Err(Fault::new(
                "presence",
                wording!("it does not agree with its `place`", "cela contredit sa `place`"),
            ));
        }
        let needs_strength = self.presence != Presence::Removed && !R::LINGERS;
        Fault::unless_within("lost", self.lost, 0..=strength.saturating_sub(needs_strength.into()))
    }
}
