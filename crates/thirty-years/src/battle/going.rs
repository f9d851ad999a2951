//! The ground under a base: how fast it goes there, what it fights on, and what shelters it.

use core::cmp::Reverse;

use mitraille_battle::{Looks, Mobility, Pace, PieceId, Sight};
use mitraille_core::{Refusal, say};
use mitraille_table::Tabletop;
use mitraille_table::ud::{Body, Length, Rect, Segment, UD};

use super::{Terrain, ThirtyYearsBattle};
use crate::Category::{Art, Cu, Cv, El, Hi, Lh, Li, Lmi, Mi, Sch, Wwg};
use crate::{Footing, Going, Obstacle, Shelter, Troop, rule};

const OPEN: (Pace, Looks) = (Pace::Usual, Looks::Open);
/// Ground that only touches an end of a base is not under it.
const INSET: Length = Length::TOLERANCE.saturating_add(Length::TOLERANCE);

impl Troop {
    /// How far it moves in open, rough and difficult going.
    #[rustfmt::skip]
    pub(crate) fn allowances(self) -> [Length; 3] {
        let open_rough_difficult = match (self.category(), self) {
            (Li, _)                       => [3, 3, 3],
            (Lmi | Mi, _)                 => [3, 3, 2],
            (Hi, _)                       => [2, 2, 1],
            (Lh, _)                       => [5, 4, 2],
            (Cv, _)                       => [4, 3, 1],
            (Cu | Sch, _)                 => [3, 2, 1],
            (El, _)                       => [3, 3, 1],
            (Wwg, _)                      => [2, 1, 0],
            (Art, Troop::LightArtillery)  => [2, 2, 1],
            (Art, Troop::MediumArtillery) => [1, 1, 0],
            (Art, _)                      => [0, 0, 0],
        };
        open_rough_difficult.map(Length::whole)
    }
}

/// How far a unit may go, and on what ground. The least is the one that binds a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Allowance {
    pub(crate) length: Length,
    pub(crate) pace: Reverse<Pace>,
    pub(crate) unit: PieceId,
    pub(crate) ground: Looks,
}

/// The middle of `area`, from its rear to its front.
fn spine(area: &Rect) -> Segment {
    let [from, to] = [INSET - area.depth(), -INSET].map(|ahead| area.front().advanced(ahead).at);
    Segment::new(from, to)
}

/// Whether an ambush may lie in this `kind` of ground.
pub(crate) fn hides(kind: Terrain) -> bool {
    kind.sight != Sight::Clear
}

pub(crate) fn barred(unit: PieceId, ground: Looks) -> Refusal {
    rule::GROUND_KINDS.refuses(say!("{ground}: {unit} cannot go there", "{ground} : {unit} ne peut y aller"))
}

impl ThirtyYearsBattle {
    pub(crate) fn mobility(&self, unit: PieceId) -> Mobility {
        match self.category(unit) {
            Art | Wwg => Mobility::Guns,
            category if category.is_mounted() => Mobility::Horse,
            _ => Mobility::Foot,
        }
    }

    /// Whether the middle of `area` runs over a road, a bridge or a ford.
    fn is_carried(&self, area: &Rect) -> bool {
        self.ground().along(spine(area)).any(|(kind, _)| kind.carries)
    }

    /// The worst pace under any part of `area`; or if it is carried, along its middle. It is quick only if all that is.
    fn pace(&self, unit: PieceId, area: &Rect) -> (Pace, Looks) {
        let (arm, mut worst, mut may_ease) = (self.mobility(unit), OPEN, false);
        for (kind, _) in self.ground().under(area) {
            worst = worst.max((kind.pace(arm), kind.looks));
            may_ease |= kind.carries || kind.pace(arm) == Pace::Quick;
        }
        if !may_ease || (worst.0 > Pace::Usual && !self.is_carried(area)) {
            return worst;
        }
        let going = self.ground().going(spine(area), arm);
        match (self.ground().bar_along(spine(area), |kind| kind.pace(arm)), going.worst) {
            (Some(ground), _) => (Pace::Barred, ground),
            (_, (Pace::Quick, _)) if going.quick < area.depth() - 3 * INSET => OPEN,
            (_, worst) => worst,
        }
    }

    /// Whether a scenario has put `unit` on ground that is barred to it, which it must be able to leave.
    fn is_stranded(&self, unit: PieceId) -> bool {
        self.base(unit).is_some_and(|base| self.pace(unit, base).0 == Pace::Barred)
    }

