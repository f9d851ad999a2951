//! What the settings' own troop types and kinds of ground fill in for a unit that names them.

use mitraille_core::{Fault, RulesetSettings, same_name, same_word, term};

use super::Problem;
use super::shape::Shape;
use super::tree::{Table, Tree};

/// Where a unit has its own as well as its type's.
const ADDED_UP: [&str; 2] = ["tags", "abilities"];

pub(super) struct Presets {
    troops: Table,
    ground: Vec<(String, Vec<(&'static str, &'static str)>)>,
    has_modifiers: bool,
}

impl Presets {
    pub(super) fn of(settings: &impl RulesetSettings) -> Self {
        let mut all = Tree::of(settings).unwrap_or_default();
        let [troops, ground] = ["troops", "ground"].map(|key| all.take(key).unwrap_or_default().into_table());
        let implied = |kind: String| (settings.implied_by(&kind), kind);
        let ground = ground.into_keys().map(implied).map(|(implied, kind)| (kind, implied)).collect();
        Self { troops, ground, has_modifiers: all.get("modifiers").is_some() }
    }

    /// The names that the settings add to those of a unit's `key`.
    pub(super) fn names(&self, key: &str) -> Vec<&str> {
        match key {
            "troop" => self.troops.keys().map(String::as_str).collect(),
            "terrain" | "ground" => self.ground.iter().map(|(kind, _)| kind.as_str()).collect(),
            _ => Vec::new(),
        }
    }

    /// `unit`, with what its troop type and its ground give it. A kind of ground that is not known is told to `misfit`.
    pub(super) fn fill(
        &self,
        unit: &Table,
        shape: &Shape<'_>,
        mut misfit: impl FnMut(&str, Problem),
    ) -> Table {
        let mut unit = unit.clone();
        self.fill_troop(&mut unit, shape);
        // Where `ground` has words of its own, it names no kind.
        if !shape.has_key("ground") || shape.field("ground").plain().names().next().is_some() {
            return unit;
        }
        let mut kinds = unit.get("ground").cloned().map_or(Vec::new(), Tree::into_list);
        let terrain = unit.get("terrain").and_then(Tree::as_str);
        let is_built_in = terrain
            .is_some_and(|typed| shape.field("terrain").plain().names().any(|name| same_word(typed, name)));
        if let Some((kind, _)) = terrain.and_then(|typed| self.kind(typed)) {
            if !is_built_in {
                unit.shift_remove("terrain");
                kinds.push(Tree::Text(kind.clone()));
                unit.insert("ground".into(), Tree::List(kinds.clone()));
            } else if self.has_modifiers {
                unit.entry("ground".into()).or_insert(Tree::Text(kind.clone()));
            }
        }
        for typed in kinds.iter().filter_map(Tree::as_str) {
            let Some((_, implied)) = self.kind(typed) else {
                let kind = term!("ground", "kind of ground", "type de terrain");
                misfit("ground", Problem::from(&Fault::unknown("", kind, typed, self.names("ground"))));
                continue;
            };
            for &(key, value) in implied.iter().filter(|(key, _)| shape.has_key(key)) {
                unit.entry(key.into()).or_insert(Tree::Text(value.into()));
            }
        }
        unit
    }

    fn kind(&self, typed: &str) -> Option<&(String, Vec<(&'static str, &'static str)>)> {
        [same_name, same_word]
            .into_iter()
            .find_map(|is_same| self.ground.iter().find(|(kind, _)| is_same(typed, kind)))
    }

    fn fill_troop(&self, unit: &mut Table, shape: &Shape<'_>) {
        let typed = unit.get("troop").and_then(Tree::as_str);
        let found = typed.and_then(|typed| self.troops.iter().find(|(name, _)| same_word(typed, name)));
        let Some((name, Tree::Table(troop))) = found else { return };
        unit.shift_remove("troop");
        unit.insert("own_troop".into(), Tree::Text(name.clone()));
        for (key, value) in troop {
            let key = if key == "like" { "troop" } else { key };
            match unit.get_mut(key) {
                Some(own) if ADDED_UP.contains(&key) => {
                    *own = Tree::List([std::mem::take(own).into_list(), value.clone().into_list()].concat());
                }
                None if shape.has_key(key) => drop(unit.insert(key.into(), value.clone())),
                _ => {}
            }
        }
    }
}
