//! Paints a 2048 board of any size: in play, in previews and in reviews.

use egui::accesskit::Role;
use egui::emath::{Rot2, TSTransform};
use egui::{Color32, Mesh, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Ui, Vec2, vec2};
use twenty48::{Board, Cell, Direction, Position, Size, Tile};
use ui_kit::theme::{Palette, TextStyle, Theme};
use ui_kit::widgets::{add_plain, describe, fill_rounded, is_described};

use super::words::cell_name;
use crate::views::twenty48::TileColours;

/// The gap between cells, as a share of a cell's side.
const GAP: f32 = 0.11;
/// The corner radius of a tile, likewise.
const ROUNDING: f32 = 0.1;

/// Where a board and its cells lie on screen.
#[derive(Clone, Copy, Debug)]
pub struct BoardView {
    /// The whole tray.
    pub rect: Rect,
    /// The side of one cell.
    pub cell: f32,
    size: Size,
}

impl BoardView {
    /// The largest board of `size` in the middle of `room`.
    pub fn fit(room: Rect, size: Size) -> Self {
        let in_cells =
            vec2(size.columns() as f32, size.rows() as f32) * (1.0 + GAP) + Vec2::splat(GAP);
        let cell = (room.size() / in_cells).min_elem().max(0.0);
        Self { rect: Rect::from_center_size(room.center(), in_cells * cell), cell, size }
    }

    pub fn cell_rect(&self, position: Position) -> Rect {
        let steps = vec2(position.column.into(), position.row.into());
        let corner = self.rect.min + (steps * (1.0 + GAP) + Vec2::splat(GAP)) * self.cell;
        Rect::from_min_size(corner, Vec2::splat(self.cell))
    }

    /// The cell at `point`, where the gaps belong to the nearest one.
    pub fn position_at(&self, point: Pos2) -> Option<Position> {
        let reach = self.cell * GAP / 2.0;
        self.size
            .positions()
            .find(|&position| self.cell_rect(position).expand(reach).contains(point))
    }

    pub fn tile_radius(&self) -> f32 {
        self.cell * ROUNDING
    }

    /// Paints `board` standing still.
    pub fn paint(&self, painter: &Painter, board: &Board) {
        self.paint_tray_under(painter, board, |position| board.get(position).tile().is_some());
        for (position, tile) in board.tiles() {
            self.paint_tile(painter, self.cell_rect(position).center(), tile, 1.0);
        }
    }

    /// Paints the tray, the walls and the hollows, without the tiles.
    pub fn paint_tray(&self, painter: &Painter, board: &Board) {
        self.paint_tray_under(painter, board, |_| false);
    }

    /// As [`Self::paint_tray`], but for the hollows that a tile will cover. Under software rendering
    /// a frame takes as long as the area that it paints.
    pub fn paint_tray_under(
        &self,
        painter: &Painter,
        board: &Board,
        is_covered: impl Fn(Position) -> bool,
    ) {
        let colours = Theme::of(painter.ctx()).colours;
        self.paint_lattice(painter, colours.board);
        for (position, cell) in board.cells() {
            if cell == Cell::Wall {
                self.paint_wall(painter, self.cell_rect(position));
            } else if !is_covered(position) {
                fill_rounded(
                    painter,
                    self.cell_rect(position),
                    self.tile_radius(),
                    colours.empty_cell,
                );
            }
        }
    }

    /// Paints the tray where no cell will cover it: its rim, and the bars between the cells.
    fn paint_lattice(&self, painter: &Painter, colour: Color32) {
        // Far enough under the cells to show behind their rounded corners.
        let under = 0.3 * self.tile_radius() + 1.0;
        let (gap, radius) = (self.cell * GAP, self.cell * (ROUNDING + GAP / 2.0));
        if gap + under >= radius {
            return fill_rounded(painter, self.rect, radius, colour);
        }
        painter.rect_stroke(self.rect, radius, (gap + under, colour), StrokeKind::Inside);
        let (inner, mut bars) = (self.rect.shrink(gap), Mesh::default());
        let before = |edge: f32| edge - gap - under..=edge + under;
        for row in 1..self.size.rows() as u8 {
            let across = before(self.cell_rect(Position::new(row, 0)).top());
            bars.add_colored_rect(Rect::from_x_y_ranges(inner.x_range(), across), colour);
        }
        for column in 1..self.size.columns() as u8 {
            let across = before(self.cell_rect(Position::new(0, column)).left());
            bars.add_colored_rect(Rect::from_x_y_ranges(across, inner.y_range()), colour);
        }
        add_plain(painter, bars);
    }

