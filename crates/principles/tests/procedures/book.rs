//! House charts of another shape, for the procedures and for the battle.

use mitraille_principles::Settings;
use serde_json::{Value, from_value, json};

pub(crate) fn read(file: Value) -> Settings {
    from_value(file).unwrap()
}

pub(crate) fn chart(dice: &[&str], rows: Value) -> Value {
    let rows = rows.as_array().unwrap().iter().map(|row| json!({ "from": row[0], "results": row[1] }));
    json!({ "dice": dice, "rows": rows.collect::<Vec<_>>() })
}

/// Other dice, and other numbers of rows and columns.
pub(crate) fn another_book() -> Settings {
    read(json!({
        "initiative": ["d2", "d8", "d10"],
        "fire": chart(&["d4", "d8"], json!([[0, [0, 0]], [9, [0, 1]], [12, [1, 5]]])),
        "fire_columns": [0, 18],
        "melee": chart(&["d10"], json!([[1, [0]], [8, [4]]])),
        "melee_columns": [0],
        "morale": chart(&["d12"], json!([[0, ["in-order"]], [1, ["routs"]]])),
    }))
}
