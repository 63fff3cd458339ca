//! What a screen is, what it is lent, and what it can ask the app for.

use dice::Dice;
use eframe::egui::{Color32, Context, Ui};
use jiff::Timestamp;
use records::{GameId, Replay};
use twenty48_ai::Model;

use crate::game_2048;
use crate::sound::Sound;
use crate::store::Store;
use crate::widgets::Toasts;
use crate::{accounts, game_defender, history, home, settings};

/// Tells the date and time. Animations and game clocks use the frame's time instead.
pub type Calendar = fn() -> Timestamp;

/// The services that the app lends to a screen.
pub struct Cx<'a> {
    pub egui: &'a Context,
    pub store: &'a mut Store,
    pub sound: &'a Sound,
    pub toasts: &'a mut Toasts,
    pub model: &'a Model,
    /// Where new games get their seeds.
    pub seeds: &'a mut Dice,
    pub calendar: Calendar,
}

/// One page of the app. Screens are stacked, and only the top one is shown.
pub trait Screen {
    /// Draws one frame and returns what the player asked for. An unused Esc means [`Request::Back`].
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) -> Option<Request>;

    /// The colour to clear the window to, if not the theme's. Clearing is far cheaper than painting.
    fn backdrop(&self) -> Option<Color32> {
        None
    }

    /// Another screen has opened above this one.
    fn covered(&mut self, _cx: &mut Cx<'_>) {}

    /// This screen is on top again. The player may have changed in between.
    fn uncovered(&mut self, _cx: &mut Cx<'_>) {}

    /// Whether closing would lose something, so that the app must ask first.
    fn has_unsaved_progress(&self, _cx: &Cx<'_>) -> bool {
        false
    }

    /// The screen's last chance to save, however it ends: leaving, log out, exit, a signal or a panic.
    fn close(&mut self, _cx: &mut Cx<'_>) {}
}

/// What a screen asks the app to do.
pub enum Request {
    /// Opens a screen above this one. A game also closes any game that is open.
    Open(Route),
    /// Opens a screen in place of this one.
    Replace(Route),
    Back,
    Home,
    /// Closes the account screens, for the screen that led to them or else the home screen.
    LeaveAccounts,
    LogOut,
    Quit,
}

/// A screen that can be opened.
pub enum Route {
    Home,
    Settings,
    Accounts(accounts::Page),
    History(history::Page),
    Start2048,
    Play2048(game_2048::play::Entry),
    Review2048(game_2048::Played),
    Watch2048(game_2048::Played),
    Defender(game_defender::Entry),
}

impl Route {
    /// The viewer for `replay`, which is the record `id` if it has one here.
    pub fn watching(replay: Replay, id: Option<GameId>) -> Self {
        match replay {
            Replay::Twenty48(game) => Self::Watch2048(game_2048::Played { game, id }),
            Replay::Defender(flight) => {
                Self::Defender(game_defender::Entry::Watch(Box::new(flight)))
            }
        }
    }

    pub fn open(self, cx: &mut Cx<'_>) -> Box<dyn Screen> {
        match self {
            Self::Home => home::open(cx),
            Self::Settings => settings::open(),
            Self::Accounts(page) => accounts::open(page, cx),
            Self::History(page) => history::open(page, cx),
            Self::Start2048 => game_2048::start::open(cx),
            Self::Play2048(entry) => game_2048::play::open(entry, cx),
            Self::Review2048(entry) => game_2048::review::open(entry, cx),
            Self::Watch2048(entry) => game_2048::watch::open(entry, cx),
            Self::Defender(entry) => game_defender::open(entry, cx),
        }
    }
}
