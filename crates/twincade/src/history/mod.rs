//! Finished games, statistics and the hall of fame.

use eframe::egui::Ui;

use crate::screen::{Cx, Request, Screen};
use crate::widgets::Header;

/// Which screen to open.
#[derive(Clone, Copy)]
pub enum Page {
    MyGames,
    HallOfFame,
}

pub fn open(_page: Page, _cx: &mut Cx<'_>) -> Box<dyn Screen> {
    Box::new(Unbuilt)
}

struct Unbuilt;

impl Screen for Unbuilt {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) -> Option<Request> {
        Header::new("Twincade").show(ui, cx).1
    }
}
