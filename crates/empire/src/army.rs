//! Armies, as a player writes them, and the limit on their artillery.

use alloc::string::String;
use alloc::vec::Vec;

use mitraille_core::{
    Audit, Distance, Fault, Faults, Muster, Names, Set, Tags, Ud, record, say, tagged, term, within, wording,
};
use mitraille_table::ud::Point;
use mitraille_table::{Angle, Flank};

use crate::fighter::{MORALE, MOST_SKIRMISHERS, usual_morale};
use crate::settings::ATTRITIONS;
use crate::{Ability, Class, Fighter, Formation, Order, Settings, Standing, Troop, rule};

const MOST_DIVISIONS: usize = 200;
const BEST_GENERAL: u8 = 5;
const GUNS_FOR_A_BATTERY: usize = 3;

/// An army.
#[record(name, divisions)]
pub struct Army {
    /// What it is called.
    pub name: String,
    /// The value of its commander-in-chief, from 0 to 5.
    #[serde(default)]
    #[schemars(range(min = 0, max = BEST_GENERAL))]
    pub chief: u8,
    /// Its nation's cap on artillery: `[1, 5]` is one unit in five.
    pub artillery_share: Option<[u8; 2]>,
    /// Its list lets battalion guns replace a battery.
    #[serde(default)]
    pub battalion_guns_replace_a_battery: bool,
    /// Its divisions.
    #[schemars(length(min = 1, max = MOST_DIVISIONS))]
    pub divisions: Vec<DivisionEntry>,
}

/// A general and his units.
#[record(id, units)]
pub struct DivisionEntry {
    /// Your own id for it.
    pub id: String,
    /// The value of its general, from 0 to 5.
    #[serde(default)]
    #[schemars(range(min = 0, max = BEST_GENERAL))]
    pub general: u8,
    /// The id of the unit that he rides with; by default the middle one.
    pub with: Option<String>,
    /// He has already fallen.
    #[serde(default)]
    pub general_lost: bool,
    /// It is the artillery that the commander-in-chief keeps in his own hand.
    #[serde(default)]
    pub army_guns: bool,
    /// Its first order, which lies face down.
    #[serde(default)]
    pub order: Order,
    /// Where and when it enters, if it is in reserve.
    pub reserve: Option<Reserve>,
    /// The flank that it marches on.
    pub flank_march: Option<Flank>,
    /// Its units.
    #[schemars(length(min = 1))]
    pub units: Vec<UnitEntry>,
}

/// A reserve's planned entry.
#[record(turn, at)]
#[derive(Copy)]
pub struct Reserve {
    /// The turn.
    #[schemars(range(min = 1))]
    pub turn: u16,
    /// Its point on its own table edge, in UD from the left of the map.
    pub at: Distance<Ud>,
}

/// A unit, as an army lists it.
#[tagged]
#[record(id, troop)]
pub struct UnitEntry {
    /// Your own id for it.
    pub id: String,
    /// Its type of troop.
    pub troop: Troop,
    /// Its status.
    #[serde(default)]
    pub status: Standing,
    /// Its morale when fresh, from 1 to 9.
    #[serde(default = "usual_morale")]
    #[schemars(transform = within(MORALE))]
    pub morale: u8,
    /// Its manoeuvre class.
    #[serde(default)]
    pub class: Class,
    /// What it has on top of its troop type.
    #[serde(default)]
    pub abilities: Set<Ability>,
    /// Its skirmish factor, 1 or 2, if it has skirmishers of its own.
    #[serde(default)]
    #[schemars(range(min = 0, max = MOST_SKIRMISHERS))]
    pub skirmishers: u8,
    /// What the book's list has it cost.
    #[serde(default)]
    pub points: u16,
    /// The middle of its front edge. A unit that its player deploys, or that is in reserve or on a flank march, has none.
    pub at: Option<Point>,
    /// Its facing; by default toward the enemy's edge.
    pub facing: Option<Angle>,
    /// Its formation; by default line, or unlimbered.
    pub formation: Option<Formation>,
    /// What it has already lost, in attritions: two make a loss.
    #[serde(default)]
    #[schemars(transform = within(ATTRITIONS))]
    pub attritions: u8,
    /// It is in disorder.
    #[serde(default)]
    pub disordered: bool,
    /// It is Ottoman artillery that has been silenced.
    #[serde(default)]
    pub silenced: bool,
    /// It has an action marker.
    #[serde(default)]
    pub marker: bool,
    /// It has fought since its division last acted.
    #[serde(default)]
    pub fought: bool,
}

impl UnitEntry {
    pub(crate) fn fighter(&self) -> Fighter {
        let Self {
            troop,
            status,
            morale,
            class,
            abilities,
            skirmishers,
            formation,
            attritions,
            disordered,
            ..
        } = *self;
        Fighter {
            status,
            morale,
            class,
            abilities,
            skirmishers,
            formation,
            attritions,
            disordered,
            tags: self.tags.clone(),
            own_troop: self.own_troop.clone(),
            ..Fighter::new(troop)
        }
    }

