//! The battle as it stands: the one place where pieces are put down, worn and removed.

use alloc::collections::BTreeMap;
use alloc::sync::Arc;
use alloc::vec::Vec;
use core::hash::{Hash, Hasher};
use core::ops::Deref;

use mitraille_core::{Refusal, Rule, Set, Side, Step, say};

use crate::state::CommandState;
use crate::{
    Activation, Audience, Board, CommandId, Footprint, FootprintOf, Happening, PieceId, PointOf, Presence,
    Report, Retelling, Roster, Rules, SettingsOf, Sink, Task, Terms, Track,
};

/// What never changes in a battle. Both sides know all of it, so it holds no place and no order.
#[derive(Debug)]
pub(crate) struct Constants<R: Rules> {
    pub(crate) roster: Roster<R>,
    pub(crate) settings: SettingsOf<R>,
    pub(crate) setup: R::Setup,
    pub(crate) turn_limit: u16,
    pub(crate) warnings: Vec<Step>,
    pub(crate) terms: Terms<PointOf<R>>,
    pub(crate) own_tasks: Vec<Task<PointOf<R>>>,
    /// Each reinforcement, with its turn.
    pub(crate) arrivals: Vec<(PieceId, u16)>,
    /// Whatever ends a stage is written alike in every game.
    pub(crate) done: Option<R::Action>,
}

/// How a piece stands, but for where.
#[derive(Clone, Debug)]
pub(crate) struct Standing<R: Rules> {
    pub(crate) presence: Presence,
    pub(crate) lost: u8,
    pub(crate) flags: Set<R::Flag>,
    pub(crate) own: R::Piece,
}

/// All of a battle that the engine keeps, with the ruleset's own parts in it. It dereferences to its [`Roster`].
#[derive(Clone, Debug)]
pub struct Field<R: Rules> {
    pub(crate) constants: Arc<Constants<R>>,
    pub(crate) board: R::Board,
    /// The places of pieces that are not in sight. They are kept off the board, so that no ruling meets them by chance.
    pub(crate) unseen: BTreeMap<PieceId, FootprintOf<R>>,
    pub(crate) pieces: Vec<Standing<R>>,
    pub(crate) commands: Vec<CommandState<R>>,
    /// The turn, from 1.
    pub turn: u16,
    /// The side whose turn it is, or whose part of the turn.
    pub side: Side,
    /// The command that is acting.
    pub activation: Option<Activation>,
    pub(crate) report: Option<Report>,
    /// The umpire has changed something.
    pub(crate) amended: bool,
    /// No piece or command with a lower number has anything to decide. It only shortens a search, and is not saved.
    pub bookmark: u16,
    /// The ruleset's own turn sequence.
    pub play: R::Play,
}

impl<R: Rules> Deref for Field<R> {
    type Target = Roster<R>;

    #[inline]
    fn deref(&self) -> &Roster<R> {
        &self.constants.roster
    }
}

impl<R: Rules> PartialEq for Field<R> {
    fn eq(&self, other: &Self) -> bool {
        self.names() == other.names() && self.to_state() == other.to_state()
    }
}

/// It hashes what changes in play, with no copy, so that a search can tell when two lines reach one position.
impl<R: Rules> Hash for Field<R> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.turn, self.side, self.activation, self.report, &self.play).hash(hasher);
        for (id, Standing { presence, lost, flags, own }) in self.all_pieces().zip(&self.pieces) {
            (presence, self.footprint(id).map(Footprint::place), lost, flags, own).hash(hasher);
        }
        self.commands.iter().for_each(|command| (command.activated, &command.own).hash(hasher));
    }
}

impl<R: Rules> Field<R> {
    /// The settings that it is played under.
    #[inline]
    pub fn settings(&self) -> &SettingsOf<R> {
        &self.constants.settings
    }

    /// What else the ruleset keeps of the scenario.
    #[inline]
    pub fn setup(&self) -> &R::Setup {
        &self.constants.setup
    }

