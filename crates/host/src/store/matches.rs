//! Matches, as the database keeps them.

use mitraille::{Language, Match, Record};
use rusqlite::{Connection, OptionalExtension, Result, params};
use serde_json::{Value, json};

use crate::limits::MOST_MATCHES;

pub(crate) type MatchId = i64;

/// What a list says of a match, and never changes.
pub(crate) struct Heading {
    ruleset: &'static str,
    title: Option<String>,
    players: String,
}

impl Heading {
    pub(crate) fn of(game: &Match, players: &[String; 2]) -> Self {
        let (ruleset, title) = (game.game().ruleset(), game.game().title(Language::English));
        Self { ruleset, title: title.map(String::from), players: json!(players).to_string() }
    }
}

pub(crate) struct Change {
    record: Record,
    turn: u16,
    is_over: bool,
    is_public: bool,
}

impl Change {
    pub(crate) fn of(game: &mut Match, is_public: bool) -> Self {
        let status = game.game().status();
        Self { record: game.record(), turn: status.turn(), is_over: status.side().is_none(), is_public }
    }
}

pub(crate) struct Kept {
    pub(crate) players: String,
    pub(crate) pages: Vec<String>,
    pub(crate) standing: String,
}

/// None if there is no room for another.
pub(crate) fn create(database: &Connection, heading: &Heading, start: &Change) -> Result<Option<MatchId>> {
    if database.query_one("SELECT count(*) FROM matches", [], |row| row.get::<_, u32>(0))? >= MOST_MATCHES {
        return Ok(None);
    }
    let Heading { ruleset, title, players } = heading;
    database.execute(
        "INSERT INTO matches (ruleset, title, players) VALUES (?, ?, ?)",
        params![ruleset, title, players],
    )?;
    let id = database.last_insert_rowid();
    change(database, id, start).map(|()| Some(id))
}

pub(crate) fn change(database: &Connection, id: MatchId, change: &Change) -> Result<()> {
    let Change { record, turn, is_over, is_public } = change;
    if record.starts_afresh {
        database.prepare_cached("DELETE FROM pages WHERE match = ?")?.execute([id])?;
    }
    if let Some(page) = &record.page {
        database
            .prepare_cached("INSERT INTO pages (match, page) VALUES (?, ?)")?
            .execute(params![id, page])?;
    }
    let update = "UPDATE matches SET standing = ?, turn = ?, is_over = ?, changed = iif(?, unixepoch(), changed) WHERE id = ?";
    database.prepare_cached(update)?.execute(params![record.standing, turn, is_over, is_public, id]).map(drop)
}

pub(crate) fn find(database: &Connection, id: MatchId) -> Result<Option<Kept>> {
    let mut pages = database.prepare_cached("SELECT page FROM pages WHERE match = ? ORDER BY id")?;
    let pages = pages.query_map([id], |row| row.get(0))?.collect::<Result<_>>()?;
    let kept = |row: &rusqlite::Row<'_>| Ok(Kept { players: row.get(0)?, standing: row.get(1)?, pages });
    database.query_one("SELECT players, standing FROM matches WHERE id = ?", [id], kept).optional()
}

pub(crate) fn list(database: &Connection) -> Result<Vec<Value>> {
    let mut rows = database.prepare(
        "SELECT json_object('id', id, 'ruleset', ruleset, 'title', title, 'players', json(players), 'turn', turn,
            'over', json(iif(is_over, 'true', 'false')),
            'created', strftime('%FT%TZ', created, 'unixepoch'), 'changed', strftime('%FT%TZ', changed, 'unixepoch'))
        FROM matches ORDER BY id",
    )?;
    rows.query_map([], |row| Ok(row.get::<_, String>(0)?.parse().unwrap_or_default()))?.collect()
}

/// Whether there was one.
pub(crate) fn delete(database: &Connection, id: MatchId) -> Result<bool> {
    Ok(database.execute("DELETE FROM matches WHERE id = ?", [id])? > 0)
}
