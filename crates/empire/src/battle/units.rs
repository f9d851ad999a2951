//! What the table says of one unit, and the small changes to it.

use mitraille_core::{Distance, Log, NoLog, Refusal, Rule, Side, Sink, UnitId, Vocabulary, say};
use mitraille_table::Face;
use mitraille_table::ud::{Body, Length, Point, Pose, Rect, UD};
use smallvec::SmallVec;

use super::{DivisionState, EmpireBattle, Event, Flag, Presence, Profile, Terrain, Unit};
use crate::fighter::{MOST_SUPPORTS, UNIT};
use crate::{Command, Fighter, Formation, Order, TableRules, Troop, rule};

pub(super) const SUPPORT_RANGE: Length = Length::whole(2);
/// The distance to the nearest enemy, when there is none on the table.
const NO_ENEMY: Length = Length::of(Distance::MAX);

#[inline]
pub(super) fn base_at(front: Pose, formation: Formation) -> Rect {
    Rect::new(front, if formation == Formation::Line { 2 * UD } else { UD }, UD)
}

impl EmpireBattle {
    #[inline]
    pub(super) fn rules(&self) -> &TableRules {
        &self.setup.settings.table
    }

    #[inline]
    pub(super) fn unit(&self, unit: UnitId) -> &Unit {
        &self.state.units[unit.index()]
    }

    #[inline]
    pub(super) fn unit_mut(&mut self, unit: UnitId) -> &mut Unit {
        &mut self.state.units[unit.index()]
    }

    #[inline]
    pub(super) fn profile(&self, unit: UnitId) -> &Profile {
        &self.setup.profiles[unit.index()]
    }

    #[inline]
    pub(super) fn troop(&self, unit: UnitId) -> Troop {
        self.profile(unit).troop
    }

    #[inline]
    pub(super) fn side(&self, unit: UnitId) -> Side {
        self.profile(unit).side
    }

    #[inline]
    pub(super) fn division(&self, division: UnitId) -> &DivisionState {
        &self.state.divisions[self.setup.slot(division)]
    }

    pub(super) fn division_mut(&mut self, division: UnitId) -> &mut DivisionState {
        &mut self.state.divisions[self.setup.slot(division)]
    }

    #[inline]
    pub(super) fn order(&self, unit: UnitId) -> Order {
        self.division(self.profile(unit).division).order.unwrap_or_default()
    }

    #[inline]
    pub(super) fn is(&self, unit: UnitId, flag: Flag) -> bool {
        self.unit(unit).flags.has(flag)
    }

    pub(super) fn set(&mut self, unit: UnitId, flag: Flag, is_set: bool) {
        self.unit_mut(unit).flags.set(flag, is_set);
    }

    /// Sets or clears a flag, and tells everyone.
    pub(super) fn flag(
        &mut self,
        unit: UnitId,
        flag: Flag,
        set: bool,
        rule: Rule,
        events: &mut impl Sink<Event>,
    ) {
        self.set(unit, flag, set);
        events.announce(rule, || Event::Flagged { unit, flag, set });
    }

    /// The base of `unit`, if it is on the table for `side`. Any number may be asked about.
    #[inline]
    pub(super) fn own(&self, side: Side, unit: UnitId) -> Result<&Rect, Refusal> {
        self.layout.own(side, unit, |unit| self.side(unit), rule::TURN_SEQUENCE)
    }

    /// The enemy of `side` that is nearest to `base`, with the gap.
    #[inline]
    pub(super) fn nearest_enemy(&self, side: Side, base: &Rect) -> Option<(Length, UnitId)> {
        self.layout.nearest(base, self.setup.units(!side))
    }

    #[inline]
    pub(super) fn gap_to_enemy(&self, side: Side, base: &Rect) -> Length {
        self.nearest_enemy(side, base).map_or(NO_ENEMY, |(gap, _)| gap)
    }

