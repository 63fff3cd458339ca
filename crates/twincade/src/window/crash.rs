//! What happens on a panic: a report is written, the game is saved, and the player is told.

use std::backtrace::Backtrace;
use std::io::{self, Write};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, channel};

use app::App;
use eframe::egui::Context;
use storage::{Disk, DiskError, Storage};

/// After this many panics the app saves and stops, rather than fail again on every frame.
const MOST_RECOVERIES: u32 = 3;

/// Hears of every panic, on any thread.
pub struct CrashReports {
    /// Where each report went, or why it could not be written.
    written: Receiver<Result<PathBuf, DiskError>>,
    recoveries: u32,
}

impl CrashReports {
    /// From now on, panics are reported in `folder` in place of the terminal.
    pub fn install(folder: PathBuf) -> Self {
        let (sender, written) = channel();
        std::panic::set_hook(Box::new(move |panic| {
            let report = write_report(&folder, &panic.to_string());
            let _ = match &report {
                Ok(path) => writeln!(
                    io::stderr(),
                    "error: Twincade hit a bug. A report is in {}",
                    path.display()
                ),
                Err(_) => writeln!(
                    io::stderr(),
                    "error: Twincade hit a bug, and could not store a report: {panic}"
                ),
            };
            let _ = sender.send(report);
        }));
        Self { written, recoveries: 0 }
    }

    /// Runs `work`. If it or any other thread has panicked, closes the screens, which saves the game.
    pub fn guard(&mut self, app: &mut App, ctx: &Context, work: impl FnOnce(&mut App)) {
        // The hook has the details. Whatever `work` left half done goes with the screens.
        let _ = catch_unwind(AssertUnwindSafe(|| work(app)));
        let Some(report) = self.written.try_iter().last() else { return };
        self.recoveries += 1;
        let _ = catch_unwind(AssertUnwindSafe(|| app.recover(report.as_deref())));
        ctx.request_repaint();
    }

    pub fn are_too_many(&self) -> bool {
        self.recoveries > MOST_RECOVERIES
    }
}

fn write_report(folder: &Path, panic: &str) -> Result<PathBuf, DiskError> {
    use std::env::consts::{ARCH, OS};

    let (now, version, disk) = (crate::platform::now(), env!("CARGO_PKG_VERSION"), Disk::default());
    let path = folder.join(format!("crash-{}.txt", now.as_millisecond()));
    let report = format!(
        "Twincade {version} on {OS} {ARCH}, {now}\n\n{panic}\n\n{}",
        Backtrace::force_capture()
    );
    disk.write(&path, report.as_bytes())?;
    Ok(path)
}

#[cfg(test)]
mod tests {
    use app::{Launch, Opening, Platform};
    use eframe::egui::Key;
    use egui_kittest::Harness;
    use profiles::{Credential, DataFolder, LastLogin, Name, Password};
    use records::{GameId, Save, SaveFile, Timestamp};
    use session::stepped::Stepped;
    use twenty48::{Game, Seed, Settings};
    use ui_kit::sound::NoSpeakers;
    use ui_kit::text::Language;

    use super::*;

    /// The save of a user who stays logged in, with a game that has no move yet.
    fn waiting_game(data: &DataFolder) -> SaveFile {
        let name = Name::new("Ann").unwrap();
        let credential = Password::new("long enough").unwrap().stretched(None).unwrap();
        let file = SaveFile::of(data.register(&name, &credential).unwrap().account());
        data.set_last_login(Some(LastLogin { name, credential: Some(credential) })).unwrap();
        let board = "0 0 0 0/0 2 0 0/0 0 0 0/0 0 0 0".parse().unwrap();
        let game = Game::new(Settings::from_layout(board), Seed::Chosen(1)).unwrap();
        file.write(&Save { id: GameId::generate(), game, saved_at: Timestamp::UNIX_EPOCH }, drop)
            .unwrap();
        file
    }

    #[test]
    fn a_panic_saves_the_game_and_writes_a_report() {
        let folder = tempfile::tempdir().unwrap();
        let data = DataFolder::new(Disk::default(), folder.path());
        let (file, stepped) = (waiting_game(&data), Stepped::new(data, Timestamp::UNIX_EPOCH));
        let (services, speakers) = (stepped.services(), Box::new(NoSpeakers));
        let platform = Platform {
            services,
            seed: 1,
            speakers,
            system_language: Language::English,
            asked_language: None,
            abilities: ui_kit::abilities::Abilities::default(),
            chinese_font: None,
        };
        let launch = Launch::new(platform, Opening::Welcome).unwrap();
        let mut window = Harness::new_eframe(|creation| App::new(&creation.egui_ctx, launch));
        stepped.run_tasks();
        window.run_steps(3);
        // Autosave writes the first move at once, so it is the second that is at stake.
        for key in [Key::ArrowLeft, Key::ArrowDown] {
            window.key_press(key);
            window.run_steps(2);
        }

        let (ctx, mut reports) = (window.ctx.clone(), CrashReports::install(folder.path().into()));
        reports.guard(window.state_mut(), &ctx, |_| panic!("a planted bug"));
        drop(std::panic::take_hook());

        stepped.run_tasks();
        assert_eq!(file.read().unwrap().game.moves(), 2);
        let mut files = folder.path().read_dir().unwrap().map(|entry| entry.unwrap().path());
        let report = files.find(|path| path.extension().is_some_and(|end| end == "txt")).unwrap();
        assert!(std::fs::read_to_string(report).unwrap().contains("a planted bug"));
        assert!(!window.state().has_quit());
    }
}
