//! What a player may mean by taking a figure or a group and pointing at something.

use alloc::vec::Vec;

use super::movement::Allowance;
use mitraille_battle::{Aim, CommandId, Member, PieceId, Shape};
use mitraille_core::Vocabulary;
use mitraille_table::Zone;
use mitraille_table::cm::{Disc, Point};

use super::{Action, ChouannerieBattle, Guise, Pivot, Stage};
use crate::{Firearm, Formation, Troop};
use alloc::vec;

/// A group, and the figure of it that was pointed at, if one was.
#[derive(Clone, Copy)]
struct Taken {
    group: CommandId,
    figure: Option<PieceId>,
}

impl ChouannerieBattle {
    pub(super) fn intents(&self, member: Member, at: Aim) -> Vec<Action> {
        let own @ Taken { group, .. } = self.taken(member);
        let enemy = match at {
            Aim::Enemy(figure) => Some(self.taken(Member::Piece(figure))),
            Aim::Command(group) if self.side(group) != self.side => Some(Taken { group, figure: None }),
            _ => None,
        };
        match (self.play.stage, at, enemy) {
            (Stage::Deployment, Aim::Place(spot), _) => self.deployments(group, Point::from_spot(spot)),
            (Stage::Deployment, ..) => Vec::new(),
            (Stage::Ambush, ..) if self.play.ambusher != Some(group) => {
                vec![Action::spring(group)]
            }
            (Stage::Rally, ..) => vec![Action::Rally { command: group }, Action::Hold { command: group }],
            (_, Aim::Place(spot), _) => self.going_to(own, Point::from_spot(spot)),
            (Stage::Melee, _, Some(enemy)) => self.blows_at(own, enemy),
            (_, _, Some(enemy)) => self.attacks_on(own, enemy),
            (_, _, None) => self.on_the_spot(group),
        }
    }

    fn taken(&self, member: Member) -> Taken {
        match member {
            Member::Piece(figure) => Taken { group: self.command_of(figure), figure: Some(figure) },
            Member::Command(group) => Taken { group, figure: None },
        }
    }

    /// For a figure, a group or a group's markers: how far each could go over good ground, or where it may deploy.
    pub(super) fn range(&self, member: Member) -> Vec<Shape> {
        let Taken { group, figure } = self.taken(member);
        match (self.play.stage, self.concealment(group)) {
            (Stage::Deployment, _) => {
                Vec::from_iter(self.setup().sides[self.side].zone.map(|zone| Zone(zone).shape()))
            }
            (Stage::Movement | Stage::Ambush, None) if self.may_act(group) => {
                let taken = self.members(group).filter(|&own| figure.is_none_or(|figure| figure == own));
                taken.filter(|&own| self.is_free_to_move(own)).flat_map(|own| self.range_of(own)).collect()
            }
            (Stage::Movement, Some(markers))
                if self.may_act(group) && figure.is_none() && markers.guise != Guise::Hidden =>
            {
                let idle = markers.shown().filter(|(_, marker)| !marker.moved);
                idle.map(|(_, marker)| Disc::new(marker.at, self.marker_pace(group)).shape()).collect()
            }
            _ => Vec::new(),
        }
    }

    /// A circle; and in close order, which is quicker to its front, a fan as well.
    fn range_of(&self, figure: PieceId) -> impl Iterator<Item = Shape> {
        let (group, at) = (self.command_of(figure), self.at(figure));
        let Allowance { ahead, aside: radius, facing, .. } = self.allowance(group, &[figure]);
        let rim = (-45..=45).step_by(5).map(|degrees| at + facing.turned(degrees).step(ahead));
        let fan =
            (ahead > radius).then(|| Shape::Polygon { points: rim.chain([at]).map(Point::spot).collect() });
        [Disc::new(at, radius).shape()].into_iter().chain(fan)
    }

    /// Facing the middle of the table.
    pub(super) fn deployments(&self, group: CommandId, at: Point) -> Vec<Action> {
        let deploy = |hidden| Action::Deploy {
            command: group,
            at,
            facing: at.bearing_to(self.ground().middle()),
            hidden,
        };
        [deploy(false)].into_iter().chain(self.may_hide(group).then(|| deploy(true))).collect()
    }

