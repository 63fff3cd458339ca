//! The halls of fame of 2048: one for each mode and settings, with assisted games kept apart.

use egui::{Rect, Ui, vec2};
use records::{Entry2048, GameId, Ranking};
use twenty48::{Mode, Settings};
use ui_kit::layout::Cut;
use ui_kit::text::number;
use ui_kit::theme::Theme;
use ui_kit::tr;
use ui_kit::widgets::{Button, Segmented};

use super::query::{Purpose, Query, ReplayFetch};
use crate::screen::{Cx, DefenderPage, Header, Request, Route, Screen};
use crate::views::hall::{Emphasis, HallTable, Place, Reached};
use crate::views::pages::pager;
use crate::views::twenty48::words;

const WIDEST: f32 = 880.0;

/// The hall of fame screen.
#[derive(Default)]
pub struct Hall {
    mode: Mode,
    /// Which of the mode's halls is on show.
    index: usize,
    /// The hall to turn to, once the list of them has come.
    wanted: Option<Settings>,
    ranking: Ranking,
    halls: Query<(Mode, Ranking), Vec<Settings>>,
    entries: Query<(Settings, Ranking), Vec<Entry2048>>,
    table: HallTable,
    fetch: ReplayFetch,
}

impl Screen for Hall {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) -> Option<Request> {
        let (body, request) = Header::new(tr!(ui, "history-hall-title")).show(ui, cx);
        let sizes = Theme::of(ui).sizes;
        let (mut body, height) =
            (body.centre(vec2(WIDEST, body.height())), sizes.pressable(sizes.control.min(42.0)));
        self.modes(ui, body.cut_top(height, sizes.gap));

        let mut choices = body.cut_top(height, sizes.gap);
        let defender = choices.cut_right((choices.width() * 0.2).clamp(96.0, 150.0), sizes.gap);
        if sizes.is_narrow() {
            self.rankings(ui, std::mem::replace(&mut choices, body.cut_top(height, sizes.gap)));
        } else {
            self.rankings(ui, choices.cut_left((choices.width() * 0.38).min(240.0), sizes.gap));
        }
        let settings = self.settings(ui, cx, choices);
        let defender = Button::new("Defender").at(ui, defender);
        let defender = defender.then_some(Request::Open(Route::Defender(DefenderPage::HallOfFame)));

        let watched = self.show_table(ui, cx, body, settings);
        request.or(defender).or(self.fetch.run(cx, watched.map(|id| (id, Purpose::Watch))))
    }

    fn uncovered(&mut self, _cx: &mut Cx<'_>) {
        self.halls.refresh();
        self.entries.refresh();
    }
}

impl Hall {
    pub fn new(settings: Settings) -> Self {
        Self { mode: settings.mode(), wanted: Some(settings), ..Self::default() }
    }

    fn modes(&mut self, ui: &mut Ui, rect: Rect) {
        let modes = Mode::ALL.iter().map(|&mode| (mode, words::mode_name(ui, mode)));
        if Segmented::new(tr!(ui, "history-mode"), modes).at(ui, rect, &mut self.mode) {
            self.index = 0;
        }
    }

    fn rankings(&mut self, ui: &mut Ui, rect: Rect) {
        let lists = [
            (Ranking::Ranked, tr!(ui, "history-ranked")),
            (Ranking::Assisted, tr!(ui, "history-assisted")),
        ];
        Segmented::new(tr!(ui, "history-list"), lists).at(ui, rect, &mut self.ranking);
    }

    /// Offers the settings that this mode has been played with, and returns the chosen ones.
    fn settings(&mut self, ui: &mut Ui, cx: &Cx<'_>, rect: Rect) -> Option<Settings> {
        let (mode, ranking) = (self.mode, self.ranking);
        let ask = || cx.session.history.ask(move |db, _| db.halls_2048(mode, ranking));
        let halls = self.halls.get((mode, ranking), ask)?;
        if let Some(key) = self.wanted.take().map(|wanted| wanted.score_key()) {
            self.index = halls.iter().position(|hall| hall.score_key() == key).unwrap_or(0);
        }
        self.index = self.index.min(halls.len().checked_sub(1)?);
        let settings = halls[self.index];
        pager(ui, rect, words::settings_summary(ui, &settings), &mut self.index, halls.len());
        Some(settings)
    }

    /// Draws the places, and returns the game that the player wants to watch.
    fn show_table(
        &mut self,
        ui: &mut Ui,
        cx: &Cx<'_>,
        room: Rect,
        settings: Option<Settings>,
    ) -> Option<GameId> {
        let ranking = self.ranking;
        let entries: &[Entry2048] = match settings {
            Some(settings) => {
                let ask = || cx.session.history.ask(move |db, _| db.hall_2048(&settings, ranking));
                self.entries.get((settings, ranking), ask)?
            }
            None => &[],
        };
        let if_empty = match ranking {
            Ranking::Ranked => "history-hall-empty",
            Ranking::Assisted => "history-hall-empty-assisted",
        };
        let place = |(rank, entry): (usize, &Entry2048)| Place {
            id: entry.id,
            rank,
            name: entry.name.clone(),
            score: number(entry.score),
            reached: Reached::Tile(entry.tile),
            played_at: entry.played_at,
            emphasis: if entry.name.as_deref() == cx.session.player_name() {
                Emphasis::Own
            } else {
                Emphasis::None
            },
        };
        let places: Vec<_> = (1..).zip(entries).map(place).collect();
        self.table.show(ui, room, &places, &tr!(ui, if_empty))
    }
}
