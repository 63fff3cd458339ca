//! A player's hands and eyes.

use std::path::Path;
use std::rc::Rc;
use std::time::Duration;

use app::{App, Launch, Platform};
use clap::Parser;
use eframe::egui::accesskit::Role;
use eframe::egui::{Event, Key, Modifiers, Vec2, ViewportEvent, ViewportId};
use egui_kittest::kittest::{By, NodeT, Queryable};
use egui_kittest::{Harness, Node};
use profiles::DataFolder;
use session::stepped::Stepped;
use storage::{Disk, Storage};
use tempfile::TempDir;
use twenty48::Board;
use twincade::Call;
use ui_kit::abilities::Abilities;
use ui_kit::sound::NoSpeakers;
use ui_kit::text::Language;
use ui_kit::theme::CHINESE_FONT;

/// Seconds from one frame to the next, unless a test says otherwise.
pub const FRAME: f64 = 1.0 / 60.0;

/// The app in a window without a screen, on a clock that only the test moves.
pub struct Driver {
    pub harness: Harness<'static, App>,
    pub platform: Rc<Stepped>,
    /// Whether reads and writes are left undone, as on a disk that does not answer.
    pub holds_tasks: bool,
    folder: Rc<TempDir>,
    time: f64,
}

impl Driver {
    /// Opens the app with the words after `twincade`, in a new data folder.
    pub fn open(args: &[&str]) -> Self {
        Self::open_in(Rc::new(tempfile::tempdir().unwrap()), args)
    }

    pub fn open_in(folder: Rc<TempDir>, args: &[&str]) -> Self {
        Self::open_on(Disk::default(), folder, args)
    }

    /// Opens the app on `storage`, which may be made to fail.
    pub fn open_on(storage: impl Storage + 'static, folder: Rc<TempDir>, args: &[&str]) -> Self {
        let call = Call::try_parse_from(["twincade"].iter().chain(args)).unwrap();
        let data = DataFolder::new(storage, folder.path());
        // Another run of the app must not deal the same games again, nor be at the same moment.
        let seed = data.storage().list(data.path()).len() as u64;
        let stepped = Stepped::new(data, "2026-03-14T15:09:26Z".parse().unwrap());
        stepped.advance(Duration::from_mins(10 * seed));
        let platform = Platform {
            services: stepped.services(),
            seed,
            speakers: Box::new(NoSpeakers),
            system_language: Language::English,
            asked_language: call.lang,
            abilities: Abilities::default(),
            chinese_font: Some(CHINESE_FONT),
        };
        let launch = Launch::new(platform, call.opening().unwrap()).unwrap();
        let builder = Harness::builder().with_size([1280.0, 720.0]).with_step_dt(FRAME as f32);
        let harness = builder.build_eframe(|creation| App::new(&creation.egui_ctx, launch));
        let mut driver = Self {
            time: harness.ctx.time(),
            harness,
            platform: stepped,
            holds_tasks: false,
            folder,
        };
        driver.settle();
        driver
    }

    /// Ends the app as a signal does, and opens it again on the same data folder.
    pub fn reopen(mut self, args: &[&str]) -> Self {
        self.shut_down();
        let folder = self.folder();
        drop(self);
        Self::open_in(folder, args)
    }

    /// Ends the app as a signal does.
    pub fn shut_down(&mut self) {
        self.harness.state_mut().shut_down();
        self.platform.run_tasks();
    }

    /// Has the player pick `path` in the next file dialog.
    pub fn choose_file(&self, path: &Path) {
        self.platform.next_choice.replace(Some(path.to_owned()));
    }

    pub fn folder(&self) -> Rc<TempDir> {
        Rc::clone(&self.folder)
    }

    pub fn data_dir(&self) -> &Path {
        self.folder.path()
    }

    /// Draws one frame, `seconds` after the last. Reads and writes are done between frames, and jobs
    /// only when a test waits for them.
    pub fn frame_after(&mut self, seconds: f64) {
        self.time += seconds;
        self.harness.input_mut().time = Some(self.time);
        self.platform.advance(Duration::from_secs_f64(seconds));
        self.harness.step();
        if !self.holds_tasks {
            self.platform.run_tasks();
        }
    }

    /// Draws the few frames that a new screen or dialog needs to lay itself out and take the focus.
    pub fn settle(&mut self) {
        (0..4).for_each(|_| self.frame_after(FRAME));
    }

    /// Lets work of a few steps finish, jobs included, and shows its answers.
    pub fn sync(&mut self) {
        (0..5).for_each(|_| self.work());
        self.settle();
    }

    /// Has each job give one more answer, and draws a frame.
    pub fn work(&mut self) {
        self.platform.run_jobs();
        self.frame_after(FRAME);
    }

    /// Lets `seconds` pass at ten frames a second.
    pub fn wait(&mut self, seconds: f64) {
        (0..(seconds * 10.0).ceil() as u32).for_each(|_| self.frame_after(0.1));
    }

