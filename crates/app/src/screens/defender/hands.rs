//! From the keys and buttons of each frame to the controls of each tick.

use defender::{Control, Controls};
use egui::{Event, Key};
use ui_kit::gamepad::Buttons;
use ui_kit::keys::key_name;

use super::bindings::{ACTIONS, Bindings, Slot, physical_key};

/// What the player holds, and the presses that no tick has seen yet.
#[derive(Default)]
pub struct Hands {
    bindings: Bindings,
    keys: Vec<Key>,
    buttons: Buttons,
    /// For each of [`ACTIONS`]. These are what make a tap shorter than a frame count.
    presses: [u8; ACTIONS.len()],
    last_tick: Controls,
    on_pad: bool,
}

impl Hands {
    /// Hands that hold nothing.
    pub fn new(bindings: Bindings) -> Self {
        Self { bindings, ..Self::default() }
    }

    /// Takes in one frame's input.
    pub fn feel(&mut self, events: &[Event], buttons: Buttons) {
        for event in events {
            let Some(key) = physical_key(event) else { continue };
            if matches!(event, Event::Key { pressed: false, .. }) {
                self.keys.retain(|held| *held != key);
            } else if let Some(action) = self.bindings.action_of(key)
                && !self.keys.contains(&key)
            {
                self.press(action);
                self.keys.push(key);
                self.on_pad = false;
            }
        }
        for (index, action) in ACTIONS.iter().enumerate() {
            if buttons.contains(action.button) && !self.buttons.contains(action.button) {
                self.press(index);
                self.on_pad = true;
            }
        }
        self.buttons = buttons;
    }

    /// The controls for the next tick.
    pub fn controls(&mut self) -> Controls {
        let mut controls = Controls::NONE;
        for (index, action) in ACTIONS.iter().enumerate() {
            let waits = self.presses[index] > 0;
            // The rules notice a press only after a tick without the control.
            let on = if waits { !self.last_tick.holds(action.control) } else { self.holds(index) };
            if on {
                self.presses[index] -= u8::from(waits);
                controls = controls.with(action.control);
            }
        }
        self.last_tick = controls;
        controls
    }

    /// Drops the taps made while the world stood still.
    pub fn forget_presses(&mut self) {
        self.presses.fill(0);
    }

    pub fn release_all(&mut self) {
        *self = Self { on_pad: self.on_pad, ..Self::new(self.bindings) };
    }

    /// What to press for `control`, on whichever of keyboard and pad was used last.
    pub fn name_for(&self, control: Control) -> &'static str {
        match ACTIONS.iter().position(|action| action.control == control) {
            Some(action) if self.on_pad => ACTIONS[action].button_name(),
            Some(action) => key_name(self.bindings.key(Slot { action, choice: 0 })),
            None => "",
        }
    }

    fn press(&mut self, action: usize) {
        if !self.holds(action) {
            self.presses[action] = self.presses[action].saturating_add(1);
        }
    }

    fn holds(&self, action: usize) -> bool {
        self.buttons.contains(ACTIONS[action].button)
            || self.keys.iter().any(|&key| self.bindings.action_of(key) == Some(action))
    }
}

#[cfg(test)]
mod tests {
    use egui::Modifiers;

    use super::*;

    /// Whether Turn is held on each of the five ticks after one frame with these keys.
    fn turns(keys: &[(Key, bool)]) -> [u8; 5] {
        let event = |&(key, pressed): &(Key, bool)| Event::Key {
            key: Key::Q,
            physical_key: Some(key),
            pressed,
            repeat: false,
            modifiers: Modifiers::SHIFT,
        };
        let mut hands = Hands::default();
        hands.feel(&keys.iter().map(event).collect::<Vec<_>>(), Buttons::default());
        [(); 5].map(|()| hands.controls().holds(Control::Turn).into())
    }

    #[test]
    fn every_tap_within_a_frame_counts() {
        let (down, up) = ((Key::R, true), (Key::R, false));
        assert_eq!(turns(&[down, up]), [1, 0, 0, 0, 0]);
        assert_eq!(turns(&[down, up, down, up]), [1, 0, 1, 0, 0]);
        assert_eq!(turns(&[down, up, down]), [1, 0, 1, 1, 1]);
    }

    #[test]
    fn a_control_is_held_without_a_break_for_as_long_as_either_key_is() {
        assert_eq!(turns(&[(Key::R, true), (Key::R, true)]), [1; 5]);
        assert_eq!(turns(&[(Key::R, true), (Key::I, true), (Key::R, false)]), [1; 5]);
    }
}
