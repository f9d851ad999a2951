//! Generals and their initiative: who may be moved, what it costs, and Follow me.

use alloc::vec::Vec;

use mitraille_battle::{Audience, CommandId, Happening, Member, PieceId, Rolling, Sink, Track, price};
use mitraille_core::{Log, NoLog, Refusal, Roll, Rule, Term, say, term};
use mitraille_table::Tabletop;
use mitraille_table::cm::{Length, Point, Pose, Rect};

use super::plan::{Deed, Plan};
use super::way::Way;
use super::{Event, Flag, Post, PrinciplesBattle};
use crate::initiative::GENERAL;
use crate::{CheckedInitiative, Initiative, Quality, rule};

pub(crate) const RIDE: Length = Length::whole(40);
/// A general fills no space, but his way is traced with a base so small.
pub(crate) const HORSE: Length = Length::thousandths(100);
const AT_RISK: Term = term!("general-at-risk", "general who may fall", "général qui risque de tomber");
const FALLS_ON: u8 = 2;
const LEADER_FALLS_ON: u8 = 1;

/// The first of `enemies` on a general's way, and how far along. One that stands where he starts is not in it.
fn first_met<'a>(
    [from, to]: [Rect; 2],
    enemies: impl Iterator<Item = (PieceId, &'a Rect)>,
) -> Option<(Length, PieceId)> {
    let by = to.centre() - from.centre();
    let enemies = enemies.filter(|(_, theirs)| !from.overlaps(theirs));
    enemies.filter_map(|(enemy, theirs)| Some((from.sweep(by, theirs)?, enemy))).min()
}

fn cannot_ride() -> Refusal {
    rule::GENERAL_RIDE.refuses(say!(
        "a general in sight rides to a point on the table, or to another unit of his",
        "un général en vue se rend en un point de la table, ou auprès d'une autre de ses unités"
    ))
}

impl PrinciplesBattle {
    pub(crate) fn is_chief_acting(&self) -> bool {
        self.acting() == Some(self.chief(self.side))
    }

    /// Whether the general of `division` has yet to act, and has anything to act for.
    pub(crate) fn has_yet_to_act(&self, division: CommandId) -> bool {
        let is_chief = || division == self.chief(self.side) && self.command(division).general != Post::Killed;
        let has_come =
            || (self.command(division).base.is_some() || is_chief()) && !self.is_on_the_road(division);
        !self.is_activated(division) && (self.has_men(division) || has_come())
    }

    pub(crate) fn idle_generals(&self) -> impl Iterator<Item = CommandId> {
        self.commands_of(self.side).filter(|&division| self.has_yet_to_act(division))
    }

    pub(crate) fn activating(&self, division: CommandId) -> Result<(), Refusal> {
        if let Some(acting) = self.acting() {
            return Err(rule::INITIATIVE_ONE_GENERAL
                .refuses(say!("{acting} must finish first", "{acting} doit d'abord terminer")));
        }
        let is_waiting = self.has_command(self.side, division) && self.has_yet_to_act(division);
        rule::INITIATIVE_ONE_GENERAL.requires(is_waiting, || {
            say!(
                "{division} has no general who is waiting to act",
                "{division} n'a pas de général qui attend d'agir"
            )
        })
    }

    pub(crate) fn initiative_of(&self, division: CommandId) -> Initiative {
        let charter = self.charter(division);
        match self.command(division).general {
            Post::Killed => Initiative::new(Quality::Poor),
            _ => Initiative::new(charter.quality).tags(charter.tags.clone()),
        }
    }

    /// The roll of the general of `division`. With no modifiers in the settings, it has no working to show.
    pub(crate) fn roll_of(&self, division: CommandId, log: &mut impl Log) -> CheckedInitiative {
        let (roll, settings) = (self.initiative_of(division), self.settings());
        if settings.modifiers.is_empty() {
            roll.prepare(settings, &mut NoLog)
        } else {
            roll.prepare(settings, log)
        }
    }

