//! Movement and command on the table. Expected values come from the rules, or from working by hand.
//!
//! The table is 30 by 20 UD. Blue faces up it, so a base `at` (15, 15) covers 14.5 to 15.5 across and 15 to 16 down.
//! Red faces down.

mod allowance;
mod ambush;
mod command;
mod deployment;
mod flank_march;
mod groups;
mod input;
mod moves;
mod sequence;

use mitraille_battle::CommandId;
use mitraille_battle::{Battle, Chronicle, Decision, Status};
use mitraille_battle::{PieceId, Presence};
use mitraille_core::{Distance, Faults, Rule, Side, Ud, Viewer, Vocabulary};
use mitraille_table::Manoeuvre::{self, Turn, Wheel};
use mitraille_table::ud::{Length, Point, Pose};
use mitraille_table::{Angle, Face, Flank};
use mitraille_thirty_years::Troop::{self, *};
use mitraille_thirty_years::{
    Ability, Action, Army, CorpsEntry, General, Scenario, Settings, SquadronEntry, Stage, Start,
    ThirtyYearsBattle, UnitEntry, rule,
};

const BLUE: Side = Side::First;
const RED: Side = Side::Second;
const PIKE_AND_SHOT: [Troop; 3] = [Musketeers, Pikemen, Musketeers];

fn ud(length: f64) -> Distance<Ud> {
    Distance::from_thousandths((length * 1000.0).round() as i32)
}

fn point(x: impl Into<f64>, y: impl Into<f64>) -> Point {
    Point::new(ud(x.into()), ud(y.into()))
}

fn pose(x: impl Into<f64>, y: impl Into<f64>, facing: i32) -> Pose {
    Pose::new(point(x, y), Angle::degrees(facing))
}

fn advance(length: impl Into<f64>) -> Manoeuvre<Ud> {
    Manoeuvre::Advance(ud(length.into()))
}

fn retire(length: impl Into<f64>) -> Manoeuvre<Ud> {
    Manoeuvre::Retire(ud(length.into()))
}

fn slide(length: impl Into<f64>) -> Manoeuvre<Ud> {
    Manoeuvre::SlideRight(ud(length.into()))
}

fn squadron<const N: usize>(id: &str, troops: [Troop; N]) -> SquadronEntry {
    SquadronEntry::new(id, troops.map(UnitEntry::new))
}

fn unit(id: &str, troop: Troop, x: impl Into<f64>, y: impl Into<f64>) -> SquadronEntry {
    squadron(id, [troop]).at(point(x, y))
}

/// The unit `a`, at (15, 15).
fn lone(troop: Troop) -> SquadronEntry {
    unit("a", troop, 15, 15)
}

/// The pike and shot `a 1`, `a 2` and `a 3`, from (14, 15) to (16, 15).
fn battalion() -> SquadronEntry {
    squadron("a", PIKE_AND_SHOT).at(point(15, 15))
}

/// An enemy that cannot shoot.
fn foe(x: impl Into<f64>, y: impl Into<f64>) -> SquadronEntry {
    unit("foe", HeavySwordsmen, x, y)
}

#[derive(Clone)]
struct Position(Scenario);

/// Blue's corps `van`, under an ordinary general who rides with its middle unit; and Red's `host`, in a far corner.
fn position(blue: impl IntoIterator<Item = SquadronEntry>) -> Position {
    let army = |name, corps, troops| Army::new(name, [CorpsEntry::new(corps, General::Ordinary, troops)]);
    let red = vec![unit("picket", HeavySwordsmen, 29, 1)];
    Position(Scenario::new([army("Blue", "van", Vec::from_iter(blue)), army("Red", "host", red)], 10))
}

impl Position {
    fn with(mut self, change: impl FnOnce(&mut Scenario)) -> Self {
        change(&mut self.0);
        self
    }

    fn against(self, red: impl IntoIterator<Item = SquadronEntry>) -> Self {
        self.with(|scenario| scenario.sides[RED].corps[0].troops.extend(red))
    }

    fn and_corps(self, side: Side, corps: CorpsEntry) -> Self {
        self.with(|scenario| scenario.sides[side].corps.push(corps))
    }

    fn led_by(self, general: General, with: &str) -> Self {
        self.with(|scenario| {
            let corps = &mut scenario.sides[BLUE].corps[0];
            (corps.general, corps.with) = (general, Some(with.into()));
        })
    }

