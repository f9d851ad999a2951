//! Whether play could go on from a state.

use mitraille_battle::{CommandId, Presence};
use mitraille_core::{Fault, Faults, Side, wording};

use super::{ChouannerieBattle, Guise, Marker, Place, Play, Stage};
use crate::troops::BEST_MORALE;
use crate::{Formation, Mount};

impl ChouannerieBattle {
    /// Notes why play could not go on from this state.
    pub(super) fn validate_state(&self, faults: &mut Faults) {
        for (slot, group) in self.all_commands().enumerate().filter(|&(_, group)| !self.is_consistent(group))
        {
            let problem = wording!(
                "`{}` is not as its figures or markers would have it",
                "`{}` ne s'accorde pas avec ses figurines ou ses marqueurs",
                self.name(group)
            );
            faults.add(format_args!("commands[{slot}]"), problem);
        }
        let (side, &Play { stage, ambusher, .. }) = (self.side, &self.play);
        let stage_fits = match stage {
            Stage::Deployment => self.is_deploying(side),
            _ => !self.is_deploying(side) && !self.is_deploying(!side),
        };
        if !stage_fits
            || ambusher.is_some_and(|group| stage != Stage::Ambush || !self.has_command(side, group))
        {
            faults.add(
                "play.stage",
                wording!(
                    "the groups are not as this stage would have them",
                    "les groupes ne s'accordent pas avec cette étape"
                ),
            );
        }
        let is_falling = |&Place { figure, at }: &Place| {
            matches!(stage, Stage::Movement | Stage::Fire)
                && Side::BOTH.into_iter().any(|side| self.has_unit(side, figure))
                && self.presence(figure) == Presence::Removed
                && self.ground().holds(at)
        };
        let problem = wording!(
            "expected figures that this turn's fire has hit, with places on the table",
            "il faut des figurines touchées par le tir de ce tour, avec des places sur la table"
        );
        faults.note(Fault::unless(self.play.falling.iter().all(is_falling), "play.falling", problem));
    }

    fn is_consistent(&self, group: CommandId) -> bool {
        let (state, side) = (self.command(group), self.side(group));
        let marker_fits = |(_, marker): (u8, &Marker)| {
            self.ground().holds(marker.at) && marker.witnesses.iter().all(|&by| self.has_command(!side, by))
        };
        let figure_fits = |id| {
            let (figure, profile) = (self.piece(id), self.profile(id));
            let is_there = match state.undeployed || state.concealment.is_some() {
                true => self.presence(id) == Presence::Waiting && self.footprint(id).is_none(),
                false => match self.presence(id) {
                    Presence::OnTable | Presence::Removed | Presence::Exited => true,
                    Presence::Due => self.arrival_of(id).is_some(),
                    Presence::Veiled => self.play.stage == Stage::Deployment && self.footprint(id).is_some(),
                    _ => false,
                },
            };
            is_there
                && figure.loaded.into_iter().zip(profile.barrels()).all(|(loaded, barrels)| loaded <= barrels)
                && (profile.mount != Mount::None || !figure.mounted)
                && figure.morale <= BEST_MORALE
                && (!figure.in_close_order || (self.stands(id) && self.knows(id, Formation::Close)))
                && (figure.unseen_leader.is_none() || profile.is_chouan())
        };
        self.members(group).all(figure_fits)
            && (!state.undeployed || (self.setup().sides[side].zone.is_some() && state.concealment.is_none()))
            && state.concealment.as_ref().is_none_or(|concealment| {
                self.may_hide(group)
                    && concealment.place().is_some()
                    && concealment.shown().all(marker_fits)
                    && (concealment.guise == Guise::Decoys || concealment.markers[1].is_none())
                    && (concealment.scattered.is_empty() || concealment.guise == Guise::Hidden)
                    && concealment
                        .scattered
                        .iter()
                        .all(|place| self.is_member(group, place.figure) && self.ground().holds(place.at))
            })
    }
}