    /// The scenario's briefing, victory and reinforcements.
    pub fn terms(&self) -> &Terms<PointOf<R>> {
        &self.constants.terms
    }

    /// The last turn.
    pub fn turn_limit(&self) -> u16 {
        self.constants.turn_limit
    }

    /// Whether the battle has ended.
    #[inline]
    pub fn is_over(&self) -> bool {
        self.report.is_some()
    }

    /// The ground, and the pieces that are in sight on it.
    #[inline]
    pub fn board(&self) -> &R::Board {
        &self.board
    }

    /// Whether any unit is hidden, or yet to be put in sight.
    pub fn has_units_out_of_sight(&self) -> bool {
        self.all_units().any(|unit| {
            matches!(self.presence(unit), Presence::Hidden | Presence::Veiled | Presence::Waiting)
        })
    }

    /// What `piece`, which may be any number, covers if it is in sight.
    #[inline]
    pub fn base(&self, piece: PieceId) -> Option<&FootprintOf<R>> {
        self.board.get(piece)
    }

    /// What `piece` covers wherever it has a place, which may be a secret.
    #[inline]
    pub fn footprint(&self, piece: PieceId) -> Option<&FootprintOf<R>> {
        self.base(piece).or_else(|| self.unseen.get(&piece))
    }

    /// Those of `pieces` that are in sight, each with what it covers.
    #[inline]
    pub fn in_sight<I>(&self, pieces: I) -> impl Iterator<Item = (PieceId, &FootprintOf<R>)> + Clone
    where
        I: Iterator<Item = PieceId> + Clone,
    {
        pieces.filter_map(|piece| Some((piece, self.base(piece)?)))
    }

    /// The hidden pieces of `side`, each with what it covers. No ruling on the other side's action may rest on them.
    #[inline]
    pub fn hidden(&self, side: Side) -> impl Iterator<Item = (PieceId, &FootprintOf<R>)> + Clone {
        let unseen = self.unseen.iter().map(|(&piece, footprint)| (piece, footprint));
        let is_hidden = |piece| matches!(self.presence(piece), Presence::Hidden | Presence::Veiled);
        unseen.filter(move |&(piece, _)| is_hidden(piece) && self.side(piece) == side)
    }

    /// Whether any piece of `side` has a place, and is not in sight.
    #[inline]
    pub fn has_unseen(&self, side: Side) -> bool {
        self.unseen.keys().any(|&piece| self.side(piece) == side)
    }

    /// What `piece`, which may be any number, covers; refused unless it is in sight for `side`.
    #[inline]
    pub fn own(&self, side: Side, piece: PieceId) -> Result<&FootprintOf<R>, Refusal> {
        self.base(piece).filter(|_| self.side(piece) == side).ok_or_else(|| self.out_of_sight(side, piece))
    }

    /// Either side may be told this, so it does not say whether `unit` is hidden or elsewhere.
    #[cold]
    fn out_of_sight(&self, side: Side, unit: PieceId) -> Refusal {
        let is_gone = || matches!(self.presence(unit), Presence::Removed | Presence::Exited);
        R::SEQUENCE.refuses(match self.has_unit(side, unit) && !is_gone() {
            true => say!(
                "{unit} is hidden, or has yet to come on",
                "l'unité {unit} est cachée, ou n'est pas encore entrée"
            ),
            false => {
                say!("{unit} is not on the table for {side}", "{unit} n'est pas sur la table pour {side}")
            }
        })
    }

    /// Whether `piece` is on the table.
    #[inline]
    pub fn presence(&self, piece: PieceId) -> Presence {
        self.pieces[piece.index()].presence
    }

    /// How much of its strength `piece` has lost.
    #[inline]
    pub fn lost(&self, piece: PieceId) -> u8 {
        self.pieces[piece.index()].lost
    }

    /// How much it has left.
    #[inline]
    pub fn strength(&self, piece: PieceId) -> u8 {
        self.full_strength(piece).saturating_sub(self.lost(piece))
    }

    /// The ruleset's own state of `piece`.
    #[inline]
    pub fn piece(&self, piece: PieceId) -> &R::Piece {
        &self.pieces[piece.index()].own
    }

