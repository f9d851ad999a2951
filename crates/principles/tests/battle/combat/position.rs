//! Positions to start from, and play from them.
//!
//! Blue acts, and faces up the table. Red faces down it. Both hold round a marker at (60, 55), and each general
//! rides with a squadron in a far corner. A unit has a strength of 10, and a line is 9 cm by 3.

use mitraille_battle::{Battle, Chronicle, CommandId, Happening, PieceId, Presence, Rules};
use mitraille_core::{Cm, Detail, Distance, Rule, Side, Step};
use mitraille_principles::{
    Action, Army, BaseEntry, DivisionEntry, Flag, Formation, Order, Piece, PrinciplesBattle, Reaction,
    Scenario, Settings, Stage, Start, Troop, UnitEntry, rule,
};
use mitraille_table::cm::{Manoeuvre, Point};
use mitraille_table::{Angle, Face};

use crate::cited;

pub(crate) const BLUE: Side = Side::First;
pub(crate) const RED: Side = Side::Second;
pub(crate) const UP: Angle = Angle::degrees(0);
pub(crate) const RIGHT: Angle = Angle::degrees(90);
pub(crate) const DOWN: Angle = Angle::degrees(180);
pub(crate) const LEFT: Angle = Angle::degrees(270);

pub(crate) fn cm(length: impl Into<f64>) -> Distance<Cm> {
    Distance::from_thousandths((length.into() * 1000.0).round() as i32)
}

pub(crate) fn point(x: impl Into<f64>, y: impl Into<f64>) -> Point {
    Point::new(cm(x), cm(y))
}

/// A unit with the middle of its front at this place.
pub(crate) fn unit(id: &str, troop: Troop, x: impl Into<f64>, y: impl Into<f64>) -> UnitEntry {
    UnitEntry::new(id, troop, 10).at(point(x, y))
}

#[derive(Clone)]
pub(crate) struct Position {
    pub(crate) scenario: Scenario,
    pub(crate) settings: Settings,
}

pub(crate) fn position(
    blue: impl IntoIterator<Item = UnitEntry>,
    red: impl IntoIterator<Item = UnitEntry>,
) -> Position {
    let army = |name: &str, mut units: Vec<UnitEntry>, y| {
        let staff = format!("{name} staff");
        units.push(unit(&staff, Troop::Cavalry, 170, y));
        Army::new(
            name,
            [DivisionEntry::new(format!("{name}s"), units).with(staff).arrow(vec![point(60, 55)])],
        )
    };
    let sides = [army("blue", Vec::from_iter(blue), 110), army("red", Vec::from_iter(red), 10)];
    Position { scenario: Scenario::new(sides, 5), settings: Settings::default() }
}

impl Position {
    pub(crate) fn and(mut self, side: Side, unit: UnitEntry) -> Self {
        self.scenario.sides[side].divisions[0].units.push(unit);
        self
    }

    /// Gives `side` an order whose arrow runs to the enemy's edge.
    pub(crate) fn order(mut self, side: Side, order: Order) -> Self {
        let division = &mut self.scenario.sides[side].divisions[0];
        division.order = Some(order);
        division.arrow.push(point(60, if side == BLUE { 0 } else { 120 }));
        self
    }

    /// Blue has seen red's order.
    pub(crate) fn known(mut self) -> Self {
        self.scenario.sides[RED].divisions[0].order_known = true;
        self
    }

    pub(crate) fn general_with(mut self, side: Side, unit: &str) -> Self {
        self.scenario.sides[side].divisions[0].with = Some(unit.into());
        self
    }

    pub(crate) fn dummy(mut self, side: Side, base: BaseEntry) -> Self {
        self.scenario.sides[side].dummies += 1;
        self.scenario.sides[side].bases.push(base);
        self
    }

    pub(crate) fn area(mut self, kind: &str, [left, right]: [f64; 2], [top, bottom]: [f64; 2]) -> Self {
        let corners = [point(left, top), point(right, top), point(right, bottom), point(left, bottom)];
        self.scenario.table.terrain.push(mitraille_table::Feature::area(kind, corners));
        self
    }

