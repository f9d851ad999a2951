//! From the dice to the losses.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::cmp::Ordering;

use mitraille_core::{Describe, Dice, Effect, Log, NoLog, Procedure, Roll, Tally, Term, Voice, say, term};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::combatant::Combatant;
use super::{ATTACKER, DEFENDER, factor, onset};
use crate::Category::{Cu, Cv, El, Hi, Li, Lmi, Mi};
use crate::book::Book;
use crate::cohesion::Cohesion;
use crate::grade::Grade;
use crate::troops::MOST_COHESION;
use crate::{Ability, Going, rule};

const MARGIN: Term = term!("margin", "margin of defeat", "écart subi");
const LOSS: Term = term!("loss", "cohesion lost", "cohésion perdue");

/// A [`Melee`](super::Melee) that only waits for dice: the attacker's, the defender's, then a general's.
#[derive(Clone, Copy, Debug)]
pub struct CheckedMelee {
    attacker: Side,
    defender: Side,
}

#[derive(Clone, Copy, Debug)]
struct Side {
    factor: i32,
    grade: Grade,
    cohesion: Cohesion,
    has_general: bool,
    /// It routs with no dice rolled.
    is_caught: bool,
    // If it wins:
    two_handed: Effect,
    furious_charge: Effect,
    // If it loses:
    armour: Effect,
    support: Effect,
}

impl CheckedMelee {
    #[inline(always)]
    pub(super) fn new(attacker: &Combatant, defender: &Combatant, book: &Book, log: &mut impl Log) -> Self {
        if is_caught(attacker, defender) {
            Self { attacker: Side::caught(attacker, log), defender: Side::unarmed(defender) }
        } else if is_caught(defender, attacker) {
            Self { attacker: Side::unarmed(attacker), defender: Side::caught(defender, log) }
        } else {
            Self {
                attacker: Side::new(attacker, defender, book, log),
                defender: Side::new(defender, attacker, book, log),
            }
        }
    }

    /// What the attacker and the defender add to their dice.
    pub fn factors(&self) -> [i32; 2] {
        [self.attacker.factor, self.defender.factor]
    }

    /// The mean `harm` of the attacker's fate and of the defender's, with no need of the full odds. No loss is no harm.
    pub(crate) fn means(&self, harm: impl Fn(Fate) -> i32) -> [i32; 2] {
        let Self { attacker, defender } = self;
        if attacker.is_caught || defender.is_caught {
            return [attacker, defender]
                .map(|side| side.mean(side.cohesion.left, &harm) * i32::from(side.is_caught));
        }
        let [attacks, defences] = [attacker, defender].map(|side| {
            [1, 2, 3, 4, 5, 6]
                .map(|face| side.grade.score_on(face, rule::MELEE_ROLL, ATTACKER, side.factor, &mut NoLog))
        });
        let mean = |side: &Side, scores: [i32; 6], foe: &Side, theirs: [i32; 6]| {
            let mut ways = [0; MOST_COHESION as usize + 1];
            for score in scores {
                for better in theirs.into_iter().filter(|&other| other > score) {
                    ways[usize::from(
                        side.loss(better - score, foe, ATTACKER, &mut NoLog).min(MOST_COHESION),
                    )] += 1;
                }
            }
            (1..=side.cohesion.left)
                .zip(&ways[1..])
                .map(|(loss, ways)| ways * side.mean(loss, &harm))
                .sum::<i32>()
                / 36
        };
        [mean(attacker, attacks, defender, defences), mean(defender, defences, attacker, attacks)]
    }
}

#[inline(always)]
fn is_caught(unit: &Combatant, foe: &Combatant) -> bool {
    unit.is(Li) && unit.going == Going::Open && matches!(foe.category, Mi | Hi | Cv | Cu)
}

