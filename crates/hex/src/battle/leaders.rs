//! Renowned leaders: where they go, and what their loss does.

use mitraille_battle::{Happening, PieceId, Sink, Track};
use mitraille_core::{Distance, Log, Refusal, Rule, Side, Term, Ud, say, term};

use super::movement::Path;
use super::state::Stage;
use super::{Cell, Event, HexBattle, Post};
use crate::rule;

const LEADER: Term = term!("leader", "leader", "chef");
pub(crate) const LEADER_MOVE: u32 = 5;

impl HexBattle {
    /// The hex of a side's leader, while he is on the field.
    #[inline]
    pub(crate) fn leader_hex(&self, side: Side) -> Option<Cell> {
        self.hex_of(self.play.leaders[side]?)
    }

    #[inline]
    pub(crate) fn hex_of(&self, post: Post) -> Option<Cell> {
        match post {
            Post::Attached(unit) => self.base(unit).copied(),
            Post::Detached { at, .. } => Some(at),
            Post::Killed | Post::Captured => None,
        }
    }

    #[inline]
    pub(crate) fn has_leader(&self, unit: PieceId) -> bool {
        self.play.leaders[self.side(unit)] == Some(Post::Attached(unit))
    }

    pub(crate) fn leader_rating(&self, side: Side) -> u8 {
        self.scenario().sides[side].leader.as_ref().map_or(0, |leader| leader.rating)
    }

    #[inline]
    pub(crate) fn is_demoralised(&self, side: Side) -> bool {
        matches!(self.play.leaders[side], Some(Post::Killed | Post::Captured))
    }

    /// The post that the deciding side declares at the start of a turn: with `unit`, or detached.
    pub(crate) fn declaration(&self, unit: Option<PieceId>, log: &mut impl Log) -> Result<Post, Refusal> {
        let side = self.side;
        let at = self.leader_hex(side).ok_or_else(|| no_leader(side))?;
        let Some(unit) = unit else { return Ok(Post::Detached { at, moved: false }) };
        rule::JOINING.requires(self.own(side, unit)?.distance(at) <= 1, || {
            say!("{unit} is not next to the leader, at {at}", "{unit} n'est pas à côté du chef, en {at}")
        })?;
        let rating = self.leader_rating(side);
        log.ruling(rule::ONE_LEADER, LEADER, say!("is rated {rating}", "a une valeur de {rating}"));
        Ok(Post::Attached(unit))
    }

    /// The hex of the leader of `side`, if he is free to ride.
    #[inline]
    pub(crate) fn rider(&self, side: Side) -> Result<Cell, Refusal> {
        let (at, moved) = match self.play.leaders[side] {
            Some(Post::Detached { at, moved }) => (at, moved),
            Some(Post::Attached(unit)) => {
                let why =
                    say!("the leader stays with {unit} all turn", "le chef reste avec {unit} tout le tour");
                return Err(rule::ATTACHED.refuses(why));
            }
            _ => return Err(no_leader(side)),
        };
        let has_begun = !matches!(self.play.stage, Stage::Deployment(_) | Stage::Leaders(_));
        rule::DETACHED.requires(has_begun && !moved, || {
            say!(
                "the leader moves once a turn, after it has begun",
                "le chef se déplace une fois par tour, celui-ci commencé"
            )
        })?;
        Ok(at)
    }

    #[inline]
    pub(crate) fn leader_move(&self, side: Side, to: Cell) -> Result<Path, Refusal> {
        let at = self.rider(side)?;
        rule::DETACHED.requires((1..=LEADER_MOVE).contains(&at.distance(to)), || {
            say!(
                "{to} is {distance} away, and he moves 1 to 5 UD",
                "{to} est à {distance}, et il parcourt de 1 à 5 UD",
                distance = hexes(at.distance(to))
            )
        })?;
        self.is_open_to_leader(side, to)?;
        let shortest = (at.distance(to)..=LEADER_MOVE).find_map(|steps| self.ride(side, at, to, steps));
        shortest.ok_or_else(|| {
            rule::LEADER_PATH.refuses(say!(
                "the leader has no way to {to} within 5 UD that keeps clear of the enemy and of barred ground",
                "le chef n'a aucun chemin vers {to}, en 5 UD, qui se tienne à l'écart de l'ennemi et du terrain infranchissable"
            ))
        })
    }

    pub(crate) fn is_open_to_leader(&self, side: Side, to: Cell) -> Result<(), Refusal> {
        let is_open =
            self.grid().is_passable(to) && self.occupant(to).is_none_or(|unit| self.side(unit) == side);
        rule::STEP.requires(is_open, || {
            say!(
                "{to} is off the map, impassable, or the enemy's",
                "{to} est hors de la carte, infranchissable, ou à l'ennemi"
            )
        })
    }

    /// A way `to` a hex in so many `steps`, on which the leader of `side` is not captured before he gets there.
    fn ride(&self, side: Side, from: Cell, to: Cell, steps: u32) -> Option<Path> {
        if from.distance(to) == 1 {
            return Some(Path::from_slice(&[to]));
        }
        let is_safe = |hex| self.grid().is_passable(hex) && !self.is_within_enemy_grasp(side, hex);
        let mut onward =
            from.neighbours().into_iter().filter(|&next| next.distance(to) < steps && is_safe(next));
        let (next, mut path) = onward.find_map(|next| Some((next, self.ride(side, next, to, steps - 1)?)))?;
        path.insert(0, next);
        Some(path)
    }

    /// Gives the leader of `side` a new `post`, to which he rides along `path`.
    pub(crate) fn post_leader(
        &mut self,
        side: Side,
        post: Post,
        path: &[Cell],
        rule: Rule,
        events: &mut impl Sink<Self>,
    ) {
        let start = self.leader_of(side).zip(self.leader_hex(side));
        self.play.leaders[side] = Some(post);
        self.announce(rule, events, || {
            match start.and_then(|(leader, from)| Track::along(leader, from, path)) {
                Some(track) => Happening::Moved { tracks: [track].into() },
                None => Happening::Own(Event::Leader { side, post }),
            }
        });
        if self.is_demoralised(side) {
            self.play.command_points[side] = 0;
            events.announce(rule::LEADER_LOST, || Event::Demoralised { side });
        }
        if matches!(post, Post::Detached { at, .. } if self.is_within_enemy_grasp(side, at)) {
            self.post_leader(side, Post::Captured, &[], rule::CAPTURED, events);
        }
    }

    /// Takes a `post` for the leader of `side`, straight from where he is.
    pub(crate) fn take_post(&mut self, side: Side, post: Post, rule: Rule, events: &mut impl Sink<Self>) {
        self.post_leader(side, post, self.step_to(side, post).as_slice(), rule, events);
    }

    /// The hex of `post`, unless the leader of `side` is there already.
    pub(crate) fn step_to(&self, side: Side, post: Post) -> Option<Cell> {
        self.hex_of(post).filter(|&at| Some(at) != self.leader_hex(side))
    }

    /// Whether the leader of `side` is detached, within 1 UD of `hex`.
    #[inline]
    pub(crate) fn has_lone_leader_by(&self, side: Side, hex: Cell) -> bool {
        matches!(self.play.leaders[side], Some(Post::Detached { at, .. }) if at.distance(hex) <= 1)
    }
}

fn no_leader(side: Side) -> Refusal {
    rule::ONE_LEADER
        .refuses(say!("{side}: no leader is on the field", "{side} : aucun chef n'est sur le terrain"))
}

#[inline]
pub(crate) fn hexes(count: u32) -> Distance<Ud> {
    Distance::whole(count.try_into().unwrap_or(u16::MAX))
}
