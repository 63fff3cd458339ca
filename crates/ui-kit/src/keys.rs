//! Keyboard shortcuts, and the keys that screens should not hear.

use std::collections::HashMap;

use egui::{Context, Event, FocusDirection, Key, Modifiers, Ui};

use crate::abilities::Abilities;
use crate::theme::motion;

/// A key, alone or with Ctrl (Cmd on macOS).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shortcut {
    key: Key,
    command: bool,
}

impl Shortcut {
    /// Enter alone.
    pub const ENTER: Self = Self::key(Key::Enter);
    /// Esc alone.
    pub const ESCAPE: Self = Self::key(Key::Escape);

    /// `key` with no modifier.
    pub const fn key(key: Key) -> Self {
        Self { key, command: false }
    }

    /// `key` with Ctrl, or with Cmd on a Mac.
    pub const fn command(key: Key) -> Self {
        Self { key, command: true }
    }

    /// Whether the shortcut was pressed anew this frame. The press is used up.
    ///
    /// Shortcuts are deaf under a dialog, and plain ones also while the player types in a field.
    pub fn pressed(self, ui: &Ui) -> bool {
        let belongs_to_field = !self.command && self.key != Key::Escape && ui.text_edit_focused();
        if belongs_to_field || !is_listening(ui) {
            return false;
        }
        ui.input_mut(|input| {
            let press = input.events.iter().position(|event| self.is_pressed_by(event));
            press.map(|index| input.events.remove(index)).is_some()
        })
    }

    /// Whether `event` is a new press of this shortcut.
    pub fn is_pressed_by(self, event: &Event) -> bool {
        let wanted = if self.command { Modifiers::COMMAND } else { Modifiers::NONE };
        matches!(event, Event::Key { key, pressed: true, repeat: false, modifiers, .. }
            if *key == self.key && modifiers.matches_exact(wanted))
    }

    /// The shortcut as a button shows it: `Ctrl+S`.
    pub fn name(self, ctx: &Context) -> String {
        let key = key_name(self.key);
        let is_reserved = || Abilities::of(ctx).reserved_commands.contains(&self.key);
        match (self.command, ctx.os().is_mac()) {
            (false, _) => key.to_owned(),
            (true, false) if is_reserved() => format!("Alt+{key}"),
            (true, true) if is_reserved() => format!("Option+{key}"),
            (true, false) => format!("Ctrl+{key}"),
            (true, true) => format!("Cmd+{key}"),
        }
    }
}

/// What is printed on `key`.
pub fn key_name(key: Key) -> &'static str {
    match key {
        Key::Escape => "Esc",
        Key::ArrowUp => "↑",
        Key::ArrowDown => "↓",
        Key::ArrowLeft => "←",
        Key::ArrowRight => "→",
        Key::ShiftLeft => "L Shift",
        Key::ShiftRight => "R Shift",
        _ => key.symbol_or_name(),
    }
}

/// Whether keys are meant for `ui`, rather than for a dialog above it.
pub fn is_listening(ui: &Ui) -> bool {
    ui.is_enabled() && ui.memory(|memory| memory.allows_interaction(ui.layer_id()))
}

/// Takes the keyboard focus from any widget, so that arrows, Space and Enter belong to the game.
pub fn drop_focus(ctx: &Context) {
    ctx.memory_mut(|memory| {
        memory.move_focus(FocusDirection::None);
        if let Some(focused) = memory.focused() {
            memory.surrender_focus(focused);
        }
    });
}

/// Drops the repeats of a held Enter or Space, which would click through screen after screen.
pub fn drop_repeated_clicks(ctx: &Context) {
    if !ctx.text_edit_focused() {
        let is_repeat = |event: &Event| {
            matches!(event, Event::Key { key: Key::Enter | Key::Space, repeat: true, .. })
        };
        ctx.input_mut(|input| input.events.retain(|event| !is_repeat(event)));
    }
}

/// Makes Alt stand for Ctrl with the keys that the platform keeps. Call this each frame.
pub fn replace_reserved(ctx: &Context) {
    let reserved = Abilities::of(ctx).reserved_commands;
    ctx.input_mut(|input| {
        for event in &mut input.events {
            if let Event::Key { key, modifiers, .. } = event
                && *modifiers == Modifiers::ALT
                && reserved.contains(key)
            {
                *modifiers = Modifiers::COMMAND;
            }
        }
    });
}

/// What each key that is down was called when it was pressed, by its place on the keyboard.
#[derive(Default)]
pub struct HeldKeys(HashMap<Key, Key>);

impl HeldKeys {
    /// Call this each frame. A key that goes down as `+` comes up as `=` if Shift is let go first,
    /// and egui would then take every later `+` for a repeat of the first.
    pub fn follow(&mut self, ctx: &Context) {
        ctx.input_mut(|input| {
            for event in &input.events {
                let &Event::Key { key, physical_key: Some(place), pressed, .. } = event else {
                    continue;
                };
                if let Some(earlier_name) = self.0.remove(&place) {
                    input.keys_down.remove(&earlier_name);
                }
                if pressed {
                    self.0.insert(place, key);
                    input.keys_down.insert(key);
                }
            }
        });
    }
}

/// Swallows keys until they have rested, so that those still in flight cannot dismiss what has
/// just appeared. The mouse is not held back.
#[derive(Clone, Copy, Debug)]
pub struct KeyGuard {
    until: f64,
}

impl KeyGuard {
    /// A guard that is up from this frame.
    pub fn raise(ctx: &Context) -> Self {
        Self { until: ctx.time() + f64::from(motion::KEY_GUARD) }
    }

    /// Call this each frame before the widgets that it guards.
    pub fn absorb(&mut self, ctx: &Context) {
        if ctx.time() >= self.until {
            return;
        }
        // Enter and Esc are no game's keys, so a player who taps them is asking to go on.
        let is_play = |event: &Event| matches!(event, Event::Key { key, pressed: true, .. } if !matches!(key, Key::Enter | Key::Escape));
        if ctx.input(|input| input.events.iter().any(is_play)) {
            *self = Self::raise(ctx);
        }
        let is_typing =
            |event: &Event| matches!(event, Event::Key { pressed: true, .. } | Event::Text(_));
        ctx.input_mut(|input| input.events.retain(|event| !is_typing(event)));
        ctx.memory_mut(|memory| memory.move_focus(FocusDirection::None));
    }
}
