//! Shooting, worked out from arcs, sight and priority.

use alloc::vec::Vec;

use mitraille_core::{Dice, Log, Procedure, Refusal, Sink, UnitId, say};
use mitraille_table::Face;
use mitraille_table::ud::{Length, Rect, Segment, UD};
use smallvec::SmallVec;

use super::units::ORDER;
use super::{Event, Terrain, ThirtyYearsBattle};
use crate::shooting::Reach;
use crate::{CheckedShooting, Obstacle, Shooter, Shooting, Target, rule};

/// The longest range that anything has.
const LONGEST_RANGE: Length = Length::whole(12);
/// Lines of sight keep this far from the corners of shooter and target, so that none runs along a file's edge.
const INSET: Length = Length::thousandths(100);

/// How a target lies: those straight ahead come first, then the nearest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Aim {
    is_off_to_a_side: bool,
    distance: Length,
}

/// A legal shot.
#[derive(Debug)]
pub(super) struct Volley {
    unit: UnitId,
    target: UnitId,
    supports: Vec<UnitId>,
    pub(super) shooting: Shooting,
}

impl ThirtyYearsBattle {
    #[inline]
    fn reach_of(&self, unit: UnitId) -> Result<Reach, Refusal> {
        Reach::of(self.profile(unit).troop, self.profile(unit).weapon, &self.setup.settings)
    }

    /// How `target` lies from `unit`, if it is in range, in the arc, out of melee and in sight.
    pub(super) fn aim(&self, unit: UnitId, target: UnitId) -> Result<Aim, Refusal> {
        let (reach, side) = (self.reach_of(unit)?, self.side(unit));
        let bases = [self.own(side, unit)?, self.own(!side, target)?];
        let aim = self.bearing([unit, target], bases, &reach)?;
        self.is_exposed([unit, target], bases).map(|()| aim)
    }

    /// How the target lies, if it is in range and in the arc.
    fn bearing(
        &self,
        [unit, target]: [UnitId; 2],
        [base, theirs]: [&Rect; 2],
        reach: &Reach,
    ) -> Result<Aim, Refusal> {
        let ahead = |width| Rect::new(base.front().advanced(LONGEST_RANGE + UD), width, LONGEST_RANGE + UD);
        rule::ARC.requires(
            ahead(UD + 2 * Length::of(self.setup.settings.table.arc)).overlaps(theirs),
            || {
                say!(
                    "{target} is outside the arc of {unit}",
                    "{target} est hors de l'arc de {unit}",
                    target,
                    unit
                )
            },
        )?;
        let distance = Rect::new(base.front(), UD, Length::ZERO).gap(theirs);
        reach.at(distance.into())?;
        Ok(Aim { is_off_to_a_side: !ahead(UD).overlaps(theirs), distance })
    }

    /// Refuses a target that is in melee or out of sight.
    fn is_exposed(&self, [unit, target]: [UnitId; 2], [base, theirs]: [&Rect; 2]) -> Result<(), Refusal> {
        rule::ARC.requires(!self.is_in_melee(target), || {
            say!("{target} is in melee", "{target} est en mêlée", target)
        })?;
        let edges = [Face::Front, Face::Right, Face::Rear, Face::Left].map(|face| {
            let Segment { from, to } = theirs.edge(face);
            let inset = (to - from).resized(INSET);
            Segment::new(from + inset, to - inset)
        });
        let is_seen = [Length::ZERO, INSET - UD / 2, UD / 2 - INSET].into_iter().any(|right| {
            let eye = base.front().offset(right, Length::ZERO);
            let nearest =
                edges.iter().map(|edge| edge.nearest(eye)).min_by_key(|point| point.square_distance(eye));
            self.is_clear(Segment::new(eye, nearest.unwrap_or(eye)), [unit, target], [base, theirs])
        });
        rule::ARC.requires(is_seen, || {
            say!("{unit} cannot see {target}", "{unit} ne voit pas {target}", unit, target)
        })
    }

    /// Whether nothing blocks this `line` of sight between two units.
    fn is_clear(&self, line: Segment, units: [UnitId; 2], [base, theirs]: [&Rect; 2]) -> bool {
        let mut between = self.layout.near(line.from.midpoint(line.to), line.from.distance(line.to) / 2);
        if between.any(|(other, base)| !units.contains(&other) && screens(base, line)) {
            return false;
        }
        let mut cover = Length::ZERO;
        !self.setup.ground.along(line).any(|(kind, outline)| match kind {
            Terrain::Hill => {
                !outline.contains(base.centre())
                    && !outline.contains(theirs.centre())
                    && outline.depth_along(line) > Length::TOLERANCE
            }
            _ if kind.conceals() => {
                cover += outline.depth_along(line);
                cover > UD
            }
            _ => false,
        })
    }

