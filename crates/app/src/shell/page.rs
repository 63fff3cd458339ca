//! What a page asks of the app and a window does not: links, the browser's Back, and enough of the
//! app's state to match itself to.

use egui::{Event, Key, Modifiers, Ui};
use session::Pending;
use ui_kit::tr;

use super::leaving::Leaving;
use super::{App, links};
use crate::appearance::Appearance;
use crate::screen::Request;

impl App {
    /// Opens what stands after the `#` of a link, or tells the player why not. A user who stays
    /// logged in is logged in first.
    pub fn open_link(&mut self, link: &str) {
        self.link = Some(links::follow(link, &mut self.services.lend()));
    }

    /// Goes back a screen on the next frame, or closes the dialog that is up.
    pub fn go_back(&mut self) {
        self.goes_back = true;
    }

    /// How many screens there are to go back through, unless that is about to change.
    pub fn depth(&self) -> Option<usize> {
        let is_settled =
            !self.goes_back && matches!(self.leaving, Leaving::No | Leaving::Asking(_));
        is_settled.then(|| self.stack.len().saturating_sub(1))
    }

    /// Whether someone is logged in.
    pub fn has_user(&self) -> bool {
        self.services.session.player_name().is_some()
    }

    /// Whether quitting would lose moves. A page cannot ask about that itself, but its browser can.
    pub fn would_lose_progress(&mut self) -> bool {
        self.loses_progress(&Request::Quit)
    }

    /// Follows a platform that goes on and off the full screen by itself.
    pub fn note_full_screen(&mut self, full_screen: bool) {
        let settings = &mut self.services.appearance;
        if settings.value().full_screen != full_screen {
            settings.replace(Appearance { full_screen, ..settings.value().clone() });
        }
    }

    pub(super) fn follow_link(&mut self, ui: &Ui) {
        if self.leaving.is_under_way() || self.stack.top().is_none_or(|(top, _)| top.is_passing()) {
            return;
        }
        match Pending::finish(&mut self.link) {
            Some(Ok(routes)) => self.consider(Request::StartOver(routes)),
            Some(Err(why)) => self.alerts.add(tr!(ui, "link-refused"), why),
            None => {}
        }
    }

    pub(super) fn follow_back(&mut self, ui: &Ui) {
        if !std::mem::take(&mut self.goes_back) {
            return;
        }
        let is_covered = self.leaving.is_under_way() || self.alerts.is_showing();
        let has_dialog = ui.memory(|memory| memory.top_modal_layer().is_some());
        if !is_covered && self.stack.back_closes_top(has_dialog) {
            return self.consider(Request::Back);
        }
        let (key, modifiers) = (Key::Escape, Modifiers::NONE);
        let escape =
            Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers };
        ui.input_mut(|input| input.events.push(escape));
    }
}
