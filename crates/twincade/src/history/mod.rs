//! Past games of 2048: a player's own with their statistics, the hall of fame, and replay files.

mod chart;
mod games;
mod hall;
mod my_games;
mod open_file;
mod parts;
mod query;
mod statistics;

use crate::screen::{Cx, Screen};

/// Which screen to open.
#[derive(Clone, Copy)]
pub enum Page {
    MyGames,
    HallOfFame,
    OpenFile,
}

pub fn open(page: Page, cx: &mut Cx<'_>) -> Box<dyn Screen> {
    match page {
        Page::MyGames => Box::<my_games::MyGames>::default(),
        Page::HallOfFame => Box::<hall::Hall>::default(),
        Page::OpenFile => Box::new(open_file::OpenFile::new(cx)),
    }
}