    /// Paints `tile` around `centre`, at `scale` times the size of a cell.
    pub fn paint_tile(&self, painter: &Painter, centre: Pos2, tile: Tile, scale: f32) {
        let side = self.cell * scale;
        if side < 1.0 {
            return;
        }
        let colours = TileColours::of(tile.exponent());
        let (rect, radius) = (Rect::from_center_size(centre, Vec2::splat(side)), side * ROUNDING);
        if tile == Tile::CLASSIC_TARGET {
            let halo = side * 0.035;
            let glow = Stroke::new(halo, colours.fill.gamma_multiply(0.25));
            painter.rect_stroke(rect, radius, glow, StrokeKind::Outside);
        }
        fill_rounded(painter, rect, radius, colours.fill);
        if let Some(rim) = colours.rim {
            painter.rect_stroke(rect, radius, ((side * 0.03).max(1.0), rim), StrokeKind::Inside);
        }

        // The text is laid out at rest and then scaled, so that an animation makes no new glyphs.
        let text = tile_text(tile, self.cell);
        let style = TextStyle::DISPLAY.sized(self.cell * text_height(text.len()));
        let galley = painter.layout_no_wrap(text, style.font(), colours.text);
        let mut shape = Shape::galley((-galley.size() / 2.0).to_pos2(), galley, colours.text);
        shape.transform(TSTransform::new(centre.to_vec2(), scale));
        painter.add(shape);
    }

    pub fn paint_wall(&self, painter: &Painter, rect: Rect) {
        const STRIPES: u8 = 8;
        let colours = Theme::of(painter.ctx()).colours;
        let stroke = Stroke::new((self.cell * 0.04).max(1.0), colours.dim.gamma_multiply(0.55));
        painter.rect(rect, self.tile_radius(), colours.background, stroke, StrokeKind::Inside);
        let inner = rect.shrink(stroke.width);
        for stripe in 1..STRIPES {
            let along = 2.0 * f32::from(stripe) / f32::from(STRIPES);
            let (far, near) = (along.min(1.0), (along - 1.0).max(0.0));
            painter.line_segment(
                [inner.lerp_inside([far, near]), inner.lerp_inside([near, far])],
                stroke,
            );
        }
    }

    /// Points out the cell at `position`.
    pub fn paint_ring(&self, painter: &Painter, position: Position, colour: Color32) {
        let stroke = Stroke::new((self.cell * 0.05).max(2.5), colour);
        let rect = self.cell_rect(position).expand(self.cell * 0.012);
        painter.rect_stroke(rect, self.tile_radius(), stroke, StrokeKind::Outside);
    }

    /// The centre and the radius of an arrow in the middle of the edge that `direction` slides
    /// toward. It sits between two cells and partly on the rim, where it hides no number.
    pub fn arrow_place(&self, direction: Direction) -> (Pos2, f32) {
        let toward = unit(direction);
        let radius = (self.rect.size().min_elem() * 0.058).min(self.cell * 0.26);
        let along = if toward.x == 0.0 { self.size.columns() } else { self.size.rows() };
        let aside = toward.rot90() * (along % 2) as f32 * self.cell * (1.0 + GAP) / 2.0;
        let inward = Vec2::splat(radius * 0.6);
        (self.rect.center() + toward * (self.rect.size() / 2.0 - inward) + aside, radius.max(7.0))
    }

    /// Paints an arrow at its [place](Self::arrow_place).
    pub fn paint_arrow(&self, painter: &Painter, direction: Direction, colour: Color32) {
        let (toward, (centre, radius)) = (unit(direction), self.arrow_place(direction));
        painter.circle(
            centre,
            radius,
            colour,
            Stroke::new(radius * 0.14, Palette::DARK.background),
        );
        let turn = Rot2::from_angle(toward.angle());
        let at = |x, y| centre + turn * vec2(x, y) * radius;
        let ink = Palette::ink_on(colour);
        painter.line_segment([at(-0.55, 0.0), at(0.1, 0.0)], Stroke::new(radius * 0.26, ink));
        painter.add(Shape::convex_polygon(
            vec![at(0.62, 0.0), at(0.0, 0.5), at(0.0, -0.5)],
            ink,
            Stroke::NONE,
        ));
    }

    /// Lets screen readers read `board` cell by cell.
    pub fn describe(&self, ui: &mut Ui, board: &Board) {
        if !is_described(ui) {
            return;
        }
        for (position, cell) in board.cells() {
            describe(ui, self.cell_rect(position), Role::Cell, &cell_name(ui, position, cell));
        }
    }
}

