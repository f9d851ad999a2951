//! The actions on offer for the next group, and the attacks that they would make.

use alloc::vec::Vec;

use mitraille_battle::{Battle, CommandId, Errand, Options, PieceId, attacks};
use mitraille_core::{NoLog, Vocabulary};
use mitraille_table::Angle;
use mitraille_table::Gather;
use mitraille_table::cm::{CM, Length, Point};

use super::units::Party;
use super::volleys::FireOrder;
use super::{Action, ChouannerieBattle, Concealment, Guise, Pivot, Stage};
use crate::{Fire, Firearm, Formation, Melee, Morale, Mount, Perception, Settings, Troop};

attacks! {
    /// What an action would roll for.
    pub enum Attack for Settings { Fire, Melee, Morale, Perception }
}

impl ChouannerieBattle {
    pub(super) fn list(&self, out: &mut Options<'_, Self>) {
        // After an action, the bookmark is at the next group.
        let (side, marked) = (self.side, (self.bookmark > 0).then_some(CommandId(self.bookmark)));
        match (self.play.stage, self.play.ambusher.or(marked).or_else(|| self.next_group())) {
            (Stage::Ambush, None) => {
                let ready =
                    self.concealed(side).filter(|&(group, _)| self.springing(group, &mut NoLog).is_ok());
                out.extend(ready.map(|(group, _)| Action::spring(group)).chain([Action::Done]));
            }
            (Stage::Melee, Some(group)) => {
                for unit in self.strikers(group) {
                    out.extend(self.foes(unit).map(|target| Action::Fight { unit, target }));
                    if !out.is_empty() {
                        break;
                    }
                }
            }
            (Stage::Deployment, group) => group.into_iter().for_each(|group| self.list_places(group, out)),
            (_, Some(group)) if !self.command(group).done => {
                self.list_orders(group, out);
                out.push(Action::Hold { command: group });
            }
            _ => out.push(Action::Done),
        }
    }

    fn list_orders(&self, group: CommandId, out: &mut Vec<Action>) {
        let stage = self.play.stage;
        if stage == Stage::Rally {
            return out.push(Action::Rally { command: group });
        }
        if let Some(concealment) = self.concealment(group) {
            return self.list_stealth(group, concealment, out);
        }
        self.list_fire(group, out);
        if stage == Stage::Fire {
            out.extend(self.reloaders(group).take(1).map(|_| Action::Reload { command: group }));
        } else if let Ok(movers) = self.movers(group) {
            self.list_moves(group, &movers, out);
            if stage == Stage::Movement {
                self.list_drill(group, &movers, out);
            }
        }
        if stage != Stage::Ambush && self.may_pivot(group) {
            out.extend(Pivot::ALL.iter().map(|&pivot| Action::Pivot { command: group, pivot }));
        }
    }

    /// A grid of places across the zone, each facing the middle of the table.
    fn list_places(&self, group: CommandId, options: &mut Options<'_, Self>) {
        let Some([from, to]) = self.setup().sides[self.side].zone else { return };
        for (x, y) in [1, 3, 5].into_iter().flat_map(|x| [1, 3, 5].map(|y| (x, y))) {
            let at = from + Point::new((to.x - from.x) / 6 * x, (to.y - from.y) / 6 * y);
            let facing = at.bearing_to(self.ground().middle());
            options.offer_all([false, true].map(|hidden| Action::Deploy {
                command: group,
                at,
                facing,
                hidden,
            }));
        }
    }

    fn list_stealth(&self, group: CommandId, concealment: &Concealment, out: &mut Vec<Action>) {
        if self.play.stage != Stage::Movement {
            return;
        }
        if concealment.guise == Guise::Hidden {
            let reals = [0, 1].into_iter().filter(|_| concealment.may_split());
            return out.extend(reals.map(|real| Action::Decoys { command: group, real }));
        }
        let pace = self.marker_pace(group) / 2;
        for (marker, place) in concealment.shown().filter(|(_, marker)| !marker.moved) {
            let ahead = place.at.bearing_to(self.goal(group, place.at));
            out.extend([0, 90, -90].map(|turn| Action::Sneak {
                command: group,
                marker,
                by: ahead.turned(turn).step(pace),
            }));
        }
    }

    /// The enemy groups that some figure of `group` could fire at, each with one who could.
    ///
    /// During movement it tries one shot at each, with the longest weapon, since the fire stage will offer them all.
    pub(super) fn targets_in_sight(&self, group: CommandId) -> impl Iterator<Item = (CommandId, PieceId)> {
        let mut firers: Party = self.members(group).filter(|&figure| self.might_fire(figure)).gather();
        let reach_of = |figure| self.profile(figure).reach();
        let reach = firers.iter().filter_map(|&figure| reach_of(figure)).max();
        let targets = self.enemies_near(&firers, reach.map_or(Length::ZERO, Length::of));
        let is_early = self.play.stage == Stage::Movement;
        if is_early && !targets.is_empty() {
            firers.retain(|figure| reach_of(*figure) == reach);
        }
        targets.into_iter().filter_map(move |target| {
            let mut firers = firers.iter().copied();
            if is_early {
                let firer = self.a_nearest(self.centre(target)?, firers)?;
                let mark = self.a_nearest(self.at(firer), self.soldiers(target))?;
                return self.has_a_shot(firer, &[mark]).then_some((target, firer));
            }
            let marks: Party = self.soldiers(target).gather();
            Some((target, firers.find(|&figure| self.has_a_shot(figure, &marks))?))
        })
    }

