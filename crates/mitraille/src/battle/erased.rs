//! Between a typed [`Game`] and JSON.

use std::any::Any;

use mitraille_battle::{
    Advice, Amendment, Aspect, Battle, Combat, Deed, Event, Fight, Footprint, FootprintOf, Game, Mismatch,
    Piece, Pointed, Preview, Reason, Ruleset, Scene, Scoreboard, Shape, SituationVisitor, Status, Text,
    UndoError, UnitReport,
};
use mitraille_bots::{Search, Seat};
use mitraille_core::{
    Describe, Language, Names, Objection, Refusal, Side, Situation, Spot, Step, Term, UnitId, Value, Viewer,
    Voice, continuations,
};

use super::listing::{ErasedList, Listed};
use super::reports::digest;
use super::saving;
use super::watching::Watched;
use crate::files::Tree;
use crate::{
    AdviceReport, AnyBot, AnySituation, Choice, CostReport, Credits, Document, DragReport, Error,
    EventReport, Explained, FightReport, InputError, Json, Problem, RuleEntry, SituationReport,
};

pub(super) trait ErasedGame: Watched + Send + Sync {
    fn duplicate(&self) -> Box<dyn ErasedGame>;
    fn ruleset(&self) -> &'static str;
    fn names(&self) -> &Names;
    fn warnings(&self) -> Vec<Step>;
    fn rules(&self, language: Language) -> Vec<RuleEntry>;
    fn title_and_briefing(&self) -> [Option<&Text>; 2];
    fn status(&self) -> Status;
    fn reason(&self) -> Option<Reason>;
    fn actions(&self) -> usize;
    fn list(&self, side: Side, is_short: bool) -> Box<dyn ErasedList>;
    fn take(&mut self, list: &dyn ErasedList, index: usize) -> Option<Result<(), Refusal>>;
    fn reseed(&mut self, seed: u64);
    fn read(&self, action: &Json, language: Language) -> Result<Choice, Error>;
    fn continuations(&self, start: &str, language: Language) -> Vec<String>;
    fn check(
        &self,
        side: Side,
        action: &Json,
        credits: &Credits,
        language: Language,
    ) -> Result<CostReport, Error>;
    fn drag(
        &self,
        pieces: &[UnitId],
        to: Spot,
        facing: Option<i32>,
        credits: &Credits,
        language: Language,
    ) -> Result<DragReport, Error>;
    fn waits_for(&self, side: Side) -> Result<(), Refusal>;
    fn pieces(&self, viewer: Viewer, language: Language) -> Vec<Piece>;
    fn score(&self, viewer: Viewer, language: Language) -> Scoreboard;
    fn situation(
        &self,
        viewer: Viewer,
        combat: Combat,
        pair: [UnitId; 2],
        credits: &Credits,
        language: Language,
    ) -> Result<SituationReport, Error>;
    fn words(&self, piece: UnitId, aspect: Aspect) -> Vec<Term>;
    fn amend(&mut self, amendment: Amendment) -> Result<(), Refusal>;
    fn rewind(&mut self, to: usize) -> Result<(), Refusal>;
    fn is_amended(&self) -> bool;
    fn coordinates(&self, spot: Spot) -> Value;
    fn spot_at(&self, coordinates: Spot) -> Option<Spot>;
    fn position(&self) -> Result<Json, InputError>;
    fn preview(&self, side: Side, action: &Json, credits: &Credits) -> Result<Option<AnySituation>, Error>;
    fn reach(&self, unit: UnitId) -> Vec<Shape>;
    fn intend(&self, unit: UnitId, at: Pointed, language: Language) -> Vec<Choice>;
    fn field_of_fire(&self, viewer: Viewer, piece: UnitId) -> Option<Shape>;
    fn may_have_secrets(&self) -> bool;
    fn view(&self, viewer: Viewer) -> Json;
    fn scene(&self, viewer: Viewer, language: Language) -> Scene;
    fn units(&self, viewer: Viewer) -> Vec<UnitReport>;
    fn events(&self, viewer: Viewer, since: usize, credits: &Credits, voice: Voice<'_>) -> Vec<EventReport>;
    fn apply(&mut self, side: Side, action: &Json, faces: Option<&[u8]>) -> Result<(), Error>;
    fn bot_choice(&self, bot: &AnyBot, seed: u64) -> Option<Json>;
    fn let_bot_act(&mut self, bot: &AnyBot, seed: u64);
    fn fork(&self, viewer: Viewer, seed: u64) -> Box<dyn ErasedGame>;
    fn advise(&self, search: Search, language: Language) -> Vec<AdviceReport>;
    #[cfg(feature = "simulation")]
    fn simulation(&self, viewer: Viewer, bots: crate::BySide<AnyBot>, seed: u64) -> crate::Simulation;
    fn undo(&mut self, side: Side) -> Result<(), UndoError>;
    fn concede(&mut self, side: Side) -> Result<(), Refusal>;
    fn mismatch(&self) -> Option<Mismatch>;
    fn save(&self) -> Result<Json, InputError>;
    fn save_position(&self) -> Result<Json, InputError>;
    fn continues(&self, file: &Document) -> bool;
    fn digest(&self) -> String;
}

impl<B: Advice> ErasedGame for Game<B> {
    fn duplicate(&self) -> Box<dyn ErasedGame> {
        Box::new(self.clone())
    }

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
        RuleEntry::all::<B::Ruleset>(self.battle().settings(), language)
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

