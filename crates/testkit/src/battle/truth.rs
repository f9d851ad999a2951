//! What an app is told must be so: options, orders, drags, tracks, the score, and the umpire's changes.

use std::collections::HashSet;

use mitraille_battle::{Amendment, Aspect, Battle, Board, Change, Game, Happening, Stance};
use mitraille_core::{Language, Phrase, RandomDice, Seeded, Side, Spot, UnitId, Viewer, Vocabulary};

use super::actions;
use super::moves::{Finding, Move, choose};
use super::position::Position;
use crate::Law;
use crate::breach::Problem;

/// How many options are read back and followed, and how many drags and changes are tried.
const TRIES: usize = 6;
/// How many actions follow a change that the umpire has made.
const ACTIONS_AFTER: usize = 12;

pub(super) fn all_options<B: Battle>(battle: &B) -> Vec<B::Action> {
    let mut options = Vec::new();
    battle.options(&mut options);
    options
}

/// A point at most `distance` across or down from `centre`.
pub(super) fn somewhere(centre: Spot, distance: i32, luck: &mut Seeded) -> Spot {
    centre.map(|length| length - distance + luck.pick(2 * distance as usize + 1).unwrap_or(0) as i32)
}

/// A piece, a place that is mostly near it, and now and then a facing.
pub(super) fn gesture<B: Battle>(
    battle: &B,
    options: &[B::Action],
    luck: &mut Seeded,
) -> (UnitId, Spot, Option<i32>) {
    let actor = choose(options, luck).and_then(|action| battle.actors(action).first().copied());
    let piece = actor.map_or(UnitId(0), UnitId::from);
    let standing = battle.view(Viewer::Umpire).standing(Language::English);
    let size = battle.board().size();
    let at = standing
        .iter()
        .find(|it| it.id == piece)
        .and_then(|it| it.pose)
        .map_or(size.map(|it| it / 2), |it| it.at);
    let distance = size[0] >> (1 + luck.pick(4).unwrap_or(0));
    (piece, somewhere(at, distance, luck), luck.pick(720).map(|it| it as i32).filter(|&it| it < 360))
}

pub(super) fn check<B: Battle>(
    position: &Position<B>,
    probes: &[Move<B::Action>],
    luck: &mut Seeded,
) -> Result<(), Finding<B::Action>> {
    let battle = &position.battle;
    for (side, score) in battle.view(Viewer::Umpire).scoreboard(Language::English).sides.iter() {
        let sum = score.steps.iter().map(|step| step.change).sum();
        Law::Truth.equates(
            &format!("the steps of side {} miss its count", side.index()),
            score.count,
            sum,
        )?;
    }
    let Some(side) = battle.status().side() else { return Ok(()) };
    let options = all_options(battle);
    Law::Legality.equates(
        "an option is listed twice",
        options.len(),
        HashSet::<_>::from_iter(&options).len(),
    )?;
    for _ in 0..TRIES {
        let (piece, to, facing) = gesture(battle, &options, luck);
        for action in choose(&options, luck).cloned().into_iter().chain(battle.drag(&[piece], to, facing)) {
            let option = Move::new(side, action, luck);
            option.answers_for(|| {
                reads_back(battle, &option.action).and_then(|()| is_foreseen(battle, &option))
            })?;
        }
    }
    let can_act = HashSet::<_>::from_iter(options.iter().flat_map(|action| battle.actors(action)));
    for probe in probes.iter().filter(|probe| probe.side == side && battle.check(side, &probe.action).is_ok())
    {
        probe.answers_for(|| {
            let actors = battle.actors(&probe.action);
            let is_offered = actors.is_empty() || actors.iter().any(|actor| can_act.contains(actor));
            Law::Truth.requires(is_offered, || format!("{actors:?} can act, and no option says so"))?;
            reads_back(battle, &probe.action).and_then(|()| is_foreseen(battle, probe))
        })?;
    }
    Ok(amend(position, &options, luck)?)
}

pub(super) fn reads_back<B: Battle>(battle: &B, action: &B::Action) -> Result<(), Problem> {
    Language::ALL.iter().try_for_each(|&language| {
        let order = action.order(battle.names().voice(language));
        Law::Truth.equates(
            &format!("`{order}` reads as something else"),
            Ok(action),
            battle.read_order(&order).as_ref(),
        )
    })
}

/// The action is legal, and makes the tracks that were foreseen, unless dice or a secret step in.
fn is_foreseen<B: Battle>(battle: &B, probe: &Move<B::Action>) -> Result<(), Problem> {
    let forecast = battle.forecast(probe.side, &probe.action).map_err(actions::option_refused)?;
    forecast.fights.iter().try_for_each(|fight| actions::check_situation(battle, &fight.situation))?;
    let mut faces = Vec::new();
    let told = probe.make(&mut battle.clone(), &mut faces).map_err(actions::option_refused)?;
    let seen = || told.events().iter().filter(|event| event.is_seen_by(probe.side.into()));
    let is_surprised = seen()
        .any(|event| matches!(event.what, Happening::Revealed { .. }) || battle.is_surprise(&event.what));
    if !faces.is_empty() || is_surprised {
        return Ok(());
    }
    let made = Vec::from_iter(seen().flat_map(|event| event.trails(battle)));
    // The enemy's secrets may move his own pieces, unforeseen.
    let is_plain = battle.view(probe.side.into()) == battle.view(Viewer::Umpire)
        && !battle.may_reveal(probe.side, &probe.action);
    let is_own = |piece: UnitId| is_plain || battle.concerned(&probe.action).contains(&piece);
    let [foreseen, made] =
        [forecast.tracks, made].map(|all| Vec::from_iter(all.into_iter().filter(|it| is_own(it.piece))));
    Law::Truth.equates("the tracks are not those foreseen", foreseen, made)
}

