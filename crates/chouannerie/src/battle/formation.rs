//! Close order and skirmish order: taking them, and reading them from positions.

use mitraille_battle::{CommandId, PieceId, Presence, Rolling, Sink};
use mitraille_core::{Log, NoLog, Refusal, Rule, say};
use mitraille_table::cm::{CM, Length, Point, Pose};

use super::movement::Journey;
use super::units::{GROUP, Party};
use super::{ChouannerieBattle, Event, Pivot, Profile};
use crate::{Arm, Formation, Mount, Troop, rule};

/// The least gap between pairs of skirmishers.
pub(super) const OPEN_RANKS: Length = Length::whole(4);
const COLUMN_FILES: usize = 3;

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

    pub(super) fn place(self, front: Pose, index: usize) -> Point {
        let Point { x, y } = self.offset(index);
        front.offset(x, y)
    }
}

impl ChouannerieBattle {
    pub(super) fn knows(&self, figure: PieceId, formation: Formation) -> bool {
        let profile = self.profile(figure);
        // An officer keeps with his foragers, though he could not be one.
        let rides_along = profile.troop == Troop::Officer && formation == Formation::Skirmish;
        formation == Formation::Loose
            || (profile.fights() && (rides_along || profile.troop.knows(formation, self.mount(figure))))
    }

    /// A group can take an order that all its rank and file know.
    pub(super) fn is_trained_for(&self, group: CommandId, formation: Formation) -> Result<(), Refusal> {
        let left = self.members(group).filter(|&figure| self.presence(figure) != Presence::Removed);
        let is_private = |&figure: &PieceId| self.profile(figure).troop != Troop::Officer;
        let has_privates = left.clone().any(|figure| is_private(&figure));
        let mut judged = left.filter(|figure| !has_privates || is_private(figure));
        let Some(figure) = judged.find(|&figure| !self.knows(figure, formation)) else { return Ok(()) };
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
        let able: Party =
            self.members(group).filter(|&figure| self.obeys(figure) && able(self, figure)).collect();
        let touching = |figure| self.neighbours(figure, able.iter().copied(), Length::TOLERANCE);
        let has_two = |figure| touching(figure).nth(1).is_some();
        let ranked = able.iter().copied().filter(|&figure| has_two(figure) || touching(figure).any(has_two));
        self.set_close_order(group, &ranked.collect::<Party>(), rule, events);
    }

    /// At the end of a turn, those who are base to base under the order are in close order.
    pub(super) fn dress_ranks(&mut self, group: CommandId, events: &mut impl Sink<Self>) {
        if self.command(group).order == Formation::Close {
            let is_trained = |battle: &Self, figure| battle.knows(figure, Formation::Close);
            self.close_up(group, is_trained, rule::FORMATION_CLOSE, events);
        }
    }

    /// After a loss or a move, those who are no longer base to base with enough others have left it.
    pub(super) fn thin_ranks(&mut self, group: CommandId, events: &mut impl Sink<Self>) {
        let was_in = |battle: &Self, figure| battle.piece(figure).in_close_order;
        self.close_up(group, was_in, rule::FORMATION_CLOSE_MINIMUM, events);
    }

    fn in_ranks(&self, group: CommandId) -> impl Iterator<Item = PieceId> + Clone {
        self.members(group).filter(|&figure| self.piece(figure).in_close_order)
    }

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
        let able = movers.iter().copied().filter(move |&figure| self.knows(figure, formation));
        rule::FORMATION_CLOSE_MINIMUM.requires(!is_close || able.clone().count() >= 3, || {
            say!(
                "{group} has fewer than three figures free to form",
                "{group} a moins de trois figurines libres de se former"
            )
        })?;
        let marks = able.filter(move |&figure| !is_close || self.profile(figure).is_notable());
        rule.requires(marks.clone().next().is_some(), || {
            say!(
                "{group} has nobody standing still to form on",
                "{group} n'a personne d'immobile sur qui se former"
            )
        })?;
        let mut commanded = marks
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