    /// The enemies of `side` within `distance` of `base`.
    #[inline]
    pub(super) fn enemies_within<'a>(
        &'a self,
        side: Side,
        base: &'a Rect,
        distance: Length,
    ) -> impl Iterator<Item = (UnitId, &'a Rect)> {
        self.layout.among(self.setup.units(!side)).filter(move |(_, other)| other.is_within(base, distance))
    }

    #[inline]
    pub(super) fn is_near_enemy(&self, side: Side, base: &Rect) -> bool {
        self.enemies_within(side, base, self.rules().near_enemy.into()).next().is_some()
    }

    /// The number of the building that `point` is in.
    #[inline]
    pub(super) fn building_at(&self, point: Point) -> Option<usize> {
        self.setup
            .ground
            .features()
            .position(|(kind, outline)| kind == Terrain::Building && outline.contains(point))
    }

    /// `unit` as a situation has it, but for its command and its supports.
    pub(super) fn bare_fighter(&self, unit: UnitId) -> Fighter {
        let Profile { troop, status, morale, class, abilities, skirmishers, .. } = *self.profile(unit);
        let Unit { formation, attritions, flags, .. } = *self.unit(unit);
        let (mut in_building, mut in_rough) = (false, false);
        for kind in
            self.layout.get(unit).into_iter().flat_map(|base| self.setup.ground.kinds_at(base.centre()))
        {
            in_building |= kind == Terrain::Building && troop.is_foot();
            in_rough |= kind.is_rough();
        }
        let (formation, disordered) = (Some(formation), flags.has(Flag::Disordered));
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

    pub(super) fn fighter(&self, unit: UnitId, log: &mut impl Log) -> Fighter {
        let supports = self.supports(unit, log).len() as u8;
        Fighter { command: self.command(unit), supports, ..self.bare_fighter(unit) }
    }

    #[inline]
    pub(super) fn command(&self, unit: UnitId) -> Command {
        match self.division(self.profile(unit).division).general {
            None => Command::GeneralLost,
            Some(general) if self.are_within(general, unit, self.rules().command_range.into()) => {
                Command::InCommand
            }
            Some(_) => Command::OutOfRange,
        }
    }

    #[inline]
    pub(super) fn are_within(&self, one: UnitId, other: UnitId, distance: Length) -> bool {
        self.layout
            .get(one)
            .zip(self.layout.get(other))
            .is_some_and(|(one, other)| one.is_within(other, distance))
    }

    /// The friends that support the morale of `unit`.
    pub(super) fn supports(&self, unit: UnitId, log: &mut impl Log) -> SmallVec<[UnitId; 3]> {
        let (mut found, mut taken) = (SmallVec::new(), [false; 4]);
        let Some(base) = self.layout.get(unit) else { return found };
        let is_square = self.bare_fighter(unit).is_in(Formation::Square);
        for (friend, theirs) in self.layout.among(self.setup.units(self.side(unit))) {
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
                    say!("{friend} supports {unit}", "{friend} soutient {unit}", friend, unit),
                );
                taken[face.index()] = true;
                found.push(friend);
            }
        }
        found
    }

    /// Whether `friend`, if it stood on `theirs`, would be placed to support `unit`.
    pub(super) fn would_support(&self, unit: UnitId, friend: UnitId, theirs: &Rect) -> bool {
        let face = self
            .layout
            .get(unit)
            .and_then(|base| self.supported_face(unit, base, friend, theirs, &mut NoLog));
        face.is_some_and(|face| face != Face::Front)
    }

    fn supported_face(
        &self,
        unit: UnitId,
        base: &Rect,
        friend: UnitId,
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
                say!("{friend} is no support to {unit}", "{friend} ne soutient pas {unit}", friend, unit),
            );
        }
        counts.then(|| base.face_toward(theirs.centre()))
    }

    /// Puts each unit of `body` on its base, and tells everyone.
    pub(super) fn place(&mut self, body: &Body, rule: Rule, events: &mut impl Sink<Event>) {
        events.announce(rule, || Event::Moved { shifts: self.layout.shifts_to(body) });
        for &(id, base) in body.bases() {
            let unit = self.unit_mut(id);
            (unit.presence, unit.front) = (Presence::OnTable, Some(base.front()));
            self.layout.set(id, Some(base));
        }
    }
}
