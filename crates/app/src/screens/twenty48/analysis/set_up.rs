//! Painting a position on the analysis board.

use egui::{Key, Rect, Ui, ViewportCommand};
use twenty48::{Board, Cell, Size, Tile};
use ui_kit::keys::Shortcut;
use ui_kit::layout::Cut;
use ui_kit::theme::{TextStyle, Theme};
use ui_kit::tr;
use ui_kit::widgets::{Button, Label, button_row, stepper};

use super::places::board_and_panel;
use crate::views::twenty48::{Canvas, palette};

/// A position that is being painted.
pub struct SetUp {
    board: Board,
    brush: Cell,
    canvas: Canvas,
}

/// A button under the palette.
enum Tool {
    Clear,
    Paste,
    Done,
}

impl SetUp {
    pub fn new(board: Board) -> Self {
        Self { board, brush: Cell::Tile(Tile::TWO), canvas: Canvas::default() }
    }

    /// Gives the position once the player is done with it.
    pub fn show(&mut self, ui: &mut Ui, body: Rect) -> Option<Board> {
        let sizes = Theme::of(ui).sizes;
        let height = palette::height(ui, body.width()) + 2.0 * sizes.control + sizes.gap;
        let (room, mut panel) = board_and_panel(ui, body, height);
        self.canvas.show(ui, room, &mut self.board, self.brush);
        let tools = panel.cut_bottom(sizes.control, sizes.gap);
        let size = panel.cut_bottom(sizes.control, 0.0);
        palette::show(ui, &mut panel, &mut self.brush);
        if panel.height() > 2.0 * sizes.control && !Theme::of(ui).touch {
            Label::new(tr!(ui, "editor-help"), TextStyle::SMALL).dim().wrapped().at(ui, panel);
        }
        self.resize(ui, size);
        match self.tools(ui, tools)? {
            Tool::Clear => self.board = Board::empty(self.board.size()),
            Tool::Paste => ui.send_viewport_cmd(ViewportCommand::RequestPaste),
            Tool::Done => return Some(self.board),
        }
        None
    }

    fn resize(&mut self, ui: &mut Ui, row: Rect) {
        let (old, sides) = (self.board, (Size::MIN_SIDE..=Size::MAX_SIDE).collect::<Vec<_>>());
        let [left, right] = row.columns(Theme::of(ui).sizes.gap);
        let mut count = |rect, (name, shown), mut value: usize| {
            let (name, shown) = (tr!(ui, name), tr!(ui, shown, count = value));
            stepper(ui, rect, (&name, &shown), &sides, &mut value);
            value
        };
        let rows = count(left, ("start-rows", "analysis-rows"), old.size().rows());
        let columns = count(right, ("start-columns", "analysis-columns"), old.size().columns());
        let kept = |at| if old.size().contains(at) { old.get(at) } else { Cell::Empty };
        self.board = Size::new(rows, columns).map_or(old, |size| Board::from_fn(size, kept));
    }

    fn tools(&self, ui: &mut Ui, row: Rect) -> Option<Tool> {
        let (has_tiles, key) = (self.board.largest_tile().is_some(), Shortcut::command);
        // Enter alone paints, while the board has the focus.
        let done = Button::new(tr!(ui, "done")).gold(has_tiles).shortcut(key(Key::Enter));
        let tools = [
            (Button::new(tr!(ui, "editor-clear")).shortcut(key(Key::E)), Tool::Clear),
            (Button::new(tr!(ui, "editor-paste")).shows_key(key(Key::V)), Tool::Paste),
            (done.enabled(has_tiles), Tool::Done),
        ];
        button_row(ui, row, tools)
    }
}
