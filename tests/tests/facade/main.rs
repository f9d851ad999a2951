//! The facade, on stored cases, files and saves.

mod cases;
mod files;
mod protocol;
mod saves;
