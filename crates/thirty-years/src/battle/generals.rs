//! A general's place: his rides from unit to unit, his escape from a rout, and whether he fights.

use alloc::vec::Vec;

use mitraille_battle::{
    CommandId, Happening, Member, Mobility, Pace, PieceId, Presence, Rolling, Sink, Track,
};
use mitraille_core::{Refusal, Rule, Side, say};
use mitraille_table::ud::{Length, Point, Pose, Rect, Segment};
use mitraille_table::{Tabletop, nearest_of_all};

use super::command::CORPS;
use super::volleys::cuts;
use super::{Action, Corps, Event, ThirtyYearsBattle};
use crate::rule;

/// The track of the general of `corps`, who takes no room.
pub(crate) fn ride_of(corps: CommandId, way: Segment) -> Option<Track<Rect>> {
    let facing = way.from.bearing_to(way.to);
    let [from, to] =
        [way.from, way.to].map(|at| Rect::new(Pose::new(at, facing), Length::ZERO, Length::ZERO));
    Track::along(Member::Command(corps), from, &[to])
}

impl ThirtyYearsBattle {
    pub(crate) fn has_general(&self, unit: PieceId) -> bool {
        self.command(self.command_of(unit)).general == Some(unit)
    }

    /// The way that the general would ride to `unit`.
    pub(crate) fn transferring(&self, unit: PieceId) -> Result<Segment, Refusal> {
        let (to, corps) = (self.own(self.side, unit)?, self.command_of(unit));
        let Corps { general, general_moved, .. } = *self.command(corps);
        let is_free = |&from: &PieceId| {
            self.is_acting(unit) && from != unit && !general_moved && !self.is_in_melee(from)
        };
        let from = general.filter(is_free).and_then(|from| self.base(from)).ok_or_else(|| {
            rule::GENERAL_POST.refuses(say!(
                "the general is not free to go to {unit}",
                "le général n'est pas libre de rejoindre {unit}"
            ))
        })?;
        let (distance, (_, range)) = (from.gap(to), self.charter(corps).general.value_and_range());
        rule::COMMAND_RANGE.requires(distance <= range, || {
            say!(
                "{unit} is {distance} away, and his range is {range}",
                "{unit} est à {distance}, pour une portée de {range}"
            )
        })?;
        let way = Segment::new(from.centre(), to.centre());
        self.may_ride(self.side, way).map(|()| way)
    }

    /// Refuses a `way` through an enemy in sight, or over ground that is barred to horse.
    fn may_ride(&self, side: Side, way: Segment) -> Result<(), Refusal> {
        let mut enemies = self.board().near_of(!side, way.from.midpoint(way.to), way.from.distance(way.to));
        if let Some((enemy, _)) = enemies.find(|(_, theirs)| cuts(theirs, way)) {
            return Err(Self::in_the_way(enemy, rule::GENERAL_POST));
        }
        let (pace, ground) = self.ground().going(way, Mobility::Horse).worst;
        rule::GROUND_KINDS.requires(pace != Pace::Barred, || {
            say!("{ground}: the general cannot cross", "{ground} : le général ne peut passer")
        })
    }

    /// An ambush across his `way` appears, and turns him back.
    pub(crate) fn transfer(&mut self, unit: PieceId, way: Segment, events: &mut impl Sink<Self>) {
        let across = self.hidden(!self.side).filter(|(_, base)| cuts(base, way));
        let (_, met) = nearest_of_all(across.map(|(enemy, base)| (base.distance_to(way.from), enemy)));
        let corps = self.command_of(unit);
        self.command_mut(corps).general_moved = true;
        if met.is_empty() {
            self.ride(unit, way, rule::GENERAL_POST, events);
        }
        met.into_iter().for_each(|enemy| self.reveal(enemy, rule::AMBUSH, events));
    }

    pub(crate) fn ride(&mut self, unit: PieceId, way: Segment, rule: Rule, events: &mut impl Sink<Self>) {
        let corps = self.command_of(unit);
        self.command_mut(corps).general = Some(unit);
        self.announce(rule, events, || Happening::Moved { tracks: Vec::from_iter(ride_of(corps, way)) });
    }

    /// Finds the general of `corps` another unit, now that his own has left the table `from` a place.
    pub(crate) fn rejoin(&mut self, corps: CommandId, from: Point, events: &mut impl Rolling<Self>) {
        let way = |base: &Rect| Segment::new(from, base.centre());
        let mut others = Vec::from_iter(self.in_sight(self.members(corps)));
        let is_open = |(_, base): &(PieceId, &Rect)| self.may_ride(self.side(corps), way(base)).is_ok();
        if others.iter().any(is_open) {
            others.retain(is_open);
        }
        let (_, nearest) =
            nearest_of_all(others.into_iter().map(|(unit, base)| (base.centre().distance(from), unit)));
        let chosen = events.by_lot(&nearest, rule::GENERAL_POST, CORPS);
        if let Some((unit, way)) = chosen.and_then(|unit| Some((unit, way(self.base(unit)?)))) {
            return self.ride(unit, way, rule::GENERAL_POST, events);
        }
        let with = self.any_post(corps);
        if with != self.command(corps).general {
            self.post_general(corps, with, rule::GENERAL_POST, events);
        }
    }

    /// A unit for the general of `corps`. It goes by name, since the nearest would tell where an ambush lies.
    pub(crate) fn any_post(&self, corps: CommandId) -> Option<PieceId> {
        let left = self.members(corps).filter(|&unit| self.presence(unit) != Presence::Removed);
        left.min_by_key(|&unit| (self.presence(unit), !self.has_general(unit), self.name(unit)))
    }

    pub(crate) fn post_general(
        &mut self,
        corps: CommandId,
        with: Option<PieceId>,
        rule: Rule,
        events: &mut impl Sink<Self>,
    ) {
        self.command_mut(corps).general = with;
        events.announce(rule, || Event::General { corps, with });
    }

    /// The other choice than the one that stands, for the general of the corps `command`.
    pub(crate) fn other_choice(&self, command: CommandId) -> Action {
        Action::General { command, fights: self.command(command).stays_out }
    }

    /// The same for the general who rides with `unit`, if one does.
    pub(crate) fn change_of_mind(&self, unit: PieceId) -> Option<Action> {
        self.has_general(unit).then(|| self.other_choice(self.command_of(unit)))
    }

    /// Refuses to let `side` say whether the general of `corps`, which may be any number, `fights`.
    pub(crate) fn may_choose(&self, side: Side, corps: CommandId, fights: bool) -> Result<(), Refusal> {
        let state = self.has_command(side, corps).then(|| self.command(corps));
        let is_change =
            state.is_some_and(|own| own.general.is_some() && own.stays_out == fights && !own.has_chosen);
        rule::STAYING_OUT.requires(is_change, || {
            say!(
                "only a living general of {side} may change his mind, and once in a player's turn",
                "seul un général vivant de {side} peut changer d'avis, et une fois par tour de joueur"
            )
        })
    }

    pub(crate) fn choose(&mut self, corps: CommandId, fights: bool, events: &mut impl Sink<Self>) {
        (self.command_mut(corps).stays_out, self.command_mut(corps).has_chosen) = (!fights, true);
        events.announce(rule::STAYING_OUT, || Event::GeneralChose { corps, fights });
    }
}
