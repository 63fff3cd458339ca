//! How this crate's values are kept in columns.

use jiff::Timestamp;
use rusqlite::types::{FromSql, FromSqlError, FromSqlResult, ToSqlOutput, ValueRef};
use rusqlite::{Result, Row, ToSql};
use twenty48::{Settings, Tile};

use crate::{GameId, Mistakes, Outcome, Player};

/// Gives a value from another crate a form in the database.
#[derive(Clone, Copy)]
pub(super) struct Column<T>(pub T);

/// Reads a column that holds a [`Column`].
pub(super) fn get<T>(row: &Row<'_>, index: usize) -> Result<T>
where
    Column<T>: FromSql,
{
    row.get::<_, Column<T>>(index).map(|column| column.0)
}

/// Reads a column that holds a [`Column`] or nothing.
pub(super) fn get_optional<T>(row: &Row<'_>, index: usize) -> Result<Option<T>>
where
    Column<T>: FromSql,
{
    Ok(row.get::<_, Option<Column<T>>>(index)?.map(|column| column.0))
}

impl ToSql for Column<u128> {
    fn to_sql(&self) -> Result<ToSqlOutput<'_>> {
        Ok(self.0.to_be_bytes().to_vec().into())
    }
}

impl FromSql for Column<u128> {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        <[u8; 16]>::column_result(value).map(|bytes| Self(u128::from_be_bytes(bytes)))
    }
}

impl ToSql for Column<u64> {
    fn to_sql(&self) -> Result<ToSqlOutput<'_>> {
        Ok(i64::try_from(self.0).unwrap_or(i64::MAX).into())
    }
}

impl FromSql for Column<u64> {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        value.as_i64()?.try_into().map(Self).map_err(FromSqlError::other)
    }
}

impl ToSql for Column<Timestamp> {
    fn to_sql(&self) -> Result<ToSqlOutput<'_>> {
        Ok(self.0.as_millisecond().into())
    }
}

impl FromSql for Column<Timestamp> {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        Timestamp::from_millisecond(value.as_i64()?).map(Self).map_err(FromSqlError::other)
    }
}

impl ToSql for Column<Tile> {
    fn to_sql(&self) -> Result<ToSqlOutput<'_>> {
        Ok(self.0.exponent().into())
    }
}

impl FromSql for Column<Tile> {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        Tile::from_exponent(u8::column_result(value)?).map(Self).ok_or(FromSqlError::InvalidType)
    }
}

impl ToSql for Column<Settings> {
    fn to_sql(&self) -> Result<ToSqlOutput<'_>> {
        json(&self.0)
    }
}

impl FromSql for Column<Settings> {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        serde_json::from_str(value.as_str()?).map(Self).map_err(FromSqlError::other)
    }
}

impl ToSql for Mistakes {
    fn to_sql(&self) -> Result<ToSqlOutput<'_>> {
        json(self)
    }
}

impl FromSql for Mistakes {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        serde_json::from_str(value.as_str()?).map_err(FromSqlError::other)
    }
}

fn json(value: &impl serde::Serialize) -> Result<ToSqlOutput<'static>> {
    let json = serde_json::to_string(value);
    json.map(Into::into).map_err(|error| rusqlite::Error::ToSqlConversionFailure(error.into()))
}

impl ToSql for GameId {
    fn to_sql(&self) -> Result<ToSqlOutput<'_>> {
        Ok(self.to_string().into())
    }
}

impl FromSql for GameId {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        value.as_str()?.parse().map_err(FromSqlError::other)
    }
}

impl ToSql for Player {
    fn to_sql(&self) -> Result<ToSqlOutput<'_>> {
        Ok(self.key().into())
    }
}

impl ToSql for Outcome {
    fn to_sql(&self) -> Result<ToSqlOutput<'_>> {
        let word = match self {
            Self::Won => "won",
            Self::Lost => "lost",
            Self::Unfinished => "unfinished",
        };
        Ok(word.into())
    }
}

impl FromSql for Outcome {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        match value.as_str()? {
            "won" => Ok(Self::Won),
            "lost" => Ok(Self::Lost),
            "unfinished" => Ok(Self::Unfinished),
            _ => Err(FromSqlError::InvalidType),
        }
    }
}
