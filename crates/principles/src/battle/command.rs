//! Generals and their initiative: who may be moved, what it costs, and Follow me.

use alloc::vec::Vec;

use mitraille_core::{
    Audience, Cost, Dice, Log, NoLog, Procedure, Refusal, Roll, Rule, Sink, Tally, UnitId, say,
};
use mitraille_table::cm::{Length, Point, Rect};

use super::{Activation, Event, Flag, Post, Presence, PrinciplesBattle};
use crate::initiative::GENERAL;
use crate::{Initiative, Quality, rule};

pub(super) const RIDE: Length = Length::whole(40);
const FALLS_ON: u8 = 2;
const LEADER_FALLS_ON: u8 = 1;

/// What makes an action dearer.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Surcharge {
    pub(super) narrow_gap: bool,
    pub(super) interpenetration: bool,
    pub(super) outside_radius: bool,
    pub(super) drill: u8,
}

impl PrinciplesBattle {
    /// The general who is acting. With none, it is nobody's, and has no points.
    #[inline]
    pub(super) fn acting(&self) -> Activation {
        self.state.activation.unwrap_or(Activation { division: UnitId(u16::MAX), points: 0 })
    }

    #[inline]
    pub(super) fn is_chief_acting(&self) -> bool {
        self.acting().division == self.setup.chief(self.state.side)
    }

    /// The generals of the side in play who have yet to act, and have anything to act for.
    pub(super) fn idle_generals(&self) -> impl Iterator<Item = UnitId> {
        let is_in_play = |division: UnitId| {
            let is_chief = division == self.setup.chief(self.state.side)
                && self.division(division).general != Post::Killed;
            is_chief || self.setup.members(division).any(|unit| self.presence(unit) != Presence::Removed)
        };
        self.setup
            .divisions(self.state.side)
            .filter(move |&division| !self.division(division).activated && is_in_play(division))
    }

    pub(super) fn activating(&self, division: UnitId) -> Result<(), Refusal> {
        if let Some(Activation { division: acting, .. }) = self.state.activation {
            return Err(rule::INITIATIVE_ONE_GENERAL.refuses(say!(
                "{acting} must finish first",
                "{acting} doit d'abord terminer",
                acting
            )));
        }
        rule::INITIATIVE_ONE_GENERAL.requires(self.idle_generals().any(|idle| idle == division), || {
            say!(
                "{division} has no general who is waiting to act",
                "{division} n'a pas de général qui attend d'agir",
                division
            )
        })
    }

    pub(super) fn initiative_of(&self, division: UnitId) -> Initiative {
        Initiative::new(if self.division(division).general == Post::Killed {
            Quality::Poor
        } else {
            self.setup.roster(division).quality
        })
    }

    pub(super) fn activate(&mut self, division: UnitId, dice: &mut impl Dice, events: &mut impl Sink<Event>) {
        let points = self
            .initiative_of(division)
            .prepare(&self.setup.settings, &mut NoLog)
            .resolve(dice, events)
            .points;
        (self.division_mut(division).activated, self.state.activation) =
            (true, Some(Activation { division, points }));
        events.tell(Audience::Only(self.state.side), rule::INITIATIVE_ONE_GENERAL, || Event::Activated {
            division,
            points,
        });
        self.advance_marker(division, events);
    }

    /// Takes the points. The event also takes the working so far, which rests on secret orders.
    pub(super) fn pay(&mut self, cost: u8, events: &mut impl Sink<Event>) {
        let Activation { division, points } = self.acting();
        let (points, audience) = (points - cost, Audience::Only(self.state.side));
        self.state.activation.iter_mut().for_each(|acting| acting.points = points);
        match self.state.activation {
            Some(_) => {
                events.tell(audience, rule::INITIATIVE_POINTS, || Event::Activated { division, points })
            }
            None => events.end_action(),
        }
    }

