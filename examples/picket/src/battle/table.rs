//! The ground, what it hides, and what a move costs. The engine finds what is in the way.

use mitraille::author::say;
use mitraille::table::cm::{Body, Eyesight, Leg, Length, Manoeuvre, Rect, Route, Segment};
use mitraille::table::{Tabletop, Walk, Walking};
use mitraille::{Cm, Log, Mobility, PieceId, Refusal, Rule};

use super::{Skirmish, Troop};
use crate::{Terrain, rule};

pub(super) const FRONT: Length = Length::whole(6);
pub(super) const DEPTH: Length = Length::whole(3);

impl Tabletop for Skirmish {
    type Unit = Cm;
    type Terrain = Terrain;

    const ROOM: Rule = rule::ROOM;
    const SIGHT: Rule = rule::SIGHT;
    const SPOTTING: Rule = rule::AMBUSH;
    const DISCOVERY: Length = Length::whole(3);
    const EYESIGHT: Eyesight = Eyesight { depth: Length::whole(5), lining: Length::whole(1) };
}

impl Walking for Skirmish {
    /// What is left of the move.
    type Gait = Length;

    fn spend(&self, left: &mut Length, leg: &Leg<'_>, _: &mut impl Log) -> Result<(), Refusal> {
        let path = Segment::new(leg.from.lead().1.centre(), leg.to.lead().1.centre());
        let arm = if self.is_foot(leg.from.lead().0) { Mobility::Foot } else { Mobility::Horse };
        let going = self.ground().going(path, arm);
        going.is_passable(rule::ROOM)?;
        let cost = match leg.part {
            Manoeuvre::Turn(_) => Length::whole(5),
            _ => leg.length + going.extra(DEPTH),
        };
        *left -= cost;
        rule::PACE.requires(*left >= Length::ZERO, || say!("that is too far", "c'est trop loin"))
    }

    fn left(&self, left: &Length) -> Length {
        *left
    }
}

impl Skirmish {
    /// `unit` on `base`, with its whole move before it.
    pub(super) fn set_out(&self, unit: PieceId, base: Rect) -> Walk<Self> {
        Walk::new(Body::new(unit, base), Length::whole(if self.is_foot(unit) { 10 } else { 20 }))
    }

    /// The way straight ahead into contact with the enemy on `theirs`.
    pub(super) fn charging(
        &self,
        mut walk: Walk<Self>,
        theirs: &Rect,
        log: &mut impl Log,
    ) -> Result<Route, Refusal> {
        let (_, base) = walk.body.lead();
        let length = base.sweep(base.front().facing.step(walk.gait + DEPTH), theirs);
        let length = length
            .ok_or_else(|| rule::CHARGE.refuses(say!("it would not get there", "elle n'y arriverait pas")))?;
        self.step(&mut walk, Manoeuvre::Advance(length.into()), log)?;
        self.has_room(&walk.body, rule::ROOM).map(|()| walk.route)
    }

    pub(super) fn is_foot(&self, unit: PieceId) -> bool {
        self.profile(unit).troop == Troop::Foot
    }

    pub(super) fn is_in_cover(&self, base: &Rect) -> bool {
        self.ground().kinds_at(base.centre()).any(|kind| kind.fire)
    }

    pub(super) fn can_hide_on(&self, unit: PieceId, base: Rect) -> bool {
        let has_room = self.has_room(&Body::new(unit, base), rule::ROOM).is_ok();
        self.is_foot(unit) && self.is_in_cover(&base) && has_room
    }
}
