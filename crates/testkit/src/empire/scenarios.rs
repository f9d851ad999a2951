//! Whole scenarios.

use mitraille_core::{Distance, Side, Vocabulary};
use mitraille_empire::{
    Ability, Action, Approach, Army, DivisionEntry, EmpireBattle, Formation, Part, Reserve, Scenario,
    Settings, Start, Troop, UnitEntry,
};
use mitraille_table::Flank;

use crate::{Frame, Scenarios, Sketch, SketchedCommand, SketchedUnit};

/// Short battles of up to eight units a side, with orders face down, reserves and flank marches.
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
    scenario.initiative(draws.one_of(&Side::BOTH)).night(draws.one_in(8))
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
