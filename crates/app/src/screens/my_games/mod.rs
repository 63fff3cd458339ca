//! Past games: a player's own with their statistics, 2048's hall of fame, and replay files.

mod both_games;
mod chart;
mod defender;
mod games;
mod hall;
mod insights;
mod list_screen;
mod open_file;
mod parts;
mod query;
mod statistics;

use crate::screen::{Cx, HistoryPage, Screen};

pub fn open(page: HistoryPage, cx: &mut Cx<'_>) -> Box<dyn Screen> {
    match page {
        HistoryPage::MyGames => Box::new(both_games::BothGames::new(cx)),
        HistoryPage::HallOfFame(settings) => Box::new(hall::Hall::new(settings)),
        HistoryPage::OpenFile => Box::new(open_file::OpenFile::new(cx)),
    }
}
