//! The actions on offer: for the next thing to be planned, or the next piece of the acting general.

use alloc::vec::Vec;

use mitraille_battle::{Battle, Board, CommandId, Errand, Options, PieceId, Presence, attacks};
use mitraille_core::Vocabulary;
use mitraille_table::cm::{CM, Length, Point, Pose, Rect};
use mitraille_table::{Angle, Tabletop};

use super::charge::Onset;
use super::command::RIDE;
use super::plan::Deed;
use super::{Action, Flag, Post, PrinciplesBattle, Reaction, Stage};
use crate::{Fire, Initiative, Melee, Morale, Order, Settings};

attacks! {
    /// What an action would roll for. For a charge it is the melee, if nothing changed before it.
    pub enum Attack for Settings { Initiative, Fire, Melee, Morale }
}

impl PrinciplesBattle {
    pub(crate) fn list(&self, out: &mut Options<'_, Self>) {
        match self.play.stage {
            Stage::Opening => out.push(Action::Open),
            Stage::Choice => out.extend([true, false].map(|pitched| Action::Choose { pitched })),
            Stage::Plan => self.list_plans(out),
            Stage::Placement => self.unplaced().take(1).for_each(|base| {
                out.extend([false, true].map(|reveal| Action::Place { base, reveal }));
            }),
            Stage::Orders => self.unordered().take(1).for_each(|division| self.list_orders(division, out)),
            Stage::Reactions => self.next_unit().into_iter().for_each(|unit| {
                Reaction::ALL.iter().for_each(|&reaction| out.offer(Action::React { unit, reaction }));
                out.offer(Action::Disengage { unit });
            }),
            Stage::Fire => match self.next_unit() {
                Some(unit) => {
                    self.list_fire(unit, out);
                    let hold = Action::Hold { units: [unit].into() };
                    // Only Engage obliges a unit to fire.
                    if self.order_of(unit) == Some(Order::Engage) { out.offer(hold) } else { out.push(hold) }
                }
                None => self.list_ambushes(out),
            },
            Stage::Melee => out.extend(self.next_unit().into_iter().flat_map(|unit| self.fights(unit))),
            Stage::Initiative => match self.acting() {
                None => self.list_activations(out),
                Some(_) if self.points() == 0 => {}
                Some(division) => match self.his_pieces().find(|&piece| self.is_waiting(piece)) {
                    Some(piece) => self.list_for(piece, out),
                    None => self.list_errands(division, out),
                },
            },
        }
        if out.is_empty() {
            out.push(Action::Done);
        }
    }

    /// The divisions one by one, the commander-in-chief's last, and then the dummies.
    fn list_plans(&self, out: &mut Options<'_, Self>) {
        let side = self.side;
        let is_unplanned = |&division: &CommandId| {
            !self.is_hosted(division) && (self.command(division).base.is_none() || self.needs_host(division))
        };
        let next = self.commands_of(side).skip(1).chain([self.chief(side)]).find(is_unplanned);
        let Some(division) = next else {
            self.list_places(&[], out);
            return out.push(Action::Done);
        };
        let can_hide = self.members(division).all(|unit| self.may_hide(unit));
        match self.members(division).find(|&unit| self.is_in_base(unit)) {
            Some(unit) if can_hide => {
                self.hiding_places().for_each(|front| out.offer(Action::Hide { unit, front }))
            }
            Some(_) => {}
            None => self.members(division).for_each(|unit| out.offer(Action::Host { unit })),
        }
        if !out.is_empty() && self.members(division).any(|unit| self.is_hidden(unit)) {
            return;
        }
        self.list_places(&[division], out);
        for base in self.unplaced().filter(|&base| !self.is_dummy(base)) {
            let Some(place) = self.footprint(base).filter(|_| out.is_empty() || division == self.chief(side))
            else {
                return;
            };
            let commands =
                self.divisions_at(base).filter(|&other| other != division).chain([division]).collect();
            out.offer(Action::Plan { base, front: place.front(), formed: self.is_formed(base), commands });
        }
        if out.is_empty() {
            let edge = self.ground().edge_of(side);
            let anywhere = edge.at.squares_round(3 * CM, 60).map(|at| (Pose::new(at, edge.facing), false));
            self.list_first(1, anywhere, &[division], out);
        }
    }

