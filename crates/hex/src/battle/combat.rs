//! Assaults, worked out from the map; and what any attack asks for and leads to.

use alloc::vec::Vec;

use mitraille_battle::{PieceId, Rolling};
use mitraille_core::{Log, NoLog, Refusal, say};

use super::movement::Stride;
use super::state::{Charge, Stage};
use super::{Cell, Event, HexBattle, Readiness, switched_on};
use crate::activation::UNIT;
use crate::assault::few_enough_supports;
use crate::{Assault, CheckedAssault, Fighter, Footing, Support, Troop, rule};

impl HexBattle {
    /// Refuses an attack after more than a basic move.
    #[inline]
    pub(crate) fn has_time_to_attack(&self, stride: Stride, log: &mut impl Log) -> Result<(), Refusal> {
        let Stride { unit, march, .. } = stride;
        let (profile, spent) = (self.profile(unit), march.spent);
        let most = match profile.ratings.basic_move {
            0 if profile.troop.is_battery() => 0,
            basic_move => basic_move + march.road_bonus(),
        };
        self.move_rule(unit).requires(spent <= most, || {
            say!(
                "{unit} has used {spent} UD, and may attack after {most} at most",
                "{unit} a dépensé {spent} UD, et n'attaque qu'après {most} au plus"
            )
        })?;
        if spent > profile.ratings.basic_move {
            let why = say!("may still attack, having come by road", "peut encore attaquer, grâce à la route");
            log.ruling(rule::ROAD, UNIT, why);
        }
        Ok(())
    }

    /// Whether `other` is ahead of the front line of `unit`, as everything is without Napoleonic formations.
    #[inline]
    pub(crate) fn has_ahead(&self, unit: PieceId, other: PieceId) -> bool {
        self.looks_toward(unit, self.at(other))
    }

    #[inline]
    pub(crate) fn looks_toward(&self, unit: PieceId, hex: Cell) -> bool {
        !self.optional().napoleonic_formations || self.piece(unit).facing.has_ahead(self.at(unit), hex)
    }

    #[inline]
    pub(crate) fn faces(&self, unit: PieceId, target: PieceId) -> Result<(), Refusal> {
        rule::ATTACK_AHEAD.requires(self.has_ahead(unit, target), || {
            say!(
                "{target} is not ahead of the front line of {unit}",
                "{target} n'est pas devant la ligne de front de {unit}"
            )
        })
    }

    /// The enemies that `unit` could assault from where it stands.
    pub(crate) fn assailable(&self, unit: PieceId) -> impl Iterator<Item = PieceId> {
        let enemies = self.next_to(self.at(unit), !self.side(unit));
        enemies.filter(move |&enemy| self.has_ahead(unit, enemy) && self.can_get_at(unit, enemy).is_ok())
    }

    /// The assault that `attacker` may declare on `defender`.
    pub(crate) fn charge(
        &self,
        attacker: PieceId,
        defender: PieceId,
        supports: &[PieceId],
    ) -> Result<Charge, Refusal> {
        self.own(!self.side(attacker), defender)?;
        rule::ASSAULT_ROLL.requires(self.touches(attacker, defender), || {
            say!("{defender} is not next to {attacker}", "{defender} n'est pas à côté de {attacker}")
        })?;
        self.faces(attacker, defender)?;
        self.can_get_at(attacker, defender)?;
        few_enough_supports(supports.len())?;
        rule::SUPPORT.requires(!matches!(supports, [first, second] if first == second), || {
            say!("a unit supports only once", "une unité ne soutient qu'une fois")
        })?;
        supports.iter().try_for_each(|&unit| self.can_support(unit, attacker, defender))?;
        let is_breakthrough = self.play.stage == Stage::Breakthrough(attacker);
        let supports = [0, 1].map(|index| supports.get(index).copied());
        Ok(Charge { attacker, defender, supports, is_breakthrough })
    }

    pub(crate) fn can_support(
        &self,
        unit: PieceId,
        attacker: PieceId,
        defender: PieceId,
    ) -> Result<(), Refusal> {
        let side = self.side(attacker);
        switched_on(self.optional().supported_assaults, rule::SUPPORT)?;
        let may_act = matches!(self.readiness_for(side, unit)?, Readiness::Active | Readiness::Ready);
        rule::SUPPORT.requires(unit != attacker && may_act, || {
            say!(
                "{unit} was not activated with the attacker, or has used its action",
                "{unit} n'est pas du groupe de l'attaquant, ou a déjà agi"
            )
        })?;
        let touches_both = self.touches(unit, attacker) && self.touches(unit, defender);
        rule::SUPPORT_POSITION.requires(touches_both, || {
            say!(
                "{unit} is not next to both attacker and defender",
                "{unit} ne touche pas à la fois l'attaquant et le défenseur"
            )
        })?;
        rule::SUPPORT_POSITION.requires(self.enemies_beside(side, self.at(unit)) == 1, || {
            say!("{unit} is in contact with another enemy", "{unit} est au contact d'un autre ennemi")
        })?;
        self.faces(unit, defender)?;
        self.can_get_at(unit, defender)
    }

    fn fighter(&self, unit: PieceId, foe: PieceId) -> Fighter {
        let (profile, terrain) = (self.profile(unit), &self.grid().ground(self.at(unit)).terrain);
        let (troop, own_troop, tags, ground) = self.marks(unit);
        Fighter {
            troop,
            own_troop,
            tags,
            ground,
            ..Fighter::new(self.strength(unit), profile.ratings.assault)
        }
        .experience(profile.experience)
        .stoic(profile.stoic)
        .battery(profile.troop.is_battery())
        .cavalry(profile.troop == Troop::Cavalry)
        .footing(if self.piece(unit).crossing { Footing::Soft } else { terrain.melee })
        .height(terrain.height)
        .leader(self.has_leader(unit))
        .retreat_room(self.retreat_room(unit, foe))
    }

