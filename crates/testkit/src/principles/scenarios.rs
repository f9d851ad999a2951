//! Whole scenarios.

use mitraille_battle::{Edge, Reinforcement, Site, Task, Victory};
use mitraille_core::Side;
use mitraille_principles::{
    Action, Army, BaseEntry, DivisionEntry, Formation, Nation, Order, Post, PrinciplesBattle, Scenario,
    Settings, Stage, Start, Troop, UnitEntry,
};
use mitraille_table::cm::Point;

use crate::{Draws, Frame, Scenarios, Sketch, SketchedCommand, SketchedUnit};

/// Short battles of up to eight units a side, with bases, dummies, hidden irregulars, secret orders, tasks and reinforcements.
///
/// One in five starts from the opening roll, and the rest from a position.
pub fn scenarios() -> Scenarios<PrinciplesBattle> {
    let frame = Frame::rectangles([100_000, 80_000], [9000, 3000]).forces(8, 3);
    Scenarios::new(frame, scenario).settings(settings).mirrored(Sketch::mirror_pose, mirrored)
}

/// So small an army would break at its first losses, and on so small a table every base would be spotted at once.
fn settings(sketch: &Sketch) -> Settings {
    let (mut settings, mut draws) = (Settings::default(), sketch.senior(Side::First).luck.draws());
    let length = mitraille_core::Distance::whole;
    settings.table.breaking_point = 80;
    settings.table.spotting = draws.one_of(&[[30, 5], [10, 1], [3, 1]]).map(length);
    settings.table.deployment_depth = length(draws.one_of(&[2, 30, 30, 50]));
    settings
}

fn scenario(sketch: &Sketch) -> Scenario {
    let mut draws = sketch.luck.draws();
    let stage =
        draws.one_of(&[Stage::Opening, Stage::Reactions, Stage::Fire, Stage::Initiative, Stage::Initiative]);
    let armies = Side::BOTH.map(|side| army(sketch, side, !draws.one_in(4), stage != Stage::Opening));
    let (attacker, turn_limit) = (draws.one_of(&Side::BOTH), draws.within(2..=4));
    let mut start = Start::default().stage(stage).attacker(attacker).encounter(draws.one_in(3));
    if stage == Stage::Initiative && draws.one_in(2) && !is_late(sketch.senior(attacker)) {
        start = start.division(sketch.senior(attacker).id.clone()).command_points(draws.within(2..=8));
    }
    let late = sketch.sides.0.iter().flatten().filter(|command| is_late(command));
    // Those of the first turn would be on the table before a position began.
    let first = if stage == Stage::Opening { 1 } else { 2 };
    let waves =
        late.map(|command| Reinforcement::new(command.luck.draws().within(first..=2), [command.id.clone()]));
    Scenario::new(armies, turn_limit)
        .table(sketch.table(Settings::default().ground.iter()))
        .start(start)
        .reinforcements(waves.collect())
        .hidden_deployment(draws.one_in(2))
        .victory(victory(sketch, &mut draws))
}

/// Most sides have a task: about the place where the enemy's leader starts, or an edge.
fn victory(sketch: &Sketch, draws: &mut Draws) -> Victory<Point> {
    let task = |side: Side| {
        let site = Site::At(sketch.senior(!side).leader().pose().at);
        let edge = draws.one_of(&[Edge::Top, Edge::Bottom, sketch.handed(Edge::Left, Edge::Right)]);
        let tasks =
            [Task::hold(side, [site.clone()]), Task::reach(side, site).from(2), Task::exit(side, edge)];
        Some(draws.one_of(&tasks)).filter(|_| !draws.one_in(4))
    };
    Side::BOTH.into_iter().filter_map(task).fold(Victory::default(), Victory::task)
}

/// Whether `command` is a reinforcement.
fn is_late(command: &SketchedCommand) -> bool {
    command.leader().luck.draws().within(0..=999) % 5 == 2
}

