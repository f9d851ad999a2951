//! The actions on offer for the next group, and the attacks that they would make.

use alloc::vec::Vec;

use mitraille_core::{NoLog, UnitId, Vocabulary, attacks};
use mitraille_table::Angle;
use mitraille_table::cm::{CM, Length, Point};

use super::units::Party;
use super::volleys::Command;
use super::{Action, ChouannerieBattle, Concealment, Guise, Pivot, Stage};
use crate::{Fire, Firearm, Formation, Melee, Morale, Mount, Perception, Settings, Troop};

attacks! {
    /// What an action would roll for.
    pub enum Attack for Settings { Fire, Melee, Morale, Perception }
}

impl ChouannerieBattle {
    pub(super) fn list(&self, out: &mut Vec<Action>) {
        let side = self.state.side;
        match (self.state.stage, self.state.ambusher.or_else(|| self.next_group())) {
            _ if self.state.report.is_some() => {}
            (Stage::Ambush, None) => {
                let ready =
                    self.concealed(side).filter(|&(group, _)| self.springing(group, &mut NoLog).is_ok());
                out.extend(ready.map(|(group, _)| Action::Spring { group }).chain([Action::Done]));
            }
            (Stage::Melee, _) => match self.next_striker(side) {
                Some(figure) => out.extend(self.foes(figure).map(|target| Action::Strike { figure, target })),
                None => out.push(Action::Done),
            },
            (Stage::Deployment, group) => group.into_iter().for_each(|group| self.list_places(group, out)),
            (_, Some(group)) if !self.group(group).done => {
                self.list_orders(group, out);
                out.push(Action::Hold { group });
            }
            _ => out.push(Action::Done),
        }
    }

    fn list_orders(&self, group: UnitId, out: &mut Vec<Action>) {
        let stage = self.state.stage;
        if stage == Stage::Rally {
            return out.push(Action::Rally { group });
        }
        if let Some(concealment) = &self.group(group).concealment {
            return self.list_stealth(group, concealment, out);
        }
        self.list_fire(group, out);
        if stage == Stage::Fire {
            out.extend(self.reloaders(group).take(1).map(|_| Action::Reload { group }));
        } else if let Ok(movers) = self.movers(group) {
            self.list_moves(group, &movers, out);
            if stage == Stage::Movement {
                self.list_drill(group, &movers, out);
            }
        }
        if stage != Stage::Ambush
            && self.group(group).order == Formation::Close
            && self.pivoting(group, &mut NoLog).is_ok()
        {
            out.extend(Pivot::ALL.iter().map(|&pivot| Action::Pivot { group, pivot }));
        }
    }

    /// A grid of places across the zone, facing the middle of the table.
    fn list_places(&self, group: UnitId, out: &mut Vec<Action>) {
        let Some([from, to]) = self.setup.sides[self.state.side].zone else { return };
        for (x, y) in [1, 3, 5].into_iter().flat_map(|x| [1, 3, 5].map(|y| (x, y))) {
            let at = from + Point::new((to.x - from.x) / 6 * x, (to.y - from.y) / 6 * y);
            for hidden in
                [false, true].into_iter().filter(|&hidden| self.deployment(group, at, hidden).is_ok())
            {
                let action = Action::Deploy { group, at, facing: at.bearing_to(self.middle()), hidden };
                if !out.contains(&action) {
                    out.push(action);
                }
            }
        }
    }

    fn list_stealth(&self, group: UnitId, concealment: &Concealment, out: &mut Vec<Action>) {
        if self.state.stage != Stage::Movement {
            return;
        }
        if concealment.guise == Guise::Hidden {
            return out.extend([0, 1].map(|real| Action::Decoys { group, real }));
        }
        let pace = self.own_pace(self.slowest(group)) / 2;
        for (marker, place) in concealment.shown().filter(|(_, marker)| !marker.moved) {
            let ahead = place.at.bearing_to(self.goal(group, place.at));
            out.extend([0, 90, -90].map(|turn| Action::Sneak {
                group,
                marker,
                by: ahead.turned(turn).step(pace),
            }));
        }
    }

    /// The enemy groups that some figure of `group` could fire at, each with the first who could.
    pub(super) fn targets_in_sight(&self, group: UnitId) -> impl Iterator<Item = (UnitId, UnitId)> {
        let firers: Party = self.members(group).filter(|&figure| self.might_fire(figure)).collect();
        self.setup.groups_of(!self.side_of(group)).filter_map(move |target| {
            let command = Command::new(group, self.targets(target).next().map(|_| target)?);
            firers
                .iter()
                .copied()
                .find(|&figure| self.shot(figure, &command).is_ok())
                .map(|figure| (target, figure))
        })
    }

