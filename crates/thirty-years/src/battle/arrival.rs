//! Coming onto the table: deployment, flank marches and ambushes.

use alloc::vec::Vec;

use mitraille_core::{Audience, Refusal, Rule, Side, Sink, UnitId, say};
use mitraille_table::ud::{Body, Length, Manoeuvre, Point, Pose, Rect, UD};
use mitraille_table::{Angle, Flank};

use super::units::base_at;
use super::{Event, Presence, Stage, ThirtyYearsBattle, Work};
use crate::{Obstacle, rule};

const FLANK_DEPTH: Length = Length::whole(3);
/// How near an enemy comes before an ambush appears.
const DISCOVERY: Length = UD;

impl ThirtyYearsBattle {
    fn flank_of(&self, unit: UnitId) -> Option<Flank> {
        self.setup.corps[self.setup.slot(self.profile(unit).corps)].flank_march
    }

    /// The first unit of `side` that waits to be deployed before the battle.
    pub(super) fn next_to_deploy(&self, side: Side) -> Option<UnitId> {
        self.setup.units(side).find(|&unit| {
            self.unit(unit).presence == Presence::Undeployed
                && !self.unit(unit).done
                && self.flank_of(unit).is_none()
        })
    }

    pub(super) fn may_be_placed(&self, unit: UnitId) -> bool {
        let is_due = match self.state.stage {
            Stage::Deployment => self.flank_of(unit).is_none(),
            _ => self.profile(unit).corps == self.acting().corps && self.arrived_in().is_some(),
        };
        is_due && self.unit(unit).presence == Presence::Undeployed && !self.unit(unit).done
    }

    /// The turn in which the corps in play rolled its arrival, if it is on a flank march.
    fn arrived_in(&self) -> Option<u16> {
        self.state.corps.get(self.setup.slot(self.acting().corps))?.arrived_in
    }

    /// Refuses to go on while a squadron that is due has not been placed, unless its zone is too crowded.
    pub(super) fn has_placed_all(&self) -> Result<(), Refusal> {
        let (rule, due) = match self.state.stage {
            Stage::Deployment => (rule::DEPLOYMENT, self.next_to_deploy(self.state.side)),
            _ if self.arrived_in().is_some_and(|turn| turn == self.state.turn - 1) => (
                rule::SQUADRON_FLANK_MARCH,
                self.members(self.acting().corps).find(|&unit| self.may_be_placed(unit)),
            ),
            _ => return Ok(()),
        };
        due.filter(|&unit| self.has_clearing(unit)).map_or(Ok(()), |unit| {
            Err(rule.refuses(say!("{unit} must be placed first", "il faut d'abord placer {unit}", unit)))
        })
    }

    /// Whether the zone of `unit` has room to spare for any squadron, or for two in depth.
    fn has_clearing(&self, unit: UnitId) -> bool {
        let [from, to] = self.zone(unit);
        let (width, depth) = if self.flank_of(unit).is_some() { (3 * UD, 4 * UD) } else { (4 * UD, 3 * UD) };
        let is_clear = |x: Length, y: Length| {
            let area = Rect::new(Pose::new(Point::new(x + width / 2, y), Angle::default()), width, depth);
            self.setup.ground.holds_rect(&area)
                && self.layout.under(&area).next().is_none()
                && self.layout.within(&area, UD).all(|(other, _)| self.side(other) == self.side(unit))
        };
        let steps = |from: Length, to: Length| from.steps_to(to, UD);
        steps(from.y, to.y - depth).any(|y| steps(from.x, to.x - width).any(|x| is_clear(x, y)))
    }

    /// The top left and bottom right corners of where `unit` may be placed.
    pub(super) fn zone(&self, unit: UnitId) -> [Point; 2] {
        let (size, side) = (self.setup.ground.size(), self.side(unit));
        let depth = Length::of(self.setup.settings.table.deployment_depth).min(size.y / 2);
        match (self.flank_of(unit), side) {
            (None, Side::First) => [Point::new(Length::ZERO, size.y - depth), size],
            (None, Side::Second) => [Point::default(), Point::new(size.x, depth)],
            (Some(Flank::Left), Side::First) | (Some(Flank::Right), Side::Second) => {
                [Point::default(), Point::new(FLANK_DEPTH, size.y)]
            }
            (Some(_), _) => [Point::new(size.x - FLANK_DEPTH, Length::ZERO), size],
        }
    }

