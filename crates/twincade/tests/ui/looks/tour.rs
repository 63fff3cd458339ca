//! A walk through the screens, in any window and either language.

use std::fmt;

use defender::{Crew, Mode, Recording, Setup, Skill};
use eframe::egui::{Event, Key};
use ui_kit::abilities::Abilities;
use ui_kit::{touch, tr};

use crate::accounts::{PASSWORD, submit};
use crate::coaching::{folder_with, lost_game};
use crate::defender::{flown, folder_with_a_game, folder_with_replay};
use crate::driver::Driver;

const UNDER_WAY: &str = "1024 512 128 32/8 16 64 256/4 0 2 2/2 4 0 0";
const NEARLY_WON: &str = "1024 1024 0 0/0 0 0 0/0 0 0 0/0 0 0 2";
const NEARLY_LOST: &str = "8 16 32/16 32 64/0 64 128";

/// What the app is shown in.
#[derive(Clone, Copy)]
pub struct Window {
    pub size: [f32; 2],
    pub language: &'static str,
    pub is_touch_screen: bool,
}

impl fmt::Display for Window {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}-{}", self.size[0], self.size[1], self.language)
    }
}

/// Calls `look` at each screen, with its name. With the `snapshots` feature, each is also drawn
/// into the folder that `TWINCADE_PICTURES` names, if it does.
pub fn tour(window: Window, look: &mut dyn FnMut(&str, &Driver)) {
    let mut tour = Tour { app: open(window, &[]), window, look };
    tour.accounts();
    tour.start_screen();
    tour.playing();
    tour.records();
    tour.defender();
    tour.campaign();
    tour.endings();
    tour.coach();
}

fn open(window: Window, args: &[&str]) -> Driver {
    show_in(window, Driver::open(&[args, &["--lang", window.language]].concat()))
}

fn show_in(window: Window, mut app: Driver) -> Driver {
    if window.is_touch_screen {
        touch::declare_touch_screen(&app.harness.ctx);
    }
    app.resize(window.size[0], window.size[1]);
    app
}

/// A walk under way.
struct Tour<'a> {
    app: Driver,
    window: Window,
    look: &'a mut dyn FnMut(&str, &Driver),
}

