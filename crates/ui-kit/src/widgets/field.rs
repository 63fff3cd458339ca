//! A line of text that the player types.

use egui::text::{CCursor, CCursorRange};
use egui::{
    Align2, EventFilter, Frame, IMEPurpose, Id, Key, Margin, Rect, Response, Stroke, StrokeKind,
    TextBuffer, TextEdit, Ui,
};

use super::{autofocus, focus_ring};
use crate::theme::{RADIUS, TextStyle, Theme};

/// A text field. Its caption and its error message are the caller's to draw.
#[must_use]
pub struct Field<'a> {
    label: &'a str,
    text: &'a mut dyn TextBuffer,
    limit: usize,
    secrecy: Secrecy,
    invalid: bool,
    default: bool,
}

/// Whether a field holds a password, and whether that shows.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Secrecy {
    None,
    Hidden,
    Revealed,
}

/// What happened to a field this frame.
pub struct Typed {
    pub response: Response,
    /// Enter was pressed in it.
    pub submitted: bool,
}

impl<'a> Field<'a> {
    /// A field of at most `limit` characters. No other on the screen may have this `label`.
    pub fn new(label: &'a str, text: &'a mut dyn TextBuffer, limit: usize) -> Self {
        Self { label, text, limit, secrecy: Secrecy::None, invalid: false, default: false }
    }

    /// Holds a password, which is kept out of the undo history and shown only if `revealed`.
    pub fn password(self, revealed: bool) -> Self {
        Self { secrecy: if revealed { Secrecy::Revealed } else { Secrecy::Hidden }, ..self }
    }

    /// Marks what it holds as refused.
    pub fn invalid(self, invalid: bool) -> Self {
        Self { invalid, ..self }
    }

    /// Has the focus when nothing else does.
    pub fn default_focus(self, default: bool) -> Self {
        Self { default, ..self }
    }

    /// The id of the field with `label`, for giving it the focus.
    pub fn id(label: &str) -> Id {
        Id::unique(("field", label))
    }

    /// Draws it in `rect`.
    pub fn at(self, ui: &mut Ui, rect: Rect) -> Typed {
        let (colours, id) = (Theme::of(ui).colours, Self::id(self.label));
        let outline = Stroke::new(1.5, if self.invalid { colours.danger } else { colours.line });
        ui.painter().rect(rect, RADIUS, colours.background, outline, StrokeKind::Inside);
        let edit = TextEdit::singleline(self.text)
            .id(id)
            .frame(Frame::NONE.inner_margin(Margin::symmetric(14, 0)))
            .font(TextStyle::BODY.font())
            .align(Align2::LEFT_CENTER)
            .password(self.secrecy == Secrecy::Hidden)
            .return_key(None)
            // Up and Down leave the field, since a gamepad has no Tab under its thumb.
            .event_filter(EventFilter { horizontal_arrows: true, ..EventFilter::default() })
            .char_limit(self.limit);
        let response = ui.place(rect, edit).accessible_name(self.label);
        if self.default {
            autofocus(ui, &response);
        }
        if response.gained_focus() {
            response.scroll_to_me(None);
            if !response.contains_pointer() || !ui.input(|input| input.pointer.any_down()) {
                select_all(ui, id, self.text.as_str());
            }
        }
        if self.secrecy != Secrecy::None {
            keep_secret(ui, &response);
        }
        focus_ring(ui, &response.clone().with_new_rect(rect), RADIUS);
        let submitted = response.has_focus()
            && ui.input_mut(|input| input.consume_key(egui::Modifiers::NONE, Key::Enter));
        Typed { response, submitted }
    }
}

/// Leaves no copy of what `field` holds, in its undo history or with other programs.
fn keep_secret(ui: &Ui, field: &Response) {
    if let Some(mut state) = TextEdit::load_state(ui, field.id) {
        state.clear_undoer();
        state.store(ui, field.id);
    }
    // On X11 and Wayland a selection is handed to every other program.
    let is_selection =
        |command: &_| matches!(command, egui::OutputCommand::TextSelectionSettled(_));
    if field.has_focus() {
        ui.output_mut(|output| {
            output.commands.retain(|command| !is_selection(command));
            // egui says so only of a field that shows dots.
            output.ime.iter_mut().for_each(|ime| ime.purpose = IMEPurpose::Password);
        });
    }
}

/// A field that the keyboard comes to offers its text: Tab or Enter keeps it, and a letter replaces it.
fn select_all(ui: &Ui, field: Id, text: &str) {
    if let Some(mut state) = TextEdit::load_state(ui, field) {
        let all = CCursorRange::two(CCursor::new(0), CCursor::new(text.chars().count()));
        state.cursor.set_char_range(Some(all));
        state.store(ui, field);
    }
}
