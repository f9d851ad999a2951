//! Where a piece should stand, and in what formation.

use mitraille_battle::PieceId;
use mitraille_table::Tabletop;
use mitraille_table::cm::{CM, Length, Outline, Point, Rect, Segment};

use super::orders::{IN_REACH, NEAR};
use super::{CLOSE, FIRST, Notes};
use crate::battle::{Flag, LARGEST_OFFERED, PrinciplesBattle, Walk};
use crate::{Cover, Formation, Terrain, Troop};

/// What each cm is worth toward a post, and toward the enemy.
const TO_A_POST: i32 = 8;
const TO_A_FIGHT: i32 = 3;
/// What it is worth to face the enemy, to have a clear line to him, and with both to have him in reach.
const FACING: i32 = 20;
const CLEAR_LINE: i32 = 30;
const IN_RANGE: i32 = 40;
/// The same for each degree of cover, and for horse that is off his flank.
const COVER: i32 = 60;
const OUTFLANKING: i32 = 40;
/// What it costs horse and guns to stand under his muskets.
const UNDER_FIRE: i32 = 100;
/// A piece that is this near a point is on it.
pub(super) const ON_IT: Length = Length::whole(3);

/// What a piece is about.
#[derive(Clone, Copy)]
pub(crate) enum Duty {
    /// Getting to this point, or staying on it.
    Post(Point),
    /// Keeping its ground, and going for no enemy who is not close.
    Guard,
    Fight,
}

impl PrinciplesBattle {
    /// What `piece`, on `base`, is about.
    pub(crate) fn duty(&self, piece: PieceId, base: &Rect) -> Duty {
        if let Some(goal) = self.goal(piece) {
            return if self.barring(piece, base, goal).is_empty() { Duty::Post(goal) } else { Duty::Fight };
        }
        let Some(division) = self.masters(piece).next() else { return self.pretence(piece, base) };
        let marker = self.marker(division);
        if let Some(to) = self.way_out(piece) {
            return Duty::Post(to);
        }
        let place = self.places().filter(|place| place.is_within(marker, IN_REACH));
        let place = place.min_by_key(|place| place.square_distance(marker));
        let is_contested = |place| self.board().near_of(!self.side, place, NEAR).next().is_some();
        match place {
            Some(place) if self.is_keeper(piece, place) => Duty::Post(place),
            Some(place) if is_contested(place) => Duty::Fight,
            _ if !self.is_in_radius(division, base) => Duty::Post(marker),
            None if !self.can_wait() => Duty::Fight,
            _ => self.cover_to_take(piece, base, marker).map_or(Duty::Guard, Duty::Post),
        }
    }

    /// A dummy marches when its side's divisions do, and for the same places, but leaves them the room there.
    fn pretence(&self, piece: PieceId, base: &Rect) -> Duty {
        let is_marching = self.commands_of(self.side).any(|division| self.command(division).arrow.len() > 1);
        let place = self.places().min_by_key(|place| place.square_distance(base.centre()));
        match place.filter(|&place| base.distance_to(place) > CLOSE) {
            _ if self.is_dummy(piece) && !is_marching => Duty::Guard,
            place => place.map_or(Duty::Fight, Duty::Post),
        }
    }

    /// Whether `piece` is the one to hold `place`: the nearest, and foot if there is any about.
    fn is_keeper(&self, piece: PieceId, place: Point) -> bool {
        let near = self.board().near_of(self.side, place, 2 * IN_REACH).filter(|&(it, _)| !self.is_dummy(it));
        let rank = |&(other, base): &(PieceId, &Rect)| {
            let is_foot = self.is_stand_in(other) || self.troop(other).is_foot();
            (base.distance_to(place) + if is_foot { Length::ZERO } else { NEAR }, other)
        };
        near.min_by_key(rank).is_some_and(|(keeper, _)| keeper == piece)
    }

    /// Whether `unit` has cover from the nearest enemy.
    pub(super) fn is_sheltered(&self, unit: PieceId) -> bool {
        self.base(unit).is_some_and(|base| {
            let enemy = self.enemy_nearest_to(self.side, base.centre());
            self.cover_at(base.centre(), enemy, |kind| kind.fire) != Cover::None
        })
    }

