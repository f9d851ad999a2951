//! The table of what each kind of ground does, which a ruleset keeps in its settings and a user may add to.

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::sync::Arc;

use mitraille_core::{Fault, Faults, same_name, same_word, term, vocabulary, wording};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::Style;

const MOST_KINDS: usize = 200;
const HIGHEST: i8 = 9;

vocabulary! {
    /// What a kind of ground is drawn as, and called in a ruling.
    #[derive(Default)]
    pub enum Looks {
        Open = "open", "open ground", "terrain dégagé";
        #[default]
        Rough = "rough", "rough ground", "terrain accidenté";
        Field = "field", "field", "champ";
        Brush = "brush", "brush", "broussailles";
        Dunes = "dunes", "dunes", "dunes";
        Marsh = "marsh", "marsh", "marais";
        Wood = "wood", "wood", "bois";
        Hill = "hill", "hill", "colline";
        Crest = "crest", "crest", "crête";
        Ravine = "ravine", "ravine", "ravine";
        Village = "village", "village", "village";
        Building = "building", "building", "bâtiment";
        Road = "road", "road", "route";
        Stream = "stream", "stream", "ruisseau";
        River = "river", "river", "rivière";
        Lake = "lake", "lake", "lac";
        Bridge = "bridge", "bridge", "pont";
        Ford = "ford", "ford", "gué";
        Hedge = "hedge", "hedge", "haie";
        Bank = "bank", "bank", "talus";
        Wall = "wall", "wall", "mur";
        Works = "works", "works", "retranchement";
    }
}

impl Looks {
    /// The style that it has in a scene.
    pub fn style(self) -> Style {
        match self {
            Self::Open => Style::Open,
            Self::Rough | Self::Brush | Self::Marsh | Self::Ravine => Style::Rough,
            Self::Field | Self::Dunes => Style::Field,
            Self::Wood => Style::Wood,
            Self::Hill | Self::Crest => Style::Hill,
            Self::Village | Self::Building => Style::Building,
            Self::Road | Self::Bridge | Self::Ford => Style::Road,
            Self::Stream | Self::River | Self::Lake => Style::Water,
            Self::Hedge | Self::Bank => Style::Hedge,
            Self::Wall | Self::Works => Style::Obstacle,
        }
    }
}

vocabulary! {
    /// How a piece gets about.
    pub enum Mobility {
        Foot = "foot", "foot", "les piétons";
        Horse = "horse", "horse", "les cavaliers";
        Guns = "guns", "guns", "les canons";
    }
}

vocabulary! {
    /// How an arm moves on a kind of ground, from the best to the worst.
    #[derive(Default)]
    pub enum Pace {
        Quick = "quick", "quick going", "terrain roulant";
        #[default]
        Usual = "usual", "good going", "bon terrain";
        Slow = "slow", "slow going", "terrain lent";
        VerySlow = "very-slow", "very slow going", "terrain très lent";
        Barred = "barred", "impassable", "infranchissable";
    }
}

vocabulary! {
    /// What a kind of ground does to a line of sight, besides its height.
    #[derive(Default)]
    pub enum Sight {
        #[default]
        Clear = "clear", "clear", "dégagé";
        /// One sees only a short way through it.
        Screens = "screens", "screens", "fait écran";
        /// One sees into it and out of it, and never past it.
        Blocks = "blocks", "blocks", "masque";
    }
}

/// What one kind of ground does. What it does to fire, `F`, and to close combat, `M`, is in the ruleset's own words.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[serde(bound(deserialize = "F: Default + Deserialize<'de>, M: Default + Deserialize<'de>"))]
#[schemars(bound = "F: Default + Serialize + JsonSchema, M: Default + Serialize + JsonSchema")]
#[non_exhaustive]
pub struct Kind<F = (), M = ()> {
    /// What it is drawn as, and called in a ruling.
    /// fr: Son dessin, et son nom dans une décision.
    pub looks: Looks,
    /// Its features are lines, and not areas.
    /// fr: Ses éléments sont des lignes, et non des zones.
    pub line: bool,
    /// How foot moves on it.
    /// fr: Comment s'y déplacent les piétons.
    pub foot: Pace,
    /// How horse does.
    /// fr: De même pour les cavaliers.
    pub horse: Pace,
    /// How guns and wagons do.
    /// fr: De même pour les canons et les chariots.
    pub guns: Pace,
    /// It carries a move over whatever lies under it, as a road or a bridge does.
    /// fr: Il fait passer par-dessus ce qu'il recouvre, comme une route ou un pont.
    pub carries: bool,
    /// How far it rises above the plain, or sinks below it, in levels.
    /// fr: De combien de niveaux il domine la plaine, ou s'y enfonce.
    #[schemars(range(min = -HIGHEST, max = HIGHEST))]
    pub height: i8,
    /// What it does to sight, besides its height.
    /// fr: Son effet sur la vue, outre sa hauteur.
    pub sight: Sight,
    /// What it does to fire at those in it or behind it.
    /// fr: Son effet sur le tir contre qui se tient dedans ou derrière.
    pub fire: F,
    /// What it does to close combat.
    /// fr: Son effet sur le corps à corps.
    pub melee: M,
}

