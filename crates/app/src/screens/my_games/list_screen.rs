//! The current player's games of 2048, as a list, as charts or as what they can teach.

use egui::{Rect, Ui};
use records::GameId;
use twenty48::Mode;
use ui_kit::layout::Cut;
use ui_kit::theme::Theme;
use ui_kit::tr;
use ui_kit::widgets::{Button, Segmented};

use super::games::GameList;
use super::insights::InsightsView;
use super::parts::{ask_to_delete, nothing_here};
use super::query::{Purpose, Query, ReplayFetch};
use super::statistics::Figures;
use crate::screen::{Cx, Header, HistoryPage, Request, Route, Screen};
use crate::views::game_opener::GameOpener;
use crate::views::twenty48::words;

/// The ways to look at the games.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Tab {
    #[default]
    Games,
    Statistics,
    Insights,
}

/// The My games screen.
#[derive(Default)]
pub struct MyGames {
    tab: Tab,
    /// None takes in every mode.
    mode: Option<Mode>,
    figures: Query<Option<Mode>, Figures>,
    list: GameList,
    insights: InsightsView,
    fetch: ReplayFetch,
    opener: GameOpener,
    /// The game that the player is being asked about deleting.
    to_delete: Option<GameId>,
}

impl Screen for MyGames {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) -> Option<Request> {
        let (mut body, request) = Header::new(tr!(ui, "my-games")).show(ui, cx);
        let open_file = self.toolbar(ui, &mut body);
        let mode = self.mode;
        let ask = || {
            cx.session.history.ask(move |db, player| db.statistics(player, mode).map(Figures::from))
        };
        let (mut chosen, mut practice) = (None, None);
        match (self.figures.get(mode, ask), self.tab) {
            (None, _) => {}
            (Some(figures), _) if figures.listed() == 0 => {
                nothing_here(ui, body, tr!(ui, "history-empty"));
            }
            (Some(figures), Tab::Games) => {
                chosen = self.list.show(ui, cx, body, mode, figures.listed());
            }
            (Some(figures), Tab::Statistics) => figures.show(ui, body),
            (Some(_), Tab::Insights) => practice = self.insights.show(ui, cx, body, mode),
        }
        if let Some((id, _)) = chosen.take_if(|(_, purpose)| matches!(purpose, Purpose::Delete)) {
            self.to_delete = Some(id);
        }
        if ask_to_delete(ui, cx, &mut self.to_delete) {
            self.uncovered(cx);
        }
        let open_file = open_file.then_some(Request::Open(Route::History(HistoryPage::OpenFile)));
        request
            .or(open_file)
            .or(practice)
            .or(self.fetch.run(cx, chosen))
            .or(self.opener.follow_with_toasts(ui, cx))
    }

    fn uncovered(&mut self, _cx: &mut Cx<'_>) {
        self.figures.refresh();
        self.list.refresh();
        self.insights = InsightsView::default();
    }
}

impl MyGames {
    /// Cuts the choices off the top of `body`, and tells whether Open a game was pressed.
    fn toolbar(&mut self, ui: &mut Ui, body: &mut Rect) -> bool {
        let sizes = Theme::of(ui).sizes;
        let height = sizes.pressable(sizes.control.min(42.0));
        let mut first = body.cut_top(height, sizes.gap);
        let (tabs, open_file) = if sizes.is_phone() { (238.0, 138.0) } else { (290.0, 150.0) };
        let tabs = first.cut_left((first.width() * 0.71).min(tabs), sizes.gap);
        let open_file = first.cut_right(open_file, sizes.gap);
        let has_room = first.width() > 680.0 || sizes.is_short();
        let modes = if has_room { first } else { body.cut_top(height, sizes.gap) };

        let views = [
            (Tab::Games, tr!(ui, "history-games")),
            (Tab::Statistics, tr!(ui, "history-statistics")),
            (Tab::Insights, tr!(ui, "insights")),
        ];
        if Segmented::new(tr!(ui, "history-view"), views).at(ui, tabs, &mut self.tab) {
            // Insights may have reviewed games meanwhile.
            self.figures.refresh();
            self.list.refresh();
        }
        let named = Mode::ALL.iter().map(|&mode| (Some(mode), words::mode_name(ui, mode)));
        let options = [(None, tr!(ui, "history-all-modes"))].into_iter().chain(named);
        if Segmented::new(tr!(ui, "history-mode"), options).at(ui, modes, &mut self.mode) {
            self.list.rewind();
        }
        Button::new(tr!(ui, "history-open-file")).at(ui, open_file)
    }
}
