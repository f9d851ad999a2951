//! Whole scenarios.

use mitraille_battle::{Battle, Edge, Reinforcement, Site, Task};
use mitraille_chouannerie::{
    Action, Army, Cause, ChouannerieBattle, Condition, FigureEntry, Firearm, Formation, GroupEntry, Guise,
    Mount, Pivot, Role, Scenario, Settings, Stage, Start, Troop,
};
use mitraille_core::{Side, Vocabulary};
use mitraille_table::cm::{Point, Pose};

use crate::{Frame, Scenarios, Sketch, SketchedCommand, SketchedUnit};

/// Short skirmishes of up to twelve figures a side, with civilians, tasks, reinforcements, groups to deploy, and Chouans in every guise.
pub fn scenarios() -> Scenarios<ChouannerieBattle> {
    let frame = Frame::discs([70_000, 60_000], 2000).forces(12, 3).patches(9).range(25_000);
    Scenarios::new(frame, scenario).settings(settings).mirrored(Sketch::mirror_point, mirrored)
}

fn settings(sketch: &Sketch) -> Settings {
    let (mut draws, mut settings) = (sketch.senior(Side::First).leader().luck.draws(), Settings::default());
    let on = &mut settings.optional;
    [on.morale, on.drill, on.perception, on.emergency_fire] = [(); 4].map(|()| !draws.one_in(5));
    settings
}

fn scenario(sketch: &Sketch) -> Scenario {
    let mut draws = sketch.luck.draws();
    let table = sketch.table(Settings::default().ground.iter());
    let chouans = draws.one_of(&[Some(Side::First), Some(Side::Second), Some(Side::Second), None]);
    let armies = Side::BOTH.map(|side| {
        let cause = if chouans == Some(side) {
            Cause::Chouan
        } else {
            draws.one_of(&[Cause::Republican, Cause::Emigre])
        };
        let groups = sketch.sides[side].iter().map(|command| group(command, cause));
        let mut army = Army::new(["Blue", "White"][side.index()], cause, groups).signal(draws.one_in(2));
        army.objective = draws.one_in(6).then(|| Point::thousandths(sketch.size[0] / 2, 0));
        army.zone([Point::default(), table.size])
    });
    let stage = draws.one_of(&[Stage::Movement, Stage::Movement, Stage::Fire, Stage::Melee]);
    let start = Start::default().stage(stage).side(draws.one_of(&Side::BOTH));
    let mut scenario = Scenario::new(table, armies, draws.within(2..=4)).start(start);
    if let Some(side) = chouans {
        sketch.sides[side].iter().enumerate().for_each(|group| conceal(sketch, &mut scenario, side, group));
    }
    set_terms(sketch, &mut scenario);
    scenario
}

/// Gives it tasks, reinforcements, and hidden deployment.
fn set_terms(sketch: &Sketch, scenario: &mut Scenario) {
    for side in Side::BOTH {
        let (leader, army) = (sketch.senior(side).leader(), &mut scenario.sides[side]);
        let (mut draws, site) = (leader.luck.draws(), Site::At(pose(sketch.senior(!side).leader()).at));
        let edge = draws.one_of(&[Edge::Top, Edge::Bottom, sketch.handed(Edge::Left, Edge::Right)]);
        let task = draws.one_of(&[
            Task::hold(side, [site.clone()]),
            Task::reach(side, site),
            Task::exit(side, edge),
        ]);
        scenario.victory.tasks.extend(draws.one_in(2).then(|| task.from(2)));
        for (group, command) in army.groups.iter().zip(&sketch.sides[side]) {
            let mut draws = command.units.iter().min_by_key(|unit| &unit.id).unwrap_or(leader).luck.draws();
            if group.figures.iter().all(|figure| figure.at.is_some())
                && group.concealed.is_none()
                && draws.one_in(6)
            {
                scenario.reinforcements.push(Reinforcement::new(draws.within(1..=2), [group.id.clone()]));
            }
        }
    }
    // Secret places could coincide, so it is for scenarios in which one side deploys.
    let deploys = |side: Side| {
        scenario.sides[side].groups.iter().any(|group| group.at.is_none() && group.figures[0].at.is_none())
    };
    scenario.hidden_deployment =
        deploys(Side::First) != deploys(Side::Second) && sketch.luck.draws().one_in(2);
}

