//! Charges, and answers to them.

use mitraille_battle::{PieceId, Presence, Rolling, Sink};
use mitraille_core::{Cm, Log, NoLog, Refusal, say};
use mitraille_table::cm::{Body, Length, Point, Rect, Segment};
use mitraille_table::{Face, Going, Tabletop};

use super::flanks::{is_flank, is_in_frontal_zone};
use super::plan::{Deed, Plan};
use super::units::{edge_of, foremost};
use super::way::{MOVE_AFTER_FIRE, NARROWEST_GAP, Way, has_fired};
use super::{Event, Flag, PrinciplesBattle, Reaction, Stage};
use crate::fighter::UNIT;
use crate::{Condition, Formation, Melee, Morale, Order, Troop, rule};

/// A charge that reaches its target, unless a secret order says otherwise.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Onset {
    pub(crate) unit: PieceId,
    pub(crate) target: PieceId,
    face: Face,
    /// Where it comes up to the enemy, and where it has lined up.
    pub(crate) way: [Rect; 2],
}

impl PrinciplesBattle {
    pub(crate) fn can_charge(&self, unit: PieceId) -> bool {
        self.troop(unit) != Troop::Artillery && !self.is(unit, Flag::Shaken)
    }

    pub(crate) fn is_fit_to_charge(&self, unit: PieceId) -> Result<(), Refusal> {
        rule::CHARGE_FORMED.requires(self.can_charge(unit) && self.formation(unit).is_formed(), || {
            say!(
                "{unit} is not formed to charge, or is shaken",
                "{unit} n'est pas formé pour charger, ou est ébranlé"
            )
        })
    }

    pub(crate) fn is_ready_to_charge(&self, unit: PieceId) -> Result<&Rect, Refusal> {
        let base = self.own_unit(self.side, unit).and_then(|_| self.mobile(unit))?;
        self.is_fit_to_charge(unit).map(|()| base)
    }

    pub(crate) fn charging(
        &self,
        unit: PieceId,
        target: PieceId,
        face: Face,
        log: &mut impl Log,
    ) -> Result<Plan, Refusal> {
        let base = self.is_ready_to_charge(unit)?;
        let (onset, way) = self.onset(unit, target, face, log)?;
        if self.order_of(unit).is_some() {
            self.keeps_radius(self.command_of(unit), unit, Some(base), &onset.way[1], log)?;
        }
        let message = say!("{unit} charges as it stands", "{unit} charge tel qu'il est");
        log.ruling(rule::CHARGE_FORMED, UNIT, message);
        way.explain(base, log);
        Ok(Deed::Charge(onset).costing(self.price_for(&[unit], (rule::INITIATIVE_POINTS, 1), way, log)?))
    }

    /// The charge that the table allows `unit`, whatever its order and its general's points, and what is in its way.
    pub(crate) fn onset(
        &self,
        unit: PieceId,
        target: PieceId,
        face: Face,
        log: &mut impl Log,
    ) -> Result<(Onset, Way), Refusal> {
        let side = self.side(unit);
        let (base, theirs) = (self.own(side, unit)?, self.own_unit(!side, target)?);
        rule::CHARGE_REACH.requires(base.faces(theirs), || {
            say!(
                "{target} is not within 45° of the front of {unit}",
                "{target} n'est pas à 45° au plus du front de {unit}"
            )
        })?;
        let flank = is_flank(face).then(|| edge_of(theirs, face));
        rule::FLANK_FRONT_ZONE.requires(flank.is_none() || !is_in_frontal_zone(base, theirs), || {
            say!("{unit} is in the frontal zone of {target}", "{unit} est dans la zone frontale de {target}")
        })?;
        let post = theirs.post_against(face);
        let Point { x: aside, y: ahead } = post.local(base.front().at);
        rule::CHARGE_REACH.requires(ahead <= Length::ZERO, || {
            say!("{unit} is not on that side of {target}", "{unit} n'est pas de ce côté de {target}")
        })?;
        self.is_unprotected(unit, target, face, log)?;
        let least = if flank.is_some() { Length::ZERO } else { base.width() };
        let leeway = (edge_of(theirs, face).width() - base.width()).abs().max(least) / 2;
        let near = if aside < Length::ZERO { -leeway } else { leeway };
        let shifts = [aside.clamp(-leeway, leeway), Length::ZERO, near, -near];
        let mut ends = shifts.into_iter().map(|shift| base.moved_to(post.shifted(shift, Length::ZERO)));
        let end = ends.find(|end| self.has_room(&Body::new(unit, *end), rule::MOVE_ROOM).is_ok());
        let end = end.ok_or_else(|| {
            rule::MOVE_ROOM.refuses(say!(
                "there is no room against that face of {target}",
                "il n'y a pas de place contre cette face de {target}"
            ))
        })?;
        let (way, going, contact) = self.approach(unit, base, &end, target, flank)?;
        let distance = base.front().at.distance(end.front().at);
        let is_too_far = self.has_fired_in_line(unit) && distance > MOVE_AFTER_FIRE + Length::TOLERANCE;
        rule::SQUARE_DIVISIONAL_MOVE.requires(!is_too_far, has_fired)?;
        let (length, rate) = (distance + self.delay(going, log)?, self.rate(unit));
        rule::CHARGE_REACH.requires(length <= rate + Length::TOLERANCE, || {
            say!(
                "the charge takes {length} of a move of {rate}",
                "la charge prend {length} d'un mouvement de {rate}"
            )
        })?;
        Ok((Onset { unit, target, face, way: [contact, end] }, way))
    }

