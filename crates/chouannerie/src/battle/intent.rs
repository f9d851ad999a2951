//! What a player may mean by taking a figure or a group and pointing at something.

use alloc::vec;
use alloc::vec::Vec;

use mitraille_core::{Pointed, Shape, Side, UnitId, Vocabulary};
use mitraille_table::cm::{CM, Disc, Point};

use super::{Action, ChouannerieBattle, Guise, Pivot, Stage};
use crate::{Firearm, Formation, Troop};

/// A group, and the figure of it that was pointed at, if one was.
#[derive(Clone, Copy)]
struct Taken {
    group: UnitId,
    figure: Option<UnitId>,
}

impl ChouannerieBattle {
    pub(super) fn meanings(&self, unit: UnitId, at: Pointed) -> Vec<Action> {
        let side = self.state.side;
        let Some(own @ Taken { group, .. }) = self.taken(side, unit) else { return Vec::new() };
        match (self.state.stage, at) {
            (Stage::Deployment, Pointed::Place(spot)) => self.deployments(group, Point::from_spot(spot)),
            (Stage::Deployment, _) => Vec::new(),
            (Stage::Ambush, _) if self.state.ambusher != Some(group) => vec![Action::Spring { group }],
            (Stage::Rally, _) => vec![Action::Rally { group }, Action::Hold { group }],
            (_, Pointed::Place(spot)) => self.going_to(own, Point::from_spot(spot)),
            (stage, Pointed::Unit(other)) => match self.taken(!side, other) {
                Some(enemy) if stage == Stage::Melee => self.blows_at(own, enemy),
                Some(enemy) => self.attacks_on(own, enemy),
                None => self.on_the_spot(group),
            },
        }
    }

    fn taken(&self, side: Side, unit: UnitId) -> Option<Taken> {
        let figure = self.setup.figures_of(side).find(|&figure| figure == unit);
        let group = figure.map_or(unit, |figure| self.profile(figure).group);
        self.own_group(side, group).ok().map(|group| Taken { group, figure })
    }

    /// The deciding side's zone, if `unit` is one of its figures or groups.
    pub(super) fn deployment_zone(&self, unit: UnitId) -> Option<Shape> {
        let [from, to] = self.taken(self.state.side, unit).and(self.setup.sides[self.state.side].zone)?;
        let corners = [from, Point::new(to.x, from.y), to, Point::new(from.x, to.y)];
        Some(Shape::Polygon { points: corners.map(Point::spot).into() })
    }

    /// A circle; and in close order, which is quicker to its front, a fan as well.
    pub(super) fn range_of(&self, figure: UnitId) -> impl Iterator<Item = Shape> {
        let (group, at) = (self.profile(figure).group, self.figure(figure).at);
        let facing = self.group(group).facing;
        let [ahead, radius] = [CM, -CM].map(|way| self.pace(group, &[figure], facing.step(way)).0);
        let rim = (-45..=45).step_by(5).map(|degrees| at + facing.turned(degrees).step(ahead));
        let fan =
            (ahead > radius).then(|| Shape::Polygon { points: rim.chain([at]).map(Point::spot).collect() });
        [Disc::new(at, radius).shape()].into_iter().chain(fan)
    }

    /// Facing the middle of the table.
    fn deployments(&self, group: UnitId, at: Point) -> Vec<Action> {
        let deploy = |hidden| Action::Deploy { group, at, facing: at.bearing_to(self.middle()), hidden };
        [deploy(false)].into_iter().chain(self.may_hide(group).then(|| deploy(true))).collect()
    }

