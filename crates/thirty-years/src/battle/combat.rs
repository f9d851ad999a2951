//! Melees, worked out from where the units stand.

use alloc::vec::Vec;

use mitraille_battle::{PieceId, Rolling, Sink};
use mitraille_core::{Log, Refusal, say};
use mitraille_table::ud::{Body, Length, Pose, Rect, UD};
use mitraille_table::{Face, Tabletop};
use smallvec::SmallVec;

use super::{Event, Profile, Stage, ThirtyYearsBattle};
use crate::Category::{Cu, Cv, El, Wwg};
use crate::melee::{ATTACKER, DEFENDER};
use crate::{
    Ability, Attacked, CheckedMelee, Fighter, Going, Melee, MeleeOutcome, Obstacle, Round, Troop, Weapon,
    rule,
};

/// How many units, each on the flank of the next, are followed to see who is free. A ring of them has no end.
const LONGEST_CHAIN: u8 = 8;

impl ThirtyYearsBattle {
    /// The enemies that `unit` might roll against: those on its front, unless they must roll against another; and unless
    /// one of those must roll against it, those that attack it.
    fn foes(&self, unit: PieceId, chain: u8) -> SmallVec<[PieceId; 4]> {
        let is_free = |&(enemy, _): &(PieceId, Face)| !self.has_had_its_go(enemy, Stage::Melee);
        let (mut foes, mut is_held) = (SmallVec::new(), false);
        for (enemy, face) in self.opponents(unit).filter(is_free) {
            let ends_chain = face == Face::Front || chain == 0;
            let theirs = if ends_chain { SmallVec::from_slice(&[unit]) } else { self.foes(enemy, chain - 1) };
            foes.extend(theirs.contains(&unit).then_some(enemy));
            is_held |= theirs[..] == [unit];
        }
        if !is_held {
            foes.extend(self.attackers(unit).filter(is_free).map(|(enemy, _)| enemy));
        }
        foes
    }

    /// The enemies that `unit` may roll against now. A second enemy on a flank rolls against nobody.
    pub(crate) fn partners(&self, unit: PieceId) -> SmallVec<[PieceId; 4]> {
        if !self.is_in_melee(unit) || self.has_had_its_go(unit, Stage::Melee) {
            return SmallVec::new();
        }
        let mut foes = self.foes(unit, LONGEST_CHAIN);
        foes.retain(|enemy| self.foes(*enemy, LONGEST_CHAIN).contains(&unit));
        foes
    }

    /// The attacker and the defender of the melee that `unit` rolls in. Of several, it takes the enemy on its front.
    pub(crate) fn pairing(&self, unit: PieceId) -> Option<[PieceId; 2]> {
        let precedence = |enemy| self.base(enemy).map(|base| self.ground().centrality(base.centre()));
        let order = |&enemy: &PieceId| (!self.attacks(unit, enemy), precedence(enemy));
        self.partners(unit).into_iter().min_by_key(order).map(|enemy| self.roles(unit, enemy))
    }

    /// Which of two that are in contact is the attacker, and which the defender.
    pub(crate) fn roles(&self, unit: PieceId, enemy: PieceId) -> [PieceId; 2] {
        let rank =
            |unit, foe| (self.attacks(unit, foe), self.piece(unit).charged, self.side(unit) == self.side);
        if rank(unit, enemy) > rank(enemy, unit) { [unit, enemy] } else { [enemy, unit] }
    }

    /// A unit as it stands, with nobody round it.
    pub(crate) fn bare_fighter(&self, unit: PieceId, base: &Rect) -> Fighter {
        let (profile, settings) = (self.profile(unit), self.settings());
        let fighter = Fighter::new(profile.troop)
            .abilities(profile.abilities)
            .quality(profile.quality)
            .cohesion_lost(self.lost(unit))
            .general(self.has_general(unit) && !self.command(self.command_of(unit)).stays_out);
        // Camels and elephants are at home in some bad going, which is then not the worst for them.
        let worst = self.footings(base).max_by_key(|&terrain| {
            (fighter.clone().terrain(terrain).is_hampered(settings), settings.terrain.going(terrain), terrain)
        });
        fighter.terrain(worst.unwrap_or_default())
    }

