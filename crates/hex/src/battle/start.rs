//! Whether play could go on from a state, be it a scenario's first or a save's.

use alloc::format;

use mitraille_battle::{Battle, Mobility, Mustering, PieceId, Presence, Status};
use mitraille_core::{Fault, Faults, NoLog, Side, Vocabulary, wording};

use super::setup::{leader_path, unit_path};
use super::state::{Charge, Stage};
use super::{HexBattle, Post, Readiness, Scenario};
use crate::Settings;
use crate::settings::FURTHEST;

impl Mustering for HexBattle {
    fn muster(scenario: &Scenario, settings: &Settings, faults: &mut Faults) -> Result<Self, Fault> {
        let battle = scenario.set_up(settings, faults)?;
        for side in Side::BOTH {
            for (index, unit) in battle.units_of(side).enumerate() {
                let place = battle.validate_place(unit, ["at", "crossing"]);
                faults.note(place.map_err(|fault| fault.inside(unit_path(side, index))));
            }
            faults.note(battle.validate_leader(side, &leader_path(side)));
            faults.note(battle.validate_zone(side));
        }
        Ok(battle)
    }

    fn validate_piece(&self, unit: PieceId) -> Result<(), Fault> {
        let is_known = !matches!(self.presence(unit), Presence::Hidden | Presence::Away);
        Fault::unless(
            is_known,
            "presence",
            wording!(
                "no unit of this game hides, or leaves the map and comes back",
                "dans ce jeu, aucune unité ne se cache, ni ne quitte la carte pour y revenir"
            ),
        )?;
        let agrees = self.base(unit).is_some() || self.piece(unit).readiness == Readiness::Spent;
        Fault::unless(
            agrees,
            "own.readiness",
            wording!(
                "expected `spent`, for a unit that is not on the map",
                "il faut `spent`, pour une unité qui n'est pas sur la carte"
            ),
        )?;
        let (full, is_gone) = (self.full_strength(unit), self.presence(unit) == Presence::Removed);
        let least = if is_gone { full } else { full - self.profile(unit).strength };
        Fault::unless_within("lost", self.lost(unit), least..=full)?;
        let is_expected = self.presence(unit) != Presence::Due || self.arrival_of(unit).is_some();
        Fault::unless(
            is_expected,
            "presence",
            wording!("it is no reinforcement", "ce n'est pas un renfort"),
        )?;
        if self.presence(unit) == Presence::Veiled {
            let is_deployed = self.footprint(unit).is_some_and(|&at| self.may_deploy_at(unit, at).is_ok());
            Fault::unless(
                is_deployed,
                "place",
                wording!(
                    "expected a free hex of its side's rows",
                    "il faut une case libre des rangées de son camp"
                ),
            )?;
        }
        self.validate_place(unit, ["place", "own.crossing"])
    }

    fn validate(&self, faults: &mut Faults) {
        let count = self.scenario().objectives.len();
        faults.note(Fault::unless_as_many("play.objectives", self.play.objectives.len(), count..=count));
        for side in Side::BOTH {
            faults.note(self.validate_leader(side, &format!("play.leaders[{}]", side.index())));
            faults.note(self.validate_zone(side));
        }
        if faults.iter().next().is_none() && !self.stage_is_possible() {
            faults.add(
                "play.stage",
                wording!(
                    "the units are not as this stage would have them",
                    "les unités ne sont pas comme le veut cette étape du tour"
                ),
            );
        }
    }
}

impl HexBattle {
    fn validate_place(&self, unit: PieceId, [place, crossing]: [&str; 2]) -> Result<(), Fault> {
        let Some(&at) = self.footprint(unit).filter(|_| !self.grid().is_misshapen) else { return Ok(()) };
        self.grid().check_dry(at, place)?;
        if !self.grid().ground(at).admits(self.arm(unit)) {
            let problem =
                wording!("{at} is barred to this kind of unit", "{at} est interdit à ce type d'unité");
            return Err(Fault::new(place, problem));
        }
        // By the list, so that a river that is at fault does not fault those who cross it.
        let is_river =
            || self.optional().rivers && self.scenario().map.rivers.iter().any(|river| river.contains(&at));
        if self.piece(unit).crossing && !is_river() {
            let problem = wording!("no river runs through {at}", "aucune rivière ne passe en {at}");
            return Err(Fault::new(crossing, problem));
        }
        Ok(())
    }