    /// The figure that was taken goes to `place`, or else the middle of the group does.
    fn going_to(&self, Taken { group, figure }: Taken, place: Point) -> Vec<Action> {
        let step_from = |from: Point| Point::from_spot((place - from).spot());
        if let Some(concealment) = self.group(group).concealment {
            if concealment.guise == Guise::Hidden {
                return self.on_the_spot(group);
            }
            let mut markers: Vec<_> = concealment.shown().collect();
            markers.sort_by_key(|(_, marker)| (marker.moved, marker.at.square_distance(place)));
            let sneak = |(marker, at)| Action::Sneak { group, marker, by: step_from(at) };
            return markers.into_iter().map(|(index, marker)| sneak((index, marker.at))).collect();
        }
        let figure = figure.filter(|&figure| self.figure(figure).is_on_table());
        let Some(from) = figure.map(|figure| self.figure(figure).at).or_else(|| self.centre(group)) else {
            return Vec::new();
        };
        let by = step_from(from);
        let pivot = match self.group(group).facing.to(from.bearing_to(place)) {
            _ if self.group(group).order != Formation::Close => None,
            -45..=45 => None,
            -135..-45 => Some(Pivot::Left),
            46..=135 => Some(Pivot::Right),
            _ => Some(Pivot::About),
        };
        let alone = figure.filter(|_| self.present(group).count() > 1);
        let mut actions = vec![Action::Move { group, by }];
        actions.extend(alone.map(|figure| Action::MoveFigure { figure, by }));
        actions.extend(pivot.map(|pivot| Action::Pivot { group, pivot }));
        actions
    }

    fn attacks_on(&self, Taken { group, figure }: Taken, enemy: Taken) -> Vec<Action> {
        let target = enemy.group;
        let fire = |both_barrels, alone, pick| Action::Fire { group, target, both_barrels, alone, pick };
        let has_two_barrels =
            |figure| self.profile(figure).firearms.contains(&Some(Firearm::DoubleFowlingPiece));
        let mut actions = Vec::new();
        actions.extend((self.state.stage != Stage::Fire).then_some(Action::Charge { group, target }));
        actions.push(fire(false, None, None));
        actions.extend(self.present(group).any(has_two_barrels).then(|| fire(true, None, None)));
        if figure.is_some_and(|figure| self.profile(figure).troop == Troop::EliteLightInfantry) {
            actions.push(fire(false, figure, enemy.figure));
        }
        actions
    }

    /// Between the two figures; or if a group was meant, between the first of its figures that are in reach.
    fn blows_at(&self, own: Taken, enemy: Taken) -> Vec<Action> {
        let is_meant = |taken: Taken, figure| {
            taken.figure.map_or(self.profile(figure).group == taken.group, |meant| meant == figure)
        };
        let strikers = self.present(own.group).filter(|&figure| is_meant(own, figure));
        let mut pairs = strikers.flat_map(|figure| self.foes(figure).map(move |target| (figure, target)));
        let pair = own.figure.zip(enemy.figure).or_else(|| pairs.find(|&(_, foe)| is_meant(enemy, foe)));
        pair.map(|(figure, target)| Action::Strike { figure, target }).into_iter().collect()
    }

    fn on_the_spot(&self, group: UnitId) -> Vec<Action> {
        let mut actions = Vec::new();
        match (self.state.stage, self.group(group).concealment) {
            (Stage::Movement, Some(concealment)) if concealment.guise == Guise::Hidden => {
                actions.extend([0, 1].map(|real| Action::Decoys { group, real }));
            }
            (Stage::Movement, None) => {
                if let Ok(movers) = self.movers(group) {
                    self.list_drill(group, &movers, &mut actions);
                }
                let kneel = Action::Kneel { group };
                if self.group(group).order == Formation::Close && !actions.contains(&kneel) {
                    actions.push(kneel);
                }
            }
            (Stage::Fire, None) => {
                actions.push(Action::Reload { group });
                if self.group(group).order == Formation::Close {
                    actions.extend(Pivot::ALL.iter().map(|&pivot| Action::Pivot { group, pivot }));
                }
            }
            _ => {}
        }
        actions.push(Action::Hold { group });
        actions
    }
}
