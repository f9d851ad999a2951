//! The toy as a [`Battle`].

use mitraille_core::{
    Battle, BySide, Decision, Dice, Ending, Fault, Faults, Log, Names, RandomDice, Refusal, Report, Rule,
    Scene, Shape, Side, Sink, Status, Step, Style, UnitId, UnitReport, Viewer, say, term,
};

use super::play::Plan;
use super::rules::{Attack, SCOUT, SEQUENCE, SHORT, Shot};
use super::{Action, CELLS, DEADLY, Flaw, Happening, House, Lane, MINABLE, Scenario, State, Toy, View};
use super::{march, scout_of};

impl Battle for Lane {
    type Ruleset = Toy;
    type Scenario = Scenario;
    type State = State;
    type Action = Action;
    type Plan = Plan;
    type Event = Happening;
    type View = View;
    type Attack = Attack;

    const VERSION: u32 = 1;
    const SEQUENCE: Rule = SEQUENCE;

    fn start(scenario: &Scenario, &house: &House) -> Result<Self, Faults> {
        let (mut names, mut faults) =
            (Names::new(BySide(["Blue".into(), "White".into()])), Faults::default());
        for (_, id) in scenario.scouts.iter() {
            names.enrol(id, "scouts", &mut faults)?;
        }
        faults.note(Fault::unless_within("turns", scenario.turns, 1..=100));
        let mut state = State::default();
        state.scouts[Side::Second].at = CELLS - 1;
        faults.into_result().map(|()| Self { house, names, turns: scenario.turns, state, has_fired: false })
    }

    fn with_state(&self, state: State) -> Result<Self, Faults> {
        let mut faults = Faults::default();
        for (_, scout) in state.scouts.iter() {
            faults.note(Fault::unless_within("at", scout.at, 0..=CELLS - 1));
            faults.note(scout.mine.map_or(Ok(()), |cell| Fault::unless_within("mine", cell, MINABLE)));
            if !self.has(Flaw::TrustsSavedWounds) {
                faults.note(Fault::unless_within("wounds", scout.wounds, 0..=DEADLY));
            }
        }
        if state.scouts[Side::First].at == state.scouts[Side::Second].at {
            faults.add("at", "the scouts overlap");
        }
        faults.note(Fault::unless_within("clock", state.clock, 0..=1_000_000));
        faults.into_result().map(|()| Self { state, ..self.clone() })
    }

    fn state(&self) -> &State {
        &self.state
    }

    fn settings(&self) -> &House {
        &self.house
    }

    fn names(&self) -> &Names {
        &self.names
    }

    fn warnings(&self) -> Vec<Step> {
        let mut warnings = Vec::new();
        if self.turns < 10 {
            warnings.ruling(SHORT, SCOUT, say!("a short game", "une partie courte"));
        }
        warnings
    }

    fn status(&self) -> Status {
        let turn = (self.state.clock / 2).clamp(1, 1000) as u16;
        match self.state.scouts.iter().find(|(_, scout)| scout.wounds >= DEADLY) {
            Some((side, _)) => Status::Over(Report::new(Some(!side), Ending::Victory, turn)),
            None if turn > self.turns && !self.has(Flaw::Endless) => {
                Status::Over(Report::new(None, Ending::TurnLimit, self.turns))
            }
            None => Status::Deciding(Decision::new(self.side(), turn, term!("act", "act", "agir"))),
        }
    }

    fn units(&self) -> Vec<UnitReport> {
        let report = |side| {
            let wounds = self.state.scouts[side].wounds;
            assert!(wounds <= DEADLY, "more wounds than it can take");
            UnitReport::new(
                self.names.unit(scout_of(side)).unwrap(),
                side,
                SCOUT,
                DEADLY.into(),
                wounds.into(),
            )
        };
        Side::BOTH.map(report).into()
    }

