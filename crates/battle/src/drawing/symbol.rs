//! The symbols of the arms, and other signs that a counter bears.

use alloc::vec::Vec;

use mitraille_core::Spot;

use super::counter::{Array, Counter};
use super::lettering::width_of;
use crate::{Arm, Scene, Shape, Style};

/// What a counter bears.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Symbol {
    None,
    Arm(Arm),
    Flag,
    Sign(&'static str),
}

impl Counter<'_> {
    pub(super) fn draw_symbol(&self, scene: &mut Scene, symbol: Symbol, centre: Spot, room: Spot) {
        let short = room[0].min(room[1]);
        // Points are in tenths of the room. Foot and horse fill it, and the others keep their proportions.
        let scale = if matches!(symbol, Symbol::Arm(Arm::Foot | Arm::Horse)) { room } else { [short; 2] };
        let place = |point: Spot| [0, 1].map(|axis| centre[axis] + point[axis] * scale[axis] / 10);
        let upright = Self { ahead: Self::BLANK.ahead, ..*self };
        let on = if self.is_round && matches!(symbol, Symbol::Flag | Symbol::Arm(Arm::Leader)) {
            &upright
        } else {
            self
        };
        let pen = Some(self.half[0].min(self.half[1]) / if self.is_round { 5 } else { 7 });
        let mut trace = |points: &[Spot], width| {
            on.trace(scene, Style::Badge, &Vec::from_iter(points.iter().copied().map(place)), width);
        };
        match symbol {
            Symbol::None | Symbol::Arm(Arm::Civilian) => {}
            Symbol::Arm(Arm::Foot) => trace(&[[-10, -10], [10, 10], [0, 0], [-10, 10], [10, -10]], pen),
            Symbol::Arm(Arm::Horse) => trace(&[[-10, -10], [10, 10]], pen.map(|pen| pen * 3 / 2)),
            Symbol::Arm(Arm::Guns) => {
                // Limbered guns point to the rear.
                let muzzle = if self.array == Array::Limbered { -11 } else { 11 };
                trace(&[[0, muzzle], [0, -muzzle * 2 / 3]], pen.map(|pen| pen * 3 / 2));
                let [axle, fore, aft] = [-muzzle / 4, muzzle / 4, -muzzle * 3 / 4];
                trace(&[[-9, fore], [-9, aft], [-9, axle], [9, axle], [9, aft], [9, fore]], pen);
            }
            Symbol::Arm(Arm::Wagons) => {
                trace(&[[-11, 8], [11, 8], [11, -2], [-11, -2]], None);
                [-6, 6]
                    .into_iter()
                    .for_each(|x| self.dot(scene, Style::Badge, place([x, -7]), short * 2 / 5));
            }
            Symbol::Arm(Arm::Leader) => trace(
                &[[0, 11], [3, 4], [10, 3], [4, -2], [6, -9], [0, -5], [-6, -9], [-4, -2], [-10, 3], [-3, 4]],
                None,
            ),
            Symbol::Flag => trace(&[[-5, -8], [-5, 8], [9, 3], [-3, -1], [-3, -8]], None),
            Symbol::Sign(sign) => self.write(scene, sign, centre, room),
        }
    }

    /// Upright, and as large as the `room` allows.
    pub(super) fn write(&self, scene: &mut Scene, text: &str, centre: Spot, mut room: Spot) {
        if self.ahead[0].abs() > self.ahead[1].abs() {
            room.reverse();
        }
        let size = (room[0] * 210 / width_of(text, 100).max(1)).min(room[1] * 2);
        self.put(scene, Style::Badge, Shape::Label { centre: self.at(centre), size, text: text.into() });
    }
}
