//! How far the saved game has been played without being saved. With autosave off, killing the app
//! would otherwise be a way to see the coming tiles and go back.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use storage::Format;

use super::{SaveFile, WriteError};
use crate::GameId;

const FORMAT: Format = Format { name: "twincade-2048-progress", version: 1, max_bytes: 1024 };

/// A game, and its [`twenty48::Game::progress`].
#[derive(Serialize, Deserialize)]
struct Stored {
    id: GameId,
    progress: u64,
}

impl SaveFile {
    /// Notes that game `id` has been played to `progress`.
    pub fn note_progress(&self, id: GameId, progress: u64) -> Result<(), WriteError> {
        self.keep_openable()?;
        Ok(FORMAT.write(
            self.storage(),
            &self.progress_path(),
            &Stored { id, progress },
            self.seal(),
        )?)
    }

    /// The progress that was last noted for game `id`, or nought.
    pub fn noted_progress(&self, id: GameId) -> u64 {
        let stored = FORMAT.read::<Stored>(self.storage(), &self.progress_path(), self.seal());
        stored.ok().filter(|stored| stored.id == id).map_or(0, |stored| stored.progress)
    }

    fn progress_path(&self) -> PathBuf {
        self.path.with_extension("progress")
    }
}
