//! Advice on a scenario that can be played all the same.

use alloc::vec::Vec;

use mitraille_core::{Log, Step, Term, say, term};

use super::{Army, Scenario, UnitEntry};
use crate::{Doctrine, Experience, OptionalRules, rule};

const SCENARIO: Term = term!("scenario", "scenario", "scénario");

impl Scenario {
    pub(crate) fn warnings(&self, optional: &OptionalRules) -> Vec<Step> {
        let mut warnings = Vec::new();
        for (side, army) in self.sides.iter().filter(|_| optional.grand_batteries) {
            let mut corps: Vec<u8> =
                army.units.iter().filter(|unit| unit.troop.is_battery()).map(|unit| unit.corps).collect();
            corps.sort_unstable();
            for same in corps.chunk_by(u8::eq).filter(|same| same.len() > 1) {
                let (corps, count) = (same[0], same.len());
                let message = say!(
                    "{side}: corps {corps} has {count} grand batteries, where one is advised",
                    "{side} : le corps {corps} a {count} grandes batteries, alors qu'une seule est conseillée"
                );
                warnings.ruling(rule::BATTERY_LIMIT, SCENARIO, message);
            }
        }
        for (switch, ..) in
            self.switches(optional).into_iter().filter(|&(_, is_on, is_used)| is_used && !is_on)
        {
            let message =
                say!("uses {switch}, which is switched off", "fait appel à {switch}, qui est désactivé");
            warnings.ruling(rule::SWITCHES, SCENARIO, message);
        }
        warnings
    }

    /// Each switch that a scenario can lean on: its key, whether it is on, and whether it is leant on.
    fn switches(&self, optional: &OptionalRules) -> [(Term, bool, bool); 12] {
        macro_rules! switch {
            ($key:ident, $is_used:expr) => {
                (term!(stringify!($key)), optional.$key, $is_used)
            };
        }
        let (map, armies) = (&self.map, &self.sides.0);
        let any = |test: fn(&UnitEntry, &Army) -> bool| {
            armies.iter().any(|army| army.units.iter().any(|unit| test(unit, army)))
        };
        [
            switch!(grouped_activation, optional.supported_assaults),
            switch!(renowned_leaders, armies.iter().any(|army| army.leader.is_some())),
            switch!(dense_columns, any(|unit, army| unit.doctrine_in(army) == Doctrine::DenseColumns)),
            switch!(improvised_defences, any(|unit, _| unit.defences)),
            switch!(oversize_units, any(|unit, _| unit.oversize)),
            switch!(napoleonic_formations, any(|unit, _| unit.facing.is_some())),
            switch!(grand_batteries, any(|unit, _| unit.troop.is_battery())),
            switch!(raw_troops, any(|unit, _| unit.experience == Experience::Raw)),
            switch!(rivers, !map.rivers.is_empty()),
            switch!(roads, !map.roads.is_empty()),
            switch!(stoics, any(|unit, _| unit.stoic)),
            switch!(veterans, any(|unit, _| unit.experience == Experience::Veteran)),
        ]
    }
}
