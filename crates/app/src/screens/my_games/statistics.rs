//! A player's statistics: four figures over four charts.

use egui::{Rect, Ui};
use records::Statistics;
use ui_kit::layout::Cut;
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

    pub fn show(&self, ui: &mut Ui, mut room: Rect) {
        let sizes = Theme::of(ui).sizes;
        self.stats(ui, room.cut_top(sizes.control * 1.7, sizes.gap));
        if (1..self.listed()).contains(&self.statistics.scores.len()) {
            let note = Label::new(tr!(ui, "history-no-own-games"), TextStyle::SMALL).dim();
            note.at(ui, room.cut_top(18.0, sizes.gap));
        }
        let per_row = if room.width() > room.height() { 2 } else { 1 };
        let rows = 4 / per_row;
        let grid = room.cut_top(TALLEST_CHART * rows as f32, 0.0);
        let place = |index: usize| {
            grid.row(index / per_row, rows, sizes.gap).column(index % per_row, per_row, sizes.gap)
        };
        self.charts(ui, std::array::from_fn(place));
    }

    fn stats(&self, ui: &mut Ui, row: Rect) {
        let stats = [
            ("history-games", Some(number(self.statistics.scores.len()))),
            ("history-best", self.best.map(number)),
            ("history-win-rate", self.statistics.win_rate().map(percent)),
            ("history-accuracy", self.statistics.accuracy().map(|of_100| percent(of_100 / 100.0))),
        ];
        for ((key, figure), place) in
            stats.into_iter().zip(row.columns::<4>(Theme::of(ui).sizes.gap))
        {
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
