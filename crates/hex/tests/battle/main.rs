//! Each rule of the catalogue, on both sides of its condition, with figures worked out by hand.
//!
//! Most positions have `A` at [4, 6], facing up. The hexes [4, 5], [5, 4], [5, 3] and [6, 2] run
//! straight to its north-east, and [5, 6] and [3, 5] touch both it and [4, 5].

/// The default settings, with these optional rules on.
macro_rules! on {
    ($($switch:ident),*) => {{
        let mut optional = mitraille_hex::OptionalRules::default();
        for switch in [$(&mut optional.$switch),*] {
            *switch = true;
        }
        let mut settings = mitraille_hex::Settings::default();
        settings.optional = optional;
        settings
    }};
}

mod advice;
mod assaults;
mod book;
#[path = "../../../../tests/common/cited.rs"]
mod cited;
mod command;
mod facing;
mod gestures;
mod ground;
mod input;
mod leaders;
mod maps;
mod movement;
mod pictures;
mod pieces;
mod rivers;
mod scenarios;
mod shooting;
mod states;
mod terms;
mod umpire;
mod words;

use mitraille_battle::{Battle, Chronicle, Happening, PieceId, Reinforcement, Task, View};
use mitraille_core::{Detail, Given, GivenError, Rule, RulesUsed, Side, Situation, Step, UnitId, Viewer};
use mitraille_hex::{
    Action, Army, Attack, Cell, Event, Facing, HexBattle, Leader, Map, Scenario, Settings, Start, Terrain,
    Troop, Unit, UnitEntry,
};

const US: Side = Side::First;
const THEM: Side = Side::Second;
const IDS: [&str; 10] = ["a", "b", "c", "d", "e", "f", "x", "y", "z", "w"];
const A: PieceId = PieceId(0);
const B: PieceId = PieceId(1);
const C: PieceId = PieceId(2);
const X: PieceId = PieceId(6);
const Y: PieceId = PieceId(7);
/// Leaders are numbered after the ten units.
const LEADER: UnitId = UnitId(10);

fn off() -> Settings {
    Settings::default()
}

/// These `settings`, with a `change` to the kind of ground of that `name`, or to a new one.
fn with_kind(mut settings: Settings, name: &str, change: impl FnOnce(&mut Terrain)) -> Settings {
    let mut kind = settings.ground.find(name, "").unwrap_or_default();
    change(&mut kind);
    settings.ground = settings.ground.with(name, kind);
    settings
}

fn hex(column: i16, row: i16) -> Cell {
    Cell::new(column, row)
}

fn hour(hour: u8) -> Facing {
    Facing::new(hour).unwrap()
}

fn unit(troop: Troop, column: i16, row: i16) -> UnitEntry {
    UnitEntry::new("", troop).at(hex(column, row))
}

fn foot(column: i16, row: i16) -> UnitEntry {
    unit(Troop::Infantry, column, row)
}

fn horse(column: i16, row: i16) -> UnitEntry {
    unit(Troop::Cavalry, column, row)
}

fn guns(column: i16, row: i16) -> UnitEntry {
    unit(Troop::Battery, column, row)
}

fn waiting(troop: Troop) -> UnitEntry {
    UnitEntry::new("", troop)
}

fn deploy(unit: PieceId, column: i16, row: i16) -> Action {
    Action::Deploy { unit, at: hex(column, row), facing: hour(1) }
}

fn go(column: i16, row: i16) -> Action {
    Action::Move { to: hex(column, row) }
}

fn fire(target: PieceId) -> Action {
    Action::Fire { target }
}

fn assault(target: PieceId, supports: &[PieceId]) -> Action {
    Action::Charge { target, supports: supports.into() }
}

fn activate(command_points: u8, tactical_bonus: bool) -> Action {
    Action::Activate { command_points, tactical_bonus }
}

/// A scenario on 12 hexes by 12, in which `A` has just activated.
#[derive(Clone)]
struct Position(Scenario);

