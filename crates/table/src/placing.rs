//! Putting bases on the table, telling of their moves, and drawing them.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use mitraille_core::{Describe, Names, Scene, Shape, Side, Style, UnitId, Voice, say};
use schemars::JsonSchema;
use serde::Serialize;

use crate::{Face, Ground, Layout, Point, Pose, Rect};

/// One unit's change of place, for an event.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Shift {
    /// The unit.
    pub unit: UnitId,
    /// Where its front was; none if it was not on the table.
    pub from: Option<Pose>,
    /// Where its front is.
    pub to: Pose,
}

impl Shift {
    /// `unit` went `from` one place, or from off the table, `to` another.
    pub fn new(unit: UnitId, from: Option<Pose>, to: Pose) -> Self {
        Self { unit, from, to }
    }

    /// Who has moved in these `shifts`, and where the first of them now is.
    pub fn describe_all(shifts: &[Self], voice: Voice<'_>) -> String {
        let units: Vec<UnitId> = shifts.iter().map(|shift| shift.unit).collect();
        let to = shifts.first().map(|shift| shift.to.at).unwrap_or_default();
        voice.addressing(&units, &say!("now at {to}", "désormais en {to}", to).text(voice))
    }
}

impl Layout {
    /// Puts `unit` on `base`, or says why a scenario or a save cannot have it there.
    pub fn admit<K: Copy>(
        &mut self,
        unit: UnitId,
        base: Rect,
        ground: &Ground<K>,
        names: &Names,
    ) -> Result<(), String> {
        let name = |unit| names.unit(unit).unwrap_or_default();
        if !ground.holds_rect(&base) {
            return Err(format!("`{}` is off the table", name(unit)));
        }
        if let Some(other) = self.under(&base).next() {
            return Err(format!("`{}` overlaps `{}`", name(unit), name(other)));
        }
        self.set(unit, Some(base));
        Ok(())
    }
}

impl Rect {
    /// Draws it as a side's unit, with its front edge marked and the two lines of its `badge` written on it.
    pub fn draw(&self, scene: &mut Scene, style: Style, (side, unit): (Side, UnitId), badge: [String; 2]) {
        let (front, scale) = (self.edge(Face::Front), self.width().min(self.depth()));
        scene.draw(style, self.shape()).of_unit(side, unit);
        scene.draw(
            Style::Ink,
            Shape::Line { points: [front.from.spot(), front.to.spot()].into(), width: scale / 12 },
        );
        for (text, down) in badge.into_iter().zip([-scale / 6, scale / 5]) {
            let centre = (self.centre() + Point::new(0, down)).spot();
            scene.draw(Style::Badge, Shape::Label { centre, size: scale / 3, text }).of_unit(side, unit);
        }
    }
}
