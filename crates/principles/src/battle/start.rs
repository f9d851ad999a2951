//! A scenario's first state, and whether play could go on from any state.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use mitraille_battle::{CommandId, Enrolment, Mustering, PieceId, Presence, Recruit};
use mitraille_battle::{Site, Task};
use mitraille_core::{Distance, Fault, Faults, Log, Set, Side, say};
use mitraille_table::Tabletop;
use mitraille_table::cm::CM;
use mitraille_table::cm::{Board, Ground, Point};

use super::orders::LONGEST_ARROW;
use super::scenario::MOST_OBJECTIVES;
use super::state::{Charter, Setup};
use super::units::{BASE_FRONT, OFF_TABLE, formation_of_base};
use super::{Division, Flag, Piece, Play, Post, PrinciplesBattle, Profile, Scenario, Stage, Start, Terrain};
use crate::army::{MOST_DIVISIONS, MOST_DUMMIES};
use crate::initiative::GENERAL;
use crate::{Army, DivisionEntry, Drill, Footing, Nation, Order, Settings, UnitEntry, rule};

const SICILIAN_LISTS: [&str; 3] = ["TP05", "TP19", "EU15"];

impl Mustering for PrinciplesBattle {
    fn muster(scenario: &Scenario, settings: &Settings, faults: &mut Faults) -> Result<Self, Fault> {
        let Scenario { turn_limit, objectives, table, start, sides, .. } = scenario;
        let mut roll = Enrolment::new(|side| &sides[side].name, *turn_limit, settings, faults);
        roll.terms = scenario.terms();
        let board = Board::new(Ground::read(table, &settings.ground, 4 * CM, roll.faults), BASE_FRONT);
        let stage = start.stage.unwrap_or(Stage::Opening);
        Fault::unless_within("objectives", objectives.len(), 0..=MOST_OBJECTIVES)?;
        for (index, name) in objectives.iter().enumerate() {
            if board.ground().named(name).all(|(kind, _)| kind.melee == Footing::Open) {
                let problem = format_args!("no area of terrain has the name `{name}`");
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
        let play = Play { stage, attacker, pitched: !start.encounter, passed: 0 };
        let mut battle = Self::from(roll.finish(&board, setup, (turn, start.side.unwrap_or(first)), play));
        sides.iter().for_each(|(side, army)| battle.post_generals(side, army, faults));
        if let Some(id) = &start.division {
            let may_act =
                |&division: &CommandId| stage == Stage::Initiative && battle.side(division) == battle.side;
            let expected = "expected the stage `initiative`, and a division of the side that is to act";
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

    fn validate_piece(&self, id: PieceId) -> Result<(), Fault> {
        let (piece, is_base) = (self.piece(id), self.is_stand_in(id));
        let agrees = match self.presence(id) {
            // Only units that have tried to hide on one spot are in sight before the bases are put down.
            Presence::OnTable => self.play.stage >= if is_base { Stage::Placement } else { Stage::Plan },
            Presence::Hidden | Presence::Away => !is_base,
            Presence::Waiting => is_base || self.footprint(id).is_none(),
            _ => true,
        };
        Fault::unless(agrees, "presence", "it does not agree with its `place`, or with the stage")?;
        let is_here = |&division: &CommandId| {
            self.has_command(self.side(id), division)
                && [self.command(division).base, self.host_of(division)].contains(&Some(id))
        };
        if !piece.divisions.iter().all(is_here) || !piece.divisions.is_sorted_by(|one, next| one < next) {
            return Err(Fault::new("own.divisions", "expected, in order, the divisions that name it"));
        }
        self.may_take(id, piece.formation).map_err(|refusal| Fault::new("own.formation", refusal))?;
        let agrees = piece.formed == piece.formation.is_formed();
        Fault::unless(agrees, "own.formed", "it does not agree with its `formation`")?;
        Fault::unless_within("own.away", piece.away, Distance::ZERO..=OFF_TABLE)?;
        self.on_table("own.holding", piece.holding)
    }

    fn validate_command(&self, id: CommandId) -> Result<(), Fault> {
        let (division, side) = (self.command(id), self.side(id));
        Fault::unless_within("arrow", division.arrow.len(), 0..=LONGEST_ARROW + 1)?;
        self.on_table("arrow", division.arrow.iter().copied())?;
        let has_it = |piece| self.footprint(piece).is_some() && self.piece(piece).divisions.contains(&id);
        if !division.base.is_none_or(|base| self.has_stand_in(side, base) && has_it(base)) {
            let expected = "expected a base of its own side, on the plan or the table, that names it";
            return Err(Fault::new("base", expected));
        }
        match division.general {
            Post::Detached(point) => self.on_table("general", [point]),
            Post::Attached(unit) if !(self.has_unit(side, unit) && has_it(unit)) => {
                Err(Fault::new("general", "expected a unit of his own side that has a place, and names him"))
            }
            _ => Ok(()),
        }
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

fn enrol_division(
    roll: &mut Enrolment<'_, PrinciplesBattle>,
    (side, army): (Side, &Army),
    number: usize,
    stage: Stage,
    ground: &Ground<Terrain>,
) -> Result<(), Fault> {
    let (entry, path) = (&army.divisions[number], format!("{}.divisions[{number}]", side.path()));
    let has_base = army.bases.iter().any(|base| base.divisions.contains(&entry.id));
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
        misplaced(unit, stage > Stage::Placement, has_base, may_hide)
            .inspect(|problem| faults.add("at", problem));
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
    let division = fresh_division(entry, stage, ground, &mut faults);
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
    if stage <= Stage::Placement && found > 0 {
        faults.add("bases", "a base has a place only if `start.stage` is `orders` or later");
    } else if found > count {
        let expected = "one for each division and each of `dummies`";
        faults.add("bases", format_args!("expected {count} at most, {expected}, found {found}"));
    }
    for index in 0..count {
        let (id, base) = (format!("{} base {}", army.name, index + 1), army.bases.get(index));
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

fn misplaced(unit: &UnitEntry, is_position: bool, has_base: bool, may_hide: bool) -> Option<&'static str> {
    match unit.at {
        Some(_) if !is_position => Some("a unit has a place only if `start.stage` is `orders` or later"),
        None if unit.hidden || unit.off_table => {
            Some("expected a place for a unit that is hidden or off the table")
        }
        None if is_position && !has_base => Some("expected a place, or a base for its division"),
        _ if unit.hidden && unit.off_table => Some("a unit is hidden or off the table, and not both"),
        _ if unit.hidden && !may_hide => Some(
            "only guerrillas and alarmas hide, and only under a Spanish commander-in-chief (spanish.hidden)",
        ),
        _ => None,
    }
}

fn fresh_division(
    entry: &DivisionEntry,
    stage: Stage,
    ground: &Ground<Terrain>,
    faults: &mut Faults,
) -> Division {
    let order = (stage > Stage::Orders).then(|| entry.order.unwrap_or(Order::Hold));
    let (points, expected) = match order {
        None => (0..=0, "a division has an arrow only if `start.stage` is `reactions` or later"),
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
        faults.add("order", "a division has an order only if `start.stage` is `reactions` or later");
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
            let host = match &entry.with {
                Some(id) => {
                    self.find_piece(id).filter(|&unit| self.has_unit(side, unit) && is_there(self, unit))
                }
                None => self.members(division).find(|&unit| base.is_none() && is_there(self, unit)),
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
            if self.play.stage > Stage::Orders && entry.arrow.is_empty() {
                self.command_mut(division).arrow = self.general_at(division).into_iter().collect();
            }
        }
    }

    fn on_table(&self, field: &str, points: impl IntoIterator<Item = Point>) -> Result<(), Fault> {
        Fault::unless(
            points.into_iter().all(|point| self.ground().holds(point)),
            field,
            "it is off the table",
        )
    }
}
