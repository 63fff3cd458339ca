//! From the keys, buttons and touches of each frame to the controls of each tick.

mod actions;
mod crew;
mod key_bindings;
mod pad_bindings;
mod touch;

use defender::{Control, Controls, Seat, Side};
use egui::{Event, Key};
use ui_kit::gamepad::Buttons;
use ui_kit::keys::key_name;

pub use self::actions::ACTIONS;
pub use self::crew::CrewInput;
use self::key_bindings::physical_key;
pub use self::key_bindings::{KeyBindings, PAUSE, PairKeys, Refusal, Slot, fresh_press};
pub use self::pad_bindings::PadBindings;
pub use self::touch::{STICK_REACH, TouchLayout, Touches};

/// What a player flies with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    #[default]
    Keyboard,
    Pad,
    Touch,
}

/// What the player holds, and the presses that no tick has seen yet.
#[derive(Default)]
pub struct InputState {
    key_bindings: KeyBindings,
    /// Set if two share the keyboard, and so have one key each of every action.
    seat: Option<Seat>,
    pad_bindings: PadBindings,
    keys: Vec<Key>,
    buttons: Buttons,
    pub touches: Touches,
    /// What is held on all of them together.
    held: Controls,
    /// For each of [`ACTIONS`]. These are what make a tap shorter than a frame count.
    presses: [u8; ACTIONS.len()],
    last_tick: Controls,
    /// The one that was used last.
    pub device: Device,
}

impl InputState {
    /// Input with nothing held.
    pub fn new(key_bindings: KeyBindings, seat: Option<Seat>, pad_bindings: PadBindings) -> Self {
        Self { key_bindings, seat, pad_bindings, ..Self::default() }
    }

    /// Takes in one frame's input, with its touches if this player has a `layout` for them.
    pub fn update(
        &mut self,
        events: &[Event],
        buttons: Buttons,
        layout: Option<&TouchLayout>,
        now: f64,
    ) {
        for event in events {
            if layout.is_some_and(|layout| self.touches.update(event, layout, now)) {
                self.device = Device::Touch;
            } else if let Some(key) = physical_key(event) {
                self.set_key(key, matches!(event, Event::Key { pressed: true, .. }));
            }
            self.count_presses(now);
        }
        if PadBindings::newly_pressed(buttons, self.buttons).is_some() {
            self.device = Device::Pad;
        }
        self.buttons = buttons;
        self.count_presses(now);
    }

    /// The controls for the next tick of a ship that is `facing` a side.
    pub fn controls(&mut self, facing: Side) -> Controls {
        // The rules notice a press only after a tick without the control.
        let was_off = |control| !self.last_tick.holds(control);
        let slide = self.touches.turn_to.take_if(|_| was_off(Control::Turn));
        let turn = slide.filter(|&side| side != facing).map(|_| Control::Turn);
        let mut controls: Controls = turn.into_iter().collect();
        for (action, presses) in ACTIONS.iter().zip(&mut self.presses) {
            let waits = *presses > 0;
            let is_on =
                if waits { was_off(action.control) } else { self.held.holds(action.control) };
            if is_on {
                *presses -= u8::from(waits);
                controls = controls.with(action.control);
            }
        }
        self.last_tick = controls;
        controls
    }

    pub fn holds(&self, control: Control) -> bool {
        self.held.holds(control)
    }

    /// Drops the taps made while the world stood still.
    pub fn forget_presses(&mut self) {
        self.presses.fill(0);
        self.touches.turn_to = None;
    }

    pub fn release_all(&mut self) {
        *self = Self {
            device: self.device,
            ..Self::new(self.key_bindings, self.seat, self.pad_bindings)
        };
    }

    /// What to press for `control`: on the pad if that was used last, and else on the keyboard.
    pub fn name_for(&self, control: Control) -> &'static str {
        match ACTIONS.iter().position(|action| action.control == control) {
            Some(action) if self.device == Device::Pad => self.pad_bindings.label(action),
            Some(action) => key_name(
                self.key_bindings.key(Slot { action, choice: self.seat.map_or(0, Seat::index) }),
            ),
            None => "",
        }
    }

    fn set_key(&mut self, key: Key, is_down: bool) {
        self.keys.retain(|held| *held != key);
        let is_for_seat = |slot: Slot| self.seat.is_none_or(|seat| seat.index() == slot.choice);
        if is_down && self.key_bindings.slot_of(key).is_some_and(is_for_seat) {
            self.keys.push(key);
            self.device = Device::Keyboard;
        }
    }

    /// Works out what is held now, and counts a press for each control that was not before.
    fn count_presses(&mut self, now: f64) {
        let keyed =
            self.keys.iter().filter_map(|&key| Some(self.key_bindings.slot_of(key)?.action));
        let on_pad = |action: &usize| self.buttons.contains(self.pad_bindings.button(*action));
        let actions = keyed.chain((0..ACTIONS.len()).filter(on_pad));
        let held = actions.map(|action| ACTIONS[action].control).collect::<Controls>();
        let held = held | self.touches.controls(now);
        for (action, presses) in ACTIONS.iter().zip(&mut self.presses) {
            let is_new = held.holds(action.control) && !self.held.holds(action.control);
            *presses = presses.saturating_add(is_new.into());
        }
        self.held = held;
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
        let mut input = InputState::default();
        input.update(&keys.iter().map(event).collect::<Vec<_>>(), Buttons::default(), None, 0.0);
        [(); 5].map(|()| input.controls(Side::Right).holds(Control::Turn).into())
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
