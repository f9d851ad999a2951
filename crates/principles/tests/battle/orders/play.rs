//! A battle that is played by the names of its units.

use mitraille_core::{Chronicle, Decision, Status, Vocabulary};

use super::*;

#[derive(Clone)]
pub(crate) struct Play {
    pub(crate) battle: PrinciplesBattle,
    /// The events of the last action.
    told: Chronicle<Event>,
}

impl Play {
    pub(crate) fn new(battle: PrinciplesBattle) -> Self {
        Self { battle, told: Chronicle::default() }
    }

    #[track_caller]
    pub(crate) fn id(&self, name: &str) -> UnitId {
        self.battle.names().find(name).unwrap()
    }

    #[track_caller]
    pub(crate) fn side(&self) -> Side {
        self.battle.status().side().unwrap()
    }

    pub(crate) fn is_at(&self, turn: u16, stage: Stage, side: Side) -> bool {
        self.battle.status() == Status::Deciding(Decision::new(side, turn, stage.term()))
    }

    /// Takes an action with these faces, which must be just the ones needed.
    #[track_caller]
    pub(crate) fn roll(&mut self, action: Action, faces: &[u8]) {
        self.told = crate::scripted::take(&mut self.battle, &action, faces);
    }

    #[track_caller]
    pub(crate) fn act(&mut self, action: Action) {
        self.roll(action, &[]);
    }

    #[track_caller]
    pub(crate) fn done(&mut self) {
        self.act(Action::Done);
    }

    /// The initiative points that an action costs, or the rule that forbids it.
    #[track_caller]
    pub(crate) fn cost(&self, action: &Action) -> Result<i32, Rule> {
        self.battle.check(self.side(), action).map(|cost| cost.points).map_err(|refusal| refusal.rule)
    }

    /// Whether the working of a legal action names `rule`.
    #[track_caller]
    pub(crate) fn explains(&self, action: &Action, rule: Rule) -> bool {
        self.battle.check(self.side(), action).unwrap().steps.iter().any(|step| step.rule == rule)
    }

    /// Whether the last action's events name `rule`.
    pub(crate) fn cites(&self, rule: Rule) -> bool {
        let mut events = self.told.events().iter();
        events.any(|event| event.rule == rule || event.steps.iter().any(|step| step.rule == rule))
    }

    /// The rule under which the last action told of `what`, and to whom.
    pub(crate) fn told(&self, what: Event) -> Option<(Rule, Audience)> {
        self.told.events().iter().find(|event| event.what == what).map(|event| (event.rule, event.audience))
    }

    pub(crate) fn activation(&self, division: &str) -> Action {
        Action::Activate { division: self.id(division) }
    }

    #[track_caller]
    pub(crate) fn activate(&mut self, division: &str, face: u8) {
        self.roll(self.activation(division), &[face]);
    }

    /// Activates these divisions in turn, does nothing with them, and ends the bound.
    #[track_caller]
    pub(crate) fn pass(&mut self, divisions: &[&str]) {
        for division in divisions {
            self.activate(division, 3);
            self.done();
        }
        self.done();
    }

    pub(crate) fn points(&self) -> Option<u8> {
        self.battle.view(Viewer::Umpire).activation().map(|activation| activation.points)
    }

    pub(crate) fn march(&self, piece: &str, part: Manoeuvre) -> Action {
        Action::Move { pieces: vec![self.id(piece)], parts: vec![part] }
    }

    #[track_caller]
    pub(crate) fn try_move(&self, piece: &str, part: Manoeuvre) -> Result<i32, Rule> {
        self.cost(&self.march(piece, part))
    }

    #[track_caller]
    pub(crate) fn go(&mut self, piece: &str, part: Manoeuvre) {
        self.act(self.march(piece, part));
    }

    pub(crate) fn form(&self, piece: &str, formation: Formation) -> Action {
        Action::Form { piece: self.id(piece), formation }
    }

    pub(crate) fn reveal(&self, piece: &str) -> Action {
        Action::Reveal { piece: self.id(piece) }
    }

    pub(crate) fn detach(&self, unit: &str, to: Pose, garrison: bool) -> Action {
        Action::Detach { unit: self.id(unit), to, garrison }
    }

    pub(crate) fn hold(&self, piece: &str) -> Action {
        Action::Hold { pieces: vec![self.id(piece)] }
    }

    pub(crate) fn fire(&self, unit: &str, target: &str) -> Action {
        Action::Fire { units: vec![self.id(unit)], targets: vec![self.id(target)] }
    }

    pub(crate) fn charge(&self, unit: &str, target: &str) -> Action {
        Action::Charge { unit: self.id(unit), target: self.id(target), face: Face::Front }
    }

    pub(crate) fn plan(&self, base: &str, front: Pose, formed: bool, divisions: &[&str]) -> Action {
        let divisions = divisions.iter().map(|name| self.id(name)).collect();
        Action::Plan { base: self.id(base), front, formed, divisions }
    }

    pub(crate) fn place(&self, base: &str, reveal: bool) -> Action {
        Action::Place { base: self.id(base), reveal }
    }

    pub(crate) fn order(&self, division: &str, order: Order, arrow: &[(i32, i32)]) -> Action {
        let arrow = arrow.iter().map(|&(x, y)| point(x, y)).collect();
        Action::Order { division: self.id(division), order, arrow }
    }

    #[track_caller]
    pub(crate) fn unit(&self, name: &str) -> Unit {
        self.battle.view(Viewer::Umpire).units()[self.id(name).index()]
    }

    /// The front of a unit or a base, if `viewer` knows it.
    #[track_caller]
    pub(crate) fn front_for(&self, viewer: Viewer, name: &str) -> Option<Pose> {
        let (view, id) = (self.battle.view(viewer), self.id(name));
        let base = view.bases().find(|&(base, _)| base == id).map(|(_, base)| base.front);
        base.unwrap_or_else(|| view.units()[id.index()].front)
    }

    #[track_caller]
    pub(crate) fn front(&self, name: &str) -> Option<Pose> {
        self.front_for(Viewer::Umpire, name)
    }

    #[track_caller]
    pub(crate) fn division_for(&self, viewer: Viewer, name: &str) -> DivisionState {
        self.battle.view(viewer).divisions().find(|&(id, _)| id == self.id(name)).unwrap().1.clone()
    }

    #[track_caller]
    pub(crate) fn division(&self, name: &str) -> DivisionState {
        self.division_for(Viewer::Umpire, name)
    }
}
