//! What the review says of a game's move times.

use egui::{Context, Rect, Ui};
use twenty48::{Game, Hurrying, Pace};
use twenty48_ai::coach::Report;
use ui_kit::theme::{TextStyle, Theme};
use ui_kit::tr;
use ui_kit::widgets::Label;

use crate::views::twenty48::words::move_time;

/// The pace of a game that has move times, and what it cost.
pub struct Timing {
    pace: Pace,
    hurrying: Option<Hurrying>,
}

impl Timing {
    /// The height of [`Timing::line`].
    pub const LINE: f32 = 20.0;

    pub fn of(game: &Game) -> Option<Self> {
        Pace::of(game).map(|pace| Self { pace, hurrying: None })
    }

    /// Sets the times against a review that is complete.
    pub fn weigh(&mut self, game: &Game, review: &Report) {
        let flagged = review.moves().iter().filter(|judged| judged.is_flagged());
        self.hurrying =
            self.pace.hurrying(flagged.filter_map(|judged| game.move_time(judged.turn)));
    }

    /// `0.12 s, hurried`, for the step at `turn`.
    pub fn of_move(&self, ctx: &Context, game: &Game, turn: usize) -> Option<String> {
        let took = game.move_time(turn)?;
        let time = move_time(ctx, took);
        Some(if self.pace.is_hurried(took) {
            tr!(ctx, "move-time-hurried", time = time)
        } else {
            time
        })
    }

    /// One line on the whole game.
    pub fn line(&self, ui: &mut Ui, rect: Rect) {
        let label = |text| Label::new(text, TextStyle::SMALL);
        let line = match self.hurrying {
            Some(Hurrying { hurried, mistakes, .. }) => {
                let text = tr!(ui, "review-hurrying", hurried = hurried, mistakes = mistakes);
                label(text).colour(Theme::of(ui).colours.warning)
            }
            // A clock of whole seconds gives most moves no time at all.
            None if self.pace.usual.is_zero() => label(tr!(ui, "review-pace-unmeasured")).dim(),
            None => label(tr!(ui, "review-pace", time = move_time(ui, self.pace.usual))).dim(),
        };
        line.at(ui, rect);
    }
}
