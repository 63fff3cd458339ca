//! The table of keys and pad buttons, and changing one.

use defender::{Crew, Seat, Tuning};
use egui::accesskit::Role;
use egui::{Color32, Event, FocusDirection, Key, Rect, Ui};
use ui_kit::gamepad::Buttons;
use ui_kit::keys::key_name;
use ui_kit::layout::{Cut, next_row, scrolled};
use ui_kit::theme::{Palette, TextStyle, Theme};
use ui_kit::widgets::{Label, Segmented, announce, control, describe, focus_ring};
use ui_kit::{gamepad, tr};

use crate::screen::Cx;
use crate::screens::defender::input::{
    ACTIONS, KeyBindings, PAUSE, PadBindings, PairKeys, Refusal, Slot, fresh_press,
};
use crate::views::defender::words;

const CAP_RADIUS: f32 = 8.0;
const ROW_GAP: f32 = 5.0;

/// The player's keys and pad buttons.
pub struct BindingsTable {
    /// Whether these are the keys of two players, who have a column each.
    is_for_pair: bool,
    keys: KeyBindings,
    pad: PadBindings,
    status: Status,
    /// The pad's buttons a frame ago, since the one that chose a cell must not be bound to it.
    pad_before: Buttons,
}

/// A place in the table that can be changed.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Cell {
    Key(Slot),
    /// The button of the action with this index.
    Button(usize),
}

/// What the line under the table says.
#[derive(Clone, Copy)]
enum Status {
    Idle,
    /// The next key or button goes in this cell. The last key tried may have been refused.
    Asking(Cell, Option<(Key, Refusal)>),
    /// This cell gave up what it had, and took what was replaced.
    Swapped(Cell),
    Restored,
}

impl Cell {
    fn action_name(self, ui: &Ui) -> String {
        let (Self::Key(Slot { action, .. }) | Self::Button(action)) = self;
        ACTIONS[action].name(ui)
    }
}

impl BindingsTable {
    pub fn new(is_for_pair: bool, cx: &mut Cx<'_>) -> Self {
        let preferences = &mut cx.session.preferences;
        let keys = if is_for_pair { preferences.get::<PairKeys>().0 } else { preferences.get() };
        Self {
            is_for_pair,
            keys,
            pad: preferences.get(),
            status: Status::Idle,
            pad_before: Buttons::default(),
        }
    }

    pub fn restore_defaults(&mut self, cx: &mut Cx<'_>) {
        self.keys = if self.is_for_pair { PairKeys::default().0 } else { KeyBindings::default() };
        self.pad = PadBindings::default();
        self.settle(Status::Restored, cx);
    }

    /// While a key or button is being asked for, takes them all before any widget can act on one.
    pub fn listen(&mut self, ui: &Ui, cx: &mut Cx<'_>) {
        let Status::Asking(cell, _) = self.status else { return };
        let key = ui.input_mut(|input| {
            let pressed = input.events.iter().find_map(fresh_press);
            input.events.retain(|event| !matches!(event, Event::Key { .. }));
            pressed
        });
        ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
        // A pad must not press keys now, or they would be bound.
        let buttons = gamepad::capture(ui);
        let button = PadBindings::newly_pressed(buttons, self.pad_before);
        self.pad_before = buttons;
        let status = match (cell, key, button) {
            _ if key == Some(Key::Escape) || ui.input(|i| i.pointer.any_pressed()) => Status::Idle,
            (Cell::Key(slot), Some(key), _) => match self.keys.bind(slot, key) {
                Ok(other) => other.map(Cell::Key).map_or(Status::Idle, Status::Swapped),
                Err(refusal) => Status::Asking(cell, Some((key, refusal))),
            },
            (Cell::Button(action), _, Some(button)) => self
                .pad
                .bind(action, button)
                .map(Cell::Button)
                .map_or(Status::Idle, Status::Swapped),
            // Whoever has only a pad in hand must be able to get out.
            (Cell::Key(_), None, Some(_)) => Status::Idle,
            _ => return,
        };
        self.settle(status, cx);
    }

    /// Draws the choice of whose keys these are, and the columns' headings.
    fn headings(&mut self, ui: &mut Ui, room: &mut Rect, cx: &mut Cx<'_>) {
        let crews = [(false, Crew::Solo), (true, Crew::Pair)]
            .map(|(is_pair, crew)| (is_pair, words::crew_name(ui, crew)));
        let choice = room.cut_top(Theme::of(ui).sizes.pressable(34.0), 2.0);
        if Segmented::new(tr!(ui, "defender-keys-page"), crews).at(
            ui,
            choice,
            &mut self.is_for_pair,
        ) {
            *self = Self::new(self.is_for_pair, cx);
        }
        let [_, first, second, pad] = columns(room.cut_top(24.0, 2.0));
        let caption = |text, place| Label::caption(text).centred().paint(ui.painter(), place);
        caption(tr!(ui, "defender-gamepad"), pad);
        if self.is_for_pair {
            caption(words::seat_name(ui, Crew::Pair, Seat::First), first);
            caption(words::seat_name(ui, Crew::Pair, Seat::Second), second);
        } else {
            caption(tr!(ui, "defender-keys-page"), first.union(second));
        }
    }

