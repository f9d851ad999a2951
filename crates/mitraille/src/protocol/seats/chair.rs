//! The methods that a seat has. Any other is closed to it.

use mitraille_battle::{Change, UndoError};
use mitraille_core::{Language, Names, Side, same_name, wording};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::ledger::{Ledger, viewer};
use super::proposal::{Motion, Proposed};
use crate::files::Tree;
use crate::protocol::message::Request;
use crate::protocol::params::{Named, Nothing};
use crate::protocol::playing::Progress;
use crate::protocol::rejection::{Answer, Closed, Failure};
use crate::protocol::umpiring::amendment;
use crate::protocol::{Server, exchange, method};
use crate::{AnyGame, InputError, Json, Problem, Registry};

/// The most actions of a side, and of a game that takes proposals, so that players cannot make one too long to save.
const LONGEST: usize = 20_000;

/// How a seat answers a method.
enum Handling {
    /// As a [`Server`] does, but of a game that was made from what the seat knows.
    Question(Asked),
    /// In its own way, for a spectator too.
    Look(fn(&Chair<'_>, Json, Language) -> Answer<String>),
    /// The same, for a player alone. It may change the game.
    Act(fn(&mut Chair<'_>, Side, Json) -> Answer<()>),
    /// As a [`Server`] does, for a player alone, and once the game is over.
    Afterwards,
}

/// The parameter that says whose question it is.
#[derive(Clone, Copy)]
enum Asked {
    ByAnyone,
    AsViewer,
    AsSide,
}

#[rustfmt::skip]
const OPEN: &[(&str, Handling)] = {
    use {Asked::*, Handling::*};
    &[
        ("seat",      Look(seat)),
        ("status",    Look(status)),
        ("events",    Look(events)),
        ("rules",     Question(ByAnyone)),
        ("secrecy",   Question(ByAnyone)),
        ("words",     Question(ByAnyone)),
        ("view",      Question(AsViewer)),
        ("scene",     Question(AsViewer)),
        ("svg",       Question(AsViewer)),
        ("units",     Question(AsViewer)),
        ("pieces",    Question(AsViewer)),
        ("score",     Question(AsViewer)),
        ("range",     Question(AsViewer)),
        ("situation", Question(AsViewer)),
        ("options",   Question(AsSide)),
        ("reach",     Question(AsSide)),
        ("drag",      Question(AsSide)),
        ("intend",    Question(AsSide)),
        ("check",     Question(AsSide)),
        ("preview",   Question(AsSide)),
        ("apply",     Act(apply)),
        ("concede",   Act(concede)),
        ("undo",      Act(undo)),
        ("rewind",    Act(rewind)),
        ("amend",     Act(amend)),
        ("consent",   Act(consent)),
        ("save",      Afterwards),
        ("digest",    Afterwards),
    ]
};

/// One seat at a game: the protocol for a player or a spectator, whatever a request says of `game`, `side` and `viewer`.
///
/// It has no method that tells a secret, picks the dice or overrules the rules, and it counts only the actions that it has seen.
#[derive(Debug)]
pub struct Chair<'a> {
    game: &'a mut AnyGame,
    ledger: &'a mut Ledger,
    side: Option<Side>,
}

impl<'a> Chair<'a> {
    /// The size of the largest request that is read, in bytes.
    pub const LARGEST: usize = 64 * 1024;

    pub(crate) fn new(game: &'a mut AnyGame, ledger: &'a mut Ledger, side: Option<Side>) -> Self {
        Self { game, ledger, side }
    }

    /// The response to one request, on one line. A request that fails changes nothing.
    pub fn handle(&mut self, request: impl AsRef<[u8]>) -> String {
        exchange(request.as_ref(), Self::LARGEST, Language::English, |request, language| {
            let answer = self.answer(request, language);
            answer.map_err(|failure| failure.reject(self.game.names().voice(language), self.game.credits()))
        })
    }

    fn answer(
        &mut self,
        Request { method: name, mut params, .. }: Request,
        language: Language,
    ) -> Answer<String> {
        let Some((name, handling)) = OPEN.iter().find(|(open, _)| same_name(&name, open)) else {
            let unknown = method::unknown(&name, OPEN.iter().map(|(open, _)| *open));
            return Err(method::named(&name).map_or(unknown, |_| Failure::Closed(Closed::Always)));
        };
        if let Tree::Table(params) = &mut params.0 {
            params.retain(|key, _| !["game", "side", "viewer"].contains(&key.as_str()));
        }
        let side = self.side.ok_or(Failure::Closed(Closed::ToSpectators));
        match *handling {
            Handling::Question(asked) => {
                let who = match asked {
                    Asked::ByAnyone => None,
                    Asked::AsViewer => Some(("viewer", Json::of(&viewer(self.side)))),
                    Asked::AsSide => Some(("side", Json::of(&side?))),
                };
                ask(self.ledger.known(self.side), name, params, who, language)
            }
            Handling::Look(look) => look(self, params, language),
            Handling::Act(act) => {
                act(self, side?, params)?;
                self.ledger.follow(self.game);
                self.ledger.take_forced_actions(self.game);
                method::written(&self.status(language))
            }
            Handling::Afterwards if self.game.status().side().is_some() => {
                Err(Failure::Closed(Closed::UntilTheEnd))
            }
            Handling::Afterwards => side.and_then(|_| ask(self.game, name, params, None, language)),
        }
    }

    fn status(&self, language: Language) -> SeatStatus {
        let (known, proposal) = (self.ledger.known(self.side), self.ledger.standing.proposal.as_ref());
        let mut progress = Progress::of(self.game, language);
        progress.actions = self.ledger.count(self.side);
        SeatStatus {
            progress,
            proposal: proposal.zip(self.side).map(|(proposal, side)| proposal.put_to(side, known, language)),
        }
    }

    /// A request that comes twice, or late, must not be taken for a new one.
    fn is_at(&self, expected: u64) -> Answer<()> {
        let actions = self.ledger.count(self.side);
        if actions as u64 == expected { Ok(()) } else { Err(Failure::Stale { expected, actions }) }
    }

    /// The same, but proposals do not count, or the enemy could keep a player from acting by making them.
    fn is_still_at(&self, expected: u64) -> Answer<()> {
        if self.ledger.latest_counts(self.side).contains(&expected) { Ok(()) } else { self.is_at(expected) }
    }

    fn propose(&mut self, side: Side, motion: Motion) -> Answer<()> {
        // Once it is over, both players have had the secrets.
        if self.game.status().side().is_none() {
            return Err(Failure::Closed(Closed::AfterTheEnd));
        }
        if self.ledger.count(None) > LONGEST {
            return Err(Failure::Closed(Closed::InALongGame));
        }
        self.ledger.propose(side, motion);
        Ok(())
    }
}

fn ask(
    game: &AnyGame,
    name: &str,
    mut params: Json,
    who: Option<(&str, Json)>,
    language: Language,
) -> Answer<String> {
    let mut server = Server::new(Registry::default());
    let number = Json::of(&server.open(game.clone())?);
    if let Tree::Table(params) = &mut params.0 {
        params.extend([("game", number)].into_iter().chain(who).map(|(key, value)| (key.into(), value.0)));
    }
    method::named(name)?.call(&mut server, params, language)
}

#[derive(Serialize)]
struct SeatStatus {
    #[serde(flatten)]
    progress: Progress,
    #[serde(skip_serializing_if = "Option::is_none")]
    proposal: Option<Proposed>,
}

/// All that a seat is told as it sits down. A scenario's warnings are for its author, and may tell its secrets.
#[derive(Serialize)]
struct Seated<'a> {
    seat: Option<Side>,
    ruleset: &'static str,
    title: Option<&'a str>,
    briefing: Option<&'a str>,
    names: &'a Names,
    /// Its count just after its own last decision.
    decided: usize,
    #[serde(flatten)]
    status: SeatStatus,
}

fn seat(chair: &Chair<'_>, params: Json, language: Language) -> Answer<String> {
    let (Nothing {}, Chair { game, ledger, side }) = (params.read("params")?, chair);
    let last = side.and_then(|side| ledger.last_choice(side));
    method::written(&Seated {
        seat: *side,
        ruleset: game.ruleset(),
        title: game.title(language),
        briefing: game.briefing(language),
        names: game.names(),
        decided: last.map_or(0, |entry| ledger.count_at(*side, entry) + 1),
        status: chair.status(language),
    })
}

fn status(chair: &Chair<'_>, params: Json, language: Language) -> Answer<String> {
    let Nothing {} = params.read("params")?;
    method::written(&chair.status(language))
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Recalling {
    #[serde(default)]
    since: u64,
}

fn events(chair: &Chair<'_>, params: Json, language: Language) -> Answer<String> {
    let Recalling { since } = params.read("params")?;
    let entry = chair.ledger.entry_at(chair.side, since.try_into().unwrap_or(usize::MAX));
    method::written(&chair.game.events(viewer(chair.side), entry, language))
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Acting {
    expect: u64,
    action: Json,
    dice: Option<Json>,
}

fn apply(chair: &mut Chair<'_>, side: Side, params: Json) -> Answer<()> {
    let Acting { expect, action, dice: None } = params.read("params")? else {
        return Err(Failure::Closed(Closed::ToOwnDice));
    };
    chair.is_still_at(expect)?;
    if chair.ledger.choices(side) >= LONGEST {
        return Err(Failure::Closed(Closed::InALongGame));
    }
    Ok(chair.game.apply(side, &action)?)
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Conceding {
    expect: Option<u64>,
}

fn concede(chair: &mut Chair<'_>, side: Side, params: Json) -> Answer<()> {
    let Conceding { expect } = params.read("params")?;
    expect.map(|expect| chair.is_still_at(expect)).transpose()?;
    Ok(chair.game.concede(side)?)
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Undoing {
    expect: u64,
}

fn undo(chair: &mut Chair<'_>, side: Side, params: Json) -> Answer<()> {
    let Undoing { expect } = params.read("params")?;
    chair.is_at(expect)?;
    let entry = chair.ledger.last_choice(side).ok_or(Failure::Undo(UndoError::NothingDone))?;
    chair.propose(side, chair.ledger.take_back(entry))
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Rewinding {
    expect: u64,
    to: u64,
}

fn rewind(chair: &mut Chair<'_>, side: Side, params: Json) -> Answer<()> {
    let Rewinding { expect, to } = params.read("params")?;
    chair.is_at(expect)?;
    let entry = chair.ledger.entry_at(chair.side, to.try_into().unwrap_or(usize::MAX));
    if entry == chair.ledger.marks.len() {
        let problem =
            wording!("nothing has happened since action {to}", "rien n'a eu lieu depuis l'action {to}");
        return Err(InputError::from(Problem::new("params.to", problem)).into());
    }
    chair.propose(side, chair.ledger.take_back(entry))
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Amending {
    expect: u64,
    piece: Option<Named>,
    set: Option<Change>,
    points: Option<u8>,
}

fn amend(chair: &mut Chair<'_>, side: Side, params: Json) -> Answer<()> {
    let Amending { expect, piece, set, points } = params.read("params")?;
    chair.is_at(expect)?;
    let amendment = amendment(chair.ledger.known(chair.side), piece, set, points)?;
    chair.propose(side, Motion::Amend(amendment))
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Consenting {
    expect: u64,
    agree: bool,
}

fn consent(chair: &mut Chair<'_>, side: Side, params: Json) -> Answer<()> {
    let Consenting { expect, agree } = params.read("params")?;
    chair.is_at(expect)?;
    if chair.ledger.awaited().is_none_or(|proposal| agree && proposal.by == side) {
        return Err(Failure::Closed(Closed::WithoutAProposal));
    }
    chair.ledger.answer(chair.game, side, agree);
    Ok(())
}
