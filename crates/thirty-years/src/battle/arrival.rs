//! Coming onto the table, and leaving it: deployment, flank marches, ambushes, reinforcements and exits.

use alloc::vec::Vec;

use mitraille_battle::{Battle, Pace, PieceId, Presence, Rolling, Sink};
use mitraille_core::{Refusal, Rule, Side, say};
use mitraille_table::ud::{Body, Length, Point, Pose, Rect, UD, Zone};
use mitraille_table::{Angle, Flank, Tabletop};

use super::units::{base_at, place_in_ranks};
use super::{Stage, Terrain, ThirtyYearsBattle, Work};
use crate::{Category, Obstacle, rule};

const FLANK_DEPTH: Length = Length::whole(3);
/// The most units that one action places.
const MOST_PLACED: usize = 100;

pub(crate) fn not_to_be_placed(unit: PieceId, rule: Rule) -> Refusal {
    rule.refuses(say!("{unit} is not to be placed now", "{unit} n'est pas à placer maintenant"))
}

impl ThirtyYearsBattle {
    fn flank_of(&self, unit: PieceId) -> Option<Flank> {
        self.charter(self.command_of(unit)).flank_march
    }

    /// The middle of the edge that `unit` comes on by, facing in.
    pub(crate) fn edge_for(&self, unit: PieceId) -> Pose {
        let (ground, side) = (self.ground(), self.side(unit));
        self.flank_of(unit).map_or(ground.edge_of(side), |flank| ground.flank_of(side, flank))
    }

    /// The first unit of `side` that waits to be deployed before the battle.
    pub(crate) fn next_to_deploy(&self, side: Side) -> Option<PieceId> {
        let waits = |unit| self.presence(unit) == Presence::Waiting && !self.piece(unit).done;
        self.units_of(side).find(|&unit| waits(unit) && self.flank_of(unit).is_none())
    }

    pub(crate) fn may_be_placed(&self, unit: PieceId) -> bool {
        let is_due = match self.play.stage {
            Stage::Deployment => self.flank_of(unit).is_none(),
            _ => self.is_acting(unit) && self.command(self.command_of(unit)).arrived_in.is_some(),
        };
        is_due && self.presence(unit) == Presence::Waiting && !self.piece(unit).done
    }

    /// Refuses to go on while a squadron that is due has not been placed, unless its zone is too crowded.
    pub(crate) fn has_placed_all(&self) -> Result<(), Refusal> {
        let is_arriving = |corps| self.command(corps).arrived_in == Some(self.turn - 1);
        let (rule, due) = match self.play.stage {
            Stage::Deployment => (rule::DEPLOYMENT, self.next_to_deploy(self.side)),
            _ if self.acting().is_some_and(is_arriving) => {
                (rule::SQUADRON_FLANK_MARCH, self.acting_units().find(|&unit| self.may_be_placed(unit)))
            }
            _ => return Ok(()),
        };
        due.filter(|&unit| self.has_clearing(unit)).map_or(Ok(()), |unit| {
            Err(rule.refuses(say!("{unit} must be placed first", "il faut d'abord placer {unit}")))
        })
    }

    /// Whether the zone of `unit` has room to spare for any squadron, or for two in depth.
    fn has_clearing(&self, unit: PieceId) -> bool {
        let [from, to] = self.zone(unit).0;
        let (width, depth) = if self.flank_of(unit).is_some() { (3 * UD, 4 * UD) } else { (4 * UD, 3 * UD) };
        let is_wagon =
            |other| self.category(other) == Category::Wwg && self.presence(other) == Presence::Waiting;
        let has_wagons = self.units_of(self.side(unit)).any(is_wagon);
        let is_closed = |kind: Terrain| {
            [kind.foot, kind.horse, kind.guns].contains(&Pace::Barred)
                || (has_wagons && kind.guns == Pace::VerySlow)
        };
        let is_clear = |x: Length, y: Length| {
            let area = Rect::new(Pose::new(Point::new(x + width / 2, y), Angle::default()), width, depth);
            self.ground().holds_base(&area)
                && self.board().under(&area).next().is_none()
                && !self.has_enemy_within(self.side(unit), &area, UD)
                && !self.hidden(self.side(unit)).any(|(_, friend)| friend.overlaps(&area))
                && self.ground().under(&area).all(|(kind, _)| !is_closed(kind))
        };
        let steps = |from: Length, to: Length| from.steps_to(to, UD);
        steps(from.y, to.y - depth).any(|y| steps(from.x, to.x - width).any(|x| is_clear(x, y)))
    }

