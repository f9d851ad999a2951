//! Scenarios for the tests.

use mitraille_core::Faults;

use super::*;

#[derive(Clone)]
pub(crate) struct Position(pub(crate) Scenario);

/// Blue's `chief`, who has no units, and its division `van`; and Red's `host`, in a far corner.
pub(crate) fn position(van: impl IntoIterator<Item = UnitEntry>) -> Position {
    let blue = Army::new("Blue", [DivisionEntry::new("chief", []), DivisionEntry::new("van", van)]);
    let red = Army::new("Red", [DivisionEntry::new("host", [unit("picket", Infantry, 170, 5)])]);
    Position(Scenario::new([blue, red], 10))
}

/// The same generals with a unit each, `a` and `picket`, before anything has a place.
pub(crate) fn unplanned() -> Position {
    position([recruit("a", Infantry)]).against([recruit("picket", Infantry)])
}

impl Position {
    pub(crate) fn with(mut self, change: impl FnOnce(&mut Scenario)) -> Self {
        change(&mut self.0);
        self
    }

    /// These make up Red's `host` instead.
    pub(crate) fn against(self, red: impl IntoIterator<Item = UnitEntry>) -> Self {
        self.with(|scenario| scenario.sides[RED].divisions[0].units = Vec::from_iter(red))
    }

    pub(crate) fn and(self, side: Side, division: DivisionEntry) -> Self {
        self.with(|scenario| scenario.sides[side].divisions.push(division))
    }

    pub(crate) fn chief(self, side: Side, change: impl FnOnce(&mut DivisionEntry)) -> Self {
        self.with(|scenario| change(&mut scenario.sides[side].divisions[0]))
    }

    pub(crate) fn van(self, change: impl FnOnce(&mut DivisionEntry)) -> Self {
        self.with(|scenario| change(&mut scenario.sides[BLUE].divisions[1]))
    }

    /// The `van` has this order, with its marker at the first of these points.
    pub(crate) fn under(self, order: Order, arrow: &[(i32, i32)]) -> Self {
        self.van(|van| {
            (van.order, van.arrow) = (Some(order), arrow.iter().map(|&(x, y)| point(x, y)).collect())
        })
    }

    /// The `van` has this order, with an arrow straight up the table from the front of `a`.
    pub(crate) fn marching(self, order: Order) -> Self {
        self.under(order, &[(90, 80), (90, 10)])
    }

    pub(crate) fn base(self, side: Side, base: BaseEntry) -> Self {
        self.with(|scenario| scenario.sides[side].bases.push(base))
    }

    pub(crate) fn patch(self, kind: &str, from: Point, to: Point) -> Self {
        let corners = [from, Point::new(to.x, from.y), to, Point::new(from.x, to.y)];
        self.with(|scenario| scenario.table.terrain.push(mitraille_table::Feature::area(kind, corners)))
    }

    pub(crate) fn set_up(&self) -> Result<PrinciplesBattle, Faults> {
        PrinciplesBattle::start(&self.0, &Settings::default())
    }

    #[track_caller]
    pub(crate) fn start(self) -> Play {
        Play::new(self.set_up().unwrap())
    }

    /// Play starts at this `stage`, and Blue is the attacker.
    #[track_caller]
    pub(crate) fn at(self, stage: Stage) -> Play {
        self.with(|scenario| scenario.start.stage = Some(stage)).start()
    }

    /// The general of `division` has just rolled so many `points`.
    #[track_caller]
    pub(crate) fn acting(self, division: &str, points: u8) -> Play {
        self.with(|scenario| {
            (scenario.start.division, scenario.start.command_points) = (Some(division.into()), points)
        })
        .at(Stage::Initiative)
    }
}
