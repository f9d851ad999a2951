//! Who strikes, in what order, and with what modifiers.

use core::cmp::Ordering;

use mitraille_core::{Amendments, Effect, Log, Refusal, Tally, Term, say};

use super::resolve::Blow;
use super::{ATTACKER, CheckedMelee, DEFENCE, DEFENDER, Fighter, MODIFIER, Melee, Surprise};
use crate::weapons::Length;
use crate::{Arm, Condition, Footing, Formation, Mount, Settings, Troop, rule};

impl Melee {
    pub(crate) fn prepare(&self, settings: &Settings, log: &mut impl Log) -> Result<CheckedMelee, Refusal> {
        let Self { attacker, defender, surprise } = self;
        attacker.troop.allows(attacker.formation, attacker.mount)?;
        defender.troop.allows(defender.formation, defender.mount)?;
        rule::MORALE_FLIGHT.requires(attacker.state != Condition::Fleeing, || {
            say!("a fleeing figure does not strike", "un fuyard ne frappe pas")
        })?;
        log.own_troop(rule::OWN_TROOP, ATTACKER, attacker.troop, attacker.own_troop.as_deref());
        log.own_troop(rule::OWN_TROOP, DEFENDER, defender.troop, defender.own_troop.as_deref());
        attacker.reaches(defender, log)?;

        let total_surprise = Effect::when(*surprise == Surprise::Total)
            .cancelled_by(rule::AMBUSH_NO_TEST, !settings.optional.perception);
        let book = settings.amendments(self);
        let attack = attacker.blow(ATTACKER, defender, total_surprise, settings, &book, log);
        if !self.defender_replies(log) {
            return Ok(CheckedMelee { attack, reply: None, reach: Ordering::Greater });
        }
        let reply = defender.blow(DEFENDER, attacker, Effect::NONE, settings, &book, log);

        let reach = attacker.length(ATTACKER, log).cmp(&defender.length(DEFENDER, log));
        let first = say!("strikes first", "frappe le premier");
        let (who, message) = match reach {
            Ordering::Greater => (ATTACKER, first),
            Ordering::Less => (DEFENDER, first),
            Ordering::Equal => (DEFENDER, say!("strikes at the same time", "frappe en même temps")),
        };
        log.ruling(rule::MELEE_ORDER, who, message);
        Ok(CheckedMelee { attack, reply: Some(reply), reach })
    }

    fn defender_replies(&self, log: &mut impl Log) -> bool {
        let hindrances = [
            (rule::AMBUSH_ACTION, self.surprise != Surprise::None),
            (rule::MORALE_FLIGHT, self.defender.state == Condition::Fleeing),
            (rule::MELEE_ONE_BLOW, self.defender.busy || self.attacker.rank > 1),
        ];
        let Some((rule, _)) = hindrances.into_iter().find(|&(_, applies)| applies) else { return true };
        log.ruling(rule, DEFENDER, say!("does not strike back", "ne riposte pas"));
        false
    }
}

impl Fighter {
    pub(super) fn own_class(&self) -> u8 {
        self.class.unwrap_or(self.troop.class())
    }

    pub(super) fn own_arm(&self) -> Arm {
        self.arm.unwrap_or(self.troop.usual_arm())
    }

    fn is_on_foot(&self) -> bool {
        self.mount == Mount::None
    }

    fn is_trained_foot(&self) -> bool {
        self.troop.knows(Formation::Close, self.mount)
    }

    fn is_charging_cavalry(&self) -> bool {
        self.charging && self.mount.is_cavalry()
    }

    fn denies_charge(&self) -> bool {
        self.still
            && self.formation == Formation::Close
            && matches!(self.own_arm(), Arm::Bayonet | Arm::HalfPike)
    }

    /// Refuses a blow from a rank that his weapon cannot strike from.
    fn reaches(&self, foe: &Self, log: &mut impl Log) -> Result<(), Refusal> {
        let (arm, rank) = (self.own_arm(), self.rank);
        if rank <= 1 {
            return Ok(());
        }
        let (rule, can_strike) = match (arm, rank) {
            (Arm::HalfPike, 2) => (rule::MELEE_HALF_PIKE_RANKS, true),
            (Arm::HalfPike, _) => {
                (rule::MELEE_HALF_PIKE_RANKS, rank == 3 && self.formation == Formation::Close)
            }
            (Arm::Bayonet, 2) => (rule::MELEE_SECOND_RANK, self.front_rank_kneels && foe.mount.is_cavalry()),
            _ => (rule::MELEE_SECOND_RANK, false),
        };
        rule.requires(can_strike && self.is_on_foot(), || {
            say!("{arm}: no blow from rank {rank} here", "{arm} : pas de coup depuis le rang {rank} ici")
        })?;
        log.ruling(rule, ATTACKER, say!("strikes from rank {rank}", "frappe depuis le rang {rank}"));
        Ok(())
    }

