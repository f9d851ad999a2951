//! Moves and changes of formation, and the way back to the table.

use alloc::boxed::Box;

use mitraille_battle::{Happening, PieceId, Presence, Sink};
use mitraille_core::{Log, Refusal, Vocabulary, say};
use mitraille_table::cm::{Body, Length, Manoeuvre, Pose, Rect};
use mitraille_table::{Angle, Tabletop, Walking};

use super::plan::{Deed, Plan};
use super::units::{shape_of, unit_at};
use super::way::{Gait, Walk, Way};
use super::{Event, Flag, PrinciplesBattle};
use crate::fighter::UNIT;
use crate::initiative::GENERAL;
use crate::{Formation, Troop, rule};

const SQUARE_MOVE: Length = Length::whole(10);

impl PrinciplesBattle {
    /// `pieces` as a body that can move, with its whole move before it.
    pub(crate) fn setting_out(&self, pieces: &[PieceId]) -> Result<Walk, Refusal> {
        let body = self.body_of(pieces, rule::MOVE_ROOM, |piece| self.mobile(piece))?;
        let has_fired = body.pieces().any(|piece| self.has_fired_in_line(piece));
        if body.is_group() && (pieces.len() == 1 || pieces.iter().all(|&piece| !self.is_stand_in(piece))) {
            let rate = body.pieces().map(|piece| self.rate(piece)).min().unwrap_or(Length::ZERO);
            return Ok(Walk::new(body, Gait::new(rate, rule::MOVE_RATES).after_fire(has_fired)));
        }
        let ring = self.divisional_square(pieces[0]);
        let is_whole =
            ring.is_some_and(|ring| ring.len() == pieces.len() && ring.iter().all(|&unit| body.holds(unit)));
        let rule = if pieces.len() >= 3 { rule::SQUARE_DIVISIONAL } else { rule::MOVE_ROOM };
        rule.requires(is_whole, || {
            say!(
                "these pieces are neither a group nor a divisional square",
                "ces pièces ne forment ni un groupe ni un carré de division"
            )
        })?;
        let has_fired = body.pieces().any(|unit| self.is(unit, Flag::Fired));
        Ok(Walk::new(body, Gait::new(SQUARE_MOVE, rule::SQUARE_DIVISIONAL_MOVE).after_fire(has_fired)))
    }

    /// Whether `piece` is foot that has fired, and is in line or has changed formation since.
    pub(crate) fn has_fired_in_line(&self, piece: PieceId) -> bool {
        self.is(piece, Flag::Fired)
            && !self.is_stand_in(piece)
            && self.troop(piece) != Troop::Artillery
            && (self.formation(piece) == Formation::Line || self.is(piece, Flag::Reformed))
    }

    pub(crate) fn marching(
        &self,
        pieces: &[PieceId],
        parts: &[Manoeuvre],
        log: &mut impl Log,
    ) -> Result<Plan, Refusal> {
        let mut walk = self.setting_out(pieces)?;
        let cost = self.march(pieces, &mut walk, parts, log)?;
        self.is_full_move(pieces, parts, &walk)?;
        Ok(Deed::March(Box::new(walk)).costing(cost))
    }

    /// Takes `walk` through a move and gives its cost, without asking whether it goes far enough for its order.
    pub(crate) fn march(
        &self,
        pieces: &[PieceId],
        walk: &mut Walk,
        parts: &[Manoeuvre],
        log: &mut impl Log,
    ) -> Result<u8, Refusal> {
        let (rate, limit) = (walk.gait.left(), walk.gait.limit);
        Self::count_parts(parts.len(), limit)?;
        if walk.gait.is_square() {
            let message = say!("the square moves as one", "le carré bouge d'un seul bloc");
            log.ruling(rule::SQUARE_DIVISIONAL, UNIT, message);
        }
        let rule = if rate < walk.gait.rate { rule::SQUARE_DIVISIONAL_MOVE } else { limit };
        log.ruling(rule, UNIT, say!("has a move of {rate}", "dispose d'un mouvement de {rate}"));
        self.walk(walk, parts, log)?;
        walk.shifts().try_for_each(|stride| self.obeys(stride, log))?;
        walk.gait.way.explain(walk.body.lead().1, log);
        self.price_of_moving(pieces, walk.gait.way, log)
    }

    /// Dummies, which move while no general is acting, pay nothing.
    fn price_of_moving(&self, pieces: &[PieceId], way: Way, log: &mut impl Log) -> Result<u8, Refusal> {
        let rule =
            if self.is_stand_in(pieces[0]) { rule::INITIATIVE_SPENDING } else { rule::INITIATIVE_POINTS };
        self.acting().map_or(Ok(0), |_| self.price_for(pieces, (rule, 1), way, log))
    }

    pub(crate) fn may_take(&self, piece: PieceId, formation: Formation) -> Result<(), Refusal> {
        if !self.is_stand_in(piece) {
            return self.troop(piece).may_take(formation);
        }
        rule::MOVE_FORMATIONS.requires(matches!(formation, Formation::Line | Formation::MarchColumn), || {
            say!("a base is in line or in march column", "une base est en ligne ou en colonne de marche")
        })
    }

