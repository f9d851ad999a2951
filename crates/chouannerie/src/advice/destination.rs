//! Where a group had best go: to its task, to the enemy, into cover or to a leader.

use mitraille_battle::{Battle, CommandId, Errand, PieceId};
use mitraille_table::cm::{CM, Length, Outline, Point, Segment};

use super::SHORT_RANGE;
use crate::{ChouannerieBattle, Condition, Cover, Mount, Terrain};

/// What a centimetre is worth.
const USUAL: i32 = 10;
pub(super) const URGENT: i32 = 40;
/// What a group makes good in a turn, with halts and bad ground.
const HEADWAY: Length = Length::whole(9);
/// A firearm that carries less far is a side arm.
const LONG_ARM: Length = Length::whole(30);
/// From the middle of a group to its front, and a little more.
const DEPTH: Length = Length::thousandths(2500);

/// How far short of the enemy those stop who have no shot at him.
const ARMS_LENGTH: Length = Length::whole(8);
/// An enemy who is this near to a place holds it, and friends who are this near can rush it.
const APPROACHES: Length = Length::whole(32);
/// A side with no task waits no longer than so many turns.
const PATIENCE: u16 = 6;

/// What a group makes for `from` its middle, how far `short` of it it would stop, and the `worth` of each centimetre.
#[derive(Clone, Copy)]
pub(crate) struct Destination {
    from: Point,
    pub(crate) to: Point,
    pub(crate) short: Length,
    pub(super) worth: i32,
}

impl Destination {
    pub(super) fn weigh_move(self, by: Point) -> Option<i32> {
        let left = |at: Point| (at.distance(self.to) - self.short).abs();
        let gain = left(self.from) - left(self.from + by);
        // Ranks are not disturbed for a step.
        (gain > CM).then(|| gain * self.worth / CM)
    }

    pub(super) fn weigh_filing(self, to: Point) -> Option<i32> {
        self.to.is_within(to, SHORT_RANGE).then(|| 45 * self.worth - self.to.distance(to) / CM)
    }
}

/// Those of a group who are free to move, counted.
#[derive(Default)]
pub(super) struct Band {
    pub(super) at: Point,
    pub(super) men: i32,
    /// On foot, with a long firearm.
    firers: i32,
    loaded: i32,
    leaders: i32,
    leaderless: i32,
    /// The range that they like to fire from.
    range: Length,
}

impl Band {
    pub(super) fn shoots(&self) -> bool {
        2 * self.firers >= self.men
    }

    pub(super) fn is_loaded(&self) -> bool {
        2 * self.loaded > self.firers
    }

    fn going(&self, to: Point, short: Length, worth: i32) -> Option<Destination> {
        (!self.at.is_within(to, short + CM)).then_some(Destination { from: self.at, to, short, worth })
    }
}

/// The enemy who is nearest to a band, and how it stands toward him.
struct Threat {
    figure: PieceId,
    at: Point,
    /// The band has him at the range that it likes.
    is_at_short_range: bool,
    /// So it has, or it is loading in view of him.
    is_engaged: bool,
}

impl ChouannerieBattle {
    /// Whether the deciding side can wait for the enemy: for good if time is with it, and else for a while if it has no task.
    pub(super) fn is_patient(&self) -> bool {
        let may_wait = || {
            self.turn <= (self.turn_limit() / 3).min(PATIENCE)
                && self.tasks().all(|task| task.side != self.side)
        };
        self.terms().victory.time_out.map_or_else(may_wait, |side| side == self.side)
    }

    pub(super) fn band(&self, group: CommandId) -> Option<Band> {
        let mut band = Band::default();
        for id in self.members(group).filter(|&id| self.has_its_move(id) && self.fights(id)) {
            let (figure, profile) = (self.piece(id), self.profile(id));
            if figure.so_far.began_in_contact {
                continue;
            }
            (band.at, band.men) = (band.at + self.at(id), band.men + 1);
            band.leaders += i32::from(profile.leads());
            band.leaderless += i32::from(figure.condition != Condition::Steady && !self.hears_leader(id));
            let reach = profile.reach.map_or(Length::ZERO, Length::of);
            if reach >= LONG_ARM && self.mount(id) == Mount::None {
                (band.firers, band.range) = (band.firers + 1, band.range.max(reach / 3));
                band.loaded += i32::from(figure.loaded != [0; 2]);
            }
        }
        (band.men > 0).then(|| Band { at: Point::new(band.at.x / band.men, band.at.y / band.men), ..band })
    }

