//! Scenarios and armies of any size, for the tests of limits and the measures of growth.

use serde_json::{Value, json};

/// The rulesets that have battles.
pub const RULESETS: [&str; 5] = ["thirty-years", "hex", "chouannerie", "empire", "principles"];

/// The most units in a rank.
const FILES: usize = 100;
/// The units in a corps, a division or a group.
const COMMAND: usize = 20;

/// Two hosts of infantry, of so many `units` in all, face to face on a table that grows with them.
pub fn scenario(ruleset: &str, units: usize) -> Value {
    let half = units.div_ceil(2);
    let (files, ranks) = (half.min(FILES), half.div_ceil(FILES));
    let rows = 2 * ranks + 6;
    let pitch = match ruleset {
        "thirty-years" => 2,
        "empire" => 3,
        _ => 9,
    };
    let unit = |side, number| {
        let (id, rank) = (format!("{side}-{number}"), number / files);
        let cell = [number % files, if side == 0 { rows - ranks + rank } else { ranks - 1 - rank }];
        let at = cell.map(|step| (step + 1) * pitch);
        match ruleset {
            "hex" => json!({ "id": id, "troop": "infantry", "at": cell }),
            "thirty-years" => json!({ "id": id, "bases": [{ "troop": "musketeers" }], "at": at }),
            "chouannerie" => json!({ "id": id, "troop": "line-infantry", "at": at }),
            "principles" => json!({ "id": id, "troop": "infantry", "strength": 12, "at": at }),
            _ => json!({ "id": id, "troop": "infantry", "at": at }),
        }
    };
    let sides = [(0, half), (1, units - half)].map(|(side, count)| {
        host(ruleset, side, &Vec::from_iter((0..count).map(|number| unit(side, number))))
    });
    let mut scenario = json!({ "ruleset": ruleset, "turn_limit": 1000, "sides": sides });
    match ruleset {
        "hex" => scenario["map"] = json!({ "rows": vec![".".repeat(files); rows] }),
        _ => scenario["table"] = json!({ "size": [(files + 1) * pitch, (rows + 1) * pitch] }),
    }
    if ruleset == "principles" {
        scenario["start"] = json!({ "stage": "orders" });
    }
    scenario
}

/// An army of so many `units`, for thirty-years or empire.
pub fn army(ruleset: &str, units: usize) -> Value {
    let unit = |number: usize| match ruleset {
        "thirty-years" => json!({ "id": number.to_string(), "entry": "shot" }),
        _ => json!({ "id": number.to_string(), "troop": "infantry" }),
    };
    let mut army = host(ruleset, 0, &Vec::from_iter((0..units).map(unit)));
    army["ruleset"] = ruleset.into();
    if ruleset == "thirty-years" {
        army["list"] = json!([{ "id": "shot", "bases": [{ "troop": "musketeers" }], "cost": 8, "max": 24 }]);
    }
    army
}

fn host(ruleset: &str, side: usize, units: &[Value]) -> Value {
    let (name, cause) = [("Blue", "republican"), ("White", "emigre")][side];
    let commands = |key: &str| {
        let command = |(number, units)| json!({ "id": format!("{name} {number}"), key: units });
        Vec::from_iter(units.chunks(COMMAND).enumerate().map(command))
    };
    match ruleset {
        "hex" => json!({ "name": name, "units": units }),
        "thirty-years" => json!({ "name": name, "corps": commands("troops") }),
        "chouannerie" => json!({ "name": name, "cause": cause, "groups": commands("figures") }),
        _ => json!({ "name": name, "divisions": commands("units") }),
    }
}
