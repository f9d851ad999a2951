//! The modifier pipeline: a total and its itemised list, from one pass.

use alloc::string::String;

use crate::book::InForce;
use crate::{Amendments, Basis, Detail, Extras, Log, Message, Rule, Term};

/// A number being worked out, such as the attacker's combat factor.
///
/// Each operation logs its rule and the difference that it made.
#[must_use = "a tally is read with `total`"]
pub struct Tally<'l, L: Log> {
    who: Term,
    quantity: Term,
    total: i32,
    log: &'l mut L,
    book: Option<&'l InForce<'l>>,
    has_modifiers: bool,
}

impl<'l, L: Log> Tally<'l, L> {
    /// Starts `who`'s `quantity` at 0.
    #[inline]
    pub fn new(who: Term, quantity: Term, log: &'l mut L) -> Self {
        Self { who, quantity, total: 0, log, book: None, has_modifiers: false }
    }

    /// Puts it under the settings' own modifiers, less the house modifiers that they switch off.
    #[inline]
    pub fn amended(self, amendments: &'l Amendments<'l>) -> Self {
        Self { book: amendments.in_force(), ..self }
    }

    /// Adds `change` if the rule `applies`.
    #[inline]
    pub fn add(&mut self, rule: Rule, change: i32, applies: bool) -> Item<'_, 'l, L> {
        self.add_effect(rule, change, Effect::when(applies))
    }

    /// Adds `change` if an effect worked out earlier holds.
    #[inline]
    pub fn add_effect(&mut self, rule: Rule, change: i32, effect: Effect) -> Item<'_, 'l, L> {
        Item { tally: self, rule, change, effect }
    }

    /// Adds a figure from a table, or a die.
    #[inline]
    pub fn add_value(&mut self, rule: Rule, value: impl Into<i32>) -> Item<'_, 'l, L> {
        self.add(rule, value.into(), true)
    }

    /// Adds `change` for each of `count` things.
    #[inline]
    pub fn add_each(&mut self, rule: Rule, change: i32, count: impl Into<i32>) -> Item<'_, 'l, L> {
        self.add(rule, change.saturating_mul(count.into()), true)
    }

    /// Adds `change` once only, for the first cause that applies. The others are shown as cancelled by it.
    #[inline]
    pub fn add_once<const N: usize>(&mut self, change: i32, causes: [(Rule, bool); N]) {
        let mut counted = None;
        for (rule, applies) in causes {
            self.add(rule, change, applies).cancelled_by(counted.unwrap_or(rule), counted.is_some());
            counted = counted.or((applies && self.switch_of(rule).is_none()).then_some(rule));
        }
    }

    /// Adds the better of two modifiers. The other is shown as cancelled by `rule`.
    #[inline]
    pub fn add_better(&mut self, rule: Rule, first: (Rule, i32), second: (Rule, i32)) {
        let [has_first, has_second] = [first.0, second.0].map(|own| self.switch_of(own).is_none());
        let is_a_choice = has_first && has_second;
        self.add_value(first.0, first.1).cancelled_by(rule, is_a_choice && first.1 < second.1);
        self.add_value(second.0, second.1).cancelled_by(rule, is_a_choice && first.1 >= second.1);
    }

    /// Adds a scenario's or a club's own modifiers, each under its label.
    #[inline]
    pub fn add_extras(&mut self, rule: Rule, extras: &Extras) {
        for (label, change) in extras.iter() {
            self.change(rule, change.into(), Some(label));
        }
    }

    /// Adds what a troop type of the user's own makes of the `usual` figure, which has been added, under the type's name.
    #[inline]
    pub fn add_own_figure(&mut self, rule: Rule, usual: impl Into<i32>, own: Option<(&str, impl Into<i32>)>) {
        if let Some((name, figure)) = own {
            self.change(rule, figure.into() - usual.into(), Some(name));
        }
    }

    /// Adds the settings' own modifiers now, ahead of a limit. Otherwise they come last.
    #[inline]
    pub fn add_modifiers(&mut self) {
        if let Some(book) = self.book.filter(|_| !self.has_modifiers) {
            self.has_modifiers = true;
            self.total = self.total.wrapping_add(book.sum(self.who, self.quantity, self.log));
        }
    }

