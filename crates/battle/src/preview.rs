//! Previews: the situation that an action would resolve.

use core::fmt::Debug;

use mitraille_core::{RulesetSettings, Situation};
use serde::Serialize;

/// One of a ruleset's situations, as a battle has worked it out. Declared with [`attacks!`](crate::attacks).
///
/// It serialises as a situation file, less the `ruleset`.
pub trait Preview: Clone + Debug + PartialEq + Serialize {
    /// The settings that it is checked under.
    type Settings: RulesetSettings;

    /// Hands the situation, with its type, to `visitor`.
    fn accept<V: SituationVisitor<Self::Settings>>(&self, visitor: V) -> V::Output;
}

/// Something to be done with a situation of any type.
pub trait SituationVisitor<T: RulesetSettings> {
    /// What comes of it.
    type Output;

    /// Does it.
    fn visit<S: Situation<Settings = T>>(self, situation: &S) -> Self::Output;
}

/// Declares an enum of situations as a [`Preview`]. Each variant is named after its type, as its procedure is unless `as` says otherwise.
#[macro_export]
macro_rules! attacks {
    ($(#[$attribute:meta])* $visibility:vis enum $name:ident for $settings:ty { $($situation:ident $(as $procedure:literal)?),+ $(,)? }) => {
        $(#[$attribute])*
        #[derive(Clone, Debug, PartialEq, Eq, ::serde::Serialize)]
        #[serde(tag = "procedure", rename_all = "kebab-case")]
        #[non_exhaustive]
        $visibility enum $name {
            $(#[doc = concat!("A [`", stringify!($situation), "`].")] $(#[serde(rename = $procedure)])? $situation($situation),)+
        }

        impl $crate::Preview for $name {
            type Settings = $settings;

            fn accept<V: $crate::SituationVisitor<$settings>>(&self, visitor: V) -> V::Output {
                match self {
                    $(Self::$situation(situation) => visitor.visit(situation),)+
                }
            }
        }
    };
}
