//! What a patrol keeps from its enemy.

use mitraille_battle::{
    CommandId, Depiction, Handling, Happening, PieceId, Presence, Rules, Scene, Secrets, Track, Umpiring,
};
use mitraille_core::{Cm, RandomDice, Side, Term, Viewer};
use mitraille_table::{Disc, Point};

use super::{Action, Figure, Patrol, Slip};
use crate::toy::rules::SCOUT;

impl Secrets for Patrol {
    fn shown_piece(&self, unit: PieceId) -> Figure {
        let Figure { is_dummy, is_unmasked } = *self.piece(unit);
        // Only the first side's dummies are secret, so that it may have secrets and its enemy none.
        Figure { is_dummy: is_dummy && (is_unmasked || self.side(unit) == Side::Second), is_unmasked }
    }

    fn shown_command(&self, _: CommandId) {}

    fn shown_play(&self, _: Viewer) -> u8 {
        self.play
    }

    fn guess(&mut self, side: Side, dice: &mut impl RandomDice) {
        for unit in self.units_of(side) {
            if side == Side::First && !self.piece(unit).is_unmasked {
                self.piece_mut(unit).is_dummy = dice.pick(3) == Some(0);
            }
            if self.presence(unit) == Presence::Hidden {
                let [x, y] = [(); 2].map(|()| 1 + dice.pick(8).unwrap() as i32);
                let disc = Self::footprint_at(self, unit, Point::whole(x, y));
                self.put(unit, Presence::Hidden, Some(disc));
            }
        }
    }

    fn may_reveal(&self, side: Side, action: &Action) -> bool {
        let has_hidden = |side| self.units_of(side).any(|unit| self.presence(unit) == Presence::Hidden);
        match action {
            Action::Step { .. } => {
                has_hidden(!side) || self.has(Slip::OwnSecretsStopUndo) && has_hidden(side)
            }
            Action::Unmask { .. } => side == Side::First && !self.has(Slip::UndoesUnmasking),
            _ => false,
        }
    }
}

impl Handling for Patrol {
    /// A hidden enemy that a step meets is taken off, and the step is not made.
    fn is_surprise(&self, what: &Happening<Self>) -> bool {
        matches!(what, Happening::Removed { .. })
    }

    fn intended(&self, &action: &Action) -> Vec<Track<Disc<Cm>>> {
        let Action::Step { unit, by } = action else { return Vec::new() };
        let from = self.disc(unit);
        let track = Track::along(unit.into(), from, &[Disc::new(from.centre + by, from.radius)]);
        Vec::from_iter(track.filter(|_| !self.has(Slip::ForeseesNoStep)))
    }
}

impl Umpiring for Patrol {}

impl Depiction for Patrol {
    fn condition(&self, _: PieceId) -> Term {
        SCOUT
    }

    fn draw(&self) -> Scene {
        Scene::new([1, 1])
    }
}
