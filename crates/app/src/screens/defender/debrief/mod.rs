//! The debrief: what happened in a game, a sentence of advice, and the way to each moment's replay.

mod level_bars;
mod moments;
mod shares;

use defender::{Debrief, Outcome, Playback, Setup, TICKS_PER_SECOND};
use egui::{Rect, Ui, vec2};
use records::DefenderReplay;
use ui_kit::layout::Cut;
use ui_kit::text::number;
use ui_kit::theme::{TextStyle, Theme};
use ui_kit::tr;
use ui_kit::widgets::{Button, Label, Stat, panel, progress_bar};

use self::moments::Moments;
use crate::screen::{Cx, DefenderPage, Header, Request, Route, Screen};
use crate::views::defender::words;

/// The ticks that are read in a frame: a few milliseconds' work.
pub const SCAN_PER_FRAME: u32 = 30 * TICKS_PER_SECOND;
const WIDEST: f32 = 1160.0;
const STAT_HEIGHT: f32 = 72.0;
const ADVICE_HEIGHT: f32 = 112.0;

/// The Debrief screen.
pub struct DebriefScreen {
    playback: Playback,
    outcome: Outcome,
    moments: Moments,
}

impl DebriefScreen {
    pub fn new(DefenderReplay { recording, outcome }: DefenderReplay) -> Self {
        let moments = Moments::new(recording.setup().crew());
        Self { playback: Playback::new(recording), outcome, moments }
    }

    fn show_progress(&self, ui: &mut Ui, room: Rect) {
        let share = self.playback.scanned_ticks() as f32 / self.outcome.ticks.max(1) as f32;
        let mut room = room.centre(vec2(320.0, 48.0));
        progress_bar(ui.painter(), room.cut_bottom(8.0, 8.0), share, Theme::of(ui).colours.info);
        Label::new(tr!(ui, "defender-reading"), TextStyle::BODY).dim().centred().at(ui, room);
        ui.request_repaint();
    }

    /// Draws the figures and the advice, and tells which level the player wants to practise.
    fn show_summary(&self, ui: &mut Ui, mut room: Rect) -> Option<u32> {
        let (sizes, debrief) = (Theme::of(ui).sizes, self.playback.debrief());
        let advice = debrief.advice();
        let level = advice.map_or(self.outcome.level.min(Setup::MAX_LEVEL), |advice| advice.level);
        let figures = figures(ui, debrief, self.outcome);
        let has_room = room.height() >= summary_height(ui) + STAT_HEIGHT + sizes.gap;
        for row in figures.into_iter().skip(usize::from(!has_room)) {
            let cells = room.cut_top(STAT_HEIGHT, sizes.gap).columns::<3>(sizes.gap);
            row.into_iter().zip(cells).for_each(|(stat, cell)| stat.at(ui, cell));
        }
        let height = (room.height() - sizes.control - sizes.gap).min(ADVICE_HEIGHT);
        let card = panel(ui, room.cut_top(height, sizes.gap));
        Label::new(words::advice(ui, advice), TextStyle::BODY).wrapped().at(ui, card);
        let practise = Button::new(tr!(ui, "defender-practise-level", level = level)).primary();
        let pressed = practise.at(ui, room.cut_top(sizes.control, sizes.gap));
        if room.height() >= level_bars::LEAST_HEIGHT {
            level_bars::show(ui, room, &debrief.levels);
        }
        pressed.then_some(level)
    }

    fn watch_from(&self, tick: u32) -> DefenderPage {
        let mut playback = self.playback.clone();
        playback.seek(tick);
        DefenderPage::WatchFrom(Box::new(playback), self.outcome)
    }
}

impl Screen for DebriefScreen {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) -> Option<Request> {
        let mode = self.playback.recording().setup().mode();
        let (name, score) = (words::mode_name(ui, mode), self.outcome.score);
        let title = tr!(ui, "defender-debrief-title", mode = name, score = score);
        let (body, request) = Header::new(title).without_player().show(ui, cx);
        if !self.playback.scan(SCAN_PER_FRAME) {
            self.show_progress(ui, body);
            return request;
        }
        let (mut body, gap) = (body.centre(vec2(WIDEST, body.height())), Theme::of(ui).sizes.gap);
        let summary = if body.width() > body.height() {
            body.cut_left(
                body.width() * if Theme::of(ui).sizes.is_phone() { 0.54 } else { 0.48 },
                2.0 * gap,
            )
        } else {
            body.cut_top(summary_height(ui), 2.0 * gap)
        };
        let practice =
            self.show_summary(ui, summary).map(|level| DefenderPage::Practise(mode, level));
        let moment = self.moments.show(ui, body, self.playback.debrief());
        let watch = moment.map(|tick| Route::Defender(self.watch_from(tick)));
        request.or(practice.map(Route::Defender).map(Request::Replace)).or(watch.map(Request::Open))
    }
}

/// The height of one row of figures, the advice and its button.
fn summary_height(ui: &Ui) -> f32 {
    let sizes = Theme::of(ui).sizes;
    STAT_HEIGHT + ADVICE_HEIGHT + sizes.control + 2.0 * sizes.gap
}

/// Two rows of figures. The title and the lists tell the first row's too, so it can be left out.
fn figures(ui: &Ui, debrief: &Debrief, outcome: Outcome) -> [[Stat; 3]; 2] {
    let stat = |key, figure: String| Stat::new(tr!(ui, key), figure);
    let accuracy =
        debrief.accuracy_percent().map_or_else(|| "–".into(), |share| format!("{share}%"));
    [
        [
            stat("defender-level", number(outcome.level)),
            stat("defender-tally-time", words::duration(outcome.ticks)),
            stat("defender-ships-lost", number(debrief.ships_lost.len())),
        ],
        [
            stat("defender-rescued", number(debrief.rescues.len())),
            stat("defender-died", number(debrief.people_lost.len())),
            stat("defender-accuracy", accuracy),
        ],
    ]
}
