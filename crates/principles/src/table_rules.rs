//! The settings that only a battle uses.

use core::ops::RangeInclusive;

use mitraille_battle::TURNS;
use mitraille_core::{Cm, Distance, Fault, Faults, within};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::settings::LENGTHS;

const DRILL: RangeInclusive<u8> = 0..=20;
const BREAKING_POINT: RangeInclusive<u8> = 1..=100;

/// The figures of the house rules for the table. Lengths are in cm.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct TableRules {
    /// `move.rates`: infantry in line, in column, in march column and in square.
    #[schemars(transform = within(LENGTHS))]
    pub infantry: [Distance<Cm>; 4],
    /// `move.rates`: cavalry.
    #[schemars(transform = within(LENGTHS))]
    pub cavalry: Distance<Cm>,
    /// `move.rates`: artillery, deployed and limbered.
    #[schemars(transform = within(LENGTHS))]
    pub artillery: [Distance<Cm>; 2],
    /// `move.rates`: guerrillas and alarmas.
    #[schemars(transform = within(LENGTHS))]
    pub irregulars: Distance<Cm>,
    /// `move.rates`: a base, formed and in column.
    #[schemars(transform = within(LENGTHS))]
    pub bases: [Distance<Cm>; 2],
    /// `setup.bases`: how far from its own edge a side plans its bases.
    #[schemars(transform = within(LENGTHS))]
    pub deployment_depth: Distance<Cm>,
    /// `spotting.reveal`: how deep a base's units may be revealed.
    #[schemars(transform = within(LENGTHS))]
    pub reveal_depth: Distance<Cm>,
    /// `spotting.range`: how far off a base is spotted, and a hidden unit.
    #[schemars(transform = within(LENGTHS))]
    pub spotting: [Distance<Cm>; 2],
    /// `orders.marker`: the command radius.
    #[schemars(transform = within(LENGTHS))]
    pub command_radius: Distance<Cm>,
    /// `morale.test`: how far a unit retires.
    #[schemars(transform = within(LENGTHS))]
    pub retire: Distance<Cm>,
    /// `initiative.drill`: what a change of formation costs on top, under a general of class Ps and of class Fs.
    #[schemars(transform = within(DRILL))]
    pub drill: [u8; 2],
    /// `army.defeat`: the share of its strength, in per cent, whose loss defeats an army.
    #[schemars(transform = within(BREAKING_POINT))]
    pub breaking_point: u8,
    /// `army.defeat`: the first turn in which objectives can win the battle.
    #[schemars(transform = within(TURNS))]
    pub objectives_from: u16,
}

impl Default for TableRules {
    fn default() -> Self {
        let cm = Distance::whole;
        Self {
            infantry: [10, 15, 20, 5].map(cm),
            cavalry: cm(25),
            artillery: [Distance::from_thousandths(2500), cm(15)],
            irregulars: cm(15),
            bases: [15, 20].map(cm),
            deployment_depth: cm(30),
            reveal_depth: cm(27),
            spotting: [30, 5].map(cm),
            command_radius: Distance::from_thousandths(22_500),
            retire: cm(15),
            drill: [1, 0],
            breaking_point: 35,
            objectives_from: 6,
        }
    }
}

impl TableRules {
    pub(crate) fn validate(&self, faults: &mut Faults) {
        let lengths: [(&str, &[Distance<Cm>]); 10] = [
            ("infantry", &self.infantry),
            ("cavalry", &[self.cavalry]),
            ("artillery", &self.artillery),
            ("irregulars", &[self.irregulars]),
            ("bases", &self.bases),
            ("deployment_depth", &[self.deployment_depth]),
            ("reveal_depth", &[self.reveal_depth]),
            ("spotting", &self.spotting),
            ("command_radius", &[self.command_radius]),
            ("retire", &[self.retire]),
        ];
        for (name, lengths) in lengths {
            faults.note(
                lengths.iter().try_for_each(|&length| {
                    Fault::unless_within(format_args!("table.{name}"), length, LENGTHS)
                }),
            );
        }
        faults.note(self.drill.iter().try_for_each(|&cost| Fault::unless_within("table.drill", cost, DRILL)));
        faults.note(Fault::unless_within("table.breaking_point", self.breaking_point, BREAKING_POINT));
        faults.note(Fault::unless_within("table.objectives_from", self.objectives_from, TURNS));
    }
}
