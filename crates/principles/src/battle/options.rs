//! The actions on offer: for the next thing to be planned, or the next piece of the acting general.

use alloc::vec::Vec;

use mitraille_core::{NoLog, UnitId, Vocabulary, attacks};
use mitraille_table::cm::{CM, Length, Manoeuvre, Point, Pose, Rect};
use mitraille_table::{Angle, Face};

use super::plan::Deed;
use super::{Action, Flag, Post, Presence, PrinciplesBattle, Reaction, Stage};
use crate::{Fire, Footing, Formation, Initiative, Melee, Morale, Order, Settings, Troop};

const MOST_BASES_OFFERED: usize = 12;

attacks! {
    /// What an action would roll for. For a charge it is the melee, if nothing changed before it.
    pub enum Attack for Settings { Initiative, Fire, Melee, Morale }
}

impl PrinciplesBattle {
    pub(super) fn list(&self, out: &mut Vec<Action>) {
        match self.state.stage {
            _ if self.state.report.is_some() => return,
            Stage::Opening => out.push(Action::Open),
            Stage::Choice => out.extend([true, false].map(|pitched| Action::Choose { pitched })),
            Stage::Plan => self.list_plans(out),
            Stage::Placement => out.extend(
                self.unplaced()
                    .take(1)
                    .flat_map(|base| [false, true].map(|reveal| Action::Place { base, reveal })),
            ),
            Stage::Orders => self.unordered().take(1).for_each(|division| self.list_orders(division, out)),
            Stage::Reactions => self.unanswered().take(1).for_each(|unit| {
                Reaction::ALL.iter().for_each(|&reaction| self.offer(Action::React { unit, reaction }, out));
                self.offer(Action::Disengage { unit }, out);
            }),
            Stage::Fire => self.next_firer().into_iter().for_each(|unit| self.list_fire(unit, out)),
            Stage::Melee => out.extend(self.next_melee().map(|unit| Action::Fight { unit })),
            Stage::Initiative => self.list_initiative(out),
        }
        if out.is_empty() {
            out.push(Action::Done);
        }
    }

    fn offer(&self, action: Action, out: &mut Vec<Action>) {
        if !out.contains(&action) && self.rule_on(&action, &mut NoLog).is_ok() {
            out.push(action);
        }
    }

    /// The divisions one by one, the commander-in-chief's last, and then the dummies.
    fn list_plans(&self, out: &mut Vec<Action>) {
        let (side, setup) = (self.state.side, &self.setup);
        let is_unplanned = |&division: &UnitId| {
            !self.is_hosted(division) && (self.division(division).base.is_none() || self.needs_host(division))
        };
        let next = setup.divisions(side).skip(1).chain([setup.chief(side)]).find(is_unplanned);
        let Some(division) = next else {
            self.list_places(Vec::new(), out);
            return out.push(Action::Done);
        };
        let can_hide = setup.members(division).all(|unit| setup.may_hide(side, self.profile(unit).troop));
        match setup.members(division).find(|&unit| !self.is_hidden(unit)) {
            Some(unit) if can_hide => {
                self.hiding_places().for_each(|front| self.offer(Action::Hide { unit, front }, out))
            }
            Some(_) => {}
            None => setup.members(division).for_each(|unit| self.offer(Action::Host { unit }, out)),
        }
        if !out.is_empty() && setup.members(division).any(|unit| self.is_hidden(unit)) {
            return;
        }
        self.list_places([division].into(), out);
        for base in setup.bases(side).filter(|&base| self.under(base).next().is_some()) {
            if let Some(front) =
                self.base(base).front.filter(|_| out.is_empty() || division == setup.chief(side))
            {
                self.offer(
                    Action::Plan {
                        base,
                        front,
                        formed: self.base(base).formed,
                        divisions: self.under(base).chain([division]).collect(),
                    },
                    out,
                );
            }
        }
    }

