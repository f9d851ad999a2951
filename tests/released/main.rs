//! The first release's programs still run, and its files still open. `docs/compatibility.md` has the promises.

mod files;
mod programs;