    /// Where `unit` may be placed.
    pub(crate) fn zone(&self, unit: PieceId) -> Zone {
        let usual = self.ground().middle().y.min(self.rules().deployment_depth.into());
        self.ground().strip(self.edge_for(unit), self.flank_of(unit).map_or(usual, |_| FLANK_DEPTH))
    }

    /// `units` in ranks of so many `files`, from left to right, if they may be placed so.
    pub(crate) fn deploying(
        &self,
        units: &[PieceId],
        front: Pose,
        files: Option<u8>,
        hidden: bool,
    ) -> Result<Body, Refusal> {
        let files = files.map_or(units.len(), usize::from).min(units.len()).clamp(1, MOST_PLACED);
        let is_before_battle = self.play.stage == Stage::Deployment;
        let rule = if is_before_battle { rule::DEPLOYMENT } else { rule::ARRIVAL };
        rule.requires(self.ground().holds(front.at), || {
            say!("that place is off the table", "cet endroit est hors de la table")
        })?;
        let bases = (0..).map(|index| base_at(place_in_ranks(front, index, files)));
        let placed = units.iter().copied().zip(bases);
        for (index, (unit, base)) in placed.clone().enumerate() {
            let is_new =
                index < MOST_PLACED && self.has_unit(self.side, unit) && !units[..index].contains(&unit);
            if !(is_new && self.may_be_placed(unit)) {
                return Err(not_to_be_placed(unit, rule));
            }
            self.is_in_its_zone(unit, &base, rule)?;
            rule::AMBUSH.requires(!hidden || (is_before_battle && self.is_hiding_place(&base)), || {
                say!(
                    "an ambush is laid before the battle, in ground that hides it, such as a wood or a village",
                    "une embuscade se tend avant la bataille, dans un terrain qui la cache, tel un bois ou un village"
                )
            })?;
        }
        let body = Body::gather(placed)
            .ok_or_else(|| rule.refuses(say!("no unit is named", "aucune unité n'est désignée")))?;
        self.squadrons_are_groups(&body, |_| true, rule::SQUADRON_DEPLOYMENT)?;
        self.deploys_horse_abreast(&body)?;
        self.deploys_deep(&body)?;
        self.has_room(&body, rule).map(|()| body)
    }

    fn is_in_its_zone(&self, unit: PieceId, base: &Rect, rule: Rule) -> Result<(), Refusal> {
        let (zone, [from, to]) = (self.zone(unit), self.zone(unit).0);
        rule.requires(zone.holds_base(base) && !self.has_enemy_within(self.side, base, UD), || {
            say!(
                "{unit} must be between {from} and {to}, over 1 UD from the enemy",
                "{unit} doit être entre {from} et {to}, à plus de 1 UD de l'ennemi"
            )
        })
    }

    /// Refuses a body in which the squadron of a unit that `is_bound` is not whole, and a group by itself.
    pub(crate) fn squadrons_are_groups(
        &self,
        body: &Body,
        is_bound: impl Fn(PieceId) -> bool,
        rule: Rule,
    ) -> Result<(), Refusal> {
        for unit in body.pieces().filter(|&unit| is_bound(unit)) {
            let mates = body.bases().iter().copied().filter(|&(other, _)| self.are_mates(unit, other));
            let is_missing =
                |mate| !body.holds(mate) && !matches!(self.presence(mate), Presence::Removed | Presence::Due);
            let is_whole = !self.squadron(unit).units().any(is_missing);
            rule.requires(is_whole && Body::gather(mates).is_some_and(|mates| mates.is_group()), || {
                say!(
                    "the squadron of {unit} must be one group",
                    "l'escadron de {unit} doit former un seul groupe"
                )
            })?;
        }
        Ok(())
    }

    fn deploys_horse_abreast(&self, body: &Body) -> Result<(), Refusal> {
        let mut horse = body.bases().iter().filter(|&&(unit, _)| self.category(unit).is_mounted());
        horse.try_for_each(|&(unit, ref base)| {
            let mut mates = body.bases().iter().filter(|&&(other, _)| self.are_mates(unit, other));
            rule::SQUADRON_OTHERS.requires(!mates.any(|(_, theirs)| base.is_behind(theirs)), || {
                say!(
                    "{unit} must deploy beside the other half of its squadron",
                    "{unit} doit se déployer à côté de l'autre moitié de son escadron"
                )
            })
        })
    }

