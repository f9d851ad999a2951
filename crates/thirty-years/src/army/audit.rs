//! An army's totals, and the rules that it is bought under.

use mitraille_core::{Audit, Faults, Muster, Names, Refusal, Value, say};

use super::{Army, General, ListEntry, UnitEntry};
use crate::{Obstacle, Settings, rule};

const CORPS: usize = 3;
const MOST_FORTIFICATIONS: u8 = 9;

impl Muster for Army {
    type Settings = Settings;

    fn audit(&self, settings: &Settings) -> Result<Audit, Faults> {
        let mut nonsense = Faults::default();
        self.validate(settings, &mut nonsense);
        nonsense.into_result()?;

        let (names, points) = (self.names(), self.points(settings));
        let name = |id: &str| names.find(id).map_or(Value::Number(0), Value::Unit);
        let whole = [self.budget_size(), self.spending(points), self.three_corps()];
        let infantry = self.picks().filter(|pick| is_infantry_squadron(self.bases_of(pick))).count();
        let limits = self.list.iter().flat_map(|entry| self.limits(entry, name(&entry.id), infantry));
        let priced = self.picks().map(|pick| {
            rule::ARMY_COSTS.requires(pick.entry.is_some(), || {
                say!(
                    "{who} has no price, since it is not taken from the list",
                    "{who} n'a pas de prix, faute de venir de la liste",
                    who = name(&pick.id)
                )
            })
        });
        let checks = whole.into_iter().chain(self.fortified()).chain(limits).chain(priced);
        let composition = self.composition_naming(name).into_iter().map(|(_, breach)| breach);

        let mut audit = Audit::default();
        audit.faults.extend(checks.filter_map(Result::err).chain(composition));
        if matches!(self.budget, Some(300 | 400)) {
            audit.house_rules.insert(rule::ARMY_LARGE_BATTLES);
        }
        if self.corps.iter().any(|corps| corps.general != General::Competent) {
            audit.house_rules.insert(rule::ARMY_GENERALS);
        }
        if self.picks().flat_map(|pick| self.bases_of(pick)).any(|base| base.own_troop.is_some()) {
            audit.house_rules.insert(rule::OWN_TROOP);
        }
        (audit.name, audit.names) = (self.name.clone(), names);
        (audit.points, audit.budget, audit.units) = (points, self.budget.map(u32::from), self.units());
        Ok(audit)
    }
}

impl Army {
    fn names(&self) -> Names {
        let mut names = Names::default();
        for id in self.list.iter().map(|entry| &entry.id).chain(self.picks().map(|pick| &pick.id)) {
            // A pick may be called after its entry, and either reads the same in a message.
            names.enrol_group(id, "id", &mut Faults::default());
        }
        names
    }

    fn points(&self, settings: &Settings) -> u32 {
        let generals = self.corps.iter().map(|corps| settings.general_costs.of(corps.general));
        let troops = self.picks().filter_map(|pick| self.entry_of(pick)).map(|entry| entry.cost);
        generals.chain(troops).map(u32::from).sum::<u32>() + u32::from(self.fortifications)
    }

    fn budget_size(&self) -> Result<(), Refusal> {
        rule::ARMY_BUDGET.requires(matches!(self.budget, Some(200 | 300 | 400)), || match self.budget {
            Some(budget) => say!(
                "the budget is {budget}, and must be 200, 300 or 400",
                "le budget est de {budget}, au lieu de 200, 300 ou 400"
            ),
            None => say!(
                "the army has no `budget`, and needs one of 200, 300 or 400",
                "l'armée n'a pas de `budget`, et il lui en faut un de 200, 300 ou 400"
            ),
        })
    }

    fn spending(&self, points: u32) -> Result<(), Refusal> {
        let budget = self.budget.map_or(u32::MAX, u32::from);
        rule::ARMY_BUDGET.requires(points <= budget, || {
            say!(
                "the army costs {points|point|points}, {excess} over its budget of {budget}",
                "l'armée coûte {points|point|points}, soit {excess} de plus que son budget de {budget}",
                excess = points - budget
            )
        })
    }

    fn three_corps(&self) -> Result<(), Refusal> {
        let corps = self.corps.len();
        rule::ARMY_CORPS.requires(corps == CORPS, || {
            say!("the army has {corps} corps, and must have 3", "l'armée a {corps} corps, au lieu de 3")
        })
    }

    fn fortified(&self) -> [Result<(), Refusal>; 2] {
        let bought = self.fortifications;
        let sheltered = self.picks().filter(|pick| pick.obstacle == Obstacle::Fortification);
        let used: usize = sheltered.map(|pick| self.bases_of(pick).len()).sum();
        [
            rule::ARMY_FORTIFICATIONS.requires(bought <= MOST_FORTIFICATIONS, || {
                say!("the army buys {bought} fortifications, {excess} over the limit of 9", "l'armée achète {bought} fortifications, soit {excess} de plus que la limite de 9", excess = bought - MOST_FORTIFICATIONS)
            }),
            rule::ARMY_FORTIFICATIONS.requires(used <= bought.into(), || {
                say!("the army uses {used|fortification|fortifications} and buys {bought}, {missing} too few", "l'armée utilise {used|fortification|fortifications} et en achète {bought} : il en manque {missing}", missing = used - usize::from(bought))
            }),
        ]
    }

    fn limits(&self, line: &ListEntry, entry: Value, infantry: usize) -> [Result<(), Refusal>; 2] {
        let taken = self.picks().filter(|pick| pick.entry.as_ref() == Some(&line.id)).count();
        let (min, max) = (usize::from(line.min), usize::from(line.max));
        let enough = rule::ARMY_LIMITS.requires(taken >= min, || {
            say!(
                "{entry} is {missing} short of its minimum of {min}",
                "{entry} : il en manque {missing} pour atteindre le minimum de {min}",
                missing = min - taken
            )
        });
        let few_enough = if line.per_squadron && taken > 0 {
            // Those taken from this very line do not count.
            let max = max * (infantry - if is_infantry_squadron(&line.bases) { taken } else { 0 });
            rule::ARMY_PER_SQUADRON.requires(taken <= max, || {
                say!(
                    "{entry} is {excess} over the {max} that the army's infantry squadrons allow",
                    "{entry} : {excess} de trop, les escadrons d'infanterie de l'armée en autorisant {max}",
                    excess = taken - max
                )
            })
        } else {
            rule::ARMY_LIMITS.requires(taken <= max, || {
                say!(
                    "{entry} is {excess} over its maximum of {max}",
                    "{entry} : {excess} de plus que le maximum de {max}",
                    excess = taken - max
                )
            })
        };
        [enough, few_enough]
    }
}

fn is_infantry_squadron(bases: &[UnitEntry]) -> bool {
    bases.len() > 1 && bases.iter().all(|base| !base.troop.category().is_mounted())
}
