//! Close order and skirmish order: taking them, and reading them from positions.

use mitraille_battle::{CommandId, PieceId, Presence, Rolling, Sink};
use mitraille_core::{Refusal, Rule, say};
use mitraille_table::Gather;
use mitraille_table::cm::{CM, Disc, Length, Point, Pose};
use smallvec::SmallVec;

use super::movement::Journey;
use super::units::{Party, WIDEST_RADIUS};
use super::{ChouannerieBattle, Event, Profile};
use crate::{Formation, Troop, rule};

/// The least gap between pairs of skirmishers.
pub(super) const OPEN_RANKS: Length = Length::whole(4);
const COLUMN_FILES: usize = 3;

/// A legal change of order: who takes it, and whom they form on.
#[derive(Debug)]
pub struct Parade {
    group: CommandId,
    pub(super) formation: Formation,
    column: bool,
    figures: Party,
    pivot_man: PieceId,
}

/// Places in rank and file.
#[derive(Clone, Copy)]
pub(super) struct Ranks {
    files: usize,
    /// From one centre to the next.
    pitch: Length,
    in_pairs: bool,
}

impl Ranks {
    /// Ranks for `count` figures, with room for any of these `profiles`, in so many `files` or else the usual number.
    pub(super) fn new<'a>(
        formation: Formation,
        files: Option<usize>,
        count: usize,
        profiles: impl Iterator<Item = &'a Profile>,
    ) -> Self {
        let in_pairs = formation == Formation::Skirmish;
        let files = files.unwrap_or(if count < 6 || in_pairs { count } else { count.div_ceil(2) });
        let width = 2 * profiles.map(Profile::radius).max().unwrap_or_default();
        let pitch = if formation == Formation::Loose { width + CM } else { width };
        Self { files: files.min(count).max(1), pitch, in_pairs }
    }

    /// How far to the right and ahead of the middle of the front rank the place with this `index` is.
    fn offset(self, index: usize) -> Point {
        let gap = if self.in_pairs { OPEN_RANKS + CM / 10 } else { Length::ZERO };
        let across = |file: usize| file as i32 * self.pitch + (file / 2) as i32 * gap;
        let behind = (index / self.files) as i32 * (self.pitch + gap);
        Point::new(across(index % self.files) - across(self.files - 1) / 2, -behind)
    }

    /// The place with this `index`. Ranks fill from the left if the `hand` is 1, and from the right if it is -1.
    pub(super) fn place(self, front: Pose, hand: i32, index: usize) -> Point {
        let Point { x, y } = self.offset(index);
        front.offset(hand * x, y)
    }
}

/// A figure who may be in close order, and how many others he `touches`.
struct Ranker {
    figure: PieceId,
    base: Disc,
    touches: u8,
    /// The index of the last of them.
    neighbour: usize,
}

impl Ranker {
    #[inline]
    fn note(&mut self, other: usize, is_touched: bool) {
        self.touches += u8::from(is_touched);
        self.neighbour = if is_touched { other } else { self.neighbour };
    }
}

impl ChouannerieBattle {
    #[inline]
    pub(super) fn knows(&self, figure: PieceId, formation: Formation) -> bool {
        let profile = self.profile(figure);
        // An officer keeps with his foragers, though he could not be one.
        let rides_along = profile.troop == Troop::Officer && formation == Formation::Skirmish;
        formation == Formation::Loose
            || (profile.fights() && (rides_along || profile.troop.knows(formation, self.mount(figure))))
    }

    /// A group can take an order that all its rank and file know.
    pub(super) fn is_trained_for(&self, group: CommandId, formation: Formation) -> Result<(), Refusal> {
        let left = self
            .members(group)
            .filter(|&figure| !matches!(self.presence(figure), Presence::Removed | Presence::Exited));
        let is_private = |&figure: &PieceId| self.profile(figure).troop != Troop::Officer;
        let is_judged =
            |figure: &PieceId| is_private(figure) || !left.clone().any(|other| is_private(&other));
        let mut untrained = left.clone().filter(|&figure| !self.knows(figure, formation));
        let Some(figure) = untrained.find(is_judged) else { return Ok(()) };
        let reason = say!("{figure} does not know {formation}", "{figure} ne connaît pas : {formation}");
        Err(rule::TROOPS_TRAINING.refuses(reason))
    }

