//! A game of any ruleset.

use std::any::Any;
use std::fmt;

use mitraille_battle::{
    Advice, Amendment, Aspect, Combat, Game, Mismatch, Piece, Pointed, Reason, Scene, Scoreboard, Shape,
    Status, UndoError, UnitReport,
};
use mitraille_core::{Language, Names, Refusal, Side, Spot, Step, Term, UnitId, Value, Viewer, wording};

use super::erased::ErasedGame;
use super::listing::OptionList;
use super::watching::Watched;
use crate::files::number_of;
use crate::{
    AdviceReport, AnyBot, Choice, CostReport, Credits, Document, DragReport, Error, EventReport, Explained,
    InputError, Json, OddsReport, RuleEntry, SituationReport,
};

/// A [`Game`], whatever its ruleset. Actions, events and views are JSON, and an action may also be an order in words.
///
/// A method that takes a [`Side`] or a [`Viewer`] tells only what that one may know.
pub struct AnyGame(Box<dyn ErasedGame>, Credits);

impl<B: Advice> From<Game<B>> for AnyGame {
    fn from(game: Game<B>) -> Self {
        let credits = Credits::of::<B::Ruleset>(game.battle().settings());
        Self(Box::new(game), credits)
    }
}

impl Clone for AnyGame {
    fn clone(&self) -> Self {
        Self(self.0.duplicate(), self.1.clone())
    }
}

impl fmt::Debug for AnyGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("AnyGame")
            .field("ruleset", &self.ruleset())
            .field("status", &self.status())
            .finish_non_exhaustive()
    }
}

impl AnyGame {
    /// The game with its types, if `B` is its battle.
    pub fn typed<B: Advice>(&self) -> Option<&Game<B>> {
        (&*self.0 as &dyn Any).downcast_ref()
    }

    /// The same, to change.
    pub fn typed_mut<B: Advice>(&mut self) -> Option<&mut Game<B>> {
        (&mut *self.0 as &mut dyn Any).downcast_mut()
    }

