//! A scenario's first state.

use alloc::format;
use alloc::vec::Vec;

use mitraille_battle::{CommandId, Enrolment, Mustering, Recruit};
use mitraille_battle::{Site, Task};
use mitraille_table::Zone;
use mitraille_table::cm::{Board, CM, Ground, Length, Point, Pose};

use super::formation::Ranks;
use super::knock_on::{once_for_ranks, unread_features};
use super::movement::FASTEST;
use super::scenario::{GROUP_SIZE, LARGEST_GROUP};
use super::state::{Camp, Charter, Setup};
use super::volleys::LONGEST_RANGE;
use super::{
    Army, Cause, ChouannerieBattle, Concealment, FigureEntry, GroupEntry, GroupState, Guise, Marker, Place,
    Play, Profile, Role, Scenario, Stage, Terrain,
};
use crate::{Formation, Mount, Settings, rule};
use mitraille_core::{BySide, Cm, Fault, Faults, MOST_UNITS, NoLog, Side, wording};

/// Wide enough for a column of three.
const ROAD: Length = Length::whole(6);
/// The cm² that a table has for each figure of a side, so that a group that appears always finds room.
const ROOM: usize = 100;
/// The cm along each edge that do not count as room.
const MARGIN: i32 = 2;

impl Mustering for ChouannerieBattle {
    fn muster(scenario: &Scenario, settings: &Settings, faults: &mut Faults) -> Result<Self, Fault> {
        let Scenario { turn_limit, ref start, ref sides, .. } = *scenario;
        let mut roll = Enrolment::new(|side| &sides[side].name, turn_limit, settings, faults);
        roll.terms = scenario.terms();
        let board = Board::new(Ground::read(&scenario.table, &settings.ground, ROAD, roll.faults), 3 * CM);
        let (mut entries, mut has_chouans) = (Vec::new(), BySide::<bool>::default());
        for (side, army) in sides.iter() {
            let path = format!("{}.groups", side.path());
            Fault::unless_as_many(&path, army.groups.len(), 0..=MOST_UNITS)?;
            army.check_causes(side, roll.faults);
            army.check_places(side, roll.faults);
            for (index, entry) in army.groups.iter().enumerate() {
                let (path, cause) = (format!("{path}[{index}]"), entry.cause.unwrap_or(army.cause));
                enrol(&mut roll, (side, &path), entry, cause, board.ground(), settings)?;
                has_chouans[side] |= cause == Cause::Chouan;
                entries.push((entry, path));
            }
        }
        let reach = |(side, army): (Side, &Army)| Some(Task::reach(side, Site::At(army.objective?)));
        roll.tasks.extend(sides.iter().filter_map(reach));
        let first = if has_chouans.0 == [true, false] { Side::Second } else { Side::First };
        let camp = |side| {
            let (Army { signal, objective, zone, .. }, roster) = (&sides[side], roll.roster());
            let those = |are: fn(&Profile) -> bool| {
                roster.units_of(side).filter(|&figure| are(roster.profile(figure))).collect()
            };
            let (musicians, figureheads) =
                (those(|own| own.role == Role::Musician), those(|own| own.role == Role::Figurehead));
            let (signal, objective, zone, leaders) = (*signal, *objective, *zone, those(Profile::leads));
            Camp { signal, objective, zone, leaders, musicians, figureheads }
        };
        let has_heights = board.ground().features().any(|(kind, _)| kind.height != 0);
        let profiles = || roll.roster().all_units().map(|figure| roll.roster().profile(figure));
        let fastest = profiles()
            .flat_map(|own| [Mount::None, own.mount].map(|mount| own.pace(mount)))
            .fold(FASTEST, Length::max);
        let longest_range =
            profiles().filter_map(|profile| profile.reach).map(Length::of).fold(LONGEST_RANGE, Length::max);
        let setup = Setup { first, sides: BySide::from_fn(camp), has_heights, fastest, longest_range };
        let stage = start.stage.unwrap_or(Stage::Movement).max(Stage::Movement);
        let (ambusher, first_ambush, elite_spent, falling) = Default::default();
        let play = Play { stage, ambusher, first_ambush, elite_spent, falling };
        let mut battle =
            Self::from(roll.finish(&board, setup, (start.turn, start.side.unwrap_or(first)), play));
        *faults = once_for_ranks(faults, &entries);
        let doubts = unread_features(battle.ground(), settings.table.lining.into(), faults);
        for (group, (entry, path)) in battle.all_commands().zip(entries) {
            faults.append(battle.draw_up(group, entry, &doubts).inside(&path));
        }
        Side::BOTH.into_iter().for_each(|side| battle.validate_side(side, faults));
        if faults.iter().all(|fault| fault.field != "table.size") {
            faults.note(battle.check_room());
        }
        if Side::BOTH.into_iter().all(|side| battle.concealed(side).next().is_some()) {
            let rule = rule::HIDDEN_START;
            faults.add(
                "sides",
                wording!(
                    "only one side may have concealed groups ({rule})",
                    "un seul camp peut avoir des groupes dissimulés ({rule})"
                ),
            );
        }
        if faults.iter().next().is_none() {
            battle.take_stock();
        }
        Ok(battle)
    }

