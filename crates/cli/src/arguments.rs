//! The commands and their flags.

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand};
use mitraille::{Language, Vocabulary};

/// A referee for black-powder miniature wargames: what is legal, the exact odds, and why.
#[derive(Debug, Parser)]
#[command(name = "mitraille", version, after_help = "Try: mitraille odds hussars")]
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

#[derive(Debug, Subcommand)]
pub(crate) enum Command {
    /// Itemise a situation's modifiers, and give each outcome's exact chance
    Odds(Input),
    /// Resolve a situation once, and explain each step
    Roll {
        #[command(flatten)]
        input: Input,
        /// Roll from this seed [default: a new one, which is printed]
        #[arg(long, conflicts_with = "dice")]
        seed: Option<u64>,
        /// Use faces rolled on a real table, such as 4,3
        #[arg(long, value_name = "FACES", value_parser = faces, num_args = 0..=1, default_missing_value = "")]
        dice: Option<Faces>,
    },
    /// List the rules, with their ids and where each comes from
    Rules {
        /// Only this ruleset's
        ruleset: Option<String>,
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
}

#[derive(Debug, Args)]
pub(crate) struct Input {
    /// A TOML or JSON file, `-` for standard input, or the name of a sample
    pub(crate) file: PathBuf,
    /// Replace optional rules and house tables with those in this file
    #[arg(long, value_name = "FILE")]
    pub(crate) settings: Option<PathBuf>,
}

#[derive(Clone, Debug)]
pub(crate) struct Faces(pub(crate) Vec<u8>);

pub(crate) fn faces(typed: &str) -> Result<Faces, String> {
    let faces = typed.split([',', ';', ' ']).filter(|face| !face.is_empty());
    let parse = |face: &str| {
        face.parse().map_err(|_| {
            format!("`{}` is not the face of a die: expected a list such as 4,3", face.escape_debug())
        })
    };
    faces.map(parse).collect::<Result<_, _>>().map(Faces)
}

/// `fr`, or a locale such as `fr_CA.UTF-8`.
pub(crate) fn language(typed: &str) -> Result<Language, &'static str> {
    typed.split(['-', '_', '.']).next().and_then(Language::parse).ok_or("expected en or fr")
}
