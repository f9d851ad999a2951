//! Tests that span crates are in `tests/`.
