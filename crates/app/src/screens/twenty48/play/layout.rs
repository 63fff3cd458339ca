//! Where everything on the play screen goes. The board takes the room; the rest stands at its
//! sides, or folds above and below it in an upright window.

use egui::{Rect, Vec2, vec2};
use twenty48::Settings;
use ui_kit::layout::Cut;
use ui_kit::theme::Sizes;

use super::phone_layout;
use crate::views::twenty48::BoardView;

// Heights in points where there is room. All shrink together where there is not.
const STAT: f32 = 74.0;
const BUTTON: f32 = 48.0;
const STATUS: f32 = 24.0;
const PAD: f32 = 150.0;
const GAP: f32 = 12.0;
/// The height of a full side column.
const COLUMN: f32 = 600.0;
/// The height of all that folds above and below the board.
const FOLDED: f32 = 2.0 * STAT + 2.0 * BUTTON + STATUS + PAD + 6.0 * GAP;

/// The places on the screen.
pub struct Places {
    /// All the room for the board, which may not fill it.
    pub board_room: Rect,
    pub board: BoardView,
    pub stats: StatPlaces,
    pub buttons: ButtonPlaces,
    /// Only in the Props mode.
    pub props: Option<Rect>,
    pub save_status: Rect,
    pub coach: Rect,
    pub pad: Rect,
    /// The room of the controls, which an end screen takes over.
    pub end_card: Rect,
}

/// The places of the figures.
pub struct StatPlaces {
    pub score: Rect,
    pub best: Rect,
    pub moves: Rect,
    pub time: Rect,
    pub goal: Rect,
    pub mark: Rect,
}

/// The places of the buttons.
pub enum ButtonPlaces {
    All(AllButtons),
    /// A phone has room for four.
    Few([Rect; 4]),
}

/// A place for every command.
pub struct AllButtons {
    /// Undo and Redo, in the modes that have them.
    pub history: Option<[Rect; 2]>,
    pub hint: Rect,
    pub autoplay: Rect,
    pub save: Rect,
    pub new_game: Rect,
    pub pause: Rect,
    pub help: Rect,
}

impl Places {
    pub fn within(body: Rect, sizes: Sizes, settings: &Settings) -> Self {
        if sizes.is_narrow() {
            phone_layout::upright(body, sizes, settings)
        } else if sizes.is_short() {
            phone_layout::sideways(body, sizes, settings)
        } else if body.width() >= 1.15 * body.height() {
            Self::side_by_side(body, sizes, settings)
        } else {
            Self::upright(body, sizes, settings)
        }
    }

    fn side_by_side(body: Rect, sizes: Sizes, settings: &Settings) -> Self {
        let ([mut left, mut right], board_room) = columns(body, sizes, settings);
        let scale = (left.height() / COLUMN).min(1.0);
        let (gap, button) = (GAP * scale, sizes.pressable(BUTTON * scale));
        let end_card = right;
        let (new_game, save) = (left.cut_bottom(button, gap), left.cut_bottom(button, gap / 2.0));
        let save_status = left.cut_bottom(STATUS * scale, 0.0);
        let stats = StatPlaces::in_column(&mut left, scale, settings);
        let props = settings.mode().has_props().then(|| left.cut_top(STAT * scale * 1.08, gap));
        let [pause, help] = right.cut_top(button, gap).columns(gap);
        let history = settings.mode().has_undo().then(|| right.cut_top(button, gap).columns(gap));
        let (hint, autoplay) = (right.cut_top(button, gap), right.cut_top(button, gap));
        let buttons = AllButtons { history, hint, autoplay, save, new_game, pause, help };
        Self {
            board_room,
            board: BoardView::fit(board_room, settings.size()),
            stats,
            buttons: ButtonPlaces::All(buttons),
            props,
            save_status,
            pad: right.cut_bottom(PAD * scale, gap),
            coach: right.cut_top(4.2 * button, 0.0),
            end_card,
        }
    }

    fn upright(body: Rect, sizes: Sizes, settings: &Settings) -> Self {
        let least = sizes.pressable(0.66 * BUTTON) / BUTTON;
        let scale = ((body.height() - body.width()) / FOLDED).clamp(least, 1.0);
        let (gap, button) = (GAP * scale, sizes.pressable(BUTTON * scale));
        let width = body.width().min((body.height() - FOLDED * scale).max(600.0));
        let mut board_room = body.centre(vec2(width, body.height()));
        let mut figures = board_room.cut_top(STAT * scale, gap);
        let [score, best] = figures.cut_left(0.58 * width, gap).columns(gap);
        let [moves, time] = figures.columns(gap);
        let mut goal = board_room.cut_top(0.85 * STAT * scale, gap);
        let props = settings.mode().has_props().then(|| goal.cut_right(0.6 * width, gap));
        let foot = board_room.bottom();
        let mut coach = board_room.cut_bottom(1.08 * PAD * scale, gap);
        let pad = coach.cut_right((width - gap) / 2.0, gap);
        let [save, new_game, pause, help] = board_room.cut_bottom(button, gap).columns(gap);
        let row = board_room.cut_bottom(button, gap / 2.0);
        let ([undo, redo, hint, autoplay], has_undo) =
            (row.columns(gap), settings.mode().has_undo());
        let [hint, autoplay] = if has_undo { [hint, autoplay] } else { row.columns(gap) };
        let history = has_undo.then_some([undo, redo]);
        let [save_status, mark] = board_room.cut_bottom(STATUS * scale, gap / 2.0).columns(gap);
        let buttons = AllButtons { history, hint, autoplay, save, new_game, pause, help };
        Self {
            board_room,
            board: BoardView::fit(board_room, settings.size()),
            stats: StatPlaces { score, best, moves, time, goal, mark },
            buttons: ButtonPlaces::All(buttons),
            props,
            save_status,
            coach,
            pad,
            end_card: row.with_max_y(foot),
        }
    }
}

/// The two side columns, and the room between them.
fn columns(body: Rect, sizes: Sizes, settings: &Settings) -> ([Rect; 2], Rect) {
    const WIDEST: f32 = 250.0;
    let (narrowest, apart) = if sizes.compact { (164.0, 10.0) } else { (220.0, 30.0) };
    let shape = Vec2::new(settings.size().columns() as f32, settings.size().rows() as f32);
    let wanted = body.height() * (shape.x / shape.y).max(1.0);
    let width = ((body.width() - wanted) / 2.0 - apart).clamp(narrowest, WIDEST);
    let mut board_room = body.centre(vec2(wanted + 2.0 * (width + apart), body.height()));
    ([board_room.cut_left(width, apart), board_room.cut_right(width, apart)], board_room)
}

impl StatPlaces {
    fn in_column(column: &mut Rect, scale: f32, settings: &Settings) -> Self {
        let [score, second, pair, goal] =
            [(); 4].map(|()| column.cut_top(STAT * scale, GAP * scale));
        let [moves, fourth] = pair.columns(GAP * scale);
        // In a race the clock matters more than the record, so it gets the wider place.
        let (time, best) =
            if settings.time_limit().is_some() { (second, fourth) } else { (fourth, second) };
        let mark = column.cut_bottom(STATUS * scale, 0.0);
        Self { score, best, moves, time, goal, mark }
    }
}
