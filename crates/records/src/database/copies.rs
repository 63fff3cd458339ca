//! The file that each recorded game has: in `records/`, or in `records/waiting/` until the database
//! has it too.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use profiles::DataFolder;
use storage::{DiskError, Format, Proof, Storage};

use super::GameRows;
use crate::{GameId, Replay};

/// A replay's quotes and line ends double as JSON text, and an imported one may be full of them.
const FORMAT: Format = Format {
    name: "twincade-game-record",
    version: 1,
    max_bytes: 2 * Replay::MAX_BYTES as u64 + 65_536,
};
/// How the name of a file ends that stands for a player whose games are still to be removed.
const FORGOTTEN: &str = "forgotten";

/// The copies of all recorded games.
#[derive(Debug)]
pub(super) struct Copies {
    data: DataFolder,
    kept: PathBuf,
    waiting: PathBuf,
    /// What the disk has refused so far: games, and players to forget.
    unwritten: BTreeMap<GameId, GameRows>,
    unwritten_players: BTreeSet<String>,
    failure: Option<DiskError>,
}

impl Copies {
    pub fn of(data: &DataFolder) -> Self {
        let kept = data.path().join("records");
        Self {
            data: data.clone(),
            waiting: kept.join("waiting"),
            kept,
            unwritten: BTreeMap::new(),
            unwritten_players: BTreeSet::new(),
            failure: None,
        }
    }

    /// The latest sound copy of a game.
    pub fn get(&self, id: GameId) -> Option<GameRows> {
        let read = |folder| {
            let rows: GameRows =
                FORMAT.read(self.storage(), &path(folder, id), Proof::Checksum).ok()?;
            (rows.id() == Some(id)).then_some(rows)
        };
        self.unwritten
            .get(&id)
            .cloned()
            .or_else(|| read(&self.waiting))
            .or_else(|| read(&self.kept))
    }

    /// The games that have a copy.
    pub fn ids(&self) -> BTreeSet<GameId> {
        self.ids_in(&self.kept).chain(self.waiting_ids()).collect()
    }

    /// The games whose copy may be ahead of the database.
    pub fn waiting_ids(&self) -> BTreeSet<GameId> {
        self.ids_in(&self.waiting).chain(self.unwritten.keys().copied()).collect()
    }

    /// Keeps `rows` until the database has them. Nothing of an older copy outlasts a deletion.
    pub fn hold(&mut self, id: GameId, rows: GameRows) {
        if !rows.is_listed() {
            self.remove(id);
        }
        if rows.id().is_some() {
            self.unwritten.insert(id, rows);
            self.write_unwritten();
        }
    }

    /// Notes that the database has the game's copy.
    pub fn settle(&mut self, id: GameId) {
        if !self.unwritten.contains_key(&id) {
            // A copy that stays is only offered to the database again.
            let _ = self.storage().rename(&path(&self.waiting, id), &path(&self.kept, id));
        }
    }

    /// Makes the copy of a game that the database has.
    pub fn keep(&mut self, id: GameId, rows: GameRows) {
        self.hold(id, rows);
        self.settle(id);
    }

    pub fn has_unwritten(&self) -> bool {
        !self.unwritten.is_empty() || !self.unwritten_players.is_empty()
    }

    pub fn write_unwritten(&mut self) {
        let (storage, waiting, failure) = (self.data.storage(), &self.waiting, &mut self.failure);
        let mut failed = |outcome: Result<(), DiskError>| {
            outcome.map_err(|error| *failure = Some(error)).is_err()
        };
        self.unwritten.retain(|&id, rows| {
            failed(FORMAT.write(storage, &path(waiting, id), rows, Proof::Checksum))
        });
        self.unwritten_players
            .retain(|player| failed(storage.write(&marker(waiting, player), &[])));
    }

    pub fn take_failure(&mut self) -> Option<DiskError> {
        self.failure.take()
    }

    /// Notes that the games of `player` are to go from the database.
    pub fn mark_forgotten(&mut self, player: String) {
        self.unwritten_players.insert(player);
        self.write_unwritten();
    }

    /// The players whose games are to go from the database.
    pub fn forgotten(&self) -> BTreeSet<String> {
        let markers = self.storage().list(&self.waiting).into_iter();
        let markers = markers.filter(|path| path.extension().is_some_and(|end| end == FORGOTTEN));
        let players = markers.filter_map(|path| Some(path.file_stem()?.to_str()?.to_owned()));
        players.chain(self.unwritten_players.iter().cloned()).collect()
    }

    /// Notes that the database has nothing more of `player`.
    pub fn unmark_forgotten(&mut self, player: &str) {
        self.unwritten_players.remove(player);
        self.storage().sweep(&self.waiting);
        // A marker that stays only has the work done again.
        let _ = self.storage().remove(&marker(&self.waiting, player));
    }

    fn remove(&mut self, id: GameId) {
        self.unwritten.remove(&id);
        for folder in [&self.kept, &self.waiting] {
            if let Err(error) = self.data.storage().remove(&path(folder, id)) {
                self.failure = Some(error);
            }
        }
    }

    fn ids_in(&self, folder: &Path) -> impl Iterator<Item = GameId> + use<> {
        let id = |path: PathBuf| path.file_name()?.to_str()?.strip_suffix(".json")?.parse().ok();
        self.storage().list(folder).into_iter().filter_map(id)
    }

    fn storage(&self) -> &dyn Storage {
        self.data.storage()
    }
}

fn path(folder: &Path, id: GameId) -> PathBuf {
    folder.join(format!("{id}.json"))
}

fn marker(folder: &Path, player: &str) -> PathBuf {
    folder.join(format!("{player}.{FORGOTTEN}"))
}