    /// Terrain right across the table, between two heights.
    pub(crate) fn across(self, kind: &str, top: impl Into<f64>, bottom: impl Into<f64>) -> Self {
        self.area(kind, [0.0, 180.0], [top.into(), bottom.into()])
    }

    pub(crate) fn line(mut self, kind: &str, ends: [Point; 2]) -> Self {
        self.scenario.table.terrain.push(mitraille_table::Feature::line(kind, ends));
        self
    }

    /// A line right across the table.
    pub(crate) fn crossed_by(self, kind: &str, y: impl Into<f64> + Copy) -> Self {
        self.line(kind, [point(0, y), point(180, y)])
    }

    pub(crate) fn river(self, y: i32) -> Self {
        self.crossed_by("river", y)
    }

    pub(crate) fn under(mut self, change: impl FnOnce(&mut Settings)) -> Self {
        change(&mut self.settings);
        self
    }

    #[track_caller]
    fn start(self, start: Start) -> Play {
        let battle = PrinciplesBattle::start(&self.scenario.start(start), &self.settings).unwrap();
        Play { battle, told: Chronicle::default() }
    }

    /// Blue's bound is at this `stage`.
    #[track_caller]
    pub(crate) fn at(self, stage: Stage) -> Play {
        self.start(Start::default().stage(stage))
    }

    /// Blue's general has just rolled so many IP.
    #[track_caller]
    pub(crate) fn with_points(self, points: u8) -> Play {
        self.start(Start::default().stage(Stage::Initiative).division("blues".into()).command_points(points))
    }

    /// Blue's general has just rolled 6 IP.
    #[track_caller]
    pub(crate) fn play(self) -> Play {
        self.with_points(6)
    }
}

/// The steps that explain something.
#[derive(Debug)]
pub(crate) struct Reasons(pub(crate) Vec<Step>);

impl Reasons {
    pub(crate) fn cites(&self, rule: Rule) -> bool {
        self.0.iter().any(|step| step.deciding_rule() == Some(rule))
    }

    /// What `rule` adds, each time that it does.
    pub(crate) fn changes(&self, rule: Rule) -> Vec<i32> {
        let changes = self.0.iter().filter(|step| step.rule == rule).filter_map(|step| match step.detail {
            Detail::Modifier { change, .. } if change != 0 => Some(change),
            _ => None,
        });
        changes.collect()
    }

    pub(crate) fn totals(&self, rule: Rule) -> Vec<i32> {
        let totals = self.0.iter().filter(|step| step.rule == rule).filter_map(|step| match step.detail {
            Detail::Total { total, .. } => Some(total),
            _ => None,
        });
        totals.collect()
    }
}

#[derive(Clone)]
pub(crate) struct Play {
    pub(crate) battle: PrinciplesBattle,
    /// The events of the last action.
    told: Chronicle<PrinciplesBattle>,
}

impl Play {
    #[track_caller]
    pub(crate) fn id(&self, name: &str) -> PieceId {
        self.battle.find_piece(name).unwrap()
    }

    /// Bases are numbered after the units.
    pub(crate) fn first_base(&self) -> PieceId {
        PieceId(self.battle.units().len() as u16)
    }

    pub(crate) fn ids(&self, names: &[&str]) -> Vec<PieceId> {
        names.iter().map(|name| self.id(name)).collect()
    }

    #[track_caller]
    pub(crate) fn side(&self) -> Side {
        self.battle.status().side().unwrap()
    }

    /// Takes an action with these faces, which must be just the ones needed.
    #[track_caller]
    pub(crate) fn act(&mut self, action: Action, faces: &[u8]) {
        self.told = crate::scripted::take(&mut self.battle, &action, faces);
    }

    /// The battle as it would be after `action`.
    #[track_caller]
    pub(crate) fn after(&self, action: Action, faces: &[u8]) -> Self {
        let mut play = self.clone();
        play.act(action, faces);
        play
    }

