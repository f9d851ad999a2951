//! A scenario's first state.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use mitraille_battle::{CommandId, Enrolment, Mustering, PieceId, Presence, Recruit, Site, Task};
use mitraille_core::{Fault, Faults, Log, NoLog, Set, Side, same_name, say};
use mitraille_table::Tabletop;
use mitraille_table::cm::{Board, Ground};

use super::orders::LONGEST_ARROW;
use super::scenario::MOST_OBJECTIVES;
use super::state::{Charter, Setup};
use super::terrain::ROAD;
use super::units::{LINE_FRONT, OFF_TABLE, formation_of_base};
use super::{Division, Flag, Piece, Play, Post, PrinciplesBattle, Profile, Scenario, Stage, Start, Terrain};
use crate::army::{MOST_DIVISIONS, MOST_DUMMIES};
use crate::initiative::GENERAL;
use crate::{Army, DivisionEntry, Drill, Nation, Order, Settings, UnitEntry, rule};

const SICILIAN_LISTS: [&str; 3] = ["TP05", "TP19", "EU15"];

impl Mustering for PrinciplesBattle {
    fn muster(scenario: &Scenario, settings: &Settings, faults: &mut Faults) -> Result<Self, Fault> {
        let Scenario { turn_limit, objectives, table, start, sides, .. } = scenario;
        let mut roll = Enrolment::new(|side| &sides[side].name, *turn_limit, settings, faults);
        roll.terms = scenario.terms();
        let board = Board::new(Ground::read(table, &settings.ground, ROAD, roll.faults), LINE_FRONT);
        let stage = start.stage.unwrap_or(Stage::Opening);
        Fault::unless_within("objectives", objectives.len(), 0..=MOST_OBJECTIVES)?;
        for (index, name) in objectives.iter().enumerate() {
            if board.ground().named(name).next().is_none() {
                let problem = format_args!("no feature has the name `{name}`");
                roll.faults.add(format_args!("objectives[{index}]"), problem);
            }
        }
        let hold = |side| Task::hold(side, objectives.iter().cloned().map(Site::Named));
        // Hidden irregulars could otherwise win before the enemy had moved.
        let tasks = Side::BOTH.map(|side| hold(side).from(settings.table.objectives_from));
        roll.tasks.extend(tasks.into_iter().filter(|_| !objectives.is_empty()));
        let [first, second] =
            Side::BOTH.map(|side| sides[side].counts().map_err(|fault| fault.inside(side.path())));
        if first.is_err() {
            roll.faults.note(second.clone());
        }
        first.and(second)?;
        for (side, army) in sides.iter() {
            (0..army.divisions.len()).try_for_each(|number| {
                enrol_division(&mut roll, (side, army), number, stage, board.ground())
            })?;
        }
        sides.iter().for_each(|(side, army)| enrol_bases(&mut roll, (side, army), stage, board.ground()));
        start.check(stage, roll.faults);

        let Start { attacker, turn, .. } = *start;
        let first = if (Stage::Plan..Stage::Reactions).contains(&stage) { !attacker } else { attacker };
        let setup = Setup { objectives: objectives.clone() };
        let play = Play { stage, attacker, pitched: !start.encounter };
        let mut battle = Self::from(roll.finish(&board, setup, (turn, start.side.unwrap_or(first)), play));
        sides.iter().for_each(|(side, army)| battle.post_generals(side, army, faults));
        if stage >= Stage::Reactions && faults.iter().next().is_none() {
            battle.reinforce(rule::REINFORCEMENTS, &mut NoLog);
        }
        if let Some(id) = &start.division {
            let may_act = |&division: &CommandId| {
                stage == Stage::Initiative
                    && battle.side(division) == battle.side
                    && !battle.is_on_the_road(division)
            };
            let expected =
                "expected the stage `initiative`, and a division of the side that is to act that has come on";
            match battle.find_command(id).filter(may_act) {
                Some(division) => battle.activate(division, start.command_points),
                None => faults.add("start.division", expected),
            }
        }
        // Units that start a bound in contact have been charged.
        for unit in battle.units_of(battle.side).filter(|_| stage == Stage::Reactions) {
            for foe in Vec::from_iter(battle.opponents(unit)) {
                battle.set(unit, Flag::Charged, true);
                battle.set(foe, Flag::Charging, true);
            }
        }
        Ok(battle)
    }

