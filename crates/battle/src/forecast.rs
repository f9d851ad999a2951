//! What an action would do, and what two pieces would do to each other, as far as one viewer knows.

use alloc::vec::Vec;

use mitraille_core::{__private::EitherDice, Given, NoLog, Refusal, Seeded, Side, UnitId, Viewer, say};

use crate::{Battle, Chronicle, Combat, Cost, Fight, Happening, Member, Trail};

/// What a legal action would cost and do.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Forecast<A> {
    /// What it costs.
    pub cost: Cost,
    /// The moves that it makes, unless dice or a secret step in.
    pub tracks: Vec<Trail>,
    /// Each combat that it brings.
    pub fights: Vec<Fight<A>>,
}

/// A battle made up from what `viewer` knows, which can therefore tell it no secret.
fn as_known<B: Battle>(battle: &B, viewer: Viewer) -> B {
    battle.view(viewer).imagine(&mut Seeded::new(0))
}

pub(crate) fn forecast<B: Battle>(
    battle: &B,
    side: Side,
    action: &B::Action,
) -> Result<Forecast<B::Attack>, Refusal> {
    let (cost, plan) = (battle.check(side, action)?, battle.plan(side, action, &mut NoLog)?);
    let intended = || battle.intended(&plan).iter().map(|track| battle.trail(track)).collect();
    let tracks = rehearsed(battle, side, action).unwrap_or_else(intended);
    // A situation rests on what the deciding side knows, so one that interrupts gets none.
    let fights = if battle.status().side() == Some(side) { battle.fights(action, &plan) } else { Vec::new() };
    Ok(Forecast { cost, tracks, fights })
}

/// The tracks of `action` and of all that follows from it, unless that takes dice or meets a secret that was made up.
fn rehearsed<B: Battle>(battle: &B, side: Side, action: &B::Action) -> Option<Vec<Trail>> {
    let (mut known, mut dice, mut told) =
        (as_known(battle, side.into()), Given::new(&[]), Chronicle::default());
    known.apply(side, action, &mut EitherDice::Real(&mut dice), &mut told).ok()?;
    dice.finish().ok()?;
    let seen = || told.events().iter().filter(|event| event.is_seen_by(side.into()));
    let shows_an_enemy = |what: &Happening<B>| match what {
        Happening::Revealed { units } => units.iter().any(|&unit| battle.side(unit) != side),
        Happening::Moved { tracks } => tracks.iter().any(|track| {
            let is_due = matches!(track.mover, Member::Piece(piece) if battle.arrival_of(piece).is_some());
            track.from.is_none() && battle.side(track.mover) != side && !is_due
        }),
        _ => false,
    };
    (!seen().any(|event| shows_an_enemy(&event.what) || battle.is_surprise(&event.what)))
        .then(|| seen().flat_map(|event| event.trails(battle)).collect())
}

pub(crate) fn confront<B: Battle>(
    battle: &B,
    viewer: Viewer,
    combat: Combat,
    pair: [UnitId; 2],
) -> Result<B::Attack, Refusal> {
    let in_sight =
        |number: UnitId| match battle.member(number) {
            Some(Member::Piece(unit)) if battle.base(unit).is_some() && !battle.is_stand_in(unit) => Ok(unit),
            _ => Err(B::SEQUENCE
                .refuses(say!("{number} is no unit in sight", "{number} n'est pas une unité en vue"))),
        };
    let [unit, target] = [in_sight(pair[0])?, in_sight(pair[1])?];
    B::SEQUENCE.requires(battle.side(unit) != battle.side(target), || {
        say!("{unit} and {target} are on one side", "{unit} et {target} sont du même camp")
    })?;
    as_known(battle, viewer).confront(combat, [unit, target])
}