    pub(crate) fn roll_for(&mut self, division: CommandId, events: &mut impl Rolling<Self>) {
        let roll = self.roll_of(division, events);
        self.activate(division, events.resolve(&roll).points);
        self.tell_points(rule::INITIATIVE_ONE_GENERAL, events);
        self.advance_marker(division, events);
    }

    /// Takes the points. The event also takes the working so far, which rests on secret orders.
    pub(crate) fn pay_up(&mut self, cost: u8, events: &mut impl Sink<Self>) {
        self.pay(cost);
        self.tell_points(rule::INITIATIVE_POINTS, events);
    }

    fn tell_points(&self, rule: Rule, events: &mut impl Sink<Self>) {
        let Some(division) = self.acting() else { return events.end_action() };
        events.tell(Audience::Only(self.side), rule, || Event::Activated { division, points: self.points() });
    }

    /// What an action costs under `rule`, if the acting general can pay.
    pub(crate) fn price(&self, rule: Rule, points: u8, log: &mut impl Log) -> Result<u8, Refusal> {
        self.price_for(&[], (rule, points), Way::CLEAR, log)
    }

    /// The same, with more for `pieces` that are astray, and for what is in the `way`.
    pub(crate) fn price_for(
        &self,
        pieces: &[PieceId],
        action: (Rule, u8),
        way: Way,
        log: &mut impl Log,
    ) -> Result<u8, Refusal> {
        let is_astray =
            self.in_sight(pieces.iter().copied()).any(|(piece, base)| self.is_astray(piece, base));
        let items = [
            action,
            (rule::ORDERS_MARKER, is_astray.into()),
            (rule::INITIATIVE_DRILL, way.drill),
            (rule::MOVE_NARROW_GAP, way.is_narrow().into()),
            (rule::MOVE_INTERPENETRATION, 2 * u8::from(way.interpenetration)),
        ];
        price::<Self>((GENERAL, self.points()), &items, rule::INITIATIVE_POINTS, log)
    }

    /// Whether `piece` is the acting general's to direct. With none acting, the dummies are.
    pub(crate) fn is_his(&self, piece: PieceId) -> bool {
        match self.acting() {
            None => self.is_dummy(piece),
            Some(division) if self.is_stand_in(piece) => self.command(division).base == Some(piece),
            Some(_) if self.is(piece, Flag::Following) => self.is_chief_acting(),
            Some(_) => self.is_acting(piece),
        }
    }

    /// The acting general's base, his own units, and any other that he is leading.
    pub(crate) fn his_pieces(&self) -> impl Iterator<Item = PieceId> {
        let base = self.acting().and_then(|division| self.command(division).base);
        let led =
            self.acting().and_then(|division| self.host_of(division)).filter(|&unit| !self.is_acting(unit));
        let pieces = base.into_iter().chain(self.acting_units()).chain(led);
        pieces.filter(|&piece| self.is_his(piece))
    }

    /// Whether `piece` is a base that the commander-in-chief is acting for, and shares with another general.
    pub(crate) fn is_shared(&self, piece: PieceId) -> bool {
        self.is_stand_in(piece) && self.is_chief_acting() && self.divisions_at(piece).len() > 1
    }

    /// The ground under `piece`, if it is on the table, his, and not yet done.
    pub(crate) fn commanded(&self, piece: PieceId) -> Result<&Rect, Refusal> {
        let base = self.own(self.side, piece)?;
        let is_following = !self.is_stand_in(piece) && self.is(piece, Flag::Following);
        let rule = if is_following { rule::ORDERS_FOLLOW_ME } else { rule::INITIATIVE_ONE_GENERAL };
        rule.requires(self.is_his(piece), || {
            say!(
                "{piece} is not under a general who is acting",
                "{piece} ne dépend pas d'un général qui agit"
            )
        })?;
        rule::TURN_SEQUENCE.requires(!self.is(piece, Flag::Done), || {
            say!("{piece} does no more in this bound", "{piece} ne fait plus rien à ce tour")
        })?;
        Ok(base)
    }

