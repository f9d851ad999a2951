//! Assaults, worked out from the map; and what any attack asks for and leads to.

use mitraille_core::{Dice, Log, NoLog, Procedure, Refusal, Rule, Sink, UnitId, say};

use super::movement::Path;
use super::state::{Charge, March, Stage};
use super::{Bank, Cell, Event, HexBattle, Post, Readiness, switched_on};
use crate::activation::UNIT;
use crate::assault::few_enough_supports;
use crate::{Assault, CheckedAssault, Fate, Fighter, Troop, rule};

impl HexBattle {
    /// Refuses an attack after more than a basic move.
    #[inline]
    pub(super) fn has_time_to_attack(
        &self,
        unit: UnitId,
        march: March,
        log: &mut impl Log,
    ) -> Result<(), Refusal> {
        let (profile, spent) = (self.profile(unit), march.spent);
        let most =
            if profile.troop.is_battery() { 0 } else { profile.ratings.basic_move + march.road_bonus() };
        self.move_rule(unit).requires(spent <= most, || {
            say!(
                "{unit} has used {spent} UD, and may attack after {most} at most",
                "{unit} a dépensé {spent} UD, et n'attaque qu'après {most} au plus",
                unit,
                spent,
                most
            )
        })?;
        if spent > profile.ratings.basic_move {
            log.ruling(
                rule::ROAD,
                UNIT,
                say!("may still attack, having come by road", "peut encore attaquer, grâce à la route"),
            );
        }
        Ok(())
    }

    /// Whether `other` is ahead of the front line of `unit`, as everything is without Napoleonic formations.
    #[inline]
    pub(super) fn has_ahead(&self, unit: UnitId, other: UnitId) -> bool {
        let unit = self.unit(unit);
        !self.setup.optional().napoleonic_formations || unit.facing.has_ahead(unit.at, self.unit(other).at)
    }

    #[inline]
    pub(super) fn faces(&self, unit: UnitId, target: UnitId) -> Result<(), Refusal> {
        rule::ATTACK_AHEAD.requires(self.has_ahead(unit, target), || {
            say!(
                "{target} is not ahead of the front line of {unit}",
                "{target} n'est pas devant la ligne de front de {unit}",
                target,
                unit
            )
        })
    }

    /// The longest way back from `enemy` that a unit could need.
    pub(super) fn line_of_retreat(&self, unit: UnitId, enemy: UnitId) -> Path {
        let stance = self.unit(unit);
        self.retreat_from(
            unit,
            (stance.at, stance.bank),
            self.unit(enemy).at,
            stance.elements.saturating_sub(1).into(),
        )
    }

    fn retreat_from(&self, unit: UnitId, (at, bank): (Cell, Bank), enemy: Cell, most: usize) -> Path {
        let (mut best, mut hexes) = (Path::new(), at.neighbours());
        hexes.sort_by_key(|&next| -at.straightness(next, enemy));
        for next in hexes.into_iter().filter(|next| next.distance(enemy) > at.distance(enemy)) {
            if best.len() < most
                && self.is_free(next)
                && self.enemies_beside(self.profile(unit).side, next) == 0
                && let Ok(bank) = self.bank_after(at, bank, next, &mut NoLog)
            {
                let mut path = self.retreat_from(unit, (next, bank), enemy, most - 1);
                path.insert(0, (next, bank));
                best = if path.len() > best.len() { path } else { best };
            }
        }
        best
    }

    /// The assault that `attacker` may declare on `defender`.
    pub(super) fn charge(
        &self,
        attacker: UnitId,
        defender: UnitId,
        supports: &[UnitId],
    ) -> Result<Charge, Refusal> {
        rule::ASSAULT_ROLL.requires(self.unit(attacker).at.distance(self.unit(defender).at) == 1, || {
            say!(
                "{defender} is not next to {attacker}",
                "{defender} n'est pas à côté de {attacker}",
                defender,
                attacker
            )
        })?;
        self.faces(attacker, defender)?;
        few_enough_supports(supports.len())?;
        rule::SUPPORT.requires(!matches!(supports, [first, second] if first == second), || {
            say!("a unit supports only once", "une unité ne soutient qu'une fois")
        })?;
        supports.iter().try_for_each(|&unit| self.can_support(unit, attacker, defender))?;
        let is_breakthrough = matches!(self.state.stage, Stage::Breakthrough(_));
        Ok(Charge {
            attacker,
            defender,
            supports: [0, 1].map(|index| supports.get(index).copied()),
            is_breakthrough,
        })
    }

