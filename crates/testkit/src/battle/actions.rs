//! Options, checks, previews and play must tell one story.

use std::collections::HashSet;

use mitraille_battle::{Battle, Chronicle, Decision, Preview, Ruleset, SituationVisitor, Status};
use mitraille_core::{
    Given, NoLog, Objection, Recorded, Refusal, RulesUsed, RulesetSettings, Seeded, Situation,
};

use super::events;
use super::moves::{Finding, Move, options};
use crate::breach::Problem;
use crate::{Coverage, Law, tallies, wording};

pub(super) fn dead_end(decision: Decision) -> Problem {
    Law::Progress.broken(format!("there is no option in turn {}, {}", decision.turn, decision.stage.id()))
}

pub(super) fn option_refused(refusal: Refusal) -> Problem {
    Law::Legality.broken(format!("an option is refused: {refusal}"))
}

pub(super) fn validate<B: Battle>(battle: &B, law: Law) -> Result<(), Problem> {
    let rebuilt = battle.with_state(battle.state());
    rebuilt.map(drop).map_err(|faults| law.broken(format!("`with_state` refuses the state: {faults}")))
}

/// Checks every option, and gives them as moves.
pub(super) fn check_options<B: Battle>(
    battle: &B,
    luck: &mut Seeded,
) -> Result<Vec<Move<B::Action>>, Finding<B::Action>> {
    let options = options(battle);
    let Status::Deciding(decision) = battle.status() else {
        Law::Legality.requires(options.is_empty(), || format!("it is over, and offers {options:?}"))?;
        return Ok(Vec::new());
    };
    if options.is_empty() {
        return Err(dead_end(decision).into());
    }
    let mut listed = HashSet::with_capacity(options.len());
    let check = |action| {
        let option = Move::new(decision.side, B::Action::clone(action), luck);
        option.answers_for(|| {
            Law::Legality.requires(listed.insert(action), || "an option is listed twice".into())?;
            battle.check(decision.side, action).map_err(option_refused)?;
            check_preview(battle, action, true)
        })?;
        Ok(option)
    };
    options.iter().map(check).collect()
}

/// Tries any action, legal or not, on copies of the battle.
pub(super) fn attempt<B: Battle>(
    battle: &B,
    probe: &Move<B::Action>,
    coverage: &mut Coverage,
) -> Result<(), Problem> {
    let Move { side, ref action, .. } = *probe;
    wording::check(action)?;
    let checked = battle.check(side, action);
    if battle.status().side() == Some(side) {
        check_preview(battle, action, checked.is_ok())?;
    }

    let (mut silent, mut silent_dice) = (battle.clone(), probe.dice.clone());
    let applied = silent.apply(side, action, &mut silent_dice, &mut NoLog);
    Law::Legality.equates("`check` and `apply` differ", checked.as_ref().err(), applied.as_ref().err())?;

    let (mut logged, mut logged_dice, mut used) = (battle.clone(), probe.dice.clone(), RulesUsed::default());
    let applied_logged = logged.apply(side, action, &mut logged_dice, &mut used);
    Law::Logging.equates("a log changes the ruling", applied, applied_logged)?;
    Law::Logging.equates("a log changes the state", silent.state(), logged.state())?;
    Law::Logging.requires(silent_dice == logged_dice, || "a log changes how many dice are rolled".into())?;

    match checked {
        Ok(cost) => {
            tallies::check(&cost.steps)?;
            cost.steps.iter().try_for_each(wording::check_step)?;
            check_outcome(battle, probe, (&silent, &silent_dice), coverage)
        }
        Err(refusal) => {
            Law::Refusals.equates("a refusal changes the state", battle.state(), silent.state())?;
            Law::Refusals.requires(silent_dice == probe.dice, || "a refusal rolls dice".into())?;
            Law::Refusals.requires(used == RulesUsed::default(), || format!("a refusal logs {used:?}"))?;
            Law::Refusals.requires(B::Ruleset::rules().any(|rule| rule == refusal.rule), || {
                format!("{} is not in the catalogue", refusal.rule)
            })?;
            coverage.cite(refusal.rule);
            wording::check(&refusal)
        }
    }
}

/// Follows a legal action through, given the battle and the dice that it left when played silently.
fn check_outcome<B: Battle>(
    battle: &B,
    probe: &Move<B::Action>,
    (after, dice_after): (&B, &Seeded),
    coverage: &mut Coverage,
) -> Result<(), Problem> {
    let Move { side, ref action, .. } = *probe;
    validate(after, Law::ValidStates)?;
    if let Status::Deciding(decision) = after.status()
        && options(after).is_empty()
    {
        return Err(dead_end(decision));
    }

    let (mut recorded, mut dice, mut faces) = (battle.clone(), probe.dice.clone(), Vec::new());
    let mut told = Chronicle::default();
    let applied = recorded.apply(side, action, &mut Recorded::new(&mut dice, &mut faces), &mut told);
    Law::Replay.equates(
        "a record changes the result",
        (Ok(()), after.state()),
        (applied, recorded.state()),
    )?;
    Law::Replay.requires(dice == *dice_after, || "a record changes how many dice are rolled".into())?;

    let (mut replayed, mut given, mut retold) = (battle.clone(), Given::new(&faces), Chronicle::default());
    let applied = replayed.apply(side, action, &mut given, &mut retold);
    given.finish().map_err(|error| Law::Replay.broken(format!("{faces:?} do not fit: {error}")))?;
    Law::Replay.equates(
        "its faces give another result",
        (Ok(()), after.state()),
        (applied, replayed.state()),
    )?;
    Law::Replay.equates("its faces give other events", told.events(), retold.events())?;

    events::add_up(told.events(), coverage)?;
    events::read(told.events())
}

fn check_preview<B: Battle>(battle: &B, action: &B::Action, is_legal: bool) -> Result<(), Problem> {
    let Some(attack) = battle.preview(action) else { return Ok(()) };
    Law::Legality.requires(is_legal, || "a refused action has a preview".into())?;
    check_situation(battle, &attack)
}

pub(super) fn check_situation<B: Battle>(battle: &B, attack: &B::Attack) -> Result<(), Problem> {
    let checked = attack.accept(CheckUnder(battle.settings()));
    checked.map_err(|objection| Law::Legality.broken(format!("{attack:?} fails its own check: {objection}")))
}

struct CheckUnder<'a, T>(&'a T);

impl<T: RulesetSettings> SituationVisitor<T> for CheckUnder<'_, T> {
    type Output = Result<(), Objection>;

    fn visit<S: Situation<Settings = T>>(self, situation: &S) -> Self::Output {
        situation.check(self.0, &mut NoLog).map(drop)
    }
}
