//! Bringing a database up to date from the copies, and making a damaged one anew.

use std::collections::BTreeSet;

use rusqlite::{Connection, Result};

use super::connect::{self, DatabaseFile};
use super::copies::Copies;
use super::rows::{self, GAME_TABLES, REPLAYS};
use super::{DatabaseError, GameRows};
use crate::GameId;

/// A table whose length cannot be read is given up after this many row numbers with no readable row.
const LONGEST_GAP: i64 = 5_000;

/// Gives the database the copies that wait for it, or all of them if it `is_new`.
pub fn take_in(db: &mut Connection, copies: &mut Copies, is_new: bool) -> Result<()> {
    copies.write_unwritten();
    let waiting = copies.waiting_ids();
    put_copies(db, copies, if is_new { copies.ids() } else { waiting.clone() })?;
    for id in waiting {
        copies.settle(id);
    }
    Ok(())
}

/// Gives the database the games that only have a copy, and returns those that have none.
pub fn fill_gaps(db: &mut Connection, copies: &Copies) -> Result<Vec<GameId>> {
    let (recorded, with_copy) = (rows::ids(db, &GAME_TABLES, "true", [])?, copies.ids());
    put_copies(db, copies, &with_copy - &recorded)?;
    Ok(recorded.difference(&with_copy).copied().collect())
}

/// A database in memory that has every copy.
pub fn stand_in(copies: &Copies) -> Result<Connection> {
    let mut db = connect::in_memory()?;
    put_copies(&mut db, copies, copies.ids())?;
    Ok(db)
}

/// Sets the file aside, and makes a new one of what can be read there and of the copies.
pub fn repair(file: &DatabaseFile, copies: &mut Copies) -> DatabaseError {
    let Some((aside, damaged)) = file.set_aside() else {
        return DatabaseError::Damaged { set_aside: None, kept: copies.ids().len(), lost: 0 };
    };
    let (salvaged, mut known) = damaged.map(|db| salvage(&db)).unwrap_or_default();
    known.extend(copies.ids());
    let rebuilt =
        file.connect(true).ok().and_then(|(mut db, _)| rebuild(&mut db, &salvaged, copies).ok());
    let (kept, present) = rebuilt.unwrap_or_default();
    DatabaseError::Damaged {
        set_aside: Some(aside),
        kept,
        lost: known.difference(&present).count(),
    }
}

/// Returns how many games are listed now, and all that are known.
fn rebuild(
    db: &mut Connection,
    salvaged: &[GameRows],
    copies: &mut Copies,
) -> Result<(usize, BTreeSet<GameId>)> {
    let transaction = db.transaction()?;
    salvaged.iter().try_for_each(|rows| rows.put(&transaction).map(drop))?;
    transaction.commit()?;
    take_in(db, copies, true)?;
    Ok((
        rows::ids(db, &GAME_TABLES[..2], "true", [])?.len(),
        rows::ids(db, &GAME_TABLES, "true", [])?,
    ))
}

fn put_copies(db: &mut Connection, copies: &Copies, ids: BTreeSet<GameId>) -> Result<()> {
    if ids.is_empty() {
        return Ok(());
    }
    let transaction = db.transaction()?;
    let mut games: Vec<_> = ids.into_iter().filter_map(|id| copies.get(id)).collect();
    // Of equal scores in a hall of fame, the row that was made first comes first.
    games.sort_by_key(GameRows::played_at);
    games.iter().try_for_each(|rows| rows.put(&transaction).map(drop))?;
    transaction.commit()
}

/// Every readable row of a damaged database, and every game that it shows any sign of.
fn salvage(db: &Connection) -> (Vec<GameRows>, BTreeSet<GameId>) {
    // This has SQLite go on where the file is shorter than its header says.
    let _ = db.pragma_update(None, "writable_schema", true);
    let mut games: Vec<_> =
        GAME_TABLES.into_iter().flat_map(|table| readable_rows(db, table)).collect();
    let mut known = BTreeSet::new();
    for rows in &mut games {
        known.extend(rows.id());
        let _ = rows.add(db, REPLAYS, "id", [rows.id()]);
    }
    for table in GAME_TABLES.into_iter().chain([REPLAYS]) {
        known.extend(rows::ids(db, &[table], "true", []).unwrap_or_default());
    }
    (games, known)
}

/// Asks for each row by its number, since a scan would end at the first bad page.
fn readable_rows(db: &Connection, table: &str) -> Vec<GameRows> {
    let last =
        db.query_one(&format!("SELECT ifnull(max(rowid), 0) FROM {table}"), [], |row| row.get(0));
    let (mut found, mut last_found) = (Vec::new(), 0);
    for number in 1..=last.unwrap_or(i64::MAX) {
        let mut rows = GameRows::default();
        if rows.add(db, table, "rowid", [number]).is_ok() && rows.id().is_some() {
            found.push(rows);
            last_found = number;
        } else if number - last_found > LONGEST_GAP {
            break;
        }
    }
    found
}
