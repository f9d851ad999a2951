//! A move, part by part: the engine finds what each part meets, and the ruleset says what that costs.

use mitraille_battle::{Footprint, Member, PieceId};
use mitraille_core::{LengthUnit, Log, NoLog, Refusal, Rule, say};
use smallvec::SmallVec;

use crate::{Body, Face, Length, Manoeuvre, Rect, Route, Tabletop};

/// The widest wheel, in degrees.
pub(crate) const WIDEST_WHEEL: i16 = 90;

/// A move, so far as it has been worked out.
#[derive(Clone, Debug)]
pub struct Walk<R: Walking> {
    /// The way that it has come.
    pub route: Route<R::Unit>,
    /// Where it has got to.
    pub body: Body<R::Unit>,
    /// What the ruleset keeps count of, such as the allowance that is left.
    pub gait: R::Gait,
    /// Each piece that has been let through a friend who [`blocks`](Walking::blocks) it, with that friend.
    pub passages: Passages,
}

type Passages = SmallVec<[[PieceId; 2]; 2]>;

impl<R: Walking> Walk<R> {
    /// `body` where it stands, with its whole move before it.
    #[inline]
    pub fn new(body: Body<R::Unit>, gait: R::Gait) -> Self {
        Self { route: body.clone().into(), body, gait, passages: SmallVec::new() }
    }

    /// Has the same pieces take another shape where they are. The ruleset sees that there is room.
    pub fn reshape(&mut self, body: Body<R::Unit>) {
        self.route = self.route.clone().to(body.clone());
        self.body = body;
    }

    /// Each piece, with where it started and where it has got to.
    pub fn shifts(&self) -> impl Iterator<Item = (PieceId, &Rect<R::Unit>, &Rect<R::Unit>)> + Clone {
        self.route.start().onto(&self.body)
    }
}

/// One part of a move.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Leg<'a, U: LengthUnit> {
    /// What is done.
    pub part: Manoeuvre<U>,
    /// Where the body is before it.
    pub from: &'a Body<U>,
    /// Where it is after it.
    pub to: &'a Body<U>,
    /// How far it goes: for a wheel, the outer corner's arc; for a turn, nothing.
    pub length: Length<U>,
    /// It is the first part of the move.
    pub is_first: bool,
}

impl<U: LengthUnit> Leg<'_, U> {
    /// Whether it goes somewhere without turning.
    pub fn is_straight(&self) -> bool {
        !matches!(self.part, Manoeuvre::Wheel(_) | Manoeuvre::Turn(_))
    }
}

/// What a game makes of each part of a move. Enemies, the table's edge and the want of room are the engine's to refuse.
pub trait Walking: Tabletop {
    /// What it keeps count of during a move.
    type Gait: Clone + core::fmt::Debug;

    /// The most parts in one move.
    const MOST_PARTS: usize = 12;
    /// The rule that keeps a piece from going through an enemy.
    const BARRED: Rule = Self::ROOM;

    /// Rules on `leg` and the ground that it crosses, and takes what it costs from `gait`.
    fn spend(
        &self,
        gait: &mut Self::Gait,
        leg: &Leg<'_, Self::Unit>,
        log: &mut impl Log,
    ) -> Result<(), Refusal>;

    /// How much further a body with this `gait` could go straight ahead, in the open.
    fn left(&self, gait: &Self::Gait) -> Length<Self::Unit>;

    /// Whether a `friend` is any hindrance to `mover`.
    fn blocks(&self, _mover: PieceId, _friend: PieceId) -> bool {
        true
    }

    /// Rules on `mover` going through `other` in `leg`: a friend, or an enemy that a rule [lets it past](mitraille_battle::Rules::lets_through).
    fn pass(
        &self,
        _gait: &mut Self::Gait,
        _leg: &Leg<'_, Self::Unit>,
        [mover, other]: [PieceId; 2],
        _log: &mut impl Log,
    ) -> Result<(), Refusal> {
        if self.blocks(mover, other) { Err(Self::in_the_way(other, Self::ROOM)) } else { Ok(()) }
    }

