//! What the toy allows, and what then happens.

use mitraille_battle::Battle;
use mitraille_battle::{Audience, Ending, Report, Rolling, Sink};
use mitraille_core::{Log, Objection, Refusal, Roll, Side, Situation, say};

use super::cells::Cell;
use super::rules::{Aim, FIRE, MARCH, MINE, SCOUT, SEQUENCE, Shot, unlisted};
use super::{Action, CELLS, Event, Flaw, Lane, MINABLE, Scout, scout_of};

pub(crate) enum Plan {
    Bury(u8),
    March(u8),
    Fire(Aim),
    Wait,
}

impl Lane {
    pub(super) fn has(&self, flaw: Flaw) -> bool {
        self.settings().flaw == flaw
    }

    pub(super) fn cell_of(&self, side: Side) -> u8 {
        self.base(scout_of(side)).unwrap().0
    }

    pub(crate) fn mine_of(&self, side: Side) -> Option<u8> {
        self.piece(scout_of(side)).mine
    }

    pub(super) fn shot(&self) -> Shot {
        Shot { range: self.cell_of(Side::First).abs_diff(self.cell_of(Side::Second)) }
    }

    pub(super) fn rule_on(&self, action: Action, log: &mut impl Log) -> Result<Plan, Refusal> {
        let is_burying = matches!(action, Action::Bury { .. });
        let sequence = if self.has(Flaw::RefusalUnlisted) { unlisted::WHIMS[0] } else { SEQUENCE };
        sequence.requires(is_burying == (self.play.clock < 2), || match self.settings().flaw {
            Flaw::FrenchRefusal => say!("not now", "{plus tard}"),
            Flaw::RefusalNamesMine => {
                say!("mind {cell}", "gare à {cell}", cell = self.mine_of(!self.side).unwrap_or(0))
            }
            _ => say!("not now", "pas maintenant"),
        })?;
        match action {
            Action::Bury { cell } => {
                MINE.requires(MINABLE.contains(&cell), || say!("not in {cell}", "pas en {cell}"))?;
                Ok(Plan::Bury(cell))
            }
            Action::March { unit, to } => {
                assert!(!self.has(Flaw::TrustsUnitNumber) || unit.index() < 2, "no such unit");
                let (own, enemy) = (self.cell_of(self.side), self.cell_of(!self.side));
                let is_free = (to < CELLS || self.has(Flaw::MarchesOffTable))
                    && (to != enemy || self.has(Flaw::MarchesOntoEnemy));
                MARCH.requires(unit == scout_of(self.side) && own.abs_diff(to) == 1 && is_free, || {
                    say!("{unit} cannot go to {to}", "{unit} ne peut aller en {to}")
                })?;
                Ok(Plan::March(to))
            }
            Action::Fire => match self.shot().check(self.settings(), log) {
                Ok(aim) => Ok(Plan::Fire(aim)),
                Err(Objection::Refused(refusal)) => Err(refusal),
                Err(Objection::Invalid(fault)) => unreachable!("{fault}"),
            },
            Action::Wait | Action::Mumble => Ok(Plan::Wait),
        }
    }

    pub(super) fn take(&mut self, plan: Plan, events: &mut impl Rolling<Self>) {
        let side = self.side;
        match plan {
            Plan::Bury(cell) => {
                *self.piece_mut(scout_of(side)) = Scout { has_mine: true, mine: Some(cell) };
                events.tell(Audience::Only(side), MINE, || Event::Buried { cell });
            }
            Plan::March(to) => {
                self.shift(&[(scout_of(side), [Cell(to)])], MARCH, events);
                if self.mine_of(!side) == Some(to) {
                    *self.piece_mut(scout_of(!side)) = Scout::default();
                    self.wound(side, events);
                }
            }
            Plan::Fire(aim) => {
                match events.resolve(&aim).0 {
                    0 => events.announce(FIRE, || Event::Missed),
                    _ => self.wound(!side, events),
                }
                self.play.has_fired.0 = true;
            }
            Plan::Wait => self.wait(events),
        }
        (self.play.clock, self.side) = (self.play.clock + 1, !side);
        let (turn, last) = (self.play.clock / 2, self.turn_limit());
        if !self.is_over() {
            self.turn = turn.clamp(1, last.into()) as u16;
            if turn > last.into() && !self.has(Flaw::Endless) {
                self.end(Report::new(None, Ending::TurnLimit, last), SEQUENCE, events);
            }
        }
    }

    fn wound(&mut self, side: Side, events: &mut impl Sink<Self>) {
        let (scout, turn) = (scout_of(side), self.turn);
        if self.wear(scout, 1, FIRE, events) == 0 {
            self.remove(scout, FIRE, events);
            self.end(Report::new(Some(!side), Ending::Victory, turn), FIRE, events);
        }
        assert!(!self.has(Flaw::PanicsOnSecondWound) || self.lost(scout) < 2, "a second wound");
    }

    /// Does nothing, unless there is a flaw.
    fn wait<S: Rolling<Self>>(&mut self, events: &mut S) {
        let (side, is_recorded) = (self.side, std::any::type_name::<S>().contains("Recorded"));
        match (self.settings().flaw, self.mine_of(!side)) {
            (Flaw::LogWounds, _) if S::KEEPS_STEPS => self.wound(side, events),
            (Flaw::LogRolls, _) if S::KEEPS_STEPS => _ = events.roll(Roll::d6(FIRE, SCOUT)),
            (Flaw::RecordWounds, _) if is_recorded => self.wound(side, events),
            (Flaw::LosesFieldInJson, _) => self.play.unsaved = true,
            (Flaw::FrenchEvent, _) => events.announce(SEQUENCE, || Event::Mumbled),
            (Flaw::EventNamesMine, Some(cell)) => events.announce(MINE, || Event::Buried { cell }),
            _ => {}
        }
    }
}
