//! Every game that was played, in SQLite.

mod columns;
mod games_2048;
mod games_defender;
mod history;
mod open;

use std::path::PathBuf;

use profiles::{DataFolder, DiskError, EncodeError};
use rusqlite::{Connection, OptionalExtension};

pub use self::games_2048::{Entry2048, Ranking};
pub use self::games_defender::DefenderEntry;
pub use self::history::{Outcome, PastGame, Statistics};
use crate::{GameId, Player, Replay, ReplayError};

/// How many games a hall of fame lists.
pub const HALL_SIZE: usize = 10;

/// The records of all players. Several windows can have it open at once.
#[derive(Debug)]
pub struct Database {
    connection: Connection,
    /// Where the file is, unless the records are in memory only.
    home: Option<DataFolder>,
}

/// What went wrong with the records.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DatabaseError {
    /// The file was damaged, and empty records have taken its place.
    #[error("the records were damaged")]
    Damaged {
        /// Where the file went, if it could be moved.
        set_aside: Option<PathBuf>,
    },
    /// A later release wrote the file, which is left alone.
    #[error("the records were written by a newer version of Twincade")]
    Newer,
    /// The file could not be read or written.
    #[error(transparent)]
    Disk(DiskError),
}

impl Database {
    /// The game's replay, played through and checked.
    pub fn replay(&mut self, id: GameId) -> Result<Result<Replay, ReplayError>, DatabaseError> {
        let file: Option<String> = self.run(|db| {
            db.query_one("SELECT file FROM replays WHERE id = ?", [id], |row| row.get(0)).optional()
        })?;
        let file = file.ok_or(ReplayError::File(profiles::ReadError::Missing));
        Ok(file.and_then(|file| Replay::decode(file.as_bytes())))
    }

    /// Removes all of a player's games, from the halls of fame too.
    pub fn forget(&mut self, player: &Player) -> Result<(), DatabaseError> {
        self.change(|db| {
            for table in ["games_2048", "games_defender"] {
                let own = format!("FROM {table} WHERE player = ?");
                db.execute(
                    &format!("DELETE FROM replays WHERE id IN (SELECT id {own})"),
                    [player],
                )?;
                db.execute(&format!("DELETE {own}"), [player])?;
            }
            Ok(())
        })
    }

    /// Does `work`, and starts afresh if it finds the file damaged.
    fn run<T>(
        &mut self,
        work: impl FnOnce(&mut Connection) -> rusqlite::Result<T>,
    ) -> Result<T, DatabaseError> {
        work(&mut self.connection).map_err(|error| self.recover(&error))
    }

    /// Does `work` wholly or not at all.
    fn change<T>(
        &mut self,
        work: impl FnOnce(&Connection) -> rusqlite::Result<T>,
    ) -> Result<T, DatabaseError> {
        self.run(|connection| {
            let transaction = connection.transaction()?;
            let value = work(&transaction)?;
            transaction.commit().map(|()| value)
        })
    }
}

/// A game too long for a replay keeps its record, but not a replay of some earlier moment.
fn store_replay(
    db: &Connection,
    id: GameId,
    file: Result<String, EncodeError>,
) -> rusqlite::Result<()> {
    match file {
        Ok(file) => db.execute("INSERT OR REPLACE INTO replays VALUES (?, ?)", (id, file)),
        Err(_) => db.execute("DELETE FROM replays WHERE id = ?", [id]),
    }
    .map(drop)
}
