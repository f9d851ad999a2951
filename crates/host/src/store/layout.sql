CREATE TABLE matches (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    ruleset TEXT NOT NULL,
    title TEXT,
    -- A list in JSON: `human`, or a bot's name, for each side.
    players TEXT NOT NULL,
    turn INTEGER NOT NULL DEFAULT 1,
    is_over INTEGER NOT NULL DEFAULT 0,
    created INTEGER NOT NULL DEFAULT (unixepoch()),
    -- When a spectator last saw something happen: whoever lists the matches may be a player.
    changed INTEGER NOT NULL DEFAULT (unixepoch()),
    standing TEXT NOT NULL DEFAULT ''
) STRICT;

CREATE TABLE pages (
    id INTEGER PRIMARY KEY,
    match INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    page TEXT NOT NULL
) STRICT;
CREATE INDEX pages_of_a_match ON pages (match);

CREATE TABLE passes (
    hash BLOB PRIMARY KEY,
    match INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    -- Null for spectators.
    side INTEGER,
    is_invitation INTEGER NOT NULL,
    -- Once an invitation is used, the hash of what lets the same device ask again.
    claim BLOB,
    UNIQUE (match, side, is_invitation)
) STRICT, WITHOUT ROWID;
