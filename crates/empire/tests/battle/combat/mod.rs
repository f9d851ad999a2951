//! Fire, shock and morale, worked out from positions. Expected values come from the rulings, or from working by hand.
//!
//! Blue acts. It faces up the table, mostly from (10, 15), and red faces down it, mostly from (10, 13).
//! Each general rides with a squadron in a far corner, and commands the whole table.
//!
//! A volley from a line has +2, so a 1 does nothing, a 2 is an attrition, and a 4 a loss.
//! Line infantry with one loss then holds on a 4.

mod armies;
mod book;
mod cossacks;
mod fire;
mod ground;
mod guns;
mod kinds;
mod morale;
mod opportunity;
mod pursuit;
mod replies;
mod retreats;
mod settings;
mod shock;
mod sight;
mod skirmishers;
mod supports;
mod ties;

use mitraille_battle::{Battle, Chronicle, PieceId, Presence, Rules};
use mitraille_core::{Detail, Distance, Rule, Side, Step, Ud};
use mitraille_empire::Formation::{Column, Line, Square};
use mitraille_empire::Troop::{Artillery, Cavalry, Cossacks, Infantry, OttomanArtillery, Skirmishers};
use mitraille_empire::rule::*;
use mitraille_empire::{
    Ability, Action, Army, DivisionEntry, EmpireBattle, Flag, Formation, Order, Scenario, Settings, Standing,
    Start, Troop, UnitEntry,
};
use mitraille_table::Angle;
use mitraille_table::ud::{Manoeuvre, Point};

use crate::play::Playing;

const BLUE: Side = Side::First;
const RED: Side = Side::Second;
const RIGHT: Angle = Angle::degrees(90);
const DOWN: Angle = Angle::degrees(180);

fn ud(length: impl Into<f64>) -> Distance<Ud> {
    Distance::from_thousandths((length.into() * 1000.0).round() as i32)
}

fn point(x: impl Into<f64>, y: impl Into<f64>) -> Point {
    Point::new(ud(x), ud(y))
}

/// A troop, or a unit with more to it.
trait Kit: Sized {
    fn kit(self) -> UnitEntry;

    fn worn(self, attritions: u8) -> UnitEntry {
        self.kit().attritions(attritions)
    }

    fn shaken(self) -> UnitEntry {
        self.kit().disordered(true)
    }

    fn ranked(self, status: Standing) -> UnitEntry {
        self.kit().status(status)
    }

    fn formed(self, formation: Formation) -> UnitEntry {
        self.kit().formation(formation)
    }

    /// With skirmishers of its own.
    fn screened(self, factor: u8) -> UnitEntry {
        self.kit().skirmishers(factor)
    }

    fn with(self, more: Ability) -> UnitEntry {
        let kit = self.kit();
        let abilities = kit.abilities.with(more);
        kit.abilities(abilities)
    }
}

/// It has fought already, so that no order binds it.
impl Kit for Troop {
    fn kit(self) -> UnitEntry {
        UnitEntry::new("", self).fought(true)
    }
}

impl Kit for UnitEntry {
    fn kit(self) -> UnitEntry {
        self
    }
}

fn unit(id: &str, kit: impl Kit, x: impl Into<f64>, y: impl Into<f64>) -> UnitEntry {
    let mut unit = kit.kit().at(point(x, y));
    unit.id = id.into();
    unit
}

#[derive(Clone)]
struct Position {
    scenario: Scenario,
    settings: Settings,
}

/// `blue`, under Engage, and `red`, under Hold.
fn position(blue: UnitEntry, red: UnitEntry) -> Position {
    let army = |name: &str, first, order, y| {
        let staff = format!("{name} staff");
        let division = DivisionEntry::new(format!("{name}s"), [first, unit(&staff, Cavalry, 44, y)]);
        Army::new(name, [division.with(staff).order(order)])
    };
    let scenario =
        Scenario::new([army("blue", blue, Order::Engage, 29), army("red", red, Order::Hold, 1)], 5);
    let mut settings = Settings::default();
    settings.table.command_range = ud(100);
    Position { scenario, settings }
}

