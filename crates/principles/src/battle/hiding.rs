//! Bringing things to light: spotting, revealing a base, and units that leave one.

use alloc::vec::Vec;

use mitraille_battle::{Board, Happening, PieceId, Rules, Sink};
use mitraille_core::{Cm, Log, Refusal, Rule, say};
use mitraille_table::Tabletop;
use mitraille_table::cm::{Body, CM, Eyesight, Length, Pose, Rect, Route, Segment};

use super::plan::{Deed, Plan};
use super::units::{LINE_FRONT, unit_at};
use super::way::too_far;
use super::{Flag, Post, PrinciplesBattle, Terrain};
use crate::fighter::UNIT;
use crate::{Formation, rule};

/// Room for a unit is looked for in these steps.
const STEP: Length = Length::whole(2);

impl Tabletop for PrinciplesBattle {
    type Unit = Cm;
    type Terrain = Terrain;

    const EYESIGHT: Eyesight = Eyesight { depth: Length::whole(5), lining: Length::whole(3) };
    const ROOM: Rule = rule::MOVE_ROOM;
    const SIGHT: Rule = rule::FIRE_RANGE;
    const SPOTTING: Rule = rule::SPOTTING_RANGE;

    /// A base may hang over the table's edge to change formation, and may then go on doing so.
    fn may_overhang(&self, piece: PieceId, base: &Rect) -> bool {
        let is_excused = |was: &Rect| !self.ground().holds_base(was) || was.front() == base.front();
        self.is_stand_in(piece)
            && self.ground().holds(base.front().at)
            && self.base(piece).is_some_and(is_excused)
    }

    /// A dummy has no eyes: it is lifted, and the hidden unit stays hidden.
    fn meet(&mut self, mover: PieceId, hidden: PieceId, events: &mut impl Sink<Self>) {
        self.expose(if self.is_dummy(mover) { mover } else { hidden }, rule::SPOTTING_RANGE, events);
    }

    fn reveal(&mut self, piece: PieceId, rule: Rule, events: &mut impl Sink<Self>) {
        self.expose(piece, rule, events);
    }

    fn faces_all_round(&self, unit: PieceId) -> bool {
        self.is_square(unit)
    }
}

impl PrinciplesBattle {
    pub(crate) fn spot(&mut self, events: &mut impl Sink<Self>) {
        let (side, [base_range, hidden_range]) = (self.side, self.rules().spotting);
        let hidden = self.hidden(!side).map(|(unit, place)| (unit, place, hidden_range));
        let bases = self.in_sight(self.stand_ins_of(!side)).map(|(base, place)| (base, place, base_range));
        let seen = hidden.chain(bases).filter(|&(_, place, range)| {
            // What is near enough to be found in hiding is not hidden by the ground either.
            let sees = |base: &Rect| {
                base.is_within(place, hidden_range)
                    || !self.is_masked(Segment::new(base.centre(), place.centre()), [base, place])
            };
            self.board().within_of(side, place, range).any(|(own, base)| !self.is_dummy(own) && sees(base))
        });
        let mut seen = Vec::from_iter(seen.map(|(piece, ..)| piece));
        seen.sort_unstable_by_key(|&piece| (self.is_stand_in(piece), self.name(piece)));
        seen.into_iter().for_each(|piece| self.expose(piece, rule::SPOTTING_RANGE, events));
    }

    /// The formation that `unit` has when it comes out of `base`.
    pub(crate) fn formation_from(&self, base: PieceId, unit: PieceId) -> Formation {
        self.troop(unit).formations()[usize::from(!self.is_formed(base))]
    }

    /// In the order that they take their places: by type of troop, and then by id.
    fn units_under(&self, base: PieceId) -> Vec<PieceId> {
        let units = self.divisions_at(base).flat_map(|division| self.members(division));
        let mut units = Vec::from_iter(units.filter(|&unit| self.is_in_base(unit)));
        units.sort_unstable_by_key(|&unit| (self.troop(unit), self.name(unit)));
        units
    }

