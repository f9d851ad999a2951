//! Fire in a battle: who can see whom, priorities, and the sharing of losses.

use alloc::vec::Vec;

use mitraille_core::{Dice, Log, Procedure, Refusal, Sink, UnitId, say};
use mitraille_table::cm::{Length, Rect};
use smallvec::SmallVec;

use super::{Event, Flag, PrinciplesBattle};
use crate::fighter::UNIT;
use crate::fire::MOST_FIRERS;
use crate::{CheckedFire, Fighter, Fire, Footing, Morale, Order, Troop, rule};

/// So much wood or village can be seen through.
const SCREEN: Length = Length::whole(5);

/// A legal shot.
#[derive(Debug)]
pub(super) struct Volley {
    units: Vec<UnitId>,
    /// The nearest first.
    targets: Vec<UnitId>,
    pub(super) fire: Fire,
    pub(super) checked: CheckedFire,
}

impl PrinciplesBattle {
    /// How far `unit` can fire, if it can.
    #[inline]
    pub(super) fn reach_of(&self, unit: UnitId) -> Option<Length> {
        let profile = self.profile(unit);
        let bare = Fighter::new(profile.troop, 1)
            .formation(self.unit(unit).formation)
            .skirmishers(profile.skirmishers);
        bare.reach(&self.setup.settings).map(Length::of)
    }

    /// Where `target` comes in the priorities of `unit`, the lowest first, if it can be fired at.
    fn aim(&self, unit: UnitId, base: &Rect, target: UnitId, theirs: &Rect) -> Result<u8, Refusal> {
        let (gap, reach) = (base.gap(theirs), self.reach_of(unit));
        rule::FIRE_RANGE.requires(reach.is_some_and(|reach| gap <= reach), || {
            say!(
                "{target} is at {gap}, out of the range of {unit}",
                "{target} est à {gap}, hors de portée de {unit}",
                unit,
                target,
                gap
            )
        })?;
        if self.is_in_melee(unit) || self.is_in_melee(target) {
            let is_coming_in = gap <= Length::TOLERANCE
                && self.is(target, Flag::Charging)
                && !self.is(unit, Flag::Charging)
                && (self.is_square(unit) || self.is_in_front(unit, target));
            return rule::FIRE_RANGE
                .requires(is_coming_in, || {
                    say!(
                        "there is no fire into or out of a melee",
                        "on ne tire ni dans une mêlée ni depuis une mêlée"
                    )
                })
                .map(|()| 0);
        }
        rule::FIRE_RANGE.requires(self.is_square(unit) || base.faces(theirs), || {
            say!(
                "{target} is outside the arc of {unit}",
                "{target} est hors de l'angle de tir de {unit}",
                unit,
                target
            )
        })?;
        let line = if self.is_square(unit) { base.shortest_line_to(theirs) } else { base.line_to(theirs) };
        let screen: Length = self
            .setup
            .ground
            .along(line)
            .filter(|(kind, _)| kind.footing() >= Footing::Wood)
            .map(|(_, outline)| outline.depth_along(line))
            .sum();
        rule::FIRE_RANGE.requires(
            screen <= SCREEN && self.layout.across(line).all(|other| other == unit || other == target),
            || say!("{unit} cannot see {target}", "{unit} ne voit pas {target}", unit, target),
        )?;
        Ok(if gap > self.setup.settings.ranges.muskets {
            3
        } else if self.profile(target).troop == Troop::Cavalry {
            1
        } else {
            2
        })
    }

    /// The enemies that share the first place in the priorities of `unit`, the nearest first.
    pub(super) fn first_targets(&self, unit: UnitId) -> SmallVec<[UnitId; 4]> {
        let Some((base, reach)) = self.layout.get(unit).zip(self.reach_of(unit)) else {
            return SmallVec::new();
        };
        let near = self.enemies_within(self.side(unit), base, reach);
        let mut ranked: SmallVec<[_; 8]> = near
            .filter_map(|(enemy, theirs)| {
                Some((self.aim(unit, base, enemy, theirs).ok()?, base.gap(theirs), enemy))
            })
            .collect();
        ranked.sort_unstable();
        ranked.iter().take_while(|target| target.0 == ranked[0].0).map(|target| target.2).collect()
    }

    #[inline]
    pub(super) fn is_loaded(&self, unit: UnitId) -> bool {
        !self.is(unit, Flag::Fired) && !self.is(unit, Flag::Done)
    }

    /// `unit`, on `base`, and the neighbours that can join its fire at `target`.
    pub(super) fn firing_group(&self, unit: UnitId, base: Rect, target: UnitId) -> Vec<UnitId> {
        let joins = |other| {
            self.is_own_unit(other) && self.is_loaded(other) && self.first_targets(other).contains(&target)
        };
        self.layout.group(unit, base, joins).units().collect()
    }

