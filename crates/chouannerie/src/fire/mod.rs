//! One unit's fire at one target.

mod drill;
mod resolve;
mod score;

use mitraille_core::{
    Cm, Distance, Extras, Fault, Log, Objection, Situation, Tags, Term, record, tagged, term, vocabulary,
    within,
};

pub use resolve::{CheckedFire, FireOutcome};

use crate::troops::{CLASSES, validate_class};
use crate::{Firearm, Formation, Mount, Settings, Troop};

const FIRERS: Term = term!("firers", "firers", "tireurs");
const TARGET: Term = term!("target", "target", "cible");
const MODIFIER: Term = term!("modifier", "modifier to every die", "modificateur à chaque dé");
const NEEDED: Term = term!("needed", "score needed", "score requis");

pub(crate) const MOST_DICE: u8 = 200;
/// Each point is another six to roll, so exact odds need a bound.
const MOST_EXTRA: i32 = 20;
/// The same bound under the settings' own modifiers. No other shot needs so much.
const MOST_NEEDED: i32 = 40;

vocabulary! {
    /// What the firers do with their move.
    #[derive(Default)]
    pub enum Movement {
        #[default]
        Still = "still", "standing still", "immobile";
        Moving = "moving", "moving", "en mouvement";
        Closing = "closing", "arriving in contact", "arrivant au contact";
        /// On foot, it is the same as standing still.
        Threatened = "threatened", "about to be contacted", "sur le point d'être abordé";
    }
}

vocabulary! {
    /// How thickly the target stands.
    #[derive(Default)]
    pub enum TargetKind {
        #[default]
        Group = "group", "a group", "un groupe";
        Isolated = "isolated", "skirmishers or lone figures", "des tirailleurs ou des isolés";
    }
}

/// The figures that fire.
/// fr: Les figurines qui tirent.
#[tagged(ground)]
#[record(troop, figures)]
#[derive(PartialOrd, Ord)]
pub struct Firers {
    /// What they are.
    /// fr: Leur type de troupe.
    pub troop: Troop,
    /// How many fire, which may be fewer than the unit has. They roll 200 dice at most.
    /// fr: Combien tirent, ce qui peut être moins que toute l'unité. Ils lancent 200 dés au plus.
    #[schemars(range(min = 1, max = MOST_DICE))]
    pub figures: u8,
    /// Their class, from 1 to 5; by default the troop's own.
    /// fr: Leur classe, de 1 à 5 ; par défaut celle de la troupe.
    #[schemars(transform = within(CLASSES))]
    pub class: Option<u8>,
    /// What they fire; by default the troop's own.
    /// fr: Leur arme à feu ; par défaut celle de la troupe.
    pub weapon: Option<Firearm>,
    /// How their unit stands.
    /// fr: La formation de leur unité.
    #[serde(default)]
    pub formation: Formation,
    /// What they ride.
    /// fr: Leur monture.
    #[serde(default)]
    pub mount: Mount,
    /// What they do with their move.
    /// fr: Ce qu'ils font de leur mouvement.
    #[serde(default)]
    pub movement: Movement,
    /// A leader is in voice range.
    /// fr: Un chef est à portée de voix.
    #[serde(default = "yes")]
    pub leader: bool,
    /// They are already in disorder.
    /// fr: Ils sont déjà en désordre.
    #[serde(default)]
    pub disordered: bool,
    /// They are in a building or behind a barricade.
    /// fr: Ils sont dans un bâtiment ou derrière une barricade.
    #[serde(default)]
    pub sheltered: bool,
    /// Each fires both barrels.
    /// fr: Chacun lâche ses deux coups.
    #[serde(default)]
    pub both_barrels: bool,
    /// A lone marksman picks his man.
    /// fr: Un tireur d'élite, seul, choisit son homme.
    #[serde(default)]
    pub picks_target: bool,
    /// They began the turn in contact with the enemy.
    /// fr: Ils ont commencé le tour au contact de l'ennemi.
    #[serde(default)]
    pub in_contact: bool,
    /// Their player has already used the elite +1 this turn.
    /// fr: Leur joueur a déjà employé le +1 d'élite dans ce tour.
    #[serde(default)]
    pub elite_spent: bool,
    /// They have not yet recovered from an ambush.
    /// fr: Ils ne sont pas encore remis d'une embuscade.
    #[serde(default)]
    pub recovering: bool,
    /// Further modifiers to every die, from -20 to 20 in all.
    /// fr: D'autres modificateurs à chaque dé, de -20 à 20 en tout.
    #[serde(default)]
    pub extra: Extras,
}

