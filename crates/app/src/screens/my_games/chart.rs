//! The two kinds of chart: a figure's trend from game to game, and bars of highest tiles.

use std::collections::BTreeMap;

use egui::accesskit::Role;
use egui::{Color32, Pos2, Rect, Shape, Stroke, StrokeKind, Ui, lerp, pos2, vec2};
use jiff::Timestamp;
use twenty48::Tile;
use ui_kit::layout::Cut;
use ui_kit::text::{date, number, percent};
use ui_kit::theme::{TextStyle, Theme};
use ui_kit::tr;
use ui_kit::widgets::{Label, describe, panel};

use super::parts::nothing_here;
use crate::views::twenty48::TileColours;

/// Beyond this many games, neighbours share a point.
const MOST_POINTS: usize = 120;
/// The line follows the mean of this many points.
const SMOOTHING: usize = 10;
const MOST_BARS: usize = 8;
const LINE: f32 = 16.0;

/// What a trend's figures are.
#[derive(Clone, Copy)]
pub enum Scale {
    Points,
    Percent,
}

/// A figure from game to game, evenly spaced, with its running mean.
#[derive(Default)]
pub struct Trend {
    points: Vec<Point>,
    dotted: bool,
}

/// One game, or the mean of some neighbours.
#[derive(Clone, Copy)]
struct Point {
    at: Timestamp,
    value: f32,
    running_mean: f32,
}

impl Scale {
    fn words(self, value: f32) -> String {
        match self {
            Self::Points => number(value.round()),
            Self::Percent => percent(value / 100.0),
        }
    }

    /// The top of the axis: a round figure whose half is round too.
    fn top(self, highest: f32) -> f32 {
        let power = 10_f32.powf(highest.max(10.0).log10().floor());
        let round = [1.0, 2.0, 3.0, 4.0, 6.0, 8.0].map(|digit| digit * power);
        match self {
            Self::Points => round.into_iter().find(|&top| top >= highest).unwrap_or(10.0 * power),
            Self::Percent => 100.0,
        }
    }
}

impl Trend {
    /// The trend of `games`, which are oldest first.
    pub fn of<T: Copy>(games: &[(Timestamp, T)], figure: impl Fn(T) -> f32) -> Self {
        let count = games.len().min(MOST_POINTS);
        let start = |point: usize| point * games.len() / count;
        let mean = |games: &[(Timestamp, T)]| {
            games.iter().map(|&(_, game)| figure(game)).sum::<f32>() / games.len() as f32
        };
        let points = (1..=count).map(|end| Point {
            at: games[start(end - 1)].0,
            value: mean(&games[start(end - 1)..start(end)]),
            running_mean: mean(&games[start(end.saturating_sub(SMOOTHING))..start(end)]),
        });
        Self { points: points.collect(), dotted: true }
    }

    /// Shows only the running mean, for a figure that is all or nothing in any one game.
    pub fn without_dots(self) -> Self {
        Self { dotted: false, ..self }
    }

    /// Draws the chart on a panel. `keys` name its title, and what to say when it has no games.
    pub fn show(&self, ui: &mut Ui, rect: Rect, keys: (&str, &str), scale: Scale, colour: Color32) {
        let (mut room, corner) = titled_panel(ui, rect, keys.0);
        let (Some(first), Some(last)) = (self.points.first(), self.points.last()) else {
            return nothing_here(ui, room, tr!(ui, keys.1));
        };
        let lately = tr!(ui, "history-lately", figure = scale.words(last.running_mean));
        Label::new(lately, TextStyle::TAG).colour(colour).right().at(ui, corner);

        let top = scale.top(self.points.iter().map(|point| point.value).fold(0.0, f32::max));
        let mut dates = room.cut_bottom(LINE, 6.0);
        let plot = grid(ui, room, scale, top);
        dates.min.x = plot.left();
        let [from, to] = dates.columns(0.0);
        note(date(ui, first.at)).paint(ui.painter(), from);
        note(date(ui, last.at)).right().paint(ui.painter(), to);
        self.paint(ui, plot.inset(4.0, 0.0), top, colour);
    }

