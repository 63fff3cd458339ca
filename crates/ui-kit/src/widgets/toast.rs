//! Short messages that come and go without interrupting.

use egui::{Area, Context, Id, Order, Rect, Stroke, StrokeKind, Ui, pos2, vec2};

use super::{Label, announce};
use crate::layout::Cut;
use crate::theme::{RADIUS, TextStyle, Theme, Tone, motion};

const MOST_AT_ONCE: usize = 3;
const WIDEST: f32 = 620.0;
/// The time to read one character, in seconds.
const READING_TIME: f32 = 0.05;
/// How long a message outlasts its screen, in seconds.
const PARTING_TIME: f64 = 1.0;

/// One message.
struct Toast {
    tone: Tone,
    text: String,
    /// Set when it is first drawn, so that none goes by unseen.
    until: Option<f64>,
    /// It took the place of its twin, and screen readers have yet to hear it again.
    is_repeat: bool,
}

/// The messages on screen, and those that wait for room.
#[derive(Default)]
pub struct Toasts {
    queue: Vec<Toast>,
    /// The `y` above which the screen has something that must stay in sight, in this frame.
    top: f32,
}

impl Toasts {
    /// Adds a message, or shows it afresh if it is already there.
    pub fn add(&mut self, tone: Tone, text: impl Into<String>) {
        let text = text.into();
        let is_repeat = self.queue.extract_if(.., |toast| toast.text == text).count() > 0;
        self.queue.push(Toast { tone, text, until: None, is_repeat });
    }

    /// Soon ends the messages that were about the screen just left. Dangers stay their full time.
    pub fn hurry(&mut self, now: f64) {
        for toast in self.queue.iter_mut().filter(|toast| toast.tone != Tone::Danger) {
            toast.until = toast.until.map(|until| until.min(now + PARTING_TIME));
        }
    }

    /// Keeps this frame's messages from covering anything above `y`.
    pub fn keep_below(&mut self, y: f32) {
        self.top = y;
    }

    /// Draws the toasts that are up, and drops those whose time is over.
    pub fn show(&mut self, ui: &Ui) {
        let (now, top) = (ui.time(), std::mem::take(&mut self.top));
        self.queue.retain(|toast| toast.until.is_none_or(|until| until > now));
        if self.queue.last_mut().is_some_and(|toast| std::mem::take(&mut toast.is_repeat)) {
            super::announce_again(ui, "toast");
        }
        announce(ui, "toast", self.queue.last().map_or("", |toast| &toast.text));
        if self.queue.is_empty() {
            return;
        }
        let mut room = ui.content_rect();
        room.cut_top(top - room.top(), 0.0);
        let mut room = room.inset(16.0, 12.0);
        let area = Area::new(Id::unique("toasts")).order(Order::Tooltip).fixed_pos(room.min);
        area.interactable(false).fade_in(false).show(ui, |ui| {
            for toast in self.queue.iter_mut().take(MOST_AT_ONCE) {
                toast.schedule(ui);
                toast.paint(ui, &mut room);
            }
        });
    }
}

impl Toast {
    fn schedule(&mut self, ctx: &Context) {
        let is_trouble = matches!(self.tone, Tone::Warning | Tone::Danger);
        let least = if is_trouble { 2.0 * motion::TOAST } else { motion::TOAST };
        let seconds = least.max(self.text.chars().count() as f32 * READING_TIME);
        let until = *self.until.get_or_insert(ctx.time() + f64::from(seconds));
        ctx.request_repaint_after_secs((until - ctx.time()) as f32 + 0.02);
    }

    fn paint(&self, ui: &mut Ui, room: &mut Rect) {
        let colours = Theme::of(ui).colours;
        let (dot_room, padding) = (22.0, vec2(16.0, 11.0));
        let label = Label::new(&self.text, TextStyle::DETAIL).wrapped();
        let widest = room.width().min(WIDEST) - dot_room - 2.0 * padding.x;
        let size = label.size(ui.painter(), widest) + 2.0 * padding + vec2(dot_room + 2.0, 0.0);
        let rect = room.cut_top(size.y, 8.0).centre(size);
        let tone = colours.tone(self.tone);
        ui.painter().rect(rect, RADIUS, colours.raised, Stroke::new(1.0, tone), StrokeKind::Inside);
        let mut inner = rect.inset(padding.x, padding.y);
        let dot = inner.cut_left(dot_room, 0.0);
        ui.painter().circle_filled(pos2(dot.left() + 5.0, dot.center().y), 5.0, tone);
        label.paint(ui.painter(), inner);
    }
}
