//! A scenario's first state.

use alloc::format;
use alloc::vec::Vec;

use mitraille_battle::{CommandId, Enrolment, Mustering, Recruit};
use mitraille_battle::{Site, Task};
use mitraille_table::cm::{Board, CM, Ground, Length, Point, Pose};

use super::formation::Ranks;
use super::scenario::{BASE_CLASSES, GROUP_SIZE, LARGEST_GROUP, MORALE};
use super::state::{Camp, Charter, Setup, SoFar};
use super::{
    Army, Cause, ChouannerieBattle, Concealment, Figure, FigureEntry, GroupEntry, GroupState, Guise, Marker,
    Place, Play, Profile, Role, Scenario, Stage, Terrain,
};
use crate::troops::PERCEPTIONS;
use crate::{Firearm, Formation, Mount, Settings, Troop, rule};
use mitraille_core::{BySide, Fault, Faults, MOST_UNITS, NoLog, Side};

/// Wide enough for a column of three.
const ROAD: Length = Length::whole(6);

impl Mustering for ChouannerieBattle {
    fn muster(scenario: &Scenario, settings: &Settings, faults: &mut Faults) -> Result<Self, Fault> {
        let Scenario { turn_limit, ref start, ref sides, .. } = *scenario;
        let mut roll = Enrolment::new(|side| &sides[side].name, turn_limit, settings, faults);
        roll.terms = scenario.terms();
        let board = Board::new(Ground::read(&scenario.table, &settings.ground, ROAD, roll.faults), 3 * CM);
        let (mut entries, mut has_chouans) = (Vec::new(), BySide::<bool>::default());
        for (side, army) in sides.iter() {
            let path = format!("{}.groups", side.path());
            Fault::unless_within(&path, army.groups.len(), 0..=MOST_UNITS)?;
            for (index, entry) in army.groups.iter().enumerate() {
                let (path, cause) = (format!("{path}[{index}]"), entry.cause.unwrap_or(army.cause));
                enrol(&mut roll, (side, &path), entry, cause, board.ground())?;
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
        let setup = Setup { first, sides: BySide::from_fn(camp), has_heights };
        let stage = start.stage.unwrap_or(Stage::Movement).max(Stage::Movement);
        let (ambusher, first_ambush, elite_spent, falling) = Default::default();
        let play = Play { stage, ambusher, first_ambush, elite_spent, falling };
        let mut battle =
            Self::from(roll.finish(&board, setup, (start.turn, start.side.unwrap_or(first)), play));
        for (group, (entry, path)) in battle.all_commands().zip(entries) {
            faults.note(battle.draw_up(group, entry).map_err(|fault| fault.inside(&path)));
        }
        Side::BOTH.into_iter().for_each(|side| battle.validate_side(side, faults));
        if Side::BOTH.into_iter().all(|side| battle.concealed(side).next().is_some()) {
            faults.add(
                "sides",
                format_args!("only one side may have concealed groups ({})", rule::HIDDEN_START),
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
) -> Result<(), Fault> {
    let copies = |entry: &FigureEntry| usize::from(entry.count.unwrap_or(1).max(1));
    let count = group.figures.iter().map(copies).sum();
    roll.faults.note(Fault::unless_within(format_args!("{path}.figures"), count, 1..=LARGEST_GROUP));
    let profiles: Vec<_> = group.figures.iter().map(|entry| Profile::of(entry, cause)).collect();
    let ranks = Ranks::new(group.formation, group.files.map(usize::from), count, profiles.iter());
    let front = Pose::new(group.at.unwrap_or_default(), group.facing);
    let is_placed = group.concealed.is_none() && !is_undeployed(group) && ground.holds(front.at);
    let (mut numbers, mut notables) = (0.., Vec::new());
    for (index, (entry, profile)) in group.figures.iter().zip(profiles).enumerate() {
        let path = format!("{path}.figures[{index}]");
        profile.validate(entry, &path, roll.faults);
        for number in numbers.by_ref().take(copies(entry)) {
            let id = match (&entry.id, entry.count) {
                (Some(id), None | Some(1)) => id.clone(),
                (id, _) => format!("{} {}", id.as_ref().unwrap_or(&group.id), number + 1),
            };
            let place = is_placed.then(|| entry.at.unwrap_or_else(|| ranks.place(front, 1, number)));
            let figure =
                roll.unit((side, &id, &path), profile, Recruit::new(1, place, fresh(entry, &profile)))?;
            notables.extend(profile.is_notable().then_some(figure));
        }
    }
    roll.command((side, &group.id, path), Charter { files: group.files, notables }, GroupState::default());
    Ok(())
}

fn is_undeployed(group: &GroupEntry) -> bool {
    group.at.is_none() && group.figures.iter().any(|figure| figure.at.is_none())
}

fn fresh(entry: &FigureEntry, profile: &Profile) -> Figure {
    Figure {
        condition: entry.state,
        morale: entry.morale.unwrap_or(entry.troop.morale()),
        loaded: if entry.unloaded { [0; 2] } else { profile.barrels() },
        mounted: profile.mount != Mount::None && !entry.dismounted,
        in_close_order: false,
        has_fought: false,
        unseen_leader: None,
        so_far: SoFar { moved: entry.moved, ..SoFar::default() },
    }
}

impl Profile {
    fn of(entry: &FigureEntry, cause: Cause) -> Self {
        let is_cavalry = entry.troop == Troop::LightCavalry;
        let firearms = match &entry.firearms {
            _ if entry.role == Role::Civilian => [None; 2],
            Some(firearms) => [0, 1].map(|index| firearms.get(index).copied()),
            None => [entry.troop.usual_firearm(), is_cavalry.then_some(Firearm::Pistol)],
        };
        Self {
            cause,
            troop: entry.troop,
            role: entry.role,
            class: entry.class.unwrap_or(entry.troop.class()),
            perception: entry.perception,
            firearms,
            arm: entry.arm.unwrap_or(entry.troop.usual_arm()),
            mount: entry.mount.unwrap_or(if is_cavalry { Mount::Horse } else { Mount::None }),
            cuirass: entry.cuirass,
        }
    }

    fn validate(&self, entry: &FigureEntry, path: &str, faults: &mut Faults) {
        let figures = [
            ("class", entry.class, BASE_CLASSES),
            ("morale", entry.morale, MORALE),
            ("perception", entry.perception, PERCEPTIONS),
            ("count", entry.count, GROUP_SIZE),
        ];
        for (field, value, range) in figures {
            faults.note(Fault::unless_within(format_args!("{path}.{field}"), value.unwrap_or(1), range));
        }
        let suits_cause =
            !self.fights() || self.troop == Troop::Officer || self.troop.is_regular() != self.is_chouan();
        let suits_role = match self.role {
            Role::Nco => self.troop.is_regular(),
            Role::Figurehead => self.troop == Troop::Officer && self.cause != Cause::Republican,
            Role::Lukewarm => self.troop == Troop::Priest,
            _ => true,
        };
        let mut expect = |is_so, field: &str, problem: &str| {
            let (field, rule) = (format_args!("{path}.{field}"), rule::TROOPS_TABLE);
            faults.note(Fault::unless(is_so, field, format_args!("{problem} ({rule})")));
        };
        expect(suits_cause, "troop", "chouans and priests need the cause `chouan`, and regulars another");
        let roles = "an nco is a regular, a figurehead a royalist officer, and a lukewarm figure a priest";
        expect(suits_role, "role", roles);
        expect(self.troop.pace(self.mount, self.class).is_some(), "mount", "this troop has no such mount");
        expect(entry.firearms.iter().flatten().count() <= 2, "firearms", "expected two at most");
        expect(
            entry.at.is_none() || entry.count <= Some(1),
            "at",
            "only a single figure has a place of its own",
        );
    }
}

impl ChouannerieBattle {
    /// Gives a group the state that its entry says.
    fn draw_up(&mut self, group: CommandId, entry: &GroupEntry) -> Result<(), Fault> {
        Fault::unless_within("files", entry.files.unwrap_or(1), GROUP_SIZE)?;
        if let Some(guise) = entry.concealed {
            self.command_mut(group).concealment = Some(self.concealment_of(group, guise, entry)?);
            return Ok(());
        }
        Fault::unless(entry.decoy.is_none(), "decoy", "expected `concealed = \"decoys\"` with it")?;
        let (is_trained, rule) = (self.is_trained_for(group, entry.formation).is_ok(), rule::TROOPS_TRAINING);
        Fault::unless(
            is_trained,
            "formation",
            format_args!("not all of its figures know this order ({rule})"),
        )?;
        entry.at.map(|at| self.on_the_table("at", Some(at))).transpose()?;
        let (undeployed, has_zone) =
            (is_undeployed(entry), self.setup().sides[self.side(group)].zone.is_some());
        if undeployed && (!has_zone || entry.figures.iter().any(|figure| figure.at.is_some())) {
            let problem = "expected a place for the group or for every figure, or a `zone` for its side";
            return Err(Fault::new("at", problem));
        }
        let state = self.command_mut(group);
        (state.facing, state.order, state.undeployed) = (entry.facing, entry.formation, undeployed);
        Ok(())
    }

    fn on_the_table(&self, field: &str, at: Option<Point>) -> Result<Point, Fault> {
        at.filter(|&at| self.ground().holds(at))
            .ok_or_else(|| Fault::new(field, "expected a place on the table"))
    }

    fn concealment_of(
        &self,
        group: CommandId,
        guise: Guise,
        entry: &GroupEntry,
    ) -> Result<Concealment, Fault> {
        let rule = rule::HIDDEN_START;
        Fault::unless(
            self.may_hide(group),
            "concealed",
            format_args!("only Chouans may be concealed ({rule})"),
        )?;
        let problem = "a concealed group has no formation until it appears";
        Fault::unless(entry.formation == Formation::Loose, "concealed", problem)?;
        if entry.figures.iter().any(|figure| figure.at.is_some()) {
            return self.scattered(group, guise, entry);
        }
        match guise {
            Guise::Hidden => Ok(Concealment::single(guise, self.hiding_place("at", entry.at)?)),
            Guise::Harmless => Ok(Concealment::single(guise, self.on_the_table("at", entry.at)?)),
            Guise::Decoys => {
                let (at, decoy) =
                    (self.on_the_table("at", entry.at)?, self.on_the_table("decoy", entry.decoy)?);
                // They are numbered by place, so that the number tells nothing.
                Ok(Concealment::decoys([at.min(decoy), at.max(decoy)].map(Marker::new), (at > decoy).into()))
            }
        }
    }

    /// A hidden group whose figures each have a place. Its marker is at the most central of them.
    fn scattered(&self, group: CommandId, guise: Guise, entry: &GroupEntry) -> Result<Concealment, Fault> {
        Fault::unless(
            guise == Guise::Hidden,
            "concealed",
            "only the figures of a `hidden` group have places",
        )?;
        let place = |(index, (figure, entry)): (usize, (_, &FigureEntry))| {
            Ok(Place { figure, at: self.hiding_place(&format!("figures[{index}].at"), entry.at)? })
        };
        let scattered: Vec<_> =
            self.members(group).zip(&entry.figures).enumerate().map(place).collect::<Result<_, Fault>>()?;
        let marker = scattered.iter().map(|place| place.at).min_by_key(|&at| self.ground().centrality(at));
        Ok(Concealment { scattered, ..Concealment::single(guise, marker.unwrap_or_default()) })
    }

    fn hiding_place(&self, field: &str, at: Option<Point>) -> Result<Point, Fault> {
        let (at, rule) = (self.on_the_table(field, at)?, rule::HIDDEN_START);
        let places = "ground that gives cover, such as a wood, or a place beside a bank";
        let problem = format_args!("{at} is no hiding place: expected {places} ({rule})");
        Fault::unless(self.is_hiding_place(at), field, problem).map(|()| at)
    }

    fn validate_side(&self, side: Side, faults: &mut Faults) {
        let (camp, ground, path) = (&self.setup().sides[side], self.ground(), side.path());
        if self.fighters(side).next().is_none() {
            faults.add(format_args!("{path}.groups"), "expected at least one figure that fights");
        }
        if camp.objective.is_some_and(|objective| !ground.holds(objective)) {
            faults.add(format_args!("{path}.objective"), "it is off the table");
        }
        let is_sound = |[from, to]: [Point; 2]| {
            ground.holds(from) && ground.holds(to) && from.x <= to.x && from.y <= to.y
        };
        if !camp.zone.is_none_or(is_sound) {
            let problem = "expected a top left and a bottom right corner, on the table";
            faults.add(format_args!("{path}.zone"), problem);
        }
        // This much room ensures that a group that appears always finds some.
        let [width, depth] =
            [ground.size().x, ground.size().y].map(|length| (length / CM - 4).max(0) as usize);
        if width * depth < 100 * self.units_of(side).len() {
            let name = self.names().side(side);
            let problem = format_args!("too small for {name}: allow 100 cm² for each of a side's figures");
            faults.add("table.size", problem);
        }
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
