CREATE TABLE clubs (
    number   INTEGER PRIMARY KEY,
    id       BLOB NOT NULL UNIQUE CHECK (length(id) = 16),
    code     TEXT NOT NULL UNIQUE,
    settings TEXT NOT NULL CHECK (json_valid(settings))
) STRICT;

-- Like a game, a club is these rows replayed in order, and each write is conditional on the one before.
CREATE TABLE club_changes (
    club     INTEGER NOT NULL REFERENCES clubs ON DELETE CASCADE,
    revision INTEGER NOT NULL CHECK (revision >= 0),
    at       INTEGER NOT NULL,
    events   TEXT NOT NULL,
    PRIMARY KEY (club, revision)
) STRICT, WITHOUT ROWID;

-- Derived: the clubs in which a cookie or token has, or once had, a place.
CREATE TABLE club_keys (
    key  BLOB NOT NULL CHECK (length(key) = 32),
    club INTEGER NOT NULL REFERENCES clubs ON DELETE CASCADE,
    PRIMARY KEY (key, club)
) STRICT, WITHOUT ROWID;

CREATE INDEX club_keys_by_club ON club_keys (club);

-- Derived: the way back from a game to its club.
CREATE TABLE club_games (
    game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    club INTEGER NOT NULL REFERENCES clubs ON DELETE CASCADE
) STRICT;

CREATE INDEX club_games_by_club ON club_games (club);