    fn fighter(&self, unit: PieceId, foe: PieceId) -> Option<Fighter> {
        let (base, theirs) = (self.base(unit)?, self.base(foe)?);
        let faces_foe = base.is_against(theirs).is_some() || theirs.is_against(base) == Some(Face::Front);
        let attacked = match self.attackers(unit).any(|(_, face)| face != Face::Front) {
            _ if !faces_foe => Attacked::Flank,
            true => Attacked::FrontAndFlank,
            false => Attacked::Front,
        };
        let overlaps = match self.category(unit) {
            _ if faces_foe => self.overlaps(unit, base.front(), theirs),
            Wwg => self.overlaps(unit, theirs.post_against(Face::Front), theirs),
            _ => 0,
        };
        let touches = |is_one: fn(&Profile) -> bool| {
            let mut near = self.board().near(base.centre(), UD);
            near.any(|(other, its)| other != unit && is_one(self.profile(other)) && its.touches(base))
        };
        let is_camel =
            |other: &Profile| other.troop == Troop::LightCamelry || other.abilities.has(Ability::Camel);
        let Profile { tags, own_troop, .. } = self.profile(unit);
        let fighter = Fighter { own_troop: own_troop.clone(), ..self.bare_fighter(unit, base) }
            .tags(tags.clone())
            .ground(self.ground_under(Some(base)))
            .obstacle(self.obstacle(base).max(self.rampart(unit, foe)))
            .attacked(attacked)
            .overlaps(overlaps)
            .combined_arms(self.has_supporting_arm(unit, base))
            .higher(self.height_of(base) > self.height_of(theirs))
            .near_camels(touches(is_camel))
            .near_elephants(touches(|other| other.troop.category() == El));
        Some(fighter)
    }

    /// The friends of `unit` that overlap `foe`, which it fights along `front`.
    fn overlaps(&self, unit: PieceId, front: Pose, foe: &Rect) -> u8 {
        let overlaps_on = |outward: i32| {
            self.board().near_of(self.side(unit), foe.centre(), UD).any(|(friend, own)| {
                front.local(own.centre()).x * outward >= UD - Length::TOLERANCE
                    && front.facing.to(own.front().facing) % 180 == 0
                    && !self.profile(friend).is_wagon_or_gun()
                    && own.touches(foe)
                    && !self.is_in_melee(friend)
            })
        };
        u8::from(overlaps_on(-1)) + u8::from(overlaps_on(1))
    }

    fn has_supporting_arm(&self, unit: PieceId, base: &Rect) -> bool {
        let supports = |friend: PieceId| {
            let profile = self.profile(friend);
            profile.troop == Troop::Pikemen
                || (matches!(profile.troop.category(), Cv | Cu)
                    && profile.weapon.is_some_and(|weapon| weapon != Weapon::Bow))
        };
        matches!(self.profile(unit).troop, Troop::Arquebusiers | Troop::Musketeers)
            && self.board().near_of(self.side(unit), base.centre(), UD).any(|(friend, own)| {
                supports(friend) && own.is_beside(base) && own.touches(base) && self.going(own) == Going::Open
            })
    }

    pub(crate) fn melee_between(&self, [attacker, defender]: [PieceId; 2]) -> Option<Melee> {
        let round = if self.piece(attacker).charged { Round::First } else { Round::Later };
        Some(Melee::new(self.fighter(attacker, defender)?, self.fighter(defender, attacker)?).round(round))
    }

    /// The melee that `unit` rolls in, and its attacker and defender.
    pub(crate) fn engagement(&self, unit: PieceId) -> Result<(Melee, [PieceId; 2]), Refusal> {
        self.pairing(unit).and_then(|pair| Some((self.melee_between(pair)?, pair))).ok_or_else(|| {
            let message = say!("{unit} has no melee to roll", "{unit} n'a pas de mêlée à résoudre");
            rule::ENGAGEMENT.refuses(message)
        })
    }

