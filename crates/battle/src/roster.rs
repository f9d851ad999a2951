//! Who takes part: each side's pieces and commands, which never change in a battle.

use alloc::vec::Vec;
use core::ops::Range;

use mitraille_core::{BySide, Hearing, Names, Phrase, Side, Speech, UnitId, Value};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::Rules;

/// Something that stands on the board: a unit, a figure, or a stand-in such as a base that covers some.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema)]
#[schemars(title = "PieceId")]
pub struct PieceId(pub u16);

/// Some units under one leader: a corps, a division or a group. Commands are numbered after the pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema)]
#[schemars(title = "CommandId")]
pub struct CommandId(pub u16);

/// A leader or a marker that belongs to a command, and takes no room. Tokens are numbered after the commands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, JsonSchema)]
pub struct TokenId(u16);

/// What a number in a battle's [`Names`] stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, JsonSchema)]
#[serde(untagged)]
pub enum Member {
    /// A piece.
    Piece(PieceId),
    /// A command.
    Command(CommandId),
    /// A command's leader, or one of its markers.
    Token(TokenId),
}

impl PieceId {
    /// Its number, to index with.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

impl From<PieceId> for UnitId {
    #[inline]
    fn from(piece: PieceId) -> Self {
        Self(piece.0)
    }
}

impl From<CommandId> for UnitId {
    #[inline]
    fn from(command: CommandId) -> Self {
        Self(command.0)
    }
}

impl From<PieceId> for Member {
    #[inline]
    fn from(piece: PieceId) -> Self {
        Self::Piece(piece)
    }
}

impl From<CommandId> for Member {
    #[inline]
    fn from(command: CommandId) -> Self {
        Self::Command(command)
    }
}

impl From<Member> for UnitId {
    fn from(member: Member) -> Self {
        match member {
            Member::Piece(piece) => piece.into(),
            Member::Command(command) => command.into(),
            Member::Token(token) => Self(token.0),
        }
    }
}

impl From<PieceId> for Value {
    fn from(piece: PieceId) -> Self {
        Self::Unit(piece.into())
    }
}

impl From<CommandId> for Value {
    fn from(command: CommandId) -> Self {
        Self::Unit(command.into())
    }
}

macro_rules! named_in_orders {
    ($($id:ident: $is_command:literal),+) => {$(
        impl Phrase for $id {
            fn say(&self, speech: &mut Speech<'_>, _: &str) {
                speech.name(UnitId(self.0));
            }

            fn hear(hearing: &Hearing<'_>, at: usize, _: &str) -> Vec<(Self, usize)> {
                hearing.members(at, $is_command).into_iter().map(|(number, end)| (Self(number.0), end)).collect()
            }
        }
    )+};
}
named_in_orders!(PieceId: false, CommandId: true);

/// A battle's sides, pieces and commands. Units are numbered first, then stand-ins, then commands, then tokens.
///
/// The methods that take a [`Side`] accept any number, and so can vet the ids in an action or a save.
#[derive(Debug)]
pub struct Roster<R: Rules> {
    pub(crate) names: Names,
    pub(crate) pieces: Vec<Enrolled>,
    pub(crate) profiles: Vec<R::Profile>,
    pub(crate) commands: Vec<Command<R::Charter>>,
    pub(crate) units_of: BySide<Range<u16>>,
    pub(crate) stand_ins_of: BySide<Range<u16>>,
    pub(crate) commands_of: BySide<Range<u16>>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Enrolled {
    pub(crate) side: Side,
    pub(crate) command: Option<CommandId>,
    pub(crate) strength: u8,
}

#[derive(Debug)]
pub(crate) struct Command<C> {
    pub(crate) side: Side,
    pub(crate) units: Range<u16>,
    pub(crate) charter: C,
}

fn pieces(numbers: &Range<u16>) -> impl ExactSizeIterator<Item = PieceId> + Clone + use<> {
    numbers.clone().map(PieceId)
}

impl<R: Rules> Roster<R> {
    /// The scenario's names for its sides, pieces and commands.
    pub fn names(&self) -> &Names {
        &self.names
    }

    /// What `number` stands for, if anything.
    pub fn member(&self, number: UnitId) -> Option<Member> {
        match number.index().checked_sub(self.pieces.len()) {
            None => Some(Member::Piece(PieceId(number.0))),
            Some(slot) if slot < self.commands.len() => Some(Member::Command(CommandId(number.0))),
            Some(slot) => (slot < self.commands.len() * (1 + R::TOKENS.len()))
                .then_some(Member::Token(TokenId(number.0))),
        }
    }

    /// Every piece, command and token.
    pub fn all_members(&self) -> impl Iterator<Item = Member> + Clone {
        (0..=u16::MAX).map_while(|number| self.member(UnitId(number)))
    }

    /// The token of `command` that has this `index` in [`Rules::TOKENS`].
    pub fn token(&self, command: CommandId, index: usize) -> Option<TokenId> {
        let number = self.pieces.len() + self.commands.len() + self.slot(command) * R::TOKENS.len() + index;
        u16::try_from(number).ok().filter(|_| index < R::TOKENS.len()).map(TokenId)
    }

    /// The command that `token` belongs to, and its index there.
    pub fn holder(&self, token: TokenId) -> (CommandId, usize) {
        let (place, each) =
            (usize::from(token.0) - self.pieces.len() - self.commands.len(), R::TOKENS.len().max(1));
        (CommandId((self.pieces.len() + place / each) as u16), place % each)
    }

