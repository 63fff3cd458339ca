//! Recording games of Defender, and its halls of fame.

use defender::Mode;
use jiff::Timestamp;
use rusqlite::{Connection, OptionalExtension, Row};

use super::columns::{Column, get};
use super::{Database, DatabaseError, HALL_SIZE, store_replay};
use crate::replay::encode_defender;
use crate::{DefenderReplay, GameId, HallName, Player};

const ENTRIES: &str = "SELECT id, name, score, level, played_at FROM games_defender";

/// A place in a Defender hall of fame.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DefenderEntry {
    /// The game.
    pub id: GameId,
    /// Who played it, or none for a guest who gave no name.
    pub name: Option<String>,
    /// Its score.
    pub score: i64,
    /// The level that it reached.
    pub level: u32,
    /// When it ended.
    pub played_at: Timestamp,
}

impl Database {
    /// Records a game that ended, was quit or is still going on.
    ///
    /// It can rank only from level 1 of a shipped table, and not if the player chose its seed.
    pub fn record_defender(
        &mut self,
        player: &Player,
        id: GameId,
        replay: &DefenderReplay,
        chosen_seed: bool,
        played_at: Timestamp,
    ) -> Result<(), DatabaseError> {
        let (setup, outcome) = (replay.recording.setup(), replay.outcome);
        let (mode, ranked) = (setup.mode(), setup.can_rank() && !chosen_seed);
        let sql = "INSERT OR REPLACE INTO games_defender VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)";
        let (name, date) = (player.name(), Column(played_at));
        let row = (
            id,
            player,
            name,
            date,
            mode.name(),
            ranked,
            outcome.score,
            outcome.level,
            outcome.ticks,
        );
        self.change(id, |db| {
            db.execute(sql, row)?;
            store_replay(db, id, &encode_defender(replay))
        })
    }

    /// Puts the name that a guest typed on their entry. A user's entry keeps the account's name.
    pub fn name_entry(&mut self, id: GameId, name: &HallName) -> Result<(), DatabaseError> {
        let sql = "UPDATE games_defender SET name = ? WHERE id = ? AND player = ?";
        self.change(id, |db| db.execute(sql, (name.as_str(), id, Player::Guest)).map(drop))
    }

    /// The best games of `mode`. Of equal scores the earlier comes first.
    pub fn hall_defender(&mut self, mode: Mode) -> Result<Vec<DefenderEntry>, DatabaseError> {
        let sql = format!(
            "{ENTRIES}
            WHERE mode = ? AND ranked = 1 ORDER BY score DESC, rowid LIMIT {HALL_SIZE}"
        );
        self.run(|db| db.prepare(&sql)?.query_map([mode.name()], entry)?.collect())
    }

    /// A player's best ranked score in `mode`.
    pub fn best_defender(
        &mut self,
        player: &Player,
        mode: Mode,
    ) -> Result<Option<i64>, DatabaseError> {
        let sql =
            "SELECT max(score) FROM games_defender WHERE mode = ? AND ranked = 1 AND player = ?";
        self.run(|db| db.query_one(sql, (mode.name(), player), |row| row.get(0)))
    }
}

/// Reads what the hall of fame reads of a game.
pub(super) fn check(db: &Connection, id: GameId) -> rusqlite::Result<()> {
    db.prepare_cached(&format!("{ENTRIES} WHERE id = ?"))?
        .query_one([id], entry)
        .optional()
        .map(drop)
}

fn entry(row: &Row<'_>) -> rusqlite::Result<DefenderEntry> {
    let (score, level, played_at) = (row.get(2)?, row.get(3)?, get(row, 4)?);
    Ok(DefenderEntry { id: row.get(0)?, name: row.get(1)?, score, level, played_at })
}