/// `blue` at (10, 15), and `red` facing it across a gap.
fn apart(blue: impl Kit, red: impl Kit, gap: impl Into<f64>) -> Position {
    position(unit("blue", blue, 10, 15), unit("red", red, 10, 15.0 - gap.into()))
}

/// The same, at volley range.
fn duel(blue: impl Kit, red: impl Kit) -> Position {
    apart(blue, red, 2)
}

/// `blue` 2 UD off the flank of `red`, and just behind the line of its front.
fn flanking(blue: impl Kit, red: impl Kit) -> Position {
    position(unit("blue", blue, 7, 12).facing(RIGHT), unit("red", red, 10, 13))
}

impl Position {
    fn and(mut self, side: Side, unit: UnitEntry) -> Self {
        self.scenario.sides[side].divisions[0].units.push(unit);
        self
    }

    fn division(mut self, side: Side, division: DivisionEntry) -> Self {
        self.scenario.sides[side].divisions.push(division);
        self
    }

    /// Adds `unit` in a division of its own.
    fn stranger(self, side: Side, unit: UnitEntry) -> Self {
        self.division(side, DivisionEntry::new("strangers", [unit]).order(Order::Hold))
    }

    fn order(mut self, side: Side, order: Order) -> Self {
        self.scenario.sides[side].divisions[0].order = order;
        self
    }

    /// Terrain across the left of the table, between two heights.
    fn across(mut self, kind: &str, top: impl Into<f64>, bottom: impl Into<f64>) -> Self {
        let (top, bottom) = (top.into(), bottom.into());
        let corners = [point(0, top), point(30, top), point(30, bottom), point(0, bottom)];
        self.scenario.table.terrain.push(mitraille_table::Feature::area(kind, corners));
        self
    }

    fn fence(mut self, kind: &str, y: f64) -> Self {
        self.scenario.table.terrain.push(mitraille_table::Feature::line(kind, [point(0, y), point(30, y)]));
        self
    }

    fn under(mut self, change: impl FnOnce(&mut Settings)) -> Self {
        change(&mut self.settings);
        self
    }

    /// At the start of the first turn.
    #[track_caller]
    fn begin(self) -> Play {
        Play {
            battle: EmpireBattle::start(&self.scenario, &self.settings).unwrap(),
            told: Chronicle::default(),
        }
    }

    /// Blue has just activated, with 9 CP.
    #[track_caller]
    fn play(mut self) -> Play {
        self.scenario.start = Start::default().division("blues".into()).command_points(9);
        self.begin()
    }

    /// Blue has fired at red, with these faces.
    #[track_caller]
    fn fired(self, faces: &[u8]) -> Play {
        let mut play = self.play();
        play.act(play.fire("blue", "red"), faces);
        play
    }

    /// Blue has declared a charge at red.
    #[track_caller]
    fn charged(self) -> Play {
        let mut play = self.play();
        play.act(play.charge("blue", "red"), &[]);
        play
    }

    /// Blue has charged red, and the shock is about to be rolled.
    #[track_caller]
    fn shock(self) -> Play {
        let mut play = self.charged();
        play.go_to_shocks();
        play
    }

    /// The shock has been rolled: blue's die, red's, and then any morale tests.
    #[track_caller]
    fn fought(self, faces: &[u8]) -> Play {
        let mut play = self.shock();
        play.act(play.fight("blue"), faces);
        play
    }

    /// Why blue would fire at red as it does.
    #[track_caller]
    fn shot(self) -> Reasons {
        let play = self.play();
        play.reasons(play.fire("blue", "red"))
    }

    #[track_caller]
    fn shot_refusal(self) -> Option<Rule> {
        let play = self.play();
        play.refusal(play.fire("blue", "red"))
    }

    #[track_caller]
    fn charge_refusal(self) -> Option<Rule> {
        let play = self.play();
        play.refusal(play.charge("blue", "red"))
    }

    /// Why blue and red would fight as they do.
    #[track_caller]
    fn odds(self) -> Reasons {
        let play = self.shock();
        play.reasons(play.fight("blue"))
    }
}

/// The steps that explain a legal action.
struct Reasons(Vec<Step>);