    fn validate_piece(&self, piece: PieceId) -> Result<(), Fault> {
        self.is_sound_piece(piece)
    }

    fn validate_command(&self, division: CommandId) -> Result<(), Fault> {
        self.is_sound_division(division)
    }

    fn validate(&self, faults: &mut Faults) {
        if self.activation.is_some() && self.play.stage != Stage::Initiative {
            faults.add("activation", "a general acts only in the stage `initiative`");
        }
    }
}

impl Start {
    fn check(&self, stage: Stage, faults: &mut Faults) {
        if stage == Stage::Placement {
            faults.add("start.stage", "expected `plan`, or a position from `orders` on");
        }
        if stage < Stage::Reactions && self.side.is_some() {
            faults.add("start.side", "a side is named only if `start.stage` is `reactions` or later");
        }
        if self.command_points > 0 && self.division.is_none() {
            faults.add("start.command_points", "expected `start.division`, whose general has them");
        }
    }
}

impl Army {
    /// The limits past which it cannot be numbered.
    fn counts(&self) -> Result<(), Fault> {
        Fault::unless_within("divisions", self.divisions.len(), 1..=MOST_DIVISIONS)?;
        self.bases.iter().enumerate().try_for_each(|(index, base)| {
            let field = format_args!("bases[{index}].divisions");
            Fault::unless_within(field, base.divisions.len(), 0..=MOST_DIVISIONS)
        })
    }
}

/// Whether the scenario names `id` among its reinforcements.
fn comes_later(roll: &Enrolment<'_, PrinciplesBattle>, id: &str) -> bool {
    roll.terms.reinforcements.iter().flat_map(|wave| &wave.units).any(|other| same_name(other, id))
}

fn name_of_base(army: &Army, index: usize) -> String {
    format!("{} base {}", army.name, index + 1)
}

