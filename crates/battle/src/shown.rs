//! How a view is shown. As JSON, the engine's part and the ruleset's stand side by side, under the game's own names.

use alloc::borrow::Cow;
use alloc::vec::Vec;
use core::marker::PhantomData;

use mitraille_core::{Names, Set, Side, Spot, Term, Vocabulary};
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use crate::{
    Battle, Board, CommandId, Footprint, Member, PieceId, PlaceOf, PointOf, Portrait, Report, Rules, Scene,
    Terms, View,
};

/// How a game looks to its players: its picture, its pieces and its words.
pub trait Depiction: Rules {
    /// What its views call things.
    const KEYS: Keys = Keys::USUAL;

    /// The game's word for how `unit` stands on the table.
    fn condition(&self, unit: PieceId) -> Term {
        self.whereabouts(unit)
    }

    /// The game's word for the [`Presence`](crate::Presence) of `piece`.
    fn whereabouts(&self, piece: PieceId) -> Term {
        self.presence(piece).term()
    }

    /// The ground, and what else is the game's own, of a battle that has only what some viewer knows. The engine adds
    /// the pieces, their names and the margin.
    fn draw(&self) -> Scene;

    /// Adds what is the game's own to the `portrait` of `member`, in a battle that has only what some viewer knows.
    fn portray(&self, _member: Member, _portrait: &mut Portrait<'_>) {}

    /// Whether a target `at` a place would be within the range and the arc of `piece`, which is in sight.
    fn covers(&self, _piece: PieceId, _at: Spot) -> bool {
        false
    }
}

/// What a game's views call the things that the engine holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Keys {
    /// The ground.
    pub map: &'static str,
    /// The list of units.
    pub units: &'static str,
    /// The list of stand-ins.
    pub stand_ins: &'static str,
    /// The list of commands.
    pub commands: &'static str,
    /// A unit's command, and the one that is acting.
    pub command: &'static str,
    /// A piece's place.
    pub place: &'static str,
    /// The strength that a piece has lost.
    pub lost: &'static str,
    /// The strength that it has left.
    pub left: &'static str,
}

impl Keys {
    /// The engine's own words.
    pub const USUAL: Self = Self {
        map: "table",
        units: "units",
        stand_ins: "stand_ins",
        commands: "commands",
        command: "command",
        place: "front",
        lost: "lost",
        left: "strength",
    };
}

/// Declares fields of a view, each of which is a map of one entry under the game's own key for it.
macro_rules! keyed {
    ($($name:ident: $key:ident),+) => {$(
        struct $name<R, T>(T, PhantomData<R>);

        impl<R, T> From<T> for $name<R, T> {
            fn from(value: T) -> Self {
                Self(value, PhantomData)
            }
        }

        impl<R: Battle, T: Serialize> Serialize for $name<R, T> {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let mut map = serializer.serialize_map(Some(1))?;
                map.serialize_entry(R::KEYS.$key, &self.0)?;
                map.end()
            }
        }

        impl<R: Battle, T: JsonSchema> JsonSchema for $name<R, T> {
            fn schema_name() -> Cow<'static, str> {
                R::KEYS.$key.into()
            }

            fn json_schema(generator: &mut SchemaGenerator) -> Schema {
                let key = R::KEYS.$key;
                json_schema!({ "type": "object", "properties": { key: generator.subschema_for::<T>() }, "required": [key] })
            }
        }
    )+};
}

keyed!(Map: map, Units: units, StandIns: stand_ins, Commands: commands, InCommand: command, Place: place, Lost: lost, Left: left);