    fn list(&self, side: Side, is_short: bool) -> Box<dyn ErasedList> {
        let (battle, mut actions) = (self.battle(), Vec::new());
        if Game::status(self).side() == Some(side) {
            if is_short { battle.shortlist(&mut actions) } else { battle.options(&mut actions) }
        }
        Box::new(Listed { battle: battle.clone(), side, actions })
    }

    fn take(&mut self, list: &dyn ErasedList, index: usize) -> Option<Result<(), Refusal>> {
        let Listed { side, actions, .. } = (list as &dyn Any).downcast_ref::<Listed<B>>()?;
        Some(Game::apply(self, *side, actions.get(index)?))
    }

    fn reseed(&mut self, seed: u64) {
        Game::reseed(self, seed);
    }

    fn read(&self, action: &Json, language: Language) -> Result<Choice, Error> {
        Ok(Choice::of(self.battle(), &action.action(self.battle())?, language))
    }

    fn continuations(&self, start: &str, language: Language) -> Vec<String> {
        continuations::<B::Action>(start, self.names(), language)
    }

    fn check(
        &self,
        side: Side,
        action: &Json,
        credits: &Credits,
        language: Language,
    ) -> Result<CostReport, Error> {
        checked(self, side, &action.action(self.battle())?, credits, language)
    }

    fn drag(
        &self,
        pieces: &[UnitId],
        to: Spot,
        facing: Option<i32>,
        credits: &Credits,
        language: Language,
    ) -> Result<DragReport, Error> {
        let (action, side) = (self.battle().drag(pieces, to, facing)?, self.battle().decision().0);
        Ok(DragReport {
            check: checked(self, side, &action, credits, language)?,
            choice: Choice::of(self.battle(), &action, language),
        })
    }

    fn waits_for(&self, side: Side) -> Result<(), Refusal> {
        Game::waits_for(self, side)
    }

    fn pieces(&self, viewer: Viewer, language: Language) -> Vec<Piece> {
        let mut pieces = self.battle().pieces(viewer, language);
        // The battle knows nothing of a concession.
        if Game::status(self).side().is_none() {
            pieces.iter_mut().for_each(|piece| piece.can_act = Some(false));
        }
        pieces
    }

    fn score(&self, viewer: Viewer, language: Language) -> Scoreboard {
        self.battle().view(viewer).scoreboard(language)
    }

    fn situation(
        &self,
        viewer: Viewer,
        combat: Combat,
        pair: [UnitId; 2],
        credits: &Credits,
        language: Language,
    ) -> Result<SituationReport, Error> {
        let situation = self.battle().situation(viewer, combat, pair)?;
        let mut file = Json::of(&situation);
        if let Tree::Table(keys) = &mut file.0 {
            keys.shift_insert(0, "ruleset".into(), Json::of(&B::Ruleset::NAME).0);
            keys.extend(saving::own_settings(self.battle()));
        }
        Ok(SituationReport { file, odds: erased(self.battle(), &situation, credits)?.odds(language)? })
    }

    fn words(&self, piece: UnitId, aspect: Aspect) -> Vec<Term> {
        self.battle().member(piece).map_or(Vec::new(), |member| self.battle().words(member, aspect))
    }

    fn amend(&mut self, amendment: Amendment) -> Result<(), Refusal> {
        Game::amend(self, amendment)
    }

    fn rewind(&mut self, to: usize) -> Result<(), Refusal> {
        Game::rewind(self, to)
    }

    fn is_amended(&self) -> bool {
        Game::is_amended(self)
    }

    fn coordinates(&self, spot: Spot) -> Value {
        FootprintOf::<B>::coordinates(spot)
    }

    fn spot_at(&self, coordinates: Spot) -> Option<Spot> {
        FootprintOf::<B>::spot_at(coordinates)
    }

    fn position(&self) -> Result<Json, InputError> {
        saving::as_scenario(self)
    }

    fn preview(&self, side: Side, action: &Json, credits: &Credits) -> Result<Option<AnySituation>, Error> {
        let action = action.action(self.battle())?;
        Game::check(self, side, &action)?;
        // A preview rests on what the deciding side knows, so one that interrupts gets none.
        let attack = Game::waits_for(self, side).ok().and_then(|()| self.battle().preview(&action));
        attack.map(|attack| erased(self.battle(), &attack, credits)).transpose()
    }

    fn reach(&self, unit: UnitId) -> Vec<Shape> {
        self.battle().reach(unit)
    }

