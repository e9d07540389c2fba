-- An invitation that expired is erased like a deleted game, but its link still says that it expired.
ALTER TABLE tombstones ADD COLUMN expired INTEGER NOT NULL DEFAULT 0;

-- Random values that the server makes once. They are kept here so that a backup has them.
CREATE TABLE secrets (
    name  TEXT PRIMARY KEY,
    value BLOB NOT NULL
) STRICT, WITHOUT ROWID;

-- Derived: the game's open offers as JSON, for the start screen.
ALTER TABLE games ADD COLUMN offers TEXT NOT NULL DEFAULT '[]';

-- This finds the offers that were the last thing to happen in their game, which is nearly all that are open.
UPDATE games SET offers = json_array(json(last.events -> '$[0].offered.offer'))
FROM changes AS last
WHERE last.game = number AND last.revision = (SELECT max(revision) FROM changes WHERE game = number)
    AND json_valid(last.events) AND last.events LIKE '[{"offered":%';
