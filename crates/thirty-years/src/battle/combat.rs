//! Melees, worked out from where the units stand; and routs and pursuit.

use alloc::vec::Vec;

use mitraille_core::{Dice, Log, Procedure, Refusal, Rule, Sink, UnitId, say};
use mitraille_table::Face;
use mitraille_table::ud::{Body, Length, Manoeuvre, Pose, Rect, UD};

use super::units::{CLEARANCE, base_at};
use super::{Event, Presence, Terrain, ThirtyYearsBattle};
use crate::Category::{Cu, Cv, El, Wwg};
use crate::melee::{ATTACKER, DEFENDER};
use crate::{Ability, Attacked, CheckedMelee, Fighter, Going, Melee, Round, Troop, Weapon, rule};

/// How many units, each on the flank of the next, are followed to see who is free. A ring of them has no end.
const LONGEST_CHAIN: u8 = 8;

impl ThirtyYearsBattle {
    /// The enemy that a unit would roll against: the one on its front, unless that one rolls against another;
    /// or else the first that attacks it.
    fn principal(&self, unit: UnitId, chain: u8) -> Option<UnitId> {
        let ahead = self.opponent(unit).filter(|&(enemy, face)| {
            face == Face::Front || chain == 0 || self.principal(enemy, chain - 1) == Some(unit)
        });
        ahead.or_else(|| self.attackers(unit).min()).map(|(enemy, _)| enemy)
    }

    /// The attacker and the defender of the melee that `unit` rolls in. A second enemy on a flank rolls in none.
    pub(super) fn pairing(&self, unit: UnitId) -> Option<[UnitId; 2]> {
        let principal = |unit| self.principal(unit, LONGEST_CHAIN);
        let enemy = principal(unit).filter(|&enemy| principal(enemy) == Some(unit))?;
        let rank = |unit: UnitId, foe: UnitId| {
            let faces_foe = self.opponent(unit).is_some_and(|(ahead, _)| ahead == foe);
            (faces_foe, self.unit(unit).charged, self.side(unit) == self.state.side)
        };
        Some(if rank(unit, enemy) > rank(enemy, unit) { [unit, enemy] } else { [enemy, unit] })
    }

    /// A unit as it stands, with nobody round it.
    pub(super) fn bare_fighter(&self, unit: UnitId, base: &Rect) -> Fighter {
        let (profile, settings) = (self.profile(unit), &self.setup.settings);
        let fighter = Fighter::new(profile.troop)
            .abilities(profile.abilities)
            .quality(profile.quality)
            .cohesion_lost(self.unit(unit).cohesion_lost)
            .obstacle(self.obstacle(base))
            .general(self.general_of(unit) == Some(unit));
        // Camels and elephants are at home in some bad going, which is then not the worst for them.
        let worst = self.terrains(base).max_by_key(|&terrain| {
            (fighter.clone().terrain(terrain).is_hampered(settings), settings.terrain.going(terrain))
        });
        fighter.terrain(worst.unwrap_or_default())
    }

    fn fighter(&self, unit: UnitId, foe: UnitId) -> Option<Fighter> {
        let (base, theirs) = (self.layout.get(unit)?, self.layout.get(foe)?);
        let faces_foe = base.is_against(theirs).is_some() || theirs.is_against(base) == Some(Face::Front);
        let attacked = match self.attackers(unit).any(|(_, face)| face != Face::Front) {
            _ if !faces_foe => Attacked::Flank,
            true => Attacked::FrontAndFlank,
            false => Attacked::Front,
        };
        let overlaps = match self.profile(unit).category() {
            _ if faces_foe => self.overlaps(unit, base.front(), theirs),
            Wwg => self.overlaps(unit, theirs.post_against(Face::Front), theirs),
            _ => 0,
        };
        let is_on_hill = |base| self.stands_in(base, |kind| kind == Terrain::Hill);
        let is_sunken = |base| self.stands_in(base, Terrain::is_sunken);
        let touches = |test: fn(&super::Profile) -> bool| {
            self.layout
                .within(base, Length::ZERO)
                .any(|(other, _)| other != unit && test(self.profile(other)))
        };
        let fighter = self
            .bare_fighter(unit, base)
            .attacked(attacked)
            .overlaps(overlaps)
            .combined_arms(self.has_supporting_arm(unit, base))
            .higher((is_on_hill(base) && !is_on_hill(theirs)) || (is_sunken(theirs) && !is_sunken(base)))
            .near_camels(touches(|other| {
                other.troop == Troop::LightCamelry || other.abilities.has(Ability::Camel)
            }))
            .near_elephants(touches(|other| other.category() == El));
        Some(fighter)
    }

    /// The friends of `unit` that overlap `foe`, which it fights along `front`.
    fn overlaps(&self, unit: UnitId, front: Pose, foe: &Rect) -> u8 {
        let overlaps_on = |outward: i32| {
            self.layout.within(foe, Length::ZERO).any(|(friend, own)| {
                self.side(friend) == self.side(unit)
                    && front.local(own.centre()).x * outward >= UD - Length::TOLERANCE
                    && front.facing.to(own.front().facing) % 180 == 0
                    && !self.profile(friend).is_wagon_or_gun()
                    && !self.is_in_melee(friend)
            })
        };
        u8::from(overlaps_on(-1)) + u8::from(overlaps_on(1))
    }

