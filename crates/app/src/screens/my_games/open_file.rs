//! Opening a game, from Twincade or elsewhere: chosen in a dialog, dropped, pasted or picked from the
//! exports.

use std::path::{Path, PathBuf};

use egui::{Key, Ui, ViewportCommand};
use records::Replay;
use session::{Pending, ReplayRefusal, Replays};
use ui_kit::keys::Shortcut;
use ui_kit::theme::{TextStyle, Theme};
use ui_kit::tr;
use ui_kit::widgets::{Button, Label, announce, button_column, sheet};

use crate::screen::{Cx, Header, Request, Route, Screen};
use crate::views::game_opener::GameOpener;
use crate::views::trouble::replay_trouble;

const MOST_LISTED: usize = 50;

/// The screen that opens a game.
pub struct OpenFile {
    exported: Pending<Vec<PathBuf>>,
    opener: GameOpener,
    refusal: Option<ReplayRefusal>,
}

impl Screen for OpenFile {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) -> Option<Request> {
        let outcome = self.opener.follow(ui, &cx.session.replays);
        let opened = outcome.and_then(|it| it.map_err(|refusal| self.refusal = Some(refusal)).ok());
        self.refusal.take_if(|_| opened.is_some() || self.opener.is_reading());
        let (body, request) = Header::new(tr!(ui, "history-open-file")).show(ui, cx);
        let chosen = sheet(ui, body, |ui| self.choices(ui, &cx.session.replays));
        request.or(opened.or(chosen).map(Request::Open))
    }

    fn uncovered(&mut self, cx: &mut Cx<'_>) {
        self.exported = cx.session.replays.exported();
    }
}

impl OpenFile {
    pub fn new(cx: &Cx<'_>) -> Self {
        Self {
            exported: cx.session.replays.exported(),
            opener: GameOpener::default(),
            refusal: None,
        }
    }

    fn choices(&mut self, ui: &mut Ui, replays: &Replays) -> Option<Route> {
        if Button::new(tr!(ui, "history-choose-file")).primary().show(ui) {
            self.opener.begin(replays.pick());
        }
        if Button::new(tr!(ui, "open-paste")).shows_key(Shortcut::command(Key::V)).show(ui) {
            // The clipboard's text comes back as an event, just as for the shortcut.
            ui.send_viewport_cmd(ViewportCommand::RequestPaste);
        }
        let follows = Button::new(tr!(ui, "open-analysis")).show(ui);
        self.verdict(ui);
        if let Some(path) = self.exports(ui) {
            self.opener.begin(replays.open_exported(path));
        }
        follows.then_some(Route::Analysis2048(None))
    }

    fn verdict(&self, ui: &mut Ui) {
        let trouble = self.refusal.as_ref().map(|refusal| replay_trouble(ui, refusal));
        announce(ui, "form", trouble.as_deref().unwrap_or_default());
        let advice =
            if self.opener.is_reading() { "history-checking" } else { "history-drop-hint" };
        let label = match trouble {
            Some(words) => Label::new(words, TextStyle::SMALL).colour(Theme::of(ui).colours.danger),
            None => Label::new(tr!(ui, advice), TextStyle::SMALL).dim(),
        };
        label.show(ui);
    }

    fn exports(&mut self, ui: &mut Ui) -> Option<PathBuf> {
        let files = self.exported.get().filter(|files| !files.is_empty())?;
        Label::caption(tr!(ui, "history-exported")).show(ui);
        let name = |file: &Path| {
            let is_replay = file.extension().is_some_and(|ending| ending == Replay::EXTENSION);
            let shown = if is_replay { file.file_stem() } else { file.file_name() };
            shown.unwrap_or_default().display().to_string()
        };
        let buttons = files.iter().take(MOST_LISTED).map(|file| (Button::new(name(file)), file));
        button_column(ui, buttons).cloned()
    }
}
