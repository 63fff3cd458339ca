//! Every game that was played: in SQLite, and once more in a file of its own.
//!
//! A change goes to the game's file first and to the database second. So whatever the database has
//! missed or lost, the files supply, and while it cannot be had they fill a stand-in in memory. Where
//! the storage has no place for SQLite at all, that stand-in is the database.

mod columns;
mod connect;
mod copies;
mod games_2048;
mod games_defender;
mod history;
mod removal;
mod repair;
mod rows;
mod transfer;

use std::path::PathBuf;

use profiles::DataFolder;
use rusqlite::{Connection, OptionalExtension};
use storage::{DiskError, EncodeError, Memory, ReadError};

use self::connect::{DatabaseFile, Fault};
use self::copies::Copies;
pub use self::games_2048::{Entry2048, Ranking};
pub use self::games_defender::{Contest, DefenderEntry, DefenderGame};
pub use self::history::{MistakeTally, Mistakes, Outcome, PastGame, Statistics};
pub use self::rows::GameRows;
pub(crate) use self::transfer::are_sound;
use crate::{GameId, Replay, ReplayError};

/// How many games a hall of fame lists.
pub const HALL_SIZE: usize = 10;

/// The records of all players. Several windows can have them open at once.
#[derive(Debug)]
pub struct Database {
    file: DatabaseFile,
    copies: Copies,
    /// The records in memory, for as long as the file cannot be had.
    stand_in: Option<Connection>,
    /// The games that an earlier release recorded and that have no copy yet, once that is known.
    uncopied: Option<Vec<GameId>>,
    trouble: Option<DatabaseError>,
}

/// What went wrong with the records.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DatabaseError {
    /// The file was damaged, and has been made anew from what was readable and from the copies.
    #[error("the records were damaged: {kept} games were kept and {lost} lost")]
    Damaged {
        /// Where the file went, if it could be moved.
        set_aside: Option<PathBuf>,
        /// The games that there are now.
        kept: usize,
        /// The games that are known to be gone.
        lost: usize,
    },
    /// A later release wrote the file, which is left alone.
    #[error("the records were written by a newer version of Twincade")]
    Newer,
    /// A file could not be read or written. What was to be written is tried again.
    #[error(transparent)]
    Disk(DiskError),
}

impl Database {
    /// Opens the records in `data`. It always gives some, and tells of any trouble on the way.
    pub fn open(data: &DataFolder) -> (Self, Option<DatabaseError>) {
        let (file, copies) = (DatabaseFile::of(data), Copies::of(data));
        let mut database = Self { file, copies, stand_in: None, uncopied: None, trouble: None };
        database.catch_up();
        let trouble = database.take_trouble();
        (database, trouble)
    }

    /// Empty records that are never written to disk.
    pub fn in_memory() -> Self {
        Self::open(&DataFolder::new(Memory::default(), "")).0
    }

    /// What has gone wrong, and been got round, since this was last asked.
    pub fn take_trouble(&mut self) -> Option<DatabaseError> {
        self.trouble.take()
    }

    /// Whether [`Database::catch_up`] has anything to do.
    pub fn is_behind(&self) -> bool {
        let waits_for_file = self.stand_in.is_some() && self.file.is_worth_retrying();
        waits_for_file
            || self.copies.has_unwritten()
            || self.uncopied.as_ref().is_some_and(|ids| !ids.is_empty())
    }

    /// Writes what has waited for the database or for the disk, and makes a few missing copies.
    pub fn catch_up(&mut self) {
        const COPIES_AT_A_TIME: usize = 50;
        let mut uncopied = self.uncopied.take();
        let _ = self.attempt(|db, copies, is_file| {
            if is_file && uncopied.is_none() {
                uncopied = Some(repair::fill_gaps(db, copies)?);
            }
            let Some(ids) = uncopied.as_mut().filter(|_| is_file) else { return Ok(()) };
            for id in ids.split_off(ids.len().saturating_sub(COPIES_AT_A_TIME)) {
                copies.keep(id, GameRows::read(db, id)?);
            }
            Ok(())
        });
        self.uncopied = uncopied;
    }

