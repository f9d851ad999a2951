//! Carrying a move out, against the enemies that its ruling could not know of.

use alloc::vec::Vec;

use mitraille_battle::{Footprint, PieceId, Presence, Sink, one};
use mitraille_core::{LengthUnit, Rule};
use smallvec::SmallVec;

use crate::bounds::Bounds;
use crate::{Body, Length, Point, Rect, Tabletop};

/// A move is tried against hidden enemies at every so many thousandths.
pub(crate) const PACE: i32 = 100;
/// A search for room gives up after so many places.
const MOST_PLACES: usize = 10_000;

pub(crate) fn travel<R: Tabletop>(
    battle: &mut R,
    stops: &[Body<R::Unit>],
    rule: Rule,
    events: &mut impl Sink<R>,
) -> bool {
    let Some(start) = stops.first() else { return true };
    let lurking = lurking_near(battle, stops);
    let paces = if lurking.is_empty() { Vec::new() } else { paces(stops) };
    // One that was this near at the start is no news, unless the move closes on it.
    let halts = |pair: &[(usize, Body<R::Unit>)]| {
        let bases = || start.bases().iter().zip(pair[0].1.bases()).zip(pair[1].1.bases());
        lurking.iter().any(|(_, theirs)| {
            bases().any(|(((_, start), (_, from)), (_, to))| {
                from.runs_into(to, theirs)
                    || (to.is_within(theirs, R::DISCOVERY) && to.gap(theirs) < start.gap(theirs))
            })
        })
    };
    let Some(halt) = paces.windows(2).position(halts).map(|leg| leg + 1) else {
        go_through(battle, stops, rule, events);
        return true;
    };
    let can_rest = |&index: &usize| {
        let (before, body) = (&paces[index - 1].1, &paces[index].1);
        let runs_into = |(_, theirs): &(PieceId, Rect<R::Unit>)| {
            before.bases().iter().zip(body.bases()).any(|((_, from), (_, to))| from.runs_into(to, theirs))
        };
        // The end has been ruled on already, and may be one that only a charge can reach.
        !lurking.iter().any(runs_into) && (index + 1 == paces.len() || battle.may_end(body).is_ok())
    };
    let rest = (1..=halt).rev().find(can_rest).unwrap_or(0);
    let stops = [&stops[..paces[rest].0], one(&paces[rest].1)].concat();
    let met = meetings::<R>(one(&paces[halt].1), &lurking);
    let crossed = crossings(&paces[halt - 1].1, &paces[halt].1, &lurking);
    // A piece that was not in sight, and has nowhere to stop, stays where it was.
    if rest > 0 || battle.base(start.lead().0).is_some() {
        go_through(battle, &stops, rule, events);
    }
    meet_all(battle, met.into_iter().chain(crossed), events);
    rest + 1 == paces.len()
}

/// Takes a body through these `stops`, and has it meet whoever is hidden near them.
pub(crate) fn go_through<R: Tabletop>(
    battle: &mut R,
    stops: &[Body<R::Unit>],
    rule: Rule,
    events: &mut impl Sink<R>,
) {
    let Some(end) = stops.last() else { return };
    let path = |(index, &(piece, first)): (usize, &(PieceId, Rect<R::Unit>))| {
        let is_there = stops.len() > 1 && battle.base(piece) == Some(&first);
        let places = stops[usize::from(is_there)..].iter().map(|stop| stop.bases()[index].1);
        (piece, SmallVec::<[_; 2]>::from_iter(places))
    };
    let paths: SmallVec<[_; 2]> = stops[0].bases().iter().enumerate().map(path).collect();
    let met = meetings::<R>(stops, &lurking_near(battle, stops));
    battle.shift(&paths, rule, events);
    meet_all(battle, met, events);
    // A retreat may end on a friend in hiding, who has to show himself to make room.
    let friends = battle.hidden(battle.side(end.lead().0));
    let friends =
        by_place(battle, friends.filter(|&friend| end.overlapping([friend].into_iter()).next().is_some()));
    friends.into_iter().for_each(|(friend, _)| battle.reveal(friend, R::SPOTTING, events));
}

pub(crate) fn lie_low<R: Tabletop>(
    battle: &mut R,
    body: &Body<R::Unit>,
    rule: Rule,
    events: &mut impl Sink<R>,
) {
    let stops = one(body);
    let mut under = lurking_near(battle, stops);
    under.retain(|(_, theirs)| body.bases().iter().any(|(_, base)| base.overlaps(theirs)));
    let met = meetings::<R>(stops, &under);
    battle.hide(body.bases(), rule, events);
    meet_all(battle, met.iter().flat_map(|&[own, enemy]| [[own, enemy], [enemy, own]]), events);
}

