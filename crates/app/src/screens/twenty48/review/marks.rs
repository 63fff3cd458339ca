//! What the review draws on the board: the arrows, and the tiles in question.

use egui::Ui;
use twenty48::{Board, Position, PropUse, Step};
use twenty48_ai::review::{Grade, MoveReview};
use ui_kit::theme::Theme;

use crate::views::twenty48::BoardView;
use crate::views::twenty48::coach::marks::paint_arrow;
use crate::views::twenty48::coach::reasons::named_tiles;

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
            match judged.and_then(MoveReview::grade) {
                Some(grade) => paint_arrow(painter, view, played, grade),
                None => view.paint_arrow(painter, played, colours.dim),
            }
            if let Some(judged) = judged.filter(|judged| judged.is_flagged()) {
                paint_arrow(painter, view, judged.best, Grade::Best);
            }
        }
    }
}
