//! Mutators that change an input's bytes one time in four, and otherwise its tree.
//!
//! An input is thus always the file itself, and a find can be given to the command line as it is.

use fastrand::Rng;
use libfuzzer_sys::fuzzer_mutate;
use serde_json::Value;

use crate::Editor;

/// Mutates a file of this `kind`, as a ruleset's schemas name it, unless the file names a procedure.
pub fn mutate_file(kind: &str, data: &mut [u8], size: usize, most: usize, seed: u32) -> usize {
    mutate(data, size, most, seed, |text, luck| {
        let mut file: Value = serde_json::from_str(text).ok().or_else(|| toml::from_str(text).ok())?;
        let schema = format!("{}.{}", file["ruleset"].as_str()?, file["procedure"].as_str().unwrap_or(kind));
        let (is_toml, is_of_state) = (luck.u8(..8) == 0, luck.bool());
        // The rest of a save has targets of its own.
        if let Some(state) = file.get("state").filter(|_| is_of_state) {
            let mut part = Value::from_iter([("state", state.clone())]);
            Editor::new(&schema, luck).edit(&mut part);
            file["state"] = part.get("state")?.clone();
        } else {
            Editor::new(&schema, luck).edit(&mut file);
        }
        Some(is_toml.then(|| toml::to_string(&file).ok()).flatten().unwrap_or_else(|| file.to_string()))
    })
}

/// Mutates requests, one to a line.
pub fn mutate_requests(data: &mut [u8], size: usize, most: usize, seed: u32) -> usize {
    mutate(data, size, most, seed, |text, luck| {
        let mut lines = Vec::from_iter(text.lines().map(String::from));
        let (one, other) = (luck.choice(0..lines.len())?, luck.choice(0..lines.len())?);
        match luck.u8(..8) {
            0 => drop(lines.remove(one)),
            1 => lines.insert(one, lines[other].clone()),
            2 => lines.insert(one, Editor::new("request", luck).invent().to_string()),
            _ => {
                let mut request = serde_json::from_str(&lines[one]).ok()?;
                Editor::new("request", luck).edit(&mut request);
                lines[one] = request.to_string();
            }
        }
        Some(lines.join("\n"))
    })
}

fn mutate(
    data: &mut [u8],
    size: usize,
    most: usize,
    seed: u32,
    edit: impl FnOnce(&str, &mut Rng) -> Option<String>,
) -> usize {
    let mut luck = Rng::with_seed(seed.into());
    let text = str::from_utf8(&data[..size]).ok().filter(|_| luck.u8(..4) > 0);
    match text.and_then(|text| edit(text, &mut luck)).filter(|edited| edited.len() <= most) {
        Some(edited) => {
            data[..edited.len()].copy_from_slice(edited.as_bytes());
            edited.len()
        }
        None => fuzzer_mutate(data, size, most),
    }
}
