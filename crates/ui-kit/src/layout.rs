//! Lays screens out by cutting rectangles, so that nothing shifts as its content changes.

use egui::{Rect, Ui, UiBuilder, Vec2, pos2};

/// Ways to divide a rectangle. No part ever has a negative size.
pub trait Cut {
    /// Takes `height` off the top, and `gap` more that nothing uses.
    fn cut_top(&mut self, height: f32, gap: f32) -> Rect;
    /// The same from the bottom.
    fn cut_bottom(&mut self, height: f32, gap: f32) -> Rect;
    /// The same from the left.
    fn cut_left(&mut self, width: f32, gap: f32) -> Rect;
    /// The same from the right.
    fn cut_right(&mut self, width: f32, gap: f32) -> Rect;
    /// Column `index` of `count` equal ones.
    fn column(&self, index: usize, count: usize, gap: f32) -> Rect;
    /// Row `index` of `count` equal ones.
    fn row(&self, index: usize, count: usize, gap: f32) -> Rect;
    /// The middle, at most `size` large.
    fn centre(&self, size: Vec2) -> Rect;
    /// What is left within a margin of `x` at the sides and `y` above and below.
    fn inset(&self, x: f32, y: f32) -> Rect;

    /// `N` equal columns, left to right.
    fn columns<const N: usize>(&self, gap: f32) -> [Rect; N] {
        std::array::from_fn(|index| self.column(index, N, gap))
    }

    /// `N` equal rows, top to bottom.
    fn rows<const N: usize>(&self, gap: f32) -> [Rect; N] {
        std::array::from_fn(|index| self.row(index, N, gap))
    }
}

impl Cut for Rect {
    fn cut_top(&mut self, height: f32, gap: f32) -> Rect {
        let part = self.with_max_y((self.min.y + height.max(0.0)).min(self.max.y));
        self.min.y = (part.max.y + gap).min(self.max.y);
        part
    }

    fn cut_bottom(&mut self, height: f32, gap: f32) -> Rect {
        let part = self.with_min_y((self.max.y - height.max(0.0)).max(self.min.y));
        self.max.y = (part.min.y - gap).max(self.min.y);
        part
    }

    fn cut_left(&mut self, width: f32, gap: f32) -> Rect {
        let part = self.with_max_x((self.min.x + width.max(0.0)).min(self.max.x));
        self.min.x = (part.max.x + gap).min(self.max.x);
        part
    }

    fn cut_right(&mut self, width: f32, gap: f32) -> Rect {
        let part = self.with_min_x((self.max.x - width.max(0.0)).max(self.min.x));
        self.max.x = (part.min.x - gap).max(self.min.x);
        part
    }

    fn column(&self, index: usize, count: usize, gap: f32) -> Rect {
        let (start, width) = share(self.width(), index, count, gap);
        Rect::from_min_size(pos2(self.min.x + start, self.min.y), Vec2::new(width, self.height()))
    }

    fn row(&self, index: usize, count: usize, gap: f32) -> Rect {
        let (start, height) = share(self.height(), index, count, gap);
        Rect::from_min_size(pos2(self.min.x, self.min.y + start), Vec2::new(self.width(), height))
    }

    fn centre(&self, size: Vec2) -> Rect {
        Rect::from_center_size(self.center(), size.min(self.size()).max(Vec2::ZERO))
    }

    fn inset(&self, x: f32, y: f32) -> Rect {
        self.centre(self.size() - 2.0 * Vec2::new(x, y))
    }
}

/// Where share `index` of `count` starts within `length`, and how long it is.
fn share(length: f32, index: usize, count: usize, gap: f32) -> (f32, f32) {
    let step = (length + gap) / count.max(1) as f32;
    (step * index as f32, (step - gap).max(0.0))
}

/// The next `height` points of a top-down `ui`, at its full width.
pub fn next_row(ui: &mut Ui, height: f32) -> Rect {
    ui.allocate_space(Vec2::new(ui.available_width().max(0.0), height.max(0.0))).1
}

/// Runs `content` top-down within `rect`, and scrolls it if it is taller.
pub fn scrolled<R>(ui: &mut Ui, rect: Rect, name: &str, content: impl FnOnce(&mut Ui) -> R) -> R {
    // Focus rings are drawn just outside their controls, and must not be clipped.
    const RING_ROOM: i8 = 5;
    let builder = UiBuilder::new().id_salt(name).max_rect(rect.expand(RING_ROOM.into()));
    let area = egui::ScrollArea::vertical().auto_shrink(false).content_margin(RING_ROOM);
    area.show(&mut ui.new_child(builder), content).inner
}
