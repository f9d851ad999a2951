//! Orders in words. One table of [`phrases!`](crate::phrases) writes an action, reads it back, and describes it.

mod hearing;
mod misread;
mod speech;
mod template;
mod values;

use alloc::string::String;
use alloc::vec::Vec;

use crate::{Language, Names, Vocabulary, Voice};

pub use hearing::Hearing;
pub(crate) use hearing::after;
pub(crate) use hearing::plain;
pub use misread::{Expected, Misread};
pub use speech::Speech;
pub use template::{Blank, Slot};

/// The longest order that is read, in bytes. It has room for 200 names of the greatest length.
const LONGEST: usize = 50_000;

/// Something that can stand in an order. A `style` is what follows the `|` in a template's braces.
pub trait Phrase: Clone {
    /// Adds it to `speech`.
    fn say(&self, speech: &mut Speech<'_>, style: &str);

    /// Each way of reading one `at` a place in the line, the likeliest first, with where it ends.
    fn hear(hearing: &Hearing<'_>, at: usize, style: &str) -> Vec<(Self, usize)>;

    /// What it is when it is left out, if it may be.
    fn unsaid() -> Option<Self> {
        None
    }

    /// Whether it is that.
    fn is_unsaid(&self) -> bool {
        false
    }

    /// It as a line that [`read_order`] gives back exactly.
    fn order(&self, voice: Voice<'_>) -> String {
        Speech::of(self, voice, true).text
    }
}

/// Reads a whole `line`, in either language.
pub fn read_order<P: Phrase>(line: &str, names: &Names) -> Result<P, Misread> {
    if line.len() > LONGEST {
        return Err(Misread::too_long(LONGEST));
    }
    let mut hearings = Vec::new();
    // Exact names come first, so that no short cut hides what was written in full.
    for is_loose in [false, true] {
        hearings.clear();
        for &language in Language::ALL {
            let hearing = Hearing::new(line, names, language, is_loose);
            let mut readings = P::hear(&hearing, 0, "").into_iter();
            if let Some((value, _)) = readings.find(|&(_, end)| hearing.ends(end)) {
                return Ok(value);
            }
            hearings.push(hearing);
        }
    }
    Err(Misread::of(line, hearings))
}

/// The words and names that may come after `start`, which ends between two words.
pub fn continuations<P: Phrase>(start: &str, names: &Names, language: Language) -> Vec<String> {
    let hearing = Hearing::new(start, names, language, true);
    if start.len() <= LONGEST {
        P::hear(&hearing, 0, "");
    }
    hearing.continuations()
}

/// Declares how an enum is written in orders, a row for each form. It is then a [`Phrase`], and [describes](crate::Describe) itself.
///
/// A row is a pattern, its English and its French. The first row that fits is written, and any is read.
///
/// | in a text | stands for |
/// |---|---|
/// | `{name}`, `{name\|style}` | that field |
/// | `[…]` | a part that is left out when its fields are none, empty or zero |
/// | `shoot/fire` | either word; the first is written |
/// | `at?` | a word that is written, and need not be typed |
/// | `:` | a colon, in descriptions alone |
///
/// ```
/// use mitraille_core::{Describe, Distance, Cm, Language, Names, Phrase, phrases, read_order};
///
/// #[derive(Clone, Debug, PartialEq)]
/// enum Drill { March { by: Distance<Cm> }, Halt }
///
/// phrases! {
///     Drill;
///     March { by } => "march/go {by}", "marcher de? {by}";
///     Halt {} => "halt", "halte";
/// }
///
/// let march: Drill = read_order("Marchez 2,5", &Names::default()).unwrap();
/// assert_eq!(march.text(Language::English), "march 2.5 cm");
/// assert_eq!(march.order(Language::French.into()), "marcher de 2,5");
/// ```
#[macro_export]
macro_rules! phrases {
    (@say $speech:ident $english:literal $french:literal $($name:ident)*) => {
        $speech.fill([$english, $french], &[$(&$crate::__private::Slot::holding(stringify!($name), $name)),*])
    };
    (@hear $hearing:ident $at:ident $found:ident $variant:ident $fields:tt $english:literal $french:literal $($name:ident)*) => {{
        $(let $name = $crate::__private::Slot::empty(stringify!($name));)*
        $hearing.fit([$english, $french], $at, &[$(&$name),*], &mut |end| {
            $(let Some($name) = $name.value() else { return };)*
            $found.push((Self::$variant $fields, end));
        });
    }};
    ($name:ident $(<$unit:ident: $bound:path>)?; $($variant:ident $fields:tt => $english:literal, $french:literal;)+) => {
        impl$(<$unit: $bound>)? $crate::Phrase for $name$(<$unit>)? {
            #[allow(unreachable_patterns, reason = "a later row may be only for reading")]
            fn say(&self, speech: &mut $crate::Speech<'_>, _: &str) {
                match self {$(
                    Self::$variant $fields => $crate::__private::with_other_names!(
                        ($english $french) () $crate::phrases! { @say speech $english $french }
                    ),
                )+}
            }

            fn hear(hearing: &$crate::Hearing<'_>, at: usize, _: &str) -> $crate::__private::Vec<(Self, usize)> {
                let mut found = $crate::__private::Vec::new();
                $($crate::__private::with_other_names!(
                    ($english $french) () $crate::phrases! { @hear hearing at found $variant $fields $english $french }
                );)+
                found
            }
        }

        impl$(<$unit: $bound>)? $crate::Describe for $name$(<$unit>)? {
            fn describe(&self, voice: $crate::Voice<'_>) -> $crate::__private::String {
                $crate::Speech::of(self, voice, false).text
            }
        }
    };
}
