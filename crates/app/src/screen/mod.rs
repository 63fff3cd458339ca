//! What a screen is, and what it is lent.

mod header;
mod route;

use dice::Dice;
use egui::{Color32, Context, Ui};
use session::{Session, Settings};
use ui_kit::sound::Sound;
use ui_kit::widgets::Toasts;

pub use self::header::Header;
pub use self::route::{
    AccountPage, DefenderPage, HistoryPage, Lesson, Mistake, PlayEntry, Played, Request, Route,
    Shared,
};
use crate::appearance::Appearance;

/// The services that the app lends to a screen.
pub struct Cx<'a> {
    pub egui: &'a Context,
    pub session: &'a mut Session,
    pub appearance: &'a mut Settings<Appearance>,
    pub sound: &'a Sound,
    pub toasts: &'a mut Toasts,
    /// Where new games get their seeds.
    pub seeds: &'a mut Dice,
}

/// One page of the app. Screens are stacked, and only the top one is shown.
pub trait Screen {
    /// Draws one frame and returns what the player asked for. An unused Esc means [`Request::Back`].
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) -> Option<Request>;

    /// The colour to clear the window to, if not the theme's. Clearing is far cheaper than painting.
    fn backdrop(&self) -> Option<Color32> {
        None
    }

    /// What [`Request::Share`] passes on.
    fn shared(&self) -> Option<Shared> {
        None
    }

    /// Whether it will give way to another by itself, which a link must wait for.
    fn is_passing(&self) -> bool {
        false
    }

    /// Another screen has opened above this one.
    fn covered(&mut self, _cx: &mut Cx<'_>) {}

    /// This screen is on top again. The player may have changed in between.
    fn uncovered(&mut self, _cx: &mut Cx<'_>) {}

    /// The window is minimised or hidden, and no frame is drawn until it is back.
    fn hidden(&mut self, _cx: &mut Cx<'_>) {}

    /// Whether closing would lose something, so that the app must ask first.
    fn has_unsaved_progress(&self, _cx: &Cx<'_>) -> bool {
        false
    }

    /// The screen's last chance to save, however it ends: leaving, log out, exit, a signal or a panic.
    fn close(&mut self, _cx: &mut Cx<'_>) {}
}
