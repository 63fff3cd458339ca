-- What the coach's review of a game came to. `accuracy` stays as release 0.1.0 left it, since its
-- figures are on another scale. `mistakes` is JSON, and null until the game is reviewed.
ALTER TABLE games_2048 ADD COLUMN coach_accuracy REAL;
ALTER TABLE games_2048 ADD COLUMN mistakes TEXT;
