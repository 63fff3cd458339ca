//! Recording games of 2048, and ranking them.

use jiff::Timestamp;
use rusqlite::{Connection, OptionalExtension, named_params};
use twenty48::{Game, Mode, Settings, Snapshot, Tile};

use super::columns::{Column, get, get_optional};
use super::history::is_own_work;
use super::{Database, DatabaseError, HALL_SIZE, Mistakes, Outcome, store_replay};
use crate::bests::Earned;
use crate::{Best, Bests, GameId, Player, replay};

/// The result follows the game wherever it goes, but a credited score only rises, so neither
/// undo nor an old save takes away what was earned.
const UPSERT: &str = "
    INSERT INTO games_2048 VALUES (
        :id, :player, :name, :played_at, :mode, :score_key, :settings, :outcome, :score, :tile,
        :moves, :elapsed_ms, :has_target, :autoplayed, :in_statistics, :ranked_score, :ranked_tile,
        :assisted_score, :assisted_tile, :progress, NULL, NULL, NULL)
    ON CONFLICT (id) DO UPDATE SET
        player = :player, name = :name, played_at = :played_at, outcome = :outcome, score = :score,
        tile = :tile, moves = :moves, elapsed_ms = :elapsed_ms, autoplayed = :autoplayed,
        in_statistics = :in_statistics,
        ranked_tile = CASE WHEN :is_repeat THEN NULL
            WHEN :ranked_score >= ifnull(ranked_score, x'') THEN :ranked_tile ELSE ranked_tile END,
        ranked_score = CASE WHEN :is_repeat THEN NULL
            WHEN :ranked_score >= ifnull(ranked_score, x'') THEN :ranked_score ELSE ranked_score END,
        assisted_tile =
            iif(:assisted_score >= ifnull(assisted_score, x''), :assisted_tile, assisted_tile),
        assisted_score =
            iif(:assisted_score >= ifnull(assisted_score, x''), :assisted_score, assisted_score),
        progress = :progress,
        accuracy = iif(score = :score AND moves = :moves, accuracy, NULL),
        coach_accuracy = iif(score = :score AND moves = :moves, coach_accuracy, NULL),
        mistakes = iif(score = :score AND moves = :moves, mistakes, NULL)";

/// Which of a hall of fame's two lists.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Ranking {
    /// Scores reached with no help, from a random start.
    #[default]
    Ranked,
    /// Scores of marked games, less autoplay's part.
    Assisted,
}

impl Ranking {
    /// How the names of its columns begin.
    fn prefix(self) -> &'static str {
        match self {
            Self::Ranked => "ranked",
            Self::Assisted => "assisted",
        }
    }
}

/// A place in a 2048 hall of fame.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry2048 {
    /// The game.
    pub id: GameId,
    /// Who played it, or none for a guest.
    pub name: Option<String>,
    /// The score that counts for this list.
    pub score: u128,
    /// The largest tile at that score.
    pub tile: Option<Tile>,
    /// When it was last played.
    pub played_at: Timestamp,
}

impl Database {
    /// Makes or updates the game's one record. A guest's game becomes that of the user who goes on
    /// with it.
    pub fn record_2048(
        &mut self,
        player: &Player,
        id: GameId,
        game: &Game,
        played_at: Timestamp,
    ) -> Result<(), DatabaseError> {
        let file = replay::encode_2048(game);
        self.change(id, |db| {
            upsert(db, player, id, game, played_at)?;
            store_replay(db, id, &file)
        })
    }