/// Our units are `A`, `B`, `C`…, and theirs `X`, `Y`…. Infantry in the far corners makes them up to 6 and 4.
fn position<const N: usize, const M: usize>(ours: [UnitEntry; N], theirs: [UnitEntry; M]) -> Position {
    let army = |name, units: &[UnitEntry], ids: &[&str], row| {
        let units = units.iter().cloned().chain((0..).map(|index| foot(11 - index, row)));
        let named = ids.iter().zip(units).map(|(&id, mut unit)| {
            unit.id = id.into();
            unit
        });
        Army::new(name, named)
    };
    let sides = [army("us", &ours, &IDS[..6], 11), army("them", &theirs, &IDS[6..], 0)];
    Position(Scenario::new(Map::new(["............"; 12]), sides, 10)).active(&[A])
}

impl Position {
    fn start(self, start: Start) -> Self {
        Self(self.0.start(start))
    }

    fn active(self, units: &[PieceId]) -> Self {
        self.start(Start::default().active(units.iter().map(|unit| IDS[unit.index()].into()).collect()))
    }

    /// Our token has just been drawn.
    fn token(self) -> Self {
        self.start(Start::default().token(US))
    }

    fn terrain(mut self, letter: &str, column: usize, row: usize) -> Self {
        self.0.map.rows[row].replace_range(column..=column, letter);
        self
    }

    /// A river that runs east along a row, so that its right bank is the south one.
    fn river(mut self, row: i16) -> Self {
        self.0.map.rivers.push((0..12).map(|column| hex(column, row)).collect());
        self
    }

    /// A road to the north-east, through [4, 6].
    fn road(mut self) -> Self {
        self.0.map.roads.push([hex(4, 6), hex(4, 5), hex(5, 4), hex(5, 3), hex(6, 2)].into());
        self
    }

    fn leader(mut self, side: Side, leader: Leader) -> Self {
        self.0.sides[side].leader = Some(leader);
        self
    }

    fn task(mut self, task: Task<Cell>) -> Self {
        self.0.victory.tasks.push(task);
        self
    }

    fn due(mut self, turn: u16, unit: PieceId) -> Self {
        self.0.reinforcements.push(Reinforcement::new(turn, [IDS[unit.index()]]));
        self
    }

    /// The fields that stop it from starting.
    fn faults(&self, settings: Settings) -> Vec<String> {
        let faults = HexBattle::start(&self.0, &settings).err().unwrap_or_default();
        faults.iter().map(|fault| fault.field.clone()).collect()
    }

    #[track_caller]
    fn with(&self, settings: Settings) -> Table {
        Table { battle: HexBattle::start(&self.0, &settings).unwrap(), chronicle: Chronicle::default() }
    }
}

/// A battle, and what has happened in it.
#[derive(Clone)]
struct Table {
    battle: HexBattle,
    chronicle: Chronicle<HexBattle>,
}

impl Table {
    fn side(&self) -> Side {
        self.battle.status().side().unwrap()
    }

    /// The deciding side acts, with exactly these dice. A token that they do not give is ours if it can be.
    #[track_caller]
    fn roll(mut self, action: Action, faces: &[u8]) -> Self {
        let (mut dice, before) = (Given::new(faces), self.clone());
        self.battle.apply(self.side(), &action, &mut dice, &mut self.chronicle).unwrap();
        match dice.finish() {
            Err(GivenError::Missing(needed)) if needed.die.is_none() => {
                let token = if self.untried(US).is_some() { 1 } else { 2 };
                before.roll(action, &[faces, &[token]].concat())
            }
            finished => {
                finished.unwrap();
                assert_eq!(self.battle.with_state(self.battle.state()).as_ref(), Ok(&self.battle));
                cited::events(self.chronicle.events());
                self
            }
        }
    }

    #[track_caller]
    fn play(self, action: Action) -> Self {
        self.roll(action, &[])
    }

    #[track_caller]
    fn select(self, unit: PieceId) -> Self {
        self.play(Action::Select { unit })
    }