    /// The figure that was taken goes to `place`, or else the middle of the group does.
    fn going_to(&self, Taken { group, figure }: Taken, place: Point) -> Vec<Action> {
        let step_from = |from: Point| Point::from_spot((place - from).spot());
        if let Some(concealment) = self.concealment(group) {
            if concealment.guise == Guise::Hidden {
                return self.on_the_spot(group);
            }
            let mut markers: Vec<_> = concealment.shown().collect();
            markers.sort_by_key(|&(_, marker)| (marker.moved, marker.at.square_distance(place)));
            let sneak = |(marker, at)| Action::Sneak { command: group, marker, by: step_from(at) };
            return markers.into_iter().map(|(index, marker)| sneak((index, marker.at))).collect();
        }
        let figure = figure.filter(|&figure| self.base(figure).is_some());
        let Some(from) = figure.map(|figure| self.at(figure)).or_else(|| self.centre(group)) else {
            return Vec::new();
        };
        let by = step_from(from);
        let pivot = match self.command(group).facing.to(from.bearing_to(place)) {
            _ if self.command(group).order != Formation::Close => None,
            -45..=45 => None,
            -135..-45 => Some(Pivot::Left),
            46..=135 => Some(Pivot::Right),
            _ => Some(Pivot::About),
        };
        let alone = figure.filter(|_| self.present(group).count() > 1);
        let mut actions = vec![Action::Move { command: group, by }];
        actions.extend(alone.map(|figure| Action::MoveFigure { unit: figure, by }));
        if self.needs_a_crossing(&self.present(group).collect::<Vec<_>>(), from + by) {
            actions.push(Action::FileOver { command: group, to: from + by });
        }
        actions.extend(pivot.map(|pivot| Action::Pivot { command: group, pivot }));
        actions
    }

    fn attacks_on(&self, Taken { group, figure }: Taken, enemy: Taken) -> Vec<Action> {
        let target = enemy.group;
        let fire =
            |both_barrels, alone, pick| Action::Fire { command: group, target, both_barrels, alone, pick };
        let has_two_barrels =
            |figure| self.profile(figure).firearms.contains(&Some(Firearm::DoubleFowlingPiece));
        let mut actions = Vec::new();
        actions.extend((self.play.stage != Stage::Fire).then_some(Action::Charge { command: group, target }));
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
            taken.figure.map_or(self.command_of(figure) == taken.group, |meant| meant == figure)
        };
        let strikers = self.present(own.group).filter(|&figure| is_meant(own, figure));
        let mut pairs = strikers.flat_map(|figure| self.foes(figure).map(move |target| (figure, target)));
        let pair = own.figure.zip(enemy.figure).or_else(|| pairs.find(|&(_, foe)| is_meant(enemy, foe)));
        pair.map(|(figure, target)| Action::Fight { unit: figure, target }).into_iter().collect()
    }

    fn on_the_spot(&self, group: CommandId) -> Vec<Action> {
        let mut actions = Vec::new();
        match (self.play.stage, self.concealment(group)) {
            (Stage::Movement, Some(concealment)) if concealment.may_split() => {
                actions.extend([0, 1].map(|real| Action::Decoys { command: group, real }));
            }
            (Stage::Movement, None) => {
                if let Ok(movers) = self.movers(group) {
                    self.list_drill(group, &movers, &mut actions);
                }
                let kneel = Action::Kneel { command: group };
                if self.command(group).order == Formation::Close && !actions.contains(&kneel) {
                    actions.push(kneel);
                }
            }
            (Stage::Fire, None) => {
                actions.push(Action::Reload { command: group });
                if self.command(group).order == Formation::Close {
                    actions.extend(Pivot::ALL.iter().map(|&pivot| Action::Pivot { command: group, pivot }));
                }
            }
            _ => {}
        }
        actions.push(Action::Hold { command: group });
        actions
    }
}
