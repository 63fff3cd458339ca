//! The current player's games of Defender, as a list or as charts of their progress.

use defender::Mode;
use egui::{Rect, Ui};
use records::{Database, DefenderGame, GameId};
use session::Pending;
use ui_kit::layout::Cut;
use ui_kit::text::{date_and_time, number};
use ui_kit::theme::{RADIUS, TextStyle, Theme};
use ui_kit::tr;
use ui_kit::widgets::{Button, Label, Segmented, button_row};

use super::chart::{Scale, Trend};
use super::parts::{ask_to_delete, nothing_here};
use super::query::{Purpose, ReplayFetch};
use crate::screen::{Cx, Header, Request, Screen};
use crate::views::defender::words;
use crate::views::pages::Pages;

/// In a narrower list a game's buttons go under its figures.
const ONE_LINE: f32 = 600.0;
const FIGURES_HEIGHT: f32 = 44.0;
const DATE_WIDTH: f32 = 126.0;
const ROW_PADDING: f32 = 6.0;

/// Defender's side of My games.
pub struct DefenderGames {
    /// None takes in every mode.
    mode: Option<Mode>,
    shows_progress: bool,
    /// The newest first.
    games: Vec<DefenderGame>,
    coming: Pending<Vec<DefenderGame>>,
    pages: Pages,
    fetch: ReplayFetch,
    /// The game that the player is being asked about deleting.
    to_delete: Option<GameId>,
}

/// What a row's buttons ask for.
#[derive(Clone, Copy)]
enum Intent {
    Fetch(Purpose),
    Delete,
}

impl DefenderGames {
    pub fn new(cx: &Cx<'_>) -> Self {
        Self {
            mode: None,
            shows_progress: false,
            games: Vec::new(),
            coming: cx.session.history.ask(Database::games_defender),
            pages: Pages::default(),
            fetch: ReplayFetch::default(),
            to_delete: None,
        }
    }

    fn toolbar(&mut self, ui: &mut Ui, body: &mut Rect) {
        let sizes = Theme::of(ui).sizes;
        let mut first = body.cut_top(sizes.control, sizes.gap);
        let [views, modes] = if first.width() >= ONE_LINE {
            [first.cut_left(240.0, sizes.gap), first.cut_left(460.0, 0.0)]
        } else {
            [first, body.cut_top(sizes.control, sizes.gap)]
        };
        let options = [(false, tr!(ui, "history-games")), (true, tr!(ui, "defender-progress"))];
        Segmented::new(tr!(ui, "history-view"), options).at(ui, views, &mut self.shows_progress);
        let named = Mode::ALL.iter().map(|&mode| (Some(mode), words::mode_name(ui, mode)));
        let options = [(None, tr!(ui, "history-all-modes"))].into_iter().chain(named);
        if Segmented::new(tr!(ui, "history-mode"), options).at(ui, modes, &mut self.mode) {
            self.pages = Pages::default();
        }
    }

    fn list(
        &mut self,
        ui: &mut Ui,
        room: Rect,
        games: &[DefenderGame],
    ) -> Option<(GameId, Purpose)> {
        let buttons = if room.width() < ONE_LINE { Theme::of(ui).sizes.control + 4.0 } else { 0.0 };
        let height = FIGURES_HEIGHT + buttons + 2.0 * ROW_PADDING;
        let mut chosen = None;
        for (index, (game, rect)) in
            self.pages.show(ui, room, games, height).into_iter().enumerate()
        {
            match row(ui, rect, game, index == 0) {
                Some(Intent::Fetch(purpose)) => chosen = Some((game.id, purpose)),
                Some(Intent::Delete) => self.to_delete = Some(game.id),
                None => {}
            }
        }
        chosen
    }
}

