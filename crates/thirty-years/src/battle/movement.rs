//! Moves: the allowance, manoeuvres, and what stands in the way.

use mitraille_core::{Log, Refusal, Rule, Sink, UnitId, say};
use mitraille_table::Face;
use mitraille_table::ud::{Body, Length, Manoeuvre, Point, Rect, UD};
use smallvec::SmallVec;

use super::units::ORDER;
use super::{Event, Presence, ThirtyYearsBattle};
use crate::Category::{Art, Cu, Cv, El, Hi, Lh, Li, Lmi, Mi, Sch, Wwg};
use crate::{Going, Troop, rule};

const MOST_PARTS: usize = 4;
pub(super) const MOST_MOVES: u8 = 3;
/// How far a wheel's outer corner goes between two looks: too little to step over a base.
const WHEEL_STEP: Length = Length::thousandths(800);

/// A legal move.
#[derive(Debug)]
pub(super) struct March {
    pub(super) start: Body,
    pub(super) parts: SmallVec<[Manoeuvre; MOST_PARTS]>,
    pub(super) end: Body,
    pub(super) cost: u8,
}

impl Troop {
    /// How far it moves in this going.
    #[rustfmt::skip]
    pub(super) fn allowance(self, going: Going) -> Length {
        let open_rough_difficult = match (self.category(), self) {
            (Li, _)                       => [3, 3, 3],
            (Lmi | Mi, _)                 => [3, 3, 2],
            (Hi, _)                       => [2, 2, 1],
            (Lh, _)                       => [5, 4, 2],
            (Cv, _)                       => [4, 3, 1],
            (Cu | Sch, _)                 => [3, 2, 1],
            (El, _)                       => [3, 3, 1],
            (Wwg, _)                      => [2, 1, 0],
            (Art, Troop::LightArtillery)  => [2, 2, 1],
            (Art, Troop::MediumArtillery) => [1, 1, 0],
            (Art, _)                      => [0, 0, 0],
        };
        open_rough_difficult[going as usize] * UD
    }
}

/// The least allowance met so far in a move, and whose it is.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Allowance(pub(super) Length, UnitId);

impl ThirtyYearsBattle {
    /// The allowance of `body` where it stands, and over the next so much `ahead`.
    pub(super) fn allowance(&self, body: &Body, ahead: Length) -> Allowance {
        let each = body.bases().iter().map(|&(unit, ref base)| {
            (self.profile(unit).troop.allowance(self.going(&base.stretched(ahead))), unit)
        });
        each.min().map_or(Allowance(Length::ZERO, UnitId(0)), |(length, unit)| Allowance(length, unit))
    }

    pub(super) fn afford(
        &self,
        needed: Length,
        Allowance(available, unit): Allowance,
        log: &mut impl Log,
    ) -> Result<(), Refusal> {
        let rule = if self.profile(unit).category() == Sch { rule::CHARIOTS } else { rule::ALLOWANCE };

        rule.requires(needed <= available && available > Length::ZERO, || {
            say!(
                "that is {needed}, and {unit} moves {available} on this ground",
                "cela fait {needed}, et {unit} parcourt {available} sur ce terrain",
                needed,
                unit,
                available
            )
        })?;
        log.ruling(
            rule,
            ORDER,
            say!("uses {needed} of {available}", "dépense {needed} sur {available}", needed, available),
        );
        Ok(())
    }

    /// Light infantry and its friends pass through each other.
    #[inline]
    pub(super) fn blocks(&self, mover: UnitId, other: UnitId) -> bool {
        self.side(mover) != self.side(other)
            || (self.profile(mover).category() != Li && self.profile(other).category() != Li)
    }

    fn is_on_table(&self, body: &Body, rule: Rule) -> Result<(), Refusal> {
        let outside = body.bases().iter().find(|(_, base)| !self.setup.ground.holds_rect(base));
        outside.map_or(Ok(()), |&(unit, _)| {
            Err(rule.refuses(say!("{unit} would leave the table", "{unit} sortirait de la table", unit)))
        })
    }

    /// Refuses a place that is off the table or taken.
    pub(super) fn has_room(&self, body: &Body, rule: Rule) -> Result<(), Refusal> {
        self.is_on_table(body, rule)?;
        body.obstacle(&self.layout).map_or(Ok(()), |other| Err(in_the_way(other, rule)))
    }