    pub(super) fn can_support(
        &self,
        unit: UnitId,
        attacker: UnitId,
        defender: UnitId,
    ) -> Result<(), Refusal> {
        let side = self.profile(attacker).side;
        switched_on(self.setup.optional().supported_assaults, rule::SUPPORT)?;
        let stance = self.unit(self.own(side, unit)?);
        rule::SUPPORT.requires(
            unit != attacker && matches!(stance.readiness, Readiness::Active | Readiness::Ready),
            || {
                say!(
                    "{unit} was not activated with the attacker, or has used its action",
                    "{unit} n'est pas du groupe de l'attaquant, ou a déjà agi",
                    unit
                )
            },
        )?;
        let is_placed =
            [attacker, defender].iter().all(|&other| stance.at.distance(self.unit(other).at) == 1);
        rule::SUPPORT_POSITION.requires(is_placed, || {
            say!(
                "{unit} is not next to both attacker and defender",
                "{unit} ne touche pas à la fois l'attaquant et le défenseur",
                unit
            )
        })?;
        rule::SUPPORT_POSITION.requires(self.enemies_beside(side, stance.at) == 1, || {
            say!("{unit} is in contact with another enemy", "{unit} est au contact d'un autre ennemi", unit)
        })?;
        self.faces(unit, defender)
    }

    fn fighter(&self, unit: UnitId, foe: UnitId) -> Fighter {
        let profile = self.profile(unit);
        Fighter::new(self.unit(unit).elements, profile.ratings.assault)
            .experience(profile.experience)
            .stoic(profile.stoic)
            .battery(profile.troop.is_battery())
            .leader(self.has_leader(unit))
            .retreat_room(self.line_of_retreat(unit, foe).len() as u8)
    }

    pub(super) fn assault(&self, charge: Charge, counter_charge: bool) -> Assault {
        let Charge { attacker, defender, .. } = charge;
        let assault = Assault::new(self.fighter(attacker, defender), self.fighter(defender, attacker))
            .from_rear(!self.has_ahead(defender, attacker))
            .tactical_bonus(self.state.tactical_bonus == Some(attacker))
            .defences(self.unit(defender).defences)
            .breakthrough(charge.is_breakthrough)
            .counter_charge(counter_charge);
        charge.supporters().fold(assault, |assault, unit| {
            assault.supported_by(self.unit(unit).elements, self.profile(unit).ratings.assault)
        })
    }

    pub(super) fn declare(&mut self, charge: Charge, dice: &mut impl Dice, events: &mut impl Sink<Event>) {
        let Charge { attacker: unit, defender: target, .. } = charge;
        charge.supporters().chain([unit]).for_each(|unit| self.spend(unit));
        let could_counter =
            self.profile(target).troop == Troop::Cavalry && self.unit(target).readiness == Readiness::Untried;
        let is_surprised = !self.has_ahead(target, unit);
        if could_counter && is_surprised {
            events.ruling(
                rule::ASSAULT_REAR,
                UNIT,
                say!("leaves no time for a counter-charge", "ne laisse pas le temps d'une contre-charge"),
            );
        }
        let rule = match charge.supports {
            _ if charge.is_breakthrough => rule::BREAKTHROUGH,
            [Some(_), _] => rule::SUPPORT_POSITION,
            _ => rule::ASSAULT_ROLL,
        };
        events.announce(rule, || Event::Charged { unit, target, supports: charge.supporters().collect() });
        if could_counter && !is_surprised {
            self.state.stage = Stage::Reaction(charge);
        } else {
            self.fight(charge, false, dice, events);
        }
    }

