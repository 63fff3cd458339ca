//! What happens on a panic: a report is written, the game is saved, and the player is told.

use std::backtrace::Backtrace;
use std::io::{self, Write};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, channel};

use eframe::egui::Context;
use profiles::{Disk, DiskError};

use crate::app::App;
use crate::store::disk_trouble;
use crate::text::tr;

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
        if self.recoveries > MOST_RECOVERIES {
            let _ = catch_unwind(AssertUnwindSafe(|| app.shut_down()));
            std::process::exit(1);
        }
        let trouble = match report {
            Ok(path) => tr!(ctx, "crash", path = path.display().to_string()),
            Err(cause) => tr!(ctx, "crash-unreported", cause = disk_trouble(ctx, &cause)),
        };
        let _ = catch_unwind(AssertUnwindSafe(|| app.recover(trouble)));
        ctx.request_repaint();
    }
}

fn write_report(folder: &Path, panic: &str) -> Result<PathBuf, DiskError> {
    use std::env::consts::{ARCH, OS};

    let (now, version, disk) = (jiff::Timestamp::now(), env!("CARGO_PKG_VERSION"), Disk::default());
    let path = folder.join(format!("crash-{}.txt", now.as_millisecond()));
    let report = format!(
        "Twincade {version} on {OS} {ARCH}, {now}\n\n{panic}\n\n{}",
        Backtrace::force_capture()
    );
    disk.create_folder(folder)?;
    disk.write(&path, report.as_bytes())?;
    Ok(path)
}

#[cfg(test)]
mod tests {
    use clap::Parser;
    use eframe::egui::Key;
    use egui_kittest::Harness;
    use profiles::{DataFolder, Name, Password};
    use records::SaveFile;

    use super::*;
    use crate::{Call, Launch, Surroundings};

    const BOARD: &str = "0 0 0 0/0 2 0 0/0 0 0 0/0 0 0 0";

    #[test]
    fn a_panic_saves_the_game_and_writes_a_report() {
        let folder = tempfile::tempdir().unwrap();
        let data = folder.path().to_str().unwrap();
        let call = Call::parse_from([
            "twincade",
            "--data-dir",
            data,
            "2048",
            "--seed=1",
            "--board",
            BOARD,
        ]);
        let surroundings = Surroundings { speakers: false, ..Surroundings::of_this_computer() };
        let mut launch = Launch::new(&call, surroundings).unwrap();
        let (name, password) =
            (Name::new("Ann").unwrap(), || Password::new("long enough").unwrap());
        let mut admission = launch.store.register(name.clone(), password());
        launch.store.flush();
        launch.store.admit(admission.take().unwrap().unwrap());
        let mut window = Harness::new_eframe(|creation| App::new(&creation.egui_ctx, launch));
        // Autosave writes the first move at once, so it is the second that is at stake.
        for key in [Key::ArrowLeft, Key::ArrowDown] {
            window.key_press(key);
            window.run_steps(2);
        }

        let (ctx, mut reports) = (window.ctx.clone(), CrashReports::install(folder.path().into()));
        reports.guard(window.state_mut(), &ctx, |_| panic!("a planted bug"));
        drop(std::panic::take_hook());

        let account = DataFolder::new(folder.path()).inspect(&name, &password()).unwrap();
        assert_eq!(SaveFile::of(&account).read().unwrap().game.moves(), 2);
        let mut files = folder.path().read_dir().unwrap().map(|entry| entry.unwrap().path());
        let report = files.find(|path| path.extension().is_some_and(|end| end == "txt")).unwrap();
        assert!(std::fs::read_to_string(report).unwrap().contains("a planted bug"));
        assert!(!window.state().has_quit());
    }
}