impl<F, M> Kind<F, M> {
    /// Level ground that hinders nobody, and hides nothing.
    pub const fn new(looks: Looks, fire: F, melee: M) -> Self {
        let [foot, horse, guns] = [Pace::Usual; 3];
        Self {
            looks,
            line: false,
            foot,
            horse,
            guns,
            carries: false,
            height: 0,
            sight: Sight::Clear,
            fire,
            melee,
        }
    }

    /// How an `arm` moves on it.
    #[inline]
    pub fn pace(&self, arm: Mobility) -> Pace {
        match arm {
            Mobility::Foot => self.foot,
            Mobility::Horse => self.horse,
            Mobility::Guns => self.guns,
        }
    }
}

/// The kinds of ground, by the names that a scenario calls them. A clone shares them, and allocates nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(transparent)]
#[schemars(inline)]
pub struct Kinds<K>(Arc<BTreeMap<String, K>>);

impl<F: Copy, M: Copy> Kinds<Kind<F, M>> {
    /// The same table with this `kind` added, or in place of the one of that `name`.
    #[must_use]
    pub fn with(mut self, name: &str, kind: Kind<F, M>) -> Self {
        Arc::make_mut(&mut self.0).insert(name.into(), kind);
        self
    }

    /// What is wrong with the table, which settings keep under `ground`.
    pub fn faults(&self) -> Faults {
        let mut faults = Faults::default();
        if self.0.len() > MOST_KINDS {
            return Fault::new(
                "ground",
                wording!("expected at most {MOST_KINDS} kinds", "il faut {MOST_KINDS} types au plus"),
            )
            .into();
        }
        for (index, (name, kind)) in self.iter().enumerate() {
            faults.note(Fault::unless_within(
                format_args!("ground.{name}.height"),
                kind.height,
                -HIGHEST..=HIGHEST,
            ));
            if let Some((other, _)) = self.iter().skip(index + 1).find(|(other, _)| same_name(name, other)) {
                let problem = wording!(
                    "a scenario could not tell it from `{other}`: write it that way",
                    "un scénario le confondrait avec `{other}` : écrivez-le ainsi"
                );
                faults.add(format_args!("ground.{name}"), problem);
            }
        }
        faults
    }
}

impl<K: Copy> Kinds<K> {
    /// Each name, with its kind.
    pub fn iter(&self) -> impl Iterator<Item = (&str, K)> + Clone {
        self.0.iter().map(|(name, &kind)| (name.as_str(), kind))
    }

    /// The kind that was `typed` in `field`.
    pub fn find(&self, typed: &str, field: impl core::fmt::Display) -> Result<K, Fault> {
        let by = |same: fn(&str, &str) -> bool| self.iter().find(|(name, _)| same(typed, name.trim()));
        let found = by(same_name).or_else(|| by(same_word));
        let names = self.iter().map(|(name, _)| name);
        found.map(|(_, kind)| kind).ok_or_else(|| {
            Fault::unknown(field, term!("ground", "kind of ground", "type de terrain"), typed, names)
        })
    }
}

impl<K: Copy> FromIterator<(&'static str, K)> for Kinds<K> {
    fn from_iter<I: IntoIterator<Item = (&'static str, K)>>(rows: I) -> Self {
        Self(Arc::new(rows.into_iter().map(|(name, kind)| (name.into(), kind)).collect()))
    }
}

/// Writes a table of [`Kinds`], a row for each.
///
/// ```
/// use mitraille_battle::{Kind, Kinds, Pace, kinds};
///
/// let ground: Kinds<Kind<bool, i8>> = kinds! {
///     // name    looks  shape  foot    horse   guns    carries height sight    fire   melee
///     "wood":    Wood,  area,  Slow,   Slow,   Barred, false,  0,     Screens, true,  -1;
///     "road":    Road,  line,  Quick,  Quick,  Quick,  true,   0,     Clear,   false, 0;
/// };
/// assert_eq!(ground.find("Wood", "kind").unwrap().guns, Pace::Barred);
/// ```
#[macro_export]
macro_rules! kinds {
    (@is_line line) => { true };
    (@is_line area) => { false };
    ($($name:literal: $looks:ident, $shape:ident, $foot:ident, $horse:ident, $guns:ident,
        $carries:literal, $height:literal, $sight:ident, $fire:expr, $melee:expr;)*) => {
        <$crate::Kinds<_> as ::core::iter::FromIterator<_>>::from_iter([$(($name, {
            let mut kind = $crate::Kind::new($crate::Looks::$looks, $fire, $melee);
            (kind.foot, kind.horse, kind.guns) = ($crate::Pace::$foot, $crate::Pace::$horse, $crate::Pace::$guns);
            (kind.line, kind.carries) = ($crate::kinds!(@is_line $shape), $carries);
            (kind.height, kind.sight) = ($height, $crate::Sight::$sight);
            kind
        })),*])
    };
}
