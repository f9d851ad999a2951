//! A scenario's tasks: checking them, judging them, and where they send a side.

use alloc::format;
use alloc::vec::Vec;

use mitraille_core::wording;
use mitraille_core::{Fault, Faults, Side, Spot};

use crate::terms::{MOST_SITES, MOST_TASKS};
use crate::{
    Board, Edge, Field, Footprint, PieceId, PointOf, Presence, Reason, Rules, Scene, Shape, Site, Style, Task,
};

impl<R: Rules> Field<R> {
    /// Notes what is wrong with the scenario's tasks.
    pub(crate) fn check_tasks(&self, faults: &mut Faults) {
        let tasks = &self.terms().victory.tasks;
        faults.note(Fault::unless_within("victory.tasks", tasks.len(), 0..=MOST_TASKS));
        for (index, task) in tasks.iter().enumerate().take(MOST_TASKS) {
            let path = format!("victory.tasks[{index}]");
            let goals = [!task.hold.is_empty(), task.reach.is_some(), task.exit.is_some()];
            let is_one = goals.into_iter().filter(|&is_given| is_given).count() == 1;
            faults.note(Fault::unless(
                is_one,
                &path,
                wording!(
                    "expected one of `hold`, `reach` and `exit`",
                    "il faut une seule des clés `hold`, `reach` et `exit`"
                ),
            ));
            faults.note(Fault::unless_as_many(format_args!("{path}.hold"), task.hold.len(), 0..=MOST_SITES));
            for (index, site) in task.hold.iter().enumerate().take(MOST_SITES) {
                let field = format!("{path}.hold[{index}]");
                faults.note(Fault::unless(
                    !task.hold[..index].contains(site),
                    &field,
                    wording!("it is listed twice", "ce lieu figure deux fois"),
                ));
                faults.take(self.board.locate(site, &field));
            }
            if let Some(site) = &task.reach {
                faults.take(self.board.locate(site, &format!("{path}.reach")));
            }
            let most = if task.hold.is_empty() { self.units_of(task.side).len() } else { task.hold.len() };
            if let Some(count) = task.count {
                faults.note(Fault::unless_within(format_args!("{path}.count"), count.into(), 1..=most));
            }
            if let Some(turn) = task.from {
                faults.note(Fault::unless_within(format_args!("{path}.from"), turn, 1..=self.turn_limit()));
            }
        }
    }

    /// Every task: those of the scenario's `victory`, and then those that the ruleset has read elsewhere in it.
    pub fn tasks(&self) -> impl Iterator<Item = &Task<PointOf<R>>> + Clone {
        self.terms().victory.tasks.iter().chain(&self.constants.own_tasks)
    }

    /// Whether `side` has a task that takes many of its units, as holding a place does not.
    pub fn needs_numbers(&self, side: Side) -> bool {
        self.tasks().any(|task| task.side == side && task.hold.is_empty())
    }

    fn counts_now(&self, task: &Task<PointOf<R>>) -> bool {
        self.turn >= task.from.unwrap_or(if task.hold.is_empty() { 1 } else { self.turn_limit() })
    }
}

/// The units of `side` that are at `site`, and fit to fight.
fn garrison<'a, R: Rules>(
    battle: &'a R,
    side: Side,
    site: &'a Site<PointOf<R>>,
) -> impl Iterator<Item = PieceId> {
    let units = battle.in_sight(battle.units_of(side));
    let there = units.filter(move |&(_, base)| battle.board.is_at(site, base, battle.nearness()));
    there.map(|(unit, _)| unit).filter(|&unit| battle.is_fit(unit))
}

fn holds<R: Rules>(battle: &R, side: Side, site: &Site<PointOf<R>>) -> bool {
    garrison(battle, side, site).next().is_some() && garrison(battle, !side, site).next().is_none()
}

/// How far `task` has got, as the reason for a victory, and whether that is far enough.
pub(crate) fn progress<R: Rules>(battle: &R, task: &Task<PointOf<R>>) -> (Reason, bool) {
    let (side, units) = (task.side, battle.units_of(task.side).filter(|&unit| battle.is_combatant(unit)));
    let asked = |usual: usize| task.count.unwrap_or(usual.max(1) as u16);
    if let Some(site) = &task.reach {
        let left = units.filter(|&unit| battle.presence(unit) != Presence::Removed).count();
        let (done, needed) = (garrison(battle, side, site).count() as u16, asked(left.div_ceil(2)));
        (Reason::Reached { side, done, needed }, done >= needed)
    } else if task.exit.is_some() {
        let needed = asked(units.count().div_ceil(2));
        let done =
            battle.units_of(side).filter(|&unit| battle.presence(unit) == Presence::Exited).count() as u16;
        (Reason::Exited { side, done, needed }, done >= needed)
    } else {
        let done = task.hold.iter().filter(|site| holds(battle, side, site)).count() as u16;
        let needed = asked(task.hold.len());
        (Reason::Held { side, done, needed }, done >= needed)
    }
}

