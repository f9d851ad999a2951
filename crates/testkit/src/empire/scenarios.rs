//! Whole scenarios.

use mitraille_battle::{Edge, Reinforcement, Site, Task};
use mitraille_core::{Distance, Side};
use mitraille_empire::{
    Ability, Action, Approach, Army, DivisionEntry, EmpireBattle, Formation, Part, Reserve, Scenario,
    Settings, Start, Troop, UnitEntry,
};
use mitraille_table::Flank;

use crate::{Frame, Scenarios, Sketch, SketchedCommand, SketchedUnit};

/// Short battles of up to eight units a side, with orders face down, deployment, tasks, and every way of coming on.
pub fn scenarios() -> Scenarios<EmpireBattle> {
    let frame = Frame::rectangles([20_000, 16_000], [2000, 1000]).forces(8, 3);
    Scenarios::new(frame, scenario).settings(settings).mirrored(Sketch::mirror_pose, mirrored)
}

/// So small an army would break at its first losses.
fn settings(_: &Sketch) -> Settings {
    let mut settings = Settings::default();
    settings.table.breaking_point = 80;
    settings
}

fn scenario(sketch: &Sketch) -> Scenario {
    let mut draws = sketch.luck.draws();
    let armies = Side::BOTH.map(|side| {
        let divisions = sketch.sides[side].iter().map(|command| division(sketch, side, command));
        Army::new(["Blue", "Red"][side.index()], divisions).chief(draws.within(0..=3))
    });
    let mut scenario =
        Scenario::new(armies, draws.within(2..=4)).table(sketch.table(Settings::default().ground.iter()));
    scenario.assault = draws.one_in(4).then(|| draws.one_of(&Side::BOTH));
    if draws.one_in(2) {
        let acting = sketch.senior(draws.one_of(&Side::BOTH)).id.clone();
        scenario.start = Start::default().division(acting).command_points(draws.within(2..=8));
    }
    for side in Side::BOTH {
        add_task(&mut scenario, sketch, side);
        hold_back(&mut scenario, sketch, side);
    }
    scenario.hidden_deployment = draws.one_in(2);
    scenario.initiative(draws.one_of(&Side::BOTH)).night(draws.one_in(8))
}

fn add_task(scenario: &mut Scenario, sketch: &Sketch, side: Side) {
    let (mut draws, site) =
        (sketch.senior(side).leader().luck.draws(), Site::At(sketch.senior(!side).leader().pose().at));
    scenario.victory.tasks.extend(match draws.within(0..=5) {
        0 => Some(Task::hold(side, [site])),
        1 => Some(Task::reach(side, site).from(2)),
        2 => Some(Task::exit(side, draws.one_of(&[Edge::Top, Edge::Bottom]))),
        _ => None,
    });
}

/// Makes reinforcements of some units, and leaves others to be deployed if the battle has not begun.
fn hold_back(scenario: &mut Scenario, sketch: &Sketch, side: Side) {
    let is_deployed = scenario.start.division.is_some();
    for (command, division) in sketch.sides[side].iter().zip(&mut scenario.sides[side].divisions) {
        for (sketched, unit) in
            command.units.iter().zip(&mut division.units).filter(|(_, unit)| unit.at.is_some())
        {
            // The last digit, since the first goes with the unit's type.
            match sketched.luck.draws().within(0..=999) % 10 {
                0 if sketched != sketch.senior(side).leader() => {
                    scenario.reinforcements.push(Reinforcement::new(2, [unit.id.clone()]))
                }
                1 | 2 if !is_deployed => (unit.at, unit.facing) = (None, None),
                _ => {}
            }
        }
    }
}

fn division(sketch: &Sketch, side: Side, command: &SketchedCommand) -> DivisionEntry {
    let mut draws = command.luck.draws();
    let mut division = DivisionEntry::new(&command.id, command.units.iter().map(unit))
        .with(command.leader().id.clone())
        .general(draws.within(0..=3))
        .general_lost(draws.one_in(10))
        .order(draws.word());
    division.army_guns = division.units.iter().all(|unit| unit.troop == Troop::Artillery);
    if command != sketch.senior(side) && draws.one_in(4) {
        division.units.iter_mut().for_each(|unit| (unit.at, unit.facing) = (None, None));
        let (at, flank) = (Distance::from_thousandths(command.leader().at[0]), draws.word::<Flank>());
        division.reserve = draws.one_in(2).then(|| Reserve::new(draws.within(1..=2), at));
        division.flank_march = division.reserve.is_none().then(|| sketch.handed(flank, !flank));
    }
    division
}

fn unit(unit: &SketchedUnit) -> UnitEntry {
    let (mut draws, pose) = (unit.luck.draws(), unit.pose());
    let troop = if draws.one_in(3) { Troop::Infantry } else { draws.word() };
    let mut entry = UnitEntry::new(&unit.id, troop).at(pose.at).facing(pose.facing);
    entry.abilities = draws.words(6);
    if troop == Troop::Infantry {
        entry.skirmishers = draws.within(0..=2);
        entry.formation =
            Some(draws.one_of(&[Formation::Line, Formation::Line, Formation::Column, Formation::Square]));
    } else {
        entry.abilities = entry.abilities.without(Ability::BattalionGuns);
    }
    entry
        .status(draws.word())
        .class(draws.word())
        .morale(draws.within(2..=7))
        .attritions(draws.one_of(&[0, 0, 1]))
        .disordered(draws.one_in(6))
}

fn mirrored(sketch: &Sketch, battle: &EmpireBattle, mut action: Action) -> Action {
    // A flank march enters so far from the top, which a mirror leaves alone.
    let is_reserve = |division| matches!(battle.command(division).route, Some(Approach::Reserve { .. }));
    match &mut action {
        Action::Deploy { units, at, facing } => {
            units.reverse();
            (*at, *facing) = (sketch.mirror_point(*at), facing.map(Sketch::mirror_angle));
        }
        Action::FlankMarch { flank, .. } => *flank = !*flank,
        Action::Enter { at } if battle.acting().is_some_and(is_reserve) => {
            *at = Distance::from_thousandths(sketch.across([at.thousandths(), 0])[0])
        }
        Action::Move { parts, .. } => parts.iter_mut().for_each(|part| {
            if let Part::Go(manoeuvre) = part {
                *manoeuvre = Sketch::mirror_manoeuvre(*manoeuvre);
            }
        }),
        _ => {}
    }
    action
}
