//! The replay viewer.

use std::time::Duration;

use defender::{Outcome, TICKS_PER_SECOND};
use egui::{Color32, Key, Rect, Ui};
use records::{DefenderReplay, Replay};
use ui_kit::keys::Shortcut;
use ui_kit::layout::Cut;
use ui_kit::text::clock;
use ui_kit::theme::Theme;
use ui_kit::tr;
use ui_kit::widgets::{Button, Icon, Playback, Timeline};

use super::sounds;
use super::stage::Stage;
use crate::screen::{Cx, Request, Screen};
use crate::views::defender as view;
use crate::views::defender::space;

/// How far an arrow key seeks.
const SEEK: u32 = 5 * TICKS_PER_SECOND;
/// Faster than this, the sounds would only be noise.
const FASTEST_HEARD: f32 = 2.0;
/// In a narrower window the playback bar has a row to itself.
const ONE_ROW: f32 = 760.0;

/// A recorded game being watched.
pub struct Watch {
    stage: Stage<defender::Playback>,
    outcome: Outcome,
    transport: Playback,
}

impl Watch {
    pub fn new(DefenderReplay { recording, outcome }: DefenderReplay) -> Self {
        let stage = Stage::new(defender::Playback::new(recording));
        Self { stage, outcome, transport: Playback::default() }
    }

    fn run(&mut self, ui: &Ui, cx: &Cx<'_>) {
        if !self.transport.playing {
            return self.stage.hold();
        }
        let events = self.stage.run(ui.time(), self.transport.speed);
        if self.transport.speed <= FASTEST_HEARD {
            sounds::play(cx.sound, &events, self.stage.world());
        }
        ui.request_repaint();
    }

    fn playback_bar(&mut self, ui: &mut Ui, rect: Rect) {
        let (position, length) = (self.stage.world().tick(), self.outcome.ticks);
        let time = |ticks| clock(Duration::from_secs_f64(view::seconds_of(ticks)));
        let timeline = Timeline {
            position: position.into(),
            length: length.into(),
            step: SEEK.into(),
            caption: format!("{} / {}", time(position), time(length)),
        };
        if let Some(tick) = self.transport.bar(ui, rect, &timeline) {
            self.stage.source.seek(tick as u32);
            self.stage.cut();
            ui.request_repaint();
        }
    }
}

impl Screen for Watch {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) -> Option<Request> {
        self.run(ui, cx);
        let Theme { colours, sizes, .. } = Theme::of(ui);
        let (mut room, height) = (ui.max_rect(), sizes.control.min(40.0));
        let rows = if room.width() < ONE_ROW { 2.0 } else { 1.0 };
        let footer = room.cut_bottom(rows * (height + sizes.gap) + sizes.gap, 0.0);
        view::show(ui, room, &self.stage.moment());

        ui.painter().rect_filled(footer, 0.0, colours.background);
        let mut footer = footer.inset(sizes.padding, sizes.gap);
        let mut row = footer.cut_bottom(height, sizes.gap);
        let back = Button::new(tr!(ui, "back")).icon(Icon::Left).bare();
        let back = back.at(ui, row.cut_left(height, sizes.gap));
        let export = row.cut_right(150.0, sizes.gap);
        self.playback_bar(ui, if rows > 1.0 { footer } else { row });
        if Button::new(tr!(ui, "defender-export")).shortcut(Shortcut::key(Key::E)).at(ui, export) {
            cx.session
                .replays
                .export(Replay::of_defender(self.stage.source.recording().clone(), self.outcome));
        }
        back.then_some(Request::Back)
    }

    fn backdrop(&self) -> Option<Color32> {
        Some(space::SKY)
    }
}
