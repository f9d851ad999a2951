//! What a player would read.

use std::fmt::Debug;

use mitraille_core::{Describe, Detail, Language, Step, Vocabulary};

use crate::Law;
use crate::breach::Problem;

pub(crate) fn check(told: &(impl Describe + Debug)) -> Result<(), Problem> {
    Language::ALL.iter().try_for_each(|&language| {
        let text = told.text(language);
        Law::Wording.requires(!text.trim().is_empty() && !text.contains(['{', '}']), || {
            format!("in {language:?}, {text:?} is the text of {told:?}")
        })
    })
}

pub(crate) fn check_step(step: &Step) -> Result<(), Problem> {
    match step.detail {
        // The label is the user's own text, braces and all.
        Detail::Modifier { label: Some(_), .. } => Ok(()),
        _ => check(step),
    }
}
