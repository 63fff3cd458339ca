//! Opening the database, and going on when that fails.

use std::fs::OpenOptions;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use profiles::{DataFolder, DiskError};
use rusqlite::{Connection, Error, ErrorCode, OpenFlags, TransactionBehavior};
use rusqlite_migration::{M, Migrations};

use super::{Database, DatabaseError};

/// Each release's changes to the tables. Add to the end, and never edit one that was released.
const STEPS: &[M<'_>] = &[M::up(include_str!("1-games.sql"))];
const MIGRATIONS: Migrations<'_> = Migrations::from_slice(STEPS);

impl Database {
    /// Opens the records in `data`. It always gives some: after a fault they are new, or last only
    /// as long as this value.
    pub fn open(data: &DataFolder) -> (Self, Option<DatabaseError>) {
        let mut database = Self { home: Some(data.clone()), ..Self::in_memory() };
        let fault = match connect(data) {
            Ok(connection) => return (Self { connection, ..database }, None),
            Err(DatabaseError::Damaged { .. }) => database.start_afresh(),
            Err(fault) => {
                database.home = None;
                fault
            }
        };
        (database, Some(fault))
    }

    /// Empty records that are never written to disk.
    ///
    /// # Panics
    /// If SQLite runs out of memory.
    pub fn in_memory() -> Self {
        let mut connection =
            Connection::open_in_memory().expect("an empty database fits in memory");
        MIGRATIONS.to_latest(&mut connection).expect("the migrations suit an empty database");
        Self { connection, home: None }
    }

    pub(super) fn recover(&mut self, error: &Error) -> DatabaseError {
        match explain(error, &self.home.as_ref().map(path_in).unwrap_or_default()) {
            DatabaseError::Damaged { .. } => self.start_afresh(),
            fault => fault,
        }
    }

    fn start_afresh(&mut self) -> DatabaseError {
        // The old connection closes here, since Windows will not move a file that is open.
        let home = std::mem::replace(self, Self::in_memory()).home;
        let set_aside =
            home.as_ref().and_then(|data| data.disk().set_aside(&path_in(data), "damaged").ok());
        if let Some(Ok(connection)) = home.as_ref().filter(|_| set_aside.is_some()).map(connect) {
            *self = Self { connection, home };
        }
        DatabaseError::Damaged { set_aside }
    }
}

fn path_in(data: &DataFolder) -> PathBuf {
    data.path().join("records.sqlite")
}

fn connect(data: &DataFolder) -> Result<Connection, DatabaseError> {
    let path = path_in(data);
    data.disk().create_folder(data.path()).map_err(DatabaseError::Disk)?;
    // SQLite would take a relative path that starts with `file:` for a URI.
    let path = create_private(&path)
        .and_then(|()| std::path::absolute(&path))
        .map_err(|error| DatabaseError::Disk(DiskError::new(&path, &error)))?;
    let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
    let mut connection =
        Connection::open_with_flags(&path, flags).map_err(|error| explain(&error, &path))?;
    // Taking the write lock up front makes a second window wait its turn instead of failing.
    connection.set_transaction_behavior(TransactionBehavior::Immediate);
    migrate(&mut connection, &path)?;
    Ok(connection)
}

/// SQLite would make the file readable by everyone. Its journal copies the file's permissions.
fn create_private(path: &Path) -> io::Result<()> {
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    match options.write(true).create_new(true).open(path) {
        Err(error) if !path.exists() => Err(error),
        _ => Ok(()),
    }
}

fn migrate(connection: &mut Connection, path: &Path) -> Result<(), DatabaseError> {
    let version = |connection: &Connection| {
        let read = connection.pragma_query_value(None, "user_version", |row| row.get::<_, i64>(0));
        read.map_err(|error| explain(&error, path))
    };
    let latest = STEPS.len() as i64;
    if version(connection)? > latest {
        return Err(DatabaseError::Newer);
    }
    let migrated = MIGRATIONS.to_latest(connection);
    match migrated {
        // Another window may have run the same migration a moment earlier.
        Err(_) if version(connection)? == latest => {}
        Err(rusqlite_migration::Error::RusqliteError { err, .. }) if !is_mismatch(&err) => {
            return Err(explain(&err, path));
        }
        Err(_) => return Err(DatabaseError::Damaged { set_aside: None }),
        Ok(()) => {}
    }
    let expected = tables(&Database::in_memory().connection).ok();
    match tables(connection) {
        Ok(found) if Some(&found) == expected.as_ref() => Ok(()),
        Ok(_) => Err(DatabaseError::Damaged { set_aside: None }),
        Err(error) => Err(explain(&error, path)),
    }
}

/// Every column of every table, to tell a database that only claims to be this version.
fn tables(connection: &Connection) -> rusqlite::Result<Vec<String>> {
    let sql = "SELECT t.name || '.' || c.name FROM sqlite_schema t, pragma_table_info(t.name) c
        WHERE t.type = 'table' AND t.name NOT LIKE 'sqlite%' ORDER BY t.name, c.cid";
    connection.prepare(sql)?.query_map([], |row| row.get(0))?.collect()
}

/// Whether a statement failed because the tables are not the ones that it expects.
fn is_mismatch(error: &Error) -> bool {
    matches!(error, Error::SqlInputError { .. })
        || error.sqlite_error_code() == Some(ErrorCode::Unknown)
}

fn explain(error: &Error, path: &Path) -> DatabaseError {
    let holds_nonsense = matches!(
        error,
        Error::FromSqlConversionFailure(..)
            | Error::InvalidColumnType(..)
            | Error::IntegralValueOutOfRange(..)
            | Error::Utf8Error(..)
    );
    let kind = match error.sqlite_error_code() {
        Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => None,
        Some(ErrorCode::DiskFull) => Some(ErrorKind::StorageFull),
        Some(ErrorCode::ReadOnly | ErrorCode::PermissionDenied) => {
            Some(ErrorKind::PermissionDenied)
        }
        _ => (!holds_nonsense).then_some(ErrorKind::Other),
    };
    kind.map_or(DatabaseError::Damaged { set_aside: None }, |kind| {
        DatabaseError::Disk(DiskError::new(path, &io::Error::new(kind, error.to_string())))
    })
}
