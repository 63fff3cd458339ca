//! The records of finished games, and replay files.

use std::fs;
use std::path::PathBuf;

use jiff::tz::TimeZone;
use records::{
    Database, DatabaseError, Flight, GameId, GameKind, HallName, Player, Replay, ReplayError,
};

use super::{Notice, Pending, Store};

impl Store {
    /// Reads the records: `store.ask(move |db, _player| db.hall_defender(mode))`. After a fault the
    /// player is told, and the answer is an empty one.
    pub fn ask<T: Default + Send + 'static>(
        &self,
        query: impl FnOnce(&mut Database, &Player) -> Result<T, DatabaseError> + Send + 'static,
    ) -> Pending<T> {
        let player = self.player.clone();
        self.writer.run(move |desk| desk.consult(|database| query(database, &player)))
    }

    /// Records a game of Defender that ended or was quit.
    pub fn record_flight(&self, flight: Flight, chosen_seed: bool) -> GameId {
        let (id, now) = (GameId::generate(), (self.calendar)());
        self.ask(move |db, player| db.record_defender(player, id, &flight, chosen_seed, now));
        id
    }

    /// Puts the name that a guest typed on their entry in Defender's hall of fame.
    pub fn name_entry(&self, id: GameId, name: HallName) {
        self.ask(move |database, _| database.name_entry(id, &name));
    }

    /// Keeps a review's accuracy, from 0 to 100, for the history.
    pub fn set_accuracy(&self, id: GameId, accuracy: f32) {
        self.ask(move |database, _| database.set_accuracy(id, accuracy));
    }

    /// A recorded game's replay. If there is none to be had, the player is told why.
    pub fn replay(&self, id: GameId) -> Pending<Option<Replay>> {
        self.writer.run(move |desk| {
            let found = desk.consult(|database| database.replay(id).map(Some))?;
            found.map_err(|error| desk.tell(Notice::ReplayRefused(error))).ok()
        })
    }

    /// Reads and checks a replay file.
    pub fn read_replay(&self, path: PathBuf) -> Pending<Result<Replay, ReplayError>> {
        self.writer.run(move |_| Replay::read(&path))
    }

    /// Writes a replay to a file in the data folder, and tells the player where it is.
    pub fn export(&self, replay: Replay) {
        let game = match replay.kind() {
            GameKind::Twenty48 => "2048",
            GameKind::Defender => "defender",
        };
        let (folder, now) = (self.replay_folder(), (self.calendar)());
        self.writer.run(move |desk| {
            let today = TimeZone::system().to_datetime(now).date();
            let written = replay.export(
                desk.data.disk(),
                &folder,
                &format!("{game}-{today}-score-{}", replay.score()),
            );
            desk.tell(written.map_or_else(Notice::ExportFailed, Notice::Exported));
        });
    }

    /// The files that were exported or put beside them, newest first.
    pub fn replay_files(&self) -> Pending<Vec<PathBuf>> {
        let folder = self.replay_folder();
        self.writer.run(move |_| {
            let entries = fs::read_dir(folder).into_iter().flatten().flatten();
            let mut files: Vec<PathBuf> = entries.map(|entry| entry.path()).collect();
            files.retain(|file| file.extension().is_some_and(|ending| ending == Replay::EXTENSION));
            files
                .sort_by_cached_key(|file| file.metadata().and_then(|about| about.modified()).ok());
            files.reverse();
            files
        })
    }

    fn replay_folder(&self) -> PathBuf {
        self.folder().join("replays")
    }
}
