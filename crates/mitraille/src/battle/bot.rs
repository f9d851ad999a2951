//! Bots of any ruleset, by name.

use std::any::Any;
use std::fmt;
use std::sync::Arc;

use mitraille_battle::{Advice, Battle, Game};
use mitraille_bots::{Bot, Greedy, Random, Search, Seat};
use mitraille_core::{Describe, Seeded, Vocabulary, Voice, same_name, wording};

use crate::{AnyGame, InputError, Json};

mitraille_core::vocabulary! {
    /// A built-in bot.
    pub enum BotKind {
        Random = "random", "random", "aléatoire";
        Greedy = "greedy", "greedy", "glouton";
        Search = "search", "search", "stratège";
    }
}

/// A built-in bot, or one that a [`Registry`](crate::Registry) was given. It displays as the name that it is asked for by.
#[derive(Clone)]
pub struct AnyBot(Kind);

#[derive(Clone)]
enum Kind {
    BuiltIn(BotKind, u32),
    /// Its name, and its [`Maker`].
    Own(Arc<str>, Arc<dyn Any + Send + Sync>),
    Function(Arc<str>, Arc<Player>),
}

type Player = dyn Fn(AnyGame, u64) -> Option<Json> + Send + Sync;

/// Makes a bot from the seed of its dice.
type Maker<B> = Box<dyn Fn(u64) -> Box<dyn Bot<B>> + Send + Sync>;

impl From<BotKind> for AnyBot {
    fn from(kind: BotKind) -> Self {
        Self(Kind::BuiltIn(kind, Search::EFFORT))
    }
}

impl From<&AnyBot> for AnyBot {
    fn from(bot: &AnyBot) -> Self {
        bot.clone()
    }
}

impl AnyBot {
    /// The most effort that a name or a request may ask for.
    pub const MOST_EFFORT: u32 = 10_000_000;

    /// [`Search`], with this [`effort`](Search::effort).
    pub fn search(effort: u32) -> Self {
        Self(Kind::BuiltIn(BotKind::Search, effort))
    }

    /// How many actions it may play in its head, if it is [`Search`].
    pub fn effort(&self) -> Option<u32> {
        if let Kind::BuiltIn(BotKind::Search, effort) = self.0 { Some(effort) } else { None }
    }

    /// A bot for any ruleset. `play` is given a [fork](AnyGame::fork) of what its side knows, and a seed for its own dice.
    ///
    /// It gives an action or an order. With none, or one that is refused, it concedes.
    pub fn from_fn(name: &str, play: impl Fn(AnyGame, u64) -> Option<Json> + Send + Sync + 'static) -> Self {
        Self(Kind::Function(name.into(), Arc::new(play)))
    }

    pub(crate) fn own<B: Battle, T: Bot<B> + 'static>(
        name: &str,
        make: impl Fn(u64) -> T + Send + Sync + 'static,
    ) -> Self {
        let maker: Maker<B> = Box::new(move |seed| Box::new(make(seed)));
        Self(Kind::Own(name.into(), Arc::new(maker)))
    }

    /// The one that was `typed`: among the user's `own`, or built in, or `search:EFFORT`.
    pub(crate) fn named(typed: &str, own: &[Self]) -> Result<Self, InputError> {
        if let Some(bot) = own.iter().find(|bot| same_name(typed, &bot.to_string())) {
            return Ok(bot.clone());
        }
        if let Some((_, effort)) =
            typed.split_once(':').filter(|(name, _)| BotKind::parse(name) == Some(BotKind::Search))
        {
            let most = Self::MOST_EFFORT;
            let problem = wording!(
                "`{typed:.50}`: expected an effort from 1 to {most}, as in `search:1000`",
                "`{typed:.50}` : il faut un effort de 1 à {most}, comme dans `search:1000`"
            );
            let effort = effort.trim().parse().ok().filter(|effort| (1..=most).contains(effort));
            return effort.map(Self::search).ok_or_else(|| InputError::new("", problem));
        }
        let names = Vec::from_iter(own.iter().map(Self::to_string));
        let valid = BotKind::IDS.iter().copied().chain(names.iter().map(String::as_str));
        BotKind::parse(typed)
            .map(Self::from)
            .ok_or_else(|| InputError::unknown(wording!("bot", "robot"), typed, valid))
    }

    /// Takes the action with this `number` in the game that comes from `seed`. One that was made for another game has none.
    ///
    /// Each choice has dice of its own, so a bot has no memory for a save to lose.
    pub(super) fn act<B: Advice>(&self, seat: &Seat<'_, B>, seed: u64, number: u64) -> Option<B::Action> {
        let seed = Seeded::nth_seed(seed, number);
        match &self.0 {
            Kind::BuiltIn(BotKind::Random, _) => Random::new(seed).act(seat),
            Kind::BuiltIn(BotKind::Greedy, _) => Greedy::new(seed).act(seat),
            Kind::BuiltIn(BotKind::Search, effort) => Search::new(seed).effort(*effort).act(seat),
            Kind::Own(_, maker) => maker.downcast_ref::<Maker<B>>()?(seed).act(seat),
            Kind::Function(_, play) => {
                let known = Game::imagined(seat.view(), seed);
                let battle = known.battle().clone();
                play(known.into(), seed)?.action(&battle).ok()
            }
        }
    }
}

impl fmt::Display for AnyBot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Kind::BuiltIn(kind, Search::EFFORT) => write!(f, "{kind}"),
            Kind::BuiltIn(kind, effort) => write!(f, "{kind}:{effort}"),
            Kind::Own(name, _) | Kind::Function(name, _) => f.write_str(name),
        }
    }
}

impl fmt::Debug for AnyBot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Describe for AnyBot {
    fn describe(&self, voice: Voice<'_>) -> String {
        match &self.0 {
            Kind::BuiltIn(kind, Search::EFFORT) => kind.describe(voice),
            Kind::BuiltIn(kind, effort) => format!("{} {effort}", kind.describe(voice)),
            Kind::Own(name, _) | Kind::Function(name, _) => name.to_string(),
        }
    }
}
