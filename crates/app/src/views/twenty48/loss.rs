//! How the value of a move is shown beside that of the best.

use egui::{Color32, Context};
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

/// `loss` is the share of the best move's outlook that a move gives away, and none for the best.
pub fn shown(ctx: &Context, loss: Option<f32>) -> Shown {
    let colours = Theme::of(ctx).colours;
    let (figure, colour) = match loss {
        None => (tr!(ctx, "play-hint-best"), colours.action),
        Some(loss) if loss < SLIGHT_LOSS => (tr!(ctx, "play-hint-close"), colours.dim),
        Some(loss) if Grade::of_loss(loss) < Grade::Blunder => {
            (format!("−{:.1}%", 100.0 * loss), colours.dim)
        }
        Some(loss) => (format!("−{:.0}%", 100.0 * loss), colours.danger),
    };
    // Good moves differ by a percent or less, which a linear scale would not show.
    Shown { figure, colour, bar: 1.0 - 0.95 * loss.unwrap_or_default().powf(0.3) }
}