    fn validate_leader(&self, side: Side, path: &str) -> Result<(), Fault> {
        match self.play.leaders[side] {
            Some(_) if self.commands_of(side).len() == 0 => {
                Err(Fault::new(path, wording!("this side has no leader", "ce camp n'a pas de chef")))
            }
            Some(Post::Attached(unit)) if !self.has_unit(side, unit) || self.strength(unit) == 0 => {
                Err(Fault::new(
                    format_args!("{path}.with"),
                    wording!(
                        "expected a unit of his own side that takes part",
                        "il faut une unité de son camp, qui prenne part à la bataille"
                    ),
                ))
            }
            Some(Post::Killed | Post::Captured) if self.play.command_points[side] > 0 => Err(Fault::new(
                path,
                wording!(
                    "an army that has lost its leader has no command points",
                    "une armée qui a perdu son chef n'a pas de points de commandement"
                ),
            )),
            Some(Post::Detached { at, .. }) => {
                let field = format_args!("{path}.at");
                self.grid().check_dry(at, field)?;
                let is_safe = !self.is_within_enemy_grasp(side, at);
                Fault::unless(
                    is_safe,
                    field,
                    wording!(
                        "he would already be captured: an enemy is within 1 UD",
                        "il serait déjà capturé : un ennemi est à 1 UD ou moins"
                    ),
                )
            }
            _ => Ok(()),
        }
    }

    /// A side's rows must hold its undeployed units, whatever the other side does.
    fn validate_zone(&self, side: Side) -> Result<(), Fault> {
        if self.grid().is_misshapen {
            return Ok(());
        }
        let fault = |problem| Err(Fault::new(format_args!("{}.deploys_in", side.path()), problem));
        let [[first, last], [their_first, their_last]] = [side, !side].map(|side| self.scenario().zone(side));
        let last_row = self.grid().rows as i16 - 1;
        let is_on_map = 0 <= first && first <= last && last <= last_row;
        if self.scenario().sides[side].deploys_in.is_some() && !is_on_map {
            return fault(wording!(
                "expected a first and a last row, from 0 to {last_row}",
                "il faut une première et une dernière rangée, de 0 à {last_row}"
            ));
        }
        let both_deploy = Side::BOTH.into_iter().all(|side| self.is_deploying(side));
        // It is told once, to a side that has chosen its rows if one has.
        let chooser = Side::BOTH.into_iter().rfind(|&side| self.scenario().sides[side].deploys_in.is_some());
        if both_deploy
            && side == chooser.unwrap_or(Side::Second)
            && first <= their_last
            && their_first <= last
        {
            return fault(wording!(
                "the two sides would deploy in the same rows",
                "les deux camps se déploieraient dans les mêmes rangées"
            ));
        }
        // Each must find room, even if all the others have taken hexes that it could use.
        let ours = self.undeployed(side).count();
        let one_of = |&arm| self.undeployed(side).find(|&unit| self.arm(unit) == arm);
        match Mobility::ALL.iter().filter_map(one_of).map(|unit| self.places_for(unit).count()).min() {
            Some(room) if room < ours => fault(wording!(
                "these rows have room for {room} units, and {ours} are to deploy",
                "ces rangées ont de la place pour {room} unités, et il y en a {ours} à déployer"
            )),
            _ => Ok(()),
        }
    }

    /// Whether `side` has units that are still to deploy, or to be shown.
    fn is_deploying(&self, side: Side) -> bool {
        self.undeployed(side).chain(self.veiled(side)).next().is_some()
    }

    fn stage_is_possible(&self) -> bool {
        use Readiness::{Active, Named, Ready};
        let (side, stage) = (self.side, self.play.stage);
        let stands = |side, unit| self.own(side, unit).is_ok();
        let is = |unit, readiness| stands(side, unit) && self.piece(unit).readiness == readiness;
        let group_is = |side, allowed: &[Readiness]| {
            self.group.iter().all(|&unit| stands(side, unit) && allowed.contains(&self.piece(unit).readiness))
        };
        let acts = |side| group_is(side, &[Active, Ready]);
        let fits = match stage {
            Stage::Over(report) => return self.status() == Status::Over(report),
            _ if self.is_over() => false,
            Stage::Deployment(_) => return self.undeployed(side).next().is_some() && self.group.is_empty(),
            Stage::Leaders(_) => self.group.is_empty(),
            Stage::Token(_) => !self.bowl[side].is_empty() && self.group.is_empty(),
            Stage::Grouping(main) => {
                let can_roll = || self.activation(main, 0, 0).prepare(self.settings(), &mut NoLog).is_ok();
                is(main, Named) && group_is(side, &[Named]) && can_roll()
            }
            Stage::Ordering(_) => self.those(Active).next().is_some() && acts(side),
            Stage::Acting(unit, march) => is(unit, Active) && march.spent <= FURTHEST + 1 && acts(side),
            Stage::Reaction(charge @ Charge { attacker, defender, .. }) => {
                let are_there = charge.supporters().chain([attacker]).all(|unit| stands(!side, unit));
                are_there && stands(side, defender) && self.touches(attacker, defender) && acts(!side)
            }
            Stage::Advance(Charge { attacker, .. }, to) => {
                let is_next = self.own(side, attacker).is_ok_and(|at| at.distance(to) == 1);
                is_next && self.is_free(to) && acts(side)
            }
            Stage::Breakthrough(unit) => stands(side, unit) && acts(side),
        };
        fits && !Side::BOTH.into_iter().any(|side| self.is_deploying(side))
    }
}
