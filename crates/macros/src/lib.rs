//! The macros of mitraille that `macro_rules!` cannot write. Use them through `mitraille::author`.

mod names;
mod record;
mod tagged;

use proc_macro::TokenStream;

/// Turns `(texts) (names) callback! { … }` into `callback! { … others }`, with the other names that the texts have in braces.
#[doc(hidden)]
#[proc_macro]
pub fn with_other_names(input: TokenStream) -> TokenStream {
    names::with_other_names(input)
}

/// Declares a struct that users write, in a file or in Rust, so that both have the same defaults.
///
/// It gets serde, which refuses unknown keys, and a schema. `#[record(a, b)]` gives it a `new` that takes the fields
/// `a` and `b`. Each other field starts at its serde default, and if public has a chaining setter. An `Option` may be left out.
#[proc_macro_attribute]
pub fn record(arguments: TokenStream, item: TokenStream) -> TokenStream {
    record::expand(arguments, item).unwrap_or_else(syn::Error::into_compile_error).into()
}

/// Gives a [`macro@record`] that describes a unit, and which it must stand above, the fields that the owner of a book uses.
///
/// They are `tags` and `own_troop`, and with `#[tagged(ground)]`, for a situation, `ground`. `Tags` must be in scope.
#[proc_macro_attribute]
pub fn tagged(arguments: TokenStream, item: TokenStream) -> TokenStream {
    record::tag(!arguments.is_empty(), item).unwrap_or_else(syn::Error::into_compile_error).into()
}

/// Declares a ruleset's enum of actions, which JSON names under the key `action`. An `Option` may be left out.
///
/// With `#[actions(command = "corps")]`, each field `command` has the game's own word for its key.
#[proc_macro_attribute]
pub fn actions(words: TokenStream, item: TokenStream) -> TokenStream {
    tagged::expand("action", words, item).unwrap_or_else(syn::Error::into_compile_error).into()
}

/// The same for its events, which are written and never read. It gets a method `pieces`, for the ids in an event.
#[proc_macro_attribute]
pub fn events(words: TokenStream, item: TokenStream) -> TokenStream {
    tagged::expand("event", words, item).unwrap_or_else(syn::Error::into_compile_error).into()
}
