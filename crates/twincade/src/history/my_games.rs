//! The current player's games of 2048, as a list or as charts.

use eframe::egui::{Rect, Ui};
use twenty48::Mode;

use super::Page;
use super::games::GameList;
use super::parts::nothing_here;
use super::query::{Errand, Query};
use super::statistics::Figures;
use crate::game_2048::words;
use crate::layout::Cut;
use crate::screen::{Cx, Request, Route, Screen};
use crate::text::tr;
use crate::theme::Theme;
use crate::widgets::{Button, Header, Segmented};

/// The two ways to look at the games.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Tab {
    #[default]
    Games,
    Statistics,
}

/// The My games screen.
#[derive(Default)]
pub struct MyGames {
    tab: Tab,
    /// None takes in every mode.
    mode: Option<Mode>,
    figures: Query<Option<Mode>, Figures>,
    list: GameList,
    errand: Errand,
}

impl Screen for MyGames {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) -> Option<Request> {
        let (mut body, request) = Header::new(tr!(ui, "my-games")).show(ui, cx);
        let open_file = self.toolbar(ui, &mut body);
        let mode = self.mode;
        let ask = || cx.store.ask(move |db, player| db.statistics(player, mode).map(Figures::from));
        let mut wish = None;
        match (self.figures.get(mode, ask), self.tab) {
            (None, _) => {}
            (Some(figures), _) if figures.listed() == 0 => {
                nothing_here(ui, body, tr!(ui, "history-empty"));
            }
            (Some(figures), Tab::Games) => {
                wish = self.list.show(ui, cx, body, mode, figures.listed());
            }
            (Some(figures), Tab::Statistics) => figures.show(ui, body),
        }
        let open_file = open_file.then_some(Request::Open(Route::History(Page::OpenFile)));
        request.or(open_file).or(self.errand.run(cx, wish))
    }

    fn uncovered(&mut self, _cx: &mut Cx<'_>) {
        self.figures.refresh();
        self.list.refresh();
    }
}

impl MyGames {
    /// Cuts the choices off the top of `body`, and tells whether Open a replay was pressed.
    fn toolbar(&mut self, ui: &mut Ui, body: &mut Rect) -> bool {
        let sizes = Theme::of(ui).sizes;
        let height = sizes.control.min(42.0);
        let mut first = body.cut_top(height, sizes.gap);
        let tabs = first.cut_left((first.width() * 0.55).min(240.0), sizes.gap);
        let open_file = first.cut_right(170.0, sizes.gap);
        let modes = if first.width() > 700.0 { first } else { body.cut_top(height, sizes.gap) };

        let views = [
            (Tab::Games, tr!(ui, "history-games")),
            (Tab::Statistics, tr!(ui, "history-statistics")),
        ];
        Segmented::new(tr!(ui, "history-view"), views).at(ui, tabs, &mut self.tab);
        let named = Mode::ALL.iter().map(|&mode| (Some(mode), words::mode_name(ui, mode)));
        let options = [(None, tr!(ui, "history-all-modes"))].into_iter().chain(named);
        if Segmented::new(tr!(ui, "history-mode"), options).at(ui, modes, &mut self.mode) {
            self.list.rewind();
        }
        Button::new(tr!(ui, "history-open-file")).at(ui, open_file)
    }
}
