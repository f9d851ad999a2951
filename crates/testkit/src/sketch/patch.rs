//! A piece of terrain, and other ways of writing it.

use mitraille_core::Spot;

use super::Luck;
use super::frame::step;

/// An area or a line, of no kind as yet.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Patch {
    /// The corners of an area, which may be concave, or the points that a line runs through.
    pub points: Vec<Spot>,
    /// It is a line.
    pub is_line: bool,
    /// For its kind. The pieces that it is cut into have the same.
    pub luck: Luck,
    /// The whole of an area is in sight from here, so that it can be cut like a cake with no rounding.
    hub: Spot,
}

impl Patch {
    /// One that reaches up to `reach` from its middle, on a table of this `size`. Its points are multiples of `grain`.
    pub(super) fn new(luck: Luck, size: Spot, reach: i32, grain: i32) -> Self {
        let mut draws = luck.own_draws();
        let hub = size.map(|side| draws.within(side / 8 / grain..=side * 7 / 8 / grain) * grain);
        let is_line = draws.one_in(4);
        let mut radius = || draws.within(reach / 3 / grain..=reach / grain).max(1) * grain;
        let [x, y, a, b, c, d] = [(); 6].map(|()| radius());
        let turn = draws.within(0..=359);
        let offsets = match (draws.one_in(2), is_line) {
            (true, false) => vec![[-x, -y], [x, -y], [x, y], [-x, y]],
            (true, true) => vec![[-x, 0], [0, 0], [x, 0], [x, y]],
            (false, _) => {
                let corners = (0..).zip([x, y, a, b, c, d]).take(if is_line { 3 } else { 6 });
                corners.map(|(corner, radius)| step(turn + 60 * corner, radius)).collect()
            }
        };
        let points = offsets.into_iter().map(|[x, y]| [hub[0] + x, hub[1] + y]).collect();
        Self { points, is_line, luck, hub }
    }

    /// Whether it is an area with `spot` inside it or on its edge.
    pub fn contains(&self, spot: Spot) -> bool {
        let [x, y] = spot.map(i64::from);
        let mut is_inside = false;
        for (from, to) in self.edges().filter(|_| !self.is_line) {
            let ([from_x, from_y], [to_x, to_y]) = (from.map(i64::from), to.map(i64::from));
            let side = (to_x - from_x) * (y - from_y) - (to_y - from_y) * (x - from_x);
            if side == 0 && (from_x - x) * (to_x - x) + (from_y - y) * (to_y - y) <= 0 {
                return true;
            }
            is_inside ^= (from_y > y) != (to_y > y) && (side > 0) == (to_y > from_y);
        }
        is_inside
    }

    pub(super) fn spots_mut(&mut self) -> impl Iterator<Item = &mut Spot> {
        self.points.iter_mut().chain([&mut self.hub])
    }

    /// The same ground: in pieces, twice over, or with its pieces on top of it.
    pub(super) fn recut(&self) -> Vec<Self> {
        let piece = |(from, to)| {
            let points = if self.is_line { vec![from, to] } else { vec![self.hub, from, to] };
            Self { points, ..self.clone() }
        };
        // The slices of an area that has been cut already include some with no area.
        let is_whole = |&(from, to): &(Spot, Spot)| self.is_line || ![from, to].contains(&self.hub);
        let pieces = self.edges().filter(is_whole).map(piece);
        match self.luck.own_draws().luck().draws().within(0..=3) {
            0 => vec![self.clone(); 2],
            1 => [self.clone()].into_iter().chain(pieces).collect(),
            _ => pieces.collect(),
        }
    }

    fn edges(&self) -> impl Iterator<Item = (Spot, Spot)> {
        let next = self.points.iter().skip(1).chain(self.points.first().filter(|_| !self.is_line));
        self.points.iter().copied().zip(next.copied())
    }
}