    /// The order that a figure is really in.
    pub(super) fn formation(&self, figure: PieceId) -> Formation {
        let group = self.command_of(figure);
        if self.piece(figure).in_close_order {
            return Formation::Close;
        }
        let is_paired =
            || self.neighbours(figure, self.present(group), OPEN_RANKS - Length::THOUSANDTH).nth(1).is_none();
        let skirmishes = self.command(group).order == Formation::Skirmish
            && self.profile(figure).troop.knows(Formation::Skirmish, self.mount(figure));
        if skirmishes && is_paired() { Formation::Skirmish } else { Formation::Loose }
    }

    /// Those `among` these figures whose base is within `gap` of this one's.
    pub(super) fn neighbours(
        &self,
        figure: PieceId,
        among: impl Iterator<Item = PieceId>,
        gap: Length,
    ) -> impl Iterator<Item = PieceId> {
        let base = self.disc(figure);
        among.filter(move |&other| other != figure && self.disc(other).is_within(base, gap))
    }

    /// Leaves in close order those of a group who are `able`, and stand base to base in bodies of three or more.
    fn close_up(
        &mut self,
        group: CommandId,
        able: impl Fn(&Self, PieceId) -> bool,
        rule: Rule,
        events: &mut impl Sink<Self>,
    ) {
        let able = self.members(group).filter(|&figure| able(self, figure) && self.stands(figure));
        let mut men: SmallVec<[_; 24]> =
            able.map(|figure| Ranker { figure, base: self.disc(figure), touches: 0, neighbour: 0 }).gather();
        let men = &mut men[..];
        for index in 1..men.len() {
            let (earlier, [man, ..]) = men.split_at_mut(index) else { break };
            for (other, comrade) in earlier.iter_mut().enumerate() {
                let touch = man.base.touches(comrade.base);
                man.note(other, touch);
                comrade.note(index, touch);
            }
        }
        let is_ranked =
            |man: &&Ranker| man.touches >= 2 || (man.touches == 1 && men[man.neighbour].touches >= 2);
        let ranked: Party = men.iter().filter(is_ranked).map(|man| man.figure).gather();
        self.set_close_order(group, &ranked, rule, events);
    }

    /// Figures that are put down under the order are in close order, if they are base to base.
    pub(super) fn dress_ranks(&mut self, group: CommandId, events: &mut impl Sink<Self>) {
        if self.command(group).order == Formation::Close {
            let is_trained = |battle: &Self, figure| battle.knows(figure, Formation::Close);
            self.close_up(group, is_trained, rule::FORMATION_CLOSE, events);
        }
    }

    /// At the end of a turn, so are those who have come up to the ranks or to somebody to form on, or to one who has.
    pub(super) fn close_ranks(&mut self, group: CommandId, events: &mut impl Sink<Self>) {
        if self.command(group).order != Formation::Close {
            return;
        }
        let is_outside = |&figure: &PieceId| {
            !self.piece(figure).in_close_order && self.obeys(figure) && self.knows(figure, Formation::Close)
        };
        let (mut outside, mut joined): (Party, _) =
            (self.present(group).filter(is_outside).gather(), Party::new());
        let has_come_up = |figure, joined: &Party| {
            let is_in = |other| {
                self.is_member(group, other) && (self.piece(other).in_close_order || joined.contains(&other))
            };
            self.can_be_formed_on(figure)
                || self
                    .soldiers_near(self.side(group), figure, Length::TOLERANCE)
                    .any(|other| is_in(other) || self.can_be_formed_on(other))
        };
        while let Some(next) = outside.iter().position(|&figure| has_come_up(figure, &joined)) {
            joined.push(outside.swap_remove(next));
        }
        if !joined.is_empty() {
            let is_in =
                |battle: &Self, figure| battle.piece(figure).in_close_order || joined.contains(&figure);
            self.close_up(group, is_in, rule::FORMATION_CLOSE, events);
        }
    }

