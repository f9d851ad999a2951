//! What the ground on a path does to a move.

use mitraille_battle::{Looks, Mobility, Pace};
use mitraille_core::{LengthUnit, Log, Refusal, Rule, Term, say};
use smallvec::SmallVec;

use crate::bounds::Bounds;
use crate::outline::ruler;
use crate::{Gather, Ground, Length, Outline, Point, Segment, TerrainKind};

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
        let near =
            || self.meeting(path.bounds()).map(|(kind, outline)| (Layer::of(kind, pace(kind)), outline));
        let mut met: Met<'_, U> =
            near().filter(|(it, outline)| it.pace != Pace::Usual && outline.meets(path)).gather();
        if met.is_empty() {
            return Going::OPEN;
        }
        met.extend(
            near().filter(|(it, outline)| it.pace == Pace::Usual && it.carries && outline.meets(path)),
        );
        let has_barrier = met.iter().any(|(it, _)| it.pace == Pace::Barred);
        let barrier_at = |point| {
            let here = met.iter().filter(|(_, outline)| has_barrier && outline.contains(point));
            here.map(|&(it, _)| it).max().filter(|it| it.pace == Pace::Barred)
        };
        // A piece that a scenario starts on barred ground must be able to leave it.
        let (mut going, is_stranded) = (Going::OPEN, barrier_at(path.from).is_some());
        for (length, Layer { pace, looks, .. }) in stretches(path, &met) {
            let pace = if is_stranded { pace.min(Pace::VerySlow) } else { pace };
            going.quick += length * i32::from(pace == Pace::Quick);
            going.slow += length * i32::from(pace >= Pace::Slow);
            going.very_slow += length * i32::from(pace >= Pace::VerySlow);
            going.meet((pace, looks));
        }
        for (_, Layer { pace, looks, .. }) in obstacles(path, &met) {
            going.obstacles += if pace == Pace::Slow { 1 } else { 2 };
            going.meet((pace, looks));
        }
        if let Some(end) = barrier_at(path.to).filter(|_| !is_stranded) {
            going.meet((end.pace, end.looks));
        }
        going
    }

    /// Refuses under `rule` a `path` that is barred to such troops, without measuring one that meets no barrier.
    #[inline]
    pub fn is_passable(&self, path: Segment<U>, pace: impl Fn(K) -> Pace, rule: Rule) -> Result<(), Refusal> {
        let bars = |(kind, outline): (K, &Outline<U>)| pace(kind) == Pace::Barred && outline.meets(path);
        let may_be_barred = self.has_barriers() && self.meeting(path.bounds()).any(bars);
        if may_be_barred { self.going_at(path, pace).is_passable(rule) } else { Ok(()) }
    }

    /// The `pace` at a point, and what the ground that gives it looks like.
    pub fn pace_at(&self, point: Point<U>, pace: impl Fn(K) -> Pace) -> (Pace, Looks) {
        let near =
            self.meeting(Bounds::at(point)).map(|(kind, outline)| (Layer::of(kind, pace(kind)), outline));
        let here =
            near.filter(|(it, outline)| (it.carries || it.pace != Pace::Usual) && outline.contains(point));
        here.map(|(it, _)| it).max().map_or((Pace::Usual, Looks::Open), |it| (it.pace, it.looks))
    }
}

/// A kind of ground, for one mover. Where several overlap the greatest counts: one that carries, or else the worst.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Layer {
    carries: bool,
    pace: Pace,
    looks: Looks,
}

impl Layer {
    #[inline]
    fn of(kind: impl TerrainKind, pace: Pace) -> Self {
        Self { carries: kind.common().carries, pace, looks: kind.common().looks }
    }
}

/// The ground on a path that makes a difference to it.
type Met<'a, U> = SmallVec<[(Layer, &'a Outline<U>); 4]>;

/// `path`, cut wherever it enters or leaves an area: the length of each stretch that is in one, and what counts there.
fn stretches<U: LengthUnit>(path: Segment<U>, met: &Met<'_, U>) -> SmallVec<[(Length<U>, Layer); 4]> {
    let mut spans = SmallVec::<[_; 4]>::new();
    for &(layer, outline) in met.iter().filter(|(_, outline)| !outline.is_line()) {
        outline.spans_along(path).iter().for_each(|&span| spans.push((layer, span)));
    }
    if spans.is_empty() {
        return SmallVec::new();
    }
    let length_to = ruler(path);
    let mut cuts: SmallVec<[_; 8]> = spans.iter().flat_map(|&(_, span)| span).gather();
    cuts.sort_unstable();
    cuts.dedup();
    let stretch = |pair: &[i64]| {
        let over = spans.iter().filter(|(_, [start, end])| *start <= pair[0] && pair[1] <= *end);
        let layer = over.map(|&(layer, _)| layer).max()?;
        Some((length_to(pair[1]) - length_to(pair[0]), layer))
    };
    cuts.windows(2).filter_map(stretch).filter(|&(length, _)| length > Length::ZERO).gather()
}

/// Each place where `path` crosses a line that hinders it, and is not carried. Lines that lie together count as the worst.
fn obstacles<U: LengthUnit>(path: Segment<U>, met: &Met<'_, U>) -> SmallVec<[(Point<U>, Layer); 2]> {
    let mut crossed = SmallVec::<[(Point<U>, Layer); 2]>::new();
    let is_carried = |at| met.iter().any(|(layer, outline)| layer.carries && outline.contains(at));
    for &(layer, outline) in
        met.iter().filter(|(layer, outline)| layer.pace >= Pace::Slow && outline.is_line())
    {
        for at in outline.crossings(path).filter(|&at| !is_carried(at)) {
            match crossed.iter_mut().find(|(other, _)| other.is_within(at, Length::TOLERANCE)) {
                Some((_, worst)) => *worst = layer.max(*worst),
                None => crossed.push((at, layer)),
            }
        }
    }
    crossed
}