    /// The name of its ruleset.
    pub fn ruleset(&self) -> &'static str {
        self.0.ruleset()
    }

    /// What the scenario is called, if it says.
    pub fn title(&self, language: Language) -> Option<&str> {
        self.0.title_and_briefing()[0].map(|title| title.read(language))
    }

    /// What it tells both players, if anything.
    pub fn briefing(&self, language: Language) -> Option<&str> {
        self.0.title_and_briefing()[1].map(|briefing| briefing.read(language))
    }

    /// Its ruleset's catalogue, with the figures that it is played by.
    pub fn rules(&self, language: Language) -> Vec<RuleEntry> {
        self.0.rules(language)
    }

    /// The scenario's names for its sides and units.
    pub fn names(&self) -> &Names {
        self.0.names()
    }

    /// Advice on the scenario, for its author.
    pub fn warnings(&self, language: Language) -> Vec<Explained<Step>> {
        Explained::steps(self.0.warnings(), self.names().voice(language), &self.1)
    }

    /// What its settings credit to a book.
    pub fn credits(&self) -> &Credits {
        &self.1
    }

    /// Why the save that it was opened from no longer replays, if so. It then has no past events, and no undo.
    pub fn mismatch(&self) -> Option<Mismatch> {
        self.0.mismatch()
    }

    /// Who must decide what, or how the game ended.
    pub fn status(&self) -> Status {
        self.0.status()
    }

    /// Why it ended, with the figures; none while it goes on, or if it was conceded.
    pub fn reason(&self) -> Option<Reason> {
        self.0.reason()
    }

    /// Its status in words, with that reason.
    pub fn status_text(&self, language: Language) -> String {
        self.status().explained(self.reason(), self.names().voice(language))
    }

    /// How many actions have been taken, which is the number of the next. A concession is not one.
    pub fn actions(&self) -> usize {
        self.0.actions()
    }

    /// All that `viewer` knows of: units, figures, groups, commands, leaders, bases and markers.
    pub fn pieces(&self, viewer: Viewer, language: Language) -> Vec<Piece> {
        self.0.pieces(viewer, language)
    }

    /// The piece that a player means by `name`.
    pub fn piece_named(&self, name: &str) -> Result<UnitId, InputError> {
        number_of(name, self.names()).map_err(|why| InputError::new("", why))
    }

    /// The turn, the points left, and how near each side is to defeat, as far as `viewer` knows.
    pub fn score(&self, viewer: Viewer, language: Language) -> Scoreboard {
        self.0.score(viewer, language)
    }

    /// Every kind of legal action for each piece of `side`, in a fixed order; none unless it must decide.
    pub fn options(&self, side: Side, language: Language) -> Vec<Choice> {
        self.list(side).choices(language)
    }

    /// Those that `piece` takes, alone or with others.
    pub fn options_of(&self, side: Side, piece: UnitId, language: Language) -> Vec<Choice> {
        self.list(side).of(piece).choices(language)
    }

    /// The same as [`options`](Self::options), with none of them put into words until it is asked about.
    pub fn list(&self, side: Side) -> OptionList {
        OptionList(self.0.list(side, false))
    }

    /// The first few of those, which bots choose from. They are far quicker to find.
    pub fn shortlist(&self, side: Side) -> OptionList {
        OptionList(self.0.list(side, true))
    }

    /// Takes the option at `index` of a `list`, as [`apply`](Self::apply) would take its action.
    pub fn take(&mut self, list: &OptionList, index: usize) -> Result<(), Error> {
        let missing = || {
            let problem =
                wording!("this game has no option {index}", "cette partie n'a pas d'option {index}");
            InputError::new("", problem)
        };
        Ok(self.0.take(&*list.0, index).ok_or_else(missing)??)
    }

    /// The action that an order stands for, legal or not; or an action, with its order.
    pub fn read(&self, action: &Json, language: Language) -> Result<Choice, Error> {
        self.0.read(action, language)
    }

    /// The words and names that may come after the `start` of an order, which ends between two words.
    pub fn continuations(&self, start: &str, language: Language) -> Vec<String> {
        self.0.continuations(start, language)
    }

    /// A `spot` of the scene, in the coordinates that orders use: on a grid, its column and its row.
    pub fn coordinates(&self, spot: Spot) -> Value {
        self.0.coordinates(spot)
    }

    /// The spot of the scene that such `coordinates` name, if any. They are in thousandths.
    pub fn spot_at(&self, coordinates: Spot) -> Option<Spot> {
        self.0.spot_at(coordinates)
    }

    /// Whether `side` may take `action`; and if so its cost, the moves that it makes and the fights that it brings.
    pub fn check(&self, side: Side, action: &Json, language: Language) -> Result<CostReport, Error> {
        self.0.check(side, action, &self.1, language)
    }

    /// The legal action that brings the first of these `pieces` nearest `to` a place, and to a `facing`. It is not taken.
    ///
    /// Dropped on an enemy whom they may charge, it is the charge.
    pub fn drag(
        &self,
        side: Side,
        pieces: &[UnitId],
        to: Spot,
        facing: Option<i32>,
        language: Language,
    ) -> Result<DragReport, Error> {
        self.0.waits_for(side)?;
        self.0.drag(pieces, to, facing, &self.1, language)
    }

    /// The situation that two units in sight would be in if the first attacked, whatever the stage, as far as `viewer` knows.
    pub fn situation(
        &self,
        viewer: Viewer,
        combat: Combat,
        pair: [UnitId; 2],
        language: Language,
    ) -> Result<SituationReport, Error> {
        self.0.situation(viewer, combat, pair, &self.1, language)
    }

    /// The odds of a legal action, as far as `side` knows; none if it resolves no situation.
    pub fn preview(
        &self,
        side: Side,
        action: &Json,
        language: Language,
    ) -> Result<Option<OddsReport>, Error> {
        self.0.preview(side, action, &self.1)?.map(|situation| situation.odds(language)).transpose()
    }

    /// Where a [`drag`](Self::drag) can put a piece of `side`, as regions to shade; nowhere unless `side` must decide.
    pub fn reach(&self, side: Side, unit: UnitId) -> Vec<Shape> {
        if self.waits_for(side) { self.0.reach(unit) } else { Vec::new() }
    }

    /// What `side` may mean by taking `unit` and pointing `at` something, legal or not; nothing unless it must decide.
    pub fn intend(&self, side: Side, unit: UnitId, at: Pointed, language: Language) -> Vec<Choice> {
        if self.waits_for(side) { self.0.intend(unit, at, language) } else { Vec::new() }
    }

    /// What `viewer` knows.
    pub fn view(&self, viewer: Viewer) -> Json {
        self.0.view(viewer)
    }

    /// What `viewer` knows, as shapes and labels, with a key in English.
    pub fn scene(&self, viewer: Viewer) -> Scene {
        self.scene_in(viewer, Language::English)
    }

    /// The same, with a key in `language`.
    pub fn scene_in(&self, viewer: Viewer, language: Language) -> Scene {
        self.0.scene(viewer, language)
    }

    /// What `viewer` knows, as a whole SVG file, with a key in English.
    pub fn svg(&self, viewer: Viewer) -> String {
        self.svg_in(viewer, Language::English)
    }

    /// The same, with a key in `language`.
    pub fn svg_in(&self, viewer: Viewer, language: Language) -> String {
        self.scene_in(viewer, language).to_svg(self.names())
    }

    /// How the units have fared, as far as `viewer` knows.
    pub fn units(&self, viewer: Viewer) -> Vec<UnitReport> {
        self.0.units(viewer)
    }

    /// What `viewer` saw happen, from the action numbered `since` onwards.
    pub fn events(&self, viewer: Viewer, since: usize, language: Language) -> Vec<EventReport> {
        self.0.events(viewer, since, &self.1, self.names().voice(language))
    }

    /// Takes an action with the game's own dice. If it fails, nothing changes.
    pub fn apply(&mut self, side: Side, action: &Json) -> Result<(), Error> {
        self.0.apply(side, action, None)
    }

    /// Takes an action with faces from a real table. If they do not fit, nothing changes, and the error says what to roll.
    pub fn apply_with(&mut self, side: Side, action: &Json, faces: &[u8]) -> Result<(), Error> {
        self.0.apply(side, action, Some(faces))
    }

    /// Lets `bot` take one action for the side that must decide, if one must.
    ///
    /// Its choice follows from what that side knows, from `seed`, and from the action's number. With no legal action, it concedes.
    pub fn let_bot_act(&mut self, bot: impl Into<AnyBot>, seed: u64) {
        self.0.let_bot_act(&bot.into(), seed);
    }

    /// The ground that is within the range and the arc of a piece in sight, whatever may block its view. None if it has no fire.
    pub fn field_of_fire(&self, viewer: Viewer, piece: UnitId) -> Option<Shape> {
        self.0.field_of_fire(viewer, piece)
    }

    /// Whether either side may have a secret now, or make one next. If not, two players can share a screen.
    pub fn may_have_secrets(&self) -> bool {
        self.0.may_have_secrets()
    }

    /// The action that `bot` would take for the side that must decide, to be taken with real dice. It may be a secret of its side.
    pub fn bot_choice(&self, bot: impl Into<AnyBot>, seed: u64) -> Option<Json> {
        self.status().side().and_then(|_| self.0.bot_choice(&bot.into(), seed))
    }

    /// A new game that looks like this one to `viewer`, with the secrets guessed and dice of its own, from `seed`.
    ///
    /// It keeps neither the scenario nor the history, and so cannot be saved.
    pub fn fork(&self, viewer: Viewer, seed: u64) -> Self {
        Self(self.0.fork(viewer, seed), self.1.clone())
    }

    /// The best actions for `side`, from what it knows, with how often each wins. It fails unless `side` must decide.
    pub fn advise(
        &self,
        side: Side,
        search: crate::Search,
        language: Language,
    ) -> Result<Vec<AdviceReport>, Refusal> {
        self.0.waits_for(side).map(|()| self.0.advise(search, language))
    }

    /// The series of games between `bots` that go on from here. Each is a [`fork`](Self::fork) for `viewer`.
    #[cfg(feature = "simulation")]
    pub fn simulation(
        &self,
        viewer: Viewer,
        bots: crate::BySide<impl Into<AnyBot>>,
        seed: u64,
    ) -> crate::Simulation {
        self.0.simulation(viewer, crate::BySide(bots.0.map(Into::into)), seed)
    }

    /// Takes back the last action, if it was `side`'s own, rolled no dice, and could reveal nothing.
    pub fn undo(&mut self, side: Side) -> Result<(), UndoError> {
        self.0.undo(side)
    }

    /// Gives the game to the other side, for good.
    pub fn concede(&mut self, side: Side) -> Result<(), Refusal> {
        self.0.concede(side)
    }

    /// Makes a change as the umpire, if the position stays a possible one. It counts as an action.
    pub fn amend(&mut self, amendment: Amendment) -> Result<(), Refusal> {
        self.0.amend(amendment)
    }

    /// Whether the umpire has changed something on the way.
    pub fn is_amended(&self) -> bool {
        self.0.is_amended()
    }

    /// The words that the umpire may set one `aspect` of `piece` to.
    pub fn words(&self, piece: UnitId, aspect: Aspect) -> Vec<Term> {
        self.0.words(piece, aspect)
    }

    /// Goes back `to` when so many [`actions`](Self::actions) had been taken, past dice and secrets.
    pub fn rewind(&mut self, to: usize) -> Result<(), Refusal> {
        self.0.rewind(to)
    }

    /// The table as it stands, secrets included, as a scenario file. It fails only for a [`fork`](Self::fork).
    pub fn position(&self) -> Result<Json, Error> {
        Ok(self.0.position()?)
    }

    /// The whole game, secrets included.
    ///
    /// It fails if the history is too long for a file to be opened, at some 100,000 actions.
    pub fn save(&self) -> Result<Json, Error> {
        Ok(self.0.save()?)
    }

    /// A save with only the last entry of the history, which opens from its state and does not replay.
    pub fn save_position(&self) -> Result<Json, Error> {
        Ok(self.0.save_position()?)
    }

    /// Whether `file` is a save of this game, as it is or as it once was, so that saving over it loses nothing.
    pub fn continues(&self, file: &Document) -> bool {
        self.0.continues(file)
    }

    /// A hash of the state, secrets included, and of the status. It is the same on every platform.
    pub fn digest(&self) -> String {
        self.0.digest()
    }

    /// Takes its dice from `seed` from now on. Its history keeps faces, and so still replays.
    pub fn reseed(&mut self, seed: u64) {
        self.0.reseed(seed);
    }

    pub(crate) fn watched(&self) -> &dyn Watched {
        &*self.0
    }

    pub(crate) fn watched_mut(&mut self) -> &mut dyn Watched {
        &mut *self.0
    }

    fn waits_for(&self, side: Side) -> bool {
        self.status().side() == Some(side)
    }
}
