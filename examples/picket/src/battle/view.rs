//! What the players see. The engine keeps the place of a hidden unit from the enemy.

use mitraille::author::{Depiction, Portrait, Secrets};
use mitraille::table::cm::{Pose, Rect};
use mitraille::table::{Angle, Tabletop};
use mitraille::{Arm, CommandId, Member, PieceId, Presence, RandomDice, Scene, Side, Viewer};

use super::Skirmish;
use super::table::{DEPTH, FRONT};

impl Secrets for Skirmish {
    // This game keeps no state of its own, so it has none to show.
    fn shown_piece(&self, _: PieceId) {}
    fn shown_command(&self, _: CommandId) {}
    fn shown_play(&self, _: Viewer) {}

    fn guess(&mut self, side: Side, dice: &mut impl RandomDice) {
        for unit in self.units_of(side) {
            if self.presence(unit) == Presence::Hidden {
                let base_at = |at| Rect::new(Pose::new(at, Angle::from_edge_of(side)), FRONT, DEPTH);
                let at = self.ground().somewhere(FRONT, dice, |at| self.can_hide_on(unit, base_at(at)));
                self.put(unit, Presence::Hidden, Some(base_at(at)));
            }
        }
    }
}

impl Depiction for Skirmish {
    fn draw(&self) -> Scene {
        self.ground().scene(DEPTH)
    }

    fn portray(&self, member: Member, portrait: &mut Portrait<'_>) {
        if let Member::Piece(unit) = member {
            portrait.troop(self.profile(unit).troop, if self.is_foot(unit) { Arm::Foot } else { Arm::Horse });
        }
    }
}
