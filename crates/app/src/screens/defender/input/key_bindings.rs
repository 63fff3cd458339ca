//! Which keys work which controls.

use std::collections::BTreeMap;

use egui::{Event, Key};
use serde::{Deserialize, Serialize};
use session::Preference;

use super::actions::{ACTIONS, PAIR_KEYS};

/// Pauses, as Esc does.
pub const PAUSE: Key = Key::P;
/// These work the pause, the menus and the window. Were Enter to fire, mashing it would skip game over.
const RESERVED: [Key; 5] = [Key::Escape, PAUSE, Key::Enter, Key::Tab, Key::F11];
/// While one of these is held, other keys cut, quit or switch windows instead of flying the ship.
const MODIFIERS: [Key; 6] = {
    use Key::{AltLeft, AltRight, ControlLeft, ControlRight, SuperLeft, SuperRight};
    [ControlLeft, ControlRight, AltLeft, AltRight, SuperLeft, SuperRight]
};

/// The key of `event` by its place on the keyboard, whatever the layout prints there.
pub fn physical_key(event: &Event) -> Option<Key> {
    match event {
        Event::Key { key, physical_key, .. } => Some(physical_key.unwrap_or(*key)),
        _ => None,
    }
}

/// The key that `event` newly presses, by its place on the keyboard.
pub fn fresh_press(event: &Event) -> Option<Key> {
    physical_key(event).filter(|_| matches!(event, Event::Key { pressed: true, repeat: false, .. }))
}

/// One of an action's two keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot {
    /// Its index in [`ACTIONS`].
    pub action: usize,
    pub choice: usize,
}

/// Why a key cannot be bound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Reserved,
    Modifier,
}

impl Refusal {
    /// Why no action can have `key`, if none can.
    fn of(key: Key) -> Option<Self> {
        let modifier = MODIFIERS.contains(&key).then_some(Self::Modifier);
        RESERVED.contains(&key).then_some(Self::Reserved).or(modifier)
    }
}

/// Two keys for each of [`ACTIONS`]. No key is reserved or there twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Stored", into = "Stored")]
pub struct KeyBindings([[Key; 2]; ACTIONS.len()]);

/// The names of each action's keys.
type Stored = BTreeMap<String, [String; 2]>;

impl Default for KeyBindings {
    fn default() -> Self {
        Self(ACTIONS.map(|action| action.default_keys))
    }
}

impl Preference for KeyBindings {
    const KEY: &'static str = "defender-keys";
}

/// The keys of two players at one keyboard. An action's first key is the first player's.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct PairKeys(pub KeyBindings);

impl Default for PairKeys {
    fn default() -> Self {
        Self(KeyBindings(PAIR_KEYS))
    }
}

impl Preference for PairKeys {
    const KEY: &'static str = "defender-pair-keys";
}

impl KeyBindings {
    pub fn key(&self, slot: Slot) -> Key {
        self.0[slot.action][slot.choice]
    }

    /// Where `key` is bound.
    pub fn slot_of(&self, key: Key) -> Option<Slot> {
        let index = self.0.as_flattened().iter().position(|&bound| bound == key)?;
        Some(Slot { action: index / 2, choice: index % 2 })
    }

    /// Puts `key` in `slot`. Another slot that had it takes the old key, and is returned.
    pub fn bind(&mut self, slot: Slot, key: Key) -> Result<Option<Slot>, Refusal> {
        if let Some(refusal) = Refusal::of(key) {
            return Err(refusal);
        }
        let other = self.slot_of(key).filter(|&other| other != slot);
        if let Some(other) = other {
            self.0[other.action][other.choice] = self.key(slot);
        }
        self.0[slot.action][slot.choice] = key;
        Ok(other)
    }
}

impl TryFrom<Stored> for KeyBindings {
    type Error = &'static str;

    fn try_from(stored: Stored) -> Result<Self, Self::Error> {
        let mut bindings = Self::default();
        for (action, keys) in ACTIONS.iter().zip(&mut bindings.0) {
            for (key, name) in keys.iter_mut().zip(stored.get(action.name).into_iter().flatten()) {
                *key = Key::from_name(name).ok_or("no key has this name")?;
            }
        }
        let keys = bindings.0.as_flattened();
        let clashes = |(index, &key)| Refusal::of(key).is_some() || keys[..index].contains(&key);
        if keys.iter().enumerate().any(clashes) { Err("two keys clash") } else { Ok(bindings) }
    }
}

impl From<KeyBindings> for Stored {
    fn from(bindings: KeyBindings) -> Self {
        let names = bindings.0.map(|keys| keys.map(|key| key.name().to_owned()));
        ACTIONS.iter().map(|action| action.name.to_owned()).zip(names).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_key_that_can_be_bound_is_read_back() {
        for &key in Key::ALL {
            let mut bindings = KeyBindings::default();
            let _ = bindings.bind(Slot { action: 0, choice: 0 }, key);
            assert_eq!(KeyBindings::try_from(Stored::from(bindings)), Ok(bindings), "{key:?}");
        }
    }

    #[test]
    fn no_default_key_of_a_pair_is_reserved_or_there_twice() {
        let PairKeys(keys) = PairKeys::default();
        assert_eq!(KeyBindings::try_from(Stored::from(keys)), Ok(keys));
    }

    #[test]
    fn stored_keys_that_clash_or_are_unknown_are_refused() {
        let read =
            |keys| serde_json::from_str::<KeyBindings>(&format!(r#"{{"defender-fire":{keys}}}"#));
        assert!(read(r#"["J","L"]"#).is_ok());
        for keys in [r#"["W","L"]"#, r#"["L","L"]"#, r#"["P","L"]"#, r#"["Any","L"]"#, r#"["L"]"#] {
            assert!(read(keys).is_err(), "{keys}");
        }
    }
}
