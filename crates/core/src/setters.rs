/// Gives a struct a chaining setter for each field named, which makes it its own builder.
#[macro_export]
macro_rules! setters {
    ($type:ty { $($field:ident: $value:ty $(=> $wrap:path)?),* $(,)? }) => {
        impl $type {
            $(
                #[doc = concat!("Sets [`", stringify!($field), "`](field@Self::", stringify!($field), ").")]
                #[must_use]
                pub fn $field(mut self, $field: $value) -> Self {
                    $(let $field = $wrap($field);)?
                    self.$field = $field;
                    self
                }
            )*
        }
    };
}
