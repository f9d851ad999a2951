//! What the table says of one unit or base, and the small changes to it.

use mitraille_core::{Cm, Distance, Refusal, Rule, Set, Side, Sink, UnitId, Vocabulary, say};
use mitraille_table::Face;
use mitraille_table::cm::{Body, CM, Length, Point, Pose, Rect};
use smallvec::SmallVec;

use super::setup::Setup;
use super::{Base, DivisionState, Event, Flag, Post, Presence, PrinciplesBattle, Profile, Unit};
use crate::{Fighter, Footing, Formation, Nation, TableRules, Troop, rule};

pub(super) const LINE_FRONT: Length = Length::whole(9);
/// Three lines abreast.
pub(super) const BASE_FRONT: Length = Length::whole(27);
pub(super) const OFF_TABLE: Distance<Cm> = Distance::whole(20);
/// No move ends nearer than this to an enemy.
pub(super) const STAND_OFF: Length = CM;

#[inline]
#[rustfmt::skip]
pub(super) fn unit_at(front: Pose, formation: Formation) -> Rect {
    match formation {
        Formation::Line        => Rect::new(front, LINE_FRONT, 3 * CM),
        Formation::Column      => Rect::new(front, LINE_FRONT / 2, 6 * CM),
        Formation::MarchColumn => Rect::new(front, 3 * CM, 6 * CM),
        _                      => Rect::new(front, LINE_FRONT / 2, LINE_FRONT / 2),
    }
}

#[inline]
pub(super) fn base_at(front: Pose, is_formed: bool) -> Rect {
    if is_formed { Rect::new(front, BASE_FRONT, 6 * CM) } else { Rect::new(front, 6 * CM, 18 * CM) }
}

/// One edge of `base`, as a base with no depth to speak of, facing outward.
pub(super) fn edge_of(base: &Rect, face: Face) -> Rect {
    let length = if matches!(face, Face::Front | Face::Rear) { base.width() } else { base.depth() };
    Rect::new(base.post_against(face).turned(180), length, Length::THOUSANDTH)
}

/// Whether `other` touches `base` anywhere but at a corner of `base`.
fn meets_an_edge(base: &Rect, other: &Rect) -> bool {
    let (front, width, depth, corner) = (base.front(), base.width(), base.depth(), 5 * Length::TOLERANCE);
    Rect::new(front, width - 2 * corner, depth).touches(other)
        || Rect::new(front.advanced(-corner), width, depth - 2 * corner).touches(other)
}

impl Setup {
    pub(super) fn may_hide(&self, side: Side, troop: Troop) -> bool {
        troop.is_partisan() && self.roster(self.chief(side)).nation == Nation::Spanish
    }

    /// The middle of the edge of `side`.
    pub(super) fn edge_of(&self, side: Side) -> Point {
        let size = self.ground.size();
        Point::new(size.x / 2, if side == Side::First { size.y } else { Length::ZERO })
    }
}

impl PrinciplesBattle {
    #[inline]
    pub(super) fn rules(&self) -> &TableRules {
        &self.setup.settings.table
    }

    #[inline]
    pub(super) fn is_base(&self, piece: UnitId) -> bool {
        piece.index() >= self.state.units.len()
    }

    #[inline]
    pub(super) fn unit(&self, unit: UnitId) -> &Unit {
        &self.state.units[unit.index()]
    }

    #[inline]
    pub(super) fn unit_mut(&mut self, unit: UnitId) -> &mut Unit {
        &mut self.state.units[unit.index()]
    }

    #[inline]
    pub(super) fn base(&self, base: UnitId) -> &Base {
        &self.state.bases[base.index() - self.state.units.len()]
    }

    pub(super) fn base_mut(&mut self, base: UnitId) -> &mut Base {
        &mut self.state.bases[base.index() - self.state.units.len()]
    }

    #[inline]
    pub(super) fn profile(&self, unit: UnitId) -> &Profile {
        &self.setup.profiles[unit.index()]
    }

    #[inline]
    pub(super) fn side(&self, id: UnitId) -> Side {
        self.setup.side(id)
    }

    #[inline]
    pub(super) fn division(&self, division: UnitId) -> &DivisionState {
        &self.state.divisions[self.setup.slot(division)]
    }

    pub(super) fn division_mut(&mut self, division: UnitId) -> &mut DivisionState {
        &mut self.state.divisions[self.setup.slot(division)]
    }

    #[inline]
    pub(super) fn presence(&self, piece: UnitId) -> Presence {
        if self.is_base(piece) { self.base(piece).presence } else { self.unit(piece).presence }
    }

    /// The ground that `piece` covers: on the table, in hiding, on the plan, or where it left the table.
    pub(super) fn place_of(&self, piece: UnitId) -> Option<Rect> {
        match self.is_base(piece) {
            true => self.base(piece).front.map(|front| base_at(front, self.base(piece).formed)),
            false => self.unit(piece).front.map(|front| unit_at(front, self.unit(piece).formation)),
        }
    }

    #[inline]
    pub(super) fn is(&self, piece: UnitId, flag: Flag) -> bool {
        (if self.is_base(piece) { self.base(piece).flags } else { self.unit(piece).flags }).has(flag)
    }

