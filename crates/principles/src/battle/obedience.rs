//! Whether a move, a change of formation or a halt obeys a written order.

use mitraille_battle::{CommandId, PieceId};
use mitraille_core::{Log, NoLog, Refusal, Vocabulary, say};
use mitraille_table::cm::{Length, Manoeuvre, Point, Pose, Rect, Segment};
use mitraille_table::{Base, Face, Tabletop};
use smallvec::SmallVec;

use super::units::foremost;
use super::way::Walk;
use super::{Flag, PrinciplesBattle};
use crate::fighter::UNIT;
use crate::{Formation, Order, Troop, rule};

/// A unit that is this near its goal is there.
pub(crate) const ARRIVED: Length = Length::whole(5);
/// A move that falls no shorter than this is a full one.
const SLACK: Length = Length::thousandths(500);
/// A unit that falls back opens the gap to its enemy by this much at least.
const STEP_BACK: Length = Length::whole(2);

/// A piece, with where its move starts and where it ends.
type Stride<'a> = (PieceId, &'a Rect, &'a Rect);

/// Whether a move is no more than a turn about its middle, or a wheel on a front corner.
fn is_on_the_spot(from: &Rect, to: &Rect) -> bool {
    let pivots = |base: &Rect| [base.centre(), base.corners()[0], base.corners()[1]];
    from.front().facing != to.front().facing
        && pivots(from).into_iter().zip(pivots(to)).any(|(was, is)| was.is_within(is, Length::TOLERANCE))
}

fn falls_short(piece: PieceId) -> Refusal {
    rule::ORDERS_OBJECTIVE.refuses(say!(
        "{piece} must make a full move toward its objective",
        "{piece} doit faire un mouvement entier vers son objectif"
    ))
}

fn shirks(unit: PieceId, enemy: PieceId) -> Refusal {
    rule::ORDERS_BLOCKED.refuses(say!(
        "{enemy} bars the way of {unit}, and must be dealt with",
        "{enemy} barre la route de {unit}, qui doit s'en occuper"
    ))
}

impl PrinciplesBattle {
    /// Rules on a move, other than a charge.
    pub(crate) fn obeys(&self, stride: Stride, log: &mut impl Log) -> Result<(), Refusal> {
        let (piece, from, to) = stride;
        rule::UNIT_SHAKEN
            .requires(!self.is(piece, Flag::Shaken) || !self.is_advancing(piece, from, to), || {
                say!("{piece} is shaken, and cannot advance", "{piece} est ébranlé, et ne peut pas avancer")
            })?;
        if self.is(piece, Flag::Following) {
            let message =
                say!("{piece} is bound by no other order", "{piece} n'est lié par aucun autre ordre");
            log.ruling(rule::ORDERS_FOLLOW_ME, UNIT, message);
        }
        self.masters(piece).try_for_each(|division| self.obeys_division(division, stride, log))
    }

    /// Whether a move goes forward, or turns to go toward the nearest enemy.
    fn is_advancing(&self, unit: PieceId, from: &Rect, to: &Rect) -> bool {
        let is_closing = || {
            let gap = self.gap_to_enemy(self.side(unit), from);
            let mut nearest = self.board().within_of(!self.side(unit), from, gap);
            nearest.any(|(_, theirs)| theirs.distance_to(to.centre()) < theirs.distance_to(from.centre()))
        };
        let is_forward = |base: &Rect| {
            base.front().local(to.centre()).y > base.front().local(from.centre()).y + Length::TOLERANCE
        };
        !is_on_the_spot(from, to) && (is_forward(from) || (is_forward(to) && is_closing()))
    }

    /// Whether a move brings a piece nearer to its `goal` or to the bridge on the way, or turns it toward them.
    fn is_heading(&self, (piece, from, to): Stride, goal: Point) -> bool {
        let heads_for = |point| {
            let astray = |base: &Rect| base.front().facing.to(base.centre().bearing_to(point)).abs();
            to.centre().distance(point) < from.centre().distance(point)
                || (is_on_the_spot(from, to) && astray(to) <= astray(from))
        };
        heads_for(goal) || heads_for(self.bearing_for(piece, from, goal))
    }

    fn obeys_division(&self, division: CommandId, stride: Stride, log: &mut impl Log) -> Result<(), Refusal> {
        let (piece, from, to) = stride;
        let Some(goal) = self.goal_under(division, piece).filter(|_| !self.is(piece, Flag::Shaken)) else {
            return self.keeps_radius(division, piece, Some(from), to, log);
        };
        if !self.is_heading(stride, goal) {
            let marker = self.marker(division);
            let is_rejoining =
                !self.is_in_radius(division, from) && to.distance_to(marker) < from.distance_to(marker);
            return if is_rejoining { Ok(()) } else { self.may_fall_back(division, stride, goal, log) };
        }
        self.keeps_radius(division, piece, Some(from), to, log)?;
        let enemies = self.barring(piece, from, goal);
        if !enemies.is_empty() {
            return enemies.into_iter().try_for_each(|enemy| self.faces_up_to(piece, enemy, Some(to)));
        }
        let message = say!("{piece} makes for its objective", "{piece} marche sur son objectif");
        log.ruling(rule::ORDERS_OBJECTIVE, UNIT, message);
        Ok(())
    }

