//! What a unit can fire at: range, arc, sight, cover and priority.

use core::cell::LazyCell;

use mitraille_battle::PieceId;
use mitraille_core::{Log, Refusal, Rule, Side, Ud, say};
use mitraille_table::ud::{Eyesight, Length, Rect, Segment};
use mitraille_table::{Gather, Tabletop};
use smallvec::SmallVec;

use super::state::{Reaction, Sighting};
use super::{EmpireBattle, Flag, Stage, Terrain};
use crate::fighter::UNIT;
use crate::fire::{can_harm, is_armed};
use crate::{Fire, Formation, Troop, rule};

/// A unit is at the edge of cover up to this far back from it.
pub(crate) const EDGE: Length = Length::thousandths(500);
/// So much wood can be seen through, and a wall or a hedge shelters so far behind it.
pub(crate) const SHELTER: Length = Length::whole(2);
/// Targets that differ in distance by no more than this are equal.
const LEEWAY: Length = Length::thousandths(500);

/// The fire of `unit` at `target`; with its `battalion_guns` alone, or not.
#[derive(Clone, Copy)]
pub(crate) struct Shot {
    pub(crate) unit: PieceId,
    pub(crate) target: PieceId,
    pub(crate) battalion_guns: bool,
}

impl Tabletop for EmpireBattle {
    type Unit = Ud;
    type Terrain = Terrain;

    const EYESIGHT: Eyesight = Eyesight { depth: SHELTER, lining: EDGE };
    const ROOM: Rule = rule::MOVE_ROOM;
    const SIGHT: Rule = rule::FIRE_SIGHT;

    fn faces_all_round(&self, unit: PieceId) -> bool {
        let (troop, is_square) = (self.troop(unit), self.piece(unit).formation == Formation::Square);
        troop == Troop::Skirmishers
            || (is_square && !self.is(unit, Flag::Disordered))
            || (troop.is_foot() && self.base(unit).is_some_and(|base| self.is_in_a_building(base)))
    }

    fn screens(&self, unit: PieceId) -> bool {
        self.troop(unit) != Troop::Skirmishers
    }
}

impl EmpireBattle {
    /// The furthest that `unit` could fire, if it has fire.
    fn reach_of(&self, unit: PieceId, battalion_guns: bool) -> Option<Length> {
        let (profile, guns) = (self.profile(unit), self.settings().ranges.battalion_guns);
        if battalion_guns && profile.troop == Troop::Infantry {
            Some(guns.into())
        } else {
            profile.reach.map(Length::from)
        }
    }

    /// The furthest that any fire of `unit` carries.
    pub(crate) fn longest_reach(&self, unit: PieceId) -> Option<Length> {
        self.profile(unit).longest_reach.map(Length::from)
    }

