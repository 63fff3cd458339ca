//! Opening a replay file of either game: typed, dropped on the window or picked from the exports.

use std::path::{Path, PathBuf};

use eframe::egui::Ui;
use percent_encoding::percent_decode_str;
use records::{Replay, ReplayError};

use crate::keys::Shortcut;
use crate::layout::{Cut, next_row};
use crate::screen::{Cx, Request, Route, Screen};
use crate::store::{Pending, replay_trouble};
use crate::text::tr;
use crate::theme::{TextStyle, Theme};
use crate::widgets::{Button, Field, Header, Label, announce, button_column, sheet};

const LONGEST_PATH: usize = 4096;
const MOST_LISTED: usize = 50;

/// The screen that opens a replay file.
pub struct OpenFile {
    typed: String,
    exported: Pending<Vec<PathBuf>>,
    reading: Option<Pending<Result<Replay, ReplayError>>>,
    refusal: Option<ReplayError>,
}

impl Screen for OpenFile {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) -> Option<Request> {
        let watch = self.collect();
        let (body, request) = Header::new(tr!(ui, "history-open-file")).show(ui, cx);
        let chosen = sheet(ui, body, |ui| {
            let typed = self.path_field(ui);
            self.verdict(ui);
            typed.or(self.exports(ui))
        });
        let dropped = ui.input(|input| Some(input.raw.dropped_files.first()?.path().to_owned()));
        if let Some(path) = chosen.or(dropped) {
            (self.reading, self.refusal) = (Some(cx.store.read_replay(path)), None);
        }
        request.or(watch)
    }

    fn uncovered(&mut self, cx: &mut Cx<'_>) {
        self.exported = cx.store.replay_files();
    }
}

impl OpenFile {
    pub fn new(cx: &Cx<'_>) -> Self {
        Self {
            typed: String::new(),
            exported: cx.store.replay_files(),
            reading: None,
            refusal: None,
        }
    }

    fn collect(&mut self) -> Option<Request> {
        let read = self.reading.as_mut()?.take()?;
        self.reading = None;
        let replay = read.map_err(|refusal| self.refusal = Some(refusal)).ok()?;
        Some(Request::Open(Route::watching(replay, None)))
    }

    fn path_field(&mut self, ui: &mut Ui) -> Option<PathBuf> {
        let (sizes, label) = (Theme::of(ui).sizes, tr!(ui, "history-path"));
        Label::caption(&label).show(ui);
        let mut row = next_row(ui, sizes.control);
        let button = row.cut_right(130.0, sizes.gap);
        let field = Field::new(&label, &mut self.typed, LONGEST_PATH).default_focus(true);
        let entered = field.invalid(self.refusal.is_some()).at(ui, row).submitted;
        let open = Button::new(tr!(ui, "history-open")).gold(true).shows_key(Shortcut::ENTER);
        let pressed = open.at(ui, button);
        // With nothing typed, the advice under the field already says what to do.
        let is_asked = (entered || pressed) && !self.typed.trim().is_empty();
        is_asked.then(|| pasted_path(&self.typed, std::env::home_dir().as_deref()))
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

/// A path as shells and file managers copy it: perhaps in quotes, as a URL or from the home folder.
fn pasted_path(typed: &str, home: Option<&Path>) -> PathBuf {
    let bare = typed.trim().trim_matches(['"', '\'']);
    if let Some(url) = bare.strip_prefix("file://") {
        // On Windows the path of a URL starts with a slash before its drive.
        let url = url.strip_prefix('/').filter(|_| cfg!(windows)).unwrap_or(url);
        return percent_decode_str(url).decode_utf8_lossy().into_owned().into();
    }
    bare.strip_prefix("~/").zip(home).map_or_else(|| bare.into(), |(rest, home)| home.join(rest))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_is_taken_as_people_paste_it() {
        for typed in ["/ann/a b", " \"/ann/a b\" ", "'/ann/a b'", "~/a b"] {
            assert_eq!(
                pasted_path(typed, Some(Path::new("/ann"))),
                Path::new("/ann/a b"),
                "{typed}"
            );
        }
        assert!(pasted_path("file:///ann/a%20%E5%90%8D", None).ends_with("ann/a 名"));
    }
}
