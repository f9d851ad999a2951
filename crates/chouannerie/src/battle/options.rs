//! The actions on offer for the next group, and the attacks that they would make.

use alloc::vec::Vec;
use core::cell::LazyCell;

use mitraille_battle::{Battle, CommandId, Errand, Options, PieceId, attacks};
use mitraille_core::{NoLog, Vocabulary};
use mitraille_table::Angle;
use mitraille_table::Gather;
use mitraille_table::cm::{CM, Length, Point};
use smallvec::SmallVec;

use super::units::Party;
use super::volleys::FireOrder;
use super::{Action, ChouannerieBattle, Concealment, Guise, Pivot, Plan, Stage};
use crate::{Fire, Firearm, Formation, Melee, Morale, Mount, Perception, Settings, Troop};

attacks! {
    /// What an action would roll for.
    pub enum Attack for Settings { Fire, Melee, Morale, Perception }
}

/// How near an enemy must be for fire to be offered instead of a move.
const POINT_BLANK: Length = Length::whole(15);

/// A kind of order to a group.
#[derive(Clone, Copy)]
enum Kind {
    Fire,
    Reload,
    Move,
    Drill,
    Pivot,
    Hold,
}

/// A way for a group to go.
#[derive(Clone, Copy)]
enum Heading {
    /// So many degrees off its goal, by the whole of its move or by half.
    Goal(i32, i32),
    Errand,
    /// To the place that advice has for it.
    Advised,
    Charge,
}

const HEADINGS: [Heading; 8] = {
    use Heading::{Advised, Charge, Errand, Goal};
    [Goal(0, 1), Goal(0, 2), Goal(40, 1), Goal(-40, 1), Goal(180, 2), Errand, Advised, Charge]
};

impl ChouannerieBattle {
    pub(super) fn list(&self, out: &mut Options<'_, Self>) {
        // After an action, the bookmark is at the next figure.
        let next = (self.bookmark > 0).then_some(PieceId(self.bookmark)).or_else(|| self.next_figure());
        let (side, group) = (self.side, self.play.ambusher.or(next.map(|figure| self.command_of(figure))));
        match (self.play.stage, group) {
            (Stage::Ambush, None) => {
                let ready =
                    self.concealed(side).filter(|&(group, _)| self.springing(group, &mut NoLog).is_ok());
                out.extend(ready.map(|(group, _)| Action::spring(group)).chain([Action::Done]));
            }
            (Stage::Melee, Some(_)) => {
                let Some(unit) = next else { return };
                out.extend(self.foes(unit).map(|target| Action::Fight { unit, target }));
            }
            (Stage::Deployment, group) => group.into_iter().for_each(|group| self.list_places(group, out)),
            (_, Some(group)) if !self.command(group).done => self.list_orders(group, out),
            _ => out.push(Action::Done),
        }
    }

    fn list_orders(&self, command: CommandId, out: &mut Options<'_, Self>) {
        let hold = Action::Hold { command };
        let kinds: &[Kind] = match (self.play.stage, self.concealment(command)) {
            (Stage::Rally, _) => return out.extend([Action::Rally { command }, hold]),
            (_, Some(concealment)) => {
                self.list_stealth(command, concealment, out);
                return out.push(hold);
            }
            (Stage::Movement, _) => &[Kind::Fire, Kind::Move, Kind::Drill, Kind::Pivot, Kind::Hold],
            (Stage::Fire, _) => &[Kind::Fire, Kind::Reload, Kind::Pivot, Kind::Hold],
            _ => &[Kind::Fire, Kind::Move, Kind::Hold],
        };
        out.each(kinds, |out, kind| match kind {
            Kind::Fire => self.list_fire(command, out),
            Kind::Reload => out.extend(self.reloaders(command).take(1).map(|_| Action::Reload { command })),
            Kind::Move => {
                self.movers(command).iter().for_each(|movers| self.list_moves(command, movers, out))
            }
            Kind::Drill => {
                self.movers(command).iter().for_each(|movers| self.list_drill(command, movers, out))
            }
            Kind::Pivot if self.may_pivot(command) => {
                out.extend(Pivot::ALL.iter().map(|&pivot| Action::Pivot { command, pivot }));
            }
            Kind::Pivot => {}
            Kind::Hold => out.push(Action::Hold { command }),
        });
    }

