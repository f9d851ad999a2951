//! What each part of a move costs, and the ground and the friends that it may cross.

use alloc::boxed::Box;

use mitraille_battle::PieceId;
use mitraille_core::{Log, NoLog, Refusal, Rule, say};
use mitraille_table::ud::{Body, Leg, Length, Manoeuvre, Outline, Rect, Segment, UD};
use mitraille_table::{Face, Tabletop, Walking};

use super::units::base_at;
use super::{EmpireBattle, Flag, Part};
use crate::fighter::UNIT;
use crate::manoeuvre::has_no_formation;
use crate::{Ability, Class, Formation, Troop, rule};

pub(crate) const FREE_WHEEL: i16 = 45;
pub(crate) const FAST: Length = Length::whole(2);

pub(crate) type Walk = mitraille_table::Walk<EmpireBattle>;

/// What a move has done so far.
#[derive(Clone, Copy, Debug, Default)]
pub struct Gait {
    /// The whole move at the present rate, and what is left of it.
    rate: Length,
    pub(crate) left: Length,
    pace: i32,
    /// What roads have given back.
    saved: Length,
    /// The formation that it has changed to.
    pub(crate) formation: Option<Formation>,
    /// How many stops of its route came before that change.
    pub(crate) earlier_stops: usize,
    pub(crate) has_turned: bool,
    pub(crate) has_advanced: bool,
    /// It has done more than turn, change formation and wheel once.
    pub(crate) has_travelled: bool,
    has_wheeled: bool,
    /// It has done something other than change formation.
    has_begun: bool,
    /// Some of the move has gone on something other than a change of formation, or an advance at a proper pace.
    pub(crate) has_dawdled: bool,
}

impl Gait {
    pub(crate) fn is_operational(&self) -> bool {
        self.pace > 1
    }

    /// What is left of an ordinary move, as if there had been no road.
    pub(crate) fn unused(&self) -> Length {
        (self.left - self.saved - (self.rate - self.rate / self.pace)).max(Length::ZERO)
    }
}

impl Walking for EmpireBattle {
    type Gait = Gait;

    fn spend(&self, gait: &mut Gait, leg: &Leg<'_>, log: &mut impl Log) -> Result<(), Refusal> {
        let &Leg { part, from: body, length, .. } = leg;
        let has_free_wheel = !gait.has_begun && body.bases().len() == 1;
        let is_slight = |degrees| (-FREE_WHEEL..=FREE_WHEEL).contains(&degrees);
        let cost = match part {
            Manoeuvre::Turn(Face::Front) => Length::ZERO,
            Manoeuvre::Turn(_) => {
                let class = body.pieces().map(|unit| self.profile(unit).class).max().unwrap_or_default();
                gait.has_turned = true;
                ((class as i32 + 1) * UD).min(gait.rate)
            }
            Manoeuvre::Wheel(degrees) if has_free_wheel && is_slight(degrees) => Length::ZERO,
            Manoeuvre::Wheel(_) | Manoeuvre::Advance(_) => length * self.toil(),
            _ => 2 * length * self.toil(),
        };
        let is_advance = matches!(part, Manoeuvre::Advance(_));
        // Not even a road makes room for twice what is left.
        if cost > 2 * gait.left {
            return self.use_up(gait, body, cost);
        }
        let is_clear =
            matches!(part, Manoeuvre::Turn(_)) || (is_advance && self.ground().is_clear_for(body, length));
        let extra = if is_clear { Length::ZERO } else { self.cross(gait, leg, log)? * self.toil() };
        self.use_up(gait, body, cost + extra)?;
        gait.saved -= extra.min(Length::ZERO);
        gait.has_travelled |= length > Length::ZERO && (leg.is_straight() || gait.has_wheeled);
        gait.has_wheeled |= matches!(part, Manoeuvre::Wheel(_));
        gait.has_advanced |= is_advance && length > Length::ZERO;
        gait.has_dawdled |= !is_advance && cost > Length::ZERO;
        gait.has_begun = true;
        Ok(())
    }

    fn left(&self, gait: &Gait) -> Length {
        gait.left / self.toil()
    }

