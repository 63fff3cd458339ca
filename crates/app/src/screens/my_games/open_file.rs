//! Opening a replay file of either game: chosen in a dialog, dropped on the window or picked from the
//! exports.

use std::path::{Path, PathBuf};

use egui::Ui;
use records::Replay;
use session::{Pending, ReplayRefusal};
use ui_kit::layout::next_row;
use ui_kit::theme::{TextStyle, Theme};
use ui_kit::tr;
use ui_kit::widgets::{Button, Label, announce, button_column, sheet};

use crate::screen::{Cx, Header, Request, Route, Screen};
use crate::views::trouble::replay_trouble;

const MOST_LISTED: usize = 50;

/// A file that is being chosen, read and checked.
type Reading = Pending<Option<Result<Replay, ReplayRefusal>>>;

/// The screen that opens a replay file.
pub struct OpenFile {
    exported: Pending<Vec<PathBuf>>,
    reading: Option<Reading>,
    refusal: Option<ReplayRefusal>,
}

impl Screen for OpenFile {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) -> Option<Request> {
        let watch = self.collect();
        let (body, request) = Header::new(tr!(ui, "history-open-file")).show(ui, cx);
        let replays = &cx.session.replays;
        let chosen = sheet(ui, body, |ui| {
            let picks = Button::new(tr!(ui, "history-choose-file")).primary().show(ui);
            self.verdict(ui);
            let export = self.exports(ui).map(|path| replays.open_exported(path));
            export.or_else(|| picks.then(|| replays.pick()))
        });
        let dropped = ui.input(|input| Some(input.raw.dropped_files.first()?.path().to_owned()));
        if let Some(reading) = chosen.or_else(|| dropped.map(|path| replays.open_dropped(&path))) {
            (self.reading, self.refusal) = (Some(reading), None);
        }
        request.or(watch)
    }

    fn uncovered(&mut self, cx: &mut Cx<'_>) {
        self.exported = cx.session.replays.exported();
    }
}

impl OpenFile {
    pub fn new(cx: &Cx<'_>) -> Self {
        Self { exported: cx.session.replays.exported(), reading: None, refusal: None }
    }

    fn collect(&mut self) -> Option<Request> {
        let read = Pending::finish(&mut self.reading)??;
        let replay = read.map_err(|refusal| self.refusal = Some(refusal)).ok()?;
        Some(Request::Open(Route::watching(replay, None)))
    }

    fn verdict(&self, ui: &mut Ui) {
        let trouble = self.refusal.as_ref().map(|refusal| replay_trouble(ui, refusal));
        announce(ui, "form", trouble.as_deref().unwrap_or_default());
        let advice = if self.reading.is_some() { "history-checking" } else { "history-drop-hint" };
        let label = match trouble {
            Some(words) => Label::new(words, TextStyle::SMALL).colour(Theme::of(ui).colours.danger),
            None => Label::new(tr!(ui, advice), TextStyle::SMALL).dim(),
        };
        let row = next_row(ui, 38.0);
        label.wrapped().at(ui, row);
    }

    fn exports(&mut self, ui: &mut Ui) -> Option<PathBuf> {
        let files = self.exported.get().filter(|files| !files.is_empty())?;
        Label::caption(tr!(ui, "history-exported")).show(ui);
        let name = |file: &Path| file.file_stem().unwrap_or_default().display().to_string();
        let buttons = files.iter().take(MOST_LISTED).map(|file| (Button::new(name(file)), file));
        button_column(ui, buttons).cloned()
    }
}