    /// The same, if it also has its move left and is out of melee.
    pub(crate) fn mobile(&self, piece: PieceId) -> Result<&Rect, Refusal> {
        let base = self.commanded(piece)?;
        rule::MOVE_ROOM.requires(!self.is(piece, Flag::Moved), || {
            say!("{piece} has already moved", "{piece} a déjà bougé")
        })?;
        rule::MOVE_DISENGAGE
            .requires(!self.is_in_melee(piece), || say!("{piece} is in melee", "{piece} est en mêlée"))?;
        Ok(base)
    }

    pub(crate) fn rallying(&self, unit: PieceId, log: &mut impl Log) -> Result<u8, Refusal> {
        self.mobile(unit)?;
        rule::INITIATIVE_RALLY.requires(!self.is_stand_in(unit) && self.is(unit, Flag::Shaken), || {
            say!("{unit} is not shaken", "{unit} n'est pas ébranlé")
        })?;
        self.price_for(&[unit], (rule::INITIATIVE_RALLY, 2), Way::CLEAR, log)
    }

    /// Whether the acting general may attach himself to `unit`.
    pub(crate) fn may_join(&self, unit: PieceId) -> bool {
        self.is_chief_acting() || self.is_acting(unit)
    }

    /// The acting general and where he is, if he is in sight.
    pub(crate) fn rider(&self) -> Result<(CommandId, Point), Refusal> {
        let can_ride =
            |&it: &CommandId| !self.is_on_the_road(it) && self.is_in_sight(self.command(it).general);
        self.acting().filter(can_ride).and_then(|it| Some((it, self.general_at(it)?))).ok_or_else(cannot_ride)
    }

    pub(crate) fn riding(&self, to: Post, log: &mut impl Log) -> Result<Plan, Refusal> {
        let (division, from) = self.rider()?;
        let end = match to {
            _ if to == self.command(division).general => return Err(cannot_ride()),
            Post::Detached(point) if self.ground().holds(point) => point,
            Post::Attached(unit) => match self.own_unit(self.side, unit)? {
                base if self.may_join(unit) => base.nearest(from),
                _ => return Err(cannot_ride()),
            },
            _ => return Err(cannot_ride()),
        };
        let length = from.distance(end);
        rule::GENERAL_RIDE.requires(length <= RIDE, || {
            say!("that is {length} away, and he rides 40 cm", "c'est à {length}, et il parcourt 40 cm")
        })?;
        let way = [from, end].map(|at| Rect::new(Pose::new(at, from.bearing_to(end)), HORSE, HORSE));
        let enemies = self.board().near_of(!self.side, from.midpoint(end), length / 2);
        if let Some((_, enemy)) = first_met(way, enemies) {
            return Err(Self::in_the_way(enemy, rule::GENERAL_RIDE));
        }
        Ok(Deed::Ride(division, to, way).costing(self.may_spare(self.price(
            rule::GENERAL_RIDE,
            1,
            log,
        )?)?))
    }

    /// He stops short of a hidden enemy on his way, and spots it.
    pub(crate) fn ride(
        &mut self,
        division: CommandId,
        post: Post,
        [from, to]: [Rect; 2],
        events: &mut impl Sink<Self>,
    ) {
        let ambush = first_met([from, to], self.hidden(!self.side));
        let short = ambush.map(|(length, _)| {
            from.moved_by((to.centre() - from.centre()).resized((length - Self::STAND_OFF).max(Length::ZERO)))
        });
        let left = self.host_of(division);
        self.set_post(division, short.map_or(post, |short| Post::Detached(short.front().at)));
        let track = Track::along(Member::Command(division), from, &[short.unwrap_or(to)]);
        self.announce(rule::GENERAL_RIDE, events, || Happening::Moved { tracks: Vec::from_iter(track) });
        self.leave(division, left, events);
        ambush.inspect(|&(_, enemy)| self.expose(enemy, rule::SPOTTING_RANGE, events));
    }

