//! What the greedy bot makes of each option. Doing nothing is worth 0.
//!
//! | it | when |
//! |---|---|
//! | keeps its cover, or takes some that is within a move | time is on its side; or for the first turns, if it has no task |
//! | leaves it to head the enemy off | he is nearer to his objective than the group is |
//! | marches on its task | it halts only to fire on those who hold the place |
//! | charges | the blows should gain more than the enemy's fire, and the shot, cover or march that it gives up |
//! | springs an ambush | the enemy is within a charge or a short shot, or has gone by |
//! | moves a marker | it can steal nearer unseen. A decoy moves just as its group would |
//! | sends a group of leaders | to men who are in disorder and hear none |
//!
//! Bots are offered fire at the two nearest groups that can be hit, and fire instead of a move only within 15 cm.

mod charge;
mod destination;
mod lurking;

use mitraille_battle::{Advice, CommandId, Memo, PieceId};
use mitraille_table::cm::{CM, Length, Point};

use self::destination::Destination;
use crate::battle::{Discharge, Plan};
use crate::{Action, CheckedFire, ChouannerieBattle, Formation, Pivot, Stage};

/// What a figure is worth.
const FIGURE: f64 = 1000.0;
/// A move that serves no end, and any other such order.
const AIMLESS: i32 = -10;
const POINTLESS: i32 = -500;
/// A musket's first range band, and about a move on foot.
const SHORT_RANGE: Length = Length::whole(20);
/// What the charge in a firearm is worth: little to one who has stood still, and may reload.
const CARTRIDGE: i32 = 40;
const LAST_CARTRIDGE: i32 = 100;

impl Advice for ChouannerieBattle {
    fn adviser(&self) -> impl FnMut(&Action, &Plan) -> Option<i32> {
        let mut destinations = Memo::default();
        move |action, plan| self.weigh(action, plan, &mut destinations).or(Some(POINTLESS))
    }
}

impl ChouannerieBattle {
    fn weigh(
        &self,
        action: &Action,
        plan: &Plan,
        destinations: &mut Memo<CommandId, Option<Destination>>,
    ) -> Option<i32> {
        let mut wanted = |group| destinations.recall(group, || self.destination(group));
        match (action, plan) {
            (&Action::Deploy { command, at, hidden, .. }, _) => Some(self.weigh_place(command, at, hidden)),
            (&Action::Move { command, by }, _) => {
                wanted(command).and_then(|it| it.weigh_move(by)).or(Some(AIMLESS))
            }
            (&Action::FileOver { command, to }, _) => {
                wanted(command).and_then(|it| it.weigh_filing(to)).or(Some(AIMLESS))
            }
            (&Action::Charge { command, target }, _) => self.weigh_charge(command, target, wanted(command)),
            (&Action::Form { command, formation: Formation::Close, column: false }, _) => {
                self.weigh_closing_up(command)
            }
            (_, &Plan::Pivot(group, pivot, takes_the_turn)) => {
                let march = (self.play.stage == Stage::Movement).then(|| wanted(group)).flatten();
                self.weigh_pivot(group, pivot, takes_the_turn, march)
            }
            (_, Plan::Fire(discharge, fire)) => Some(self.weigh_fire(discharge, fire)),
            (_, Plan::Fight(.., melee)) => {
                let [own, theirs] = melee.risks();
                Some(((theirs - own) * FIGURE) as i32)
            }
            (_, Plan::Reload(_, figures)) => Some(50 * figures.len() as i32),
            (_, &Plan::Spring(group, at, _)) => self.weigh_ambush(group, at).or(Some(AIMLESS)),
            (&Action::Decoys { command, .. }, _) => self.weigh_decoys(command),
            (_, &Plan::Sneak(group, _, way)) => self.weigh_sneaking(group, way).or(Some(AIMLESS)),
            (&Action::Mount { command }, _) => wanted(command).map(|_| 500),
            (Action::Rally { .. }, _) => Some(500),
            // It costs nothing to those who mean to stand.
            (Action::Kneel { .. }, _) => Some(1),
            (Action::Hold { .. } | Action::Done, _) => Some(0),
            _ => None,
        }
    }

    /// A place that the enemy cannot see is taken by chance among all that are about as good.
    fn weigh_place(&self, group: CommandId, at: Point, hidden: bool) -> i32 {
        let distance = at.distance(self.goal(group, at)) / CM;
        let is_secret = hidden || self.terms().hidden_deployment;
        let is_sheltered = self.is_patient() && self.is_hiding_place(at);
        1000 * i32::from(hidden) + 60 * i32::from(is_sheltered)
            - if is_secret { distance / 20 * 20 } else { distance }
    }

    /// Ranks are formed while the enemy is near, and yet too far to punish it.
    fn weigh_closing_up(&self, group: CommandId) -> Option<i32> {
        let from = self.centre(group).filter(|_| self.command(group).order == Formation::Loose)?;
        let distance = from.distance(self.nearest_enemy(self.side, from)?);
        let is_time = (SHORT_RANGE..3 * SHORT_RANGE).contains(&distance) && !self.is_hiding_place(from);
        is_time.then_some(250)
    }

    /// Ranks face the way that they mean to march, and then an enemy whom they could not fire at otherwise.
    fn weigh_pivot(
        &self,
        group: CommandId,
        pivot: Pivot,
        takes_the_turn: bool,
        march: Option<Destination>,
    ) -> Option<i32> {
        let (from, facing) = (self.centre(group)?, self.command(group).facing);
        let (to, slack) = match march {
            Some(march) => (march.to, 20),
            None => {
                (self.nearest_enemy(self.side, from).filter(|at| at.is_within(from, 2 * SHORT_RANGE))?, 70)
            }
        };
        let wanted = from.bearing_to(to);
        let gain = facing.to(wanted).abs() - facing.turned(pivot.degrees()).to(wanted).abs();
        (gain > slack).then_some(gain + if takes_the_turn { 150 } else { 1000 })
    }

    /// The hits, less what the charges are worth. Nothing is lost by waiting for the fire stage, and the range may shorten.
    fn weigh_fire(&self, discharge: &Discharge, fire: &CheckedFire) -> i32 {
        let left = self.soldiers(discharge.order.target).count() as f64;
        let hits = (fire.mean_hits().min(left) * FIGURE) as i32;
        let is_at_leisure = |&(figure, _): &(PieceId, u8)| !self.piece(figure).so_far.moved;
        let charge = if discharge.firers.iter().all(is_at_leisure) { CARTRIDGE } else { LAST_CARTRIDGE };
        let gain = hits - charge * discharge.firers.len() as i32;
        if self.play.stage == Stage::Movement { gain.min(-1) } else { gain }
    }
}
