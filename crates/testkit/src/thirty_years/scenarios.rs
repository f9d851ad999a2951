//! Whole scenarios.

use mitraille_battle::{Edge, Reinforcement, Site, Task, Victory};
use mitraille_core::Side;
use mitraille_table::Flank;
use mitraille_table::ud::{Point, UD};
use mitraille_thirty_years::Troop::{
    Cuirassiers, LightHorse, LightInfantry, MediumCavalry, Musketeers, Pikemen,
};
use mitraille_thirty_years::{
    Ability, Action, Army, Category, CorpsEntry, Scenario, Settings, SquadronEntry, Stage, Start, Terrain,
    ThirtyYearsBattle, Troop, UnitEntry, Weapon,
};

use crate::{Draws, Frame, Scenarios, Sketch, SketchedCommand, SketchedUnit};

const FRAME: Frame = Frame::rectangles([14_000, 12_000], [1000, 1000]).patches(8);

/// Nearly half of its areas hide an ambush.
fn terrain() -> Vec<(&'static str, Terrain)> {
    let names = [
        "wood", "wood", "wood", "wood", "wood", "village", "village", "village", "hill", "hill", "brush",
        "dunes", "stream", "marsh", "river", "river", "bridge", "ford", "road", "crest", "wall", "works",
    ];
    let ground = Settings::default().ground;
    names.into_iter().filter_map(|name| Some((name, ground.find(name, "").ok()?))).collect()
}

/// Short battles of up to twelve single bases a side, with ambushes, works, camps, deployment, flank marches, tasks and reinforcements.
pub fn scenarios() -> Scenarios<ThirtyYearsBattle> {
    Scenarios::new(FRAME.forces(12, 2), |sketch| scenario(sketch, single))
        .mirrored(Sketch::mirror_pose, mirrored)
}

/// The same with squadrons and deep formations. Their bases are named from the left, so these have no mirror image.
pub fn scenarios_with_squadrons() -> Scenarios<ThirtyYearsBattle> {
    Scenarios::new(FRAME.forces(8, 2), |sketch| scenario(sketch, squadrons))
}

/// The troops that stand for one unit of a sketch. The first entry has its id, and its general.
type Recruiter = fn(&SketchedUnit, &mut Draws) -> Vec<SquadronEntry>;

fn scenario(sketch: &Sketch, recruit: Recruiter) -> Scenario {
    let mut draws = sketch.luck.draws();
    let has_deployment = draws.one_in(4);
    let armies = Side::BOTH.map(|side| {
        let corps =
            sketch.sides[side].iter().map(|command| corps(sketch, side, command, recruit, has_deployment));
        let mut army = Army::new(["Blue", "Red"][side.index()], corps);
        let camp = Point::thousandths(draws.within(1000..=13_000), draws.within(1000..=11_000));
        army.camp = draws.one_in(2).then(|| sketch.handed(camp, sketch.mirror_point(camp)));
        army
    });
    let (side, turn) = (draws.one_of(&Side::BOTH), draws.within(1..=2));
    // Orders would start with the corps that is listed first.
    let orders = if sketch.sides[side].len() == 1 { Stage::Orders } else { Stage::Command };
    let stage = draws.one_of(&[orders, orders, Stage::Shooting, Stage::Melee]);
    let start = Start::default().turn(turn).side(side).stage(stage).command_points(draws.within(2..=8));
    let mut scenario =
        Scenario::new(armies, turn + draws.within(1..=3)).table(sketch.table(terrain())).start(start);
    scenario.hidden_deployment = draws.one_in(2);
    if draws.one_in(2) {
        let tasks = Side::BOTH.map(|side| task(sketch, side, turn + 1, &mut draws));
        scenario.victory = tasks.into_iter().fold(Victory::default(), Victory::task);
        scenario.victory.time_out = draws.one_in(2).then_some(side);
    }
    for side in Side::BOTH {
        let picks = scenario.sides[side].corps.iter().flat_map(|corps| &corps.troops);
        let is_late = |pick: &&SquadronEntry| {
            let mut units = sketch.sides[side].iter().flat_map(|command| &command.units);
            let luck = units.find(|unit| unit.id == pick.id).map(|unit| unit.luck.draws());
            pick.at.is_some() && !pick.ambush && luck.is_some_and(|mut luck| luck.one_in(7))
        };
        let mut units = Vec::from_iter(picks.filter(is_late).map(|pick| pick.id.clone()));
        units.sort();
        let turn = turn + draws.within(0..=1);
        scenario.reinforcements.extend((!units.is_empty()).then(|| Reinforcement::new(turn, units)));
    }
    scenario
}

