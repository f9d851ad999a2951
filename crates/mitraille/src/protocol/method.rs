//! The table of methods. Each is a function, whose types give its schemas.

use mitraille_core::Language;
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::rejection::Failure;
use super::{Server, asking, keeping, playing, reference, situations};
use crate::files::unknown_name;
use crate::{InputError, Json};

#[rustfmt::skip]
pub(super) const METHODS: &[(&str, &str, &dyn Method)] = &[
    ("rulesets", "Lists the rulesets, with their procedures and samples.",   &Call(reference::rulesets)),
    ("rules",    "Gives a ruleset's catalogue.",                             &Call(reference::rules)),
    ("sample",   "Gives a sample, as text and as JSON.",                     &Call(reference::sample)),
    ("settings", "Gives a ruleset's settings, as commented TOML.",           &Call(reference::settings)),
    ("schemas",  "Lists the names of the schemas.",                          &Call(reference::schemas)),
    ("schema",   "Gives a JSON Schema.",                                     &Call(reference::schema)),
    ("odds",     "Gives a situation's modifiers and exact odds.",            &Call(situations::odds)),
    ("roll",     "Resolves a situation once, and explains each step.",       &Call(situations::roll)),
    ("army",     "Totals an army, and lists every rule that it breaks.",     &Call(situations::army)),
    ("start",    "Starts a scenario.",                                       &Call(keeping::start)),
    ("load",     "Opens a save.",                                            &Call(keeping::load)),
    ("save",     "Gives the whole game, secrets included.",                  &Call(keeping::save)),
    ("digest",   "Gives a hash of the game's state.",                        &Call(keeping::digest)),
    ("close",    "Forgets a game.",                                          &Call(keeping::close)),
    ("status",   "Says who must decide what, or how the game ended.",        &Call(playing::status)),
    ("view",     "Gives what a viewer knows, in the ruleset's own terms.",   &Call(asking::view)),
    ("scene",    "Gives what a viewer knows, as shapes and labels.",         &Call(asking::scene)),
    ("svg",      "Gives what a viewer knows, as a picture.",                 &Call(asking::svg)),
    ("units",    "Says how each unit has fared, as far as a viewer knows.",  &Call(asking::units)),
    ("events",   "Gives what a viewer saw happen.",                          &Call(asking::events)),
    ("options",  "Lists legal actions for a side.",                          &Call(asking::options)),
    ("reach",    "Gives the regions that a unit may go to.",                 &Call(asking::reach)),
    ("intend",   "Lists what pointing a unit at something may mean.",        &Call(asking::intend)),
    ("check",    "Gives an action's cost, or the rule that refuses it.",     &Call(asking::check)),
    ("preview",  "Gives the odds of an action, if it resolves a situation.", &Call(asking::preview)),
    ("apply",    "Takes an action, with the game's dice or real ones.",      &Call(playing::apply)),
    ("bot",      "Lets a bot take one action for the side that must decide.", &Call(playing::bot)),
    ("undo",     "Takes back a side's last action.",                         &Call(playing::undo)),
    ("concede",  "Gives the game to the other side.",                        &Call(playing::concede)),
];

pub(super) type Answer<T> = Result<T, Failure>;

pub(super) trait Method {
    fn call(&self, server: &mut Server, params: Json, language: Language) -> Answer<Json>;
    fn params(&self, generator: &mut SchemaGenerator) -> Schema;
    fn result(&self, generator: &mut SchemaGenerator) -> Schema;
}

struct Call<P, R>(fn(&mut Server, P, Language) -> Answer<R>);

impl<P: DeserializeOwned + JsonSchema, R: Serialize + JsonSchema> Method for Call<P, R> {
    fn call(&self, server: &mut Server, params: Json, language: Language) -> Answer<Json> {
        let typed = params.read("params")?;
        // It may hold a whole file, which has just been copied.
        drop(params);
        Ok(Json::of(&self.0(server, typed, language)?))
    }

    fn params(&self, generator: &mut SchemaGenerator) -> Schema {
        P::json_schema(generator)
    }

    fn result(&self, generator: &mut SchemaGenerator) -> Schema {
        generator.subschema_for::<R>()
    }
}

pub(super) fn named(name: &str) -> Answer<&'static dyn Method> {
    let unknown =
        || InputError::from(unknown_name("method", "method", name, METHODS.iter().map(|method| method.0)));
    Ok(METHODS.iter().find(|method| method.0 == name).ok_or_else(unknown)?.2)
}
