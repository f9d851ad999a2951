//! The fifteen optional rules, and the house tables.

use alloc::vec::Vec;
use core::ops::RangeInclusive;

use mitraille_battle::{Kinds, settings};
use mitraille_core::{Bands, Distance, Fault, Faults, Term, Ud, bands, figures, within};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::troops::{ASSAULT, BATTERY_ASSAULT, REACTIVITIES};
use crate::{Hex, OwnTroop, Terrain, Troop};

pub(crate) const RANGES: RangeInclusive<Distance<Ud>> = Distance::whole(1)..=Distance::whole(FURTHEST as u16);

/// The longest move or range that a house table may give, in hexes.
pub(crate) const FURTHEST: u8 = 10;

settings! {
    /// The optional rules and house tables of the hex game.
    /// fr: Les règles optionnelles et les tables maison du jeu sur hexagones.
    pub struct Settings of Hex, with OwnTroop {
        /// House rule `activation.command-points`: what each side has to spend in a turn.
        /// fr: Règle maison `activation.command-points` : ce que chaque camp peut dépenser par tour.
        command_points: u8 = 3, within 0..=20;
        /// House rule `move.difficult`: what a hex of slow going costs, in UD. Very slow going costs twice that.
        /// fr: Règle maison `move.difficult` : ce que coûte une case de terrain lent, en UD. Un terrain très lent coûte le double.
        difficult_cost: u8 = 2, within 1..=FURTHEST;
        /// House rule `scenario.victory`: the share of its elements, in per cent, whose loss breaks an army.
        /// fr: Règle maison `scenario.victory` : la part de ses éléments, en pour cent, dont la perte fait rompre une armée.
        breaking_point: u8 = 40, within 1..=100;
        /// House rule `scenario.objective`: how many lost elements an objective in enemy hands counts as.
        /// fr: Règle maison `scenario.objective` : combien d'éléments perdus vaut un objectif aux mains de l'ennemi.
        objective_value: u8 = 2;
        /// The optional rules that a battle is played with. A situation file simply uses whichever it mentions.
        /// fr: Les règles optionnelles en vigueur dans une bataille. Une situation applique simplement celles qu'elle mentionne.
        optional: OptionalRules = OptionalRules::default();
        /// What the house rules add to a rating or a roll.
        /// fr: Ce que les règles maison ajoutent à une valeur ou à un jet.
        bonuses: Bonuses = Bonuses::default();
        /// House rule `unit.profiles`.
        /// fr: Règle maison `unit.profiles`.
        ratings: TroopRatings = TroopRatings {
            infantry:       Ratings { reactivity: 4, assault: 3, basic_move: 1, march: 2 },
            shock_infantry: Ratings { reactivity: 4, assault: 4, basic_move: 1, march: 2 },
            cavalry:        Ratings { reactivity: 4, assault: 4, basic_move: 3, march: 4 },
        };
        /// House rule `fire.small-arms`: each weapon's rating, up to each range in UD.
        /// fr: Règle maison `fire.small-arms` : la valeur de chaque arme, jusqu'à chaque portée en UD.
        small_arms: SmallArms = SmallArms {
            carbine:              bands![1 => 2, 2 => 1],
            musket:               bands![1 => 3, 2 => 2],
            rifle:                bands![1 => 3, 2 => 2, 3 => 1],
            breech_loading_rifle: bands![1 => 4, 2 => 3, 3 => 2],
        };
        /// House rule `ground.kinds`: what each kind of ground does. A name that is not here adds a kind.
        /// fr: Règle maison `ground.kinds` : l'effet de chaque type de terrain. Un nom qui n'y figure pas en ajoute un.
        ground: Kinds<Terrain> = crate::ground::usual();
    }
}

