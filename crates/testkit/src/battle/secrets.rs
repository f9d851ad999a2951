//! Two battles that look alike to a side, and every way in which it might tell them apart.

use mitraille_battle::View;
use mitraille_battle::{Battle, Chronicle, Event};
use mitraille_core::{Given, RandomDice, Seeded, Side, UnitId};

use super::examine::TRUTH_ONE_IN;
use super::moves::{Finding, Move, options};
use super::mutate::{Mutator, members};
use super::{actions, listing, truth};
use crate::Law;
use crate::breach::Problem;

/// How often each option is played and mutated when two battles are compared in full.
const ROUNDS: usize = 8;

/// Asks about every option, and follows only the `probes` through.
pub(super) fn compare_with_imagined<B: Battle>(
    side: Side,
    battle: &B,
    options: &[Move<B::Action>],
    probes: &[Move<B::Action>],
    luck: &mut Seeded,
) -> Result<(), Finding<B::Action>> {
    let view = battle.view(side.into());
    let imagined = view.imagine(luck);
    actions::validate(&imagined, Law::Secrets).map_err(|problem| problem.after("`imagine`"))?;
    if battle.is_open_to(side) || !battle.may_have_secrets() {
        Law::Secrets.equates("a battle that says that it has no secret has one", battle, &imagined)?;
    }
    let pair = Pair::new(side, battle, &view, &imagined)?;
    let units = members(battle);
    if luck.pick(2 * TRUTH_ONE_IN) == Some(0) {
        truth::keeps_secrets(side, pair.battles, luck)?;
        pair.compare_reach(luck.pick(units).into_iter().chain([units]))?;
    }
    options.iter().try_for_each(|option| option.answers_for(|| pair.compare_answers(option)))?;
    pair.compare_moves(probes)
}

pub(super) fn compare_fully<B: Battle>(
    side: Side,
    one: &B,
    other: &B,
    seed: u64,
) -> Result<(), Finding<B::Action>> {
    let pair = Pair::new(side, one, &one.view(side.into()), other)?;
    let (mutator, luck) = (Mutator::of(one), &mut Seeded::new(seed));
    truth::keeps_secrets(side, pair.battles, luck)?;
    // A reach is thousands of drags, so only the first piece that has any is surveyed.
    let can_move = |&unit: &usize| one.drag(&[UnitId(unit as u16)], [0, 0], None).is_ok();
    pair.compare_reach((0..members(one)).find(can_move).into_iter())?;

    let deciding = one.status().side().unwrap_or(side);
    let mut probes = Vec::new();
    for action in options(one) {
        probes.push(Move::new(!deciding, action.clone(), luck));
        for _ in 0..ROUNDS {
            probes.push(Move::new(deciding, action.clone(), luck));
            probes
                .extend(mutator.mutate(&action, luck).map(|mutant| Move::new(deciding, mutant.value, luck)));
        }
    }
    pair.compare_moves(&probes)
}

struct Pair<'a, B> {
    side: Side,
    battles: [&'a B; 2],
    /// Options, previews and reach are the deciding side's, and may show it its own secrets.
    is_deciding: bool,
}

impl<'a, B: Battle> Pair<'a, B> {
    /// Checks that `other` gives the `view` of `one`, and the same options.
    fn new(side: Side, one: &'a B, view: &View<B>, other: &'a B) -> Result<Self, Problem> {
        let pair = Self { side, battles: [one, other], is_deciding: one.status().side() == Some(side) };
        let other_view = other.view(side.into());
        Law::Secrets.equates("the battles do not look alike", view, &other_view)?;
        Law::Secrets.equates("the scene shows a secret", view.scene(), other_view.scene())?;
        pair.same("the status shows a secret", B::status)?;
        pair.same("`are_options_open` shows a secret", B::are_options_open)?;
        if pair.is_deciding || one.are_options_open() {
            pair.same("the options show a secret", options)?;
        } else if one.status().side().is_some() {
            listing::compare(!side, pair.battles)?;
        }
        Ok(pair)
    }

    fn same<T: PartialEq + std::fmt::Debug>(&self, what: &str, ask: impl Fn(&B) -> T) -> Result<(), Problem> {
        let [one, other] = self.battles.map(ask);
        Law::Secrets.equates(what, one, other)
    }

    fn compare_reach(&self, units: impl Iterator<Item = usize>) -> Result<(), Problem> {
        units.filter(|_| self.is_deciding).try_for_each(|unit| {
            self.same("reach shows a secret", |battle| battle.reach(UnitId(unit as u16)))
        })
    }

    fn compare_moves(&self, probes: &[Move<B::Action>]) -> Result<(), Finding<B::Action>> {
        probes.iter().try_for_each(|probe| {
            probe.answers_for(|| self.compare_answers(probe).and_then(|()| self.compare_outcomes(probe)))
        })
    }

    fn compare_answers(&self, &Move { side, ref action, .. }: &Move<B::Action>) -> Result<(), Problem> {
        if side != self.side {
            return Ok(());
        }
        self.same("the check shows a secret", |battle| battle.check(side, action))?;
        self.same("`may_reveal` shows a secret", |battle| battle.may_reveal(side, action))?;
        self.same("the preview shows a secret", |battle| self.is_deciding.then(|| battle.preview(action)))
    }

    /// Takes an action of either side in both battles, with the same faces.
    fn compare_outcomes(&self, probe: &Move<B::Action>) -> Result<(), Problem> {
        let ([mut one, mut other], mut faces) = (self.battles.map(B::clone), Vec::new());
        let Ok(told) = probe.make(&mut one, &mut faces) else { return Ok(()) };
        let (mut given, mut retold) = (Given::new(&faces), Chronicle::default());
        // The enemy may rely on a secret that the other battle does not have.
        let Ok(()) = other.apply(probe.side, &probe.action, &mut given, &mut retold) else { return Ok(()) };

        let [view, other_view] = [one, other].map(|battle| battle.view(self.side.into()));
        if probe.side == self.side
            && faces.is_empty()
            && !self.battles[0].may_reveal(self.side, &probe.action)
        {
            Law::Secrets.equates("`may_reveal` is false, and the view shows a secret", &view, &other_view)?;
        }
        if given.finish().is_ok() && view == other_view {
            Law::Secrets.equates("events show a secret", self.seen(&told), self.seen(&retold))?;
        }
        Ok(())
    }

    fn seen<'e>(&self, chronicle: &'e Chronicle<B>) -> Vec<&'e Event<B>> {
        chronicle.events().iter().filter(|event| event.is_seen_by(self.side.into())).collect()
    }
}
