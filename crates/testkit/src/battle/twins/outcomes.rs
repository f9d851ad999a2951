//! What comes of an action in a game and in its twin.
//!
//! The same dice may fall to other units. So where the two part, the action is taken many times in both, and the law
//! is broken only if something befalls a piece far more often in one than in the other.

use std::collections::BTreeMap;

use mitraille_battle::{
    Battle, Chronicle, Event, Footprint, Happening, Member, PieceId, PlaceOf, Presence, Status,
};
use mitraille_core::{NoLog, Seeded, Set, Term, Vocabulary};

use super::Twin;
use super::likeness::Change;
use super::rounding::{self, DRIFT, are_near};
use crate::battle::moves::{Move, new_seed};
use crate::breach::Problem;

/// After so many trials, they go on only if some count is at least so many standard deviations from even.
const ROUNDS: [(usize, f64); 4] = [(24, 2.), (96, 3.), (384, 4.), (1536, f64::INFINITY)];
/// Chance gives so many less than once in ten million times.
const PROOF: f64 = 5.5;
/// Pieces that end further apart than this, in thousandths, have gone different ways.
const ASTRAY: i32 = 50;

/// A piece's presence, the strength that it has lost, its condition if it is in sight, and its flags.
type Fate<F> = (Presence, u8, Option<Term>, Set<F>);

/// All that the engine knows of how a battle stands, with the pieces in the game's order and the right way round.
struct Standing<B: Battle> {
    turn: (Status, u8),
    fates: Vec<Fate<B::Flag>>,
    places: Vec<Option<PlaceOf<B>>>,
}

impl<B: Battle> Standing<B> {
    fn of(battle: &B) -> Self {
        Self::through(battle, |piece| piece, |place| place)
    }

    fn through(
        battle: &B,
        piece: impl Fn(PieceId) -> PieceId,
        place: impl Fn(PlaceOf<B>) -> PlaceOf<B>,
    ) -> Self {
        let fate = |piece| {
            let is_unit_in_sight = battle.base(piece).is_some() && !battle.is_stand_in(piece);
            let flags = B::Flag::ALL.iter().copied().filter(|&flag| battle.is(piece, flag)).collect();
            (
                battle.presence(piece),
                battle.lost(piece),
                is_unit_in_sight.then(|| battle.condition(piece)),
                flags,
            )
        };
        let pieces = || battle.all_pieces().map(&piece);
        Self {
            turn: (battle.status(), battle.points()),
            fates: pieces().map(fate).collect(),
            places: pieces().map(|piece| battle.footprint(piece).map(|base| place(base.place()))).collect(),
        }
    }

    /// What is so in each and not in the other, with a `margin` for places if they count. Names are those of `battle`.
    fn differences(&self, other: &Self, margin: Option<i32>, battle: &B) -> Vec<[String; 2]> {
        let mut differences = Vec::new();
        if self.turn != other.turn {
            differences
                .push([self, other].map(|own| format!("the status and the points are {:?}", own.turn)));
        }
        for piece in battle.all_pieces() {
            let (name, index) = (battle.name(piece), piece.index());
            if self.fates[index] != other.fates[index] {
                differences.push([self, other].map(|own| format!("`{name}` ends as {:?}", own.fates[index])));
            } else if margin
                .is_some_and(|margin| !are_near::<B>(self.places[index], other.places[index], margin))
            {
                differences
                    .push([self, other].map(|own| format!("`{name}` ends at {:?}", own.places[index])));
            }
        }
        differences
    }
}

impl<B: Battle> Twin<B> {
    pub(super) fn starts_like(&self, battle: &B) -> Result<(), Problem> {
        let differences =
            Standing::of(battle).differences(&self.standing(&self.battle), Some(ASTRAY), battle);
        differences.first().map_or(Ok(()), |[own, twins]| {
            Err(self.likeness.change.broken(format_args!("at the start {twins}, where {own}")))
        })
    }

    /// Takes a move that told these `events` and led from `before` to `after`. Gives the twin, if it is still in step.
    pub(in crate::battle) fn follow(
        &self,
        before: &B,
        made: &Move<B::Action>,
        events: &[Event<B>],
        after: &B,
    ) -> Result<Option<Self>, Problem> {
        let echo = Move { action: self.likeness.action_there(before, &made.action), ..made.clone() };
        self.rules_alike(before, made.side, [&made.action, &echo.action])?;
        let (mut twin, mut faces) = (self.clone(), Vec::new());
        let Ok(retold) = echo.make(&mut twin.battle, &mut faces) else { return Ok(None) };
        if self.is_in_step(after, &twin.battle) {
            return Ok(self.has_same_markers(events, &retold).then_some(twin));
        }
        self.weigh(before, [made, &echo])?;
        // Other dice may bring it back, unless it was not the dice that parted them.
        let (luck, tries) = (&mut made.dice.clone(), if faces.is_empty() { 0 } else { ROUNDS[0].0 });
        Ok((0..tries).find_map(|_| {
            let mut twin = self.clone();
            let again = Move { dice: Seeded::new(new_seed(luck)), ..echo.clone() };
            let retold = again.make(&mut twin.battle, &mut Vec::new()).ok()?;
            (self.is_in_step(after, &twin.battle) && self.has_same_markers(events, &retold)).then_some(twin)
        }))
    }

