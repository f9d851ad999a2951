//! The commands and their flags.

use std::fmt;
use std::path::{Path, PathBuf};

use clap::{Args, CommandFactory, FromArgMatches, Parser, Subcommand, ValueEnum};
use mitraille::{AnyBot, BySide, Language, Registry, SampleKind, Side};

use crate::values::{Faces, Variation, bots, faces, language, players, side, variation, whole};

const USUAL_PLAYERS: &str = "human,greedy";

/// A referee for black-powder miniature wargames: what is legal, the exact odds, and why.
#[derive(Debug, Parser)]
#[command(name = "mitraille", version)]
pub(crate) struct Arguments {
    #[command(subcommand)]
    pub(crate) command: Command,
    /// Print JSON, for programs
    #[arg(long, global = true)]
    pub(crate) json: bool,
    /// The language of explanations [default: the locale's]
    #[arg(long, global = true, value_name = "en|fr", value_parser = language)]
    pub(crate) lang: Option<Language>,
}

impl Arguments {
    /// Reads the process's arguments. The help suggests a sample that this program really has.
    pub(crate) fn of_process(registry: &Registry) -> Result<Self, clap::Error> {
        let mut command = Self::command();
        if let Some(sample) = registry.samples().find(|sample| sample.kind == SampleKind::Situation) {
            command = command.after_help(format!("Try: {} odds {}", program(), sample.name));
        }
        Self::from_arg_matches(&command.try_get_matches()?)
    }
}

/// The process's arguments, up to `--`, for what can still be told from them when they do not parse.
pub(crate) fn as_typed() -> Vec<String> {
    let typed = std::env::args_os().skip(1).take_while(|argument| argument != "--");
    typed.map(|argument| argument.to_string_lossy().into()).collect()
}

/// The language that those ask for, or else the locale's.
pub(crate) fn language_asked(typed: &[String]) -> Language {
    let apart = typed.windows(2).filter(|pair| pair[0] == "--lang").map(|pair| pair[1].as_str());
    let joined = typed.iter().filter_map(|argument| argument.strip_prefix("--lang="));
    apart.chain(joined).find_map(|asked| language(asked).ok()).unwrap_or_else(locale)
}

/// The first of the user's languages that is spoken here. The locale `C` asks for no translation.
pub(crate) fn locale() -> Language {
    let mut wanted = sys_locale::get_locales().take_while(|locale| !matches!(locale.as_str(), "C" | "POSIX"));
    wanted.find_map(|locale| language(&locale).ok()).unwrap_or_default()
}

/// The name that this program was run by, for hints: a ruleset's own command is not `mitraille`.
pub(crate) fn program() -> String {
    let path = PathBuf::from(std::env::args_os().next().unwrap_or_default());
    path.file_stem().map_or("mitraille".into(), |name| name.to_string_lossy().into())
}

/// What to type in a shell to go on with a save, in place.
pub(crate) fn command_to_go_on(save: &Path) -> String {
    let name = save.to_string_lossy();
    let name = if name.starts_with('-') { format!("./{name}").into() } else { name };
    let name = shlex::try_quote(&name).unwrap_or_default();
    format!("{} play {name} --record {name}", program())
}