    /// Refuses under `rule` a move of so many `parts`, if that is none or too many.
    fn count_parts(parts: usize, rule: Rule) -> Result<(), Refusal> {
        let most = Self::MOST_PARTS;
        rule.requires((1..=most).contains(&parts), || {
            say!("a move has 1 to {most} parts", "un mouvement compte de 1 à {most} parties")
        })
    }

    /// Takes `walk` through one more part.
    fn step(
        &self,
        walk: &mut Walk<Self>,
        part: Manoeuvre<Self::Unit>,
        log: &mut impl Log,
    ) -> Result<(), Refusal> {
        let (Walk { route, body, gait, passages }, mut passed) = (walk, Passages::new());
        *body = leg_end(self, (body, route.legs() == 0), part, (gait, &mut passed), log)?;
        route.push(part);
        for pair in passed {
            if !passages.contains(&pair) {
                passages.push(pair);
            }
        }
        Ok(())
    }

    /// Takes `walk` through these `parts`, to a place where it may end.
    fn walk(
        &self,
        walk: &mut Walk<Self>,
        parts: &[Manoeuvre<Self::Unit>],
        log: &mut impl Log,
    ) -> Result<(), Refusal> {
        parts.iter().try_for_each(|&part| self.step(walk, part, log))?;
        self.may_end(&walk.body)
    }

    /// Whether `walk` can go so much further straight ahead, through no friend that blocks it, and end there.
    fn can_advance(&self, walk: &Walk<Self>, distance: Length<Self::Unit>) -> bool {
        advanced(self, walk, distance).is_some()
    }

    /// How far it can, to within a sixteenth of a unit.
    fn room_ahead(&self, walk: &Walk<Self>) -> Length<Self::Unit> {
        furthest_ahead(self, walk).map_or(Length::ZERO, |advance| advance.length)
    }

    /// Takes `walk` through that room, and gives it; none if there is no room to speak of.
    fn advance_fully(&self, walk: &mut Walk<Self>) -> Option<Length<Self::Unit>> {
        let Advance { length, body, gait } = furthest_ahead(self, walk)?;
        (walk.body, walk.gait) = (body, gait);
        walk.route.push(Manoeuvre::Advance(length.into()));
        Some(length)
    }
}

/// A `length` straight ahead that a walk could end with, and its `body` and `gait` after that.
struct Advance<R: Walking> {
    length: Length<R::Unit>,
    body: Body<R::Unit>,
    gait: R::Gait,
}

fn furthest_ahead<R: Walking>(battle: &R, walk: &Walk<R>) -> Option<Advance<R>> {
    let (mut near, mut far) = (Length::ZERO, battle.left(&walk.gait));
    // Mostly it is a base that stops it, or nothing, and the first guess is right.
    let by = walk.body.lead().1.front().facing.step(far + R::STAND_OFF);
    let is_enemy = |own, other| battle.side(own) != battle.side(other);
    let is_solid = |own, other| is_enemy(own, other) || battle.blocks(own, other);
    if let Some((length, other, own)) = walk.body.sweep(battle.board(), by, is_solid) {
        far = far.min(if is_enemy(own, other) { length - R::STAND_OFF } else { length });
    }
    if far <= Length::TOLERANCE {
        return None;
    }
    advanced(battle, walk, far).or_else(|| {
        let mut best = None;
        while far - near > Length::whole(1) / 16 {
            let middle = near.midpoint(far);
            match advanced(battle, walk, middle) {
                Some(advance) => (near, best) = (middle, Some(advance)),
                None => far = middle,
            }
        }
        best
    })
}

/// That `length` further straight ahead, if `walk` [can advance](Walking::can_advance) there.
fn advanced<R: Walking>(battle: &R, walk: &Walk<R>, length: Length<R::Unit>) -> Option<Advance<R>> {
    let (mut gait, mut passed) = (walk.gait.clone(), Passages::new());
    let (from, part) = ((&walk.body, walk.route.legs() == 0), Manoeuvre::Advance(length.into()));
    let body = leg_end(battle, from, part, (&mut gait, &mut passed), &mut NoLog).ok()?;
    let is_open = passed.iter().all(|pair| walk.passages.contains(pair))
        && battle.left(&gait) >= Length::ZERO
        && battle.may_end(&body).is_ok();
    is_open.then_some(Advance { length, body, gait })
}

