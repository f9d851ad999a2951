//! Whole scenarios.

use mitraille_battle::{Edge, Looks, Pace, Reinforcement, Sight, Site, Task, Victory};
use mitraille_core::Side;
use mitraille_hex::{
    Action, Army, Cell, Cover, Doctrine, Experience, Facing, Footing, HexBattle, Leader, Map, Scenario,
    Settings, Start, Terrain, Troop, Unit, UnitEntry, Weapon,
};

use crate::{Draws, Frame, Scenarios, Sketch, SketchedUnit};

const COLUMNS: i16 = 9;
const ROWS: i16 = 9;
const LETTERS: [char; 15] = ['w', 'w', 't', 'h', 'h', 'm', '~', 'c', 'v', 'o', 's', 'x', 'b', 'f', '?'];

/// Short battles of up to eight units a side, with most of the optional rules, every kind of ground, objectives,
/// leaders, tasks, reinforcements and hidden deployment.
pub fn scenarios() -> Scenarios<HexBattle> {
    Scenarios::new(Frame::hexes(COLUMNS, ROWS).patches(8), scenario)
        .settings(settings)
        .mirrored(|_, cell| across(cell), mirrored)
        .mirrored_piece(mirrored_unit)
}

fn settings(sketch: &Sketch) -> Settings {
    let (mut settings, mut draws) = (Settings::default(), sketch.senior(Side::First).luck.draws());
    let rules = &mut settings.optional;
    for switch in [
        &mut rules.grouped_activation,
        &mut rules.supported_assaults,
        &mut rules.tactical_bonus,
        &mut rules.renowned_leaders,
        &mut rules.dense_columns,
        &mut rules.improvised_defences,
        &mut rules.oversize_units,
        &mut rules.napoleonic_formations,
        &mut rules.grand_batteries,
        &mut rules.raw_troops,
        &mut rules.breakthroughs,
        &mut rules.rivers,
        &mut rules.roads,
        &mut rules.stoics,
        &mut rules.veterans,
    ] {
        *switch = !draws.one_in(4);
    }
    // So small an army would break at its first losses.
    settings.breaking_point = 80;
    let mut own = Terrain::new(Looks::Ravine, draws.word::<Cover>(), draws.word::<Footing>());
    (own.horse, own.guns, own.foot) = (draws.word(), draws.word(), draws.word::<Pace>().min(Pace::VerySlow));
    (own.height, own.sight, own.carries) = (draws.within(-1..=2), draws.word::<Sight>(), draws.one_in(3));
    settings.ground = settings.ground.with("own", own);
    if let Ok(mut river) = settings.ground.find("river", "") {
        (river.horse, river.guns) = (draws.word(), draws.word());
        settings.ground = settings.ground.with("river", river);
    }
    settings
}

fn scenario(sketch: &Sketch) -> Scenario {
    let mut draws = sketch.luck.draws();
    let map = map(sketch, &mut draws);
    let is_dry = |cell: &Cell| letter(sketch, *cell) != '~';
    let mut objectives: Vec<_> =
        (0..draws.within(0..=4)).map(|_| any_cell(sketch, &mut draws)).filter(is_dry).collect();
    objectives.sort();
    objectives.dedup();
    let is_deploying = draws.one_in(4);
    let armies = Side::BOTH.map(|side| {
        let units = sketch.sides[side].iter().flat_map(|command| &command.units);
        let mut army = Army::new(["Blue", "Red"][side.index()], units.map(|unit| entry(unit, is_deploying)));
        let (rating, at) = (draws.within(1..=3), any_cell(sketch, &mut draws));
        army.leader = match draws.within(0..=3) {
            0 => None,
            1 if is_dry(&at) => Some(Leader::detached(rating, at)),
            _ => Some(Leader::attached(rating, &sketch.senior(side).leader().id)),
        };
        army
    });
    let turns = draws.within(2..=5);
    let scenario = Scenario::new(map, armies, turns)
        .objectives(objectives)
        .victory(victory(sketch, turns, &mut draws))
        .reinforcements(reinforcements(sketch, turns, is_deploying))
        .hidden_deployment(!draws.one_in(3));
    let token = draws.one_of(&Side::BOTH);
    if !is_deploying && draws.one_in(2) { scenario.start(Start::default().token(token)) } else { scenario }
}

fn victory(sketch: &Sketch, turns: u16, draws: &mut Draws) -> Victory<Cell> {
    let mut victory = Victory::default();
    for side in Side::BOTH {
        let place = Some(any_cell(sketch, draws)).filter(|&cell| letter(sketch, cell) != '~').map(Site::At);
        let task = match draws.within(0..=5) {
            0 => place.map(|place| Task::hold(side, [place])),
            1 => place.map(|place| Task::reach(side, place).count(1)),
            2 | 3 => Some(Task::exit(side, draws.one_of(&[Edge::Top, Edge::Bottom]))),
            _ => None,
        };
        let from = draws.within(1..=turns);
        victory.tasks.extend(task.map(|task| task.from(from)));
    }
    victory.time_out = draws.one_of(&[None, Some(Side::First), Some(Side::Second)]);
    victory
}

