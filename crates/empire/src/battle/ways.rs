//! How units and generals get to a place that a player points at.

use alloc::vec;
use alloc::vec::Vec;

use mitraille_battle::{CommandId, Member, PieceId, Stance, Way, out_of_sequence};
use mitraille_core::{NoLog, Refusal, say};
use mitraille_table::ud::{Body, Length, Manoeuvre, Point, Pose, UD};
use mitraille_table::{Angle, Tabletop, Walking};

use super::movement::OPERATIONAL_ROOM;
use super::portrait::{GENERAL, saddle};
use super::state::Reaction;
use super::units::base_at;
use super::{Action, EmpireBattle, Part, Stage};
use crate::rule;

type Ways<'a> = Result<Vec<Way<'a, Action>>, Refusal>;

impl EmpireBattle {
    pub(crate) fn ways_of(&self, members: &[Member]) -> Ways<'_> {
        let Some(&lead) = members.first() else { return Ok(Vec::new()) };
        let division = self.command_for(lead);
        let piece = |member: &Member| if let Member::Piece(unit) = *member { Some(unit) } else { None };
        let units = Vec::from_iter(members.iter().filter_map(piece));
        match (&self.play.reaction, self.play.stage, lead) {
            (&Some(Reaction::GiveGround { unit, charger }), ..) if lead == unit.into() => {
                self.way_back(unit, charger)
            }
            (None, Stage::Deployment, Member::Piece(_)) => self.way_onto_the_table(units),
            (None, Stage::Deployment, Member::Command(_)) => self.way_onto_the_table(
                self.members(division).filter(|&unit| self.is_undeployed(unit)).collect(),
            ),
            (None, Stage::Entry, Member::Piece(_) | Member::Command(_))
                if self.acting() == Some(division) =>
            {
                Ok(vec![self.way_in()])
            }
            (None, Stage::Moves, Member::Piece(_)) => self.ways_to_march(&units),
            (None, Stage::Moves, Member::Token(_)) => Ok(vec![self.way_to_ride(division)]),
            _ => Err(out_of_sequence(self)),
        }
    }

    fn frontage(&self, unit: PieceId) -> Length {
        base_at(self.ground().edge_of(self.side), self.piece(unit).formation).width()
    }

    /// In one rank, with the first of `units` on its left.
    fn way_onto_the_table(&self, units: Vec<PieceId>) -> Ways<'_> {
        self.are_to_deploy(&units)?;
        let none = || rule::DEPLOYMENT_ZONE.refuses(say!("it has deployed", "elle est déjà déployée"));
        let first = self.frontage(*units.first().ok_or_else(none)?);
        let others = units[1..].iter().fold(Length::ZERO, |width, &unit| width + self.frontage(unit));
        let usual = Angle::from_edge_of(self.side);
        let deploy = move |stance: Stance| {
            let Pose { at, facing } = Pose::from(stance).shifted(others / 2, Length::ZERO);
            Action::Deploy {
                units: units.clone(),
                at,
                facing: Some(facing).filter(|&facing| facing != usual),
            }
        };
        let zone = self.zone(self.side).0.map(Point::spot);
        Ok(vec![Way::placing(first.to_thousandths(), zone, usual.to_degrees().into(), deploy)])
    }

    fn way_in(&self) -> Way<'_, Action> {
        let points = self.likely_points().chain(Length::ZERO.steps_to(self.gate(Length::ZERO).1, UD / 2));
        let entry = |at| (self.gate(at).0.advanced(UD).into(), Action::Enter { at: at.into() });
        Way::among(UD.to_thousandths(), points.map(entry).collect())
    }

    fn way_back(&self, unit: PieceId, charger: PieceId) -> Ways<'_> {
        let onset = self.onset(charger, unit, &mut NoLog)?;
        let place = |distance: Length| {
            let end = self.falling_back(&onset, distance).ok()?;
            Some((end.front().into(), Action::FallBack { unit, distance: distance.into() }))
        };
        Ok(vec![Way::among(
            self.frontage(unit).to_thousandths(),
            self.ways_back(&onset).filter_map(place).collect(),
        )])
    }

    fn way_to_ride(&self, division: CommandId) -> Way<'_, Action> {
        let mounts = self.in_sight(self.members(division));
        let places = mounts.map(|(unit, base)| (saddle(base).front().into(), Action::Transfer { unit }));
        Way::among(GENERAL.to_thousandths(), places.collect())
    }

    /// An ordinary move; an operational one; and the advance that Attack or Engage asks, which may be the only one.
    fn ways_to_march(&self, units: &[PieceId]) -> Ways<'_> {
        let body = self.group(units)?;
        self.is_mobile(&body)?;
        self.price(body.pieces(), &mut NoLog)?;
        let (lead, base) = body.lead();
        let is_bound = body.pieces().any(|unit| self.is_bound(unit) && self.piece(unit).moves == 0);
        let way = |operational| {
            let (start, range) = (body.clone(), self.left(&self.gait_of(&body, operational, &mut NoLog)));
            let range = if self.has_a_road_within(lead, base, range) { range * 3 / 2 } else { range };
            self.manoeuvring(body.clone(), range, move |parts| {
                let parts = Vec::from_iter(parts.into_iter().map(Part::Go));
                let full = is_bound.then(|| self.made_full(&start, &parts, operational)).flatten();
                full.unwrap_or_else(|| Action::Move { units: start.pieces().collect(), parts, operational })
            })
        };
        let can_hurry = body.bases().iter().all(|&(unit, ref base)| {
            self.is_on_the_march(unit) && !self.has_enemy_within(self.side, base, OPERATIONAL_ROOM)
        });
        let duty = is_bound.then(|| self.dutiful_advance(&body)).flatten();
        let duty = duty.map(|trial| {
            Way::among(
                base.width().to_thousandths(),
                vec![(trial.walk.body.lead().1.front().into(), trial.action())],
            )
        });
        Ok([way(false)].into_iter().chain(can_hurry.then(|| way(true))).chain(duty).collect())
    }

    /// If these `parts` would not do, the same with a last advance that goes as far as it can. No pointer is that exact.
    fn made_full(&self, body: &Body, parts: &[Part], is_operational: bool) -> Option<Action> {
        let first = if let [first @ .., Part::Go(Manoeuvre::Advance(_))] = parts { first } else { parts };
        // A group is dear to walk, and mostly obeys by a wheel and an advance.
        if body.bases().len() > 1 && !matches!(first, [] | [Part::Go(Manoeuvre::Wheel(_))]) {
            return None;
        }
        self.marching(body.clone(), parts, is_operational, &mut NoLog).err()?;
        self.then_advance(body, first, is_operational).map(|trial| trial.action())
    }
}