    /// What an action costs under `rule`, if the acting general can pay.
    pub(super) fn price(
        &self,
        rule: Rule,
        points: u8,
        more: Surcharge,
        log: &mut impl Log,
    ) -> Result<u8, Refusal> {
        let items = [
            (rule::MOVE_INTERPENETRATION, 2 * u8::from(more.interpenetration)),
            (rule::MOVE_NARROW_GAP, more.narrow_gap.into()),
            (rule::INITIATIVE_DRILL, more.drill),
            (rule::ORDERS_MARKER, more.outside_radius.into()),
            (rule, points),
        ];
        let mut cost = Tally::new(GENERAL, Cost::POINTS, log);
        items.into_iter().rev().for_each(|(rule, points)| drop(cost.add_value(rule, points)));
        let (cost, left) = (cost.total(rule::INITIATIVE_POINTS), self.acting().points);
        let dearest =
            items.into_iter().find(|&(_, item)| item > 0 && left >= points).map_or(rule, |(rule, _)| rule);
        dearest.requires(cost <= left.into(), || {
            say!(
                "it costs {cost} IP, with {left} left",
                "cela coûte {cost} PI, et il en reste {left}",
                cost,
                left
            )
        })?;
        Ok(cost as u8)
    }

    /// Whether `piece` is the acting general's to direct. With none acting, the dummies are.
    #[inline]
    pub(super) fn is_his(&self, piece: UnitId) -> bool {
        let division = self.acting().division;
        match self.is_base(piece) {
            true if self.state.activation.is_none() => self.under(piece).next().is_none(),
            true => self.division(division).base == Some(piece),
            false if self.is(piece, Flag::Following) => self.is_chief_acting(),
            false => self.profile(piece).division == division,
        }
    }

    /// The ground under `piece`, if it is on the table, his, and not yet done.
    #[inline]
    pub(super) fn commanded(&self, piece: UnitId) -> Result<&Rect, Refusal> {
        let base = self.own(self.state.side, piece)?;
        let rule = if !self.is_base(piece) && self.is(piece, Flag::Following) {
            rule::ORDERS_FOLLOW_ME
        } else {
            rule::INITIATIVE_ONE_GENERAL
        };
        rule.requires(self.is_his(piece), || {
            say!(
                "{piece} is not under a general who is acting",
                "{piece} ne dépend pas d'un général qui agit",
                piece
            )
        })?;
        rule::TURN_SEQUENCE.requires(!self.is(piece, Flag::Done), || {
            say!("{piece} does no more in this bound", "{piece} ne fait plus rien à ce tour", piece)
        })?;
        Ok(base)
    }

    /// The same, if it also has its move left and is out of melee.
    #[inline]
    pub(super) fn mobile(&self, piece: UnitId) -> Result<&Rect, Refusal> {
        let base = self.commanded(piece)?;
        rule::MOVE_ROOM.requires(!self.is(piece, Flag::Moved), || {
            say!("{piece} has already moved", "{piece} a déjà bougé", piece)
        })?;
        rule::MOVE_DISENGAGE.requires(!self.is_in_melee(piece), || {
            say!("{piece} is in melee", "{piece} est en mêlée", piece)
        })?;
        Ok(base)
    }

    pub(super) fn rallying(&self, unit: UnitId, log: &mut impl Log) -> Result<u8, Refusal> {
        let base = self.mobile(unit)?;
        rule::INITIATIVE_RALLY.requires(!self.is_base(unit) && self.is(unit, Flag::Shaken), || {
            say!("{unit} is not shaken", "{unit} n'est pas ébranlé", unit)
        })?;
        self.price(
            rule::INITIATIVE_RALLY,
            2,
            Surcharge { outside_radius: self.is_astray(unit, base), ..Surcharge::default() },
            log,
        )
    }

    pub(super) fn riding(&self, to: Post, log: &mut impl Log) -> Result<u8, Refusal> {
        let (division, side) = (self.acting().division, self.state.side);
        let cannot = || {
            rule::GENERAL_RIDE.refuses(say!(
                "a general in sight rides to a point on the table, or to another unit of his",
                "un général en vue se rend en un point de la table, ou auprès d'une autre de ses unités"
            ))
        };
        let here = self
            .state
            .activation
            .map(|_| self.division(division).general)
            .filter(|&post| post != to && self.is_in_sight(post))
            .ok_or_else(cannot)?;
        let from = self.general_at(division).filter(|_| here != Post::Killed).ok_or_else(cannot)?;
        let length = match to {
            Post::Detached(point) if self.setup.ground.holds(point) => from.distance(point),
            Post::Attached(unit) => {
                let base = self.own_unit(side, unit)?;
                (self.is_chief_acting() || self.profile(unit).division == division)
                    .then(|| base.distance_to(from))
                    .ok_or_else(cannot)?
            }
            _ => return Err(cannot()),
        };
        rule::GENERAL_RIDE.requires(length <= RIDE, || {
            say!(
                "that is {length} away, and he rides 40 cm",
                "c'est à {length}, et il parcourt 40 cm",
                length
            )
        })?;
        // With no points left he would be excused, so the last one goes to the order first.
        if self.acting().points == 1 {
            self.setup.pieces(side).try_for_each(|piece| self.may_rest(piece, &mut NoLog))?;
        }
        self.price(rule::GENERAL_RIDE, 1, Surcharge::default(), log)
    }

