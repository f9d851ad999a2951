//! `advise`.

use mitraille::{AdviceReport, Search};
use serde::Serialize;

use crate::arguments::Advise;
use crate::context::Context;
use crate::failure::Failure;
use crate::output;

#[derive(Serialize)]
struct Advised {
    advice: Vec<AdviceReport>,
}

pub(super) fn advise(asking: &Advise, context: &Context<'_>) -> Result<(), Failure> {
    let ((file, settings), language) = (context.open(&asking.input)?, context.language);
    let game = super::battle::open(&file, settings.as_ref(), 0, context)?;
    let side = asking.side.or(game.status().side()).unwrap_or_default();
    let advice = game.advise(side, Search::new(asking.seed).effort(asking.effort), language)?;
    context.answer(&Advised { advice }, |Advised { advice }| {
        let heading =
            language.pick(["  wins", "games", "order"], ["gagne", "parties", "ordre"]).map(String::from);
        let row = |it: &AdviceReport| {
            [
                format!("{:>6}", output::percent(it.win, language)),
                it.games.to_string(),
                it.choice.order.clone(),
            ]
        };
        let rows = output::columns([heading].into_iter().chain(advice.iter().map(row)));
        format!("{}\n{rows}", output::line(&game.status_text(language)))
    })
}
