//! How well a side stands, cheaply, whatever the ruleset.
//!
//! The weights are rounded from a logistic fit of who won to how things stood, over greedy games of the samples.
//! A lead of 230 multiplies the odds of winning by *e*.

use mitraille_battle::{Attrition, Battle, Board, Footprint, Status};
use mitraille_core::Side;

/// A whole, for shares.
const ALL: i64 = 1000;
/// Having lost as much strength as breaks an army.
const WEAR: i64 = 620;
/// Being at the breaking point. Each step toward it matters more than the last.
const BREAKING: i64 = 580;
/// A task that is done at the turn limit. On the first turn it is worth a sixth of that.
const TASK: i64 = 360;
/// Having every unit at its place, and not a whole table away.
const APPROACH: i64 = 450;
/// Being at the turn limit, for the side that wins by it.
const TIME: i64 = 180;
const VICTORY: i64 = 700;
/// No outlook is greater: a lead is worth less and less, so the side that is ahead takes fewer risks.
pub(crate) const CERTAIN: i64 = 650;

/// How far `side` is ahead.
pub(crate) fn outlook<B: Battle>(battle: &B, side: Side) -> i64 {
    let in_losses = toll(battle, !side) - toll(battle, side);
    let lead = match battle.status() {
        Status::Over(report) => {
            in_losses / 2 + report.winner.map_or(0, |winner| if winner == side { VICTORY } else { -VICTORY })
        }
        Status::Deciding(_) => in_losses + prospects(battle, side) - prospects(battle, !side),
    };
    CERTAIN * lead / (CERTAIN.pow(2) + lead.pow(2)).isqrt()
}

/// What counts toward defeat may move in coarse steps, so the strength that units have lost counts too.
fn toll<B: Battle>(battle: &B, side: Side) -> i64 {
    let share = |Attrition { lost, strength }| {
        ALL * 100 * i64::from(lost) / i64::from(strength.max(1)) / i64::from(battle.breaking_point().max(1))
    };
    let worn = share(battle.units_of(side).map(|unit| battle.losses(unit)).sum());
    let broken = share(battle.attrition(side)).min(2 * ALL);
    (WEAR * worn + BREAKING * broken * broken / ALL) / ALL
}

/// What the tasks and the clock are worth to `side`.
fn prospects<B: Battle>(battle: &B, side: Side) -> i64 {
    let time = ALL * i64::from(battle.turn) / i64::from(battle.turn_limit().max(1));
    let done = i64::from(battle.progress(side).unwrap_or(0)) * (ALL + 5 * time) / (6 * ALL);
    let waited = if battle.terms().victory.time_out == Some(side) { time } else { 0 };
    (TASK * done + TIME * waited - APPROACH * way_to_go(battle, side)) / ALL
}

/// How far its units are from the places that they must take or deny, on average, as a share of the table.
fn way_to_go<B: Battle>(battle: &B, side: Side) -> i64 {
    let gaps = battle.in_sight(battle.units_of(side)).filter_map(|(unit, base)| {
        let (errand, [x, y]) = (battle.errand(unit)?, base.spot());
        let gap = (i64::from(errand.to[0] - x).pow(2) + i64::from(errand.to[1] - y).pow(2)).isqrt();
        Some(if errand.is_there { 0 } else { gap })
    });
    let (sum, count) = gaps.fold((0, 0), |(sum, count), gap| (sum + gap, count + 1));
    let [width, depth] = battle.board().size();
    ALL * sum / i64::max(count, 1) / i64::from(width.max(depth).max(1))
}