    /// Every unit still untried fails its roll.
    fn finish_turn(mut self) -> Self {
        let turn = self.battle.status().turn();
        while let Some(side) = self.battle.status().side().filter(|_| self.battle.status().turn() == turn) {
            let unit = self.untried(side).unwrap();
            self = self.select(unit).roll(activate(0, false), &[6]);
        }
        self
    }

    fn untried(&self, side: Side) -> Option<PieceId> {
        let mut units = self.battle.all_units().filter(|&unit| (unit < X) == (side == US));
        units.find(|&unit| self.unit(unit).readiness == mitraille_hex::Readiness::Untried)
    }

    /// The rule that refuses an action to the deciding side.
    fn refusal(&self, action: Action) -> Option<Rule> {
        self.battle.check(self.side(), &action).err().map(|refusal| cited::rule(refusal.rule))
    }

    fn cites(&self, rule: Rule) -> bool {
        let mut events = self.chronicle.events().iter();
        events.any(|event| event.rule == rule || event.steps.iter().any(|step| step.rule == rule))
    }

    fn saw(&self, what: &Event) -> bool {
        self.chronicle.events().iter().any(|event| event.what == Happening::Own(what.clone()))
    }

    /// The hexes of the last track, and the rule that it was made under.
    fn track(&self) -> (Vec<Cell>, Rule) {
        let track = self.chronicle.events().iter().rev().find_map(|event| match &event.what {
            Happening::Moved { tracks } => Some((tracks[0].path().copied().collect(), event.rule)),
            _ => None,
        });
        track.unwrap()
    }

    fn view(&self) -> View<HexBattle> {
        self.battle.view(Viewer::Umpire)
    }

    fn unit(&self, unit: PieceId) -> Unit {
        *self.view().piece(unit)
    }

    fn at(&self, unit: PieceId) -> Cell {
        *self.view().base(unit).unwrap()
    }

    fn elements(&self, unit: PieceId) -> u8 {
        self.view().strength(unit)
    }

    /// A unit's elements, and its hex.
    fn stands(&self, unit: PieceId) -> (u8, Cell) {
        (self.elements(unit), self.at(unit))
    }

    fn options(&self) -> Vec<Action> {
        let mut options = Vec::new();
        self.battle.shortlist(&mut options);
        options
    }

    /// The UD that an action uses, or the rule that refuses it.
    fn cost(&self, action: Action) -> Result<i32, Rule> {
        let cost = self.battle.check(self.side(), &action).map_err(|refusal| cited::rule(refusal.rule))?;
        cited::steps(&cost.steps);
        Ok(totals(&cost.steps, "move").iter().sum())
    }

    /// The ratings that an attack is made with: the attacker's, and then any defender's.
    #[track_caller]
    fn ratings(&self, action: Action) -> Vec<i32> {
        let (settings, mut steps) = (self.battle.settings(), Vec::new());
        match self.battle.preview(&action) {
            Some(Attack::Assault(assault)) => _ = assault.check(settings, &mut steps).unwrap(),
            Some(Attack::Fire(fire)) => _ = fire.check(settings, &mut steps).unwrap(),
            other => panic!("{other:?} is no attack"),
        }
        cited::steps(&steps);
        totals(&steps, "rating")
    }

    /// The highest face that would pass the activation roll.
    fn needed(&self, command_points: u8, tactical_bonus: bool) -> i32 {
        let preview = self.battle.preview(&activate(command_points, tactical_bonus));
        let Some(Attack::Activation(roll)) = preview else { panic!("{preview:?} is no activation") };
        roll.check(self.battle.settings(), &mut RulesUsed::default()).unwrap().needed()
    }
}

fn totals(steps: &[Step], of: &str) -> Vec<i32> {
    let total = |step: &Step| match step.detail {
        Detail::Total { quantity, total, .. } if quantity.id() == of => Some(total),
        _ => None,
    };
    steps.iter().filter_map(total).collect()
}