    /// Sends each figure to the nearest free place round the one that they form on, who stands still.
    pub(super) fn forming(
        &self,
        group: CommandId,
        formation: Formation,
        column: bool,
        movers: &Party,
    ) -> Result<Journey, Refusal> {
        let mut left: Party =
            movers.iter().copied().filter(|&figure| self.knows(figure, formation)).collect();
        let middle = self.middle_of(left.iter().copied()).unwrap_or_default();
        let pivot_man = self.a_nearest(middle, self.formers(group, formation, movers)?).unwrap_or(movers[0]);
        left.retain(|figure| *figure != pivot_man);
        let (count, profiles) = (left.len() + 1, self.members(group).map(|figure| self.profile(figure)));
        let ranks = Ranks::new(formation, column.then(|| COLUMN_FILES.min(count / 3)), count, profiles);
        let (pivot, middle) = (Pose::new(self.at(pivot_man), self.command(group).facing), ranks.files / 2);
        // Ranks that are lopsided fill from the side of him that is toward the middle of the table.
        let hand = if pivot.local(self.ground().middle()).x > Length::ZERO { -1 } else { 1 };
        let mut journey = Journey::new(group, rule_for(formation));
        for index in (0..count).filter(|&index| index != middle) {
            let step = ranks.offset(index) - ranks.offset(middle);
            let place = pivot.offset(hand * step.x, step.y);
            if let Some(figure) = self.a_nearest(place, left.iter().copied()) {
                left.retain(|other| *other != figure);
                journey.add(figure, place, self.own_pace(figure));
            }
        }
        Ok(journey)
    }

    pub(super) fn form(&mut self, journey: Journey, formation: Formation, events: &mut impl Rolling<Self>) {
        let state = self.command_mut(journey.group);
        (state.order, state.done) = (formation, true);
        if formation != Formation::Close {
            self.set_close_order(journey.group, &[], journey.rule, events);
        }
        self.travel(journey, events);
    }

    /// A pivot may come last in a group's turn, so the fire stage waits for it.
    pub(super) fn may_pivot(&self, group: CommandId) -> bool {
        self.command(group).order == Formation::Close && self.pivoting(group, &mut NoLog).is_ok()
    }

    /// Whether a pivot would be all that the group does in this turn.
    pub(super) fn pivoting(&self, group: CommandId, log: &mut impl Log) -> Result<bool, Refusal> {
        let (mut in_ranks, rule) = (self.in_ranks(group), rule::FORMATION_PIVOT_ONLY);
        let is_open = self.settings().optional.drill && !self.command(group).pivoted;
        rule::FORMATION_PIVOT.requires(is_open && in_ranks.clone().next().is_some(), || {
            say!(
                "{group} pivots only in close order, once a turn, and with the optional drill",
                "{group} ne pivote qu'en ordre serré, une fois par tour, et avec l'option d'exercice"
            )
        })?;
        if !in_ranks.clone().any(|figure| self.profile(figure).class <= 2 || self.piece(figure).morale < 3) {
            return Ok(false);
        }
        let has_acted = |figure| self.piece(figure).so_far.moved || self.piece(figure).so_far.acted;
        rule.requires(!in_ranks.any(has_acted), || {
            say!(
                "{group} has already acted, and a pivot would take its whole turn",
                "{group} a déjà agi, et un pivot lui prendrait tout son tour"
            )
        })?;
        let ruling = say!("can do nothing else in this turn", "ne peut rien faire d'autre dans ce tour");
        log.ruling(rule, GROUP, ruling);
        Ok(true)
    }

    pub(super) fn pivot(
        &mut self,
        group: CommandId,
        pivot: Pivot,
        takes_the_turn: bool,
        events: &mut impl Sink<Self>,
    ) {
        let state = self.command_mut(group);
        (state.facing, state.pivoted) = (state.facing.turned(pivot.degrees()), true);
        let facing = state.facing;
        for figure in self.members(group) {
            let figure = self.piece_mut(figure);
            figure.so_far.acted |= takes_the_turn && figure.in_close_order;
        }
        events.announce(rule::FORMATION_PIVOT, || Event::Pivoted { group, facing });
    }

    /// The front rank of a group's bayonets, who may kneel to await cavalry.
    pub(super) fn kneelers(&self, group: CommandId, movers: &Party) -> Result<Party, Refusal> {
        let stands_ready =
            |&figure: &PieceId| self.profile(figure).arm == Arm::Bayonet && self.mount(figure) == Mount::None;
        let is_in_front = |&figure: &PieceId| {
            let front = Pose::new(self.at(figure), self.command(group).facing);
            !self
                .neighbours(figure, self.present(group), CM)
                .any(|other| front.has_in_arc(self.at(other), 30))
        };
        let kneelers: Party = movers.iter().copied().filter(stands_ready).filter(is_in_front).collect();
        rule::MELEE_SECOND_RANK.requires(!kneelers.is_empty(), || {
            say!(
                "{group} has no bayonets standing still in its front rank",
                "{group} n'a pas de baïonnettes immobiles à son premier rang"
            )
        })?;
        Ok(kneelers)
    }
}

fn rule_for(formation: Formation) -> Rule {
    match formation {
        Formation::Close => rule::FORMATION_CLOSE,
        Formation::Loose => rule::TABLE_MOVEMENT,
        Formation::Skirmish => rule::FORMATION_SKIRMISH,
    }
}