    fn validate(&self, faults: &mut Faults) {
        self.validate_state(faults);
    }
}

/// Enrols a group and its figures, and puts down those that start in sight.
fn enrol(
    roll: &mut Enrolment<'_, ChouannerieBattle>,
    (side, path): (Side, &str),
    group: &GroupEntry,
    cause: Cause,
    ground: &Ground<Terrain>,
    settings: &Settings,
) -> Result<(), Fault> {
    let copies = |entry: &FigureEntry| usize::from(entry.count.unwrap_or(1).max(1));
    let count = group.figures.iter().map(copies).sum();
    // An entry that is too large by itself has its own fault.
    if group.figures.iter().all(|entry| copies(entry) <= LARGEST_GROUP) {
        roll.faults.note(Fault::unless_as_many(format_args!("{path}.figures"), count, 1..=LARGEST_GROUP));
    }
    let profiles: Vec<_> = group.figures.iter().map(|entry| entry.profile(cause, settings)).collect();
    let ranks = Ranks::new(group.formation, group.files.map(usize::from), count, profiles.iter());
    let front = Pose::new(group.at.unwrap_or_default(), group.facing);
    let is_placed = group.concealed.is_none() && !group.is_undeployed() && ground.holds(front.at);
    let (mut numbers, mut notables, mut followers) = (0.., Vec::new(), Vec::new());
    for (index, (entry, profile)) in group.figures.iter().zip(profiles).enumerate() {
        let path = format!("{path}.figures[{index}]");
        roll.faults.append(entry.faults(&profile, settings).inside(&path));
        for number in numbers.by_ref().take(copies(entry)) {
            let id = match (&entry.id, entry.count) {
                (Some(id), None | Some(1)) => id.clone(),
                (id, _) => format!("{} {}", id.as_ref().unwrap_or(&group.id), number + 1),
            };
            let place = is_placed.then(|| entry.at.unwrap_or_else(|| ranks.place(front, 1, number)));
            let figure = roll.unit(
                (side, &id, &path),
                profile.clone(),
                Recruit::new(1, place, entry.fresh(&profile)),
            )?;
            notables.extend(profile.is_notable().then_some(figure));
            followers.extend((profile.needs_leader && profile.fights()).then_some(figure));
        }
    }
    roll.command(
        (side, &group.id, path),
        Charter { files: group.files, notables, followers },
        GroupState::default(),
    );
    Ok(())
}

impl ChouannerieBattle {
    /// Gives a group the state that its entry says. Nobody can tell what is a hiding place in the zones of `doubts`.
    fn draw_up(&mut self, group: CommandId, entry: &GroupEntry, doubts: &[Zone<Cm>]) -> Faults {
        let mut faults = Faults::default();
        faults.note(Fault::unless_within("files", entry.files.unwrap_or(1), GROUP_SIZE));
        if let Some(guise) = entry.concealed {
            self.check_concealed(group, entry, &mut faults);
            if self.may_hide(group) {
                self.command_mut(group).concealment =
                    self.concealment_of(group, guise, entry, doubts, &mut faults);
            }
            return faults;
        }
        let problem =
            wording!("expected `concealed = \"decoys\"` with it", "il faut aussi `concealed = \"decoys\"`");
        faults.note(Fault::unless(entry.decoy.is_none(), "decoy", problem));
        if self.is_trained_for(group, entry.formation).is_err() {
            let rule = rule::TROOPS_TRAINING;
            faults.add(
                "formation",
                wording!(
                    "not all of its figures know this order ({rule})",
                    "ses figurines ne connaissent pas toutes cette formation ({rule})"
                ),
            );
        }
        if entry.at.is_some() {
            faults.take(self.on_the_table("at", entry.at));
        }
        let state = self.command_mut(group);
        (state.facing, state.order, state.undeployed) =
            (entry.facing, entry.formation, entry.is_undeployed());
        faults
    }

    fn on_the_table(&self, field: &str, at: Option<Point>) -> Result<Point, Fault> {
        at.filter(|&at| self.ground().holds(at)).ok_or_else(|| {
            Fault::new(field, wording!("expected a place on the table", "il faut une place sur la table"))
        })
    }

    fn check_concealed(&self, group: CommandId, entry: &GroupEntry, faults: &mut Faults) {
        // Chouans under the wrong cause have their fault already.
        let has_chouans = entry.figures.iter().any(|figure| figure.suits(Cause::Chouan) == Some(true));
        if !self.may_hide(group) && !has_chouans {
            let rule = rule::HIDDEN_START;
            faults.add(
                "concealed",
                wording!(
                    "only Chouans may be concealed ({rule})",
                    "seuls des Chouans peuvent se dissimuler ({rule})"
                ),
            );
        } else if entry.formation != Formation::Loose {
            faults.add(
                "concealed",
                wording!(
                    "a concealed group has no formation until it appears",
                    "un groupe dissimulé n'a pas de formation avant de paraître"
                ),
            );
        }
    }

