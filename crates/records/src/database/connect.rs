//! The database's file: connecting to it, and telling what is wrong with it.

use std::cell::Cell;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::time::Duration;

use profiles::DataFolder;
use rusqlite::{Connection, Error, ErrorCode, OpenFlags, TransactionBehavior};
use rusqlite_migration::{M, Migrations};
use storage::{DiskError, Storage};

use super::DatabaseError;

/// Each release's changes to the tables. Add to the end, and never edit one that was released.
const STEPS: &[M<'_>] = &[
    M::up(include_str!("1-games.sql")),
    M::up(include_str!("2-deleted-games.sql")),
    M::up(include_str!("3-reviews-and-crews.sql")),
];
const MIGRATIONS: Migrations<'_> = Migrations::from_slice(STEPS);
/// How long another window's write is waited for. Saves wait behind it, and nothing is lost by
/// giving up.
const PATIENCE: Duration = Duration::from_millis(200);

/// The columns that this release expects, to tell a database that only claims to be its version.
static TABLES: LazyLock<Option<Vec<String>>> =
    LazyLock::new(|| in_memory().and_then(|db| tables(&db)).ok());

/// `records.sqlite`.
#[derive(Debug)]
pub(super) struct DatabaseFile {
    data: DataFolder,
    path: PathBuf,
    is_newer: Cell<bool>,
}

/// Why the file cannot be used.
pub(super) enum Fault {
    /// The storage has no place for SQLite.
    NoPlace,
    Locked,
    Damaged,
    Newer,
    Disk(DiskError),
}

impl Fault {
    /// What a player should hear of it. Damage is told by its repair.
    pub fn into_trouble(self) -> Option<DatabaseError> {
        match self {
            Self::NoPlace | Self::Locked | Self::Damaged => None,
            Self::Newer => Some(DatabaseError::Newer),
            Self::Disk(error) => Some(DatabaseError::Disk(error)),
        }
    }
}

impl DatabaseFile {
    pub fn of(data: &DataFolder) -> Self {
        Self {
            data: data.clone(),
            path: data.path().join("records.sqlite"),
            is_newer: Cell::new(false),
        }
    }

    pub fn has_a_place(&self) -> bool {
        self.storage().system_file(&self.path).is_some()
    }

    pub fn is_worth_retrying(&self) -> bool {
        !self.is_newer.get() && self.has_a_place()
    }

    /// A connection to the file in its latest version, and whether the file was empty.
    pub fn connect(&self, is_patient: bool) -> Result<(Connection, bool), Fault> {
        let path = self.storage().system_file(&self.path).ok_or(Fault::NoPlace)?;
        let db = open(&path.map_err(Fault::Disk)?, is_patient);
        let mut db = db.map_err(|error| self.explain(&error))?;
        let is_new = self.migrate(&mut db)?;
        match tables(&db).map_err(|error| self.explain(&error))? {
            found if TABLES.as_ref() == Some(&found) => Ok((db, is_new)),
            _ => Err(Fault::Damaged),
        }
    }

    /// Moves the file out of the way. Returns where it went, and a connection to it there.
    pub fn set_aside(&self) -> Option<(PathBuf, Option<Connection>)> {
        let aside = self.storage().set_aside(&self.path, "damaged").ok()?;
        let path = self.storage().system_file(&aside).and_then(Result::ok);
        let flags = OpenFlags::SQLITE_OPEN_READ_ONLY;
        Some((aside, path.and_then(|path| Connection::open_with_flags(path, flags).ok())))
    }

    /// Removes the files that were set aside.
    pub fn remove_set_aside(&self) {
        let start = self.path.with_added_extension("damaged-");
        for path in self.storage().list(self.data.path()) {
            if path.to_string_lossy().starts_with(&*start.to_string_lossy()) {
                let _ = self.storage().remove(&path);
            }
        }
    }

    pub fn explain(&self, error: &Error) -> Fault {
        let holds_nonsense = matches!(
            error,
            Error::FromSqlConversionFailure(..)
                | Error::InvalidColumnType(..)
                | Error::IntegralValueOutOfRange(..)
                | Error::Utf8Error(..)
        );
        let kind = match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => return Fault::Damaged,
            Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => return Fault::Locked,
            Some(ErrorCode::DiskFull) => ErrorKind::StorageFull,
            Some(ErrorCode::ReadOnly | ErrorCode::PermissionDenied) => ErrorKind::PermissionDenied,
            _ if holds_nonsense
                || error.sqlite_error_code() == Some(ErrorCode::ConstraintViolation) =>
            {
                return Fault::Damaged;
            }
            _ => ErrorKind::Other,
        };
        Fault::Disk(DiskError::new(&self.path, &io::Error::new(kind, error.to_string())))
    }

    /// An error that not even the stand-in got round.
    pub fn unexpected(&self, error: &Error) -> DatabaseError {
        DatabaseError::Disk(DiskError::new(&self.path, &io::Error::other(error.to_string())))
    }

    fn storage(&self) -> &dyn Storage {
        self.data.storage()
    }

    fn migrate(&self, db: &mut Connection) -> Result<bool, Fault> {
        let version = |db: &Connection| {
            let read = db.pragma_query_value(None, "user_version", |row| row.get::<_, i64>(0));
            read.map_err(|error| self.explain(&error))
        };
        let (found, latest) = (version(db)?, STEPS.len() as i64);
        self.is_newer.set(found > latest);
        if found >= latest {
            return if found == latest { Ok(false) } else { Err(Fault::Newer) };
        }
        match MIGRATIONS.to_latest(db) {
            // Another window may have run the same migration a moment earlier.
            Err(_) if version(db)? == latest => Ok(false),
            Err(rusqlite_migration::Error::RusqliteError { err, .. }) if !is_mismatch(&err) => {
                Err(self.explain(&err))
            }
            Err(_) => Err(Fault::Damaged),
            Ok(()) => Ok(found == 0),
        }
    }
}

/// Empty records in memory.
pub(super) fn in_memory() -> rusqlite::Result<Connection> {
    let mut db = Connection::open_in_memory()?;
    MIGRATIONS.to_latest(&mut db).map_err(|error| Error::ToSqlConversionFailure(error.into()))?;
    Ok(db)
}

fn open(path: &Path, is_patient: bool) -> rusqlite::Result<Connection> {
    let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
    let mut db = Connection::open_with_flags(path, flags)?;
    db.busy_timeout(if is_patient { PATIENCE } else { Duration::ZERO })?;
    // Taking the write lock up front makes a second window wait its turn instead of failing.
    db.set_transaction_behavior(TransactionBehavior::Immediate);
    db.pragma_update(None, "secure_delete", true)?;
    Ok(db)
}

/// Every column of every table.
fn tables(db: &Connection) -> rusqlite::Result<Vec<String>> {
    let sql = "SELECT t.name || '.' || c.name FROM sqlite_schema t, pragma_table_info(t.name) c
        WHERE t.type = 'table' AND t.name NOT LIKE 'sqlite%' ORDER BY t.name, c.cid";
    db.prepare(sql)?.query_map([], |row| row.get(0))?.collect()
}

/// Whether a statement failed because the tables are not the ones that it expects.
fn is_mismatch(error: &Error) -> bool {
    matches!(error, Error::SqlInputError { .. })
        || error.sqlite_error_code() == Some(ErrorCode::Unknown)
}