    fn paint(&self, ui: &Ui, plot: Rect, top: f32, colour: Color32) {
        let steps = self.points.len() - 1;
        let place = |index: usize, value: f32| {
            let along = if steps == 0 { 0.5 } else { index as f32 / steps as f32 };
            pos2(lerp(plot.x_range(), along), lerp(plot.bottom()..=plot.top(), value / top))
        };
        let points = || self.points.iter().enumerate();
        for (index, point) in points().filter(|_| self.dotted) {
            ui.painter().circle_filled(place(index, point.value), 2.5, colour.gamma_multiply(0.4));
        }
        let line: Vec<Pos2> =
            points().map(|(index, point)| place(index, point.running_mean)).collect();
        ui.painter().circle_filled(line[steps], 4.0, colour);
        ui.painter().add(Shape::line(line, Stroke::new(2.0, colour)));
    }
}

/// Draws a bar for each of the highest tiles that games ended with.
pub fn tile_bars(ui: &mut Ui, rect: Rect, tiles: &BTreeMap<Tile, usize>) {
    let (room, _) = titled_panel(ui, rect, "history-chart-tiles");
    let bars: Vec<_> = tiles.iter().skip(tiles.len().saturating_sub(MOST_BARS)).collect();
    let Some(most) = bars.iter().map(|&(_, &games)| games).max() else {
        return nothing_here(ui, room, tr!(ui, "history-no-own-games"));
    };
    let room = room.centre(vec2(76.0 * bars.len() as f32, room.height()));
    for (index, &(tile, &games)) in bars.iter().enumerate() {
        let mut column = room.column(index, bars.len(), 8.0);
        let spoken = tr!(ui, "history-tile-games", tile = tile.to_string(), games = games);
        describe(ui, column, Role::Label, &spoken);
        let name = Label::new(tile.to_string(), TextStyle::TAG);
        name.centred().paint(ui.painter(), column.cut_bottom(LINE, 4.0));
        let height = (column.height() - LINE - 2.0) * games as f32 / most as f32;
        let (bar, colours) =
            (column.cut_bottom(height.max(3.0), 2.0), TileColours::of(tile.exponent()));
        let rim = Stroke::new(1.0, colours.rim.unwrap_or(Theme::of(ui).colours.line));
        ui.painter().rect(bar, 5.0, colours.fill, rim, StrokeKind::Inside);
        note(number(games)).centred().paint(ui.painter(), column.cut_bottom(LINE, 0.0));
    }
}

/// Returns the room under the title, and the corner opposite it.
fn titled_panel(ui: &mut Ui, rect: Rect, title_key: &str) -> (Rect, Rect) {
    let mut room = panel(ui, rect);
    let mut title = room.cut_top(LINE + 2.0, Theme::of(ui).sizes.gap);
    let corner = title.cut_right(title.width() * 0.4, 0.0);
    Label::caption(tr!(ui, title_key)).at(ui, title);
    (room, corner)
}

/// Draws lines at nought, half way and `top`, with their figures. Returns the room to plot in.
fn grid(ui: &Ui, mut room: Rect, scale: Scale, top: f32) -> Rect {
    let width = note(scale.words(top)).size(ui.painter(), 0.0).x;
    let figures = room.cut_left(width.min(room.width() * 0.3), 8.0);
    for share in [0.0, 0.5, 1.0] {
        let y = lerp(room.bottom()..=room.top(), share);
        ui.painter().hline(room.x_range(), y, Stroke::new(1.0, Theme::of(ui).colours.line));
        let place = Rect::from_x_y_ranges(figures.x_range(), y - LINE / 2.0..=y + LINE / 2.0);
        note(scale.words(top * share)).right().paint(ui.painter(), place);
    }
    room
}

fn note(text: String) -> Label {
    Label::new(text, TextStyle::FINE).dim()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_trend_follows_the_mean_of_the_last_ten_and_has_few_points_however_many_games() {
        let ends = |count: u16| {
            let games: Vec<_> = (1..=count).map(|game| (Timestamp::UNIX_EPOCH, game)).collect();
            let points = Trend::of(&games, f32::from).points;
            (points.len(), points.last().map(|last| (last.value, last.running_mean)))
        };
        assert_eq!(ends(0), (0, None));
        assert_eq!(ends(3), (3, Some((3.0, 2.0))));
        assert_eq!(ends(20), (20, Some((20.0, 15.5))));
        assert_eq!(ends(1200), (120, Some((1195.5, 1150.5))));
    }

    #[test]
    fn the_axis_ends_on_a_round_figure_above_every_score() {
        let top = |highest| Scale::Points.words(Scale::Points.top(highest));
        assert_eq!([0.0, 1000.0, 2436.0, 91_000.0].map(top), ["10", "1,000", "3,000", "100,000"]);
    }
}
