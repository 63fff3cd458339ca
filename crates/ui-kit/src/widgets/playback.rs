//! The bar under a replay of either game: pause, seeking and speed.

use egui::{Key, Rect, Ui, Vec2};

use super::slider::track_in;
use super::{Button, Icon, Label, slider, stepper};
use crate::keys::Shortcut;
use crate::layout::Cut;
use crate::theme::{TOUCH_TARGET, TextStyle, Theme};
use crate::tr;

const SPEEDS: [f32; 8] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0, 64.0];

/// Whether a replay is running, and how fast.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Playback {
    /// Whether it is running.
    pub playing: bool,
    /// A multiple of the replay's own pace.
    pub speed: f32,
    track: Rect,
}

/// Where a replay stands, in its own steps.
pub struct Timeline {
    /// The step that is shown.
    pub position: u64,
    /// The last step.
    pub length: u64,
    /// How far an arrow key seeks.
    pub step: u64,
    /// The position in a player's words.
    pub caption: String,
}

impl Default for Playback {
    fn default() -> Self {
        Self { playing: true, speed: 1.0, track: Rect::ZERO }
    }
}

impl Playback {
    /// The line that the knob ran along when the bar was last drawn, for a screen to mark.
    pub fn track(&self) -> Rect {
        self.track
    }

    /// Draws the bar, and returns the position to go to if the player asked for one.
    ///
    /// The slider has the focus to begin with, so that Left and Right seek while Space pauses.
    pub fn bar(&mut self, ui: &mut Ui, mut rect: Rect, timeline: &Timeline) -> Option<u64> {
        let gap = Theme::of(ui).sizes.gap;
        let mut position = timeline.position;
        let at_end = position >= timeline.length;
        self.playing &= !at_end;
        let (label, icon) =
            if self.playing { ("pause", Icon::Pause) } else { ("play", Icon::Play) };
        let toggle = Button::new(tr!(ui, label)).icon(icon).shortcut(Shortcut::key(Key::Space));
        if toggle.at(ui, rect.cut_left(rect.height() * 1.2, gap)) {
            self.playing = !self.playing;
            position = if at_end { 0 } else { position };
        }
        let speed = rect.cut_right((rect.width() * 0.3).clamp(3.0 * TOUCH_TARGET, 150.0), gap);
        let caption = cut_caption(ui, &mut rect);
        let seek = slider(
            ui,
            rect,
            &tr!(ui, "replay-position"),
            &mut position,
            timeline.length,
            timeline.step,
        );
        self.track = track_in(seek.rect);
        super::autofocus(ui, &seek);
        Label::new(&timeline.caption, TextStyle::SMALL).dim().right().at(ui, caption);
        let (name, shown) = (tr!(ui, "replay-speed"), format!("{}×", self.speed));
        stepper(ui, speed, (&name, &shown), &SPEEDS, &mut self.speed);
        (position != timeline.position).then_some(position)
    }
}

/// The caption's place: beside the `slider`, or over its track if that would leave it too short.
fn cut_caption(ui: &Ui, slider: &mut Rect) -> Rect {
    let sizes = Theme::of(ui).sizes;
    if sizes.is_phone() && slider.width() < 330.0 {
        let above = slider.with_max_y(slider.top() + 18.0);
        *slider = slider.translate(Vec2::DOWN * 6.0);
        above
    } else {
        slider.cut_right((slider.width() * 0.35).min(130.0), sizes.gap)
    }
}
