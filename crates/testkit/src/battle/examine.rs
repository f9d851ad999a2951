//! The costly checks, at one decision.

use mitraille_battle::Battle;
use mitraille_core::{RandomDice, Seeded, Side};

use super::moves::{Finding, Move, choose};
use super::mutate::Mutator;
use super::position::{Made, Position};
use super::twins::Twin;
use super::{actions, places, saves, secrets, truth, undo};
use crate::breach::{Problem, without_panic};
use crate::{Coverage, Law, wording};

/// How many other options, stale actions, and mutants of each are tried.
const EACH_KIND: usize = 2;
/// How seldom an examination lists every option of every piece, which costs more than all the rest.
pub(super) const TRUTH_ONE_IN: usize = 10;

/// Every law but that of whole saves. Each has a stream of its own, so that it does the same whatever `next` is.
pub(super) fn decision<B: Battle>(
    position: &Position<B>,
    next: Option<&Move<B::Action>>,
    seed: u64,
    coverage: &mut Coverage,
) -> Result<(), Finding<B::Action>> {
    let (battle, stream) = (&position.battle, |index| Seeded::new(Seeded::nth_seed(seed, index)));
    actions::validate(battle, Law::ValidStates)?;
    position.twins_started()?;
    wording::check(&battle.status())?;
    let options = actions::check_options(battle, &mut stream(0))?;

    let mut probes = Vec::from_iter(next.cloned());
    probes.extend(draw_probes(position, &options, &mut stream(1)));
    for probe in &probes {
        suspect(position, probe, coverage)?;
    }
    places::sight_is_mutual(battle)?;
    position.twins.iter().try_for_each(|twin| twin.examine(battle, &mut stream(5)))?;
    saves::rebuild(position, &mut stream(2))?;
    for side in Side::BOTH {
        secrets::compare_with_imagined(side, battle, &options, &probes, &mut stream(3))?;
    }
    saves::damage(position, &mut stream(4))?;
    if stream(6).pick(TRUTH_ONE_IN) == Some(0) {
        truth::check(position, &probes, &mut stream(7))?;
    }
    Ok(())
}

/// The laws that one action, legal or not, can break by itself.
pub(super) fn suspect<B: Battle>(
    position: &Position<B>,
    probe: &Move<B::Action>,
    coverage: &mut Coverage,
) -> Result<(), Finding<B::Action>> {
    probe.answers_for(|| {
        actions::attempt(&position.battle, probe, coverage)?;
        position.try_out(probe).map_or(Ok(()), |made| aftermath(position, probe, &made).map(drop))
    })
}

/// The laws that every action of a game is held to. Gives the twins that are still in step.
pub(super) fn aftermath<B: Battle>(
    position: &Position<B>,
    next: &Move<B::Action>,
    made: &Made<B>,
) -> Result<Vec<Twin<B>>, Problem> {
    let (before, events, after) = (&position.battle, made.told.events(), &made.after);
    places::check(before, events, after)?;
    if made.faces.is_empty() {
        undo::check(before, next, events, after)?;
    }
    position.twins_after(next, made)
}

/// Every law, and no panic escapes.
pub(super) fn thoroughly<B: Battle>(
    position: &Position<B>,
    next: Option<&Move<B::Action>>,
    seed: u64,
) -> Result<Coverage, Finding<B::Action>> {
    without_panic(|| {
        let mut coverage = Coverage::default();
        decision(position, next, seed, &mut coverage)?;
        saves::reopen(position, seed)?;
        Ok(coverage)
    })
}

/// What a careless app might send: options, stale actions, mutants of both, and some from the wrong side.
fn draw_probes<B: Battle>(
    position: &Position<B>,
    options: &[Move<B::Action>],
    luck: &mut Seeded,
) -> Vec<Move<B::Action>> {
    let side = position.battle.status().side().unwrap_or_default();
    let mutator = Mutator::of(&position.battle);
    let mut probes = Vec::new();
    for source in [options, &position.moves] {
        for round in 0..EACH_KIND {
            let Some(Move { action, .. }) = choose(source, luck) else { continue };
            probes.push(Move::new(side, action.clone(), luck));
            probes.extend(mutator.mutate(action, luck).map(|mutant| Move::new(side, mutant.value, luck)));
            if round == 0 {
                probes.push(Move::new(!side, action.clone(), luck));
            }
        }
    }
    probes
}
