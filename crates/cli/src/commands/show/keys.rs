//! Keys and values, much as TOML writes them.

use serde_json::Value;

use crate::output;

/// A line for each key of a file, and for each table in a list.
pub(super) fn lines(file: &Value) -> String {
    let mut rows = Vec::new();
    gather(&mut rows, "", file);
    output::columns(rows)
}

fn gather(rows: &mut Vec<[String; 2]>, path: &str, value: &Value) {
    match value {
        Value::Object(table) => table.iter().for_each(|(key, value)| gather(rows, &join(path, key), value)),
        Value::Array(items) if items.iter().any(Value::is_object) => {
            rows.extend(
                items.iter().enumerate().map(|(index, item)| [format!("{path}[{index}]"), inline(item)]),
            );
        }
        _ => rows.push([path.into(), inline(value)]),
    }
}

pub(super) fn join(path: &str, key: &str) -> String {
    if path.is_empty() { key.into() } else { format!("{path}.{key}") }
}

pub(super) fn inline(value: &Value) -> String {
    match value {
        Value::Object(table) => {
            let given = table.iter().filter(|(_, value)| !value.is_null());
            let pairs = Vec::from_iter(given.map(|(key, value)| format!("{key} = {}", inline(value))));
            format!("{{ {} }}", pairs.join(", "))
        }
        Value::Array(items) => format!("[{}]", Vec::from_iter(items.iter().map(inline)).join(", ")),
        _ => value.to_string(),
    }
}