fn army(sketch: &Sketch, side: Side, is_spanish: bool, is_position: bool) -> Army {
    let (mut army, chief) = (Army::new(["Blue", "Red"][side.index()], []), sketch.senior(side));
    let mut bases = Vec::new();
    for command in &sketch.sides[side] {
        let (mut draws, leader) = (command.luck.draws(), command.leader());
        let (dummies, units): (Vec<_>, Vec<_>) =
            command.units.iter().partition(|&own| own != leader && own.luck.draws().one_in(7));
        let mut division = DivisionEntry::new(
            &command.id,
            units.into_iter().map(|own| unit(own, is_spanish && !is_late(command))),
        )
        .quality(draws.word())
        .drill(draws.word())
        .nation(if is_spanish { Nation::Spanish } else { Nation::Other });
        army.dummies += dummies.len() as u8;
        bases.extend(dummies.into_iter().map(|dummy| (&dummy.id, base(dummy))));
        if !is_late(command) && (!is_position || draws.one_in(4)) {
            for unit in &mut division.units {
                (unit.at, unit.facing, unit.hidden) = (None, None, false);
            }
            bases.push((&leader.id, base(leader).divisions(vec![command.id.clone()])));
        } else {
            division.with = Some(leader.id.clone());
        }
        if is_position || (is_late(command) && draws.one_in(2)) {
            division =
                ordered(division, command, sketch.senior(!side), draws.word()).order_known(draws.one_in(4));
        }
        army.divisions.insert(if command == chief { 0 } else { army.divisions.len() }, division);
    }
    // Bases take their ids from their places in this list.
    bases.sort_by_key(|&(id, _)| id);
    army.bases(bases.into_iter().filter(|_| is_position).map(|(_, base)| base).collect())
}

/// `division` under an `order`, with any arrow running at the leader of the `enemy`.
fn ordered(
    division: DivisionEntry,
    own: &SketchedCommand,
    enemy: &SketchedCommand,
    order: Order,
) -> DivisionEntry {
    let arrow = [own, enemy].map(|command| command.leader().pose().at);
    division.order(order).arrow(arrow[..if order == Order::Hold { 1 } else { 2 }].into())
}

fn base(unit: &SketchedUnit) -> BaseEntry {
    let pose = unit.pose();
    BaseEntry::new(pose.at).facing(pose.facing).formed(unit.luck.draws().within(0..=9) % 3 == 1)
}

fn unit(unit: &SketchedUnit, may_hide: bool) -> UnitEntry {
    let (mut draws, pose) = (unit.luck.draws(), unit.pose());
    // The first draw has said whether it is a dummy.
    draws.one_in(7);
    let troop = if draws.one_in(4) { Troop::Infantry } else { draws.word() };
    let mut entry = UnitEntry::new(&unit.id, troop, draws.within(6..=16)).at(pose.at).facing(pose.facing);
    entry.formation = match troop {
        Troop::Infantry => draws
            .one_in(2)
            .then(|| draws.one_of(&[Formation::Column, Formation::MarchColumn, Formation::Square])),
        Troop::Artillery => draws.one_in(4).then_some(Formation::Limbered),
        _ => draws.one_in(6).then_some(Formation::MarchColumn),
    };
    entry
        .skirmishers(!matches!(troop, Troop::Cavalry | Troop::Artillery) && draws.one_in(2))
        .hidden(may_hide && matches!(troop, Troop::Guerrillas | Troop::Alarmas) && !draws.one_in(3))
        .shaken(draws.one_in(8))
}

fn mirrored(sketch: &Sketch, _: &PrinciplesBattle, mut action: Action) -> Action {
    match &mut action {
        Action::Plan { front, .. } | Action::Hide { front, .. } | Action::Detach { to: front, .. } => {
            *front = sketch.mirror_pose(*front)
        }
        Action::Order { arrow, .. } => arrow.iter_mut().for_each(|at| *at = sketch.mirror_point(*at)),
        Action::Ride { to: Post::Detached(at) } => *at = sketch.mirror_point(*at),
        Action::Move { parts, .. } => {
            parts.iter_mut().for_each(|part| *part = Sketch::mirror_manoeuvre(*part))
        }
        Action::Charge { face, .. } => *face = Sketch::mirror_face(*face),
        _ => {}
    }
    action
}