    fn standing(&self, twin: &B) -> Standing<B> {
        Standing::through(twin, |piece| self.likeness.piece(piece), |place| self.likeness.place(place))
    }

    fn is_in_step(&self, battle: &B, twin: &B) -> bool {
        let likeness = &self.likeness;
        let drift = if matches!(likeness.change, Change::Reordered) { 0 } else { DRIFT };
        Standing::of(battle).differences(&self.standing(twin), Some(drift), battle).is_empty()
            && battle.acting().map(|command| likeness.command(command)) == twin.acting()
            && battle
                .all_commands()
                .all(|own| battle.is_activated(own) == twin.is_activated(likeness.command(own)))
            && likeness.has_same_own_state(battle, twin)
    }

    /// Whether leaders and markers went to the same places in a mirror, which only their tracks can tell.
    fn has_same_markers(&self, events: &[Event<B>], retold: &Chronicle<B>) -> bool {
        let ends = |events: &[Event<B>]| {
            let tracks = events.iter().flat_map(|event| match &event.what {
                Happening::Moved { tracks } => &tracks[..],
                _ => &[],
            });
            let markers = tracks.filter(|track| matches!(track.mover, Member::Command(_)));
            Vec::from_iter(markers.map(|track| (track.mover, track.to.place())))
        };
        let (own, twins) = (ends(events), ends(retold.events()));
        let is_alike = |(&(one, place), &(other, twins))| {
            one == other && are_near::<B>(Some(place), Some(self.likeness.place(twins)), DRIFT)
        };
        !matches!(self.likeness.change, Change::Mirrored(_))
            || own.len() == twins.len() && own.iter().zip(&twins).all(is_alike)
    }

    /// Takes a move many times, as the game has it and as the twin does, and compares what comes of it.
    fn weigh(&self, battle: &B, moves: [&Move<B::Action>; 2]) -> Result<(), Problem> {
        // With both ways open, a mirror cannot ask that the same one is taken.
        let margin = (!matches!(self.likeness.change, Change::Mirrored(_))).then_some(ASTRAY);
        let (mut counts, mut dice) = (BTreeMap::<String, ([u32; 2], Seeded)>::new(), moves[0].dice.clone());
        let (luck, mut trials) = (&mut dice.clone(), 0);
        for (enough, doubt) in ROUNDS {
            while trials < enough {
                let [own, twins] =
                    [(battle, moves[0]), (&self.battle, moves[1])].map(|both| taken(both, &dice));
                for facts in Standing::of(&own).differences(&self.standing(&twins), margin, battle) {
                    for (whose, fact) in facts.into_iter().enumerate() {
                        counts.entry(fact).or_insert(([0; 2], dice.clone())).0[whose] += 1;
                    }
                }
                (dice, trials) = (Seeded::new(new_seed(luck)), trials + 1);
            }
            let worst = counts
                .iter()
                .max_by(|(_, one), (_, other)| deviations(one.0).total_cmp(&deviations(other.0)));
            let Some((fact, ([own, twins], dice))) = worst else { break };
            let found = deviations([*own, *twins]);
            if found >= PROOF && !self.is_on_an_edge(battle, moves, dice, margin) {
                return Err(self.likeness.change.broken(format_args!(
                    "it has other results: in {trials} trials, {fact} in {own} of the game's alone and {twins} of the twin's"
                )));
            }
            if found >= PROOF || found < doubt {
                break;
            }
        }
        Ok(())
    }

    fn is_on_an_edge(
        &self,
        battle: &B,
        moves: [&Move<B::Action>; 2],
        dice: &Seeded,
        margin: Option<i32>,
    ) -> bool {
        let is_on_an_edge = |(battle, made): (&B, &Move<B::Action>)| {
            let usual = Standing::of(&taken((battle, made), dice));
            rounding::is_on_an_edge(&self.likeness.change, battle, |nudged| {
                !usual.differences(&Standing::of(&taken((nudged, made), dice)), margin, battle).is_empty()
            })
        };
        [battle, &self.battle].into_iter().zip(moves).any(is_on_an_edge)
    }
}

/// The battle after a move, with these `dice`; as it was, if the move is refused.
fn taken<B: Battle>((battle, made): (&B, &Move<B::Action>), dice: &Seeded) -> B {
    let mut after = battle.clone();
    after.apply(made.side, &made.action, &mut dice.clone(), &mut NoLog).ok();
    after
}

/// How many standard deviations two counts are from even.
fn deviations([one, other]: [u32; 2]) -> f64 {
    f64::from(one.abs_diff(other)) / f64::from(one + other).sqrt()
}
