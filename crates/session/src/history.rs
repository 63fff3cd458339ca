//! The records of games, as the current player reads and adds to them.

use std::rc::Rc;

use records::{Database, DatabaseError, DefenderReplay, GameId, HallName, Mistakes, Player};
use twenty48::Game;

use crate::pending::Pending;
use crate::platform::Clock;
use crate::save::SaveOwner;
use crate::worker::Worker;

/// The records behind My games and the halls of fame.
#[derive(Clone)]
pub struct History {
    pub(crate) player: Player,
    pub(crate) worker: Worker,
    pub(crate) clock: Rc<dyn Clock>,
    pub(crate) save: SaveOwner,
}

impl History {
    pub(crate) fn of_guest(worker: &Worker, clock: &Rc<dyn Clock>, save: &SaveOwner) -> Self {
        Self {
            player: Player::Guest,
            worker: worker.clone(),
            clock: clock.clone(),
            save: save.clone(),
        }
    }

    /// Reads the records: `history.ask(move |db, _player| db.hall_defender(mode))`. After a fault the
    /// player is told, and the answer is an empty one.
    pub fn ask<T: Default + Send + 'static>(
        &self,
        query: impl FnOnce(&mut Database, &Player) -> Result<T, DatabaseError> + Send + 'static,
    ) -> Pending<T> {
        let player = self.player.clone();
        self.worker.run(move |state| state.consult(|database| query(database, &player)))
    }

    /// Records a game of Defender as far as it has come. Recording it again replaces that.
    pub fn record_defender(&self, id: GameId, replay: DefenderReplay, chosen_seed: bool) {
        let now = self.clock.now();
        self.change(move |db, player| db.record_defender(player, id, &replay, chosen_seed, now));
    }

    /// Records a game whose tiles are given: in place of the record `id` if it goes on from that
    /// one, and otherwise once, however often it is brought. Gives its record.
    pub fn keep_given(&self, id: Option<GameId>, game: &Game) -> GameId {
        let id = id.unwrap_or_else(|| GameId::of_imported(&self.player, game));
        let (game, now) = (game.clone(), self.clock.now());
        self.change(move |database, player| database.record_2048(player, id, &game, now));
        id
    }

    /// Puts the name that a guest typed on their entry in Defender's hall of fame.
    pub fn name_entry(&self, id: GameId, name: HallName) {
        self.change(move |database, _| database.name_entry(id, &name));
    }

    /// Keeps what a review found, and tells whether the game is the player's.
    pub(crate) fn keep_review(
        &self,
        id: GameId,
        accuracy: Option<f32>,
        mistakes: Mistakes,
    ) -> Pending<Option<bool>> {
        self.worker.write_for(&self.player, move |state, player| {
            state.consult(|database| database.keep_review(player, id, accuracy, &mistakes))
        })
    }

    /// Removes one of the player's games of either kind. The save stays as it is.
    pub fn delete_game(&self, id: GameId) {
        self.change(move |database, player| database.delete_game(player, id));
        self.save.refresh_bests();
    }

    fn change(
        &self,
        work: impl FnOnce(&mut Database, &Player) -> Result<(), DatabaseError> + Send + 'static,
    ) {
        self.worker.write_for(&self.player, |state, player| {
            state.consult(|database| work(database, player));
        });
    }
}
