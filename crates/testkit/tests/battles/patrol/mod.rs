//! A toy on a measured table, with a switch for each fault that a generated scenario should bring out.
//!
//! Two patrols of round figures take turns at one action each. Some figures are hidden, and some are dummies.
//! It borrows the catalogue and the shot of the engine's own toy.

mod play;
mod secrets;

use mitraille_battle::{CommandId, Enrolment, Mustering, PieceId, Presence, Recruit, battle};
use mitraille_battle::{Kind, Kinds, kinds};
use mitraille_core::{BySide, Cm, Fault, Faults, Side, phrases};
use mitraille_table::{Board, Ground, Length, Point, Table};
use mitraille_testkit::{Frame, Scenarios, Sketch, SketchedUnit};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::toy::House;

const ACTIONS: u8 = 24;
const DIAMETER: Length<Cm> = Length::whole(1);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub(crate) enum Slip {
    None,
    /// No fault: a figure reaches a thousandth further to the left.
    RoundsLeft,
    EndsOnHiddenFriend,
    EndsInPond,
    JumpsHiddenEnemy,
    MovesUntold,
    TrackStartsElsewhere,
    RunnerHasNoLeave,
    UndoesUnmasking,
    OwnSecretsStopUndo,
    ListsDummiesFirst,
    OffersDummyAlone,
    AsksDummyFirst,
    WoodCountsTwice,
    SeesOutOfWood,
    FirstListedLeads,
    FirstListedPicksCasualty,
    ReachesFurtherLeft,
    ForeseesNoStep,
    UnlistedStepGoesThrough,
}

fn kinds() -> Kinds<Kind> {
    kinds! {
        "wood": Wood, area, Usual, Usual, Usual, false, 0, Screens, (), ();
        "pond": Lake, area, Barred, Barred, Barred, false, 0, Clear, (), ();
    }
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub(crate) struct Scenario {
    slip: Slip,
    table: Table<Cm>,
    sides: BySide<Vec<Entry>>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
struct Entry {
    id: String,
    at: Point<Cm>,
    is_marksman: bool,
    is_hidden: bool,
    is_dummy: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
pub(crate) struct Figure {
    /// A secret, until it is unmasked.
    is_dummy: bool,
    is_unmasked: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "action")]
pub(crate) enum Action {
    Step {
        unit: PieceId,
        by: Point<Cm>,
    },
    /// The `unit` and its friends fire at `target`, and a hit falls on any enemy near him.
    Volley {
        unit: PieceId,
        target: PieceId,
    },
    Unmask {
        unit: PieceId,
    },
    /// A runner of this `command` goes from one figure to another.
    Send {
        command: CommandId,
        from: PieceId,
        to: PieceId,
    },
    Wait,
}

phrases! {
    Action;
    Step { unit, by } => "{unit} step {by|step}", "{unit} marcher {by|step}";
    Volley { unit, target } => "{unit} fire at {target}", "{unit} tirer sur {target}";
    Unmask { unit } => "{unit} unmask", "{unit} se démasquer";
    Send { command, from, to } => "{command} send from {from} to {to}", "{command} envoyer de {from} à {to}";
    Wait {} => "wait", "attendre";
}

battle! {
    pub(crate) struct Patrol;
}

impl Mustering for Patrol {
    fn muster(scenario: &Scenario, house: &House, faults: &mut Faults) -> Result<Self, Fault> {
        let mut roll = Enrolment::new(|side| ["Blue", "White"][side.index()], 1, house, faults);
        let board = Board::new(Ground::read(&scenario.table, &kinds(), DIAMETER, roll.faults), DIAMETER);
        for (side, entries) in scenario.sides.iter() {
            for &Entry { ref id, at, is_marksman, is_hidden, is_dummy } in entries {
                let fresh = Recruit::new(1, Some(at), Figure { is_dummy, is_unmasked: false });
                let presence = if is_hidden { Presence::Hidden } else { Presence::OnTable };
                roll.unit((side, id, "sides"), is_marksman, Recruit { presence, ..fresh })?;
            }
            roll.command((side, ["blue", "white"][side.index()], "sides"), (), ());
        }
        Ok(roll.finish(&board, scenario.slip, (None, Side::First), 0).into())
    }

    fn validate(&self, faults: &mut Faults) {
        faults.note(Fault::unless_within("play", self.play, 0..=ACTIONS));
    }
}

pub(crate) fn scenarios(slip: Slip) -> Scenarios<Patrol> {
    let scenario = move |sketch: &Sketch| {
        let entry = |unit: &SketchedUnit| {
            let mut draws = unit.luck.draws();
            let [is_marksman, is_hidden, is_dummy] = [2, 5, 4].map(|times| draws.one_in(times));
            Entry { id: unit.id.clone(), at: unit.pose().at, is_marksman, is_hidden, is_dummy }
        };
        let side = |side| sketch.sides[side].iter().flat_map(|command| &command.units).map(entry).collect();
        Scenario { slip, table: sketch.table(kinds().iter()), sides: BySide::from_fn(side) }
    };
    let mirrored = |_: &Sketch, _: &Patrol, action| match action {
        Action::Step { unit, by } => Action::Step { unit, by: Point::new(-by.x, by.y) },
        other => other,
    };
    let frame = Frame::discs([10_000, 10_000], 1000).range(3000).forces(5, 1);
    Scenarios::new(frame, scenario).mirrored(Sketch::mirror_point, mirrored)
}