impl Reasons {
    fn cites(&self, rule: Rule) -> bool {
        self.0.iter().any(|step| step.deciding_rule() == Some(rule))
    }

    /// What `rule` adds, over all tallies.
    fn worth(&self, rule: Rule) -> i32 {
        let changes = self.0.iter().filter(|step| step.rule == rule).map(|step| match step.detail {
            Detail::Modifier { change, .. } => change,
            _ => 0,
        });
        changes.sum()
    }

    fn totals(&self, rule: Rule) -> Vec<i32> {
        let totals = self.0.iter().filter(|step| step.rule == rule).filter_map(|step| match step.detail {
            Detail::Total { total, .. } => Some(total),
            _ => None,
        });
        totals.collect()
    }

    /// The fire factor.
    fn factor(&self) -> i32 {
        self.totals(FIRE_CHART)[0]
    }

    /// The attacker's and the defender's shock factors.
    fn factors(&self) -> [i32; 2] {
        self.totals(SHOCK_CHART).try_into().unwrap()
    }
}

#[derive(Clone)]
struct Play {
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
    /// Takes an action with these faces, which must be just the ones needed.
    #[track_caller]
    fn act(&mut self, action: Action, faces: &[u8]) {
        self.told = crate::scripted::take(&mut self.battle, &action, faces);
    }

    #[track_caller]
    fn done(&mut self) {
        self.act(Action::Done, &[]);
    }

    /// Ends blue's moves, and has red forgo any opportunity fire.
    #[track_caller]
    fn go_to_shocks(&mut self) {
        self.done();
        if self.side() == RED {
            self.done();
        }
    }

    fn refusal(&self, action: Action) -> Option<Rule> {
        self.check(self.side(), &action).err().map(|refusal| refusal.rule)
    }

    #[track_caller]
    fn reasons(&self, action: Action) -> Reasons {
        let mut steps = Vec::new();
        self.battle.plan(self.side(), &action, &mut steps).unwrap();
        crate::cited::steps(&steps);
        Reasons(steps)
    }

    /// Whether `rule` decided something in the last action.
    fn cites(&self, rule: Rule) -> bool {
        let mut events = self.told.events().iter();
        events.any(|event| event.rule == rule || Reasons(event.steps.clone()).cites(rule))
    }

    /// How far down the table the middle of its front is.
    #[track_caller]
    fn y(&self, name: &str) -> f64 {
        f64::from(self.front(name).at.y.to_thousandths()) / 1000.0
    }

    fn is_removed(&self, name: &str) -> bool {
        self.presence(name) == Presence::Removed
    }

    fn is_disordered(&self, name: &str) -> bool {
        self.is(name, Flag::Disordered)
    }

    fn ids(&self, names: &[&str]) -> Vec<PieceId> {
        names.iter().map(|name| self.id(name)).collect()
    }

    fn fire(&self, name: &str, target: &str) -> Action {
        self.fire_with(name, target, &[])
    }

    fn fire_with(&self, name: &str, target: &str, supports: &[&str]) -> Action {
        let (unit, target) = (self.id(name), self.id(target));
        Action::Fire { unit, target, supports: self.ids(supports), battalion_guns: false }
    }

    fn battalion_guns(&self, name: &str, target: &str, supports: &[&str]) -> Action {
        let (unit, target) = (self.id(name), self.id(target));
        Action::Fire { unit, target, supports: self.ids(supports), battalion_guns: true }
    }

    fn advance(&self, names: &[&str], distance: impl Into<f64>) -> Action {
        let parts = vec![Manoeuvre::Advance(ud(distance)).into()];
        Action::Move { units: self.ids(names), parts, operational: false }
    }

    fn charge(&self, name: &str, target: &str) -> Action {
        Action::Charge { unit: self.id(name), target: self.id(target) }
    }

    fn stand(&self, name: &str) -> Action {
        Action::Stand { unit: self.id(name) }
    }

    fn fall_back(&self, name: &str, distance: impl Into<f64>) -> Action {
        Action::FallBack { unit: self.id(name), distance: ud(distance) }
    }

    fn fight(&self, name: &str) -> Action {
        Action::Fight { unit: self.id(name) }
    }
}