    fn list_places(&self, commands: &[CommandId], out: &mut Options<'_, Self>) {
        let (edge, width) = (self.ground().edge_of(self.side), self.ground().size().x);
        let usual = (-2..=2)
            .map(|place| self.on_the_start_line(self.side, edge.offset(place * width / 6, Length::ZERO).x));
        self.list_first(usize::MAX, usual.flat_map(|front| [(front, true), (front, false)]), commands, out);
    }

    /// Lists so many of these `places` that fit. Every free base is offered, or its number would tell a dummy.
    fn list_first(
        &self,
        count: usize,
        places: impl Iterator<Item = (Pose, bool)>,
        commands: &[CommandId],
        out: &mut Options<'_, Self>,
    ) {
        let Some(free) = self.free_bases().next() else { return };
        // One free base is as good as another.
        let fits = |&(front, formed): &(Pose, bool)| self.planning(free, front, formed, commands).is_ok();
        for (front, formed) in places.filter(fits).take(count) {
            let plan = |base| Action::Plan { base, front, formed, commands: commands.into() };
            out.extend(self.free_bases().map(plan));
        }
    }

    /// A few places in each of the first few features.
    fn hiding_places(&self) -> impl Iterator<Item = Pose> {
        let areas = self.ground().features().filter(|(kind, _)| !kind.line && !kind.carries).take(6);
        let middles = areas.map(|(_, outline)| Pose::new(outline.middle(), Angle::from_edge_of(self.side)));
        middles.flat_map(|middle| [0, 4, -4].map(|ahead| middle.advanced(ahead * CM)))
    }

    /// The middle of each place that a task of either side is about.
    pub(crate) fn places(&self) -> impl Iterator<Item = Point> {
        let sites = self.tasks().flat_map(|task| task.sites());
        sites.filter_map(|site| self.board().locate(site, "").ok()).map(Point::from_spot)
    }

    /// The base of `division`, or else one of its units that has a place.
    fn leader(&self, division: CommandId) -> Option<PieceId> {
        let mut pieces = self.command(division).base.into_iter().chain(self.members(division));
        pieces.find(|&piece| self.footprint(piece).is_some())
    }

    pub(crate) fn errand_of(&self, division: CommandId) -> Option<Errand> {
        self.errand(self.leader(division)?)
    }

    /// Hold; and Attack or Engage, to where the tasks would have it, to their first few places, and to the nearest enemy.
    fn list_orders(&self, command: CommandId, out: &mut Options<'_, Self>) {
        let (marker, ground) = (self.marker(command), self.ground());
        let enemy = self.enemy_nearest_to(self.side, marker).unwrap_or(ground.edge_of(!self.side).at);
        let errand = self.errand_of(command).map(|errand| Point::from_spot(errand.to));
        let listed = out.len();
        out.offer(Action::Order { command, order: Order::Hold, arrow: Vec::new() });
        // One order is as legal as another.
        if out.len() == listed {
            return;
        }
        let mut tips = Vec::from_iter(errand.into_iter().chain(self.places().take(4)).chain([enemy]));
        tips.sort_unstable();
        tips.dedup();
        for tip in tips {
            let bridge = self.leader(command).and_then(|piece| self.crossing_for(piece, marker, tip));
            let bridge = bridge.map(|over| over.from.midpoint(over.to));
            let arrow =
                Vec::from_iter(bridge.into_iter().chain([tip]).map(|at| ground.clamp(at, Length::ZERO)));
            let order = |order| Action::Order { command, order, arrow: arrow.clone() };
            out.extend([Order::Attack, Order::Engage].map(order));
        }
    }

    fn list_fire(&self, unit: PieceId, out: &mut Options<'_, Self>) {
        let first = self.first_targets(unit);
        if self.is_square(unit) {
            out.offer(Action::Fire { units: [unit].into(), targets: first.to_vec() });
        } else if let Some(&base) = self.base(unit) {
            for &target in first.iter().take(2) {
                let (before, units) = (out.len(), self.firing_group(unit, base, target));
                if units.len() > 1 {
                    out.offer(Action::Fire { units, targets: [target].into() });
                }
                // By itself, it may always fire at a first target.
                if out.len() == before {
                    out.push(Action::Fire { units: [unit].into(), targets: [target].into() });
                }
            }
        }
    }

