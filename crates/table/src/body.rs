//! Bases that move as one: groups, wheels, charges and retreats.

use alloc::vec::Vec;

use mitraille_battle::PieceId;
use mitraille_core::{Distance, LengthUnit};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use crate::bounds::Bounds;
use crate::{Face, Layout, Length, Point, Pose, Rect};

/// More bases than any table has room to link.
const LARGEST: usize = 200;
/// Few groups have more.
const USUAL_GROUP: usize = 8;

/// One part of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case", bound = "")]
#[schemars(bound = "", rename = "Manoeuvre")]
#[non_exhaustive]
pub enum Manoeuvre<U: LengthUnit> {
    /// Straight ahead.
    Advance(Distance<U>),
    /// Straight back, without turning.
    Retire(Distance<U>),
    /// Sideways to the left.
    SlideLeft(Distance<U>),
    /// Sideways to the right.
    SlideRight(Distance<U>),
    /// So many degrees clockwise about the front right corner, or if negative anticlockwise about the front left.
    Wheel(i16),
    /// Each base turns on the spot, to face where this face was.
    Turn(Face),
}

impl Face {
    /// How far round from the front it is, clockwise.
    #[inline]
    pub const fn degrees(self) -> i32 {
        self as i32 * 90
    }
}

impl<U: LengthUnit> Rect<U> {
    /// The same base with its front elsewhere.
    #[inline]
    pub fn moved_to(&self, front: Pose<U>) -> Self {
        Self::new(front, self.width(), self.depth())
    }

    /// The same base, turned about its centre to face where `face` was.
    pub fn turned_to(&self, face: Face) -> Self {
        self.pivoted(face.degrees())
    }

    /// The same base, turned so many `degrees` clockwise about its centre.
    pub fn pivoted(&self, degrees: i32) -> Self {
        let centre = Pose::new(self.centre(), self.front().facing.turned(degrees));
        self.moved_to(centre.advanced(self.depth() / 2))
    }

    /// The ground that it covers in advancing so far.
    #[inline]
    pub fn stretched(&self, distance: impl Into<Length<U>>) -> Self {
        let distance = distance.into();
        if distance == Length::ZERO {
            return *self;
        }
        Self::new(self.front().advanced(distance), self.width(), self.depth() + distance)
    }

    /// The face that `point` lies off: the front if it is ahead of the front line, the rear if it is straight behind.
    pub fn face_toward(&self, point: Point<U>) -> Face {
        match self.front().local(point) {
            Point { y, .. } if y > Length::ZERO => Face::Front,
            Point { x, y }
                if x.abs() <= self.width() / 2 || -y - self.depth() > x.abs() - self.width() / 2 =>
            {
                Face::Rear
            }
            Point { x, .. } if x < Length::ZERO => Face::Left,
            _ => Face::Right,
        }
    }

    /// Where the front of an attacker stands once it has conformed to `face`.
    pub fn post_against(&self, face: Face) -> Pose<U> {
        let edge = self.edge(face);
        Pose::new(edge.from.midpoint(edge.to), self.front().facing.turned(face.degrees() + 180))
    }

    /// The face of `other` that its own front is squarely against, if there is one.
    #[inline]
    pub fn is_against(&self, other: &Self) -> Option<Face> {
        if !other.bounds().is_near(Bounds::at(self.front().at), 2 * Length::<U>::TOLERANCE) {
            return None;
        }
        let turn = other.front().facing.to(self.front().facing).rem_euclid(360);
        let face = [Face::Rear, Face::Left, Face::Front, Face::Right][turn as usize / 90];
        (turn % 90 == 0 && other.edge(face).distance_to(self.front().at) <= Length::TOLERANCE).then_some(face)
    }

    /// Whether they face alike, side by side, with front corners meeting.
    #[inline]
    pub fn is_beside(&self, other: &Self) -> bool {
        let (own, theirs) = (self.corners(), other.corners());
        self.front().facing == other.front().facing
            && (own[0].is_within(theirs[1], Length::TOLERANCE)
                || own[1].is_within(theirs[0], Length::TOLERANCE))
    }

    /// Whether they face alike, with its front corners meeting the rear corners of `other`.
    #[inline]
    pub fn is_behind(&self, other: &Self) -> bool {
        let (own, theirs) = (self.corners(), other.corners());
        self.front().facing == other.front().facing
            && own[0].is_within(theirs[3], Length::TOLERANCE)
            && own[1].is_within(theirs[2], Length::TOLERANCE)
    }

    /// Whether they are linked as the bases of a group are.
    #[inline]
    pub fn is_linked_to(&self, other: &Self) -> bool {
        self.is_beside(other) || self.is_behind(other) || other.is_behind(self)
    }
}

/// One or more bases that move as one.
#[derive(Clone, Debug)]
pub struct Body<U: LengthUnit>(Bases<U>);

/// Most bodies are one base, which needs no allocation.
#[derive(Clone, Debug)]
enum Bases<U: LengthUnit> {
    One([(PieceId, Rect<U>); 1]),
    Several(Vec<(PieceId, Rect<U>)>),
}

