-- The games that `morris delete` has erased. A browser that played one on offline must not bring it back.
CREATE TABLE tombstones (
    id BLOB PRIMARY KEY
) STRICT, WITHOUT ROWID;
