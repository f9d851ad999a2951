//! Shooting, worked out from arcs, sight and priority.

use alloc::vec::Vec;

use mitraille_battle::{PieceId, Rolling};
use mitraille_core::{Log, Refusal, Side, say};
use mitraille_table::ud::{Length, Point, Rect, Segment, UD};
use mitraille_table::{Face, Tabletop};
use smallvec::SmallVec;

use super::plan::Plan;
use super::units::ORDER;
use super::{Event, Stage, ThirtyYearsBattle};
use crate::shooting::{RANGES, Reach};
use crate::{CheckedShooting, Obstacle, Shooter, Shooting, Target, rule};

/// The longest range that anything has.
pub(crate) const LONGEST_RANGE: Length = Length::of(*RANGES.end());
/// Lines of sight keep this far from the corners of shooter and target, so that none runs along a file's edge.
const INSET: Length = Length::thousandths(100);
/// A base blocks sight so far beyond its edges, so that there is no slit between bases that touch.
const MARGIN: Length = Length::TOLERANCE.saturating_add(Length::TOLERANCE);

/// How a target lies: those straight ahead come first, then the nearest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Aim {
    is_off_to_a_side: bool,
    pub(super) distance: Length,
}

/// A legal shot.
#[derive(Debug)]
pub struct Volley {
    unit: PieceId,
    target: PieceId,
    supports: Vec<PieceId>,
    pub(crate) shooting: Shooting,
    /// It is the ground that gives the target cover.
    is_sheltered: bool,
}

impl Volley {
    /// The shooter, its target, and its supports.
    pub(crate) fn pieces(&self) -> impl Iterator<Item = PieceId> {
        [self.unit, self.target].into_iter().chain(self.supports.iter().copied())
    }
}

/// The ground in front of `base`, so wide, as far as anything shoots.
fn lane(base: &Rect, width: Length) -> Rect {
    Rect::new(base.front().advanced(LONGEST_RANGE + UD), width, LONGEST_RANGE + UD)
}

/// Whether any of `theirs` is in that lane. Where its centre lies mostly settles it.
fn is_in_lane(base: &Rect, width: Length, theirs: &Rect) -> bool {
    let Point { x, y } = base.front().local(theirs.centre());
    let outside = x.abs() - width / 2;
    let is_well_in = outside < UD * 2 / 5 && (Length::ZERO..LONGEST_RANGE).contains(&y);
    let is_square = || base.front().facing.to(theirs.front().facing) % 90 == 0;
    let is_well_out = || y < -UD || outside >= UD * 3 / 4 || (outside >= UD / 2 && is_square());
    is_well_in || (!is_well_out() && lane(base, width).overlaps(theirs))
}

fn is_off_to_a_side(base: &Rect, theirs: &Rect) -> bool {
    !is_in_lane(base, UD, theirs)
}

/// The front edge of `base`, which its ranges are measured from.
fn firing_line(base: &Rect) -> Rect {
    Rect::new(base.front(), UD, Length::ZERO)
}

impl ThirtyYearsBattle {
    pub(super) fn reach_of(&self, unit: PieceId) -> Result<Reach, Refusal> {
        let profile = self.profile(unit);
        Ok(Reach::of(profile.troop, profile.weapon, self.settings())?.or_own(profile.own_range))
    }

    /// How `target` lies from `unit`, if it is in range, in the arc, out of melee and in sight.
    pub(crate) fn aim(&self, unit: PieceId, target: PieceId) -> Result<Aim, Refusal> {
        let (reach, side) = (self.reach_of(unit)?, self.side(unit));
        let aim = self.bearing(self.own(side, unit)?, self.own(!side, target)?).ok_or_else(|| {
            rule::ARC.refuses(say!(
                "{target} is outside the arc of {unit}",
                "{target} est hors de l'arc de {unit}"
            ))
        })?;
        reach.at(aim.distance.into())?;
        self.is_exposed(unit, target).map(|()| aim)
    }

    pub(crate) fn has_in_arc(&self, base: &Rect, theirs: &Rect) -> bool {
        is_in_lane(base, UD + 2 * Length::of(self.rules().arc), theirs)
    }

    /// How a target lies, if it is in the arc.
    pub(super) fn bearing(&self, base: &Rect, theirs: &Rect) -> Option<Aim> {
        self.has_in_arc(base, theirs).then(|| Aim {
            is_off_to_a_side: is_off_to_a_side(base, theirs),
            distance: firing_line(base).gap(theirs),
        })
    }

