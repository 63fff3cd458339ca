//! The one way in for a game that is chosen, dropped or pasted.

use egui::{Event, Ui};
use records::Replay;
use session::{Pending, ReplayRefusal, Replays};
use twenty48::Board;
use ui_kit::keys;
use ui_kit::theme::Tone;

use super::trouble::replay_trouble;
use crate::screen::{Cx, Played, Request, Route};

/// A game that is being chosen, read and checked.
pub type Reading = Pending<Option<Result<Replay, ReplayRefusal>>>;

/// Waits for a game, and names the screen that shows it.
#[derive(Default)]
pub struct GameOpener(Option<Reading>);

impl GameOpener {
    pub fn begin(&mut self, reading: Reading) {
        self.0 = Some(reading);
    }

    pub fn is_reading(&self) -> bool {
        self.0.is_some()
    }

    /// Takes up what was dropped or pasted on this frame, and tells how a reading ended.
    pub fn follow(&mut self, ui: &Ui, replays: &Replays) -> Option<Result<Route, ReplayRefusal>> {
        if let Some(text) = pasted_text(ui) {
            if let Ok(board) = Board::read(&text) {
                return Some(Ok(Route::Analysis2048(Some(board))));
            }
            self.begin(replays.open_text(text));
        }
        if let Some(path) =
            ui.input(|input| Some(input.raw.dropped_files.first()?.path().to_owned()))
        {
            self.begin(replays.open_dropped(&path));
        }
        Pending::finish(&mut self.0)?.map(|read| read.map(route_to))
    }

    /// As [`Self::follow`], for a screen that has no place of its own for a refusal.
    pub fn follow_with_toasts(&mut self, ui: &Ui, cx: &mut Cx<'_>) -> Option<Request> {
        let outcome = self.follow(ui, &cx.session.replays)?;
        let tell = |refusal| cx.toasts.add(Tone::Warning, replay_trouble(ui, &refusal));
        outcome.map_err(tell).ok().map(Request::Open)
    }
}

/// What was pasted on this frame, unless a dialog is above `ui`.
pub fn pasted_text(ui: &Ui) -> Option<String> {
    let pasted =
        |event: &Event| if let Event::Paste(text) = event { Some(text.clone()) } else { None };
    ui.input(|input| input.events.iter().find_map(pasted)).filter(|_| keys::is_listening(ui))
}

/// A game from elsewhere is brought here to be judged. Twincade's own replays are shared to be seen.
fn route_to(replay: Replay) -> Route {
    match replay {
        Replay::Twenty48(game) if game.source().is_some() => {
            Route::Review2048(Played { game, id: None })
        }
        replay => Route::watching(replay, None),
    }
}