    /// None if a group is best where it is. It follows only from what the group's side knows.
    pub(crate) fn destination(&self, group: CommandId) -> Option<Destination> {
        let band = self.band(group)?;
        let threat = self.nearest_foe(band.at).map(|figure| {
            let at = self.at(figure);
            let is_in_view = band.shoots()
                && band.at.is_within(at, 2 * band.range + DEPTH)
                && self.obstruction(band.at, at).is_none();
            let is_at_short_range = is_in_view && band.at.is_within(at, band.range + DEPTH);
            let is_engaged = is_at_short_range || (is_in_view && !band.is_loaded());
            Threat { figure, at, is_at_short_range, is_engaged }
        });
        let is_engaged = threat.as_ref().is_some_and(|threat| threat.is_engaged);
        if !is_engaged && let Some(to) = self.reunion(group, &band) {
            return band.going(to, SHORT_RANGE / 2, URGENT);
        }
        let errand = self.errand_from(band.at, self.present(group));
        match (threat, errand) {
            (threat, Some(errand))
                if errand.is_own && self.is_timely(&errand, band.at) && self.is_for_it(&band, &errand) =>
            {
                self.on_errand(group, &band, &errand, threat.as_ref())
            }
            (Some(threat), _) if self.is_patient() => self.defending(group, &band, &threat),
            (Some(_), _) if is_engaged => None,
            (Some(threat), _) => self.closing(&band, threat.at, USUAL),
            (None, _) if self.is_patient() && self.tasks().next().is_some() => None,
            (None, _) => band.going(self.goal(group, band.at), Length::ZERO, USUAL),
        }
    }

    pub(super) fn nearest_foe(&self, to: Point) -> Option<PieceId> {
        self.a_nearest(to, self.board().all_nearest(!self.side, to, |enemy| self.fights(enemy)).into_iter())
    }

    /// The place that the scenario sends an `enemy` to.
    pub(super) fn aim_of(&self, enemy: PieceId) -> Option<Point> {
        self.errand(enemy).map(|errand| Point::from_spot(errand.to))
    }

    /// Where leaders who have no men find men who have no leader, and the other way round.
    fn reunion(&self, group: CommandId, band: &Band) -> Option<Point> {
        let (is_staff, is_lost) = (band.leaders == band.men, 2 * band.leaderless > band.men);
        if !is_staff && !is_lost {
            return None;
        }
        let is_sought = |&friend: &PieceId| {
            let profile = self.profile(friend);
            let is_kin =
                || self.members(group).any(|own| self.profile(own).is_chouan() == profile.is_chouan());
            let is_at_a_loss =
                || self.piece(friend).condition != Condition::Steady && !self.hears_leader(friend);
            self.obeys(friend) && (if is_staff { is_at_a_loss() } else { profile.leads() }) && is_kin()
        };
        let near = self.board().near_of(self.side, band.at, 2 * SHORT_RANGE).map(|(friend, _)| friend);
        let friend = self.a_nearest(band.at, near.filter(is_sought))?;
        // Men who have somewhere to get to do not turn back.
        (is_staff || !self.needs_numbers(self.side)).then(|| self.at(friend))
    }

    /// Whether it is time to see to an errand, for those who would set out `from` a point.
    fn is_timely(&self, errand: &Errand, from: Point) -> bool {
        let arrival = i32::from(self.turn) + from.distance(Point::from_spot(errand.to)) / HEADWAY;
        let mut own = self.tasks().filter(|task| task.side == self.side);
        own.any(|task| task.from.is_none_or(|turn| i32::from(turn) <= arrival + 1))
    }

    /// Where time alone will win, a task is left to those who have it at hand.
    fn is_for_it(&self, band: &Band, errand: &Errand) -> bool {
        let to = Point::from_spot(errand.to);
        let is_pressed = || {
            let aim = self.nearest_foe(band.at).and_then(|enemy| self.aim_of(enemy));
            aim.is_some_and(|aim| {
                self.nearest_enemy(self.side, aim).is_some_and(|at| at.is_within(aim, SHORT_RANGE))
            })
        };
        !self.is_patient() || ((errand.is_there || band.at.is_within(to, SHORT_RANGE)) && !is_pressed())
    }