impl Screen for DefenderGames {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) -> Option<Request> {
        let (mut body, request) = Header::new(tr!(ui, "my-games")).show(ui, cx);
        self.toolbar(ui, &mut body);
        if let Some(games) = self.coming.take() {
            self.games = games;
        }
        let is_shown = |game: &DefenderGame| self.mode.is_none_or(|mode| mode == game.mode);
        let games: Vec<_> = self.games.iter().copied().filter(is_shown).collect();
        let mut chosen = None;
        if games.is_empty() {
            nothing_here(ui, body, tr!(ui, "defender-no-games"));
        } else if self.shows_progress {
            charts(ui, body, &games);
        } else {
            chosen = self.list(ui, body, &games);
        }
        if ask_to_delete(ui, cx, &mut self.to_delete) {
            self.uncovered(cx);
        }
        request.or(self.fetch.run(cx, chosen))
    }

    fn uncovered(&mut self, cx: &mut Cx<'_>) {
        self.coming = cx.session.history.ask(Database::games_defender);
    }
}

fn row(ui: &mut Ui, rect: Rect, game: &DefenderGame, is_first: bool) -> Option<Intent> {
    let Theme { colours, sizes, .. } = Theme::of(ui);
    ui.painter().rect_filled(rect, RADIUS, colours.panel);
    let mut room = rect.inset(sizes.gap, ROW_PADDING);
    let buttons = if rect.width() < ONE_LINE {
        room.cut_bottom(sizes.control, 4.0)
    } else {
        room.cut_right((room.width() * 0.48).min(440.0), sizes.gap)
    };
    figures(ui, room, game);
    let button = |key| Button::new(tr!(ui, key));
    let debrief = button("defender-debrief");
    let choices = [
        (if is_first { debrief.primary() } else { debrief }, Intent::Fetch(Purpose::Review)),
        (button("history-watch"), Intent::Fetch(Purpose::Watch)),
        (button("history-export"), Intent::Fetch(Purpose::Export)),
        (button("history-delete").danger(), Intent::Delete),
    ];
    button_row(ui, buttons, choices)
}

fn figures(ui: &mut Ui, mut left: Rect, game: &DefenderGame) {
    let width = (left.width() * 0.42).max(DATE_WIDTH);
    let mut right = left.cut_right(width, Theme::of(ui).sizes.gap);
    let (mode, time) = (words::mode_name(ui, game.mode), words::duration(game.ticks));
    let kind = if game.ranked { mode } else { tr!(ui, "history-marked", result = mode) };
    let mut first_line = left.cut_top(24.0, 0.0);
    if !game.crew.is_solo() {
        let crew = Label::new(words::crew_name(ui, game.crew), TextStyle::SMALL).dim();
        let width = crew.size(ui.painter(), 0.0).x + 1.0;
        crew.at(ui, first_line.cut_right(width, 4.0));
    }
    Label::new(number(game.score), TextStyle::HEADING).at(ui, first_line);
    Label::new(kind, TextStyle::SMALL).dim().at(ui, left);
    let level = tr!(ui, "defender-game-row", level = game.level, time = time);
    Label::new(level, TextStyle::BODY).at(ui, right.cut_top(24.0, 0.0));
    Label::new(date_and_time(ui, game.played_at), TextStyle::SMALL).dim().at(ui, right);
}

/// Practice starts where it likes, and a pair is two people, so only ranked solo games show progress.
fn charts(ui: &mut Ui, room: Rect, games: &[DefenderGame]) {
    let Theme { colours, sizes, .. } = Theme::of(ui);
    let ranked = games.iter().rev().filter(|game| game.ranked && game.crew.is_solo());
    let games: Vec<_> = ranked.map(|game| (game.played_at, game)).collect();
    let [scores, levels] =
        if room.width() > room.height() { room.columns(sizes.gap) } else { room.rows(sizes.gap) };
    let none = "defender-no-ranked-games";
    let trend = Trend::of(&games, |game| game.score.max(0) as f32);
    trend.show(ui, scores, ("history-chart-scores", none), Scale::Points, colours.info);
    let trend = Trend::of(&games, |game| game.level as f32);
    trend.show(ui, levels, ("defender-chart-level", none), Scale::Points, colours.good);
}