fn enrol_division(
    roll: &mut Enrolment<'_, PrinciplesBattle>,
    (side, army): (Side, &Army),
    number: usize,
    stage: Stage,
    ground: &Ground<Terrain>,
) -> Result<(), Fault> {
    let (entry, path) = (&army.divisions[number], format!("{}.divisions[{number}]", side.path()));
    let base = army.bases.iter().position(|base| base.divisions.contains(&entry.id));
    let is_late = comes_later(roll, &entry.id)
        || base.is_some_and(|index| comes_later(roll, &name_of_base(army, index)))
        || (!entry.units.is_empty() && entry.units.iter().all(|unit| comes_later(roll, &unit.id)));
    if entry.units.is_empty() && (number > 0 || army.divisions.len() == 1) {
        roll.faults.add(format_args!("{path}.units"), "expected at least one unit");
    }
    for (index, unit) in entry.units.iter().enumerate() {
        let UnitEntry { troop, strength, lost, skirmishers, irregular, .. } = *unit;
        let (path, fighter, mut faults) =
            (format!("{path}.units[{index}]"), unit.fighter(), Faults::default());
        faults.note(fighter.figures());
        faults.note(Fault::unless_within("lost", lost, 0..=strength.saturating_sub(1)));
        faults.note(troop.may_take(fighter.drawn_up()).map_err(|refusal| Fault::new("formation", refusal)));
        let may_hide = troop.is_partisan() && army.divisions[0].nation == Nation::Spanish;
        let has_a_place =
            stage > Stage::Placement || comes_later(roll, &entry.id) || comes_later(roll, &unit.id);
        misplaced(unit, has_a_place, base.is_some(), may_hide).inspect(|problem| faults.add("at", problem));
        roll.faults.append(faults.inside(&path));

        let place = unit.at.map(|at| ground.pose(side, at, unit.facing));
        let mut recruit = Recruit::<PrinciplesBattle>::new(strength, place, Piece::new(fighter.drawn_up()));
        (recruit.lost, recruit.flags) = (lost, Set::from_iter(unit.shaken.then_some(Flag::Shaken)));
        match unit.at {
            Some(_) if unit.off_table => (recruit.presence, recruit.piece.away) = (Presence::Away, OFF_TABLE),
            Some(_) if unit.hidden => recruit.presence = Presence::Hidden,
            _ => {}
        }
        let profile = Profile { troop, strength, skirmishers, irregular: irregular || troop.is_partisan() };
        roll.unit((side, &unit.id, path), profile, recruit)?;
    }
    let DivisionEntry { quality, mut drill, nation, irregular, .. } = *entry;
    let list = army.list.as_deref().unwrap_or_default().trim();
    let is_listed = SICILIAN_LISTS.iter().any(|code| code.eq_ignore_ascii_case(list));
    if is_listed && nation == Nation::Sicilian && drill == Drill::Fs {
        let message = say!(
            "{side}: general {number} is Sicilian, and so Ps, not Fs",
            "{side} : le général {number} est sicilien, donc Ps et non Fs",
            number = number + 1
        );
        roll.warnings.ruling(rule::SETUP_SICILIAN_GENERALS, GENERAL, message);
        drill = Drill::Ps;
    }
    let mut faults = Faults::default();
    let division = fresh_division(
        entry,
        stage > Stage::Orders || (is_late && entry.order.is_some()),
        ground,
        &mut faults,
    );
    roll.faults.append(faults.inside(&path));
    let charter = Charter { quality, drill, nation, is_irregular: irregular };
    roll.command((side, &entry.id, path), charter, division);
    Ok(())
}

/// A base for each division and each dummy, whether or not the scenario puts it down.
fn enrol_bases(
    roll: &mut Enrolment<'_, PrinciplesBattle>,
    (side, army): (Side, &Army),
    stage: Stage,
    ground: &Ground<Terrain>,
) {
    let (path, mut faults, mut clashes) = (side.path(), Faults::default(), Faults::default());
    let count = army.divisions.len() + usize::from(army.dummies.min(MOST_DUMMIES));
    let found = army.bases.len();
    faults.note(Fault::unless_within("dummies", army.dummies, 0..=MOST_DUMMIES));
    if stage <= Stage::Placement && (0..found).any(|index| !comes_later(roll, &name_of_base(army, index))) {
        faults.add(
            "bases",
            "a base has a place only as a reinforcement, or if `start.stage` is `orders` or later",
        );
    } else if found > count {
        let expected = "one for each division and each of `dummies`";
        faults.add("bases", format_args!("expected {count} at most, {expected}, found {found}"));
    }
    for index in 0..count {
        let (id, base) = (name_of_base(army, index), army.bases.get(index));
        let formation = formation_of_base(base.is_some_and(|base| base.formed));
        let recruit =
            Recruit::new(0, base.map(|base| ground.pose(side, base.at, base.facing)), Piece::new(formation));
        let enrolled = roll.stand_in((side, &id, format_args!("{path}.bases[{index}]")), recruit);
        clashes.append(enrolled.err().unwrap_or_default());
        let is_stray = |&id: &&String| {
            army.divisions.iter().all(|entry| entry.id != *id)
                || army.bases[..index].iter().any(|other| other.divisions.contains(id))
        };
        if let Some(id) = base.and_then(|base| base.divisions.iter().find(is_stray)) {
            let problem = format_args!("`{id}` is not a division of this army, or is under another base");
            faults.add(format_args!("bases[{index}].divisions"), problem);
        }
    }
    let is_named = roll.faults.iter().all(|fault| fault.field != format!("{path}.name"));
    if let Some(clash) = clashes.iter().next().filter(|_| is_named) {
        faults.add("name", format_args!("its bases take their ids from it: {}", clash.problem));
    }
    roll.faults.append(faults.inside(path));
}