impl Side {
    #[inline(always)]
    fn new(unit: &Combatant, foe: &Combatant, book: &Book, log: &mut impl Log) -> Self {
        let grade = Grade::of(unit.troop, unit.quality, book, unit.who, log);
        let factor = factor::combat_factor(unit, foe, book, log);
        let foe_armour = if foe.is_scythed_by(unit) { 0 } else { foe.armour() };
        let foe_rushes_in = foe.is_mounted() || foe.has(Ability::Impetuous);
        let side = Self {
            factor,
            grade,
            two_handed: Effect::when(unit.has(Ability::TwoHanded))
                .cancelled_by(rule::SCYTHES, unit.is_scythed_by(foe)),
            furious_charge: onset::furious_charge(unit, foe),
            armour: Effect::when(unit.armour() > foe_armour && !foe.is(El))
                .cancelled_by(rule::SCYTHES, unit.is_scythed_by(foe))
                .cancelled_by(rule::FURIOUS_CHARGE, onset::furious_charge(foe, unit).holds()),
            support: Effect::when(unit.is(Lmi) && unit.is_first_round && unit.defends && foe_rushes_in)
                .cancelled_by(rule::FLANK, unit.is_outflanked),
            ..Self::unarmed(unit)
        };
        side.log_prospects(unit.who, log);
        side
    }

    #[inline(always)]
    fn caught(unit: &Combatant, log: &mut impl Log) -> Self {
        let message = say!(
            "is caught in the open, and cannot stand",
            "est rattrapé en terrain clair, et ne peut pas tenir"
        );
        log.ruling(rule::CAUGHT_SKIRMISHERS, unit.who, message);
        Self { is_caught: true, ..Self::unarmed(unit) }
    }

    #[inline(always)]
    fn unarmed(unit: &Combatant) -> Self {
        Self {
            factor: 0,
            grade: Grade::default(),
            cohesion: unit.cohesion,
            has_general: unit.general,
            is_caught: false,
            two_handed: Effect::NONE,
            furious_charge: Effect::NONE,
            armour: Effect::NONE,
            support: Effect::NONE,
        }
    }

    #[inline(always)]
    fn log_prospects(&self, who: Term, log: &mut impl Log) {
        let two_handed = say!(
            "if it wins, margin +1 for two-handed weapons",
            "s'il gagne, écart +1 pour ses armes à deux mains"
        );
        let fury = say!(
            "if it wins, 1 more loss for a furious charge",
            "s'il gagne, 1 perte de plus pour sa charge percutante"
        );
        let armour =
            say!("if it loses, margin -1 for heavier armour", "s'il perd, écart -1 pour sa meilleure armure");
        let support = say!("if it loses, margin -1 for support", "s'il perd, écart -1 pour son support");
        self.two_handed.announce(rule::TWO_HANDED, who, two_handed, log);
        self.furious_charge.announce(rule::FURIOUS_CHARGE, who, fury, log);
        self.armour.announce(rule::ARMOUR, who, armour, log);
        self.support.announce(rule::SUPPORT, who, support, log);
    }

    #[inline(always)]
    fn score(&self, who: Term, dice: &mut impl Dice, log: &mut impl Log) -> i32 {
        self.grade.score(rule::MELEE_ROLL, who, self.factor, dice, log)
    }

    /// The cohesion that it loses when `foe` outscores it by `lead`.
    #[inline(always)]
    fn loss(&self, lead: i32, foe: &Self, who: Term, log: &mut impl Log) -> u8 {
        let mut margin = Tally::new(who, MARGIN, log);
        margin.add_value(rule::MELEE_ROLL, lead);
        margin.add_effect(rule::TWO_HANDED, 1, foe.two_handed);
        margin.add_effect(rule::ARMOUR, -1, self.armour);
        margin.add_effect(rule::SUPPORT, -1, self.support);
        let margin = margin.total(rule::MELEE_ROLL);
        if margin <= 0 {
            log.ruling(rule::MARGIN, who, say!("holds on: a draw", "tient bon : nul"));
            return 0;
        }

        let left = i32::from(self.cohesion.left);
        let mut loss = Tally::new(who, LOSS, log);
        loss.add_value(rule::LOSSES, if margin >= 7 { left } else { (margin + 1) / 2 });
        loss.add_effect(rule::FURIOUS_CHARGE, 1, foe.furious_charge);
        loss.cap(rule::ROUT, left);
        loss.total(rule::LOSSES) as u8
    }

    #[inline(always)]
    fn suffer(&self, loss: u8, who: Term, dice: &mut impl Dice, log: &mut impl Log) -> Fate {
        let routed = self.cohesion.lose(loss, who, log).is_spent();
        let general_killed = self.has_general && loss > 0 && general_falls(routed, who, dice, log);
        Fate { loss, routed, general_killed }
    }

