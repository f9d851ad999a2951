//! A move, part by part: what each costs, what it runs into, and where it may end.

use mitraille_core::{Distance, Log, NoLog, Refusal, Rule, UnitId, say};
use mitraille_table::Face;
use mitraille_table::ud::{Body, Length, Manoeuvre, Rect, Segment, UD};
use smallvec::SmallVec;

use super::units::base_at;
use super::{EmpireBattle, Flag, Part, Terrain};
use crate::fighter::UNIT;
use crate::manoeuvre::has_no_formation;
use crate::{Ability, Class, Formation, Troop, rule};

/// No move ends nearer than this to an enemy.
pub(super) const STAND_OFF: Length = UD;
pub(super) const FREE_WHEEL: i16 = 45;
const FAST: Length = Length::whole(2);

/// A move, so far as it has been worked out.
#[derive(Clone, Debug)]
pub(super) struct Walk {
    pub(super) body: Body,
    /// The whole move at the present rate, and what is left of it.
    rate: Length,
    pub(super) left: Length,
    pace: i32,
    /// The formation that it has changed to.
    pub(super) formation: Option<Formation>,
    pub(super) has_turned: bool,
    pub(super) has_advanced: bool,
    /// It has done more than turn, change formation and wheel once.
    pub(super) has_travelled: bool,
    has_wheeled: bool,
    /// Some of the move has gone on something other than a change of formation, or an advance at a proper pace.
    pub(super) has_dawdled: bool,
    /// Each unit that has gone through a friend, with the friend.
    pub(super) passages: SmallVec<[[UnitId; 2]; 2]>,
    may_wheel_freely: bool,
}

impl Walk {
    /// What is left of an ordinary move.
    pub(super) fn unused(&self) -> Length {
        (self.left - (self.rate - self.rate / self.pace)).max(Length::ZERO)
    }
}

