//! The editor of a Custom game's layout. Every change is kept at once, and can be undone.

use egui::{Align2, Event, Key, Rect, Ui, ViewportCommand};
use twenty48::{Board, Cell, ReadError, Settings, Start, Tile};
use ui_kit::keys::Shortcut;
use ui_kit::layout::Cut;
use ui_kit::theme::{CARD_RADIUS, RADIUS, TextStyle, Theme, Tone};
use ui_kit::tr;
use ui_kit::widgets::{Button, Label, button_row};

use super::choices::Plan;
use super::form::Form;
use super::{Intent, choices, details};
use crate::screen::Cx;
use crate::views::twenty48::{Canvas, palette, words};

/// A layout with its target.
#[derive(Clone, Copy, PartialEq)]
struct Draft {
    board: Board,
    target: Option<Tile>,
}

/// A button under the form.
enum Tool {
    Paste,
    Copy,
    Undo,
    Clear,
}

/// The layout editor.
pub struct Editor {
    draft: Draft,
    /// The draft before each change, and last the present one unless a stroke is under way.
    history: Vec<Draft>,
    brush: Cell,
    canvas: Canvas,
    /// Why the last paste was refused, until the next change.
    unread: Option<ReadError>,
}

impl Editor {
    /// An editor for `settings`, if they have a layout.
    pub fn open(settings: &Settings) -> Option<Self> {
        let draft = Draft { board: settings.layout()?, target: settings.target() };
        let (brush, canvas) = (Cell::Tile(Tile::TWO), Canvas::default());
        Some(Self { draft, history: vec![draft], brush, canvas, unread: None })
    }

    pub fn settings(&self) -> Settings {
        Settings::Custom { start: Start::Layout(self.draft.board), target: self.draft.target }
    }

    /// Takes a pasted board, or keeps the layout as it is and says why not.
    pub fn paste(&mut self, text: &str) {
        match Board::read(text) {
            Ok(board) => {
                let target = choices::for_pasted(board, self.draft.target).target();
                (self.draft, self.unread) = (Draft { board, target }, None);
            }
            Err(error) => self.unread = Some(error),
        }
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        body: Rect,
        plan: &Plan,
        cx: &mut Cx<'_>,
    ) -> Option<Intent> {
        let (mut room, panel) = split(ui, body);
        let Theme { sizes, touch, .. } = Theme::of(ui);
        let help = if touch || sizes.is_phone() { "editor-help-touch" } else { "editor-help" };
        let help = Label::new(tr!(ui, help), TextStyle::SMALL).dim().wrapped();
        let lines = room.cut_bottom(help.size(ui.painter(), room.width()).y, sizes.gap);
        help.align(Align2::CENTER_TOP).at(ui, lines);
        let is_in_stroke = self.canvas.show(ui, room, &mut self.draft.board, self.brush);
        let intent = self.panel(ui, panel, plan, cx);
        if !is_in_stroke && self.history.last() != Some(&self.draft) {
            self.history.push(self.draft);
            self.unread = None;
        }
        intent
    }

    fn panel(&mut self, ui: &mut Ui, rect: Rect, plan: &Plan, cx: &mut Cx<'_>) -> Option<Intent> {
        let Theme { colours, sizes, .. } = Theme::of(ui);
        ui.painter().rect_filled(
            rect,
            if sizes.is_phone() { RADIUS } else { CARD_RADIUS },
            colours.panel,
        );
        let (padding, spread) =
            if sizes.is_phone() { (6.0, 1.0) } else { (sizes.padding * 1.1, 1.1) };
        let mut room = rect.shrink(padding);
        let [left, right] = room.cut_bottom(sizes.control * spread, sizes.gap).columns(sizes.gap);
        if sizes.is_phone() {
            palette::strip(ui, room.cut_top(sizes.control, sizes.gap), &mut self.brush);
        } else {
            palette::show(ui, &mut room, &mut self.brush);
        }
        self.form(ui, room.cut_top(Form::height(ui, 2), 0.0), plan);
        if let Some(tool) = self.tools(ui, room) {
            self.use_tool(&tool, cx);
        }
        let is_done = Button::new(tr!(ui, "done")).shortcut(Shortcut::ESCAPE).at(ui, left);
        // Enter alone paints, while the board has the focus.
        let button = details::play_button(ui, plan).shortcut(Shortcut::command(Key::Enter));
        button.at(ui, right).then_some(Intent::Play).or(is_done.then_some(Intent::CloseEditor))
    }

