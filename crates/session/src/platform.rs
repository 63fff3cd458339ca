//! What a platform gives the session. It asks for a frame whenever one of these has done something.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use jiff::Timestamp;
use jiff::tz::TimeZone;
use profiles::DataFolder;
use records::{Backup, Replay};
use storage::{DiskError, ReadError};

use crate::jobs::JobHost;
use crate::pending::Pending;

/// One of each seam.
#[derive(Clone)]
pub struct Services {
    /// Where everything is kept.
    pub data: DataFolder,
    /// Where it is read and written.
    pub queue: Rc<dyn Queue>,
    /// Where long work is done.
    pub jobs: Rc<dyn JobHost>,
    /// The date and time.
    pub clock: Rc<dyn Clock>,
    /// The player's own files.
    pub files: Rc<dyn Files>,
}

impl Services {
    /// The date where the player lives.
    pub fn today(&self) -> jiff::civil::Date {
        self.clock.zone().to_datetime(self.clock.now()).date()
    }
}

/// Tells the date and time. Animations and game clocks use the frame's time instead.
pub trait Clock {
    /// The present moment.
    fn now(&self) -> Timestamp;
    /// Where the player lives.
    fn zone(&self) -> TimeZone;
}

/// A short piece of work with the data folder.
pub type Task = Box<dyn FnOnce() + Send>;

/// Does tasks one at a time, in order, and never in a way that keeps a frame waiting for a disk.
pub trait Queue {
    /// Puts `task` behind all earlier ones. It must not be done before this returns.
    fn push(&self, task: Task);
}

/// What a file that the player opens or saves is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    /// A game to watch or review.
    Game,
    /// An account with all that it has.
    Backup,
}

impl FileKind {
    /// The most bytes that are read.
    pub fn limit(self) -> u64 {
        match self {
            Self::Game => Replay::MAX_BYTES as u64,
            Self::Backup => Backup::MAX_BYTES,
        }
    }
}

/// The files outside the data folder, which only the player can point to.
pub trait Files {
    /// Asks the player for a file, and reads it. Gives none if they choose none.
    fn pick(&self, kind: FileKind) -> Pending<Option<Result<Vec<u8>, ReadError>>>;

    /// Reads a file that was dropped on the window.
    fn read_dropped(&self, path: &Path, kind: FileKind) -> Pending<Result<Vec<u8>, ReadError>>;

    /// Hands the player a file, and tells where it went. Gives none if they choose no place.
    fn save_as(&self, name: &str, bytes: Vec<u8>) -> Pending<Option<Result<PathBuf, DiskError>>>;

    /// Whether a player can get at files in the data folder, so that exports may simply go there.
    fn shows_data_folder(&self) -> bool;
}
