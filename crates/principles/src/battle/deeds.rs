//! What is on offer to one piece, when its general acts.

use alloc::vec::Vec;
use core::cell::LazyCell;

use mitraille_battle::{Options, PieceId};
use mitraille_core::{NoLog, Vocabulary};
use mitraille_table::cm::{CM, Length, Manoeuvre, Point, Rect, Segment};
use mitraille_table::{Face, Gather, Tabletop};
use smallvec::SmallVec;

use super::units::{LINE_FRONT, formation_of_base, unit_at};
use super::way::MOVE_AFTER_FIRE;
use super::{Action, Flag, PrinciplesBattle};
use crate::advice::{CLOSE, Duty};
use crate::{Formation, Troop};

/// The most units in a divisional square whose move is on offer. It saves following every long line to its end.
pub(crate) const LARGEST_OFFERED: usize = 12;
/// How far from the middle of an enemy horse draws rein, to be out of the way of his muskets.
const REIN: Length = Length::whole(14);

/// What a piece that is on the table and out of melee may do.
#[derive(Clone, Copy)]
enum Kind {
    Move,
    Fighting,
    Change,
    Hold,
}

/// A way for it to move.
#[derive(Clone, Copy)]
enum Heading {
    Ahead,
    Together,
    /// Round a friend or an enemy's flank, at so many degrees to the straight way.
    Aslant(i32),
    Facing,
    Back,
}

const HEADINGS: &[Heading] = {
    use Heading::*;
    &[Ahead, Together, Aslant(-45), Aslant(45), Facing, Back]
};

impl PrinciplesBattle {
    pub(crate) fn list_for(&self, piece: PieceId, out: &mut Options<'_, Self>) {
        let hold = || Action::Hold { units: [piece].into() };
        match self.base(piece) {
            None => {
                let form = Action::Form { unit: piece, formation: self.troop(piece).formations()[1] };
                out.offer_all([Action::Reveal { unit: piece }, Action::Return { unit: piece }, form, hold()]);
            }
            Some(_) if self.is_in_melee(piece) => out.offer_all([Action::Disengage { unit: piece }, hold()]),
            Some(base) => self.list_for_free(piece, base, out),
        }
    }

