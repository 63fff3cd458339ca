//! Recording games of Defender, and its history and halls of fame.

use std::str::FromStr;

use defender::{Crew, Medals, Mode, Recording, SetupError};
use jiff::Timestamp;
use rusqlite::types::Type;
use rusqlite::{Connection, OptionalExtension, Row};

use super::columns::{Column, get};
use super::{Database, DatabaseError, HALL_SIZE, store_replay};
use crate::replay::encode_defender;
use crate::{DefenderReplay, GameId, GameKind, HallName, Player};

const ENTRIES: &str = "SELECT id, name, score, level, played_at FROM games_defender";
const GAMES: &str =
    "SELECT id, mode, ranked, score, level, ticks, played_at, crew, medals FROM games_defender";
const RULES: u32 = Recording::RULES_VERSION;

/// The games whose scores can be compared. A mode alone stands for its solo games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Contest {
    /// Their mode.
    pub mode: Mode,
    /// Who flew them.
    pub crew: Crew,
}

impl From<Mode> for Contest {
    fn from(mode: Mode) -> Self {
        Self { mode, crew: Crew::Solo }
    }
}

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

/// A game of Defender in its player's history.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DefenderGame {
    /// The game.
    pub id: GameId,
    /// Its mode.
    pub mode: Mode,
    /// Who flew.
    pub crew: Crew,
    /// The medals that it won.
    pub medals: Medals,
    /// Whether it could enter a hall of fame.
    pub ranked: bool,
    /// Its score.
    pub score: i64,
    /// The level that it reached.
    pub level: u32,
    /// Its length.
    pub ticks: u32,
    /// When it ended.
    pub played_at: Timestamp,
}

impl Database {
    /// Records a game that ended, was quit or is still going on.
    ///
    /// It can rank only from level 1 of a shipped table, and not if the player chose its seed.
    /// With a wingman it neither ranks nor wins medals.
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
        let sql =
            "INSERT OR REPLACE INTO games_defender VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";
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
            setup.rules_version(),
            setup.crew().name(),
            Column(if setup.crew().has_wingman() { 0 } else { outcome.medals.bits() }),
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

    /// The best games of a `contest` by today's rules that scored above nought. Of equal scores the
    /// earlier comes first.
    pub fn hall_defender(
        &mut self,
        contest: impl Into<Contest>,
    ) -> Result<Vec<DefenderEntry>, DatabaseError> {
        self.best_defender_entries(contest.into(), &format!("rules = {RULES} AND score > 0"))
    }

    /// The hall of fame of `mode` as earlier rules left it.
    pub fn earlier_hall_defender(
        &mut self,
        mode: Mode,
    ) -> Result<Vec<DefenderEntry>, DatabaseError> {
        self.best_defender_entries(mode.into(), &format!("rules < {RULES}"))
    }

    /// A player's best ranked score in a `contest` by today's rules, if any is above nought.
    pub fn best_defender(
        &mut self,
        player: &Player,
        contest: impl Into<Contest>,
    ) -> Result<Option<i64>, DatabaseError> {
        let Contest { mode, crew } = contest.into();
        let sql = "SELECT max(score) FROM games_defender
            WHERE mode = ? AND crew = ? AND ranked = 1 AND score > 0 AND rules = ? AND player = ?";
        self.run(|db| {
            db.query_one(sql, (mode.name(), crew.name(), RULES, player), |row| row.get(0))
        })
    }

    /// The highest level that a player has reached in any game of `mode`, or 1 before their first.
    pub fn highest_level_defender(
        &mut self,
        player: &Player,
        mode: Mode,
    ) -> Result<u32, DatabaseError> {
        let sql = "SELECT ifnull(max(level), 1) FROM games_defender WHERE mode = ? AND player = ?";
        self.run(|db| db.query_one(sql, (mode.name(), player), |row| row.get(0)))
    }

    /// Every medal that any of a player's games has won.
    pub fn medals(&mut self, player: &Player) -> Result<Medals, DatabaseError> {
        let games = self.games_defender(player)?;
        Ok(games.iter().fold(Medals::default(), |medals, game| medals | game.medals))
    }

    /// All of a player's games, the newest first.
    pub fn games_defender(&mut self, player: &Player) -> Result<Vec<DefenderGame>, DatabaseError> {
        let sql = format!("{GAMES} WHERE player = ? ORDER BY played_at DESC, rowid DESC");
        self.run(|db| db.prepare(&sql)?.query_map([player], game)?.collect())
    }

    /// The kind of a player's newest game.
    pub fn played_last(&mut self, player: &Player) -> Result<Option<GameKind>, DatabaseError> {
        let sql = "SELECT (SELECT max(played_at) FROM games_2048 WHERE player = ?1),
            (SELECT max(played_at) FROM games_defender WHERE player = ?1)";
        let (twenty48, defender): (Option<i64>, Option<i64>) =
            self.run(|db| db.query_one(sql, [player], |row| Ok((row.get(0)?, row.get(1)?))))?;
        Ok(if defender > twenty48 {
            Some(GameKind::Defender)
        } else {
            twenty48.map(|_| GameKind::Twenty48)
        })
    }

    fn best_defender_entries(
        &mut self,
        Contest { mode, crew }: Contest,
        condition: &str,
    ) -> Result<Vec<DefenderEntry>, DatabaseError> {
        let sql = format!(
            "{ENTRIES}
            WHERE mode = ? AND crew = ? AND ranked = 1 AND {condition}
            ORDER BY score DESC, rowid LIMIT {HALL_SIZE}"
        );
        self.run(|db| db.prepare(&sql)?.query_map([mode.name(), crew.name()], entry)?.collect())
    }
}

/// Reads what the hall of fame and the history read of a game.
pub(super) fn check(db: &Connection, id: GameId) -> rusqlite::Result<()> {
    db.prepare_cached(&format!("{ENTRIES} WHERE id = ?"))?.query_one([id], entry).optional()?;
    db.prepare_cached(&format!("{GAMES} WHERE id = ?"))?.query_one([id], game).optional().map(drop)
}

fn entry(row: &Row<'_>) -> rusqlite::Result<DefenderEntry> {
    let (score, level, played_at) = (row.get(2)?, row.get(3)?, get(row, 4)?);
    Ok(DefenderEntry { id: row.get(0)?, name: row.get(1)?, score, level, played_at })
}

fn game(row: &Row<'_>) -> rusqlite::Result<DefenderGame> {
    Ok(DefenderGame {
        id: row.get(0)?,
        mode: named(row, 1)?,
        crew: named(row, 7)?,
        medals: Medals::from_bits(get(row, 8)?),
        ranked: row.get(2)?,
        score: row.get(3)?,
        level: row.get(4)?,
        ticks: row.get(5)?,
        played_at: get(row, 6)?,
    })
}

fn named<T: FromStr<Err = SetupError>>(row: &Row<'_>, index: usize) -> rusqlite::Result<T> {
    let unknown =
        |error| rusqlite::Error::FromSqlConversionFailure(index, Type::Text, Box::new(error));
    row.get::<_, String>(index)?.parse().map_err(unknown)
}