    /// Ends blue's general's turn, and then blue's bound.
    #[track_caller]
    pub(crate) fn end_bound(&mut self) {
        self.act(Action::Done, &[]);
        self.act(Action::Done, &[]);
    }

    pub(crate) fn refusal(&self, action: Action) -> Option<Rule> {
        self.battle.check(self.side(), &action).err().map(|refusal| cited::rule(refusal.rule))
    }

    /// The IP that `action` takes, or the rule that refuses it.
    #[track_caller]
    pub(crate) fn cost(&self, action: Action) -> Result<u8, Rule> {
        let points = |play: &Self| play.battle.points();
        match self.refusal(action.clone()) {
            Some(rule) => Err(rule),
            None => Ok(points(self) - points(&self.after(action, &[]))),
        }
    }

    /// Why a legal `action` would go as it does.
    #[track_caller]
    pub(crate) fn reasons(&self, action: Action) -> Reasons {
        let mut steps = Vec::new();
        self.battle.plan(self.side(), &action, &mut steps).unwrap();
        cited::steps(&steps);
        Reasons(steps)
    }

    /// The working of the last action.
    pub(crate) fn working(&self) -> Reasons {
        Reasons(self.told.events().iter().flat_map(|event| event.steps.clone()).collect())
    }

    /// The rule named by the first event of the last action that `is_wanted`.
    pub(crate) fn rule_of(&self, is_wanted: impl Fn(&Happening<PrinciplesBattle>) -> bool) -> Option<Rule> {
        self.told.events().iter().find(|told| is_wanted(&told.what)).map(|told| told.rule)
    }

    /// The attacker's column and the defender's, in the melee of `name`.
    #[track_caller]
    pub(crate) fn columns(&self, name: &str) -> Vec<i32> {
        self.reasons(self.fight(name)).totals(rule::MELEE_CHART)
    }

    #[track_caller]
    pub(crate) fn command(&self, name: &str) -> CommandId {
        self.battle.find_command(name).unwrap()
    }

    #[track_caller]
    pub(crate) fn presence(&self, name: &str) -> Presence {
        self.battle.presence(self.id(name))
    }

    #[track_caller]
    pub(crate) fn unit(&self, name: &str) -> &Piece {
        self.battle.piece(self.id(name))
    }

    /// The middle of its front.
    #[track_caller]
    pub(crate) fn place(&self, name: &str) -> Point {
        self.battle.footprint(self.id(name)).unwrap().front().at
    }

    pub(crate) fn strength(&self, name: &str) -> u8 {
        self.battle.strength(self.id(name))
    }

    pub(crate) fn is(&self, name: &str, flag: Flag) -> bool {
        self.battle.is(self.id(name), flag)
    }

    pub(crate) fn go(&self, names: &[&str], parts: &[Manoeuvre]) -> Action {
        Action::Move { units: self.ids(names), parts: parts.into() }
    }

    pub(crate) fn advance(&self, name: &str, distance: impl Into<f64>) -> Action {
        self.go(&[name], &[Manoeuvre::Advance(cm(distance))])
    }

    pub(crate) fn form(&self, name: &str, formation: Formation) -> Action {
        Action::Form { unit: self.id(name), formation }
    }

    pub(crate) fn charge(&self, name: &str, target: &str, face: Face) -> Action {
        Action::Charge { unit: self.id(name), target: self.id(target), face }
    }

    pub(crate) fn react(&self, name: &str, reaction: Reaction) -> Action {
        Action::React { unit: self.id(name), reaction }
    }

    pub(crate) fn disengage(&self, name: &str) -> Action {
        Action::Disengage { unit: self.id(name) }
    }

    pub(crate) fn fire(&self, names: &[&str], targets: &[&str]) -> Action {
        Action::Fire { units: self.ids(names), targets: self.ids(targets) }
    }

    pub(crate) fn fight(&self, name: &str) -> Action {
        Action::Fight { unit: self.id(name), target: None }
    }
}
