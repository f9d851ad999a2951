//! The table of methods. Each is a function, whose types give its schemas.

use mitraille_core::{Fault, Language, Wording, same_name, wording};
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::params::Files;
use super::rejection::{Answer, Failure};
use super::server::Server;
use super::{asking, keeping, playing, reference, seats, situations, thinking, umpiring};
use crate::{InputError, Json, Problem};

#[rustfmt::skip]
pub(super) const METHODS: &[(&str, &str, &dyn Method)] = &[
    ("rulesets", "Lists the rulesets, with their procedures and samples.",   &Call::Plain(reference::rulesets)),
    ("rules",    "Gives a ruleset's catalogue, or a game's.",                 &Call::Plain(reference::rules)),
    ("sample",   "Gives a sample, as text and as JSON.",                     &Call::Plain(reference::sample)),
    ("settings", "Gives a ruleset's settings, as commented TOML.",           &Call::Plain(reference::settings)),
    ("schemas",  "Lists the names of the schemas.",                          &Call::Plain(reference::schemas)),
    ("schema",   "Gives a JSON Schema.",                                     &Call::OnFiles(reference::schema)),
    ("odds",     "Gives a situation's modifiers and exact odds.",            &Call::OnFiles(situations::odds)),
    ("roll",     "Resolves a situation once, and explains each step.",       &Call::OnFiles(situations::roll)),
    ("army",     "Totals an army, and lists every rule that it breaks.",     &Call::OnFiles(situations::army)),
    ("start",    "Starts a scenario.",                                       &Call::OnFiles(keeping::start)),
    ("load",     "Opens a save.",                                            &Call::OnFiles(keeping::load)),
    ("save",     "Gives the whole game, secrets included.",                  &Call::Plain(keeping::save)),
    ("digest",   "Gives a hash of the game's state.",                        &Call::Plain(keeping::digest)),
    ("close",    "Forgets a game.",                                          &Call::Plain(keeping::close)),
    ("status",   "Says who must decide what, or how the game ended.",        &Call::Plain(playing::status)),
    ("view",     "Gives what a viewer knows, in the ruleset's own terms.",   &Call::Plain(asking::view)),
    ("scene",    "Gives what a viewer knows, as shapes and labels.",         &Call::Plain(asking::scene)),
    ("svg",      "Gives what a viewer knows, as a picture.",                 &Call::Plain(asking::svg)),
    ("units",    "Says how each unit has fared, as far as a viewer knows.",  &Call::Plain(asking::units)),
    ("pieces",   "Lists every piece that a viewer knows of.",                &Call::Plain(asking::pieces)),
    ("score",    "Gives the turn, the points left, and each side's losses.", &Call::Plain(asking::score)),
    ("range",    "Gives the ground within a piece's range and arc.",         &Call::Plain(asking::range)),
    ("secrecy",  "Says whether either side may have a secret.",              &Call::Plain(asking::secrecy)),
    ("situation", "Gives the situation that two units would be in.",          &Call::Plain(asking::situation)),
    ("events",   "Gives what a viewer saw happen.",                          &Call::Plain(asking::events)),
    ("options",  "Lists legal actions for a side.",                          &Call::Plain(asking::options)),
    ("reach",    "Gives the regions that a drag gets a piece to.",                &Call::Plain(asking::reach)),
    ("drag",     "Finds the action that takes pieces nearest to a place.",   &Call::Plain(asking::drag)),
    ("intend",   "Lists what pointing a unit at something may mean.",        &Call::Plain(asking::intend)),
    ("check",    "Gives an action's cost, tracks and fights, or its refusal.",     &Call::Plain(asking::check)),
    ("preview",  "Gives the odds of an action, if it resolves a situation.", &Call::Plain(asking::preview)),
    ("apply",    "Takes an action, with the game's dice or real ones.",      &Call::Plain(playing::apply)),
    ("bot",      "Lets a bot take one action for the side that must decide.", &Call::Plain(playing::bot)),
    ("suggest",  "Gives the action that a bot would take.",                  &Call::Plain(playing::suggest)),
    ("undo",     "Takes back a side's last action.",                         &Call::Plain(playing::undo)),
    ("concede",  "Gives the game to the other side.",                        &Call::Plain(playing::concede)),
    ("fork",     "Opens a game that looks the same to a viewer, with the secrets guessed.", &Call::Plain(thinking::fork)),
    ("advise",   "Gives a side's best actions, and how often each wins.",    &Call::Plain(thinking::advise)),
    #[cfg(feature = "simulation")]
    ("simulate", "Plays many games between bots, from a file or a game.",    &Call::OnFiles(super::simulating::simulate)),
    ("amend",    "Changes a piece or the points, as the umpire.",            &Call::Plain(umpiring::amend)),
    ("words",    "Lists the words that `amend` takes for a piece.",          &Call::Plain(umpiring::words)),
    ("rewind",   "Goes back to an earlier action, as the umpire.",           &Call::Plain(umpiring::rewind)),
    ("position", "Gives the table as it stands, as a scenario.",             &Call::Plain(umpiring::position)),
    ("relay",    "Hands a stranger's request to a seat, and gives its response.", &Call::OnFiles(seats::relay::relay)),
    ("seats",    "Gives what a game's seats have seen, to keep with its save.", &Call::OnFiles(seats::relay::seats)),
];

pub(super) trait Method {
    /// Its result, in JSON.
    fn call(&self, server: &mut Server, params: Json, language: Language) -> Answer<String>;
    fn params(&self, generator: &mut SchemaGenerator) -> Schema;
    fn result(&self, generator: &mut SchemaGenerator) -> Schema;
}

enum Call<P, R> {
    Plain(fn(&mut Server, P, Language) -> Answer<R>),
    OnFiles(fn(&mut Server, P, Files, Language) -> Answer<R>),
}

impl<P: DeserializeOwned + JsonSchema + 'static, R: Serialize + JsonSchema> Method for Call<P, R> {
    fn call(&self, server: &mut Server, mut params: Json, language: Language) -> Answer<String> {
        let files = Files::take_from(&mut params)?;
        let params = params.read("params")?;
        let result = match self {
            Self::Plain(method) => method(server, params, language),
            Self::OnFiles(method) => method(server, params, files, language),
        }?;
        written(&result)
    }

    fn params(&self, generator: &mut SchemaGenerator) -> Schema {
        P::json_schema(generator)
    }

    fn result(&self, generator: &mut SchemaGenerator) -> Schema {
        generator.subschema_for::<R>()
    }
}

pub(super) fn written(result: &impl Serialize) -> Answer<String> {
    Ok(serde_json::to_string(result)
        .map_err(|error| InputError::new("", Wording::by(|_| error.to_string())))?)
}

pub(super) fn named(name: &str) -> Answer<&'static dyn Method> {
    let found = METHODS.iter().find(|method| same_name(name, method.0));
    Ok(found.ok_or_else(|| unknown(name, METHODS.iter().map(|method| method.0)))?.2)
}

pub(super) fn unknown<'a>(name: &str, known: impl Iterator<Item = &'a str> + Clone) -> Failure {
    InputError::from(Problem::from(&Fault::unknown("method", wording!("method", "méthode"), name, known)))
        .into()
}