fn misplaced(unit: &UnitEntry, has_a_place: bool, has_base: bool, may_hide: bool) -> Option<&'static str> {
    match unit.at {
        Some(_) if !has_a_place => {
            Some("a unit has a place only as a reinforcement, or if `start.stage` is `orders` or later")
        }
        None if unit.hidden || unit.off_table => {
            Some("expected a place for a unit that is hidden or off the table")
        }
        None if has_a_place && !has_base => Some("expected a place, or a base for its division"),
        _ if unit.hidden && unit.off_table => Some("a unit is hidden or off the table, and not both"),
        _ if unit.hidden && !may_hide => Some(
            "only guerrillas and alarmas hide, and only under a Spanish commander-in-chief (spanish.hidden)",
        ),
        _ => None,
    }
}

fn fresh_division(
    entry: &DivisionEntry,
    has_its_order: bool,
    ground: &Ground<Terrain>,
    faults: &mut Faults,
) -> Division {
    let order = has_its_order.then(|| entry.order.unwrap_or(Order::Hold));
    let (points, expected) = match order {
        None => (
            0..=0,
            "a division has an arrow only as a reinforcement with an `order`, or if `start.stage` is `reactions` or later",
        ),
        Some(Order::Hold) => (0..=1, "Hold has no arrow: expected only the marker's place"),
        Some(_) => (2..=LONGEST_ARROW + 1, "expected the marker's place, and then 1 to 12 points"),
    };
    if !points.contains(&entry.arrow.len()) {
        faults.add("arrow", expected);
    }
    if !entry.arrow.iter().all(|&point| ground.holds(point)) {
        faults.add("arrow", "it leaves the table");
    }
    if order.is_none() && entry.order.is_some() {
        faults.add(
            "order",
            "a division has an order only as a reinforcement, or if `start.stage` is `reactions` or later",
        );
    }
    let order_known = entry.order_known && order.is_some();
    Division { order, order_known, arrow: entry.arrow.clone(), ..Division::default() }
}

impl PrinciplesBattle {
    /// Puts the divisions of `army` under their bases, and its generals and markers at their posts.
    fn post_generals(&mut self, side: Side, army: &Army, faults: &mut Faults) {
        let is_there =
            |battle: &Self, unit| matches!(battle.presence(unit), Presence::OnTable | Presence::Hidden);
        for (number, (division, entry)) in self.commands_of(side).zip(&army.divisions).enumerate() {
            let base =
                self.stand_ins_of(side).zip(&army.bases).find(|(_, base)| base.divisions.contains(&entry.id));
            self.cover(division, base.map(|(base, _)| base));
            // The general of a division that comes later comes with its first unit.
            let is_late = self.members(division).all(|unit| self.is_due(unit));
            let mut later = Vec::from_iter(self.members(division).filter(|_| is_late && base.is_none()));
            later.sort_by_key(|&unit| self.arrival_of(unit));
            let may_host =
                |&unit: &PieceId| self.has_unit(side, unit) && is_there(self, unit) || later.contains(&unit);
            let host = match &entry.with {
                Some(id) => self.find_piece(id).filter(may_host),
                None => later
                    .iter()
                    .copied()
                    .chain(self.members(division))
                    .find(may_host)
                    .filter(|_| base.is_none()),
            };
            match host {
                Some(unit) => self.set_post(division, Post::Attached(unit)),
                None if entry.with.is_some() => faults.add(
                    format_args!("{}.divisions[{number}].with", side.path()),
                    "expected the id of a unit of this army that has a place",
                ),
                None if base.is_some() || self.play.stage <= Stage::Placement => {}
                None => self.set_post(division, Post::Detached(self.ground().edge_of(side).at)),
            }
            if self.command(division).order.is_some() && entry.arrow.is_empty() {
                self.command_mut(division).arrow = self.general_at(division).into_iter().collect();
            }
        }
    }
}