    /// Works and draws until `done`.
    #[track_caller]
    pub fn wait_until(&mut self, done: impl Fn(&Self) -> bool) {
        for _ in 0..20_000 {
            if done(self) {
                return self.settle();
            }
            self.work();
        }
        panic!("gave up waiting; on screen: {:#?}", self.texts());
    }

    #[track_caller]
    pub fn wait_for(&mut self, text: &str) {
        self.wait_until(|app| app.sees(text));
    }

    /// Adds `event` to the next frame's input.
    pub fn send(&mut self, event: Event) {
        self.harness.input_mut().events.push(event);
    }

    /// Puts `key` down or up, in the next frame's input.
    pub fn send_key(&mut self, modifiers: Modifiers, key: Key, pressed: bool) {
        self.send(Event::Key { key, physical_key: Some(key), pressed, repeat: false, modifiers });
    }

    pub fn press(&mut self, key: Key) {
        self.press_with(Modifiers::NONE, key);
    }

    pub fn press_with(&mut self, modifiers: Modifiers, key: Key) {
        self.send_key(modifiers, key, true);
        self.send_key(modifiers, key, false);
        self.settle();
    }

    /// Types into whatever has the focus.
    pub fn type_text(&mut self, text: &str) {
        self.send(Event::Text(text.to_owned()));
        self.settle();
    }

    /// Clicks the topmost control with `label`, using the mouse.
    #[track_caller]
    pub fn click(&mut self, label: &str) {
        self.control(label).click();
        self.settle();
    }

    /// The topmost control whose label is exactly `label`.
    #[track_caller]
    pub fn control<'a>(&'a self, label: &'a str) -> Node<'a> {
        let is_control =
            |node: &Node<'_>| eframe::egui::accessibility::is_input(node.accesskit_node().role());
        let found = self.harness.query_all_by_label(label).rfind(is_control);
        found.unwrap_or_else(|| panic!("no control {label:?}; on screen: {:#?}", self.texts()))
    }

    /// The label of the control with the keyboard focus.
    pub fn focused(&self) -> Option<String> {
        let controls =
            self.harness.query_all(By::new().predicate(|node| node.role() != Role::Window));
        controls.filter(Node::is_focused).find_map(|node| node.accesskit_node().label())
    }

    /// Everything that a screen reader could read out.
    pub fn texts(&self) -> Vec<String> {
        let nodes =
            self.harness.query_all(By::new().predicate(|node| node.role() != Role::TextRun));
        let text = |node: Node<'_>| node.accesskit_node().label().or_else(|| node.value());
        nodes.filter_map(text).filter(|text| !text.is_empty()).collect()
    }

    pub fn sees(&self, text: &str) -> bool {
        self.texts().iter().any(|each| each.contains(text))
    }

    #[track_caller]
    pub fn assert_sees(&self, text: &str) {
        assert!(self.sees(text), "no {text:?}; on screen: {:#?}", self.texts());
    }

    /// The figure of the stat called `name`.
    #[track_caller]
    pub fn stat(&self, name: &str) -> String {
        let figure = |text: &String| Some(text.strip_prefix(name)?.strip_prefix(": ")?.to_owned());
        let texts = self.texts();
        texts
            .iter()
            .find_map(figure)
            .unwrap_or_else(|| panic!("no {name:?}; on screen: {texts:#?}"))
    }

    /// The 2048 board, read cell by cell.
    #[track_caller]
    pub fn board(&self) -> Board {
        let mut written = String::new();
        for cell in self.harness.query_all_by_role(Role::Cell) {
            let label = cell.accesskit_node().label().unwrap_or_default();
            let Some((place, content)) = label.split_once(": ") else { continue };
            written += if place.ends_with("column 1") { "/" } else { " " };
            written += &content.replace("empty", "0").replace("wall", "#");
        }
        written
            .trim_start_matches('/')
            .parse()
            .unwrap_or_else(|error| panic!("{error}: {:#?}", self.texts()))
    }

    /// Resizes the window, in pixels.
    pub fn resize(&mut self, width: f32, height: f32) {
        // The harness is sized in points, which change as the app zooms to fit.
        for _ in 0..4 {
            let points = Vec2::new(width, height) / self.harness.ctx.zoom_factor();
            self.harness.set_size(points);
            self.frame_after(FRAME);
        }
    }

    pub fn set_focused(&mut self, focused: bool) {
        self.harness.input_mut().focused = focused;
        self.send(Event::WindowFocused(focused));
        self.settle();
    }

    /// Clicks the window's close button.
    pub fn close_window(&mut self) {
        let viewports = &mut self.harness.input_mut().viewports;
        viewports.entry(ViewportId::ROOT).or_default().events.push(ViewportEvent::Close);
        self.settle();
    }

    pub fn has_quit(&self) -> bool {
        self.harness.state().has_quit()
    }
}

pub fn click_each(app: &mut Driver, labels: &[&str]) {
    for label in labels {
        app.click(label);
    }
}
