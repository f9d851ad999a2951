//! A ruleset that is all secrets: twice over, each side in turn hides its scout in one of three places.

use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

use mitraille::author::{
    Advice, AsUsual, Depiction, Enrolment, Field, Handling, Mustering, Options, Parts, Preview, Recruit,
    Rolling, Rules, Secrets, SituationVisitor, Umpiring, battle, catalogue, phrases, term,
};
use mitraille::table::cm::{Board, CM, Ground, Length, Point, Pose, Rect, Table};
use mitraille::{
    Audience, Battle, BySide, CommandId, Describe, Ending, Fault, Faults, Kind, Kinds, Log, PieceId, Refusal,
    Report, Rule, Ruleset, RulesetSettings, Sample, SampleKind, Scene, Shape, Side, Style, Term, Viewer,
    Voice,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// As a checkout with CRLF line ends gives it.
const WOODS: &str = "# Woods\r\nruleset =\t'ambush'\r\n";

/// How many actions this process has carried out.
pub(crate) static ACTIONS: AtomicUsize = AtomicUsize::new(0);

catalogue! {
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
pub(crate) enum Action {
    Hide { place: u8 },
}

phrases! {
    Action;
    Hide { place } => "hide in {place}", "se cacher en {place}";
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
pub(crate) struct Play {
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

battle! {
    pub(crate) struct Ambush;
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

impl Rules for Ambush {
    type Ruleset = Self;
    type Scenario = Nothing;
    type Board = Board<Kind>;
    type Setup = ();
    type Profile = ();
    type Charter = ();
    type Flag = ();
    type Piece = ();
    type Command = ();
    type Play = Play;
    type Action = Action;
    type Plan = Hide;
    type Event = Hide;
    type Telling = AsUsual;
    type Attack = NoAttack;

    const SEQUENCE: Rule = HIDE;

    fn footprint_at(_: &Field<Self>, _: PieceId, front: Pose) -> Rect {
        Rect::new(front, Length::whole(1), Length::whole(1))
    }

    fn decision(&self) -> (Side, Term) {
        (Side::BOTH[usize::from(self.play.moves % 2)], Self::NAME)
    }

    fn choices(&self, options: &mut Options<'_, Self>) {
        options.offer_all((0..3).map(|place| Action::Hide { place }));
    }

    fn plan(&self, side: Side, &Action::Hide { place }: &Action, _: &mut impl Log) -> Result<Hide, Refusal> {
        Ok(Hide { side, place })
    }

    fn carry_out(&mut self, hide: Hide, events: &mut impl Rolling<Self>) {
        ACTIONS.fetch_add(1, SeqCst);
        self.play.moves += 1;
        self.play.hidden[hide.side] = Some(hide);
        events.tell(Audience::Only(hide.side), HIDE, || hide);
        if self.play.moves == 4 {
            self.end(Report::new(None, Ending::TurnLimit, 1), HIDE, events);
        }
    }

    fn attack(&self, _: &Hide) -> Option<NoAttack> {
        None
    }
}

impl Mustering for Ambush {
    fn muster(_: &Nothing, settings: &Nothing, faults: &mut Faults) -> Result<Self, Fault> {
        let mut roll = Enrolment::new(|side| ["Blue", "Red"][side.index()], 1, settings, faults);
        for (side, scout) in Side::BOTH.into_iter().zip(["owl", "fox"]) {
            roll.unit((side, scout, "scout"), (), Recruit::new(1, None, ()))?;
        }
        let board = Board::new(
            Ground::read(&Table::new(Point::whole(10, 10)), &Kinds::default(), CM, roll.faults),
            CM,
        );
        Ok(roll.finish(&board, (), (None, Side::First), Play::default()).into())
    }
}

impl Secrets for Ambush {
    fn shown_piece(&self, _: PieceId) {}
    fn shown_command(&self, _: CommandId) {}

    fn shown_play(&self, viewer: Viewer) -> Play {
        let hidden = BySide::from_fn(|side| self.play.hidden[side].filter(|_| viewer.is_privy_to(side)));
        Play { moves: self.play.moves, hidden }
    }
}

impl Depiction for Ambush {
    /// The list of units gives away whatever the battle that it is made from knows.
    fn whereabouts(&self, scout: PieceId) -> Term {
        match (self.play.hidden[self.side(scout)], self.side(scout)) {
            (None, _) => Self::NAME,
            (Some(_), Side::First) => term!("secret-0", "secret-0", "secret-0"),
            (Some(_), Side::Second) => term!("secret-1", "secret-1", "secret-1"),
        }
    }

    fn draw(&self) -> Scene {
        let mut scene = Scene::new([1000, 1000]);
        for hide in self.play.hidden.0.iter().flatten() {
            let text = hide.text(mitraille::Language::English);
            scene.draw(Style::Hidden, Shape::Label { centre: [500, 500], size: 100, text });
        }
        scene
    }
}

impl Handling for Ambush {}
impl Umpiring for Ambush {}
impl Advice for Ambush {}
