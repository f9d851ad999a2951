//! The events that all games have, and room for a game's own.

use alloc::borrow::Cow;
use alloc::string::String;
use alloc::vec::Vec;

use mitraille_core::{Describe, Rule, Side, Term, UnitId, Vocabulary, Voice, say};
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::{Serialize, Serializer};

use crate::{Field, Footprint, FootprintOf, Member, News, PieceId, Reason, Report, Rules, Status};

/// The way that something went. It serialises with places for footprints.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Track<F> {
    /// A piece; or a command, for its leader or its marker.
    pub mover: Member,
    /// Where it stood; none if it was not in sight.
    pub from: Option<F>,
    /// Where each leg ended, but the last.
    pub via: Vec<F>,
    /// Where it stopped.
    pub to: F,
    /// How it faced before and after, where footprints do not say.
    pub(crate) facings: Option<[u16; 2]>,
    /// Which of a command's tokens it is.
    pub(crate) token: u8,
}

impl<F: PartialEq> PartialEq for Track<F> {
    fn eq(&self, other: &Self) -> bool {
        let rest = |track: &Self| (track.mover, track.token, track.facings.unwrap_or_default());
        (&self.from, &self.via, &self.to, rest(self)) == (&other.from, &other.via, &other.to, rest(other))
    }
}

/// The way that something went.
#[derive(Serialize, JsonSchema)]
#[schemars(rename = "Track")]
struct Places<P> {
    /// Its number.
    unit: UnitId,
    /// Where it stood; none if it was not in sight.
    from: Option<P>,
    /// Where each leg ended, but the last.
    #[serde(default = "Vec::<P>::new", skip_serializing_if = "Vec::is_empty")]
    via: Vec<P>,
    /// Where it stopped.
    to: P,
}

impl<F: Footprint> Track<F> {
    /// The track of a piece, a leader or a marker that is put down from nowhere in sight.
    pub fn onto(mover: impl Into<Member>, to: F) -> Self {
        Self { mover: mover.into(), from: None, via: Vec::new(), to, facings: None, token: 0 }
    }

    /// The track of a `mover` that goes `from` a place along a `path`, unless that is empty.
    pub fn along(mover: Member, from: F, path: &[F]) -> Option<Self> {
        path.split_last().map(|(&to, via)| Self {
            from: Some(from),
            via: via.into(),
            ..Self::onto(mover, to)
        })
    }

    /// The same track, for a piece that faces one way before it and one way after, on footprints that have no facing.
    #[must_use]
    pub fn turning(self, facings: [u16; 2]) -> Self {
        Self { facings: Some(facings), ..self }
    }

    /// The same track, for the command's token that has this `index` and not for its first.
    #[must_use]
    pub fn of_token(self, index: u8) -> Self {
        Self { token: index, ..self }
    }

    /// Every footprint on it, in order.
    pub fn path(&self) -> impl Iterator<Item = &F> + Clone {
        self.from.iter().chain(&self.via).chain([&self.to])
    }
}

impl<F: Footprint> Serialize for Track<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (from, via) = (self.from.as_ref().map(F::place), self.via.iter().map(F::place).collect());
        Places { unit: self.mover.into(), from, via, to: self.to.place() }.serialize(serializer)
    }
}

impl<F: Footprint> JsonSchema for Track<F> {
    fn schema_name() -> Cow<'static, str> {
        Places::<F::Place>::schema_name()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        Places::<F::Place>::json_schema(generator)
    }
}