    fn blocks(&self, unit: PieceId, friend: PieceId) -> bool {
        self.troop(unit) != Troop::Skirmishers && self.troop(friend) != Troop::Skirmishers
    }

    fn pass(
        &self,
        _: &mut Gait,
        _: &Leg<'_>,
        [unit, other]: [PieceId; 2],
        log: &mut impl Log,
    ) -> Result<(), Refusal> {
        if self.piece(other).charging.is_some() {
            return Err(Self::in_the_way(other, rule::MOVE_ROOM));
        }
        if !self.blocks(unit, other) {
            let message = say!("{unit} passes through {other}", "{unit} traverse {other}");
            log.ruling(rule::RETREAT_SKIRMISHERS, UNIT, message);
        }
        Ok(())
    }
}

impl EmpireBattle {
    /// How far `unit` goes in `formation`, by day and in the open.
    fn rate(&self, unit: PieceId, formation: Formation) -> Length {
        let (profile, rules) = (self.profile(unit), self.rules());
        let formation = if self.is(unit, Flag::Disordered) && !profile.troop.is_artillery() {
            Formation::Line
        } else {
            formation
        };
        let usual = match formation {
            Formation::Square => rules.square,
            _ => profile.rates[usize::from(formation.is_for_marching())],
        };
        if self.is_fast(unit) { FAST + usual } else { usual.into() }
    }

    pub(crate) fn present_rate(&self, unit: PieceId) -> Length {
        self.rate(unit, self.piece(unit).formation)
    }

    /// The ground that it covers in the open at that rate, which is less by night.
    pub(crate) fn stride(&self, unit: PieceId) -> Length {
        self.present_rate(unit) / self.toil()
    }

    fn is_fast(&self, unit: PieceId) -> bool {
        self.profile(unit).abilities.has(Ability::Fast) || self.troop(unit) == Troop::Cossacks
    }

    fn has_a_stated_rate(&self, unit: PieceId) -> bool {
        self.troop(unit) == Troop::Infantry
            && (self.piece(unit).formation != Formation::Square || self.is(unit, Flag::Disordered))
    }

    /// What a length of ground takes from a move.
    pub(crate) fn toil(&self) -> i32 {
        1 + i32::from(self.setup().night)
    }

    /// `body` where it stands, with its whole move before it. It is boxed, being large and often handed on.
    pub(crate) fn set_out(&self, body: Body, is_operational: bool, log: &mut impl Log) -> Box<Walk> {
        let gait = self.gait_of(&body, is_operational, log);
        Box::new(Walk::new(body, gait))
    }

    /// That whole move.
    pub(crate) fn gait_of(&self, body: &Body, is_operational: bool, log: &mut impl Log) -> Gait {
        let pace = 1 + i32::from(is_operational);
        let rates = body.pieces().map(|unit| (self.present_rate(unit), unit));
        let (rate, slowest) = rates.min().unwrap_or((Length::ZERO, body.lead().0));
        let rate = rate * pace;
        let rule = if self.has_a_stated_rate(slowest) { rule::MOVE_RATES } else { rule::MOVE_OTHER_RATES };
        log.own_troop(rule::OWN_TROOP, UNIT, self.troop(slowest), self.profile(slowest).own_troop.as_deref());
        log.ruling(rule, UNIT, say!("has a move of {rate}", "dispose d'un mouvement de {rate}"));
        if self.is_fast(slowest) {
            let message =
                say!("owes {more} of it to its speed", "en doit {more} à sa rapidité", more = FAST * pace);
            log.ruling(rule::MOVE_FAST, UNIT, message);
        }
        if self.setup().night {
            let message = say!("covers half the ground", "couvre moitié moins de terrain");
            log.ruling(rule::MOVE_NIGHT, UNIT, message);
        }
        Gait { rate, left: rate, pace, ..Gait::default() }
    }

    /// Takes `walk` through one more part.
    pub(crate) fn take(&self, walk: &mut Walk, part: Part, log: &mut impl Log) -> Result<(), Refusal> {
        match part {
            Part::Form(formation) => self.reform(walk, formation, log),
            Part::Go(manoeuvre) => self.step(walk, manoeuvre, log),
        }
    }

