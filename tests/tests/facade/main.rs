//! The facade, on stored cases, files and saves.

mod apps;
mod at_the_table;
mod book;
mod cases;
mod drafts;
mod figures;
mod files;
mod glossary;
mod limits;
mod outlawed;
mod protocol;
mod saves;
mod scenes;
mod schemas;
mod seats;
mod stored;
mod sweep;
mod thinking;
mod typing;
mod unvalidated;