    pub(crate) fn prepare_melee(
        &self,
        melee: &Melee,
        [attacker, defender]: [PieceId; 2],
        log: &mut impl Log,
    ) -> CheckedMelee {
        for (fighter, who, unit, foe) in
            [(&melee.attacker, ATTACKER, attacker, defender), (&melee.defender, DEFENDER, defender, attacker)]
        {
            if fighter.obstacle != Obstacle::None && self.rampart(unit, foe) == fighter.obstacle {
                let message = say!(
                    "the ground serves it as: {obstacle}",
                    "le terrain lui tient lieu de : {obstacle}",
                    obstacle = fighter.obstacle
                );
                log.ruling(rule::GROUND_KINDS, who, message);
            }
            if fighter.combined_arms && fighter.attacked != Attacked::Flank {
                let message =
                    say!("has pikes or pistols beside it", "a des piques ou des pistolets à son côté");
                log.ruling(rule::SUPPORTING_ARM, who, message);
            }
            if fighter.higher {
                log.ruling(rule::GROUND, who, say!("stands above its opponent", "domine son adversaire"));
            }
        }
        melee.prepare(self.settings(), log)
    }

    pub(crate) fn fight(&mut self, pair: [PieceId; 2], outcome: MeleeOutcome, events: &mut impl Sink<Self>) {
        let [attacker, defender] = pair;
        events.announce(rule::ENGAGEMENT, || Event::Fought { attacker, defender, outcome });
        let fates = [(attacker, outcome.attacker, defender), (defender, outcome.defender, attacker)];
        for (unit, fate, foe) in fates {
            self.piece_mut(unit).done = true;
            self.piece_mut(foe).victor = fate.routed;
            self.wear(unit, fate.loss, rule::LOSSES, events);
            // A second attacker, who now has nobody to roll against here, may have an attacker of its own.
            if let Some(&base) = self.base(unit).filter(|_| self.attackers(unit).count() > 1) {
                self.look_again_round(&base);
            }
            if fate.general_killed {
                self.post_general(self.command_of(unit), None, rule::GENERAL_RISK, events);
            }
        }
    }

    /// Once every melee is fought: routs, then turning to face.
    pub(crate) fn end_melees(&mut self, events: &mut impl Rolling<Self>) {
        let mut fought: Vec<_> = self.all_units().filter(|&unit| self.piece(unit).done).collect();
        // The first to turn may flush out an ambush, so the order of the file must not say which that is.
        fought.sort_unstable_by_key(|&unit| self.name(unit));
        // A unit turns even if it has routed its attacker, so that it pursues the right way.
        let flankers: Vec<_> = fought.iter().map(|&unit| self.flankers(unit)).collect();
        self.rout_the_spent(&fought, events);
        for (unit, before) in fought.into_iter().zip(flankers) {
            let Some(&base) = self.base(unit) else { continue };
            let flankers = Some(self.flankers(unit)).filter(|now| !now.is_empty()).unwrap_or(before);
            let enemies: Vec<_> = flankers.iter().map(|&(enemy, _)| enemy).collect();
            let faced = events.by_lot(&enemies, rule::TURN_TO_FACE, DEFENDER);
            let faced = flankers.into_iter().find(|&(enemy, _)| Some(enemy) == faced);
            let Some(turned) = faced.map(|(_, face)| base.turned_to(face)) else { continue };
            if self.has_room_in_sight(&Body::new(unit, turned), rule::TURN_TO_FACE).is_ok() {
                // It covers the same square, so no ambush can stop it.
                self.arrive(&Body::new(unit, turned), rule::TURN_TO_FACE, events);
            }
        }
        for unit in self.all_units() {
            let storming = (self.piece(unit).charged || self.piece(unit).storming) && self.is_in_melee(unit);
            (self.piece_mut(unit).charged, self.piece_mut(unit).storming) = (false, storming);
        }
    }

    /// The attackers that a unit with no enemy on its front may turn to: those that have rolled, if any have.
    fn flankers(&self, unit: PieceId) -> Vec<(PieceId, Face)> {
        // Wagons face every way.
        if self.category(unit) == Wwg || self.opponents(unit).next().is_some() {
            return Vec::new();
        }
        let has_rolled = self.attackers(unit).any(|(enemy, _)| self.piece(enemy).done);
        self.attackers(unit)
            .filter(|&(enemy, face)| face != Face::Front && self.piece(enemy).done == has_rolled)
            .collect()
    }
}
