//! What a unit can fire at: range, arc, sight, cover and priority.

use mitraille_core::{Log, Refusal, UnitId, say};
use mitraille_table::ud::{Length, Outline, Point, Rect, Segment};

use super::state::Reaction;
use super::{EmpireBattle, Flag, Stage, Terrain};
use crate::fighter::UNIT;
use crate::fire::VOLLEY_RANGE;
use crate::{Cover, Fire, Formation, Troop, rule};

/// A unit is at the edge of cover up to this far back from it.
const EDGE: Length = Length::thousandths(500);
/// So much wood can be seen through, and a wall or a hedge shelters so far behind it.
const SHELTER: Length = Length::whole(2);
/// Targets that differ in distance by no more than this are equal.
const LEEWAY: Length = Length::thousandths(500);

impl EmpireBattle {
    /// The furthest that `unit` could fire, if it has fire.
    #[inline]
    pub(super) fn reach_of(&self, unit: UnitId, battalion_guns: bool) -> Option<Length> {
        let (profile, ranges) = (self.profile(unit), &self.setup.settings.ranges);
        let reach = match profile.troop {
            Troop::Cavalry | Troop::Cossacks => return None,
            Troop::Artillery | Troop::OttomanArtillery => ranges.artillery.reach(),
            Troop::Infantry if battalion_guns => ranges.battalion_guns,
            Troop::Infantry if profile.skirmishers == 0 => VOLLEY_RANGE,
            Troop::Infantry | Troop::Skirmishers => ranges.skirmishers.max(VOLLEY_RANGE),
        };
        Some(reach.into())
    }

    /// The bare situation of `unit` firing at `target`, and its line of fire, if it has range, arc and sight.
    pub(super) fn aim(
        &self,
        unit: UnitId,
        target: UnitId,
        battalion_guns: bool,
    ) -> Result<(Fire, Segment), Refusal> {
        let (base, theirs) = (self.own(self.side(unit), unit)?, self.own(!self.side(unit), target)?);
        let fire = Fire::new(self.bare_fighter(unit), self.bare_fighter(target), base.gap(theirs).into())
            .battalion_guns(battalion_guns);
        fire.weapon(&self.setup.settings)?;
        let fires_all_round = fire.firer.in_building
            || fire.firer.is_in(Formation::Square)
            || fire.firer.troop == Troop::Skirmishers;
        rule::FIRE_SIGHT.requires(fires_all_round || base.faces(theirs), || {
            say!(
                "{target} is outside the arc of {unit}",
                "{target} est hors de l'angle de tir de {unit}",
                unit,
                target
            )
        })?;
        let line = if fires_all_round { base.shortest_line_to(theirs) } else { base.line_to(theirs) };
        let is_screen =
            |&other: &UnitId| other != unit && other != target && self.troop(other) != Troop::Skirmishers;
        if let Some(other) = self.layout.across(line).find(is_screen) {
            return Err(rule::FIRE_SIGHT.refuses(say!(
                "{other} blocks the line of fire",
                "{other} coupe la ligne de tir",
                other
            )));
        }
        let mut wood = Length::ZERO;
        for (kind, outline) in self.setup.ground.along(line) {
            wood += if kind == Terrain::Wood { outline.depth_along(line) } else { Length::ZERO };
            let is_between = kind == Terrain::Building
                && !outline.contains(base.centre())
                && !outline.contains(theirs.centre());
            rule::FIRE_SIGHT.requires(wood <= SHELTER && !is_between, || {
                say!("{kind}: it blocks the line of fire", "{kind} : la ligne de tir est coupée", kind)
            })?;
        }
        Ok((fire, line))
    }

    /// The cover of the unit on `base`, which is at the start of `line`.
    pub(super) fn cover(&self, base: &Rect, line: Segment) -> Cover {
        let is_at_edge = |outline: &Outline, point: Point| outline.is_near(point, EDGE);
        let cover_of = |(kind, outline): (Terrain, &Outline)| match kind {
            Terrain::Wood if outline.contains(base.centre()) => {
                Some(if outline.depth_along(line) <= EDGE { Cover::Edge } else { Cover::Deep })
            }
            Terrain::Wall | Terrain::Hedge if outline.meets(line) => match () {
                _ if is_at_edge(outline, line.from) => Some(Cover::Edge),
                _ => (outline.is_near(line.from, SHELTER) && !is_at_edge(outline, line.to))
                    .then_some(Cover::Deep),
            },
            _ => None,
        };
        self.setup.ground.features().filter_map(cover_of).max().unwrap_or_default()
    }

