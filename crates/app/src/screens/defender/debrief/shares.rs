//! What each of two players did, side by side.

use defender::{Crew, Seat, Share};
use egui::accesskit::Role;
use egui::{Rect, Ui};
use ui_kit::layout::Cut;
use ui_kit::text::number;
use ui_kit::theme::TextStyle;
use ui_kit::tr;
use ui_kit::widgets::{Label, describe, panel};

use crate::views::defender::words;

const TALLEST_ROW: f32 = 44.0;

/// The message that names a figure, and the figure.
type Figure = (&'static str, fn(&Share) -> String);

const FIGURES: [Figure; 6] = [
    ("defender-points", |share| number(share.points)),
    ("defender-aliens", |share| number(share.destroyed)),
    ("defender-rescued", |share| number(share.rescued)),
    ("defender-pilots-caught", |share| number(share.pilots_caught)),
    ("defender-ships-lost", |share| number(share.ships_lost)),
    ("defender-accuracy", |share| {
        share.accuracy_percent().map_or_else(|| "–".into(), |percent| format!("{percent}%"))
    }),
];

pub fn show(ui: &mut Ui, rect: Rect, crew: Crew, shares: &[Share]) {
    let rows = FIGURES.len() + 1;
    let room =
        panel(ui, rect.with_max_y(rect.bottom().min(rect.top() + TALLEST_ROW * (rows + 1) as f32)));
    let cells = |index: usize| {
        let mut row = room.row(index, rows, 0.0);
        (row.cut_right(row.width() * 0.56, 4.0).columns::<2>(4.0), row)
    };
    let names = Seat::ALL.map(|seat| words::seat_name(ui, crew, seat));
    for (name, cell) in names.iter().zip(cells(0).0) {
        Label::new(name, TextStyle::OPTION).right().paint(ui.painter(), cell);
    }
    for (index, (key, figure)) in FIGURES.into_iter().enumerate() {
        let ((places, heading), what) = (cells(index + 1), tr!(ui, key));
        Label::new(&what, TextStyle::DETAIL).dim().paint(ui.painter(), heading);
        for ((share, name), place) in shares.iter().zip(&names).zip(places) {
            describe(ui, place, Role::Label, &format!("{name}, {what}: {}", figure(share)));
            Label::new(figure(share), TextStyle::STRONG).right().paint(ui.painter(), place);
        }
    }
}
