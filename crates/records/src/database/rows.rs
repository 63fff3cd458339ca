//! All that the tables hold of one game, as plain data that can be kept elsewhere and put back.

use std::collections::{BTreeMap, BTreeSet};

use rusqlite::types::{ToSqlOutput, Value, ValueRef};
use rusqlite::{Connection, OptionalExtension, Params, Result, Row, ToSql, params_from_iter};
use serde::{Deserialize, Serialize};

use super::{games_2048, games_defender, history, removal};
use crate::{GameId, Player};

/// The tables in which a game has its one main row.
pub(super) const GAME_TABLES: [&str; 3] = ["games_2048", "games_defender", "deleted_games"];
pub(super) const REPLAYS: &str = "replays";

/// A game's row in each table that has one.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct GameRows {
    tables: BTreeMap<String, Columns>,
}

/// The cells of a row by their columns' names.
type Columns = BTreeMap<String, Cell>;

/// One value of a row.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
enum Cell {
    Null,
    Integer(i64),
    Real(f64),
    Text(String),
    Blob {
        #[serde(with = "hex::serde")]
        hex: Vec<u8>,
    },
}

impl GameRows {
    pub(super) fn read(db: &Connection, id: GameId) -> Result<Self> {
        let mut rows = Self::default();
        for table in GAME_TABLES.into_iter().chain([REPLAYS]) {
            rows.add(db, table, "id", [id])?;
        }
        Ok(rows)
    }

    /// Adds the row of `table` whose `key` column has the value in `params`, if there is one.
    pub(super) fn add(
        &mut self,
        db: &Connection,
        table: &str,
        key: &str,
        params: impl Params,
    ) -> Result<()> {
        let mut statement = db.prepare_cached(&format!("SELECT * FROM {table} WHERE {key} = ?"))?;
        let row = statement.query_row(params, columns_of).optional()?;
        self.tables.extend(row.map(|row| (table.to_owned(), row)));
        Ok(())
    }

    /// The game, unless there is no row.
    pub fn id(&self) -> Option<GameId> {
        match self.main_cells("id").next()? {
            Cell::Text(id) => id.parse().ok(),
            _ => None,
        }
    }

    pub(super) fn played_at(&self) -> Option<i64> {
        let date = |cell: &Cell| if let Cell::Integer(date) = cell { Some(*date) } else { None };
        self.main_cells("played_at").filter_map(date).max()
    }

    pub(super) fn replay(&self) -> Option<&str> {
        match self.tables.get(REPLAYS)?.get("file")? {
            Cell::Text(file) => Some(file),
            _ => None,
        }
    }

    /// Whether the game is in the history, and not just remembered as deleted.
    pub(super) fn is_listed(&self) -> bool {
        GAME_TABLES[..2].iter().any(|table| self.tables.contains_key(*table))
    }

    pub(super) fn belongs_to(&self, player: &Player) -> bool {
        self.main_cells("player").any(|cell| *cell == Cell::Text(player.key()))
    }

    /// The same game as `player`'s.
    pub(super) fn given_to(mut self, player: &Player) -> Self {
        let name = player.name().map_or(Cell::Null, |name| Cell::Text(name.to_owned()));
        for (column, cell) in self.tables.values_mut().flatten() {
            match column.as_str() {
                "player" if *cell != Cell::Null => *cell = Cell::Text(player.key()),
                "name" => cell.clone_from(&name),
                _ => {}
            }
        }
        self
    }

    /// Puts these rows in the place of the game's own, unless those are later. Rows that the
    /// screens could not read change nothing. Tells whether they were readable.
    pub(super) fn put(&self, db: &Connection) -> Result<bool> {
        let Some(id) = self.id() else { return Ok(false) };
        if played_at(db, id)? > self.played_at() {
            return Ok(true);
        }
        db.execute_batch("SAVEPOINT put")?;
        let outcome = self.replace(db, id).and_then(|()| check(db, id));
        let end = if outcome.is_ok() { "RELEASE put" } else { "ROLLBACK TO put; RELEASE put" };
        let ended = db.execute_batch(end);
        match outcome {
            Err(error) if !is_refusal(&error) => Err(error),
            outcome => ended.map(|()| outcome.is_ok()),
        }
    }

