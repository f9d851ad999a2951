//! Reading what all scenarios have: sides, units, commands, and where they start.

use alloc::string::String;
use alloc::sync::Arc;
use alloc::vec::Vec;
use core::fmt::Display;
use core::ops::{Range, RangeInclusive};

use mitraille_core::wording;
use mitraille_core::{BySide, Fault, Faults, Names, RulesetSettings, Set, Side, Step};

use crate::arrivals::hold_back;
use crate::field::Constants;
use crate::roster::{Command, Enrolled};
use crate::state::{CommandState, PieceState};
use crate::{
    CommandId, Field, PieceId, PlaceOf, PointOf, Presence, Roster, Rules, SettingsOf, State, Task, Terms,
};

/// The turns that a battle may last.
pub const TURNS: RangeInclusive<u16> = 1..=1000;

/// The most stand-ins, and the most commands that have no unit, so that every number fits an id.
const MOST_OTHERS: usize = 20_000;

/// How a game reads its scenarios, and what it asks of a saved state.
pub trait Mustering: Rules {
    /// Reads a scenario, with an [`Enrolment`]. The error is for a fault that stops the reading.
    fn muster(
        scenario: &Self::Scenario,
        settings: &SettingsOf<Self>,
        faults: &mut Faults,
    ) -> Result<Self, Fault>;

    /// What is wrong with one piece in a state from a save. The engine has checked its own part; trust no other figure.
    fn validate_piece(&self, _piece: PieceId) -> Result<(), Fault> {
        Ok(())
    }

    /// The same, for the ruleset's own state of one command.
    fn validate_command(&self, _command: CommandId) -> Result<(), Fault> {
        Ok(())
    }

    /// Notes what else is wrong with that state, after those.
    fn validate(&self, _faults: &mut Faults) {}
}

