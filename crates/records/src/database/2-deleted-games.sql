-- What is left of a deleted game of 2048, so that deleting gives no ranked attempt back. It has no
-- name and no moves. `player` and `score_key` are kept only for a Daily.
CREATE TABLE deleted_games (
    id        TEXT NOT NULL UNIQUE,
    played_at INTEGER NOT NULL,
    progress  INTEGER NOT NULL,
    ranked    INTEGER NOT NULL,
    player    TEXT,
    score_key TEXT
) STRICT;

-- Scores by different versions of Defender's rules cannot be compared. All games from before this
-- column were played by version 1.
ALTER TABLE games_defender ADD COLUMN rules INTEGER NOT NULL DEFAULT 1;
