//! Which keys and pad buttons work which controls.

use std::collections::BTreeMap;

use defender::{Control, Tuning};
use egui::{Context, Event, Key};
use serde::{Deserialize, Serialize};
use session::Preference;
use ui_kit::gamepad::PadButton;
use ui_kit::tr;

/// Pauses, as Esc does.
pub const PAUSE: Key = Key::P;
/// These work the pause, the menus and the window. Were Enter to fire, mashing it would skip game over.
const RESERVED: [Key; 5] = [Key::Escape, PAUSE, Key::Enter, Key::Tab, Key::F11];
/// While one of these is held, other keys cut, quit or switch windows instead of flying the ship.
const MODIFIERS: [Key; 6] = {
    use Key::{AltLeft, AltRight, ControlLeft, ControlRight, SuperLeft, SuperRight};
    [ControlLeft, ControlRight, AltLeft, AltRight, SuperLeft, SuperRight]
};

/// A control as the player meets it.
#[derive(Debug, PartialEq, Eq)]
pub struct Action {
    pub control: Control,
    /// The message that names it, which is also its key in the settings file.
    name: &'static str,
    default_keys: [Key; 2],
    pub button: PadButton,
}

pub const ACTIONS: [Action; 9] = [
    action(Control::Climb, "defender-climb", [Key::ArrowUp, Key::W], PadButton::Up),
    action(Control::Dive, "defender-dive", [Key::ArrowDown, Key::S], PadButton::Down),
    action(Control::Left, "defender-left", [Key::ArrowLeft, Key::A], PadButton::Left),
    action(Control::Right, "defender-right", [Key::ArrowRight, Key::D], PadButton::Right),
    action(Control::Fire, "defender-fire", [Key::Space, Key::K], PadButton::South),
    action(Control::Turn, "defender-turn", [Key::R, Key::I], PadButton::RightShoulder),
    action(Control::Brake, "defender-brake", [Key::B, Key::M], PadButton::LeftShoulder),
    action(Control::Jump, "defender-jump", [Key::H, Key::Backspace], PadButton::North),
    action(Control::Bomb, "defender-bomb", [Key::X, Key::O], PadButton::West),
];

const fn action(control: Control, name: &'static str, keys: [Key; 2], pad: PadButton) -> Action {
    Action { control, name, default_keys: keys, button: pad }
}

impl Action {
    pub fn name(&self, ctx: &Context) -> String {
        tr!(ctx, self.name)
    }

    /// Whether it does anything in a game played by `tuning`.
    pub fn is_used_by(&self, tuning: &Tuning) -> bool {
        self.control != Control::Bomb || tuning.stock.bombs > 0
    }

    /// Its button, as most pads label it.
    pub fn button_name(&self) -> &'static str {
        match self.button {
            PadButton::Up => "↑",
            PadButton::Down => "↓",
            PadButton::Left => "←",
            PadButton::Right => "→",
            PadButton::South => "A",
            PadButton::East => "B",
            PadButton::West => "X",
            PadButton::North => "Y",
            PadButton::LeftShoulder => "LB",
            PadButton::RightShoulder => "RB",
            PadButton::Select => "Select",
            PadButton::Start => "Start",
        }
    }
}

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
pub enum Clash {
    Reserved,
    Modifier,
    TakenBy(&'static Action),
}

impl Clash {
    /// Why no action can have `key`, if none can.
    fn of(key: Key) -> Option<Self> {
        let modifier = MODIFIERS.contains(&key).then_some(Self::Modifier);
        RESERVED.contains(&key).then_some(Self::Reserved).or(modifier)
    }
}

/// Two keys for each of [`ACTIONS`]. No key is reserved or there twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Stored", into = "Stored")]
pub struct Bindings([[Key; 2]; ACTIONS.len()]);

/// The names of each action's keys.
type Stored = BTreeMap<String, [String; 2]>;

impl Default for Bindings {
    fn default() -> Self {
        Self(ACTIONS.map(|action| action.default_keys))
    }
}

impl Preference for Bindings {
    const KEY: &'static str = "defender-keys";
}

impl Bindings {
    pub fn key(&self, slot: Slot) -> Key {
        self.0[slot.action][slot.choice]
    }

    /// The index in [`ACTIONS`] of what `key` does.
    pub fn action_of(&self, key: Key) -> Option<usize> {
        self.0.iter().position(|keys| keys.contains(&key))
    }

    /// Puts `key` in `slot`. If it is the same action's other key, the two change places.
    pub fn bind(&mut self, slot: Slot, key: Key) -> Result<(), Clash> {
        if let Some(clash) = Clash::of(key) {
            return Err(clash);
        }
        match self.action_of(key) {
            Some(other) if other != slot.action => return Err(Clash::TakenBy(&ACTIONS[other])),
            Some(_) if self.key(slot) != key => self.0[slot.action].reverse(),
            _ => self.0[slot.action][slot.choice] = key,
        }
        Ok(())
    }
}

impl TryFrom<Stored> for Bindings {
    type Error = &'static str;

    fn try_from(stored: Stored) -> Result<Self, Self::Error> {
        let mut bindings = Self::default();
        for (action, keys) in ACTIONS.iter().zip(&mut bindings.0) {
            for (key, name) in keys.iter_mut().zip(stored.get(action.name).into_iter().flatten()) {
                *key = Key::from_name(name).ok_or("no key has this name")?;
            }
        }
        let keys = bindings.0.as_flattened();
        let clashes = |(index, &key)| Clash::of(key).is_some() || keys[..index].contains(&key);
        if keys.iter().enumerate().any(clashes) { Err("two keys clash") } else { Ok(bindings) }
    }
}

impl From<Bindings> for Stored {
    fn from(bindings: Bindings) -> Self {
        let names = bindings.0.map(|keys| keys.map(|key| key.name().to_owned()));
        ACTIONS.iter().map(|action| action.name.to_owned()).zip(names).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_control_has_an_action() {
        assert!(Control::ALL.iter().all(|&control| ACTIONS.iter().any(|a| a.control == control)));
    }

    #[test]
    fn any_key_that_can_be_bound_is_read_back() {
        for &key in Key::ALL {
            let mut bindings = Bindings::default();
            let _ = bindings.bind(Slot { action: 0, choice: 0 }, key);
            assert_eq!(Bindings::try_from(Stored::from(bindings)), Ok(bindings), "{key:?}");
        }
    }

    #[test]
    fn stored_keys_that_clash_or_are_unknown_are_refused() {
        let read =
            |keys| serde_json::from_str::<Bindings>(&format!(r#"{{"defender-fire":{keys}}}"#));
        assert!(read(r#"["J","L"]"#).is_ok());
        for keys in [r#"["W","L"]"#, r#"["L","L"]"#, r#"["P","L"]"#, r#"["Any","L"]"#, r#"["L"]"#] {
            assert!(read(keys).is_err(), "{keys}");
        }
    }
}
