//! What each part of a move costs, and the ground and the friends that it may cross.

use mitraille_battle::Looks;
use mitraille_battle::PieceId;
use mitraille_core::{Distance, Log, Refusal, Rule, say};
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
    /// The formation that it has changed to.
    pub(crate) formation: Option<Formation>,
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
    /// What is left of an ordinary move.
    pub(crate) fn unused(&self) -> Length {
        (self.left - (self.rate - self.rate / self.pace)).max(Length::ZERO)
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
        self.use_up(gait, body, cost)?;
        let mut rough = Length::ZERO;
        for (unit, from, to) in body.onto(leg.to) {
            let path = Segment::new(from.centre(), to.centre());
            rough = rough.max(self.going(unit, path, None, log)?);
            self.minds_buildings(unit, path, log)?;
        }
        if leg.is_straight() {
            self.use_up(gait, body, rough * self.toil())?;
        }
        let is_advance = matches!(part, Manoeuvre::Advance(_));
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
        let is_on_the_march = usize::from(matches!(formation, Formation::Column | Formation::Limbered));
        let usual = match profile.troop {
            Troop::Infantry if formation == Formation::Square => rules.square,
            Troop::Infantry => Distance::whole([4, 6][is_on_the_march]),
            Troop::Skirmishers => rules.skirmishers,
            Troop::Cavalry | Troop::Cossacks => rules.cavalry[is_on_the_march],
            Troop::Artillery | Troop::OttomanArtillery => rules.artillery[is_on_the_march],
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

    /// `body` where it stands, with its whole move before it.
    pub(crate) fn set_out(&self, body: Body, is_operational: bool, log: &mut impl Log) -> Walk {
        let pace = 1 + i32::from(is_operational);
        let rates = body.pieces().map(|unit| (self.present_rate(unit), unit));
        let (rate, slowest) = rates.min().unwrap_or((Length::ZERO, body.lead().0));
        let rate = rate * pace;
        let rule = if self.has_a_stated_rate(slowest) { rule::MOVE_RATES } else { rule::MOVE_OTHER_RATES };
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
        Walk::new(body, Gait { rate, left: rate, pace, ..Gait::default() })
    }

    /// Takes `walk` through one more part.
    pub(crate) fn take(&self, walk: &mut Walk, part: Part, log: &mut impl Log) -> Result<(), Refusal> {
        match part {
            Part::Form(formation) => self.reform(walk, formation, log),
            Part::Go(manoeuvre) => self.step(walk, manoeuvre, log),
        }
    }

    /// A building is no easier to cross in two parts than in one.
    fn minds_buildings(&self, unit: PieceId, path: Segment, log: &mut impl Log) -> Result<(), Refusal> {
        let start = self.base(unit).map_or(path.from, Rect::centre);
        let is_crossed = |building: &Outline| !building.contains(start) && !building.contains(path.to);
        let crosses = start != path.from && self.building_at(path.from).is_some_and(is_crossed);
        let is_formed = self.troop(unit) != Troop::Skirmishers;
        if crosses && is_formed { self.may_cross_a_building(unit, log) } else { Ok(()) }
    }

    /// The buildings that `path` runs into from outside.
    pub(crate) fn buildings_along(&self, path: Segment) -> impl Iterator<Item = &Outline> {
        let buildings = self.ground().along(path).filter(|&(kind, _)| kind.looks == Looks::Building);
        buildings.map(|(_, outline)| outline).filter(move |outline| !outline.contains(path.from))
    }

    pub(crate) fn may_enter(&self, unit: PieceId) -> Result<(), Refusal> {
        rule::MOVE_ROOM.requires(self.troop(unit).is_foot(), || {
            say!("only foot can enter a building", "seuls des piétons peuvent entrer dans un bâtiment")
        })
    }

    fn may_cross_a_building(&self, unit: PieceId, log: &mut impl Log) -> Result<(), Refusal> {
        rule::RETREAT_BUILDINGS.requires(self.is(unit, Flag::Disordered), || {
            say!(
                "{unit} is in good order, and cannot cross a building",
                "{unit} est en bon ordre, et ne peut pas franchir un bâtiment"
            )
        })?;
        log.ruling(rule::RETREAT_BUILDINGS, UNIT, say!("crosses a building", "franchit un bâtiment"));
        Ok(())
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
        rule::UNITS_FORMATIONS.requires(is_a_change && walk.gait.pace == 1, || {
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
        walk.reshape(Body::new(unit, base_at(base.front(), formation)));
        self.has_room(&walk.body, rule::MOVE_ROOM)
    }

    /// How much rough going `unit` crosses on `path`, if no building bars it. It may go into the `stormed` one.
    pub(crate) fn going(
        &self,
        unit: PieceId,
        path: Segment,
        stormed: Option<&Outline>,
        log: &mut impl Log,
    ) -> Result<Length, Refusal> {
        if self.troop(unit) == Troop::Skirmishers {
            return Ok(Length::ZERO);
        }
        for building in self.buildings_along(path).filter(|&building| Some(building) != stormed) {
            if building.contains(path.to) {
                self.may_enter(unit)?
            } else {
                self.may_cross_a_building(unit, log)?
            }
        }
        Ok(self.ground().depth_along(path, |kind| kind.melee))
    }
}
