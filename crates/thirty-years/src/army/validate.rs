//! What makes no sense in an army, before any rule is asked.

use alloc::collections::BTreeSet;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use mitraille_core::{Faults, MOST_UNITS};

use super::{Army, CorpsEntry, SquadronEntry, UnitEntry};

/// The most ids that a fault offers to choose from.
const MOST_OFFERED: usize = 20;

impl Army {
    /// Notes all that makes no sense in it, with paths that start from the army.
    pub(crate) fn validate(&self, faults: &mut Faults) {
        if let Some(field) = self.oversized_field() {
            return faults.add(field, format_args!("more than the limit of {MOST_UNITS} units or entries"));
        }
        let mut entries = BTreeSet::new();
        for (i, entry) in self.list.iter().enumerate() {
            let path = format!("list[{i}]");
            validate_id(&entry.id, &path, "entry", &mut entries, faults);
            if entry.bases.is_empty() {
                faults.add(format_args!("{path}.bases"), "expected at least one base");
            }
            validate_bases(&entry.bases, &path, faults);
            if entry.min > entry.max && !entry.per_squadron {
                let problem = format_args!("expected at most its `max`, {}, found {}", entry.max, entry.min);
                faults.add(format_args!("{path}.min"), problem);
            }
        }
        if self.corps.is_empty() {
            faults.add("corps", "expected at least one corps");
        }
        // Orders name corps and troops alike, so that they cannot share an id.
        let mut ids = BTreeSet::new();
        for (i, corps) in self.corps.iter().enumerate() {
            validate_id(&corps.id, &format!("corps[{i}]"), "corps or unit", &mut ids, faults);
            if corps.troops.is_empty() {
                faults.add(format_args!("corps[{i}].troops"), "expected at least one squadron or base");
            }
            for (j, pick) in corps.troops.iter().enumerate() {
                let path = format!("corps[{i}].troops[{j}]");
                validate_id(&pick.id, &path, "corps or unit", &mut ids, faults);
                self.validate_pick(pick, corps, &path, faults);
            }
        }
    }

    /// Ids are looked up by scanning, so that the lengths are checked before the units are counted.
    fn oversized_field(&self) -> Option<&'static str> {
        if self.list.len() > MOST_UNITS {
            return Some("list");
        }
        (self.corps.len() > MOST_UNITS || self.picks().count() > MOST_UNITS || self.units() > MOST_UNITS)
            .then_some("corps")
    }

    fn validate_pick(&self, pick: &SquadronEntry, corps: &CorpsEntry, path: &str, faults: &mut Faults) {
        match (&pick.entry, pick.bases.is_empty()) {
            (Some(_), false) => faults.add(path, "expected `entry` or `bases`, found both"),
            (None, true) => faults.add(path, "expected `entry` or `bases`, found neither"),
            (Some(id), true) if self.entry_of(pick).is_none() => {
                let offer = offer(self.list.iter().map(|entry| entry.id.as_str()));
                faults.add(format_args!("{path}.entry"), format_args!("the list has no entry `{id}`{offer}"));
            }
            _ => {}
        }
        validate_bases(&pick.bases, path, faults);
        let others = corps.troops.iter().map(|other| other.id.as_str()).filter(|&id| id != pick.id);
        if let Some(front) = &pick.deep_behind
            && !others.clone().any(|id| id == front)
        {
            let problem = format!("no other squadron of this corps has the id `{front}`{}", offer(others));
            faults.add(format_args!("{path}.deep_behind"), problem);
        }
    }
}

fn validate_id<'a>(id: &'a str, path: &str, kind: &str, taken: &mut BTreeSet<&'a str>, faults: &mut Faults) {
    if id.trim().is_empty() || id.len() > 100 {
        faults.add(format_args!("{path}.id"), "expected an id of 1 to 100 bytes");
    } else if !taken.insert(id) {
        faults.add(format_args!("{path}.id"), format_args!("another {kind} has the id `{id}`"));
    }
}

fn validate_bases(bases: &[UnitEntry], path: &str, faults: &mut Faults) {
    for (i, &UnitEntry { troop, abilities, weapon, cohesion_lost, .. }) in bases.iter().enumerate() {
        let checked = troop.validate(abilities, cohesion_lost);
        faults.note(checked.map_err(|fault| fault.inside(format_args!("{path}.bases[{i}]"))));
        if let Some(weapon) = weapon.filter(|&weapon| !troop.can_carry(weapon)) {
            let problem = format_args!("`{weapon}` is not a weapon for {troop}");
            faults.add(format_args!("{path}.bases[{i}].weapon"), problem);
        }
    }
}

/// The end of a fault's sentence: the ids that would have done, if they are few enough to read.
fn offer<'a>(ids: impl Iterator<Item = &'a str>) -> String {
    let ids = Vec::from_iter(ids.filter(|id| id.len() <= 100).take(MOST_OFFERED + 1));
    match ids.len() {
        1..=MOST_OFFERED => format!(": expected one of {}", ids.join(", ")),
        _ => String::new(),
    }
}
