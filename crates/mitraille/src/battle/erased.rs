//! Between a typed [`Game`] and JSON.

use mitraille_battle::{
    Advice, Battle, Cost, Deed, Event, Game, Mismatch, Pointed, Preview, Reason, Ruleset, Scene, Shape,
    SituationVisitor, Status, Text, UndoError, UnitReport,
};
use mitraille_bots::Seat;
use mitraille_core::{
    Describe, Language, Names, Objection, Refusal, Seeded, Side, Situation, Step, UnitId, Viewer, Voice,
};

use super::reports::digest;
use super::saving;
use crate::files::Tree;
use crate::{
    AnySituation, BotKind, Choice, Document, Error, EventReport, Explained, InputError, Json, RuleEntry,
};

pub(super) trait ErasedGame: Send + Sync {
    fn ruleset(&self) -> &'static str;
    fn names(&self) -> &Names;
    fn warnings(&self) -> Vec<Step>;
    fn rules(&self, language: Language) -> Vec<RuleEntry>;
    fn title_and_briefing(&self) -> [Option<&Text>; 2];
    fn status(&self) -> Status;
    fn reason(&self) -> Option<Reason>;
    fn actions(&self) -> usize;
    fn options(&self, voice: Voice<'_>) -> Vec<Choice>;
    fn check(&self, side: Side, action: &Json) -> Result<Cost, Error>;
    fn preview(&self, action: &Json) -> Result<Option<AnySituation>, Error>;
    fn reach(&self, unit: UnitId) -> Vec<Shape>;
    fn intend(&self, side: Side, unit: UnitId, at: Pointed, voice: Voice<'_>) -> Vec<Choice>;
    fn view(&self, viewer: Viewer) -> Json;
    fn scene(&self, viewer: Viewer) -> Scene;
    fn units(&self, viewer: Viewer) -> Vec<UnitReport>;
    fn events(&self, viewer: Viewer, since: usize, voice: Voice<'_>) -> Vec<EventReport>;
    fn apply(&mut self, side: Side, action: &Json, faces: Option<&[u8]>) -> Result<(), Error>;
    fn let_bot_act(&mut self, bot: BotKind, seed: u64);
    fn undo(&mut self, side: Side) -> Result<(), UndoError>;
    fn concede(&mut self, side: Side) -> Result<(), Refusal>;
    fn mismatch(&self) -> Option<Mismatch>;
    fn save(&self) -> Result<Json, InputError>;
    fn save_position(&self) -> Result<Json, InputError>;
    fn continues(&self, file: &Document) -> bool;
    fn digest(&self) -> String;
}

impl<B: Advice> ErasedGame for Game<B> {
    fn ruleset(&self) -> &'static str {
        B::Ruleset::NAME.id()
    }

    fn names(&self) -> &Names {
        self.battle().names()
    }

    fn warnings(&self) -> Vec<Step> {
        self.battle().warnings()
    }

    fn rules(&self, language: Language) -> Vec<RuleEntry> {
        let figures = Tree::of(self.battle().settings()).unwrap_or_default();
        B::Ruleset::rules().map(|rule| RuleEntry::under(rule, &figures, language)).collect()
    }

    fn title_and_briefing(&self) -> [Option<&Text>; 2] {
        let terms = self.battle().terms();
        [terms.title.as_ref(), terms.briefing.as_ref()]
    }

    fn status(&self) -> Status {
        Game::status(self)
    }

    fn reason(&self) -> Option<Reason> {
        self.battle().reason()
    }

    fn actions(&self) -> usize {
        let is_conceded = self.history().last().is_some_and(|entry| entry.deed == Deed::Concede);
        self.history().len() - usize::from(is_conceded)
    }

    fn options(&self, voice: Voice<'_>) -> Vec<Choice> {
        let mut options = Vec::new();
        self.battle().options(&mut options);
        choices::<B>(&options, voice)
    }

    fn check(&self, side: Side, action: &Json) -> Result<Cost, Error> {
        Ok(Game::check(self, side, &action.action::<B>()?)?)
    }

    fn preview(&self, action: &Json) -> Result<Option<AnySituation>, Error> {
        let attack = self.battle().preview(&action.action::<B>()?);
        let checked = attack.map(|attack| attack.accept(Checking::<B::Ruleset>(self.battle().settings())));
        checked.transpose().map_err(|objection| match objection {
            Objection::Refused(refusal) => refusal.into(),
            Objection::Invalid(fault) => InputError::new("", fault.to_string()).into(),
        })
    }

    fn reach(&self, unit: UnitId) -> Vec<Shape> {
        self.battle().reach(unit)
    }

    fn intend(&self, side: Side, unit: UnitId, at: Pointed, voice: Voice<'_>) -> Vec<Choice> {
        // Asked of a battle made up from the view, it cannot tell a secret.
        let known = self.battle().view(side.into()).imagine(&mut Seeded::new(0));
        choices::<B>(&known.intend(unit, at), voice)
    }

    fn view(&self, viewer: Viewer) -> Json {
        Json::of(&self.battle().view(viewer))
    }

    fn scene(&self, viewer: Viewer) -> Scene {
        self.battle().view(viewer).scene()
    }

    fn units(&self, viewer: Viewer) -> Vec<UnitReport> {
        self.battle().view(viewer).units()
    }

    fn events(&self, viewer: Viewer, since: usize, voice: Voice<'_>) -> Vec<EventReport> {
        let report = |event: &Event<B>| EventReport {
            event: Json::of(&event.told()),
            text: event.describe(voice),
            rule: event.rule,
            basis: event.rule.basis(),
            steps: Explained::steps(event.steps.iter().cloned(), voice),
        };
        Game::events(self, viewer, since).map(report).collect()
    }

    fn apply(&mut self, side: Side, action: &Json, faces: Option<&[u8]>) -> Result<(), Error> {
        let action = action.action::<B>()?;
        match faces {
            Some(faces) => Ok(self.apply_with(side, &action, faces)?),
            None => Ok(Game::apply(self, side, &action)?),
        }
    }

    fn let_bot_act(&mut self, bot: BotKind, seed: u64) {
        let mut options = Vec::new();
        let Some(seat) = Seat::new(self.battle(), &mut options) else { return };
        let (side, choice) = (seat.side(), bot.choose(&seat, seed, self.history().len() as u64));
        let action = choice.and_then(|index| options.get(index));
        // As in `play_out`, a bot with no legal action concedes.
        if action.is_none_or(|action| Game::apply(self, side, action).is_err()) {
            let _ = Game::concede(self, side);
        }
    }

    fn undo(&mut self, side: Side) -> Result<(), UndoError> {
        Game::undo(self, side)
    }

    fn concede(&mut self, side: Side) -> Result<(), Refusal> {
        Game::concede(self, side)
    }

    fn mismatch(&self) -> Option<Mismatch> {
        Game::mismatch(self)
    }

    fn save(&self) -> Result<Json, InputError> {
        saving::whole(self)
    }

    fn save_position(&self) -> Result<Json, InputError> {
        saving::position(self)
    }

    fn continues(&self, file: &Document) -> bool {
        let stored = file.save::<B>().ok().and_then(|save| save.open().ok());
        stored.is_some_and(|stored| saving::continues(self, &stored))
    }

    fn digest(&self) -> String {
        digest(self.battle(), Game::status(self))
    }
}

fn choices<B: Battle>(actions: &[B::Action], voice: Voice<'_>) -> Vec<Choice> {
    actions.iter().map(|action| Choice { action: Json::of(action), text: action.describe(voice) }).collect()
}

struct Checking<'a, R: Ruleset>(&'a R::Settings);

impl<R: Ruleset> SituationVisitor<R::Settings> for Checking<'_, R> {
    type Output = Result<AnySituation, Objection>;

    fn visit<S: Situation<Settings = R::Settings>>(self, situation: &S) -> Self::Output {
        AnySituation::check::<R, S>(situation, self.0)
    }
}