    pub(super) fn firing(
        &self,
        units: &[UnitId],
        targets: &[UnitId],
        log: &mut impl Log,
    ) -> Result<Volley, Refusal> {
        let side = self.state.side;
        rule::FIRE_PRIORITY
            .requires((1..=MOST_FIRERS).contains(&units.len()) && !targets.is_empty(), || {
                say!("1 to 12 units fire at a target", "de 1 à 12 unités tirent sur une cible")
            })?;
        let (mut distance, mut ordered) = (Length::ZERO, Vec::new());
        for (index, &unit) in units.iter().enumerate() {
            let base = self.own_unit(side, unit)?;
            rule::FIRE_PRIORITY.requires(self.is_loaded(unit) && !units[..index].contains(&unit), || {
                say!("{unit} has had its fire", "{unit} a déjà eu son tir", unit)
            })?;
            let is_neighbour = index == 0
                || units[..index]
                    .iter()
                    .any(|&other| self.layout.get(other).is_some_and(|theirs| theirs.touches(base)));
            rule::FIRE_PRIORITY.requires(is_neighbour, || {
                say!(
                    "{unit} touches none of the units named before it",
                    "{unit} ne touche aucune des unités citées avant lui",
                    unit
                )
            })?;
            let first = self.first_targets(unit);
            for &target in targets.iter().take(first.len() + 1) {
                let theirs = self.own_unit(!side, target)?;
                self.aim(unit, base, target, theirs)?;
                distance = distance.max(base.gap(theirs));
            }
            let (rule, count) = if self.is_square(unit) {
                (rule::SQUARE_FIRE, first.len())
            } else {
                (rule::FIRE_PRIORITY, 1)
            };
            let is_right = targets.len() == count
                && first.iter().filter(|target| targets.contains(target)).count() == count;
            rule.requires(is_right, || {
                say!(
                    "{unit} must fire at {count} of its first targets, such as {first}",
                    "{unit} doit tirer sur {count} de ses cibles prioritaires, dont {first}",
                    unit,
                    count,
                    first = first[0]
                )
            })?;
            if index == 0 {
                ordered.extend(first.into_iter().filter(|target| targets.contains(target)));
            }
        }
        if self.is_square(units[0]) {
            log.ruling(
                rule::SQUARE_FIRE,
                UNIT,
                say!(
                    "fires all round; first targets: {count}",
                    "tire tout autour ; cibles prioritaires : {count}",
                    count = targets.len()
                ),
            );
        }
        let fire = Fire::new(
            units.iter().map(|&unit| self.fighter(unit)),
            self.fighter(ordered[0]),
            distance.into(),
        );
        Ok(Volley {
            units: units.into(),
            targets: ordered,
            checked: fire.prepare(&self.setup.settings, log)?,
            fire,
        })
    }

    /// Whether `unit` may keep its fire.
    pub(super) fn may_hold_fire(&self, unit: UnitId, log: &mut impl Log) -> Result<(), Refusal> {
        let Some((base, goal)) = self.layout.get(unit).filter(|_| self.is_loaded(unit)).zip(self.goal(unit))
        else {
            return Ok(());
        };
        let targets = self.first_targets(unit);
        match self.barring(unit, base, goal).filter(|enemy| targets.contains(enemy)) {
            Some(enemy) => rule::ORDERS_BLOCKED.requires(self.order_of(unit) != Some(Order::Engage), || {
                say!(
                    "{enemy} bars the way of {unit}, and must be engaged",
                    "{enemy} barre la route de {unit}, qui doit l'engager",
                    enemy,
                    unit
                )
            }),
            None => {
                targets.first().inspect(|&&enemy| {
                    log.ruling(
                        rule::ORDERS_OBJECTIVE,
                        UNIT,
                        say!("{enemy} is not in the way", "{enemy} n'est pas sur le chemin", enemy),
                    )
                });
                Ok(())
            }
        }
    }

    pub(super) fn shoot(
        &mut self,
        Volley { units, targets, checked, .. }: Volley,
        dice: &mut impl Dice,
        events: &mut impl Sink<Event>,
    ) {
        let outcome = checked.resolve(dice, events);
        events.announce(rule::FIRE_CHART, || Event::Fired {
            units: units.clone(),
            targets: targets.clone(),
            outcome,
        });
        units.iter().for_each(|&unit| self.set(unit, Flag::Fired, true));
        let (losses, count) = (usize::from(outcome.losses), targets.len());
        for (index, &target) in targets.iter().enumerate() {
            let share = (losses / count + usize::from(index < losses % count)) as u8;
            if share > 0
                && self.wear(
                    target,
                    share,
                    if count > 1 { rule::SQUARE_FIRE } else { rule::FIRE_CHART },
                    dice,
                    events,
                )
            {
                let test = Morale::new(self.fighter(target)).in_contact(self.is_in_melee(target));
                self.test_morale(target, &test, Some(units[0]), dice, events);
            }
        }
    }
}
