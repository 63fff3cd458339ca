//! Deleting a game, or all of a player's.

use rusqlite::{Connection, Result};

use super::columns::get;
use super::connect::DatabaseFile;
use super::copies::Copies;
use super::rows::{self, GAME_TABLES, REPLAYS};
use super::{Database, DatabaseError, GameRows};
use crate::{GameId, Player};

const REMEMBER: &str = "
    INSERT OR REPLACE INTO deleted_games
    SELECT id, played_at, progress, ranked_score NOTNULL,
        iif(mode = 'daily', player, NULL), iif(mode = 'daily', score_key, NULL)
    FROM games_2048 WHERE id = ?1
    UNION ALL SELECT id, played_at, 0, 0, NULL, NULL FROM games_defender WHERE id = ?1";

impl Database {
    /// Removes a game of `player`'s from the history and the halls of fame.
    pub fn delete_game(&mut self, player: &Player, id: GameId) -> Result<(), DatabaseError> {
        self.change(id, |db| {
            let own = rows::ids(db, &GAME_TABLES[..2], "id = ? AND player = ?", (id, player))?;
            own.into_iter().try_for_each(|id| delete(db, id))
        })
    }

    /// Removes all of a player's games, to the last byte. What a locked database keeps from going
    /// goes as soon as it can be had, in this run or a later one.
    pub fn forget(&mut self, player: &Player) -> Result<(), DatabaseError> {
        let (player, has_file) = (player.key(), self.file.has_a_place());
        self.copies.mark_forgotten(player.clone());
        self.attempt(|db, copies, is_file| {
            if !is_file {
                delete_all(db, copies, &player, !has_file)?;
            }
            Ok(())
        })?;
        if !has_file {
            self.copies.unmark_forgotten(&player);
        }
        Ok(())
    }
}

/// Removes from the file the games of all who are to be forgotten.
pub fn finish_forgetting(
    db: &mut Connection,
    copies: &mut Copies,
    file: &DatabaseFile,
) -> Result<()> {
    for player in copies.forgotten() {
        delete_all(db, copies, &player, true)?;
        // Earlier releases left what they overwrote in the file's free pages.
        db.execute_batch("VACUUM")?;
        file.remove_set_aside();
        copies.unmark_forgotten(&player);
    }
    Ok(())
}

pub fn check(db: &Connection, id: GameId) -> Result<()> {
    let mut statement = db.prepare_cached("SELECT progress FROM deleted_games WHERE id = ?")?;
    statement.query_map([id], |row| get::<u64>(row, 0))?.try_for_each(|read| read.map(drop))
}

fn delete_all(db: &mut Connection, copies: &mut Copies, player: &str, settles: bool) -> Result<()> {
    let transaction = db.transaction()?;
    let own = rows::ids(&transaction, &GAME_TABLES[..2], "player = ?", [player])?;
    for &id in &own {
        delete(&transaction, id)?;
        copies.hold(id, GameRows::read(&transaction, id)?);
    }
    transaction.commit()?;
    own.into_iter().filter(|_| settles).for_each(|id| copies.settle(id));
    Ok(())
}

fn delete(db: &Connection, id: GameId) -> Result<()> {
    db.execute(REMEMBER, [id])?;
    for table in GAME_TABLES[..2].iter().chain(&[REPLAYS]) {
        db.execute(&format!("DELETE FROM {table} WHERE id = ?"), [id])?;
    }
    Ok(())
}