/// A switch for each optional rule. All are off by default.
/// fr: Un interrupteur par règle optionnelle. Par défaut, toutes sont désactivées.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct OptionalRules {
    /// Adjacent units may activate on one roll.
    /// fr: Des unités voisines peuvent s'activer sur un seul jet.
    pub grouped_activation: bool,
    /// Units activated together may support an assault. It needs `grouped_activation`.
    /// fr: Des unités activées ensemble peuvent soutenir un assaut. Il y faut `grouped_activation`.
    pub supported_assaults: bool,
    /// 2 command points buy a die for a lone assault.
    /// fr: 2 points de commandement achètent un dé pour un assaut sans soutien.
    pub tactical_bonus: bool,
    /// A side may have a leader, who helps a unit to activate.
    /// fr: Un camp peut avoir un chef, qui aide une unité à s'activer.
    pub renowned_leaders: bool,
    /// Infantry may use the doctrine `dense-columns`.
    /// fr: L'infanterie peut suivre la doctrine `dense-columns`.
    pub dense_columns: bool,
    /// A unit that does nothing may dig in.
    /// fr: Une unité qui ne fait rien peut se retrancher.
    pub improvised_defences: bool,
    /// A unit may have one more element.
    /// fr: Une unité peut avoir un élément de plus.
    pub oversize_units: bool,
    /// Units have a facing, a front line and a rear.
    /// fr: Les unités ont une orientation, une ligne de front et des arrières.
    pub napoleonic_formations: bool,
    /// Grand batteries take part.
    /// fr: Les grandes batteries prennent part à la bataille.
    pub grand_batteries: bool,
    /// Units may be raw, and untrained.
    /// fr: Des unités peuvent être novices, et sans entraînement.
    pub raw_troops: bool,
    /// Cavalry and shock infantry may assault a second time.
    /// fr: La cavalerie et l'infanterie de choc peuvent donner un second assaut.
    pub breakthroughs: bool,
    /// Rivers have two banks, and take a turn to cross.
    /// fr: Les rivières ont deux rives, et il faut un tour pour les franchir.
    pub rivers: bool,
    /// Roads lengthen a move, and bridge rivers.
    /// fr: Les routes allongent un déplacement, et passent les rivières sur un pont.
    pub roads: bool,
    /// Units may be stoic.
    /// fr: Des unités peuvent être stoïques.
    pub stoics: bool,
    /// Units may be veterans.
    /// fr: Des unités peuvent être formées de vétérans.
    pub veterans: bool,
}

figures! {
    /// What the house rules add to a rating or a roll.
    /// fr: Ce que les règles maison ajoutent à une valeur ou à un jet.
    #[derive(Copy)]
    pub struct Bonuses {
        /// `activation.command-points`: to reactivity, for each point spent.
        /// fr: `activation.command-points` : à la réactivité, par point dépensé.
        command_point: i8 = 1;
        /// `unit.dispersed`: to fire at a dispersed unit.
        /// fr: `unit.dispersed` : au tir sur une unité dispersée.
        dispersed: i8 = -1;
        /// `fire.cover`: to fire at a unit in cover.
        /// fr: `fire.cover` : au tir sur une unité à couvert.
        cover: i8 = -1;
        /// `fire.cover`: to fire at a unit in strong cover.
        /// fr: `fire.cover` : au tir sur une unité sous un couvert solide.
        strong_cover: i8 = -2;
        /// `assault.breakthrough-penalty`: to a second assault.
        /// fr: `assault.breakthrough-penalty` : à un second assaut.
        breakthrough: i8 = -1;
        /// `assault.counter-charge`: to a defender that counter-charges.
        /// fr: `assault.counter-charge` : au défenseur qui contre-charge.
        counter_charge: i8 = 1;
        /// `assault.strongpoint` and `assault.river`: to the defender of defensible ground.
        /// fr: `assault.strongpoint` et `assault.river` : au défenseur d'un terrain défendable.
        defensible: i8 = 1;
        /// `assault.strongpoint` and `assault.river`: to the defender of fortified ground.
        /// fr: `assault.strongpoint` et `assault.river` : au défenseur d'un terrain fortifié.
        fortified: i8 = 2;
        /// `assault.bad-going`: to infantry or guns on soft ground.
        /// fr: `assault.bad-going` : à l'infanterie ou aux canons en terrain mou.
        soft_ground: i8 = -1;
        /// `assault.bad-going`: to cavalry on any ground that is not firm.
        /// fr: `assault.bad-going` : à la cavalerie sur tout terrain qui n'est pas ferme.
        hindered_cavalry: i8 = -2;
        /// `assault.higher-ground`: to the unit that stands higher.
        /// fr: `assault.higher-ground` : à l'unité placée le plus haut.
        higher_ground: i8 = 1;
    }
}

/// The ratings of each kind of unit but grand batteries, whose own the source gives.
/// fr: Les valeurs de chaque type d'unité, sauf des grandes batteries, dont la source donne les siennes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct TroopRatings {
    /// Infantry.
    /// fr: L'infanterie.
    pub infantry: Ratings,
    /// Shock infantry.
    /// fr: L'infanterie de choc.
    pub shock_infantry: Ratings,
    /// Cavalry.
    /// fr: La cavalerie.
    pub cavalry: Ratings,
}

