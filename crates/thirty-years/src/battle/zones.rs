//! Zones of control.

use mitraille_battle::PieceId;
use mitraille_core::{Refusal, say};
use mitraille_table::Tabletop;
use mitraille_table::ud::{Body, Length, Rect, UD};

use super::ThirtyYearsBattle;
use crate::rule;

/// A unit heads toward an enemy, or away from him, within so many degrees of straight.
const SLANT: i32 = 45;

fn held_by(enemy: PieceId) -> Refusal {
    rule::ZONE_OF_CONTROL.refuses(say!(
        "the zone of control of {enemy} stops it",
        "la zone de contrôle de {enemy} l'en empêche"
    ))
}

impl ThirtyYearsBattle {
    /// Whether any of `area` is in the zone of `enemy`, who stands on `theirs`.
    fn controls(&self, (enemy, theirs): (PieceId, &Rect), area: &Rect) -> bool {
        let depth = Length::of(self.rules().zone_of_control);
        depth > Length::ZERO
            && Rect::new(theirs.front().advanced(depth), UD, depth).overlaps(area)
            && !self.is_in_melee(enemy)
    }

    pub(crate) fn is_out_of_zones(&self, body: &Body) -> Result<(), Refusal> {
        body.bases().iter().try_for_each(|(_, base)| {
            let mut near = self.enemies_within(self.side, base, self.rules().zone_of_control);
            near.find(|&enemy| self.controls(enemy, base)).map_or(Ok(()), |(enemy, _)| Err(held_by(enemy)))
        })
    }

    /// Refuses an advance of this `length` that goes across a zone, and neither at its owner nor out of it away from him.
    pub(crate) fn crosses_no_zone(&self, body: &Body, length: Length) -> Result<(), Refusal> {
        let (lead, bases) = (body.lead().1, || body.bases().iter().map(|(_, base)| base));
        let (facing, ahead) = (lead.front().facing, length + self.rules().zone_of_control);
        let near = || self.board().near_of(!self.side, lead.centre(), ahead + body.bases().len() as i32 * UD);
        let slant = |theirs: &Rect| facing.to(theirs.front().facing).abs();
        let is_held = |enemy, over: Length| bases().any(|base| self.controls(enemy, &base.stretched(over)));
        let runs_into = |theirs| bases().any(|base| base.sweep(facing.step(ahead), theirs).is_some());
        let crosses = |theirs| slant(theirs) < 180 - SLANT && !runs_into(theirs);
        // Of several zones that it starts in, it need heed only one.
        let heeds_one = || {
            near().any(|enemy| is_held(enemy, Length::ZERO) && (slant(enemy.1) <= SLANT || !crosses(enemy.1)))
        };
        let mut crossed = near().filter(|&enemy| crosses(enemy.1) && is_held(enemy, length));
        let stop = crossed.find(|&enemy| !(is_held(enemy, Length::ZERO) && heeds_one()));
        stop.map_or(Ok(()), |(enemy, _)| Err(held_by(enemy)))
    }
}