    /// The piece that the scenario calls `id`.
    pub fn find_piece(&self, id: &str) -> Option<PieceId> {
        self.names
            .find(id)
            .filter(|number| number.index() < self.pieces.len())
            .map(|number| PieceId(number.0))
    }

    /// The command that the scenario calls `id`.
    pub fn find_command(&self, id: &str) -> Option<CommandId> {
        self.names
            .find(id)
            .filter(|&number| matches!(self.member(number), Some(Member::Command(_))))
            .map(|number| CommandId(number.0))
    }

    /// The scenario's id for a piece or a command.
    pub fn name(&self, member: impl Into<UnitId>) -> &str {
        self.names.unit(member.into()).unwrap_or_default()
    }

    /// Every piece.
    pub fn all_pieces(&self) -> impl ExactSizeIterator<Item = PieceId> + Clone + use<R> {
        pieces(&(0..self.pieces.len() as u16))
    }

    /// Every unit.
    pub fn all_units(&self) -> impl ExactSizeIterator<Item = PieceId> + Clone + use<R> {
        pieces(&(0..self.profiles.len() as u16))
    }

    /// Every command.
    pub fn all_commands(&self) -> impl ExactSizeIterator<Item = CommandId> + Clone + use<R> {
        (self.commands_of[Side::First].start..self.commands_of[Side::Second].end).map(CommandId)
    }

    /// The units of `side`.
    #[inline]
    pub fn units_of(&self, side: Side) -> impl ExactSizeIterator<Item = PieceId> + Clone + use<R> {
        pieces(&self.units_of[side])
    }

    /// Their numbers.
    #[inline]
    pub fn unit_numbers(&self, side: Side) -> Range<u16> {
        self.units_of[side].clone()
    }

    /// The numbers of the units of `command`.
    #[inline]
    pub fn member_numbers(&self, command: CommandId) -> Range<u16> {
        self.commands[self.slot(command)].units.clone()
    }

    /// The stand-ins of `side`.
    #[inline]
    pub fn stand_ins_of(&self, side: Side) -> impl ExactSizeIterator<Item = PieceId> + Clone + use<R> {
        pieces(&self.stand_ins_of[side])
    }

    /// The units of `side`, and then its stand-ins.
    #[inline]
    pub fn pieces_of(&self, side: Side) -> impl Iterator<Item = PieceId> + Clone + use<R> {
        self.units_of(side).chain(self.stand_ins_of(side))
    }

    /// The commands of `side`.
    #[inline]
    pub fn commands_of(&self, side: Side) -> impl ExactSizeIterator<Item = CommandId> + Clone + use<R> {
        self.commands_of[side].clone().map(CommandId)
    }

    /// The units of `command`, wherever they are.
    #[inline]
    pub fn members(&self, command: CommandId) -> impl ExactSizeIterator<Item = PieceId> + Clone + use<R> {
        pieces(&self.commands[self.slot(command)].units)
    }

    /// Whether `piece` is a unit of `side`.
    #[inline]
    pub fn has_unit(&self, side: Side, piece: PieceId) -> bool {
        self.units_of[side].contains(&piece.0)
    }

    /// Whether `piece` is a stand-in of `side`.
    #[inline]
    pub fn has_stand_in(&self, side: Side, piece: PieceId) -> bool {
        self.stand_ins_of[side].contains(&piece.0)
    }

    /// Whether `command` is one of those of `side`.
    #[inline]
    pub fn has_command(&self, side: Side, command: CommandId) -> bool {
        self.commands_of[side].contains(&command.0)
    }

    /// Whether `piece`, which may be any number, is a unit of `command`.
    #[inline]
    pub fn is_member(&self, command: CommandId, piece: PieceId) -> bool {
        self.pieces.get(piece.index()).is_some_and(|piece| piece.command == Some(command))
    }

    /// Whether `piece` stands in for units, and is none itself.
    #[inline]
    pub fn is_stand_in(&self, piece: PieceId) -> bool {
        piece.index() >= self.profiles.len()
    }

    /// The side of a piece or a command.
    #[inline]
    pub fn side(&self, member: impl Into<UnitId>) -> Side {
        let number = member.into();
        match self.pieces.get(number.index()) {
            Some(piece) => piece.side,
            None => match self.commands.get(self.slot(CommandId(number.0))) {
                Some(command) => command.side,
                None => self.commands[self.slot(self.holder(TokenId(number.0)).0)].side,
            },
        }
    }

    /// The command that `unit` is in.
    ///
    /// # Panics
    /// If the ruleset enrolled it in none.
    #[inline]
    pub fn command_of(&self, unit: PieceId) -> CommandId {
        self.pieces[unit.index()].command.expect("the ruleset enrols each unit in a command")
    }

    /// The command that `member` is, or belongs to. It panics as [`command_of`](Self::command_of) does.
    #[inline]
    pub fn command_for(&self, member: Member) -> CommandId {
        match member {
            Member::Piece(unit) => self.command_of(unit),
            Member::Command(command) => command,
            Member::Token(token) => self.holder(token).0,
        }
    }

    /// What `unit` is. A stand-in has no profile.
    #[inline]
    pub fn profile(&self, unit: PieceId) -> &R::Profile {
        &self.profiles[unit.index()]
    }

    /// What `command` is.
    #[inline]
    pub fn charter(&self, command: CommandId) -> &R::Charter {
        &self.commands[self.slot(command)].charter
    }

    /// The strength of `piece` when fresh.
    #[inline]
    pub fn full_strength(&self, piece: PieceId) -> u8 {
        self.pieces[piece.index()].strength
    }

    #[inline]
    pub(crate) fn slot(&self, command: CommandId) -> usize {
        usize::from(command.0) - self.pieces.len()
    }
}
