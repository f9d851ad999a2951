//! Keeps a schema to what every validator knows, even in its strict mode.

use schemars::Schema;
use serde_json::{Map, Value, json};

/// Says with bounds what schemars says with formats of its own, such as `uint32`.
pub(super) fn bound_formats(schema: &mut Schema) {
    let Some(table) = schema.as_object_mut() else { return };
    let (least, most) = match table.get("format").and_then(Value::as_str) {
        Some("int32") => (json!(i32::MIN), json!(i32::MAX)),
        Some("int64") => (json!(i64::MIN), json!(i64::MAX)),
        Some("uint32") => (json!(0), json!(u32::MAX)),
        Some("uint64") => (json!(0), json!(u64::MAX)),
        _ => return table.retain(|key, _| key != "format"),
    };
    table.retain(|key, _| key != "format");
    table.entry("minimum").or_insert(least);
    table.entry("maximum").or_insert(most);
}

/// Writes a choice of types as `anyOf`, each with the keywords that bear on it. A type that may be null stays as it is.
pub(super) fn split_types(schema: &mut Schema) {
    let Some(table) = schema.as_object_mut() else { return };
    let types = table.get("type").and_then(Value::as_array).cloned().unwrap_or_default();
    if types.iter().filter(|&name| name != "null").count() < 2 || table.contains_key("anyOf") {
        return;
    }
    let choices = Value::from_iter(types.iter().map(|name| {
        let own = table.iter().filter(|(key, _)| bears_on(key, name));
        let own = own.map(|(key, value)| (key.clone(), value.clone()));
        Map::from_iter([("type".into(), name.clone())].into_iter().chain(own))
    }));
    table.retain(|key, _| key != "type" && !types.iter().any(|name| bears_on(key, name)));
    table.insert("anyOf".into(), choices);
}

fn bears_on(keyword: &str, type_name: &Value) -> bool {
    matches!(
        (keyword, type_name.as_str()),
        ("minimum" | "maximum", Some("integer" | "number"))
            | ("pattern", Some("string"))
            | ("items" | "minItems" | "maxItems", Some("array"))
    )
}