    fn may_change_to(&self, piece: PieceId, formation: Formation) -> Result<(), Refusal> {
        self.may_take(piece, formation)?;
        let is_a_change = self.formation(piece) != formation && !self.is(piece, Flag::Reformed);
        rule::MOVE_FORMATIONS.requires(is_a_change, || {
            say!(
                "{piece} is in that formation, or has already changed",
                "{piece} est dans cette formation, ou en a déjà changé"
            )
        })
    }

    /// The ground that `piece` would cover in `formation`.
    pub(crate) fn reformed(&self, piece: PieceId, formation: Formation) -> Result<Rect, Refusal> {
        let base = self.own(self.side, piece)?;
        self.may_change_to(piece, formation)?;
        let place = shape_of(self, piece, base.front(), formation);
        self.is_passable(piece, base.centre(), place.centre()).map(|()| place)
    }

    pub(crate) fn forming(
        &self,
        piece: PieceId,
        formation: Formation,
        log: &mut impl Log,
    ) -> Result<Plan, Refusal> {
        let (place, cost) = if self.is_acting(piece) && self.presence(piece) == Presence::Away {
            self.is_on_its_way_back(piece).and_then(|()| self.may_change_to(piece, formation))?;
            (None, self.price_of_forming(piece, log)?)
        } else {
            self.change(piece, formation, log).map(|(place, cost)| (Some(place), cost))?
        };
        self.may_reform(piece, formation)?;
        if formation == Formation::Square {
            self.may_form_square(piece)?;
        }
        Ok(Deed::Form(piece, formation, place).costing(self.may_spare(cost)?))
    }

    /// Where a change of formation on the table leaves `piece`, and what it costs, whatever its order.
    pub(crate) fn change(
        &self,
        piece: PieceId,
        formation: Formation,
        log: &mut impl Log,
    ) -> Result<(Rect, u8), Refusal> {
        self.mobile(piece)?;
        let place = self.reformed(piece, formation)?;
        self.may_end(&Body::new(piece, place))?;
        if !self.ground().holds_base(&place) {
            let message = say!("may hang over the edge", "peut déborder de la table");
            log.ruling(rule::MOVE_EDGE_DEPLOYMENT, UNIT, message);
        }
        if self.has_general(piece) {
            log.ruling(rule::GENERAL_ATTACHED, GENERAL, say!("stays with {piece}", "reste avec {piece}"));
        }
        Ok((place, self.price_of_forming(piece, log)?))
    }

    fn price_of_forming(&self, piece: PieceId, log: &mut impl Log) -> Result<u8, Refusal> {
        let drill =
            self.acting().map_or(0, |division| self.rules().drill[self.charter(division).drill.index()]);
        self.price_of_moving(&[piece], Way { drill, ..Way::CLEAR }, log)
    }

    /// A hidden enemy in the way leaves `piece` as it was. Off the table it needs no `place`.
    pub(crate) fn form(
        &mut self,
        piece: PieceId,
        formation: Formation,
        place: Option<Rect>,
        events: &mut impl Sink<Self>,
    ) {
        self.set(piece, Flag::Reformed, true);
        if let Some(place) = place {
            self.look_round(&place);
            self.move_through(piece, [place], rule::MOVE_FORMATIONS, events);
        }
        if self.base(piece) == place.as_ref() {
            self.draw_up(piece, formation);
            let formed = || Happening::Formed { unit: piece, formation: formation.term() };
            self.announce(rule::MOVE_FORMATIONS, events, formed);
        }
    }

    fn is_on_its_way_back(&self, unit: PieceId) -> Result<(), Refusal> {
        let is_away = self.is_acting(unit) && self.presence(unit) == Presence::Away;
        rule::MOVE_OFF_TABLE.requires(is_away && !self.is(unit, Flag::Moved), || {
            say!(
                "{unit} is not off the table, under the acting general, with its move to make",
                "{unit} n'est pas hors de la table, sous le général qui agit, avec son mouvement à faire"
            )
        })
    }

    pub(crate) fn returning(&self, unit: PieceId, log: &mut impl Log) -> Result<u8, Refusal> {
        self.is_on_its_way_back(unit)?;
        self.price(rule::MOVE_OFF_TABLE, 1, log)
    }

    /// With the last of the distance behind it, the unit stands on the edge, facing in.
    pub(crate) fn come_back(&mut self, unit: PieceId, events: &mut impl Sink<Self>) {
        let away = self.piece(unit).away - self.rate(unit).into();
        self.piece_mut(unit).away = away;
        self.set(unit, Flag::Moved, true);
        let room = self.footprint(unit).filter(|_| away <= Length::TOLERANCE).and_then(|exit| {
            let exit = unit_at(exit.front(), self.formation(unit));
            let (at, size) = (exit.front().at, self.ground().size());
            let edges = [(size.y - at.y, 0), (at.x, 90), (at.y, 180), (size.x - at.x, 270)];
            let (gap, facing) = edges.into_iter().min()?;
            let inward = Pose::new(at, Angle::degrees(facing));
            self.find_room(unit, exit.moved_to(inward.advanced(exit.depth() - gap)))
        });
        match room {
            Some(body) => self.arrive(&body, rule::MOVE_OFF_TABLE, events),
            None => events.announce(rule::MOVE_OFF_TABLE, || Event::OffTable { unit, away }),
        }
    }
}