    /// Any free base is offered, or its number would tell a dummy.
    fn list_places(&self, divisions: Vec<UnitId>, out: &mut Vec<Action>) {
        let side = self.state.side;
        let free: Vec<_> = self.free_bases().take(MOST_BASES_OFFERED).collect();
        let edge = Pose::new(self.setup.edge_of(side), Angle::from_edge_of(side));
        for (place, formed) in (-2..=2).flat_map(|place| [(place, true), (place, false)]) {
            let front = edge.shifted(place * self.setup.ground.size().x / 6, self.rules().deployment_depth);
            let front = Pose::new(self.setup.ground.clamp(front.at, Length::ZERO), front.facing);
            let plan = |&base: &UnitId| Action::Plan { base, front, formed, divisions: divisions.clone() };
            // One free base is as good as another.
            if free.first().is_some_and(|base| self.rule_on(&plan(base), &mut NoLog).is_ok()) {
                out.extend(free.iter().map(plan));
            }
        }
    }

    /// A few places in each of the first few features.
    fn hiding_places(&self) -> impl Iterator<Item = Pose> {
        let areas = self.setup.ground.features().filter(|(kind, _)| kind.footing() != Footing::Open).take(6);
        areas.flat_map(|(_, outline)| {
            [0, 4, -4].map(|ahead| {
                Pose::new(outline.middle(), Angle::from_edge_of(self.state.side)).advanced(ahead * CM)
            })
        })
    }

    /// Hold; and Attack or Engage, to each objective and to the nearest enemy.
    fn list_orders(&self, division: UnitId, out: &mut Vec<Action>) {
        let (marker, ground) = (self.marker(division), &self.setup.ground);
        let objectives = self
            .setup
            .objectives
            .iter()
            .filter_map(|&index| ground.features().nth(index))
            .map(|(_, outline)| outline.middle());
        let enemy = self.nearest_enemy(marker).unwrap_or(self.setup.edge_of(!self.state.side));
        self.offer(Action::Order { division, order: Order::Hold, arrow: Vec::new() }, out);
        for tip in objectives.take(3).chain([enemy]) {
            let arrow: Vec<_> = self
                .bridge_for(marker, tip)
                .into_iter()
                .chain([tip])
                .map(|point| ground.clamp(point, Length::ZERO))
                .collect();
            [Order::Attack, Order::Engage]
                .into_iter()
                .for_each(|order| self.offer(Action::Order { division, order, arrow: arrow.clone() }, out));
        }
    }

    /// The middle of the handiest bridge, if a river lies between two points.
    fn bridge_for(&self, from: Point, to: Point) -> Option<Point> {
        self.setup
            .ground
            .along(mitraille_table::Segment::new(from, to))
            .find(|(kind, _)| *kind == super::Terrain::River)?;
        let bridges = self
            .setup
            .ground
            .features()
            .filter(|(kind, _)| *kind == super::Terrain::Bridge)
            .map(|(_, outline)| outline.middle());
        bridges.min_by_key(|bridge| from.distance(*bridge) + bridge.distance(to))
    }

    /// The middle of the nearest enemy piece in sight.
    pub(super) fn nearest_enemy(&self, point: Point) -> Option<Point> {
        self.layout
            .among(self.setup.pieces(!self.state.side))
            .map(|(_, base)| base.centre())
            .min_by_key(|centre| centre.square_distance(point))
    }

    fn list_fire(&self, unit: UnitId, out: &mut Vec<Action>) {
        let first = self.first_targets(unit);
        if self.is_square(unit) {
            self.offer(Action::Fire { units: [unit].into(), targets: first.to_vec() }, out);
        } else if let Some(&base) = self.layout.get(unit) {
            for &target in first.iter().take(2) {
                let before = out.len();
                self.offer(
                    Action::Fire { units: self.firing_group(unit, base, target), targets: [target].into() },
                    out,
                );
                if out.len() == before {
                    self.offer(Action::Fire { units: [unit].into(), targets: [target].into() }, out);
                }
            }
        }
        self.offer(Action::Hold { pieces: [unit].into() }, out);
    }

