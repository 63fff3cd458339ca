//! Messages that stay until the player has seen them.

use std::collections::VecDeque;

use egui::Context;

use super::{Button, Dialog};
use crate::tr;

/// The titles and texts of the messages that wait, oldest first.
#[derive(Default)]
pub struct Alerts(VecDeque<(String, String)>);

impl Alerts {
    /// Queues a message behind any that wait.
    pub fn add(&mut self, title: String, text: String) {
        self.0.push_back((title, text));
    }

    /// Whether a message is up.
    pub fn is_showing(&self) -> bool {
        !self.0.is_empty()
    }

    /// Draws the oldest message, until it is dismissed.
    pub fn show(&mut self, ctx: &Context) {
        let Some((title, text)) = self.0.front() else { return };
        let dialog = Dialog::new("alert", title).text(text).guarded();
        if dialog.ask(ctx, (), [(Button::new(tr!(ctx, "alert-close")).primary(), ())]).is_some() {
            self.0.pop_front();
        }
    }
}