    /// The least allowance from the start of a wheel until just before its end, if nobody is in the way.
    ///
    /// Only fronts are stopped: the rear corners swing out, and would pin any unit that stands in a line.
    pub(super) fn wheeling(&self, body: &Body, degrees: i16) -> Result<Allowance, Refusal> {
        let steps = Body::arc(body.front().1, degrees.into()) / WHEEL_STEP + 1;
        (1..steps).try_fold(self.allowance(body, Length::ZERO), |least, step| {
            let (midway, _) = body.after(Manoeuvre::Wheel((i32::from(degrees) * step / steps) as i16));
            for &(mover, ref base) in midway.bases() {
                let mut near = self.layout.near(base.front().at, UD / 2);
                let struck = near.find(|&(other, theirs)| {
                    !body.holds(other) && self.blocks(mover, other) && theirs.blocks(base.edge(Face::Front))
                });
                struck.map_or(Ok(()), |(other, _)| Err(in_the_way(other, rule::ROOM)))?;
            }
            Ok(least.min(self.allowance(&midway, Length::ZERO)))
        })
    }

    fn is_out_of_zones(&self, body: &Body) -> Result<(), Refusal> {
        let depth = Length::of(self.setup.settings.table.zone_of_control);
        let controls = |enemy: UnitId, theirs: &Rect, base: &Rect| {
            Rect::new(theirs.front().advanced(depth), UD, depth).overlaps(base) && !self.is_in_melee(enemy)
        };
        let controller = body.bases().iter().find_map(|(_, base)| {
            self.enemies_within(self.state.side, base, depth)
                .find(|&(enemy, theirs)| depth > Length::ZERO && controls(enemy, theirs, base))
                .map(|(enemy, _)| enemy)
        });
        controller.map_or(Ok(()), |enemy| {
            Err(rule::ZONE_OF_CONTROL.refuses(say!(
                "it is in the zone of control of {enemy}",
                "la zone de contrôle de {enemy} l'en empêche",
                enemy
            )))
        })
    }

    pub(super) fn marching(
        &self,
        start: Body,
        parts: &[Manoeuvre],
        log: &mut impl Log,
    ) -> Result<March, Refusal> {
        self.keeps_squadrons(&start)?;
        let is_sidestep = |part: &&Manoeuvre| {
            matches!(part, Manoeuvre::Retire(_) | Manoeuvre::SlideLeft(_) | Manoeuvre::SlideRight(_))
        };
        rule::MANOEUVRES.requires(
            (1..=MOST_PARTS).contains(&parts.len()) && parts.iter().filter(is_sidestep).count() <= 1,
            || {
                say!(
                    "a move has one to four parts, with one slide or step back at most",
                    "un mouvement a de une à quatre parties, dont un seul glissement ou recul"
                )
            },
        )?;
        let (mut body, mut used, mut allowance) =
            (start.clone(), Length::ZERO, Allowance(Length::MAX, UnitId(0)));
        for (index, &part) in parts.iter().enumerate() {
            let (next, length) = self.manoeuvre(&body, part, index == 0)?;
            allowance = allowance.min(match part {
                Manoeuvre::Advance(_) => self.allowance(&body, length),
                Manoeuvre::Wheel(degrees) => {
                    self.wheeling(&body, degrees)?.min(self.allowance(&next, Length::ZERO))
                }
                _ => self.allowance(&body, Length::ZERO).min(self.allowance(&next, Length::ZERO)),
            });
            (body, used) = (next, used + length);
        }
        self.afford(used, allowance, log)?;
        let is_intricate = parts.iter().any(|part| matches!(part, Manoeuvre::Turn(_) | Manoeuvre::Retire(_)));
        self.finish_move(start, parts.into(), body, is_intricate, log)
    }