pub(crate) fn best_progress<R: Rules>(battle: &R, side: Side) -> Option<u16> {
    let share = |task| match progress(battle, task).0 {
        Reason::Held { done, needed, .. }
        | Reason::Reached { done, needed, .. }
        | Reason::Exited { done, needed, .. } => {
            (1000 * u32::from(done.min(needed)) / u32::from(needed.max(1))) as u16
        }
        _ => 0,
    };
    battle.tasks().filter(|task| task.side == side).map(share).max()
}

/// The first task that `side` has done, if it counts by now.
pub(crate) fn achievement<R: Rules>(battle: &R, side: Side) -> Option<Reason> {
    let tasks = battle.tasks().filter(|task| task.side == side && battle.counts_now(task));
    tasks.map(|task| progress(battle, task)).find_map(|(reason, is_done)| is_done.then_some(reason))
}

/// The units that stand at an edge that their side is to leave by.
pub(crate) fn leavers<R: Rules>(battle: &R) -> Vec<PieceId> {
    let mut leavers = Vec::new();
    for task in battle.tasks().filter(|task| battle.counts_now(task)) {
        let Some(edge) = task.exit else { continue };
        let units = battle.in_sight(battle.units_of(task.side));
        let there = units.filter(|&(_, base)| battle.board.is_at_edge(edge, base, battle.nearness()));
        leavers.extend(there.map(|(unit, _)| unit).filter(|&unit| battle.is_fit(unit)));
    }
    leavers.sort_unstable();
    leavers.dedup();
    leavers
}

/// What a scenario's tasks ask of a piece: somewhere to be, and whether it is there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Errand {
    /// The middle of the place, or the nearest point of the edge.
    pub to: Spot,
    /// The piece is at that place already.
    pub is_there: bool,
    /// The task is its own side's. If not, the place is one to deny to the enemy.
    pub is_own: bool,
}

/// The nearest place of its side's tasks that no other friend holds, or failing that of the enemy's.
pub(crate) fn errand<R: Rules>(battle: &R, piece: PieceId) -> Option<Errand> {
    let (side, base) = (battle.side(piece), battle.footprint(piece)?);
    let from = base.spot();
    let errands = battle.tasks().flat_map(|task| {
        let is_own = task.side == side;
        let at_sites = task.sites().filter_map(move |site| {
            let (to, is_there) =
                (battle.board.locate(site, "").ok()?, battle.board.is_at(site, base, battle.nearness()));
            let is_seen_to = !is_there && task.reach.is_none() && holds(battle, side, site);
            Some((is_seen_to, Errand { to, is_there, is_own }))
        });
        let at_edge = task.exit.filter(|_| is_own).map(|edge| {
            (false, Errand { to: point_of(edge, battle.board.size(), from), is_there: false, is_own })
        });
        at_sites.chain(at_edge)
    });
    let best = errands
        .min_by_key(|&(is_seen_to, it)| (!it.is_own, !it.is_there, is_seen_to, square_distance(from, it.to)));
    best.map(|(_, errand)| errand)
}

pub(crate) fn is_getting_by<R: Rules>(battle: &R, enemy: PieceId, piece: PieceId, lead: i32) -> bool {
    let Some((theirs, own)) = battle.base(enemy).zip(battle.footprint(piece)) else { return false };
    let mut edges =
        battle.tasks().filter(|task| task.side == battle.side(enemy)).filter_map(|task| task.exit);
    edges.any(|edge| {
        let way_out = point_of(edge, battle.board.size(), theirs.spot());
        let [his, ours] = [theirs, own].map(|base| square_distance(base.spot(), way_out).isqrt());
        his < ours + i64::from(lead)
    })
}

fn square_distance([x, y]: Spot, [to_x, to_y]: Spot) -> i64 {
    i64::from(to_x - x).pow(2) + i64::from(to_y - y).pow(2)
}

/// The point of `edge` that is nearest to a place.
fn point_of(edge: Edge, [width, depth]: Spot, [x, y]: Spot) -> Spot {
    match edge {
        Edge::Top => [x, 0],
        Edge::Bottom => [x, depth],
        Edge::Left => [0, y],
        Edge::Right => [width, y],
    }
}

/// Outlines each place and each edge that a task is about.
pub(crate) fn draw_tasks<R: Rules>(battle: &R, scene: &mut Scene) {
    let size = battle.board.size();
    let (reach, width) = (size[0].max(size[1]) / 25, size[0].max(size[1]) / 250);
    for task in battle.tasks() {
        // Both sides may be after one place.
        let reach = if task.side == Side::First { reach } else { reach + 2 * width };
        for at in task.sites().filter_map(|site| battle.board.locate(site, "").ok()) {
            scene.objective(at, reach, width).of_side(task.side);
        }
        if let Some(edge) = task.exit {
            let points = [[0, 0], size].map(|corner| point_of(edge, size, corner)).into();
            scene.draw(Style::Objective, Shape::Line { points, width: 4 * width }).of_side(task.side);
        }
    }
}