    /// The target that a unit must shoot at, if it has one and is free to.
    pub(super) fn priority(&self, unit: UnitId) -> Option<(Aim, UnitId)> {
        let (base, reach) = (self.layout.get(unit)?, self.reach_of(unit).ok()?);
        let range = Length::of(reach.limit());
        let half_width = UD + self.setup.settings.table.arc + UD / 4;
        let near = self
            .layout
            .near(base.front().offset(Length::ZERO, range / 2), range / 2 + half_width)
            .filter(|&(other, _)| self.side(other) != self.side(unit));
        let in_lane = near.filter(|(_, theirs)| base.front().local(theirs.centre()).x.abs() <= half_width);
        let mut in_arc: SmallVec<[_; 8]> = in_lane
            .filter_map(|(enemy, theirs)| {
                Some((self.bearing([unit, enemy], [base, theirs], &reach).ok()?, enemy, theirs))
            })
            .collect();
        if in_arc.is_empty() || self.is_in_melee(unit) {
            return None;
        }
        // Sight costs most, so it is tried from the best target down.
        in_arc.sort_unstable_by_key(|&(aim, enemy, _)| (aim, enemy));
        let first =
            in_arc.iter().find(|&&(_, enemy, theirs)| self.is_exposed([unit, enemy], [base, theirs]).is_ok());
        first.map(|&(aim, enemy, _)| (aim, enemy))
    }

    pub(super) fn volley(&self, unit: UnitId, target: UnitId) -> Result<Volley, Refusal> {
        let side = self.setup.profiles.get(unit.index()).map_or(self.state.side, |profile| profile.side);
        let has_shot = |unit: UnitId| self.state.stage == super::Stage::Shooting && self.unit(unit).done;
        let (base, theirs) = (self.own(side, unit)?, self.own(!side, target)?);
        rule::ARC.requires(!has_shot(unit) && !self.is_in_melee(unit), || {
            say!("{unit} has shot, or is in melee", "{unit} a déjà tiré, ou est en mêlée", unit)
        })?;
        let aim = self.aim(unit, target)?;
        if let Some((_, first)) = self.priority(unit).filter(|&(best, _)| best < aim) {
            return Err(rule::PRIORITY.refuses(say!(
                "{unit} must shoot at {first}",
                "{unit} doit tirer sur {first}",
                unit,
                first
            )));
        }
        let might_bear = |friend: UnitId, own: &Rect| {
            own.front().local(theirs.centre()).x.abs() <= 2 * UD + self.setup.settings.table.arc
                && !has_shot(friend)
        };
        let friends = self
            .layout
            .near(theirs.centre(), LONGEST_RANGE + UD)
            .filter(|&(friend, own)| friend != unit && self.side(friend) == side && might_bear(friend, own));
        let mut supports: Vec<UnitId> = friends
            .map(|(friend, _)| friend)
            .filter(|&friend| self.priority(friend).is_some_and(|(_, enemy)| enemy == target))
            .collect();
        supports.sort_unstable();
        let count = |light| {
            supports
                .iter()
                .filter(|&&friend| self.profile(friend).category().is_light() == light)
                .take(100)
                .count() as u8
        };

        let (own, enemy) = (self.profile(unit), self.profile(target));
        let mut shooter = Shooter::new(own.troop)
            .abilities(own.abilities)
            .quality(own.quality)
            .cohesion_lost(self.unit(unit).cohesion_lost)
            .supports(count(false))
            .light_supports(count(true));
        shooter.weapon = own.weapon;
        let is_fortified = self.obstacle(theirs) == Obstacle::Fortification
            && theirs.front().local(base.centre()).y > Length::ZERO;
        let shot_at = Target::new(enemy.troop)
            .abilities(enemy.abilities)
            .quality(enemy.quality)
            .cohesion_lost(self.unit(target).cohesion_lost)
            .cover(is_fortified || self.stands_in(theirs, Terrain::conceals));
        Ok(Volley { unit, target, supports, shooting: Shooting::new(shooter, shot_at, aim.distance.into()) })
    }

    pub(super) fn prepare_volley(
        &self,
        volley: &Volley,
        log: &mut impl Log,
    ) -> Result<CheckedShooting, Refusal> {
        log.ruling(
            rule::PRIORITY,
            ORDER,
            say!(
                "{target} is the target that comes first",
                "{target} est la cible prioritaire",
                target = volley.target
            ),
        );
        volley.shooting.prepare(&self.setup.settings, log)
    }

    pub(super) fn shoot(
        &mut self,
        volley: Volley,
        shot: CheckedShooting,
        dice: &mut impl Dice,
        events: &mut impl Sink<Event>,
    ) {
        let Volley { unit, target, supports, .. } = volley;
        supports.iter().chain([&unit]).for_each(|&unit| self.unit_mut(unit).done = true);
        let outcome = shot.resolve(dice, events);
        events.announce(rule::ARC, || Event::Shot { unit, supports, target, outcome });
        self.wear(target, outcome.target.loss, rule::SHOOTING_ROLL, events);
        self.rout_the_spent([target].into_iter(), events);
    }
}

/// Whether `base` cuts `line`. It is taken a little larger, so that there is no slit between bases that touch.
fn screens(base: &Rect, line: Segment) -> bool {
    let margin = 2 * Length::TOLERANCE;
    line.distance_to(base.centre()) <= UD * 3 / 4
        && Rect::new(base.front().advanced(margin), UD + 2 * margin, UD + 2 * margin).blocks(line)
}