    /// A grid of places across the zone, each facing the middle of the table.
    fn list_places(&self, group: CommandId, options: &mut Options<'_, Self>) {
        let Some([from, to]) = self.setup().sides[self.side].zone else { return };
        options.each(&[1, 3, 5], |options, x| {
            options.each(&[1, 3, 5], |options, y| {
                let at = from + Point::new((to.x - from.x) / 6 * x, (to.y - from.y) / 6 * y);
                let facing = at.bearing_to(self.ground().middle());
                options.offer_all([false, true].map(|hidden| Action::Deploy {
                    command: group,
                    at,
                    facing,
                    hidden,
                }));
            });
        });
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

    /// Those of a group who might fire, and the enemy groups that may be in their range.
    fn firers_and_targets(&self, group: CommandId) -> (Party, SmallVec<[CommandId; 8]>) {
        let firers: Party = self.members(group).filter(|&figure| self.might_fire(figure)).gather();
        let reach = firers.iter().filter_map(|&figure| self.profile(figure).reach).max();
        let targets = self.enemies_near(&firers, reach.map_or(Length::ZERO, Length::of));
        (firers, targets)
    }

    /// One of these `firers` who has a shot at `target`.
    fn firer_at(&self, target: CommandId, firers: &[PieceId]) -> Option<PieceId> {
        let marks: SmallVec<[_; 24]> = self.soldiers(target).map(|mark| self.disc(mark)).gather();
        firers.iter().copied().find(|&figure| self.has_a_shot(figure, &marks))
    }

    pub(super) fn has_a_target(&self, group: CommandId) -> bool {
        let (firers, targets) = self.firers_and_targets(group);
        targets.into_iter().any(|target| self.firer_at(target, &firers).is_some())
    }

    /// At the two nearest groups that can be hit.
    ///
    /// During movement it tries only a point-blank shot at the nearest enemy, since the fire stage is yet to come.
    fn list_fire(&self, group: CommandId, out: &mut Options<'_, Self>) {
        if self.play.stage == Stage::Movement {
            return self
                .early_shot(group)
                .into_iter()
                .for_each(|(target, firer)| self.list_shots(group, target, firer, out));
        }
        let (firers, mut targets) = self.firers_and_targets(group);
        if targets.len() > 2 {
            let from = self.middle_of(firers.iter().copied()).unwrap_or_default();
            targets.sort_by_key(|&target| self.centre(target).map(|at| at.square_distance(from)));
        }
        let mut shots =
            targets.into_iter().filter_map(|target| Some((target, self.firer_at(target, &firers)?)));
        let Some(nearest) = shots.next() else { return };
        out.each(&[true, false], |out, is_nearest| {
            if let Some((target, firer)) = if is_nearest { Some(nearest) } else { shots.next() } {
                self.list_shots(group, target, firer, out);
            }
        });
    }

    fn early_shot(&self, group: CommandId) -> Option<(CommandId, PieceId)> {
        let firers =
            self.members(group).filter(|&figure| self.might_fire(figure) && !self.profile(figure).leads());
        let from = self.middle_of(firers.clone())?;
        let near = self.board().near_of(!self.side, from, POINT_BLANK).map(|(enemy, _)| enemy);
        let mark = self.a_nearest(from, near.filter(|&enemy| self.fights(enemy)))?;
        let firer = self.a_nearest(self.at(mark), firers)?;
        self.has_a_shot(firer, &[self.disc(mark)]).then(|| (self.command_of(mark), firer))
    }

    /// The plain shot at a `target` that a `figure` of the group could hit, and any special ones.
    fn list_shots(&self, group: CommandId, target: CommandId, figure: PieceId, out: &mut Vec<Action>) {
        out.push(Action::fire(group, target));
        let (profile, plain) = (self.profile(figure), FireOrder::new(group, target));
        let both_barrels = profile
            .firearms
            .contains(&Some(Firearm::DoubleFowlingPiece))
            .then_some(FireOrder { both_barrels: true, ..plain });
        let marksman = self.present(group).find(|&figure| {
            self.profile(figure).troop == Troop::EliteLightInfantry && self.might_fire(figure)
        });
        let pick = marksman.and_then(|_| self.soldiers(target).find(|&enemy| self.profile(enemy).leads()));
        let at_a_leader = pick.map(|_| FireOrder { alone: marksman, pick, ..plain });
        for FireOrder { both_barrels, alone, pick, .. } in
            [both_barrels, at_a_leader].into_iter().flatten().filter(|&order| self.discharge(order).is_ok())
        {
            out.push(Action::Fire { command: group, target, both_barrels, alone, pick });
        }
    }

    /// Toward the goal, to either side of it and away from it; on the errand; as advised; and every charge.
    fn list_moves(&self, command: CommandId, movers: &Party, out: &mut Options<'_, Self>) {
        let from = self.middle_of(movers.iter().copied()).unwrap_or_default();
        let (allowance, goal) = (self.allowance(command, movers), LazyCell::new(|| self.goal(command, from)));
        let pace = |direction: Angle| allowance.along(direction.step(10 * CM)) - Length::thousandths(2);
        let march = |out: &mut Options<'_, Self>, direction: Angle, length: Length| {
            let by = direction.step(length);
            let action = Action::Move { command, by };
            // Rounding must not carry a move across the edge of the front arc, where the pace changes.
            if self.command(command).facing.to(direction).abs() != 45 && !out.contains(&action) {
                out.admit(action, || {
                    self.travelling(self.march(command, allowance, movers.clone(), by), by, &mut NoLog)
                });
            }
        };
        let file_over = |out: &mut Vec<Action>, to: Point| {
            let action = Action::FileOver { command, to };
            let may_file = self.play.stage == Stage::Movement && self.ground().holds(to);
            if may_file && !out.contains(&action) && self.needs_a_crossing(movers, to) {
                out.push(action);
            }
        };
        let make_for = |out: &mut Options<'_, Self>, to: Point, short: Length| {
            let (direction, distance) = (from.bearing_to(to), from.distance(to) - short);
            if distance <= CM {
                return;
            }
            let usual = pace(direction);
            let hurried = distance.min(usual + self.settings().table.quick_going);
            let may_hurry = self.quick_going(movers, direction.step(hurried), usual + Length::thousandths(2));
            march(out, direction, if may_hurry.is_some() { hurried } else { distance.min(usual) });
            file_over(out, to);
        };
        out.each(&HEADINGS, |out, heading| match heading {
            Heading::Goal(turn, share) => {
                let direction = from.bearing_to(*goal).turned(turn);
                march(out, direction, pace(direction) / share);
                if (turn, share) == (0, 1) {
                    file_over(out, *goal);
                }
            }
            Heading::Errand => {
                let errand = self.errand_from(from, movers.iter().copied());
                errand
                    .into_iter()
                    .for_each(|errand| make_for(out, Point::from_spot(errand.to), Length::ZERO));
            }
            Heading::Advised => {
                self.destination(command).into_iter().for_each(|it| make_for(out, it.to, it.short))
            }
            Heading::Charge => {
                let longest =
                    movers.iter().map(|&figure| self.longest_charge(figure)).max().unwrap_or_default();
                out.each(&self.enemies_near(movers, longest), |out, target| {
                    if let Ok(onset) = self.charging(command, movers.clone(), target) {
                        out.admit(Action::Charge { command, target }, || Plan::Charge(onset));
                    }
                });
            }
        });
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
