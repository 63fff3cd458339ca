//! The lists of a debrief, each of whose rows opens the replay.

use defender::{Crew, Debrief, LevelSummary, ShipLoss, TICKS_PER_SECOND, When};
use egui::{Rect, Ui};
use ui_kit::layout::Cut;
use ui_kit::theme::{TextStyle, Theme};
use ui_kit::tr;
use ui_kit::widgets::{Card, Icon, Label, Segmented};

use super::shares;
use crate::views::defender::words;
use crate::views::pages::Pages;

/// A replay opens this long before what it is to show.
const LEAD_IN: u32 = 5 * TICKS_PER_SECOND;
const ROW_HEIGHT: f32 = 52.0;

/// The list that is on show.
pub struct Moments {
    crew: Crew,
    list: List,
    pages: Pages,
}

/// A kind of moment, or the players' tallies.
#[derive(Clone, Copy, PartialEq, Eq)]
enum List {
    Players,
    Ships,
    Levels,
    People,
}

/// A row of a list.
struct Row {
    title: String,
    detail: String,
    /// The tick at which its replay opens.
    from: u32,
}

impl Moments {
    pub fn new(crew: Crew) -> Self {
        let list = if crew.is_solo() { List::Ships } else { List::Players };
        Self { crew, list, pages: Pages::default() }
    }

    /// Draws the lists, and tells from which tick the player wants to watch.
    pub fn show(&mut self, ui: &mut Ui, mut room: Rect, debrief: &Debrief) -> Option<u32> {
        let sizes = Theme::of(ui).sizes;
        let lists = [
            (List::Players, tr!(ui, "defender-crew")),
            (List::Ships, tr!(ui, "defender-ships-lost")),
            (List::Levels, tr!(ui, "defender-levels")),
            (List::People, tr!(ui, "defender-people")),
        ];
        let lists = lists.into_iter().skip(self.crew.is_solo().into());
        let tabs = room.cut_top(sizes.control, sizes.gap);
        if Segmented::new(tr!(ui, "defender-page"), lists).at(ui, tabs, &mut self.list) {
            self.pages = Pages::default();
        }
        if self.list == List::Players {
            shares::show(ui, room, self.crew, &debrief.shares);
            return None;
        }
        let rows = self.list.rows(ui, debrief, self.crew);
        if rows.is_empty() {
            Label::new(tr!(ui, "defender-list-empty"), TextStyle::BODY)
                .dim()
                .centred()
                .at(ui, room);
        }
        let mut chosen = None;
        for (row, rect) in self.pages.show(ui, room, &rows, ROW_HEIGHT) {
            chosen = row.show(ui, rect).then_some(row.from).or(chosen);
        }
        chosen
    }
}

impl List {
    fn rows(self, ui: &Ui, debrief: &Debrief, crew: Crew) -> Vec<Row> {
        match self {
            Self::Players => Vec::new(),
            Self::Ships => {
                let title = |loss: &ShipLoss| match words::loss(ui, loss.cause) {
                    cause if crew.is_solo() => cause,
                    cause => format!("{} · {cause}", words::seat_name(ui, crew, loss.seat)),
                };
                debrief.ships_lost.iter().map(|loss| Row::at(ui, loss.when, title(loss))).collect()
            }
            Self::Levels => debrief.levels.iter().map(|level| Row::of_level(ui, level)).collect(),
            Self::People => {
                let saved = debrief.rescues.iter().map(|&when| (when, None));
                let lost = debrief.people_lost.iter().map(|loss| (loss.when, Some(loss.fate)));
                let mut fates: Vec<_> = saved.chain(lost).collect();
                fates.sort_by_key(|(when, _)| when.tick);
                fates
                    .into_iter()
                    .map(|(when, fate)| Row::at(ui, when, words::fate(ui, fate)))
                    .collect()
            }
        }
    }
}

impl Row {
    fn at(ui: &Ui, when: When, title: String) -> Self {
        let detail =
            tr!(ui, "defender-when", level = when.level, time = words::duration(when.tick));
        Self { title, detail, from: when.tick.saturating_sub(LEAD_IN) }
    }

    fn of_level(ui: &Ui, level: &LevelSummary) -> Self {
        let key = if level.cleared { "defender-level-time" } else { "defender-level-unfinished" };
        Self {
            title: tr!(ui, key, level = level.start.level, time = words::duration(level.ticks)),
            detail: tr!(
                ui,
                "defender-level-counts",
                rescues = level.rescues,
                ships = level.ships_lost
            ),
            from: level.start.tick,
        }
    }

    /// Draws the row, and tells whether it was pressed.
    fn show(&self, ui: &mut Ui, rect: Rect) -> bool {
        let Theme { colours, sizes, .. } = Theme::of(ui);
        let label = tr!(ui, "defender-watch-moment", what = &*self.title, when = &*self.detail);
        let pressed = Card::new(&label).at(ui, rect).clicked();
        let mut room = rect.inset(sizes.padding, (rect.height() - 42.0).max(0.0) / 2.0);
        Icon::Play.paint(ui.painter(), room.cut_right(16.0, 4.0).center(), 12.0, colours.dim);
        let [upper, lower] = room.rows(0.0);
        Label::new(&self.title, TextStyle::STRONG).paint(ui.painter(), upper);
        Label::new(&self.detail, TextStyle::SMALL).dim().paint(ui.painter(), lower);
        pressed
    }
}