    /// The nearest cover by its `marker`, for foot that is in the open and has time to get there.
    fn cover_to_take(&self, unit: PieceId, base: &Rect, marker: Point) -> Option<Point> {
        let is_free = !self.is_stand_in(unit)
            && self.troop(unit).is_foot()
            && !self.has_enemy_within(self.side, base, NEAR)
            && !self.is_sheltered(unit);
        let (from, enemy) =
            (base.centre(), is_free.then(|| self.enemy_nearest_to(self.side, base.centre()))??);
        let spot = |(_, outline): (Terrain, &Outline)| match outline.is_line() {
            true => outline.crossings(Segment::new(from, enemy)).next(),
            false => Some(outline.middle()),
        };
        let spots =
            self.ground().near(from, IN_REACH).filter(|(kind, _)| kind.fire != Cover::None).filter_map(spot);
        spots.filter(|spot| spot.is_within(marker, IN_REACH)).min_by_key(|spot| spot.square_distance(from))
    }

    /// The duty of `piece` on `base`, with any post brought to the way there, and how well placed it is for it.
    fn standing(&self, piece: PieceId, base: &Rect) -> (Duty, i32) {
        let duty = match self.duty(piece, base) {
            Duty::Post(post) => Duty::Post(self.bearing_for(piece, base, post)),
            duty => duty,
        };
        (duty, self.comfort(piece, base, duty))
    }

    pub(super) fn weigh_march(&self, walk: &Walk, notes: &mut Notes) -> i32 {
        let gains = walk.shifts().map(|(piece, from, to)| {
            let (duty, comfort) = notes.standing.recall(piece, || self.standing(piece, from));
            self.comfort(piece, to, duty) - comfort
        });
        gains.sum::<i32>()
            - FIRST * i32::from(!walk.gait.is_square() && self.keeps_square(walk.body.lead().0))
    }

    /// Whether `unit` is in a divisional square, and the enemy still has horse.
    fn keeps_square(&self, unit: PieceId) -> bool {
        let is_horse =
            |enemy| self.troop(enemy) == Troop::Cavalry && (self.has_a_turn(enemy) || self.is_in_base(enemy));
        self.units_of(!self.side).any(is_horse) && self.ring_of(unit, LARGEST_OFFERED).is_some()
    }

    /// How well placed `piece` is on `base`, for its `duty`.
    fn comfort(&self, piece: PieceId, base: &Rect, duty: Duty) -> i32 {
        let enemy = self.board().all_nearest(!self.side, base.centre(), |_| true);
        let enemy = self.in_sight(enemy.first().copied().into_iter()).next();
        let gap = enemy.map_or(Length::ZERO, |(_, theirs)| base.distance_to(theirs.nearest(base.centre())));
        let wanted = self.range_wanted(piece);
        let progress = match duty {
            Duty::Post(post) => -((base.distance_to(post) - ON_IT).max(Length::ZERO) / (CM / TO_A_POST)),
            Duty::Guard if self.is_stand_in(piece) => 0,
            Duty::Guard => -((gap.min(IN_REACH) - wanted).max(Length::ZERO) / (CM / TO_A_FIGHT)),
            Duty::Fight => -((gap - wanted).max(Length::ZERO) / (CM / TO_A_FIGHT)),
        };
        let Some((enemy, theirs)) = enemy.filter(|_| !self.is_stand_in(piece)) else { return progress };
        let (faces, troop) = (self.is_square(piece) || base.faces(theirs), self.troop(piece));
        let is_clear = || gap <= CLOSE && self.has_a_line([(piece, base), (enemy, theirs)]);
        let stance = match troop {
            Troop::Artillery => {
                let mut targets = self.field_of_fire(piece, base).peekable();
                let is_clear = targets.peek().is_some();
                let bears = targets.any(|theirs| base.faces(theirs));
                2 * (CLEAR_LINE * i32::from(is_clear) + IN_RANGE * i32::from(bears))
            }
            Troop::Cavalry => {
                let is_poised = faces && gap <= wanted && is_clear();
                i32::from(is_poised) * (IN_RANGE + OUTFLANKING * i32::from(base.is_outflanking(theirs)))
            }
            _ => {
                let (is_clear, cover) =
                    (is_clear(), self.cover_at(base.centre(), Some(theirs.centre()), |kind| kind.fire));
                let has_a_shot = is_clear && faces && gap <= wanted;
                let is_cover_of_use =
                    has_a_shot || !matches!(duty, Duty::Fight) && self.goal(piece).is_none();
                CLEAR_LINE * i32::from(is_clear)
                    + IN_RANGE * i32::from(has_a_shot)
                    + COVER * cover as i32 * i32::from(is_cover_of_use)
            }
        };
        let is_frail = !troop.is_foot() || self.is(piece, Flag::Shaken);
        progress + stance + FACING * i32::from(faces)
            - UNDER_FIRE * i32::from(is_frail && self.is_under_fire(base))
    }