    /// Brings the total down to `most`.
    #[inline]
    pub fn cap(&mut self, rule: Rule, most: i32) {
        self.add(rule, most.saturating_sub(self.total), self.total > most);
    }

    /// Brings the total up to `least`.
    #[inline]
    pub fn floor(&mut self, rule: Rule, least: i32) {
        self.add(rule, least.saturating_sub(self.total), self.total < least);
    }

    /// Halves the total, rounding up, if the rule `applies`.
    #[inline]
    pub fn halve(&mut self, rule: Rule, applies: bool) {
        self.add(rule, -self.total.div_euclid(2), applies);
    }

    /// The sum so far.
    #[inline]
    pub fn so_far(&self) -> i32 {
        self.total
    }

    /// Ends the tally, under the rule that uses it.
    #[inline]
    pub fn total(mut self, rule: Rule) -> i32 {
        self.add_modifiers();
        let Self { who, quantity, total, log, .. } = self;
        log.step(rule, who, || Detail::Total { quantity, total });
        total
    }

    /// The rule by which `rule` is switched off, if it is.
    #[inline]
    fn switch_of(&self, rule: Rule) -> Option<Rule> {
        self.book.filter(|_| rule.basis() == Basis::House)?.switch_of(rule)
    }

    #[inline]
    fn change(&mut self, rule: Rule, change: i32, label: Option<&str>) {
        self.total = self.total.wrapping_add(change);
        if change != 0 {
            let quantity = self.quantity;
            self.log.step(rule, self.who, || Detail::Modifier {
                quantity,
                change,
                label: label.map(String::from),
            });
        }
    }
}

/// A modifier on its way into a [`Tally`]. It counts at the end of the statement, unless cancelled.
pub struct Item<'t, 'l, L: Log> {
    tally: &'t mut Tally<'l, L>,
    rule: Rule,
    change: i32,
    effect: Effect,
}

impl<L: Log> Item<'_, '_, L> {
    /// Cancels the modifier if `rule` `applies`. The first rule to do so is the one shown.
    #[inline]
    pub fn cancelled_by(mut self, rule: Rule, applies: bool) -> Self {
        self.effect = self.effect.cancelled_by(rule, applies);
        self
    }
}

impl<L: Log> Drop for Item<'_, '_, L> {
    #[inline]
    fn drop(&mut self) {
        let (rule, change, quantity) = (self.rule, self.change, self.tally.quantity);
        if let Some(switch) = self.tally.switch_of(rule) {
            self.effect = self.effect.cancelled_by(switch, true);
        }
        self.tally.change(rule, change * i32::from(self.effect.holds), None);
        if let Some(by) = self.effect.cancelled_by
            && change != 0
        {
            self.tally.log.step(rule, self.tally.who, || Detail::Cancelled { quantity, change, by });
        }
    }
}

/// Whether a rule holds, does not apply, or is cancelled by another.
///
/// A check works it out, and a [`Tally`] counts it once the dice have called for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effect {
    holds: bool,
    cancelled_by: Option<Rule>,
}

impl Effect {
    /// A rule that does not apply.
    pub const NONE: Self = Self::when(false);

    /// A rule that holds if it `applies`.
    #[inline]
    pub const fn when(applies: bool) -> Self {
        Self { holds: applies, cancelled_by: None }
    }

    /// Cancels it if `rule` `applies`. The first rule to do so is the one shown.
    #[inline]
    #[must_use]
    pub fn cancelled_by(self, rule: Rule, applies: bool) -> Self {
        let cancelled_by = if self.holds & applies { Some(rule) } else { self.cancelled_by };
        Self { holds: self.holds & !applies, cancelled_by }
    }

    /// Whether it applies and is not cancelled.
    #[inline]
    pub const fn holds(self) -> bool {
        self.holds
    }

    /// Logs what `rule` will do if the dice call on it, or what stops it. Logs nothing if it does not apply.
    #[inline]
    pub fn announce(self, rule: Rule, who: Term, message: Message, log: &mut impl Log) {
        if self.holds || self.cancelled_by.is_some() {
            log.step(rule, who, || Detail::Prospect { message, cancelled_by: self.cancelled_by });
        }
    }
}
