//! The table's types in each unit, so that a ruleset need not name its unit at every turn.

macro_rules! measured_in {
    ($module:ident, $unit:ident, $one:ident) => {
        #[doc = concat!("The table's types, measured in [`", stringify!($unit), "`](mitraille_core::", stringify!($unit), ").")]
        pub mod $module {
            /// One unit.
            pub const $one: Length = Length::whole(1);

            measured_in!(@aliases $unit: Body, Disc, Length, Manoeuvre, Outline, Point, Pose, Rect);
            measured_in!(@aliases $unit: Segment, Route, Zone, Feature, Ground<K>, Table, Going, Eyesight, Course);

            /// [`Board`](crate::Board) in this unit, by default for rectangular bases.
            pub type Board<K, B = Rect> = crate::Board<K, B>;

            /// [`Leg`](crate::Leg) in this unit.
            pub type Leg<'a> = crate::Leg<'a, mitraille_core::$unit>;
        }
    };
    (@aliases $unit:ident: $($name:ident $(<$kind:ident>)?),+) => {$(
        #[doc = concat!("[`", stringify!($name), "`](crate::", stringify!($name), ") in this unit.")]
        pub type $name$(<$kind>)? = crate::$name<$($kind,)? mitraille_core::$unit>;
    )+};
}

measured_in!(ud, Ud, UD);
measured_in!(cm, Cm, CM);