    /// The units of `side` that are near enough to `mark` for some kind of fire, or would be with so much `more` range.
    pub(crate) fn in_range_of<'a>(
        &'a self,
        side: Side,
        mark: &'a Rect,
        more: Length,
    ) -> impl Iterator<Item = (PieceId, &'a Rect)> {
        let near = self.board().near_base_of(side, mark, more + self.setup().longest_range);
        near.filter(move |&(unit, base)| {
            self.longest_reach(unit).is_some_and(|reach| base.is_within(mark, reach + more))
        })
    }

    /// The units of `side` that have `target` in range and in arc, where it stands or on its way.
    pub(crate) fn could_reach(&self, side: Side, target: PieceId) -> SmallVec<[PieceId; 8]> {
        let Some(mark) = self.base(target) else { return SmallVec::new() };
        let near = self.in_range_of(side, mark, Length::ZERO).filter(|&(unit, base)| {
            (base.faces(mark) || self.faces_all_round(unit)) && self.sighted(unit, target).is_none()
        });
        near.map(|(unit, _)| unit).chain(self.who_sighted(target)).gather()
    }

    /// Where the fire of `unit` takes `target`.
    pub(crate) fn mark(&self, unit: PieceId, target: PieceId) -> Result<Rect, Refusal> {
        let base = self.own(!self.side(unit), target)?;
        Ok(self.sighted(unit, target).map_or(*base, Sighting::base))
    }

    /// The bare situation of `shot`, and its line of fire, if it has range, arc and sight.
    pub(crate) fn aim(&self, shot: Shot) -> Result<(Fire, Segment), Refusal> {
        let Shot { unit, target, battalion_guns } = shot;
        let (base, theirs) = (self.own(self.side(unit), unit)?, self.mark(unit, target)?);
        let gap = base.gap(&theirs);
        let mut fire = Fire::new(self.bare_fighter(unit), self.fighter_on(target, Some(&theirs)), gap.into())
            .battalion_guns(battalion_guns);
        if let Some(seen) = self.sighted(unit, target) {
            fire.target.formation = Some(seen.formation);
        }
        fire.weapon(self.settings())?;
        Ok((fire, self.line_to_mark(unit, base, target)?))
    }

    /// The line from `unit`, on `base`, to where its fire takes `target`, if it has arc and sight.
    fn line_to_mark(&self, unit: PieceId, base: &Rect, target: PieceId) -> Result<Segment, Refusal> {
        match self.sighted(unit, target) {
            Some(seen) => Ok(self.line_to_place(unit, base, &seen.base())),
            None => self.line_of_fire(unit, target),
        }
    }

    /// Whether the fire that is called for now could be at `target`.
    pub(crate) fn is_fair_game(&self, target: PieceId) -> Result<(), Refusal> {
        match (&self.play.reaction, self.play.stage) {
            (Some(_), _) => Ok(()),
            (_, Stage::Opportunity) => self.is_an_opportunity(target),
            _ => rule::FIRE_PRIORITY.requires(!self.is(target, Flag::Charged), || {
                say!("{target} is being charged", "{target} subit une charge")
            }),
        }
    }

    /// Whether artillery has no duty to fire at `target`, and then its distance: the least comes first.
    fn rank(&self, unit: PieceId, target: PieceId, gap: Length) -> (bool, Length) {
        (self.troop(unit).is_artillery() && self.troop(target) == Troop::Cossacks, gap)
    }

    /// The enemies that `unit` is to answer, the main firer first, if it has just been fired at.
    fn firers_at(&self, unit: PieceId) -> Option<&[PieceId]> {
        let Some(Reaction::Reply { unit: shot_at, firers, .. }) = &self.play.reaction else { return None };
        (*shot_at == unit).then_some(firers)
    }

    /// The enemies in its range and arc that `unit` could fire at now, if it saw them.
    fn marks(&self, unit: PieceId, base: &Rect, battalion_guns: bool) -> SmallVec<[PieceId; 8]> {
        let has_fire = battalion_guns || is_armed(self.troop(unit), self.piece(unit).formation);
        let Some(reach) = self.reach_of(unit, battalion_guns).filter(|_| has_fire) else {
            return SmallVec::new();
        };
        let (firers, all_round) = (self.firers_at(unit), LazyCell::new(|| self.faces_all_round(unit)));
        let is_wanted = |enemy| {
            firers.is_none_or(|all| all.contains(&enemy))
                && can_harm(self.troop(unit), self.troop(enemy), battalion_guns)
                && self.is_fair_game(enemy).is_ok()
        };
        let near = self.board().near_base_of(!self.side(unit), base, reach);
        let standing = near.filter(|&(enemy, theirs)| {
            is_wanted(enemy)
                && (base.faces(theirs) || *all_round)
                && base.is_within(theirs, reach)
                && self.sighted(unit, enemy).is_none()
        });
        // One that was sighted on its way may since have been destroyed.
        let passing = self.sighted_by(unit).filter(|(enemy, place)| {
            self.base(*enemy).is_some() && is_wanted(*enemy) && base.is_within(place, reach)
        });
        standing.map(|(enemy, _)| enemy).chain(passing.map(|(enemy, _)| enemy)).gather()
    }

    /// Whether `unit` sees one of those.
    pub(crate) fn sees_a_mark(&self, unit: PieceId, battalion_guns: bool) -> bool {
        self.base(unit).is_some_and(|base| {
            self.marks(unit, base, battalion_guns)
                .iter()
                .any(|&enemy| self.line_to_mark(unit, base, enemy).is_ok())
        })
    }

    /// The gap from `unit`, on `base`, to where its fire takes `target`.
    fn gap_to_mark(&self, unit: PieceId, base: &Rect, target: PieceId) -> Length {
        self.mark(unit, target).map_or(Length::MAX, |theirs| base.gap(&theirs))
    }

    /// The enemy that `unit` has first call to fire at now. It may be known to have an aim at a `sure` one.
    pub(crate) fn priority(
        &self,
        unit: PieceId,
        battalion_guns: bool,
        sure: Option<PieceId>,
    ) -> Option<PieceId> {
        let base = self.base(unit)?;
        let is_in_sight =
            |&enemy: &PieceId| sure == Some(enemy) || self.line_to_mark(unit, base, enemy).is_ok();
        let marks = self.marks(unit, base, battalion_guns);
        if marks.len() < 2 {
            return marks.into_iter().find(is_in_sight);
        }
        let main_firer = self.firers_at(unit).and_then(<[_]>::first);
        let order = |enemy: &PieceId| {
            (main_firer != Some(enemy), self.rank(unit, *enemy, self.gap_to_mark(unit, base, *enemy)), *enemy)
        };
        let mut ranked: SmallVec<[_; 8]> = marks.iter().map(order).gather();
        ranked.sort_unstable();
        ranked.iter().map(|&(.., enemy)| enemy).find(is_in_sight)
    }

    /// Whether the firer of `shot` may pick its target, which is at this `gap`.
    pub(crate) fn keeps_priority<L: Log>(&self, shot: Shot, gap: Length, log: &mut L) -> Result<(), Refusal> {
        let Shot { unit, target, battalion_guns } = shot;
        // It can aim at `target`, so it has no priority only when it is to answer firers that it cannot reach.
        let first = self.priority(unit, battalion_guns, Some(target)).ok_or_else(|| {
            rule::FIRE_REPLY_TARGET
                .refuses(say!("{target} has not fired at {unit}", "{target} n'a pas tiré sur {unit}"))
        })?;
        let base = self.own(self.side(unit), unit)?;
        let first_gap = if first == target { gap } else { self.gap_to_mark(unit, base, first) };
        let (own, least) = (self.rank(unit, target, gap), self.rank(unit, first, first_gap));
        let is_equal = own.0 == least.0 && own.1 <= least.1 + LEEWAY;
        let (rule, is_allowed) = match self.firers_at(unit) {
            Some(firers) if firers.first() == Some(&first) => (rule::FIRE_REPLY_TARGET, target == first),
            Some(firers) => (rule::FIRE_REPLY_TARGET, firers.contains(&target) && is_equal),
            None if own.0 != least.0 => (rule::COSSACKS_TARGET, false),
            None if self.play.reaction.is_some() => (rule::FIRE_REPLY_TARGET, is_equal),
            None => (rule::FIRE_PRIORITY, is_equal),
        };
        rule.requires(is_allowed, || {
            say!("{unit} must fire at {first} first", "{unit} doit d'abord tirer sur {first}")
        })?;
        if L::KEEPS_STEPS && self.troop(unit).is_artillery() {
            self.note_passed_over(unit, base, gap, log);
        }
        Ok(())
    }

    /// Says why the guns of `unit` need not fire at an enemy that is nearer than the `gap` to their target.
    fn note_passed_over(&self, unit: PieceId, base: &Rect, gap: Length, log: &mut impl Log) {
        for (troop, rule) in
            [(Troop::Cossacks, rule::COSSACKS_TARGET), (Troop::Skirmishers, rule::FIRE_GUNS_SKIRMISHERS)]
        {
            let mut nearer = self.enemies_within(self.side(unit), base, gap - LEEWAY - Length::THOUSANDTH);
            let is_ignored = |&(enemy, _): &(PieceId, &Rect)| {
                self.troop(enemy) == troop && self.line_of_fire(unit, enemy).is_ok()
            };
            if let Some((enemy, _)) = nearer.find(is_ignored) {
                log.ruling(rule, UNIT, say!("{unit} may ignore {enemy}", "{unit} peut ignorer {enemy}"));
            }
        }
    }
}