    /// `units` in ranks of so many `files`, from left to right, if they may be placed so.
    pub(super) fn deploying(
        &self,
        units: &[UnitId],
        front: Pose,
        files: Option<u8>,
        hidden: bool,
    ) -> Result<Body, Refusal> {
        let side = self.state.side;
        let files = files.map_or(units.len(), usize::from).min(units.len()).clamp(1, 100);
        let rule = if self.state.stage == Stage::Deployment { rule::DEPLOYMENT } else { rule::ARRIVAL };
        rule.requires(self.setup.ground.holds(front.at), || {
            say!("that place is off the table", "cet endroit est hors de la table")
        })?;
        let mut body: Option<Body> = None;
        for (index, &unit) in units.iter().enumerate() {
            let is_new = index < 100
                && self.setup.units_of[side].contains(&unit.0)
                && body.as_ref().is_none_or(|body| !body.holds(unit));
            rule.requires(is_new && self.may_be_placed(unit), || {
                say!("{unit} is not to be placed now", "{unit} n'est pas à placer maintenant", unit)
            })?;
            let base = base_at(front.shifted(
                (2 * (index % files) as i32 + 1 - files as i32) * UD / 2,
                -((index / files) as i32) * UD,
            ));
            let [from, to] = self.zone(unit);
            let is_inside = |corner: &Point| {
                (from.x - Length::TOLERANCE..=to.x + Length::TOLERANCE).contains(&corner.x)
                    && (from.y - Length::TOLERANCE..=to.y + Length::TOLERANCE).contains(&corner.y)
            };
            rule.requires(
                base.corners().iter().all(is_inside) && self.enemies_within(side, &base, UD).next().is_none(),
                || {
                    say!(
                        "{unit} must be between {from} and {to}, over 1 UD from the enemy",
                        "{unit} doit être entre {from} et {to}, à plus de 1 UD de l'ennemi",
                        unit,
                        from,
                        to
                    )
                },
            )?;
            rule::AMBUSH.requires(
                !hidden || (self.state.stage == Stage::Deployment && self.is_hiding_place(&base)),
                || {
                    say!(
                        "an ambush is laid before the battle, in a wood or a village",
                        "une embuscade se tend avant la bataille, dans un bois ou un village"
                    )
                },
            )?;
            match &mut body {
                Some(body) => body.push(unit, base),
                None => body = Some(Body::new(unit, base)),
            }
        }
        let body =
            body.ok_or_else(|| rule.refuses(say!("no unit is named", "aucune unité n'est désignée")))?;
        self.squadrons_are_groups(&body, |_| true, rule::SQUADRON_DEPLOYMENT)?;
        self.deploys_horse_abreast(&body)?;
        self.deploys_deep(&body)?;
        self.has_room(&body, rule).map(|()| body)
    }

    /// Refuses a body in which the squadron of a unit that `is_bound` is not whole, and a group by itself.
    pub(super) fn squadrons_are_groups(
        &self,
        body: &Body,
        is_bound: impl Fn(UnitId) -> bool,
        rule: Rule,
    ) -> Result<(), Refusal> {
        for &(unit, base) in body.bases().iter().filter(|&&(unit, _)| is_bound(unit)) {
            let (squadron, mut own) = (self.profile(unit).squadron, Body::new(unit, base));
            body.bases()
                .iter()
                .filter(|&&(other, _)| other != unit && self.profile(other).squadron == squadron)
                .for_each(|&(other, base)| own.push(other, base));
            let is_whole = self
                .setup
                .squadron(squadron)
                .all(|other| own.holds(other) || self.unit(other).presence == Presence::Routed);
            rule.requires(is_whole && own.is_group(), || {
                say!(
                    "the squadron of {unit} must be one group",
                    "l'escadron de {unit} doit former un seul groupe",
                    unit
                )
            })?;
        }
        Ok(())
    }

    fn deploys_horse_abreast(&self, body: &Body) -> Result<(), Refusal> {
        let mut horse = body.bases().iter().filter(|&&(unit, _)| self.profile(unit).category().is_mounted());
        horse.try_for_each(|&(unit, ref base)| {
            let is_in_file = body.bases().iter().any(|&(other, ref theirs)| {
                self.profile(other).squadron == self.profile(unit).squadron && base.is_behind(theirs)
            });
            rule::SQUADRON_OTHERS.requires(!is_in_file, || {
                say!(
                    "{unit} must deploy beside the other half of its squadron",
                    "{unit} doit se déployer à côté de l'autre moitié de son escadron",
                    unit
                )
            })
        })
    }

    fn deploys_deep(&self, body: &Body) -> Result<(), Refusal> {
        let base = |unit| body.bases().iter().find(|own| own.0 == unit).map(|(_, base)| base);
        let mut pairs = body
            .units()
            .filter_map(|unit| self.setup.squadrons[usize::from(self.profile(unit).squadron)].deep);
        let is_deep = pairs.all(|[front, rear]| {
            self.setup.squadron(rear).all(|unit| {
                self.setup.squadron(front).any(|ahead| {
                    base(unit).zip(base(ahead)).is_some_and(|(unit, ahead)| unit.is_behind(ahead))
                })
            })
        });
        rule::DEEP_FORMATION.requires(is_deep, || {
            say!(
                "the two squadrons of a deep formation deploy together, one behind the other",
                "les deux escadrons d'une formation profonde se déploient ensemble, l'un derrière l'autre"
            )
        })
    }

