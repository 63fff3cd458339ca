//! Rows of named settings, with a refusal right under the one at fault.

use egui::{Align2, Rect, Ui};
use twenty48::{Mode, SettingsError, Size, Tile};
use ui_kit::layout::Cut;
use ui_kit::theme::{TextStyle, Theme};
use ui_kit::tr;
use ui_kit::widgets::{Label, announce, stepper};

use super::choices::Plan;
use crate::views::twenty48::words;

/// Two lines of small text, in points.
const MESSAGE_HEIGHT: f32 = 38.0;

/// Fills a rectangle with settings, from the top down.
pub struct Form<'a> {
    pub ui: &'a mut Ui,
    room: Rect,
    plan: &'a Plan,
    /// What is wrong, until it has been shown. There is room for one message.
    trouble: Option<(Field, String)>,
    has_message: bool,
}

/// The setting that a refusal is about.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Field {
    Board,
    Target,
}

impl<'a> Form<'a> {
    /// The room that `rows` settings and a message take.
    pub fn height(ui: &Ui, rows: usize) -> f32 {
        let (height, gap) = row_size(ui);
        rows as f32 * (height + gap) + MESSAGE_HEIGHT
    }

    pub fn new(ui: &'a mut Ui, room: Rect, plan: &'a Plan) -> Self {
        let trouble = plan.refusal.map(|error| (field_of(error), words::settings_error(ui, error)));
        Self { ui, room, plan, trouble, has_message: false }
    }

    /// Shows `trouble` with the board in place of any refusal.
    pub fn complain(&mut self, trouble: String) {
        self.trouble = Some((Field::Board, trouble));
    }

    /// Draws `name` at the left of the next row, and returns the room for its control.
    pub fn row(&mut self, name: &str) -> Rect {
        let (height, gap) = row_size(self.ui);
        let mut row = self.room.cut_top(height, gap);
        let caption = row.cut_left((row.width() * 0.2).clamp(56.0, 90.0), 4.0);
        Label::new(name, TextStyle::DETAIL).dim().paint(self.ui.painter(), caption);
        row
    }

    pub fn size(&mut self, size: &mut Size) {
        let row = self.row(&tr!(self.ui, "start-size"));
        let [left, right] = row.columns(20.0);
        Label::new("×", TextStyle::BODY).dim().centred().paint(self.ui.painter(), row);
        let sides: Vec<_> = (Size::MIN_SIDE..=Size::MAX_SIDE).collect();
        let mut count = |rect, key, mut value: usize| {
            stepper(self.ui, rect, (&tr!(self.ui, key), &value.to_string()), &sides, &mut value);
            value
        };
        let rows = count(left, "start-rows", size.rows());
        *size = Size::new(rows, count(right, "start-columns", size.columns())).unwrap_or(*size);
    }

    pub fn target(&mut self, target: &mut Tile) {
        let mut chosen = Some(*target);
        self.target_or_endless(&mut chosen);
        *target = chosen.unwrap_or(*target);
    }

    /// The last setting of every form, under any refusal of those above.
    pub fn target_or_endless(&mut self, target: &mut Option<Tile>) {
        self.trouble_with(Field::Board);
        let name = tr!(self.ui, "start-target");
        let endless = (self.plan.settings.mode() == Mode::Custom).then_some(None);
        let targets: Vec<_> = self.plan.targets.iter().copied().map(Some).chain(endless).collect();
        let shown = target.map_or_else(|| tr!(self.ui, "start-endless"), |tile| tile.to_string());
        let row = self.row(&name);
        stepper(self.ui, row, (&name, &shown), &targets, target);
        self.trouble_with(Field::Target);
    }

    /// Ends the form with `note`, unless a refusal has taken its room.
    pub fn finish(self, note: String) {
        if !self.has_message {
            let label = Label::new(note, TextStyle::SMALL).dim().wrapped();
            label.align(Align2::LEFT_TOP).at(self.ui, self.room);
        }
    }

    fn trouble_with(&mut self, field: Field) {
        if let Some((_, text)) = self.trouble.take_if(|(about, _)| *about == field) {
            announce(self.ui, "refused settings", &text);
            let label =
                Label::new(text, TextStyle::SMALL).colour(Theme::of(self.ui).colours.danger);
            let label = label.wrapped().align(Align2::LEFT_TOP);
            let height = label.size(self.ui.painter(), self.room.width()).y.min(MESSAGE_HEIGHT);
            let room = self.room.cut_top(height, row_size(self.ui).1);
            label.at(self.ui, room);
            self.has_message = true;
        }
    }
}

/// A row's height, and the gap below it.
fn row_size(ui: &Ui) -> (f32, f32) {
    let sizes = Theme::of(ui).sizes;
    (sizes.pressable(sizes.control * 0.88), sizes.gap * 0.75)
}

fn field_of(error: SettingsError) -> Field {
    match error {
        SettingsError::TargetTooSmall
        | SettingsError::TargetTooLarge { .. }
        | SettingsError::TargetOnBoard { .. } => Field::Target,
        _ => Field::Board,
    }
}
