//! How much the slow tests sweep: a part, or with `MITRAILLE_THOROUGH` set, everything.

/// One of each ruleset.
const SCENARIOS: [&str; 5] = ["wagon-line", "crossroads", "sunken-lane", "village-assault", "sierra-road"];

pub(crate) fn is_thorough() -> bool {
    std::env::var_os("MITRAILLE_THOROUGH").is_some()
}

/// One is played on a grid, and one on a measured table.
pub(crate) fn takes_ruleset(id: &str) -> bool {
    is_thorough() || ["hex", "thirty-years"].contains(&id)
}

pub(crate) fn takes_scenario(name: &str) -> bool {
    is_thorough() || SCENARIOS.contains(&name)
}
