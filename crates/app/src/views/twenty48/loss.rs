//! How the value of a move is shown beside that of the best.

use egui::{Color32, Context};
use twenty48::{Direction, Step};
use twenty48_ai::Hint;
use twenty48_ai::review::Grade;
use ui_kit::theme::Theme;
use ui_kit::tr;

/// A move that gives away less of the outlook than this would show as nought.
const SLIGHT_LOSS: f32 = 0.0005;

/// The words, colour and bar of one move.
pub struct Shown {
    pub figure: String,
    pub colour: Color32,
    /// From 0 to 1.
    pub bar: f32,
}

/// How `hint` has a move in `direction`, if that is legal.
pub fn shown(ctx: &Context, hint: &Hint, direction: Direction) -> Option<Shown> {
    let (colours, opinion) = (Theme::of(ctx).colours, hint.opinion?);
    let (loss, grade) = (opinion.loss(direction)?, opinion.grade(direction)?);
    let figure = if loss < 0.095 {
        format!("−{:.1}%", 100.0 * loss)
    } else {
        format!("−{:.0}%", 100.0 * loss)
    };
    let (figure, colour) = match grade {
        _ if hint.step == Step::Move(direction) => (tr!(ctx, "play-hint-best"), colours.action),
        _ if loss < SLIGHT_LOSS => (tr!(ctx, "play-hint-close"), colours.dim),
        Grade::Blunder => (figure, colours.danger),
        Grade::Mistake => (figure, colours.warning),
        _ => (figure, colours.dim),
    };
    // Good moves differ by a few percent or less, which a linear scale would not show.
    Some(Shown { figure, colour, bar: 1.0 - 0.95 * loss.powf(0.4) })
}