    fn options(&self, out: &mut Vec<Action>) {
        let side = self.side();
        out.clear();
        out.extend(MINABLE.map(|cell| Action::Bury { cell }));
        out.extend((0..CELLS).map(|to| march(side, to)));
        out.extend([Action::Fire, Action::Wait]);
        out.retain(|action| self.check(side, action).is_ok());
        if !out.contains(&Action::Wait) {
            return;
        }
        match self.house.flaw {
            Flaw::OffersIllegal => out.push(march(side, CELLS)),
            Flaw::OffersTwice => out.push(Action::Wait),
            Flaw::FrenchAction => out.push(Action::Mumble),
            Flaw::DeadEnd if self.shot().range == 1 => out.clear(),
            Flaw::Endless => *out = vec![Action::Wait],
            Flaw::ForgetsCache if self.has_fired => out.reverse(),
            Flaw::OptionsAvoidMine => {
                out.retain(|&action| Some(action) != self.enemy_mine().map(|to| march(side, to)));
            }
            _ => {}
        }
    }

    fn may_reveal(&self, side: Side, action: &Action) -> bool {
        match (*action, self.state.scouts[!side].mine, self.house.flaw) {
            (_, _, Flaw::NeverReveals) => false,
            (Action::March { to, .. }, Some(mine), Flaw::RevealKnowsMine) => to == mine,
            (Action::March { to, .. }, Some(_), _) => MINABLE.contains(&to),
            _ => false,
        }
    }

    fn plan(&self, _: Side, action: &Action, log: &mut impl Log) -> Result<Plan, Refusal> {
        self.rule_on(*action, log)
    }

    fn carry_out(&mut self, plan: Plan, dice: &mut impl Dice, events: &mut impl Sink<Happening>) {
        self.play(plan, dice, events);
    }

    fn preview(&self, action: &Action) -> Option<Attack> {
        let is_legal = self.check(self.side(), action).is_ok() || self.has(Flaw::PreviewsRefused);
        let range = match self.house.flaw {
            Flaw::PreviewFailsCheck => 9,
            Flaw::PreviewKnowsMine => self.enemy_mine().unwrap_or(0) % 3,
            _ => self.shot().range.min(3),
        };
        (*action == Action::Fire && is_legal).then_some(Attack::Shot(Shot { range }))
    }

    fn reach(&self, unit: UnitId) -> Vec<Shape> {
        let is_avoided = |to| self.has(Flaw::ReachAvoidsMine) && self.enemy_mine() == Some(to);
        let is_open =
            |&to: &u8| self.check(self.side(), &Action::March { unit, to }).is_ok() && !is_avoided(to);
        (0..CELLS).filter(is_open).map(|to| Shape::Circle { centre: spot(to), radius: 500 }).collect()
    }

    fn view(&self, viewer: Viewer) -> View {
        let has_mine = BySide::from_fn(|side| self.state.scouts[side].mine.is_some());
        let mut state = self.state;
        for side in Side::BOTH {
            state.scouts[side].mine.take_if(|_| !viewer.is_privy_to(side));
        }
        View { house: self.house, names: self.names.clone(), turns: self.turns, state, has_mine }
    }

    fn imagine(view: &View, dice: &mut impl RandomDice) -> Self {
        let View { house, names, turns, mut state, has_mine } = view.clone();
        for side in Side::BOTH.into_iter().filter(|&side| has_mine[side]) {
            let cell = if house.flaw == Flaw::ImaginesInvalid { 0 } else { 1 + dice.pick(4).unwrap() as u8 };
            state.scouts[side].mine.get_or_insert(cell);
        }
        Self {
            house,
            names,
            turns: turns + u16::from(house.flaw == Flaw::ImaginesOtherView),
            state,
            has_fired: false,
        }
    }

    fn scene(view: &View) -> Scene {
        let mut scene = Scene::new([i32::from(CELLS) * 1000, 1000]);
        for (side, scout) in view.state.scouts.iter() {
            let (centre, unit) = (spot(scout.at), scout_of(side));
            scene.draw(Style::Unit, Shape::Circle { centre, radius: 400 }).of_unit(side, unit);
            scene.draw(
                Style::Ink,
                Shape::Label { centre, size: 200, text: view.names.unit(unit).unwrap().into() },
            );
            if let Some(cell) = scout.mine {
                scene.draw(Style::Hidden, Shape::Circle { centre: spot(cell), radius: 100 }).of_side(side);
            }
        }
        scene
    }

    fn appeal(&self, action: &Action) -> i32 {
        match *action {
            Action::Fire => 10,
            Action::March { to, .. } => 5 - i32::from(to.abs_diff(self.state.scouts[!self.side()].at)),
            _ => 0,
        }
    }
}

fn spot(cell: u8) -> [i32; 2] {
    [i32::from(cell) * 1000 + 500, 500]
}
