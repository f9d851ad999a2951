//! A game's saves as JSON, and what they may replace.

use mitraille_battle::{Battle, Game, Ruleset, SettingsOf};
use mitraille_core::{RandomDice, Seeded, Wording, wording};
use serde::Serialize;

use crate::files::{Room, Table, Tree};
use crate::{InputError, Json};

/// The history is measured an entry at a time, since as JSON a long one would not fit in memory.
pub(super) fn whole<B: Battle>(game: &Game<B>) -> Result<Json, InputError> {
    scenario_of(game)?;
    let mut room = Room::of_a_save();
    measured(&game.save_position(), &mut room)?;
    // The position came with the last entry.
    for entry in game.history().iter().rev().skip(1) {
        measured(entry, &mut room)?;
    }
    Ok(Json::of(&game.save()))
}

pub(super) fn position<B: Battle>(game: &Game<B>) -> Result<Json, InputError> {
    scenario_of(game)?;
    measured(&game.save_position(), &mut Room::of_a_save()).map(Json)
}

/// The scenario, with the settings in force and the position that `game` has come to.
pub(super) fn as_scenario<B: Battle>(game: &Game<B>) -> Result<Json, InputError> {
    let mut file = Table::from_iter([("ruleset".into(), Json::of(&B::Ruleset::NAME).0)]);
    if let Json(Tree::Table(scenario)) = Json::of(scenario_of(game)?) {
        file.extend(scenario);
    }
    file.insert("position".into(), Json::of(&game.position()).0);
    file.extend(own_settings(game.battle()));
    Ok(Json(Tree::Table(file)))
}

/// The `settings` of a file that is taken from `battle`, unless they are the usual ones.
pub(super) fn own_settings<B: Battle>(battle: &B) -> Option<(String, Tree)> {
    (*battle.settings() != SettingsOf::<B>::default())
        .then(|| ("settings".into(), Json::of(battle.settings()).0))
}

fn scenario_of<B: Battle>(game: &Game<B>) -> Result<&B::Scenario, InputError> {
    let problem = wording!(
        "a fork keeps no scenario, which would tell the secrets, so it cannot be written to a file",
        "une partie dérivée ne garde pas le scénario, qui dirait les secrets : elle ne s'écrit pas dans un fichier"
    );
    game.scenario().ok_or_else(|| InputError::new("", problem))
}

fn measured(part: &impl Serialize, room: &mut Room) -> Result<Tree, InputError> {
    let value = Json::of(part).0;
    room.take(&value).map_err(unsaved)?;
    Ok(value)
}

fn unsaved(cause: Wording) -> InputError {
    let opening =
        wording!("the game cannot be saved whole:", "la partie ne peut pas être sauvegardée en entier :");
    InputError::new(
        "",
        Wording::by(|language| format!("{} {}", opening.in_language(language), cause.in_language(language))),
    )
}

/// Whether playing on from `stored` could have led to `game`.
pub(super) fn continues<B: Battle>(game: &Game<B>, stored: &Game<B>) -> bool {
    let Some(since) = game.history().strip_prefix(stored.history()) else { return false };
    let [now, then] = [game, stored].map(|game| Json::of(&game.save_position()).0);
    let is_same = |key: &str| now.get(key) == then.get(key);
    // A state that its history does not lead to is held nowhere else.
    let holds_state = if since.is_empty() { is_same("state") } else { stored.mismatch().is_none() };
    let faces = since.iter().map(|entry| entry.faces.len()).sum();
    let has_same_dice = match [&then, &now].map(|save| Json(save.get("dice")?.clone()).to::<Seeded>()) {
        [Some(then), Some(now)] => rolls_on_to(then, &now, faces),
        _ => false,
    };
    is_same("scenario") && is_same("position") && is_same("settings") && holds_state && has_same_dice
}

/// Whether `dice` may become `later` by giving some of so many `faces`. Two seeds can share their first moves.
fn rolls_on_to(mut dice: Seeded, later: &Seeded, faces: usize) -> bool {
    // A face uses up one random word at most, as a pick does, but for the rare word that is thrown away.
    for _ in 0..2 * faces + 8 {
        if dice == *later {
            return true;
        }
        dice.pick(1);
    }
    false
}
