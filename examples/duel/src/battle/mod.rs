//! The duel, from the first pace to the second wound.

mod data;

use mitraille::{
    Battle, Decision, Dice, Ending, Fault, Faults, Log, Names, NoLog, Procedure, RandomDice, Refusal, Report,
    Rule, Scene, Shape, Side, Sink, Status, Style, UnitId, UnitReport, Viewer, Vocabulary, say, term,
};
use schemars::JsonSchema;
use serde::Serialize;

pub use data::{Action, Attack, Duellist, Event, Scenario, State};

use crate::{CheckedShot, Pistols, Settings, Shot, ShotOutcome, rule};

const STRIDE: u8 = 2;
const BARRIER: u8 = 4;
const LOSING_WOUNDS: u8 = 2;

/// A duel in progress. It has no secrets, so it is its own view.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct Duel {
    settings: Settings,
    names: Names,
    ground: u8,
    turn_limit: u16,
    state: State,
}

/// An action that has been found legal.
pub enum Plan {
    Advance,
    Aim,
    Fire(CheckedShot),
}

impl Duel {
    fn side(&self) -> Side {
        Side::BOTH[usize::from(self.state.actions % 2)]
    }

    fn paces(&self) -> u8 {
        self.state.duellists.iter().fold(self.ground, |left, (_, own)| left.saturating_sub(own.advanced))
    }

    fn shot(&self) -> Shot {
        let own = self.state.duellists[self.side()];
        Shot { paces: self.paces(), aimed: own.aiming, wounded: own.wounds > 0 }
    }
}

fn unit_of(side: Side) -> UnitId {
    UnitId(u8::from(side).into())
}

impl Battle for Duel {
    type Ruleset = Pistols;
    type Scenario = Scenario;
    type State = State;
    type Action = Action;
    type Plan = Plan;
    type Event = Event;
    type View = Self;
    type Attack = Attack;

    const VERSION: u32 = 1;
    const SEQUENCE: Rule = rule::SEQUENCE;

    fn start(scenario: &Scenario, &settings: &Settings) -> Result<Self, Faults> {
        let (mut names, mut faults) = (Names::new(scenario.duellists.clone()), Faults::default());
        for (side, name) in scenario.duellists.iter() {
            names.enrol(name, format_args!("duellists[{}]", side.index()), &mut faults)?;
        }
        faults.note(Fault::unless_within("paces", scenario.paces, BARRIER..=40));
        faults.note(Fault::unless_within("turn_limit", scenario.turn_limit, 1..=100));
        faults.into_result()?;
        let (ground, turn_limit) = (scenario.paces, scenario.turn_limit.into());
        Ok(Self { settings, names, ground, turn_limit, state: State::default() })
    }

    fn with_state(&self, state: State) -> Result<Self, Faults> {
        let duel = Self { state, ..self.clone() };
        Fault::unless_within("actions", state.actions, 0..=2 * self.turn_limit)?;
        for (side, duellist) in state.duellists.iter() {
            let field = format_args!("duellists[{}].wounds", side.index());
            Fault::unless_within(field, duellist.wounds, 0..=LOSING_WOUNDS)?;
        }
        if duel.paces() < BARRIER {
            return Err(Fault::new("duellists", "they have advanced too near each other").into());
        }
        Ok(duel)
    }

    fn state(&self) -> &State {
        &self.state
    }

    fn settings(&self) -> &Settings {
        &self.settings
    }

    fn names(&self) -> &Names {
        &self.names
    }

    fn status(&self) -> Status {
        let (begun, turn) = (self.state.actions.div_ceil(2), self.state.actions / 2 + 1);
        match self.state.duellists.iter().find(|(_, duellist)| duellist.wounds == LOSING_WOUNDS) {
            Some((loser, _)) => Status::Over(Report::new(Some(!loser), Ending::Victory, begun)),
            None if turn > self.turn_limit => Status::Over(Report::new(None, Ending::TurnLimit, begun)),
            None => Status::Deciding(Decision::new(self.side(), turn, term!("act", "act", "agir"))),
        }
    }

