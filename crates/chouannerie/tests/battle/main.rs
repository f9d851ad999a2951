//! The skirmish on its table. Expected values come from the sheets, or from working by hand.
//!
//! The Republicans, `blue`, stand at (100, 100) and face up the table, toward the royalists, `white`.

mod advice;
mod ambush;
mod book;
#[path = "../../../../tests/common/cited.rs"]
mod cited;
mod fire;
mod formation;
mod ground;
mod handling;
mod hiding;
mod melee;
mod morale;
mod movement;
mod scenario;
#[path = "../../../../tests/common/scripted.rs"]
mod scripted;
mod targets;
mod terms;
mod ties;
mod umpire;
mod ways;

use mitraille_battle::{Battle, Chronicle, CommandId, PieceId, Presence};
use mitraille_chouannerie::{
    Action, Army, Attack, Cause, ChouannerieBattle, Figure, FigureEntry, Fire, Formation, GroupEntry,
    GroupState, Guise, Melee, OptionalRules, Scenario, Settings, Stage, Start, Troop,
};
use mitraille_core::{Rule, Side, Situation, UnitId, Viewer};
use mitraille_table::cm::{Feature, Length, Point, Table};

const BLUE: Side = Side::First;
const WHITE: Side = Side::Second;
/// They need no leader, so they stay steady on their own.
const GRENADIER: Troop = Troop::EliteLineInfantry;

fn cm(x: i32, y: i32) -> Point {
    Point::whole(x, y)
}

fn man(troop: Troop, x: i32, y: i32) -> FigureEntry {
    FigureEntry::new(troop).at(cm(x, y))
}

fn blue(figures: impl IntoIterator<Item = FigureEntry>) -> GroupEntry {
    GroupEntry::new("blue", figures)
}

fn white(figures: impl IntoIterator<Item = FigureEntry>) -> GroupEntry {
    GroupEntry::new("white", figures)
}

fn grenadier() -> GroupEntry {
    blue([man(GRENADIER, 100, 100)])
}

fn chouan(x: i32, y: i32) -> GroupEntry {
    white([man(Troop::Chouans, x, y)])
}

/// Three Chouans side by side, the first straight ahead of `blue 1`.
fn crowd(y: i32) -> GroupEntry {
    white([100, 103, 106].map(|x| man(Troop::Chouans, x, y)))
}

/// Three privates and an officer, base to base from (100, 100) to (106, 100), in close order.
fn line(troop: Troop) -> GroupEntry {
    let officer = man(Troop::Officer, 106, 100).firearms(vec![]);
    blue([100, 102, 104].map(|x| man(troop, x, 100)).into_iter().chain([officer])).formation(Formation::Close)
}

/// A concealed Chouan and his officer.
fn band(id: &str, guise: Guise, x: i32, y: i32) -> GroupEntry {
    GroupEntry::new(id, [Troop::Chouans, Troop::Officer].map(FigureEntry::new)).at(cm(x, y)).concealed(guise)
}

fn block(kind: &str, [left, top]: [i32; 2], [right, bottom]: [i32; 2]) -> Feature {
    Feature::area(kind, [cm(left, top), cm(right, top), cm(right, bottom), cm(left, bottom)])
}

struct Position {
    scenario: Scenario,
    settings: Settings,
}

fn position<const B: usize, const W: usize>(blue: [GroupEntry; B], white: [GroupEntry; W]) -> Position {
    let sides = [Army::new("Blues", Cause::Republican, blue), Army::new("Whites", Cause::Chouan, white)];
    Position { scenario: Scenario::new(Table::new(cm(200, 200)), sides, 10), settings: Settings::default() }
}

impl Position {
    /// Terrain right across the table, between two heights; a line if they are the same.
    fn across(mut self, kind: &str, top: i32, bottom: i32) -> Self {
        self.scenario.table.terrain.push(if top == bottom {
            Feature::line(kind, [cm(0, top), cm(200, top)])
        } else {
            Feature::area(kind, [cm(0, top), cm(200, top), cm(200, bottom), cm(0, bottom)])
        });
        self
    }

    fn on(mut self, feature: Feature) -> Self {
        self.scenario.table.terrain.push(feature);
        self
    }

    fn switch(mut self, switch: fn(&mut OptionalRules) -> &mut bool, is_on: bool) -> Self {
        *switch(&mut self.settings.optional) = is_on;
        self
    }

    fn with(mut self, change: impl FnOnce(&mut Scenario)) -> Self {
        change(&mut self.scenario);
        self
    }

