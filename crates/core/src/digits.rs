//! Decimals as `serde_json` hands them over when any crate in the build switches on its `arbitrary_precision`:
//! as a table of one key, whose value is their digits.

use alloc::string::String;

use serde::de::{Error, MapAccess, Unexpected, Visitor};

/// That one key.
pub const DIGITS_KEY: &str = "$serde_json::private::Number";

/// The `visit_map` of a `visitor` that takes decimals, and no table.
pub fn visit_digits<'de, V: Visitor<'de>, A: MapAccess<'de>>(
    visitor: V,
    mut table: A,
) -> Result<V::Value, A::Error> {
    let is_number = table.next_key::<String>()?.is_some_and(|key| key == DIGITS_KEY);
    let number = if is_number { table.next_value::<String>()?.parse().ok() } else { None };
    match number {
        Some(number) => visitor.visit_f64(number),
        None => Err(A::Error::invalid_type(Unexpected::Map, &visitor)),
    }
}
