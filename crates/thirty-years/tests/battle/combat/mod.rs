//! Combat, worked out from positions. Expected values come from the source's tables, or from working by hand.
//!
//! Blue faces up the table and red down it, so fronts at the same place are in melee: mostly (10, 10).
//! Each side also has eight reserves on its own edge, and its general rides with the first of them.

mod advice;
mod book;
mod charges;
mod evading;
mod examples;
mod generals;
mod ground;
mod handling;
mod kinds;
mod limits;
mod lining_up;
mod melee;
mod morale;
mod paths;
mod pursuit;
mod routs;
mod shooting;
mod sight;
mod terms;
mod ties;
mod umpire;
mod zones;

use mitraille_battle::Happening;
use mitraille_battle::{Battle, Chronicle};
use mitraille_battle::{Piece, PieceId, Presence};
use mitraille_core::{Language, NoLog, Rule, Side, Situation, Viewer};
use mitraille_table::Angle;
use mitraille_table::ud::{Manoeuvre, Point, Pose};
use mitraille_thirty_years::Troop::{Levy, Musketeers, Pikemen};
use mitraille_thirty_years::{
    Action, Army, CorpsEntry, Event, Fighter, General, Melee, Scenario, Settings, Shooting, SquadronEntry,
    Stage, Start, ThirtyYearsBattle, Troop, UnitEntry,
};

const BLUE: Side = Side::First;
const RED: Side = Side::Second;
const UP: i32 = 0;
const RIGHT: i32 = 90;
const DOWN: i32 = 180;
const LEFT: i32 = 270;

fn point(x: impl Into<f64>, y: impl Into<f64>) -> Point {
    let thousandths = |length: f64| (length * 1000.0).round() as i32;
    Point::thousandths(thousandths(x.into()), thousandths(y.into()))
}

fn advance(length: impl Into<f64>) -> Manoeuvre {
    Manoeuvre::Advance(point(length, 0).x.into())
}

fn pose(x: impl Into<f64>, y: impl Into<f64>, facing: i32) -> Pose {
    Pose::new(point(x, y), Angle::degrees(facing))
}

/// A troop, or a base with more to it.
trait Kit: Sized {
    fn base(self) -> UnitEntry;

    fn worn(self, lost: u8) -> UnitEntry {
        self.base().cohesion_lost(lost)
    }

    fn charging(self) -> UnitEntry {
        self.base().charged(true)
    }
}

impl Kit for Troop {
    fn base(self) -> UnitEntry {
        UnitEntry::new(self)
    }
}

impl Kit for UnitEntry {
    fn base(self) -> UnitEntry {
        self
    }
}

fn unit(id: &str, kit: impl Kit, x: impl Into<f64>, y: impl Into<f64>) -> SquadronEntry {
    SquadronEntry::new(id, [kit.base()]).at(point(x, y))
}

fn turned(id: &str, kit: impl Kit, x: impl Into<f64>, y: impl Into<f64>, facing: i32) -> SquadronEntry {
    unit(id, kit, x, y).facing(Angle::degrees(facing))
}

/// Pikemen at `x`, between musketeers.
fn battalion(id: &str, x: impl Into<f64>, y: impl Into<f64>) -> SquadronEntry {
    SquadronEntry::new(id, [Musketeers, Pikemen, Musketeers].map(UnitEntry::new)).at(point(x, y))
}

#[derive(Clone)]
struct Position(Scenario);

fn position(
    blue: impl IntoIterator<Item = SquadronEntry>,
    red: impl IntoIterator<Item = SquadronEntry>,
) -> Position {
    let army = |name: &str, troops: Vec<SquadronEntry>, y: i32| {
        let reserves = (1..=8).map(|x| unit(&format!("{name} reserve {x}"), Levy, 20 + x, y));
        let corps =
            CorpsEntry::new(format!("{name} corps"), General::Ordinary, troops.into_iter().chain(reserves));
        Army::new(name, [corps.with(format!("{name} reserve 1"))])
    };
    Position(Scenario::new([army("Blue", Vec::from_iter(blue), 19), army("Red", Vec::from_iter(red), 1)], 5))
}

/// `blue` and `red`, front to front.
fn duel(blue: impl Kit, red: impl Kit) -> Position {
    position([unit("blue", blue, 10, 10)], [unit("red", red, 10, 10)])
}

/// `blue` at (10, 10), and `red` facing it across a gap.
fn apart(blue: impl Kit, red: impl Kit, gap: impl Into<f64>) -> Position {
    position([unit("blue", blue, 10, 10)], [unit("red", red, 10, 10.0 - gap.into())])
}

impl Position {
    fn and(mut self, side: Side, pick: SquadronEntry) -> Self {
        self.0.sides[side].corps[0].troops.push(pick);
        self
    }

    fn area(mut self, kind: &str, [left, top, right, bottom]: [f64; 4]) -> Self {
        let corners = [point(left, top), point(right, top), point(right, bottom), point(left, bottom)];
        self.0.table.terrain.push(mitraille_table::Feature::area(kind, corners));
        self
    }