impl Tour<'_> {
    fn accounts(&mut self) {
        self.stop("welcome");
        self.visit("backup-restore", "restore");
        self.press(&["back"]);
        self.visit("account-log-in", "log-in");
        self.visit("account-register-instead", "register");
        submit(&mut self.app, &["Ann", PASSWORD, PASSWORD]);
        self.stop("first-home");
        self.press_label(&tr!(&self.app.harness.ctx, "account-of", name = "Ann"));
        self.stop("account");
        self.visit("account-delete", "delete-account");
        self.press(&["back", "back"]);
        self.visit("settings", "settings");
        self.press(&["back"]);
    }

    fn start_screen(&mut self) {
        self.visit("home-play-2048", "start");
        for mode in ["mode-time-attack", "mode-obstacles", "mode-daily", "mode-custom"] {
            self.visit(mode, mode);
        }
        self.app.send(Event::Paste(UNDER_WAY.to_owned()));
        self.stop("own-layout");
        self.visit("start-edit", "editor");
        self.press(&["done"]);
        self.visit("analysis-title", "analysis");
        self.press(&["back"]);
    }

    fn playing(&mut self) {
        self.visit("mode-props", "mode-props");
        self.visit("start-play", "how-to-play");
        self.visit("how-to-dismiss", "props");
        let ctx = self.app.harness.ctx.clone();
        self.press_label(&tr!(&ctx, "play-prop-count", prop = tr!(&ctx, "prop-clear"), count = 1));
        self.stop("aiming");
        self.press(&["play-cancel", "back", "mode-classic", "start-play"]);
        self.press(&["direction-left", "direction-down", "direction-right"].repeat(4));
        self.press(&["back", "mode-custom", "start-play"]);
        self.stop("replace");
        self.press(&["play-replace", "direction-left"]);
        self.stop("play");
        self.app.press(Key::Escape);
        self.stop("pause");
        self.press(&["play-resume"]);
        self.visit("play-hint", "hint");
        self.press(&["back"]);
        self.visit("mode-obstacles", "start-with-save");
        self.visit("back", "home");
    }

    fn records(&mut self) {
        self.visit("hall-of-fame", "hall");
        self.press(&["back"]);
        self.visit("my-games", "my-games");
        self.visit("history-watch", "replay");
        self.press(&["back"]);
        self.choose("history-view", "history-statistics");
        self.stop("statistics");
        self.visit("history-open-file", "open-file");
        self.press(&["back", "back"]);
    }

    fn defender(&mut self) {
        self.visit("home-controls", "defender-controls");
        self.press(&["back"]);
        self.visit("home-play-defender", "defender-menu");
        self.app = open(self.window, &["defender", "--seed", "1"]);
        self.stop("defender");
        self.after_defender();
    }

    fn after_defender(&mut self) {
        let folder = folder_with_a_game(Mode::Arcade, Recording::RULES_VERSION).0;
        self.app = show_in(
            self.window,
            Driver::open_in(
                folder,
                &["defender", "--mode", "arcade", "--lang", self.window.language],
            ),
        );
        self.stop("defender-menu-with-best");
        self.visit("hall-of-fame", "defender-hall");
        self.press(&["back", "defender-controls"]);
        if self.window.is_touch_screen {
            self.choose("defender-page", "defender-guide-page");
            self.stop("defender-guide");
        }
        self.press(&["back", "defender-play"]);
        self.stop("defender-arcade");
        self.app.press(Key::Escape);
        self.stop("defender-pause");
        self.press(&["defender-quit", "back"]);
        self.visit("my-games", "defender-games");
        // The last row is the older game, which has something to tell.
        self.visit("defender-debrief", "defender-debrief");
        self.choose("defender-page", "defender-levels");
        self.stop("defender-debrief-levels");
        self.press(&["back"]);
        self.visit("history-watch", "defender-replay");
        self.press(&["back"]);
        self.choose("history-view", "defender-progress");
        self.stop("defender-progress");
    }

    /// After a pair has saved the first planet.
    fn campaign(&mut self) {
        let setup =
            Setup::new(Mode::Campaign, 1).with_crew(Crew::Pair).unwrap().with_level(3).unwrap();
        let folder = folder_with_replay(&flown(setup, Skill::Ace, |world| world.level() == 4));
        let args = ["defender", "--mode", "campaign", "--lang", self.window.language];
        self.app = show_in(self.window, Driver::open_in(folder, &args));
        self.choose("defender-crew", "defender-wingman");
        self.stop("campaign-menu");
        self.press(&["defender-controls"]);
        if self.window.is_touch_screen {
            self.choose("defender-page", "defender-guide-page");
        }
        self.stop("campaign-guide");
        self.press(&["back"]);
        self.visit("defender-planets", "campaign-planets");
        let ctx = self.app.harness.ctx.clone();
        self.press_label(&tr!(&ctx, "defender-start-from", planet = tr!(&ctx, "defender-cinder")));
        self.stop("campaign-briefing");
        self.app.wait(5.0);
        self.stop("campaign-wave");
        self.app.press(Key::Escape);
        self.press(&["defender-quit", "back", "back"]);
        self.visit("my-games", "campaign-games");
        self.visit("defender-debrief", "campaign-debrief");
        self.press(&["back"]);
        self.visit("history-watch", "campaign-replay");
    }

    /// Presses the option `key` of the choice `name`, both of which are messages.
    fn choose(&mut self, name: &str, key: &str) {
        let ctx = self.app.harness.ctx.clone();
        self.press_label(&format!("{}: {}", tr!(&ctx, name), tr!(&ctx, key)));
    }

    fn endings(&mut self) {
        self.app = open(self.window, &["2048", "--seed", "1", "--board", NEARLY_WON]);
        self.share_as_a_page_does();
        self.visit("direction-left", "victory");
        self.press(&["play-keep-playing"]);
        self.app.press(Key::F3);
        self.stop("autoplay");
        self.visit("back", "leaving");
        self.app = open(self.window, &["2048", "--seed", "1", "--board", NEARLY_LOST]);
        self.share_as_a_page_does();
        self.visit("direction-left", "game-over");
    }

    fn coach(&mut self) {
        let folder = folder_with(&[2, 3, 4, 1].map(lost_game));
        self.app = show_in(self.window, Driver::open_in(folder, &["--lang", self.window.language]));
        self.press(&["account-play-as-guest", "my-games"]);
        self.choose("history-view", "insights");
        self.stop("insights-empty");
        let ctx = self.app.harness.ctx.clone();
        self.press_label(&tr!(&ctx, "insights-review", games = 4));
        self.app.wait_for(&tr!(&ctx, "insights-basis", games = 4));
        self.stop("insights");
        self.choose("history-view", "history-games");
        self.press(&["history-review"]);
        self.app.wait_until(|app| app.platform.live_jobs() == 0);
        self.review();
        self.puzzles();
    }

    fn review(&mut self) {
        let has_dialog = self.app.sees(&tr!(&self.app.harness.ctx, "story-see-moves"));
        if has_dialog {
            self.stop("summary");
            self.press(&["story-see-moves"]);
        }
        self.stop("review");
        self.press(&["why-show"]);
        self.app.wait(8.0);
        self.stop("why");
        self.press(&["done"]);
        self.press(if has_dialog { &["story-summary"] } else { &[] });
        self.visit("lessons-title", "lesson");
        self.visit("exercise-show-answer", "lesson-answer");
        self.press(&["lessons-next"]);
        while self.app.sees(&tr!(&self.app.harness.ctx, "lessons-skip")) {
            self.press(&["lessons-skip"]);
        }
        self.stop("lessons-done");
    }

    fn puzzles(&mut self) {
        let ctx = self.app.harness.ctx.clone();
        self.visit("lessons-to-puzzles", "puzzle");
        self.press_label(&tr!(&ctx, "puzzles-theme", theme = tr!(&ctx, "puzzles-any-theme")));
        self.stop("themes");
        self.press(&["puzzles-any-theme"]);
        self.visit("exercise-show-answer", "puzzle-answer");
        self.choose("puzzles-set", "puzzles-own");
        self.stop("puzzle-own");
        let level = tr!(&ctx, "coach-beginner");
        self.press_label(
            &self.app.texts().into_iter().find(|text| text.ends_with(&level)).unwrap(),
        );
        self.stop("levels");
    }

    /// A page can share any game, which gives the end card its fifth button.
    fn share_as_a_page_does(&self) {
        let address = self.window.is_touch_screen.then(|| "https://example.org/".into());
        Abilities { address, ..Abilities::default() }.install(&self.app.harness.ctx);
    }

    fn visit(&mut self, key: &str, screen: &str) {
        self.press(&[key]);
        self.stop(screen);
    }

    /// Presses the controls whose labels are the messages `keys`.
    fn press(&mut self, keys: &[&str]) {
        for &key in keys {
            self.press_label(&tr!(&self.app.harness.ctx, key));
        }
    }

    /// As a screen reader does, which needs no scrolling and leaves nothing lit under a pointer.
    fn press_label(&mut self, label: &str) {
        self.app.control(label).click_accesskit();
        self.app.sync();
    }

    fn stop(&mut self, screen: &str) {
        if self.window.is_touch_screen {
            // Keys that the walk pressed on its way must not bring their names back.
            touch::declare_touch_screen(&self.app.harness.ctx);
        }
        self.app.sync();
        self.app.frame_after(1.0);
        self.app.settle();
        #[cfg(feature = "snapshots")]
        if let Some(folder) = std::env::var_os("TWINCADE_PICTURES") {
            let path = std::path::Path::new(&folder).join(format!("{screen}-{}.png", self.window));
            super::picture::Picture::of(&self.app).write(&path);
        }
        (self.look)(screen, &self.app);
    }
}
