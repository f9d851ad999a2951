//! Units and leaders, as an app shows them.

use mitraille_battle::{Arm, Aspect, Mobility, PieceId, PieceKind, Portrait};
use mitraille_core::{Side, Spot, UnitId, Vocabulary, say, term, vocabulary};

use super::{HexBattle, Post, Unit};

/// The width of a leader's counter.
pub(crate) const LEADER_WIDTH: i32 = 300;
/// From the middle of his hex to that of his counter, which leaves a unit's clear.
const LEADER_CORNER: Spot = [-300, -200];

vocabulary! {
    /// How a unit is drawn up in its hex.
    pub(crate) enum Posture {
        Formed = "formed", "formed up", "en bataille";
        DugIn = "dug-in", "dug in", "retranchée";
        Crossing = "crossing", "crossing", "en traversée";
    }
}

vocabulary! {
    /// The kind of [`Post`] that a leader has.
    pub(crate) enum Lot {
        Attached = "attached", "attached", "attaché";
        Detached = "detached", "detached", "détaché";
        Killed = "killed", "killed", "tué";
        Captured = "captured", "captured", "capturé";
    }
}

impl Unit {
    pub(crate) fn posture(self) -> Posture {
        match self {
            Self { crossing: true, .. } => Posture::Crossing,
            Self { defences: true, .. } => Posture::DugIn,
            _ => Posture::Formed,
        }
    }
}

impl Post {
    fn lot(self) -> Lot {
        match self {
            Self::Attached(_) => Lot::Attached,
            Self::Detached { .. } => Lot::Detached,
            Self::Killed => Lot::Killed,
            Self::Captured => Lot::Captured,
        }
    }
}

impl HexBattle {
    pub(crate) fn portray_unit(&self, unit: PieceId, portrait: &mut Portrait<'_>) {
        let (side, profile, stance) = (self.side(unit), self.profile(unit), self.piece(unit));
        let arm = match self.arm(unit) {
            Mobility::Foot => Arm::Foot,
            Mobility::Horse => Arm::Horse,
            _ => Arm::Guns,
        };
        portrait.troop(profile.troop, arm);
        portrait.tags(profile.own_troop.as_deref(), &profile.tags);
        if let Some(weapon) = profile.weapon {
            portrait.fact(term!("weapon", "weapon", "arme"), weapon);
        }
        portrait.fact(term!("doctrine", "doctrine", "doctrine"), profile.doctrine);
        let quality = term!("quality", "quality", "qualité");
        portrait.fact(quality, profile.experience);
        if profile.untrained {
            portrait.fact(quality, term!("untrained", "untrained", "sans entraînement"));
        }
        if profile.stoic {
            portrait.fact(quality, term!("stoic", "stoic", "stoïque"));
        }
        if let Some(leader) = self.leader_of(side).filter(|_| self.has_leader(unit)) {
            portrait.fact(term!("leader", "leader", "chef"), UnitId::from(leader));
        }
        let Some(&at) = self.base(unit) else { return };
        portrait.set(Aspect::Condition, stance.readiness.term());
        portrait.set(Aspect::Formation, stance.posture().term());
        portrait.fact(term!("hex", "hex", "case"), at);
        portrait.fact(term!("ground", "ground", "terrain"), self.grid().ground(at).terrain.looks);
        if self.grid().ground(at).river.is_some() {
            portrait.fact(term!("bank", "bank", "rive"), stance.bank);
        }
    }

    pub(crate) fn portray_leader(&self, side: Side, portrait: &mut Portrait<'_>) {
        (portrait.kind, portrait.arm) = (PieceKind::Leader, Some(Arm::Leader));
        (portrait.strength, portrait.full) = (None, None);
        let rating = self.leader_rating(side);
        portrait.tell(term!("rating", "rating", "valeur"), &say!("{rating}", "{rating}"));
        let Some(post) = self.play.leaders[side] else { return };
        portrait.set(Aspect::Condition, post.lot().term());
        if let Post::Attached(unit) = post {
            portrait.fact(term!("with", "with", "accompagne"), unit);
        }
        let Some(at) = self.leader_hex(side) else { return };
        portrait.fact(term!("hex", "hex", "case"), at);
        let centre = at.centre();
        let shrunk = |corner: Spot| {
            [0, 1].map(|axis| {
                centre[axis] + LEADER_CORNER[axis] + (corner[axis] - centre[axis]) * LEADER_WIDTH / 1000
            })
        };
        portrait.pose = Some(at.stance_facing(self.scenario().usual_facing(side)));
        portrait.outline = Some(at.corners().map(shrunk).into());
    }
}