    pub fn show(&mut self, ui: &mut Ui, mut room: Rect, tuning: &Tuning, cx: &mut Cx<'_>) {
        self.headings(ui, &mut room, cx);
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

    fn settle(&mut self, status: Status, cx: &mut Cx<'_>) {
        self.status = status;
        if self.is_for_pair {
            cx.session.preferences.set(&PairKeys(self.keys));
        } else {
            cx.session.preferences.set(&self.keys);
        }
        cx.session.preferences.set(&self.pad);
    }

    fn content(&self, cell: Cell) -> &'static str {
        match cell {
            Cell::Key(slot) => key_name(self.keys.key(slot)),
            Cell::Button(action) => self.pad.label(action),
        }
    }

    fn action_row(&mut self, ui: &mut Ui, row: Rect, action: usize) {
        let [title, first, second, pad] = columns(row);
        Label::new(ACTIONS[action].name(ui), TextStyle::BODY).paint(ui.painter(), title);
        self.cell(ui, first, Cell::Key(Slot { action, choice: 0 }));
        self.cell(ui, second, Cell::Key(Slot { action, choice: 1 }));
        self.cell(ui, pad, Cell::Button(action));
    }

    fn cell(&mut self, ui: &mut Ui, rect: Rect, cell: Cell) {
        let (colours, action, content) =
            (Theme::of(ui).colours, cell.action_name(ui), self.content(cell));
        let label = match cell {
            Cell::Key(slot) if self.is_for_pair => {
                tr!(
                    ui,
                    "defender-pair-key",
                    action = action,
                    number = slot.choice + 1,
                    key = content
                )
            }
            Cell::Key(slot) => {
                tr!(ui, "defender-key", action = action, number = slot.choice + 1, key = content)
            }
            Cell::Button(_) => tr!(ui, "defender-pad-button", action = action, button = content),
        };
        let response = control(ui, rect, Role::Button, &label);
        if response.clicked() {
            (self.status, self.pad_before) = (Status::Asking(cell, None), gamepad::capture(ui));
            response.request_focus();
            ui.request_repaint();
        }
        let is_asked = matches!(self.status, Status::Asking(asked, _) if asked == cell);
        let resting = colours.hovered(colours.raised, f32::from(response.hovered()));
        let (text, fill) = if is_asked { ("?", colours.info) } else { (content, resting) };
        ui.painter().rect_filled(rect, CAP_RADIUS, fill);
        let cap = Label::new(text, TextStyle::STRONG).colour(Palette::ink_on(fill)).centred();
        cap.paint(ui.painter(), rect.inset(4.0, 0.0));
        focus_ring(ui, &response, CAP_RADIUS);
    }

    fn status_line(&self, ui: &Ui) -> (String, Color32) {
        let colours = Theme::of(ui).colours;
        match self.status {
            Status::Idle if self.is_for_pair => (tr!(ui, "defender-pair-keys-note"), colours.dim),
            Status::Idle => (tr!(ui, "defender-keys-note"), colours.dim),
            Status::Restored => (tr!(ui, "defender-restored"), colours.good),
            Status::Swapped(cell) => {
                let (action, key) = (cell.action_name(ui), self.content(cell));
                (tr!(ui, "defender-swapped", action = action, key = key), colours.good)
            }
            Status::Asking(cell @ Cell::Key(_), None) => {
                (tr!(ui, "defender-press-key", action = cell.action_name(ui)), colours.info)
            }
            Status::Asking(cell @ Cell::Button(_), None) => {
                (tr!(ui, "defender-press-button", action = cell.action_name(ui)), colours.info)
            }
            Status::Asking(_, Some((key, Refusal::Reserved))) => {
                (tr!(ui, "defender-key-reserved", key = key_name(key)), colours.danger)
            }
            Status::Asking(_, Some((_, Refusal::Modifier))) => {
                (tr!(ui, "defender-key-modifier"), colours.danger)
            }
        }
    }
}

/// The room in `row` for an action's name, its two keys and its button.
fn columns(mut row: Rect) -> [Rect; 4] {
    let width = row.width();
    let [pad, second, first] = [0.16, 0.2, 0.2].map(|share| row.cut_right(width * share, 8.0));
    [row, first, second, pad]
}

fn pause_row(ui: &mut Ui, row: Rect) {
    let ([title, cells @ ..], name) = (columns(row), tr!(ui, "pause"));
    let fixed = [key_name(Key::Escape), key_name(PAUSE), "Start"];
    Label::new(&name, TextStyle::BODY).paint(ui.painter(), title);
    for (text, cell) in fixed.into_iter().zip(cells) {
        Label::new(text, TextStyle::STRONG).dim().centred().paint(ui.painter(), cell);
    }
    describe(ui, title, Role::Label, &format!("{name}: {}", fixed.join(", ")));
}