    fn has_supporting_arm(&self, unit: UnitId, base: &Rect) -> bool {
        let supports = |friend: UnitId| {
            let profile = self.profile(friend);
            profile.troop == Troop::Pikemen
                || (matches!(profile.category(), Cv | Cu)
                    && profile.weapon.is_some_and(|weapon| weapon != Weapon::Bow))
        };
        matches!(self.profile(unit).troop, Troop::Arquebusiers | Troop::Musketeers)
            && self.layout.within(base, Length::ZERO).any(|(friend, own)| {
                self.side(friend) == self.side(unit)
                    && supports(friend)
                    && own.is_beside(base)
                    && self.going(own) == Going::Open
            })
    }

    /// The melee that `unit` rolls in, and its attacker and defender.
    pub(super) fn engagement(&self, unit: UnitId) -> Result<(Melee, [UnitId; 2]), Refusal> {
        let melee = |[attacker, defender]: [UnitId; 2]| {
            let round = if self.unit(attacker).charged { Round::First } else { Round::Later };
            Some((
                Melee::new(self.fighter(attacker, defender)?, self.fighter(defender, attacker)?).round(round),
                [attacker, defender],
            ))
        };
        let pair = self.layout.get(unit).and_then(|_| self.pairing(unit)).filter(|pair| {
            pair.iter().all(|&unit| self.state.stage != super::Stage::Melee || !self.unit(unit).done)
        });
        pair.and_then(melee).ok_or_else(|| {
            rule::ENGAGEMENT.refuses(say!(
                "{unit} has no melee to roll",
                "{unit} n'a pas de mêlée à résoudre",
                unit
            ))
        })
    }

    pub(super) fn prepare_melee(&self, melee: &Melee, log: &mut impl Log) -> CheckedMelee {
        for (fighter, who) in [(&melee.attacker, ATTACKER), (&melee.defender, DEFENDER)] {
            if fighter.combined_arms && fighter.attacked != Attacked::Flank {
                log.ruling(
                    rule::SUPPORTING_ARM,
                    who,
                    say!("has pikes or pistols beside it", "a des piques ou des pistolets à son côté"),
                );
            }
            if fighter.higher {
                log.ruling(rule::GROUND, who, say!("stands above its opponent", "domine son adversaire"));
            }
        }
        melee.prepare(&self.setup.settings, log)
    }

    pub(super) fn fight(
        &mut self,
        [attacker, defender]: [UnitId; 2],
        melee: CheckedMelee,
        dice: &mut impl Dice,
        events: &mut impl Sink<Event>,
    ) {
        let outcome = melee.resolve(dice, events);
        events.announce(rule::ENGAGEMENT, || Event::Fought { attacker, defender, outcome });
        for (unit, fate, foe) in
            [(attacker, outcome.attacker, defender), (defender, outcome.defender, attacker)]
        {
            self.unit_mut(unit).done = true;
            self.unit_mut(foe).victor = fate.routed;
            self.wear(unit, fate.loss, rule::LOSSES, events);
            if fate.general_killed {
                self.post_general(self.profile(unit).corps, None, rule::GENERAL_RISK, events);
            }
        }
    }

    /// Once every melee is fought: routs, then turning to face.
    pub(super) fn end_melees(&mut self, events: &mut impl Sink<Event>) {
        let fought: Vec<UnitId> =
            UnitId::all(self.state.units.len()).filter(|&unit| self.unit(unit).done).collect();
        // A unit turns even if it has routed its attacker, so that it pursues the right way.
        let fought_on: Vec<Option<Face>> = fought.iter().map(|&unit| self.face_to_turn_to(unit)).collect();
        self.rout_the_spent(fought.iter().copied(), events);
        for (unit, fought_on) in fought.into_iter().zip(fought_on) {
            if let Some((face, base)) = self.face_to_turn_to(unit).or(fought_on).zip(self.layout.get(unit)) {
                let turned = Body::new(unit, base.turned_to(face));
                if self.has_room(&turned, rule::TURN_TO_FACE).is_ok() {
                    self.place(&turned, rule::TURN_TO_FACE, events);
                }
            }
        }
        self.state.units.iter_mut().for_each(|unit| unit.charged = false);
    }

    /// The flank or rear that a unit is attacked on, if it has no enemy on its front. Wagons face every way.
    fn face_to_turn_to(&self, unit: UnitId) -> Option<Face> {
        let (_, face) = self.attackers(unit).min()?;
        (face != Face::Front && self.opponent(unit).is_none() && self.profile(unit).category() != Wwg)
            .then_some(face)
    }

    pub(super) fn wear(&mut self, unit: UnitId, loss: u8, rule: Rule, events: &mut impl Sink<Event>) {
        let before = self.cohesion(unit).left;
        let after = before.saturating_sub(loss);
        if after < before {
            self.unit_mut(unit).cohesion_lost += before - after;
            events.announce(rule, || Event::Worn { unit, before, after });
        }
    }