    /// The file of the game's replay, not yet checked.
    pub fn replay_file(&mut self, id: GameId) -> Result<Result<String, ReadError>, DatabaseError> {
        // The copy has a checksum, and the database's text has none.
        if let Some(file) = self.copies.get(id).as_ref().and_then(GameRows::replay) {
            return Ok(Ok(file.to_owned()));
        }
        self.run(|db| {
            let sql = "SELECT file FROM replays WHERE id = ?";
            let file = db.query_one(sql, [id], |row| row.get(0)).optional()?;
            let (limit, sql) =
                (Replay::MAX_BYTES, "SELECT 1 FROM games_2048 WHERE id = ? AND moves > ?");
            let is_too_long = db.prepare(sql)?.exists((id, limit as i64 / 2))?;
            let too_large = ReadError::TooLarge { limit: limit as u64 };
            Ok(file.ok_or(if is_too_long { too_large } else { ReadError::Missing }))
        })
    }

    /// The game's replay, played through and checked.
    pub fn replay(&mut self, id: GameId) -> Result<Result<Replay, ReplayError>, DatabaseError> {
        Ok(self
            .replay_file(id)?
            .map_err(Into::into)
            .and_then(|file| Replay::decode(file.as_bytes())))
    }

    /// Reads the records.
    fn run<T>(
        &mut self,
        query: impl Fn(&Connection) -> rusqlite::Result<T>,
    ) -> Result<T, DatabaseError> {
        self.attempt(|db, _, _| query(db))
    }

    /// Changes the rows of game `id`, and no others, wholly or not at all.
    fn change(
        &mut self,
        id: GameId,
        work: impl Fn(&Connection) -> rusqlite::Result<()>,
    ) -> Result<(), DatabaseError> {
        let has_file = self.file.has_a_place();
        self.attempt(|db, copies, is_file| {
            let transaction = db.transaction()?;
            work(&transaction)?;
            copies.hold(id, GameRows::read(&transaction, id)?);
            transaction.commit()?;
            if is_file || !has_file {
                copies.settle(id);
            }
            Ok(())
        })
    }

    /// Does `work` on the file, repaired if need be, or else on the stand-in. It is told which.
    fn attempt<T>(
        &mut self,
        mut work: impl FnMut(&mut Connection, &mut Copies, bool) -> rusqlite::Result<T>,
    ) -> Result<T, DatabaseError> {
        let mut outcome = self.on_file(&mut work);
        if matches!(outcome, Err(Fault::Damaged)) {
            self.trouble = Some(repair::repair(&self.file, &mut self.copies));
            outcome = self.on_file(&mut work);
        }
        let outcome = outcome.or_else(|fault| {
            self.trouble = self.trouble.take().or(fault.into_trouble());
            self.on_stand_in(&mut work).map_err(|error| self.file.unexpected(&error))
        });
        self.trouble = self.trouble.take().or(self.copies.take_failure().map(DatabaseError::Disk));
        outcome
    }

    fn on_file<T>(
        &mut self,
        work: &mut impl FnMut(&mut Connection, &mut Copies, bool) -> rusqlite::Result<T>,
    ) -> Result<T, Fault> {
        // Nothing is held open, so it is always the file that is there now, whoever replaced it.
        let (mut db, is_new) = self.file.connect(self.stand_in.is_none())?;
        let copies = &mut self.copies;
        let done = repair::take_in(&mut db, copies, is_new)
            .and_then(|()| removal::finish_forgetting(&mut db, copies, &self.file))
            .and_then(|()| work(&mut db, copies, true));
        done.inspect(|_| self.stand_in = None).map_err(|error| self.file.explain(&error))
    }

    fn on_stand_in<T>(
        &mut self,
        work: &mut impl FnMut(&mut Connection, &mut Copies, bool) -> rusqlite::Result<T>,
    ) -> rusqlite::Result<T> {
        self.copies.write_unwritten();
        let db = match &mut self.stand_in {
            Some(db) => db,
            None => self.stand_in.insert(repair::stand_in(&self.copies)?),
        };
        work(db, &mut self.copies, false)
    }
}

/// A game too long for a replay keeps its record, but not a replay of some earlier moment.
fn store_replay(
    db: &Connection,
    id: GameId,
    file: &Result<String, EncodeError>,
) -> rusqlite::Result<()> {
    match file {
        Ok(file) => db.execute("INSERT OR REPLACE INTO replays VALUES (?, ?)", (id, file)),
        Err(_) => db.execute("DELETE FROM replays WHERE id = ?", [id]),
    }
    .map(drop)
}
