//! Insights: the kinds of mistake that cost the player most, their trend, and a way to practise each.

use egui::accesskit::Role;
use egui::{Align2, Rect, Ui};
use records::GameId;
use session::{CostlyHabit, Insights, Pending, Trend};
use twenty48::Mode;
use twenty48_ai::coach::Puzzle;
use ui_kit::layout::{Cut, next_row, scrolled};
use ui_kit::text::percent;
use ui_kit::theme::{TextStyle, Theme};
use ui_kit::tr;
use ui_kit::widgets::{Button, Label, describe, fill_rounded, panel};

use super::parts::nothing_here;
use super::query::Query;
use crate::screen::{Cx, Request, Route};
use crate::views::twenty48::coach::words;

/// Cards stand side by side if each gets this width.
const NARROWEST_CARD: f32 = 260.0;
/// The heights of a card that scrolls, and of one that has room to spare.
const CARD_HEIGHTS: (f32, f32) = (300.0, 420.0);

/// The Insights tab.
#[derive(Default)]
pub struct InsightsView {
    insights: Query<Option<Mode>, Insights>,
    /// The games still to review. The last is under way.
    queue: Vec<GameId>,
    reviewing: Option<Pending<Option<Vec<Puzzle>>>>,
}

impl InsightsView {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx<'_>,
        mut room: Rect,
        mode: Option<Mode>,
    ) -> Option<Request> {
        self.review_next(cx);
        let (insights, sizes) =
            (self.insights.get(mode, || cx.session.insights(mode))?, Theme::of(ui).sizes);
        let mut top = room.cut_top(sizes.pressable(42.0), sizes.gap);
        if !insights.unreviewed.is_empty() {
            let button = match self.queue.len() {
                0 => Button::new(tr!(ui, "insights-review", games = insights.unreviewed.len())),
                games => Button::new(tr!(ui, "insights-reviewing", games = games)).enabled(false),
            };
            let button = if insights.habits.is_empty() && self.queue.is_empty() {
                button.primary()
            } else {
                button
            };
            if button.at(ui, top.cut_right((top.width() * 0.36).min(240.0), sizes.gap)) {
                self.queue.clone_from(&insights.unreviewed);
            }
        }
        let basis = tr!(ui, "insights-basis", games = insights.reviewed);
        Label::new(basis, TextStyle::BODY).dim().wrapped().at(ui, top);
        if insights.habits.is_empty() {
            nothing_here(
                ui,
                room,
                tr!(
                    ui,
                    if insights.reviewed == 0 { "insights-empty" } else { "insights-flawless" }
                ),
            );
        }
        cards(ui, room, &insights.habits)
            .map(|habit| Request::Open(Route::Puzzles2048(Some(habit.theme))))
    }

    fn review_next(&mut self, cx: &mut Cx<'_>) {
        if let Some(puzzles) = Pending::finish(&mut self.reviewing) {
            // What stopped one review, such as a download that failed, would stop them all.
            self.queue.truncate(if puzzles.is_some() {
                self.queue.len().saturating_sub(1)
            } else {
                0
            });
            cx.session.remember_mistakes(puzzles.unwrap_or_default());
            self.insights.refresh();
        }
        if let (None, Some(&id)) = (&self.reviewing, self.queue.last()) {
            self.reviewing = Some(cx.session.review_unseen(id));
        }
    }
}

/// Draws a card for each habit, and gives the one that is to be practised.
fn cards<'a>(ui: &mut Ui, mut room: Rect, habits: &'a [CostlyHabit]) -> Option<&'a CostlyHabit> {
    let gap = Theme::of(ui).sizes.gap;
    let columns = ((room.width() / NARROWEST_CARD) as usize).clamp(1, 3);
    let height = if columns == 3 {
        room.height().clamp(CARD_HEIGHTS.0, CARD_HEIGHTS.1)
    } else {
        CARD_HEIGHTS.0
    };
    room = room.cut_top(if habits.is_empty() { 0.0 } else { room.height() }, 0.0);
    scrolled(ui, room, "insights", |ui| {
        let mut chosen = None;
        for (row, habits) in habits.chunks(columns).enumerate() {
            let rect = next_row(ui, height);
            for (column, habit) in habits.iter().enumerate() {
                let is_first = row + column == 0;
                chosen = card(ui, rect.column(column, columns, gap), habit, is_first)
                    .then_some(habit)
                    .or(chosen);
            }
        }
        chosen
    })
}

fn card(ui: &mut Ui, rect: Rect, habit: &CostlyHabit, is_first: bool) -> bool {
    let Theme { colours, sizes, .. } = Theme::of(ui);
    let (words, mut room) = (words::theme(ui, habit.theme), panel(ui, rect).inset(0.0, 4.0));
    let button = Button::new(tr!(ui, "insights-practise", theme = words.name)).gold(is_first);
    let is_pressed = button.at(ui, room.cut_bottom(sizes.control, sizes.gap));
    let (style, height) =
        if sizes.is_phone() { (TextStyle::STRONG, 44.0) } else { (TextStyle::HEADING, 56.0) };
    Label::new(words.habit, style)
        .wrapped()
        .align(Align2::LEFT_TOP)
        .at(ui, room.cut_top(height, 2.0));
    let mut figures = room.cut_top(40.0, sizes.gap * 0.6);
    let share = Label::new(percent(habit.share), TextStyle::FIGURE).colour(colours.warning);
    let place = figures.cut_left(share.size(ui.painter(), 0.0).x + 2.0, sizes.gap);
    share.at(ui, place);
    Label::new(tr!(ui, "insights-cost", count = habit.count), TextStyle::SMALL)
        .dim()
        .wrapped()
        .at(ui, figures);
    let advice = Label::new(
        words.advice,
        if sizes.is_phone() { TextStyle::SMALL } else { TextStyle::DETAIL },
    );
    advice.wrapped().align(Align2::LEFT_TOP).at(ui, room.cut_top(62.0, sizes.gap * 0.5));
    trend(ui, room, habit);
    is_pressed
}

/// A bar for each game, under the word for where they are going.
fn trend(ui: &mut Ui, mut room: Rect, habit: &CostlyHabit) {
    const WIDEST_BAR: f32 = 56.0;
    let colours = Theme::of(ui).colours;
    let (key, colour) = match habit.trend {
        Some(Trend::Improving) => ("insights-improving", colours.good),
        Some(Trend::Steady) => ("insights-steady", colours.info),
        Some(Trend::Worsening) => ("insights-worsening", colours.danger),
        None => ("insights-no-trend", colours.dim),
    };
    Label::new(tr!(ui, key), TextStyle::TAG).colour(colour).at(ui, room.cut_top(20.0, 4.0));
    describe(ui, room, Role::Image, &tr!(ui, "insights-chart"));
    ui.painter().hline(room.x_range(), room.bottom() + 1.0, (1.0, colours.line));
    let (games, most) =
        (habit.rates.len(), habit.rates.iter().copied().fold(f32::MIN_POSITIVE, f32::max));
    let chart = room.cut_left(WIDEST_BAR * games as f32, 0.0);
    for (index, rate) in habit.rates.iter().enumerate() {
        let bar = chart
            .column(index, games, 4.0)
            .cut_bottom((chart.height() * rate / most).max(2.0), 0.0);
        fill_rounded(ui.painter(), bar, 3.0, colour.gamma_multiply(0.8));
    }
}