    /// Refuses a target that is in melee or out of sight.
    fn is_exposed(&self, unit: PieceId, target: PieceId) -> Result<(), Refusal> {
        rule::ARC
            .requires(!self.is_in_melee(target), || say!("{target} is in melee", "{target} est en mêlée"))?;
        rule::ARC.requires(self.is_in_view(unit, target), || {
            say!("{unit} cannot see {target}", "{unit} ne voit pas {target}")
        })
    }

    /// Whether a line is clear from the front of either to the other, so that one who is shot at can shoot back.
    pub(crate) fn is_in_view(&self, unit: PieceId, other: PieceId) -> bool {
        let (Some(base), Some(theirs)) = (self.base(unit), self.base(other)) else { return false };
        self.has_clear_line([unit, other], base, theirs)
            || (self.has_in_arc(theirs, base) && self.has_clear_line([unit, other], theirs, base))
    }

    /// Whether nothing blocks the line from the middle or an end of one's front to the nearest part of the other.
    pub(crate) fn has_clear_line(&self, units: [PieceId; 2], base: &Rect, theirs: &Rect) -> bool {
        let edges = [Face::Front, Face::Right, Face::Rear, Face::Left].map(|face| {
            let Segment { from, to } = theirs.edge(face);
            let inset = Point::new((to.x - from.x) / (UD / INSET), (to.y - from.y) / (UD / INSET));
            Segment::new(from + inset, to - inset)
        });
        [Length::ZERO, INSET - UD / 2, UD / 2 - INSET].into_iter().any(|right| {
            let eye = base.front().offset(right, Length::ZERO);
            let nearest =
                edges.iter().map(|edge| edge.nearest(eye)).min_by_key(|point| point.square_distance(eye));
            let line = Segment::new(eye, nearest.unwrap_or(eye));
            let blocks = |other, base: &Rect| !units.contains(&other) && cuts(base, line);
            self.board().screen(line, 2 * MARGIN, blocks).is_none() && self.masks(line, units).is_none()
        })
    }

    /// The target that a unit must shoot at, if it has one and is free to.
    pub(crate) fn priority(&self, unit: PieceId) -> Option<(Aim, PieceId)> {
        self.first_target(unit, self.base(unit)?, |enemy| {
            !self.is_in_melee(unit) && self.is_exposed(unit, enemy).is_ok()
        })
    }

    /// The enemy that would come first for `unit` on `base`, of those in its arc and its range that it `may_hit`.
    #[inline]
    pub(crate) fn first_target(
        &self,
        unit: PieceId,
        base: &Rect,
        may_hit: impl Fn(PieceId) -> bool,
    ) -> Option<(Aim, PieceId)> {
        let (range, front) = (self.profile(unit).range?, base.front());
        let axis = Segment::new(front.at, front.advanced(range + UD).at);
        let mut near = SmallVec::<[_; 8]>::new();
        for (enemy, theirs) in self.board().near_line_of(!self.side(unit), axis, UD / 2 + self.rules().arc) {
            if front.local(theirs.centre()).y <= range + UD {
                near.push((is_off_to_a_side(base, theirs), enemy, theirs));
            }
        }
        let edge = (!near.is_empty()).then(|| firing_line(base))?;
        // Distance and sight cost most, so they are tried from the best target down.
        [false, true].into_iter().find_map(|is_off_to_a_side| {
            let mut aims = SmallVec::<[_; 8]>::new();
            for &(is_aside, enemy, theirs) in &near {
                if is_aside == is_off_to_a_side && self.has_in_arc(base, theirs) {
                    aims.push((Aim { is_off_to_a_side, distance: edge.gap(theirs) }, enemy));
                }
            }
            aims.sort_unstable();
            aims.iter().copied().find(|&(aim, enemy)| aim.distance <= range && may_hit(enemy))
        })
    }

