//! What any scenario may say besides its table and its armies: its briefing, its tasks and its reinforcements.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use mitraille_core::{Language, MOST_UNITS, Side, record, vocabulary, within};
use schemars::JsonSchema;
use serde::de::value::MapAccessDeserializer;
use serde::de::{MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

use crate::TURNS;

pub(crate) const MOST_TASKS: usize = 20;
pub(crate) const MOST_SITES: usize = 100;

/// A scenario's own words: one text, or one in each language.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(untagged, deny_unknown_fields)]
pub enum Text {
    /// The same for every reader.
    Plain(String),
    /// In both languages.
    Translated {
        /// In English.
        en: String,
        /// In French.
        fr: String,
    },
}

impl Text {
    /// It, for a reader of `language`.
    pub fn read(&self, language: Language) -> &str {
        match self {
            Self::Plain(text) => text,
            Self::Translated { en, fr } => language.pick(en, fr),
        }
    }
}

// By hand, since a derived reader would not say which key of the table is wrong.
impl<'de> Deserialize<'de> for Text {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(deny_unknown_fields)]
        struct Both {
            en: String,
            fr: String,
        }

        struct Either;

        impl<'de> Visitor<'de> for Either {
            type Value = Text;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("a text, or a table with the texts `en` and `fr`\nfr: un texte, ou une table avec les textes `en` et `fr`")
            }

            fn visit_str<E>(self, text: &str) -> Result<Text, E> {
                Ok(Text::Plain(text.into()))
            }

            fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Text, A::Error> {
                Both::deserialize(MapAccessDeserializer::new(map))
                    .map(|Both { en, fr }| Text::Translated { en, fr })
            }
        }

        deserializer.deserialize_any(Either)
    }
}

/// A place that a task is about.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(
    untagged,
    expecting = "expected the name of a feature, or a place such as [12, 5]\nfr: il faut le nom d'un élément de terrain, ou un point comme [12, 5]"
)]
pub enum Site<P> {
    /// The terrain that has this name.
    Named(String),
    /// A point and the ground near it, or a hex.
    At(P),
}

vocabulary! {
    /// An edge of the table, as it is drawn.
    pub enum Edge {
        Top = "top", "the top edge", "le bord du haut";
        Bottom = "bottom", "the bottom edge", "le bord du bas";
        Left = "left", "the left edge", "le bord gauche";
        Right = "right", "the right edge", "le bord droit";
    }
}

/// Something that wins the battle for a side that has done it at the end of a turn: one of `hold`, `reach` and `exit`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, bound(deserialize = "P: Deserialize<'de>"))]
#[schemars(bound = "P: Serialize + JsonSchema")]
#[non_exhaustive]
pub struct Task<P> {
    /// The side that has it.
    pub side: Side,
    /// Places to have a unit in, with no enemy there.
    #[serde(default = "Vec::<Site<P>>::new", skip_serializing_if = "Vec::is_empty")]
    #[schemars(length(max = MOST_SITES))]
    pub hold: Vec<Site<P>>,
    /// A place to bring units to, whoever else is there.
    #[serde(default = "Option::<Site<P>>::default", skip_serializing_if = "Option::is_none")]
    pub reach: Option<Site<P>>,
    /// An edge to get units off.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub exit: Option<Edge>,
    /// How many places, or units. By default it is every place, half the units left to `reach`, and half of all to `exit`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(range(min = 1, max = MOST_UNITS))]
    pub count: Option<u16>,
    /// The first turn in which it counts. By default it is the last for `hold`, and the first for the others.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(transform = within(TURNS))]
    pub from: Option<u16>,
}

impl<P> Task<P> {
    fn of(side: Side) -> Self {
        Self { side, hold: Vec::new(), reach: None, exit: None, count: None, from: None }
    }

    /// That `side` should hold these `sites`.
    pub fn hold(side: Side, sites: impl IntoIterator<Item = Site<P>>) -> Self {
        Self { hold: sites.into_iter().collect(), ..Self::of(side) }
    }

    /// That `side` should bring units to this `site`.
    pub fn reach(side: Side, site: Site<P>) -> Self {
        Self { reach: Some(site), ..Self::of(side) }
    }

    /// That `side` should get units off this `edge`.
    pub fn exit(side: Side, edge: Edge) -> Self {
        Self { exit: Some(edge), ..Self::of(side) }
    }

    /// Sets [`count`](field@Self::count).
    #[must_use]
    pub fn count(self, count: u16) -> Self {
        Self { count: Some(count), ..self }
    }

    /// Sets [`from`](field@Self::from).
    #[must_use]
    pub fn from(self, turn: u16) -> Self {
        Self { from: Some(turn), ..self }
    }

    /// The places that it is about.
    pub fn sites(&self) -> impl Iterator<Item = &Site<P>> {
        self.hold.iter().chain(&self.reach)
    }
}

