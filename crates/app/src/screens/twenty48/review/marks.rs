//! What the review draws on the board: the arrows, the tiles in question, and the better move.

use egui::Ui;
use twenty48::{Board, Direction, Event, Position, PropUse, Step, Tile};
use twenty48_ai::review::{MoveReview, Reason};
use ui_kit::theme::Theme;

use super::words::verdict_colour;
use crate::views::twenty48::{Animation, BoardView};

/// The best move, played out in place of the game's. No tile falls, since that would be a guess.
pub struct BestMove {
    direction: Direction,
    board: Board,
    animation: Animation,
}

impl BestMove {
    pub fn play(before: &Board, direction: Direction, now: f64) -> Option<Self> {
        let slide = before.slide(direction)?;
        let slid = Event::Slid { direction, movements: before.movements(direction), gained: 0 };
        let animation = Animation::of(&[slid], &slide.board, now);
        Some(Self { direction, board: slide.board, animation })
    }

    pub fn paint(&self, ui: &mut Ui, view: &BoardView) {
        self.animation.paint(ui.painter(), view, &self.board);
        view.describe(ui, &self.board);
        view.paint_arrow(ui.painter(), self.direction, Theme::of(ui).colours.good);
    }
}

/// Marks `step`, which is about to be taken on `board`.
pub fn paint(ui: &Ui, view: &BoardView, board: &Board, step: Step, judged: Option<&MoveReview>) {
    let (painter, colours) = (ui.painter(), Theme::of(ui).colours);
    let ring = |position: Position| view.paint_ring(painter, position, colours.text);
    match step {
        Step::Prop(PropUse::Swap(one, other)) => [one, other].into_iter().for_each(ring),
        Step::Prop(PropUse::Hammer(at) | PropUse::Clear(at)) => ring(at),
        Step::Prop(_) => {}
        Step::Move(played) => {
            let named =
                judged.and_then(|judged| judged.reason).map(named_tiles).unwrap_or_default();
            board.tiles().filter(|(_, tile)| named.contains(tile)).for_each(|(at, _)| ring(at));
            let colour = judged.map_or(colours.dim, |judged| verdict_colour(colours, judged));
            view.paint_arrow(painter, played, colour);
            if let Some(judged) = judged.filter(|judged| judged.is_flagged()) {
                view.paint_arrow(painter, judged.best, colours.good);
            }
        }
    }
}

/// The tiles on the board before the move that `reason` is about.
fn named_tiles(reason: Reason) -> Vec<Tile> {
    match reason {
        Reason::LeftCorner(tile) | Reason::LeftEdge(tile) | Reason::MissedCorner(tile) => {
            vec![tile]
        }
        Reason::MissedMerge(made) => Vec::from_iter(made.halved()),
        Reason::BrokeChain(tile, half) => vec![tile, half],
        _ => Vec::new(),
    }
}
