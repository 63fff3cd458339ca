//! A player's statistics: four figures over four charts.

use egui::{Rect, Ui};
use records::Statistics;
use ui_kit::layout::{Cut, next_row, scrolled};
use ui_kit::text::{number, percent};
use ui_kit::theme::{TextStyle, Theme};
use ui_kit::tr;
use ui_kit::widgets::{Label, Stat};

use super::chart::{Scale, Trend, tile_bars};

const TALLEST_CHART: f32 = 280.0;

/// Statistics, with their charts worked out once.
#[derive(Default)]
pub struct Figures {
    statistics: Statistics,
    best: Option<u128>,
    scores: Trend,
    wins: Trend,
    accuracies: Trend,
}

impl From<Statistics> for Figures {
    fn from(statistics: Statistics) -> Self {
        Self {
            best: statistics.best(),
            scores: Trend::of(&statistics.scores, |score| score as f32),
            wins: Trend::of(&statistics.wins, |won| 100.0 * f32::from(won)).without_dots(),
            accuracies: Trend::of(&statistics.accuracies, |accuracy| accuracy),
            statistics,
        }
    }
}

impl Figures {
    /// How many games the history lists.
    pub fn listed(&self) -> usize {
        self.statistics.listed
    }

    /// On a phone they scroll, since four charts would be too small to read.
    pub fn show(&self, ui: &mut Ui, room: Rect) {
        let sizes = Theme::of(ui).sizes;
        if sizes.is_phone() {
            scrolled(ui, room, "statistics", |ui| {
                let page = next_row(ui, if sizes.is_narrow() { 920.0 } else { 470.0 });
                self.fill(ui, page);
            });
        } else {
            self.fill(ui, room);
        }
    }

    fn fill(&self, ui: &mut Ui, mut room: Rect) {
        let sizes = Theme::of(ui).sizes;
        let rows = 1 + usize::from(sizes.is_narrow());
        self.stats(ui, room.cut_top(rows as f32 * sizes.control * 1.7, sizes.gap), rows);
        if (1..self.listed()).contains(&self.statistics.scores.len()) {
            let note = Label::new(tr!(ui, "history-no-own-games"), TextStyle::SMALL).dim();
            let note = note.wrapped();
            let lines = room.cut_top(note.size(ui.painter(), room.width()).y, sizes.gap);
            note.at(ui, lines);
        }
        let per_row = if room.width() > room.height() { 2 } else { 1 };
        let rows = 4 / per_row;
        let grid = room.cut_top(TALLEST_CHART * rows as f32, 0.0);
        let place = |index: usize| {
            grid.row(index / per_row, rows, sizes.gap).column(index % per_row, per_row, sizes.gap)
        };
        self.charts(ui, std::array::from_fn(place));
    }

    fn stats(&self, ui: &mut Ui, room: Rect, rows: usize) {
        let stats = [
            ("history-games", Some(number(self.statistics.scores.len()))),
            ("history-best", self.best.map(number)),
            ("history-win-rate", self.statistics.win_rate().map(percent)),
            ("history-accuracy", self.statistics.accuracy().map(|of_100| percent(of_100 / 100.0))),
        ];
        let (columns, gap) = (stats.len() / rows, Theme::of(ui).sizes.gap);
        for (index, (key, figure)) in stats.into_iter().enumerate() {
            let place = room.row(index / columns, rows, gap).column(index % columns, columns, gap);
            Stat::new(tr!(ui, key), figure.unwrap_or_else(|| "–".to_owned())).at(ui, place);
        }
    }

    fn charts(&self, ui: &mut Ui, [scores, tiles, wins, accuracies]: [Rect; 4]) {
        let colours = Theme::of(ui).colours;
        let keys = ("history-chart-scores", "history-no-own-games");
        self.scores.show(ui, scores, keys, Scale::Points, colours.accent);
        tile_bars(ui, tiles, &self.statistics.tiles);
        let keys = ("history-chart-wins", "history-no-targets");
        self.wins.show(ui, wins, keys, Scale::Percent, colours.good);
        let keys = ("history-chart-accuracy", "history-no-reviews");
        self.accuracies.show(ui, accuracies, keys, Scale::Percent, colours.info);
    }
}