    pub(crate) fn is_in_sight(&self, post: Post) -> bool {
        match post {
            Post::Attached(unit) => !self.is_concealed(unit),
            post => post != Post::Concealed,
        }
    }

    /// Gives the general of `division` another `post` where he is.
    pub(crate) fn post(&mut self, division: CommandId, post: Post, rule: Rule, events: &mut impl Sink<Self>) {
        let left = self.host_of(division);
        self.set_post(division, post);
        events.announce(rule, || Event::General { division, post });
        self.leave(division, left, events);
    }

    /// A commander-in-chief who has `left` a unit ends any Follow me.
    pub(crate) fn leave(&mut self, division: CommandId, left: Option<PieceId>, events: &mut impl Sink<Self>) {
        if let Some(unit) = left
            && division == self.chief(self.side(division))
            && self.is(unit, Flag::Following)
        {
            self.flag(unit, Flag::Following, false, rule::ORDERS_FOLLOW_ME_ENDS, events);
            let outside = self.base(unit).filter(|base| !self.is_in_radius(self.command_of(unit), base));
            self.hold_place(unit, outside.map(Rect::centre), rule::ORDERS_FOLLOW_ME_ENDS, events);
        }
    }

    pub(crate) fn hold_place(
        &mut self,
        unit: PieceId,
        place: Option<Point>,
        rule: Rule,
        events: &mut impl Sink<Self>,
    ) {
        self.piece_mut(unit).holding = place;
        events.announce(rule, || Event::Holding { unit, place });
    }

    /// Rules on Follow me.
    pub(crate) fn leading(&self, log: &mut impl Log) -> Result<Plan, Refusal> {
        let host = self.host_of(self.chief(self.side)).filter(|_| self.is_chief_acting());
        let Some(unit) = host.filter(|&unit| self.base(unit).is_some() && !self.is(unit, Flag::Following))
        else {
            return Err(rule::ORDERS_FOLLOW_ME.refuses(say!(
                "only the commander-in-chief gives it, to a unit that he is with and that does not yet have it",
                "seul le général en chef le donne, à une unité qu'il accompagne et qui ne l'a pas encore"
            )));
        };
        Ok(Deed::FollowMe(unit).costing(self.price(rule::ORDERS_FOLLOW_ME, 1, log)?))
    }

    /// Leaves the generals who are with `unit` where it now is.
    pub(crate) fn part_from_generals(&mut self, unit: PieceId, events: &mut impl Sink<Self>) {
        for division in Vec::from_iter(self.divisions_at(unit)) {
            let post = self.general_at(division).map_or(Post::Killed, Post::Detached);
            self.post(division, post, rule::GENERAL_RIDE, events);
        }
    }

    /// Rolls for the commander-in-chief, if he is leading `unit`, which has lost strength and still stands.
    pub(crate) fn endanger_leader(&mut self, unit: PieceId, events: &mut impl Rolling<Self>) {
        if self.is(unit, Flag::Following)
            && events.roll(Roll::d6(rule::GENERAL_RIDE, AT_RISK)) <= LEADER_FALLS_ON
        {
            self.post(self.chief(self.side(unit)), Post::Killed, rule::GENERAL_RIDE, events);
        }
    }

    /// Rolls for each general who is with `unit`, which is about to be removed.
    pub(crate) fn endanger_generals(&mut self, unit: PieceId, events: &mut impl Rolling<Self>) {
        for division in Vec::from_iter(self.divisions_at(unit)) {
            if events.roll(Roll::d6(rule::GENERAL_RIDE, AT_RISK)) <= FALLS_ON {
                self.post(division, Post::Killed, rule::GENERAL_RIDE, events);
            }
        }
        self.part_from_generals(unit, events);
    }
}
