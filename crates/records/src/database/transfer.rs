//! A player's games on their way to and from a backup.

use super::rows::{self, GAME_TABLES};
use super::{Database, DatabaseError, GameRows, connect, games_2048};
use crate::Player;

impl Database {
    /// All that is recorded of `player`, oldest first.
    pub fn games_of(&mut self, player: &Player) -> Result<Vec<GameRows>, DatabaseError> {
        self.run(|db| {
            let ids = rows::ids(db, &GAME_TABLES, "player = ?", [player])?;
            let mut games: Vec<_> =
                ids.into_iter().map(|id| GameRows::read(db, id)).collect::<Result<_, _>>()?;
            games.sort_by_key(GameRows::played_at);
            Ok(games)
        })
    }

    /// Adds a game from a backup to `player`'s, unless it is here already in a later state or is
    /// another player's. A Daily ranks only if no other attempt at it does.
    pub fn restore_game(&mut self, player: &Player, game: GameRows) -> Result<(), DatabaseError> {
        let (Some(id), game) = (game.id(), game.given_to(player)) else { return Ok(()) };
        self.change(id, |db| {
            let here = GameRows::read(db, id)?;
            let is_no_news = !game.is_listed() || here.played_at() >= game.played_at();
            if here.is_listed() && (is_no_news || !here.belongs_to(player)) {
                return Ok(());
            }
            game.put(db)?;
            games_2048::unrank_if_repeated(db, player, id)
        })
    }
}

/// Whether the screens could read every one of `games`.
pub fn are_sound(games: &[GameRows]) -> bool {
    connect::in_memory().is_ok_and(|db| games.iter().all(|game| game.put(&db).unwrap_or(false)))
}
