//! Renowned leaders: where they go, and what their loss does.

use mitraille_core::{Distance, Log, Refusal, Rule, Side, Sink, Term, Ud, UnitId, say, term};

use super::state::Stage;
use super::{Cell, Event, HexBattle, Post};
use crate::rule;

const LEADER: Term = term!("leader", "leader", "chef");
const LEADER_MOVE: u32 = 5;

impl HexBattle {
    /// The hex of a side's leader, while he is on the field.
    #[inline]
    pub(super) fn leader_hex(&self, side: Side) -> Option<Cell> {
        match self.state.leaders[side]? {
            Post::Attached(unit) => Some(self.unit(unit).at),
            Post::Detached { at, .. } => Some(at),
            Post::Killed | Post::Captured => None,
        }
    }

    #[inline]
    pub(super) fn has_leader(&self, unit: UnitId) -> bool {
        self.state.leaders[self.profile(unit).side] == Some(Post::Attached(unit))
    }

    pub(super) fn leader_rating(&self, side: Side) -> u8 {
        self.setup.scenario.sides[side].leader.as_ref().map_or(0, |leader| leader.rating)
    }

    #[inline]
    pub(super) fn is_demoralised(&self, side: Side) -> bool {
        matches!(self.state.leaders[side], Some(Post::Killed | Post::Captured))
    }

    /// The post that a side declares at the start of a turn: with `unit`, or detached.
    pub(super) fn declaration(
        &self,
        side: Side,
        unit: Option<UnitId>,
        log: &mut impl Log,
    ) -> Result<Post, Refusal> {
        let at = self.leader_hex(side).ok_or_else(|| no_leader(side))?;
        let Some(unit) = unit else { return Ok(Post::Detached { at, moved: false }) };
        rule::JOINING.requires(self.unit(self.own(side, unit)?).at.distance(at) <= 1, || {
            say!(
                "{unit} is not next to the leader, at {at}",
                "{unit} n'est pas à côté du chef, en {at}",
                unit,
                at
            )
        })?;
        let rating = self.leader_rating(side);
        log.ruling(rule::ONE_LEADER, LEADER, say!("is rated {rating}", "a une valeur de {rating}", rating));
        Ok(Post::Attached(unit))
    }

    #[inline]
    pub(super) fn leader_move(&self, side: Side, to: Cell) -> Result<Post, Refusal> {
        let (at, moved) = match self.state.leaders[side] {
            Some(Post::Detached { at, moved }) => (at, moved),
            Some(Post::Attached(unit)) => {
                return Err(rule::ATTACHED.refuses(say!(
                    "the leader stays with {unit} all turn",
                    "le chef reste avec {unit} tout le tour",
                    unit
                )));
            }
            _ => return Err(no_leader(side)),
        };
        let has_begun = !matches!(self.state.stage, Stage::Deployment(_) | Stage::Leaders(_));
        rule::DETACHED.requires(has_begun && !moved, || {
            say!(
                "the leader moves once a turn, after it has begun",
                "le chef se déplace une fois par tour, celui-ci commencé"
            )
        })?;
        rule::DETACHED.requires((1..=LEADER_MOVE).contains(&at.distance(to)), || {
            say!(
                "{to} is {distance} away, and he moves 1 to 5 UD",
                "{to} est à {distance}, et il parcourt de 1 à 5 UD",
                to,
                distance = hexes(at.distance(to))
            )
        })?;
        let is_open = self.setup.field.is_passable(to)
            && self.occupant(to).is_none_or(|unit| self.profile(unit).side == side);
        rule::STEP.requires(is_open, || {
            say!(
                "{to} is off the map, a lake, or the enemy's",
                "{to} est hors de la carte, un lac, ou à l'ennemi",
                to
            )
        })?;
        Ok(Post::Detached { at: to, moved: true })
    }

    pub(super) fn post_leader(&mut self, side: Side, post: Post, rule: Rule, events: &mut impl Sink<Event>) {
        self.state.leaders[side] = Some(post);
        events.announce(rule, || Event::Leader { side, post });
        if self.is_demoralised(side) {
            self.state.command_points[side] = 0;
            events.announce(rule::LEADER_LOST, || Event::Demoralised { side });
        }
        self.capture_if_exposed(side, events);
    }

    #[inline]
    pub(super) fn capture_if_exposed(&mut self, side: Side, events: &mut impl Sink<Event>) {
        if let Some(Post::Detached { at, .. }) = self.state.leaders[side]
            && self.is_within_enemy_grasp(side, at)
        {
            self.post_leader(side, Post::Captured, rule::CAPTURED, events);
        }
    }
}

fn no_leader(side: Side) -> Refusal {
    rule::ONE_LEADER.refuses(say!(
        "{side}: no leader is on the field",
        "{side} : aucun chef n'est sur le terrain",
        side
    ))
}

#[inline]
pub(super) fn hexes(count: u32) -> Distance<Ud> {
    Distance::whole(count.try_into().unwrap_or(u16::MAX))
}