    /// Whether `base` is in front of an enemy who can fire, at musket range.
    fn is_under_fire(&self, base: &Rect) -> bool {
        let mut near = self.enemies_within(self.side, base, self.settings().ranges.muskets);
        near.any(|(foe, theirs)| self.reach_of(foe).is_some() && (self.is_square(foe) || theirs.faces(base)))
    }

    /// How near the enemy `piece` fights from.
    fn range_wanted(&self, piece: PieceId) -> Length {
        match (!self.is_stand_in(piece)).then(|| self.profile(piece)) {
            None => Length::ZERO,
            Some(profile) if profile.troop == Troop::Cavalry => self.rate(piece) * 4 / 5,
            Some(profile) if profile.troop == Troop::Artillery => {
                Length::of(profile.ranges.artillery[1]) * 4 / 5
            }
            Some(profile) => profile.ranges.muskets.into(),
        }
    }

    fn has_a_line(&self, between: [(PieceId, &Rect); 2]) -> bool {
        self.is_clear(between[0].1.line_to(between[1].1), between).is_ok()
    }

    /// The enemies that `guns` on `base` would have in range and in sight, whichever way they face.
    fn field_of_fire<'a>(&'a self, guns: PieceId, base: &'a Rect) -> impl Iterator<Item = &'a Rect> {
        let near = self.board().within_of(!self.side, base, self.profile(guns).ranges.artillery[1]);
        near.filter(move |&enemy| self.has_a_line([(guns, base), enemy])).map(|(_, theirs)| theirs)
    }

    /// Whether `unit` is guns that would have a target from `place`, or will once he comes a little nearer.
    pub(super) fn is_a_gun_site(&self, unit: PieceId, place: &Rect) -> bool {
        let range = Length::of(self.profile(unit).ranges.artillery[1]);
        let mut near = self.board().within_of(!self.side, place, range + ON_IT);
        self.troop(unit) == Troop::Artillery
            && near.any(|(enemy, theirs)| {
                place.faces(theirs) && self.has_a_line([(unit, place), (enemy, theirs)])
            })
    }

    pub(super) fn best_formation(&self, unit: PieceId, base: &Rect) -> Formation {
        match self.troop(unit) {
            Troop::Artillery => {
                // They limber up only with a point left to move on.
                let stays =
                    self.is(unit, Flag::Fired) || (self.reach_of(unit).is_some() && self.points() < 2);
                let is_pressed = self.has_enemy_within(self.side, base, NEAR);
                if stays || is_pressed || self.field_of_fire(unit, base).next().is_some() {
                    Formation::Deployed
                } else {
                    Formation::Limbered
                }
            }
            Troop::Infantry if self.keeps_square(unit) => Formation::Line,
            Troop::Infantry if self.needs_a_square(unit, base) => Formation::Square,
            Troop::Infantry if self.has_a_bridge_to_cross(unit, base) => Formation::Column,
            _ => Formation::Line,
        }
    }

    /// A line can form square as horse charges its front. It must do so beforehand against horse on its flank.
    ///
    /// It stays in square while horse is about, until it comes under fire.
    fn needs_a_square(&self, unit: PieceId, base: &Rect) -> bool {
        let is_a_threat = |(enemy, theirs): (PieceId, &Rect)| {
            self.troop(enemy) == Troop::Cavalry
                && self.can_charge(enemy)
                && theirs.is_within(base, self.rate(enemy))
                && theirs.faces(base)
                && !base.front().has_in_arc(theirs.centre(), 70)
        };
        let is_kept_in =
            || self.is_square(unit) && self.fears_cavalry(unit, base) && !self.is_under_fire(base);
        (self.enemies_within(self.side, base, self.settings().longest_charge()).any(is_a_threat)
            || is_kept_in())
            && !self.is_sheltered(unit)
    }

    fn has_a_bridge_to_cross(&self, unit: PieceId, base: &Rect) -> bool {
        self.goal(unit).is_some_and(|goal| self.crossing_for(unit, base.centre(), goal).is_some())
    }
}