    /// The least allowance in `body`, where it stands and over the next so much `ahead`.
    pub(crate) fn allowance(&self, body: &Body, ahead: Length) -> Allowance {
        let is_clear = self.ground().is_clear_for(body, ahead);
        let of = |unit: PieceId, base: &Rect| {
            let (pace, ground) = match if is_clear { OPEN } else { self.pace(unit, &base.stretched(ahead)) } {
                (Pace::Barred, ground) if self.is_stranded(unit) => (Pace::VerySlow, ground),
                going => going,
            };
            let profile = self.profile(unit);
            let length = match pace {
                Pace::Quick if profile.allowance(Going::Open) > Length::ZERO => {
                    profile.allowance(Going::Open) + self.rules().quick_bonus
                }
                Pace::Quick | Pace::Usual => profile.allowance(Going::Open),
                Pace::Slow => profile.allowance(Going::Rough),
                Pace::VerySlow => profile.allowance(Going::Difficult),
                _ => Length::ZERO,
            };
            Allowance { length, pace: Reverse(pace), unit, ground }
        };
        let (lead, base) = body.lead();
        body.bases()[1..].iter().map(|(unit, base)| of(*unit, base)).fold(of(lead, base), Ord::min)
    }

    /// Refuses `area` if `unit` may not enter all of it.
    pub(crate) fn may_enter(&self, unit: PieceId, area: &Rect) -> Result<(), Refusal> {
        let is_wagon =
            self.category(unit) == Wwg && self.profile(unit).allowance(Going::Difficult) == Length::ZERO;
        match if is_wagon || self.ground().has_barriers() { self.pace(unit, area) } else { OPEN } {
            (Pace::Barred, ground) => Err(barred(unit, ground)),
            (Pace::VerySlow, ground) if is_wagon => Err(rule::ALLOWANCE.refuses(barred(unit, ground).reason)),
            _ => Ok(()),
        }
    }

    /// Refuses one leg, such as lining up or a change of width, that takes the middle of a base over barred ground.
    pub(crate) fn crosses_no_bar(&self, from: &Body, to: &Body) -> Result<(), Refusal> {
        from.onto(to).filter(|_| self.ground().has_barriers()).try_for_each(|(unit, from, to)| {
            let way = Segment::new(from.centre(), to.centre());
            match self.ground().going(way, self.mobility(unit)).worst {
                (Pace::Barred, ground) if !self.is_stranded(unit) => Err(barred(unit, ground)),
                _ => Ok(()),
            }
        })
    }

    /// Whether `base` is carried above a hollow of this `kind`, as on a bridge.
    pub(crate) fn spans(&self, base: &Rect, kind: Terrain) -> bool {
        kind.height < 0 && !kind.carries && self.is_carried(base)
    }

    /// What `base` fights on, under any part of it.
    pub(crate) fn footings(&self, base: &Rect) -> impl Iterator<Item = Footing> {
        let under = self.ground().under(base).filter(|&(kind, _)| !self.spans(base, kind));
        under.map(|(kind, _)| kind.melee.footing())
    }

    /// The worst going of those.
    pub(crate) fn going(&self, base: &Rect) -> Going {
        self.footings(base).map(|footing| self.settings().terrain.going(footing)).max().unwrap_or(Going::Open)
    }

    pub(crate) fn is_hiding_place(&self, base: &Rect) -> bool {
        self.ground().kinds_at(base.centre()).any(hides)
    }

    /// Whether the ground shelters `base` from a `shooter`: it is in it, or lines it on the far side.
    pub(crate) fn has_cover(&self, base: &Rect, shooter: &Rect) -> bool {
        let (at, from) = (base.centre(), shooter.centre());
        self.ground().near(at, Self::EYESIGHT.lining).any(|(kind, outline)| {
            kind.fire == Shelter::Cover
                && if kind.line { outline.meets(Segment::new(at, from)) } else { outline.contains(at) }
        })
    }

    /// The best work that `base` stands at, facing the same way.
    pub(crate) fn obstacle(&self, base: &Rect) -> Obstacle {
        let front = base.front();
        let works = self.play.works.iter().filter(|work| {
            work.front.at.is_within(front.at, UD / 4) && work.front.facing.to(front.facing).abs() <= 15
        });
        works.map(|work| work.obstacle).max().unwrap_or(Obstacle::None)
    }

    /// The best obstacle of the ground that `unit` holds against `foe`: a line between them, or an area that only it is in.
    pub(crate) fn rampart(&self, unit: PieceId, foe: PieceId) -> Obstacle {
        let (Some(own), Some(theirs)) = (self.base(unit), self.base(foe)) else { return Obstacle::None };
        let (at, from, state) = (own.centre(), theirs.centre(), self.piece(unit));
        let held = self.ground().along(Segment::new(at, from)).filter(|(kind, outline)| match kind.line {
            true => !state.charged && !state.storming,
            false => outline.contains(at) && !outline.contains(from),
        });
        held.map(|(kind, _)| kind.melee.obstacle()).max().unwrap_or(Obstacle::None)
    }
}
