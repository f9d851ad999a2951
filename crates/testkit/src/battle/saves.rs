//! Stopping a game, and going on from what was written down.

use mitraille_battle::{Battle, Chronicle, Event, Game, Save};
use mitraille_core::{NoLog, RandomDice, Seeded, UnitId, Viewer};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::actions;
use super::moves::{Finding, Move, new_seed, options};
use super::mutate::Mutator;
use super::position::{GAME_SEED, Position};
use crate::Law;
use crate::breach::{Problem, without_panic};

/// How many actions a battle is followed for, once it has been read back.
const PLAYED_ON: usize = 8;

/// Saves the whole game, opens it, and plays on in both.
pub(super) fn reopen<B: Battle>(position: &Position<B>, seed: u64) -> Result<(), Finding<B::Action>> {
    let sequel = sequel(&position.battle, Seeded::new(GAME_SEED), &mut Seeded::new(seed))?;
    Ok(compare_games(position, &sequel)?)
}

/// Rebuilds the battle from its state alone, which shows up whatever it keeps elsewhere.
pub(super) fn rebuild<B: Battle>(
    position: &Position<B>,
    luck: &mut Seeded,
) -> Result<(), Finding<B::Action>> {
    let sequel = sequel(&position.battle, Seeded::new(new_seed(luck)), luck)?;
    Ok(compare_battles(position, &sequel)?)
}

/// Moves to play on with. They are tried first, so that a fault of their own is not laid on the save.
fn sequel<B: Battle>(
    battle: &B,
    mut dice: Seeded,
    luck: &mut Seeded,
) -> Result<Vec<Move<B::Action>>, Finding<B::Action>> {
    let (mut battle, mut lead) = (battle.clone(), Vec::new());
    while lead.len() < PLAYED_ON {
        let step = without_panic(|| {
            let Some(next) = Move::random(&battle, luck) else { return Ok(None) };
            let next = Move { dice: dice.clone(), ..next };
            next.answers_for(|| {
                battle
                    .apply(next.side, &next.action, &mut dice, &mut NoLog)
                    .map_err(actions::option_refused)?;
                actions::validate(&battle, Law::ValidStates)
            })?;
            Ok(Some(next))
        });
        match step {
            Ok(Some(next)) => lead.push(next),
            Ok(None) => break,
            Err(finding) => return Err(Finding { lead, ..finding }),
        }
    }
    Ok(lead)
}

fn compare_games<B: Battle>(position: &Position<B>, sequel: &[Move<B::Action>]) -> Result<(), Problem> {
    let mut unbroken = position.origin().clone();
    position.replay_in(&mut unbroken)?;
    Law::Replay.equates("a replay ends elsewhere", position.battle.state(), unbroken.battle().state())?;

    let save: Save<B> = through_json(&unbroken.save())?;
    let mut opened =
        save.open().map_err(|faults| Law::Saves.broken(format!("it does not open: {faults}")))?;
    for &Move { side, ref action, .. } in sequel {
        let before = unbroken.battle().state();
        let (applied, mut reapplied) = (unbroken.apply(side, action), opened.apply(side, action));
        if reapplied.is_ok() && opened.undo(side).is_ok() {
            Law::Saves.equates("undo leaves another state", before, opened.battle().state())?;
            reapplied = opened.apply(side, action);
        }
        Law::Saves.equates("the game opened rules otherwise", applied, reapplied)?;
    }
    Law::Saves.equates(
        "the game opened is in another state",
        unbroken.battle().state(),
        opened.battle().state(),
    )?;
    Law::Saves.equates("the game opened has another history", unbroken.history(), opened.history())?;
    // A save that does not replay still opens, but without its past events.
    Law::Saves.equates("the game opened has other events", all_events(&unbroken), all_events(&opened))
}

fn all_events<B: Battle>(game: &Game<B>) -> Vec<&Event<B>> {
    game.events(Viewer::Umpire, 0).collect()
}

fn compare_battles<B: Battle>(position: &Position<B>, sequel: &[Move<B::Action>]) -> Result<(), Problem> {
    let mut unbroken = position.battle.clone();
    let rebuilt = position.origin().battle().with_state(through_json(&unbroken.state())?);
    let mut rebuilt =
        rebuilt.map_err(|faults| Law::Saves.broken(format!("its JSON is refused: {faults}")))?;
    Law::Saves.equates("the state changes through JSON", unbroken.state(), rebuilt.state())?;
    for next in sequel {
        Law::Saves.equates("the battle rebuilt has another status", unbroken.status(), rebuilt.status())?;
        Law::Saves.equates("the battle rebuilt has other options", options(&unbroken), options(&rebuilt))?;
        let [told, retold] = [&mut unbroken, &mut rebuilt].map(|battle| next.make(battle, &mut Vec::new()));
        let [told, retold] = [&told, &retold].map(|made| made.as_ref().map(Chronicle::events));
        Law::Saves.equates(
            "the battle rebuilt goes on otherwise",
            (unbroken.state(), told),
            (rebuilt.state(), retold),
        )?;
    }
    Ok(())
}

/// A state that was edited by hand may be refused, or play strangely, but must not panic.
pub(super) fn damage<B: Battle>(position: &Position<B>, luck: &mut Seeded) -> Result<(), Problem> {
    let Some(mutant) = Mutator::of(&position.battle).mutate(&position.battle.state(), luck) else {
        return Ok(());
    };
    without_panic(|| {
        let Ok(mut battle) = position.origin().battle().with_state(mutant.value) else { return Ok(()) };
        let view = battle.view(battle.status().side().map_or(Viewer::Umpire, Viewer::from));
        view.scene();
        view.imagine(luck);
        luck.pick(battle.all_pieces().len() + battle.all_commands().len())
            .map(|unit| battle.reach(UnitId(unit as u16)));
        for _ in 0..PLAYED_ON {
            let Some(next) = Move::random(&battle, luck) else { break };
            battle.preview(&next.action);
            next.make(&mut battle, &mut Vec::new()).ok();
        }
        Ok(())
    })
    .map_err(|problem: Problem| problem.after(format_args!("{} in the saved state", mutant.change)))
}

fn through_json<T: Serialize + DeserializeOwned>(value: &T) -> Result<T, Problem> {
    let read = serde_json::to_string(value).and_then(|text| serde_json::from_str(&text));
    read.map_err(|error| Law::Saves.broken(format!("its JSON cannot be written and read: {error}")))
}
