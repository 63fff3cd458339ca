//! Which of the moves on the analysis board are in My games.

use egui::Context;
use records::GameId;
use session::History;
use twenty48::{AnalysisBoard, Game};
use ui_kit::tr;
use ui_kit::widgets::{Button, Dialog, button_column};

use crate::screen::Cx;

/// The games that have been kept from this board.
#[derive(Default)]
pub struct Kept {
    games: Vec<(GameId, Game)>,
    /// The player has chosen to leave without the rest.
    is_declined: bool,
}

/// An answer to the question on leaving.
enum Choice {
    Keep,
    Discard,
    Stay,
}

impl Kept {
    pub fn lacks_some_of(&self, analysis: &AnalysisBoard) -> bool {
        analysis.games().iter().any(|game| !self.holds(game))
    }

    fn holds(&self, game: &Game) -> bool {
        self.games.iter().any(|(_, kept)| goes_on_from(kept, game))
    }

    /// Records what is not kept yet, and tells whether there are any moves. A game that has only
    /// grown keeps its record.
    pub fn keep(&mut self, analysis: &AnalysisBoard, history: &History) -> bool {
        for game in analysis.games() {
            if !self.is_declined && !self.holds(&game) {
                let earlier = self.games.iter().position(|(_, kept)| goes_on_from(&game, kept));
                let id = earlier.map(|index| self.games.remove(index).0);
                self.games.push((history.keep_given(id, &game), game));
            }
        }
        !self.games.is_empty()
    }

    /// Asks what to do with the moves that are not kept. The answer is whether to leave.
    pub fn ask(&mut self, ctx: &Context, analysis: &AnalysisBoard, cx: &Cx<'_>) -> Option<bool> {
        let choices = [
            (Button::new(tr!(ctx, "analysis-keep-and-leave")).primary(), Choice::Keep),
            (Button::new(tr!(ctx, "analysis-discard")).danger(), Choice::Discard),
            (Button::new(tr!(ctx, "play-cancel")), Choice::Stay),
        ];
        let dialog = Dialog::new("analysis", tr!(ctx, "analysis-keep-question"));
        match dialog.show(ctx, Choice::Stay, |ui| button_column(ui, choices))? {
            Choice::Keep => _ = self.keep(analysis, &cx.session.history),
            Choice::Discard => self.is_declined = true,
            Choice::Stay => return Some(false),
        }
        Some(true)
    }
}

/// Whether `game` begins with the whole of `earlier`.
fn goes_on_from(game: &Game, earlier: &Game) -> bool {
    game.turns().take(earlier.steps().len()).eq(earlier.turns())
}