    /// A line across the table, at this height.
    fn line(mut self, kind: &str, y: impl Into<f64> + Copy) -> Self {
        self.0.table.terrain.push(mitraille_table::Feature::line(kind, [point(0, y), point(30, y)]));
        self
    }

    /// Terrain across the table, between two heights.
    fn across(self, kind: &str, top: impl Into<f64>, bottom: impl Into<f64>) -> Self {
        self.area(kind, [0.0, top.into(), 30.0, bottom.into()])
    }

    fn general(mut self, side: Side, with: &str) -> Self {
        self.0.sides[side].corps[0].with = Some(with.into());
        self
    }

    fn camp(mut self, side: Side, at: Point) -> Self {
        self.0.sides[side].camp = Some(at);
        self
    }

    /// In the second turn, when squadrons are free.
    #[track_caller]
    fn at(self, stage: Stage, side: Side) -> Play {
        self.under(&Settings::default(), stage, side)
    }

    #[track_caller]
    fn under(self, settings: &Settings, stage: Stage, side: Side) -> Play {
        let start = Start::default().turn(2).stage(stage).side(side).command_points(9);
        let battle = ThirtyYearsBattle::start(&self.0.start(start), settings).unwrap();
        Play { battle, told: Chronicle::default() }
    }

    #[track_caller]
    fn orders(self) -> Play {
        self.at(Stage::Orders, BLUE)
    }

    #[track_caller]
    fn shooting(self) -> Play {
        self.at(Stage::Shooting, BLUE)
    }

    #[track_caller]
    fn melees(self) -> Play {
        self.at(Stage::Melee, BLUE)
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

    #[track_caller]
    fn side(&self) -> Side {
        self.battle.status().side().unwrap()
    }

    /// Takes an action with these faces, which must be just the ones needed.
    #[track_caller]
    fn act(&mut self, action: Action, faces: &[u8]) {
        self.told = crate::scripted::take(&mut self.battle, &action, faces);
    }

    fn refusal(&self, action: Action) -> Option<Rule> {
        self.battle.check(self.side(), &action).err().map(|refusal| crate::cited::rule(refusal.rule))
    }

    fn cites(&self, rule: Rule) -> bool {
        let events = self.told.events();
        events.iter().any(|event| event.rule == rule || event.steps.iter().any(|step| step.rule == rule))
    }

    #[track_caller]
    fn front(&self, name: &str) -> Pose {
        self.battle.footprint(self.id(name)).unwrap().front()
    }

    fn lost(&self, name: &str) -> u8 {
        self.battle.lost(self.id(name))
    }

    /// What `viewer` is told of a piece, if anything.
    fn seen(&self, viewer: impl Into<Viewer>, name: &str) -> Option<Piece> {
        self.battle.pieces(viewer.into(), Language::English).into_iter().find(|piece| piece.name == name)
    }

    fn has_routed(&self, name: &str) -> bool {
        self.battle.presence(self.id(name)) == Presence::Removed
    }

    fn march(&self, name: &str, parts: &[Manoeuvre]) -> Action {
        Action::Move { units: vec![self.id(name)], parts: parts.into() }
    }

    fn options(&self) -> Vec<Action> {
        let mut options = Vec::new();
        self.battle.shortlist(&mut options);
        options
    }

    fn charge_by(&self, names: &[&str], wheel: i16) -> Action {
        Action::Charge { units: names.iter().map(|name| self.id(name)).collect(), wheel }
    }

    #[track_caller]
    fn charge(&mut self, name: &str) {
        self.act(self.charge_by(&[name], 0), &[]);
    }

    fn charge_refusal(&self, name: &str) -> Option<Rule> {
        self.refusal(self.charge_by(&[name], 0))
    }

    /// The attacker's die comes first.
    #[track_caller]
    fn fight(&mut self, name: &str, faces: &[u8]) {
        self.act(Action::Fight { unit: self.id(name) }, faces);
    }

    #[track_caller]
    fn melee(&self, name: &str) -> Melee {
        self.battle.melee(self.id(name)).unwrap()
    }

    #[track_caller]
    fn attacker(&self, name: &str) -> Fighter {
        self.melee(name).attacker
    }

    /// What the attacker and the defender add to their dice.
    #[track_caller]
    fn factors(&self, name: &str) -> [i32; 2] {
        self.melee(name).check(self.battle.settings(), &mut NoLog).unwrap().factors()
    }

    #[track_caller]
    fn shot(&self, name: &str, target: &str) -> Shooting {
        self.battle.shot(self.id(name), self.id(target)).unwrap()
    }

    fn shot_refusal(&self, name: &str, target: &str) -> Option<Rule> {
        self.battle.shot(self.id(name), self.id(target)).err().map(|refusal| crate::cited::rule(refusal.rule))
    }

    #[track_caller]
    fn shoot(&mut self, name: &str, target: &str, faces: &[u8]) {
        self.act(Action::Fire { unit: self.id(name), target: self.id(target) }, faces);
    }

    /// Activates a side's corps, and gives it no order.
    #[track_caller]
    fn pass(&mut self, corps: &str) {
        self.act(Action::Activate { command: self.battle.find_command(corps).unwrap() }, &[1]);
        self.act(Action::Done, &[]);
    }
}
