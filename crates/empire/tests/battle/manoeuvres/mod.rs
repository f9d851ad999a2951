//! Movement and command on the table. Expected values come from the rulings, or from working by hand.
//!
//! The table is 45 by 30 UD. Blue faces up it, so a line `at` (20, 20) covers 19 to 21 across and 20 to 21 down.
//! Red faces down, so its line `at` (20, 10) covers 9 to 10, and is 10 UD away.

mod allowance;
mod armies;
mod bots;
mod command;
mod deployment;
mod duty;
mod gestures;
mod input;
mod moves;
mod obedience;
mod orders;
mod reserves;
mod tasks;
mod umpire;

use mitraille_battle::{Battle, Chronicle, Happening, Piece, PieceId, Presence, Status};
use mitraille_core::{Distance, Faults, Language, Rule, Side, Ud, UnitId, Viewer, Vocabulary};
use mitraille_empire::Formation::*;
use mitraille_empire::Troop::*;
use mitraille_empire::{
    Ability, Action, Approach, Army, Class, Division, DivisionEntry, EmpireBattle, Event, Flag, Formation,
    Harm, Order, Part, Reserve, Scenario, Settings, Stage, Start, Troop, UnitEntry, rule,
};
use mitraille_table::ud::{Manoeuvre, Point, Pose};
use mitraille_table::{Angle, Face, Flank};

use crate::play::Playing;

const BLUE: Side = Side::First;
const RED: Side = Side::Second;
const ABOUT: Part = Part::Go(Manoeuvre::Turn(Face::Rear));
const RIGHT: Part = Part::Go(Manoeuvre::Turn(Face::Right));

fn ud(length: impl Into<f64>) -> Distance<Ud> {
    Distance::from_thousandths((length.into() * 1000.0).round() as i32)
}

fn point(x: impl Into<f64>, y: impl Into<f64>) -> Point {
    Point::new(ud(x), ud(y))
}

fn pose(x: impl Into<f64>, y: impl Into<f64>, facing: i32) -> Pose {
    Pose::new(point(x, y), Angle::degrees(facing))
}

fn advance(length: impl Into<f64>) -> Part {
    Manoeuvre::Advance(ud(length)).into()
}

fn retire(length: impl Into<f64>) -> Part {
    Manoeuvre::Retire(ud(length)).into()
}

fn slide(length: impl Into<f64>) -> Part {
    Manoeuvre::SlideRight(ud(length)).into()
}

fn wheel(degrees: i16) -> Part {
    Manoeuvre::Wheel(degrees).into()
}

fn form(formation: Formation) -> Part {
    formation.into()
}

fn unit(id: &str, troop: Troop, x: impl Into<f64>, y: impl Into<f64>) -> UnitEntry {
    UnitEntry::new(id, troop).at(point(x, y))
}

/// The unit `a`, at (20, 20).
fn lone(troop: Troop) -> UnitEntry {
    unit("a", troop, 20, 20)
}

/// Enemy infantry in line, so far straight ahead of `a`.
fn foe(gap: impl Into<f64>) -> UnitEntry {
    unit("foe", Infantry, 20, 20.0 - gap.into())
}

fn with_ability(unit: UnitEntry, extra: Ability) -> UnitEntry {
    let abilities = unit.abilities.with(extra);
    unit.abilities(abilities)
}

#[derive(Clone)]
struct Position(Scenario);

/// Blue's division `van`, whose general rides with its first unit; and Red's `host`, in a far corner.
fn position(blue: impl IntoIterator<Item = UnitEntry>) -> Position {
    let mut van = DivisionEntry::new("van", blue);
    van.with = van.units.first().map(|unit| unit.id.clone());
    let host = DivisionEntry::new("host", [unit("picket", Infantry, 44, 1)]);
    Position(Scenario::new([Army::new("Blue", [van]), Army::new("Red", [host])], 10))
}

impl Position {
    fn with(mut self, change: impl FnOnce(&mut Scenario)) -> Self {
        change(&mut self.0);
        self
    }

    /// These make up Red's `host` instead.
    fn against(self, red: impl IntoIterator<Item = UnitEntry>) -> Self {
        self.with(|scenario| scenario.sides[RED].divisions[0].units = Vec::from_iter(red))
    }

    fn and(self, side: Side, division: DivisionEntry) -> Self {
        self.with(|scenario| scenario.sides[side].divisions.push(division))
    }

    fn van(self, change: impl FnOnce(&mut DivisionEntry)) -> Self {
        self.with(|scenario| change(&mut scenario.sides[BLUE].divisions[0]))
    }

    fn at_night(self) -> Self {
        Self(self.0.night(true))
    }

    fn patch(self, kind: &str, from: Point, to: Point) -> Self {
        let corners = [from, Point::new(to.x, from.y), to, Point::new(from.x, to.y)];
        self.with(|scenario| scenario.table.terrain.push(mitraille_table::Feature::area(kind, corners)))
    }

    fn set_up(&self) -> Result<EmpireBattle, Faults> {
        EmpireBattle::start(&self.0, &Settings::default())
    }

    /// The first turn's orders are to be given.
    #[track_caller]
    fn start(self) -> Play {
        Play { battle: self.set_up().unwrap(), scenario: self.0, told: Chronicle::default() }
    }

    /// The `van` has just activated under this `order`, with so many command `points`.
    #[track_caller]
    fn acting(self, order: Order, points: u8) -> Play {
        let start = Start::default().division("van".to_owned()).command_points(points);
        self.van(|van| van.order = order).with(|scenario| scenario.start = start).start()
    }

