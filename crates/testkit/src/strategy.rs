//! Strategies for what any ruleset's situations are made of.

use std::fmt::Debug;

use mitraille_core::{Extras, Set, Vocabulary};
use proptest::collection::vec;
use proptest::prelude::Strategy;
use proptest::sample::select;

/// Any word of a vocabulary. It shrinks towards the first declared.
pub fn word<W: Vocabulary + Debug>() -> impl Strategy<Value = W> + Clone {
    select(W::ALL)
}

/// A set of up to `most` words of a vocabulary.
pub fn words<W: Vocabulary + Debug>(most: usize) -> impl Strategy<Value = Set<W>> + Clone {
    vec(word(), 0..=most).prop_map(Set::from_iter)
}

/// Up to `most` labelled modifiers, each worth one of `values`.
pub fn extras(most: usize, values: impl Strategy<Value = i8>) -> impl Strategy<Value = Extras> {
    vec(values, 0..=most).prop_map(|values| {
        let add = |extras: Extras, (number, value)| extras.with(format!("extra {number}"), value);
        (1..).zip(values).fold(Extras::default(), add)
    })
}
