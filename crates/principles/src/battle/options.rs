//! The actions on offer: for the next thing to be planned, or the next piece of the acting general.

use alloc::vec::Vec;
use core::slice::from_ref;

use mitraille_battle::{CommandId, Options, PieceId, Presence, Rules, attacks};
use mitraille_core::{NoLog, Vocabulary};
use mitraille_table::cm::{CM, Length, Point, Pose, Rect};
use mitraille_table::{Angle, Tabletop};

use super::command::RIDE;
use super::plan::Deed;
use super::units::BASE_FRONT;
use super::{Action, Flag, Post, PrinciplesBattle, Reaction, Stage};
use crate::{Fire, Initiative, Melee, Morale, Order, Settings};

attacks! {
    /// What an action would roll for. For a charge it is the melee, if nothing changed before it.
    pub enum Attack for Settings { Initiative, Fire, Melee, Morale }
}

/// An arrow is offered to so many of the tasks' places, the nearest first.
const MOST_PLACES: usize = 4;

/// What a general may do besides moving his pieces.
#[derive(Clone, Copy)]
enum Errand {
    Lead,
    Write(usize),
    Ride,
    Rest,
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
            Stage::Reactions => self.unit_asked().into_iter().for_each(|unit| {
                Reaction::ALL.iter().for_each(|&reaction| out.offer(Action::React { unit, reaction }));
                out.offer(Action::Disengage { unit });
            }),
            Stage::Fire => match self.unit_asked() {
                Some(unit) => out.each(&[true, false], |out, fires| {
                    let hold = || Action::Hold { units: [unit].into() };
                    match self.order_of(unit) {
                        _ if fires => self.list_fire(unit, out),
                        // Only Engage obliges a unit to fire.
                        Some(Order::Engage) => out.offer(hold()),
                        _ => out.push(hold()),
                    }
                }),
                None => self.list_ambushes(out),
            },
            Stage::Melee => out.extend(self.unit_asked().into_iter().flat_map(|unit| self.melees(unit))),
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
                let places = Vec::from_iter(self.hiding_places());
                out.each(&places, |out, front| out.offer(Action::Hide { unit, front }));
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
            let mut anywhere = edge.at.squares_round(3 * CM, 60).map(|at| Pose::new(at, edge.facing));
            let front = anywhere.find(|&front| self.has_a_base_for(front, false, &[division]));
            out.extend(front.into_iter().flat_map(|front| self.plans_at(front, false, from_ref(&division))));
        }
    }

    /// How far apart the places are that bases are offered.
    pub(crate) fn pitch(&self) -> Length {
        (self.ground().size().x / 6).max(BASE_FRONT + CM)
    }

    fn list_places(&self, commands: &[CommandId], out: &mut Options<'_, Self>) {
        let edge = self.ground().edge_of(self.side);
        out.each(&[-2, -1, 0, 1, 2], |out, place| {
            let front = self.on_the_start_line(self.side, edge.offset(place * self.pitch(), Length::ZERO).x);
            for formed in [true, false].into_iter().filter(|&it| self.has_a_base_for(front, it, commands)) {
                out.extend(self.plans_at(front, formed, commands));
            }
        });
    }

    /// Whether a free base may be planned so. One is as good as another.
    fn has_a_base_for(&self, front: Pose, formed: bool, commands: &[CommandId]) -> bool {
        self.free_bases().next().is_some_and(|free| self.planning(free, front, formed, commands).is_ok())
    }

    /// Every free base is offered, or its number would tell a dummy.
    fn plans_at(&self, front: Pose, formed: bool, commands: &[CommandId]) -> impl Iterator<Item = Action> {
        self.free_bases().map(move |base| Action::Plan { base, front, formed, commands: commands.into() })
    }

    /// A few places in each of the first few features.
    pub(crate) fn hiding_places(&self) -> impl Iterator<Item = Pose> {
        let areas = self.ground().features().filter(|(kind, _)| !kind.line && !kind.carries).take(6);
        let middles = areas.map(|(_, outline)| Pose::new(outline.middle(), Angle::from_edge_of(self.side)));
        middles.flat_map(|middle| [0, 4, -4].map(|ahead| middle.advanced(ahead * CM)))
    }

    /// The middle of each place that a task of either side is about.
    pub(crate) fn places(&self) -> impl Iterator<Item = Point> {
        self.setup().places.iter().copied()
    }

    /// The base of `division`, or else one of its units that has a place.
    pub(crate) fn leader(&self, division: CommandId) -> Option<PieceId> {
        let mut pieces = self.command(division).base.into_iter().chain(self.members(division));
        pieces.find(|&piece| self.footprint(piece).is_some())
    }

    /// Hold; and Attack or Engage: to where it is bound, to where the tasks would have it, and to the nearest enemy.
    fn list_orders(&self, command: CommandId, out: &mut Options<'_, Self>) {
        // One order is as legal as another.
        if self
            .plan(self.side, &Action::Order { command, order: Order::Hold, arrow: Vec::new() }, &mut NoLog)
            .is_err()
        {
            return;
        }
        let (marker, ground) = (self.marker(command), self.ground());
        let enemy = self.enemy_nearest_to(self.side, marker).unwrap_or(ground.edge_of(!self.side).at);
        let mut tips = Vec::from_iter(self.places());
        tips.sort_unstable_by_key(|&place| (place.square_distance(marker), place));
        tips.truncate(MOST_PLACES);
        tips.extend(self.leader(command).and_then(|piece| self.way_out(piece)));
        tips.extend(self.command(command).arrow.iter().skip(1).last().copied().into_iter().chain([enemy]));
        // Two beyond the edge may come to one arrow.
        tips.iter_mut().for_each(|tip| *tip = ground.clamp(*tip, Length::ZERO));
        tips.sort_unstable();
        tips.dedup();
        let tips = Vec::from_iter([None].into_iter().chain(tips.into_iter().map(Some)));
        out.each(&tips, |out, tip| match tip {
            None => out.push(Action::Order { command, order: Order::Hold, arrow: Vec::new() }),
            Some(tip) => {
                out.extend([Order::Attack, Order::Engage].map(|order| self.order_to(command, order, tip)))
            }
        });
    }

    fn list_fire(&self, unit: PieceId, out: &mut Options<'_, Self>) {
        let first = self.first_targets(unit);
        if self.is_square(unit) {
            out.offer(Action::Fire { units: [unit].into(), targets: first.to_vec() });
        } else if let Some(&base) = self.base(unit) {
            out.each(&first[..first.len().min(2)], |out, target| {
                let (before, units) = (out.len(), self.firing_group(unit, base, target));
                if units.len() > 1 {
                    out.offer(Action::Fire { units, targets: [target].into() });
                }
                // By itself, it may always fire at a first target.
                if out.len() == before {
                    out.push(Action::Fire { units: [unit].into(), targets: [target].into() });
                }
            });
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

    /// Whether `piece` is somewhere that it can act from by itself.
    pub(crate) fn has_a_turn(&self, piece: PieceId) -> bool {
        matches!(self.presence(piece), Presence::OnTable | Presence::Away | Presence::Hidden)
    }

    pub(crate) fn is_waiting(&self, piece: PieceId) -> bool {
        self.has_a_turn(piece)
            && !self.is_shared(piece)
            && !self.is(piece, Flag::Done)
            && !self.is(piece, Flag::Moved)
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
        use Errand::*;
        out.each(&[Lead, Write(0), Write(1), Ride, Rest], |out, errand| match errand {
            Lead if self.is_chief_acting() => out.offer(Action::FollowMe),
            // Two divisions a turn, by rote, to keep the list short.
            Write(nth) if self.is_chief_acting() && self.points() >= 2 => {
                let all = self.commands_of(self.side).filter(|&other| self.has_men(other));
                let count = all.clone().count();
                let due = (nth < count).then(|| all.clone().nth((2 * usize::from(self.turn) + nth) % count));
                due.flatten().inspect(|&other| self.list_orders(other, out));
            }
            Ride => out
                .offer_all(self.unit_to_join(division).map(|unit| Action::Ride { to: Post::Attached(unit) })),
            Rest => out.push(Action::Done),
            _ => {}
        });
    }

    /// Of the steady units with no general that the acting one could join, the nearest to the enemy. He leaves a unit only for a better.
    fn unit_to_join(&self, division: CommandId) -> Option<PieceId> {
        let from = self.general_at(division).filter(|_| self.is_in_sight(self.command(division).general))?;
        let is_apt = |&(unit, _): &(PieceId, &Rect)| {
            !self.is_stand_in(unit)
                && !self.has_general(unit)
                && !self.is(unit, Flag::Shaken)
                && self.may_join(unit)
        };
        let enemy = self.enemy_nearest_to(self.side, from).unwrap_or(from);
        let near = self.board().near_of(self.side, from, RIDE).filter(is_apt);
        let (unit, _) = near.min_by_key(|(_, base)| base.centre().square_distance(enemy))?;
        (self.host_of(division).is_none() || self.should_join(division, unit)).then_some(unit)
    }

    /// What `deed` would roll for.
    pub(crate) fn attack_of(&self, deed: &Deed) -> Option<Attack> {
        Some(match deed {
            Deed::Activate(division) => Attack::Initiative(self.initiative_of(*division)),
            Deed::React(unit, _) => Attack::Morale(self.test_for_charge(*unit)),
            Deed::Fire(volley) => Attack::Fire(volley.fire.clone()),
            Deed::Fight(pair, _) => Attack::Melee(self.melee_of(*pair)),
            Deed::Charge(onset) => Attack::Melee(self.melee_after(onset)),
            _ => return None,
        })
    }
}
