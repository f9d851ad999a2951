//! What a charge should come to.

use mitraille_battle::{CommandId, PieceId};
use mitraille_core::NoLog;
use mitraille_table::cm::{CM, Point};

use super::FIGURE;
use super::destination::{Destination, URGENT};
use crate::{ChouannerieBattle, Footing, Melee, Stage, Surprise};

/// What each loaded enemy costs those who charge him.
const RECEPTION: i32 = 80;
/// What each charger gives up: a shot, his cover, or his march to a task that needs him alive.
const SHOT: i32 = 150;
const COVER: i32 = 150;
const MARCH: i32 = 600;
/// What each gains: by stopping an enemy who has got by, or by having no other way to fight.
const PURSUIT: i32 = 200;
const STEEL: i32 = 50;
/// A charge that is worth making is worth more than any move.
const DASH: i32 = 1800;
/// The shares that come to blows, of the chargers and of the enemy, who have nobody facing them.
const CROWDING_IN: f64 = 0.6;
const JOINING_IN: f64 = 0.4;

impl ChouannerieBattle {
    /// The figures that it should put out of action, less those that it should cost and all that it gives up.
    pub(super) fn weigh_charge(
        &self,
        group: CommandId,
        target: CommandId,
        march: Option<Destination>,
    ) -> Option<i32> {
        let band = self.band(group)?;
        let mark = self.a_private(target, band.at)?;
        let (at, is_ambush) = (self.at(mark), self.play.stage == Stage::Ambush);
        let arrives = |&figure: &PieceId| {
            self.has_its_move(figure)
                && !self.piece(figure).so_far.began_in_contact
                && self.at(figure).is_within(at, self.longest_charge(figure) + 3 * CM)
        };
        let chargers = self.soldiers(group).filter(arrives).count().max(1) as i32;
        let (mut free, mut loaded) = (0, 0);
        for enemy in self.soldiers(target).filter(|&enemy| self.obeys(enemy) && !self.is_in_contact(enemy)) {
            (free, loaded) = (free + 1, loaded + i32::from(self.piece(enemy).loaded != [0; 2]));
        }
        let blows =
            self.balance_of_blows([self.a_private(group, at)?, mark], chargers.into(), free.into())?;

        let stake = match march.map(|way| way.worth == URGENT) {
            None if !is_ambush && self.is_patient() && self.is_covered(group, at) => COVER,
            Some(true) if self.needs_numbers(self.side) => MARCH,
            Some(true) if self.is_patient() => -PURSUIT,
            _ => 0,
        };
        let arms = match band.shoots() {
            true => SHOT * i32::from(band.is_loaded() && !is_ambush),
            false => -STEEL,
        };
        let reception = if is_ambush { 0 } else { RECEPTION * loaded };
        let gain = (blows * FIGURE) as i32 - reception - (stake + arms) * chargers;
        Some(if gain > 0 { gain + DASH } else { gain - 1 })
    }

    /// The enemy's losses less its own, if so many `chargers` like one figure fall on a group like the other.
    ///
    /// So many of that group are `free` to answer.
    fn balance_of_blows(&self, [charger, mark]: [PieceId; 2], chargers: f64, free: f64) -> Option<f64> {
        let [group, target] = [charger, mark].map(|figure| self.command_of(figure));
        let attacker = self.fighter(charger, mark).charging(true).still(false).footing(Footing::Open);
        let (defender, surprise) = (self.fighter(mark, charger), self.surprise_of(target, group));
        let risks = |melee: Melee| melee.prepare(self.settings(), &mut NoLog).ok().map(|it| it.risks());
        let [risk, chance] = risks(Melee::new(attacker.clone(), defender.clone()))?;
        let [_, unopposed] = risks(Melee::new(attacker, defender.busy(true)).surprise(surprise))?;

        let (answered, share) =
            if surprise == Surprise::None { (chargers.min(free), CROWDING_IN) } else { (0.0, 1.0) };
        let all = self.soldiers(target).count() as f64;
        let slain = (answered * chance + (chargers - answered).min(2.0 * all) * share * unopposed).min(all);
        let avengers = (free - answered.max(slain)).max(0.0).min(2.0 * chargers);
        Some(slain - (answered + avengers * JOINING_IN) * risk)
    }

    /// The one of a group's rank and file who is nearest `to` a point, to stand for them all.
    fn a_private(&self, group: CommandId, to: Point) -> Option<PieceId> {
        let privates =
            self.soldiers(group).filter(|&figure| self.obeys(figure) && !self.profile(figure).is_notable());
        self.a_nearest(to, privates).or_else(|| self.a_nearest(to, self.soldiers(group)))
    }
}
