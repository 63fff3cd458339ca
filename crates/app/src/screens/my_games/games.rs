//! The list of a player's games, a page at a time.

use egui::{Rect, Ui, Vec2, vec2};
use records::{GameId, Outcome, PastGame};
use twenty48::Mode;
use ui_kit::layout::Cut;
use ui_kit::text::{clock, date_and_time, number, percent};
use ui_kit::theme::{RADIUS, TextStyle, Theme};
use ui_kit::tr;
use ui_kit::widgets::{Button, Label, button_row};

use super::parts::tile_chip;
use super::query::{Purpose, Query};
use crate::screen::Cx;
use crate::views::pages::pager;
use crate::views::twenty48::words;

const ROW_HEIGHT: f32 = 58.0;
const ROW_GAP: f32 = 6.0;
const NARROWEST_COLUMN: f32 = 120.0;
/// The widths of [`columns`], in proportion to their longest words.
const COLUMN_SHARES: [f32; 4] = [1.7, 1.4, 1.0, 1.0];
/// A phone names the mode without its settings.
const PHONE_COLUMN_SHARES: [f32; 4] = [0.9, 1.6, 1.0, 1.0];

/// Which games a page shows: their mode, its number and its length.
type Choice = (Option<Mode>, usize, usize);

/// The page of games on show.
#[derive(Default)]
pub struct GameList {
    page: usize,
    games: Query<Choice, Vec<PastGame>>,
}

impl GameList {
    pub fn rewind(&mut self) {
        self.page = 0;
    }

    pub fn refresh(&mut self) {
        self.games.refresh();
    }

    /// Draws as many of the `total` games as fit, and returns what the player wants done with one.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        cx: &Cx<'_>,
        mut room: Rect,
        mode: Option<Mode>,
        total: usize,
    ) -> Option<(GameId, Purpose)> {
        let sizes = Theme::of(ui).sizes;
        let footer = room.cut_bottom(sizes.pressable(36.0), ROW_GAP);
        let height = ROW_HEIGHT + if sizes.is_narrow() { sizes.control + ROW_GAP } else { 0.0 };
        let per_page = (((room.height() + ROW_GAP) / (height + ROW_GAP)) as usize).max(1);
        let pages = total.div_ceil(per_page).max(1);
        let page = self.page.min(pages - 1);
        self.page = page;
        // The arrows come first, so that they keep the focus on a last page with fewer rows.
        if pages > 1 {
            let shown = tr!(ui, "history-page", page = page + 1, pages = pages);
            pager(ui, footer.centre(vec2(280.0, footer.height())), shown, &mut self.page, pages);
        }

        let ask =
            || cx.session.history.ask(move |db, player| db.history(player, mode, page, per_page));
        let games = self.games.get((mode, page, per_page), ask)?;
        let mut chosen = None;
        for (index, game) in games.iter().take(per_page).enumerate() {
            let purpose = row(ui, room.row(index, per_page, ROW_GAP), game, index == 0);
            chosen = chosen.or(purpose.map(|purpose| (game.id, purpose)));
        }
        chosen
    }
}

fn row(ui: &mut Ui, rect: Rect, game: &PastGame, is_first: bool) -> Option<Purpose> {
    let Theme { colours, sizes, .. } = Theme::of(ui);
    ui.painter().rect_filled(rect, RADIUS, colours.panel);
    let tiers = 1 + usize::from(sizes.is_narrow());
    let height = tiers as f32 * (44.0 + ROW_GAP) - ROW_GAP;
    let mut room = rect.centre(vec2(rect.width() - 2.0 * sizes.gap, height));
    let buttons = if sizes.is_narrow() {
        room.cut_bottom(44.0, ROW_GAP)
    } else {
        let place = room.cut_right((room.width() * 0.47).min(400.0), sizes.gap);
        place.centre(vec2(place.width(), sizes.pressable(36.0)))
    };
    let chip = room.cut_left(44.0, sizes.gap);
    if let Some(tile) = game.tile {
        tile_chip(ui, chip.centre(Vec2::splat(44.0)), tile);
    }
    let columns = columns(ui, game);
    let count = ((room.width() / NARROWEST_COLUMN) as usize).clamp(2, columns.len());
    let shares = if sizes.is_phone() { PHONE_COLUMN_SHARES } else { COLUMN_SHARES };
    let unit = room.width() / shares[..count].iter().sum::<f32>();
    for ((above, below), share) in columns.into_iter().zip(shares).take(count) {
        let mut cell = room.cut_left(unit * share - sizes.gap, sizes.gap);
        above.at(ui, cell.cut_top(24.0, 0.0));
        Label::new(below, TextStyle::SMALL).dim().at(ui, cell);
    }
    let button = |key| Button::new(tr!(ui, key));
    let review = button("history-review");
    let choices = [
        (if is_first { review.primary() } else { review }, Purpose::Review),
        (button("history-watch"), Purpose::Watch),
        (button("history-export"), Purpose::Export),
        (button("history-delete"), Purpose::Delete),
    ];
    button_row(ui, buttons, choices)
}

/// Two lines for each column, the ones that matter most first.
fn columns(ui: &Ui, game: &PastGame) -> [(Label, String); 4] {
    let plain = |text| Label::new(text, TextStyle::DETAIL);
    let of_100 = |accuracy: f32| plain(percent(accuracy / 100.0));
    let none = || plain("–".to_owned()).dim();
    let accuracy = match (game.accuracy, game.earlier_accuracy) {
        (Some(accuracy), _) => (of_100(accuracy), tr!(ui, "history-accuracy")),
        _ if game.mistakes.is_some() => (none(), tr!(ui, "history-accuracy")),
        (None, Some(earlier)) => (of_100(earlier).dim(), tr!(ui, "history-earlier-accuracy")),
        (None, None) => (none(), tr!(ui, "history-not-reviewed")),
    };
    let score = Label::new(number(game.score), TextStyle::AMOUNT);
    let (mode, detail) = match game.source {
        Some(source) => (words::source_name(ui, source), words::size_name(game.settings.size())),
        None => (
            words::mode_name(ui, game.settings.mode()),
            words::settings_summary(ui, &game.settings),
        ),
    };
    [
        (score, if Theme::of(ui).sizes.is_phone() { mode } else { format!("{mode} · {detail}") }),
        (outcome(ui, game), date_and_time(ui, game.played_at)),
        accuracy,
        (plain(tr!(ui, "history-moves", moves = game.moves)), clock(game.elapsed)),
    ]
}

fn outcome(ui: &Ui, game: &PastGame) -> Label {
    let colours = Theme::of(ui).colours;
    let (result, colour) = match game.outcome {
        Outcome::Won => (tr!(ui, "history-won"), colours.good),
        Outcome::Lost => (tr!(ui, "history-lost"), colours.text),
        Outcome::Unfinished => (tr!(ui, "history-unfinished"), colours.dim),
    };
    let text = match (game.autoplayed, game.assisted) {
        (true, _) => tr!(ui, "history-with-autoplay", result = result),
        (false, true) => tr!(ui, "history-marked", result = result),
        (false, false) => result,
    };
    Label::new(text, TextStyle::OPTION).colour(colour)
}
