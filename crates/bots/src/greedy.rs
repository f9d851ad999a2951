//! The bot that takes what looks best now.

use alloc::borrow::Cow;

use mitraille_battle::{Advice, Battle, Footprint};
use mitraille_core::{NoLog, RandomDice, Seeded, Side};

use crate::{Bot, Seat};

/// How often an action is tried out, where a ruleset gives no advice on it.
const TRIALS: i64 = 4;
/// What the loss of a whole army is worth, in hundredths of a unit of length nearer to the enemy.
const ARMY: i64 = 100_000;

/// Plays from the odds and makes for the objective: it takes the option that its [`adviser`](Advice::adviser) likes best.
///
/// Where a ruleset gives no advice, it tries each option out, and prefers the enemy's losses and then closing with him.
#[derive(Clone, Debug)]
pub struct Greedy(Seeded);

impl Greedy {
    /// A bot with dice of its own, from `seed`, to imagine secrets and break ties with.
    pub fn new(seed: u64) -> Self {
        Self(Seeded::new(seed))
    }
}

impl<B: Advice> Bot<B> for Greedy {
    fn choose(&mut self, seat: &Seat<'_, B>) -> Option<usize> {
        rank(seat, &mut self.0, drop).map(|best| best.index)
    }
}

/// One of a seat's options. The greater looks the better.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Ranked {
    weight: i64,
    lot: Option<usize>,
    pub(crate) index: usize,
}

/// Has `note` take each option, weighed in one guess at the secrets, and gives the best.
pub(crate) fn rank<B: Advice>(
    seat: &Seat<'_, B>,
    dice: &mut Seeded,
    mut note: impl FnMut(Ranked),
) -> Option<Ranked> {
    if let [_] = seat.options() {
        note(Ranked::default());
        return Some(Ranked::default());
    }
    let (supposed, mut best) = (seat.suppose(dice), None);
    let mut weigh = scales(&*supposed, seat.side());
    for (index, action) in seat.options().iter().enumerate() {
        let plan = supposed.plan(seat.side(), action, &mut NoLog);
        let weight = plan.as_ref().map_or(i64::MIN, |plan| weigh(action, plan, dice));
        let ranked = Ranked { weight, lot: dice.pick(1 << 16), index };
        note(ranked);
        if Some(ranked) > best {
            best = Some(ranked);
            if let (Cow::Borrowed(_), Ok(plan)) = (&supposed, plan) {
                seat.keep(action, plan);
            }
        }
    }
    best
}

/// Tells how good each legal action looks to `side`, in a battle whose secrets are made up.
pub(crate) fn scales<B: Advice>(
    battle: &B,
    side: Side,
) -> impl FnMut(&B::Action, &B::Plan, &mut Seeded) -> i64 {
    let mut appeal = battle.adviser();
    move |action, plan, dice| {
        let trial = |_| {
            let mut after = battle.clone();
            after.apply(side, action, dice, &mut NoLog).map_or(0, |()| standing(&after, side))
        };
        appeal(action, plan).map_or_else(|| (0..TRIALS).map(trial).sum(), i64::from)
    }
}

/// How well `side` stands: its lead in losses, less how far its units are from the enemy.
fn standing<B: Battle>(battle: &B, side: Side) -> i64 {
    let lost = |side| {
        let losses = battle.attrition(side);
        ARMY * i64::from(losses.lost) / i64::from(losses.strength.max(1))
    };
    let spots = |side| battle.in_sight(battle.units_of(side)).map(|(_, base)| base.spot().map(i64::from));
    let gap = |[x, y]: [i64; 2]| spots(!side).map(|[to_x, to_y]| (to_x - x).pow(2) + (to_y - y).pow(2)).min();
    let (gaps, count) =
        (spots(side).filter_map(gap).map(i64::isqrt).sum::<i64>(), spots(side).count().max(1));
    lost(!side) - lost(side) - gaps / 10 / count as i64
}