    fn deploys_deep(&self, body: &Body) -> Result<(), Refusal> {
        let base = |unit| body.bases().iter().find(|own| own.0 == unit).map(|(_, base)| base);
        let is_behind =
            |unit, ahead| base(unit).zip(base(ahead)).is_some_and(|(own, theirs)| own.is_behind(theirs));
        let mut pairs = body.pieces().filter_map(|unit| self.deep_formation(unit));
        let is_deep = pairs
            .all(|[front, rear]| rear.units().all(|unit| front.units().any(|ahead| is_behind(unit, ahead))));
        rule::DEEP_FORMATION.requires(is_deep, || {
            say!(
                "the two squadrons of a deep formation deploy together, one behind the other",
                "les deux escadrons d'une formation profonde se déploient ensemble, l'un derrière l'autre"
            )
        })
    }

    pub(crate) fn place(&mut self, body: &Body, events: &mut impl Sink<Self>) {
        if self.play.stage != Stage::Deployment {
            self.set_up(body, rule::SQUADRON_FLANK_MARCH, events);
            for unit in body.pieces() {
                // Coming in from the edge is its first move.
                (self.piece_mut(unit).bound_until, self.piece_mut(unit).moves) = (self.turn, 1);
            }
        } else if self.terms().hidden_deployment {
            self.deploy(body, rule::HIDDEN_DEPLOYMENT, events);
            let is_under =
                |(_, theirs): &(PieceId, &Rect)| body.bases().iter().any(|(_, base)| base.overlaps(theirs));
            let mut flushed =
                Vec::from_iter(self.hidden(!self.side).filter(is_under).map(|(enemy, _)| enemy));
            flushed.sort_by_key(|&enemy| self.name(enemy));
            flushed.into_iter().for_each(|enemy| self.reveal(enemy, rule::AMBUSH, events));
        } else {
            self.set_up(body, rule::SQUADRON_DEPLOYMENT, events);
        }
    }

    /// Shows what was deployed in secret, with its works.
    pub(crate) fn lift_the_veil(&mut self, events: &mut impl Sink<Self>) {
        let veiled = Vec::from_iter(self.all_units().filter(|&unit| self.presence(unit) == Presence::Veiled));
        self.end_deployment(rule::HIDDEN_DEPLOYMENT, events);
        veiled.into_iter().for_each(|unit| self.raise_work(unit));
    }

    pub(crate) fn bring_on_reinforcements(&mut self, events: &mut impl Sink<Self>) {
        let due = self.due();
        self.reinforce(rule::REINFORCEMENTS, events);
        due.into_iter().for_each(|(unit, _)| self.raise_work(unit));
    }

    /// Takes off the units that are at their side's exit, and out of melee. A general stays while any of his corps does.
    pub(crate) fn let_leave(&mut self, events: &mut impl Rolling<Self>) {
        let mut generals = Vec::new();
        for unit in self.leavers() {
            let Some(from) = self.base(unit).filter(|_| !self.is_in_melee(unit)).map(Rect::centre) else {
                continue;
            };
            generals.extend(self.has_general(unit).then_some((self.command_of(unit), from)));
            self.march_off(unit, events);
        }
        generals.into_iter().for_each(|(corps, from)| self.rejoin(corps, from, events));
    }

    pub(crate) fn set_up(&mut self, body: &Body, rule: Rule, events: &mut impl Sink<Self>) {
        self.arrive(body, rule, events);
        body.pieces().for_each(|unit| self.raise_work(unit));
    }

    /// Sets up the stakes or fortification that a unit has where it first stands in view.
    pub(crate) fn raise_work(&mut self, unit: PieceId) {
        let obstacle = self.squadron(unit).obstacle;
        let is_due = obstacle != Obstacle::None && self.play.works.len() < self.all_units().len();
        let work = self.base(unit).filter(|_| is_due).map(|base| Work { obstacle, front: base.front() });
        let work = work.filter(|work| !self.play.works.contains(work));
        self.play.works.extend(work);
    }

    pub(crate) fn revealing(&self, unit: PieceId) -> Result<(), Refusal> {
        rule::AMBUSH.requires(self.is_acting(unit) && self.presence(unit) == Presence::Hidden, || {
            say!("{unit} is not an ambush of this corps", "{unit} n'est pas une embuscade de ce corps")
        })
    }
}