impl<U: LengthUnit> Body<U> {
    /// A body of one base.
    #[inline]
    pub fn new(unit: PieceId, base: Rect<U>) -> Self {
        Self(Bases::One([(unit, base)]))
    }

    /// The body of `units`, on the bases that `base_of` gives; none if there is no unit, one is named twice, or there are over 200.
    #[inline]
    pub fn of<E>(
        units: &[PieceId],
        mut base_of: impl FnMut(PieceId) -> Result<Rect<U>, E>,
    ) -> Result<Option<Self>, E> {
        let Some((&first, others)) = units.split_first().filter(|_| units.len() <= LARGEST) else {
            return Ok(None);
        };
        let mut body = Self::new(first, base_of(first)?);
        for &unit in others {
            if body.holds(unit) {
                return Ok(None);
            }
            body.push(unit, base_of(unit)?);
        }
        Ok(Some(body))
    }

    /// The body of these `bases`, if there are any.
    pub fn gather(bases: impl IntoIterator<Item = (PieceId, Rect<U>)>) -> Option<Self> {
        let mut bases = bases.into_iter();
        let mut body = bases.next().map(|(unit, base)| Self::new(unit, base))?;
        bases.for_each(|(unit, base)| body.push(unit, base));
        Some(body)
    }

    /// Adds a base.
    pub fn push(&mut self, unit: PieceId, base: Rect<U>) {
        match &mut self.0 {
            Bases::One([first]) => {
                let mut bases = Vec::with_capacity(USUAL_GROUP);
                bases.extend([*first, (unit, base)]);
                self.0 = Bases::Several(bases);
            }
            Bases::Several(bases) => bases.push((unit, base)),
        }
    }

    /// Its units, each with its base, in the order added. There is at least one.
    #[inline]
    pub fn bases(&self) -> &[(PieceId, Rect<U>)] {
        match &self.0 {
            Bases::One(base) => base,
            Bases::Several(bases) => bases,
        }
    }

    /// Its first piece, with its base.
    #[inline]
    pub fn lead(&self) -> (PieceId, &Rect<U>) {
        (self.bases()[0].0, &self.bases()[0].1)
    }

