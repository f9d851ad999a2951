//! What the ground does to a unit: where it may go and stand, its cover, and its footing in a shock.

use mitraille_battle::{Pace, PieceId};
use mitraille_core::{Log, Refusal, say};
use mitraille_table::Tabletop;
use mitraille_table::ud::{Going, Length, Outline, Point, Rect, Segment};

use super::sight::{EDGE, SHELTER};
use super::{EmpireBattle, Flag, Terrain};
use crate::fighter::UNIT;
use crate::{Cover, Defences, Footing, Formation, Shelter, Shock, Troop, rule};

fn is_a_building(kind: Terrain) -> bool {
    kind.melee == Footing::Building && !kind.line
}

/// How such a `troop` moves on a `kind` of ground.
fn pace(troop: Troop, formation: Formation, kind: Terrain) -> Pace {
    let is_loose = troop == Troop::Skirmishers;
    match kind.pace(troop.arm()) {
        // Who may cross a building is the source's to say.
        Pace::Barred if is_a_building(kind) => Pace::Usual,
        Pace::Slow if is_loose => Pace::Usual,
        Pace::Quick if !is_loose && !formation.is_for_marching() => Pace::Usual,
        pace => pace,
    }
}

impl EmpireBattle {
    /// What `unit` meets on `path`, in this `formation`.
    pub(crate) fn going(&self, unit: PieceId, formation: Formation, path: Segment) -> Going {
        let troop = self.troop(unit);
        self.ground().going_at(path, |kind| pace(troop, formation, kind))
    }

    /// The same as it stands, `from` one place straight `to` another.
    pub(crate) fn going_between(&self, unit: PieceId, from: Point, to: Point) -> Going {
        self.going(unit, self.piece(unit).formation, Segment::new(from, to))
    }

    pub(crate) fn is_barred(&self, unit: PieceId, from: Point, to: Point) -> bool {
        self.ground().has_barriers() && self.going_between(unit, from, to).worst.0 == Pace::Barred
    }

    /// What `going` adds to a move, by day, unless it is barred.
    pub(crate) fn toll(&self, going: &Going, log: &mut impl Log) -> Result<Length, Refusal> {
        going.toll(self.rules().crossing.into(), (rule::GROUND_KINDS, UNIT), log)
    }

    /// Whether `unit`, on `base`, is on a road that it can use.
    pub(crate) fn is_on_a_road(&self, unit: PieceId, base: &Rect) -> bool {
        let (troop, formation) = (self.troop(unit), self.piece(unit).formation);
        self.ground().pace_at(base.centre(), |kind| pace(troop, formation, kind)).0 == Pace::Quick
    }

    /// Whether one is within `range` of it.
    pub(crate) fn has_a_road_within(&self, unit: PieceId, base: &Rect, range: Length) -> bool {
        let (troop, formation) = (self.troop(unit), self.piece(unit).formation);
        self.ground().near(base.centre(), range).any(|(kind, _)| pace(troop, formation, kind) == Pace::Quick)
    }

    /// Refuses a `point` that the middle of `unit` may not rest on.
    pub(crate) fn may_rest_at(&self, unit: PieceId, point: Point) -> Result<(), Refusal> {
        let troop = self.troop(unit);
        let is_barred = |kind: Terrain| kind.pace(troop.arm()) == Pace::Barred;
        if !self.ground().has_barriers() || self.areas_at(point, is_barred).next().is_none() {
            return Ok(());
        }
        self.may_lodge(unit, point)?;
        let (pace, ground) = self.ground().pace_at(point, |kind| pace(troop, Formation::Line, kind));
        rule::GROUND_KINDS.requires(pace != Pace::Barred, || {
            say!("{ground}: {unit} cannot stand there", "{ground} : {unit} ne peut pas s'y tenir")
        })
    }

    /// Refuses a `point` in a building that is barred to `unit`.
    pub(crate) fn may_lodge(&self, unit: PieceId, point: Point) -> Result<(), Refusal> {
        let is_shut =
            |kind: Terrain| is_a_building(kind) && kind.pace(self.troop(unit).arm()) == Pace::Barred;
        rule::MOVE_ROOM.requires(!self.ground().kinds_at(point).any(is_shut), || {
            say!("{unit} cannot enter that building", "{unit} ne peut pas entrer dans ce bâtiment")
        })
    }

