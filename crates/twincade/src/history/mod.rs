//! Past games of 2048: a player's own with their statistics, the hall of fame, and replay files.

mod chart;
mod games;
mod hall;
mod my_games;
mod open_file;
mod parts;
mod query;
mod statistics;

use twenty48::Settings;

use crate::screen::{Cx, Screen};

/// Which screen to open.
#[derive(Clone, Copy)]
pub enum Page {
    MyGames,
    /// The hall of games with these settings, or if there is none another of their mode.
    HallOfFame(Settings),
    OpenFile,
}

pub fn open(page: Page, cx: &mut Cx<'_>) -> Box<dyn Screen> {
    match page {
        Page::MyGames => Box::<my_games::MyGames>::default(),
        Page::HallOfFame(settings) => Box::new(hall::Hall::new(settings)),
        Page::OpenFile => Box::new(open_file::OpenFile::new(cx)),
    }
}
