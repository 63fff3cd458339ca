//! One player's games of 2048, as a list and as figures.

use std::collections::BTreeMap;
use std::time::Duration;

use jiff::Timestamp;
use rusqlite::{Connection, OptionalExtension, Row};
use serde::{Deserialize, Serialize};
use twenty48::{Game, Help, Mark, Mode, Settings, Source, Tile};

use super::columns::{Column, get, get_optional};
use super::{Database, DatabaseError};
use crate::{GameId, Player};

/// The columns that [`past_game`] reads.
const PAST_GAME: &str = "SELECT id, played_at, settings, outcome, score, tile, moves, elapsed_ms,
    assisted_score NOTNULL, autoplayed, coach_accuracy, score_key, accuracy, mistakes";
/// Picks a player's games, of one mode or of all.
const OWN: &str = "FROM games_2048 WHERE player = ?1 AND (?2 ISNULL OR mode = ?2)";

/// How a game stood when it was last played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The target was made, whatever came after.
    Won,
    /// It ended without the target, or had none.
    Lost,
    /// It was abandoned, or waits in the save.
    Unfinished,
}

/// A game's mistakes, by the name of their kind.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Mistakes(pub BTreeMap<String, MistakeTally>);

/// The mistakes of one kind.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct MistakeTally {
    /// How many there were.
    pub count: u32,
    /// What they gave away, where 1 is a whole game.
    pub cost: f32,
}

/// A line of the history.
#[derive(Clone, Debug, PartialEq)]
pub struct PastGame {
    /// The game.
    pub id: GameId,
    /// When it was last played.
    pub played_at: Timestamp,
    /// Its mode and choices.
    pub settings: Settings,
    /// How it stood.
    pub outcome: Outcome,
    /// Its score, with any help.
    pub score: u128,
    /// Its largest tile.
    pub tile: Option<Tile>,
    /// The moves made.
    pub moves: u64,
    /// The time in play.
    pub elapsed: Duration,
    /// Whether it bears a mark that keeps its score from ranking.
    pub assisted: bool,
    /// Whether autoplay had a part in it.
    pub autoplayed: bool,
    /// Its accuracy, from 0 to 100, if a review found enough at stake to give one.
    pub accuracy: Option<f32>,
    /// The accuracy that release 0.1.0 gave it, which is on another scale.
    pub earlier_accuracy: Option<f32>,
    /// Its mistakes, once it has been reviewed.
    pub mistakes: Option<Mistakes>,
    /// Where it was played, if not here.
    pub source: Option<Source>,
}

/// Figures for the games that a player played themselves from a random start. Others are only
/// counted.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Statistics {
    /// How many games the history lists.
    pub listed: usize,
    /// Each game's score, oldest first.
    pub scores: Vec<(Timestamp, u128)>,
    /// Each reviewed game's accuracy, oldest first.
    pub accuracies: Vec<(Timestamp, f32)>,
    /// Whether each game that had a target made it, oldest first.
    pub wins: Vec<(Timestamp, bool)>,
    /// How many games ended with each largest tile.
    pub tiles: BTreeMap<Tile, usize>,
}

impl Outcome {
    pub(super) fn of(game: &Game) -> Self {
        match (game.has_won(), game.is_over()) {
            (true, _) => Self::Won,
            (false, true) => Self::Lost,
            (false, false) => Self::Unfinished,
        }
    }
}

impl Statistics {
    /// The highest score.
    pub fn best(&self) -> Option<u128> {
        self.scores.iter().map(|&(_, score)| score).max()
    }

    /// The share of games with a target that made it, from 0 to 1.
    pub fn win_rate(&self) -> Option<f32> {
        mean(self.wins.iter().map(|&(_, won)| f32::from(won)))
    }

    /// The mean accuracy of the reviewed games.
    pub fn accuracy(&self) -> Option<f32> {
        mean(self.accuracies.iter().map(|&(_, accuracy)| accuracy))
    }

    fn count(&mut self, row: &Row<'_>) -> rusqlite::Result<()> {
        self.listed += 1;
        let in_statistics: bool = row.get(0)?;
        if !in_statistics {
            return Ok(());
        }
        let at = get(row, 1)?;
        self.scores.push((at, get(row, 2)?));
        self.accuracies.extend(row.get::<_, Option<f32>>(3)?.map(|accuracy| (at, accuracy)));
        if row.get(4)? {
            self.wins.push((at, row.get::<_, Outcome>(5)? == Outcome::Won));
        }
        if let Some(tile) = get_optional(row, 6)? {
            *self.tiles.entry(tile).or_default() += 1;
        }
        Ok(())
    }
}

impl Database {
    /// One page of a player's games, of one mode or of all, newest first. Pages count from 0.
    pub fn history(
        &mut self,
        player: &Player,
        mode: Option<Mode>,
        page: usize,
        per_page: usize,
    ) -> Result<Vec<PastGame>, DatabaseError> {
        let sql =
            format!("{PAST_GAME} {OWN} ORDER BY played_at DESC, rowid DESC LIMIT ?3 OFFSET ?4");
        let [limit, offset] = [per_page, page.saturating_mul(per_page)].map(|n| Column(n as u64));
        let choice = (player, mode.map(Mode::name), limit, offset);
        self.run(|db| db.prepare(&sql)?.query_map(choice, past_game)?.collect())
    }

    /// The figures for a player's games, of one mode or of all.
    pub fn statistics(
        &mut self,
        player: &Player,
        mode: Option<Mode>,
    ) -> Result<Statistics, DatabaseError> {
        let sql = format!(
            "SELECT in_statistics, played_at, score, coach_accuracy, has_target, outcome, tile
            {OWN} ORDER BY played_at, rowid"
        );
        self.run(|db| {
            let mut statistics = Statistics::default();
            let mut statement = db.prepare(&sql)?;
            let mut rows = statement.query((player, mode.map(Mode::name)))?;
            while let Some(row) = rows.next()? {
                statistics.count(row)?;
            }
            Ok(statistics)
        })
    }
}

/// Whether a game says how well its player plays. One that branches off another would count that
/// game's score and win again.
pub(super) fn is_own_work(game: &Game) -> bool {
    let branches = matches!(game.mark(), Some(Mark::Assisted(Help::TryAgain | Help::OldSave)));
    !branches && !game.is_autoplayed() && game.settings().layout().is_none()
}

/// Reads what the history reads of a game.
pub(super) fn check(db: &Connection, id: GameId) -> rusqlite::Result<()> {
    let mut statement = db.prepare_cached(&format!("{PAST_GAME} FROM games_2048 WHERE id = ?"))?;
    statement.query_one([id], past_game).optional().map(drop)
}

fn past_game(row: &Row<'_>) -> rusqlite::Result<PastGame> {
    Ok(PastGame {
        id: row.get(0)?,
        played_at: get(row, 1)?,
        settings: get(row, 2)?,
        outcome: row.get(3)?,
        score: get(row, 4)?,
        tile: get_optional(row, 5)?,
        moves: get(row, 6)?,
        elapsed: Duration::from_millis(get(row, 7)?),
        assisted: row.get(8)?,
        autoplayed: row.get(9)?,
        accuracy: row.get(10)?,
        earlier_accuracy: row.get(12)?,
        mistakes: row.get(13)?,
        source: row.get::<_, String>(11)?.parse().ok(),
    })
}

fn mean(values: impl ExactSizeIterator<Item = f32>) -> Option<f32> {
    let count = values.len();
    (count > 0).then(|| values.sum::<f32>() / count as f32)
}