    /// One part of a move: where it leads, and how much of the allowance it uses.
    fn manoeuvre(&self, body: &Body, part: Manoeuvre, is_first: bool) -> Result<(Body, Length), Refusal> {
        let is_sound = match part {
            Manoeuvre::Advance(distance) => distance > Length::ZERO,
            Manoeuvre::Retire(distance)
            | Manoeuvre::SlideLeft(distance)
            | Manoeuvre::SlideRight(distance) => distance > Length::ZERO && distance <= UD,
            Manoeuvre::Wheel(degrees) => (1..=90).contains(&degrees.unsigned_abs()),
            Manoeuvre::Turn(face) => face != Face::Front,
            _ => false,
        };
        rule::MANOEUVRES.requires(is_sound, || {
            say!(
                "each part goes somewhere: a wheel up to 90°, a slide or step back up to 1 UD",
                "chaque partie mène quelque part : conversion jusqu'à 90°, glissement ou recul jusqu'à 1 UD"
            )
        })?;
        let is_free_of_zones = matches!(part, Manoeuvre::Advance(_) | Manoeuvre::Retire(_))
            || (is_first && matches!(part, Manoeuvre::Turn(_)));
        if !is_free_of_zones {
            self.is_out_of_zones(body)?;
        }
        let (next, length) = body.after(part);
        match part {
            // A deep column turns into a line that may be too wide to go on as one.
            Manoeuvre::Turn(_) => return self.is_legal_group(&next).map(|()| (next, UD)),
            Manoeuvre::Wheel(_) => self.has_room(&next, rule::ROOM)?,
            _ => {
                self.is_on_table(&next, rule::ROOM)?;
                let by = next.bases()[0].1.front().at - body.bases()[0].1.front().at;
                body.sweep(&self.layout, by, |mover, other| self.blocks(mover, other))
                    .map_or(Ok(()), |(_, other, _)| Err(in_the_way(other, rule::ROOM)))?;
            }
        }
        Ok((next, length))
    }

    /// The checks that every move ends with, and its price.
    fn finish_move(
        &self,
        start: Body,
        parts: SmallVec<[Manoeuvre; MOST_PARTS]>,
        end: Body,
        is_intricate: bool,
        log: &mut impl Log,
    ) -> Result<March, Refusal> {
        let side = self.state.side;
        self.has_room(&end, rule::ROOM)?;
        for ((unit, base), (_, before)) in end.bases().iter().zip(start.bases()) {
            let unit = *unit;
            let mut touched = self.enemies_within(side, base, Length::ZERO);
            if self.profile(unit).is_wagon_or_gun() && touched.next().is_some() {
                return Err(wagon_or_gun(unit));
            }
            rule::ROOM.requires(
                !touched.any(|(_, theirs)| {
                    base.is_against(theirs).is_some() || theirs.is_against(base).is_some()
                }),
                || {
                    say!(
                        "only a charge brings {unit} into melee",
                        "seule une charge amène {unit} en mêlée",
                        unit
                    )
                },
            )?;
            let moves = self.unit(unit).moves;
            rule::FURTHER_MOVES.requires(
                moves == 0
                    || (moves < MOST_MOVES
                        && !self.is_near_enemy(side, before)
                        && !self.is_near_enemy(side, base)),
                || {
                    say!(
                        "{unit} has moved three times, or is too near the enemy to move again",
                        "{unit} a bougé trois fois, ou est trop près de l'ennemi pour recommencer",
                        unit
                    )
                },
            )?;
        }
        let difficult = start.units().find_map(|unit| self.difficulty(unit, is_intricate));
        if is_intricate
            && difficult.is_none()
            && start.units().any(|unit| self.profile(unit).troop == Troop::Pikemen)
        {
            log.ruling(
                rule::PIKES,
                ORDER,
                say!("pikemen do this with no trouble", "des piquiers font cela sans peine"),
            );
        }
        Ok(March { cost: self.price(&start, rule::GROUP_MOVE, difficult, log)?, start, parts, end })
    }

    /// The rule that makes this move a difficult manoeuvre for `unit`, if one does.
    fn difficulty(&self, unit: UnitId, is_intricate: bool) -> Option<Rule> {
        let (profile, is_third) = (self.profile(unit), self.unit(unit).moves == MOST_MOVES - 1);
        let is_clumsy = matches!(profile.category(), Wwg | El | Sch)
            || matches!(profile.troop, Troop::Levy | Troop::MediumArtillery);
        match profile.category() {
            Cu if is_third => Some(rule::CUIRASSIERS),
            _ if !is_intricate && !is_third => None,
            _ if profile.is_impetuous() => Some(rule::IMPETUOUS),
            _ => is_clumsy.then_some(rule::DIFFICULT),
        }
    }

