//! A scenario, as its author writes it.

use alloc::string::String;
use alloc::vec::Vec;
use core::ops::RangeInclusive;

use mitraille_battle::scenario;
use mitraille_core::{MOST_UNITS, Side, Tags, record, tagged, vocabulary, within};
use mitraille_table::Angle;
use mitraille_table::cm::{Point, Table};

use super::{Guise, Stage};
use crate::troops::{BASE_CLASSES, FRESH_MORALE, PERCEPTIONS};
use crate::{Arm, Condition, Firearm, Formation, Mount, Troop};

/// No more than can fire in one pool, both barrels at once.
pub(super) const LARGEST_GROUP: usize = 100;
pub(super) const MOST_FIREARMS: usize = 2;
pub(super) const GROUP_SIZE: RangeInclusive<u8> = 1..=LARGEST_GROUP as u8;

vocabulary! {
    /// Whom a group fights for.
    pub enum Cause {
        /// Vendéens too.
        Chouan = "chouan", "Chouans", "Chouans";
        Emigre = "emigre", "émigrés", "émigrés";
        Republican = "republican", "Republicans", "républicains";
    }
}

vocabulary! {
    /// What a figure is besides its troop.
    #[derive(Default)]
    pub enum Role {
        #[default]
        Private = "private", "rank and file", "simple combattant";
        /// A regular who leads, as an officer does.
        Nco = "nco", "NCO", "sous-officier";
        Ensign = "ensign", "ensign", "porte-drapeau";
        Musician = "musician", "musician", "musicien";
        /// An officer who is a great royalist figure.
        Figurehead = "figurehead", "great royalist figure", "grande figure royaliste";
        /// A priest who is not motivated, and so leads nobody.
        Lukewarm = "lukewarm", "lukewarm priest", "prêtre tiède";
        Civilian = "civilian", "civilian", "civil";
    }
}

scenario! {
    /// A table, two armies, and the point at which play starts. Lengths are in cm.
    pub struct Scenario(table, sides, turn_limit) at Point {
        /// The table and its terrain.
        /// fr: La table et son terrain.
        pub table: Table,
    }

    pub struct Start {
        /// The stage of that turn; by default movement.
        /// fr: L'étape de ce tour ; par défaut le mouvement.
        pub stage: Option<Stage>,
        /// The side that is deciding; by default the one that goes first.
        /// fr: Le camp qui a la main ; par défaut celui qui commence.
        pub side: Option<Side>,
    }
}

/// One side of a [`Scenario`].
#[record(name, cause, groups)]
pub struct Army {
    /// What it is called.
    /// fr: Son nom.
    pub name: String,
    /// Whom its groups fight for, unless they say otherwise.
    /// fr: La cause de ses groupes, sauf mention contraire de leur part.
    pub cause: Cause,
    /// It has agreed on a signal for an ambush.
    /// fr: Il est convenu d'un signal d'embuscade.
    #[serde(default)]
    pub signal: bool,
    /// A point to `reach`, as a task of its own would have it.
    /// fr: Un point à atteindre, comme pour une mission `reach`.
    pub objective: Option<Point>,
    /// The top left and bottom right corners of the zone that it deploys in.
    /// fr: Les coins en haut à gauche et en bas à droite de sa zone de déploiement.
    pub zone: Option<[Point; 2]>,
    /// Its groups.
    /// fr: Ses groupes.
    #[schemars(length(min = 1, max = MOST_UNITS))]
    pub groups: Vec<GroupEntry>,
}

