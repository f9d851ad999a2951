//! What the table says of one unit.

use alloc::vec::Vec;

use mitraille_battle::{PieceId, Rolling};
use mitraille_core::{Log, NoLog, Side, Vocabulary, say};
use mitraille_table::ud::{Length, Pose, Rect, UD};
use mitraille_table::{Face, Tabletop, nearest_of_all};

use super::{EmpireBattle, Flag, Profile};
use crate::fighter::{MOST_SUPPORTS, UNIT};
use crate::{Command, Fighter, Footing, Formation, Order, TableRules, Troop, rule};

pub(crate) const SUPPORT_RANGE: Length = Length::whole(2);

pub(crate) fn base_at(front: Pose, formation: Formation) -> Rect {
    Rect::new(front, if formation == Formation::Line { 2 * UD } else { UD }, UD)
}

impl EmpireBattle {
    pub(crate) fn rules(&self) -> &TableRules {
        &self.settings().table
    }

    pub(crate) fn troop(&self, unit: PieceId) -> Troop {
        self.profile(unit).troop
    }

    pub(crate) fn order(&self, unit: PieceId) -> Order {
        self.command(self.command_of(unit)).order.unwrap_or_default()
    }

    /// The gap from `base`, which is of the acting side, to the nearest enemy, and what that enemy stands on.
    pub(crate) fn nearest_enemy_base(&self, base: &Rect) -> Option<(Length, &Rect)> {
        self.nearest_enemy(self.side, base).and_then(|(gap, enemy)| Some((gap, self.base(enemy)?)))
    }

    pub(crate) fn is_near_enemy(&self, side: Side, base: &Rect) -> bool {
        self.has_enemy_within(side, base, self.rules().near_enemy)
    }

    /// `unit` as a situation has it, but for its command and its supports.
    pub(crate) fn bare_fighter(&self, unit: PieceId) -> Fighter {
        self.fighter_on(unit, self.base(unit))
    }

    /// The same, if it stood on `base`.
    pub(crate) fn fighter_on(&self, unit: PieceId, base: Option<&Rect>) -> Fighter {
        let Profile { troop, status, morale, class, abilities, skirmishers, .. } = *self.profile(unit);
        let mut fighter = Fighter { status, morale, class, abilities, skirmishers, ..Fighter::new(troop) };
        let Profile { tags, own_troop, .. } = self.profile(unit);
        (fighter.tags, fighter.own_troop, fighter.ground) =
            (tags.clone(), own_troop.clone(), self.ground_under(base));
        fighter.formation = Some(self.piece(unit).formation);
        fighter.attritions = self.lost(unit);
        fighter.disordered = self.is(unit, Flag::Disordered);
        let Some(base) = base else { return fighter };
        for kind in self.ground().kinds_at(base.centre()) {
            fighter.in_building |= kind.melee == Footing::Building && troop.is_foot();
            fighter.in_rough |= matches!(kind.melee, Footing::Rough | Footing::Streets);
        }
        fighter
    }

    /// The unit that the general of `unit` rides with.
    pub(crate) fn general_of(&self, unit: PieceId) -> Option<PieceId> {
        self.command(self.command_of(unit)).general
    }

    pub(crate) fn fighter(&self, unit: PieceId, log: &mut impl Log) -> Fighter {
        Fighter { command: self.control(unit), supports: self.supports(unit, log), ..self.bare_fighter(unit) }
    }

    /// Gives the bare `fighter` of `unit` its command and its supports, where only the user's modifiers could read them.
    pub(crate) fn fill_in(&self, fighter: &mut Fighter, unit: PieceId) {
        if !self.settings().modifiers.is_empty() {
            (fighter.command, fighter.supports) = (self.control(unit), self.supports(unit, &mut NoLog));
        }
    }

    pub(crate) fn control(&self, unit: PieceId) -> Command {
        match self.general_of(unit) {
            None => Command::GeneralLost,
            Some(general) if self.are_within(general, unit, self.rules().command_range) => Command::InCommand,
            Some(_) => Command::OutOfRange,
        }
    }

    /// How many friends support the morale of `unit`.
    fn supports(&self, unit: PieceId, log: &mut impl Log) -> u8 {
        let Some(base) = self.base(unit) else { return 0 };
        let (mut found, mut taken) = (0, [false; 4]);
        let is_square = self.bare_fighter(unit).is_in(Formation::Square);
        for (friend, theirs) in self.board().within_of(self.side(unit), base, SUPPORT_RANGE) {
            let face = base.face_toward(theirs.centre());
            let has_room =
                if is_square { found < MOST_SUPPORTS } else { face != Face::Front && !taken[face.index()] };
            if self.can_support(friend, unit, log) && has_room {
                let message = say!("{friend} supports {unit}", "{friend} soutient {unit}");
                log.ruling(rule::SUPPORT_MORALE, UNIT, message);
                taken[face.index()] = true;
                found += 1;
            }
        }
        found
    }

    /// The supports that would follow `unit` in a pursuit: the nearest on each flank, and then behind.
    pub(crate) fn followers(&self, unit: PieceId, events: &mut impl Rolling<Self>) -> Vec<PieceId> {
        let Some(base) = self.base(unit) else { return Vec::new() };
        let nearest_on = |face| {
            let friends = self.board().within_of(self.side(unit), base, SUPPORT_RANGE);
            let placed = friends.filter(|&(friend, theirs)| {
                base.face_toward(theirs.centre()) == face && self.can_support(friend, unit, &mut NoLog)
            });
            let (_, tied) = nearest_of_all(placed.map(|(friend, theirs)| (base.gap(theirs), friend)));
            events.by_lot(&tied, rule::PURSUIT_FOLLOWERS, UNIT)
        };
        [Face::Left, Face::Right, Face::Rear].into_iter().filter_map(nearest_on).collect()
    }

    /// Whether `friend`, if it stood on `theirs`, would be placed to support `unit`.
    pub(crate) fn would_support(&self, unit: PieceId, friend: PieceId, theirs: &Rect) -> bool {
        let base = self.base(unit).filter(|base| base.is_within(theirs, SUPPORT_RANGE));
        base.is_some_and(|base| base.face_toward(theirs.centre()) != Face::Front)
            && self.can_support(friend, unit, &mut NoLog)
    }

    /// Whether `friend` is of a kind and in a state to support `unit`.
    fn can_support(&self, friend: PieceId, unit: PieceId, log: &mut impl Log) -> bool {
        let is_able =
            friend != unit && self.troop(friend) != Troop::Skirmishers && !self.is(friend, Flag::Disordered);
        let counts = self.troop(friend) != Troop::Cossacks || self.troop(unit) == Troop::Cossacks;
        if is_able && !counts {
            let message = say!("{friend} is no support to {unit}", "{friend} ne soutient pas {unit}");
            log.ruling(rule::COSSACKS_SUPPORT, UNIT, message);
        }
        is_able && counts
    }
}