    pub(crate) fn assault(&self, charge: Charge, counter_charge: bool) -> Assault {
        let Charge { attacker, defender, .. } = charge;
        let assault = Assault::new(self.fighter(attacker, defender), self.fighter(defender, attacker))
            .from_rear(!self.has_ahead(defender, attacker))
            .tactical_bonus(self.play.tactical_bonus == Some(attacker))
            .defences(self.piece(defender).defences)
            .breakthrough(charge.is_breakthrough)
            .across(self.water_between(attacker, defender).map_or(Footing::Firm, |water| water.melee))
            .counter_charge(counter_charge);
        charge.supporters().fold(assault, |assault, unit| {
            let (troop, own_troop, tags, ground) = self.marks(unit);
            let (elements, rating) = (self.strength(unit), self.profile(unit).ratings.assault);
            assault.with_support(Support { troop, own_troop, tags, ground, elements, assault: rating })
        })
    }

    /// The assault of `unit` on `target`: from where it stands, or after the cheapest move to contact that allows one.
    pub(crate) fn assault_on(&self, unit: PieceId, target: PieceId) -> Result<Assault, Refusal> {
        let alone = |battle: &Self| Ok(battle.assault(battle.charge(unit, target, &[])?, false));
        if self.touches(unit, target) {
            return alone(self);
        }
        let mut routes = Vec::from_iter(self.routes(self.next_stride(unit)).into_values());
        routes.retain(|(end, _)| {
            end.at.distance(self.at(target)) == 1 && self.has_time_to_attack(*end, &mut NoLog).is_ok()
        });
        routes.sort_by_key(|&(end, _)| end);
        let mut assaults = routes.iter().filter_map(|(_, route)| {
            let mut moved = self.clone();
            moved.walk(unit, &route.path, rule::STEP, &mut NoLog);
            alone(&moved).ok()
        });
        assaults.next().ok_or_else(|| {
            self.move_rule(unit).refuses(say!(
                "{unit} cannot get at {target} with a basic move",
                "{unit} ne peut pas aborder {target} avec un mouvement de base"
            ))
        })
    }

    pub(crate) fn declare(&mut self, charge: Charge, events: &mut impl Rolling<Self>) {
        let Charge { attacker: unit, defender: target, .. } = charge;
        charge.supporters().chain([unit]).for_each(|unit| self.spend(unit));
        let could_counter = self.profile(target).troop == Troop::Cavalry
            && self.piece(target).readiness == Readiness::Untried;
        let is_surprised = !self.has_ahead(target, unit);
        if could_counter && is_surprised {
            let why =
                say!("leaves no time for a counter-charge", "ne laisse pas le temps d'une contre-charge");
            events.ruling(rule::ASSAULT_REAR, UNIT, why);
        }
        let rule = match charge.supports {
            _ if charge.is_breakthrough => rule::BREAKTHROUGH,
            [Some(_), _] => rule::SUPPORT_POSITION,
            _ => rule::ASSAULT_ROLL,
        };
        events.announce(rule, || Event::Charged { unit, target, supports: charge.supporters().collect() });
        if could_counter && !is_surprised {
            self.enter(Stage::Reaction(charge));
        } else {
            self.fight(charge, false, events);
        }
    }

    pub(crate) fn fight(&mut self, charge: Charge, counter_charge: bool, events: &mut impl Rolling<Self>) {
        let Charge { attacker, defender, .. } = charge;
        let position = self.at(defender);
        let assault = CheckedAssault::new(&self.assault(charge, counter_charge), self.settings(), events);
        let outcome = events.resolve(&assault);
        events.announce(rule::ASSAULT_ROLL, || Event::Fought { unit: attacker, target: defender, outcome });
        if counter_charge {
            self.spend(defender);
        }
        // At most one of them retreats, and the other then stands as it did.
        self.suffer(attacker, outcome.attacker, defender, events);
        self.suffer(defender, outcome.defender, attacker, events);
        let holds_its_ground = !outcome.attacker.destroyed && outcome.attacker.retreat == 0;
        if holds_its_ground && self.is_free(position) && self.advance(attacker, position).is_ok() {
            self.enter(Stage::Advance(charge, position));
        } else {
            self.next_unit(events);
        }
    }

    pub(crate) fn advance(&self, unit: PieceId, to: Cell) -> Result<(), Refusal> {
        self.going(self.standing(unit), to, &mut NoLog).map(drop)
    }

    pub(crate) fn take_position(&mut self, charge: Charge, to: Cell, events: &mut impl Rolling<Self>) {
        let unit = charge.attacker;
        self.walk(unit, &[to], rule::TAKE_POSITION, events);
        let may_go_on = self.optional().breakthroughs
            && !charge.is_breakthrough
            && matches!(self.profile(unit).troop, Troop::Cavalry | Troop::ShockInfantry);
        if may_go_on && self.assailable(unit).next().is_some() {
            self.enter(Stage::Breakthrough(unit));
        } else {
            self.next_unit(events);
        }
    }

    /// A unit has used its action, and has left any defences.
    pub(crate) fn spend(&mut self, unit: PieceId) {
        self.set_readiness(unit, Readiness::Spent);
        self.piece_mut(unit).defences = false;
    }
}