#[derive(Debug, Subcommand)]
pub(crate) enum Command {
    /// Itemise a situation's modifiers, and give each outcome's exact chance
    Odds(Input),
    /// Resolve a situation once, and explain each step
    Roll {
        #[command(flatten)]
        input: Input,
        /// Roll from this seed [default: a new one, which is printed]
        #[arg(long, conflicts_with = "dice", value_parser = whole(0..=u64::MAX), allow_negative_numbers = true)]
        seed: Option<u64>,
        /// Use faces rolled on a real table, such as 4,3
        #[arg(long, value_name = "FACES", value_parser = faces, num_args = 0..=1, default_missing_value = "")]
        dice: Option<Faces>,
    },
    /// Total an army, and list every rule that it breaks
    Army(Input),
    /// Play a scenario, or go on with a save
    Play(Play),
    /// Play a save again from its dice, and check it
    Replay {
        /// The save, or `-` for standard input
        save: PathBuf,
    },
    /// Check any file, and list what is in it; or draw a scenario or a save
    Show(Show),
    /// Let bots play a scenario or a save many times, and give the win rates
    Simulate(Simulate),
    /// Give the best actions for the side to decide, from what it knows
    Advise(Advise),
    /// Play variants of a scenario on the same seeds, and say what each change is worth
    Compare(Compare),
    /// List the rules, with their ids and where each comes from
    Rules {
        /// Only this ruleset's; or those of a scenario, a situation or a save, with its own figures
        #[arg(value_name = "RULESET|FILE")]
        of: Option<PathBuf>,
        /// Quote the figures of these settings
        #[arg(long, value_name = "FILE", requires = "of")]
        settings: Option<PathBuf>,
        /// Print a Markdown reference
        #[arg(long, conflicts_with = "json")]
        markdown: bool,
    },
    /// List the files that are built in, or print one
    Sample {
        /// The sample to print
        name: Option<String>,
    },
    /// Print a ruleset's optional rules and house tables as TOML, ready to edit
    Settings {
        /// The ruleset
        ruleset: String,
    },
    /// List the fields of a kind of file, of an action or of an outcome, with their values and defaults
    Fields {
        /// As `schema` names it, such as `hex.scenario`, `empire.shock` or `principles.action`
        name: String,
    },
    /// List the JSON Schemas of files and messages, or print one
    Schema {
        /// The schema to print, such as `scenario` or `hex.action`
        name: Option<String>,
        /// Offer the troop types of these settings too, and no others
        #[arg(long, value_name = "FILE", requires = "name")]
        settings: Option<PathBuf>,
    },
    /// Answer the JSON protocol: a request a line on standard input, a response a line on standard output
    Serve,
}

#[derive(Debug, Args)]
pub(crate) struct Input {
    /// A TOML or JSON file, `-` for standard input, or the name of a sample
    pub(crate) file: PathBuf,
    /// Replace optional rules and house tables with those in this file
    #[arg(long, value_name = "FILE")]
    pub(crate) settings: Option<PathBuf>,
}

#[derive(Debug, Args)]
pub(crate) struct Play {
    #[command(flatten)]
    pub(crate) input: Input,
    /// Seed the dice and the bots; a save keeps its own dice [default: a new one, which is printed]
    #[arg(long, value_parser = whole(0..=u64::MAX), allow_negative_numbers = true)]
    pub(crate) seed: Option<u64>,
    /// Who plays each side: human, random, greedy, search or search:EFFORT
    #[arg(long, value_name = "A,B", value_parser = players, default_value = USUAL_PLAYERS)]
    pub(crate) players: BySide<Player>,
    /// Save the game here, after each human decision and at the end
    #[arg(long, value_name = "OUT")]
    pub(crate) record: Option<PathBuf>,
    /// Replace the record even if it holds another game, or anything else
    #[arg(long)]
    pub(crate) force: bool,
    /// Ask for the faces of real dice when a human acts; with `=both`, when a bot does too
    #[arg(long, value_name = "WHOSE", num_args = 0..=1, require_equals = true, default_missing_value = "humans")]
    pub(crate) real_dice: Option<RealDice>,
    /// Stop after this many more actions
    #[arg(long, value_name = "N", value_parser = whole(0..=usize::MAX), allow_negative_numbers = true)]
    pub(crate) max_actions: Option<usize>,
}

impl Play {
    /// The flags that seat the same players again, each after a space.
    pub(crate) fn seating(&self) -> String {
        let players = format!("{},{}", self.players[Side::First], self.players[Side::Second]);
        let players = if players == USUAL_PLAYERS { String::new() } else { format!(" --players {players}") };
        players
            + match self.real_dice {
                None => "",
                Some(RealDice::Humans) => " --real-dice",
                Some(RealDice::Both) => " --real-dice=both",
            }
    }
}