    pub(super) fn is_in_sight(&self, post: Post) -> bool {
        match post {
            Post::Attached(unit) => self.presence(unit) != Presence::Concealed,
            post => post != Post::Concealed,
        }
    }

    /// Moves the general of `division`. If he is the commander-in-chief, that ends any Follow me.
    pub(super) fn post(&mut self, division: UnitId, post: Post, rule: Rule, events: &mut impl Sink<Event>) {
        let before = core::mem::replace(&mut self.division_mut(division).general, post);
        events.announce(rule, || Event::General { division, post });
        if let Post::Attached(unit) = before
            && division == self.setup.chief(self.side(division))
            && self.is(unit, Flag::Following)
        {
            self.flag(unit, Flag::Following, false, rule::ORDERS_FOLLOW_ME_ENDS, events);
            let outside =
                self.layout.get(unit).filter(|base| !self.is_in_radius(self.profile(unit).division, base));
            self.hold_place(unit, outside.map(Rect::centre), rule::ORDERS_FOLLOW_ME_ENDS, events);
        }
    }

    pub(super) fn hold_place(
        &mut self,
        unit: UnitId,
        place: Option<Point>,
        rule: Rule,
        events: &mut impl Sink<Event>,
    ) {
        self.unit_mut(unit).holding = place;
        events.announce(rule, || Event::Holding { unit, place });
    }

    /// The unit that the commander-in-chief can give Follow me to, and the cost.
    pub(super) fn leading(&self, log: &mut impl Log) -> Result<(UnitId, u8), Refusal> {
        match self.is_chief_acting().then(|| self.division(self.acting().division).general) {
            Some(Post::Attached(unit)) if self.layout.get(unit).is_some() && !self.is(unit, Flag::Following) => {
                Ok((unit, self.price(rule::ORDERS_FOLLOW_ME, 1, Surcharge::default(), log)?))
            }
            _ => Err(rule::ORDERS_FOLLOW_ME.refuses(say!(
                "only the commander-in-chief gives it, to a unit that he is with and that does not yet have it",
                "seul le général en chef le donne, à une unité qu'il accompagne et qui ne l'a pas encore"
            ))),
        }
    }

    /// Leaves the generals who are with `unit` where it now is.
    pub(super) fn part_from_generals(&mut self, unit: UnitId, events: &mut impl Sink<Event>) {
        for division in Vec::from_iter(self.generals_with(unit)) {
            self.post(
                division,
                self.general_at(division).map_or(Post::Killed, Post::Detached),
                rule::GENERAL_RIDE,
                events,
            );
        }
    }

    /// Rolls for the commander-in-chief, if he is leading `unit`, which has lost strength and still stands.
    pub(super) fn endanger_leader(
        &mut self,
        unit: UnitId,
        dice: &mut impl Dice,
        events: &mut impl Sink<Event>,
    ) {
        if self.is(unit, Flag::Following)
            && dice.roll(Roll::d6(rule::GENERAL_RIDE, GENERAL), events) <= LEADER_FALLS_ON
        {
            self.post(self.setup.chief(self.side(unit)), Post::Killed, rule::GENERAL_RIDE, events);
        }
    }

    /// Rolls for each general who is with `unit`, which is about to be removed.
    pub(super) fn endanger_generals(
        &mut self,
        unit: UnitId,
        dice: &mut impl Dice,
        events: &mut impl Sink<Event>,
    ) {
        for division in Vec::from_iter(self.generals_with(unit)) {
            if dice.roll(Roll::d6(rule::GENERAL_RIDE, GENERAL), events) <= FALLS_ON {
                self.post(division, Post::Killed, rule::GENERAL_RIDE, events);
            }
        }
        self.part_from_generals(unit, events);
    }
}
