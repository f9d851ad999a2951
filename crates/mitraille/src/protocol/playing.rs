//! Methods that move a game on, or back.

use mitraille_battle::Reason;
use mitraille_battle::Status;
use mitraille_core::{Language, Side};
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Serialize};

use super::params::{Effort, OfGame, Seed};
use super::rejection::{Answer, Failure};
use super::server::Server;
use crate::{AnyBot, AnyGame, Choice, InputError, Json, Problem};

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Acting {
    game: u32,
    side: Side,
    /// The game's `actions`, as last seen. If that has changed, nothing is done.
    expect: u64,
    /// As the schema `RULESET.action` has it, or an order in words.
    action: Json,
    /// Faces from a real table, in place of the game's own dice. With too few, the error says what to roll.
    #[schemars(inner(range(min = 1, max = 100)))]
    dice: Option<Vec<u8>>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Delegating {
    game: u32,
    /// The game's `actions`, as last seen. If that has changed, nothing is done.
    expect: u64,
    /// `random`, `greedy`, `search`, or a bot that the registry was given.
    #[schemars(schema_with = "bot_names")]
    bot: String,
    /// For `search`: how many actions it may play in its head.
    effort: Option<Effort>,
    /// Seeds the bot's own dice; by default 0.
    #[serde(default)]
    seed: Seed,
}

/// The built-in names are listed, for a form to offer.
fn bot_names(generator: &mut SchemaGenerator) -> Schema {
    json_schema!({ "anyOf": [generator.subschema_for::<crate::BotKind>(), { "type": "string" }] })
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Deciding {
    game: u32,
    side: Side,
    /// The game's `actions`, as last seen. If that has changed, nothing is done.
    expect: u64,
}

/// Where a game stands.
#[derive(Serialize, JsonSchema)]
pub(super) struct Progress {
    /// How many actions have been taken, which is the number of the next.
    pub(super) actions: usize,
    #[serde(flatten)]
    status: Status,
    /// Why it ended, if it has.
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<Reason>,
    /// The status in words.
    text: String,
}

impl Progress {
    pub(super) fn of(game: &AnyGame, language: Language) -> Self {
        Self {
            actions: game.actions(),
            status: game.status(),
            reason: game.reason(),
            text: game.status_text(language),
        }
    }
}

impl Server {
    /// A request that comes twice, or late, must not be taken for a new one.
    pub(super) fn game_at(&mut self, number: u32, expected: u64) -> Answer<&mut AnyGame> {
        let game = self.game(number)?;
        match game.actions() {
            actions if actions as u64 == expected => Ok(game),
            actions => Err(Failure::Stale { expected, actions }),
        }
    }
}

pub(super) fn status(server: &mut Server, of: OfGame, language: Language) -> Answer<Progress> {
    Ok(Progress::of(server.game(of.game)?, language))
}

pub(super) fn apply(server: &mut Server, acting: Acting, language: Language) -> Answer<Progress> {
    let game = server.game_at(acting.game, acting.expect)?;
    match &acting.dice {
        Some(faces) => game.apply_with(acting.side, &acting.action, faces)?,
        None => game.apply(acting.side, &acting.action)?,
    }
    Ok(Progress::of(game, language))
}

impl Delegating {
    fn bot(&self, server: &mut Server) -> Answer<AnyBot> {
        let ruleset = server.game(self.game)?.ruleset();
        let bot = server.bot(ruleset, &self.bot, "bot")?;
        let Some(Effort(effort)) = self.effort else { return Ok(bot) };
        if bot.effort().is_none() {
            let problem =
                mitraille_core::wording!("only `search` takes an effort", "seul `search` prend un effort");
            return Err(InputError::from(Problem::new("params.effort", problem)).into());
        }
        Ok(AnyBot::search(effort))
    }
}

pub(super) fn bot(server: &mut Server, delegating: Delegating, language: Language) -> Answer<Progress> {
    let bot = delegating.bot(server)?;
    let game = server.game_at(delegating.game, delegating.expect)?;
    game.let_bot_act(bot, delegating.seed.0);
    Ok(Progress::of(game, language))
}

pub(super) fn suggest(
    server: &mut Server,
    delegating: Delegating,
    language: Language,
) -> Answer<Option<Choice>> {
    let bot = delegating.bot(server)?;
    let game = server.game_at(delegating.game, delegating.expect)?;
    Ok(game.bot_choice(bot, delegating.seed.0).map(|action| game.read(&action, language)).transpose()?)
}

pub(super) fn undo(server: &mut Server, deciding: Deciding, language: Language) -> Answer<Progress> {
    let game = server.game_at(deciding.game, deciding.expect)?;
    game.undo(deciding.side).map_err(Failure::Undo)?;
    Ok(Progress::of(game, language))
}

pub(super) fn concede(server: &mut Server, deciding: Deciding, language: Language) -> Answer<Progress> {
    let game = server.game_at(deciding.game, deciding.expect)?;
    game.concede(deciding.side)?;
    Ok(Progress::of(game, language))
}