    /// The goal that `piece`, on `base`, has yet to get to, unless it is too shaken to go on.
    fn pressing_goal(&self, piece: PieceId, base: &Rect) -> Option<Point> {
        self.goal(piece).filter(|&goal| !self.is(piece, Flag::Shaken) && !base.reaches(goal, ARRIVED))
    }

    /// Refuses a `walk` of `pieces` toward their objective, by these `parts`, that stops sooner than it need.
    pub(crate) fn is_full_move(
        &self,
        pieces: &[PieceId],
        parts: &[Manoeuvre],
        walk: &Walk,
    ) -> Result<(), Refusal> {
        let bound = walk.shifts().find_map(|stride| Some((stride, self.pressing_goal(stride.0, stride.1)?)));
        let Some((stride, goal)) = bound.filter(|&(stride, goal)| self.is_heading(stride, goal)) else {
            return Ok(());
        };
        let (piece, from, _) = stride;
        let course = Pose::new(from.centre(), from.centre().bearing_to(self.bearing_for(piece, from, goal)));
        let gain = |walk: &Walk| {
            let gains = walk
                .shifts()
                .map(|(_, from, to)| course.local(to.centre()).y - course.local(from.centre()).y);
            gains.max().unwrap_or_default()
        };
        // A move that is all used up may go aslant, but what it spends on going to and fro counts for nothing.
        let covered = walk.shifts().map(|(_, from, to)| from.centre().distance(to.centre())).max();
        let counted = match covered.filter(|_| walk.gait.left() <= SLACK) {
            Some(covered) => (2 * gain(walk)).min(covered + SLACK),
            None => gain(walk) + SLACK,
        };
        if counted >= walk.gait.rate || walk.shifts().any(|stride| self.stops_to_engage(stride, goal)) {
            return Ok(());
        }
        let mut plainest = self.setting_out(pieces)?;
        let others = self.toward(&plainest.body, plainest.gait, goal).filter(|others| others != parts);
        let is_legal =
            others.is_some_and(|parts| self.march(pieces, &mut plainest, &parts, &mut NoLog).is_ok());
        if is_legal && counted < gain(&plainest) { Err(falls_short(piece)) } else { Ok(()) }
    }

    /// Refuses a unit that leaves its `base` for its objective, and with this `length` would not keep up with it.
    pub(crate) fn keeps_up(
        &self,
        unit: PieceId,
        base: PieceId,
        end: &Rect,
        length: Length,
    ) -> Result<(), Refusal> {
        let rate = self.rate(base).min(self.rate_in(unit, self.formation_from(base, unit)));
        let could_go_on = length + SLACK < rate
            && self.pressing_goal(unit, end).is_some()
            && !self.has_enemy_within(self.side, end, rate - length);
        if could_go_on { Err(falls_short(unit)) } else { Ok(()) }
    }

    /// Whether `piece` is one that may fall back from a near enemy: cavalry, or skirmishers who are firing under Engage.
    pub(crate) fn may_give_ground(&self, piece: PieceId) -> bool {
        !self.is_stand_in(piece) && {
            let is_skirmishing = self.profile(piece).skirmishers && self.is(piece, Flag::Fired);
            self.troop(piece) == Troop::Cavalry
                || (is_skirmishing && self.order_of(piece) == Some(Order::Engage))
        }
    }

