//! House figures, each declared once with its default and its range.

use core::fmt::Display;
use core::ops::RangeInclusive;

use crate::{Fault, Faults};

/// A number, or a list of them, that can be held to a range of `T`.
#[doc(hidden)]
pub trait Figure<T> {
    fn check(&self, field: &str, range: RangeInclusive<T>, faults: &mut Faults);
}

impl<T: Copy + PartialOrd + Display> Figure<T> for T {
    fn check(&self, field: &str, range: RangeInclusive<T>, faults: &mut Faults) {
        faults.note(Fault::unless_within(field, *self, range));
    }
}

impl<T: Copy + PartialOrd + Display, const N: usize> Figure<T> for [T; N] {
    fn check(&self, field: &str, range: RangeInclusive<T>, faults: &mut Faults) {
        for (index, &value) in self.iter().enumerate() {
            faults.note(Fault::unless_within(format_args!("{field}[{index}]"), value, range.clone()));
        }
    }
}

/// Declares a table of settings, with each field's default and the range that its schema and `out_of_range` hold it to.
///
/// ```
/// mitraille_core::figures! {
///     /// How far things go.
///     pub struct Paces {
///         /// On foot, and on horseback.
///         rates: [u8; 2] = [4, 8], within 1..=20;
///     }
/// }
/// assert_eq!(Paces::default().rates, [4, 8]);
/// assert_eq!(Paces { rates: [4, 21] }.out_of_range().iter().next().unwrap().field, "rates[1]");
/// ```
#[macro_export]
macro_rules! figures {
    (
        $(#[$attribute:meta])*
        $visibility:vis struct $name:ident {
            $($(#[$doc:meta])* $field:ident: $type:ty = $usual:expr $(, within $range:expr)?;)+
        }
    ) => {
        #[derive(Clone, Debug, PartialEq, Eq, ::serde::Serialize, ::serde::Deserialize, ::schemars::JsonSchema)]
        $(#[$attribute])*
        #[serde(default, deny_unknown_fields)]
        #[schemars(transform = $name::bound)]
        #[non_exhaustive]
        $visibility struct $name {
            $($(#[$doc])* pub $field: $type,)+
        }

        impl Default for $name {
            fn default() -> Self {
                Self { $($field: $usual),+ }
            }
        }

        impl $name {
            fn bound(_schema: &mut ::schemars::Schema) {
                $($(if let Some(field) = _schema.pointer_mut(concat!("/properties/", stringify!($field))) {
                    <&mut ::schemars::Schema>::try_from(field).into_iter().for_each($crate::within($range));
                })?)+
            }

            /// Each of its own figures that is outside its range.
            pub fn out_of_range(&self) -> $crate::Faults {
                #[allow(unused_mut, reason = "it may have no range")]
                let mut faults = $crate::Faults::default();
                $($($crate::__private::Figure::check(&self.$field, stringify!($field), $range, &mut faults);)?)+
                faults
            }
        }
    };
}
