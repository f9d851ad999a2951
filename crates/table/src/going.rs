//! What the ground on a path does to a move.

use mitraille_battle::{Looks, Mobility, Pace};
use mitraille_core::{LengthUnit, Log, Refusal, Rule, Term, say};
use smallvec::SmallVec;

use crate::outline::length_on;
use crate::{Ground, Length, Point, Segment, TerrainKind};

/// What one arm meets on one path. Ground that a road or a bridge carries it over does not count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Going<U: LengthUnit> {
    /// The worst that it meets, or else any quick going, and what that looks like.
    pub worst: (Pace, Looks),
    /// How much of the path is quick.
    pub quick: Length<U>,
    /// How much is slow, or worse.
    pub slow: Length<U>,
    /// How much of that is very slow.
    pub very_slow: Length<U>,
    /// How many slow lines it crosses. One that is very slow counts as two.
    pub obstacles: u16,
}

impl<U: LengthUnit> Going<U> {
    /// Open ground.
    pub const OPEN: Self = Self {
        worst: (Pace::Usual, Looks::Open),
        quick: Length::ZERO,
        slow: Length::ZERO,
        very_slow: Length::ZERO,
        obstacles: 0,
    };

    fn meet(&mut self, going: (Pace, Looks)) {
        let rank = |(pace, looks): (Pace, Looks)| (pace != Pace::Usual, pace, looks);
        if going.0 != Pace::Usual && rank(going) > rank(self.worst) {
            self.worst = going;
        }
    }

    /// What it adds to a move: slow ground counts double, very slow triple, quick two thirds, and each line an `obstacle`.
    #[inline]
    pub fn extra(&self, obstacle: Length<U>) -> Length<U> {
        self.slow + self.very_slow - self.quick / 3 + obstacle * i32::from(self.obstacles.min(1000))
    }

    /// Refuses under `rule` a path that is barred.
    #[inline]
    pub fn is_passable(&self, rule: Rule) -> Result<(), Refusal> {
        let (pace, ground) = self.worst;
        rule.requires(pace != Pace::Barred, || {
            say!("{ground}: it bars the way", "{ground} : le passage est barré")
        })
    }

    /// That [`extra`](Self::extra), which it logs for `who` under `rule`; or the refusal of a path that is barred.
    #[inline]
    pub fn toll(
        &self,
        obstacle: Length<U>,
        (rule, who): (Rule, Term),
        log: &mut impl Log,
    ) -> Result<Length<U>, Refusal> {
        self.is_passable(rule)?;
        let (extra, (_, ground)) = (self.extra(obstacle), self.worst);
        if extra > Length::ZERO {
            log.ruling(
                rule,
                who,
                say!("{ground}: it costs {extra} more", "{ground} : il en coûte {extra} de plus"),
            );
        } else if extra < Length::ZERO {
            log.ruling(
                rule,
                who,
                say!("good going saves {saved}", "le terrain roulant fait gagner {saved}", saved = -extra),
            );
        }
        Ok(extra)
    }
}

impl<K: TerrainKind, U: LengthUnit> Ground<K, U> {
    /// What an `arm` meets on `path`.
    #[inline]
    pub fn going(&self, path: Segment<U>, arm: Mobility) -> Going<U> {
        self.going_at(path, |kind| kind.common().pace(arm))
    }

    /// The same, for troops that have a `pace` of their own on some kinds.
    #[inline]
    pub fn going_at(&self, path: Segment<U>, pace: impl Fn(K) -> Pace) -> Going<U> {
        if self.along(path).all(|(kind, _)| pace(kind) == Pace::Usual) {
            return Going::OPEN;
        }
        let mut going = Going::OPEN;
        // A piece that a scenario starts on barred ground must be able to leave it.
        let is_stranded = self.pace_at(path.from, &pace).0 == Pace::Barred;
        for (length, (pace, looks)) in self.stretches(path, &pace) {
            let pace = if is_stranded { pace.min(Pace::VerySlow) } else { pace };
            going.quick += length * i32::from(pace == Pace::Quick);
            going.slow += length * i32::from(pace >= Pace::Slow);
            going.very_slow += length * i32::from(pace >= Pace::VerySlow);
            going.meet((pace, looks));
        }
        for (pace, looks) in self.obstacles(path, &pace) {
            going.obstacles += if pace == Pace::Slow { 1 } else { 2 };
            going.meet((pace, looks));
        }
        if let end @ (Pace::Barred, _) = self.pace_at(path.to, &pace)
            && !is_stranded
        {
            going.meet(end);
        }
        going
    }

    /// The `pace` at a point, and what the ground that gives it looks like.
    pub fn pace_at(&self, point: Point<U>, pace: impl Fn(K) -> Pace) -> (Pace, Looks) {
        uppermost(self.kinds_at(point), pace)
    }

    /// `path`, cut wherever it enters or leaves an area: each length, with its going.
    fn stretches(
        &self,
        path: Segment<U>,
        pace: impl Fn(K) -> Pace,
    ) -> SmallVec<[(Length<U>, (Pace, Looks)); 4]> {
        let mut spans = SmallVec::<[_; 4]>::new();
        for (kind, outline) in self.along(path) {
            spans.extend(outline.spans_along(path).into_iter().map(|span| (kind, span)));
        }
        let mut cuts: SmallVec<[_; 8]> = spans.iter().flat_map(|&(_, span)| span).collect();
        cuts.sort_unstable();
        let stretch = |pair: &[i64]| {
            let over = spans.iter().filter(|(_, [start, end])| *start <= pair[0] && pair[1] <= *end);
            (
                length_on(path, pair[1]) - length_on(path, pair[0]),
                uppermost(over.map(|&(kind, _)| kind), &pace),
            )
        };
        cuts.windows(2).map(stretch).filter(|&(length, _)| length > Length::ZERO).collect()
    }

    /// The going at each place where `path` crosses a line that hinders it. Lines that lie together count as the worst.
    fn obstacles(&self, path: Segment<U>, pace: impl Fn(K) -> Pace) -> impl Iterator<Item = (Pace, Looks)> {
        let mut met = SmallVec::<[(Point<U>, (Pace, Looks)); 2]>::new();
        for (kind, outline) in self.along(path).filter(|&(kind, _)| pace(kind) >= Pace::Slow) {
            let going = (pace(kind), kind.common().looks);
            for at in
                outline.crossings(path).filter(|&at| !self.kinds_at(at).any(|kind| kind.common().carries))
            {
                match met.iter_mut().find(|(other, _)| other.is_within(at, Length::TOLERANCE)) {
                    Some((_, worst)) => *worst = going.max(*worst),
                    None => met.push((at, going)),
                }
            }
        }
        met.into_iter().map(|(_, going)| going)
    }
}

/// The going where these `kinds` overlap: that of one that carries a move over the rest, or else the worst.
fn uppermost<K: TerrainKind>(kinds: impl Iterator<Item = K>, pace: impl Fn(K) -> Pace) -> (Pace, Looks) {
    let goings = kinds.map(|kind| (kind.common().carries, (pace(kind), kind.common().looks)));
    goings.max().map_or((Pace::Usual, Looks::Open), |(_, going)| going)
}