    /// Whether the fire that is called for now could be at `target`.
    pub(super) fn is_fair_game(&self, target: UnitId) -> Result<(), Refusal> {
        match (&self.state.reaction, self.state.stage) {
            (Some(_), _) => Ok(()),
            (_, Stage::Opportunity) => rule::FIRE_OPPORTUNITY.requires(self.unit(target).moves > 0, || {
                say!(
                    "{target} has not moved in this activation",
                    "{target} n'a pas bougé dans cette activation",
                    target
                )
            }),
            _ => rule::FIRE_PRIORITY.requires(!self.is(target, Flag::Charged), || {
                say!("{target} is being charged", "{target} subit une charge", target)
            }),
        }
    }

    /// Whether artillery has no duty to fire at `target`, and then its distance: the least comes first.
    fn rank(&self, unit: UnitId, target: UnitId, gap: Length) -> (bool, Length) {
        (self.troop(unit).is_artillery() && self.troop(target) == Troop::Cossacks, gap)
    }

    /// The first in priority of the enemies that `unit` could fire at, of those that are `wanted`.
    fn first_of(
        &self,
        unit: UnitId,
        battalion_guns: bool,
        wanted: impl Fn(UnitId) -> bool,
    ) -> Option<((bool, Length), UnitId)> {
        let (base, mut best) = (self.layout.get(unit)?, None);
        for (enemy, theirs) in
            self.enemies_within(self.side(unit), base, self.reach_of(unit, battalion_guns)?)
        {
            let rank = self.rank(unit, enemy, base.gap(theirs));
            if best.is_none_or(|(least, _)| rank < least)
                && wanted(enemy)
                && self.aim(unit, enemy, battalion_guns).is_ok()
            {
                best = Some((rank, enemy));
            }
        }
        best
    }

    /// The enemy that `unit` has first call to fire at now.
    pub(super) fn priority(&self, unit: UnitId, battalion_guns: bool) -> Option<UnitId> {
        match &self.state.reaction {
            Some(Reaction::Reply { unit: shot_at, firers, .. }) if *shot_at == unit => {
                let main =
                    firers.first().copied().filter(|&main| self.aim(unit, main, battalion_guns).is_ok());
                main.or_else(|| Some(self.first_of(unit, battalion_guns, |enemy| firers.contains(&enemy))?.1))
            }
            _ => Some(self.first_of(unit, battalion_guns, |enemy| self.is_fair_game(enemy).is_ok())?.1),
        }
    }

    /// Whether `unit` may pick `target`, which is at this `gap`.
    pub(super) fn keeps_priority(
        &self,
        unit: UnitId,
        target: UnitId,
        gap: Length,
        battalion_guns: bool,
        log: &mut impl Log,
    ) -> Result<(), Refusal> {
        // It can aim at `target`, so it has no priority only when it is to answer firers that it cannot reach.
        let first = self.priority(unit, battalion_guns).ok_or_else(|| {
            rule::FIRE_REPLY_TARGET.refuses(say!(
                "{target} has not fired at {unit}",
                "{target} n'a pas tiré sur {unit}",
                unit,
                target
            ))
        })?;
        let first_gap = self
            .layout
            .get(unit)
            .zip(self.layout.get(first))
            .map_or(Length::ZERO, |(base, theirs)| base.gap(theirs));
        let (own, least) = (self.rank(unit, target, gap), self.rank(unit, first, first_gap));
        let is_equal = own.0 == least.0 && own.1 <= least.1 + LEEWAY;
        let (rule, is_allowed) = match &self.state.reaction {
            Some(Reaction::Reply { unit: shot_at, firers, .. }) if *shot_at == unit => (
                rule::FIRE_REPLY_TARGET,
                target == first || (firers.first() != Some(&first) && firers.contains(&target) && is_equal),
            ),
            _ if own.0 != least.0 => (rule::COSSACKS_TARGET, false),
            Some(_) => (rule::FIRE_REPLY_TARGET, is_equal),
            None => (rule::FIRE_PRIORITY, is_equal),
        };
        rule.requires(is_allowed, || {
            say!("{unit} must fire at {first} first", "{unit} doit d'abord tirer sur {first}", unit, first)
        })?;
        self.note_cossacks(unit, gap, log);
        Ok(())
    }

    fn note_cossacks<L: Log>(&self, unit: UnitId, gap: Length, log: &mut L) {
        let is_nearer = |&(enemy, _): &(UnitId, &Rect)| {
            self.rank(unit, enemy, Length::ZERO).0 && self.aim(unit, enemy, false).is_ok()
        };
        let base = self.layout.get(unit).filter(|_| L::KEEPS_STEPS);
        if let Some((cossacks, _)) = base.and_then(|base| {
            self.enemies_within(self.side(unit), base, gap - LEEWAY - Length::THOUSANDTH).find(is_nearer)
        }) {
            log.ruling(
                rule::COSSACKS_TARGET,
                UNIT,
                say!("{unit} may ignore {cossacks}", "{unit} peut ignorer {cossacks}", unit, cossacks),
            );
        }
    }
}