/// One step in `direction`, on screen.
pub fn unit(direction: Direction) -> Vec2 {
    match direction {
        Direction::Up => Vec2::UP,
        Direction::Down => Vec2::DOWN,
        Direction::Left => Vec2::LEFT,
        Direction::Right => Vec2::RIGHT,
    }
}

/// Paints one `cell` in the middle of `room`, as large as fits.
pub fn paint_cell(painter: &Painter, room: Rect, cell: Cell) {
    let mut view = BoardView::fit(room, Size::CLASSIC);
    view.cell = room.size().min_elem();
    let rect = Rect::from_center_size(room.center(), [view.cell; 2].into());
    match cell {
        Cell::Tile(tile) => view.paint_tile(painter, rect.center(), tile, 1.0),
        Cell::Wall => view.paint_wall(painter, rect),
        Cell::Empty => {
            let colours = Theme::of(painter.ctx()).colours;
            let outline = Stroke::new(1.0, colours.line);
            painter.rect(rect, view.tile_radius(), colours.empty_cell, outline, StrokeKind::Inside);
        }
    }
}

/// The size of type, as a share of the cell, at which `length` of the widest digits fit.
fn text_height(length: usize) -> f32 {
    const DIGIT_WIDTH: f32 = 0.68;
    (0.84 / (DIGIT_WIDTH * length as f32)).min(0.49 - 0.035 * length as f32)
}

/// The whole number where it can be read, and otherwise `128K` or `2^70`.
fn tile_text(tile: Tile, cell: f32) -> String {
    const SMALLEST_TYPE: f32 = 8.5;
    const MOST_DIGITS: usize = 7;
    let digits = tile.value().to_string();
    let readable = digits.len() <= MOST_DIGITS && cell * text_height(digits.len()) >= SMALLEST_TYPE;
    if readable || digits.len() <= 4 {
        return digits;
    }
    let exponent = tile.exponent();
    match ["K", "M", "G", "T"].get(usize::from(exponent / 10 - 1)) {
        Some(unit) => format!("{}{unit}", 1 << (exponent % 10)),
        None => format!("2^{exponent}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tile_is_abbreviated_only_where_its_number_could_not_be_read() {
        let text = |exponent, cell| tile_text(Tile::from_exponent(exponent).unwrap(), cell);
        assert_eq!([text(11, 10.0), text(17, 50.0), text(17, 30.0)], ["2048", "131072", "128K"]);
        assert_eq!([text(23, 200.0), text(24, 200.0), text(65, 200.0)], ["8388608", "16M", "2^65"]);
    }

    #[test]
    fn no_arrow_covers_the_number_on_a_tile() {
        /// The height of a digit, as a share of the size of its type.
        const DIGIT_HEIGHT: f32 = 0.74;
        for (side, room) in (2..=8).flat_map(|side| [260.0, 600.0].map(|room| (side, room))) {
            let size = Size::new(side, side).unwrap();
            let view = BoardView::fit(Rect::from_min_size(Pos2::ZERO, Vec2::splat(room)), size);
            for (way, digits) in
                Direction::ALL.into_iter().flat_map(|way| (1..7).map(move |n| (way, n)))
            {
                let (centre, radius) = view.arrow_place(way);
                let text =
                    vec2(0.68 * digits as f32, DIGIT_HEIGHT) * text_height(digits) * view.cell;
                let number = |at| Rect::from_center_size(view.cell_rect(at).center(), text);
                let nearest = size.positions().map(|at| number(at).distance_to_pos(centre));
                assert!(nearest.fold(room, f32::min) >= 1.2 * radius, "{size} in {room}: {digits}");
            }
        }
    }

    #[test]
    fn every_tiles_text_fits_on_every_cell() {
        let ctx = egui::Context::default();
        ui_kit::theme::install_fonts(&ctx, None);
        let output = ctx.run_ui(egui::RawInput::default(), |ui| {
            for cell in [14.0, 25.0, 40.0, 64.0, 132.0, 280.0] {
                for tile in (1..=Tile::MAX.exponent()).filter_map(Tile::from_exponent) {
                    let text = tile_text(tile, cell);
                    let font = TextStyle::DISPLAY.sized(cell * text_height(text.len())).font();
                    let width = ui.painter().layout_no_wrap(text, font, Color32::WHITE).size().x;
                    assert!(width <= cell, "{tile:?} is {width} wide on {cell}");
                }
            }
        });
        output.drop_without_applying_deltas();
    }
}
