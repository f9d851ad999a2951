//! What callers ask of a battle, whatever its rules.

use alloc::vec::Vec;

use mitraille_core::{BySide, Dice, Faults, NoLog, Refusal, Rule, Side, Step, UnitId, Viewer, say};

use crate::state::path_of;
use crate::{
    Aim, Attrition, Chronicle, Cost, Decision, Depiction, Ending, Errand, Event, Happening, Member,
    Mustering, Options, PieceId, Pointed, Presence, Reason, Report, Rules, Score, Secrets, SettingsOf, Shape,
    Sink, State, Status, UnitReport, View, WithDice, tasks, verdict,
};

/// A game in progress, seen by the umpire. It holds no dice and no history: a [`Game`](crate::Game) adds those.
///
/// Whatever has the traits below is one. [`check`](Self::check) and [`apply`](Self::apply) rest on the same ruling, and so
/// cannot disagree. Its names, its settings and its pieces are those of the [`Field`](crate::Field) that it dereferences to.
pub trait Battle: Rules + Mustering + Secrets + Depiction {
    /// Sets the scenario up, or lists everything that is wrong with it.
    fn start(scenario: &Self::Scenario, settings: &SettingsOf<Self>) -> Result<Self, Faults> {
        let mut faults = Faults::default();
        let mustered = Self::muster(scenario, settings, &mut faults);
        let Some(battle) = faults.take(mustered) else { return Err(faults) };
        faults.into_result().map(|()| battle)
    }

    /// Its state, secrets included.
    fn state(&self) -> State<Self> {
        self.to_state()
    }

    /// The same battle in another state, if play could go on from there.
    fn with_state(&self, state: State<Self>) -> Result<Self, Faults> {
        let (battle, mut faults) = (Self::from(self.resumed(state)?), Faults::default());
        for piece in battle.all_pieces() {
            faults.note(battle.validate_piece(piece).map_err(|fault| fault.inside(path_of(piece))));
        }
        for (slot, command) in battle.all_commands().enumerate() {
            let path = format_args!("commands[{slot}].own");
            faults.note(battle.validate_command(command).map_err(|fault| fault.inside(path)));
        }
        battle.validate(&mut faults);
        faults.into_result().map(|()| battle)
    }

    /// Advice on the scenario that does not stop it from being played.
    fn warnings(&self) -> Vec<Step> {
        self.constants.warnings.clone()
    }

    /// Who must decide what, or how the battle ended.
    #[inline]
    fn status(&self) -> Status {
        let deciding = || {
            let (side, stage) = self.decision();
            Status::Deciding(Decision::new(side, self.turn, stage))
        };
        self.report.map_or_else(deciding, Status::Over)
    }

    /// How near each side is to defeat.
    fn score(&self) -> Score {
        let sides = BySide::from_fn(|side| self.attrition(side));
        Score { turn: self.turn, turn_limit: self.turn_limit(), breaking_point: self.breaking_point(), sides }
    }

    /// The end of the battle, if an army is at its breaking point.
    fn collapse(&self) -> Option<Report> {
        verdict::collapse(self)
    }

    /// How the battle ends with this turn, if it does: by a [`collapse`](Self::collapse), by a task, or at the turn limit.
    fn verdict(&self) -> Option<Report> {
        verdict::verdict(self)
    }

    /// Why it ended, with the figures, if it has.
    fn reason(&self) -> Option<Reason> {
        verdict::reason(self, self.report?)
    }

    /// Ends it: under the rule for tasks if the scenario's `victory` has decided it, and otherwise under `rule`.
    fn end(&mut self, report: Report, rule: Rule, events: &mut impl Sink<Self>) {
        self.report = Some(report);
        let reason = self.reason();
        let is_by_task = report.ending == Ending::Objective || matches!(reason, Some(Reason::TimeOut { .. }));
        let rule = if is_by_task { Self::TASKS } else { rule };
        self.announce(rule, events, || Happening::Ended { report, reason });
    }

    /// The units that are fit to fight, and at an edge that their side is to leave by.
    fn leavers(&self) -> Vec<PieceId> {
        tasks::leavers(self)
    }

    /// Where the scenario's tasks would have `piece`, for a bot to make for.
    fn errand(&self, piece: PieceId) -> Option<Errand> {
        tasks::errand(self, piece)
    }

    /// How each unit has fared so far, in the scenario's order, secrets included.
    fn units(&self) -> Vec<UnitReport> {
        let report = |unit| {
            let is_there = self.presence(unit) == Presence::OnTable;
            let fate = if is_there { self.condition(unit) } else { self.whereabouts(unit) };
            let (id, Attrition { lost, strength }) = (self.name(unit).into(), self.losses(unit));
            UnitReport { id, side: self.side(unit), fate, strength: strength as u16, lost: lost as u16 }
        };
        self.all_units().map(report).collect()
    }

