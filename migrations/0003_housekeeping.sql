-- An invitation that expired is erased like a deleted game, but its link still says that it expired.
ALTER TABLE tombstones ADD COLUMN expired INTEGER NOT NULL DEFAULT 0;

-- Random values that the server makes once. They are kept here so that a backup has them.
CREATE TABLE secrets (
    name  TEXT PRIMARY KEY,
    value BLOB NOT NULL
) STRICT, WITHOUT ROWID;
