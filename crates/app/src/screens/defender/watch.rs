//! The replay viewer.

use defender::{Debrief, Outcome, TICKS_PER_SECOND};
use egui::accesskit::Role;
use egui::{Color32, Key, Rect, Stroke, Ui, lerp, pos2, vec2};
use records::{DefenderReplay, Replay};
use ui_kit::abilities::Abilities;
use ui_kit::keys::Shortcut;
use ui_kit::layout::Cut;
use ui_kit::theme::{TOUCH_TARGET, Theme};
use ui_kit::tr;
use ui_kit::widgets::{Button, Icon, Playback, Timeline, describe, fill_rounded};

use super::debrief::SCAN_PER_FRAME;
use super::sounds;
use super::stepper::FixedStepper;
use crate::screen::{Cx, DefenderPage, Request, Route, Screen, Shared};
use crate::views::defender as view;
use crate::views::defender::{GameLayout, space, words};

/// How far an arrow key seeks.
const SEEK: u32 = 5 * TICKS_PER_SECOND;
/// Faster than this, the sounds would only be noise.
const FASTEST_HEARD: f32 = 2.0;
/// In a narrower window the playback bar has a row to itself.
const ONE_ROW: f32 = 760.0;

/// A recorded game being watched.
pub struct Watch {
    stepper: FixedStepper<defender::Playback>,
    outcome: Outcome,
    transport: Playback,
    /// A moment from a debrief leads on to practice, where a whole replay is offered for export.
    is_from_debrief: bool,
}

impl Watch {
    pub fn new(DefenderReplay { recording, outcome }: DefenderReplay) -> Self {
        Self {
            is_from_debrief: false,
            ..Self::from_debrief(defender::Playback::new(recording), outcome)
        }
    }

    /// Goes on from where `playback` stands.
    pub fn from_debrief(playback: defender::Playback, outcome: Outcome) -> Self {
        let stepper = FixedStepper::new(playback);
        Self { stepper, outcome, transport: Playback::default(), is_from_debrief: true }
    }

    fn run(&mut self, ui: &Ui, cx: &Cx<'_>) {
        if !self.stepper.source.scan(SCAN_PER_FRAME) {
            ui.request_repaint();
        }
        if !self.transport.playing {
            return self.stepper.stop_clock();
        }
        let since = self.stepper.world().tick();
        let events = self.stepper.run(ui.time(), self.transport.speed);
        if self.transport.speed <= FASTEST_HEARD {
            sounds::play(cx.sound, &events, since, self.stepper.world());
        }
        ui.request_repaint();
    }

    fn playback_bar(&mut self, ui: &mut Ui, rect: Rect) {
        let (position, length) = (self.stepper.world().tick(), self.outcome.ticks);
        let timeline = Timeline {
            position: position.into(),
            length: length.into(),
            step: SEEK.into(),
            caption: format!("{} / {}", words::duration(position), words::duration(length)),
        };
        if let Some(tick) = self.transport.bar(ui, rect, &timeline) {
            self.stepper.source.seek(tick as u32);
            self.stepper.forget_past();
            ui.request_repaint();
        }
        show_marks(ui, self.transport.track(), self.stepper.source.debrief(), length);
    }

    fn side_buttons(&self, ui: &mut Ui, mut rect: Rect, cx: &Cx<'_>) -> Option<Request> {
        if self.is_from_debrief {
            let (mode, level) = (self.stepper.world().mode(), self.stepper.world().level());
            let pressed =
                Button::new(tr!(ui, "defender-practise-level", level = level)).at(ui, rect);
            return pressed
                .then_some(Request::Replace(Route::Defender(DefenderPage::Practise(mode, level))));
        }
        let shares = Abilities::of(ui).address.is_some()
            && Button::new(tr!(ui, "share")).at(ui, rect.cut_left(rect.width() * 0.45, 6.0));
        if Button::new(tr!(ui, "defender-export")).shortcut(Shortcut::key(Key::E)).at(ui, rect) {
            cx.session.replays.export(self.replay());
        }
        shares.then_some(Request::Share)
    }

    fn replay(&self) -> Replay {
        Replay::of_defender(self.stepper.source.recording().clone(), self.outcome)
    }
}

impl Screen for Watch {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) -> Option<Request> {
        self.run(ui, cx);
        let Theme { colours, sizes, .. } = Theme::of(ui);
        let (mut room, height) = (ui.max_rect(), sizes.control.min(TOUCH_TARGET));
        let has_two_rows = room.width() < ONE_ROW.min(room.height() * 1.5);
        let rows = if has_two_rows { 2.0 } else { 1.0 };
        let footer = room.cut_bottom(rows * (height + sizes.gap) + sizes.gap, 0.0);
        let layout = GameLayout::new(room, false, self.stepper.world());
        view::show(ui, &layout, &self.stepper.moment(), None);
        cx.toasts.keep_below(layout.dashboard.bottom());

        fill_rounded(ui.painter(), footer, 0.0, colours.background);
        let mut footer = footer.inset(sizes.padding, sizes.gap);
        let mut row = footer.cut_bottom(height, sizes.gap);
        let back = Button::new(tr!(ui, "back")).icon(Icon::Left).bare();
        let back = back.at(ui, row.cut_left(height, sizes.gap));
        let side = row.cut_right(160.0, sizes.gap);
        self.playback_bar(ui, if has_two_rows { footer } else { row });
        self.side_buttons(ui, side, cx).or(back.then_some(Request::Back))
    }

    fn shared(&self) -> Option<Shared> {
        Some(Shared::Replay(self.replay()))
    }

    fn backdrop(&self) -> Option<Color32> {
        Some(space::Landscape::of_world(self.stepper.world()).sky)
    }
}

/// Marks the timeline: a line where a level starts, a dot above for a rescue, and a cross below for a
/// lost ship.
fn show_marks(ui: &mut Ui, track: Rect, debrief: &Debrief, length: u32) {
    let (colours, painter) = (Theme::of(ui).colours, ui.painter());
    let place = |tick: u32, down: f32| {
        pos2(lerp(track.x_range(), tick as f32 / length.max(1) as f32), track.center().y + down)
    };
    for level in debrief.levels.iter().skip(1) {
        let ends = [-8.0, 8.0].map(|down| place(level.start.tick, down));
        painter.line_segment(ends, Stroke::new(1.5, colours.dim));
    }
    for rescue in &debrief.rescues {
        painter.circle_filled(place(rescue.tick, -13.0), 2.5, colours.good);
    }
    for loss in &debrief.ships_lost {
        let centre = place(loss.when.tick, 14.0);
        for arm in [vec2(3.5, 3.5), vec2(3.5, -3.5)] {
            painter.line_segment([centre - arm, centre + arm], Stroke::new(2.0, colours.danger));
        }
    }
    let (levels, rescues, ships) =
        (debrief.levels.len(), debrief.rescues.len(), debrief.ships_lost.len());
    let spoken = tr!(ui, "defender-marks", levels = levels, rescues = rescues, ships = ships);
    describe(ui, track, Role::Image, &spoken);
}