    /// For a piece that is on the table and out of melee.
    fn list_for_free(&self, piece: PieceId, base: &Rect, out: &mut Options<'_, Self>) {
        let (goal, is_unit) = (self.goal(piece), !self.is_stand_in(piece));
        let enemy = LazyCell::new(|| self.enemy_nearest_to(self.side, base.centre()));
        let is_close = || enemy.is_some_and(|enemy| base.reaches(enemy, CLOSE));
        let aim = LazyCell::new(|| {
            let post = || if let Duty::Post(post) = self.duty(piece, base) { Some(post) } else { None };
            goal.or_else(post).or_else(|| *enemy).unwrap_or(self.ground().edge_of(!self.side).at)
        });
        let plainest = LazyCell::new(|| self.plainest(&[piece], *aim));
        let is_horse = || is_unit && self.troop(piece) == Troop::Cavalry;
        let is_hampered =
            LazyCell::new(|| (is_horse() && is_close()) || self.is_behind_a_friend(piece, base, *aim));
        let moving = |parts| Action::Move { units: [piece].into(), parts };
        let list_move = |out: &mut Options<'_, Self>, heading| match heading {
            // It is a full move by its nature.
            Heading::Ahead if plainest.is_some() => out.extend((*plainest).clone().map(moving)),
            // It may be only a friend that is in the way.
            Heading::Ahead if goal.is_some() && self.points() > 2 => {
                out.offer(moving([Manoeuvre::Advance(self.rate(piece).into())].into()));
            }
            Heading::Together if is_unit => self.list_with_others(piece, base, || *aim, out),
            Heading::Together => self.list_detachments(piece, base, out),
            Heading::Aslant(degrees) if *is_hampered => {
                let heading = base.centre().bearing_to(*aim).turned(degrees);
                out.offer_all(self.steered(piece, base.centre() + heading.step(CLOSE)).map(moving));
            }
            Heading::Facing if is_unit => {
                let may_halt = goal.is_none() || is_horse() || self.troop(piece) == Troop::Artillery;
                let parts = may_halt.then(|| self.squaring_up(piece, base, (*enemy)?)).flatten();
                out.offer_all(parts.map(moving));
            }
            Heading::Back if is_unit => {
                let may_retire =
                    goal.is_none() || self.is(piece, Flag::Shaken) || self.may_give_ground(piece);
                if may_retire && is_close() {
                    let length = self.stride(piece).min(self.rate(piece) / 2);
                    out.offer(moving([Manoeuvre::Retire(length.into())].into()));
                }
            }
            _ => {}
        };
        out.each(&[Kind::Move, Kind::Fighting, Kind::Change, Kind::Hold], |out, kind| match kind {
            Kind::Move => out.each(HEADINGS, list_move),
            Kind::Fighting if is_unit && self.is(piece, Flag::Shaken) => {
                out.offer(Action::Rally { unit: piece })
            }
            Kind::Fighting if is_unit => self.list_charges(piece, base, out),
            Kind::Change if self.points() != 1 || goal.is_none() => self.list_changes(piece, is_close(), out),
            Kind::Hold => {
                let may_halt =
                    |goal| self.may_halt((piece, base), goal, || plainest.is_some(), &mut NoLog).is_ok();
                out.extend(goal.is_none_or(may_halt).then(|| Action::Hold { units: [piece].into() }));
            }
            _ => {}
        });
    }

    fn is_behind_a_friend(&self, piece: PieceId, base: &Rect, aim: Point) -> bool {
        let from = base.centre();
        let line = Segment::new(from, from + (aim - from).resized(from.distance(aim).min(CLOSE)));
        self.board().across(line).any(|other| other != piece && self.side(other) == self.side)
    }

    /// The parts of the plainest move of `piece` toward `aim`, which need not be legal.
    fn steered(&self, piece: PieceId, aim: Point) -> Option<Vec<Manoeuvre>> {
        let walk = self.setting_out(&[piece]).ok()?;
        self.toward(&walk.body, walk.gait, aim)
    }

    /// How `unit` comes to face an `enemy` without closing with him: horse at the length of a charge, and others where they are.
    fn squaring_up(&self, unit: PieceId, base: &Rect, enemy: Point) -> Option<Vec<Manoeuvre>> {
        let gap = base.distance_to(enemy);
        if self.troop(unit) == Troop::Cavalry && gap > REIN + 2 * CM && gap < REIN + self.rate(unit) {
            return self.steered(unit, enemy.toward(base.centre(), REIN));
        }
        let mut parts = (!base.front().has_in_arc(enemy, 30)).then(|| self.steered(unit, enemy))??;
        parts.retain(|part| matches!(part, Manoeuvre::Wheel(_) | Manoeuvre::Turn(_)));
        Some(parts).filter(|parts| !parts.is_empty())
    }

    /// The moves of `unit` with its divisional square, and with its group.
    fn list_with_others(
        &self,
        unit: PieceId,
        base: &Rect,
        aim: impl Fn() -> Point,
        out: &mut Options<'_, Self>,
    ) {
        let rate = self.rate(unit);
        let is_alike =
            |other| self.is_own_unit(other) && self.rate(other) == rate && self.mobile(other).is_ok();
        // They would only crowd the bank, if some had to go round by a bridge.
        let goes_there = |(unit, base): (PieceId, &Rect)| {
            self.goal(unit).is_none_or(|goal| goal == aim())
                && self.crossing_for(unit, base.centre(), aim()).is_none()
        };
        let units = match self.ring_of(unit, LARGEST_OFFERED) {
            Some(ring) => ring.to_vec(),
            None => self.board().group(unit, *base, is_alike).pieces().collect(),
        };
        if units.len() > 1 && self.in_sight(units.iter().copied()).all(goes_there) {
            out.extend(self.plainest(&units, aim()).map(|parts| Action::Move { units, parts }));
        }
    }

    fn list_changes(&self, unit: PieceId, is_close: bool, out: &mut Options<'_, Self>) {
        if self.is_stand_in(unit) {
            let formation = formation_of_base(!self.is_formed(unit));
            let changes = [&Action::Form { unit, formation }, &Action::Reveal { unit }];
            return out.each(&changes, |out, action| out.offer(action.clone()));
        }
        let useless =
            [self.formation(unit), if is_close { Formation::MarchColumn } else { Formation::Square }];
        out.each(self.troop(unit).formations(), |out, formation| {
            out.offer_all((!useless.contains(&formation)).then_some(Action::Form { unit, formation }));
        });
    }

    /// Horse rides ahead of its `base`, foot guards a feature beside it, and guns unlimber on either flank.
    fn list_detachments(&self, piece: PieceId, base: &Rect, out: &mut Options<'_, Self>) {
        out.each(&[Troop::Cavalry, Troop::Infantry, Troop::Artillery], |out, troop| {
            let mut own = self.acting_units().filter(|&unit| self.is_in_base(unit));
            let Some(unit) = own.find(|&unit| self.troop(unit) == troop) else { return };
            if troop == Troop::Cavalry {
                let to = base.front().advanced(self.rate_in(unit, Formation::Line));
                out.offer(Action::Detach { unit, to, garrison: false });
            } else if troop == Troop::Infantry {
                let to = base.front().shifted(base.width() / 2 + 5 * CM, Length::ZERO);
                out.offer_all(self.feature_at(to.at).map(|_| Action::Detach { unit, to, garrison: true }));
            } else if self.is_formed(piece) && self.gap_to_enemy(self.side, base) <= 2 * CLOSE {
                let aside = (base.width() + unit_at(base.front(), Formation::Deployed).width()) / 2;
                for to in [-aside, aside].map(|aside| base.front().shifted(aside, CM)) {
                    out.offer_all([true, false].map(|garrison| Action::Detach { unit, to, garrison }));
                }
            }
        });
    }

    /// How far `unit` can still go.
    fn stride(&self, unit: PieceId) -> Length {
        if self.has_fired_in_line(unit) { self.rate(unit).min(MOVE_AFTER_FIRE) } else { self.rate(unit) }
    }

    fn list_charges(&self, unit: PieceId, base: &Rect, out: &mut Options<'_, Self>) {
        if self.is_fit_to_charge(unit).is_err() {
            return;
        }
        // A charge is measured at the middle of its front, so a corner that swings round reaches further.
        let reach = self.stride(unit);
        let near = self.enemies_within(self.side, base, reach + base.width());
        let ahead: SmallVec<[_; 4]> = near.filter(|(_, theirs)| base.faces(theirs)).gather();
        out.each(&ahead, |out, (target, theirs)| {
            out.each(Face::ALL, |out, face| {
                let Point { x, y } = theirs.post_against(face).local(base.front().at);
                let least = Point::new((x.abs() - LINE_FRONT / 2).max(Length::ZERO), y);
                if y <= Length::ZERO && least.is_within(Point::default(), reach + 2 * Length::TOLERANCE) {
                    out.offer(Action::Charge { unit, target, face });
                }
            });
        });
    }
}