    /// Each piece, with its base here and its base in the same body `after` a move.
    #[inline]
    pub fn onto<'a>(
        &'a self,
        after: &'a Self,
    ) -> impl Iterator<Item = (PieceId, &'a Rect<U>, &'a Rect<U>)> + Clone {
        self.bases().iter().zip(after.bases()).map(|((piece, from), (_, to))| (*piece, from, to))
    }

    /// Its pieces.
    #[inline]
    pub fn pieces(&self) -> impl Iterator<Item = PieceId> + Clone {
        self.bases().iter().map(|&(unit, _)| unit)
    }

    /// Whether `unit` is in it.
    #[inline]
    pub fn holds(&self, unit: PieceId) -> bool {
        self.pieces().any(|own| own == unit)
    }

    /// Whether every base is linked to every other, directly or through the rest.
    pub fn is_group(&self) -> bool {
        // Mostly each is linked to the one before.
        if self.bases().windows(2).all(|pair| pair[0].1.is_linked_to(&pair[1].1)) {
            return true;
        }
        let (mut bases, mut linked): (SmallVec<[&Rect<U>; 12]>, _) =
            (self.bases().iter().map(|(_, base)| base).collect(), 1);
        while let Some(next) = (linked..bases.len())
            .find(|&next| bases[..linked].iter().any(|base| base.is_linked_to(bases[next])))
        {
            bases.swap(linked, next);
            linked += 1;
        }
        linked == bases.len()
    }

    /// The middle of its foremost line, and its width, as its first base faces.
    pub fn front(&self) -> (Pose<U>, Length<U>) {
        let origin = self.bases()[0].1.front();
        let (mut left, mut right, mut ahead) = (Length::ZERO, Length::ZERO, Length::ZERO);
        for (_, base) in self.bases() {
            let Point { x, y } = origin.local(base.front().at);
            (left, right, ahead) =
                (left.min(x - base.width() / 2), right.max(x + base.width() / 2), ahead.max(y));
        }
        (origin.shifted((left + right) / 2, ahead), right - left)
    }

    /// The same units, each base changed by `change`.
    #[inline]
    pub fn map(&self, mut change: impl FnMut(&Rect<U>) -> Rect<U>) -> Self {
        Self(match &self.0 {
            Bases::One([(unit, base)]) => Bases::One([(*unit, change(base))]),
            Bases::Several(bases) => {
                Bases::Several(bases.iter().map(|(unit, base)| (*unit, change(base))).collect())
            }
        })
    }

    /// The whole body, carried so that what was at `from` is at `to`.
    pub fn carried(&self, from: Pose<U>, to: Pose<U>) -> Self {
        self.map(|base| {
            let Point { x, y } = from.local(base.front().at);
            base.moved_to(Pose::new(to.offset(x, y), base.front().facing.turned(from.facing.to(to.facing))))
        })
    }

    /// Where a manoeuvre takes it, and how far: for a wheel, the outer corner's arc; for a turn, nothing.
    pub fn after(&self, manoeuvre: Manoeuvre<U>) -> (Self, Length<U>) {
        let shift = |right: Length<U>, ahead: Length<U>| {
            let by = Pose::new(Point::default(), self.bases()[0].1.front().facing).offset(right, ahead);
            (self.map(|base| base.moved_by(by)), right.abs() + ahead.abs())
        };
        match manoeuvre {
            Manoeuvre::Advance(distance) => shift(Length::ZERO, distance.into()),
            Manoeuvre::Retire(distance) => shift(Length::ZERO, -Length::of(distance)),
            Manoeuvre::SlideLeft(distance) => shift(-Length::of(distance), Length::ZERO),
            Manoeuvre::SlideRight(distance) => shift(distance.into(), Length::ZERO),
            Manoeuvre::Turn(face) => (self.map(|base| base.turned_to(face)), Length::ZERO),
            Manoeuvre::Wheel(degrees) => {
                let ((front, width), degrees) = (self.front(), i32::from(degrees));
                let pivot = front.offset(degrees.signum() * width / 2, Length::ZERO);
                (
                    self.map(|base| base.moved_to(base.front().wheeled(pivot, degrees))),
                    Self::arc(width, degrees),
                )
            }
        }
    }

    /// How far the outer corner of a front so wide goes in a wheel.
    pub fn arc(width: impl Into<Length<U>>, degrees: i32) -> Length<U> {
        // 355/113 is π to seven figures.
        let arc = width.into().wide() * i64::from(degrees).abs() * 355 / (113 * 180);
        Length::thousandths(arc.min(Length::<U>::LONGEST.wide()) as i32)
    }

    /// The first unit outside it that `blocks` and that it would meet along `by`: how far, which, and with which of its own.
    pub fn sweep(
        &self,
        layout: &Layout<Rect<U>>,
        by: Point<U>,
        mut blocks: impl FnMut(PieceId, PieceId) -> bool,
    ) -> Option<(Length<U>, PieceId, PieceId)> {
        let mut first = None;
        for (other, theirs) in self.neighbours_of(layout, self.bounds().swept(by)) {
            for &(own, ref base) in self.bases().iter().filter(|&&(own, _)| blocks(own, other)) {
                if let Some(length) = base.sweep(by, theirs) {
                    first = first.into_iter().chain([(length, other, own)]).min();
                }
            }
        }
        first
    }

    /// A piece outside it that it overlaps, where it stands.
    pub fn obstacle(&self, layout: &Layout<Rect<U>>) -> Option<PieceId> {
        self.overlapping(layout.meeting(self.bounds())).next()
    }

    /// Those of `others`, outside it, that it overlaps.
    pub(crate) fn overlapping<'a>(
        &self,
        others: impl Iterator<Item = (PieceId, &'a Rect<U>)>,
    ) -> impl Iterator<Item = PieceId> {
        let is_on = |&(other, theirs): &(PieceId, &Rect<U>)| {
            !self.holds(other) && self.bases().iter().any(|(_, base)| theirs.overlaps(base))
        };
        others.filter(is_on).map(|(other, _)| other)
    }

    /// The pieces outside it that it might meet within these `bounds`, in one search for all its bases.
    #[inline]
    pub(crate) fn neighbours_of<'a>(
        &'a self,
        layout: &'a Layout<Rect<U>>,
        bounds: Bounds<U>,
    ) -> impl Iterator<Item = (PieceId, &'a Rect<U>)> {
        layout.meeting(bounds).filter(|&(other, _)| !self.holds(other))
    }

    #[inline]
    pub(crate) fn bounds(&self) -> Bounds<U> {
        self.bases().iter().map(|(_, base)| base.bounds()).fold(self.bases()[0].1.bounds(), Bounds::joined)
    }

    /// Whether two of its own bases overlap.
    pub fn is_tangled(&self) -> bool {
        self.bases()
            .iter()
            .enumerate()
            .any(|(index, (_, base))| self.bases()[..index].iter().any(|(_, other)| other.overlaps(base)))
    }
}

impl<U: LengthUnit> Layout<Rect<U>> {
    /// The largest group that holds `unit`, on `base`, and otherwise only units that `belong`.
    pub fn group(&self, unit: PieceId, base: Rect<U>, belongs: impl Fn(PieceId) -> bool) -> Body<U> {
        let (mut body, mut searched) = (Body::new(unit, base), 0);
        while let Some(&(_, base)) = body.bases().get(searched) {
            for (other, theirs) in self.meeting(base.bounds().grown(Length::TOLERANCE * 2)) {
                if body.bases().len() < LARGEST
                    && base.is_linked_to(theirs)
                    && !body.holds(other)
                    && belongs(other)
                {
                    body.push(other, *theirs);
                }
            }
            searched += 1;
        }
        body
    }
}