impl EmpireBattle {
    /// How far `unit` goes in `formation`, by day and in the open.
    #[inline]
    pub(super) fn rate(&self, unit: UnitId, formation: Formation) -> Length {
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

    #[inline]
    fn is_fast(&self, unit: UnitId) -> bool {
        self.profile(unit).abilities.has(Ability::Fast) || self.troop(unit) == Troop::Cossacks
    }

    #[inline]
    fn has_a_stated_rate(&self, unit: UnitId) -> bool {
        self.troop(unit) == Troop::Infantry
            && (self.unit(unit).formation != Formation::Square || self.is(unit, Flag::Disordered))
    }

    /// What a length of ground takes from a move.
    #[inline]
    pub(super) fn toil(&self) -> i32 {
        1 + i32::from(self.setup.night)
    }

    /// `body` where it stands, with its whole move before it.
    pub(super) fn set_out(&self, body: Body, is_operational: bool, log: &mut impl Log) -> Walk {
        let pace = 1 + i32::from(is_operational);
        let rates = body.units().map(|unit| (self.rate(unit, self.unit(unit).formation), unit));
        let (rate, slowest) = rates.min().unwrap_or((Length::ZERO, UnitId(0)));
        let rate = rate * pace;
        let rule = if self.has_a_stated_rate(slowest) { rule::MOVE_RATES } else { rule::MOVE_OTHER_RATES };
        log.ruling(rule, UNIT, say!("has a move of {rate}", "dispose d'un mouvement de {rate}", rate));
        if self.is_fast(slowest) {
            log.ruling(
                rule::MOVE_FAST,
                UNIT,
                say!("owes {more} of it to its speed", "en doit {more} à sa rapidité", more = FAST * pace),
            );
        }
        if self.setup.night {
            log.ruling(
                rule::MOVE_NIGHT,
                UNIT,
                say!("covers half the ground", "couvre moitié moins de terrain"),
            );
        }
        Walk {
            may_wheel_freely: body.bases().len() == 1,
            body,
            rate,
            left: rate,
            pace,
            formation: None,
            has_turned: false,
            has_advanced: false,
            has_travelled: false,
            has_wheeled: false,
            has_dawdled: false,
            passages: SmallVec::new(),
        }
    }

    /// Takes `walk` through one more part.
    pub(super) fn step(&self, walk: &mut Walk, part: Part, log: &mut impl Log) -> Result<(), Refusal> {
        let manoeuvre = match part {
            Part::Form(formation) => return self.reform(walk, formation, log),
            Part::Go(manoeuvre) => manoeuvre,
        };
        let (after, length) = walk.body.after(manoeuvre);
        let (is_straight, cost) = match manoeuvre {
            Manoeuvre::Turn(Face::Front) => (false, Length::ZERO),
            Manoeuvre::Turn(_) => {
                let class = walk.body.units().map(|unit| self.profile(unit).class).max().unwrap_or_default();
                walk.has_turned = true;
                (false, ((class as i32 + 1) * UD).min(walk.rate))
            }
            Manoeuvre::Wheel(degrees) => {
                rule::MOVE_ROOM.requires(degrees.unsigned_abs() <= 90, || {
                    say!("a wheel goes 90° at most", "une conversion ne dépasse pas 90°")
                })?;
                let is_free = walk.may_wheel_freely && degrees.abs() <= FREE_WHEEL;
                (false, if is_free { Length::ZERO } else { length * self.toil() })
            }
            Manoeuvre::Advance(_) => (true, length * self.toil()),
            _ => (true, 2 * length * self.toil()),
        };
        self.spend(walk, cost)?;
        if is_straight {
            let rough = self.follow(walk, &after, log)?;
            self.spend(walk, rough * self.toil())?;
        } else {
            self.has_room(&after)?;
        }
        self.minds_buildings(&walk.body, &after, is_straight, log)?;
        let (is_advance, is_wheel) =
            (matches!(manoeuvre, Manoeuvre::Advance(_)), matches!(manoeuvre, Manoeuvre::Wheel(_)));
        walk.has_travelled |= length > Length::ZERO && (is_straight || walk.has_wheeled);
        walk.has_wheeled |= is_wheel;
        walk.has_advanced |= is_advance && length > Length::ZERO;
        walk.has_dawdled |= !is_advance && cost > Length::ZERO;
        (walk.body, walk.may_wheel_freely) = (after, false);
        Ok(())
    }

    /// A building is no easier to enter by a wheel, or to cross in two parts, than in one straight stretch.
    fn minds_buildings(
        &self,
        before: &Body,
        after: &Body,
        is_straight: bool,
        log: &mut impl Log,
    ) -> Result<(), Refusal> {
        for (&(unit, ref from), (_, to)) in before.bases().iter().zip(after.bases()) {
            let (from, to) = (from.centre(), to.centre());
            if !is_straight {
                self.going(unit, Segment::new(from, to), None, log)?;
            }
            let Some(start) = self.layout.get(unit).map(Rect::centre).filter(|&start| start != from) else {
                continue;
            };
            let entered =
                self.building_at(from).filter(|&building| self.building_at(start) != Some(building));
            if entered.is_some() && self.building_at(to) != entered && self.troop(unit) != Troop::Skirmishers
            {
                self.may_cross_a_building(unit, log)?;
            }
        }
        Ok(())
    }

    fn may_cross_a_building(&self, unit: UnitId, log: &mut impl Log) -> Result<(), Refusal> {
        rule::RETREAT_BUILDINGS.requires(self.is(unit, Flag::Disordered), || {
            say!(
                "{unit} is in good order, and cannot cross a building",
                "{unit} est en bon ordre, et ne peut pas franchir un bâtiment",
                unit
            )
        })?;
        log.ruling(rule::RETREAT_BUILDINGS, UNIT, say!("crosses a building", "franchit un bâtiment"));
        Ok(())
    }

    #[inline]
    fn spend(&self, walk: &mut Walk, cost: Length) -> Result<(), Refusal> {
        if cost > walk.left {
            return Err(self.limit_of(walk).refuses(say!(
                "that takes {cost} of the move, with {left} left",
                "cela prend {cost} du mouvement, et il en reste {left}",
                cost,
                left = walk.left
            )));
        }
        walk.left -= cost;
        Ok(())
    }

    /// The rule that has most to do with how far `walk` can go.
    fn limit_of(&self, walk: &Walk) -> Rule {
        match () {
            _ if self.setup.night => rule::MOVE_NIGHT,
            _ if walk.formation.is_some() => rule::MOVE_FORMATION_CHANGE,
            _ if walk.body.units().all(|unit| self.has_a_stated_rate(unit)) => rule::MOVE_RATES,
            _ => rule::MOVE_OTHER_RATES,
        }
    }

    fn reform(&self, walk: &mut Walk, formation: Formation, log: &mut impl Log) -> Result<(), Refusal> {
        let (unit, base) = walk.body.bases()[0];
        self.troop(unit).may_take(formation)?;
        rule::DISORDER_MANOEUVRE.requires(!self.is(unit, Flag::Disordered), has_no_formation)?;
        let is_a_change = walk.body.bases().len() == 1
            && walk.formation.is_none()
            && formation != self.unit(unit).formation;
        rule::UNITS_FORMATIONS.requires(is_a_change && walk.pace == 1, || {
            say!(
                "a lone unit may change to another formation, once in an ordinary move",
                "une unité seule peut passer à une autre formation, une fois par mouvement ordinaire"
            )
        })?;
        walk.has_dawdled |= formation == Formation::Limbered && walk.has_advanced;
        let rate = self.rate(unit, formation);
        let [left, new, old] = [walk.left, rate, walk.rate].map(|length| i64::from(length.to_thousandths()));
        walk.left = Length::thousandths((left * new / old.max(1)) as i32);
        (walk.rate, walk.formation) = (rate, Some(formation));
        let cost = match self.profile(unit).class {
            Class::A => UD.min(rate / 2),
            Class::B => rate / 2,
            Class::C => rate,
        };
        self.spend(walk, cost)?;
        log.ruling(
            rule::MOVE_FORMATION_CHANGE,
            UNIT,
            say!(
                "{formation}: pays {cost}, and has {left} left",
                "{formation} : paie {cost}, et garde {left}",
                formation,
                cost,
                left = walk.left
            ),
        );
        walk.body = Body::new(unit, base_at(base.front(), formation));
        self.has_room(&walk.body)
    }

    /// Follows each base straight to where it is in `after`, and gives the most rough going that one crosses.
    fn follow(&self, walk: &mut Walk, after: &Body, log: &mut impl Log) -> Result<Length, Refusal> {
        let by = after.bases()[0].1.front().at - walk.body.bases()[0].1.front().at;
        let (mut rough, may_meet) = (Length::ZERO, walk.body.sweep(&self.layout, by, |_, _| true).is_some());
        for &(unit, ref base) in walk.body.bases() {
            rough =
                rough.max(self.going(unit, Segment::new(base.centre(), base.centre() + by), None, log)?);
            for other in may_meet.then(|| self.layout.crossed(unit, base, by)).into_iter().flatten() {
                if walk.body.holds(other) {
                    continue;
                }
                let is_passable = self.side(other) == self.side(unit) && self.unit(other).charging.is_none();
                rule::MOVE_ROOM.requires(is_passable, || in_the_way(other))?;
                if [unit, other].iter().any(|&one| self.troop(one) == Troop::Skirmishers) {
                    log.ruling(
                        rule::RETREAT_SKIRMISHERS,
                        UNIT,
                        say!("{unit} passes through {other}", "{unit} traverse {other}", unit, other),
                    );
                } else if !walk.passages.contains(&[unit, other]) {
                    walk.passages.push([unit, other]);
                }
            }
        }
        Ok(rough)
    }

    /// How much rough going `unit` crosses on `path`, if no building bars it. It may go into the `stormed` one.
    pub(super) fn going(
        &self,
        unit: UnitId,
        path: Segment,
        stormed: Option<usize>,
        log: &mut impl Log,
    ) -> Result<Length, Refusal> {
        let troop = self.troop(unit);
        if troop == Troop::Skirmishers {
            return Ok(Length::ZERO);
        }
        let mut rough = Length::ZERO;
        for (index, (kind, outline)) in self.setup.ground.features().enumerate() {
            if kind.is_line() || !outline.meets(path) {
                continue;
            }
            if kind != Terrain::Building {
                rough += outline.depth_along(path);
            } else if outline.contains(path.from) || stormed == Some(index) {
                continue;
            } else if outline.contains(path.to) {
                rule::MOVE_ROOM.requires(troop.is_foot(), || {
                    say!(
                        "only foot can enter a building",
                        "seuls des piétons peuvent entrer dans un bâtiment"
                    )
                })?;
            } else {
                self.may_cross_a_building(unit, log)?;
            }
        }
        // Where two rough features lie on one another, the ground counts once.
        Ok(if rough > Length::ZERO { rough.min(path.from.distance(path.to)) } else { Length::ZERO })
    }

    /// Whether `body` could rest where it is.
    pub(super) fn has_room(&self, body: &Body) -> Result<(), Refusal> {
        rule::MOVE_ROOM
            .requires(body.bases().iter().all(|(_, base)| self.setup.ground.holds_rect(base)), || {
                say!("that would leave the table", "cela sortirait de la table")
            })?;
        rule::MOVE_ROOM.requires(!body.is_tangled(), || {
            say!("the units would be on top of one another", "les unités se chevaucheraient")
        })?;
        body.obstacle(&self.layout).map_or(Ok(()), |other| Err(rule::MOVE_ROOM.refuses(in_the_way(other))))
    }

    /// Whether a move may end with `body` where it is.
    pub(super) fn may_end(&self, body: &Body) -> Result<(), Refusal> {
        self.has_room(body)?;
        for &(unit, ref base) in body.bases() {
            for (enemy, theirs) in self.enemies_within(self.side(unit), base, STAND_OFF - Length::TOLERANCE) {
                let is_no_nearer =
                    self.layout.get(unit).is_some_and(|start| start.gap(theirs) <= base.gap(theirs));
                rule::MOVE_ROOM.requires(is_no_nearer, || {
                    say!(
                        "only a charge comes nearer than 1 UD to {enemy}",
                        "seule une charge approche {enemy} à moins de 1 UD",
                        enemy
                    )
                })?;
            }
        }
        Ok(())
    }

    /// Whether `walk` can go so much further straight ahead, through no friend, and end there.
    pub(super) fn can_advance(&self, walk: &Walk, distance: Length) -> bool {
        let mut further = walk.clone();
        self.step(&mut further, Manoeuvre::Advance(distance.into()).into(), &mut NoLog).is_ok()
            && further.passages.len() == walk.passages.len()
            && self.may_end(&further.body).is_ok()
    }

    /// How far it can, to within a sixteenth of a UD.
    pub(super) fn room_ahead(&self, walk: &Walk) -> Length {
        let (mut near, mut far) = (Length::ZERO, walk.left / self.toil());
        if far == Length::ZERO || self.can_advance(walk, far) {
            return far;
        }
        // Mostly it is a base that stops it, and the first guess is right.
        let by = walk.body.bases()[0].1.front().facing.step(far + STAND_OFF);
        let is_solid = |own, other| {
            self.side(own) != self.side(other)
                || ![own, other].iter().any(|&one| self.troop(one) == Troop::Skirmishers)
        };
        if let Some((length, other, own)) = walk.body.sweep(&self.layout, by, is_solid) {
            far = far.min(length - if self.side(other) == self.side(own) { Length::ZERO } else { STAND_OFF });
            if far <= Length::TOLERANCE || self.can_advance(walk, far) {
                return far.max(Length::ZERO);
            }
        }
        while far - near > UD / 16 {
            let middle = near.midpoint(far);
            *(if self.can_advance(walk, middle) { &mut near } else { &mut far }) = middle;
        }
        near
    }
}

pub(super) fn in_the_way(other: UnitId) -> mitraille_core::Message {
    say!("{other} is in the way", "{other} barre le passage", other)
}