    /// Hidden units have their turn once those in sight have had theirs.
    fn list_ambushes(&self, out: &mut Options<'_, Self>) {
        for (unit, place) in self.hidden(self.side).filter(|&(unit, _)| self.is_loaded(unit)) {
            let is_in_range =
                self.reach_of(unit).is_some_and(|reach| self.has_enemy_within(self.side, place, reach));
            if let Some(shown) = is_in_range.then(|| self.with_shown(&[unit])).flatten() {
                shown.list_fire(unit, out);
            }
        }
        out.push(Action::Done);
    }

    fn is_waiting(&self, piece: PieceId) -> bool {
        let is_there = matches!(self.presence(piece), Presence::OnTable | Presence::Away | Presence::Hidden);
        is_there && !self.is_shared(piece) && !self.is(piece, Flag::Done) && !self.is(piece, Flag::Moved)
    }

    /// Bases come up by their numbers, whatever is under them, or the order in which they moved would tell the dummies.
    fn list_activations(&self, out: &mut Options<'_, Self>) {
        let has_idle_general = |base| self.divisions_at(base).any(|division| self.has_yet_to_act(division));
        let is_next =
            |&base: &PieceId| self.is_waiting(base) && (self.is_dummy(base) || has_idle_general(base));
        let next = self.stand_ins_of(self.side).find(is_next);
        next.filter(|&base| self.is_dummy(base)).inspect(|&dummy| self.list_for(dummy, out));
        let may_go = |&division: &CommandId| {
            next.is_none() || self.command(division).base.is_none_or(|base| Some(base) == next)
        };
        out.extend(self.idle_generals().filter(may_go).map(|command| Action::Activate { command }));
    }

    /// What the general of `division` can do with points that his own pieces have not used.
    fn list_errands(&self, division: CommandId, out: &mut Options<'_, Self>) {
        if self.is_chief_acting() {
            out.offer(Action::FollowMe);
            // One division a turn, by rote, to keep the list short.
            let all = self.commands_of(self.side).filter(|&other| self.has_men(other));
            let due = all.clone().nth(usize::from(self.turn) % all.count().max(1));
            due.filter(|_| self.points() >= 2).inspect(|&other| self.list_orders(other, out));
        }
        let from = self.general_at(division).unwrap_or_default();
        if self.is_chief_acting() || matches!(self.command(division).general, Post::Detached(_)) {
            let is_apt = |&(unit, _): &(PieceId, &Rect)| {
                !self.is_stand_in(unit) && self.host_of(division) != Some(unit) && self.may_join(unit)
            };
            let near = self.board().near_of(self.side, from, RIDE).filter(is_apt);
            let nearest = near.min_by_key(|(_, base)| base.centre().square_distance(from));
            out.offer_all(nearest.map(|(unit, _)| Action::Ride { to: Post::Attached(unit) }));
        }
        out.push(Action::Done);
    }

    /// What `deed` would roll for.
    pub(crate) fn attack_of(&self, deed: &Deed) -> Option<Attack> {
        Some(match deed {
            Deed::Activate(division) => Attack::Initiative(self.initiative_of(*division)),
            Deed::React(unit, _) => Attack::Morale(self.test_for_charge(*unit)),
            Deed::Fire(volley) => Attack::Fire(volley.fire.clone()),
            Deed::Fight(pair, _) => Attack::Melee(self.melee_of(*pair)),
            &Deed::Charge(Onset { unit, target, way: [_, end], .. }) => {
                // It is put there and not walked, as it could meet a secret.
                let mut struck = self.clone();
                struck.put(unit, Presence::OnTable, Some(end));
                struck.set(unit, Flag::Charging, true);
                struck.set(unit, Flag::UnderAttackOrder, self.order_of(unit) == Some(Order::Attack));
                Attack::Melee(struck.melee_of([unit, target]))
            }
            _ => return None,
        })
    }
}
