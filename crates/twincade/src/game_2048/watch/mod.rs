//! The replay viewer.

use eframe::egui::Ui;

use crate::screen::{Cx, Request, Screen};
use crate::widgets::Header;

/// The game to watch.
pub struct Entry {
    pub game: Box<twenty48::Game>,
    /// Its record, if it has one here.
    pub id: Option<records::GameId>,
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