impl Firers {
    fn own_class(&self) -> u8 {
        self.class.unwrap_or(self.troop.class())
    }

    fn dice_each(&self) -> u8 {
        if self.both_barrels { 2 } else { 1 }
    }

    fn is_on_foot(&self) -> bool {
        self.mount == Mount::None
    }

    fn fires_still(&self) -> bool {
        self.movement == Movement::Still || self.movement == Movement::Threatened && self.is_on_foot()
    }
}

/// What is fired at. By default it is a group in the open.
/// fr: Ce sur quoi l'on tire. Par défaut, un groupe à découvert.
#[tagged(ground)]
#[record]
#[derive(Default, PartialOrd, Ord)]
#[serde(default)]
pub struct Target {
    /// How thickly it stands.
    /// fr: Groupée ou dispersée.
    pub kind: TargetKind,
    /// It wears a cuirass.
    /// fr: Elle porte une cuirasse.
    pub cuirass: bool,
    /// It is in cover.
    /// fr: Elle est à couvert.
    pub cover: bool,
    /// What it is, for the modifiers in the settings to test.
    /// fr: Ce qu'elle est, pour les modificateurs des réglages.
    pub troop: Option<Troop>,
}

impl Target {
    /// All that the rules themselves ask of it.
    #[inline]
    pub(crate) fn exposure(&self) -> (TargetKind, bool, bool) {
        (self.kind, self.cuirass, self.cover)
    }
}

/// Figures of one unit fire at one target. If they can fire a volley, they do.
/// fr: Des figurines d'une unité tirent sur une cible. Si elles peuvent faire une salve, elles la font.
#[record(firers, target, distance)]
pub struct Fire {
    /// How far apart they are, in cm.
    /// fr: La distance entre eux, en cm.
    pub distance: Distance<Cm>,
    /// The target suspects nothing.
    /// fr: La cible ne se doute de rien.
    #[serde(default)]
    pub total_surprise: bool,
    /// This is war, and not a day's hunting.
    /// fr: C'est la guerre, et non une partie de chasse.
    #[serde(default = "yes")]
    pub danger: bool,
    /// The figures that fire.
    /// fr: Les figurines qui tirent.
    pub firers: Firers,
    /// What they fire at.
    /// fr: Leur cible.
    #[serde(default)]
    pub target: Target,
}

impl Situation for Fire {
    const NAME: &str = "fire";
    type Settings = Settings;
    type Procedure = CheckedFire;
    const TALLIES: &[(Term, Term)] = &[(FIRERS, MODIFIER), (FIRERS, NEEDED)];

    fn in_full(&self, _: &Settings) -> Self {
        let Self { firers, .. } = self;
        let (class, weapon) = (Some(firers.own_class()), firers.weapon.or(firers.troop.usual_firearm()));
        Self { firers: Firers { class, weapon, ..firers.clone() }, ..self.clone() }
    }

    fn check(&self, settings: &Settings, log: &mut impl Log) -> Result<CheckedFire, Objection> {
        let firers = &self.firers;
        Fault::unless_within("firers.figures", firers.figures, 1..=MOST_DICE / firers.dice_each())?;
        validate_class("firers.class", firers.class)?;
        let extra: i32 = firers.extra.iter().map(|(_, value)| i32::from(value)).sum();
        Fault::unless_within("firers.extra", extra, -MOST_EXTRA..=MOST_EXTRA)?;
        settings.troops.check(firers.troop, &firers.own_troop).map_err(|fault| fault.inside("firers"))?;
        settings
            .check_troop(self.target.troop, &self.target.own_troop)
            .map_err(|fault| fault.inside("target"))?;
        Ok(self.prepare(settings, log)?)
    }
}

fn yes() -> bool {
    true
}
