//! A bot, or a player in a hurry, acts in the order that things are offered. The enemy must learn nothing from that.

use mitraille_battle::{Battle, CommandId};
use mitraille_core::{Side, Vocabulary};

use super::ids::Ids;
use super::moves::options;
use crate::Law;
use crate::breach::Problem;

/// Compares what `side` is offered in two battles that its enemy cannot tell apart.
pub(super) fn compare<B: Battle>(side: Side, battles: [&B; 2]) -> Result<(), Problem> {
    let lists = battles.map(options);
    let [one, other] = &lists;
    if one == other {
        return Ok(());
    }
    let shared = |list: &[B::Action], with: &[B::Action]| {
        Vec::from_iter(list.iter().filter(|action| with.contains(action)).cloned())
    };
    Law::Secrets.equates(
        "the order of the enemy's options shows a secret",
        shared(one, other),
        shared(other, one),
    )?;

    // What the side has already done in secret was its own choice, and fairly decides what comes next.
    if progress(side, battles[0]) != progress(side, battles[1]) {
        return Ok(());
    }
    // The pieces that would be seen to act.
    let (ids, battle) = (Ids::<B::Action>::new(), battles[0]);
    let actors = |action: &B::Action| {
        let (numbers, seen) = (ids.within(action), battle.in_sight(battle.pieces_of(side)));
        Vec::from_iter(
            seen.filter(|(piece, _)| numbers.contains(&piece.0)).map(|(piece, _)| battle.name(piece)),
        )
    };
    let actors = lists.each_ref().map(|list| Vec::from_iter(list.iter().map(actors)));
    for (list, own, theirs, elsewhere) in
        [(one, &actors[0], &actors[1], battles[1]), (other, &actors[1], &actors[0], battles[0])]
    {
        let is_passed_over = |name: &&str| !theirs.iter().flatten().any(|other| other == name);
        for (action, names) in list.iter().zip(own) {
            let is_unlisted = !names.is_empty() && names.iter().all(is_passed_over);
            Law::Secrets.requires(!is_unlisted || elsewhere.check(side, action).is_err(), || {
                format!("a secret decides whether {names:?} is offered anything, though {action:?} is legal")
            })?;
        }
    }
    let asked = |actors: &[Vec<&str>]| {
        let first =
            actors.first().filter(|&first| first.len() == 1 && actors.iter().all(|names| names == first));
        first.map(|names| names[0].to_owned())
    };
    match (asked(&actors[0]), asked(&actors[1])) {
        (Some(one), Some(other)) => {
            Law::Secrets.equates("a secret decides which piece the enemy is asked about", one, other)
        }
        _ => Ok(()),
    }
}

/// The command that is acting, whether each has had its activation, and the flags of the pieces in sight.
fn progress<B: Battle>(side: Side, battle: &B) -> (Option<CommandId>, Vec<bool>) {
    let pieces = battle.in_sight(battle.pieces_of(side));
    let flags = pieces.flat_map(|(piece, _)| B::Flag::ALL.iter().map(move |&flag| battle.is(piece, flag)));
    (
        battle.acting(),
        battle.commands_of(side).map(|command| battle.is_activated(command)).chain(flags).collect(),
    )
}
