//! All the matches, and who may sit where.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::available_parallelism;

use mitraille::{AnyBot, Document, Json, Match, Registry, Side, Viewer, same_name};
use serde::Deserialize;
use tokio::sync::Semaphore;

use crate::crew::Crew;
use crate::limits::{IDLE, MOST_EFFORT, MOST_UNITS};
use crate::refusal::Refusal;
use crate::room::Room;
use crate::secret::{Hash, Secret, seed};
use crate::store::Store;
use crate::store::matches::{self, Change, Heading, MatchId};
use crate::store::passes::{self, Pass, Place};

const HUMAN: &str = "human";

pub(crate) struct Hall {
    pub(crate) registry: Registry,
    pub(crate) store: Store,
    pub(crate) crew: Crew,
    /// A place for each bot that may think at once, so that bots never crowd people out.
    pub(crate) thinkers: Semaphore,
    key: Hash,
    rooms: Mutex<HashMap<MatchId, Arc<Room>>>,
}

/// A request for a match.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Wanted {
    file: Json,
    settings: Option<Json>,
    players: [String; 2],
}

pub(crate) struct Made {
    pub(crate) id: MatchId,
    /// None for a bot.
    pub(crate) invitations: [Option<Secret>; 2],
    pub(crate) spectator: Secret,
}

impl Hall {
    pub(crate) fn new(registry: Registry, store: Store, key: &Secret) -> Self {
        let cores = available_parallelism().map_or(2, |cores| cores.get().max(2));
        // Half of the crew is left when every thinker is at work.
        let (crew, thinkers) = (Crew::new(2 * cores), Semaphore::new(cores));
        Self { registry, store, crew, thinkers, key: key.hash(), rooms: Mutex::default() }
    }

    pub(crate) fn admit_operator(&self, key: &Secret) -> Result<(), Refusal> {
        if key.hash() == self.key { Ok(()) } else { Err(Refusal::NoKey) }
    }

    pub(crate) fn place_of(&self, pass: Pass, hash: Hash) -> Result<Place, Refusal> {
        let unknown = if pass == Pass::Token { Refusal::NoSeat } else { Refusal::NoInvitation };
        self.store.look_up(|database| passes::find(database, pass, hash))?.ok_or(unknown)
    }

    fn rooms(&self) -> MutexGuard<'_, HashMap<MatchId, Arc<Room>>> {
        self.rooms.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(crate) fn room(&self, id: MatchId) -> Arc<Room> {
        self.rooms().entry(id).or_insert_with(|| Room::new(id).into()).clone()
    }

    /// Puts out of memory, for ever after, the matches that nobody is using.
    pub(crate) async fn tidy(self: Arc<Self>) {
        loop {
            tokio::time::sleep(IDLE / 5).await;
            self.rooms().retain(|_, room| Arc::strong_count(room) > 1 || !room.is_idle());
        }
    }

    /// None for a human.
    pub(crate) fn bot(&self, game: &Match, player: &str) -> Result<Option<AnyBot>, Refusal> {
        if same_name(player, HUMAN) {
            return Ok(None);
        }
        Ok(Some(self.registry.bot(game.game().ruleset(), player)?))
    }

    pub(crate) async fn create(self: &Arc<Self>, request: Vec<u8>) -> Result<Made, Refusal> {
        let hall = self.clone();
        let (game, start, players) = self.crew.run(move || hall.start(&request)).await?;
        let [first, second] = players.map(|player| match self.bot(&game, &player)? {
            Some(bot) if bot.effort() > Some(MOST_EFFORT) => Err(Refusal::TooMuchEffort),
            Some(bot) => Ok((bot.to_string(), None)),
            None => Ok((HUMAN.into(), Some(Secret::new()?))),
        });
        let ((first, second), spectator) = ((first?, second?), Secret::new()?);
        let (heading, invitations) = (Heading::of(&game, &[first.0, second.0]), [first.1, second.1]);

        let invited = Side::BOTH.into_iter().zip(&invitations);
        let invited =
            invited.filter_map(|(side, it)| Some((Some(side), Pass::Invitation, it.as_ref()?.hash())));
        let passes = Vec::from_iter(invited.chain([(None, Pass::Token, spectator.hash())]));
        let id = self.store.run(move |database| {
            let Some(id) = matches::create(database, &heading, &start)? else { return Ok(None) };
            for (side, pass, hash) in passes {
                passes::grant(database, Place { id, side }, pass, hash)?;
            }
            Ok(Some(id))
        });
        Ok(Made { id: id.await?.ok_or(Refusal::TooManyMatches)?, invitations, spectator })
    }

    fn start(&self, request: &[u8]) -> Result<(Match, Change, [String; 2]), Refusal> {
        let request = Document::decode("", request)?.parse::<Json>()?.to_string();
        let Wanted { file, settings, players } =
            serde_path_to_error::deserialize(&mut serde_json::Deserializer::from_str(&request))
                .map_err(|error| Refusal::Misshapen(error.to_string()))?;
        let settings = settings.map(|settings| Document::from_json("settings", settings)).transpose()?;
        let mut game = self.registry.game(&self.registry.file(file)?, settings.as_ref(), 0)?;
        if game.units(Viewer::Umpire).len() > MOST_UNITS {
            return Err(Refusal::TooManyUnits);
        }
        game.reseed(seed()?);
        let mut game = Match::new(game);
        let start = Change::of(&mut game, true);
        Ok((game, start, players))
    }
}
