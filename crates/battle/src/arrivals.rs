//! Coming onto the table and leaving it, as a scenario has it: deployment, reinforcements and exits.

use alloc::vec::Vec;

use mitraille_core::wording;
use mitraille_core::{Fault, Faults, MOST_UNITS, Rule};

use crate::state::PieceState;
use crate::{Field, FootprintOf, Happening, Member, PieceId, Presence, Reinforcement, Roster, Rules, Sink};

/// Takes the `reinforcements` off the table, and gives each piece's turn, in the order of their ids.
pub(crate) fn hold_back<R: Rules>(
    reinforcements: &[Reinforcement],
    (roster, pieces): (&Roster<R>, &mut [PieceState<R>]),
    turns: core::ops::RangeInclusive<u16>,
    faults: &mut Faults,
) -> Vec<(PieceId, u16)> {
    let mut due = Vec::new();
    for (index, Reinforcement { turn, units }) in reinforcements.iter().enumerate() {
        faults.note(Fault::unless_within(format_args!("reinforcements[{index}].turn"), *turn, turns.clone()));
        faults.note(Fault::unless_within(
            format_args!("reinforcements[{index}].units"),
            units.len(),
            1..=MOST_UNITS,
        ));
        for (place, id) in units.iter().enumerate().take(MOST_UNITS) {
            let field = format_args!("reinforcements[{index}].units[{place}]");
            let named: Vec<_> = match roster.names().find(id).and_then(|number| roster.member(number)) {
                Some(Member::Piece(piece)) => [piece].into(),
                Some(Member::Command(command)) => roster.members(command).collect(),
                Some(Member::Token(_)) | None => {
                    faults.add(
                        field,
                        wording!(
                            "no unit or command has the id `{id}`",
                            "aucune unité ni aucun commandement n'a l'identifiant `{id}`"
                        ),
                    );
                    continue;
                }
            };
            let Some(&unready) =
                named.iter().find(|piece| pieces[piece.index()].presence != Presence::OnTable)
            else {
                named.iter().for_each(|piece| pieces[piece.index()].presence = Presence::Due);
                due.extend(named.into_iter().map(|piece| (piece, *turn)));
                continue;
            };
            let name = roster.name(unready);
            let unplaced = named.iter().filter(|piece| pieces[piece.index()].presence != Presence::OnTable);
            let unplaced = Vec::from_iter(unplaced.take(20).map(|&piece| roster.name(piece)));
            let problem = match pieces[unready.index()].presence {
                Presence::Due => wording!("`{name}` is listed twice", "`{name}` figure deux fois"),
                _ if unplaced.len() > 1 => wording!(
                    "`{}` need places in sight to come on at: give each an `at`",
                    "il faut à `{}` des places en vue pour entrer : donnez un `at` à chaque unité",
                    unplaced.join("`, `")
                ),
                _ => wording!(
                    "`{name}` needs a place in sight to come on at: give it an `at`",
                    "il faut à `{name}` une place en vue pour entrer : donnez-lui un `at`"
                ),
            };
            faults.add(field, problem);
        }
    }
    due.sort_by_key(|&(piece, _)| roster.name(piece));
    due
}

impl<R: Rules> Field<R> {
    /// The turn in which `piece` comes on, if it is a reinforcement.
    pub fn arrival_of(&self, piece: PieceId) -> Option<u16> {
        self.constants.arrivals.iter().find_map(|&(own, turn)| (own == piece).then_some(turn))
    }

    /// The reinforcements whose turn has come, with their places. They are in the order of their ids, and not of the file.
    pub fn due(&self) -> Vec<(PieceId, FootprintOf<R>)> {
        let is_due =
            |&&(piece, turn): &&(PieceId, u16)| turn <= self.turn && self.presence(piece) == Presence::Due;
        let due = self.constants.arrivals.iter().filter(is_due);
        due.filter_map(|&(piece, _)| Some((piece, *self.footprint(piece)?))).collect()
    }

    /// Takes `unit` off the table for good, and not as a loss.
    pub fn march_off(&mut self, unit: PieceId, events: &mut impl Sink<R>) {
        self.put(unit, Presence::Exited, None);
        self.announce(R::TASKS, events, || Happening::Exited { unit });
    }

    /// Puts pieces down where the enemy will not see them until they are [unveiled](Self::unveil).
    pub fn veil(&mut self, pieces: &[(PieceId, FootprintOf<R>)], rule: Rule, events: &mut impl Sink<R>) {
        self.hide(pieces, rule, events);
        pieces.iter().for_each(|&(piece, footprint)| self.put(piece, Presence::Veiled, Some(footprint)));
    }

    /// Shows all that was deployed in secret. Those whose place is taken are given back, hidden, for the ruleset to place.
    pub fn unveil(&mut self, rule: Rule, events: &mut impl Sink<R>) -> Vec<PieceId> {
        let veiled = self.unseen.iter().filter(|&(&piece, _)| self.presence(piece) == Presence::Veiled);
        let mut veiled = Vec::from_iter(veiled.map(|(&piece, &footprint)| (piece, footprint)));
        veiled.sort_by_key(|&(piece, _)| self.name(piece));
        let mut crowded = Vec::new();
        for (piece, footprint) in veiled {
            self.put(piece, Presence::Hidden, Some(footprint));
            match crate::Board::occupant(&self.board, &footprint) {
                Some(_) => crowded.push(piece),
                None => self.shift(&[(piece, [footprint])], rule, events),
            }
        }
        crowded
    }
}
