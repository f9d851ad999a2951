//! A ruleset that is all secrets: twice over, each side in turn hides its scout in one of three places.

use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

use mitraille::author::{Parts, Preview, Sink, SituationVisitor, term};
use mitraille::{Audience, Battle, BySide, Decision, Describe, Dice, Ending, Faults, Log, Names, RandomDice, Refusal, Report, Rule, Ruleset, RulesetSettings, Sample, SampleKind, Scene, Shape, Side, Status, Style, Term, UnitId, UnitReport, Viewer, Voice};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// As a checkout with CRLF line ends gives it.
const WOODS: &str = "# Woods\r\nruleset =\t'ambush'\r\n";

/// How many actions this process has carried out.
pub(crate) static ACTIONS: AtomicUsize = AtomicUsize::new(0);

mitraille::catalogue! {
    RULES of "ambush";

    HIDE = "hide", House, "hiding": "Each side hides in turn.", "cachette": "Chaque camp se cache à son tour.";
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub(crate) struct Nothing {}

impl RulesetSettings for Nothing {}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
pub(crate) struct Hide {
    side: Side,
    place: u8,
}

impl Describe for Hide {
    fn describe(&self, _: Voice<'_>) -> String {
        format!("secret-{}-{}", self.side.index(), self.place)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub(crate) struct State {
    moves: u8,
    hidden: BySide<Option<Hide>>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) enum NoAttack {}

impl Preview for NoAttack {
    type Settings = Nothing;

    fn accept<V: SituationVisitor<Nothing>>(&self, _: V) -> V::Output {
        match *self {}
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Ambush(State, Names);

impl Ambush {
    fn new(state: State) -> Self {
        Self(state, Names::new(BySide(["Blue".into(), "Red".into()])))
    }
}

impl Ruleset for Ambush {
    const NAME: Term = term!("ambush", "Ambush", "Embuscade");
    const RULES: &'static [&'static [Rule]] = &[RULES];
    const SAMPLES: &'static [Sample] = &[Sample::new("woods", SampleKind::Scenario, WOODS)];
    type Settings = Nothing;

    fn declare(parts: &mut impl Parts<Self>) {
        parts.battle::<Self>();
    }
}

impl Battle for Ambush {
    type Ruleset = Self;
    type Scenario = Nothing;
    type State = State;
    type Action = Hide;
    type Plan = Hide;
    type Event = Hide;
    type View = State;
    type Attack = NoAttack;

    const VERSION: u32 = 1;
    const SEQUENCE: Rule = HIDE;

    fn start(_: &Nothing, _: &Nothing) -> Result<Self, Faults> {
        Ok(Self::new(State::default()))
    }

    fn with_state(&self, state: State) -> Result<Self, Faults> {
        Ok(Self::new(state))
    }

    fn state(&self) -> &State {
        &self.0
    }

    fn settings(&self) -> &Nothing {
        &Nothing {}
    }

    fn names(&self) -> &Names {
        &self.1
    }

    fn status(&self) -> Status {
        match usize::from(self.0.moves) {
            moves @ ..4 => Status::Deciding(Decision::new(Side::BOTH[moves % 2], 1, Self::NAME)),
            _ => Status::Over(Report::new(None, Ending::TurnLimit, 1)),
        }
    }

    fn units(&self) -> Vec<UnitReport> {
        let report = |hide: &Hide| UnitReport::new(&text(hide), hide.side, Self::NAME, 1, 0);
        self.0.hidden.0.iter().flatten().map(report).collect()
    }

    fn options(&self, out: &mut Vec<Hide>) {
        *out = self
            .status()
            .side()
            .iter()
            .flat_map(|&side| (0..3).map(move |place| Hide { side, place }))
            .collect();
    }

    fn plan(&self, side: Side, action: &Hide, _: &mut impl Log) -> Result<Hide, Refusal> {
        Ok(Hide { side, ..*action })
    }

    fn carry_out(&mut self, hide: Hide, _: &mut impl Dice, events: &mut impl Sink<Hide>) {
        ACTIONS.fetch_add(1, SeqCst);
        self.0.moves += 1;
        self.0.hidden[hide.side] = Some(hide);
        events.tell(Audience::Only(hide.side), HIDE, || hide);
    }

    fn preview(&self, _: &Hide) -> Option<NoAttack> {
        None
    }

    fn reach(&self, _: UnitId) -> Vec<Shape> {
        Vec::new()
    }

    fn view(&self, viewer: Viewer) -> State {
        State {
            hidden: BySide::from_fn(|side| self.0.hidden[side].filter(|_| viewer.is_privy_to(side))),
            ..self.0
        }
    }

    fn imagine(view: &State, _: &mut impl RandomDice) -> Self {
        Self::new(view.clone())
    }

    fn scene(view: &State) -> Scene {
        let mut scene = Scene::new([1000, 1000]);
        for hide in view.hidden.0.iter().flatten() {
            scene.draw(Style::Hidden, Shape::Label { centre: [500, 500], size: 100, text: text(hide) });
        }
        scene
    }

    fn appeal(&self, _: &Hide) -> i32 {
        0
    }
}

fn text(hide: &Hide) -> String {
    hide.text(mitraille::Language::English)
}
