//! What callers ask of a battle, whatever its rules.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use mitraille_core::{
    BySide, Describe, Dice, Faults, Language, Misread, NoLog, RandomDice, Refusal, Rule, Seeded, Side, Spot,
    Step, UnitId, Viewer, read_order, say,
};

use crate::handling::Hand;
use crate::state::path_of;
use crate::{
    Attrition, Chronicle, Combat, Cost, Decision, Depiction, Ending, Errand, Event, Forecast, Handling,
    Happening, Member, Mustering, Options, Piece, PieceId, Pointed, Precedent, Presence, Reason, Report,
    Rules, Score, Secrets, SettingsOf, Shape, Sink, State, Status, Trail, Umpiring, UnitReport, View,
    WithDice, forecast, handling, pieces, tasks, verdict,
};

/// A game in progress, seen by the umpire. It holds no dice and no history: a [`Game`](crate::Game) adds those.
///
/// Whatever has the traits below is one. [`check`](Self::check) and [`apply`](Self::apply) rest on the same ruling, and so
/// cannot disagree. Its names, its settings and its pieces are those of the [`Field`](crate::Field) that it dereferences to.
pub trait Battle: Rules + Mustering + Secrets + Depiction + Handling + Umpiring {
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
        let report = Report { amended: self.amended, ..report };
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

    /// How much of the best of its tasks `side` has done, in thousandths; none if it has no task.
    fn progress(&self, side: Side) -> Option<u16> {
        tasks::best_progress(self, side)
    }

    /// Where the scenario's tasks would have `piece`, for a bot to make for.
    fn errand(&self, piece: PieceId) -> Option<Errand> {
        tasks::errand(self, piece)
    }

    /// Whether an `enemy` is to leave by an edge, and `piece` has less than so many thousandths of a `lead` in a race to stop him.
    fn is_getting_by(&self, enemy: PieceId, piece: PieceId, lead: i32) -> bool {
        tasks::is_getting_by(self, enemy, piece, lead)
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

    /// Replaces `out` with a useful few legal actions for the side that must decide. It is quick, and what bots choose from.
    #[inline]
    fn shortlist(&self, out: &mut Vec<Self::Action>) {
        out.clear();
        if let Some(side) = self.status().side() {
            self.choices(&mut Options { battle: self, side, list: out, draw: None });
        }
    }

    /// Any one of the [`shortlist`](Self::shortlist), though not each as often, found with less work.
    ///
    /// It lists into `buffer`, and may leave a `precedent` for it.
    #[inline]
    fn any_option(
        &self,
        buffer: &mut Vec<Self::Action>,
        dice: &mut Seeded,
        precedent: &mut Precedent<Self>,
    ) -> Option<Self::Action> {
        buffer.clear();
        self.choices(&mut Options {
            battle: self,
            side: self.status().side()?,
            list: buffer,
            draw: Some((dice, precedent)),
        });
        dice.pick(buffer.len()).map(|index| buffer.swap_remove(index))
    }

    /// Replaces `out` with every kind of legal action for each piece and target, the [`shortlist`](Self::shortlist) first.
    ///
    /// Where distances or angles are free it lists a fan, and [`check`](Self::check) accepts the rest.
    fn options(&self, out: &mut Vec<Self::Action>) {
        self.shortlist(out);
        if let Ok(hand) = Hand::of(self) {
            hand.complete(out);
        }
    }

    /// Those who take `action`, and then the others that it names.
    fn concerned(&self, action: &Self::Action) -> Vec<UnitId> {
        handling::concerned(self, action)
    }

    /// An option in words, with the feature that it heads for, if it is a move.
    fn caption(&self, action: &Self::Action, language: Language) -> String {
        let text = action.text(self.names().voice(language));
        let heading = || {
            let plan = self.plan(self.status().side()?, action, &mut NoLog).ok()?;
            let Trail { path, .. } = self.trail(self.intended(&plan).first()?);
            self.names().toward(path.first()?.at, path.last()?.at).filter(|place| !text.contains(place))
        };
        heading().map_or_else(
            || text.clone(),
            |place| format!("{text}, {} {place}", language.pick("toward", "vers")),
        )
    }

    /// The action that a `line` orders, in English or French. It need not be legal.
    fn read_order(&self, line: &str) -> Result<Self::Action, Misread> {
        read_order(line, self.names())
    }

    /// All that `viewer` knows of, with facts in `language`.
    fn pieces(&self, viewer: Viewer, language: Language) -> Vec<Piece> {
        pieces::pieces(self, viewer, language)
    }

    /// The situation that two units in sight would be in if the first attacked, as far as `viewer` knows.
    fn situation(&self, viewer: Viewer, combat: Combat, pair: [UnitId; 2]) -> Result<Self::Attack, Refusal> {
        forecast::confront(self, viewer, combat, pair)
    }

    /// What `action` would cost, whom it would move, and the fights that it would bring; or why it is refused.
    fn forecast(&self, side: Side, action: &Self::Action) -> Result<Forecast<Self::Attack>, Refusal> {
        forecast::forecast(self, side, action)
    }

    /// The situation that `action` would resolve, as far as the deciding side knows; none if it is refused.
    fn preview(&self, action: &Self::Action) -> Option<Self::Attack> {
        self.attack(&self.plan(self.status().side()?, action, &mut NoLog).ok()?)
    }

    /// The legal action that brings the first of the deciding side's `pieces` nearest `to` a place, and to a `facing`.
    ///
    /// Dropped on an enemy whom they may charge, it is the charge.
    fn drag(&self, pieces: &[UnitId], to: Spot, facing: Option<i32>) -> Result<Self::Action, Refusal> {
        Hand::of(self)?.drag(pieces, to, facing)
    }

    /// Where a [`drag`](Self::drag) can put one of the deciding side's own, as regions to shade.
    fn reach(&self, number: impl Into<UnitId>) -> Vec<Shape> {
        Hand::of(self).and_then(|hand| hand.reach(number.into())).unwrap_or_default()
    }

    /// What the deciding side may mean by taking one of its own and pointing `at` something, the likeliest first.
    ///
    /// The last may be refused: [`check`](Self::check) then says why.
    fn intend(&self, number: impl Into<UnitId>, at: Pointed) -> Vec<Self::Action> {
        Hand::of(self).and_then(|hand| hand.intend(number.into(), at)).unwrap_or_default()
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

impl<R: Rules + Mustering + Secrets + Depiction + Handling + Umpiring> Battle for R {}

#[inline]
fn entitled<B: Battle>(battle: &B, side: Side, action: &B::Action) -> Result<(), Refusal> {
    match battle.status() {
        Status::Over(_) => Err(is_over::<B>()),
        Status::Deciding(decision) => B::SEQUENCE
            .requires(decision.side == side || B::may_interrupt(action), || out_of_turn(decision.side)),
    }
}

pub(crate) fn is_over<B: Battle>() -> Refusal {
    B::SEQUENCE.refuses(say!("the battle is over", "la bataille est terminée"))
}

pub(crate) fn out_of_turn(side: Side) -> mitraille_core::Message {
    say!("it is for {side} to decide", "c'est à {side} de décider")
}
