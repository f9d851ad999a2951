//! What lies in the way of a straight move: gaps, other pieces, rivers and slow ground.

use mitraille_core::{Log, Message, Refusal, UnitId, say};
use mitraille_table::Face;
use mitraille_table::cm::{Body, CM, Length, Manoeuvre, Outline, Point, Pose, Rect, Segment};

use super::command::Surcharge;
use super::units::{LINE_FRONT, STAND_OFF};
use super::{PrinciplesBattle, Terrain};
use crate::fighter::UNIT;
use crate::rule;

/// Any less than this is no gap at all.
pub(super) const NARROWEST_GAP: Length = Length::whole(3);
/// In so many steps, no piece fits between one place of a wheeling front and the next.
const WHEEL_STEPS: i16 = 8;

/// What a straight move meets.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Way {
    pub(super) surcharge: Surcharge,
    /// How much slow ground it crosses.
    pub(super) slow: Length,
}

impl Way {
    pub(super) const NARROW: Self = Self {
        surcharge: Surcharge { narrow_gap: true, interpenetration: false, outside_radius: false, drill: 0 },
        slow: Length::ZERO,
    };

    /// Both of two stretches. Each surcharge is paid once, and an interpenetration's covers a gap's.
    pub(super) fn and(self, other: Self) -> Self {
        let interpenetration = self.surcharge.interpenetration || other.surcharge.interpenetration;
        let narrow_gap = !interpenetration && (self.surcharge.narrow_gap || other.surcharge.narrow_gap);
        Self {
            surcharge: Surcharge { narrow_gap, interpenetration, ..Surcharge::default() },
            slow: self.slow.max(other.slow),
        }
    }

    /// Says why a gap is narrow for a line on `base`.
    pub(super) fn explain(self, base: &Rect, log: &mut impl Log) {
        if self.surcharge.narrow_gap && base.width() == LINE_FRONT {
            log.ruling(
                rule::MOVE_FRONTAGE,
                UNIT,
                say!("needs 9 cm to pass freely", "a besoin de 9 cm pour passer librement"),
            );
        }
    }
}

impl PrinciplesBattle {
    /// What `piece` meets on the step `by` from `base`, taking no account of the pieces that it `ignores`.
    pub(super) fn way(
        &self,
        piece: UnitId,
        base: &Rect,
        by: Point,
        ignores: impl Fn(UnitId) -> bool,
    ) -> Result<Way, Refusal> {
        let mut way = self.going(piece, base, Segment::new(base.centre(), base.centre() + by))?;
        let mut crossed = self.layout.crossed(piece, base, by);
        crossed.retain(|&other| !ignores(other));
        // What moves with the piece is no side of a gap, but an enemy that it charges may be.
        let is_moving = |third| third == piece || (ignores(third) && self.side(third) == self.side(piece));
        for other in crossed {
            let gap = self.gap_beside(base, by, other, is_moving);
            way = way.and(match gap {
                Some(gap) if gap >= NARROWEST_GAP => Way::NARROW,
                _ => self.through(piece, other)?,
            });
        }
        Ok(way)
    }

    /// An interpenetration of `other` by `piece`, if they allow one.
    pub(super) fn through(&self, piece: UnitId, other: UnitId) -> Result<Way, Refusal> {
        let is_open = |one| if self.is_base(one) { self.base(one).formed } else { !self.is_in_melee(one) };
        let is_passable = self.side(other) == self.side(piece)
            && is_open(other)
            && (!self.is_base(piece) || is_open(piece));
        rule::MOVE_INTERPENETRATION.requires(is_passable, || in_the_way(other))?;
        Ok(Way {
            surcharge: Surcharge { interpenetration: true, ..Surcharge::default() },
            slow: Length::ZERO,
        })
    }

    /// What the front of `body` sweeps over in a wheel. Its rear corners may brush a neighbour.
    pub(super) fn way_of_wheel(&self, body: &Body, degrees: i16) -> Result<Way, Refusal> {
        let mut way = Way::default();
        for step in 1..WHEEL_STEPS {
            let (partway, _) = body.after(Manoeuvre::Wheel(degrees * step / WHEEL_STEPS));
            for (piece, base) in partway.bases() {
                for other in self.layout.across(base.edge(Face::Front)).filter(|&other| !body.holds(other)) {
                    way = way.and(self.through(*piece, other)?);
                }
            }
        }
        Ok(way)
    }