/// Figures that take their orders together.
#[record(id, figures)]
pub struct GroupEntry {
    /// Its name, which no other group or figure has.
    /// fr: Son nom, que ne porte aucun autre groupe ni aucune figurine.
    pub id: String,
    /// Whom it fights for, if not as its side does.
    /// fr: Sa cause, si ce n'est pas celle de son camp.
    pub cause: Option<Cause>,
    /// The middle of its front rank. Without it, its player deploys it, unless each figure has its own.
    /// fr: Le milieu de son premier rang. À défaut, son joueur le déploie, sauf si chaque figurine a sa place.
    pub at: Option<Point>,
    /// The way that it faces, in degrees clockwise from the top of the table.
    /// fr: Son orientation, en degrés dans le sens horaire depuis le haut de la table.
    #[serde(default)]
    pub facing: Angle,
    /// The order that it is in.
    /// fr: Sa formation.
    #[serde(default)]
    pub formation: Formation,
    /// How many figures stand in a rank; by default half of them.
    /// fr: Le nombre de figurines par rang ; par défaut la moitié.
    #[schemars(transform = within(GROUP_SIZE))]
    pub files: Option<u8>,
    /// How it is concealed, if it is.
    /// fr: Sa façon de se dissimuler, s'il le fait.
    pub concealed: Option<Guise>,
    /// For decoys, where the false one is.
    /// fr: Pour des leurres, la place du faux.
    pub decoy: Option<Point>,
    /// Its figures.
    /// fr: Ses figurines.
    #[schemars(length(min = 1, max = LARGEST_GROUP))]
    pub figures: Vec<FigureEntry>,
}

/// One figure, or several alike. What is left out is as the troop usually has it.
#[tagged]
#[record(troop)]
pub struct FigureEntry {
    /// Its troop.
    /// fr: Son type de troupe.
    pub troop: Troop,
    /// Its name; by default its group's and a number.
    /// fr: Son nom ; par défaut celui de son groupe et un numéro.
    pub id: Option<String>,
    /// How many there are; by default one.
    /// fr: Leur nombre ; par défaut une.
    #[schemars(transform = within(GROUP_SIZE))]
    pub count: Option<u8>,
    /// What it is besides its troop.
    /// fr: Son rôle, en plus de sa troupe.
    #[serde(default)]
    pub role: Role,
    /// Its class, from 1 to 4.
    /// fr: Sa classe, de 1 à 4.
    #[schemars(transform = within(BASE_CLASSES))]
    pub class: Option<u8>,
    /// Its morale, from 1 to 6.
    /// fr: Son moral, de 1 à 6.
    #[schemars(transform = within(FRESH_MORALE))]
    pub morale: Option<u8>,
    /// Its perception, from 1 to 5: 4 for old hands at this war, and 2 for those new to it.
    /// fr: Sa perception, de 1 à 5 : 4 pour les vieux routiers de cette guerre, 2 pour les novices.
    #[schemars(transform = within(PERCEPTIONS))]
    pub perception: Option<u8>,
    /// Up to two firearms; `[]` for none.
    /// fr: Deux armes à feu au plus ; `[]` pour aucune.
    #[schemars(length(max = MOST_FIREARMS))]
    pub firearms: Option<Vec<Firearm>>,
    /// What it strikes with.
    /// fr: Son arme de mêlée.
    pub arm: Option<Arm>,
    /// What it rides; by default a horse for light cavalry, and nothing for the others.
    /// fr: Sa monture ; par défaut un cheval pour la cavalerie légère, et rien pour les autres.
    pub mount: Option<Mount>,
    /// It has a mount, but starts on foot.
    /// fr: Elle a une monture, mais commence à pied.
    #[serde(default)]
    pub dismounted: bool,
    /// It wears a cuirass.
    /// fr: Elle porte une cuirasse.
    #[serde(default)]
    pub cuirass: bool,
    /// Its own place, instead of one in its group's ranks. In a hidden group, all have one or none has.
    /// fr: Sa propre place, hors des rangs de son groupe. Dans un groupe caché, toutes en ont une, ou aucune.
    pub at: Option<Point>,
    /// The state of its morale.
    /// fr: L'état de son moral.
    #[serde(default)]
    pub state: Condition,
    /// Its firearms are empty.
    /// fr: Ses armes à feu sont déchargées.
    #[serde(default)]
    pub unloaded: bool,
    /// It has moved in the turn that play starts in.
    /// fr: Elle a bougé dans le tour où commence la partie.
    #[serde(default)]
    pub moved: bool,
}