    fn intend(&self, unit: UnitId, at: Pointed, language: Language) -> Vec<Choice> {
        self.battle()
            .intend(unit, at)
            .iter()
            .map(|action| Choice::of(self.battle(), action, language))
            .collect()
    }

    fn field_of_fire(&self, viewer: Viewer, piece: UnitId) -> Option<Shape> {
        self.battle().view(viewer).field_of_fire(piece)
    }

    fn may_have_secrets(&self) -> bool {
        self.battle().may_have_secrets()
    }

    fn view(&self, viewer: Viewer) -> Json {
        Json::of(&self.battle().view(viewer))
    }

    fn scene(&self, viewer: Viewer, language: Language) -> Scene {
        self.battle().view(viewer).scene_in(language)
    }

    fn units(&self, viewer: Viewer) -> Vec<UnitReport> {
        self.battle().view(viewer).units()
    }

    fn events(&self, viewer: Viewer, since: usize, credits: &Credits, voice: Voice<'_>) -> Vec<EventReport> {
        let report = |event: &Event<B>| EventReport {
            event: Json::of(&event.told()),
            text: event.describe(voice),
            pieces: event.pieces(self.battle()),
            tracks: event.trails(self.battle()),
            rule: event.rule,
            basis: credits.basis_of(event.rule).0,
            source: credits.source_of(event.rule).map(String::from),
            steps: Explained::steps(event.steps.iter().cloned(), voice, credits),
        };
        Game::events(self, viewer, since).map(report).collect()
    }

    fn apply(&mut self, side: Side, action: &Json, faces: Option<&[u8]>) -> Result<(), Error> {
        let action = action.action(self.battle())?;
        match faces {
            Some(faces) => Ok(self.apply_with(side, &action, faces)?),
            None => Ok(Game::apply(self, side, &action)?),
        }
    }

    fn bot_choice(&self, bot: &AnyBot, seed: u64) -> Option<Json> {
        chosen(self, bot, seed).map(|action| Json::of(&action))
    }

    fn let_bot_act(&mut self, bot: &AnyBot, seed: u64) {
        let Some(side) = Game::status(self).side() else { return };
        // As in `play_out`, a bot with no legal action concedes.
        if chosen(self, bot, seed).is_none_or(|action| Game::apply(self, side, &action).is_err()) {
            let _ = Game::concede(self, side);
        }
    }

    fn fork(&self, viewer: Viewer, seed: u64) -> Box<dyn ErasedGame> {
        Box::new(Game::fork(self, viewer, seed))
    }

    fn advise(&self, mut search: Search, language: Language) -> Vec<AdviceReport> {
        let advice =
            Seat::new(self.battle(), &mut Vec::new()).map_or(Vec::new(), |seat| search.advise(&seat));
        let report = |it: mitraille_bots::Counsel<_>| AdviceReport {
            choice: Choice::of(self.battle(), &it.action, language),
            win: it.win,
            games: it.games,
        };
        advice.into_iter().map(report).collect()
    }

    #[cfg(feature = "simulation")]
    fn simulation(&self, viewer: Viewer, bots: crate::BySide<AnyBot>, seed: u64) -> crate::Simulation {
        crate::Simulation::of(self, viewer, bots, seed)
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

fn chosen<B: Advice>(game: &Game<B>, bot: &AnyBot, seed: u64) -> Option<B::Action> {
    bot.act(&Seat::new(game.battle(), &mut Vec::new())?, seed, game.history().len() as u64)
}

fn checked<B: Battle>(
    game: &Game<B>,
    side: Side,
    action: &B::Action,
    credits: &Credits,
    language: Language,
) -> Result<CostReport, Error> {
    let (battle, forecast) = (game.battle(), game.forecast(side, action)?);
    let fight = |Fight { pieces, situation }| FightReport {
        pieces,
        odds: erased(battle, &situation, credits).and_then(|situation| situation.odds(language)).ok(),
    };
    Ok(CostReport {
        points: forecast.cost.points,
        steps: Explained::steps(forecast.cost.steps, battle.names().voice(language), credits),
        tracks: forecast.tracks,
        fights: forecast.fights.into_iter().map(fight).collect(),
    })
}

fn erased<B: Battle>(battle: &B, attack: &B::Attack, credits: &Credits) -> Result<AnySituation, Error> {
    attack.accept(Checking::<B::Ruleset>(battle.settings(), credits)).map_err(|objection| match objection {
        Objection::Refused(refusal) => refusal.into(),
        Objection::Invalid(fault) => InputError::from(Problem::from(&fault)).into(),
    })
}

struct Checking<'a, R: Ruleset>(&'a R::Settings, &'a Credits);

impl<R: Ruleset> SituationVisitor<R::Settings> for Checking<'_, R> {
    type Output = Result<AnySituation, Objection>;

    fn visit<S: Situation<Settings = R::Settings>>(self, situation: &S) -> Self::Output {
        AnySituation::check::<R, S>(situation, self.0, self.1.clone())
    }
}