/// What one viewer knows.
#[derive(Serialize, JsonSchema)]
#[serde(bound = "")]
#[schemars(bound = "R: Battle", rename = "View")]
struct Shown<'a, R: Battle> {
    names: &'a Names,
    #[serde(flatten)]
    map: Map<R, &'a <R::Board as Board>::Map>,
    #[serde(flatten)]
    setup: &'a R::Setup,
    #[serde(flatten)]
    terms: &'a Terms<PointOf<R>>,
    profiles: Vec<Profile<'a, R>>,
    turn: u16,
    /// The side whose turn it is, or whose part of the turn.
    side: Side,
    activation: Option<Activation<R>>,
    report: Option<Report>,
    #[serde(flatten)]
    play: &'a R::Play,
    #[serde(flatten)]
    units: Units<R, Vec<Piece<'a, R>>>,
    #[serde(flatten)]
    stand_ins: StandIns<R, Vec<Piece<'a, R>>>,
    #[serde(flatten)]
    commands: Commands<R, Vec<Command<'a, R>>>,
}

/// What a unit is.
#[derive(Serialize, JsonSchema)]
#[serde(bound = "")]
#[schemars(bound = "R: Battle", rename = "Profile")]
struct Profile<'a, R: Battle> {
    side: Side,
    #[serde(flatten)]
    command: InCommand<R, Option<CommandId>>,
    #[serde(flatten)]
    own: &'a R::Profile,
}

/// Where a piece is, and how it stands.
#[derive(Serialize, JsonSchema)]
#[serde(bound = "")]
#[schemars(bound = "R: Battle", rename = "Piece")]
struct Piece<'a, R: Battle> {
    presence: Term,
    #[serde(flatten)]
    place: Place<R, Option<PlaceOf<R>>>,
    #[serde(flatten)]
    lost: Lost<R, u8>,
    #[serde(flatten)]
    left: Left<R, u8>,
    flags: Set<R::Flag>,
    #[serde(flatten)]
    own: &'a R::Piece,
}

/// How a command stands.
#[derive(Serialize, JsonSchema)]
#[serde(bound = "")]
#[schemars(bound = "R: Battle", rename = "Command")]
struct Command<'a, R: Battle> {
    activated: bool,
    #[serde(flatten)]
    own: &'a R::Command,
}

/// The command that is acting, and the points that it has left.
#[derive(Serialize, JsonSchema)]
#[serde(bound = "")]
#[schemars(bound = "R: Battle", rename = "Activation")]
struct Activation<R: Battle> {
    #[serde(flatten)]
    command: InCommand<R, CommandId>,
    points: u8,
}

impl<R: Battle> Serialize for View<R> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let piece = |id: PieceId| Piece {
            presence: self.known.whereabouts(id),
            place: self.footprint(id).map(Footprint::place).into(),
            lost: self.lost(id).into(),
            left: self.strength(id).into(),
            flags: self.pieces[id.index()].flags,
            own: self.piece(id),
        };
        let profile = |id: PieceId| Profile {
            side: self.side(id),
            command: self.constants.roster.pieces[id.index()].command.into(),
            own: self.profile(id),
        };
        let command = |id| Command { activated: self.is_activated(id), own: self.command(id) };
        let acting =
            |acting: crate::Activation| Activation { command: acting.command.into(), points: acting.points };
        let stand_ins = self.all_pieces().filter(|&id| self.is_stand_in(id));
        let shown = Shown::<R> {
            names: self.names(),
            map: self.board().map().into(),
            setup: self.setup(),
            terms: self.terms(),
            profiles: self.all_units().map(profile).collect(),
            turn: self.turn,
            side: self.side,
            activation: self.activation.map(acting),
            report: self.report,
            play: &self.play,
            units: Vec::from_iter(self.all_units().map(piece)).into(),
            stand_ins: Vec::from_iter(stand_ins.map(piece)).into(),
            commands: Vec::from_iter(self.all_commands().map(command)).into(),
        };
        shown.serialize(serializer)
    }
}

impl<R: Battle> JsonSchema for View<R> {
    fn schema_name() -> Cow<'static, str> {
        Shown::<R>::schema_name()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        Shown::<R>::json_schema(generator)
    }
}
