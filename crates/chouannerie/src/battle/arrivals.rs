//! Coming onto the table and leaving it: deployment, room to stand, reinforcements and exits.

use alloc::vec::Vec;

use mitraille_battle::{Audience, Battle, CommandId, Happening, PieceId, Presence, Sink, Track};
use mitraille_core::{Refusal, Rule, Side, say};
use mitraille_table::Zone;
use mitraille_table::cm::{CM, Disc, Point, Pose, Segment};

use super::event::{Stride, Telling};
use super::formation::Ranks;
use super::units::Party;
use super::{ChouannerieBattle, Concealment, GroupState, Guise, Place};
use crate::{Cover, rule};

impl ChouannerieBattle {
    pub(super) fn deployment(&self, group: CommandId, at: Point, hidden: bool) -> Result<(), Refusal> {
        let (side, rule) = (self.side(group), rule::SCENARIO_DEPLOYMENT);
        let Some([from, to]) = self.setup().sides[side].zone.filter(|_| self.command(group).undeployed)
        else {
            return Err(rule.refuses(say!("{group} is already deployed", "{group} est déjà déployé")));
        };
        rule.requires(Zone([from, to]).holds(at), || {
            say!("{at} is outside the zone from {from} to {to}", "{at} est hors de la zone de {from} à {to}")
        })?;
        let can_hide =
            || self.may_hide(group) && self.concealed(!side).next().is_none() && self.is_hiding_place(at);
        rule::HIDDEN_START.requires(!hidden || can_hide(), || {
            say!(
                "only Chouans hide, on one side alone, and only in cover",
                "seuls des Chouans se cachent, dans un seul camp, et à couvert"
            )
        })
    }

    pub(super) fn deploy(
        &mut self,
        group: CommandId,
        front: Pose,
        hidden: bool,
        events: &mut impl Sink<Self>,
    ) {
        let side = self.side(group);
        self.command_mut(group).undeployed = false;
        if hidden {
            let concealment = Some(Concealment::single(Guise::Hidden, front.at));
            *self.command_mut(group) = GroupState { concealment, ..GroupState::default() };
            self.tell_marker(Audience::Only(side), (group, 0), None, front.at, events);
            self.look_at(group, 0, &self.standing_watch(self.units_of(!side)), events);
        } else if self.terms().hidden_deployment {
            let bases = self.form_up(group, front, None, Presence::Veiled);
            self.veil(&bases, rule::HIDDEN_DEPLOYMENT, events);
        } else {
            self.form_up(group, front, None, Presence::OnTable);
            self.tell_of_appearing(group, front.at, rule::SCENARIO_DEPLOYMENT, events);
            self.settle_in(&self.members(group).collect::<Party>(), events);
        }
    }

    pub(super) fn is_veiled(&self, group: CommandId) -> bool {
        self.members(group).any(|figure| self.presence(figure) == Presence::Veiled)
    }

    /// Shows all that was deployed in secret.
    pub(super) fn end_deployment(&mut self, events: &mut impl Sink<Self>) {
        let veiled: Party =
            self.all_units().filter(|&figure| self.presence(figure) == Presence::Veiled).collect();
        for figure in self.unveil(rule::HIDDEN_DEPLOYMENT, events) {
            let wanted = self.footprint(figure).map(|base| base.centre).unwrap_or_default();
            self.put(figure, Presence::Waiting, None);
            let base = self.room_near(figure, wanted, wanted, false);
            self.shift(&[(figure, [base])], rule::HIDDEN_DEPLOYMENT, events);
        }
        self.settle_in(&veiled, events);
    }

    /// Brings on the reinforcements that are due: first those whose place is free, and then the others as near as may be.
    pub(super) fn reinforce(&mut self, events: &mut impl Sink<Self>) {
        let mut due = self.due();
        due.sort_by_key(|&(figure, base)| !self.has_room(figure, base.centre));
        for &(figure, base) in &due {
            let base = self.room_near(figure, base.centre, base.centre, false);
            self.put(figure, Presence::OnTable, Some(base));
        }
        let arrivals: Party = due.into_iter().map(|(figure, _)| figure).collect();
        for group in self.groups_of(&arrivals) {
            let figures = arrivals.iter().filter(|&&figure| self.is_member(group, figure));
            let tracks = || figures.map(|&figure| Track::onto(figure, self.disc(figure))).collect();
            self.announce(rule::REINFORCEMENTS, events, || Happening::Moved { tracks: tracks() });
            self.tell_of_search(group, events);
        }
        self.settle_in(&arrivals, events);
    }

    /// Those who are at their side's edge, and not in melee, march off.
    pub(super) fn let_leave(&mut self, events: &mut impl Sink<Self>) {
        let mut leavers = self.leavers();
        leavers.retain(|&figure| !self.is_in_contact(figure));
        leavers.iter().for_each(|&figure| self.march_off(figure, events));
        self.groups_of(&leavers).into_iter().for_each(|group| self.thin_ranks(group, events));
    }

    fn groups_of(&self, figures: &[PieceId]) -> Vec<CommandId> {
        let mut groups: Vec<_> = figures.iter().map(|&figure| self.command_of(figure)).collect();
        groups.sort_unstable();
        groups.dedup();
        groups
    }

    /// Figures that have just been put down close their ranks, and look about them.
    fn settle_in(&mut self, figures: &[PieceId], events: &mut impl Sink<Self>) {
        self.groups_of(figures).into_iter().for_each(|group| self.dress_ranks(group, events));
        for side in Side::BOTH {
            let watch =
                self.standing_watch(figures.iter().copied().filter(|&figure| self.side(figure) == side));
            if !watch.is_empty() {
                self.look_out(side, &watch, events);
            }
        }
    }

