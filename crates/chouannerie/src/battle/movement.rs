//! Where figures mean to go, and whether they have the pace.

use alloc::vec::Vec;

use mitraille_battle::{CommandId, Mobility, PieceId, Sink};
use mitraille_core::{Refusal, Rule, say};
use mitraille_table::Angle;
use mitraille_table::Gather;
use mitraille_table::cm::{CM, Disc, Length, Point, Pose};
use smallvec::SmallVec;

use super::units::Party;
use super::{ChouannerieBattle, Event};
use crate::{Mount, rule};

/// No built-in troop has a longer move.
pub(super) const FASTEST: Length = Length::whole(40);
const COLUMN_PACE: Length = Length::whole(16);
const LINE_PACE: Length = Length::whole(12);
const SIDESTEP_PACE: Length = Length::whole(8);

/// Where some of a group's figures mean to go.
#[derive(Debug)]
pub(super) struct Journey {
    pub(super) group: CommandId,
    pub(super) rule: Rule,
    /// The figure outside the ranks that they form on.
    pub(super) marker: Option<PieceId>,
    /// The way that the group turns to face, if it does.
    pub(super) facing: Option<Angle>,
    pub(super) legs: SmallVec<[Leg; 16]>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Leg {
    pub(super) figure: PieceId,
    pub(super) to: Point,
    pub(super) pace: Length,
}

/// A legal march: who makes it, and how.
#[derive(Debug)]
pub struct March {
    pub(super) group: CommandId,
    movers: Party,
    by: Point,
    pace: (Length, Rule),
    /// The way that the group turns to face, if it does.
    pub(super) facing: Option<Angle>,
}

/// A legal charge: who makes it, and the two who are nearest each other.
#[derive(Debug)]
pub struct Onset {
    movers: Party,
    foremost: PieceId,
    enemy: PieceId,
}

/// How far some figures can go together, and the rule that says so.
#[derive(Clone, Copy, Debug)]
pub(super) struct Allowance {
    /// Within 45° of their `facing`.
    pub(super) ahead: Length,
    /// Any other way.
    pub(super) aside: Length,
    pub(super) facing: Angle,
    pub(super) rule: Rule,
}

impl Allowance {
    /// How far they can go in the direction of `by`.
    pub(super) fn along(self, by: Point) -> Length {
        let is_ahead = || Pose::new(Point::default(), self.facing).has_in_arc(by, 45);
        if self.ahead > self.aside && is_ahead() { self.ahead } else { self.aside }
    }
}

impl Journey {
    pub(super) fn new(group: CommandId, rule: Rule) -> Self {
        Self { group, rule, marker: None, facing: None, legs: SmallVec::new() }
    }

    /// Whether somebody is already making for the room that a base of this `radius` would take `at` a point.
    pub(super) fn ends_on(&self, at: Point, radius: Length) -> bool {
        self.legs.iter().any(|leg| leg.to.is_within(at, 2 * radius - CM / 10))
    }

    pub(super) fn add(&mut self, figure: PieceId, to: Point, pace: Length) {
        self.legs.push(Leg { figure, to, pace });
    }
}

impl ChouannerieBattle {
    /// Those of a group that are still free to move.
    pub(super) fn movers(&self, group: CommandId) -> Result<Party, Refusal> {
        let movers: Party = self.present(group).filter(|&figure| self.is_free_to_move(figure)).gather();
        rule::TABLE_MOVEMENT.requires(!movers.is_empty(), || {
            say!(
                "nobody in {group} is still free to move",
                "personne dans {group} n'est encore libre de bouger"
            )
        })?;
        Ok(movers)
    }

    pub(crate) fn has_its_move(&self, figure: PieceId) -> bool {
        let so_far = self.piece(figure).so_far;
        self.obeys(figure) && !(so_far.moved || so_far.acted || so_far.kneels || so_far.stands_fast)
    }

    #[inline]
    fn is_free_to_move(&self, figure: PieceId) -> bool {
        self.has_its_move(figure) && !self.is_in_contact(figure)
    }

    pub(super) fn may_move(&self, unit: PieceId) -> Result<(), Refusal> {
        rule::TABLE_MOVEMENT.requires(self.is_free_to_move(unit), || {
            say!("{unit} is no longer free to move", "{unit} n'est plus libre de bouger")
        })
    }

