//! The shock that follows a charge.

use alloc::format;
use alloc::string::String;

use mitraille_core::{
    Chart, Describe, Dice, Log, Objection, Procedure, Refusal, Situation, Tally, Term, Vocabulary, Voice,
    record, say, term, vocabulary,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Blow, Defences, Fighter, Formation, Order, Settings, Troop, rule};

const ATTACKER: Term = term!("attacker", "attacker", "attaquant");
const DEFENDER: Term = term!("defender", "defender", "défenseur");

#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Attacker,
    Defender,
}

vocabulary! {
    /// What a shock does to a unit's place.
    pub enum Recoil {
        Wins = "wins", "wins", "l'emporte";
        Retreats = "retreats", "retreats", "bat en retraite";
        Flees = "flees", "flees", "fuit";
        Removed = "removed", "is removed", "est retiré du jeu";
    }
}

/// One unit has charged another.
#[record(attacker, defender)]
pub struct Shock {
    /// The attacker's order; by default Engage.
    #[serde(default = "usual_order")]
    pub order: Order,
    /// The charge strikes a flank or the rear.
    #[serde(default)]
    pub flank: bool,
    /// The unit that charged.
    pub attacker: Fighter,
    /// The unit that it struck.
    pub defender: Fighter,
}

fn usual_order() -> Order {
    Order::Engage
}

impl Shock {
    /// Whether such an attacker may make such a charge.
    pub(crate) fn is_allowed(&self) -> Result<(), Refusal> {
        let Self { attacker, defender, .. } = self;
        let is_able = attacker.troop == Troop::Infantry || attacker.troop.is_mounted();
        rule::SHOCK_CHARGE.requires(is_able && !attacker.is_in(Formation::Square), || {
            say!(
                "only cavalry, and infantry out of square, can charge",
                "seules la cavalerie et l'infanterie hors carré peuvent charger"
            )
        })?;
        rule::SHOCK_CHARGE.requires(!(attacker.troop.is_mounted() && defender.in_building), || {
            say!("cavalry cannot charge a building", "la cavalerie ne peut pas charger un bâtiment")
        })?;
        let meets_a_front = defender.is_formed() && (!self.flank || defender.is_in(Formation::Square));
        rule::COSSACKS_ATTACK.requires(attacker.troop != Troop::Cossacks || !meets_a_front, || {
            say!(
                "Cossacks charge a formed unit only in flank or rear",
                "des cosaques ne chargent une unité formée que de flanc ou à revers"
            )
        })
    }

    pub(crate) fn prepare(&self, settings: &Settings, log: &mut impl Log) -> CheckedShock {
        let Self { attacker, defender, .. } = self;
        let contest = if !defender.troop.is_artillery() {
            let morale_lead = attacker.spirit(ATTACKER, log) - defender.spirit(DEFENDER, log);
            Contest::Dice {
                chart: settings.shock.clone(),
                attacker_factor: self.factor(Role::Attacker, morale_lead, settings, log),
                defender_factor: self.factor(Role::Defender, -morale_lead, settings, log),
            }
        } else if defender.status > attacker.status {
            Contest::GunsHold
        } else {
            Contest::GunsOverrun
        };
        CheckedShock {
            contest,
            attacker: Endurance::of(attacker, settings),
            defender: Endurance::of(defender, settings),
        }
    }

    fn factor(&self, role: Role, morale_lead: i32, settings: &Settings, log: &mut impl Log) -> i32 {
        let (who, unit, foe) = match role {
            Role::Attacker => (ATTACKER, &self.attacker, &self.defender),
            Role::Defender => (DEFENDER, &self.defender, &self.attacker),
        };
        let (factors, is_attacker) = (&settings.shock_factors, role == Role::Attacker);
        let is_mounted = unit.troop.is_mounted();
        let [infantry, skirmishers, cavalry] = factors.basic;
        let basic = if is_mounted {
            cavalry
        } else if unit.troop == Troop::Infantry {
            infantry
        } else {
            skirmishers
        };
        let formations = if foe.troop.is_mounted() { factors.against_cavalry } else { factors.against_foot };
        let formation = formations.get(unit.drawn_up().index()).filter(|_| unit.troop.is_formed());
        let status_lead = unit.status.index() as i32 - foe.status.index() as i32;
        let (morale, status) = (morale_lead.max(0), status_lead.max(0));
        if morale > 0 || status > 0 {
            log.ruling(
                rule::MORALE_COMPARE,
                who,
                say!(
                    "leads by {morale} in morale and {status} in status, and counts the larger",
                    "mène de {morale} en moral et de {status} en statut, et compte le plus grand"
                ),
            );
        }

        let mut factor = Tally::new(who, term!("shock-factor", "shock factor", "facteur de choc"), log);
        factor
            .add_value(rule::SHOCK_FACTORS, basic)
            .cancelled_by(rule::COSSACKS_FACTOR, unit.troop == Troop::Cossacks);
        unit.add_formation(rule::SHOCK_FORMATION, formation.copied().unwrap_or(0), &mut factor);
        factor.add_better(rule::MORALE_COMPARE, (rule::MORALE_VALUE, morale), (rule::MORALE_STATUS, status));
        factor.add(rule::ORDERS_ATTACK, 1, is_attacker && is_mounted && self.order == Order::Attack);
        factor.add(rule::ORDERS_FOLLOW_ME, 1, is_attacker && is_mounted && self.order == Order::FollowMe);
        factor
            .add(rule::SHOCK_FLANK, factors.flank.into(), is_attacker && self.flank)
            .cancelled_by(rule::SUPPORT_SQUARE, foe.is_in(Formation::Square))
            .cancelled_by(rule::SHOCK_BUILDING, foe.in_building);
        factor.add(rule::SHOCK_BUILDING, factors.building.into(), !is_attacker && unit.in_building);
        factor.add(
            rule::SHOCK_ROUGH,
            factors.cavalry_in_rough.into(),
            is_mounted && (unit.in_rough || foe.in_rough),
        );
        let (ground, defences) =
            (settings.ground_factors, if is_attacker { Defences::None } else { unit.defences });
        factor.add(rule::GROUND_HIGHER, ground.higher.into(), unit.uphill);
        factor.add(rule::GROUND_OBSTACLE, ground.obstacle.into(), defences == Defences::Obstacle);
        factor.add(rule::GROUND_WORKS, ground.works.into(), defences == Defences::Works);
        unit.add_supports(is_attacker, &mut factor);
        factor.add_extras(rule::SCENARIO_EXTRA, &unit.extra);
        factor.total(rule::SHOCK_CHART)
    }
}

