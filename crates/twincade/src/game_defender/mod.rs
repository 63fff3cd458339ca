//! Defender in the window.
//!
//! A game, a replay and the menu's demonstration are each a [`stage::Source`] of ticks. The
//! [`stage::Stage`] steps one in time with the frames, and [`view`] draws it between two ticks.

mod bindings;
mod controls;
mod hall;
mod hands;
mod menu;
mod play;
mod sounds;
mod stage;
mod view;
mod watch;
mod words;

use defender::{Mode, Setup};
use eframe::egui::{Rect, Ui};
use records::{Flight, GameId};
use serde::{Deserialize, Serialize};

pub use self::view::paint_poster;
pub use self::words::mode_name;
use crate::screen::{Cx, Screen};
use crate::store::Preference;
use crate::text::tr;
use crate::widgets::Segmented;

/// Which screen to open.
pub enum Entry {
    /// With this mode chosen, or else the last one played.
    Menu(Option<Mode>),
    Controls,
    HallOfFame,
    /// The hall of fame of this mode, with this game highlighted.
    PlaceInHall(Mode, GameId),
    Play(Mode),
    /// A game from the command line.
    Unranked(Box<Setup>),
    Watch(Box<Flight>),
}

/// The mode that the player last chose, which every screen opens on.
#[derive(Default, Serialize, Deserialize)]
struct ChosenMode(Mode);

impl Preference for ChosenMode {
    const KEY: &'static str = "defender-mode";
}

pub fn open(entry: Entry, cx: &mut Cx<'_>) -> Box<dyn Screen> {
    let ChosenMode(chosen) = cx.store.preference();
    match entry {
        Entry::Menu(mode) => Box::new(menu::Menu::new(mode.unwrap_or(chosen), cx)),
        Entry::Controls => Box::new(controls::ControlsScreen::new(chosen, cx)),
        Entry::HallOfFame => Box::new(hall::Hall::new(chosen, None, cx)),
        Entry::PlaceInHall(mode, id) => Box::new(hall::Hall::new(mode, Some(id), cx)),
        Entry::Play(mode) => Box::new(play::Play::ranked(mode, cx)),
        Entry::Unranked(setup) => Box::new(play::Play::unranked(*setup, cx)),
        Entry::Watch(flight) => Box::new(watch::Watch::new(*flight)),
    }
}

/// Draws the choice of mode, and tells whether it changed.
fn choose_mode(ui: &mut Ui, rect: Rect, mode: &mut Mode) -> bool {
    let modes = Mode::ALL.iter().map(|&mode| (mode, mode_name(ui, mode)));
    Segmented::new(tr!(ui, "defender-mode"), modes).at(ui, rect, mode)
}