    /// The mean `harm` of suffering a `loss`, over its general's die.
    fn mean(&self, loss: u8, harm: impl Fn(Fate) -> i32) -> i32 {
        let routed = self.cohesion.lose(loss, ATTACKER, &mut NoLog).is_spent();
        let fatal = if self.has_general { i32::from(fatal_face(routed)) } else { 0 };
        let [lives, falls] = [false, true].map(|general_killed| harm(Fate { loss, routed, general_killed }));
        lives + (falls - lives) * fatal / 6
    }
}

/// The highest face on which a general falls.
fn fatal_face(routed: bool) -> u8 {
    if routed { 3 } else { 1 }
}

fn general_falls(routed: bool, who: Term, dice: &mut impl Dice, log: &mut impl Log) -> bool {
    let fatal = fatal_face(routed);
    let falls = dice.count(1, |dice| dice.roll(Roll::d6(rule::GENERAL_RISK, who), log) <= fatal) == 1;
    let message = if falls {
        say!("its general falls, on {fatal} or less", "son général tombe, sur {fatal} ou moins")
    } else {
        say!("its general lives, on more than {fatal}", "son général survit, sur plus de {fatal}")
    };
    log.ruling(rule::GENERAL_RISK, who, message);
    falls
}

impl Procedure for CheckedMelee {
    type Outcome = MeleeOutcome;

    #[inline(always)]
    fn resolve(&self, dice: &mut impl Dice, log: &mut impl Log) -> MeleeOutcome {
        let Self { attacker, defender } = self;
        let mut outcome = MeleeOutcome::default();
        if attacker.is_caught {
            outcome.attacker = attacker.suffer(attacker.cohesion.left, ATTACKER, dice, log);
        } else if defender.is_caught {
            outcome.defender = defender.suffer(defender.cohesion.left, DEFENDER, dice, log);
        } else {
            let opponents = [(attacker, ATTACKER), (defender, DEFENDER)];
            let lead = dice.lead(opponents, |dice, (side, who)| side.score(who, dice, log));
            match lead.cmp(&0) {
                Ordering::Greater => {
                    let loss = defender.loss(lead, attacker, DEFENDER, log);
                    outcome.defender = defender.suffer(loss, DEFENDER, dice, log);
                }
                Ordering::Less => {
                    let loss = attacker.loss(-lead, defender, ATTACKER, log);
                    outcome.attacker = attacker.suffer(loss, ATTACKER, dice, log);
                }
                Ordering::Equal => {
                    let message = say!("the scores are equal: a draw", "les scores sont égaux : nul");
                    log.ruling(rule::MELEE_ROLL, ATTACKER, message);
                }
            }
        }
        outcome
    }
}

/// What a melee cost one side.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema,
)]
#[non_exhaustive]
pub struct Fate {
    /// The cohesion that it lost: never more than it had left.
    pub loss: u8,
    /// It has no cohesion left.
    pub routed: bool,
    /// The general who fought with it is dead.
    pub general_killed: bool,
}

/// What came of a round of melee, or of a whole fight.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema,
)]
#[non_exhaustive]
pub struct MeleeOutcome {
    /// What it cost the attacker.
    pub attacker: Fate,
    /// What it cost the defender.
    pub defender: Fate,
}

impl Fate {
    fn describe(self, who: Term, voice: Voice<'_>) -> Option<String> {
        let loss = self.loss;
        let fate = match (loss, self.routed) {
            (0, _) => return None,
            (_, false) => say!("{who} loses {loss}", "{who} perd {loss}"),
            (_, true) => {
                say!("{who} loses {loss} and routs", "{who} perd {loss} et part en déroute")
            }
        };
        let general = if self.general_killed {
            voice.language().pick(", general killed", ", général tué")
        } else {
            ""
        };
        Some(format!("{}{general}", fate.text(voice)))
    }
}

impl Describe for MeleeOutcome {
    fn describe(&self, voice: Voice<'_>) -> String {
        let fates = [self.attacker.describe(ATTACKER, voice), self.defender.describe(DEFENDER, voice)];
        let fates: Vec<String> = fates.into_iter().flatten().collect();
        let language = voice.language();
        if fates.is_empty() {
            language.pick("a draw", "nul").into()
        } else {
            fates.join(language.pick("; ", " ; "))
        }
    }
}