/// Whose actions are rolled for on a real table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub(crate) enum RealDice {
    Humans,
    Both,
}

#[derive(Debug, Args)]
pub(crate) struct Show {
    #[command(flatten)]
    pub(crate) input: Input,
    /// Show what this side knows [default: what a spectator knows]
    #[arg(long, value_name = "0|1", value_parser = side)]
    pub(crate) side: Option<Side>,
    /// Show every secret
    #[arg(long, conflicts_with = "side")]
    pub(crate) umpire: bool,
    /// Draw the table in this file, or on standard output for `-`
    #[arg(long, value_name = "OUT")]
    pub(crate) svg: Option<PathBuf>,
    /// Replace that file even if it holds something other than an older picture
    #[arg(long, requires = "svg")]
    pub(crate) force: bool,
}

#[derive(Debug, Args)]
pub(crate) struct Series {
    #[command(flatten)]
    pub(crate) input: Input,
    /// How many games to play
    #[arg(long, value_name = "N", value_parser = whole(1..=u64::MAX), allow_negative_numbers = true)]
    pub(crate) games: u64,
    /// Seed the series [default: a new one, which is printed]
    #[arg(long, value_parser = whole(0..=u64::MAX), allow_negative_numbers = true)]
    pub(crate) seed: Option<u64>,
    /// Who plays each side: random, greedy, search or search:EFFORT
    #[arg(long, value_name = "A,B", value_parser = bots, default_value = "greedy,greedy")]
    pub(crate) players: BySide<String>,
    /// How many threads to play on [default: one a core]
    #[arg(long, value_name = "N", value_parser = whole(1..=1024_u16), allow_negative_numbers = true)]
    pub(crate) threads: Option<u16>,
}

#[derive(Debug, Args)]
pub(crate) struct Simulate {
    #[command(flatten)]
    pub(crate) series: Series,
    /// Guess afresh, for each game, what this side does not know [default: every secret is as the file has it]
    #[arg(long, value_name = "0|1", value_parser = side)]
    pub(crate) side: Option<Side>,
    /// Draw the results in this file too
    #[arg(long, value_name = "OUT")]
    pub(crate) svg: Option<PathBuf>,
    /// Replace that file even if it holds something other than an older chart
    #[arg(long, requires = "svg")]
    pub(crate) force: bool,
    /// Start at this game of the series, to run a share of it
    #[arg(long, value_name = "INDEX", default_value_t = 0, value_parser = whole(0..=u64::MAX), allow_negative_numbers = true)]
    pub(crate) first: u64,
    /// Print a report a game, before the totals
    #[arg(long)]
    pub(crate) each: bool,
}

#[derive(Debug, Args)]
pub(crate) struct Compare {
    #[command(flatten)]
    pub(crate) series: Series,
    /// A key of the scenario, such as `turn_limit`, `UNIT.morale` or `settings.table.retreat`, and its values
    #[arg(long, value_name = "KEY=A,B,…", value_parser = variation)]
    pub(crate) vary: Variation,
}

#[derive(Debug, Args)]
pub(crate) struct Advise {
    #[command(flatten)]
    pub(crate) input: Input,
    /// The side that asks, which must be the one to decide [default: that one]
    #[arg(long, value_name = "0|1", value_parser = side)]
    pub(crate) side: Option<Side>,
    /// Seed the games that are tried
    #[arg(long, default_value_t = 0, value_parser = whole(0..=u64::MAX), allow_negative_numbers = true)]
    pub(crate) seed: u64,
    /// How hard to think, as for `search`
    #[arg(long, value_name = "N", default_value_t = mitraille::Search::EFFORT, value_parser = whole(1..=AnyBot::MOST_EFFORT), allow_negative_numbers = true)]
    pub(crate) effort: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Player {
    Human,
    Bot(String),
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Human => f.write_str("human"),
            Self::Bot(bot) => bot.fmt(f),
        }
    }
}
