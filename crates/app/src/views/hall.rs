//! The table of a hall of fame, for either game.

use egui::accesskit::Role;
use egui::{Rect, Stroke, StrokeKind, Ui, Vec2};
use jiff::Timestamp;
use records::{GameId, HALL_SIZE};
use twenty48::{Cell, Tile};
use ui_kit::layout::Cut;
use ui_kit::text::{date, number};
use ui_kit::theme::{RADIUS, TOUCH_TARGET, TextStyle, Theme};
use ui_kit::tr;
use ui_kit::widgets::{Card, Icon, Label, autofocus, describe};

use super::pages::{Pages, ROW_GAP};
use super::twenty48::board_view::paint_cell;

/// A narrower row has no room for the date.
const WITH_DATE: f32 = 400.0;

/// One game in a hall of fame.
pub struct Place {
    pub id: GameId,
    /// From 1.
    pub rank: usize,
    /// None for a guest who gave no name.
    pub name: Option<String>,
    /// As it is to be shown, since the games count in different types.
    pub score: String,
    pub reached: Reached,
    pub played_at: Timestamp,
    pub emphasis: Emphasis,
}

/// How far a game got.
#[derive(Clone, Copy)]
pub enum Reached {
    Level(u32),
    Tile(Option<Tile>),
}

/// Why a place stands out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Emphasis {
    None,
    /// It is the current player's.
    Own,
    /// It was just played.
    New,
}

/// A table of places, each of which can be pressed to watch its game.
#[derive(Default)]
pub struct HallTable {
    pages: Pages,
}

impl HallTable {
    /// Draws `places`, or says `if_empty`, and returns the game that the player wants to watch.
    /// Call it after drawing any control that should have the focus before the first place.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        mut room: Rect,
        places: &[Place],
        if_empty: &str,
    ) -> Option<GameId> {
        let Theme { colours, sizes, .. } = Theme::of(ui);
        let Some(first) = places.first() else {
            ui.painter().rect_filled(room, RADIUS, colours.panel);
            let invitation = Label::new(if_empty, TextStyle::BODY).dim().wrapped().centred();
            invitation.at(ui, room.inset(24.0, 0.0));
            return None;
        };
        headings(ui, room.cut_top(22.0, 2.0), first.reached);
        let height =
            room.row(0, HALL_SIZE, ROW_GAP).height().clamp(sizes.control.min(TOUCH_TARGET), 56.0);
        paint_vacancies(ui, room, height);
        let mut watched = None;
        for (place, row) in self.pages.show(ui, room, places, height) {
            let card = Card::new(&tr!(ui, "hall-watch", place = place.rank)).at(ui, row);
            autofocus(ui, &card);
            watched = watched.or(card.clicked().then_some(place.id));
            let (row, icon) = without_icon(row);
            Icon::Play.paint(ui.painter(), icon.center(), 12.0, colours.dim);
            place.paint(ui, row);
        }
        watched
    }
}

impl Place {
    pub fn paint(&self, ui: &mut Ui, row: Rect) {
        let colours = Theme::of(ui).colours;
        if self.emphasis == Emphasis::New {
            let (fill, rim) = (colours.good.gamma_multiply(0.1), Stroke::new(1.5, colours.good));
            ui.painter().rect(row, RADIUS, fill, rim, StrokeKind::Inside);
        }
        let name = self.name.clone().unwrap_or_else(|| tr!(ui, "guest"));
        describe(ui, row, Role::Row, &self.spoken(ui, &name));

        let (painter, [rank, who, score, reached, day]) = (ui.painter(), cells(row));
        let medal = if self.rank <= 3 { colours.accent } else { colours.dim };
        let ink = if self.emphasis == Emphasis::Own { colours.info } else { colours.text };
        Label::new(number(self.rank), TextStyle::STRONG).colour(medal).right().paint(painter, rank);
        Label::new(name, TextStyle::STRONG).colour(ink).paint(painter, who);
        Label::new(&self.score, TextStyle::STRONG).right().paint(painter, score);
        match self.reached {
            Reached::Level(level) => {
                Label::new(number(level), TextStyle::BODY).right().paint(painter, reached);
            }
            Reached::Tile(Some(tile)) => {
                let chip = reached.with_min_x(reached.right() - 44.0).inset(0.0, 3.0);
                paint_cell(
                    painter,
                    chip.centre(Vec2::splat(chip.height().min(44.0))),
                    Cell::Tile(tile),
                );
            }
            Reached::Tile(None) => {}
        }
        if day.width() > 0.0 {
            Label::new(date(ui, self.played_at), TextStyle::SMALL)
                .dim()
                .right()
                .paint(painter, day);
        }
    }

    fn spoken(&self, ui: &Ui, name: &str) -> String {
        let reached = match self.reached {
            Reached::Level(level) => tr!(ui, "hall-level", level = level),
            Reached::Tile(tile) => {
                tr!(
                    ui,
                    "hall-tile",
                    tile = tile.map_or_else(|| "–".into(), |tile| tile.to_string())
                )
            }
        };
        let key = if self.emphasis == Emphasis::New { "hall-new-entry" } else { "hall-entry" };
        let (place, score, day) = (self.rank, &*self.score, date(ui, self.played_at));
        tr!(ui, key, place = place, name = name, score = score, reached = reached, date = day)
    }
}

/// Shows that there are ten places to fill, if all of them fit on a page.
fn paint_vacancies(ui: &Ui, mut room: Rect, height: f32) {
    if HALL_SIZE as f32 * (height + ROW_GAP) < room.height() + 2.0 * ROW_GAP {
        let vacant = Theme::of(ui).colours.panel.gamma_multiply(0.45);
        for _ in 0..HALL_SIZE {
            ui.painter().rect_filled(room.cut_top(height, ROW_GAP), RADIUS, vacant);
        }
    }
}

/// A row less the room at its end for the sign that it can be watched, and that room.
fn without_icon(mut row: Rect) -> (Rect, Rect) {
    let icon = row.cut_right(32.0, 0.0);
    (row, icon)
}

/// The room in `row` for the rank, the name, the score, what was reached and the date.
fn cells(row: Rect) -> [Rect; 5] {
    let mut row = row.inset(8.0, 0.0);
    let width = row.width();
    let rank = row.cut_left(22.0, 10.0);
    let shares = if width < WITH_DATE { [0.0, 0.22, 0.3] } else { [0.21, 0.12, 0.2] };
    let [date, reached, score] = shares.map(|share| row.cut_right(width * share, 4.0));
    [rank, row, score, reached, date]
}

fn headings(ui: &Ui, row: Rect, reached: Reached) {
    let [_, name, figures @ ..] = cells(without_icon(row).0);
    let reached =
        if matches!(reached, Reached::Level(_)) { "defender-level" } else { "hall-tile-heading" };
    Label::caption(tr!(ui, "hall-name")).paint(ui.painter(), name);
    for (key, cell) in ["defender-score", reached, "hall-date"].into_iter().zip(figures) {
        if cell.width() > 0.0 {
            Label::caption(tr!(ui, key)).right().paint(ui.painter(), cell);
        }
    }
}