/// Where a `part` takes a body `from` its place. It is paid for from `gait`, and each friend that is `passed` is noted.
fn leg_end<R: Walking>(
    battle: &R,
    (from, is_first): (&Body<R::Unit>, bool),
    part: Manoeuvre<R::Unit>,
    (gait, passed): (&mut R::Gait, &mut Passages),
    log: &mut impl Log,
) -> Result<Body<R::Unit>, Refusal> {
    let (to, length) = from.after(part);
    let leg = Leg { part, from, to: &to, length, is_first };
    battle.spend(gait, &leg, log)?;
    R::ROOM.requires(
        !matches!(part, Manoeuvre::Wheel(degrees) if degrees.unsigned_abs() > WIDEST_WHEEL as u16),
        || say!("a wheel goes 90° at most", "une conversion ne dépasse pas 90°"),
    )?;
    if leg.is_straight() {
        battle.is_on_the_table(&to, R::ROOM)?
    } else {
        battle.has_room(&to, R::ROOM)?
    }
    for &[mover, other] in &met(battle, &leg)? {
        battle.pass(gait, &leg, [mover, other], log)?;
        if battle.side(mover) == battle.side(other) && battle.blocks(mover, other) {
            passed.push([mover, other]);
        }
    }
    Ok(to)
}

/// Each piece that `leg` goes through, after the mover that does. It is refused at an enemy that no rule lets it past.
fn met<R: Walking>(battle: &R, leg: &Leg<'_, R::Unit>) -> Result<SmallVec<[[PieceId; 2]; 4]>, Refusal> {
    let (mut met, board, side) = (SmallVec::<[_; 4]>::new(), battle.board(), battle.side(leg.from.lead().0));
    let mut note = |mover, way: [&Rect<R::Unit>; 2], other| {
        if battle.side(other) != side && battle.lets_through(Member::Piece(mover), way, other).is_none() {
            return Err(R::in_the_way(other, R::BARRED));
        }
        if !met.contains(&[mover, other]) {
            met.push([mover, other]);
        }
        Ok(())
    };
    match leg.part {
        Manoeuvre::Turn(_) => {}
        Manoeuvre::Wheel(degrees) => {
            let mut swing = |before: &Body<R::Unit>, now: &Body<R::Unit>| {
                for (other, theirs) in before.neighbours_of(board, before.bounds().joined(now.bounds())) {
                    for (mover, from, to) in before.onto(now) {
                        // Only fronts meet friends: the rear corners swing out, and would pin any unit in a line.
                        let is_enemy = battle.side(other) != side;
                        if theirs.blocks(to.edge(Face::Front)) || (is_enemy && from.runs_into(to, theirs)) {
                            note(mover, [from, to], other)?;
                        }
                    }
                }
                Ok(())
            };
            let mut before = None;
            for now in leg.from.wheeling(degrees) {
                swing(before.as_ref().unwrap_or(leg.from), &now)?;
                before = Some(now);
            }
            swing(before.as_ref().unwrap_or(leg.from), leg.to)?;
        }
        _ => {
            let by = leg.to.lead().1.front().at - leg.from.lead().1.front().at;
            let mut hits = SmallVec::<[_; 4]>::new();
            for (other, theirs) in leg.from.neighbours_of(board, leg.from.bounds().swept(by)) {
                for (place, (mover, from, to)) in leg.from.onto(leg.to).enumerate() {
                    if let Some(length) = from.sweep(by, theirs) {
                        hits.push(((place, length, other), mover, [from, to]));
                    }
                }
            }
            hits.sort_unstable_by_key(|&(order, ..)| order);
            hits.iter().try_for_each(|&((.., other), mover, way)| note(mover, way, other))?;
        }
    }
    Ok(met)
}