    #[track_caller]
    fn at(self, stage: Stage, side: Side) -> Play {
        let scenario = self.scenario.start(Start::default().stage(stage).side(side));
        Play {
            battle: ChouannerieBattle::start(&scenario, &self.settings).unwrap(),
            told: Chronicle::default(),
        }
    }

    #[track_caller]
    fn start(self) -> Play {
        self.at(Stage::Movement, BLUE)
    }
}

/// Any name may be given for either, so that the wrong kind can be tried.
trait Numbered {
    fn of(number: UnitId) -> Self;
}

impl Numbered for PieceId {
    fn of(number: UnitId) -> Self {
        Self(number.0)
    }
}

impl Numbered for CommandId {
    fn of(number: UnitId) -> Self {
        Self(number.0)
    }
}

#[derive(Clone)]
struct Play {
    battle: ChouannerieBattle,
    /// The events of the last action.
    told: Chronicle<ChouannerieBattle>,
}

/// An action, with its units given by name.
macro_rules! order {
    ($play:ident, $action:ident { $($unit:ident: $name:expr),* $(; $($field:ident: $value:expr),*)? }) => {
        mitraille_chouannerie::Action::$action { $($unit: $play.id($name),)* $($($field: $value),*)? }
    };
}
use order;

impl Play {
    #[track_caller]
    fn id<T: Numbered>(&self, name: &str) -> T {
        T::of(self.battle.names().find(name).unwrap())
    }

    fn side(&self) -> Side {
        self.battle.status().side().unwrap()
    }

    /// Takes an action with these faces, which must be just the ones needed.
    #[track_caller]
    fn act(&mut self, action: Action, faces: &[u8]) {
        self.told = crate::scripted::take(&mut self.battle, &action, faces);
    }

    fn is_at(&self, turn: u16, stage: Stage, side: Side) -> bool {
        use mitraille_battle::{Decision, Status};
        use mitraille_core::Vocabulary;
        self.battle.status() == Status::Deciding(Decision::new(side, turn, stage.term()))
    }

    /// Both sides pass, and roll no dice, until this decision.
    #[track_caller]
    fn skip_to(&mut self, turn: u16, stage: Stage, side: Side) {
        while !self.is_at(turn, stage, side) {
            assert!(self.battle.status().turn() <= turn, "that decision never came");
            self.act(Action::Done, &[]);
        }
    }

    fn refusal(&self, action: Action) -> Option<Rule> {
        self.battle.check(self.side(), &action).err().map(|refusal| cited::rule(refusal.rule))
    }

    fn cites(&self, rule: Rule) -> bool {
        self.told
            .events()
            .iter()
            .any(|event| event.rule == rule || event.steps.iter().any(|step| step.rule == rule))
    }

    #[track_caller]
    fn figure(&self, name: &str) -> Figure {
        *self.battle.piece(self.id(name))
    }

    #[track_caller]
    fn at(&self, name: &str) -> Point {
        self.battle.base(self.id(name)).unwrap().centre
    }

    fn fate(&self, name: &str) -> &'static str {
        self.battle.units()[self.id::<PieceId>(name).index()].fate.id()
    }

    fn is_on_table(&self, name: &str) -> bool {
        self.battle.presence(self.id(name)) == Presence::OnTable
    }

    fn group(&self, name: &str, viewer: impl Into<Viewer>) -> GroupState {
        self.battle.view(viewer.into()).command(self.id(name)).clone()
    }

    fn march(&self, group: &str, x: i32, y: i32) -> Action {
        Action::Move { command: self.id(group), by: cm(x, y) }
    }

    fn fire(&self, group: &str, target: &str) -> Action {
        Action::fire(self.id(group), self.id(target))
    }

    #[track_caller]
    fn shot(&self, group: &str, target: &str) -> Fire {
        let action = self.fire(group, target);
        let Some(Attack::Fire(fire)) = self.battle.preview(&action) else {
            panic!("{:?}", self.refusal(action))
        };
        fire
    }

    #[track_caller]
    fn needed(&self, group: &str, target: &str) -> i32 {
        let mut steps = Vec::new();
        let needed = self.shot(group, target).check(self.battle.settings(), &mut steps).unwrap().needed();
        cited::steps(&steps);
        needed
    }

    fn strike(&self, figure: &str, target: &str) -> Action {
        Action::Fight { unit: self.id(figure), target: self.id(target) }
    }

    #[track_caller]
    fn blow(&self, figure: &str, target: &str) -> Melee {
        let action = self.strike(figure, target);
        let Some(Attack::Melee(melee)) = self.battle.preview(&action) else {
            panic!("{:?}", self.refusal(action))
        };
        melee
    }
}