    fn validate(&self, settings: &Settings) -> Faults {
        let (fighter, mut faults) = (self.fighter(), Faults::default());
        faults.append(fighter.figures(settings));
        faults.note(
            self.troop.may_take(fighter.drawn_up()).map_err(|refusal| Fault::new("formation", refusal)),
        );
        if self.silenced && self.troop != Troop::OttomanArtillery {
            faults.add("silenced", never_silenced());
        }
        faults
    }
}

pub(crate) fn never_silenced() -> mitraille_core::Wording {
    wording!(
        "only Ottoman artillery is ever silenced",
        "seule l'artillerie ottomane peut être réduite au silence"
    )
}

impl DivisionEntry {
    fn validate(&self, settings: &Settings) -> Faults {
        let mut faults = Faults::default();
        faults.note(Fault::unless_within("general", self.general, 0..=BEST_GENERAL));
        if self.reserve.is_some_and(|reserve| reserve.turn == 0) {
            faults
                .add("reserve.turn", wording!("expected a turn from 1 on", "il faut un tour à partir de 1"));
        }
        if self.units.is_empty() {
            faults.add("units", wording!("expected at least one unit", "il faut au moins une unité"));
        }
        if self.army_guns && self.units.iter().any(|unit| !unit.troop.is_artillery()) {
            faults.add(
                "army_guns",
                wording!(
                    "expected a division of artillery alone",
                    "il faut une division faite d'artillerie seulement"
                ),
            );
        }
        let ids = self.units.iter().map(|unit| unit.id.as_str());
        if let Some(id) =
            self.with.as_deref().filter(|&id| !self.units.is_empty() && ids.clone().all(|own| own != id))
        {
            let kind = term!("member", "unit of this division", "unité de cette division");
            faults.note(Err(Fault::unknown("with", kind, id, ids)));
        }
        for (index, unit) in self.units.iter().enumerate() {
            faults.append(unit.validate(settings).inside(format_args!("units[{index}]")));
        }
        faults
    }
}

impl Army {
    pub(crate) fn units(&self) -> impl Iterator<Item = &UnitEntry> {
        self.divisions.iter().flat_map(|division| &division.units)
    }

    /// What is wrong with it, its ids aside. The error is for more divisions than can be gone through.
    pub(crate) fn validate(&self, settings: &Settings) -> Result<Faults, Fault> {
        let mut faults = Faults::default();
        match Fault::unless_as_many("divisions", self.divisions.len(), 1..=MOST_DIVISIONS) {
            too_few if self.divisions.is_empty() => faults.note(too_few),
            too_many => too_many?,
        }
        faults.note(Fault::unless_within("chief", self.chief, 0..=BEST_GENERAL));
        if self.artillery_share.is_some_and(|[part, whole]| whole == 0 || part > whole) {
            faults.add(
                "artillery_share",
                wording!(
                    "expected a part and then a whole, such as [1, 5]",
                    "il faut une part puis un tout, comme [1, 5]"
                ),
            );
        }
        for (number, division) in self.divisions.iter().enumerate() {
            faults.append(division.validate(settings).inside(format_args!("divisions[{number}]")));
        }
        Ok(faults)
    }

    fn enrol(&self, names: &mut Names, faults: &mut Faults) -> Result<(), Fault> {
        for (number, division) in self.divisions.iter().enumerate() {
            for (index, unit) in division.units.iter().enumerate() {
                names.enrol(&unit.id, format_args!("divisions[{number}].units[{index}].id"), faults)?;
            }
        }
        for (number, division) in self.divisions.iter().enumerate() {
            names.enrol_group(&division.id, format_args!("divisions[{number}].id"), faults);
        }
        Ok(())
    }

    /// What the cap on artillery has against it.
    pub(crate) fn excess_artillery(&self) -> Option<mitraille_core::Refusal> {
        let [part, whole] = self.artillery_share?.map(usize::from);
        let allowed = (self.units().count() * part).checked_div(whole)?;
        let batteries = self.units().filter(|unit| unit.troop.is_artillery()).count();
        let with_guns = self.units().filter(|unit| unit.abilities.has(Ability::BattalionGuns)).count();
        let found =
            batteries + usize::from(self.battalion_guns_replace_a_battery && with_guns >= GUNS_FOR_A_BATTERY);
        let rule = if batteries > allowed { rule::ARMY_ARTILLERY_SHARE } else { rule::ARMY_BATTALION_GUNS };
        let excess = found.checked_sub(allowed).filter(|&excess| excess > 0)?;
        let [found, allowed, excess] = [found, allowed, excess].map(|count| count as i32);
        Some(rule.refuses(say!(
            "batteries: {found}, where {allowed} may be fielded; {excess} too many",
            "batteries : {found}, pour {allowed} permises ; {excess} de trop"
        )))
    }
}

impl Muster for Army {
    type Settings = Settings;

    fn audit(&self, settings: &Settings) -> Result<Audit, Faults> {
        let (mut audit, mut faults) = (Audit::default(), self.validate(settings)?);
        let enrolled = self.enrol(&mut audit.names, &mut faults);
        faults.note(enrolled);
        faults.into_result()?;
        audit.name.clone_from(&self.name);
        audit.points = self.units().map(|unit| u32::from(unit.points)).sum();
        audit.units = self.units().count();
        audit.faults.extend(self.excess_artillery());
        Ok(audit)
    }
}
