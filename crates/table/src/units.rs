//! The table's types in each unit, so that a ruleset need not name its unit at every turn.

macro_rules! measured_in {
    ($module:ident, $unit:ident, $one:ident) => {
        #[doc = concat!("The table's types, measured in [`", stringify!($unit), "`](mitraille_core::", stringify!($unit), ").")]
        pub mod $module {
            /// One unit.
            pub const $one: Length = Length::whole(1);

            measured_in!(@aliases $unit: Body, Disc, Layout, Length, Manoeuvre, Outline, Point, Pose, Rect);
            measured_in!(@aliases $unit: Segment, Shift, Feature<K>, Ground<K>, Table<K>);
        }
    };
    (@aliases $unit:ident: $($name:ident $(<$kind:ident>)?),+) => {$(
        #[doc = concat!("[`", stringify!($name), "`](crate::", stringify!($name), ") in this unit.")]
        pub type $name$(<$kind>)? = crate::$name<$($kind,)? mitraille_core::$unit>;
    )+};
}

measured_in!(ud, Ud, UD);
measured_in!(cm, Cm, CM);