    /// The same, to change. A change of footprint is a move, and must be made as one.
    #[inline]
    pub fn piece_mut(&mut self, piece: PieceId) -> &mut R::Piece {
        &mut self.pieces[piece.index()].own
    }

    /// That of every piece, to change.
    pub fn pieces_mut(&mut self) -> impl Iterator<Item = &mut R::Piece> {
        self.pieces.iter_mut().map(|piece| &mut piece.own)
    }

    /// The ruleset's own state of `command`.
    #[inline]
    pub fn command(&self, command: CommandId) -> &R::Command {
        &self.commands[self.slot(command)].own
    }

    /// The same, to change.
    #[inline]
    pub fn command_mut(&mut self, command: CommandId) -> &mut R::Command {
        let slot = self.slot(command);
        &mut self.commands[slot].own
    }

    /// Whether `piece` is as `flag` says.
    #[inline]
    pub fn is(&self, piece: PieceId, flag: R::Flag) -> bool {
        self.pieces[piece.index()].flags.has(flag)
    }

    /// Sets or clears a flag, and tells nobody.
    #[inline]
    pub fn set(&mut self, piece: PieceId, flag: R::Flag, is_set: bool) {
        self.pieces[piece.index()].flags.set(flag, is_set);
    }

    /// Sets or clears a flag, and if that is a change tells those whose views show it.
    pub fn flag(&mut self, piece: PieceId, flag: R::Flag, set: bool, rule: Rule, events: &mut impl Sink<R>) {
        if self.is(piece, flag) == set {
            return;
        }
        self.set(piece, flag, set);
        let audience = match self.presence(piece) {
            Presence::Hidden | Presence::Veiled | Presence::Waiting => Audience::Only(self.side(piece)),
            _ => Audience::Everyone,
        };
        self.tell(audience, rule, events, || Happening::Flagged { unit: piece, flag, set });
    }

    /// Clears these flags on every piece.
    pub fn clear(&mut self, flags: &[R::Flag]) {
        let all: Set<R::Flag> = mitraille_core::Vocabulary::ALL.iter().copied().collect();
        let kept = flags.iter().copied().fold(all, Set::without);
        self.pieces.iter_mut().for_each(|piece| piece.flags = piece.flags.only(kept));
    }

    /// Puts `piece` somewhere, or nowhere, and tells nobody: for setting up, for secrets and for trying things out.
    #[inline]
    pub fn put(&mut self, piece: PieceId, presence: Presence, footprint: Option<FootprintOf<R>>) {
        let (side, is_seen) = (self.side(piece), presence == Presence::OnTable);
        self.pieces[piece.index()].presence = presence;
        self.board.set(piece, side, footprint.filter(|_| is_seen));
        match footprint.filter(|_| !is_seen) {
            Some(footprint) => self.unseen.insert(piece, footprint),
            None => self.unseen.remove(&piece),
        };
    }

    /// Takes each piece along its path, which leaves out where it stood, and tells everyone.
    ///
    /// It checks nothing: a board's walker does that, and then calls this. A piece that was hidden is revealed.
    pub fn shift<P>(&mut self, paths: &[(PieceId, P)], rule: Rule, events: &mut impl Sink<R>)
    where
        P: AsRef<[FootprintOf<R>]>,
    {
        let track = |(piece, path): &(PieceId, P)| {
            let (&to, via) = path.as_ref().split_last()?;
            Some(Track { from: self.base(*piece).copied(), via: via.into(), ..Track::onto(*piece, to) })
        };
        self.announce(rule, events, || Happening::Moved { tracks: paths.iter().filter_map(track).collect() });
        let pieces = paths.iter().map(|&(piece, _)| piece);
        let hidden = pieces.filter(|&piece| self.presence(piece) == Presence::Hidden);
        if hidden.clone().next().is_some() {
            self.announce(rule, events, || Happening::Revealed { units: hidden.collect() });
        }
        for (piece, path) in paths {
            if let Some(&end) = path.as_ref().last() {
                self.put(*piece, Presence::OnTable, Some(end));
            }
        }
    }

