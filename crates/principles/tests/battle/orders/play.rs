//! A battle that is played by the names of its units.

use mitraille_battle::{Chronicle, Decision, Member, Status};
use mitraille_core::Vocabulary;

use super::*;
use crate::cited;

#[derive(Clone)]
pub(crate) struct Play {
    pub(crate) battle: PrinciplesBattle,
    /// The events of the last action.
    told: Chronicle<PrinciplesBattle>,
}

impl Play {
    pub(crate) fn new(battle: PrinciplesBattle) -> Self {
        Self { battle, told: Chronicle::default() }
    }

    #[track_caller]
    pub(crate) fn id(&self, name: &str) -> PieceId {
        self.battle.find_piece(name).unwrap()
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
        let cost = self.battle.check(self.side(), action).map_err(|refusal| cited::rule(refusal.rule))?;
        cited::steps(&cost.steps);
        Ok(cost.points)
    }

    /// Whether the working of a legal action names `rule`.
    #[track_caller]
    pub(crate) fn explains(&self, action: &Action, rule: Rule) -> bool {
        let steps = self.battle.check(self.side(), action).unwrap().steps;
        cited::steps(&steps);
        steps.iter().any(|step| step.rule == rule)
    }

    /// Whether the last action's events name `rule`.
    pub(crate) fn cites(&self, rule: Rule) -> bool {
        let mut events = self.told.events().iter();
        events.any(|event| event.rule == rule || event.steps.iter().any(|step| step.rule == rule))
    }

    /// The rule under which the last action told of `what`, and to whom.
    pub(crate) fn told(&self, what: Event) -> Option<(Rule, Audience)> {
        self.happened(Happening::Own(what))
    }

    pub(crate) fn happened(&self, what: Happening<PrinciplesBattle>) -> Option<(Rule, Audience)> {
        self.told.events().iter().find(|event| event.what == what).map(|event| (event.rule, event.audience))
    }

    /// Where the last action took a piece, a general or a marker, under what rule, and who was told.
    pub(crate) fn track_of(&self, mover: Member) -> Option<(Pose, Rule, Audience)> {
        self.told.events().iter().find_map(|event| {
            let Happening::Moved { tracks } = &event.what else { return None };
            tracks
                .iter()
                .find(|track| track.mover == mover)
                .map(|track| (track.to.front(), event.rule, event.audience))
        })
    }

    pub(crate) fn activation(&self, division: &str) -> Action {
        Action::Activate { command: self.command(division) }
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
        self.battle.activation.map(|activation| activation.points)
    }

    pub(crate) fn march(&self, piece: &str, part: Manoeuvre) -> Action {
        Action::Move { units: vec![self.id(piece)], parts: vec![part] }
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
        Action::Form { unit: self.id(piece), formation }
    }

    pub(crate) fn reveal(&self, piece: &str) -> Action {
        Action::Reveal { unit: self.id(piece) }
    }

    pub(crate) fn detach(&self, unit: &str, to: Pose, garrison: bool) -> Action {
        Action::Detach { unit: self.id(unit), to, garrison }
    }

    pub(crate) fn hold(&self, piece: &str) -> Action {
        Action::Hold { units: vec![self.id(piece)] }
    }

    pub(crate) fn fire(&self, unit: &str, target: &str) -> Action {
        Action::Fire { units: vec![self.id(unit)], targets: vec![self.id(target)] }
    }

    pub(crate) fn charge(&self, unit: &str, target: &str) -> Action {
        Action::Charge { unit: self.id(unit), target: self.id(target), face: Face::Front }
    }

    pub(crate) fn plan(&self, base: &str, front: Pose, formed: bool, divisions: &[&str]) -> Action {
        let commands = divisions.iter().map(|name| self.command(name)).collect();
        Action::Plan { base: self.id(base), front, formed, commands }
    }

    pub(crate) fn place(&self, base: &str, reveal: bool) -> Action {
        Action::Place { base: self.id(base), reveal }
    }

    pub(crate) fn order(&self, division: &str, order: Order, arrow: &[(i32, i32)]) -> Action {
        let arrow = arrow.iter().map(|&(x, y)| point(x, y)).collect();
        Action::Order { command: self.command(division), order, arrow }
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

    pub(crate) fn is(&self, name: &str, flag: Flag) -> bool {
        self.battle.is(self.id(name), flag)
    }

    /// The front of a unit or a base, if `viewer` knows it.
    #[track_caller]
    pub(crate) fn front_for(&self, viewer: Viewer, name: &str) -> Option<Pose> {
        self.battle.view(viewer).footprint(self.id(name)).map(|base| base.front())
    }

    #[track_caller]
    pub(crate) fn front(&self, name: &str) -> Option<Pose> {
        self.front_for(Viewer::Umpire, name)
    }

    #[track_caller]
    pub(crate) fn division_for(&self, viewer: Viewer, name: &str) -> Division {
        self.battle.view(viewer).command(self.command(name)).clone()
    }

    #[track_caller]
    pub(crate) fn division(&self, name: &str) -> Division {
        self.division_for(Viewer::Umpire, name)
    }
}
