//! Exporting a game of 2048, with a choice of format where it has one.

use egui::Context;
use records::{Replay, VrsError};
use session::Replays;
use twenty48::Game;
use ui_kit::tr;
use ui_kit::widgets::{Button, Dialog, button_column};

/// The game whose format the player is being asked for, if any.
#[derive(Default)]
pub struct Export(Option<Box<Game>>);

/// An answer.
enum Choice {
    Replay,
    Vrs,
    Cancel,
}

impl Export {
    /// Exports `game` at once if only a replay can hold it, and otherwise asks.
    pub fn begin(&mut self, game: Box<Game>, replays: &Replays) {
        match VrsError::check(&game) {
            Ok(()) => self.0 = Some(game),
            Err(_) => replays.export(Replay::Twenty48(game)),
        }
    }

    /// Shows the question while it is open. Call it on every frame.
    pub fn show(&mut self, ctx: &Context, replays: &Replays) {
        if self.0.is_none() {
            return;
        }
        let dialog = Dialog::new("export", tr!(ctx, "export-title")).text(tr!(ctx, "export-text"));
        let choices = [
            (Button::new(tr!(ctx, "export-replay")).primary(), Choice::Replay),
            (Button::new(tr!(ctx, "export-vrs")), Choice::Vrs),
            (Button::new(tr!(ctx, "play-cancel")), Choice::Cancel),
        ];
        let choice = dialog.show(ctx, Choice::Cancel, |ui| button_column(ui, choices));
        match choice.and_then(|choice| Some((choice, self.0.take()?))) {
            Some((Choice::Replay, game)) => replays.export(Replay::Twenty48(game)),
            Some((Choice::Vrs, game)) => replays.export_vrs(game),
            Some((Choice::Cancel, _)) | None => {}
        }
    }
}
