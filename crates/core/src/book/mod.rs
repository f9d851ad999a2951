//! What the owner of a book adds to a ruleset: modifiers, tags and troop types.

mod tags;
mod troops;
mod when;

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;

pub use tags::Tags;
pub use troops::{TroopType, Troops};
pub use when::{Glossary, When};

use crate::{Detail, Log, Rule, Situation, Term, record, same_word};

/// A modifier of the user's own, which counts wherever its condition holds.
/// fr: Un modificateur à vous, qui compte partout où sa condition est remplie.
#[record(label, procedure, who, quantity, value)]
pub struct Modifier {
    /// What to call it in explanations.
    /// fr: Son nom dans les explications.
    pub label: String,
    /// The procedure that it belongs to.
    /// fr: La procédure où il joue.
    pub procedure: String,
    /// Whose figure it changes.
    /// fr: Celui dont il change le total.
    pub who: String,
    /// Which figure that is.
    /// fr: Le total qu'il change.
    pub quantity: String,
    /// What it adds.
    /// fr: Ce qu'il ajoute.
    pub value: i8,
    /// Laid out like the situation: the value, or a list of values, that each field must have. By default it always counts.
    /// fr: Écrit comme la situation : la valeur, ou une liste de valeurs, que doit avoir chaque champ. Par défaut, il compte toujours.
    #[serde(default, skip_serializing_if = "When::is_always")]
    pub when: When,
}

impl Modifier {
    /// Whether it is for the `quantity` of `who`.
    pub fn changes(&self, (who, quantity): (Term, Term)) -> bool {
        same_word(&self.who, who.id()) && same_word(&self.quantity, quantity.id())
    }
}

/// What the settings change in one situation. A [`Tally`](crate::Tally) takes it. With no change it is empty, and costs nothing.
#[derive(Debug, Default)]
pub struct Amendments<'a>(Option<Box<InForce<'a>>>);

#[derive(Debug)]
pub(crate) struct InForce<'a> {
    modifiers: (Rule, Vec<&'a Modifier>),
    off: (Rule, &'a [String]),
}

impl<'a> Amendments<'a> {
    /// Those of the `modifiers` that hold in `situation`, and the ids that are switched `off`, each after the rule to cite.
    #[inline]
    pub fn new<S: Situation>(
        situation: &S,
        settings: &S::Settings,
        modifiers: (Rule, &'a [Modifier]),
        off: (Rule, &'a [String]),
    ) -> Self {
        if modifiers.1.is_empty() && off.1.is_empty() {
            return Self(None);
        }
        Self::holding(
            S::NAME,
            &|| serde_json::to_value(situation.in_full(settings)).unwrap_or_default(),
            modifiers,
            off,
        )
    }

    #[cold]
    fn holding(
        procedure: &str,
        facts: &dyn Fn() -> serde_json::Value,
        (rule, modifiers): (Rule, &'a [Modifier]),
        off: (Rule, &'a [String]),
    ) -> Self {
        let facts = core::cell::LazyCell::new(facts);
        let holds = |modifier: &&Modifier| {
            same_word(&modifier.procedure, procedure)
                && (modifier.when.is_always() || modifier.when.holds(&facts))
        };
        Self(Some(Box::new(InForce { modifiers: (rule, modifiers.iter().filter(holds).collect()), off })))
    }

    #[inline]
    pub(crate) fn in_force(&self) -> Option<&InForce<'a>> {
        self.0.as_deref()
    }
}

impl InForce<'_> {
    /// Logs each modifier to the `quantity` of `who`, and adds them up.
    #[cold]
    pub(crate) fn sum(&self, who: Term, quantity: Term, log: &mut impl Log) -> i32 {
        let (rule, modifiers) = &self.modifiers;
        let mut sum = 0;
        for modifier in
            modifiers.iter().filter(|modifier| modifier.value != 0 && modifier.changes((who, quantity)))
        {
            let change = modifier.value.into();
            log.step(*rule, who, || Detail::Modifier {
                quantity,
                change,
                label: Some(modifier.label.clone()),
            });
            sum += change;
        }
        sum
    }

    #[cold]
    pub(crate) fn switch_of(&self, rule: Rule) -> Option<Rule> {
        let (switch, ids) = self.off;
        rule.is_among(ids).then_some(switch)
    }
}
