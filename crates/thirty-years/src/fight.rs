//! A melee fought round after round, until a side routs.

use mitraille_core::{Dice, Log, Objection, Procedure, Rounds, Situation, Stalemate, Term, say, term};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::melee::{ATTACKER, DEFENDER};
use crate::{Attacked, CheckedMelee, Fate, Fighter, Melee, MeleeOutcome, Round, Settings, Troop, rule};

const FIGHT: Term = term!("fight", "fight", "combat");

/// A melee fought to the end.
///
/// Between rounds, cohesion is lost, a dead general stops counting, and a unit fought only in the
/// flank turns to face. If house tables make every round a draw, it ends with neither side routed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(transparent)]
pub struct Fight(Melee);

impl Fight {
    /// The fight that opens with `melee`.
    pub fn new(melee: Melee) -> Self {
        Self(melee)
    }
}

impl Situation for Fight {
    const NAME: &str = "fight";
    type Settings = Settings;
    type Procedure = CheckedFight;

    fn check(&self, settings: &Settings, log: &mut impl Log) -> Result<CheckedFight, Objection> {
        let opening = self.0.check(settings, log)?;
        let later = say!("disorder will count in later rounds", "le désordre comptera aux tours suivants");
        log.prospect(rule::DISORDERED, FIGHT, later);
        Ok(CheckedFight(Contest { melee: self.0.clone(), opening, settings: settings.clone() }))
    }
}

/// A [`Fight`] that only waits for dice: those of each round in turn.
#[derive(Clone, Debug)]
pub struct CheckedFight(Contest);

impl Procedure for CheckedFight {
    type Outcome = MeleeOutcome;

    fn resolve(&self, dice: &mut impl Dice, log: &mut impl Log) -> MeleeOutcome {
        let end = dice.repeat(&self.0, None, log).unwrap_or_else(|Stalemate(stuck)| {
            let message = say!("neither side can ever win", "aucun camp ne pourra jamais l'emporter");
            log.ruling(rule::MARGIN, FIGHT, message);
            stuck
        });
        end.unwrap_or_default()
    }
}

#[derive(Clone, Debug)]
struct Contest {
    melee: Melee,
    opening: CheckedMelee,
    settings: Settings,
}

impl Rounds for Contest {
    /// What the fight has cost so far, once a round has been fought.
    type State = Option<MeleeOutcome>;
    type Round = NextRound;

    fn round(&self, so_far: &Self::State, log: &mut impl Log) -> Option<NextRound> {
        let Some(so_far) = *so_far else {
            return Some(NextRound {
                melee: self.opening,
                so_far: MeleeOutcome::default(),
                turning: self.turning(),
            });
        };
        if so_far.attacker.routed || so_far.defender.routed {
            return None;
        }
        log.ruling(rule::MELEE_ROLL, FIGHT, say!("another round", "nouveau tour"));
        let melee = Melee::new(
            worn(&self.melee.attacker, so_far.attacker),
            worn(&self.melee.defender, so_far.defender),
        );
        Some(NextRound {
            melee: melee.round(Round::Later).prepare(&self.settings, log),
            so_far,
            turning: [false; 2],
        })
    }
}

impl Contest {
    fn turning(&self) -> [bool; 2] {
        [&self.melee.attacker, &self.melee.defender]
            .map(|unit| unit.attacked == Attacked::Flank && unit.troop != Troop::WarWagon)
    }
}

fn worn(fighter: &Fighter, fate: Fate) -> Fighter {
    fighter
        .clone()
        .cohesion_lost(fighter.cohesion_lost + fate.loss)
        .general(fighter.general && !fate.general_killed)
        .attacked(if fighter.attacked == Attacked::Flank { Attacked::Front } else { fighter.attacked })
}

struct NextRound {
    melee: CheckedMelee,
    so_far: MeleeOutcome,
    turning: [bool; 2],
}

impl Procedure for NextRound {
    type Outcome = Option<MeleeOutcome>;

    #[inline]
    fn resolve(&self, dice: &mut impl Dice, log: &mut impl Log) -> Self::Outcome {
        let round = self.melee.resolve(dice, log);
        for (who, turns) in [ATTACKER, DEFENDER].into_iter().zip(self.turning) {
            if turns && !round.attacker.routed && !round.defender.routed {
                log.ruling(
                    rule::TURN_TO_FACE,
                    who,
                    say!("turns to face its opponent", "fait face à son adversaire"),
                );
            }
        }
        let add = |before: Fate, now: Fate| Fate {
            loss: before.loss + now.loss,
            routed: now.routed,
            general_killed: before.general_killed || now.general_killed,
        };
        Some(MeleeOutcome {
            attacker: add(self.so_far.attacker, round.attacker),
            defender: add(self.so_far.defender, round.defender),
        })
    }
}