    /// Replaces `out` with legal actions for the side that must decide, in a fixed order.
    ///
    /// Where distances or angles are free, it lists a useful few, and [`check`](Self::check) accepts the rest.
    #[inline]
    fn options(&self, out: &mut Vec<Self::Action>) {
        out.clear();
        if let Some(side) = self.status().side() {
            self.choices(&mut Options { battle: self, side, list: out });
        }
    }

    /// The situation that `action` would resolve, as far as the deciding side knows; none if it is refused.
    fn preview(&self, action: &Self::Action) -> Option<Self::Attack> {
        self.attack(&self.plan(self.status().side()?, action, &mut NoLog).ok()?)
    }

    /// Where a piece or a command of the deciding side may go now, as regions to shade.
    fn reach(&self, number: impl Into<UnitId>) -> Vec<Shape> {
        taken(self, number.into()).map_or(Vec::new(), |member| self.region(member))
    }

    /// What the deciding side may mean by taking one of its own and pointing `at` something, the likeliest first.
    ///
    /// The actions need not be legal: [`check`](Self::check) then says why not. With it, an app needs no rules of its own.
    fn intend(&self, number: impl Into<UnitId>, at: Pointed) -> Vec<Self::Action> {
        let Some(member) = taken(self, number.into()) else { return Vec::new() };
        let aim = match at {
            Pointed::Place(spot) => Aim::Place(spot),
            Pointed::Unit(other) => match self.member(other) {
                Some(other) if other == member => Aim::Itself,
                Some(Member::Command(command)) => Aim::Command(command),
                Some(Member::Piece(piece)) if self.base(piece).is_some() => {
                    if self.side(piece) == self.side(member) { Aim::Friend(piece) } else { Aim::Enemy(piece) }
                }
                _ => return Vec::new(),
            },
        };
        self.meanings(member, aim)
    }

    /// What `viewer` knows.
    fn view(&self, viewer: Viewer) -> View<Self> {
        View::of(self, viewer)
    }

    /// Whether `side` may take `action`, and at what cost.
    fn check(&self, side: Side, action: &Self::Action) -> Result<Cost, Refusal> {
        // The log that a game applies with, so that `plan` is not compiled once more.
        let mut log = Chronicle::<Self>::default();
        entitled(self, side, action)?;
        self.plan(side, action, &mut log).map(|_| Cost::of(log.steps))
    }

    /// Whether `side` may undo an `action` that it takes from here, if that rolls no dice and tells these `events`.
    fn may_take_back(&self, side: Side, action: &Self::Action, events: &[Event<Self>]) -> bool {
        // The flags of a piece that waits are secret until it is put down.
        let had_flags = |mover| {
            matches!(mover, Member::Piece(piece)
                if self.presence(piece) == Presence::Waiting && !self.pieces[piece.index()].flags.is_empty())
        };
        let shows = |event: &Event<Self>| match &event.what {
            Happening::Moved { tracks } if event.is_seen_by((!side).into()) => {
                tracks.iter().any(|track| had_flags(track.mover))
            }
            _ => event.shows_a_piece(),
        };
        // Where a reinforcement finds room, and whom it does not meet, tells of hidden pieces.
        let brings_on = |event: &Event<Self>| {
            let is_due =
                |mover| matches!(mover, Member::Piece(piece) if self.presence(piece) == Presence::Due);
            matches!(&event.what, Happening::Moved { tracks } if tracks.iter().any(|track| is_due(track.mover)))
        };
        !events.iter().any(|event| shows(event) || brings_on(event)) && !self.may_reveal(side, action)
    }

    /// Takes an action. If it is refused, nothing changes: not the battle, the dice or the events.
    #[inline]
    fn apply<S: Sink<Self>>(
        &mut self,
        side: Side,
        action: &Self::Action,
        dice: &mut impl Dice,
        events: &mut S,
    ) -> Result<(), Refusal> {
        entitled(self, side, action)?;
        if S::KEEPS_STEPS {
            self.plan(side, action, &mut NoLog)?;
        }
        let plan = self.plan(side, action, events)?;
        self.carry_out(plan, &mut WithDice { dice, events });
        events.end_action();
        Ok(())
    }
}

impl<R: Rules + Mustering + Secrets + Depiction> Battle for R {}

/// What `number` stands for, if it is the deciding side's.
fn taken<B: Battle>(battle: &B, number: UnitId) -> Option<Member> {
    battle.member(number).filter(|&member| Some(battle.side(member)) == battle.status().side())
}

#[inline]
fn entitled<B: Battle>(battle: &B, side: Side, action: &B::Action) -> Result<(), Refusal> {
    match battle.status() {
        Status::Over(_) => Err(is_over::<B>()),
        Status::Deciding(decision) => B::SEQUENCE
            .requires(decision.side == side || B::may_interrupt(action), || {
                say!("it is for {side} to decide", "c'est à {side} de décider", side = decision.side)
            }),
    }
}

pub(crate) fn is_over<B: Battle>() -> Refusal {
    B::SEQUENCE.refuses(say!("the battle is over", "la bataille est terminée"))
}