/// Declares a ruleset's `Scenario` and its `Start`: what all of them have, with its own fields. `new` takes those named.
///
/// The type `Army` must be in scope. After `at` comes the type of a point of its board.
#[macro_export]
macro_rules! scenario {
    ($(#[$doc:meta])* pub struct Scenario($($given:ident),+) at $point:ty { $($own:tt)* }
     $(#[$start_doc:meta])* pub struct Start { $($start:tt)* }) => {
        $(#[$doc])*
        #[$crate::__private::record($($given),+)]
        pub struct Scenario {
            /// What the battle is called.
            pub title: Option<$crate::Text>,
            /// What both players are told before it.
            pub briefing: Option<$crate::Text>,
            /// The last turn, from 1 to 1,000.
            #[schemars(transform = $crate::__private::within($crate::TURNS))]
            pub turn_limit: u16,
            $($own)*
            /// How it is won, besides by breaking the enemy.
            #[serde(default)]
            pub victory: $crate::Victory<$point>,
            /// Units that come on during the battle.
            #[serde(default)]
            pub reinforcements: $crate::__private::Vec<$crate::Reinforcement>,
            /// Neither side sees what the other deploys, until the first turn begins.
            #[serde(default)]
            pub hidden_deployment: bool,
            /// Where play starts, if not at the beginning.
            #[serde(default)]
            pub start: Start,
            /// The two armies.
            pub sides: $crate::__private::BySide<Army>,
        }

        impl Scenario {
            /// What it has that every ruleset's scenario may have.
            pub fn terms(&self) -> $crate::Terms<$point> {
                let Self { title, briefing, victory, reinforcements, hidden_deployment, .. } = self;
                $crate::Terms {
                    title: title.clone(),
                    briefing: briefing.clone(),
                    victory: victory.clone(),
                    reinforcements: reinforcements.clone(),
                    hidden_deployment: *hidden_deployment,
                }
            }
        }

        /// A point in the middle of a battle.
        $(#[$start_doc])*
        #[$crate::__private::record]
        #[derive(Default)]
        #[serde(default)]
        pub struct Start {
            /// The turn; by default the first.
            #[schemars(transform = $crate::__private::within($crate::TURNS))]
            pub turn: Option<u16>,
            $($start)*
        }
    };
}

/// A piece as a scenario starts it.
#[derive(Debug)]
pub struct Recruit<R: Rules> {
    /// Its strength when fresh.
    pub strength: u8,
    /// How much of that it has already lost.
    pub lost: u8,
    /// Whether it is on the table.
    pub presence: Presence,
    /// Where it is, if anywhere.
    pub place: Option<PlaceOf<R>>,
    /// What is true of it for now.
    pub flags: Set<R::Flag>,
    /// The rest of its state.
    pub piece: R::Piece,
}

impl<R: Rules> Recruit<R> {
    /// A fresh piece, which is in sight if it has a `place`, and otherwise waits.
    pub fn new(strength: u8, place: Option<PlaceOf<R>>, piece: R::Piece) -> Self {
        let presence = if place.is_some() { Presence::OnTable } else { Presence::Waiting };
        Self { strength, lost: 0, presence, place, flags: Set::default(), piece }
    }
}

/// A scenario being read. Enrol the first side and then the second: all their units, and then any stand-ins.
///
/// Each `path` is that of an entry in the file, such as `sides[0].units[3]`. Its faults are put on its `id` and its `at`.
#[derive(Debug)]
pub struct Enrolment<'a, R: Rules> {
    /// What is wrong with the scenario so far.
    pub faults: &'a mut Faults,
    /// Advice on it that does not stop it from being played.
    pub warnings: Vec<Step>,
    /// The scenario's briefing, victory and reinforcements. They are checked at the end.
    pub terms: Terms<PointOf<R>>,
    /// Tasks that the ruleset has read from fields of its own, and has checked.
    pub tasks: Vec<Task<PointOf<R>>>,
    settings: SettingsOf<R>,
    turn_limit: u16,
    roster: Roster<R>,
    state: Vec<PieceState<R>>,
    paths: Vec<String>,
    commands: Vec<(String, String, R::Command)>,
    /// The first unit that is not yet in a command.
    unassigned: u16,
}

impl<'a, R: Rules> Enrolment<'a, R> {
    /// Starts on a scenario with sides of these `names`, and checks its settings and its turn limit.
    pub fn new<'n>(
        names: impl Fn(Side) -> &'n str,
        turn_limit: u16,
        settings: &SettingsOf<R>,
        faults: &'a mut Faults,
    ) -> Self {
        faults.append(Faults::from(settings.validate()).inside("settings"));
        faults.note(Fault::unless_within("turn_limit", turn_limit, TURNS));
        let (pieces, profiles, commands, units_of, stand_ins_of, commands_of) = Default::default();
        let names = Names::of_sides(names, faults);
        let roster = Roster { names, pieces, profiles, commands, units_of, stand_ins_of, commands_of };
        let (warnings, terms, tasks, state, paths, commands, unassigned) = Default::default();
        let settings = settings.clone();
        Self {
            faults,
            warnings,
            terms,
            tasks,
            settings,
            turn_limit,
            roster,
            state,
            paths,
            commands,
            unassigned,
        }
    }

    /// Those enrolled so far. Commands have no numbers until the end.
    pub fn roster(&self) -> &Roster<R> {
        &self.roster
    }

    /// Enrols a unit. Past the limit on units it is an error, and reading should stop.
    pub fn unit(
        &mut self,
        (side, id, path): (Side, &str, impl Display),
        profile: R::Profile,
        recruit: Recruit<R>,
    ) -> Result<PieceId, Fault> {
        self.roster.names.enrol(id, format_args!("{path}.id"), self.faults)?;
        self.roster.profiles.push(profile);
        extend(&mut self.roster.units_of, side, self.state.len());
        Ok(self.piece(side, path, recruit))
    }

    /// Enrols a stand-in. The scenario has not chosen its `id`, so a clash is returned for the ruleset to explain.
    pub fn stand_in(
        &mut self,
        (side, id, path): (Side, &str, impl Display),
        recruit: Recruit<R>,
    ) -> Result<PieceId, Faults> {
        if self.state.len() - self.roster.profiles.len() == MOST_OTHERS {
            return Err(too_many("id").into());
        }
        let mut clashes = Faults::default();
        self.roster.names.enrol_group(id, "id", &mut clashes);
        extend(&mut self.roster.stand_ins_of, side, self.state.len());
        let piece = self.piece(side, path, recruit);
        clashes.into_result().map(|()| piece)
    }

    /// Enrols a command, made of the units enrolled since the last one.
    pub fn command(
        &mut self,
        (side, id, path): (Side, &str, impl Display),
        charter: R::Charter,
        command: R::Command,
    ) {
        let end = self.roster.profiles.len() as u16;
        let units = core::mem::replace(&mut self.unassigned, end)..end;
        if units.is_empty() && self.commands.len() >= MOST_OTHERS {
            return self.faults.note(Err(too_many(path)));
        }
        self.roster.commands.push(Command { side, units, charter });
        self.commands.push((id.into(), alloc::format!("{path}.id"), command));
    }

    fn piece(&mut self, side: Side, path: impl Display, recruit: Recruit<R>) -> PieceId {
        let Recruit { strength, lost, presence, place, flags, piece } = recruit;
        self.roster.pieces.push(Enrolled { side, command: None, strength });
        self.state.push(PieceState { id: None, presence, place, lost, flags, own: piece });
        self.paths.push(alloc::format!("{path}.at"));
        PieceId(self.state.len() as u16 - 1)
    }

    /// Lays the pieces out on the empty `board`, for the `side` that has the first move of this `turn`, or of the first.
    pub fn finish(
        self,
        board: &R::Board,
        setup: R::Setup,
        (turn, side): (Option<u16>, Side),
        play: R::Play,
    ) -> Field<R> {
        let Self {
            faults,
            warnings,
            terms,
            tasks,
            settings,
            turn_limit,
            mut roster,
            state: mut pieces,
            paths,
            ..
        } = self;
        let turn = turn.unwrap_or(1);
        faults.note(Fault::unless_within("start.turn", turn, 1..=turn_limit.max(1)));
        let mut commands = Vec::new();
        for ((id, field, own), command) in self.commands.into_iter().zip(&roster.commands) {
            let number = roster.names.enrol_group(&id, field, faults);
            extend(&mut roster.commands_of, command.side, number.index());
            for unit in command.units.clone() {
                roster.pieces[usize::from(unit)].command = Some(CommandId(number.0));
            }
            commands.push(CommandState { activated: false, own });
        }
        for command in roster.all_commands() {
            for (token, _) in R::TOKENS {
                roster.names.enrol_token(alloc::format!("{}-{token}", roster.name(command)));
            }
        }
        let first = roster.pieces.len() as u16;
        roster.names.complete(first..first + commands.len() as u16, crate::Board::landmarks(board));
        let arrivals = hold_back(&terms.reinforcements, (&roster, &mut pieces), 1..=turn_limit, faults);
        let constants = Arc::new(Constants {
            done: mitraille_core::read_order("done", &roster.names).ok(),
            roster,
            settings,
            setup,
            turn_limit,
            warnings,
            terms,
            own_tasks: tasks,
            arrivals,
        });
        let state =
            State { turn, side, activation: None, report: None, amended: false, pieces, commands, play };
        let field = Field::lay_out(constants, board, state, |piece| paths[piece.index()].clone(), faults);
        field.check_tasks(faults);
        field
    }
}

fn too_many(field: impl Display) -> Fault {
    Fault::new(
        field,
        wording!(
            "more than the limit of {MOST_OTHERS} in a battle",
            "une bataille en compte {MOST_OTHERS} au plus"
        ),
    )
}

/// Adds the next `number` to those of `side`. The second side's start where the first's end, even if it has none.
fn extend(numbers: &mut BySide<Range<u16>>, side: Side, number: usize) {
    let (number, is_first) = (number as u16, numbers.iter().all(|(_, own)| own.is_empty()));
    if is_first {
        *numbers = BySide::from_fn(|_| number..number);
    }
    numbers[side].end = number + 1;
    if side == Side::First {
        numbers[Side::Second] = number + 1..number + 1;
    }
}