/// Something that happened.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(tag = "event", rename_all = "kebab-case", bound = "")]
#[schemars(bound = "R: Rules", rename = "Happening")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's own line names its fields")]
pub enum Happening<R: Rules> {
    /// This `turn` began; or the part of it that belongs to a `side`.
    TurnBegan {
        turn: u16,
        #[serde(skip_serializing_if = "Option::is_none")]
        side: Option<Side>,
    },
    /// Pieces, leaders or markers went along these `tracks`.
    Moved {
        #[serde(rename = "shifts")]
        tracks: Vec<Track<FootprintOf<R>>>,
    },
    /// These `units` stayed where they were.
    Held { units: Vec<PieceId> },
    /// The `unit` took this `formation`.
    Formed { unit: PieceId, formation: Term },
    /// The `unit` is now as this `flag` says, or if not `set`, is not.
    Flagged { unit: PieceId, flag: R::Flag, set: bool },
    /// The `unit` had so much strength `before`, and so much `after`.
    Worn { unit: PieceId, before: u8, after: u8 },
    /// These `units`, whose place was a secret, have just been put in sight.
    Revealed { units: Vec<PieceId> },
    /// The `unit` left the battle.
    Removed { unit: PieceId },
    /// The `unit` marched off the table, as its side's task asks.
    Exited { unit: PieceId },
    /// The umpire changed something: about this `unit`, unless that might tell a secret.
    Amended { unit: Option<UnitId> },
    /// The battle ended, with this `report` and for this `reason`.
    Ended { report: Report, reason: Option<Reason> },
    /// Something that only this game has.
    #[serde(untagged)]
    Own(R::Event),
}

impl<R: Rules> Describe for Happening<R> {
    fn describe(&self, voice: Voice<'_>) -> String {
        let (units, message) = match *self {
            Self::Own(ref event) => return event.describe(voice),
            Self::Ended { report, reason } => return Status::Over(report).explained(reason, voice),
            Self::TurnBegan { turn, side: None } => {
                return say!("turn {turn} begins", "début du tour {turn}").describe(voice);
            }
            Self::TurnBegan { turn, side: Some(side) } => {
                let message = say!("turn {turn} begins for {side}", "début du tour {turn} pour {side}");
                return message.describe(voice);
            }
            Self::Moved { ref tracks } => {
                let movers: Vec<_> = tracks.iter().map(|track| track.mover).collect();
                let now = |track: &Track<FootprintOf<R>>| {
                    say!("now at {to}", "désormais en {to}", to = track.to.whereabouts()).describe(voice)
                };
                return voice.addressing(&movers, &tracks.first().map(now).unwrap_or_default());
            }
            Self::Flagged { unit, flag, set: true } => {
                return say!("{unit} is {flag}", "l'unité {unit} est {flag}", flag = flag.term()).text(voice);
            }
            Self::Flagged { unit, flag, set: false } => {
                let flag = flag.term();
                return say!("{unit} is no longer {flag}", "l'unité {unit} n'est plus {flag}").text(voice);
            }
            Self::Removed { unit } => {
                return say!("{unit} is removed", "l'unité {unit} est retirée").describe(voice);
            }
            Self::Amended { unit: Some(unit) } => {
                return say!("the umpire corrects {unit}", "l'arbitre corrige {unit}").describe(voice);
            }
            Self::Amended { unit: None } => {
                return say!("the umpire makes a correction", "l'arbitre fait une correction")
                    .describe(voice);
            }
            Self::Exited { ref unit } => {
                (one(unit), say!("off the table, and safe", "hors de la table, en sûreté"))
            }
            Self::Held { ref units } => (&units[..], say!("no move", "pas de mouvement")),
            Self::Revealed { ref units } => (&units[..], say!("now in sight", "désormais en vue")),
            Self::Formed { ref unit, formation } => (one(unit), say!("{formation}", "{formation}")),
            Self::Worn { ref unit, after, .. } => {
                (one(unit), say!("{strength} {after}", "{strength} {after}", strength = R::STRENGTH))
            }
        };
        voice.addressing(units, &message.describe(voice))
    }
}

/// One piece or command, where several may be named.
pub fn one<T>(member: &T) -> &[T] {
    core::slice::from_ref(member)
}

/// A game's own way of telling the events that all games have.
pub trait Retelling<R: Rules>: News {
    /// How it tells `what`, if not as usual. Pieces have yet to make the moves that it tells of.
    fn of(field: &Field<R>, rule: Rule, what: &Happening<R>) -> Option<Self>;
}

/// The [`Rules::Telling`] of a game that tells the common events as the engine does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub enum AsUsual {}

impl Describe for AsUsual {
    fn describe(&self, _: Voice<'_>) -> String {
        match *self {}
    }
}

impl<R: Rules> Retelling<R> for AsUsual {
    fn of(_: &Field<R>, _: Rule, _: &Happening<R>) -> Option<Self> {
        None
    }
}
