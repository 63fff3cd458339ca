//! Defender's screens.
//!
//! A game, a replay and the menu's demonstration are each a [`stepper::Source`] of ticks. The
//! [`stepper::FixedStepper`] steps one in time with the frames, and [`crate::views::defender`]
//! draws it between two ticks.

mod controls;
mod debrief;
mod hall;
mod input;
mod menu;
mod play;
mod sounds;
mod stepper;
mod watch;

use defender::Mode;
use egui::{Rect, Ui};
use serde::{Deserialize, Serialize};
use session::Preference;
use ui_kit::tr;
use ui_kit::widgets::Segmented;

use crate::screen::{Cx, DefenderPage, Screen};
use crate::views::defender::words::mode_name;

/// The mode that the player last chose, which every screen opens on.
#[derive(Default, Serialize, Deserialize)]
struct ChosenMode(Mode);

impl Preference for ChosenMode {
    const KEY: &'static str = "defender-mode";
}

pub fn open(entry: DefenderPage, cx: &mut Cx<'_>) -> Box<dyn Screen> {
    let ChosenMode(chosen) = cx.session.preferences.get();
    match entry {
        DefenderPage::Menu(mode) => Box::new(menu::Menu::new(mode.unwrap_or(chosen), cx)),
        DefenderPage::Controls => Box::new(controls::ControlsScreen::new(chosen, cx)),
        DefenderPage::HallOfFame => Box::new(hall::Hall::new(chosen, None, cx)),
        DefenderPage::PlaceInHall(mode, id) => Box::new(hall::Hall::new(mode, Some(id), cx)),
        DefenderPage::Play(mode) => Box::new(play::Play::ranked(mode, cx)),
        DefenderPage::Practise(mode, level) => Box::new(play::Play::practice(mode, level, cx)),
        DefenderPage::Unranked(setup) => Box::new(play::Play::unranked(*setup, cx)),
        DefenderPage::Watch(replay) => Box::new(watch::Watch::new(*replay)),
        DefenderPage::WatchFrom(playback, outcome) => {
            Box::new(watch::Watch::from_debrief(*playback, outcome))
        }
        DefenderPage::Debrief(replay) => Box::new(debrief::DebriefScreen::new(*replay)),
    }
}

/// Draws the choice of mode, and tells whether it changed.
fn choose_mode(ui: &mut Ui, rect: Rect, mode: &mut Mode) -> bool {
    let modes = Mode::ALL.iter().map(|&mode| (mode, mode_name(ui, mode)));
    Segmented::new(tr!(ui, "defender-mode"), modes).at(ui, rect, mode)
}
