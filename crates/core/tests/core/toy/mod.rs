//! A toy battle. Two scouts in a lane each bury a mine in secret, then take turns to march, fire or wait.
//!
//! The testkit plants flaws in it, to try its laws on.

mod battle;
pub(crate) mod play;
pub(crate) mod rules;

use mitraille_core::{BySide, Describe, Game, Names, Side, UnitId, Voice, say};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub(crate) use rules::{Flaw, House, Toy};

const CELLS: u8 = 6;
const MINABLE: std::ops::RangeInclusive<u8> = 1..=4;
const DEADLY: u8 = 3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub(crate) struct Scenario {
    pub(crate) scouts: BySide<String>,
    pub(crate) turns: u16,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub(crate) struct Scout {
    pub(crate) at: u8,
    pub(crate) wounds: u8,
    /// The secret: where its own mine is, until that goes off.
    pub(crate) mine: Option<u8>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub(crate) struct State {
    /// How many actions have been taken. The first two bury the mines.
    pub(crate) clock: u32,
    pub(crate) scouts: BySide<Scout>,
    #[serde(skip)]
    unsaved: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
pub(crate) enum Action {
    Bury {
        cell: u8,
    },
    March {
        unit: UnitId,
        to: u8,
    },
    Fire,
    Wait,
    /// Offered only by [`Flaw::FrenchAction`].
    Mumble,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(tag = "event")]
pub(crate) enum Happening {
    Buried { cell: u8 },
    Marched { to: u8 },
    Wounded { wounds: u8 },
    Mumbled,
}

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub(crate) struct View {
    house: House,
    names: Names,
    turns: u16,
    /// Without the mines that the viewer does not know of.
    pub(crate) state: State,
    has_mine: BySide<bool>,
}

#[derive(Clone, Debug)]
pub(crate) struct Lane {
    house: House,
    names: Names,
    turns: u16,
    pub(crate) state: State,
    /// Outside the state, and so forgotten by a save.
    has_fired: bool,
}

pub(crate) fn scenario() -> Scenario {
    Scenario { scouts: BySide(["Anne".into(), "Jean".into()]), turns: 9 }
}

/// A game in which the first side has buried its mine in cell 2, and the second in `cell`.
pub(crate) fn mined(flaw: Flaw, cell: u8) -> Game<Lane> {
    let mut game = Game::new(scenario(), &House { flaw }, 7).unwrap();
    game.apply(Side::First, &Action::Bury { cell: 2 }).unwrap();
    game.apply(Side::Second, &Action::Bury { cell }).unwrap();
    game
}

/// A sound game with the scouts in cells 1 and 4, in range of each other, and the first side to act.
pub(crate) fn in_range() -> Game<Lane> {
    let mut game = mined(Flaw::None, 3);
    game.apply(Side::First, &march(Side::First, 1)).unwrap();
    game.apply(Side::Second, &march(Side::Second, 4)).unwrap();
    game
}

pub(crate) fn march(side: Side, to: u8) -> Action {
    Action::March { unit: scout_of(side), to }
}

fn scout_of(side: Side) -> UnitId {
    UnitId(u8::from(side).into())
}

impl Describe for Action {
    fn describe(&self, voice: Voice<'_>) -> String {
        let message = match *self {
            Self::Bury { cell } => say!("bury in {cell}", "enterrer en {cell}", cell),
            Self::March { unit, to } => say!("{unit} to {to}", "{unit} en {to}", unit, to),
            Self::Fire => say!("fire", "tirer"),
            Self::Wait => say!("wait", "attendre"),
            Self::Mumble => say!("mumble", "{marmonner}"),
        };
        message.describe(voice)
    }
}

impl Describe for Happening {
    fn describe(&self, voice: Voice<'_>) -> String {
        let message = match *self {
            Self::Buried { cell } => say!("a mine in {cell}", "une mine en {cell}", cell),
            Self::Marched { to } => say!("a march to {to}", "une marche en {to}", to),
            Self::Wounded { wounds } => say!("{wounds|wound|wounds}", "{wounds|blessure|blessures}", wounds),
            Self::Mumbled => say!("a mumble", "{murmure}"),
        };
        message.describe(voice)
    }
}
