-- `player` is an account's id, or 'guest'. Dates are milliseconds since 1970, UTC.
-- A 2048 score can pass 64 bits, so it is 16 big-endian bytes, which sort as the numbers do.
-- Tiles are exponents.
CREATE TABLE games_2048 (
    id             TEXT NOT NULL UNIQUE,
    player         TEXT NOT NULL,
    name           TEXT,
    played_at      INTEGER NOT NULL,
    mode           TEXT NOT NULL,
    score_key      TEXT NOT NULL,
    settings       TEXT NOT NULL,
    outcome        TEXT NOT NULL,
    score          BLOB NOT NULL,
    tile           INTEGER,
    moves          INTEGER NOT NULL,
    elapsed_ms     INTEGER NOT NULL,
    has_target     INTEGER NOT NULL,
    autoplayed     INTEGER NOT NULL,
    in_statistics  INTEGER NOT NULL,
    ranked_score   BLOB,
    ranked_tile    INTEGER,
    assisted_score BLOB,
    assisted_tile  INTEGER,
    progress       INTEGER NOT NULL,
    accuracy       REAL
) STRICT;
CREATE INDEX games_2048_by_player ON games_2048 (player, played_at);
CREATE INDEX games_2048_by_key ON games_2048 (score_key, player);

CREATE TABLE games_defender (
    id        TEXT NOT NULL UNIQUE,
    player    TEXT NOT NULL,
    name      TEXT,
    played_at INTEGER NOT NULL,
    mode      TEXT NOT NULL,
    ranked    INTEGER NOT NULL,
    score     INTEGER NOT NULL,
    level     INTEGER NOT NULL,
    ticks     INTEGER NOT NULL
) STRICT;
CREATE INDEX games_defender_by_score ON games_defender (mode, ranked, score);

-- Apart from the games, so that listing those never reads past a replay.
CREATE TABLE replays (
    id   TEXT PRIMARY KEY,
    file TEXT NOT NULL
) STRICT;