    /// Brings so many `bases` up from the rear to one end of the front rank; or if negative, puts them from that end behind.
    pub(super) fn reforming(
        &self,
        start: Body,
        bases: i8,
        left: bool,
        log: &mut impl Log,
    ) -> Result<March, Refusal> {
        self.keeps_squadrons(&start)?;
        let (count, outward) = (i32::from(bases.unsigned_abs()), if left { -1 } else { 1 });
        let has_cuirassiers = start.units().any(|unit| self.profile(unit).category() == Cu);
        rule::CUIRASSIERS.requires(!has_cuirassiers || count <= 2, || {
            say!(
                "cuirassiers change their width by 2 bases at most, not {count}",
                "des cuirassiers changent de largeur de 2 socles au plus, et non {count}",
                count
            )
        })?;
        self.is_out_of_zones(&start)?;
        let (front, _) = start.front();
        let mut places: SmallVec<[Point; 12]> =
            start.bases().iter().map(|(_, base)| front.local(base.front().at)).collect();
        for _ in 0..count {
            let is_in_front = |place: &Point| place.y > -UD / 2;
            let end = (0..places.len())
                .filter(|&index| is_in_front(&places[index]))
                .max_by_key(|&index| places[index].x * outward)
                .unwrap_or(0);
            let rearmost = |of: &dyn Fn(&Point) -> bool| {
                (0..places.len()).filter(|&index| of(&places[index])).min_by_key(|&index| places[index].y)
            };
            let inner_file = places[end].x - outward * UD;
            let change = match bases > 0 {
                true => rearmost(&|place| !is_in_front(place))
                    .map(|rear| (rear, places[end] + Point::new(outward * UD, Length::ZERO))),
                false => rearmost(&|place| (place.x - inner_file).abs() < UD / 2)
                    .map(|rear| (end, places[rear] - Point::new(Length::ZERO, UD))),
            };
            let (index, place) = change.ok_or_else(|| rule::MANOEUVRES.refuses(too_few_bases()))?;
            places[index] = place;
        }
        let mut places = places.into_iter();
        let end = start
            .map(|base| places.next().map_or(*base, |place| base.moved_to(front.shifted(place.x, place.y))));
        rule::MANOEUVRES.requires(count > 0 && !end.is_tangled(), too_few_bases)?;
        self.is_legal_group(&end)?;
        self.squadrons_are_groups(&end, |unit| self.is_bound(unit), rule::SQUADRON_RELEASE)?;
        self.afford(
            count * UD,
            self.allowance(&start, Length::ZERO).min(self.allowance(&end, Length::ZERO)),
            log,
        )?;
        self.finish_move(start, SmallVec::new(), end, true, log)
    }

    pub(super) fn march(&mut self, march: March, events: &mut impl Sink<Event>) {
        self.pay(march.cost);
        let end = self.interrupted(&march.start, &march.parts).unwrap_or(march.end);
        end.units().for_each(|unit| self.unit_mut(unit).moves += 1);
        self.place(&end, rule::GROUP_MOVE, events);
    }

    /// Puts units down, and springs any ambush that they have come near.
    pub(super) fn place(&mut self, body: &Body, rule: Rule, events: &mut impl Sink<Event>) {
        events.announce(rule, || Event::Moved { shifts: self.layout.shifts_to(body) });
        self.put(body);
        self.flush_ambushes(body, events);
    }

    pub(super) fn put(&mut self, body: &Body) {
        for &(unit, base) in body.bases() {
            self.layout.set(unit, Some(base));
            let unit = self.unit_mut(unit);
            (unit.presence, unit.front) = (Presence::OnTable, Some(base.front()));
        }
    }
}

pub(super) fn in_the_way(other: UnitId, rule: Rule) -> Refusal {
    rule.refuses(say!("{other} is in the way", "{other} barre le passage", other))
}

pub(super) fn wagon_or_gun(unit: UnitId) -> Refusal {
    rule::WAGONS_AND_GUNS.refuses(say!(
        "{unit} may not move into contact or support",
        "{unit} ne peut se porter ni au contact ni en soutien",
        unit
    ))
}

fn too_few_bases() -> mitraille_core::Message {
    say!(
        "the group has no such bases to bring up or put back",
        "le groupe n'a pas ces socles à faire monter ou descendre"
    )
}
