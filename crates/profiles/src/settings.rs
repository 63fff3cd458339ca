//! Settings files. Their fields belong to the caller; a bad file never stops the app.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};
use storage::{DiskError, Format, Proof, ReadError, Storage};

const FORMAT: Format = Format { name: "twincade-settings", version: 1, max_bytes: 1024 * 1024 };

/// One file of settings. Give the type stored in it `#[serde(default)]`, so that it can grow.
#[derive(Clone, Debug)]
pub struct SettingsFile {
    path: PathBuf,
    storage: Arc<dyn Storage>,
}

/// Settings that are always usable, and what was wrong with their file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LoadedSettings<T> {
    /// What the file held, or else the defaults.
    pub settings: T,
    /// Why the defaults were used. A file that does not exist yet is no fault.
    pub fault: Option<SettingsFault>,
}

/// Why a settings file was not used.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SettingsFault {
    /// It could not be understood.
    Damaged {
        /// Where it went, if it could be moved.
        set_aside: Option<PathBuf>,
    },
    /// A later release wrote it. It is left alone, and changes last only until the app closes.
    Newer,
    /// The system would not hand it over.
    Unreadable(DiskError),
}

/// Keeps the caller's field names apart from the envelope's.
#[derive(Serialize, Deserialize)]
struct Body<T> {
    settings: T,
}

impl SettingsFile {
    pub(crate) fn new(path: PathBuf, storage: Arc<dyn Storage>) -> Self {
        Self { path, storage }
    }

    /// Where the file is.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Reads the settings, or falls back to the defaults and sets a damaged file aside.
    pub fn load<T: DeserializeOwned + Default>(&self) -> LoadedSettings<T> {
        let fault = match FORMAT.read(&*self.storage, &self.path, Proof::None) {
            Ok(Body { settings }) => return LoadedSettings { settings, fault: None },
            Err(ReadError::Missing) => None,
            Err(ReadError::Newer { .. }) => Some(SettingsFault::Newer),
            Err(ReadError::Unreadable(error)) => Some(SettingsFault::Unreadable(error)),
            Err(_) => Some(SettingsFault::Damaged {
                set_aside: self.storage.set_aside(&self.path, "damaged").ok(),
            }),
        };
        LoadedSettings { settings: T::default(), fault }
    }

    /// Replaces the file, unless a later release wrote it or it could not be read.
    pub fn store<T: Serialize>(&self, settings: &T) -> Result<(), DiskError> {
        match FORMAT.read::<IgnoredAny>(&*self.storage, &self.path, Proof::None) {
            Err(ReadError::Newer { .. }) => return Ok(()),
            Err(ReadError::Unreadable(error)) => return Err(error),
            _ => {}
        }
        FORMAT.write(&*self.storage, &self.path, &Body { settings }, Proof::None)
    }
}
