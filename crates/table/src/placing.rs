//! Putting bases on the table, telling of their moves, and drawing them.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use mitraille_core::{
    Describe, LengthUnit, Names, Refusal, Rule, Scene, Shape, Side, Style, UnitId, Voice, say,
};
use schemars::JsonSchema;
use serde::Serialize;

use crate::{Body, Face, Ground, Layout, Point, Pose, Rect};

/// One unit's change of place, for an event.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(bound = "")]
#[schemars(bound = "", rename = "Shift")]
#[non_exhaustive]
pub struct Shift<U: LengthUnit> {
    /// The unit.
    pub unit: UnitId,
    /// Where its front was; none if it was not on the table.
    pub from: Option<Pose<U>>,
    /// Where its front is.
    pub to: Pose<U>,
}

impl<U: LengthUnit> Shift<U> {
    /// Who has moved in these `shifts`, and where the first of them now is.
    pub fn describe_all(shifts: &[Self], voice: Voice<'_>) -> String {
        let units: Vec<UnitId> = shifts.iter().map(|shift| shift.unit).collect();
        let to = shifts.first().map(|shift| shift.to.at).unwrap_or_default();
        voice.addressing(&units, &say!("now at {to}", "désormais en {to}", to).text(voice))
    }
}

impl<U: LengthUnit> Layout<U> {
    /// The base of `unit`, refused under `rule` unless it is on the table and `side_of` gives it to `side`.
    ///
    /// Any number may be asked about: `side_of` is only called for a unit on the table.
    #[inline]
    pub fn own(
        &self,
        side: Side,
        unit: UnitId,
        side_of: impl FnOnce(UnitId) -> Side,
        rule: Rule,
    ) -> Result<&Rect<U>, Refusal> {
        self.get(unit).filter(|_| side_of(unit) == side).ok_or_else(|| {
            rule.refuses(say!(
                "{unit} is not on the table for {side}",
                "{unit} n'est pas sur la table pour {side}",
                unit,
                side
            ))
        })
    }

    /// The changes of place that would put each unit of `body` on its base.
    pub fn shifts_to(&self, body: &Body<U>) -> Vec<Shift<U>> {
        let shift = |&(unit, ref base): &(UnitId, Rect<U>)| Shift {
            unit,
            from: self.get(unit).map(Rect::front),
            to: base.front(),
        };
        body.bases().iter().map(shift).collect()
    }

    /// Puts `unit` on `base`, or says why a scenario or a save cannot have it there.
    pub fn admit<K: Copy>(
        &mut self,
        unit: UnitId,
        base: Rect<U>,
        ground: &Ground<K, U>,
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

impl<U: LengthUnit> Rect<U> {
    /// Draws it as a side's unit, with its front edge marked and the two lines of its `badge` written on it.
    pub fn draw(&self, scene: &mut Scene, style: Style, (side, unit): (Side, UnitId), badge: [String; 2]) {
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