fn task(sketch: &Sketch, side: Side, from: u16, draws: &mut Draws) -> Task<Point> {
    let at = Point::thousandths(draws.within(2000..=12_000), draws.within(2000..=10_000));
    let site = Site::At(sketch.handed(at, sketch.mirror_point(at)));
    let edge = draws.one_of(&[Edge::Top, Edge::Bottom, sketch.handed(Edge::Left, Edge::Right)]);
    match draws.within(0..=2) {
        0 => Task::hold(side, [site]),
        1 => Task::reach(side, site).from(from),
        _ => Task::exit(side, edge),
    }
}

fn corps(
    sketch: &Sketch,
    side: Side,
    command: &SketchedCommand,
    recruit: Recruiter,
    has_deployment: bool,
) -> CorpsEntry {
    let mut draws = command.luck.draws();
    let (general, flank) = (draws.word(), draws.word::<Flank>());
    let marches = command != sketch.senior(side) && draws.one_in(4);
    let mut corps = CorpsEntry::new(&command.id, general, []);
    corps.stays_out = draws.one_in(4);
    corps.flank_march = marches.then(|| sketch.handed(flank, !flank));
    for unit in &command.units {
        let (mut draws, pose) = (unit.luck.draws(), unit.pose());
        let is_placed = !(marches || (draws.one_in(3) && has_deployment));
        let middle = pose.advanced(-UD / 2).at.spot();
        let conceals = |(name, _)| matches!(name, "wood" | "village");
        let mut ground = sketch.patches.iter().filter(|patch| patch.contains(middle));
        let hides = !draws.one_in(3) && ground.any(|patch| patch.kind(&terrain()).is_some_and(conceals));
        let picks = recruit(unit, &mut draws);
        if unit == command.leader() {
            corps.with =
                Some(if picks[0].bases.len() == 1 { unit.id.clone() } else { format!("{} 1", unit.id) });
        }
        for (rank, mut pick) in (0..).zip(picks) {
            if is_placed {
                pick = pick.at(pose.advanced(-rank * UD).at).facing(pose.facing).ambush(hides);
            }
            corps.troops.push(if draws.one_in(6) { pick.obstacle(draws.word()) } else { pick });
        }
    }
    corps
}

fn single(unit: &SketchedUnit, draws: &mut Draws) -> Vec<SquadronEntry> {
    let common = draws.one_of(&[Musketeers, Pikemen, LightHorse, LightInfantry, Cuirassiers]);
    let troop = if draws.one_in(2) { common } else { draws.word() };
    vec![SquadronEntry::new(&unit.id, [base(troop, draws)])]
}

fn squadrons(unit: &SketchedUnit, draws: &mut Draws) -> Vec<SquadronEntry> {
    const FOOT: &[Troop] = &[Musketeers, Pikemen, Musketeers];
    let (kind, horse) = (draws.within(0..=5), draws.one_of(&[Cuirassiers, MediumCavalry, LightHorse]));
    let mut squadron =
        |id: &str, troops: &[Troop]| SquadronEntry::new(id, troops.iter().map(|&troop| base(troop, draws)));
    match kind {
        0 => vec![
            squadron(&unit.id, FOOT),
            squadron(&format!("{} rear", unit.id), FOOT).deep_behind(unit.id.clone()),
        ],
        1 => vec![squadron(&unit.id, FOOT)],
        2 | 3 => vec![squadron(&unit.id, &[horse; 2])],
        _ => single(unit, draws),
    }
}

fn base(troop: Troop, draws: &mut Draws) -> UnitEntry {
    let mut base =
        UnitEntry::new(troop).abilities(draws.words(8).without(Ability::Camel)).quality(draws.word());
    let is_horse = matches!(troop.category(), Category::Lh | Category::Cv | Category::Cu);
    base.weapon = (is_horse && draws.one_in(2)).then_some(Weapon::Pistol);
    base.cohesion_lost(draws.one_of(&[0, 0, 1, troop.cohesion() - 1]) % troop.cohesion())
        .charged(draws.one_in(8))
}

fn mirrored(sketch: &Sketch, _: &ThirtyYearsBattle, mut action: Action) -> Action {
    match &mut action {
        Action::Deploy { units, at, facing, files, .. } => {
            (*at, *facing) = (sketch.mirror_point(*at), Sketch::mirror_angle(*facing));
            let files = files.map_or(units.len(), usize::from).max(1);
            units.chunks_mut(files).for_each(<[_]>::reverse);
        }
        Action::Move { parts, .. } => {
            parts.iter_mut().for_each(|part| *part = Sketch::mirror_manoeuvre(*part))
        }
        Action::Extend { left, .. } => *left = !*left,
        Action::Charge { wheel, .. } => *wheel = wheel.saturating_neg(),
        _ => {}
    }
    action
}