    /// The [`Game::progress`] that was last recorded for a game, or nought.
    pub fn furthest(&mut self, id: GameId) -> Result<u64, DatabaseError> {
        let sql = "SELECT max(progress) FROM (SELECT progress FROM games_2048 WHERE id = ?1
            UNION ALL SELECT progress FROM deleted_games WHERE id = ?1)";
        let found = self.run(|db| db.query_one(sql, [id], |row| get_optional(row, 0)))?;
        Ok(found.unwrap_or(0))
    }

    /// Whether game `id` is of an account other than `player`'s, and so may wait in that one's save.
    pub fn is_another_users(&mut self, player: &Player, id: GameId) -> Result<bool, DatabaseError> {
        let sql = "SELECT 1 FROM games_2048 WHERE id = ? AND player NOT IN (?, ?)";
        self.run(|db| db.prepare(sql)?.exists((id, player, Player::Guest)))
    }

    /// Keeps what a review found, until the game is played on. Tells whether the game is
    /// `player`'s: a review at their level says nothing of another's game, which is left alone.
    pub fn keep_review(
        &mut self,
        player: &Player,
        id: GameId,
        accuracy: Option<f32>,
        mistakes: &Mistakes,
    ) -> Result<bool, DatabaseError> {
        let own = "SELECT 1 FROM games_2048 WHERE id = ? AND player = ?";
        let sql = "UPDATE games_2048 SET coach_accuracy = ?, mistakes = ? WHERE id = ?";
        let is_own = self.run(|db| db.prepare(own)?.exists((id, player)))?;
        if is_own {
            self.change(id, |db| db.execute(sql, (accuracy, mistakes, id)).map(drop))?;
        }
        Ok(is_own)
    }

    /// All of a player's best scores.
    pub fn bests(&mut self, player: &Player) -> Result<Bests, DatabaseError> {
        let scores = "SELECT score_key, max(ranked_score), max(assisted_score) FROM games_2048
            WHERE player = ? GROUP BY score_key";
        let dailies = "SELECT score_key, id, ranked_score NOTNULL AS ranked FROM games_2048
            WHERE player = ?1 AND mode = 'daily'
            UNION ALL SELECT score_key, id, ranked FROM deleted_games WHERE player = ?1 ORDER BY ranked";
        self.run(|db| {
            let (mut scores, mut dailies) = (db.prepare(scores)?, db.prepare(dailies)?);
            let scores = scores.query_map([player], |row| {
                let (ranked, assisted) = (get_optional(row, 1)?, get_optional(row, 2)?);
                Ok((row.get(0)?, Best { ranked, assisted }))
            })?;
            let dailies = dailies.query_map([player], |row| Ok((row.get(0)?, row.get(1)?)))?;
            Ok(Bests {
                scores: scores.collect::<Result<_, _>>()?,
                dailies: dailies.collect::<Result<_, _>>()?,
            })
        })
    }

    /// Settings that stand for each hall of fame of `mode` that has an entry, the one last played
    /// first.
    pub fn halls_2048(
        &mut self,
        mode: Mode,
        ranking: Ranking,
    ) -> Result<Vec<Settings>, DatabaseError> {
        let list = ranking.prefix();
        let sql = format!(
            "SELECT settings, max(played_at) AS last FROM games_2048
            WHERE mode = ? AND {list}_score > zeroblob(16) GROUP BY score_key ORDER BY last DESC"
        );
        self.run(|db| db.prepare(&sql)?.query_map([mode.name()], |row| get(row, 0))?.collect())
    }

    /// The best games of all players with these settings. Of equal scores the earlier comes first.
    pub fn hall_2048(
        &mut self,
        settings: &Settings,
        ranking: Ranking,
    ) -> Result<Vec<Entry2048>, DatabaseError> {
        let list = ranking.prefix();
        let sql = format!(
            "SELECT id, name, {list}_score, {list}_tile, played_at FROM games_2048
            WHERE score_key = ? AND {list}_score > zeroblob(16)
            ORDER BY {list}_score DESC, rowid LIMIT {HALL_SIZE}"
        );
        let entry = |row: &rusqlite::Row<'_>| {
            let (score, tile, played_at) = (get(row, 2)?, get_optional(row, 3)?, get(row, 4)?);
            Ok(Entry2048 { id: row.get(0)?, name: row.get(1)?, score, tile, played_at })
        };
        self.run(|db| db.prepare(&sql)?.query_map([settings.score_key()], entry)?.collect())
    }
}