    fn length(&self, who: Term, log: &mut impl Log) -> Length {
        let arm = self.own_arm();
        let (rule, length) = match arm {
            Arm::LongTool if !self.is_on_foot() => (rule::MELEE_MOUNTED_TOOLS, Length::Short),
            _ => (rule::MELEE_LENGTHS, arm.length()),
        };
        log.ruling(rule, who, say!("{arm}, a {length} weapon", "{arm}, arme {length}"));
        length
    }

    fn blow(
        &self,
        who: Term,
        foe: &Self,
        surprise: Effect,
        settings: &Settings,
        book: &Amendments<'_>,
        log: &mut impl Log,
    ) -> Blow {
        let (arm, is_low_class) = (self.own_arm(), self.own_class() <= 2);
        let in_disorder = self.state.is_in_disorder();
        let stuns = self.troop == Troop::Priest && arm == Arm::BareHands;
        let is_braced = arm == Arm::HalfPike && self.still && self.is_trained_foot();
        let unless_waived = |applies| {
            Effect::when(applies)
                .cancelled_by(rule::MELEE_HEAVY_TOOL, arm == Arm::HeavyTool)
                .cancelled_by(rule::MELEE_ENCOURAGED, self.encouraged && self.troop == Troop::Chouans)
        };
        let charge = Effect::when(self.charging && self.mount != Mount::None)
            .cancelled_by(rule::TROOPS_MOUNTED_FOOT, self.mount.is_mounted_foot())
            .cancelled_by(rule::MELEE_CHARGE_DENIED, foe.denies_charge())
            .cancelled_by(rule::GROUND_BROKEN, foe.footing != Footing::Open)
            .cancelled_by(rule::DISORDER_EFFECTS, in_disorder);
        let own_charge = settings.troops.figure(&self.own_troop, |own| own.charge);

        let mut modifier = Tally::new(who, MODIFIER, log).amended(book);
        modifier.add_effect(rule::MELEE_CLASS, -1, unless_waived(is_low_class));
        modifier
            .add_effect(rule::MELEE_IMPROVISED, -1, unless_waived(arm.is_improvised()))
            .cancelled_by(rule::MELEE_CLASS, is_low_class)
            .cancelled_by(rule::TROOPS_PRIESTS, stuns);
        modifier.add(rule::MELEE_FOOT_AGAINST_RIDER, -1, !self.mount.is_cavalry() && foe.mount.is_cavalry());
        modifier
            .add(rule::MELEE_HALF_PIKE_BRACED, 1, is_braced && foe.is_charging_cavalry())
            .cancelled_by(rule::DISORDER_EFFECTS, in_disorder);
        modifier.add_effect(rule::MELEE_CHARGE, 1, charge);
        modifier.add_own_figure(rule::OWN_TROOP, 1, own_charge.filter(|_| charge.holds()));
        modifier.add(rule::GROUND_OBSTACLE, settings.obstacle.into(), foe.footing == Footing::Obstacle);
        modifier
            .add(rule::GROUND_HIGHER, settings.higher_ground.into(), self.higher && !foe.higher)
            .cancelled_by(rule::DISORDER_EFFECTS, in_disorder);
        modifier
            .add_effect(rule::AMBUSH_TOTAL, 1, surprise)
            .cancelled_by(rule::DISORDER_EFFECTS, in_disorder);
        modifier.add_extras(rule::SCENARIO_EXTRA, &self.extra);
        let modifier = modifier.total(rule::MELEE_MODIFIERS);

        let mut defence = Tally::new(who, DEFENCE, log).amended(book);
        defence.add_value(rule::MELEE_DEFENCE, foe.own_class());
        defence.add_modifiers();
        if foe.cuirass {
            defence.floor(rule::MELEE_CUIRASS, settings.cuirass.into());
        }
        Blow { modifier, defence: defence.total(rule::MELEE_DEFENCE), stuns }
    }
}