    /// The areas that contain `point`, of the kinds that `count`.
    fn areas_at(
        &self,
        point: Point,
        counts: impl Fn(Terrain) -> bool,
    ) -> impl Iterator<Item = (Terrain, &Outline)> {
        self.ground().held_from(point, Length::ZERO, counts).filter(|(_, outline)| !outline.is_line())
    }

    pub(crate) fn building_at(&self, point: Point) -> Option<&Outline> {
        self.areas_at(point, is_a_building).next().map(|(_, outline)| outline)
    }

    pub(crate) fn is_in_a_building(&self, base: &Rect) -> bool {
        self.building_at(base.centre()).is_some()
    }

    /// The buildings that `path` runs into from outside.
    pub(crate) fn buildings_along(&self, path: Segment) -> impl Iterator<Item = &Outline> {
        let buildings = self.ground().along(path).filter(|&(kind, _)| is_a_building(kind));
        buildings.map(|(_, outline)| outline).filter(move |outline| !outline.contains(path.from))
    }

    /// Refuses a `path` that a building closes to `unit`. It may go into the `stormed` one.
    pub(crate) fn minds_buildings(
        &self,
        unit: PieceId,
        path: Segment,
        stormed: Option<&Outline>,
        log: &mut impl Log,
    ) -> Result<(), Refusal> {
        for building in self.buildings_along(path).filter(|&building| Some(building) != stormed) {
            match building.contains(path.to) {
                true => self.may_lodge(unit, path.to)?,
                false => self.may_cross_a_building(unit, log)?,
            }
        }
        Ok(())
    }

    pub(crate) fn may_cross_a_building(&self, unit: PieceId, log: &mut impl Log) -> Result<(), Refusal> {
        if self.troop(unit) == Troop::Skirmishers {
            return Ok(());
        }
        rule::RETREAT_BUILDINGS.requires(self.is(unit, Flag::Disordered), || {
            say!(
                "{unit} is in good order, and cannot cross a building",
                "{unit} est en bon ordre, et ne peut pas franchir un bâtiment"
            )
        })?;
        log.ruling(rule::RETREAT_BUILDINGS, UNIT, say!("crosses a building", "franchit un bâtiment"));
        Ok(())
    }

    /// The cover and the works of the unit on `base`, which is at the start of `line`.
    pub(crate) fn shelter(&self, base: &Rect, line: Segment) -> (Cover, Defences) {
        let (mut best, mut defences) = (Cover::Open, Defences::None);
        let mut count = |kind: Terrain, cover| {
            best = best.max(cover);
            if kind.fire == Shelter::Works {
                defences = Defences::Works;
            }
        };
        let shelters = |kind: Terrain| kind.fire != Shelter::Open;
        for (kind, area) in self.areas_at(base.centre(), shelters) {
            let cover = if area.depth_along(line) <= EDGE { Cover::Edge } else { Cover::Deep };
            // A garrison is at every window, and has its cover as a garrison.
            count(kind, if is_a_building(kind) { Cover::Open } else { cover });
        }
        for (kind, wall) in self.ground().held_from(line.from, SHELTER, |kind| kind.line && shelters(kind)) {
            if !wall.is_line() || !wall.meets(line) {
                continue;
            }
            if wall.is_near(line.from, EDGE) {
                count(kind, Cover::Edge);
            } else if !wall.is_near(line.to, EDGE) {
                count(kind, Cover::Deep);
            }
        }
        (best, defences)
    }

    /// Gives `shock` the ground between its `attacker` and its `defender`.
    pub(crate) fn add_footing(&self, shock: &mut Shock, attacker: &Rect, defender: &Rect) {
        let (own, theirs) = (self.height_of(attacker), self.height_of(defender));
        (shock.attacker.uphill, shock.defender.uphill) = (own > theirs, theirs > own);
        for (kind, outline) in self.ground().along(Segment::new(attacker.centre(), defender.centre())) {
            let (is_line, is_inside) = (outline.is_line(), outline.contains(defender.centre()));
            let defences = match kind.melee {
                Footing::Obstacle if !is_inside => Defences::Obstacle,
                Footing::Streets if is_line || is_inside => Defences::Obstacle,
                Footing::Works if is_line || is_inside => Defences::Works,
                _ => Defences::None,
            };
            shock.defender.defences = shock.defender.defences.max(defences);
            shock.defender.in_rough |= is_line && matches!(kind.melee, Footing::Rough | Footing::Streets);
        }
    }
}
