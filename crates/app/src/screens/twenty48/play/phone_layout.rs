//! The play screen on a phone: the figures without their panels, and four commands, of which More
//! opens the rest.

use egui::{Rect, Vec2, vec2};
use twenty48::Settings;
use ui_kit::layout::Cut;
use ui_kit::theme::Sizes;

use super::layout::{ButtonPlaces, Places, StatPlaces};
use crate::views::twenty48::BoardView;

// Heights in points.
const LINE: f32 = 20.0;
const SCORE: f32 = 34.0;
const PROPS: f32 = 48.0;
const TALLEST_DIRECTION: f32 = 76.0;
/// The width of the clock.
const TIME: f32 = 62.0;
/// The least and the most width of a column beside the board.
const SIDE: (f32, f32) = (180.0, 250.0);

/// From the top: figures, board, coach, directions and commands, where thumbs reach them.
pub fn upright(mut body: Rect, sizes: Sizes, settings: &Settings) -> Places {
    let (gap, foot) = (sizes.gap, body.bottom());
    let mut figures = body.cut_top(LINE + SCORE, 0.0);
    let score = figures.cut_left(0.45 * figures.width(), 0.0);
    let (best, time) = (figures.cut_top(LINE, 0.0), figures.cut_right(TIME, 0.0));
    let goal = body.cut_top(LINE, gap / 2.0);
    let save_status = body.cut_bottom(LINE, gap / 2.0);
    let commands = body.cut_bottom(sizes.control, gap).columns(gap);
    let mut pad = body.cut_bottom(sizes.control, gap / 2.0);
    let props_height = if settings.mode().has_props() { PROPS + gap } else { 0.0 };
    let spare = body.height() - body.width() - sizes.control - props_height - gap;
    pad.min.y -= spare.clamp(4.0, TALLEST_DIRECTION - sizes.control);
    body.max.y = (pad.top() - gap / 2.0).max(body.top());
    let coach = body.cut_bottom(sizes.control, gap / 2.0);
    let props = settings.mode().has_props().then(|| body.cut_bottom(PROPS, gap));
    let board = BoardView::fit(body, settings.size());
    Places {
        board_room: body,
        board,
        stats: StatPlaces { score, best, moves: figures, time, goal, mark: coach },
        buttons: ButtonPlaces::Few(commands),
        props,
        save_status,
        coach,
        pad,
        end_card: Rect::from_x_y_ranges(
            body.x_range(),
            board.rect.bottom() + gap..=foot - LINE - gap / 2.0,
        ),
    }
}

/// The figures at the left of the board, and the buttons under the right thumb.
pub fn sideways(body: Rect, sizes: Sizes, settings: &Settings) -> Places {
    let (gap, pair) = (sizes.gap, 2.0 * sizes.control + sizes.gap);
    let shape = Vec2::new(settings.size().columns() as f32, settings.size().rows() as f32);
    let wanted = body.height() * (shape.x / shape.y).max(1.0);
    let side = ((body.width() - wanted) / 2.0 - gap).clamp(SIDE.0, SIDE.1);
    let mut room = body.centre(vec2(wanted + 2.0 * (side + 2.0 * gap), body.height()));
    let (mut left, mut right) = (room.cut_left(side, gap), room.cut_right(side, gap));
    let end_card = right;

    let score = left.cut_top(LINE + SCORE, 0.0);
    let [best, mut moves, goal] = [(); 3].map(|()| left.cut_top(LINE, gap / 2.0));
    let time = moves.cut_right(TIME, 0.0);
    let save_status = left.cut_bottom(2.0 * LINE, gap);
    let props = settings.mode().has_props().then(|| left.cut_bottom(1.5 * PROPS, gap));
    let [[first, second], [third, fourth]] =
        right.cut_top(pair, gap).rows(gap).map(|row| row.columns(gap));
    let coach = right.cut_top(pair - gap / 2.0, gap);
    Places {
        board_room: room,
        board: BoardView::fit(room, settings.size()),
        stats: StatPlaces {
            score,
            best,
            moves,
            time,
            goal,
            mark: left.cut_bottom(2.0 * LINE, 0.0),
        },
        buttons: ButtonPlaces::Few([first, second, third, fourth]),
        props,
        save_status,
        coach,
        pad: right.cut_bottom(2.0 * TALLEST_DIRECTION, 0.0),
        end_card,
    }
}
