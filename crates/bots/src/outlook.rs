//! How well a side stands, cheaply, whatever the ruleset.

use mitraille_battle::{Attrition, Battle, Footprint, Status};
use mitraille_core::Side;

/// What it is worth to be as far ahead in losses as breaks an army. The others are set against it.
const BREAKING: i64 = 1000;
const VICTORY: i64 = 1200;
/// A task done at the turn limit. On the first turn it is worth half.
const TASK: i64 = 900;
/// Having every unit at its task, and not a whole table away.
const APPROACH: i64 = 900;

/// How far `side` is ahead.
pub(crate) fn outlook<B: Battle>(battle: &B, side: Side) -> i64 {
    let lead = toll(battle, !side) - toll(battle, side);
    match battle.status() {
        Status::Over(report) => {
            lead / 2 + report.winner.map_or(0, |winner| if winner == side { VICTORY } else { -VICTORY })
        }
        Status::Deciding(_) => lead + tasks(battle, side) - tasks(battle, !side),
    }
}

/// What counts toward defeat may move in coarse steps, so the strength that units have lost counts as much.
fn toll<B: Battle>(battle: &B, side: Side) -> i64 {
    let share = |Attrition { lost, strength }| BREAKING * 100 * i64::from(lost) / i64::from(strength.max(1));
    let worn = battle.units_of(side).map(|unit| battle.losses(unit)).sum();
    (share(battle.attrition(side)) + share(worn)) / 2 / i64::from(battle.breaking_point().max(1))
}

fn tasks<B: Battle>(battle: &B, side: Side) -> i64 {
    let Some(progress) = battle.progress(side) else { return 0 };
    let (turn, last) = (i64::from(battle.turn), i64::from(battle.turn_limit().max(1)));
    let gaps = battle.in_sight(battle.units_of(side)).filter_map(|(unit, base)| {
        let (errand, [x, y]) = (battle.errand(unit)?, base.spot());
        let gap = (i64::from(errand.to[0] - x).pow(2) + i64::from(errand.to[1] - y).pow(2)).isqrt();
        Some(if errand.is_there { 0 } else { gap })
    });
    let (sum, count) = gaps.fold((0, 0), |(sum, count), gap| (sum + gap, count + 1));
    let [width, depth] = mitraille_battle::Board::size(battle.board());
    let gap = APPROACH * sum / i64::max(count, 1) / i64::from(width.max(depth).max(1));
    TASK * i64::from(progress) / 1000 * (last + turn) / (2 * last) - gap
}
