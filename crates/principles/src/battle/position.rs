//! Whether a scenario gives the places and the orders that its stage calls for. One cause has one fault.

use alloc::collections::BTreeMap;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use mitraille_core::{Describe, Fault, Faults, MOST_UNITS, Side, Wording, same_name, say, wording};
use mitraille_table::Angle;
use mitraille_table::cm::{Point, Pose};

use super::enrolment::name_of_base;
use super::units::unit_at;
use super::{Scenario, Stage};
use crate::army::MOST_DIVISIONS;
use crate::{Army, DivisionEntry, UnitEntry};

const MOST_NAMED: usize = 6;

/// A division, and where the scenario lists it.
#[derive(Clone, Copy)]
pub(crate) struct Listed<'a> {
    pub(crate) side: Side,
    pub(crate) army: &'a Army,
    pub(crate) number: usize,
    pub(crate) entry: &'a DivisionEntry,
}

impl<'a> Listed<'a> {
    pub(crate) fn path(self) -> String {
        format!("{}.divisions[{}]", self.side.path(), self.number)
    }

    /// The index of the base that it is under.
    fn base(self) -> Option<usize> {
        self.army.bases.iter().position(|base| base.divisions.contains(&self.entry.id))
    }

    /// Each unit, after the path of its `at`.
    fn units(self) -> impl Iterator<Item = (String, &'a UnitEntry)> {
        let units = self.entry.units.iter().enumerate().take(MOST_UNITS);
        units.map(move |(index, unit)| (format!("{}.units[{index}].at", self.path()), unit))
    }
}

/// The first few of these `ids`.
fn some_of<'a>(ids: impl ExactSizeIterator<Item = &'a str>) -> String {
    let more = if ids.len() > MOST_NAMED { ", …" } else { "" };
    Vec::from_iter(ids.take(MOST_NAMED).map(|id| format!("`{id:.40}`"))).join(", ") + more
}

