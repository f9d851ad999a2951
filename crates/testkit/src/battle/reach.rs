//! How honest `reach` is, and whole games played as an app's user would play them.

use std::fmt::{self, Display};

use mitraille_battle::{Advice, Battle, Board, Piece, SettingsOf, Shape};
use mitraille_bots::{Bot, Greedy, Seat};
use mitraille_core::{Language, NoLog, Phrase, RandomDice, Seeded, Side, Spot, distance};

use super::moves::choose;
use super::position::Position;
use super::{actions, truth};
use crate::breach::{Problem, without_panic};
use crate::{Breach, Law, Laws};

/// How many points are tried inside a reach, and how many outside it.
const POINTS: usize = 20;
/// The share of either, in per cent, that must be as the reach says.
const HONEST: u32 = 95;

/// How far the reach of pieces agreed with their drags.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Surveyed {
    /// How many reaches were tried.
    pub pieces: u32,
    /// Of the points inside, how many a drag got to, and how many there were.
    pub inside: [u32; 2],
    /// Of the points round about, how many it did not get to, and how many there were.
    pub outside: [u32; 2],
}

impl Display for Surveyed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { pieces, inside: [reached, inside], outside: [missed, outside] } = self;
        write!(
            f,
            "{pieces} pieces: {reached} of {inside} points inside reached, {missed} of {outside} outside not"
        )
    }
}

impl Laws {
    /// Plays a scenario between greedy bots once for each [case](Self::cases), every action as an order in words.
    ///
    /// At a [sample](Self::examine_one_in) of decisions, a piece is dragged to points inside its reach and round about, and
    /// the last drag is played. Of each sort, 95% must be as the reach says, to within a quarter of the piece's frontage.
    ///
    /// # Panics
    /// If the scenario does not start.
    pub fn gestures<B: Advice>(
        self,
        scenario: &B::Scenario,
        settings: &SettingsOf<B>,
    ) -> Result<Surveyed, Breach<Surveyed>> {
        let (start, mut surveyed) = (Position::<B>::start(scenario, settings).battle, Surveyed::default());
        let played = without_panic(|| {
            for game in 0..self.cases {
                self.seed(Seeded::nth_seed(self.seed, game.into()))
                    .play_by_hand(start.clone(), &mut surveyed)?;
            }
            let is_honest =
                [surveyed.inside, surveyed.outside].iter().all(|[right, all]| 100 * right >= HONEST * all);
            Law::Truth.requires(is_honest, || "reach and drag disagree".into())
        });
        played.map(|()| surveyed).map_err(|problem| problem.in_case(surveyed, self.seed))
    }

    fn play_by_hand<B: Advice>(self, mut battle: B, surveyed: &mut Surveyed) -> Result<(), Problem> {
        let (mut luck, mut bot, mut shortlist) = (Seeded::new(self.seed), Greedy::new(self.seed), Vec::new());
        for _ in 0..self.longest_game {
            let Some(seat) = Seat::new(&battle, &mut shortlist) else { return Ok(()) };
            let (side, chosen) = (seat.side(), bot.choose(&seat).map(|index| seat.options()[index].clone()));
            let is_sampled = luck.pick(self.examine_one_in) == Some(0);
            let dragged = if is_sampled { survey(&battle, side, surveyed, &mut luck)? } else { None };
            let action = dragged.or(chosen).ok_or_else(|| Law::Progress.broken("there is no option"))?;
            let order = action.order(battle.names().voice(if luck.pick(2) == Some(0) {
                Language::English
            } else {
                Language::French
            }));
            let action =
                battle.read_order(&order).map_err(|why| Law::Truth.broken(format!("`{order}`: {why}")))?;
            battle.apply(side, &action, &mut luck, &mut NoLog).map_err(actions::option_refused)?;
        }
        Err(Law::Progress.broken("the game does not end"))
    }
}

/// Tries the reach of one piece that can move, and gives a drag of it.
fn survey<B: Battle>(
    battle: &B,
    side: Side,
    surveyed: &mut Surveyed,
    luck: &mut Seeded,
) -> Result<Option<B::Action>, Problem> {
    truth::all_options(battle).iter().step_by(7).try_for_each(|action| truth::reads_back(battle, action))?;
    let mut pieces = battle.pieces(side.into(), Language::English);
    pieces.retain(|piece| piece.pose.is_some_and(|pose| battle.drag(&[piece.id], pose.at, None).is_ok()));
    let Some(piece) = choose(&pieces, luck) else { return Ok(None) };
    Law::Truth.requires(piece.can_act == Some(true), || {
        format!("{} can be dragged, and has no option", piece.name)
    })?;
    let (reach, size) = (battle.reach(piece.id), battle.board().size());
    let centre = piece.pose.map_or([0; 2], |pose| pose.at);
    let radius = reach.iter().map(|shape| furthest(shape, centre)).max().unwrap_or(frontage(piece)) * 5 / 4;
    let (mut tried, mut last) = ([0; 2], None);
    for to in (0..100 * POINTS).map(|_| truth::somewhere(centre, radius, luck)) {
        let is_inside = reach.iter().any(|shape| shape.contains(to));
        if tried[usize::from(is_inside)] == POINTS || (0..2).any(|axis| !(0..=size[axis]).contains(&to[axis]))
        {
            continue;
        }
        tried[usize::from(is_inside)] += 1;
        last = battle.drag(&[piece.id], to, None).ok();
        let plan = last
            .as_ref()
            .map(|action| battle.plan(side, action, &mut NoLog))
            .transpose()
            .map_err(actions::option_refused)?;
        let end =
            plan.zip(battle.member(piece.id)).and_then(|(plan, member)| battle.destination(&plan, member));
        let is_reached = end.is_some_and(|end| distance(end.at, to) <= frontage(piece) / 4);
        let [right, all] = if is_inside { &mut surveyed.inside } else { &mut surveyed.outside };
        (*right, *all) = (*right + u32::from(is_reached == is_inside), *all + 1);
    }
    surveyed.pieces += 1;
    Ok(last)
}

/// The front of a rectangle, or else the width of any other outline.
fn frontage(piece: &Piece) -> i32 {
    match piece.outline.as_deref().unwrap_or_default() {
        &[left, right, _, _] => distance(left, right),
        corners => {
            corners.iter().flat_map(|one| corners.iter().map(|other| other[0] - one[0])).max().unwrap_or(1000)
        }
    }
}

fn furthest(shape: &Shape, from: Spot) -> i32 {
    match shape {
        Shape::Polygon { points } => points.iter().map(|&point| distance(from, point)).max().unwrap_or(0),
        Shape::Circle { centre, radius } => distance(from, *centre) + radius,
        _ => 0,
    }
}