    fn units(&self) -> Vec<UnitReport> {
        let report = |(side, duellist): (Side, &Duellist)| {
            let fate = match duellist.wounds {
                LOSING_WOUNDS => term!("fallen", "fallen", "à terre"),
                _ => term!("standing", "standing", "debout"),
            };
            UnitReport::new(self.names.side(side), side, fate, LOSING_WOUNDS.into(), duellist.wounds.into())
        };
        self.state.duellists.iter().map(report).collect()
    }

    fn options(&self, out: &mut Vec<Action>) {
        out.clear();
        out.extend(Action::ALL.iter().filter(|action| self.check(self.side(), action).is_ok()));
    }

    fn plan(&self, _: Side, action: &Action, log: &mut impl Log) -> Result<Plan, Refusal> {
        match action {
            Action::Advance => {
                let paces = self.paces();
                rule::ADVANCE.requires(paces >= BARRIER + STRIDE, || {
                    say!("they are only {paces} paces apart", "ils ne sont qu'à {paces} pas", paces)
                })?;
                Ok(Plan::Advance)
            }
            Action::Aim => Ok(Plan::Aim),
            Action::Fire => self.shot().prepare(&self.settings, log).map(Plan::Fire),
        }
    }

    fn carry_out(&mut self, plan: Plan, dice: &mut impl Dice, events: &mut impl Sink<Event>) {
        let (side, unit) = (self.side(), unit_of(self.side()));
        self.state.actions += 1;
        self.state.duellists[side].aiming = matches!(plan, Plan::Aim);
        match plan {
            Plan::Advance => {
                self.state.duellists[side].advanced += STRIDE;
                events.announce(rule::ADVANCE, || Event::Advanced { unit, paces: self.paces() });
            }
            Plan::Aim => events.announce(rule::AIM, || Event::Aimed { unit }),
            Plan::Fire(shot) => {
                let outcome = shot.resolve(dice, events);
                events.announce(rule::ROLL, || Event::Fired { unit, outcome });
                let target = &mut self.state.duellists[!side];
                target.wounds += u8::from(outcome == ShotOutcome::Wound);
                if target.wounds == LOSING_WOUNDS {
                    events.announce(rule::HONOUR, || Event::Fell { unit: unit_of(!side) });
                }
            }
        }
    }

    fn preview(&self, action: &Action) -> Option<Attack> {
        let is_shot = *action == Action::Fire && self.check(self.side(), action).is_ok();
        is_shot.then(|| Attack::Shot(self.shot()))
    }

    /// An advance goes to one place only, so there is nothing to shade.
    fn view(&self, _: Viewer) -> Self {
        self.clone()
    }

    fn imagine(view: &Self, _: &mut impl RandomDice) -> Self {
        view.clone()
    }

    fn scene(view: &Self) -> Scene {
        let from_edge = |paces: u8| (i32::from(paces) + 2) * 1000;
        let mut scene = Scene::new([from_edge(view.ground + 2), 4000]);
        for (side, duellist) in view.state.duellists.iter() {
            let x = from_edge([duellist.advanced, view.ground - duellist.advanced][side.index()]);
            let name = Shape::Label { centre: [x, 3000], size: 500, text: view.names.side(side).into() };
            scene
                .draw(Style::Unit, Shape::Circle { centre: [x, 1500], radius: 500 })
                .of_unit(side, unit_of(side));
            scene.draw(Style::Ink, name);
        }
        scene
    }

    /// In wounds per hundred actions. An aimed shot takes two.
    fn appeal(&self, action: &Action) -> i32 {
        let percent = |shot: Shot| {
            let odds = shot.prepare(&self.settings, &mut NoLog).ok().and_then(|shot| shot.odds().ok());
            odds.map_or(0, |odds| (100.0 * odds.chance(|&end| end == ShotOutcome::Wound).to_f64()) as i32)
        };
        match action {
            Action::Advance => 1,
            Action::Aim => percent(Shot { aimed: true, ..self.shot() }) / 2,
            Action::Fire => percent(self.shot()),
        }
    }
}