    fn replace(&self, db: &Connection, id: GameId) -> Result<()> {
        for table in GAME_TABLES.into_iter().chain([REPLAYS]) {
            let Some(row) = self.tables.get(table) else {
                db.execute(&format!("DELETE FROM {table} WHERE id = ?"), [id])?;
                continue;
            };
            // Only the table's own names of columns reach the SQL, never those of a file.
            let every_column = db.prepare_cached(&format!("SELECT * FROM {table}"))?;
            let (names, cells): (Vec<_>, Vec<&dyn ToSql>) = every_column
                .column_names()
                .filter_map(|name| {
                    Some((name, if name == "id" { &id } else { row.get(name)? as &dyn ToSql }))
                })
                .unzip();
            let (list, marks) = (names.join(", "), vec!["?"; names.len()].join(", "));
            // An update keeps the row's number, by which equal scores are ordered.
            let sql = format!(
                "INSERT INTO {table} ({list}) VALUES ({marks})
                ON CONFLICT (id) DO UPDATE SET ({list}) = (excluded.{})",
                names.join(", excluded.")
            );
            db.prepare_cached(&sql)?.execute(params_from_iter(cells))?;
        }
        Ok(())
    }

    fn main_cells(&self, column: &'static str) -> impl Iterator<Item = &Cell> {
        GAME_TABLES.into_iter().filter_map(move |table| self.tables.get(table)?.get(column))
    }
}

impl ToSql for Cell {
    fn to_sql(&self) -> Result<ToSqlOutput<'_>> {
        Ok(ToSqlOutput::Borrowed(match self {
            Self::Null => ValueRef::Null,
            Self::Integer(number) => ValueRef::Integer(*number),
            Self::Real(number) => ValueRef::Real(*number),
            Self::Text(text) => ValueRef::Text(text.as_bytes()),
            Self::Blob { hex } => ValueRef::Blob(hex),
        }))
    }
}

/// The games in `tables` that meet `condition`. An id that is none is passed over.
pub(super) fn ids(
    db: &Connection,
    tables: &[&str],
    condition: &str,
    params: impl Params + Copy,
) -> Result<BTreeSet<GameId>> {
    let mut ids = BTreeSet::new();
    for table in tables {
        let mut statement = db.prepare(&format!("SELECT id FROM {table} WHERE {condition}"))?;
        for id in statement.query_map(params, |row| Ok(row.get::<_, GameId>(0).ok()))? {
            ids.extend(id?);
        }
    }
    Ok(ids)
}

fn played_at(db: &Connection, id: GameId) -> Result<Option<i64>> {
    let dates = GAME_TABLES.map(|table| format!("SELECT played_at FROM {table} WHERE id = ?1"));
    let sql = format!("SELECT max(played_at) FROM ({})", dates.join(" UNION ALL "));
    db.prepare_cached(&sql)?.query_one([id], |row| row.get(0))
}

/// Reads the game's rows as the screens would.
fn check(db: &Connection, id: GameId) -> Result<()> {
    history::check(db, id)?;
    games_2048::check(db, id)?;
    games_defender::check(db, id)?;
    removal::check(db, id)
}

/// Whether an error is about the rows that were offered, and not about the database.
fn is_refusal(error: &rusqlite::Error) -> bool {
    error.sqlite_error_code().is_none_or(|code| code == rusqlite::ErrorCode::ConstraintViolation)
}

fn columns_of(row: &Row<'_>) -> Result<Columns> {
    let cell = |(index, name): (usize, &str)| {
        let cell = match row.get(index)? {
            Value::Null => Cell::Null,
            Value::Integer(number) => Cell::Integer(number),
            Value::Real(number) => Cell::Real(number),
            Value::Text(text) => Cell::Text(text),
            Value::Blob(hex) => Cell::Blob { hex },
        };
        Ok((name.to_owned(), cell))
    };
    row.as_ref().column_names().enumerate().map(cell).collect()
}