fn reinforcements(sketch: &Sketch, turns: u16, is_deploying: bool) -> Vec<Reinforcement> {
    let units = sketch.sides.0.iter().flatten().flat_map(|command| &command.units);
    let wave = |unit: &SketchedUnit| {
        // Drawn so, it has nothing to do with what the unit is.
        let turn = unit.luck.draws().within(0..=u16::MAX) % (5 * turns) + 1;
        (turn <= turns && entry(unit, is_deploying).at.is_some())
            .then(|| Reinforcement::new(turn, [&unit.id]))
    };
    units.filter_map(wave).collect()
}

fn map(sketch: &Sketch, draws: &mut Draws) -> Map {
    let road = course(sketch, Cell::new(draws.within(2..=COLUMNS - 3), 0), &[1, 2], draws);
    let mut river = course(sketch, Cell::new(0, draws.within(2..=ROWS - 3)), &[0, 0, 1, 5], draws);
    let ford = river.get(2).copied();
    let letter = |cell| if Some(cell) == ford { 'f' } else { letter(sketch, cell) };
    let row = |row| String::from_iter((0..COLUMNS).map(|column| letter(Cell::new(column, row))));
    // Recutting changes the number of patches, and so cuts the river elsewhere.
    let mut rivers = match 4 + sketch.patches.len() % 3 {
        cut if cut + 4 <= river.len() => vec![river.split_off(cut), river],
        _ => vec![river],
    };
    // Its left bank stays the same one in a mirror.
    rivers.iter_mut().filter(|_| sketch.is_mirrored).for_each(|river| river.reverse());
    Map::new((0..ROWS).map(row)).legend([("?".into(), "own".into())].into()).roads(vec![road]).rivers(rivers)
}

fn letter(sketch: &Sketch, cell: Cell) -> char {
    match sketch.patch_at(cell.centre()) {
        _ if !is_on_map(cell) => '~',
        Some(patch) => patch.luck.draws().one_of(&LETTERS),
        None => '.',
    }
}

/// A line of hexes from `start` to an edge, each in one of these `directions`, which go clockwise from the east.
fn course(sketch: &Sketch, start: Cell, directions: &[usize], draws: &mut Draws) -> Vec<Cell> {
    let next =
        |cell: &Cell| Some(cell.neighbours()[draws.one_of(directions)]).filter(|&next| is_on_map(next));
    std::iter::successors(Some(start), next).map(|cell| sketch.handed(cell, across(cell))).collect()
}

fn any_cell(sketch: &Sketch, draws: &mut Draws) -> Cell {
    let cell = Cell::new(draws.within(1..=COLUMNS - 2), draws.within(1..=ROWS - 2));
    sketch.handed(cell, across(cell))
}

fn entry(unit: &SketchedUnit, is_deploying: bool) -> UnitEntry {
    let mut draws = unit.luck.draws();
    let troop = if draws.one_in(3) { Troop::Infantry } else { draws.word() };
    let mut entry = UnitEntry::new(&unit.id, troop).experience(draws.word()).bank(draws.word());
    let (weapon, doctrine) = (draws.word::<Weapon>(), draws.word::<Doctrine>());
    entry.weapon = Some(weapon).filter(|weapon| weapon.is_gun() == troop.is_battery());
    entry.doctrine = Some(doctrine).filter(|_| troop.is_infantry());
    entry.oversize = draws.one_in(5) && !troop.is_battery() && doctrine != Doctrine::Dispersed;
    entry.untrained = draws.one_in(2) && entry.experience == Experience::Raw;
    entry.at = (!(is_deploying && draws.one_in(2))).then(|| Frame::hex_at(unit.at).into());
    entry.facing = Facing::new(((unit.facing / 30 + 11) % 12 + 1) as u8);
    entry.stoic(draws.one_in(6)).defences(draws.one_in(6)).elements_lost(draws.one_of(&[0, 0, 1, 2]))
}

/// Whether both `cell` and its mirror image are on the map.
fn is_on_map(cell: Cell) -> bool {
    (0..ROWS).contains(&cell.row()) && cell.column() >= 0 && across(cell).column() >= 0
}

fn across(cell: Cell) -> Cell {
    Cell::new((COLUMNS - 1 - (cell.row() & 1)).saturating_sub(cell.column()), cell.row())
}

fn reflected(facing: Facing) -> Facing {
    Facing::new(12 - facing.hour()).unwrap_or(facing)
}

fn mirrored_unit(mut unit: Unit) -> Unit {
    unit.facing = reflected(unit.facing);
    unit
}

fn mirrored(_: &Sketch, _: &HexBattle, action: Action) -> Action {
    match action {
        Action::Deploy { unit, at, facing } => {
            Action::Deploy { unit, at: across(at), facing: reflected(facing) }
        }
        Action::MoveLeader { to } => Action::MoveLeader { to: across(to) },
        Action::Move { to } => Action::Move { to: across(to) },
        Action::Pivot { facing } => Action::Pivot { facing: reflected(facing) },
        action => action,
    }
}