    /// Where the units of `base` appear: on its frontage, as far as that is on the table, rank behind rank. Some may have no place.
    fn ranks(&self, base: PieceId) -> Vec<(PieceId, Option<Rect>)> {
        let (side, Some(place)) = (self.side(base), self.footprint(base)) else { return Vec::new() };
        let (files, pitch): (&[Length], _) = if self.is_formed(base) {
            (&[Length::ZERO, -LINE_FRONT, LINE_FRONT], 9 * CM / 2)
        } else {
            (&[-3 * CM / 2, 3 * CM / 2], 6 * CM)
        };
        let (depth, mut taken) = (Length::of(self.rules().reveal_depth), Vec::new());
        // Of each pair, the file that is nearer the middle of the table is filled first.
        let middle = place.front().local(self.ground().middle());
        let hand = if middle.x > Length::ZERO { -1 } else { 1 };
        let slots = (0..depth / pitch).flat_map(|rank| {
            files.iter().map(move |&file| place.front().shifted(hand * file, -rank * pitch))
        });
        let is_free = |slot: &Rect| {
            self.ground().holds_base(slot)
                && self.board().under(slot).all(|other| other == base)
                && !self.has_enemy_within(side, slot, Self::STAND_OFF - Length::TOLERANCE)
                && !self.hidden(side).any(|(_, friend)| friend.overlaps(slot))
        };
        let find = |unit| {
            let mut places = slots.clone().map(|front| unit_at(front, self.formation_from(base, unit)));
            let is_reached = |slot: &Rect| {
                self.may_stand(unit, slot)
                    .and_then(|()| self.is_passable(unit, place.centre(), slot.centre()))
                    .is_ok()
            };
            let found = places.find(|slot| {
                !taken.iter().any(|other| slot.overlaps(other)) && is_free(slot) && is_reached(slot)
            });
            taken.extend(found);
            (unit, found)
        };
        self.units_under(base).into_iter().map(find).collect()
    }

    /// The rule under which the units of a base on `place` appear.
    fn deploying(&self, place: &Rect) -> Rule {
        if self.ground().holds_base(place) { rule::SPOTTING_REVEAL } else { rule::MOVE_EDGE_DEPLOYMENT }
    }

    /// Whether the acting general may reveal `piece`, and for how much.
    pub(crate) fn revealing(&self, piece: PieceId, log: &mut impl Log) -> Result<u8, Refusal> {
        if self.is_acting(piece) && self.is_hidden(piece) {
            return Ok(0);
        }
        let place = self.commanded(piece)?;
        rule::SPOTTING_REVEAL.requires(self.is_stand_in(piece), || {
            say!("{piece} is already in sight", "{piece} est déjà en vue")
        })?;
        let depth = self.rules().reveal_depth;
        self.deploying(place).requires(self.ranks(piece).iter().all(|(_, place)| place.is_some()), || {
            say!(
                "its units have no room on the table within a depth of {depth}",
                "ses unités n'ont pas de place sur la table dans une profondeur de {depth}"
            )
        })?;
        self.may_spare(self.price(rule::SPOTTING_REVEAL, 1, log)?)
    }

    /// Shows a hidden unit, or has a base give way to its units. One with no room anywhere near is lost.
    pub(crate) fn expose(&mut self, piece: PieceId, rule: Rule, events: &mut impl Sink<Self>) {
        // What came out before it may have brought it out too.
        match self.footprint(piece) {
            Some(&place) if self.is_stand_in(piece) => self.lift(piece, place, rule, events),
            Some(&place) if self.is_hidden(piece) => self.appear(piece, place, rule, events),
            _ => {}
        }
    }

    /// Takes a base off its `place`, and puts its units and generals down.
    fn lift(&mut self, piece: PieceId, place: Rect, rule: Rule, events: &mut impl Sink<Self>) {
        let (ranks, divisions): (_, Vec<_>) = (self.ranks(piece), self.divisions_at(piece).collect());
        self.remove(piece, rule, events);
        let rule = self.deploying(&place);
        let (placed, homeless): (Vec<_>, Vec<_>) = ranks.into_iter().partition(|(_, slot)| slot.is_some());
        for (unit, slot) in placed.into_iter().chain(homeless) {
            let formation = self.formation_from(piece, unit);
            // What the base has done in this bound, its units have done.
            for flag in [Flag::Moved, Flag::Reformed] {
                let is_set = self.is(piece, flag);
                self.set(unit, flag, is_set);
            }
            self.draw_up(unit, formation);
            self.appear(unit, slot.unwrap_or(unit_at(place.front(), formation)), rule, events);
        }
        for division in divisions {
            self.cover(division, None);
            if self.command(division).general == Post::Concealed {
                let there = self.members(division).filter(|&unit| self.base(unit).is_some());
                let first = there.min_by_key(|&unit| (self.troop(unit), self.name(unit)));
                let alone = Post::Detached(self.ground().clamp(place.centre(), Length::ZERO));
                self.post(division, first.map_or(alone, Post::Attached), rule::SPOTTING_REVEAL, events);
            }
        }
    }

    /// The nearest place to the one `wanted` where `unit` could appear.
    pub(crate) fn find_room(&self, unit: PieceId, wanted: Rect) -> Option<Body> {
        self.room_near(&Body::new(unit, wanted), STEP)
    }

    /// Puts a unit that was out of sight there, with any general that it has.
    fn appear(&mut self, unit: PieceId, wanted: Rect, rule: Rule, events: &mut impl Sink<Self>) {
        let room = match self.is_hidden(unit) {
            true => self.room_to_show(unit, wanted, STEP),
            false => self.find_room(unit, wanted),
        };
        if let Some(body) = room {
            self.look_round(body.lead().1);
            self.look_again(Some(unit));
            return self.arrive(&body, rule, events);
        }
        self.part_from_generals(unit, events);
        self.remove(unit, rule, events);
    }