    fn list_fire(&self, group: CommandId, out: &mut Vec<Action>) {
        for (target, figure) in self.targets_in_sight(group) {
            out.push(Action::fire(group, target));
            let (profile, plain) = (self.profile(figure), FireOrder::new(group, target));
            let both_barrels = profile
                .firearms
                .contains(&Some(Firearm::DoubleFowlingPiece))
                .then_some(FireOrder { both_barrels: true, ..plain });
            let marksman = self.present(group).find(|&figure| {
                self.profile(figure).troop == Troop::EliteLightInfantry && self.might_fire(figure)
            });
            let pick =
                marksman.and_then(|_| self.soldiers(target).find(|&enemy| self.profile(enemy).leads()));
            let at_a_leader = pick.map(|_| FireOrder { alone: marksman, pick, ..plain });
            for FireOrder { both_barrels, alone, pick, .. } in [both_barrels, at_a_leader]
                .into_iter()
                .flatten()
                .filter(|&order| self.discharge(order).is_ok())
            {
                out.push(Action::Fire { command: group, target, both_barrels, alone, pick });
            }
        }
    }

    /// Toward the goal, to either side of it and away from it; on the errand; over a crossing; and every charge.
    fn list_moves(&self, group: CommandId, movers: &Party, out: &mut Vec<Action>) {
        let from = self.middle_of(movers.iter().copied()).unwrap_or_default();
        let goal = self.goal(group, from);
        let errand = self.errand_from(from, movers.iter().copied()).map(|errand| Point::from_spot(errand.to));
        let (allowance, ahead) = (self.allowance(group, movers), from.bearing_to(goal));
        let pace = |direction: Angle| allowance.along(direction.step(10 * CM)) - Length::thousandths(2);
        let ways = [(0, 1), (0, 2), (40, 1), (-40, 1), (180, 2)].map(|(turn, share)| {
            let direction = ahead.turned(turn);
            (direction, pace(direction) / share)
        });
        let onward = errand.filter(|&to| !from.is_within(to, CM)).map(|to| {
            let (direction, usual) = (from.bearing_to(to), pace(from.bearing_to(to)));
            let hurried = usual + self.settings().table.quick_going;
            let by = direction.step(hurried.min(from.distance(to)));
            let may_hurry = self.quick_going(movers, by, usual + Length::thousandths(2)).is_some();
            (direction, from.distance(to).min(if may_hurry { hurried } else { usual }))
        });
        for (direction, length) in ways.into_iter().chain(onward) {
            let by = direction.step(length);
            let is_listed =
                out.iter().any(|it| matches!(*it, Action::Move { by: listed, .. } if listed == by));
            // Rounding must not carry a move across the edge of the front arc, where the pace changes.
            if self.command(group).facing.to(direction).abs() != 45 && !is_listed {
                out.push(Action::Move { command: group, by });
            }
        }
        let beyond = [goal].into_iter().chain(errand.filter(|&to| to != goal));
        let beyond =
            beyond.filter(|&to| self.play.stage == Stage::Movement && self.needs_a_crossing(movers, to));
        out.extend(beyond.map(|to| Action::FileOver { command: group, to }));
        let longest = movers.iter().map(|&figure| self.longest_charge(figure)).max().unwrap_or_default();
        let near = self.enemies_near(movers, longest).into_iter();
        let in_reach = near.filter(|&target| self.charge_gap(group, movers, target).is_ok());
        out.extend(in_reach.map(|target| Action::Charge { command: group, target }));
    }

    /// Changes of order that would change something, and the saddle.
    pub(super) fn list_drill(&self, group: CommandId, movers: &Party, out: &mut Vec<Action>) {
        let is_closed_up = movers
            .iter()
            .all(|&figure| self.piece(figure).in_close_order || !self.knows(figure, Formation::Close));
        if self.formers(group, Formation::Close, movers).is_ok() {
            let shape = is_closed_up.then(|| self.is_column(group));
            let columns = [false, true].into_iter().filter(|&column| Some(column) != shape);
            out.extend(columns.map(|column| Action::Form {
                command: group,
                formation: Formation::Close,
                column,
            }));
        }
        if self.command(group).order != Formation::Skirmish
            && movers.len() > 1
            && self.formers(group, Formation::Skirmish, movers).is_ok()
        {
            out.push(Action::Form { command: group, formation: Formation::Skirmish, column: false });
        }

        let fears_cavalry = || {
            self.soldiers_near(!self.side, movers[0], self.setup().fastest)
                .any(|enemy| self.mount(enemy) == Mount::Horse)
        };
        if is_closed_up && fears_cavalry() && self.kneelers(group, movers).is_ok() {
            out.push(Action::Kneel { command: group });
        }
        if movers.iter().all(|&figure| self.profile(figure).mount == Mount::None) {
            return;
        }
        out.extend(self.riders(group, movers, true).ok().map(|_| Action::Mount { command: group }));
        out.extend(self.riders(group, movers, false).ok().map(|_| Action::Dismount { command: group }));
    }

    /// The errand of that one of these `figures` who is nearest to a point.
    pub(crate) fn errand_from(&self, point: Point, figures: impl Iterator<Item = PieceId>) -> Option<Errand> {
        self.tasks().next()?;
        self.errand(self.a_nearest(point, figures)?)
    }

    /// What a group makes for when it has no errand: the nearest enemy in sight, or marker, or else the middle of the table.
    pub(crate) fn goal(&self, group: CommandId, from: Point) -> Point {
        let side = self.side(group);
        let markers = self
            .concealed(!side)
            .filter(|(_, concealment)| concealment.guise != Guise::Hidden)
            .flat_map(|(_, concealment)| concealment.shown());
        let marker = || markers.map(|(_, marker)| marker.at).min_by_key(|at| at.square_distance(from));
        self.nearest_enemy(side, from).or_else(marker).unwrap_or(self.ground().middle())
    }
}