    /// Whether it is a leader, an ensign or a musician who has stood still.
    fn can_be_formed_on(&self, figure: PieceId) -> bool {
        let profile = self.profile(figure);
        profile.is_notable() && !profile.is_chouan() && self.obeys(figure) && !self.piece(figure).so_far.moved
    }

    /// After a loss or a move, those who are no longer base to base with enough others have left it.
    pub(super) fn thin_ranks(&mut self, group: CommandId, events: &mut impl Sink<Self>) {
        let was_in = |battle: &Self, figure| battle.piece(figure).in_close_order;
        if self.members(group).any(|figure| was_in(self, figure)) {
            self.close_up(group, was_in, rule::FORMATION_CLOSE_MINIMUM, events);
        }
    }

    pub(super) fn in_ranks(&self, group: CommandId) -> impl Iterator<Item = PieceId> + Clone {
        self.members(group).filter(|&figure| self.piece(figure).in_close_order && self.obeys(figure))
    }

    /// Has just these `figures` of a group be in close order.
    pub(super) fn set_close_order(
        &mut self,
        group: CommandId,
        figures: &[PieceId],
        rule: Rule,
        events: &mut impl Sink<Self>,
    ) {
        let mut has_changed = false;
        for figure in self.members(group) {
            let is_in = figures.contains(&figure);
            has_changed |= core::mem::replace(&mut self.piece_mut(figure).in_close_order, is_in) != is_in;
        }
        if has_changed {
            events.announce(rule, || Event::CloseOrder { group, figures: figures.into() });
        }
    }

    /// A formation in close order is a column if it is deeper than it is wide.
    pub(super) fn is_column(&self, group: CommandId) -> bool {
        let front = Pose::new(Point::default(), self.command(group).facing);
        let places = self.in_ranks(group).map(|figure| front.local(self.at(figure)));
        let bounds = places.map(|place| [place.x, place.x, place.y, place.y]);
        let bounds = bounds.reduce(|a, b| [a[0].min(b[0]), a[1].max(b[1]), a[2].min(b[2]), a[3].max(b[3])]);
        bounds.is_some_and(|[left, right, rear, front]| front - rear > right - left + CM / 2)
    }

    /// The figures that a group could take `formation` on, if it may take it.
    pub(super) fn formers(
        &self,
        group: CommandId,
        formation: Formation,
        movers: &Party,
    ) -> Result<impl Iterator<Item = PieceId>, Refusal> {
        self.is_trained_for(group, formation)?;
        let (rule, is_close) = (rule_for(formation), formation == Formation::Close);
        let (all, is_able) = (movers.iter().copied(), |&figure: &PieceId| self.knows(figure, formation));
        rule::FORMATION_CLOSE_MINIMUM.requires(
            !is_close || all.clone().filter(is_able).nth(2).is_some(),
            || {
                say!(
                    "{group} has fewer than three figures free to form",
                    "{group} a moins de trois figurines libres de se former"
                )
            },
        )?;
        let mut marks: Party =
            all.filter(|&figure| !is_close || self.profile(figure).is_notable()).filter(is_able).gather();
        if marks.is_empty() && is_close {
            marks = self.notables_at_hand(group, movers);
        }
        rule.requires(!marks.is_empty(), || {
            say!(
                "{group} has nobody standing still to form on",
                "{group} n'a personne d'immobile sur qui se former"
            )
        })?;
        let mut commanded = marks
            .into_iter()
            .filter(move |&figure| formation == Formation::Loose || self.hears_leader(figure))
            .peekable();
        rule.requires(commanded.peek().is_some(), || {
            say!(
                "{group} has no leader in voice range to command it",
                "{group} n'a pas de chef à portée de voix pour le commander"
            )
        })?;
        Ok(commanded)
    }

