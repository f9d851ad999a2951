//! What a battle tells the owner's modifiers of its figures, and where they decide between two shots.

use alloc::sync::Arc;

use mitraille_battle::PieceId;
use mitraille_core::{NoLog, Tags};
use mitraille_table::cm::Segment;

use super::ChouannerieBattle;
use crate::{Fire, Going, Slowness, Target, Troop};

impl ChouannerieBattle {
    #[inline]
    pub(super) fn has_modifiers(&self) -> bool {
        !self.settings().modifiers.is_empty()
    }

    /// The `tags`, `own_troop` and `ground` of a figure in a situation.
    #[inline]
    pub(super) fn identity(&self, figure: PieceId) -> (Tags, Option<Arc<str>>, Tags) {
        let (profile, base) = (self.profile(figure), self.has_modifiers().then(|| self.disc(figure)));
        (profile.tags.clone(), profile.own_troop.clone(), self.ground_under(base.as_ref()))
    }

    /// A figure's troop, for a situation in which only the owner's book could ask for it.
    #[inline]
    pub(super) fn troop_for_book(&self, figure: PieceId) -> Option<Troop> {
        let profile = self.profile(figure);
        (self.has_modifiers() || profile.own_troop.is_some()).then_some(profile.troop)
    }

    /// A figure as a target, in a group and in the open.
    #[inline]
    pub(super) fn as_target(&self, figure: PieceId) -> Target {
        let (tags, own_troop, ground) = self.identity(figure);
        Target { troop: self.troop_for_book(figure), tags, own_troop, ground, ..Target::default() }
    }

    /// A figure's `way` through bad ground, if there are modifiers to test it.
    pub(super) fn slowness(&self, figure: PieceId, way: Segment, going: Going) -> Option<Slowness> {
        self.has_modifiers().then(|| {
            let profile = self.profile(figure);
            let terrain = self.ground().kind_names(|outline| outline.meets(way)).collect();
            let slowness =
                Slowness::new(profile.troop, going).class(profile.class).tags(profile.tags.clone());
            Slowness { own_troop: profile.own_troop.clone(), terrain, ..slowness }
        })
    }

    fn needed(&self, fire: &Fire) -> Option<i32> {
        Some(fire.prepare(self.settings(), &mut NoLog).ok()?.needed())
    }

    /// Whether two figures' shots can be rolled together.
    ///
    /// They may differ in their distance within one band, in their ground and in their mark, if no modifier minds.
    pub(super) fn are_alike(&self, one: &Fire, other: &Fire) -> bool {
        let band = |Fire { firers, distance, .. }: &Fire| {
            self.settings().gun(firers.weapon?, &firers.own_troop).band(*distance)
        };
        let are_peers = || match self.has_modifiers() {
            false => one.firers == other.firers,
            true => {
                one.firers.clone().ground(other.firers.ground.clone()) == other.firers
                    && self.needed(one) == self.needed(other)
            }
        };
        one.target.exposure() == other.target.exposure() && are_peers() && band(one) == band(other)
    }

    /// Whether modifiers make a `mark` harder to hit than the one that `fire` is aimed at.
    pub(super) fn is_shielded(&self, mark: PieceId, fire: &Fire) -> bool {
        self.has_modifiers() && {
            let (kind, cuirass, cover) = fire.target.exposure();
            let target = self.as_target(mark).kind(kind).cuirass(cuirass).cover(cover);
            self.needed(&Fire { target, ..fire.clone() }) > self.needed(fire)
        }
    }
}