    fn concealment_of(
        &self,
        group: CommandId,
        guise: Guise,
        entry: &GroupEntry,
        doubts: &[Zone<Cm>],
        faults: &mut Faults,
    ) -> Option<Concealment> {
        let mut place = |field: &str, at| {
            let at = faults.take(self.on_the_table(field, at))?;
            if guise == Guise::Hidden && !doubts.iter().any(|zone| zone.holds(at)) {
                faults.note(self.check_hiding_place(field, at));
            }
            Some(at)
        };
        let is_scattered = entry.figures.iter().any(|figure| figure.at.is_some());
        match guise {
            Guise::Hidden if is_scattered => {
                let figures = self.members(group).zip(&entry.figures).enumerate();
                let places = figures.filter_map(|(index, (figure, entry))| {
                    Some(Place { figure, at: place(&format!("figures[{index}].at"), entry.at)? })
                });
                let scattered = Vec::from_iter(places);
                let marker =
                    scattered.iter().map(|place| place.at).min_by_key(|&at| self.ground().centrality(at))?;
                Some(Concealment { scattered, ..Concealment::single(guise, marker) })
            }
            _ if is_scattered => {
                faults.add(
                    "concealed",
                    wording!(
                        "only the figures of a `hidden` group have places",
                        "seules les figurines d'un groupe `hidden` ont leur place"
                    ),
                );
                None
            }
            Guise::Hidden | Guise::Harmless => Some(Concealment::single(guise, place("at", entry.at)?)),
            Guise::Decoys => {
                let (at, decoy) = place("at", entry.at).zip(place("decoy", entry.decoy))?;
                // They are numbered by place, so that the number tells nothing.
                Some(Concealment::decoys(
                    [at.min(decoy), at.max(decoy)].map(Marker::new),
                    (at > decoy).into(),
                ))
            }
        }
    }

    fn check_hiding_place(&self, field: &str, at: Point) -> Result<(), Fault> {
        let (rule, lining) = (rule::HIDDEN_START, self.settings().table.lining);
        Fault::unless(
            self.is_hiding_place(at),
            field,
            wording!(
                "{at} is no hiding place: expected ground that gives cover, such as a wood, or a place within {lining} of a bank ({rule})",
                "{at} n'est pas une cachette : il faut un terrain qui abrite, un bois par exemple, ou une place à {lining} au plus d'un talus ({rule})"
            ),
        )
    }

    fn validate_side(&self, side: Side, faults: &mut Faults) {
        let (camp, ground, path) = (&self.setup().sides[side], self.ground(), side.path());
        // A group with no figures has its fault already.
        let has_an_empty_group = self.commands_of(side).any(|group| self.members(group).next().is_none());
        if self.fighters(side).next().is_none() && !has_an_empty_group {
            faults.add(
                format_args!("{path}.groups"),
                wording!(
                    "expected at least one figure that fights",
                    "il faut au moins une figurine qui combat"
                ),
            );
        }
        if camp.objective.is_some_and(|objective| !ground.holds(objective)) {
            faults.add(
                format_args!("{path}.objective"),
                wording!("it is off the table", "ce point est hors de la table"),
            );
        }
        let is_sound = |[from, to]: [Point; 2]| {
            ground.holds(from) && ground.holds(to) && from.x <= to.x && from.y <= to.y
        };
        if !camp.zone.is_none_or(is_sound) {
            let problem = wording!(
                "expected a top left and a bottom right corner, on the table",
                "il faut un coin en haut à gauche et un en bas à droite, sur la table"
            );
            faults.add(format_args!("{path}.zone"), problem);
        }
    }

    /// A fault unless the table has room for the larger side.
    fn check_room(&self) -> Result<(), Fault> {
        let [first, second] = Side::BOTH.map(|side| (self.units_of(side).len(), self.names().side(side)));
        let ((figures, name), size) = (first.max(second), self.ground().size());
        let [width, depth] = [size.x, size.y].map(|length| (length / CM - 2 * MARGIN).max(0) as usize);
        let (room, needed) = (width * depth, ROOM * figures);
        Fault::unless(
            room >= needed,
            "table.size",
            wording!(
                "too small for {name}, which needs {figures} × {ROOM} = {needed} cm² for its figures: less a margin of {MARGIN} cm at each edge, the table has {width} × {depth} = {room} cm²",
                "trop petite pour {name}, dont les figurines demandent {figures} × {ROOM} = {needed} cm² : moins une marge de {MARGIN} cm à chaque bord, la table offre {width} × {depth} = {room} cm²"
            ),
        )
    }

    /// Works out what follows from where everyone starts.
    fn take_stock(&mut self) {
        let first = self.setup().first;
        if let Some(side) = [first, !first].into_iter().find(|&side| self.is_deploying(side)) {
            (self.play.stage, self.side) = (Stage::Deployment, side);
        } else {
            self.reinforce(&mut NoLog);
        }
        self.all_commands().for_each(|group| self.dress_ranks(group, &mut NoLog));
        self.look_all_round(&mut NoLog);
        self.note_contacts();
        self.feel_for_leaders(&mut NoLog);
    }
}
