//! What the toy allows, and what then happens.

use mitraille_core::{Audience, Dice, Log, Objection, Procedure, Refusal, Roll, Side, Sink, Situation, say};

use super::rules::{Aim, FIRE, MARCH, MINE, SCOUT, SEQUENCE, Shot, unlisted};
use super::{Action, CELLS, Flaw, Happening, Lane, MINABLE, scout_of};

pub(crate) enum Plan {
    Bury(u8),
    March(u8),
    Fire(Aim),
    Wait,
}

impl Lane {
    pub(super) fn has(&self, flaw: Flaw) -> bool {
        self.house.flaw == flaw
    }

    pub(super) fn side(&self) -> Side {
        Side::BOTH[self.state.clock as usize % 2]
    }

    pub(super) fn enemy_mine(&self) -> Option<u8> {
        self.state.scouts[!self.side()].mine
    }

    pub(super) fn shot(&self) -> Shot {
        Shot { range: self.state.scouts[Side::First].at.abs_diff(self.state.scouts[Side::Second].at) }
    }

    pub(super) fn rule_on(&self, action: Action, log: &mut impl Log) -> Result<Plan, Refusal> {
        let is_burying = matches!(action, Action::Bury { .. });
        let sequence = if self.has(Flaw::RefusalUnlisted) { unlisted::WHIMS[0] } else { SEQUENCE };
        sequence.requires(is_burying == (self.state.clock < 2), || match self.house.flaw {
            Flaw::FrenchRefusal => say!("not now", "{plus tard}"),
            Flaw::RefusalNamesMine => {
                say!("mind {cell}", "gare à {cell}", cell = self.enemy_mine().unwrap_or(0))
            }
            _ => say!("not now", "pas maintenant"),
        })?;
        match action {
            Action::Bury { cell } => {
                MINE.requires(MINABLE.contains(&cell), || say!("not in {cell}", "pas en {cell}", cell))?;
                Ok(Plan::Bury(cell))
            }
            Action::March { unit, to } => {
                assert!(!self.has(Flaw::TrustsUnitNumber) || unit.index() < 2, "no such unit");
                let (own, enemy) = (self.state.scouts[self.side()], self.state.scouts[!self.side()]);
                let is_free = (to < CELLS || self.has(Flaw::MarchesOffTable))
                    && (to != enemy.at || self.has(Flaw::MarchesOntoEnemy));
                MARCH
                    .requires(unit == scout_of(self.side()) && own.at.abs_diff(to) == 1 && is_free, || {
                        say!("{unit} cannot go to {to}", "{unit} ne peut aller en {to}", unit, to)
                    })?;
                Ok(Plan::March(to))
            }
            Action::Fire => match self.shot().check(&self.house, log) {
                Ok(aim) => Ok(Plan::Fire(aim)),
                Err(Objection::Refused(refusal)) => Err(refusal),
                Err(Objection::Invalid(fault)) => unreachable!("{fault}"),
            },
            Action::Wait | Action::Mumble => Ok(Plan::Wait),
        }
    }

    pub(super) fn play<S: Sink<Happening>>(&mut self, plan: Plan, dice: &mut impl Dice, events: &mut S) {
        let side = self.side();
        match plan {
            Plan::Bury(cell) => {
                self.state.scouts[side].mine = Some(cell);
                events.tell(Audience::Only(side), MINE, || Happening::Buried { cell });
            }
            Plan::March(to) => {
                self.state.scouts[side].at = to;
                events.announce(MARCH, || Happening::Marched { to });
                if self.state.scouts[!side].mine.take_if(|mine| *mine == to).is_some() {
                    self.wound(side, 1, events);
                }
            }
            Plan::Fire(aim) => {
                let hits = aim.resolve(dice, events).0;
                self.wound(!side, hits, events);
                self.has_fired = true;
            }
            Plan::Wait => self.wait(dice, events),
        }
        self.state.clock += 1;
    }

    fn wound(&mut self, side: Side, wounds: u8, events: &mut impl Sink<Happening>) {
        self.state.scouts[side].wounds += wounds;
        assert!(!self.has(Flaw::PanicsOnSecondWound) || self.state.scouts[side].wounds < 2, "a second wound");
        events.announce(FIRE, || Happening::Wounded { wounds });
    }

    /// Does nothing, unless there is a flaw.
    fn wait<S: Sink<Happening>>(&mut self, dice: &mut impl Dice, events: &mut S) {
        let (side, is_recorded) = (self.side(), std::any::type_name_of_val(dice).contains("Recorded"));
        match (self.house.flaw, self.enemy_mine()) {
            (Flaw::LogWounds, _) if S::KEEPS_STEPS => self.state.scouts[side].wounds += 1,
            (Flaw::LogRolls, _) if S::KEEPS_STEPS => _ = dice.roll(Roll::d6(FIRE, SCOUT), events),
            (Flaw::RecordWounds, _) if is_recorded => self.state.scouts[side].wounds += 1,
            (Flaw::LosesFieldInJson, _) => self.state.unsaved = true,
            (Flaw::FrenchEvent, _) => events.announce(SEQUENCE, || Happening::Mumbled),
            (Flaw::EventNamesMine, Some(cell)) => events.announce(MINE, || Happening::Buried { cell }),
            _ => {}
        }
    }
}
