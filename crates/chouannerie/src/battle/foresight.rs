//! What a plan would come to if no die and no secret stepped in, and what two figures would do to each other.

use alloc::vec::Vec;

use mitraille_battle::{CommandId, Fight, PieceId, Presence, Track};
use mitraille_core::{Cm, NoLog, Refusal};
use mitraille_table::Strides;
use mitraille_table::cm::{Disc, Segment};

use super::combat::civilians_are_spared;
use super::hiding::marker_track;
use super::movement::Journey;
use super::volleys::FireOrder;
use super::{Attack, ChouannerieBattle, Guise, Plan};
use crate::{Fire, Melee, rule};

impl ChouannerieBattle {
    pub(super) fn foreseen_tracks(&self, plan: &Plan) -> Vec<Track<Disc>> {
        let along = |journey: &Journey| self.tracks(&self.foreseen_ends(journey), journey.facing);
        match *plan {
            Plan::Travel(ref march) => along(&self.step_off(march)),
            Plan::FileOver(group, ref movers, to) => along(&self.filing(group, movers, to)),
            Plan::Charge(ref onset) => along(&self.rush(onset)),
            Plan::Form(ref parade) => along(&self.falling_in(parade)),
            Plan::Pivot(group, pivot, _) => self.pivot_tracks(group, pivot),
            Plan::Deploy(group, front, true) => [marker_track((group, 0), None, front.at)].into(),
            Plan::Deploy(group, front, false) => {
                self.appearance(group, |after| _ = after.form_up(group, front, None, Presence::OnTable))
            }
            Plan::Spring(group, _, ref places) => {
                self.appearance(group, |after| after.reveal(group, places, rule::AMBUSH_WHO, &mut NoLog))
            }
            Plan::Split(group, ref decoys) => {
                decoys.shown().map(|(index, marker)| marker_track((group, index), None, marker.at)).collect()
            }
            Plan::Sneak(group, index, way) => {
                let ends = self.slowest(group).zip(self.concealment(group)).map(|(figure, all)| {
                    let open = Segment::new(way.from, self.short_of_barriers(figure, way, &mut NoLog));
                    self.stalk(group, all.guise, open).0
                });
                Vec::from_iter(ends.map(|to| marker_track((group, index), Some(way.from), to)))
            }
            _ => Vec::new(),
        }
    }

    /// Bad ground takes a die, so it slows nobody here; and only markers that show stop anybody.
    fn foreseen_ends(&self, journey: &Journey) -> Strides<Cm> {
        let side = self.side(journey.group);
        let wants =
            Vec::from_iter(journey.legs.iter().map(|&leg| (leg.figure, self.open_way(leg, &mut NoLog).to)));
        self.strides(side, wants.into_iter(), &self.lurking(side, |guise| guise != Guise::Hidden), |_, _| {})
    }

    /// The tracks by which a group comes onto the table, once something has `put` it there.
    fn appearance(&self, group: CommandId, put: impl FnOnce(&mut Self)) -> Vec<Track<Disc>> {
        let mut after = self.clone();
        put(&mut after);
        let facings = [after.command(group).facing.to_degrees(); 2];
        after.bases(group).map(|(figure, base)| Track::onto(figure, base).turning(facings)).collect()
    }

    /// The battle once a `journey` has been made.
    fn after(&self, journey: &Journey) -> Self {
        let (mut after, ends) = (self.clone(), self.foreseen_ends(journey));
        after.go((journey.group, journey.facing), &ends, journey.rule, &mut NoLog);
        after.note_moves(&ends);
        after
    }

    /// Each blow that a charger could strike at the end of a `charge`.
    pub(super) fn melees_after(&self, charge: &Journey) -> Vec<Fight<Attack>> {
        let mut after = self.after(charge);
        after.thin_ranks(charge.group, &mut NoLog);
        let chargers =
            after.members(charge.group).filter(|&id| charge.legs.iter().any(|leg| leg.figure == id));
        let pairs = chargers.flat_map(|figure| after.foes(figure).map(move |foe| (figure, foe)));
        let fight = |(figure, foe): (PieceId, PieceId)| {
            let situation = Attack::Melee(after.exchange(figure, foe).ok()?);
            Some(Fight { pieces: [figure.into(), foe.into()].into(), situation })
        };
        pairs.filter_map(fight).collect()
    }

    /// The battle in which these `figures` have yet to fire or to strike.
    fn rested(&self, figures: [PieceId; 2]) -> Self {
        let mut rested = self.clone();
        for figure in figures {
            let so_far = &mut rested.piece_mut(figure).so_far;
            (so_far.acted, so_far.fired, so_far.struck) = (false, false, false);
        }
        rested
    }

    /// The shot of one figure at another, as one of his group.
    pub(super) fn shot_at(&self, [figure, target]: [PieceId; 2]) -> Result<Fire, Refusal> {
        if !self.fights(figure) || !self.fights(target) {
            return Err(civilians_are_spared());
        }
        let order = FireOrder::new(self.command_of(figure), self.command_of(target));
        let mut marks = self.marks(&FireOrder { pick: Some(target), ..order });
        self.rested([figure, target]).shot(figure, &order, &mut marks).map(|(_, fire)| fire)
    }

    /// The blow of one figure at another: from where he stands, or else at the end of a straight charge.
    pub(super) fn blow_at(&self, [figure, target]: [PieceId; 2]) -> Result<Melee, Refusal> {
        let rested = self.rested([figure, target]);
        let blow = |battle: &Self| {
            let melee = battle.exchange(figure, target)?;
            melee.prepare(battle.settings(), &mut NoLog).map(|_| melee)
        };
        let [base, theirs] = [figure, target].map(|figure| self.disc(figure));
        blow(&rested).or_else(|refusal| {
            if base.touches(theirs) {
                return Err(refusal);
            }
            self.may_go(figure, base.centre, theirs.centre)?;
            let by = (theirs.centre - base.centre).resized(base.gap(theirs));
            let march = self.marching(self.command_of(figure), [figure][..].into(), by)?;
            blow(&rested.after(&self.step_off(&march)))
        })
    }
}
