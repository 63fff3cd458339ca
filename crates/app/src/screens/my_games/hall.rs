//! The halls of fame of 2048: one for each mode and settings, with assisted games kept apart.

use egui::{Rect, Ui, Vec2, vec2};
use records::{Entry2048, GameId, HALL_SIZE, Ranking};
use twenty48::{Mode, Settings};
use ui_kit::layout::{Cut, next_row, scrolled};
use ui_kit::text::{date, number};
use ui_kit::theme::{RADIUS, TextStyle, Theme};
use ui_kit::tr;
use ui_kit::widgets::{Button, Label, Segmented};

use super::parts::{nothing_here, pager, tile_chip};
use super::query::{Purpose, Query, ReplayFetch};
use crate::screen::{Cx, DefenderPage, Header, Request, Route, Screen};
use crate::views::twenty48::words;

const WIDEST: f32 = 880.0;
const ROW_GAP: f32 = 4.0;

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
    fetch: ReplayFetch,
}

impl Screen for Hall {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) -> Option<Request> {
        let (body, request) = Header::new(tr!(ui, "history-hall-title")).show(ui, cx);
        let sizes = Theme::of(ui).sizes;
        let (mut body, height) =
            (body.centre(vec2(WIDEST, body.height())), sizes.control.min(42.0));
        self.modes(ui, body.cut_top(height, sizes.gap));

        let mut choices = body.cut_top(height, sizes.gap);
        let defender = choices.cut_right((choices.width() * 0.2).min(150.0), sizes.gap);
        self.rankings(ui, choices.cut_left((choices.width() * 0.42).min(240.0), sizes.gap));
        let settings = self.settings(ui, cx, choices);
        let defender = Button::new("Defender").at(ui, defender);
        let defender = defender.then_some(Request::Open(Route::Defender(DefenderPage::HallOfFame)));

        let watched = self.table(ui, cx, body, settings);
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
    fn table(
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
        if entries.is_empty() {
            let key = match ranking {
                Ranking::Ranked => "history-hall-empty",
                Ranking::Assisted => "history-hall-empty-assisted",
            };
            nothing_here(ui, room, tr!(ui, key));
        }
        let height = (room.row(0, HALL_SIZE, ROW_GAP).height() - 0.5).clamp(34.0, 56.0);
        scrolled(ui, room, "places", |ui| {
            ui.spacing_mut().item_spacing.y = ROW_GAP;
            let mut watched = None;
            for (place, entry) in (1..).zip(entries) {
                let rect = next_row(ui, height);
                let is_own = entry.name.as_deref() == cx.session.player_name();
                watched = watched.or(row(ui, rect, place, entry, is_own).then_some(entry.id));
            }
            watched
        })
    }
}

/// Draws one place, and tells whether its Watch button was pressed.
fn row(ui: &mut Ui, rect: Rect, place: usize, entry: &Entry2048, is_own: bool) -> bool {
    let Theme { colours, sizes, .. } = Theme::of(ui);
    ui.painter().rect_filled(rect, RADIUS, colours.panel);
    let mut room = rect.inset(4.0, 3.0);
    let watch = room.cut_right((room.width() * 0.16).min(110.0), sizes.gap * 2.0);
    let rank = Label::new(place.to_string(), TextStyle::HEADING.sized(17.0)).centred();
    let rank = rank.colour(if place <= 3 { colours.accent } else { colours.dim });
    rank.at(ui, room.cut_left(40.0, sizes.gap));

    let day = room.cut_right((room.width() * 0.22).min(110.0), sizes.gap);
    let chip = room.cut_right(room.height(), sizes.gap * 1.5);
    let score = room.cut_right(room.width() * 0.42, sizes.gap);
    let name =
        Label::new(entry.name.clone().unwrap_or_else(|| tr!(ui, "guest")), TextStyle::STRONG);
    name.colour(if is_own { colours.info } else { colours.text }).at(ui, room);
    Label::new(number(entry.score), TextStyle::HEADING.sized(18.0)).right().at(ui, score);
    if let Some(tile) = entry.tile {
        tile_chip(ui, chip.centre(Vec2::splat(44.0)), tile);
    }
    Label::new(date(ui, entry.played_at), TextStyle::SMALL).dim().right().at(ui, day);
    let button = Button::new(tr!(ui, "history-watch"));
    if place == 1 { button.primary() } else { button }.at(ui, watch)
}
