//! One exchange of blows between two figures.

mod blow;
mod resolve;

use core::ops::RangeInclusive;

use mitraille_core::{
    Extras, Fault, Log, Objection, Situation, Tags, Term, record, tagged, term, vocabulary, within, wording,
};

pub use resolve::{CheckedMelee, Fate, MeleeOutcome};

use crate::troops::{CLASSES, validate_class};
use crate::{Arm, Condition, Footing, Formation, Mount, Settings, Troop};

const RANKS: RangeInclusive<u8> = 1..=3;
const ATTACKER: Term = term!("attacker", "attacker", "attaquant");
const DEFENDER: Term = term!("defender", "defender", "défenseur");
const MODIFIER: Term = term!("modifier", "modifier to the blow", "modificateur au coup");
const DEFENCE: Term = term!("defence", "score to beat", "score à dépasser");

vocabulary! {
    /// How far an ambush has caught its victim out.
    #[derive(Default)]
    pub enum Surprise {
        #[default]
        None = "none", "no surprise", "pas de surprise";
        Alerted = "alerted", "surprise, with the alert given", "surprise, l'alerte donnée";
        Total = "total", "total surprise", "surprise totale";
    }
}

/// A figure in a melee.
/// fr: Une figurine en mêlée.
#[tagged(ground)]
#[record(troop)]
pub struct Fighter {
    /// What he is.
    /// fr: Son type de troupe.
    pub troop: Troop,
    /// His class, from 1 to 5; by default the troop's own.
    /// fr: Sa classe, de 1 à 5 ; par défaut celle de la troupe.
    #[schemars(transform = within(CLASSES))]
    pub class: Option<u8>,
    /// What he strikes with; by default the troop's own.
    /// fr: Son arme de mêlée ; par défaut celle de la troupe.
    pub arm: Option<Arm>,
    /// What he rides.
    /// fr: Sa monture.
    #[serde(default)]
    pub mount: Mount,
    /// He wears a cuirass.
    /// fr: Il porte une cuirasse.
    #[serde(default)]
    pub cuirass: bool,
    /// How his unit stands.
    /// fr: La formation de son unité.
    #[serde(default)]
    pub formation: Formation,
    /// The state of his morale.
    /// fr: L'état de son moral.
    #[serde(default)]
    pub state: Condition,
    /// He charged into contact this turn.
    /// fr: Il a chargé jusqu'au contact dans ce tour.
    #[serde(default)]
    pub charging: bool,
    /// He has not moved this turn.
    /// fr: Il n'a pas bougé dans ce tour.
    #[serde(default)]
    pub still: bool,
    /// He is a Chouan in his first round of the day, with a leader in voice range.
    /// fr: C'est un Chouan à son premier corps à corps du jour, avec un chef à portée de voix.
    #[serde(default)]
    pub encouraged: bool,
    /// The rank that he strikes from, 1 to 3. A defender is in the first.
    /// fr: Le rang d'où il frappe, de 1 à 3. Un défenseur est au premier.
    #[serde(default = "first_rank")]
    #[schemars(transform = within(RANKS))]
    pub rank: u8,
    /// The rank in front of him kneels, still, to await cavalry.
    /// fr: Le rang devant lui attend la cavalerie, immobile et genou à terre.
    #[serde(default)]
    pub front_rank_kneels: bool,
    /// He is a defender with no blow left this turn.
    /// fr: C'est un défenseur qui n'a plus de coup à porter dans ce tour.
    #[serde(default)]
    pub busy: bool,
    /// What the ground does for him against his foe.
    /// fr: Ce que le terrain lui apporte contre son adversaire.
    #[serde(default)]
    pub footing: Footing,
    /// He stands higher than his foe.
    /// fr: Il domine son adversaire.
    #[serde(default)]
    pub higher: bool,
    /// Further modifiers to his blow.
    /// fr: D'autres modificateurs à son coup.
    #[serde(default)]
    pub extra: Extras,
}

/// One figure strikes another, who strikes too if he can.
/// fr: Une figurine en frappe une autre, qui frappe aussi si elle le peut.
#[record(attacker, defender)]
pub struct Melee {
    /// How far the attacker has surprised the defender.
    /// fr: À quel point l'attaquant a surpris le défenseur.
    #[serde(default)]
    pub surprise: Surprise,
    /// The figure that attacks.
    /// fr: La figurine qui attaque.
    pub attacker: Fighter,
    /// The figure that is attacked.
    /// fr: La figurine attaquée.
    pub defender: Fighter,
}

impl Situation for Melee {
    const NAME: &str = "melee";
    type Settings = Settings;
    type Procedure = CheckedMelee;
    const TALLIES: &[(Term, Term)] =
        &[(ATTACKER, MODIFIER), (DEFENDER, MODIFIER), (ATTACKER, DEFENCE), (DEFENDER, DEFENCE)];

    fn in_full(&self, _: &Settings) -> Self {
        let in_full = |figure: &Fighter| figure.clone().class(figure.own_class()).arm(figure.own_arm());
        Self { attacker: in_full(&self.attacker), defender: in_full(&self.defender), ..*self }
    }

    fn check(&self, settings: &Settings, log: &mut impl Log) -> Result<CheckedMelee, Objection> {
        validate_class("attacker.class", self.attacker.class)?;
        validate_class("defender.class", self.defender.class)?;
        Fault::unless_within("attacker.rank", self.attacker.rank, RANKS)?;
        if self.defender.rank != first_rank() {
            let problem = wording!(
                "expected 1: only the first rank can be struck",
                "il faut 1 : seul le premier rang peut être frappé"
            );
            return Err(Fault::new("defender.rank", problem).into());
        }
        if self.attacker.busy {
            let problem = wording!(
                "expected false: an attacker has a blow to strike",
                "il faut `false` : un attaquant a un coup à porter"
            );
            return Err(Fault::new("attacker.busy", problem).into());
        }
        for (role, figure) in [("attacker", &self.attacker), ("defender", &self.defender)] {
            settings.troops.check(figure.troop, &figure.own_troop).map_err(|fault| fault.inside(role))?;
        }
        Ok(self.prepare(settings, log)?)
    }
}

fn first_rank() -> u8 {
    1
}
