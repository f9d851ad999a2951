//! A battle of rectangular bases on a measured table: who is near, who sees whom, and where there is room.

use alloc::vec::Vec;

use mitraille_battle::{Footprint, Member, PieceId, Presence, Rules, Sink, Way};
use mitraille_core::{LengthUnit, Message, Refusal, Rule, Side, say};

use crate::{
    Board, Body, Eyesight, Ground, Length, Manoeuvre, Point, Rect, Route, Segment, TerrainKind, steering,
    travel,
};

/// The [`Rules`] of a game of rectangular bases. It says what is its own, and gets room, sight and travel.
///
/// Its queries know only of pieces in sight, and of the asker's own hidden ones, so a ruling made from them tells no secret.
pub trait Tabletop:
    Rules<Board = Board<<Self as Tabletop>::Terrain, Rect<<Self as Tabletop>::Unit>>>
{
    /// What it measures in.
    type Unit: LengthUnit;
    /// Its kinds of terrain.
    type Terrain: TerrainKind;

    /// The rule that keeps pieces on the table, and off one another.
    const ROOM: Rule;
    /// The rule that gives arcs, and what blocks a line of fire.
    const SIGHT: Rule;
    /// The rule under which a hidden piece is found.
    const SPOTTING: Rule = Self::ROOM;
    /// How near a piece comes to a hidden enemy before it stops, and meets him.
    const DISCOVERY: Length<Self::Unit> = Length::whole(1);
    /// Nothing but a charge ends nearer than this to an enemy.
    const STAND_OFF: Length<Self::Unit> = Length::whole(1);

    /// How far one sees through a wood, and how near to a crest or a wall one must be to line it.
    const EYESIGHT: Eyesight<Self::Unit> = Eyesight { depth: Length::whole(1), lining: Length::whole(1) };

    /// Whether `piece` may rest on `base`, which hangs over the table's edge.
    fn may_overhang(&self, _piece: PieceId, _base: &Rect<Self::Unit>) -> bool {
        false
    }

    /// What comes of `mover` coming upon a `hidden` enemy.
    fn meet(&mut self, _mover: PieceId, hidden: PieceId, events: &mut impl Sink<Self>) {
        self.reveal(hidden, Self::SPOTTING, events);
    }

    /// Puts a hidden piece in sight where it lies, or as near as there is room. With none anywhere, it is lost.
    fn reveal(&mut self, piece: PieceId, rule: Rule, events: &mut impl Sink<Self>) {
        let Some(&base) = self.footprint(piece).filter(|_| self.presence(piece) == Presence::Hidden) else {
            return;
        };
        match self.room_to_show(piece, base, base.depth() / 2) {
            Some(body) => self.arrive(&body, rule, events),
            None => self.remove(piece, rule, events),
        }
    }

    /// Where `piece`, which hides on `base`, can come out: there, or so many `step`s away and past no enemy.
    fn room_to_show(
        &self,
        piece: PieceId,
        base: Rect<Self::Unit>,
        step: Length<Self::Unit>,
    ) -> Option<Body<Self::Unit>> {
        let (lying, side) = (Body::new(piece, base), self.side(piece));
        // Whoever found it may have come nearer than a move could end, and that is no reason to shift it.
        if self.has_room(&lying, Self::ROOM).is_ok() && !self.has_enemy_within(side, &base, Length::ZERO) {
            return Some(lying);
        }
        let enemies = self.in_sight(self.pieces_of(!side)).chain(self.hidden(!side));
        let enemies = enemies.filter(|(_, theirs)| !theirs.overlaps(&base));
        let is_open = |&by: &Point<Self::Unit>| {
            self.may_end(&Body::new(piece, base.moved_by(by))).is_ok()
                && enemies.clone().all(|(_, theirs)| base.sweep(by, theirs).is_none())
        };
        travel::steps_round(self, base.centre(), step)
            .find(is_open)
            .map(|by| Body::new(piece, base.moved_by(by)))
    }

    /// Whether `piece` has no front, flanks or rear for its fire.
    fn faces_all_round(&self, _piece: PieceId) -> bool {
        false
    }

    /// The line that `piece` looks along at `target`; none if that is outside its arc, or either is not in sight.
    fn sight_line(&self, piece: PieceId, target: PieceId) -> Option<Segment<Self::Unit>> {
        self.line_toward(piece, self.base(piece)?, self.base(target)?)
    }

    /// The same from `base`, at whatever is on `theirs`.
    #[inline]
    fn line_toward(
        &self,
        piece: PieceId,
        base: &Rect<Self::Unit>,
        theirs: &Rect<Self::Unit>,
    ) -> Option<Segment<Self::Unit>> {
        match self.faces_all_round(piece) {
            true => Some(base.shortest_line_to(theirs)),
            false => base.faces(theirs).then(|| base.line_to(theirs)),
        }
    }

    /// Whether `piece` blocks the lines that pass through it.
    fn screens(&self, _piece: PieceId) -> bool {
        true
    }

    /// The kind of terrain that blocks `line`, if any does. It runs between these two pieces, either way.
    fn masks(&self, line: Segment<Self::Unit>, between: [PieceId; 2]) -> Option<Self::Terrain> {
        let ends = between.map(|piece| self.base(piece).map_or(line.from, Rect::centre));
        self.ground().masking(line, ends, Self::EYESIGHT)
    }

    /// Refuses a `line` that a piece or the ground blocks. It runs either way `between` two pieces, on these bases.
    fn is_clear(
        &self,
        line: Segment<Self::Unit>,
        between: [(PieceId, &Rect<Self::Unit>); 2],
    ) -> Result<(), Refusal> {
        let blocks = |other, theirs: &Rect<Self::Unit>| {
            between.iter().all(|&(end, _)| end != other) && theirs.blocks(line) && self.screens(other)
        };
        if let Some(other) = self.board().screen(line, Length::ZERO, blocks) {
            return Err(
                Self::SIGHT.refuses(say!("{other} blocks the line of fire", "{other} coupe la ligne de tir"))
            );
        }
        self.ground().masking(line, between.map(|(_, base)| base.centre()), Self::EYESIGHT).map_or(
            Ok(()),
            |kind| {
                let kind = kind.common().looks;
                Err(Self::SIGHT.refuses(say!(
                    "{kind}: it blocks the line of fire",
                    "{kind} : la ligne de tir est coupée"
                )))
            },
        )
    }

    /// The level of the ground under the middle of `base`.
    #[inline]
    fn height_of(&self, base: &Rect<Self::Unit>) -> i8 {
        self.ground().height_at(base.centre(), Self::EYESIGHT.lining)
    }

    /// A clear line from `unit` to a `target` in its arc. One that is clear for the target is clear for it too.
    fn line_of_fire(&self, unit: PieceId, target: PieceId) -> Result<Segment<Self::Unit>, Refusal> {
        let line = self.sight_line(unit, target).ok_or_else(|| {
            Self::SIGHT.refuses(say!(
                "{target} is outside the arc of {unit}",
                "{target} est hors de l'angle de tir de {unit}"
            ))
        })?;
        let between =
            [(unit, self.own(self.side(unit), unit)?), (target, self.own(self.side(target), target)?)];
        self.is_clear(line, between).map(|()| line).or_else(|refusal| {
            let back = self.sight_line(target, unit).filter(|&back| self.is_clear(back, between).is_ok());
            back.map(|back| Segment::new(back.to, back.from)).ok_or(refusal)
        })
    }

    /// Whether `piece` has such a line to `other`, as [`Rules::sees`] asks.
    fn has_line_to(&self, piece: PieceId, other: PieceId) -> Option<bool> {
        self.sight_line(piece, other).map(|_| self.line_of_fire(piece, other).is_ok())
    }

    /// What lies where.
    #[inline]
    fn ground(&self) -> &Ground<Self::Terrain, Self::Unit> {
        self.board().ground()
    }

    /// The enemy units of `side` whose gap to `base` is at most `distance`.
    #[inline]
    fn enemies_within<'a>(
        &'a self,
        side: Side,
        base: &'a Rect<Self::Unit>,
        distance: impl Into<Length<Self::Unit>>,
    ) -> impl Iterator<Item = (PieceId, &'a Rect<Self::Unit>)> {
        self.board().within_of(!side, base, distance).filter(|&(piece, _)| !self.is_stand_in(piece))
    }

    /// Whether there is any.
    #[inline]
    fn has_enemy_within(
        &self,
        side: Side,
        base: &Rect<Self::Unit>,
        distance: impl Into<Length<Self::Unit>>,
    ) -> bool {
        self.enemies_within(side, base, distance).next().is_some()
    }

    /// The enemy piece of `side` that is nearest to `base`, with the gap.
    #[inline]
    fn nearest_enemy(&self, side: Side, base: &Rect<Self::Unit>) -> Option<(Length<Self::Unit>, PieceId)> {
        self.board().nearest_of(!side, base, |_| true)
    }

    /// That gap; with no enemy in sight, more than any table has.
    #[inline]
    fn gap_to_enemy(&self, side: Side, base: &Rect<Self::Unit>) -> Length<Self::Unit> {
        self.nearest_enemy(side, base).map_or(Length::LONGEST, |(gap, _)| gap)
    }

    /// The middle of the enemy piece of `side` whose middle is nearest to `point`.
    fn enemy_nearest_to(&self, side: Side, point: Point<Self::Unit>) -> Option<Point<Self::Unit>> {
        Some(self.base(*self.board().all_nearest(!side, point, |_| true).first()?)?.centre())
    }

    /// Whether both pieces are in sight, with a gap of at most `distance`.
    #[inline]
    fn are_within(&self, one: PieceId, other: PieceId, distance: impl Into<Length<Self::Unit>>) -> bool {
        self.base(one).zip(self.base(other)).is_some_and(|(one, other)| one.is_within(other, distance))
    }

    /// The unit that the umpire means a general to join by putting him `at` a point: his nearest within `reach`.
    ///
    /// With none there it is refused under `rule`. It is none for a piece, and a command has no place of its own.
    fn host_at(
        &self,
        member: Member,
        at: Point<Self::Unit>,
        reach: Length<Self::Unit>,
        rule: Rule,
    ) -> Result<Option<PieceId>, Refusal> {
        let command = match member {
            Member::Piece(_) => return Ok(None),
            Member::Command(command) => {
                return Err(Self::UMPIRE.refuses(say!(
                    "{command} has no place: move its units",
                    "{command} n'a pas de place : déplacez ses unités"
                )));
            }
            Member::Token(general) => self.holder(general).0,
        };
        let near = self.in_sight(self.members(command)).filter(|(_, base)| base.distance_to(at) <= reach);
        let host = near.min_by_key(|&(unit, base)| {
            (base.distance_to(at), base.centre().square_distance(at), self.name(unit))
        });
        host.map(|(unit, _)| Some(unit)).ok_or_else(|| {
            rule.refuses(say!(
                "a general rides with a unit, and {command} has none in sight there",
                "un général accompagne une unité, et {command} n'en a pas en vue à cet endroit"
            ))
        })
    }

    /// `units`, on the bases that `base_of` gives or refuses. It is refused under `rule` unless each is named once.
    fn body_of<'a>(
        &self,
        units: &[PieceId],
        rule: Rule,
        base_of: impl Fn(PieceId) -> Result<&'a Rect<Self::Unit>, Refusal>,
    ) -> Result<Body<Self::Unit>, Refusal> {
        Body::of(units, |unit| base_of(unit).copied())?.ok_or_else(|| rule.refuses(not_a_group()))
    }

    /// Refuses under `rule` a body whose bases are not all linked.
    fn is_one_group(body: &Body<Self::Unit>, rule: Rule) -> Result<(), Refusal> {
        rule.requires(body.is_group(), not_a_group)
    }

    /// The refusal of a move that `other` is in the way of.
    fn in_the_way(other: PieceId, rule: Rule) -> Refusal {
        rule.refuses(say!("{other} is in the way", "{other} barre le passage"))
    }

    /// Refuses a place that is off the table.
    fn is_on_the_table(&self, body: &Body<Self::Unit>, rule: Rule) -> Result<(), Refusal> {
        for &(unit, ref base) in body.bases() {
            rule.requires(self.ground().holds_base(base) || self.may_overhang(unit, base), || {
                say!("{unit} would leave the table", "{unit} sortirait de la table")
            })?;
        }
        Ok(())
    }

    /// Refuses a place that is off the table, taken, or on ground that a piece may not enter.
    fn has_room(&self, body: &Body<Self::Unit>, rule: Rule) -> Result<(), Refusal> {
        self.is_on_the_table(body, rule)?;
        rule.requires(!body.is_tangled(), || {
            say!("the units would be on top of one another", "les unités se chevaucheraient")
        })?;
        let hidden = || body.overlapping(self.hidden(self.side(body.lead().0))).next();
        body.obstacle(self.board())
            .or_else(hidden)
            .map_or(Ok(()), |other| Err(Self::in_the_way(other, rule)))?;
        body.bases().iter().try_for_each(|&(piece, ref base)| {
            // A file may start a piece on such ground, and it must be able to turn and leave.
            let is_stranded = || self.base(piece).is_some_and(|now| self.may_stand(piece, now).is_err());
            self.may_stand(piece, base).or_else(|refusal| is_stranded().then_some(()).ok_or(refusal))
        })
    }

    /// Refuses one leg, such as lining up or a change of shape, that goes through an enemy whom no rule lets it past.
    fn passes_no_enemy(&self, from: &Body<Self::Unit>, to: &Body<Self::Unit>) -> Result<(), Refusal> {
        for (other, theirs) in from.neighbours_of(self.board(), from.bounds().joined(to.bounds())) {
            let is_stopped = |(piece, from, to): (PieceId, &Rect<Self::Unit>, _)| {
                self.side(piece) != self.side(other)
                    && from.runs_into(to, theirs)
                    && self.lets_through(Member::Piece(piece), [from, to], other).is_none()
            };
            if from.onto(to).any(is_stopped) {
                return Err(Self::in_the_way(other, Self::ROOM));
            }
        }
        Ok(())
    }

    /// Refuses a place where nothing but a charge may end.
    fn may_end(&self, body: &Body<Self::Unit>) -> Result<(), Refusal> {
        self.has_room(body, Self::ROOM)?;
        for &(piece, ref base) in body.bases() {
            for (enemy, theirs) in
                self.enemies_within(self.side(piece), base, Self::STAND_OFF - Length::TOLERANCE)
            {
                // Rounding may shift a base that only turns about.
                let gap = base.gap(theirs) + Length::thousandths(2);
                let is_no_nearer = self.base(piece).is_some_and(|start| start.gap(theirs) <= gap);
                Self::ROOM.requires(is_no_nearer, || {
                    say!(
                        "only a charge comes nearer than {gap} to {enemy}",
                        "seule une charge approche {enemy} à moins de {gap}",
                        gap = Self::STAND_OFF
                    )
                })?;
            }
        }
        Ok(())
    }

    /// A place where a move could end, on the smallest square of whole `step`s round `wanted` that has one.
    fn room_near(&self, wanted: &Body<Self::Unit>, step: Length<Self::Unit>) -> Option<Body<Self::Unit>> {
        travel::steps_round(self, wanted.front().0.at, step)
            .map(|by| wanted.map(|base| base.moved_by(by)))
            .find(|body| self.may_end(body).is_ok())
    }

    /// Takes a body through the [`stops`](Route::stops) of an open route, tells everyone, and has it meet the hidden enemies on the way.
    ///
    /// It stops short where it comes upon one, and then gives false.
    fn travel(&mut self, stops: &[Body<Self::Unit>], rule: Rule, events: &mut impl Sink<Self>) -> bool {
        travel::travel(self, stops, rule, events)
    }

    /// The same for one piece, through each of these `places` in turn.
    fn move_through<const N: usize>(
        &mut self,
        piece: PieceId,
        places: [Rect<Self::Unit>; N],
        rule: Rule,
        events: &mut impl Sink<Self>,
    ) -> bool {
        let Some(&base) = self.base(piece) else { return false };
        // A first place that is where it stands is no leg, unless it is the only one.
        let places = places.into_iter().enumerate().filter(|&(index, place)| index + 1 == N || place != base);
        let route = places
            .fold(Route::from(Body::new(piece, base)), |route, (_, place)| route.to(Body::new(piece, place)));
        self.travel(&route.stops(), rule, events)
    }

    /// Puts down a body that was not in sight, tells everyone, and has it meet the hidden enemies there.
    fn arrive(&mut self, body: &Body<Self::Unit>, rule: Rule, events: &mut impl Sink<Self>) {
        travel::go_through(self, core::slice::from_ref(body), rule, events);
    }

    /// Puts down a body that a player deploys: in secret, if the scenario has it so.
    fn deploy(&mut self, body: &Body<Self::Unit>, rule: Rule, events: &mut impl Sink<Self>) {
        if self.terms().hidden_deployment {
            self.veil(body.bases(), rule, events);
        } else {
            self.arrive(body, rule, events);
        }
    }

    /// Shows all that was deployed in secret.
    fn end_deployment(&mut self, rule: Rule, events: &mut impl Sink<Self>) {
        self.unveil(rule, events).into_iter().for_each(|piece| self.reveal(piece, rule, events));
    }

    /// Brings on the reinforcements that are due: first those whose place is free, and then the others as near as may be.
    fn reinforce(&mut self, rule: Rule, events: &mut impl Sink<Self>) {
        for (piece, base) in self.due() {
            if self.may_end(&Body::new(piece, base)).is_ok() {
                self.arrive(&Body::new(piece, base), rule, events);
            }
        }
        for (piece, base) in self.due() {
            if let Some(body) = self.room_near(&Body::new(piece, base), base.width() / 2) {
                self.arrive(&body, rule, events);
            }
        }
    }

    /// How `body` gets to a place by manoeuvres that go `range` at most. `make` turns each list of them into an action.
    fn manoeuvring<'a>(
        &'a self,
        body: Body<Self::Unit>,
        range: Length<Self::Unit>,
        make: impl Fn(Vec<Manoeuvre<Self::Unit>>) -> Self::Action + 'a,
    ) -> Way<'a, Self::Action> {
        steering::manoeuvring(self, body, range, make)
    }

    /// Hides a body where it has room. If the enemy is hiding on the same spot, they find each other.
    fn lie_low(&mut self, body: &Body<Self::Unit>, rule: Rule, events: &mut impl Sink<Self>) {
        travel::lie_low(self, body, rule, events);
    }
}

fn not_a_group() -> Message {
    say!("these units are not one group", "ces unités ne forment pas un seul groupe")
}
