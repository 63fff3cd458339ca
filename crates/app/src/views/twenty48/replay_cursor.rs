//! A finished game that can be shown at any step, for the replay viewer and the review.

use egui::{Context, Ui};
use twenty48::{Event, Game, Snapshot};

use crate::views::twenty48::{Animation, BoardView};

/// The pace of a replay at its normal speed: each move's animation just finishes.
pub const STEPS_PER_SECOND: f32 = 4.0;

/// A game, and the position in it that is on show.
pub struct ReplayCursor {
    game: Box<Game>,
    /// How many steps have been played.
    position: usize,
    shown: Snapshot,
    animation: Animation,
    /// When the last step was taken, while it is running.
    last_step: Option<f64>,
}

impl ReplayCursor {
    pub fn new(game: Box<Game>, position: usize) -> Self {
        let position = position.min(game.steps().len());
        let shown = game.position_after(position);
        Self { game, position, shown, animation: Animation::default(), last_step: None }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn position(&self) -> usize {
        self.position
    }

    pub fn length(&self) -> usize {
        self.game.steps().len()
    }

    pub fn is_at_end(&self) -> bool {
        self.position == self.length()
    }

    pub fn shown(&self) -> &Snapshot {
        &self.shown
    }

    /// Goes to `position`. A single step either way is animated.
    pub fn seek(&mut self, position: usize, now: f64) {
        let position = position.min(self.length());
        if position == self.position {
            return;
        }
        let between = self.game.turn(position.min(self.position));
        let events = match between.filter(|_| position.abs_diff(self.position) == 1) {
            Some(turn) if position > self.position => turn.events(),
            Some(turn) => vec![Event::Undone(turn.events())],
            None => Vec::new(),
        };
        (self.position, self.shown) = (position, self.game.position_after(position));
        self.animation = Animation::of(&events, &self.shown.board, now);
    }

    /// Takes the steps that are due at `pace` steps a second. With no pace it stands still.
    pub fn run(&mut self, ctx: &Context, pace: Option<f32>) {
        /// A longer gap between frames means that the window was hidden, not that it fell behind.
        const LONGEST_FRAME: f64 = 0.25;
        let Some(pace) = pace.filter(|_| !self.is_at_end()).map(f64::from) else {
            self.last_step = None;
            return;
        };
        let now = ctx.time();
        let last = self.last_step.unwrap_or(now).max(now - LONGEST_FRAME - 1.0 / pace);
        let due = ((now - last) * pace).floor();
        self.seek(self.position + due as usize, now);
        self.last_step = Some(last + due / pace);
        ctx.request_repaint_after_secs((last + (due + 1.0) / pace - now) as f32);
    }

    pub fn paint(&self, ui: &mut Ui, view: &BoardView) {
        self.animation.paint(ui.painter(), view, &self.shown.board);
        view.describe(ui, &self.shown.board);
    }
}