impl Situation for Shock {
    const NAME: &str = "shock";
    type Settings = Settings;
    type Procedure = CheckedShock;

    fn check(&self, settings: &Settings, log: &mut impl Log) -> Result<CheckedShock, Objection> {
        self.attacker.validate("attacker", settings)?;
        self.defender.validate("defender", settings)?;
        self.order.allows_a_charge()?;
        self.is_allowed()?;
        Ok(self.prepare(settings, log))
    }
}

impl Order {
    pub(crate) fn allows_a_charge(self) -> Result<(), Refusal> {
        rule::ORDERS_LIMITS.requires(!matches!(self, Self::Manoeuvre | Self::Hold), || {
            say!(
                "the order {order} allows no charge",
                "l'ordre {order} ne permet pas de charger",
                order = self
            )
        })
    }
}

/// A [`Shock`] that only waits for its dice.
#[derive(Clone, Debug)]
pub struct CheckedShock {
    contest: Contest,
    attacker: Endurance,
    defender: Endurance,
}

#[derive(Clone, Debug)]
enum Contest {
    Dice { chart: Chart<Blow>, attacker_factor: i32, defender_factor: i32 },
    GunsHold,
    GunsOverrun,
}

/// The attritions that would destroy a unit.
#[derive(Clone, Copy, Debug)]
struct Endurance(u8);

impl Endurance {
    fn of(unit: &Fighter, settings: &Settings) -> Self {
        Self(unit.endurance(settings).saturating_sub(unit.attritions))
    }

    /// The unit meets this `result`, unless the `attritions` destroy it.
    fn fate(self, result: Recoil, attritions: u8) -> Fate {
        if attritions < self.0 { Fate { result, attritions } } else { self.removed() }
    }

    fn removed(self) -> Fate {
        Fate { result: Recoil::Removed, attritions: self.0 }
    }

    fn wins(self, blow: Blow) -> Fate {
        self.fate(Recoil::Wins, blow.winner)
    }

    fn loses(self, blow: Blow) -> Fate {
        self.fate(if blow.flees { Recoil::Flees } else { Recoil::Retreats }, blow.loser)
    }
}

impl Procedure for CheckedShock {
    type Outcome = ShockOutcome;

    #[inline]
    fn resolve(&self, dice: &mut impl Dice, log: &mut impl Log) -> ShockOutcome {
        let Self { attacker, defender, .. } = self;
        let (rule, attacker, defender) = match self.contest {
            Contest::GunsHold => {
                (rule::SHOCK_ARTILLERY, attacker.fate(Recoil::Retreats, 0), defender.fate(Recoil::Wins, 2))
            }
            Contest::GunsOverrun => {
                (rule::SHOCK_ARTILLERY, attacker.fate(Recoil::Wins, 0), defender.removed())
            }
            Contest::Dice { ref chart, attacker_factor, defender_factor } => {
                let lead = dice.score(|dice| {
                    let attack = chart.roll(rule::SHOCK_CHART, ATTACKER, dice, log) + attacker_factor;
                    let defence = chart.roll(rule::SHOCK_CHART, DEFENDER, dice, log) + defender_factor;
                    attack - defence
                });
                let margin = lead.abs();
                let blow = chart.read(margin, 0);
                let leads = say!("leads by {margin}", "mène de {margin}");
                if lead > 0 {
                    log.ruling(rule::SHOCK_CHART, ATTACKER, leads);
                    (rule::SHOCK_CHART, attacker.wins(blow), defender.loses(blow))
                } else {
                    log.ruling(rule::SHOCK_CHART, DEFENDER, leads);
                    (rule::SHOCK_CHART, attacker.loses(blow), defender.wins(blow))
                }
            }
        };
        log.ruling(rule, ATTACKER, attacker.message());
        log.ruling(rule, DEFENDER, defender.message());
        ShockOutcome { attacker, defender }
    }
}

/// What came of a shock. A loser that stays on the table is in disorder, unless it is Cossacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct ShockOutcome {
    /// What became of the attacker.
    pub attacker: Fate,
    /// What became of the defender.
    pub defender: Fate,
}

/// What a shock did to one unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Fate {
    /// Whether it wins, gives way or is removed.
    pub result: Recoil,
    /// Its new attritions. Two make a loss.
    pub attritions: u8,
}

impl Fate {
    fn message(self) -> mitraille_core::Message {
        let Self { result, attritions } = self;
        if attritions == 0 || result == Recoil::Removed {
            return say!("{result}", "{result}");
        }
        say!("{result} (attritions: {attritions})", "{result} (attritions : {attritions})")
    }
}

impl Describe for ShockOutcome {
    fn describe(&self, voice: Voice<'_>) -> String {
        let [attacker, defender] = [ATTACKER, DEFENDER].map(|role| role.name(voice.language()));
        format!(
            "{attacker} {}, {defender} {}",
            self.attacker.message().text(voice),
            self.defender.message().text(voice)
        )
    }
}