    fn may_fall_back(
        &self,
        division: CommandId,
        stride: Stride,
        goal: Point,
        log: &mut impl Log,
    ) -> Result<(), Refusal> {
        let (piece, from, to) = stride;
        let (side, order) = (self.side(piece), self.command(division).order);
        let engaged = || {
            let near = self.enemies_within(side, to, self.menace(piece));
            near.filter(|&(enemy, _)| self.threatens(piece, to, enemy))
        };
        let is_near = self.may_give_ground(piece) && engaged().next().is_some();
        let is_giving_ground = self.has_enemy_within(side, from, self.rules().cavalry);
        let rule = if is_giving_ground { rule::MOVE_FALL_BACK } else { rule::ORDERS_OBJECTIVE };
        rule.requires(is_near, || {
            say!(
                "{piece} would be no nearer its objective, and not engaging the enemy",
                "{piece} ne serait ni plus près de son objectif, ni aux prises avec l'ennemi"
            )
        })?;
        if order == Some(Order::Attack)
            && let Some(&enemy) = self.barring(piece, from, goal).first()
        {
            return Err(shirks(piece, enemy));
        }
        let opens = |theirs: &Rect| to.gap(theirs) + Length::TOLERANCE >= from.gap(theirs) + STEP_BACK;
        rule::MOVE_FALL_BACK.requires(engaged().any(|(_, theirs)| opens(theirs)), || {
            say!(
                "{piece} would neither make for its objective nor give {least} of ground",
                "{piece} ne marcherait pas sur son objectif, et ne céderait pas {least} de terrain",
                least = STEP_BACK
            )
        })?;
        rule::MOVE_FALL_BACK.requires(self.is_in_radius(division, to), || {
            say!(
                "{piece} would fall back out of its command radius",
                "{piece} reculerait hors de son rayon de commandement"
            )
        })?;
        let message =
            say!("{piece} gives ground, and still obeys", "{piece} cède du terrain, et obéit encore");
        log.ruling(rule::MOVE_FALL_BACK, UNIT, message);
        Ok(())
    }

    /// The first enemy units that stand between a unit on `base` and its `goal`, within its move or its range.
    pub(crate) fn barring(&self, piece: PieceId, base: &Rect, goal: Point) -> SmallVec<[PieceId; 2]> {
        if self.is_stand_in(piece) || self.base(piece).is_none() {
            return SmallVec::new();
        }
        // A square can form line to charge.
        let formation = if self.is_square(piece) { Formation::Line } else { self.formation(piece) };
        let range = self
            .reach_of(piece)
            .unwrap_or_default()
            .max(self.rate(piece))
            .max(self.rate_in(piece, formation));
        let by = (goal - base.centre()).resized(range.min(base.centre().distance(goal)));
        let way = Segment::new(base.centre(), base.centre() + by);
        let near = self.board().near_line_of(!self.side(piece), way, base.extent());
        foremost(near.filter(|&(enemy, _)| !self.is_stand_in(enemy)).filter_map(|(enemy, theirs)| {
            base.sweep(by, theirs).filter(|_| theirs.is_within(base, range)).map(|length| (length, enemy))
        }))
    }

    /// How far `unit` makes itself felt: by its fire, or as cavalry by a charge.
    fn menace(&self, unit: PieceId) -> Length {
        if self.troop(unit) == Troop::Cavalry {
            self.rate(unit)
        } else {
            self.reach_of(unit).unwrap_or_default()
        }
    }

    /// Whether `unit`, on `base`, has `enemy` ahead and within that distance, over ground that allows it.
    fn threatens(&self, unit: PieceId, base: &Rect, enemy: PieceId) -> bool {
        let Some(theirs) = self.base(enemy).filter(|theirs| self.is_square(unit) || base.faces(theirs))
        else {
            return false;
        };
        let (line, spare) = (base.line_to(theirs), self.menace(unit) - base.gap(theirs));
        if self.troop(unit) != Troop::Cavalry {
            return spare >= Length::ZERO && !self.is_masked(line, [base, theirs]);
        }
        let going = self.going(unit, base.centre(), base.centre() + (line.to - line.from));
        self.delay(going, &mut NoLog).is_ok_and(|delay| delay <= spare)
    }

    /// Whether `unit` deals with an enemy in its way from a distance. Under Attack only guns do.
    fn stands_off(&self, unit: PieceId) -> bool {
        !self.is_stand_in(unit)
            && (self.order_of(unit) == Some(Order::Engage) || self.troop(unit) == Troop::Artillery)
    }

    /// Whether it has done so already, from `base`: by firing, by unlimbering in range, or as cavalry by its threat.
    fn is_engaging(&self, unit: PieceId, base: &Rect, enemy: PieceId) -> bool {
        match self.troop(unit) {
            _ if self.is(unit, Flag::Fired) => true,
            Troop::Artillery => self.is(unit, Flag::Reformed) && self.threatens(unit, base, enemy),
            troop => troop == Troop::Cavalry && self.threatens(unit, base, enemy),
        }
    }

    /// Whether a move ends in range of an enemy in the way, which the unit has come up to or is engaging.
    fn stops_to_engage(&self, (unit, from, to): Stride, goal: Point) -> bool {
        let is_engaged = |enemy| {
            self.threatens(unit, to, enemy)
                && (self.is_engaging(unit, from, enemy) || !self.threatens(unit, from, enemy))
        };
        self.stands_off(unit) && self.barring(unit, to, goal).into_iter().any(is_engaged)
    }