    pub(super) fn flags_mut(&mut self, piece: UnitId) -> &mut Set<Flag> {
        if self.is_base(piece) { &mut self.base_mut(piece).flags } else { &mut self.unit_mut(piece).flags }
    }

    pub(super) fn set(&mut self, piece: UnitId, flag: Flag, is_set: bool) {
        self.flags_mut(piece).set(flag, is_set);
    }

    /// Sets or clears a flag, and tells everyone if that is a change.
    pub(super) fn flag(
        &mut self,
        unit: UnitId,
        flag: Flag,
        set: bool,
        rule: Rule,
        events: &mut impl Sink<Event>,
    ) {
        if self.is(unit, flag) != set {
            self.set(unit, flag, set);
            events.announce(rule, || Event::Flagged { unit, flag, set });
        }
    }

    /// The ground under `piece`, if it is on the table for `side`. Any number may be asked about.
    #[inline]
    pub(super) fn own(&self, side: Side, piece: UnitId) -> Result<&Rect, Refusal> {
        self.layout.own(side, piece, |piece| self.side(piece), rule::TURN_SEQUENCE)
    }

    /// The same, if it is a unit.
    #[inline]
    pub(super) fn own_unit(&self, side: Side, unit: UnitId) -> Result<&Rect, Refusal> {
        let base = self.own(side, unit)?;
        rule::TURN_SEQUENCE.requires(!self.is_base(unit), || {
            say!("{unit} is a base, and not a unit", "{unit} est une base, et non une unité", unit)
        })?;
        Ok(base)
    }

