//! What happens on a panic: a report is written, the game is saved, and the player is told.

use std::backtrace::Backtrace;
use std::io::{self, Write};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, channel};

use eframe::egui::Context;

use crate::app::App;
use crate::text::tr;

/// After this many panics the app saves and stops, rather than fail again on every frame.
const MOST_RECOVERIES: u32 = 3;

/// Hears of every panic, on any thread.
pub struct CrashReports {
    /// Where each report went, or why it could not be written.
    written: Receiver<io::Result<PathBuf>>,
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
            Err(cause) => tr!(ctx, "crash-unreported", cause = cause.to_string()),
        };
        let _ = catch_unwind(AssertUnwindSafe(|| app.recover(trouble)));
        ctx.request_repaint();
    }
}

fn write_report(folder: &Path, panic: &str) -> io::Result<PathBuf> {
    use std::env::consts::{ARCH, OS};

    let now = jiff::Timestamp::now();
    let path = folder.join(format!("crash-{}.txt", now.as_second()));
    std::fs::create_dir_all(folder)?;
    let mut file = std::fs::File::options().create(true).append(true).open(&path)?;
    let version = env!("CARGO_PKG_VERSION");
    writeln!(
        file,
        "Twincade {version} on {OS} {ARCH}, {now}\n\n{panic}\n\n{}",
        Backtrace::force_capture()
    )?;
    Ok(path)
}
