//! What a unit can fire at: range, arc, sight, cover and priority.

use mitraille_battle::Looks;
use mitraille_battle::PieceId;
use mitraille_core::{Log, Refusal, Rule, Side, Ud, say};
use mitraille_table::ud::Eyesight;
use mitraille_table::ud::{Length, Outline, Rect, Segment};
use mitraille_table::{Base, Tabletop};
use smallvec::SmallVec;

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
        let fighter = self.bare_fighter(unit);
        fighter.in_building || fighter.is_in(Formation::Square) || fighter.troop == Troop::Skirmishers
    }

    fn screens(&self, unit: PieceId) -> bool {
        self.troop(unit) != Troop::Skirmishers
    }
}

impl EmpireBattle {
    /// The furthest that `unit` could fire, if it has fire.
    fn reach_of(&self, unit: PieceId, battalion_guns: bool) -> Option<Length> {
        let (profile, ranges) = (self.profile(unit), &self.settings().ranges);
        let reach = match profile.troop {
            Troop::Cavalry | Troop::Cossacks => return None,
            Troop::Artillery | Troop::OttomanArtillery => ranges.artillery.reach(),
            Troop::Infantry if battalion_guns => ranges.battalion_guns,
            Troop::Infantry if profile.skirmishers == 0 => VOLLEY_RANGE,
            Troop::Infantry | Troop::Skirmishers => ranges.skirmishers.max(VOLLEY_RANGE),
        };
        Some(reach.into())
    }

    /// The units of `side` that are near enough to `target` for some kind of fire.
    pub(crate) fn in_range_of(&self, side: Side, target: PieceId) -> impl Iterator<Item = PieceId> {
        let ranges = &self.settings().ranges;
        let longest =
            ranges.artillery.reach().max(ranges.battalion_guns).max(ranges.skirmishers).max(VOLLEY_RANGE);
        self.base(target).into_iter().flat_map(move |base| {
            let near = self.board().near_of(side, base.centre(), base.extent() + longest);
            near.filter_map(move |(unit, theirs)| {
                let reach =
                    self.reach_of(unit, false).max(self.reach_of(unit, self.has_battalion_guns(unit)))?;
                theirs.is_within(base, reach).then_some(unit)
            })
        })
    }

    /// The bare situation of `shot`, and its line of fire, if it has range, arc and sight.
    pub(crate) fn aim(&self, shot: Shot) -> Result<(Fire, Segment), Refusal> {
        let Shot { unit, target, battalion_guns } = shot;
        let (base, theirs) = (self.own(self.side(unit), unit)?, self.own(!self.side(unit), target)?);
        let fire = Fire::new(self.bare_fighter(unit), self.bare_fighter(target), base.gap(theirs).into())
            .battalion_guns(battalion_guns);
        fire.weapon(self.settings())?;
        Ok((fire, self.line_of_fire(unit, target)?))
    }

    /// The cover of the unit on `base`, which is at the start of `line`.
    pub(crate) fn cover(&self, base: &Rect, line: Segment) -> Cover {
        let cover_of = |(kind, outline): (Terrain, &Outline)| match kind.looks {
            Looks::Wood if outline.contains(base.centre()) => {
                Some(if outline.depth_along(line) <= EDGE { Cover::Edge } else { Cover::Deep })
            }
            Looks::Wall | Looks::Hedge if outline.is_near(line.from, EDGE) => Some(Cover::Edge),
            Looks::Wall | Looks::Hedge => (outline.is_near(line.from, SHELTER)
                && !outline.is_near(line.to, EDGE))
            .then_some(Cover::Deep),
            _ => None,
        };
        let features = self.ground().at(base.centre()).chain(self.ground().along(line));
        features.filter_map(cover_of).max().unwrap_or_default()
    }

    /// Whether the fire that is called for now could be at `target`.
    pub(crate) fn is_fair_game(&self, target: PieceId) -> Result<(), Refusal> {
        match (&self.play.reaction, self.play.stage) {
            (Some(_), _) => Ok(()),
            (_, Stage::Opportunity) => rule::FIRE_OPPORTUNITY.requires(self.piece(target).moves > 0, || {
                say!(
                    "{target} has not moved in this activation",
                    "{target} n'a pas bougé dans cette activation"
                )
            }),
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

    /// The enemy that `unit` has first call to fire at now.
    pub(crate) fn priority(&self, unit: PieceId, battalion_guns: bool) -> Option<PieceId> {
        let (base, reach) = (self.base(unit)?, self.reach_of(unit, battalion_guns)?);
        let can_aim = |target| self.aim(Shot { unit, target, battalion_guns }).is_ok();
        let firers = self.firers_at(unit);
        if let Some(&[main, ..]) = firers
            && can_aim(main)
        {
            return Some(main);
        }
        let is_wanted =
            |enemy| firers.is_none_or(|all| all.contains(&enemy)) && self.is_fair_game(enemy).is_ok();
        let all_round = self.faces_all_round(unit);
        let near = self.board().near_of(!self.side(unit), base.centre(), base.extent() + reach);
        let in_arc = near.filter(|&(enemy, theirs)| (all_round || base.faces(theirs)) && is_wanted(enemy));
        let mut ranked: SmallVec<[_; 8]> =
            in_arc.map(|(enemy, theirs)| (self.rank(unit, enemy, base.gap(theirs)), enemy)).collect();
        ranked.sort_unstable();
        ranked.into_iter().find(|&((_, gap), enemy)| gap <= reach && can_aim(enemy)).map(|(_, enemy)| enemy)
    }

    /// Whether the firer of `shot` may pick its target, which is at this `gap`.
    pub(crate) fn keeps_priority(&self, shot: Shot, gap: Length, log: &mut impl Log) -> Result<(), Refusal> {
        let Shot { unit, target, battalion_guns } = shot;
        // It can aim at `target`, so it has no priority only when it is to answer firers that it cannot reach.
        let first = self.priority(unit, battalion_guns).ok_or_else(|| {
            rule::FIRE_REPLY_TARGET
                .refuses(say!("{target} has not fired at {unit}", "{target} n'a pas tiré sur {unit}"))
        })?;
        let base = self.own(self.side(unit), unit)?;
        let first_gap = self.base(first).map_or(Length::ZERO, |theirs| base.gap(theirs));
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
        self.note_cossacks(unit, base, gap, log);
        Ok(())
    }

    fn note_cossacks<L: Log>(&self, unit: PieceId, base: &Rect, gap: Length, log: &mut L) {
        let is_ignored = |&(target, _): &(PieceId, &Rect)| {
            self.rank(unit, target, Length::ZERO).0
                && self.aim(Shot { unit, target, battalion_guns: false }).is_ok()
        };
        let nearer = || self.enemies_within(self.side(unit), base, gap - LEEWAY - Length::THOUSANDTH);
        if let Some((cossacks, _)) = L::KEEPS_STEPS.then(|| nearer().find(is_ignored)).flatten() {
            let message = say!("{unit} may ignore {cossacks}", "{unit} peut ignorer {cossacks}");
            log.ruling(rule::COSSACKS_TARGET, UNIT, message);
        }
    }
}