    /// Puts a group down, each figure at the nearest place with room, and tells nobody.
    ///
    /// One that comes out of hiding has `lairs`, for those with places of their own. The rest stand in ranks, firers first.
    pub(super) fn form_up(
        &mut self,
        group: CommandId,
        front: Pose,
        lairs: Option<&[Place]>,
        presence: Presence,
    ) -> Vec<(PieceId, Disc)> {
        let lair_of = |figure| lairs?.iter().find(|place| place.figure == figure).map(|place| place.at);
        let mut figures: Party = self.members(group).collect();
        figures.sort_unstable_by_key(|&figure| {
            let profile = self.profile(figure);
            (
                lair_of(figure).is_none(),
                profile.is_notable(),
                profile.firearms[0].is_none(),
                self.name(figure),
            )
        });
        let placed = figures.iter().filter_map(|&figure| lair_of(figure)).count();
        let ranks = self.ranks_of(group, figures.len() - placed);
        self.command_mut(group).facing = front.facing;
        let put = |(index, figure): (usize, PieceId)| {
            let wanted =
                lair_of(figure).unwrap_or_else(|| ranks.place(front, self.hand_at(front.at), index - placed));
            let base = self.room_near(figure, wanted, lair_of(figure).unwrap_or(front.at), lairs.is_some());
            self.put(figure, presence, Some(base));
            (figure, base)
        };
        figures.into_iter().enumerate().map(put).collect()
    }

    /// The ranks that so many of a group stand in as they are put down.
    pub(super) fn ranks_of(&self, group: CommandId, count: usize) -> Ranks {
        let profiles = self.members(group).map(|figure| self.profile(figure));
        Ranks::new(self.command(group).order, self.charter(group).files.map(usize::from), count, profiles)
    }

    pub(super) fn tell_of_appearing(
        &self,
        group: CommandId,
        from: Point,
        rule: Rule,
        events: &mut impl Sink<Self>,
    ) {
        let track = |figure| Track::onto(figure, self.disc(figure));
        let stride = |figure| Stride { figure, from, to: self.at(figure) };
        let moved = || Happening::Moved { tracks: self.members(group).map(track).collect() };
        self.retell(Audience::Everyone, rule, events, moved, |_| {
            Some(Telling::Appeared { group, strides: self.members(group).map(stride).collect() })
        });
    }

    /// Each half of the table is filled and searched as the mirror image of the other.
    pub(super) fn hand_at(&self, at: Point) -> i32 {
        if at.x > self.ground().middle().x { -1 } else { 1 }
    }

    /// Whether a figure's base would be on the table, on nobody else's, and clear of the enemy.
    fn is_vacant(&self, figure: PieceId, at: Point) -> bool {
        let (base, side) = (Disc::new(at, self.profile(figure).radius()), self.side(figure));
        self.ground().holds_base(&base)
            && self.board().under(&base).next().is_none()
            && !self.hidden(side).any(|(_, veiled)| veiled.overlaps(base))
            && !self.board().within_of(!side, &base, CM / 2).any(|(enemy, _)| self.fights(enemy))
    }

    fn has_room(&self, figure: PieceId, at: Point) -> bool {
        self.is_vacant(figure, at) && self.has_footing(self.mobility(figure), at).is_ok()
    }

    /// The first place that `is_apt`, on so many ever larger `squares` round the one that is `wanted`.
    ///
    /// On the centre line neither hand comes first, so a place that is no better than its mirror image is passed over.
    fn first_round(&self, wanted: Point, squares: i32, is_apt: impl Fn(Point) -> bool) -> Option<Point> {
        let (hand, is_central) = (self.hand_at(wanted), wanted.x == self.ground().middle().x);
        Point::default().squares_round(CM, squares).find_map(|by| {
            let [own, other] = [hand, -hand].map(|hand| wanted + Point::new(hand * by.x, by.y));
            match (is_apt(own), is_central && own != other && is_apt(other)) {
                (true, false) => Some(own),
                (false, true) => Some(other),
                _ => None,
            }
        })
    }

    /// Room for a figure: if it can, on the same bank as the `origin`, and in the cover that it `was_hiding` in.
    fn room_near(&self, figure: PieceId, wanted: Point, origin: Point, was_hiding: bool) -> Disc {
        let (radius, ground) = (self.profile(figure).radius(), self.ground());
        let (wanted, everywhere) = (ground.clamp(wanted, radius), ground.size().x.max(ground.size().y) / CM);
        let is_sheltered = |at: Point| {
            let mut between = ground.along(Segment::new(at, origin));
            self.is_hiding_place(at) && !between.any(|(kind, _)| kind.line && kind.fire != Cover::None)
        };
        let is_at_hand = |at| self.has_room(figure, at) && self.may_go(figure, origin, at).is_ok();
        let sheltered = || self.first_round(wanted, 10, |at| is_sheltered(at) && is_at_hand(at));
        let anywhere = || wanted.squares_round(CM, everywhere);
        let found = (was_hiding && self.is_hiding_place(origin))
            .then(sheltered)
            .flatten()
            .or_else(|| self.first_round(wanted, 10, is_at_hand))
            .or_else(|| self.first_round(wanted, everywhere, |at| self.has_room(figure, at)))
            .or_else(|| anywhere().find(|&at| self.has_room(figure, at)))
            .or_else(|| anywhere().find(|&at| self.is_vacant(figure, at)));
        Disc::new(found.unwrap_or(wanted), radius)
    }
}
