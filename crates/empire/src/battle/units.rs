//! What the table says of one unit.

use alloc::vec::Vec;

use mitraille_battle::{PieceId, Rolling};
use mitraille_core::{Distance, Log, NoLog, Side, Vocabulary, say};
use mitraille_table::ud::{Length, Outline, Point, Pose, Rect, UD};
use mitraille_table::{Face, Tabletop, nearest_of_all};
use smallvec::SmallVec;

use super::{EmpireBattle, Flag, Profile, Terrain};
use crate::fighter::{MOST_SUPPORTS, UNIT};
use crate::{Command, Fighter, Formation, Order, TableRules, Troop, rule};

pub(crate) const SUPPORT_RANGE: Length = Length::whole(2);
/// The distance to the nearest enemy, when there is none on the table.
const NO_ENEMY: Length = Length::of(Distance::MAX);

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

    pub(crate) fn gap_to_enemy(&self, side: Side, base: &Rect) -> Length {
        self.nearest_enemy(side, base).map_or(NO_ENEMY, |(gap, _)| gap)
    }

    /// The gap from `base`, which is of the acting side, to the nearest enemy, and what that enemy stands on.
    pub(crate) fn nearest_enemy_base(&self, base: &Rect) -> Option<(Length, &Rect)> {
        self.nearest_enemy(self.side, base).and_then(|(gap, enemy)| Some((gap, self.base(enemy)?)))
    }

    pub(crate) fn is_near_enemy(&self, side: Side, base: &Rect) -> bool {
        self.has_enemy_within(side, base, self.rules().near_enemy)
    }

    pub(crate) fn building_at(&self, point: Point) -> Option<&Outline> {
        self.ground().at(point).find_map(|(kind, outline)| (kind == Terrain::Building).then_some(outline))
    }

    pub(crate) fn is_in_a_building(&self, base: &Rect) -> bool {
        self.building_at(base.centre()).is_some()
    }

    /// `unit` as a situation has it, but for its command and its supports.
    pub(crate) fn bare_fighter(&self, unit: PieceId) -> Fighter {
        let Profile { troop, status, morale, class, abilities, skirmishers, .. } = *self.profile(unit);
        let (mut in_building, mut in_rough) = (false, false);
        for kind in self.base(unit).into_iter().flat_map(|base| self.ground().kinds_at(base.centre())) {
            in_building |= kind == Terrain::Building && troop.is_foot();
            in_rough |= kind.is_rough();
        }
        let (formation, attritions) = (Some(self.piece(unit).formation), self.lost(unit));
        let disordered = self.is(unit, Flag::Disordered);
        Fighter {
            status,
            morale,
            class,
            abilities,
            skirmishers,
            formation,
            attritions,
            disordered,
            in_building,
            in_rough,
            ..Fighter::new(troop)
        }
    }

    /// The unit that the general of `unit` rides with.
    pub(crate) fn general_of(&self, unit: PieceId) -> Option<PieceId> {
        self.command(self.command_of(unit)).general
    }

    pub(crate) fn fighter(&self, unit: PieceId, log: &mut impl Log) -> Fighter {
        let supports = self.supports(unit, log).len() as u8;
        Fighter { command: self.control(unit), supports, ..self.bare_fighter(unit) }
    }

    pub(crate) fn control(&self, unit: PieceId) -> Command {
        match self.general_of(unit) {
            None => Command::GeneralLost,
            Some(general) if self.are_within(general, unit, self.rules().command_range) => Command::InCommand,
            Some(_) => Command::OutOfRange,
        }
    }

    /// The friends that support the morale of `unit`.
    pub(crate) fn supports(&self, unit: PieceId, log: &mut impl Log) -> SmallVec<[PieceId; 3]> {
        let (mut found, mut taken) = (SmallVec::new(), [false; 4]);
        let Some(base) = self.base(unit) else { return found };
        let is_square = self.bare_fighter(unit).is_in(Formation::Square);
        for (friend, theirs) in self.board().within_of(self.side(unit), base, SUPPORT_RANGE) {
            let Some(face) = self.supported_face(unit, base, friend, theirs, log) else { continue };
            let has_room = if is_square {
                found.len() < MOST_SUPPORTS.into()
            } else {
                face != Face::Front && !taken[face.index()]
            };
            if has_room {
                log.ruling(
                    rule::SUPPORT_MORALE,
                    UNIT,
                    say!("{friend} supports {unit}", "{friend} soutient {unit}"),
                );
                taken[face.index()] = true;
                found.push(friend);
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
                self.supported_face(unit, base, friend, theirs, &mut NoLog) == Some(face)
            });
            let (_, tied) = nearest_of_all(placed.map(|(friend, theirs)| (base.gap(theirs), friend)));
            events.by_lot(&tied, rule::PURSUIT_SUPPORTS, UNIT)
        };
        [Face::Left, Face::Right, Face::Rear].into_iter().filter_map(nearest_on).collect()
    }

    /// Whether `friend`, if it stood on `theirs`, would be placed to support `unit`.
    pub(crate) fn would_support(&self, unit: PieceId, friend: PieceId, theirs: &Rect) -> bool {
        let face =
            self.base(unit).and_then(|base| self.supported_face(unit, base, friend, theirs, &mut NoLog));
        face.is_some_and(|face| face != Face::Front)
    }

    fn supported_face(
        &self,
        unit: PieceId,
        base: &Rect,
        friend: PieceId,
        theirs: &Rect,
        log: &mut impl Log,
    ) -> Option<Face> {
        let is_able =
            friend != unit && self.troop(friend) != Troop::Skirmishers && !self.is(friend, Flag::Disordered);
        if !is_able || !base.is_within(theirs, SUPPORT_RANGE) {
            return None;
        }
        let counts = self.troop(friend) != Troop::Cossacks || self.troop(unit) == Troop::Cossacks;
        if !counts {
            log.ruling(
                rule::COSSACKS_SUPPORT,
                UNIT,
                say!("{friend} is no support to {unit}", "{friend} ne soutient pas {unit}"),
            );
        }
        counts.then(|| base.face_toward(theirs.centre()))
    }
}