    /// Those of `movers` who could get into the saddle, or out of it.
    pub(super) fn riders(&self, group: CommandId, movers: &Party, mounting: bool) -> Result<Party, Refusal> {
        let can = |&figure: &PieceId| {
            let arm = if mounting { Mobility::Horse } else { Mobility::Foot };
            self.profile(figure).mount != Mount::None
                && self.piece(figure).mounted != mounting
                && self.has_footing(arm, self.at(figure)).is_ok()
        };
        let riders: Party = movers.iter().copied().filter(can).gather();
        rule::TABLE_MOUNTING.requires(!riders.is_empty(), || {
            say!("nobody in {group} can do that", "personne dans {group} ne le peut")
        })?;
        Ok(riders)
    }

    pub(super) fn saddle(
        &mut self,
        group: CommandId,
        figures: &[PieceId],
        mounted: bool,
        events: &mut impl Sink<Self>,
    ) {
        for &figure in figures {
            let figure = self.piece_mut(figure);
            (figure.mounted, figure.so_far.moved, figure.in_close_order) = (mounted, true, false);
        }
        events.announce(rule::TABLE_MOUNTING, || Event::Saddle { group, figures: figures.into(), mounted });
        self.thin_ranks(group, events);
    }

    #[inline]
    pub(super) fn own_pace(&self, figure: PieceId) -> Length {
        self.profile(figure).pace(self.mount(figure))
    }

    pub(super) fn allowance(&self, group: CommandId, movers: &[PieceId]) -> Allowance {
        let last = movers.iter().copied().min_by_key(|&figure| {
            (self.own_pace(figure), self.profile(figure).troop, &self.profile(figure).own_troop)
        });
        let (slowest, rule) = last.map_or((Length::ZERO, rule::TROOPS_TABLE), |figure| {
            (self.own_pace(figure), self.profile(figure).pace_rule(self.mount(figure)))
        });
        let facing = self.command(group).facing;
        if !movers.iter().any(|&figure| self.piece(figure).in_close_order) {
            return Allowance { ahead: slowest, aside: slowest, facing, rule };
        }
        let ahead = slowest.min(if self.is_column(group) { COLUMN_PACE } else { LINE_PACE });
        let aside = if self.settings().optional.drill { slowest.min(SIDESTEP_PACE) } else { ahead };
        Allowance { ahead, aside, facing, rule: rule::MOVE_CLOSE_ORDER }
    }

    /// No charge by `figure` is longer.
    pub(crate) fn longest_charge(&self, figure: PieceId) -> Length {
        let pace = self.own_pace(figure);
        if self.piece(figure).in_close_order { pace.min(COLUMN_PACE) } else { pace }
    }

    /// How far `movers` can go together in the direction of `by`, and the rule that says so.
    fn pace(&self, group: CommandId, movers: &[PieceId], by: Point) -> (Length, Rule) {
        let allowance = self.allowance(group, movers);
        (allowance.along(by), allowance.rule)
    }

    /// The same for a march `by` so much, which quick going may lengthen.
    pub(super) fn pace_for(&self, allowance: Allowance, movers: &[PieceId], by: Point) -> (Length, Rule) {
        let pace = allowance.along(by);
        let gain =
            (!by.is_within(Point::default(), pace)).then(|| self.quick_going(movers, by, pace)).flatten();
        gain.map_or((pace, allowance.rule), |gain| (pace + gain, rule::GROUND_QUICK))
    }

    /// All `movers` go the same way, `by` the same distance.
    pub(super) fn marching(&self, group: CommandId, movers: Party, by: Point) -> Result<March, Refusal> {
        let march = self.march(group, self.allowance(group, &movers), movers, by);
        within_pace(by, march.pace.0, march.pace.1).map(|()| march)
    }

    /// The same, for a march that is known to be within their `allowance`.
    pub(super) fn march(&self, group: CommandId, allowance: Allowance, movers: Party, by: Point) -> March {
        March { group, by, pace: self.pace_for(allowance, &movers, by), movers, facing: None }
    }

    pub(super) fn step_off(&self, &March { group, ref movers, by, pace, facing }: &March) -> Journey {
        Journey { facing, ..self.abreast(group, movers, by, pace) }
    }

    fn abreast(
        &self,
        group: CommandId,
        movers: &[PieceId],
        by: Point,
        (pace, rule): (Length, Rule),
    ) -> Journey {
        let mut journey = Journey::new(group, rule);
        movers.iter().for_each(|&figure| journey.add(figure, self.at(figure) + by, pace));
        // The foremost go first, and so leave room for those behind.
        let centrality = |leg: &Leg| self.ground().centrality(leg.to);
        journey.legs.sort_unstable_by(|one, other| {
            other.to.dot(by).cmp(&one.to.dot(by)).then_with(|| centrality(one).cmp(&centrality(other)))
        });
        journey
    }

