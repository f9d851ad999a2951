//! The `mitraille` command.
fn main() {}