    /// What the ground adds to `leg`, for the unit that it slows most. A wheel pays nothing, but may be barred.
    fn cross(&self, gait: &Gait, leg: &Leg<'_>, log: &mut impl Log) -> Result<Length, Refusal> {
        let mut worst = None;
        for (unit, from, to) in leg.from.onto(leg.to) {
            let path = Segment::new(from.centre(), to.centre());
            self.minds_buildings(unit, path, None, log)?;
            if self.leaves_a_building_behind(unit, path) {
                self.may_cross_a_building(unit, log)?;
            }
            let going = self.going(unit, gait.formation.unwrap_or(self.piece(unit).formation), path);
            let toll = self.toll(&going, &mut NoLog)?;
            worst = worst.filter(|&(most, _)| most >= toll).or(Some((toll, going)));
        }
        worst.filter(|_| leg.is_straight()).map_or(Ok(Length::ZERO), |(_, going)| self.toll(&going, log))
    }

    /// Whether `path` comes out of a building that an earlier part of the move went into.
    fn leaves_a_building_behind(&self, unit: PieceId, path: Segment) -> bool {
        let start = self.base(unit).map_or(path.from, Rect::centre);
        let is_crossed = |building: &Outline| !building.contains(start) && !building.contains(path.to);
        start != path.from && self.building_at(path.from).is_some_and(is_crossed)
    }

    fn use_up(&self, gait: &mut Gait, body: &Body, cost: Length) -> Result<(), Refusal> {
        if cost > gait.left {
            return Err(self.limit_of(gait, body).refuses(say!(
                "that takes {cost} of the move, with {left} left",
                "cela prend {cost} du mouvement, et il en reste {left}",
                left = gait.left
            )));
        }
        gait.left -= cost;
        Ok(())
    }

    /// The rule that has most to do with how far `body` can go.
    fn limit_of(&self, gait: &Gait, body: &Body) -> Rule {
        match () {
            _ if self.setup().night => rule::MOVE_NIGHT,
            _ if gait.formation.is_some() => rule::MOVE_FORMATION_CHANGE,
            _ if body.pieces().all(|unit| self.has_a_stated_rate(unit)) => rule::MOVE_RATES,
            _ => rule::MOVE_OTHER_RATES,
        }
    }

    fn reform(&self, walk: &mut Walk, formation: Formation, log: &mut impl Log) -> Result<(), Refusal> {
        let (unit, base) = walk.body.bases()[0];
        self.troop(unit).may_take(formation)?;
        rule::DISORDER_MANOEUVRE.requires(!self.is(unit, Flag::Disordered), has_no_formation)?;
        let is_a_change = walk.body.bases().len() == 1
            && walk.gait.formation.is_none()
            && formation != self.piece(unit).formation;
        rule::UNITS_FORMATIONS.requires(is_a_change && !walk.gait.is_operational(), || {
            say!(
                "a lone unit may change to another formation, once in an ordinary move",
                "une unité seule peut passer à une autre formation, une fois par mouvement ordinaire"
            )
        })?;
        walk.gait.has_dawdled |= formation == Formation::Limbered && walk.gait.has_advanced;
        let rate = self.rate(unit, formation);
        let [left, new, old] =
            [walk.gait.left, rate, walk.gait.rate].map(|length| i64::from(length.to_thousandths()));
        walk.gait.left = Length::thousandths((left * new / old.max(1)) as i32);
        (walk.gait.rate, walk.gait.formation) = (rate, Some(formation));
        let cost = match self.profile(unit).class {
            Class::A => UD.min(rate / 2),
            Class::B => rate / 2,
            Class::C => rate,
        };
        self.use_up(&mut walk.gait, &walk.body, cost)?;
        let message = say!(
            "{formation}: pays {cost}, and has {left} left",
            "{formation} : paie {cost}, et garde {left}",
            left = walk.gait.left
        );
        log.ruling(rule::MOVE_FORMATION_CHANGE, UNIT, message);
        walk.gait.earlier_stops = walk.route.stops().len();
        walk.reshape(Body::new(unit, base_at(base.front(), formation)));
        self.has_room(&walk.body, rule::MOVE_ROOM)
    }
}
