//! Adds up an explanation's tallies again, as a reader would.

use std::collections::{BTreeMap, BTreeSet};

use mitraille_core::{Detail, Rule, Step, Term};

use crate::Law;
use crate::breach::Problem;

#[derive(Default)]
struct Items {
    sum: i64,
    rules: BTreeSet<Rule>,
}

pub(crate) fn check<'a>(steps: impl IntoIterator<Item = &'a Step>) -> Result<(), Problem> {
    let name = |who: Term, quantity: Term| format!("the {} of {}", quantity.id(), who.id());
    let mut open = BTreeMap::<(Term, Term), Items>::new();
    for &Step { rule, who, ref detail, .. } in steps {
        match *detail {
            Detail::Modifier { quantity, change, ref label, .. } => {
                let items = open.entry((who, quantity)).or_default();
                items.sum += i64::from(change);
                // Extras all share one rule, and are told apart by their labels.
                Law::Tallies.requires(label.is_some() || items.rules.insert(rule), || {
                    format!("{rule} counts twice in {}", name(who, quantity))
                })?;
            }
            Detail::Total { quantity, total, .. } => {
                let sum = open.remove(&(who, quantity)).unwrap_or_default().sum;
                Law::Tallies.requires(sum == i64::from(total), || {
                    format!("{} is {total}, and its items sum to {sum}", name(who, quantity))
                })?;
            }
            _ => {}
        }
    }
    match open.into_keys().next() {
        Some((who, quantity)) => Err(Law::Tallies.broken(format!("{} has no total", name(who, quantity)))),
        None => Ok(()),
    }
}