/// Every step of so many `step`s across and down, square by square, as far as a search for room `from` a place goes.
pub(crate) fn steps_round<R: Tabletop>(
    battle: &R,
    from: Point<R::Unit>,
    step: Length<R::Unit>,
) -> impl Iterator<Item = Point<R::Unit>> + use<R> {
    let (size, step) = (battle.ground().size(), step.max(Length::TOLERANCE));
    // Each half of the table searches as the mirror image of the other, so that neither hand is favoured.
    let hand = if from.x * 2 > size.x { -1 } else { 1 };
    let steps = Point::default().squares_round(step, size.x.max(size.y) / step).take(MOST_PLACES);
    steps.map(move |by| Point::new(by.x * hand, by.y))
}

/// The hidden enemies that a body might come upon at these `stops`, or between them.
fn lurking_near<R: Tabletop>(battle: &R, stops: &[Body<R::Unit>]) -> Vec<(PieceId, Rect<R::Unit>)> {
    let mut hidden = battle.hidden(!battle.side(stops[0].lead().0)).peekable();
    if hidden.peek().is_none() {
        return Vec::new();
    }
    let bounds = stops.iter().map(Body::bounds).fold(stops[0].bounds(), Bounds::joined);
    let is_near = |theirs: &Rect<R::Unit>| bounds.is_near(theirs.bounds(), R::DISCOVERY + Length::TOLERANCE);
    by_place(battle, hidden.filter(|(_, theirs)| is_near(theirs)))
}

/// Hidden pieces, from the middle of the table outward: the first to come out may take the room that another needs.
fn by_place<'a, R: Tabletop>(
    battle: &R,
    hidden: impl Iterator<Item = (PieceId, &'a Rect<R::Unit>)>,
) -> Vec<(PieceId, Rect<R::Unit>)> {
    let middle = battle.ground().middle();
    let mut hidden = Vec::from_iter(hidden.map(|(piece, &base)| (piece, base)));
    // A scenario may lay two on one spot.
    hidden.sort_by_key(|&(piece, base)| {
        (base.centre().square_distance(middle), base.centre().y, base.front().at, battle.name(piece))
    });
    hidden
}

/// The `stops`, and a place at every pace of each straight leg; each with the number of stops before it.
fn paces<U: LengthUnit>(stops: &[Body<U>]) -> Vec<(usize, Body<U>)> {
    let (mut paces, pace) = (Vec::from([(0, stops[0].clone())]), Length::thousandths(PACE));
    for (before, pair) in (1..).zip(stops.windows(2)) {
        let mut steps =
            pair[0].bases().iter().zip(pair[1].bases()).map(|((_, from), (_, to))| from.step_to(to));
        if let Some(by) = steps.next().flatten().filter(|&by| steps.all(|other| other == Some(by))) {
            let lengths = pace.steps_to(by.length() - pace, pace);
            paces.extend(
                lengths.map(|length| (before, pair[0].map(|base| base.moved_by(by.resized(length))))),
            );
        }
        paces.push((before, pair[1].clone()));
    }
    paces
}

/// Each of `lurking` that a piece finds from one of these `stops`, after that piece.
fn meetings<R: Tabletop>(stops: &[Body<R::Unit>], lurking: &[(PieceId, Rect<R::Unit>)]) -> Vec<[PieceId; 2]> {
    let finder = |&(enemy, ref theirs): &(PieceId, Rect<R::Unit>)| {
        let found = stops.iter().flat_map(Body::bases).find(|(_, base)| base.is_within(theirs, R::DISCOVERY));
        found.map(|&(own, _)| [own, enemy])
    };
    lurking.iter().filter_map(finder).collect()
}

/// Each of `lurking` that a piece would run into between two places, after that piece.
fn crossings<U: LengthUnit>(
    from: &Body<U>,
    to: &Body<U>,
    lurking: &[(PieceId, Rect<U>)],
) -> Vec<[PieceId; 2]> {
    let finder = |&(enemy, ref theirs): &(PieceId, Rect<U>)| {
        let found =
            from.bases().iter().zip(to.bases()).find(|((_, from), (_, to))| from.runs_into(to, theirs));
        found.map(|(&(own, _), _)| [own, enemy])
    };
    lurking.iter().filter_map(finder).collect()
}

fn meet_all<R: Tabletop>(
    battle: &mut R,
    met: impl IntoIterator<Item = [PieceId; 2]>,
    events: &mut impl Sink<R>,
) {
    for [mover, hidden] in met {
        // One meeting may bring out a whole squadron, or be the end of the mover.
        if battle.presence(hidden) == Presence::Hidden && battle.presence(mover) != Presence::Removed {
            battle.meet(mover, hidden, events);
        }
    }
}
