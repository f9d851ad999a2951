//! A toy battle. Two scouts in a lane each bury a mine in secret, then take turns to march, fire or wait.
//!
//! The testkit plants flaws in it, to try its laws on.

mod battle;
pub(crate) mod cells;
pub(crate) mod play;
pub(crate) mod rules;

use mitraille_battle::{Game, PieceId, battle};
use mitraille_core::{BySide, Describe, Side, Voice, phrases, say, vocabulary};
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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
pub(crate) struct Scout {
    pub(crate) has_mine: bool,
    /// The secret: where its own mine is, until that goes off.
    pub(crate) mine: Option<u8>,
}

vocabulary! {
    pub(crate) enum Flag {
        Tired = "tired", "tired", "fatiguée";
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
pub(crate) struct Clock {
    /// How many actions have been taken. The first two bury the mines.
    pub(crate) clock: u32,
    #[serde(skip)]
    unsaved: bool,
    #[serde(skip)]
    has_fired: Cache,
}

/// What a save forgets, and no comparison notices.
#[derive(Clone, Copy, Debug, Default)]
struct Cache(bool);

impl Eq for Cache {}

impl std::hash::Hash for Cache {
    fn hash<H: std::hash::Hasher>(&self, _: &mut H) {}
}

impl PartialEq for Cache {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
pub(crate) enum Action {
    Bury {
        cell: u8,
    },
    March {
        unit: PieceId,
        to: u8,
    },
    Fire,
    Wait,
    /// Offered only by [`Flaw::FrenchAction`].
    Mumble,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(tag = "event")]
pub(crate) enum Event {
    Buried { cell: u8 },
    Missed,
    Mumbled,
}

battle! {
    pub(crate) struct Lane;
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

pub(crate) fn scout_of(side: Side) -> PieceId {
    PieceId(u8::from(side).into())
}

phrases! {
    Action;
    Bury { cell } => "bury in {cell}", "enterrer en {cell}";
    March { unit, to } => "{unit} to {to}", "{unit} en {to}";
    Fire {} => "fire", "tirer";
    Wait {} => "wait", "attendre";
    Mumble {} => "mumble", "";
}

impl Describe for Event {
    fn describe(&self, voice: Voice<'_>) -> String {
        let message = match *self {
            Self::Buried { cell } => say!("a mine in {cell}", "une mine en {cell}"),
            Self::Missed => say!("a miss", "raté"),
            Self::Mumbled => say!("a mumble", "{un murmure}"),
        };
        message.describe(voice)
    }
}