/// Whatever change the umpire is allowed, the game goes on from it, and replays.
fn amend<B: Battle>(position: &Position<B>, options: &[B::Action], luck: &mut Seeded) -> Result<(), Problem> {
    let battle = &position.battle;
    let game =
        Game::<B>::at(position.origin().scenario().clone(), Some(battle.state()), battle.settings(), 0);
    let mut game = game.map_err(|faults| Law::ValidStates.broken(faults))?;
    let mut made = Vec::new();
    for _ in 0..TRIES {
        let (amendment, before) = (amendment(game.battle(), options, luck), game.battle().state());
        match game.amend(amendment.clone()) {
            Ok(()) => made.push(amendment),
            Err(_) => Law::Refusals.equates(
                "a refused amendment changes the state",
                before,
                game.battle().state(),
            )?,
        }
    }
    let blame = |problem: Problem| problem.after(format_args!("the umpire's {made:?}"));
    crate::breach::without_panic(|| {
        for _ in 0..ACTIONS_AFTER {
            let Some(Move { side, action, .. }) = Move::random(game.battle(), luck) else { break };
            game.apply(side, &action).map_err(actions::option_refused)?;
            actions::validate(game.battle(), Law::ValidStates)?;
        }
        let is_stuck = game.status().side().is_some() && Move::random(game.battle(), luck).is_none();
        Law::Progress.requires(!is_stuck, || "there is no option".into())?;
        game.save().replay().map(drop).map_err(|error| Law::Saves.broken(error))
    })
    .map_err(blame)
}

fn amendment<B: Battle>(battle: &B, options: &[B::Action], luck: &mut Seeded) -> Amendment {
    let (actor, to, facing) = gesture(battle, options, luck);
    let anyone = choose(&Vec::from_iter(battle.all_members()), luck).copied();
    let Some(member) = battle.member(actor).filter(|_| luck.pick(2) == Some(0)).or(anyone) else {
        return Amendment::Points(0);
    };
    let mut word = |aspect| choose(&battle.words(member, aspect), luck).map(|word| word.id().to_owned());
    let [condition, formation, order] = [Aspect::Condition, Aspect::Formation, Aspect::Order].map(&mut word);
    let (mut change, pose) = (Change::default(), Some(Stance::new(to, facing.unwrap_or(0))));
    let figure = luck.pick(5).unwrap_or(0) as u8;
    match luck.pick(8).unwrap_or(0) {
        0 => return Amendment::Points(figure),
        1 => change.strength = Some(figure),
        2 => change.condition = condition,
        3 => change.formation = formation,
        4 => change.order = order,
        5 => change.present = Some(false),
        6 => (change.present, change.pose) = (Some(true), pose),
        _ => change.pose = pose,
    }
    Amendment::of(member, change)
}

/// Every answer for apps that `side` may ask for is the same in both `battles`, which look alike to it.
pub(super) fn keeps_secrets<B: Battle>(
    side: Side,
    battles: [&B; 2],
    luck: &mut Seeded,
) -> Result<(), Problem> {
    fn same<B, T: PartialEq + std::fmt::Debug>(
        what: &str,
        battles: [&B; 2],
        ask: impl Fn(&B) -> T,
    ) -> Result<(), Problem> {
        Law::Secrets.equates(&format!("{what} shows a secret"), ask(battles[0]), ask(battles[1]))
    }
    same("the list of pieces", battles, |battle| battle.pieces(side.into(), Language::French))?;
    let [unit, target] =
        [side, !side].map(|side| choose(&Vec::from_iter(battles[0].units_of(side)), luck).copied());
    for (&combat, (unit, target)) in
        mitraille_battle::Combat::ALL.iter().zip([unit.zip(target); 2].into_iter().flatten())
    {
        same("a situation", battles, |battle| {
            battle.situation(side.into(), combat, [unit.into(), target.into()])
        })?;
    }
    if battles[0].status().side() != Some(side) {
        return Ok(());
    }
    let options = all_options(battles[0]);
    Law::Secrets.equates("the options show a secret", &options, &all_options(battles[1]))?;
    for _ in 0..TRIES {
        let (piece, to, facing) = gesture(battles[0], &options, luck);
        same("a drag", battles, |battle| battle.drag(&[piece], to, facing))?;
        let option = choose(&options, luck);
        same("a forecast", battles, |battle| {
            option.map(|it| (battle.forecast(side, it), battle.caption(it, Language::English)))
        })?;
    }
    Ok(())
}