    pub(super) fn deploy(&mut self, body: &Body, hidden: bool, events: &mut impl Sink<Event>) {
        let is_flank_march = self.state.stage != Stage::Deployment;
        if hidden {
            events.tell(Audience::Only(self.state.side), rule::AMBUSH, || Event::Moved {
                shifts: self.layout.shifts_to(body),
            });
            for &(unit, base) in body.bases() {
                let unit = self.unit_mut(unit);
                (unit.presence, unit.front) = (Presence::Hidden, Some(base.front()));
            }
            return;
        }
        self.place(
            body,
            if is_flank_march { rule::SQUADRON_FLANK_MARCH } else { rule::SQUADRON_DEPLOYMENT },
            events,
        );
        for unit in body.units() {
            self.raise_work(unit);
            if is_flank_march {
                // Coming in from the edge is its first move.
                let turn = self.state.turn;
                let unit = self.unit_mut(unit);
                (unit.bound_until, unit.moves) = (turn, 1);
            }
        }
    }

    /// Sets up the stakes or fortification that a unit has where it first stands in view.
    pub(super) fn raise_work(&mut self, unit: UnitId) {
        let obstacle = self.setup.squadrons[usize::from(self.profile(unit).squadron)].obstacle;
        if let Some(base) = self
            .layout
            .get(unit)
            .filter(|_| obstacle != Obstacle::None && self.state.works.len() < self.state.units.len())
        {
            self.state.works.push(Work { obstacle, front: base.front() });
        }
    }

    fn ambushes(&self, side: Side) -> impl Iterator<Item = (UnitId, Rect)> {
        let hidden = self.setup.units(side).filter(|&unit| self.unit(unit).presence == Presence::Hidden);
        hidden.filter_map(|unit| Some((unit, base_at(self.unit(unit).front?))))
    }

    /// Where a move stops short, if an advance in it comes upon an ambush.
    pub(super) fn interrupted(&self, start: &Body, parts: &[Manoeuvre]) -> Option<Body> {
        let hidden: Vec<Rect> = self.ambushes(!self.state.side).map(|(_, base)| base).collect();
        let mut body = start.clone();
        for &part in parts.iter().filter(|_| !hidden.is_empty()) {
            if let Manoeuvre::Advance(distance) = part {
                let comes_near = |body: &Body| {
                    body.bases()
                        .iter()
                        .any(|(_, base)| hidden.iter().any(|theirs| theirs.is_within(base, DISCOVERY)))
                };
                let stops = (1..Length::of(distance) / (UD / 10))
                    .map(|tenths| body.after(Manoeuvre::Advance((tenths * UD / 10).into())).0);
                if let Some(stop) =
                    stops.filter(comes_near).find(|stop| self.has_room(stop, rule::ROOM).is_ok())
                {
                    return Some(stop);
                }
            }
            body = body.after(part).0;
        }
        None
    }

    pub(super) fn flush_ambushes(&mut self, body: &Body, events: &mut impl Sink<Event>) {
        let enemy = !self.side(body.bases()[0].0);
        let found = |battle: &Self| {
            battle
                .ambushes(enemy)
                .find(|(_, theirs)| body.bases().iter().any(|(_, base)| base.is_within(theirs, DISCOVERY)))
                .map(|(unit, _)| unit)
        };
        while let Some(unit) = found(self) {
            self.reveal(unit, events);
        }
    }

    /// Puts a hidden squadron where it lies, or as near as there is room. With none anywhere, it never appears.
    pub(super) fn reveal(&mut self, unit: UnitId, events: &mut impl Sink<Event>) {
        let (side, squadron) = (self.side(unit), self.profile(unit).squadron);
        let mut bases = self.ambushes(side).filter(|&(other, _)| self.profile(other).squadron == squadron);
        let Some(mut body) = bases.next().map(|(unit, base)| Body::new(unit, base)) else { return };
        bases.for_each(|(unit, base)| body.push(unit, base));
        let (front, size) = (body.front().0, self.setup.ground.size());
        let places = Point::default()
            .squares_round(UD / 2, (size.x + size.y) * 2 / UD)
            .map(|by| body.carried(front, front.shifted(by.x, by.y)));
        let is_clear = |body: &Body| {
            !body.is_tangled()
                && self.has_room(body, rule::ROOM).is_ok()
                && body
                    .bases()
                    .iter()
                    .all(|(_, base)| self.enemies_within(side, base, Length::ZERO).next().is_none())
        };
        match places.take(10_000).find(is_clear) {
            Some(body) => {
                self.place(&body, rule::AMBUSH, events);
                body.units().for_each(|unit| self.raise_work(unit));
            }
            None => body.units().for_each(|unit| {
                let unit = self.unit_mut(unit);
                (unit.presence, unit.front) = (Presence::Undeployed, None);
            }),
        }
    }
}