    /// Under Follow me, which puts no limit on a move, with points to spare.
    #[track_caller]
    fn free(self) -> Play {
        self.acting(Order::FollowMe, 9)
    }

    #[track_caller]
    fn attacking(self) -> Play {
        self.acting(Order::Attack, 9)
    }
}

#[derive(Clone)]
struct Play {
    scenario: Scenario,
    battle: EmpireBattle,
    /// The events of the last action.
    told: Chronicle<EmpireBattle>,
}

impl Playing for Play {
    fn battle(&self) -> &EmpireBattle {
        &self.battle
    }
}

impl Play {
    /// The units of a list such as `a, b`.
    #[track_caller]
    fn ids(&self, names: &str) -> Vec<PieceId> {
        names.split(", ").map(|name| self.id(name)).collect()
    }

    fn is_at(&self, turn: u16, stage: Stage, side: Side) -> bool {
        self.battle.status() == Status::Deciding(mitraille_battle::Decision::new(side, turn, stage.term()))
    }

    /// Takes an action with these faces, which must be just the ones needed.
    #[track_caller]
    fn roll(&mut self, action: Action, faces: &[u8]) {
        self.told = crate::scripted::take(&mut self.battle, &action, faces);
    }

    #[track_caller]
    fn act(&mut self, action: Action) {
        self.roll(action, &[]);
    }

    /// Neither side changes an order.
    #[track_caller]
    fn keep_orders(&mut self) {
        self.act(Action::Done);
        self.act(Action::Done);
    }

    fn activation(&self, division: &str) -> Action {
        Action::Activate { command: self.command(division), guns: None }
    }

    #[track_caller]
    fn activate(&mut self, division: &str, faces: &[u8]) {
        self.roll(self.activation(division), faces);
    }

    /// Activates these divisions in turn, and does nothing with them.
    #[track_caller]
    fn pass(&mut self, divisions: &str) {
        for division in divisions.split(", ") {
            self.activate(division, &[1]);
            self.act(Action::Done);
        }
    }

    /// The command points that an action costs, or the rule that forbids it.
    #[track_caller]
    fn cost(&self, action: &Action) -> Result<i32, Rule> {
        self.check(self.side(), action).map(|cost| cost.points).map_err(|refusal| refusal.rule)
    }

    /// Whether the working of a legal action names `rule`.
    #[track_caller]
    fn explains(&self, action: &Action, rule: Rule) -> bool {
        self.check(self.side(), action).unwrap().steps.iter().any(|step| step.rule == rule)
    }

    fn march(&self, units: &str, parts: &[Part]) -> Action {
        Action::Move { units: self.ids(units), parts: parts.into(), operational: false }
    }

    fn operational(&self, units: &str, parts: &[Part]) -> Action {
        Action::Move { units: self.ids(units), parts: parts.into(), operational: true }
    }

    fn hold(&self, units: &str) -> Action {
        Action::Hold { units: self.ids(units) }
    }

    fn charge(&self, unit: &str, target: &str) -> Action {
        Action::Charge { unit: self.id(unit), target: self.id(target) }
    }

    fn fire(&self, unit: &str, target: &str) -> Action {
        Action::Fire { unit: self.id(unit), target: self.id(target), supports: vec![], battalion_guns: false }
    }

    fn rally(&self, unit: &str, harm: Harm) -> Action {
        Action::Rally { unit: self.id(unit), harm }
    }

    fn transfer(&self, unit: &str) -> Action {
        Action::Transfer { unit: self.id(unit) }
    }

    #[track_caller]
    fn try_move(&self, units: &str, parts: &[Part]) -> Result<i32, Rule> {
        self.cost(&self.march(units, parts))
    }

    #[track_caller]
    fn go(&mut self, units: &str, parts: &[Part]) {
        self.act(self.march(units, parts));
    }

    /// Asserts that after its `first` parts, `a` can advance this `length`, and that `rule` lets it go no further.
    #[track_caller]
    fn goes_just(&self, first: &[Part], length: impl Into<f64>, rule: Rule) {
        let length = length.into();
        assert_eq!(self.try_move("a", &[first, &[advance(length)]].concat()), Ok(1));
        assert_eq!(self.try_move("a", &[first, &[advance(length + 0.001)]].concat()), Err(rule));
    }

    /// Whether the last action's events name `rule`.
    fn cites(&self, rule: Rule) -> bool {
        let mut events = self.told.events().iter();
        events.any(|event| event.rule == rule || event.steps.iter().any(|step| step.rule == rule))
    }

    #[track_caller]
    fn seen_by(&self, viewer: Viewer, division: &str) -> Division {
        *self.battle.view(viewer).command(self.command(division))
    }

    #[track_caller]
    fn division(&self, name: &str) -> Division {
        self.seen_by(Viewer::Umpire, name)
    }

    /// `name`, as `viewer` is shown it.
    #[track_caller]
    fn card(&self, viewer: impl Into<Viewer>, name: &str) -> Piece {
        self.battle
            .pieces(viewer.into(), Language::English)
            .into_iter()
            .find(|piece| piece.name == name)
            .unwrap()
    }

    #[track_caller]
    fn number(&self, name: &str) -> UnitId {
        self.battle.names().find(name).unwrap()
    }

    fn points(&self) -> Option<u8> {
        self.battle.activation.map(|activation| activation.points)
    }

    fn chief_points(&self, side: Side) -> u8 {
        self.battle.play.chief_points[side]
    }

    fn options(&self) -> Vec<Action> {
        let mut options = Vec::new();
        self.battle.shortlist(&mut options);
        options
    }
}