    pub(super) fn fight(
        &mut self,
        charge: Charge,
        counter_charge: bool,
        dice: &mut impl Dice,
        events: &mut impl Sink<Event>,
    ) {
        let Charge { attacker, defender, .. } = charge;
        let position = self.unit(defender).at;
        let outcome =
            CheckedAssault::new(&self.assault(charge, counter_charge), &self.setup.settings, events)
                .resolve(dice, events);
        events.announce(rule::ASSAULT_ROLL, || Event::Assaulted {
            unit: attacker,
            target: defender,
            outcome,
        });
        if counter_charge {
            self.spend(defender);
        }
        let retreats = [self.line_of_retreat(attacker, defender), self.line_of_retreat(defender, attacker)];
        self.suffer(attacker, outcome.attacker, &retreats[0], events);
        self.suffer(defender, outcome.defender, &retreats[1], events);
        let holds_its_ground = !outcome.attacker.destroyed && outcome.attacker.retreat == 0;
        if holds_its_ground && self.is_free(position) && self.advance(attacker, position).is_ok() {
            self.state.stage = Stage::Advance(charge, position);
        } else {
            self.next_unit(self.profile(attacker).side, dice, events);
        }
    }

    pub(super) fn advance(&self, unit: UnitId, to: Cell) -> Result<Bank, Refusal> {
        self.bank_after(self.unit(unit).at, self.unit(unit).bank, to, &mut NoLog)
    }

    pub(super) fn take_position(
        &mut self,
        charge: Charge,
        step: (Cell, Bank),
        dice: &mut impl Dice,
        events: &mut impl Sink<Event>,
    ) {
        let (unit, profile) = (charge.attacker, *self.profile(charge.attacker));
        events.announce(rule::TAKE_POSITION, || Event::Moved { unit, path: self.track(unit, &[step]) });
        self.walk(unit, &[step], events);
        let may_go_on = self.setup.optional().breakthroughs
            && matches!(profile.troop, Troop::Cavalry | Troop::ShockInfantry);
        if may_go_on
            && !charge.is_breakthrough
            && self.next_to(step.0, !profile.side).any(|enemy| self.has_ahead(unit, enemy))
        {
            self.state.stage = Stage::Breakthrough(unit);
        } else {
            self.next_unit(profile.side, dice, events);
        }
    }

    /// A unit has used its action, and has left any defences.
    pub(super) fn spend(&mut self, unit: UnitId) {
        let unit = self.unit_mut(unit);
        (unit.readiness, unit.defences) = (Readiness::Spent, false);
    }

    pub(super) fn suffer(
        &mut self,
        unit: UnitId,
        fate: Fate,
        retreat: &[(Cell, Bank)],
        events: &mut impl Sink<Event>,
    ) {
        let before = self.unit(unit).elements;
        if fate.elements_lost > 0 {
            let after = before - fate.elements_lost;
            self.unit_mut(unit).elements = after;
            events.announce(rule::ALTERNATE, || Event::Worn { unit, before, after });
        }
        if fate.destroyed {
            self.lift(unit);
            self.unit_mut(unit).readiness = Readiness::Destroyed;
        }
        if fate.leader_killed {
            let cause: Rule = if fate.destroyed { rule::SHARED_FATE } else { rule::LEADER_RISK };
            self.post_leader(self.profile(unit).side, Post::Killed, cause, events);
        }
        if let Some(path @ [_, ..]) = retreat.get(..fate.retreat.into()) {
            if self.has_leader(unit) {
                events.ruling(
                    rule::SHARED_FATE,
                    UNIT,
                    say!("its leader retreats with it", "son chef recule avec elle"),
                );
            }
            events.announce(rule::RETREAT, || Event::Retreated { unit, path: self.track(unit, path) });
            self.walk(unit, path, events);
            if path.len() >= 2 && self.setup.optional().napoleonic_formations {
                self.turn(unit, self.unit(unit).facing.turned(6), rule::ABOUT_FACE, events);
            }
        }
    }

    pub(super) fn turn(
        &mut self,
        unit: UnitId,
        to: super::Facing,
        rule: Rule,
        events: &mut impl Sink<Event>,
    ) {
        let stance = self.unit_mut(unit);
        let from = core::mem::replace(&mut stance.facing, to);
        stance.defences = false;
        events.announce(rule, || Event::Pivoted { unit, from, to });
    }
}