/// How a battle is won, besides by breaking the enemy.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields, bound(deserialize = "P: Deserialize<'de>"))]
#[schemars(bound = "P: Serialize + JsonSchema")]
#[non_exhaustive]
pub struct Victory<P> {
    /// Any one of its tasks wins for a side.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schemars(length(max = MOST_TASKS))]
    pub tasks: Vec<Task<P>>,
    /// The side that wins if time runs out; by default the one that has lost the smaller share.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub time_out: Option<Side>,
}

impl<P> Default for Victory<P> {
    fn default() -> Self {
        Self { tasks: Vec::new(), time_out: None }
    }
}

impl<P> Victory<P> {
    /// The same, with one more task.
    #[must_use]
    pub fn task(mut self, task: Task<P>) -> Self {
        self.tasks.push(task);
        self
    }

    /// Sets [`time_out`](field@Self::time_out).
    #[must_use]
    pub fn time_out(self, side: Side) -> Self {
        Self { time_out: Some(side), ..self }
    }

    /// Whether it says nothing.
    pub fn is_empty(&self) -> bool {
        self.tasks.is_empty() && self.time_out.is_none()
    }
}

/// Units that come on during the battle, each at the place that the scenario gives it. Both sides know of them.
#[record(turn, units)]
pub struct Reinforcement {
    /// The turn at whose start they come.
    #[schemars(transform = within(TURNS))]
    pub turn: u16,
    /// The ids of units, or of whole commands.
    #[schemars(length(min = 1, max = MOST_UNITS))]
    pub units: Vec<String>,
}

/// The fields that [`scenario!`](crate::scenario) gives every scenario, as a battle keeps them and a view shows them.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[schemars(bound = "P: Serialize + JsonSchema")]
pub struct Terms<P> {
    /// What the battle is called.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub title: Option<Text>,
    /// What both players are told before it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub briefing: Option<Text>,
    /// How it is won.
    #[serde(default, skip_serializing_if = "Victory::is_empty")]
    pub victory: Victory<P>,
    /// Who comes on, and when.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub reinforcements: Vec<Reinforcement>,
    /// Neither side sees the other deploy.
    #[serde(default, skip_serializing_if = "core::ops::Not::not")]
    pub hidden_deployment: bool,
}

impl<P> Default for Terms<P> {
    fn default() -> Self {
        let (title, briefing, victory, reinforcements, hidden_deployment) = Default::default();
        Self { title, briefing, victory, reinforcements, hidden_deployment }
    }
}

/// Declares `SCENARIO`, the chapter of house rules that a ruleset's [`Terms`] are played by.
#[macro_export]
macro_rules! scenario_rules {
    ($ruleset:expr) => {
        $crate::__private::catalogue! {
            pub(crate) SCENARIO of $ruleset;

            TASKS = "scenario.tasks", House,
                "tasks": "A side wins at the end of a turn in which it has done one of the tasks that the scenario gives it. To hold a place is to have a unit there, in sight and fit to fight, when the enemy has none. Units that end a turn at the edge that their side is to leave by, and are not in melee, march off. If both sides succeed together, the smaller share of losses wins. A scenario may say who wins when time runs out.",
                "missions": "Un camp l'emporte à la fin d'un tour où il a rempli l'une des missions que lui donne le scénario. Tenir un lieu, c'est y avoir une unité visible et en état de combattre, quand l'ennemi n'en a aucune. Les unités qui finissent un tour au bord par où leur camp doit sortir, hors mêlée, quittent la table. Si les deux camps réussissent ensemble, la moindre part de pertes l'emporte. Un scénario peut dire qui gagne quand le temps est écoulé.";
            REINFORCEMENTS = "scenario.reinforcements", House,
                "reinforcements": "Reinforcements come on at the start of the turn that the scenario gives, at their place or as near to it as there is room.",
                "renforts": "Les renforts entrent au début du tour que fixe le scénario, à leur place ou aussi près que possible.";
            UMPIRE = "scenario.umpire", House,
                "umpire": "The table in front of the players wins: the umpire may change any piece, or the points left, to anything that a game could have. Both sides are told that he has, and the report says so.",
                "arbitre": "La table qu'ont les joueurs sous les yeux fait foi : l'arbitre peut changer toute pièce, ou les points restants, tant qu'une partie pourrait en être là. Les deux camps en sont avertis, et le compte rendu le dit.";
            HIDDEN_DEPLOYMENT = "scenario.hidden-deployment", House,
                "hidden deployment": "Where a scenario allows it, neither side sees what the other deploys until the first turn begins.",
                "déploiement caché": "Quand le scénario le permet, aucun camp ne voit ce que l'autre déploie avant le début du premier tour.";
        }
    };
}
