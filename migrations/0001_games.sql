-- Times are milliseconds since 1970.

CREATE TABLE games (
    -- Rises with time, which keeps the rows of live games close together on disk.
    number     INTEGER PRIMARY KEY,
    id         BLOB NOT NULL UNIQUE CHECK (length(id) = 16),
    setup      TEXT NOT NULL CHECK (json_valid(setup)),
    -- Derived from the changes, for the start screen.
    light_name TEXT,
    dark_name  TEXT
) STRICT;

-- A game is its setup and these rows, replayed in order. They are only ever appended, and the
-- primary key makes each write conditional on the revision before it.
CREATE TABLE changes (
    game     INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    revision INTEGER NOT NULL CHECK (revision >= 0),
    at       INTEGER NOT NULL,
    events   TEXT NOT NULL,
    -- Derived: where the game stood afterwards, so that a list needs no replay.
    status   TEXT NOT NULL,
    position TEXT NOT NULL,
    PRIMARY KEY (game, revision)
) STRICT, WITHOUT ROWID;

-- Derived, but for `hidden`: which games each cookie or token holds a seat in.
CREATE TABLE seats (
    key    BLOB NOT NULL CHECK (length(key) = 32),
    game   INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    side   TEXT NOT NULL CHECK (side IN ('light', 'dark')),
    hidden INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (key, game)
) STRICT, WITHOUT ROWID;

CREATE INDEX seats_by_game ON seats (game);

-- Derived: the games that a starting server must wake, because the computer is to move or a
-- clock is running.
CREATE TABLE wakeups (
    game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE
) STRICT;

-- How `morris delete` tells a running server to close a room.
CREATE TABLE deletions (
    id BLOB PRIMARY KEY
) STRICT, WITHOUT ROWID;