    /// The leaders, ensigns and musicians of any group who stand still, within a move of one of these `movers`.
    fn notables_at_hand(&self, group: CommandId, movers: &Party) -> Party {
        let reach = movers.iter().map(|&figure| self.own_pace(figure)).max().unwrap_or_default();
        let places = movers.iter().map(|&figure| self.at(figure));
        let near = self.board().near_any_of(self.side(group), places, reach + WIDEST_RADIUS);
        let is_at_hand = |&(other, base): &(PieceId, &Disc)| {
            self.can_be_formed_on(other)
                && movers.iter().any(|&figure| base.is_within(self.disc(figure), self.own_pace(figure)))
        };
        near.filter(is_at_hand).map(|(other, _)| other).collect()
    }

    pub(super) fn forming(
        &self,
        group: CommandId,
        formation: Formation,
        column: bool,
        movers: &Party,
    ) -> Result<Parade, Refusal> {
        let figures: Party = movers.iter().copied().filter(|&figure| self.knows(figure, formation)).gather();
        let middle = self.middle_of(figures.iter().copied()).unwrap_or_default();
        let pivot_man = self.a_nearest(middle, self.formers(group, formation, movers)?).unwrap_or(movers[0]);
        Ok(Parade { group, formation, column, figures, pivot_man })
    }

    /// Sends each figure to the nearest free place by the one that they form on, who stands still.
    ///
    /// If he is one of them, he is the middle of their front rank. If not, it starts at his elbow.
    pub(super) fn falling_in(&self, parade: &Parade) -> Journey {
        let (&Parade { group, formation, column, pivot_man, .. }, mut left) =
            (parade, parade.figures.clone());
        let (count, profiles) = (left.len(), self.members(group).map(|figure| self.profile(figure)));
        let ranks = Ranks::new(formation, column.then(|| COLUMN_FILES.min(count / 3)), count, profiles);
        let his_place = left.contains(&pivot_man).then_some(ranks.files / 2);
        left.retain(|figure| *figure != pivot_man);

        let pivot = Pose::new(self.at(pivot_man), self.command(group).facing);
        let elbow = Point::new(ranks.pitch / 2 + self.profile(pivot_man).radius(), Length::ZERO);
        let origin = his_place.map_or(ranks.offset(0) - elbow, |index| ranks.offset(index));
        let places = |hand: i32| {
            let steps = (0..count)
                .filter(|&index| Some(index) != his_place)
                .map(|index| ranks.offset(index) - origin);
            steps.map(move |step| pivot.offset(hand * step.x, step.y))
        };
        let is_blocked = |&at: &Point| {
            let base = Disc::new(at, ranks.pitch / 2);
            !self.ground().holds_base(&base) || self.board().under(&base).any(|other| !left.contains(&other))
        };
        // Ranks that are lopsided fill from the side of him that is toward the middle of the table, if it has room.
        let mut hand = if pivot.local(self.ground().middle()).x > Length::ZERO { -1 } else { 1 };
        if his_place.is_none()
            && places(-hand).filter(is_blocked).count() < places(hand).filter(is_blocked).count()
        {
            hand = -hand;
        }
        let mut journey = Journey::new(group, rule_for(formation));
        journey.marker = his_place.is_none().then_some(pivot_man);
        for place in places(hand) {
            if let Some(figure) = self.a_nearest(place, left.iter().copied()) {
                left.retain(|other| *other != figure);
                journey.add(figure, place, self.own_pace(figure));
            }
        }
        journey
    }

    pub(super) fn form(&mut self, journey: Journey, formation: Formation, events: &mut impl Rolling<Self>) {
        let state = self.command_mut(journey.group);
        (state.order, state.done) = (formation, true);
        if let Some(marker) = journey.marker {
            self.piece_mut(marker).so_far.stands_fast = true;
        }
        if formation != Formation::Close {
            self.set_close_order(journey.group, &[], journey.rule, events);
        }
        self.travel(journey, events);
    }
}

fn rule_for(formation: Formation) -> Rule {
    match formation {
        Formation::Close => rule::FORMATION_CLOSE,
        Formation::Loose => rule::TABLE_MOVEMENT,
        Formation::Skirmish => rule::FORMATION_SKIRMISH,
    }
}