impl Scenario {
    pub(crate) fn divisions(&self) -> impl Iterator<Item = Listed<'_>> {
        self.sides.iter().flat_map(|(side, army)| {
            let entries = army.divisions.iter().enumerate().take(MOST_DIVISIONS);
            entries.map(move |(number, entry)| Listed { side, army, number, entry })
        })
    }

    /// Whether it names `id` among its reinforcements.
    fn comes_later(&self, id: &str) -> bool {
        self.reinforcements.iter().flat_map(|wave| &wave.units).any(|other| same_name(other, id))
    }

    /// Whether all of `division` is a reinforcement.
    pub(crate) fn is_late(&self, division: Listed<'_>) -> bool {
        let Listed { army, entry, .. } = division;
        self.comes_later(&entry.id)
            || division.base().is_some_and(|index| self.comes_later(&name_of_base(army, index)))
            || (!entry.units.is_empty() && entry.units.iter().all(|unit| self.comes_later(&unit.id)))
    }

    /// The units of `division` that are no reinforcements.
    fn starters<'a>(&'a self, division: Listed<'a>) -> impl Iterator<Item = (String, &'a UnitEntry)> {
        let is_late = self.comes_later(&division.entry.id);
        division.units().filter(move |(_, unit)| !is_late && !self.comes_later(&unit.id))
    }

    /// The divisions that are given an order or an arrow, and are not reinforcements with an order.
    fn ordered(&self) -> impl Iterator<Item = Listed<'_>> {
        self.divisions().filter(|&division| match division.entry.order {
            Some(_) => !self.is_late(division),
            None => !division.entry.arrow.is_empty(),
        })
    }

    /// The stage that it starts at. One that does not say, and gives most of its units a place, is a position.
    pub(crate) fn stage(&self) -> Stage {
        self.start.stage.unwrap_or_else(|| {
            let units = self.divisions().filter(|&division| !self.is_late(division)).flat_map(|division| {
                let has_base = division.base().is_some();
                self.starters(division).map(move |(_, unit)| has_base || unit.at.is_some())
            });
            match units.take(MOST_UNITS).map(|is_placed| if is_placed { 1 } else { -1 }).sum::<i32>() {
                ..=0 => Stage::Opening,
                _ if self.ordered().next().is_none() => Stage::Orders,
                _ => Stage::Reactions,
            }
        })
    }

    /// Notes the places and the orders that come too soon for `stage`, and the places that it lacks.
    pub(crate) fn check_position(&self, stage: Stage, faults: &mut Faults) {
        // A reinforcement that is misspelt would also seem to have come too soon.
        let is_misspelt = faults.iter().any(|fault| fault.field.starts_with("reinforcements["));
        let places = if stage > Stage::Placement { Ok(()) } else { self.has_no_places() };
        let orders = || if stage > Stage::Orders { Ok(()) } else { self.has_no_orders() };
        faults.note(if is_misspelt { Ok(()) } else { places.and_then(|()| orders()) });
        if stage > Stage::Placement {
            self.check_places(stage, faults);
        }
    }

    fn has_no_places(&self) -> Result<(), Fault> {
        let units = self
            .divisions()
            .flat_map(|division| self.starters(division))
            .filter(|(_, unit)| unit.at.is_some());
        let bases = self.sides.iter().flat_map(|(side, army)| {
            let indexes = 0..army.bases.len().min(MOST_UNITS);
            indexes.map(move |index| (format!("{}.bases[{index}]", side.path()), name_of_base(army, index)))
        });
        let bases = bases.filter(|(_, id)| !self.comes_later(id));
        let early = Vec::from_iter(units.map(|(field, unit)| (field, unit.id.clone())).chain(bases));
        let Some((field, _)) = early.first() else { return Ok(()) };
        let ids = some_of(early.iter().map(|(_, id)| id.as_str()));
        Err(Fault::new(
            field,
            wording!(
                "{ids}: nothing has a place before the set-up. To start from a position, write `start = {{ stage = \"reactions\" }}`; otherwise take out each place, or list its unit or base in `reinforcements`",
                "{ids} : rien n'a de place avant la mise en place. Pour partir d'une position, écrivez `start = {{ stage = \"reactions\" }}` ; sinon retirez chaque place, ou citez son unité ou sa base dans `reinforcements`"
            ),
        ))
    }

    fn has_no_orders(&self) -> Result<(), Fault> {
        let early = Vec::from_iter(self.ordered());
        let Some(first) = early.first() else { return Ok(()) };
        let key = if first.entry.order.is_some() { "order" } else { "arrow" };
        let ids = some_of(early.iter().map(|division| division.entry.id.as_str()));
        Err(Fault::new(
            format_args!("{}.{key}", first.path()),
            wording!(
                "{ids}: the players write their orders as they set up. Take out each `order` and `arrow`, or start from a position with `start = {{ stage = \"reactions\" }}`",
                "{ids} : les joueurs écrivent leurs ordres pendant la mise en place. Retirez chaque `order` et `arrow`, ou partez d'une position avec `start = {{ stage = \"reactions\" }}`"
            ),
        ))
    }

    fn check_places(&self, stage: Stage, faults: &mut Faults) {
        let is_bare = |division: Listed<'_>| division.entry.units.iter().all(|unit| unit.at.is_none());
        if self.divisions().all(|division| division.army.bases.is_empty() && is_bare(division)) {
            let problem = wording!(
                "`{stage}` starts from a position, and no unit has a place: give each an `at`, or take out `stage` to have the players set up",
                "`{stage}` part d'une position, et aucune unité n'a de place : donnez un `at` à chacune, ou retirez `stage` pour que les joueurs se mettent en place"
            );
            return faults.add("start.stage", problem);
        }
        for division in self.divisions().filter(|division| division.base().is_none()) {
            // Its id may be the one that a base has misspelt.
            let bases = format!("{}.bases[", division.side.path());
            let is_misspelt =
                |fault: &Fault| fault.field.starts_with(&bases) && fault.field.contains(".divisions[");
            if is_bare(division) && faults.iter().any(is_misspelt) {
                continue;
            }
            let lost = Vec::from_iter(self.starters(division).filter(|(_, unit)| unit.at.is_none()));
            let Some((field, _)) = lost.first() else { continue };
            let (ids, id) = (some_of(lost.iter().map(|(_, unit)| unit.id.as_str())), &division.entry.id);
            faults.add(field, wording!(
                "{ids}: expected a place. Give each an `at`, or put `{id}` under one of the army's `bases`. To come on later, each needs its `at` too, and the scenario a line such as `reinforcements = [{{ turn = 3, units = [\"{id}\"] }}]`",
                "{ids} : il faut une place. Donnez un `at` à chaque unité, ou mettez `{id}` sous l'une des `bases` de l'armée. Pour entrer plus tard, chacune a aussi besoin de son `at`, et le scénario d'une ligne comme `reinforcements = [{{ turn = 3, units = [\"{id}\"] }}]`"
            ));
        }
    }

    /// The `faults`, with the size of each unit that the table has no room for, since a file does not show it.
    pub(crate) fn with_sizes(&self, faults: &Faults) -> Faults {
        let placed = self.divisions().flat_map(Listed::units).filter(|(_, unit)| unit.at.is_some());
        let placed = BTreeMap::from_iter(placed.take(MOST_UNITS));
        let explain = |fault: &Fault| {
            let unit = placed.get(&fault.field)?;
            let base = unit_at(Pose::new(Point::default(), Angle::degrees(0)), unit.drawn_up());
            let size = say!(
                "move it. It is {width} wide and {depth} deep, and `at` is the middle of its front edge",
                "déplacez cette unité. Elle a {width} de front et {depth} de profondeur, et `at` est le milieu de son front",
                width = base.width(),
                depth = base.depth()
            );
            let problem = Wording::by(|language| {
                format!("{}{} {}", fault.text(language), language.pick(":", " :"), size.text(language))
            });
            Some(Fault::new(&fault.field, problem))
        };
        faults.iter().map(|fault| explain(fault).unwrap_or_else(|| fault.clone())).collect()
    }
}
