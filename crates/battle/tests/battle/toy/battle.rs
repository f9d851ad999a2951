//! The toy on the engine's traits.

use mitraille_battle::{
    Advice, AsUsual, CommandId, Depiction, Enrolment, Field, Footprint, Handling, Member, Mustering, Options,
    PieceId, Recruit, Rolling, Rules, Scene, Secrets, Shape, Stance, Style, Umpiring, Way,
};
use mitraille_core::{Fault, Faults, Log, RandomDice, Refusal, Rule, Side, Term, Viewer, say, term};

use super::cells::{Cell, Row};
use super::play::Plan;
use super::rules::{Attack, SCOUT, SEQUENCE, SHORT, Shot};
use super::{
    Action, CELLS, Clock, DEADLY, Event, Flag, Flaw, House, Lane, MINABLE, Scenario, Scout, Toy, march,
    scout_of,
};

impl Rules for Lane {
    type Ruleset = Toy;
    type Scenario = Scenario;
    type Board = Row;
    type Setup = ();
    type Profile = ();
    type Charter = ();
    type Flag = Flag;
    type Piece = Scout;
    type Command = ();
    type Play = Clock;
    type Action = Action;
    type Plan = Plan;
    type Event = Event;
    type Telling = AsUsual;
    type Attack = Attack;

    const SEQUENCE: Rule = SEQUENCE;

    fn footprint_at(_: &Field<Self>, _: PieceId, cell: u8) -> Cell {
        Cell(cell)
    }

    fn decision(&self) -> (Side, Term) {
        (self.side, term!("act", "act", "agir"))
    }

    fn choices(&self, out: &mut Options<'_, Self>) {
        let side = self.side;
        out.offer_all(MINABLE.map(|cell| Action::Bury { cell }));
        out.offer_all((0..CELLS).map(|to| march(side, to)));
        out.offer_all([Action::Fire, Action::Wait]);
        if !out.contains(&Action::Wait) {
            return;
        }
        match self.settings().flaw {
            Flaw::OffersIllegal => out.push(march(side, CELLS)),
            Flaw::OffersTwice => out.push(Action::Wait),
            Flaw::FrenchAction => out.push(Action::Mumble),
            Flaw::DeadEnd if self.shot().range == 1 => out.clear(),
            Flaw::Endless => out.retain(|&action| action == Action::Wait),
            Flaw::ForgetsCache if self.play.has_fired.0 => out.reverse(),
            Flaw::OptionsAvoidMine => {
                out.retain(|&action| Some(action) != self.mine_of(!side).map(|to| march(side, to)));
            }
            _ => {}
        }
    }

    fn plan(&self, _: Side, action: &Action, log: &mut impl Log) -> Result<Plan, Refusal> {
        self.rule_on(*action, log)
    }

    fn carry_out(&mut self, plan: Plan, events: &mut impl Rolling<Self>) {
        self.take(plan, events);
    }

    fn attack(&self, plan: &Plan) -> Option<Attack> {
        let range = match self.settings().flaw {
            Flaw::PreviewFailsCheck => 9,
            Flaw::PreviewKnowsMine => self.mine_of(!self.side).unwrap_or(0) % 3,
            _ => self.shot().range,
        };
        matches!(plan, Plan::Fire(_)).then_some(Attack::Shot(Shot { range }))
    }
}

impl Mustering for Lane {
    fn muster(scenario: &Scenario, house: &House, faults: &mut Faults) -> Result<Self, Fault> {
        let mut roll = Enrolment::new(|side| ["Blue", "White"][side.index()], scenario.turns, house, faults);
        for ((side, id), cell) in scenario.scouts.iter().zip([0, CELLS - 1]) {
            roll.unit((side, id, "scouts"), (), Recruit::new(DEADLY, Some(cell), Scout::default()))?;
        }
        if scenario.turns < 10 {
            roll.warnings.ruling(SHORT, SCOUT, say!("a short game", "une partie courte"));
        }
        Ok(roll.finish(&Row::new(CELLS), (), (None, Side::First), Clock::default()).into())
    }

    fn validate_piece(&self, scout: PieceId) -> Result<(), Fault> {
        self.piece(scout).mine.map_or(Ok(()), |at| Fault::unless_within("mine", at, MINABLE))
    }

    fn validate(&self, faults: &mut Faults) {
        for scout in self.all_units().filter(|&scout| self.base(scout).is_none() && !self.is_over()) {
            faults.add(
                format_args!("pieces[{}]", scout.0),
                mitraille_core::wording!(
                    "expected a scout in the lane",
                    "il faut un éclaireur sur le chemin"
                ),
            );
        }
        faults.note(Fault::unless_within("play.clock", self.play.clock, 0..=1_000_000));
    }
}

impl Secrets for Lane {
    fn shown_piece(&self, scout: PieceId) -> Scout {
        Scout { has_mine: self.piece(scout).has_mine, mine: None }
    }

    fn shown_command(&self, _: CommandId) {}

    fn shown_play(&self, _: Viewer) -> Clock {
        self.play
    }

    fn guess(&mut self, side: Side, dice: &mut impl RandomDice) {
        let cell = if self.has(Flaw::ImaginesInvalid) { 0 } else { 1 + dice.pick(4).unwrap() as u8 };
        let scout = self.piece_mut(scout_of(side));
        scout.mine = scout.has_mine.then_some(cell);
        if self.has(Flaw::ImaginesOtherView) {
            self.play.clock += 2;
        }
    }

    fn may_reveal(&self, side: Side, action: &Action) -> bool {
        match (*action, self.mine_of(!side), self.settings().flaw) {
            (_, _, Flaw::NeverReveals) => false,
            (Action::March { to, .. }, Some(mine), Flaw::RevealKnowsMine) => to == mine,
            (Action::March { to, .. }, Some(_), _) => MINABLE.contains(&to),
            _ => false,
        }
    }
}

impl Depiction for Lane {
    fn draw(&self) -> Scene {
        let mut scene = Scene::new([i32::from(CELLS) * 1000, 1000]);
        for (unit, cell) in self.in_sight(self.all_units()) {
            let (centre, side) = (cell.spot(), self.side(unit));
            scene.draw(Style::Unit, Shape::Circle { centre, radius: 400 }).of_unit(side, unit);
            scene.draw(Style::Ink, Shape::Label { centre, size: 200, text: self.name(unit).into() });
            if let Some(centre) = self.mine_of(side).map(|cell| Cell(cell).spot()) {
                scene.draw(Style::Hidden, Shape::Circle { centre, radius: 100 }).of_side(side);
            }
        }
        scene
    }
}

impl Handling for Lane {
    fn ways(&self, members: &[Member]) -> Result<Vec<Way<'_, Action>>, Refusal> {
        let is_open = |&to: &u8| !self.has(Flaw::ReachAvoidsMine) || self.mine_of(!self.side) != Some(to);
        let place = |to| (Stance::new(Cell(to).spot(), 0), march(self.side, to));
        let places = (0..CELLS).filter(is_open).map(place).filter(|(_, it)| self.actors(it) == members);
        Ok(vec![Way::among(1000, places.collect())])
    }
}

impl Umpiring for Lane {}

impl Advice for Lane {
    fn adviser(&self) -> impl FnMut(&Action, &Plan) -> Option<i32> {
        |action, _| {
            Some(match *action {
                Action::Fire => 10,
                Action::March { to, .. } => 5 - i32::from(to.abs_diff(self.cell_of(!self.side))),
                _ => 0,
            })
        }
    }
}
