//! The app's appearance, and each player's preferences.

use std::collections::BTreeMap;

use profiles::SettingsFile;
use records::Player;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::writer::Writer;
use super::{Notice, Pending, Store};
use crate::settings::Appearance;

/// One part of a player's settings, defined by the screen that uses it.
pub trait Preference: Default + Serialize + DeserializeOwned {
    /// Its key in the settings file.
    const KEY: &'static str;
}

/// Every [`Preference`] of one player, with any that only a later release knows.
pub(super) type Preferences = BTreeMap<String, Value>;

/// Whether the game that owns the save is written without being asked for.
#[derive(Serialize, Deserialize)]
struct Autosave(bool);

impl Default for Autosave {
    fn default() -> Self {
        Self(true)
    }
}

impl Preference for Autosave {
    const KEY: &'static str = "autosave";
}

/// Settings and their file. One write is queued at a time, so dragging a slider holds up no save.
pub(super) struct Kept<T> {
    value: T,
    file: SettingsFile,
    changed: bool,
    writing: Option<Pending<()>>,
}

impl<T: Clone + Default + Serialize + DeserializeOwned + Send + 'static> Kept<T> {
    pub fn load(file: SettingsFile, tell: impl FnOnce(Notice)) -> Self {
        let loaded = file.load();
        if let Some(fault) = loaded.fault {
            tell(Notice::Settings(fault));
        }
        Self { value: loaded.settings, file, changed: false, writing: None }
    }

    fn write(&mut self, writer: &Writer, owner: &Player, at_once: bool) {
        let is_free = self.writing.as_mut().is_none_or(|writing| writing.get().is_some());
        if self.changed && (is_free || at_once) {
            let (file, value) = (self.file.clone(), self.value.clone());
            self.changed = false;
            self.writing = Some(writer.write_for(owner, move |desk, _| {
                if let Err(error) = file.store(&value) {
                    desk.tell(Notice::SettingsNotKept(error));
                }
            }));
        }
    }
}

impl Store {
    /// How the app looks and sounds, whoever plays.
    pub fn appearance(&self) -> &Appearance {
        &self.appearance.value
    }

    /// Changes the appearance, and keeps it for the next run.
    pub fn set_appearance(&mut self, appearance: Appearance) {
        self.appearance.changed |= appearance != self.appearance.value;
        self.appearance.value = appearance;
        self.write_settings(false);
    }

    /// The current player's choice. One that cannot be read is reset, and the player is told.
    pub fn preference<P: Preference>(&mut self) -> P {
        let Some(stored) = self.preferences.value.get(P::KEY) else { return P::default() };
        P::deserialize(stored).unwrap_or_else(|_| {
            self.preferences.value.remove(P::KEY);
            self.notices.push(Notice::PreferenceReset(P::KEY));
            P::default()
        })
    }

    /// Keeps a choice for the current player. Setting it to what it is costs no write.
    pub fn set_preference<P: Preference>(&mut self, preference: &P) {
        let Ok(value) = serde_json::to_value(preference) else { return };
        let before = self.preferences.value.insert(P::KEY.to_owned(), value.clone());
        self.preferences.changed |= before != Some(value);
        self.write_settings(false);
    }

    /// Whether the current player has autosave on.
    pub fn autosave(&mut self) -> bool {
        self.preference::<Autosave>().0
    }

    /// Turns autosave on or off for the current player.
    pub fn set_autosave(&mut self, on: bool) {
        self.keeper.set_autosave(on);
        self.set_preference(&Autosave(on));
    }

    pub(super) fn write_settings(&mut self, at_once: bool) {
        self.appearance.write(&self.writer, &Player::Guest, at_once);
        self.preferences.write(&self.writer, &self.player, at_once);
    }
}