    fn on_errand(
        &self,
        group: CommandId,
        band: &Band,
        errand: &Errand,
        threat: Option<&Threat>,
    ) -> Option<Destination> {
        let to = Point::from_spot(errand.to);
        let is_there = |figure| self.errand(figure).is_some_and(|own| own.is_there);
        let needs_numbers = self.needs_numbers(self.side);
        if errand.is_there && (!needs_numbers || self.soldiers(group).all(is_there)) {
            let intruder = threat.filter(|threat| !needs_numbers && threat.at.is_within(to, SHORT_RANGE));
            return self.closing(
                band,
                intruder.filter(|it| !it.is_engaged && !self.is_covered(group, it.at))?.at,
                USUAL,
            );
        }
        let distance = band.at.distance(to);
        let is_late = HEADWAY * i32::from(self.turn_limit().saturating_sub(self.turn)) < distance;
        // Those who hold the place are fired on first. Any others are left behind.
        let holds_it = |threat: &Threat| threat.is_at_short_range && threat.at.is_within(to, APPROACHES);
        let halts = !is_late && distance > APPROACHES && threat.is_some_and(holds_it);
        band.going(to, Length::ZERO, URGENT).filter(|_| !halts)
    }

    /// Firers stop at their range from an `enemy`, and others within a charge.
    fn closing(&self, band: &Band, enemy: Point, worth: i32) -> Option<Destination> {
        let may_see =
            || !band.at.is_within(enemy, 2 * band.range) || self.obstruction(band.at, enemy).is_none();
        band.going(enemy, if band.shoots() && may_see() { band.range - 2 * CM } else { ARMS_LENGTH }, worth)
    }

    /// It keeps its cover, or finds some between the enemy and his aim, until he has got by.
    fn defending(&self, group: CommandId, band: &Band, threat: &Threat) -> Option<Destination> {
        if threat.is_at_short_range {
            return None;
        }
        let (aim, is_covered) = (self.aim_of(threat.figure), self.is_covered(group, threat.at));
        let start = if is_covered { Length::ZERO } else { HEADWAY };
        if let Some(aim) = aim
            && let Some(foremost) = self.nearest_enemy(self.side, aim)
            && foremost.distance(aim) < band.at.distance(aim).max(HEADWAY) + start
        {
            // One who is far off is headed off.
            let is_near = band.at.is_within(foremost, 2 * SHORT_RANGE);
            return self.closing(band, if is_near { foremost } else { foremost.midpoint(aim) }, URGENT);
        }
        if threat.is_engaged || is_covered {
            return None;
        }
        match (self.refuge(band.at, threat.at), aim) {
            (Some(refuge), _) => band.going(refuge, Length::ZERO, USUAL),
            (None, Some(aim)) if !band.at.is_within(threat.at, 2 * SHORT_RANGE) => {
                band.going(aim, SHORT_RANGE, USUAL)
            }
            (None, _) => self.closing(band, threat.at, USUAL),
        }
    }

    /// Whether a third of a group or more has cover from an `enemy`.
    pub(super) fn is_covered(&self, group: CommandId, enemy: Point) -> bool {
        let third = self.soldiers(group).count().div_ceil(3);
        let covered =
            self.soldiers(group).filter(|&figure| self.cover(self.at(figure), enemy) != Cover::None);
        covered.take(third).count() == third
    }

    /// The nearest place, within a move `from` a point, that lines some cover against an `enemy`.
    fn refuge(&self, from: Point, enemy: Point) -> Option<Point> {
        let place = |(_, outline): (Terrain, &Outline)| {
            let middle = outline.middle();
            if outline.is_line() {
                let at = outline.crossings(Segment::new(from, enemy)).next().unwrap_or(middle);
                return at + (at - enemy).resized(DEPTH);
            }
            middle.toward(enemy, (outline.depth_along(Segment::new(middle, enemy)) - DEPTH).max(Length::ZERO))
        };
        let reach = SHORT_RANGE - 2 * DEPTH;
        let places = self.ground().near(from, reach).filter(|(kind, _)| kind.fire != Cover::None).map(place);
        places.filter(|at| at.is_within(from, reach)).min_by(|&one, &other| self.nearer(from, one, other))
    }
}
