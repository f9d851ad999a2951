//! What a game and its twin say before the dice.

use std::fmt::{Debug, Display};

use mitraille_battle::{Battle, Preview, SituationVisitor};
use mitraille_core::{NoLog, Probability, Procedure, RulesetSettings, Seeded, Side, Situation};

use super::likeness::unordered;
use super::{Twin, rounding};
use crate::battle::moves::{Finding, Move, choose, options};
use crate::battle::places::pairs_in_sight;
use crate::breach::{Problem, difference};

/// How many of the options of each are put to both.
const OPTIONS_ASKED: usize = 16;

impl<B: Battle> Twin<B> {
    /// Asks both who sees whom, and about some of the options of each.
    pub(in crate::battle) fn examine(&self, battle: &B, luck: &mut Seeded) -> Result<(), Finding<B::Action>> {
        for pair in pairs_in_sight(battle) {
            let [one, other] = pair.map(|piece| battle.name(piece));
            let pairs = [&pair, &pair.map(|piece| self.likeness.piece(piece))];
            let what = format_args!("whether `{one}` sees `{other}`");
            self.agree(what, battle, pairs, |battle, &[one, other]| battle.sees(one, other))?;
        }
        let Some(side) = battle.status().side() else { return Ok(()) };
        let mut some = |options: Vec<B::Action>| match options.len() {
            ..=OPTIONS_ASKED => options,
            _ => (0..OPTIONS_ASKED).filter_map(|_| choose(&options, luck)).cloned().collect(),
        };
        let (own, twins) = (some(options(battle)), some(options(&self.battle)));
        for action in
            own.into_iter().chain(twins.iter().map(|action| self.likeness.action_back(&self.battle, action)))
        {
            let (echo, probe) = (self.likeness.action_there(battle, &action), Move::new(side, action, luck));
            probe.answers_for(|| self.rules_alike(battle, side, [&probe.action, &echo]))?;
        }
        Ok(())
    }

    /// Compares the legality, the cost and the odds of an action, given as the game has it and as the twin does.
    pub(super) fn rules_alike(
        &self,
        battle: &B,
        side: Side,
        actions: [&B::Action; 2],
    ) -> Result<(), Problem> {
        let cost = |battle: &B, action: &B::Action| battle.check(side, action).ok().map(|cost| cost.points);
        self.agree("its cost, or none if it is refused,", battle, actions, cost).map_err(|problem| {
            let refused = battle.check(side, actions[0]).and(self.battle.check(side, actions[1])).err();
            refused.map_or(problem.clone(), |refusal| problem.after(format_args!("the refusal {refusal}")))
        })?;
        if battle.preview(actions[0]) == self.battle.preview(actions[1]) {
            return Ok(());
        }
        let odds =
            |battle: &B, action: &B::Action| battle.preview(action)?.accept(OddsUnder(battle.settings()));
        self.agree("the table of its odds", battle, actions, odds).map_err(|problem| {
            let previews = difference(&battle.preview(actions[0]), &self.battle.preview(actions[1]));
            problem.after(format_args!("the previews {previews}"))
        })
    }

    /// Requires one answer of both, unless either lies on an edge that rounding may have crossed.
    fn agree<Q, A: PartialEq + Debug>(
        &self,
        what: impl Display,
        battle: &B,
        questions: [&Q; 2],
        ask: impl Fn(&B, &Q) -> A,
    ) -> Result<(), Problem> {
        let asked = [(battle, questions[0]), (&self.battle, questions[1])];
        let [own, twins] = asked.map(|(battle, question)| ask(battle, question));
        let change = &self.likeness.change;
        let is_on_an_edge = |((battle, question), answer): ((&B, &Q), &A)| {
            rounding::is_on_an_edge(change, battle, |nudged| ask(nudged, question) != *answer)
        };

        if own == twins || asked.into_iter().zip([&own, &twins]).any(is_on_an_edge) {
            return Ok(());
        }
        Err(change.broken(format_args!("{what} is another: {}", difference(&own, &twins))))
    }
}

/// The chance of each outcome, in which a list may be in any order.
struct OddsUnder<'a, T>(&'a T);

impl<T: RulesetSettings> SituationVisitor<T> for OddsUnder<'_, T> {
    type Output = Option<Vec<(String, Probability)>>;

    fn visit<S: Situation<Settings = T>>(self, situation: &S) -> Self::Output {
        let odds = situation.check(self.0, &mut NoLog).ok()?.odds().ok()?;
        let odds =
            odds.map(|outcome| unordered(serde_json::to_value(outcome).unwrap_or_default()).to_string());
        Some(odds.iter().map(|(outcome, chance)| (outcome.clone(), chance)).collect())
    }
}