    /// The width of the gap beside `other` that the middle of `base` goes through, if there is one narrower than its front.
    fn gap_beside(
        &self,
        base: &Rect,
        by: Point,
        other: UnitId,
        ignores: impl Fn(UnitId) -> bool,
    ) -> Option<Length> {
        let axis = Pose::new(base.centre(), base.centre().bearing_to(base.centre() + by));
        let hand = |theirs: &Rect| {
            let offsets = theirs.corners().map(|corner| axis.local(corner).x);
            i32::from(offsets.iter().all(|&x| x >= -Length::TOLERANCE))
                - i32::from(offsets.iter().all(|&x| x <= Length::TOLERANCE))
        };
        let theirs = self.layout.get(other)?;
        let own_hand = Some(hand(theirs)).filter(|&hand| hand != 0)?;
        let opposite = self
            .layout
            .within(theirs, base.width() - Length::THOUSANDTH)
            .filter(|&(third, base)| !ignores(third) && hand(base) == -own_hand);
        opposite.map(|(_, third)| third.gap(theirs)).min()
    }

    /// What the ground does to `piece` on `path`.
    fn going(&self, piece: UnitId, base: &Rect, path: Segment) -> Result<Way, Refusal> {
        let (mut way, is_slowed) = (Way::default(), self.is_base(piece) || !self.profile(piece).irregular);
        for (kind, outline) in self.setup.ground.along(path) {
            if kind.is_slow() && is_slowed {
                way.slow = (way.slow + outline.depth_along(path)).min(path.from.distance(path.to));
            } else if kind == Terrain::River {
                let width = self.bridge_over(outline, path).ok_or_else(|| {
                    rule::MOVE_ROOM.refuses(say!("a river is in the way", "une rivière barre le passage"))
                })?;
                rule::MOVE_NARROW_GAP.requires(width >= NARROWEST_GAP - Length::TOLERANCE, || {
                    say!(
                        "the bridge is {width} wide, and 3 cm is the least",
                        "le pont a {width} de large, pour 3 cm au moins",
                        width
                    )
                })?;
                way.surcharge.narrow_gap |= width < base.width() - Length::TOLERANCE;
            }
        }
        Ok(way)
    }

    /// The width of the bridge by which `path` crosses `river`, if it does.
    pub(super) fn bridge_over(&self, river: &Outline, path: Segment) -> Option<Length> {
        let mut stretch = path;
        while !stretch.from.is_within(stretch.to, Length::TOLERANCE) {
            let middle = stretch.from.midpoint(stretch.to);
            let first = Segment::new(stretch.from, middle);
            stretch = if river.meets(first) { first } else { Segment::new(middle, stretch.to) };
        }
        let crossing = Pose::new(stretch.from, path.from.bearing_to(path.to));
        let across =
            Segment::new(crossing.offset(-100 * CM, Length::ZERO), crossing.offset(100 * CM, Length::ZERO));
        let mut bridges = self
            .setup
            .ground
            .features()
            .filter(|(kind, outline)| *kind == Terrain::Bridge && outline.contains(crossing.at));
        bridges.next().map(|(_, bridge)| bridge.depth_along(across))
    }

    /// Whether `body` could rest where it is. A base that hangs over the table's edge may go on doing so.
    pub(super) fn has_room(&self, body: &Body) -> Result<(), Refusal> {
        let ground = &self.setup.ground;
        for (piece, base) in body.bases() {
            let may_overhang = || {
                self.is_base(*piece)
                    && self
                        .layout
                        .get(*piece)
                        .is_some_and(|was| !ground.holds_rect(was) || was.front() == base.front())
            };
            rule::MOVE_ROOM.requires(
                ground.holds_rect(base) || (ground.holds(base.front().at) && may_overhang()),
                leaves_the_table,
            )?;
        }
        rule::MOVE_ROOM.requires(!body.is_tangled(), || {
            say!("the pieces would be on top of one another", "les pièces se chevaucheraient")
        })?;
        body.obstacle(&self.layout).map_or(Ok(()), |other| Err(rule::MOVE_ROOM.refuses(in_the_way(other))))
    }

    /// Whether anything but a charge may end with `body` where it is.
    pub(super) fn may_end(&self, body: &Body) -> Result<(), Refusal> {
        self.has_room(body)?;
        for &(piece, ref base) in body.bases() {
            for (enemy, theirs) in self.enemies_within(self.side(piece), base, STAND_OFF - Length::TOLERANCE)
            {
                let is_no_nearer =
                    self.layout.get(piece).is_some_and(|start| start.gap(theirs) <= base.gap(theirs));
                rule::MOVE_ROOM.requires(is_no_nearer, || {
                    say!(
                        "only a charge comes nearer than 1 cm to {enemy}",
                        "seule une charge approche {enemy} à moins de 1 cm",
                        enemy
                    )
                })?;
            }
        }
        Ok(())
    }
}

pub(super) fn in_the_way(other: UnitId) -> Message {
    say!("{other} is in the way", "{other} barre le passage", other)
}

pub(super) fn leaves_the_table() -> Message {
    say!("that would leave the table", "cela sortirait de la table")
}
