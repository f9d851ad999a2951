//! What a unit can fire at: range, arc, sight, cover and priority.

use mitraille_battle::PieceId;
use mitraille_core::{Log, Refusal, Rule, Side, Ud, say};
use mitraille_table::ud::{Eyesight, Length, Rect, Segment};
use mitraille_table::{Base, Gather, Tabletop};
use smallvec::SmallVec;

use super::state::Reaction;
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
        self.reach_of(unit, false).max(self.reach_of(unit, self.has_battalion_guns(unit)))
    }

    /// The units of `side` that are near enough to `target` for some kind of fire, or would be with so much `more` range.
    pub(crate) fn in_range_of(
        &self,
        side: Side,
        target: PieceId,
        more: Length,
    ) -> impl Iterator<Item = PieceId> {
        let longest = self.setup().longest_range;
        self.base(target).into_iter().flat_map(move |base| {
            let near = self.board().near_of(side, base.centre(), base.extent() + longest + more);
            near.filter_map(move |(unit, theirs)| {
                theirs.is_within(base, self.longest_reach(unit)? + more).then_some(unit)
            })
        })
    }

    /// The units of `side` that have the range of `target`, where it stands or on its way.
    pub(crate) fn could_reach(&self, side: Side, target: PieceId) -> impl Iterator<Item = PieceId> {
        let near = self.in_range_of(side, target, Length::ZERO);
        near.filter(move |&unit| self.sighted(unit, target).is_none()).chain(self.who_sighted(target))
    }

    /// Where the fire of `unit` takes `target`.
    pub(crate) fn mark(&self, unit: PieceId, target: PieceId) -> Result<Rect, Refusal> {
        let base = self.own(!self.side(unit), target)?;
        Ok(self.sighted(unit, target).unwrap_or(*base))
    }

    /// The bare situation of `shot`, and its line of fire, if it has range, arc and sight.
    pub(crate) fn aim(&self, shot: Shot) -> Result<(Fire, Segment), Refusal> {
        let Shot { unit, target, battalion_guns } = shot;
        let (base, theirs) = (self.own(self.side(unit), unit)?, self.mark(unit, target)?);
        let gap = base.gap(&theirs);
        let fire = Fire::new(self.bare_fighter(unit), self.fighter_on(target, Some(&theirs)), gap.into())
            .battalion_guns(battalion_guns);
        fire.weapon(self.settings())?;
        Ok((fire, self.line_to_mark(unit, base, target)?))
    }

    /// The line from `unit`, on `base`, to where its fire takes `target`, if it has arc and sight.
    fn line_to_mark(&self, unit: PieceId, base: &Rect, target: PieceId) -> Result<Segment, Refusal> {
        match self.sighted(unit, target) {
            Some(place) => Ok(self.line_to_place(unit, base, &place)),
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

    /// The enemy that `unit` has first call to fire at now, with the gap. It may be known to have an aim at a `sure` one.
    pub(crate) fn priority(
        &self,
        unit: PieceId,
        battalion_guns: bool,
        sure: Option<PieceId>,
    ) -> Option<(PieceId, Length)> {
        let (base, reach) = (self.base(unit)?, self.reach_of(unit, battalion_guns)?);
        if !battalion_guns && !is_armed(self.troop(unit), self.piece(unit).formation) {
            return None;
        }
        let is_vulnerable = |enemy| can_harm(self.troop(unit), self.troop(enemy), battalion_guns);
        let is_in_sight = |enemy| sure == Some(enemy) || self.line_to_mark(unit, base, enemy).is_ok();
        let firers = self.firers_at(unit);
        if let Some(&[main, ..]) = firers
            && let Some(gap) = self.base(main).map(|theirs| base.gap(theirs))
            && gap <= reach
            && is_vulnerable(main)
            && is_in_sight(main)
        {
            return Some((main, gap));
        }
        // One that was sighted on its way may since have been destroyed.
        let is_wanted = |enemy| {
            self.base(enemy).is_some()
                && firers.is_none_or(|all| all.contains(&enemy))
                && is_vulnerable(enemy)
                && self.is_fair_game(enemy).is_ok()
        };
        let near = self.board().near_of(!self.side(unit), base.centre(), base.extent() + reach);
        let in_arc = near.filter(|&(enemy, theirs)| {
            is_wanted(enemy)
                && (base.faces(theirs) || self.faces_all_round(unit))
                && self.sighted(unit, enemy).is_none()
        });
        let passing = self.sighted_by(unit).filter(|&(enemy, _)| is_wanted(enemy));
        let gaps = in_arc.map(|(enemy, theirs)| (enemy, base.gap(theirs)));
        let gaps = gaps.chain(passing.map(|(enemy, place)| (enemy, base.gap(&place))));
        let mut ranked: SmallVec<[_; 8]> = gaps
            .filter(|&(_, gap)| gap <= reach)
            .map(|(enemy, gap)| (self.rank(unit, enemy, gap), enemy))
            .gather();
        ranked.sort_unstable();
        ranked.iter().map(|&((_, gap), enemy)| (enemy, gap)).find(|&(enemy, _)| is_in_sight(enemy))
    }

    /// Whether the firer of `shot` may pick its target, which is at this `gap`.
    pub(crate) fn keeps_priority<L: Log>(&self, shot: Shot, gap: Length, log: &mut L) -> Result<(), Refusal> {
        let Shot { unit, target, battalion_guns } = shot;
        // It can aim at `target`, so it has no priority only when it is to answer firers that it cannot reach.
        let (first, first_gap) = self.priority(unit, battalion_guns, Some(target)).ok_or_else(|| {
            rule::FIRE_REPLY_TARGET
                .refuses(say!("{target} has not fired at {unit}", "{target} n'a pas tiré sur {unit}"))
        })?;
        let base = self.own(self.side(unit), unit)?;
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
