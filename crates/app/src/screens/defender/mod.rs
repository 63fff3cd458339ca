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
mod planets;
mod play;
mod pulse;
mod sounds;
mod stepper;
mod watch;

use defender::{Crew, Mode};
use egui::{Context, Rect, Ui};
use serde::{Deserialize, Serialize};
use session::Preference;
use ui_kit::theme::Theme;
use ui_kit::tr;
use ui_kit::widgets::Segmented;

use crate::screen::{Cx, DefenderPage, Screen};
use crate::views::defender::words::{crew_name, mode_name};

/// The mode that the player last chose, which every screen opens on.
#[derive(Default, Serialize, Deserialize)]
struct ChosenMode(Mode);

impl Preference for ChosenMode {
    const KEY: &'static str = "defender-mode";
}

/// The crew that the player last chose, which every new game has.
#[derive(Default, Serialize, Deserialize)]
struct ChosenCrew(Crew);

impl Preference for ChosenCrew {
    const KEY: &'static str = "defender-crew";
}

/// The crews that this window has room for. A phone has one view, and no keys for a second player.
fn crews(ctx: &Context) -> &'static [Crew] {
    match Theme::of(ctx) {
        theme if theme.sizes.is_phone() => &[Crew::Solo, Crew::SingleViewWingman],
        theme if theme.touch => &[Crew::Solo, Crew::Pair, Crew::SingleViewWingman],
        _ => &[Crew::Solo, Crew::Pair, Crew::Wingman],
    }
}

/// The chosen crew, or the nearest to it that this window has room for.
fn chosen_crew(cx: &mut Cx<'_>) -> Crew {
    let ChosenCrew(chosen) = cx.session.preferences.get();
    let is_like = |crew: &Crew| *crew == chosen || (crew.has_wingman() && chosen.has_wingman());
    crews(cx.egui).iter().copied().find(is_like).unwrap_or_default()
}

pub fn open(entry: DefenderPage, cx: &mut Cx<'_>) -> Box<dyn Screen> {
    let ChosenMode(chosen) = cx.session.preferences.get();
    match entry {
        DefenderPage::Menu(mode) => Box::new(menu::Menu::new(mode.unwrap_or(chosen), cx)),
        DefenderPage::Controls => Box::new(controls::ControlsScreen::new(chosen, cx)),
        DefenderPage::Planets => Box::new(planets::Planets::new(cx)),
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

/// Draws the choice of crew, and tells whether it changed.
fn choose_crew(ui: &mut Ui, rect: Rect, cx: &mut Cx<'_>) -> bool {
    let (mut crew, crews) =
        (chosen_crew(cx), crews(ui).iter().map(|&crew| (crew, crew_name(ui, crew))));
    let has_changed = Segmented::new(tr!(ui, "defender-crew"), crews).at(ui, rect, &mut crew);
    if has_changed {
        cx.session.preferences.set(&ChosenCrew(crew));
    }
    has_changed
}
