//! Past games of 2048: a player's own with their statistics, the hall of fame, and replay files.

mod chart;
mod games;
mod hall;
mod list_screen;
mod open_file;
mod parts;
mod query;
mod statistics;

use crate::screen::{Cx, HistoryPage, Screen};

pub fn open(page: HistoryPage, cx: &mut Cx<'_>) -> Box<dyn Screen> {
    match page {
        HistoryPage::MyGames => Box::<list_screen::MyGames>::default(),
        HistoryPage::HallOfFame(settings) => Box::new(hall::Hall::new(settings)),
        HistoryPage::OpenFile => Box::new(open_file::OpenFile::new(cx)),
    }
}