    /// The enemy units of `side` within `distance` of `base`.
    #[inline]
    pub(super) fn enemies_within<'a>(
        &'a self,
        side: Side,
        base: &'a Rect,
        distance: Length,
    ) -> impl Iterator<Item = (UnitId, &'a Rect)> {
        self.layout.among(self.setup.units(!side)).filter(move |(_, other)| other.is_within(base, distance))
    }

    /// The enemy units that `unit` is in melee with. Corner to corner is no melee.
    #[inline]
    pub(super) fn opponents(&self, unit: UnitId) -> impl Iterator<Item = UnitId> {
        let base = self.layout.get(unit).filter(|_| !self.is_base(unit));
        base.into_iter()
            .flat_map(move |base| {
                self.enemies_within(self.side(unit), base, Length::TOLERANCE)
                    .filter(move |(_, theirs)| meets_an_edge(base, theirs) || meets_an_edge(theirs, base))
            })
            .map(|(foe, _)| foe)
    }

    #[inline]
    pub(super) fn is_in_melee(&self, unit: UnitId) -> bool {
        self.opponents(unit).next().is_some()
    }

    #[inline]
    pub(super) fn is_square(&self, unit: UnitId) -> bool {
        self.unit(unit).formation == Formation::Square
    }

    /// Whether `piece` is a unit of the side in play.
    #[inline]
    pub(super) fn is_own_unit(&self, piece: UnitId) -> bool {
        !self.is_base(piece) && self.side(piece) == self.state.side
    }

    /// The divisions whose generals are attached to `piece`.
    pub(super) fn generals_with(&self, piece: UnitId) -> impl Iterator<Item = UnitId> {
        self.setup
            .divisions(self.side(piece))
            .filter(move |&division| self.division(division).general == Post::Attached(piece))
    }

    pub(super) fn has_general(&self, piece: UnitId) -> bool {
        self.generals_with(piece).next().is_some()
    }

    /// The bases of the side in play that are not yet on the plan.
    pub(super) fn free_bases(&self) -> impl Iterator<Item = UnitId> {
        self.setup.bases(self.state.side).filter(|&base| self.base(base).front.is_none())
    }

    /// The formation that `base` can change to.
    pub(super) fn other_formation(&self, base: UnitId) -> Formation {
        if self.base(base).formed { Formation::MarchColumn } else { Formation::Line }
    }

    /// The divisions under `base`.
    pub(super) fn under(&self, base: UnitId) -> impl Iterator<Item = UnitId> + Clone {
        self.setup
            .divisions(self.side(base))
            .filter(move |&division| self.division(division).base == Some(base))
    }

    #[inline]
    pub(super) fn is_in_base(&self, unit: UnitId) -> bool {
        matches!(self.unit(unit), Unit { presence: Presence::Concealed, front: None, .. })
    }

    #[inline]
    pub(super) fn is_hidden(&self, unit: UnitId) -> bool {
        matches!(self.unit(unit), Unit { presence: Presence::Concealed, front: Some(_), .. })
    }

    pub(super) fn general_at(&self, division: UnitId) -> Option<Point> {
        let piece = match self.division(division).general {
            Post::Detached(point) => return Some(point),
            Post::Attached(unit) => unit,
            Post::Concealed => self.division(division).base?,
            Post::Killed => return None,
        };
        self.place_of(piece).map(|base| self.setup.ground.clamp(base.front().at, Length::ZERO))
    }

    /// How far `piece` goes in the open.
    #[inline]
    pub(super) fn rate(&self, piece: UnitId) -> Length {
        match self.is_base(piece) {
            true => self.rules().bases[usize::from(!self.base(piece).formed)].into(),
            false => self.rate_in(piece, self.unit(piece).formation),
        }
    }

    pub(super) fn rate_in(&self, unit: UnitId, formation: Formation) -> Length {
        let rules = self.rules();
        let rate = match self.profile(unit).troop {
            Troop::Infantry => rules.infantry[formation.index().min(3)],
            Troop::Cavalry => rules.cavalry,
            Troop::Artillery => rules.artillery[usize::from(formation == Formation::Limbered)],
            Troop::Guerrillas | Troop::Alarmas => rules.irregulars,
        };
        rate.into()
    }

    /// `unit` as a situation has it.
    pub(super) fn fighter(&self, unit: UnitId) -> Fighter {
        let (Profile { troop, skirmishers, .. }, Unit { formation, strength, flags, .. }) =
            (*self.profile(unit), *self.unit(unit));
        let kinds =
            self.layout.get(unit).into_iter().flat_map(|base| self.setup.ground.kinds_at(base.centre()));
        Fighter {
            formation: Some(formation),
            skirmishers,
            shaken: flags.has(Flag::Shaken),
            terrain: kinds.map(|kind| kind.footing()).max().unwrap_or(Footing::Open),
            divisional_square: self.divisional_square(unit).is_some(),
            general: self.has_general(unit),
            charging: flags.has(Flag::Charging),
            attack_order: flags.has(Flag::UnderAttackOrder),
            ..Fighter::new(troop, strength)
        }
    }

    /// The divisional square that `unit` is in: a ring, each member with its right flank on the next one's left.
    pub(super) fn divisional_square(&self, unit: UnitId) -> Option<SmallVec<[UnitId; 6]>> {
        let is_fit = |member: UnitId| {
            let is_drawn_up = || {
                matches!(
                    (self.profile(member).troop, self.unit(member).formation),
                    (Troop::Infantry, Formation::Line) | (_, Formation::Deployed)
                )
            };
            !self.is_base(member) && !self.profile(member).irregular && is_drawn_up()
        };
        let mut ring: SmallVec<[UnitId; 6]> = SmallVec::from_iter(is_fit(unit).then_some(unit));
        let mut seen = ring.clone();
        // A unit that only adjoins the square is a dead end, to be backed out of.
        while let Some(&member) = ring.last() {
            let base = self.layout.get(member)?;
            let is_next = |&(other, theirs): &(UnitId, &Rect)| {
                other != member
                    && theirs.touches(base)
                    && is_fit(other)
                    && edge_of(base, Face::Right).touches(&edge_of(theirs, Face::Left))
            };
            let infantry =
                ring.iter().filter(|&&member| self.profile(member).troop == Troop::Infantry).count();
            let neighbours = self.layout.among(self.setup.units(self.side(unit))).filter(is_next);
            let mut onward = None;
            for (next, _) in neighbours {
                if next == unit && infantry >= 3 {
                    return Some(ring);
                }
                onward = onward.or(Some(next).filter(|next| !seen.contains(next)));
            }
            match onward {
                Some(next) => [&mut ring, &mut seen].into_iter().for_each(|list| list.push(next)),
                None => ring.truncate(ring.len() - 1),
            }
        }
        None
    }

    /// Puts each piece of `body` down, and tells everyone.
    pub(super) fn place(&mut self, body: &Body, rule: Rule, events: &mut impl Sink<Event>) {
        events.announce(rule, || Event::Moved { shifts: self.layout.shifts_to(body) });
        body.bases().iter().for_each(|&(piece, base)| self.put(piece, Presence::OnTable, Some(base)));
    }

    pub(super) fn put(&mut self, piece: UnitId, presence: Presence, base: Option<Rect>) {
        let front = base.map(|base| base.front());
        match self.is_base(piece) {
            true => *self.base_mut(piece) = Base { presence, front, ..*self.base(piece) },
            false => *self.unit_mut(piece) = Unit { presence, front, ..*self.unit(piece) },
        }
        self.layout.set(piece, base.filter(|_| presence == Presence::OnTable));
    }

    /// Takes `piece` out of the battle, and tells everyone.
    pub(super) fn lift(&mut self, piece: UnitId, rule: Rule, events: &mut impl Sink<Event>) {
        self.put(piece, Presence::Removed, None);
        events.announce(rule, || Event::Removed { piece });
    }

    /// Whether a unit of `side` could appear on `base`.
    pub(super) fn is_free(&self, side: Side, base: &Rect) -> bool {
        self.setup.ground.holds_rect(base)
            && self.layout.under(base).next().is_none()
            && self.enemies_within(side, base, STAND_OFF - Length::TOLERANCE).next().is_none()
    }

    /// The nearest place to `wanted` where it could.
    pub(super) fn find_room(&self, side: Side, wanted: &Rect) -> Option<Rect> {
        let Pose { at, facing } = wanted.front();
        at.squares_round(2 * CM, 30)
            .map(|at| wanted.moved_to(Pose::new(at, facing)))
            .find(|base| self.is_free(side, base))
    }
}