    fn form(&mut self, ui: &mut Ui, room: Rect, plan: &Plan) {
        let mut form = Form::new(ui, room, plan);
        if let Some(error) = &self.unread {
            form.complain(words::read_error(form.ui, error));
        }
        let (old, mut size) = (self.draft.board, self.draft.board.size());
        form.size(&mut size);
        let kept = |at| if old.size().contains(at) { old.get(at) } else { Cell::Empty };
        self.draft.board = Board::from_fn(size, kept);
        if size != old.size() {
            self.draft.target =
                choices::with_target_in_reach(self.settings(), &plan.settings).target();
        }
        form.target_or_endless(&mut self.draft.target);
        let note = tr!(form.ui, "editor-note");
        form.finish(note);
    }

    fn tools(&self, ui: &mut Ui, mut room: Rect) -> Option<Tool> {
        let (sizes, key) = (Theme::of(ui).sizes, Shortcut::command);
        let undo = Button::new(tr!(ui, "editor-undo")).shortcut(key(Key::Z));
        let clipboard = [
            (Button::new(tr!(ui, "editor-paste")).shows_key(key(Key::V)), Tool::Paste),
            (Button::new(tr!(ui, "editor-copy")).shows_key(key(Key::C)), Tool::Copy),
        ];
        let changes = [
            (undo.enabled(self.history.len() > 1), Tool::Undo),
            (Button::new(tr!(ui, "editor-clear")).shortcut(key(Key::E)), Tool::Clear),
        ];
        let has_two_rows = room.height() >= 2.0 * sizes.control;
        let height = sizes.pressable(sizes.control * 0.88);
        let last = room.cut_bottom(height, sizes.gap);
        let pressed = if has_two_rows {
            button_row(ui, room.cut_bottom(height, 0.0), clipboard)
                .or(button_row(ui, last, changes))
        } else {
            button_row(ui, last, clipboard.into_iter().chain(changes))
        };
        pressed.or(ui.input(|input| input.events.contains(&Event::Copy)).then_some(Tool::Copy))
    }

    fn use_tool(&mut self, tool: &Tool, cx: &mut Cx<'_>) {
        match tool {
            // The clipboard's text comes back as an event, just as for the shortcut.
            Tool::Paste => cx.egui.send_viewport_cmd(ViewportCommand::RequestPaste),
            Tool::Copy => {
                cx.egui.copy_text(self.draft.board.to_string());
                cx.toasts.add(Tone::Info, tr!(cx.egui, "editor-copied"));
            }
            Tool::Undo => {
                self.history.pop();
                (self.draft, self.unread) = (*self.history.last().unwrap_or(&self.draft), None);
            }
            Tool::Clear => self.draft.board = Board::empty(self.draft.board.size()),
        }
    }
}

/// The room for the board, and the room for the panel beside or below it.
fn split(ui: &Ui, mut body: Rect) -> (Rect, Rect) {
    let sizes = Theme::of(ui).sizes;
    let (gap, narrowest) = (sizes.gap * 2.0, if sizes.is_phone() { 336.0 } else { 300.0 });
    let panel = if body.width() > body.height() {
        body.cut_right((body.width() * 0.4).clamp(narrowest, 420.0), gap)
    } else {
        let lowest = if sizes.is_phone() { 304.0 } else { 400.0 };
        body.cut_bottom((body.height() * 0.37).max(lowest), gap * 0.5)
    };
    (body, panel)
}
