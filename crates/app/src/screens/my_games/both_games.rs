//! My games: a screen for each game, and the choice between them.

use egui::{Rect, Ui, UiBuilder, vec2};
use records::GameKind;
use session::Pending;
use ui_kit::layout::Cut;
use ui_kit::theme::{TOUCH_TARGET, Theme};
use ui_kit::tr;
use ui_kit::widgets::Segmented;

use super::defender::DefenderGames;
use super::list_screen::MyGames;
use crate::screen::{Cx, Request, Screen};

/// In a narrower window the choice has a row at the bottom, and not the middle of the header.
const FITS_IN_HEADER: f32 = 600.0;
const CHOICE_WIDTH: f32 = 220.0;

/// The past games of whichever game is chosen. It opens on the one that was played last.
pub struct BothGames {
    shown: GameKind,
    played_last: Pending<Option<GameKind>>,
    twenty48: MyGames,
    defender: DefenderGames,
}

impl BothGames {
    pub fn new(cx: &Cx<'_>) -> Self {
        Self {
            shown: GameKind::Twenty48,
            played_last: cx.session.history.ask(records::Database::played_last),
            twenty48: MyGames::default(),
            defender: DefenderGames::new(cx),
        }
    }
}

impl Screen for BothGames {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) -> Option<Request> {
        self.shown = self.played_last.take().flatten().unwrap_or(self.shown);
        let mut room = ui.max_rect();
        let choice = place_of_choice(ui, &mut room);
        let builder = UiBuilder::new().id_salt(self.shown == GameKind::Defender).max_rect(room);
        let request = match self.shown {
            GameKind::Twenty48 => self.twenty48.show(&mut ui.new_child(builder), cx),
            GameKind::Defender => self.defender.show(&mut ui.new_child(builder), cx),
        };
        let games = [(GameKind::Twenty48, "2048".into()), (GameKind::Defender, "Defender".into())];
        Segmented::new(tr!(ui, "defender-which-game"), games).at(ui, choice, &mut self.shown);
        request
    }

    fn uncovered(&mut self, cx: &mut Cx<'_>) {
        self.twenty48.uncovered(cx);
        self.defender.uncovered(cx);
    }
}

fn place_of_choice(ui: &Ui, room: &mut Rect) -> Rect {
    let sizes = Theme::of(ui).sizes;
    if room.width() >= FITS_IN_HEADER {
        room.with_max_y(room.top() + sizes.header)
            .centre(vec2(CHOICE_WIDTH, sizes.control.min(TOUCH_TARGET)))
    } else {
        room.cut_bottom(sizes.control + sizes.gap, 0.0)
            .inset(sizes.margin, 0.0)
            .cut_top(sizes.control, 0.0)
    }
}
