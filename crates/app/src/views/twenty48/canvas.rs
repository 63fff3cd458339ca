//! The board that is painted on, by mouse or by keyboard.

use egui::accesskit::Role;
use egui::{
    Event, FocusDirection, Id, Key, Rect, Response, Sense, Stroke, StrokeKind, Ui, WidgetInfo,
};
use twenty48::{Board, Cell, Direction, Position, Settings, Tile};
use ui_kit::theme::{RADIUS, Theme};
use ui_kit::tr;
use ui_kit::widgets::{announce, autofocus, focus_ring};

use crate::views::twenty48::BoardView;
use crate::views::twenty48::words::cell_name;

/// Where the keyboard paints, and the digits typed there so far.
#[derive(Default)]
pub struct Canvas {
    cursor: Position,
    digits: String,
}

impl Canvas {
    /// Draws `board` and lets the player paint on it. Tells whether a mouse stroke is under way.
    pub fn show(&mut self, ui: &mut Ui, room: Rect, board: &mut Board, brush: Cell) -> bool {
        let view = BoardView::fit(room, board.size());
        self.cursor.row = self.cursor.row.min(board.size().rows() as u8 - 1);
        self.cursor.column = self.cursor.column.min(board.size().columns() as u8 - 1);
        let response = ui.interact(view.rect, Id::unique("layout canvas"), Sense::click_and_drag());
        autofocus(ui, &response);
        if response.has_focus() {
            for event in ui.input(|input| input.events.clone()) {
                self.follow_key(ui, &event, board, brush);
            }
        }
        self.follow_pointer(ui, &response, &view, board, brush);

        view.paint(ui.painter(), board);
        view.describe(ui, board);
        focus_ring(ui, &response, RADIUS);
        let cell = cell_name(ui, self.cursor, board.get(self.cursor));
        let label = tr!(ui, "editor-board", cell = cell.as_str());
        response.widget_info(|| WidgetInfo::labeled(Role::Grid, true, &label));
        if response.has_focus() {
            announce(ui, "layout cursor", &cell);
            let ring = Stroke::new((view.cell * 0.04).max(2.0), Theme::of(ui).colours.info);
            let rect = view.cell_rect(self.cursor);
            ui.painter().rect_stroke(rect, view.tile_radius(), ring, StrokeKind::Outside);
        }
        response.is_pointer_button_down_on()
    }

    fn follow_pointer(
        &mut self,
        ui: &Ui,
        response: &Response,
        view: &BoardView,
        board: &mut Board,
        brush: Cell,
    ) {
        let Some(at) = response.interact_pointer_pos().and_then(|point| view.position_at(point))
        else {
            return;
        };
        let erases = ui.input(|i| i.pointer.secondary_down() || i.pointer.secondary_released());
        board.set(at, if erases { Cell::Empty } else { brush });
        self.move_to(at);
        response.request_focus();
    }

    fn follow_key(&mut self, ui: &Ui, event: &Event, board: &mut Board, brush: Cell) {
        let cell = board.get(self.cursor);
        let painted = match *event {
            Event::Text(ref text) => text.chars().fold(cell, |cell, typed| self.typed(typed, cell)),
            Event::Key { key, pressed: true, modifiers, .. } if !modifiers.command => match key {
                Key::Space | Key::Enter => self.whole(brush),
                Key::Delete | Key::Backspace => self.whole(Cell::Empty),
                _ => return self.follow_arrow(ui, key, board),
            },
            _ => return,
        };
        board.set(self.cursor, painted);
    }

    /// At the board's edge an arrow takes the focus on, as it does everywhere else.
    fn follow_arrow(&mut self, ui: &Ui, key: Key, board: &Board) {
        let direction = match key {
            Key::ArrowUp => Direction::Up,
            Key::ArrowDown => Direction::Down,
            Key::ArrowLeft => Direction::Left,
            Key::ArrowRight => Direction::Right,
            _ => return,
        };
        if let Some(next) = board.size().neighbour(self.cursor, direction) {
            self.move_to(next);
            ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
        }
    }

    fn move_to(&mut self, at: Position) {
        self.cursor = at;
        self.digits.clear();
    }

    /// What `cell` becomes when `character` is typed on it.
    fn typed(&mut self, character: char, cell: Cell) -> Cell {
        let tile = cell.tile();
        match character {
            '0'..='9' => self.typed_digit(character).unwrap_or(cell),
            'w' | 'W' | '#' => self.whole(Cell::Wall),
            '+' | '=' => {
                let doubled = tile.map_or(Some(Tile::TWO), Tile::doubled);
                self.whole(
                    doubled.filter(|&t| t <= Settings::LARGEST_TILE).map_or(cell, Cell::Tile),
                )
            }
            '-' => self.whole(tile.and_then(Tile::halved).map_or(Cell::Empty, Cell::Tile)),
            _ => cell,
        }
    }

    /// The smallest tile that starts with the digits so far, so 1, 2 and 8 give 16, 128 and 128.
    /// A digit that leads to no tile starts a new number.
    fn typed_digit(&mut self, digit: char) -> Option<Cell> {
        self.digits.push(digit);
        if tile_starting_with(&self.digits).is_none() {
            self.digits = digit.to_string();
        }
        let erased = (self.digits == "0").then_some(Cell::Empty);
        tile_starting_with(&self.digits).map(Cell::Tile).or(erased)
    }

    /// `cell`, which no further digit adds to.
    fn whole(&mut self, cell: Cell) -> Cell {
        self.digits.clear();
        cell
    }
}

/// Among all tiles nearly any two digits start one, and a slip would paint a 20-digit number. So
/// only the first digits of tiles up to a million are completed.
fn tile_starting_with(digits: &str) -> Option<Tile> {
    const LARGEST_COMPLETED: u8 = 20;
    let mut tiles = (1..=LARGEST_COMPLETED).filter_map(Tile::from_exponent);
    tiles.find(|tile| tile.to_string().starts_with(digits))
}