    /// Takes off those of `units` that have no cohesion left, and any that their rout carries away.
    pub(super) fn rout_the_spent(
        &mut self,
        units: impl Iterator<Item = UnitId>,
        events: &mut impl Sink<Event>,
    ) {
        let mut waiting: Vec<UnitId> = units.filter(|&unit| self.cohesion(unit).is_spent()).collect();
        waiting.reverse();
        while let Some(unit) = waiting.pop() {
            let Some(&base) = self.layout.get(unit).filter(|_| self.cohesion(unit).is_spent()) else {
                continue;
            };
            let path = base_at(base.front().advanced(-UD));
            let behind = self.layout.under(&path).filter(|&friend| self.side(friend) == self.side(unit));
            let behind: Vec<(UnitId, bool)> =
                behind.map(|friend| (friend, self.is_deep_behind(friend, unit))).collect();
            self.remove(unit, &base, events);
            for (friend, is_spared) in behind {
                if is_spared {
                    events.announce(rule::DEEP_ROUT, || Event::Spared { unit: friend });
                } else {
                    self.wear(friend, 1, rule::ROUT_BEHIND, events);
                    waiting.push(friend);
                }
            }
        }
    }

    fn remove(&mut self, unit: UnitId, base: &Rect, events: &mut impl Sink<Event>) {
        let (turn, corps) = (self.state.turn, self.profile(unit).corps);
        self.layout.set(unit, None);
        let state = self.unit_mut(unit);
        (state.presence, state.front, state.routed_in, state.victor) =
            (Presence::Routed, None, Some(turn), false);
        self.state.evaders.retain(|pair| !pair.contains(&unit));
        events.announce(rule::ROUT, || Event::Routed { unit });
        if self.general_of(unit) == Some(unit) {
            let others = self.members(corps).filter_map(|other| {
                Some((self.layout.get(other)?.centre().square_distance(base.centre()), other))
            });
            self.post_general(corps, others.min().map(|(_, other)| other), rule::GENERAL_POST, events);
        }
    }

    /// The turn in which the front pikemen of this deep formation routed.
    pub(super) fn front_pikes_fell(&self, [front, _]: [u16; 2]) -> Option<u16> {
        self.setup
            .squadron(front)
            .find(|&unit| self.profile(unit).troop == Troop::Pikemen)
            .and_then(|pikes| self.unit(pikes).routed_in)
    }

    /// Whether `unit` stands behind `ahead` in a deep formation that still holds.
    fn is_deep_behind(&self, unit: UnitId, ahead: UnitId) -> bool {
        let deep = |unit| self.setup.squadrons[usize::from(self.profile(unit).squadron)].deep;
        let Some(pair @ [front, rear]) = deep(unit).filter(|&pair| deep(ahead) == Some(pair)) else {
            return false;
        };
        let Some((base, theirs)) = self.layout.get(unit).zip(self.layout.get(ahead)) else { return false };
        // The place of each unit left in a squadron, across the rank that it should be in; none if it has left it.
        let files = |squadron, rank: Pose| {
            self.setup.squadron(squadron).filter_map(|unit| self.layout.get(unit)).map(move |other| {
                let place = rank.local(other.front().at);
                (other.front().facing == rank.facing && place.y.abs() <= Length::TOLERANCE).then_some(place.x)
            })
        };
        let span = files(front, theirs.front())
            .chain(files(rear, base.front()))
            .try_fold((Length::ZERO, Length::ZERO), |(left, right), file| {
                file.map(|file| (file.min(left), file.max(right)))
            });
        base.is_behind(theirs)
            && span.is_some_and(|(left, right)| right - left <= 2 * UD + Length::TOLERANCE)
            && self.front_pikes_fell(pair).is_none_or(|turn| turn == self.state.turn)
    }

    /// Where a victor would advance to, if it is free to.
    pub(super) fn pursuing(&self, unit: UnitId) -> Option<Body> {
        let may_pursue = self.state.units.get(unit.index())?.victor && !self.profile(unit).is_wagon_or_gun();
        let start =
            Body::new(unit, *self.layout.get(unit).filter(|_| may_pursue && !self.is_in_melee(unit))?);
        let longest = Length::of(self.setup.settings.table.pursuit);
        let by = start.bases()[0].1.front().facing.step(longest);
        let length = start.sweep(&self.layout, by, |_, _| true).map_or(longest, |(length, ..)| length);
        let after = |length: Length| start.after(Manoeuvre::Advance(length.into())).0;
        let is_barred =
            self.enemy_ahead(self.side(unit), &after(length).bases()[0].1).is_some_and(|(enemy, face)| {
                self.is_in_melee(enemy) || self.may_charge(unit, enemy, face).is_err()
            });
        let length = if is_barred { length - CLEARANCE } else { length };
        Some(after(length))
            .filter(|end| length > Length::TOLERANCE && self.has_room(end, rule::PURSUIT).is_ok())
    }
}