    /// The melee that a charge would bring, if nothing changed before it.
    pub(crate) fn melee_after(&self, onset: &Onset) -> Melee {
        self.struck_by(onset).melee_of([onset.unit, onset.target])
    }

    /// The battle as it would be once a charge has gone in.
    pub(crate) fn struck_by(&self, &Onset { unit, way: [_, end], .. }: &Onset) -> Self {
        // It is put there and not walked, as it could meet a secret.
        let mut struck = self.clone();
        struck.put(unit, Presence::OnTable, Some(end));
        struck.set(unit, Flag::Charging, true);
        struck.set(unit, Flag::UnderAttackOrder, self.order_of(unit) == Some(Order::Attack));
        struck
    }

    /// What `unit` meets between `base` and `end`, the ground, and where it starts to line up.
    ///
    /// To reach a `flank`, it may have to get between the target and a neighbour.
    fn approach(
        &self,
        unit: PieceId,
        base: &Rect,
        end: &Rect,
        target: PieceId,
        flank: Option<Rect>,
    ) -> Result<(Way, Going<Cm>, Rect), Refusal> {
        let gap_to = |other| Some(flank?.gap(self.base(other)?)).filter(|&gap| gap < base.width());
        let lane = flank.map(|flank| flank.stretched(base.width()));
        let beside = lane.iter().flat_map(|lane| self.board().under(lane));
        let beside = beside.filter(|&other| other != unit && other != target);
        let neighbours = foremost(beside.filter_map(|other| Some((gap_to(other)?, other))));
        let by = end.centre() - base.centre();
        let (mut way, going) =
            self.way(unit, base, by, |other| other == target || neighbours.contains(&other))?;
        for (neighbour, theirs) in self.in_sight(neighbours.iter().copied()) {
            if gap_to(neighbour) < Some(NARROWEST_GAP)
                || theirs.blocks(Segment::new(base.front().at, end.centre()))
            {
                return Err(Self::in_the_way(neighbour, rule::MOVE_INTERPENETRATION));
            }
            way.narrow_gap = true;
        }
        let enemies =
            neighbours.into_iter().chain([target]).filter(|&other| self.side(other) != self.side(unit));
        let room = enemies.filter_map(|enemy| base.sweep(by, self.base(enemy)?)).min();
        let contact = base.moved_by(room.map_or(by, |room| by.resized(room)));
        self.passes_no_enemy(&Body::new(unit, contact), &Body::new(unit, *end))
            .map(|()| (way, going, contact))
    }

    /// Its points are spent, even if it balks.
    pub(crate) fn charge(&mut self, onset: Onset, events: &mut impl Sink<Self>) {
        let Onset { unit, target, face, way } = onset;
        if self.balks(unit, target, face, events) {
            return;
        }
        self.set(unit, Flag::Moved, true);
        // A hidden enemy on the way stops it short.
        if !self.move_through(unit, way, rule::CHARGE_REACH, events) {
            return;
        }
        events.announce(rule::CHARGE_REACH, || Event::Charged { unit, target, face });
        let is_ordered = self.order_of(unit) == Some(Order::Attack);
        self.flag(unit, Flag::UnderAttackOrder, is_ordered, rule::ORDERS_ATTACK, events);
        self.set(unit, Flag::Charging, true);
        self.set(target, Flag::Charged, true);
    }

