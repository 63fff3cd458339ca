-- What the coach's review of a game came to. `accuracy` stays as release 0.1.0 left it, since its
-- figures are on another scale. `mistakes` is JSON, and null until the game is reviewed.
ALTER TABLE games_2048 ADD COLUMN coach_accuracy REAL;
ALTER TABLE games_2048 ADD COLUMN mistakes TEXT;

-- Who flew, by the crew's name. Each crew has halls of fame of its own.
ALTER TABLE games_defender ADD COLUMN crew TEXT NOT NULL DEFAULT 'solo';
-- The campaign's medals that the game won: three bits for each wave, lowest first.
ALTER TABLE games_defender ADD COLUMN medals INTEGER NOT NULL DEFAULT 0;
