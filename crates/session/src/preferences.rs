//! Settings files in memory, and each player's preferences.

use std::sync::{Arc, Mutex, PoisonError};

use profiles::SettingsFile;
use records::Player;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::notice::Notice;
use crate::worker::Worker;

/// One part of a player's settings, defined by the screen that uses it.
pub trait Preference: Default + Serialize + DeserializeOwned {
    /// Its key in the settings file.
    const KEY: &'static str;
}

/// Every [`Preference`] of one player, with any that only a later release knows.
pub type Preferences = Settings<Map<String, Value>>;

/// The contents of a settings file. Changes are kept for the next run.
pub struct Settings<T> {
    value: T,
    file: SettingsFile,
    owner: Player,
    worker: Worker,
    /// What the queued write will store. There is one at a time, so dragging a slider holds up no save.
    unwritten: Arc<Mutex<Option<T>>>,
}

/// Whether the game that owns the save is written without being asked for.
#[derive(Serialize, Deserialize)]
pub(crate) struct Autosave(pub bool);

impl Default for Autosave {
    fn default() -> Self {
        Self(true)
    }
}

impl Preference for Autosave {
    const KEY: &'static str = "autosave";
}

/// Reads a settings file, and tells of any fault.
pub(crate) fn load<T: Default + DeserializeOwned>(
    file: &SettingsFile,
    tell: impl FnOnce(Notice),
) -> T {
    let loaded = file.load();
    if let Some(fault) = loaded.fault {
        tell(Notice::Settings(fault));
    }
    loaded.settings
}

impl<T: Clone + PartialEq + Serialize + Send + 'static> Settings<T> {
    pub(crate) fn new(value: T, file: SettingsFile, owner: Player, worker: &Worker) -> Self {
        Self { value, file, owner, worker: worker.clone(), unwritten: Arc::default() }
    }

    /// The settings as they are.
    pub fn value(&self) -> &T {
        &self.value
    }

    /// Changes the settings. Setting them to what they are costs no write.
    pub fn replace(&mut self, value: T) {
        if value == self.value {
            return;
        }
        self.value = value.clone();
        let (file, unwritten) = (self.file.clone(), Arc::clone(&self.unwritten));
        if self.unwritten.lock().unwrap_or_else(PoisonError::into_inner).replace(value).is_some() {
            return;
        }
        self.worker.write_for(&self.owner, move |state, _| {
            let latest = unwritten.lock().unwrap_or_else(PoisonError::into_inner).take();
            if let Some(Err(error)) = latest.map(|value| file.store(&value)) {
                state.tell(Notice::SettingsNotKept(error));
            }
        });
    }
}

impl Preferences {
    /// The player's choice. One that cannot be read is reset, and the player is told.
    pub fn get<P: Preference>(&mut self) -> P {
        let Some(stored) = self.value.get(P::KEY) else { return P::default() };
        P::deserialize(stored).unwrap_or_else(|_| {
            self.value.remove(P::KEY);
            self.worker.tell(Notice::PreferenceReset(P::KEY));
            P::default()
        })
    }

    /// Keeps a choice.
    pub fn set<P: Preference>(&mut self, preference: &P) {
        self.extend(serde_json::to_value(preference).map(|value| (P::KEY.to_owned(), value)));
    }

    pub(crate) fn extend(&mut self, more: impl IntoIterator<Item = (String, Value)>) {
        let mut all = self.value.clone();
        all.extend(more);
        self.replace(all);
    }
}