    /// Whether `unit` could charge `enemy` now, or is near enough to and has the points to form line first.
    fn could_attack(&self, unit: PieceId, enemy: PieceId) -> bool {
        if self.is_formed(unit) {
            return Face::ALL.iter().any(|&face| self.charging(unit, enemy, face, &mut NoLog).is_ok());
        }
        self.are_within(unit, enemy, self.rate_in(unit, Formation::Line))
            && self.change(unit, Formation::Line, &mut NoLog).is_ok_and(|(_, cost)| cost < self.points())
    }

    /// Whether `unit` deals with the `enemy` in its way, if it goes `to` a place or stays, without charging.
    fn faces_up_to(&self, unit: PieceId, enemy: PieceId, to: Option<&Rect>) -> Result<(), Refusal> {
        let is_closing = |to: &Rect| {
            self.base(enemy).zip(self.base(unit)).is_some_and(|(theirs, from)| {
                to.faces(theirs) && to.gap(theirs) <= from.gap(theirs) + Length::TOLERANCE
            })
        };
        let is_evading = to.is_some_and(|to| !is_closing(to))
            || (self.order_of(unit) == Some(Order::Attack) && self.could_attack(unit, enemy));
        if is_evading { Err(shirks(unit, enemy)) } else { Ok(()) }
    }

    /// Refuses `piece` a `formation` in which it could not make the charge that its order asks for.
    pub(crate) fn may_reform(&self, piece: PieceId, formation: Formation) -> Result<(), Refusal> {
        let would_shirk =
            !formation.is_formed() && !self.is_stand_in(piece) && self.order_of(piece) == Some(Order::Attack);
        let bound = self.base(piece).filter(|_| would_shirk && !self.is(piece, Flag::Shaken));
        let Some((base, goal)) = bound.and_then(|base| Some((base, self.goal(piece)?))) else {
            return Ok(());
        };
        self.barring(piece, base, goal).into_iter().try_for_each(|enemy| self.faces_up_to(piece, enemy, None))
    }

    /// Refuses `piece` a square that would only slow its march. Any enemy base may have cavalry under it.
    pub(crate) fn may_form_square(&self, piece: PieceId) -> Result<(), Refusal> {
        let Some(base) = self.base(piece).filter(|base| self.pressing_goal(piece, base).is_some()) else {
            return Ok(());
        };
        let mut near = self.board().within_of(!self.side(piece), base, self.rules().cavalry);
        let is_threatened = self.fears_cavalry(piece, base) || near.any(|(enemy, _)| self.is_stand_in(enemy));
        rule::ORDERS_SQUARE.requires(is_threatened, || {
            say!(
                "neither cavalry nor an enemy base threatens {piece}, and a square would slow its march",
                "ni cavalerie ni base ennemie ne menace {piece}, et un carré ralentirait sa marche"
            )
        })
    }

    /// Refuses a `cost` that would leave the general no point for a piece that has yet to obey, and so excuse it.
    pub(crate) fn may_spare(&self, cost: u8) -> Result<u8, Refusal> {
        if cost > 0 && cost == self.points() {
            self.his_pieces().try_for_each(|piece| self.may_rest(piece, &mut NoLog))?;
        }
        Ok(cost)
    }

    /// Whether `piece` may be left where it is. It may if its general has no points for what it would have to do.
    pub(crate) fn may_rest(&self, piece: PieceId, log: &mut impl Log) -> Result<(), Refusal> {
        let goal = (self.points() > 0 && self.is_waiting(piece)).then(|| self.goal(piece)).flatten();
        let Some((base, goal)) = goal.and_then(|goal| Some((self.mobile(piece).ok()?, goal))) else {
            return Ok(());
        };
        self.may_halt((piece, base), goal, || self.plainest(&[piece], goal).is_some(), log)
    }

    /// The same for a piece that is free to move toward its `goal`, given whether it `can_advance`.
    pub(crate) fn may_halt(
        &self,
        (piece, base): (PieceId, &Rect),
        goal: Point,
        can_advance: impl FnOnce() -> bool,
        log: &mut impl Log,
    ) -> Result<(), Refusal> {
        if self.is(piece, Flag::Shaken) || self.is_shared(piece) || self.points() == 0 {
            return Ok(());
        }
        let enemies = self.barring(piece, base, goal);
        enemies.iter().try_for_each(|&enemy| self.faces_up_to(piece, enemy, None))?;
        if self.stands_off(piece) && enemies.iter().any(|&enemy| self.is_engaging(piece, base, enemy)) {
            let message = say!(
                "{piece} is engaging the enemy in its way",
                "{piece} engage l'ennemi qui lui barre la route"
            );
            log.ruling(rule::ORDERS_BLOCKED, UNIT, message);
            return Ok(());
        }
        rule::ORDERS_OBJECTIVE.requires(base.reaches(goal, ARRIVED) || !can_advance(), || {
            say!("{piece} must make for its objective", "{piece} doit marcher sur son objectif")
        })
    }
}