    /// Hides pieces, and tells their own side where.
    pub fn hide(&mut self, pieces: &[(PieceId, FootprintOf<R>)], rule: Rule, events: &mut impl Sink<R>) {
        let Some(side) = pieces.first().map(|&(piece, _)| self.side(piece)) else { return };
        let track = |&(piece, to): &(PieceId, _)| Track::onto(piece, to);
        self.tell(Audience::Only(side), rule, events, || Happening::Moved {
            tracks: pieces.iter().map(track).collect(),
        });
        pieces.iter().for_each(|&(piece, footprint)| self.put(piece, Presence::Hidden, Some(footprint)));
    }

    /// Tells everyone, if it is a change.
    pub(crate) fn set_lost(&mut self, piece: PieceId, lost: u8, rule: Rule, events: &mut impl Sink<R>) {
        let before = self.strength(piece);
        self.pieces[piece.index()].lost = lost.min(self.full_strength(piece));
        let after = self.strength(piece);
        if after != before {
            self.announce(rule, events, || Happening::Worn { unit: piece, before, after });
        }
    }

    /// Takes `losses` from the strength of `piece`, and gives what is left. With none left, the ruleset must remove it.
    pub fn wear(&mut self, piece: PieceId, losses: u8, rule: Rule, events: &mut impl Sink<R>) -> u8 {
        self.set_lost(piece, self.lost(piece).saturating_add(losses), rule, events);
        self.strength(piece)
    }

    /// Gives `piece` back so much of the `strength` that it has lost.
    pub fn mend(&mut self, piece: PieceId, strength: u8, rule: Rule, events: &mut impl Sink<R>) {
        self.set_lost(piece, self.lost(piece).saturating_sub(strength), rule, events);
    }

    /// Takes `piece` out of the battle, and tells everyone.
    pub fn remove(&mut self, piece: PieceId, rule: Rule, events: &mut impl Sink<R>) {
        self.put(piece, Presence::Removed, None);
        self.announce(rule, events, || Happening::Removed { unit: piece });
    }

    /// Takes the bookmark back to the `first` piece or command that a change may have given something to decide.
    #[inline]
    pub fn look_again(&mut self, first: Option<impl Into<mitraille_core::UnitId>>) {
        self.bookmark = first.map_or(self.bookmark, |first| self.bookmark.min(first.into().0));
    }

    /// Tells everyone that the turn begins; for a `side`, if each has its own part of it.
    pub fn open_turn(&self, side: Option<Side>, events: &mut impl Sink<R>) {
        self.announce(R::SEQUENCE, events, || Happening::TurnBegan { turn: self.turn, side });
    }

    /// Tells everyone of something that all games have.
    #[inline]
    pub fn announce(&self, rule: Rule, events: &mut impl Sink<R>, what: impl FnOnce() -> Happening<R>) {
        self.tell(Audience::Everyone, rule, events, what);
    }

    /// Tells `audience` of it.
    #[inline]
    pub fn tell(
        &self,
        audience: Audience,
        rule: Rule,
        events: &mut impl Sink<R>,
        what: impl FnOnce() -> Happening<R>,
    ) {
        self.retell(audience, rule, events, what, |what| R::Telling::of(self, rule, what));
    }

    /// The same, with a `telling` that does not follow from the event alone.
    #[inline]
    pub fn retell(
        &self,
        audience: Audience,
        rule: Rule,
        events: &mut impl Sink<R>,
        what: impl FnOnce() -> Happening<R>,
        telling: impl FnOnce(&Happening<R>) -> Option<R::Telling>,
    ) {
        events.record(audience, rule, || {
            let mut what = what();
            if let Happening::Moved { tracks } = &mut what {
                tracks.iter_mut().for_each(|it| _ = it.facings.get_or_insert([R::facing(self, it.mover); 2]));
            }
            let telling = telling(&what);
            (what, telling)
        });
    }
}
