//! A function for each command.

mod advise;
mod army;
mod battle;
mod compare;
mod fields;
mod reference;
mod serve;
mod show;
mod simulate;
mod situation;

use crate::arguments::Command;
use crate::context::Context;
use crate::failure::Failure;

pub(crate) fn run(command: Command, context: &Context<'_>) -> Result<(), Failure> {
    match command {
        Command::Odds(input) => situation::odds(&input, context),
        Command::Roll { input, seed, dice } => situation::roll(&input, seed, dice, context),
        Command::Army(input) => army::army(&input, context),
        Command::Play(play) => battle::play(&play, context),
        Command::Replay { save } => battle::replay(&save, context),
        Command::Show(show) => show::show(&show, context),
        Command::Simulate(series) => simulate::simulate(&series, context),
        Command::Advise(asking) => advise::advise(&asking, context),
        Command::Compare(variants) => compare::compare(&variants, context),
        Command::Rules { of, settings, markdown } => {
            reference::rules(of.as_deref(), settings.as_deref(), markdown, context)
        }
        Command::Sample { name } => reference::sample(name.as_deref(), context),
        Command::Settings { ruleset } => reference::settings(&ruleset, context),
        Command::Fields { name } => fields::fields(&name, context),
        Command::Schema { name, settings } => {
            reference::schema(name.as_deref(), settings.as_deref(), context)
        }
        Command::Serve => serve::serve(context),
    }
}