    /// The base that `unit` is free to leave under `rule`, and its place.
    pub(crate) fn base_to_leave(&self, unit: PieceId, rule: Rule) -> Result<(PieceId, &Rect), Refusal> {
        let division = self.acting().filter(|_| self.is_acting(unit) && self.is_in_base(unit));
        let base = division.and_then(|division| self.command(division).base).ok_or_else(|| {
            rule.refuses(say!(
                "{unit} is not under the acting general's base",
                "{unit} n'est pas sous la base du général qui agit"
            ))
        })?;
        let from = self.own(self.side, base)?;
        rule.requires(!self.is(base, Flag::Moved), || {
            say!("{unit} has already moved, with its base", "{unit} a déjà bougé, avec sa base")
        })?;
        Ok((base, from))
    }

    /// Rules on `unit` leaving its base for `to`.
    pub(crate) fn detaching(
        &self,
        unit: PieceId,
        to: Pose,
        garrison: bool,
        log: &mut impl Log,
    ) -> Result<Plan, Refusal> {
        let rule = if garrison { rule::INITIATIVE_GARRISON } else { rule::INITIATIVE_SPENDING };
        let (base, from) = self.base_to_leave(unit, rule)?;
        let formation = self.formation_from(base, unit);
        rule::MOVE_ROOM.requires(self.ground().holds(to.at), || {
            say!("that would leave the table", "cela sortirait de la table")
        })?;
        let end = unit_at(to, formation);
        // It starts from the nearest point, facing as it will end.
        let start = end.moved_to(Pose::new(from.nearest(to.at), to.facing));
        self.is_passable(unit, from.centre(), start.centre())?;
        let (way, going) = self.way(unit, &start, to.at - start.front().at, |other| other == base)?;
        let (length, rate) =
            (start.front().at.distance(to.at) + self.delay(going, log)?, self.rate_in(unit, formation));
        rule.requires(length <= rate + Length::TOLERANCE, || too_far(length, rate))?;
        self.may_end(&Body::new(unit, end))?;
        if garrison {
            self.may_guard(unit, &end, log)?;
        } else {
            let in_the_ranks = start.moved_to(Pose::new(start.front().at, from.front().facing));
            self.obeys((unit, &in_the_ranks, &end), log)?;
            self.keeps_up(unit, base, &end, length)?;
        }
        let message = say!("{unit} leaves its base, in {formation}", "{unit} quitte sa base : {formation}");
        log.ruling(rule, UNIT, message);
        let cost = self.price_for(&[], (rule, 1), way, log)?;
        Ok(Deed::Detach(unit, [start, end], garrison).costing(if garrison {
            self.may_spare(cost)?
        } else {
            cost
        }))
    }

    /// Whether `unit` may be left as a garrison on `post`. A division that is to advance must still do so.
    fn may_guard(&self, unit: PieceId, post: &Rect, log: &mut impl Log) -> Result<(), Refusal> {
        let division = self.command_of(unit);
        self.keeps_radius(division, unit, None, post, log)?;
        if self.goal(unit).is_none() {
            return Ok(());
        }
        let goes_on = self.members(division).any(|other| other != unit && self.is_in_base(other));
        rule::INITIATIVE_GARRISON.requires(goes_on, || {
            say!(
                "no unit would be left under the base to carry out the order",
                "il ne resterait sous la base aucune unité pour exécuter l'ordre"
            )
        })?;
        let mut sites = self.tasks().flat_map(|task| task.sites());
        let is_a_place = self.ground().under(post).next().is_some()
            || sites.any(|site| self.board().is_at(site, post, self.nearness()));
        rule::INITIATIVE_GARRISON_POST
            .requires(is_a_place, || say!("there is nothing there to guard", "il n'y a là rien à garder"))
    }

    /// If it runs into a hidden enemy it stops short and guards nothing; with no room to, it stays in its base.
    pub(crate) fn detach(
        &mut self,
        unit: PieceId,
        [start, end]: [Rect; 2],
        garrison: bool,
        events: &mut impl Sink<Self>,
    ) {
        let Some(base) = self.command(self.command_of(unit)).base else { return };
        let rule = if garrison { rule::INITIATIVE_GARRISON } else { rule::INITIATIVE_SPENDING };
        let has_arrived =
            self.travel(&Route::from(Body::new(unit, start)).to(Body::new(unit, end)).stops(), rule, events);
        if !self.is_in_base(unit) {
            self.draw_up(unit, self.formation_from(base, unit));
            self.set(unit, Flag::Moved, true);
            self.announce(rule, events, || Happening::Revealed { units: [unit].into() });
        }
        if has_arrived && garrison {
            self.hold_place(unit, Some(end.centre()), rule, events);
        }
    }
}
