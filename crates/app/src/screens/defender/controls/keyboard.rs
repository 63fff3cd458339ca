//! The table of keys, and changing one.

use defender::Tuning;
use egui::accesskit::Role;
use egui::{Color32, Event, FocusDirection, Key, Rect, Ui};
use ui_kit::gamepad::PadButton;
use ui_kit::keys::key_name;
use ui_kit::layout::{Cut, next_row, scrolled};
use ui_kit::theme::{Palette, TextStyle, Theme};
use ui_kit::widgets::{Label, announce, control, describe, focus_ring};
use ui_kit::{gamepad, tr};

use crate::screen::Cx;
use crate::screens::defender::bindings::{ACTIONS, Bindings, Clash, PAUSE, Slot, fresh_press};

const CAP_RADIUS: f32 = 8.0;
const ROW_GAP: f32 = 5.0;

/// The player's keys.
pub struct Keyboard {
    bindings: Bindings,
    status: Status,
}

/// What the line under the table says.
#[derive(Clone, Copy)]
enum Status {
    Idle,
    /// The next key goes in this slot. The last one tried may have been refused.
    Asking(Slot, Option<(Key, Clash)>),
    Restored,
}

impl Keyboard {
    pub fn new(bindings: Bindings) -> Self {
        Self { bindings, status: Status::Idle }
    }

    pub fn restore_defaults(&mut self, cx: &mut Cx<'_>) {
        *self = Self { bindings: Bindings::default(), status: Status::Restored };
        cx.session.preferences.set(&self.bindings);
    }

    /// While a key is being asked for, takes every key before any widget can act on it.
    pub fn listen(&mut self, ui: &Ui, cx: &mut Cx<'_>) {
        let Status::Asking(slot, _) = self.status else { return };
        let pressed = ui.input_mut(|input| {
            let pressed = input.events.iter().find_map(fresh_press);
            input.events.retain(|event| !matches!(event, Event::Key { .. }));
            pressed
        });
        ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
        // A pad must not press keys now, or they would be bound.
        let pad_gave_up = gamepad::capture(ui).contains(PadButton::East);
        let gave_up = pad_gave_up
            || ui.input(|input| input.pointer.any_pressed())
            || pressed == Some(Key::Escape);
        if gave_up {
            self.status = Status::Idle;
        } else if let Some(key) = pressed {
            self.status = match self.bindings.bind(slot, key) {
                Ok(()) => Status::Idle,
                Err(clash) => Status::Asking(slot, Some((key, clash))),
            };
            cx.session.preferences.set(&self.bindings);
        }
    }

    pub fn show(&mut self, ui: &mut Ui, mut room: Rect, tuning: &Tuning) {
        let [_, keys, other_keys, pad] = cells(room.cut_top(24.0, 4.0));
        let caption = |key| Label::caption(tr!(ui, key)).centred();
        caption("defender-keys-page").paint(ui.painter(), keys.union(other_keys));
        caption("defender-gamepad").paint(ui.painter(), pad);
        let status = room.cut_bottom(38.0, 4.0);

        let used: Vec<_> = (0..ACTIONS.len()).filter(|&i| ACTIONS[i].is_used_by(tuning)).collect();
        let height = (room.height() / (used.len() + 1) as f32 - ROW_GAP).clamp(26.0, 42.0);
        scrolled(ui, room, "keys", |ui| {
            ui.spacing_mut().item_spacing.y = ROW_GAP;
            for action in used {
                let row = next_row(ui, height);
                self.action_row(ui, row, action);
            }
            let row = next_row(ui, height);
            pause_row(ui, row);
        });
        let (text, colour) = self.status_line(ui);
        announce(ui, "defender-keys", &text);
        Label::new(text, TextStyle::SMALL).colour(colour).wrapped().paint(ui.painter(), status);
    }

    fn action_row(&mut self, ui: &mut Ui, row: Rect, action: usize) {
        let (colours, name) = (Theme::of(ui).colours, ACTIONS[action].name(ui));
        let [title, first, second, pad] = cells(row);
        Label::new(&name, TextStyle::BODY).paint(ui.painter(), title);
        for (choice, rect) in [first, second].into_iter().enumerate() {
            let slot = Slot { action, choice };
            let key = key_name(self.bindings.key(slot));
            let label = tr!(ui, "defender-key", action = &*name, number = choice + 1, key = key);
            let response = control(ui, rect, Role::Button, &label);
            if response.clicked() {
                self.status = Status::Asking(slot, None);
                response.request_focus();
            }
            let is_asked = matches!(self.status, Status::Asking(asked, _) if asked == slot);
            let resting = colours.hovered(colours.raised, f32::from(response.hovered()));
            let (text, fill) = if is_asked { ("?", colours.info) } else { (key, resting) };
            ui.painter().rect_filled(rect, CAP_RADIUS, fill);
            let cap = Label::new(text, TextStyle::STRONG).colour(Palette::ink_on(fill)).centred();
            cap.paint(ui.painter(), rect.inset(4.0, 0.0));
            focus_ring(ui, &response, CAP_RADIUS);
        }
        pad_cell(ui, pad, &name, ACTIONS[action].button_name());
    }

    fn status_line(&self, ui: &Ui) -> (String, Color32) {
        let colours = Theme::of(ui).colours;
        match self.status {
            Status::Idle => (tr!(ui, "defender-keys-note"), colours.dim),
            Status::Restored => (tr!(ui, "defender-restored"), colours.good),
            Status::Asking(slot, None) => (
                tr!(ui, "defender-press-key", action = ACTIONS[slot.action].name(ui)),
                colours.info,
            ),
            Status::Asking(_, Some((key, Clash::Reserved))) => {
                (tr!(ui, "defender-key-reserved", key = key_name(key)), colours.danger)
            }
            Status::Asking(_, Some((_, Clash::Modifier))) => {
                (tr!(ui, "defender-key-modifier"), colours.danger)
            }
            Status::Asking(_, Some((key, Clash::TakenBy(other)))) => {
                let (key, action) = (key_name(key), other.name(ui));
                (tr!(ui, "defender-key-taken", key = key, action = action), colours.danger)
            }
        }
    }
}

/// The room in `row` for an action's name, its two keys and its button.
fn cells(mut row: Rect) -> [Rect; 4] {
    let width = row.width();
    let [pad, second, first] = [0.16, 0.2, 0.2].map(|share| row.cut_right(width * share, 8.0));
    [row, first, second, pad]
}

fn pause_row(ui: &mut Ui, row: Rect) {
    let ([title, first, second, pad], name) = (cells(row), tr!(ui, "pause"));
    let keys = [Key::Escape, PAUSE].map(key_name);
    Label::new(&name, TextStyle::BODY).paint(ui.painter(), title);
    for (key, cell) in keys.into_iter().zip([first, second]) {
        Label::new(key, TextStyle::STRONG).dim().centred().paint(ui.painter(), cell);
    }
    describe(ui, title, Role::Label, &format!("{name}: {}", keys.join(", ")));
    pad_cell(ui, pad, &name, "Start");
}

fn pad_cell(ui: &mut Ui, cell: Rect, action: &str, button: &str) {
    Label::new(button, TextStyle::STRONG).dim().centred().paint(ui.painter(), cell);
    describe(
        ui,
        cell,
        Role::Label,
        &tr!(ui, "defender-pad-button", action = action, button = button),
    );
}
