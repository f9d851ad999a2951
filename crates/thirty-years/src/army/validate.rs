//! What makes no sense in an army, before any rule is asked.

use alloc::collections::BTreeSet;
use alloc::format;

use mitraille_core::{Fault, Faults, MOST_UNITS, TroopType, wording};

use super::{Army, CorpsEntry, SquadronEntry, UnitEntry};
use crate::Settings;
use crate::book::Line;

/// The most ids that a fault keeps, to choose from.
const MOST_OFFERED: usize = 100;

impl Army {
    /// Notes all that makes no sense in it, with paths that start from the army.
    pub(crate) fn validate(&self, settings: &Settings, faults: &mut Faults) {
        if let Some(field) = self.oversized_field() {
            let problem = wording!(
                "more than the limit of {MOST_UNITS} units or entries",
                "la limite est de {MOST_UNITS} unités ou lignes"
            );
            return faults.add(field, problem);
        }
        let mut entries = BTreeSet::new();
        for (i, entry) in self.list.iter().enumerate() {
            let path = format!("list[{i}]");
            validate_id(&entry.id, &path, &mut entries, faults);
            if entry.bases.is_empty() {
                faults.add(
                    format_args!("{path}.bases"),
                    wording!("expected at least one base", "il faut au moins un socle"),
                );
            }
            validate_bases(&entry.bases, &path, settings, faults);
            if entry.min > entry.max && !entry.per_squadron {
                let problem = wording!(
                    "expected at most its `max`, {}, found {}",
                    "il faut au plus son maximum (`max`), soit {}, et non {}",
                    entry.max,
                    entry.min
                );
                faults.add(format_args!("{path}.min"), problem);
            }
        }
        if self.corps.is_empty() {
            faults.add("corps", wording!("expected at least one corps", "il faut au moins un corps"));
        }
        // Orders name corps and troops alike, so that they cannot share an id.
        let (mut ids, mut unlisted) = (BTreeSet::new(), BTreeSet::new());
        for (i, corps) in self.corps.iter().enumerate() {
            validate_id(&corps.id, &format!("corps[{i}]"), &mut ids, faults);
            if corps.troops.is_empty() {
                let problem = wording!(
                    "expected at least one squadron or base",
                    "il faut au moins un escadron ou un socle"
                );
                faults.add(format_args!("corps[{i}].troops"), problem);
            }
            for (j, pick) in corps.troops.iter().enumerate() {
                let path = format!("corps[{i}].troops[{j}]");
                validate_id(&pick.id, &path, &mut ids, faults);
                faults.note(self.validate_source(pick, &path, &mut unlisted));
                validate_bases(&pick.bases, &path, settings, faults);
                faults.note(validate_front(pick, corps, &path));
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

    /// Checks where `pick` takes its bases from. An entry that is `unlisted` is at fault only where it is first named.
    fn validate_source<'a>(
        &self,
        pick: &'a SquadronEntry,
        path: &str,
        unlisted: &mut BTreeSet<&'a str>,
    ) -> Result<(), Fault> {
        let problem = match (&pick.entry, pick.bases.is_empty()) {
            (Some(_), false) => wording!(
                "expected `entry` or `bases`, found both",
                "il faut une ligne de la liste (`entry`) ou des socles (`bases`), et non les deux"
            ),
            (None, true) => wording!(
                "expected `entry` or `bases`, found neither",
                "il faut une ligne de la liste (`entry`) ou des socles (`bases`)"
            ),
            (Some(id), true) if self.entry_of(pick).is_none() && unlisted.insert(id) => {
                let (kind, ids) =
                    (wording!("entry", "ligne de la liste"), self.list.iter().map(|entry| &*entry.id));
                return Err(Fault::unknown(format_args!("{path}.entry"), kind, id, offer(ids)));
            }
            _ => return Ok(()),
        };
        Err(Fault::new(path, problem))
    }
}

/// Checks the squadron that `pick` stands behind, if any.
fn validate_front(pick: &SquadronEntry, corps: &CorpsEntry, path: &str) -> Result<(), Fault> {
    let others = corps.troops.iter().map(|other| other.id.as_str()).filter(|&id| id != pick.id);
    let Some(front) = pick.deep_behind.as_deref().filter(|&front| !others.clone().any(|id| id == front))
    else {
        return Ok(());
    };
    let kind = wording!("other squadron of this corps", "autre escadron de ce corps");
    Err(Fault::unknown(format_args!("{path}.deep_behind"), kind, front, offer(others)))
}

fn validate_id<'a>(id: &'a str, path: &str, taken: &mut BTreeSet<&'a str>, faults: &mut Faults) {
    let problem = if id.trim().is_empty() || id.len() > 100 {
        wording!("expected an id of 1 to 100 bytes", "il faut un identifiant de 1 à 100 octets")
    } else if !taken.insert(id) {
        wording!("the id `{id}` is already taken", "l'identifiant `{id}` est déjà pris")
    } else {
        return;
    };
    faults.add(format_args!("{path}.id"), problem);
}

fn validate_bases(bases: &[UnitEntry], path: &str, settings: &Settings, faults: &mut Faults) {
    for (i, &UnitEntry { troop, ref own_troop, abilities, weapon, cohesion_lost, .. }) in
        bases.iter().enumerate()
    {
        // A type that is at fault in the settings is not at fault again in each of its units.
        if settings.troops.get(own_troop).is_some_and(|own| own.faults().into_result().is_err()) {
            continue;
        }
        let stands = Line::of(troop, own_troop, settings).can_lose(cohesion_lost);
        let checks = [
            settings.troops.check(troop, own_troop).and(stands),
            troop.can_have(abilities),
            troop.can_carry(weapon),
        ];
        let own = Faults::from_iter(checks.into_iter().filter_map(Result::err));
        faults.append(own.inside(format_args!("{path}.bases[{i}]")));
    }
}

fn offer<'a>(ids: impl Iterator<Item = &'a str>) -> impl Iterator<Item = &'a str> {
    ids.filter(|id| id.len() <= 100).take(MOST_OFFERED)
}
