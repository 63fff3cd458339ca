//! Defender in the window.

use eframe::egui::Ui;

use crate::screen::{Cx, Request, Screen};
use crate::widgets::Header;

/// Which screen to open.
pub enum Entry {
    /// With this mode chosen, or else the last one played.
    Menu(Option<defender::Mode>),
    Controls,
    HallOfFame,
    /// A game from the command line.
    Unranked(Box<defender::Setup>),
    Watch(Box<records::Flight>),
}

/// Paints a still scene for the home screen's card.
pub fn paint_poster(painter: &eframe::egui::Painter, rect: eframe::egui::Rect) {
    painter.rect_filled(rect, crate::theme::RADIUS, eframe::egui::Color32::BLACK);
}

pub fn open(_entry: Entry, _cx: &mut Cx<'_>) -> Box<dyn Screen> {
    Box::new(Unbuilt)
}

struct Unbuilt;

impl Screen for Unbuilt {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) -> Option<Request> {
        Header::new("Twincade").show(ui, cx).1
    }
}