    pub(crate) fn volley(&self, unit: PieceId, target: PieceId) -> Result<Volley, Refusal> {
        let (side, has_shot) = (self.owner(unit), |unit| self.has_had_its_go(unit, Stage::Shooting));
        let (base, theirs) = (self.own(side, unit)?, self.own(!side, target)?);
        rule::ARC.requires(!has_shot(unit) && !self.is_in_melee(unit), || {
            say!("{unit} has shot, or is in melee", "{unit} a déjà tiré, ou est en mêlée")
        })?;
        let priority = self.priority(unit);
        let aim = priority
            .filter(|&(_, first)| first == target)
            .map_or_else(|| self.aim(unit, target), |(aim, _)| Ok(aim))?;
        if let Some((_, first)) = priority.filter(|&(best, _)| best < aim) {
            let message = say!("{unit} must shoot at {first}", "{unit} doit tirer sur {first}");
            return Err(rule::PRIORITY.refuses(message));
        }
        let might_bear = |friend: PieceId, own: &Rect| {
            let is_in_range = |range: Length| own.front().local(theirs.centre()).y <= UD + range;
            !has_shot(friend)
                && self.profile(friend).range.is_some_and(is_in_range)
                && self.has_in_arc(own, theirs)
        };
        // One that could pick either of two targets supports the first that is shot at.
        let shares_target = |friend| {
            self.priority(friend)
                .is_some_and(|(best, enemy)| enemy == target || self.aim(friend, target) == Ok(best))
        };
        let friends = self.board().near_of(side, theirs.centre(), LONGEST_RANGE + UD);
        let supports: Vec<PieceId> = friends
            .filter(|&(friend, own)| friend != unit && might_bear(friend, own) && shares_target(friend))
            .map(|(friend, _)| friend)
            .collect();
        let are_light = supports.iter().map(|&friend| self.category(friend).is_light());
        let count = |light| are_light.clone().filter(|&is_light| is_light == light).take(100).count() as u8;

        let (own, enemy) = (self.profile(unit), self.profile(target));
        let mut shooter = Shooter::new(own.troop)
            .abilities(own.abilities)
            .quality(own.quality)
            .cohesion_lost(self.lost(unit).saturating_sub(self.piece(unit).hits))
            .supports(count(false))
            .light_supports(count(true))
            .tags(own.tags.clone())
            .ground(self.ground_under(Some(base)));
        (shooter.weapon, shooter.own_troop) = (own.weapon, own.own_troop.clone());
        let is_fortified = self.obstacle(theirs) == Obstacle::Fortification
            && theirs.front().local(base.centre()).y > Length::ZERO;
        let is_sheltered = self.has_cover(theirs, base);
        let mut shot_at = Target::new(enemy.troop)
            .abilities(enemy.abilities)
            .quality(enemy.quality)
            .cohesion_lost(self.lost(target))
            .cover(is_fortified || is_sheltered)
            .tags(enemy.tags.clone())
            .ground(self.ground_under(Some(theirs)));
        shot_at.own_troop = enemy.own_troop.clone();
        let shooting = Shooting::new(shooter, shot_at, aim.distance.into());
        Ok(Volley { unit, target, supports, shooting, is_sheltered })
    }

    pub(crate) fn firing(
        &self,
        side: Side,
        unit: PieceId,
        target: PieceId,
        log: &mut impl Log,
    ) -> Result<Plan, Refusal> {
        let volley = self.own(side, unit).and_then(|_| self.volley(unit, target))?;
        if side != self.side {
            log.ruling(
                rule::EXCHANGE,
                ORDER,
                say!("{unit} shoots in the enemy's turn", "{unit} tire pendant le tour adverse"),
            );
        }
        if volley.is_sheltered {
            log.ruling(
                rule::GROUND_KINDS,
                ORDER,
                say!("the ground shelters {target}", "le terrain abrite {target}"),
            );
        }
        let message = say!("{target} is the target that comes first", "{target} est la cible prioritaire");
        log.ruling(rule::PRIORITY, ORDER, message);
        self.log_own_troops(volley.supports.iter().copied(), |profile| profile.own_range.is_some(), log);
        volley.shooting.prepare(self.settings(), log).map(|shot| Plan::Fire(volley, shot))
    }

    pub(crate) fn shoot(&mut self, volley: Volley, shot: &CheckedShooting, events: &mut impl Rolling<Self>) {
        let Volley { unit, target, supports, .. } = volley;
        supports.iter().chain([&unit]).for_each(|&unit| self.piece_mut(unit).done = true);
        let outcome = events.resolve(shot);
        events.announce(rule::ARC, || Event::Fired { unit, supports, target, outcome });
        self.wear(target, outcome.target.loss, rule::SHOOTING_ROLL, events);
        self.piece_mut(target).hits = self.piece(target).hits.saturating_add(outcome.target.loss);
        self.rout_the_spent(&[target], events);
    }
}

/// Whether `base` cuts `line`.
pub(crate) fn cuts(base: &Rect, line: Segment) -> bool {
    line.is_near(base.centre(), UD * 3 / 4)
        && Rect::new(base.front().advanced(MARGIN), UD + 2 * MARGIN, UD + 2 * MARGIN).blocks(line)
}