    /// Whether `foe` has its front against the front of `unit`.
    pub(crate) fn is_in_front(&self, unit: PieceId, foe: PieceId) -> bool {
        self.base(unit).zip(self.base(foe)).is_some_and(|(base, theirs)| {
            base.front().local(theirs.centre()).y > Length::ZERO
                && base.front().facing.to(theirs.front().facing).abs() > 135
        })
    }

    pub(crate) fn is_unanswered(&self, unit: PieceId) -> bool {
        self.is(unit, Flag::Charged) && self.is_in_melee(unit)
    }

    pub(crate) fn reacting(&self, unit: PieceId, reaction: Reaction) -> Result<Deed, Refusal> {
        rule::CHARGE_REACTION.requires(self.has_unit(self.side, unit) && self.is_unanswered(unit), || {
            say!("{unit} has no charge to answer", "{unit} n'a pas de charge à laquelle répondre")
        })?;
        if reaction != Reaction::Stand {
            rule::UNIT_SHAKEN.requires(!self.is(unit, Flag::Shaken), || {
                say!(
                    "{unit} is shaken, and can only stand or evade",
                    "{unit} est ébranlé, et ne peut que faire face ou s'esquiver"
                )
            })?;
            let faces_cavalry = || self.opponents(unit).all(|foe| self.troop(foe) == Troop::Cavalry);
            let is_able = match reaction {
                Reaction::FormSquare => faces_cavalry() && self.square_for(unit).is_some(),
                _ => self.formation(unit).is_formed(),
            };
            rule::CHARGE_REACTION
                .requires(is_able && self.opponents(unit).all(|foe| self.is_in_front(unit, foe)), || {
                    say!("{unit} is not placed to {reaction}", "{unit} n'est pas en mesure de {reaction}")
                })?;
        }
        Ok(Deed::React(unit, reaction))
    }

    pub(crate) fn test_for_charge(&self, unit: PieceId) -> Morale {
        self.morale_of(unit, self.pursuer(unit)).charged(true)
    }

    fn square_for(&self, unit: PieceId) -> Option<Rect> {
        let square = self.reformed(unit, Formation::Square).ok()?;
        self.has_room(&Body::new(unit, square), rule::MOVE_ROOM).is_ok().then_some(square)
    }

    pub(crate) fn react(&mut self, unit: PieceId, reaction: Reaction, events: &mut impl Rolling<Self>) {
        self.set(unit, Flag::Charged, false);
        let (test, unhurt) = (self.test_for_charge(unit), (Condition::InOrder, rule::MORALE_TEST));
        if self.waver(unit, self.pursuer(unit), Some(test), unhurt, events) != Condition::InOrder {
            return;
        }
        if reaction == Reaction::CounterCharge {
            self.flag(unit, Flag::Charging, true, rule::CHARGE_REACTION, events);
        } else if reaction == Reaction::FormSquare
            && let Some(square) = self.square_for(unit)
        {
            self.form(unit, Formation::Square, Some(square), events);
        }
    }

    /// Rules on an evasion or on breaking off, and gives what `unit` would meet on the way.
    pub(crate) fn disengaging(&self, unit: PieceId) -> Result<(Deed, Way), Refusal> {
        let base = self.own_unit(self.side, unit)?;
        let is_free = match self.play.stage {
            Stage::Reactions => self.is(unit, Flag::Charged),
            _ => self.commanded(unit).is_ok() && !self.is(unit, Flag::Moved),
        };
        let fastest = self.opponents(unit).max_by_key(|&foe| self.rate(foe)).filter(|_| is_free);
        let foe = fastest.ok_or_else(|| {
            rule::MOVE_DISENGAGE.refuses(say!(
                "{unit} has no melee that it can leave now",
                "{unit} n'a pas de mêlée qu'il puisse quitter maintenant"
            ))
        })?;
        rule::MOVE_DISENGAGE
            .requires(self.rate(unit) > self.rate(foe) && !self.has_fired_in_line(unit), || {
                say!("{unit} cannot outrun {foe}", "{unit} ne peut pas distancer {foe}")
            })?;
        let foe = self.pursuer(unit);
        let end = self.flight(unit, foe, self.rate(unit), &mut NoLog).ok_or_else(|| {
            let reason =
                say!("an enemy or the ground bars the way", "un ennemi ou le terrain barre le passage");
            rule::MOVE_DISENGAGE.refuses(reason)
        })?;
        let (way, _) = self.way(unit, base, end.centre() - base.centre(), |_| false)?;
        Ok((Deed::Disengage(unit, foe), way))
    }
}