    /// The mover and the soldier of `target` that are nearest each other, if a charge could join them.
    pub(super) fn charge_gap(
        &self,
        group: CommandId,
        movers: &[PieceId],
        target: CommandId,
    ) -> Result<(PieceId, PieceId), Refusal> {
        let marks: &SmallVec<[_; 24]> = &self.soldiers(target).map(|enemy| (enemy, self.at(enemy))).gather();
        let chargers =
            movers.iter().filter(|&&figure| self.fights(figure)).map(|&figure| (figure, self.at(figure)));
        let steps = chargers
            .flat_map(|(figure, from)| marks.iter().map(move |&(enemy, at)| ((figure, enemy), at - from)));
        let is_open = |(figure, enemy)| self.may_go(figure, self.at(figure), self.at(enemy));
        let mut nearest = Point::default().nearest(steps.clone());
        if let Some(refusal) = nearest.iter().find_map(|&pair| is_open(pair).err()) {
            let mut pairs = Vec::from_iter(steps.map(|(pair, step)| (step.dot(step), pair)));
            pairs.sort_by_key(|&(square, _)| square);
            let mut open = pairs.chunk_by(|one, next| one.0 == next.0).map(|equals| {
                equals.iter().map(|&(_, pair)| pair).filter(|&pair| is_open(pair).is_ok()).gather()
            });
            nearest = open.find(|pairs| !pairs.is_empty()).ok_or(refusal)?;
        }
        let measured = nearest.into_iter().map(|(figure, enemy)| {
            let (pace, rule) = self.pace(group, &[figure], self.at(enemy) - self.at(figure));
            ((figure, enemy), self.disc(figure).gap(self.disc(enemy)), pace, rule)
        });
        // Of pairs that are as near, the one with the most move to spare.
        let best = measured.min_by_key(|&((figure, enemy), distance, pace, _)| {
            (distance - pace, [figure, enemy].map(|figure| self.centrality_of(figure)))
        });
        let ((figure, enemy), distance, pace, rule) = best.ok_or_else(|| self.no_target(target))?;
        rule.requires(distance <= pace, || {
            say!(
                "{target} is {distance} away, and the move is {pace}",
                "{target} est à {distance}, pour un mouvement de {pace}"
            )
        })?;
        Ok((figure, enemy))
    }

    pub(super) fn charging(
        &self,
        group: CommandId,
        movers: Party,
        target: CommandId,
    ) -> Result<Onset, Refusal> {
        let (foremost, enemy) = self.charge_gap(group, &movers, target)?;
        Ok(Onset { movers, foremost, enemy })
    }

    /// Ranks go forward together. Others each make for the nearest enemy who has room beside him.
    pub(super) fn rush(&self, &Onset { ref movers, foremost, enemy }: &Onset) -> Journey {
        let [group, target] = [foremost, enemy].map(|figure| self.command_of(figure));
        if self.piece(foremost).in_close_order {
            let way = self.at(enemy) - self.at(foremost);
            let by = way.resized(self.disc(foremost).gap(self.disc(enemy)) + 2 * CM);
            return self.abreast(group, movers, by, self.pace(group, movers, way));
        }
        let mut journey = Journey::new(group, rule::TROOPS_TABLE);
        let mut chargers: Party = movers.iter().copied().filter(|&figure| self.fights(figure)).gather();
        let mut enemies: Party = self.soldiers(target).gather();
        self.sort_from(self.at(enemy), &mut chargers);
        for figure in chargers {
            let (from, radius) = (self.at(figure), self.profile(figure).radius());
            self.sort_from(from, &mut enemies);
            let places = enemies.iter().take(4).flat_map(|&enemy| {
                let (base, bearing) = (self.disc(enemy), self.at(enemy).bearing_to(from));
                let mut places =
                    [0, 65, -65].map(|turn| base.centre + bearing.turned(turn).step(base.radius + radius));
                places[1..].sort_unstable_by_key(|&place| self.ground().centrality(place));
                places
            });
            let is_taken = |to: Point| {
                journey.ends_on(to, radius)
                    || self.board().under(&Disc::new(to, radius)).any(|other| other != figure)
            };
            let to = places.into_iter().find(|&to| !is_taken(to)).unwrap_or(self.at(enemy));
            journey.add(figure, to, self.own_pace(figure));
        }
        journey
    }
}

pub(super) fn within_pace(by: Point, pace: Length, rule: Rule) -> Result<(), Refusal> {
    rule::TABLE_MOVEMENT.requires(by != Point::default(), || {
        say!("a move goes somewhere", "un déplacement mène quelque part")
    })?;
    rule.requires(by.is_within(Point::default(), pace), || {
        say!(
            "that is {distance}, and the move is {pace}",
            "cela fait {distance}, pour un mouvement de {pace}",
            distance = by.distance(Point::default())
        )
    })
}
