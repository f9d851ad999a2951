//! The shock that follows a charge.

mod outcome;

use mitraille_core::{
    Amendments, Log, Objection, Refusal, Situation, Tally, Term, Vocabulary, record, say, term,
};

pub use self::outcome::{CheckedShock, Fate, Recoil, ShockOutcome};
use self::outcome::{Contest, Endurance};
use crate::fighter::SPIRIT;
use crate::{Defences, Fighter, Formation, Order, Settings, Troop, rule};

const ATTACKER: Term = term!("attacker", "attacker", "attaquant");
const DEFENDER: Term = term!("defender", "defender", "défenseur");
const FACTOR: Term = term!("shock-factor", "shock factor", "facteur de choc");

#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Attacker,
    Defender,
}

/// One unit has charged another.
/// fr: Une unité en a chargé une autre.
#[record(attacker, defender)]
pub struct Shock {
    /// The attacker's order; by default Engage.
    /// fr: L'ordre de l'attaquant ; par défaut Engager.
    #[serde(default = "usual_order")]
    pub order: Order,
    /// The charge strikes a flank or the rear.
    /// fr: La charge frappe un flanc ou l'arrière.
    #[serde(default)]
    pub flank: bool,
    /// The unit that charged.
    /// fr: L'unité qui a chargé.
    pub attacker: Fighter,
    /// The unit that it struck.
    /// fr: L'unité qu'elle a frappée.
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
        attacker.introduce(ATTACKER, log);
        defender.introduce(DEFENDER, log);
        let contest = if !defender.troop.is_artillery() {
            let book = settings.amendments(self);
            let morale_lead = attacker.spirit(ATTACKER, &book, log) - defender.spirit(DEFENDER, &book, log);
            Contest::Dice {
                chart: settings.shock.clone(),
                attacker_factor: self.factor(Role::Attacker, morale_lead, settings, &book, log),
                defender_factor: self.factor(Role::Defender, -morale_lead, settings, &book, log),
            }
        } else {
            Contest::Guns { hold: defender.status > attacker.status }
        };
        CheckedShock {
            contest,
            attacker: Endurance::of(attacker, settings),
            defender: Endurance::of(defender, settings),
        }
    }

    fn factor(
        &self,
        role: Role,
        morale_lead: i32,
        settings: &Settings,
        book: &Amendments<'_>,
        log: &mut impl Log,
    ) -> i32 {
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

        let mut factor = Tally::new(who, FACTOR, log).amended(book);
        factor
            .add_value(rule::SHOCK_FACTORS, basic)
            .cancelled_by(rule::COSSACKS_FACTOR, unit.troop == Troop::Cossacks);
        let own = settings.troops.figure(&unit.own_troop, |own| own.shock_factor);
        factor.add_own_figure(rule::OWN_TROOP, factor.so_far(), own);
        let charge = settings.troops.figure(&unit.own_troop, |own| own.charge);
        factor.add_own_figure(rule::OWN_TROOP, 0, charge.filter(|_| is_attacker));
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
    const TALLIES: &[(Term, Term)] =
        &[(ATTACKER, FACTOR), (DEFENDER, FACTOR), (ATTACKER, SPIRIT), (DEFENDER, SPIRIT)];

    fn in_full(&self, _: &Settings) -> Self {
        Self { attacker: self.attacker.in_full(), defender: self.defender.in_full(), ..*self }
    }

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