    fn list_fire(&self, group: UnitId, out: &mut Vec<Action>) {
        for (target, figure) in self.targets_in_sight(group) {
            out.push(Action::fire(group, target));
            let (profile, plain) = (self.profile(figure), Command::new(group, target));
            let both_barrels = profile
                .firearms
                .contains(&Some(Firearm::DoubleFowlingPiece))
                .then_some(Command { both_barrels: true, ..plain });
            let marksman = self.present(group).find(|&figure| {
                self.profile(figure).troop == Troop::EliteLightInfantry && self.might_fire(figure)
            });
            let pick = marksman.and_then(|_| self.targets(target).find(|&enemy| self.profile(enemy).leads()));
            let at_a_leader = pick.map(|_| Command { alone: marksman, pick, ..plain });
            for Command { both_barrels, alone, pick, .. } in [both_barrels, at_a_leader]
                .into_iter()
                .flatten()
                .filter(|&command| self.discharge(command).is_ok())
            {
                out.push(Action::Fire { group, target, both_barrels, alone, pick });
            }
        }
    }

    /// Toward the goal, to either side of it and away from it; and every charge.
    fn list_moves(&self, group: UnitId, movers: &Party, out: &mut Vec<Action>) {
        let (side, from) = (self.state.side, self.figure(movers[0]).at);
        let ahead = from.bearing_to(self.goal(group, from));
        let mut offer = |direction: Angle, share: i32| {
            let action = Action::Move {
                group,
                by: direction.step(
                    (self.pace(group, movers, direction.step(10 * CM)).0 - Length::thousandths(2)) / share,
                ),
            };
            // Rounding must not carry a move across the edge of the front arc, where the pace changes.
            let is_sound = matches!(action, Action::Move { by, .. } if self.group(group).facing.to(direction).abs() != 45 && by != Point::default());
            if is_sound && !out.contains(&action) {
                out.push(action);
            }
        };
        for (turn, share) in [(0, 1), (0, 2), (40, 1), (-40, 1), (180, 2)] {
            offer(ahead.turned(turn), share);
        }
        if let Some(objective) = self.setup.sides[side].objective {
            offer(from.bearing_to(objective), 1);
        }
        let in_reach =
            self.setup.groups_of(!side).filter(|&target| self.charge_gap(group, movers, target).is_ok());
        out.extend(in_reach.map(|target| Action::Charge { group, target }));
    }

    /// Changes of order that would change something, and the saddle.
    pub(super) fn list_drill(&self, group: UnitId, movers: &Party, out: &mut Vec<Action>) {
        let is_closed_up = movers
            .iter()
            .all(|&figure| self.figure(figure).in_close_order || !self.knows(figure, Formation::Close));
        if self.pivot_man(group, Formation::Close, movers).is_ok() {
            let shape = is_closed_up.then(|| self.is_column(group));
            let columns = [false, true].into_iter().filter(|&column| Some(column) != shape);
            out.extend(columns.map(|column| Action::Form { group, formation: Formation::Close, column }));
        }
        if self.group(group).order != Formation::Skirmish
            && movers.len() > 1
            && self.pivot_man(group, Formation::Skirmish, movers).is_ok()
        {
            out.push(Action::Form { group, formation: Formation::Skirmish, column: false });
        }
        let from = self.base(movers[0]);
        let fears_cavalry = || {
            self.soldiers(!self.state.side)
                .any(|enemy| self.mount(enemy) == Mount::Horse && self.base(enemy).is_within(from, 40 * CM))
        };
        if is_closed_up && fears_cavalry() && self.kneelers(group, movers).is_ok() {
            out.push(Action::Kneel { group });
        }
        out.extend(self.riders(group, movers, true).ok().map(|_| Action::Mount { group }));
        out.extend(self.riders(group, movers, false).ok().map(|_| Action::Dismount { group }));
    }

    /// What a group makes for: the nearest enemy in sight, or marker, or else its objective or the middle of the table.
    pub(super) fn goal(&self, group: UnitId, from: Point) -> Point {
        let side = self.side_of(group);
        let markers = self
            .concealed(!side)
            .filter(|(_, concealment)| concealment.guise != Guise::Hidden)
            .flat_map(|(_, concealment)| concealment.shown());
        let marker = || markers.map(|(_, marker)| marker.at).min_by_key(|at| at.square_distance(from));
        self.nearest_enemy(side, from)
            .or(self.setup.sides[side].objective)
            .or_else(marker)
            .unwrap_or(self.middle())
    }

    pub(super) fn middle(&self) -> Point {
        Point::default().midpoint(self.setup.ground.size())
    }

    /// The middle of a group's figures on the table.
    pub(super) fn centre(&self, group: UnitId) -> Option<Point> {
        let (count, sum) = self
            .present(group)
            .fold((0, Point::default()), |(count, sum), figure| (count + 1, sum + self.figure(figure).at));
        (count > 0).then(|| Point::new(sum.x / count, sum.y / count))
    }

    /// What a legal `action` would roll for.
    pub(super) fn attack(&self, action: &Action) -> Option<Attack> {
        Some(match *action {
            Action::Fire { group, target, both_barrels, alone, pick } => {
                Attack::Fire(self.discharge(Command { group, target, both_barrels, alone, pick }).ok()?.fire)
            }
            Action::Strike { figure, target } => Attack::Melee(self.exchange(figure, target).ok()?),
            Action::Rally { group } => Attack::Morale(self.rally_situation(&self.rallying(group).ok()?)?),
            Action::Spring { group } => {
                Attack::Perception(self.perception(group, self.springing(group, &mut NoLog).ok()?)?)
            }
            _ => return None,
        })
    }
}
