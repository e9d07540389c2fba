-- Analyses that are too long for an address. One never changes, since its id is a hash of its text.
CREATE TABLE studies (
    id  BLOB PRIMARY KEY,
    pgn TEXT NOT NULL,
    at  INTEGER NOT NULL
) STRICT;