/// A game whose tiles are given has no best score to share, so its key names its source.
fn score_key(game: &Game) -> String {
    game.source().map_or_else(|| game.settings().score_key(), |source| source.name().to_owned())
}

fn upsert(
    db: &Connection,
    player: &Player,
    id: GameId,
    game: &Game,
    played_at: Timestamp,
) -> rusqlite::Result<()> {
    let settings = game.settings();
    let is_repeat = is_repeated_daily(db, player, id, settings)?;
    let Earned { ranked, assisted } = Earned::by(game, is_repeat);
    let score = |at: Option<Snapshot>| at.map(|at| Column(at.score));
    let tile = |at: Option<Snapshot>| at.and_then(|at| at.board.largest_tile()).map(Column);
    let elapsed_ms = u64::try_from(game.elapsed().as_millis()).unwrap_or(u64::MAX);
    let row = named_params! {
        ":id": id, ":player": player, ":name": player.name(), ":played_at": Column(played_at),
        ":mode": settings.mode().name(), ":score_key": score_key(game),
        ":settings": Column(*settings), ":has_target": settings.target().is_some(),
        ":outcome": Outcome::of(game), ":score": Column(game.score()),
        ":tile": tile(Some(*game.now())), ":moves": Column(game.moves()),
        ":elapsed_ms": Column(elapsed_ms), ":autoplayed": game.is_autoplayed(),
        ":ranked_score": score(ranked), ":ranked_tile": tile(ranked),
        ":assisted_score": score(assisted), ":assisted_tile": tile(assisted),
        ":progress": Column(game.progress()), ":is_repeat": is_repeat,
        ":in_statistics": is_own_work(game),
    };
    db.prepare_cached(UPSERT)?.execute(row).map(drop)
}

fn is_repeated_daily(
    db: &Connection,
    player: &Player,
    id: GameId,
    settings: &Settings,
) -> rusqlite::Result<bool> {
    let sql = "SELECT 1 FROM games_2048
        WHERE score_key = ?1 AND player = ?2 AND id != ?3 AND ranked_score NOTNULL
        UNION ALL SELECT 1 FROM deleted_games WHERE score_key = ?1 AND player = ?2 AND id != ?3 AND ranked";
    Ok(settings.mode().ranks_first_attempt_only()
        && db.prepare(sql)?.exists((settings.score_key(), player, id))?)
}

/// Moves the score of game `id` to the assisted list, if it is a further attempt at a Daily.
pub(super) fn unrank_if_repeated(
    db: &Connection,
    player: &Player,
    id: GameId,
) -> rusqlite::Result<()> {
    let sql = "SELECT settings FROM games_2048 WHERE id = ?";
    let settings = db.query_one(sql, [id], |row| get(row, 0)).optional()?;
    if settings.map_or(Ok(false), |settings| is_repeated_daily(db, player, id, &settings))? {
        let sql = "UPDATE games_2048 SET assisted_score = ifnull(assisted_score, ranked_score),
            assisted_tile = ifnull(assisted_tile, ranked_tile), ranked_score = NULL, ranked_tile = NULL
            WHERE id = ?";
        db.execute(sql, [id])?;
    }
    Ok(())
}

/// Reads what the halls of fame and the save's check read of a game.
pub(super) fn check(db: &Connection, id: GameId) -> rusqlite::Result<()> {
    let sql = "SELECT ranked_score, assisted_score, ranked_tile, assisted_tile, progress
        FROM games_2048 WHERE id = ?";
    let read = |row: &rusqlite::Row<'_>| {
        (0..2).try_for_each(|index| get_optional::<u128>(row, index).map(drop))?;
        (2..4).try_for_each(|index| get_optional::<Tile>(row, index).map(drop))?;
        get::<u64>(row, 4)
    };
    db.prepare_cached(sql)?.query_one([id], read).optional().map(drop)
}
