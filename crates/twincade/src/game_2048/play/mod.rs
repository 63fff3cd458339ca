//! The play screen.

use eframe::egui::Ui;

use crate::screen::{Cx, Request, Screen};
use crate::widgets::Header;

/// Where the game comes from.
pub enum Entry {
    /// The start screen, or a review's Try again.
    New(Box<twenty48::Game>),
    /// No How to play may block it.
    FromCommandLine(Box<twenty48::Game>),
    /// The player's save.
    Continue,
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
