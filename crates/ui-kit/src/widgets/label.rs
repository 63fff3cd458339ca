//! Text that always fits its place.

use std::sync::Arc;

use egui::accesskit::Role;
use egui::text::{LayoutJob, TextFormat, TextWrapping};
use egui::{Align, Align2, Color32, Galley, Painter, Rect, Ui, Vec2};

use super::describe;
use crate::layout::next_row;
use crate::theme::{TextStyle, Theme};

/// Text shrinks to this share of its size, then gives up any capitals, and is cut short only then.
const LEAST_SHARE: f32 = 0.45;

/// A piece of text.
#[must_use]
#[derive(Clone)]
pub struct Label {
    text: String,
    style: TextStyle,
    ink: Ink,
    align: Align2,
    wrap: bool,
}

/// The colour of a label.
#[derive(Clone, Copy)]
enum Ink {
    Plain,
    Dim,
    Own(Color32),
}

impl Label {
    /// One line, at the left of its place and centred in height.
    pub fn new(text: impl Into<String>, style: TextStyle) -> Self {
        Self { text: text.into(), style, ink: Ink::Plain, align: Align2::LEFT_CENTER, wrap: false }
    }

    /// The dim capitals over a stat or a group.
    pub fn caption(text: impl Into<String>) -> Self {
        Self::new(text, TextStyle::CAPTION).dim()
    }

    /// In the colour of text that matters less.
    pub fn dim(self) -> Self {
        Self { ink: Ink::Dim, ..self }
    }

    /// In `colour`.
    pub fn colour(self, colour: Color32) -> Self {
        Self { ink: Ink::Own(colour), ..self }
    }

    /// In another style.
    pub fn style(self, style: TextStyle) -> Self {
        Self { style, ..self }
    }

    /// Placed so within its rectangle.
    pub fn align(self, align: Align2) -> Self {
        Self { align, ..self }
    }

    /// In the middle of its rectangle.
    pub fn centred(self) -> Self {
        self.align(Align2::CENTER_CENTER)
    }

    /// At the right of its rectangle.
    pub fn right(self) -> Self {
        self.align(Align2::RIGHT_CENTER)
    }

    /// Breaks into lines before it shrinks.
    pub fn wrapped(self) -> Self {
        Self { wrap: true, ..self }
    }

    /// Draws the text within `rect`, for screen readers too. Returns the part that it covers.
    pub fn at(self, ui: &mut Ui, rect: Rect) -> Rect {
        let covered = self.paint(ui.painter(), rect);
        if !self.text.is_empty() {
            describe(ui, covered, Role::Label, &self.text);
        }
        covered
    }

    /// Draws the text as the next paragraph of a top-down `ui`.
    pub fn show(self, ui: &mut Ui) -> Rect {
        let paragraph = self.wrapped();
        let rect = next_row(ui, paragraph.size(ui.painter(), ui.available_width()).y);
        paragraph.at(ui, rect)
    }

    /// Draws the text within `rect` as part of something that names itself to screen readers.
    pub fn paint(&self, painter: &Painter, rect: Rect) -> Rect {
        let galley = self.fitted(painter, rect.size());
        let covered = self.align.align_size_within_rect(galley.size(), rect);
        let colours = Theme::of(painter.ctx()).colours;
        let colour = match self.ink {
            Ink::Plain => colours.text,
            Ink::Dim => colours.dim,
            Ink::Own(colour) => colour,
        };
        painter.galley(covered.min - galley.rect.min.to_vec2(), galley, colour);
        covered
    }

    /// The room that the text wants, given lines of at most `width` if it wraps.
    pub fn size(&self, painter: &Painter, width: f32) -> Vec2 {
        painter.layout_job(self.job(self.legible_style(painter), width)).size()
    }

    fn legible_style(&self, painter: &Painter) -> TextStyle {
        self.style.sized(self.style.size.max(Theme::of(painter.ctx()).sizes.least_text))
    }

    fn fitted(&self, painter: &Painter, room: Vec2) -> Arc<Galley> {
        let mut style = self.legible_style(painter);
        let least = (style.size * LEAST_SHARE).max(Theme::of(painter.ctx()).sizes.least_text);
        loop {
            let galley = painter.layout_job(self.job(style, room.x));
            // A line's height includes room above and below the letters, which may overhang.
            let height = galley.size().y - 0.25 * style.size;
            if galley.size().x <= room.x + 1.0 && height <= room.y {
                return galley;
            }
            if style.size <= least {
                if std::mem::take(&mut style.capitals) {
                    continue;
                }
                let mut job = self.job(style, room.x);
                job.wrap = TextWrapping::truncate_at_width(room.x.max(1.0));
                if self.wrap {
                    job.wrap.max_rows = ((room.y / (style.size * 1.35)) as usize).max(1);
                }
                return painter.layout_job(job);
            }
            style = style.sized((style.size * 0.93).max(least));
        }
    }

    fn job(&self, style: TextStyle, width: f32) -> LayoutJob {
        let mut format = TextFormat::simple(style.font(), Color32::PLACEHOLDER);
        let mut text = crate::text::in_drawing_order(&self.text);
        if style.capitals {
            text = text.to_uppercase();
            format.extra_letter_spacing = 0.8;
        }
        if self.wrap {
            format.line_height = Some((style.size * 1.35).round());
        }
        let mut job = LayoutJob::single_section(text, format);
        job.wrap.max_width = if self.wrap { width.max(1.0) } else { f32::INFINITY };
        job.halign = if self.wrap { self.align.x() } else { Align::LEFT };
        job
    }
}
