//! A base in a scene.

use alloc::string::String;

use mitraille_battle::{PieceId, Scene, Shape, Style};
use mitraille_core::{LengthUnit, Side};

use crate::{Face, Point, Rect};

impl<U: LengthUnit> Rect<U> {
    /// Draws it as a side's unit, with its front edge marked and the two lines of its `badge` written on it.
    pub(crate) fn draw(
        &self,
        scene: &mut Scene,
        style: Style,
        (side, unit): (Side, PieceId),
        badge: [String; 2],
    ) {
        let (front, scale) = (self.edge(Face::Front), self.width().min(self.depth()).0);
        scene.draw(style, self.shape()).of_unit(side, unit);
        scene.draw(
            Style::Ink,
            Shape::Line { points: [front.from.spot(), front.to.spot()].into(), width: scale / 12 },
        );
        for (text, down) in badge.into_iter().zip([-scale / 6, scale / 5]) {
            let centre = (self.centre() + Point::thousandths(0, down)).spot();
            scene.draw(Style::Badge, Shape::Label { centre, size: scale / 3, text }).of_unit(side, unit);
        }
    }
}