    fn patch(self, kind: &str, from: Point, to: Point) -> Self {
        let corners = [from, Point::new(to.x, from.y), to, Point::new(from.x, to.y)];
        self.with(|scenario| scenario.table.terrain.push(mitraille_table::Feature::area(kind, corners)))
    }

    /// Terrain right across the table, between two heights.
    fn across(self, kind: &str, top: impl Into<f64>, bottom: impl Into<f64>) -> Self {
        self.patch(kind, point(0, top), point(30, bottom))
    }

    fn set_up(&self) -> Result<ThirtyYearsBattle, Faults> {
        ThirtyYearsBattle::start(&self.0, &Settings::default())
    }

    #[track_caller]
    fn start(self) -> Play {
        Play { battle: self.set_up().unwrap(), told: Chronicle::default() }
    }

    /// Blue's first corps is being given orders.
    #[track_caller]
    fn orders_in(self, turn: u16, points: u8) -> Play {
        Self(self.0.start(Start::default().turn(turn).stage(Stage::Orders).command_points(points))).start()
    }

    /// The same with points to spare, once squadrons are free.
    #[track_caller]
    fn orders(self) -> Play {
        self.orders_in(2, 9)
    }
}

#[derive(Clone)]
struct Play {
    battle: ThirtyYearsBattle,
    /// The events of the last action.
    told: Chronicle<ThirtyYearsBattle>,
}

impl Play {
    #[track_caller]
    fn id(&self, name: &str) -> PieceId {
        PieceId(self.battle.names().find(name).unwrap().0)
    }

    /// The units of a list such as `a 1, a 2`.
    #[track_caller]
    fn ids(&self, names: &str) -> Vec<PieceId> {
        names.split(", ").map(|name| self.id(name)).collect()
    }

    fn side(&self) -> Side {
        self.battle.status().side().unwrap()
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

    #[track_caller]
    fn activate(&mut self, corps: &str, face: u8) {
        self.roll(Action::Activate { command: self.battle.find_command(corps).unwrap() }, &[face]);
    }

    /// Activates these corps in turn, and gives them no orders.
    #[track_caller]
    fn pass(&mut self, corps: &str) {
        for corps in corps.split(", ") {
            self.activate(corps, 1);
            self.act(Action::Done);
        }
    }

    fn is_at(&self, turn: u16, stage: Stage, side: Side) -> bool {
        self.battle.status() == Status::Deciding(Decision::new(side, turn, stage.term()))
    }

    /// The command points that an action costs, or the rule that forbids it.
    fn cost(&self, action: &Action) -> Result<i32, Rule> {
        self.battle
            .check(self.side(), action)
            .map(|cost| cost.points)
            .map_err(|refusal| crate::cited::rule(refusal.rule))
    }

    fn march(&self, units: &str, parts: &[Manoeuvre<Ud>]) -> Action {
        Action::Move { units: self.ids(units), parts: parts.into() }
    }

    fn try_move(&self, units: &str, parts: &[Manoeuvre<Ud>]) -> Result<i32, Rule> {
        self.cost(&self.march(units, parts))
    }

    #[track_caller]
    fn go(&mut self, units: &str, parts: &[Manoeuvre<Ud>]) {
        self.act(self.march(units, parts));
    }

    fn deploy(&self, units: &str, front: Pose, files: Option<u8>) -> Action {
        Action::Deploy { units: self.ids(units), at: front.at, facing: front.facing, files, hidden: false }
    }

    fn group(&self, units: &str) -> Result<(), Rule> {
        self.battle.check_group(&self.ids(units)).map_err(|refusal| crate::cited::rule(refusal.rule))
    }

    fn cites(&self, rule: Rule) -> bool {
        let mut events = self.told.events().iter();
        events.any(|event| event.rule == rule || event.steps.iter().any(|step| step.rule == rule))
    }

    #[track_caller]
    fn front(&self, name: &str) -> Pose {
        self.battle.footprint(self.id(name)).unwrap().front()
    }

    fn presence(&self, name: &str) -> Presence {
        self.battle.presence(self.id(name))
    }

    fn points(&self) -> Option<u8> {
        self.battle.view(Viewer::Umpire).activation.map(|activation| activation.points)
    }

    /// The same battle, from a saved state that was changed by hand.
    fn edited(&self, edit: impl FnOnce(&mut serde_json::Value)) -> Result<Self, Faults> {
        let mut state = serde_json::to_value(self.battle.state()).unwrap();
        edit(&mut state);
        let battle = self.battle.with_state(serde_json::from_value(state).unwrap())?;
        Ok(Self { battle, told: Chronicle::default() })
    }
}
