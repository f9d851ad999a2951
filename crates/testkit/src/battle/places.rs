//! Where an action leaves the pieces, and how they got there.

use mitraille_battle::{Battle, Event, Footprint, FootprintOf, Happening, Member, PieceId, Presence, Track};

use crate::Law;
use crate::breach::Problem;

/// Holds an action that led from `before` to `after`, and told these `events`, to the laws of room and of paths.
pub(super) fn check<B: Battle>(before: &B, events: &[Event<B>], after: &B) -> Result<(), Problem> {
    have_room(before, after)?;
    Replay::new(before, events, after).run(events)
}

/// A clear line is clear both ways.
pub(super) fn sight_is_mutual<B: Battle>(battle: &B) -> Result<(), Problem> {
    pairs_in_sight(battle).try_for_each(|[one, other]| {
        let is_one_way = battle.sees(one, other) == Some(true) && battle.sees(other, one) == Some(false);
        Law::Ground.requires(!is_one_way, || {
            format!(
                "`{}` has a clear line to `{}`, which has none back",
                battle.name(one),
                battle.name(other)
            )
        })
    })
}

/// Each piece in sight, with each enemy in sight.
pub(super) fn pairs_in_sight<B: Battle>(battle: &B) -> impl Iterator<Item = [PieceId; 2]> {
    let pieces = battle.in_sight(battle.all_pieces()).map(|(piece, _)| piece);
    let pairs = pieces.clone().flat_map(move |one| pieces.clone().map(move |other| [one, other]));
    pairs.filter(|&[one, other]| battle.side(one) != battle.side(other))
}

/// What `piece` covers, if it takes room.
fn room<B: Battle>(battle: &B, piece: PieceId) -> Option<&FootprintOf<B>> {
    battle
        .footprint(piece)
        .filter(|_| matches!(battle.presence(piece), Presence::OnTable | Presence::Hidden | Presence::Veiled))
}

/// Only what the action brought about counts, since a file may start pieces where play could not put them.
fn have_room<B: Battle>(before: &B, after: &B) -> Result<(), Problem> {
    let standing = || after.all_pieces().filter_map(|piece| Some((piece, room(after, piece)?)));
    // Enemies that deploy in secret cannot keep off each other, and are parted as they are shown.
    let is_blind = |one, other| {
        after.side(one) != after.side(other)
            && [one, other].iter().any(|&piece| after.presence(piece) == Presence::Veiled)
    };
    for (piece, footprint) in standing() {
        let (name, earlier) = (after.name(piece), room(before, piece));
        if earlier != Some(footprint)
            && let Some((other, _)) = standing().find(|&(other, theirs)| {
                other != piece && footprint.overlaps(theirs) && !is_blind(piece, other)
            })
        {
            return Err(Law::Room.broken(format!("`{name}` is left on top of `{}`", after.name(other))));
        }
        if let Err(refusal) = after.may_stand(piece, footprint)
            && earlier.is_none_or(|earlier| before.may_stand(piece, earlier).is_ok())
        {
            return Err(Law::Room.broken(format!("`{name}` is left on ground that {} forbids", refusal.rule)));
        }
    }
    Ok(())
}

/// A copy of the places, which only events move.
struct Replay<'a, B: Battle> {
    battles: [&'a B; 2],
    places: Vec<Option<FootprintOf<B>>>,
    /// For each piece, whether it is on the table at its place.
    takes_room: Vec<bool>,
    /// For each piece, whether it leaves the table with no event to say when, and so is in nobody's way.
    slips_off: Vec<bool>,
}

impl<'a, B: Battle> Replay<'a, B> {
    fn new(before: &'a B, events: &[Event<B>], after: &'a B) -> Self {
        let is_removed = |unit| events.iter().any(|event| event.what == Happening::Removed { unit });
        let pieces = before.all_pieces();
        Self {
            battles: [before, after],
            places: pieces.clone().map(|piece| before.footprint(piece).copied()).collect(),
            takes_room: pieces.clone().map(|piece| room(before, piece).is_some()).collect(),
            slips_off: pieces.map(|piece| room(after, piece).is_none() && !is_removed(piece)).collect(),
        }
    }

    fn run(mut self, events: &[Event<B>]) -> Result<(), Problem> {
        for event in events {
            match &event.what {
                Happening::Moved { tracks } => {
                    let checked = tracks.iter().try_for_each(|track| self.check(track, tracks));
                    checked.map_err(|problem| problem.after(format_args!("a move under {}", event.rule)))?;
                    tracks.iter().for_each(|track| self.follow(track));
                }
                Happening::Removed { unit } | Happening::Exited { unit } => {
                    self.takes_room[unit.index()] = false
                }
                _ => {}
            }
        }
        let after = self.battles[1];
        after.all_pieces().filter(|&piece| after.presence(piece) != Presence::Waiting).try_for_each(|piece| {
            let (told, found) = (self.places[piece.index()].as_ref(), after.footprint(piece));
            Law::Paths.requires(found.is_none() || found == told, || {
                format!("`{}` is on {found:?}, and its tracks leave it on {told:?}", after.name(piece))
            })
        })
    }

    fn follow(&mut self, track: &Track<FootprintOf<B>>) {
        if let Member::Piece(piece) = track.mover {
            (self.places[piece.index()], self.takes_room[piece.index()]) = (Some(track.to), true);
        }
    }

    /// Where `mover` is on the table. The engine does not know that of a leader or a marker.
    fn stands(&self, mover: Member) -> Option<&FootprintOf<B>> {
        let Member::Piece(piece) = mover else { return None };
        self.places[piece.index()].as_ref().filter(|_| self.takes_room[piece.index()])
    }

    fn check(
        &self,
        track: &Track<FootprintOf<B>>,
        together: &[Track<FootprintOf<B>>],
    ) -> Result<(), Problem> {
        let (battle, mover) = (self.battles[0], track.mover);
        let (name, stood) = (battle.name(mover), self.stands(mover));
        if let (Some(from), Some(stood)) = (&track.from, stood) {
            Law::Paths.requires(from == stood, || {
                format!("the track of `{name}` starts on {from:?}, and it stood on {stood:?}")
            })?;
        }
        // A track does not tell where a piece was hiding, and the piece still has to come from there.
        let path: Vec<_> = stood.filter(|_| track.from.is_none()).into_iter().chain(track.path()).collect();
        let enemies = battle.pieces_of(!battle.side(mover)).filter(|&enemy| {
            !self.slips_off[enemy.index()] && together.iter().all(|other| other.mover != Member::Piece(enemy))
        });
        for (enemy, theirs) in enemies.filter_map(|enemy| Some((enemy, self.stands(Member::Piece(enemy))?))) {
            // One that stood on the enemy already must be able to get off.
            let legs =
                path.windows(2).map(|leg| [leg[0], leg[1]]).skip_while(|[from, _]| from.overlaps(theirs));
            for [from, to] in legs.filter(|[from, to]| from.runs_into(to, theirs)) {
                let has_leave =
                    self.battles.iter().any(|battle| battle.lets_through(mover, [from, to], enemy).is_some());
                Law::Paths.requires(has_leave, || {
                    format!(
                        "`{name}` runs into `{}`, between {:?} and {:?}",
                        battle.name(enemy),
                        from.place(),
                        to.place()
                    )
                })?;
            }
        }
        Ok(())
    }
}
