//! Keeping one mistake in a scenario from bringing on many faults.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use mitraille_core::{Cm, Fault, Faults};
use mitraille_table::Zone;
use mitraille_table::cm::{Feature, Ground, Length, Point};

use super::{GroupEntry, Terrain};

/// The oblong round each feature of the `ground` that is at fault, with the `lining` from which it would be used.
pub(super) fn unread_features(ground: &Ground<Terrain>, lining: Length, faults: &Faults) -> Vec<Zone<Cm>> {
    let number =
        |fault: &Fault| fault.field.strip_prefix("table.terrain[")?.split_once(']')?.0.parse::<usize>().ok();
    let oblong = |feature: &Feature| {
        let points = feature.area.iter().chain(&feature.line).map(|&at| ground.clamp(at, Length::ZERO));
        let (across, down) = (points.clone().map(|at| at.x), points.map(|at| at.y));
        let from = Point::new(across.clone().min()? - lining, down.clone().min()? - lining);
        Some(Zone([from, Point::new(across.max()? + lining, down.max()? + lining)]))
    };
    faults.iter().filter_map(number).filter_map(|index| oblong(ground.table().terrain.get(index)?)).collect()
}

/// The same `faults`, with one on a group's own place for all those of the figures that stand in its ranks.
pub(super) fn once_for_ranks(faults: &Faults, groups: &[(&GroupEntry, String)]) -> Faults {
    let (mut in_ranks, mut told) = (BTreeMap::new(), BTreeSet::new());
    for (group, path) in groups.iter().filter(|_| faults.iter().next().is_some()) {
        let entries = group.figures.iter().enumerate().filter(|(_, entry)| entry.at.is_none());
        in_ranks.extend(entries.map(|(index, _)| (format!("{path}.figures[{index}].at"), path)));
    }
    let retold = faults.iter().cloned().filter_map(|mut fault| {
        let Some(&group) = in_ranks.get(&fault.field) else { return Some(fault) };
        fault.field = format!("{group}.at");
        told.insert(group).then_some(fault)
    });
    retold.collect()
}
