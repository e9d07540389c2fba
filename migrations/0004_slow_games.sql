-- Derived: when a game with days for each move next needs a reminder or an ending.
CREATE TABLE alarms (
    game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    at   INTEGER NOT NULL
) STRICT;

CREATE INDEX alarms_by_time ON alarms (at);

-- Where to notify a cookie or token of its games.
CREATE TABLE subscriptions (
    key        BLOB PRIMARY KEY,
    -- Which of the allowed push services the endpoint belongs to.
    service    TEXT NOT NULL,
    -- JSON: the endpoint, its keys, and the site that asked.
    details    TEXT NOT NULL,
    language   TEXT NOT NULL,
    -- Attempts that have failed in a row, and the time before which there is no other.
    failures   INTEGER NOT NULL DEFAULT 0,
    not_before INTEGER NOT NULL DEFAULT 0
) STRICT, WITHOUT ROWID;

-- The queue. A newer notification replaces a game's older one, and gets a new number.
CREATE TABLE notifications (
    number  INTEGER PRIMARY KEY AUTOINCREMENT,
    key     BLOB NOT NULL REFERENCES subscriptions ON DELETE CASCADE,
    game    INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    -- As in its subscription, so that one service's backlog is not read to find another's work.
    service TEXT NOT NULL,
    kind    TEXT NOT NULL,
    at      INTEGER NOT NULL,
    UNIQUE (game, key)
) STRICT;

CREATE INDEX notifications_by_service ON notifications (service, number);

-- The private links that bring all of a browser's games to another device.
CREATE TABLE transfers (
    link     BLOB PRIMARY KEY,
    giver    BLOB NOT NULL UNIQUE,
    -- The browser that has used the link. No other can.
    receiver BLOB,
    progress TEXT NOT NULL,
    at       INTEGER NOT NULL
) STRICT;