/// What a kind of unit can do.
/// fr: Ce que peut un type d'unité.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Ratings {
    /// It activates on this or less, from 1 to 6.
    /// fr: L'unité s'active sur ce chiffre ou moins, de 1 à 6.
    #[schemars(transform = within(REACTIVITIES))]
    pub reactivity: u8,
    /// It scores on this or less in an assault, from 1 to 5.
    /// fr: Dans un assaut, l'unité marque sur ce chiffre ou moins, de 1 à 5.
    #[schemars(transform = within(ASSAULT))]
    pub assault: u8,
    /// How far it may move and still attack, in UD.
    /// fr: Ce que l'unité peut parcourir avant d'attaquer, en UD.
    #[schemars(range(min = 0, max = FURTHEST))]
    pub basic_move: u8,
    /// How far it may move if it does not, in UD.
    /// fr: Ce qu'elle peut parcourir si elle n'attaque pas, en UD.
    #[schemars(range(min = 1, max = FURTHEST))]
    pub march: u8,
}

/// The rating of each small arm, by range.
/// fr: La valeur de chaque arme portative, selon la portée.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct SmallArms {
    /// Cavalry's carbines.
    /// fr: Les mousquetons de la cavalerie.
    #[schemars(transform = Bands::<Ud, u8>::up_to(*RANGES.end()))]
    pub carbine: Bands<Ud, u8>,
    /// Smoothbore muskets.
    /// fr: Les fusils à canon lisse.
    #[schemars(transform = Bands::<Ud, u8>::up_to(*RANGES.end()))]
    pub musket: Bands<Ud, u8>,
    /// Muzzle-loading rifles.
    /// fr: Les fusils rayés à chargement par la bouche.
    #[schemars(transform = Bands::<Ud, u8>::up_to(*RANGES.end()))]
    pub rifle: Bands<Ud, u8>,
    /// Breech-loading rifles.
    /// fr: Les fusils à chargement par la culasse.
    #[schemars(transform = Bands::<Ud, u8>::up_to(*RANGES.end()))]
    pub breech_loading_rifle: Bands<Ud, u8>,
}

impl Settings {
    /// Whether any of the user's modifiers is for this `tally`, and so whether one that is usually plain is worth showing.
    #[inline]
    pub(crate) fn amends(&self, tally: (Term, Term)) -> bool {
        self.modifiers.iter().any(|modifier| modifier.changes(tally))
    }

    #[rustfmt::skip]
    pub(crate) fn ratings(&self, troop: Troop) -> Ratings {
        match troop {
            Troop::Infantry      => self.ratings.infantry,
            Troop::ShockInfantry => self.ratings.shock_infantry,
            Troop::Cavalry       => self.ratings.cavalry,
            Troop::Battery       => Ratings { reactivity: 3, assault: BATTERY_ASSAULT, basic_move: 0, march: 1 },
            Troop::HorseBattery  => Ratings { reactivity: 3, assault: BATTERY_ASSAULT, basic_move: 0, march: 3 },
        }
    }
}

impl mitraille_core::RulesetSettings for Settings {
    fn validate(&self) -> Result<(), Faults> {
        let mut faults = self.out_of_range();
        let TroopRatings { infantry, shock_infantry, cavalry } = self.ratings;
        for (name, ratings) in
            [("infantry", infantry), ("shock_infantry", shock_infantry), ("cavalry", cavalry)]
        {
            let figures = [
                ("reactivity", ratings.reactivity, REACTIVITIES),
                ("assault", ratings.assault, ASSAULT),
                ("march", ratings.march, 1..=FURTHEST),
                (
                    "basic_move",
                    ratings.basic_move,
                    0..=if ratings.march == 0 { FURTHEST } else { ratings.march.min(FURTHEST) },
                ),
            ];
            for (figure, value, range) in figures {
                faults.note(Fault::unless_within(format_args!("ratings.{name}.{figure}"), value, range));
            }
        }
        let SmallArms { carbine, musket, rifle, breech_loading_rifle } = &self.small_arms;
        let arms = [
            ("carbine", carbine),
            ("musket", musket),
            ("rifle", rifle),
            ("breech_loading_rifle", breech_loading_rifle),
        ];
        for (name, bands) in arms {
            faults.note(Fault::unless_within(format_args!("small_arms.{name}"), bands.reach(), RANGES));
        }
        faults.append(self.ground.faults());
        faults.append(self.book_faults());
        for (name, troop) in self.troops.iter() {
            faults.note(troop.check_moves(self).map_err(|fault| fault.inside(format_args!("troops.{name}"))));
        }
        faults.into_result()
    }

    fn implied_by(&self, kind: &str) -> Vec<(&'static str, &'static str)> {
        crate::ground::implied_by(kind, &self.ground)
    }
}
