//! A scenario, and how it is read.

use mitraille::author::{Enrolment, Mustering, Recruit, record, vocabulary, wording};
use mitraille::table::Angle;
use mitraille::table::cm::{Board, Ground, Point, Table};
use mitraille::{BySide, Fault, Faults, Presence, Side};
use schemars::JsonSchema;
use serde::Serialize;

use super::Skirmish;
use super::table::FRONT;
use crate::Settings;

const STRENGTH: u8 = 4;

vocabulary! {
    /// What a unit is.
    pub enum Troop {
        Foot = "foot", "foot", "piétons";
        Horse = "horse", "horse", "cavaliers";
    }
}

/// A table and two armies. Side 0 has the bottom edge, and plays first.
#[record]
pub struct Scenario {
    pub turn_limit: u16,
    pub table: Table,
    pub sides: BySide<Army>,
}

/// One side.
#[record]
pub struct Army {
    pub name: String,
    pub units: Vec<UnitEntry>,
}

/// A unit, with the middle of its front `at` a point.
#[record]
pub struct UnitEntry {
    pub id: String,
    pub troop: Troop,
    pub at: Point,
    pub facing: Option<Angle>,
    #[serde(default)]
    pub hidden: bool,
}

/// What never changes in a unit.
#[derive(Debug, Serialize, JsonSchema)]
pub struct Profile {
    pub(super) troop: Troop,
}

impl Mustering for Skirmish {
    fn muster(scenario: &Scenario, settings: &Settings, faults: &mut Faults) -> Result<Self, Fault> {
        let mut roll =
            Enrolment::new(|side| &scenario.sides[side].name, scenario.turn_limit, settings, faults);
        let ground = Ground::read(&scenario.table, &settings.ground, FRONT, roll.faults);
        let (board, mut hiders) = (Board::new(ground, FRONT), Vec::new());
        for (side, army) in scenario.sides.iter() {
            for (index, entry) in army.units.iter().enumerate() {
                let path = format!("sides[{}].units[{index}]", side.index());
                let presence = if entry.hidden { Presence::Hidden } else { Presence::OnTable };
                let fresh =
                    Recruit::new(STRENGTH, Some(board.ground().pose(side, entry.at, entry.facing)), ());
                let profile = Profile { troop: entry.troop };
                let unit = roll.unit((side, &entry.id, &path), profile, Recruit { presence, ..fresh })?;
                hiders.extend(entry.hidden.then_some((unit, path)));
            }
        }
        let battle = Self::from(roll.finish(&board, (), (None, Side::First), ()));
        for (unit, path) in hiders {
            let has_room = battle.footprint(unit).is_some_and(|&base| battle.can_hide_on(unit, base));
            let why = wording!(
                "only foot hides, in a wood, with room",
                "seuls les piétons se cachent, au large dans un bois"
            );
            faults.note(Fault::unless(has_room, path + ".hidden", why));
        }
        Ok(battle)
    }
}