fn group(command: &SketchedCommand, cause: Cause) -> GroupEntry {
    let (mut draws, leader) = (command.luck.draws(), command.leader());
    let regulars: Vec<_> = Troop::ALL.iter().copied().filter(|troop| troop.is_regular()).collect();
    let troop = if cause == Cause::Chouan { Troop::Chouans } else { draws.one_of(&regulars) };
    let is_civilian = cause != Cause::Chouan && draws.one_in(6);
    let figures = command.units.iter().map(|unit| match figure(unit, troop, unit == leader) {
        figure if is_civilian => figure.role(Role::Civilian),
        figure => figure,
    });
    let mut group = GroupEntry::new(&command.id, figures).facing(pose(leader).facing);
    if troop.is_regular() && troop != Troop::LightCavalry && !is_civilian {
        group.formation =
            draws.one_of(&[Formation::Close, Formation::Close, Formation::Loose, Formation::Skirmish]);
    }
    if draws.one_in(10) { in_file(group) } else { group }
}

fn figure(unit: &SketchedUnit, troop: Troop, is_leader: bool) -> FigureEntry {
    let mut draws = unit.luck.draws();
    let leaders =
        [Troop::Officer, if troop == Troop::Chouans { Troop::Priest } else { Troop::Officer }, troop];
    let troop = if is_leader { draws.one_of(&leaders) } else { troop };
    let mut figure = FigureEntry::new(troop).id(unit.id.clone()).at(pose(unit).at);
    figure.role = match troop {
        _ if !draws.one_in(4) => Role::Private,
        Troop::Priest => Role::Lukewarm,
        _ if troop.is_regular() => draws.one_of(&[Role::Nco, Role::Ensign, Role::Musician]),
        _ => Role::Musician,
    };
    figure.mount = (troop == Troop::Chouans && draws.one_in(8)).then_some(Mount::FarmHorse);
    figure.firearms = draws.one_in(4).then(|| draws.words::<Firearm>(3).iter().take(2).collect());
    figure.arm = draws.one_in(4).then(|| draws.word());
    figure.state = if draws.one_in(5) { draws.word() } else { Condition::Steady };
    figure.dismounted(draws.one_in(4)).cuirass(draws.one_in(8)).unloaded(draws.one_in(6))
}

/// The same group with no places.
fn in_file(mut group: GroupEntry) -> GroupEntry {
    group.figures.iter_mut().for_each(|figure| figure.at = None);
    group.files(1)
}

/// Conceals a group where its leader stands, in the first of some guises that is not seen through at once.
fn conceal(
    sketch: &Sketch,
    scenario: &mut Scenario,
    side: Side,
    (index, command): (usize, &SketchedCommand),
) {
    let (mut draws, at) = (command.leader().luck.draws(), pose(command.leader()).at);
    let open = scenario.sides[side].groups[index].clone();
    for (guise, is_scattered) in
        [(Guise::Hidden, true), (Guise::Hidden, false), (Guise::Decoys, false), (Guise::Harmless, false)]
    {
        let mut group =
            if is_scattered { open.clone() } else { in_file(open.clone()) }.at(at).concealed(guise);
        // Decoys are numbered from the left, so only those that are one above the other keep their numbers in a mirror.
        group.decoy = (guise == Guise::Decoys).then(|| at + Point::whole(0, draws.within(-8..=8)));
        let mut trial = scenario.clone();
        trial.sides[side].groups = [group.clone()].into();
        let is_unseen =
            |battle: ChouannerieBattle| battle.units_of(side).all(|figure| battle.base(figure).is_none());
        if !draws.one_in(3) && ChouannerieBattle::start(&trial, &settings(sketch)).is_ok_and(is_unseen) {
            scenario.sides[side].groups[index] = group;
            return;
        }
    }
}

fn pose(unit: &SketchedUnit) -> Pose {
    unit.pose()
}

fn mirrored(sketch: &Sketch, _: &ChouannerieBattle, mut action: Action) -> Action {
    match &mut action {
        Action::Deploy { at, facing, .. } => {
            (*at, *facing) = (sketch.mirror_point(*at), Sketch::mirror_angle(*facing))
        }
        Action::Move { by, .. } | Action::MoveFigure { by, .. } | Action::Sneak { by, .. } => by.x = -by.x,
        Action::FileOver { to, .. } => *to = sketch.mirror_point(*to),
        Action::Spring { places, .. } => {
            places.iter_mut().for_each(|place| place.at = sketch.mirror_point(place.at))
        }
        Action::Pivot { pivot: pivot @ Pivot::Left, .. } => *pivot = Pivot::Right,
        Action::Pivot { pivot: pivot @ Pivot::Right, .. } => *pivot = Pivot::Left,
        _ => {}
    }
    action
}
