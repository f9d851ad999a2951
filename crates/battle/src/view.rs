//! What one viewer knows, built up from what shows.

use alloc::vec::Vec;
use core::ops::Deref;

use mitraille_core::{BySide, Language, RandomDice, Set, Side, Viewer};

use crate::field::Standing;
use crate::state::CommandState;
use crate::tasks::draw_tasks;
use crate::{Battle, CommandId, Field, PieceId, Presence, Rules, Scene, UnitReport};

/// What a game shows of its own state, and a fair guess at the rest.
pub trait Secrets: Rules {
    /// What it keeps from the enemy, of all that the engine holds.
    const SECRECY: Secrecy = Secrecy::USUAL;

    /// What the enemy knows of `piece`. Build it from what shows, so that a new field starts as a secret.
    fn shown_piece(&self, piece: PieceId) -> Self::Piece;

    /// Which of its `flags` the enemy knows of a piece that is not hidden or waiting.
    fn shown_flags(&self, _piece: PieceId, flags: Set<Self::Flag>) -> Set<Self::Flag> {
        flags
    }

    /// What the enemy knows of `command`.
    fn shown_command(&self, command: CommandId) -> Self::Command;

    /// What `viewer` knows of the turn sequence.
    fn shown_play(&self, viewer: Viewer) -> Self::Play;

    /// True only if `side` now knows all that there is, so that its bot needs no imagined copy. It only saves time.
    fn is_open_to(&self, _side: Side) -> bool {
        false
    }

    /// Whether either side may have a secret now, or may make one by its next action. It must follow from what both know.
    fn may_have_secrets(&self) -> bool {
        true
    }

    /// Whether the deciding side's enemy can tell what its options are. It must follow from what both know.
    ///
    /// If so, a player who has only one need not be asked.
    fn are_options_open(&self) -> bool {
        !self.may_have_secrets()
    }

    /// Makes up the secrets of `side`, in a battle that has only what its enemy knows.
    fn guess(&mut self, _side: Side, _dice: &mut impl RandomDice) {}

    /// Whether `action` could tell `side` a secret, even by finding nothing. It must follow from what `side` knows.
    fn may_reveal(&self, side: Side, _action: &Self::Action) -> bool {
        self.pieces_of(!side).any(|piece| match self.presence(piece) {
            Presence::Waiting => Self::SECRECY.hiding,
            presence => matches!(presence, Presence::Hidden | Presence::Veiled),
        })
    }
}

/// What a game keeps from the enemy, of all that the engine holds.
///
/// The place and the flags of a piece that is hidden or waiting are always secret, and its losses never.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Secrecy {
    /// A hidden piece cannot be told from one that is waiting.
    pub hiding: bool,
    /// Which command is acting, its points, and which have acted.
    pub activation: bool,
}

impl Secrecy {
    /// Neither is secret.
    pub const USUAL: Self = Self { hiding: false, activation: false };
}

/// What one viewer knows. It dereferences to a [`Field`] that holds nothing more.
#[derive(Clone, Debug)]
pub struct View<R: Battle> {
    pub(crate) known: R,
    pub(crate) viewer: Viewer,
}

impl<R: Battle> Deref for View<R> {
    type Target = Field<R>;

    fn deref(&self) -> &Field<R> {
        &self.known
    }
}

impl<R: Battle> PartialEq for View<R> {
    fn eq(&self, other: &Self) -> bool {
        self.known == other.known
    }
}

impl<R: Battle> View<R> {
    pub(crate) fn of(battle: &R, viewer: Viewer) -> Self {
        let is_privy = BySide::from_fn(|side| viewer.is_privy_to(side));
        let sides = battle.constants.roster.pieces.iter().map(|enrolled| enrolled.side);
        let piece = |((id, piece), side): ((PieceId, &Standing<R>), Side)| match is_privy[side] {
            true => piece.clone(),
            false => shown_piece(battle, id, piece),
        };
        let command = |(id, command): (_, &CommandState<R>)| match is_privy[battle.side(id)] {
            true => command.clone(),
            false => CommandState {
                activated: command.activated && !R::SECRECY.activation,
                own: battle.shown_command(id),
            },
        };
        let places = battle.unseen.iter().map(|(&piece, &footprint)| (piece, footprint));
        let is_known =
            |id| is_privy[battle.side(id)] || matches!(battle.presence(id), Presence::Away | Presence::Due);
        let known = Field {
            constants: battle.constants.clone(),
            // It holds only what is in sight.
            board: battle.board.clone(),
            unseen: places.filter(|&(id, _)| is_known(id)).collect(),
            pieces: battle.all_pieces().zip(&battle.pieces).zip(sides).map(piece).collect(),
            commands: battle.all_commands().zip(&battle.commands).map(command).collect(),
            turn: battle.turn,
            side: battle.side,
            activation: battle.activation.filter(|_| !R::SECRECY.activation || is_privy[battle.side]),
            report: battle.report,
            amended: battle.amended,
            bookmark: 0,
            play: battle.shown_play(viewer),
        };
        Self { known: known.into(), viewer }
    }

    /// Some battle that would give this view, with the secrets made up.
    pub fn imagine(&self, dice: &mut impl RandomDice) -> R {
        self.clone().into_imagined(dice)
    }

    /// The same, without a copy.
    pub fn into_imagined(self, dice: &mut impl RandomDice) -> R {
        let Self { known: mut battle, viewer } = self;
        for side in Side::BOTH.into_iter().filter(|&side| !viewer.is_privy_to(side)) {
            battle.guess(side, dice);
        }
        battle
    }

    /// How the units have fared, as far as it shows.
    pub fn units(&self) -> Vec<UnitReport> {
        self.known.units()
    }

    /// It, as shapes and labels, with a key in English.
    pub fn scene(&self) -> Scene {
        self.scene_in(Language::English)
    }

    /// The same, with a key in `language`.
    pub fn scene_in(&self, language: Language) -> Scene {
        let mut scene = self.known.draw();
        draw_tasks(&self.known, &mut scene);
        scene.furnish(&self.standing(language), self.names(), language);
        scene
    }
}

#[inline]
fn shown_piece<R: Battle>(battle: &R, id: PieceId, piece: &Standing<R>) -> Standing<R> {
    let Standing { presence, lost, flags, .. } = *piece;
    let (presence, flags) = match presence {
        Presence::Hidden | Presence::Veiled if R::SECRECY.hiding => (Presence::Waiting, Set::default()),
        Presence::Hidden | Presence::Veiled | Presence::Waiting => (presence, Set::default()),
        Presence::OnTable | Presence::Away | Presence::Due | Presence::Exited | Presence::Removed => {
            (presence, battle.shown_flags(id, flags))
        }
    };
    Standing { presence, lost, flags, own: battle.shown_piece(id) }
}