    fn list_initiative(&self, out: &mut Vec<Action>) {
        let (side, acting) = (self.state.side, self.acting());
        let is_waiting = |&piece: &UnitId| {
            let is_shared = self.is_base(piece) && self.is_chief_acting() && self.under(piece).count() > 1;
            let is_able = self.is_his(piece)
                && !is_shared
                && !self.is(piece, Flag::Done)
                && !self.is(piece, Flag::Moved);
            is_able
                && (matches!(self.presence(piece), Presence::OnTable | Presence::OffTable)
                    || (!self.is_base(piece) && self.is_hidden(piece)))
        };
        let next = self.setup.bases(side).chain(self.setup.units(side)).find(is_waiting);
        match (self.state.activation, next) {
            (None, None) => out.extend(self.idle_generals().map(|division| Action::Activate { division })),
            (Some(_), _) if acting.points == 0 => {}
            (Some(_), None) => self.list_errands(out),
            (_, Some(piece)) => {
                self.list_for(piece, out);
                self.offer(Action::Hold { pieces: [piece].into() }, out);
            }
        }
    }

    /// What a general can do with points that his own pieces have not used.
    fn list_errands(&self, out: &mut Vec<Action>) {
        let (side, division) = (self.state.side, self.acting().division);
        if self.is_chief_acting() {
            self.offer(Action::FollowMe, out);
            // One division a turn, by rote, to keep the list short.
            let all: Vec<_> = self
                .setup
                .divisions(side)
                .filter(|&other| {
                    self.setup.members(other).any(|unit| self.presence(unit) != Presence::Removed)
                })
                .collect();
            all.get(usize::from(self.state.turn) % all.len().max(1))
                .into_iter()
                .filter(|_| self.acting().points >= 2)
                .for_each(|&other| self.list_orders(other, out));
        }
        let from = self.general_at(division).unwrap_or_default();
        let is_apt = |&(unit, _): &(UnitId, &Rect)| {
            self.division(division).general != Post::Attached(unit)
                && (self.is_chief_acting() || self.profile(unit).division == division)
        };
        let needs_one =
            self.is_chief_acting() || matches!(self.division(division).general, Post::Detached(_));
        if let Some((unit, _)) = self
            .layout
            .among(self.setup.units(side))
            .filter(is_apt)
            .min_by_key(|(_, base)| base.centre().square_distance(from))
            .filter(|_| needs_one)
        {
            self.offer(Action::Ride { to: Post::Attached(unit) }, out);
        }
        out.push(Action::Done);
    }

    fn list_for(&self, piece: UnitId, out: &mut Vec<Action>) {
        let Some(&base) = self.layout.get(piece) else {
            return self.offer(
                if self.is_hidden(piece) { Action::Reveal { piece } } else { Action::Return { unit: piece } },
                out,
            );
        };
        if self.is_in_melee(piece) {
            return self.offer(Action::Disengage { unit: piece }, out);
        }
        let enemy = self.nearest_enemy(base.centre());
        let goal = self.goal(piece).or(enemy).unwrap_or(self.setup.edge_of(!self.state.side));
        let mut offer_move = |pieces: Vec<UnitId>, parts: Option<Vec<_>>| {
            parts
                .into_iter()
                .for_each(|parts| self.offer(Action::Move { pieces: pieces.clone(), parts }, out))
        };
        offer_move([piece].into(), self.toward(&[piece], goal));
        if self.is_base(piece) {
            return self.list_for_base(piece, &base, out);
        }
        if let Some(ring) = self.divisional_square(piece) {
            let Point { x, y } = base.front().local(goal);
            let length = self.setting_out(&ring).map_or(Length::ZERO, |(_, rate, _)| rate).into();
            let parts = [
                Manoeuvre::Advance(length),
                Manoeuvre::Retire(length),
                Manoeuvre::SlideRight(length),
                Manoeuvre::SlideLeft(length),
            ];
            offer_move(
                ring.to_vec(),
                Some(
                    [parts[if y.abs() >= x.abs() {
                        usize::from(y < Length::ZERO)
                    } else {
                        2 + usize::from(x < Length::ZERO)
                    }]]
                    .into(),
                ),
            );
        }
        let is_alike = |other| {
            self.is_own_unit(other) && self.rate(other) == self.rate(piece) && self.mobile(other).is_ok()
        };
        let group: Vec<_> = self.layout.group(piece, base, is_alike).units().collect();
        if group.len() > 1 {
            offer_move(group.clone(), self.toward(&group, goal));
        }
        let is_close = enemy.is_some_and(|enemy| base.distance_to(enemy) <= 25 * CM);
        if is_close {
            offer_move([piece].into(), Some([Manoeuvre::Retire((self.rate(piece) / 2).into())].into()));
        }
        self.list_for_unit(piece, &base, is_close, out);
    }

