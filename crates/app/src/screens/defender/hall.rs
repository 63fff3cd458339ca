//! The ten best games of a mode.

use defender::Mode;
use egui::accesskit::Role;
use egui::{Rect, Stroke, StrokeKind, Ui, Vec2, vec2};
use records::{DefenderEntry, GameId, HALL_SIZE, Replay};
use session::Pending;
use ui_kit::layout::Cut;
use ui_kit::text::{date, number};
use ui_kit::theme::{RADIUS, TextStyle, Theme};
use ui_kit::tr;
use ui_kit::widgets::{Button, Card, Icon, Label, describe};

use super::choose_mode;
use crate::screen::{Cx, DefenderPage, Header, Request, Route, Screen};

const LARGEST: Vec2 = vec2(860.0, 720.0);

/// The hall of fame.
pub struct Hall {
    mode: Mode,
    entries: Pending<Vec<DefenderEntry>>,
    /// The game that was just played.
    newest: Option<GameId>,
    /// The replay that is being fetched for watching.
    opening: Option<(GameId, Pending<Option<Replay>>)>,
}

impl Hall {
    pub fn new(mode: Mode, newest: Option<GameId>, cx: &Cx<'_>) -> Self {
        let entries = cx.session.history.ask(move |database, _| database.hall_defender(mode));
        Self { mode, entries, newest, opening: None }
    }

    fn table(&mut self, ui: &mut Ui, mut room: Rect, cx: &Cx<'_>) {
        let Some(entries) = self.entries.get() else { return };
        let colours = Theme::of(ui).colours;
        if entries.is_empty() {
            ui.painter().rect_filled(room, RADIUS, colours.panel);
            let invitation = Label::new(tr!(ui, "defender-hall-empty"), TextStyle::BODY);
            invitation.dim().wrapped().centred().at(ui, room.inset(24.0, 0.0));
            return;
        }
        headings(ui, room.cut_top(22.0, 2.0));
        for index in 0..HALL_SIZE {
            let row = room.row(index, HALL_SIZE, 4.0);
            let Some(entry) = entries.get(index) else {
                ui.painter().rect_filled(row, RADIUS, colours.panel.gamma_multiply(0.45));
                continue;
            };
            if Card::new(&tr!(ui, "defender-watch-place", place = index + 1)).at(ui, row).clicked()
            {
                self.opening = Some((entry.id, cx.session.replays.recorded(entry.id)));
            }
            let (row, icon) = without_icon(row);
            Icon::Play.paint(ui.painter(), icon.center(), 12.0, colours.dim);
            paint_entry(ui, row, index, entry, Some(entry.id) == self.newest);
        }
    }

    fn opened_replay(&mut self) -> Option<Request> {
        let (id, replay) =
            self.opening.as_mut().and_then(|(id, replay)| Some((*id, replay.take()?)))?;
        self.opening = None;
        Some(Request::Open(Route::watching(replay?, Some(id))))
    }
}

impl Screen for Hall {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) -> Option<Request> {
        let (body, request) = Header::new(tr!(ui, "defender-hall")).show(ui, cx);
        let sizes = Theme::of(ui).sizes;
        let mut body = body.centre(LARGEST);
        let [modes, play] = body.cut_bottom(sizes.control, sizes.gap).columns(sizes.gap);
        self.table(ui, body, cx);
        if choose_mode(ui, modes, &mut self.mode) {
            *self = Self::new(self.mode, self.newest, cx);
        }
        let play = Button::new(tr!(ui, "defender-play")).primary().at(ui, play);
        let play = play.then_some(Request::Replace(Route::Defender(DefenderPage::Play(self.mode))));
        request.or(play).or_else(|| self.opened_replay())
    }

    fn uncovered(&mut self, cx: &mut Cx<'_>) {
        *self = Self::new(self.mode, self.newest, cx);
    }
}

/// A row less the room at its end for the sign that it can be watched, and that room.
fn without_icon(mut row: Rect) -> (Rect, Rect) {
    let icon = row.cut_right(40.0, 0.0);
    (row, icon)
}

/// The room in `row` for the place, the name, the score, the level and the date.
fn cells(row: Rect) -> [Rect; 5] {
    let mut row = row.inset(10.0, 0.0);
    let width = row.width();
    let place = row.cut_left(26.0, 10.0);
    let [date, level, score] = [0.21, 0.1, 0.2].map(|share| row.cut_right(width * share, 4.0));
    [place, row, score, level, date]
}

fn headings(ui: &Ui, row: Rect) {
    let [_, name, figures @ ..] = cells(without_icon(row).0);
    Label::caption(tr!(ui, "defender-name")).paint(ui.painter(), name);
    for (key, cell) in ["defender-score", "defender-level", "defender-date"].iter().zip(figures) {
        Label::caption(tr!(ui, key)).right().paint(ui.painter(), cell);
    }
}

/// Draws the entry at `index` of a hall of fame.
pub fn paint_entry(ui: &mut Ui, row: Rect, index: usize, entry: &DefenderEntry, is_new: bool) {
    let colours = Theme::of(ui).colours;
    if is_new {
        let rim = Stroke::new(1.5, colours.good);
        ui.painter().rect(row, RADIUS, colours.good.gamma_multiply(0.1), rim, StrokeKind::Inside);
    }
    let (name, day) =
        (entry.name.clone().unwrap_or_else(|| tr!(ui, "guest")), date(ui, entry.played_at));
    let (place, score, level) = (index + 1, entry.score, entry.level);
    let key = if is_new { "defender-new-entry" } else { "defender-entry" };
    let spoken =
        tr!(ui, key, place = place, name = &*name, score = score, level = level, date = &*day);
    describe(ui, row, Role::Row, &spoken);
    let medal = if index < 3 { colours.accent } else { colours.dim };
    let labels = [
        Label::new(number(place), TextStyle::STRONG).colour(medal).right(),
        Label::new(name, TextStyle::STRONG),
        Label::new(number(score), TextStyle::HEADING.sized(17.0)).right(),
        Label::new(number(level), TextStyle::BODY).right(),
        Label::new(day, TextStyle::SMALL).dim().right(),
    ];
    for (label, cell) in labels.iter().zip(cells(row)) {
        label.paint(ui.painter(), cell);
    }
}