    fn list_for_base(&self, piece: UnitId, base: &Rect, out: &mut Vec<Action>) {
        self.offer(Action::Form { piece, formation: self.other_formation(piece) }, out);
        self.offer(Action::Reveal { piece }, out);
        let own = || self.setup.members(self.acting().division).filter(|&unit| self.is_in_base(unit));
        if let Some(unit) = own().find(|&unit| self.profile(unit).troop == Troop::Cavalry) {
            self.offer(
                Action::Detach { unit, to: base.front().advanced(self.rules().cavalry), garrison: false },
                out,
            );
        }
        let to = base.front().shifted(base.width() / 2 + 5 * CM, Length::ZERO);
        if let Some(unit) = own()
            .find(|&unit| self.profile(unit).troop == Troop::Infantry)
            .filter(|_| self.feature_at(to.at).is_some())
        {
            self.offer(Action::Detach { unit, to, garrison: true }, out);
        }
    }

    fn list_for_unit(&self, unit: UnitId, base: &Rect, is_close: bool, out: &mut Vec<Action>) {
        if self.is(unit, Flag::Shaken) {
            self.offer(Action::Rally { unit }, out);
        } else if self.is_ready_to_charge(unit).is_ok() {
            // A charge is measured at the middle of its front, so a corner that swings round reaches further.
            for (target, theirs) in self
                .enemies_within(self.state.side, base, self.rate(unit) + base.width())
                .filter(|(_, theirs)| base.faces(theirs))
            {
                let faces = Face::ALL
                    .iter()
                    .filter(|&&face| theirs.post_against(face).local(base.front().at).y <= Length::ZERO);
                faces.for_each(|&face| self.offer(Action::Charge { unit, target, face }, out));
            }
        }
        let is_apt = |formation| {
            formation != self.unit(unit).formation
                && (if is_close {
                    formation != Formation::MarchColumn
                } else {
                    formation != Formation::Square
                })
        };
        for &formation in self.profile(unit).troop.formations().iter().filter(|&&formation| is_apt(formation))
        {
            self.offer(Action::Form { piece: unit, formation }, out);
        }
    }

    /// What `deed` would roll for.
    pub(super) fn attack(&self, deed: &Deed) -> Option<Attack> {
        Some(match deed {
            Deed::Activate(division) => Attack::Initiative(self.initiative_of(*division)),
            Deed::React(_, _, test) => Attack::Morale(test.clone()),
            Deed::Fire(volley) => Attack::Fire(volley.fire.clone()),
            Deed::Fight(pair, _) => Attack::Melee(self.melee_of(*pair)),
            Deed::Charge(onset) => {
                let mut struck = self.clone();
                struck.strike(*onset, &mut NoLog);
                Attack::Melee(struck.melee_of([onset.unit, onset.target]))
            }
            _ => return None,
        })
    }
}
