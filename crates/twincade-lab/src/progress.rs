//! What long work needs: a progress bar, and a way to learn of Ctrl+C.

use std::sync::atomic::{AtomicBool, Ordering};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// A bar of `steps` steps on standard error. It shows only on a terminal, and clears when dropped.
pub fn bar(steps: u64, activity: &'static str) -> ProgressBar {
    let style = ProgressStyle::with_template("{prefix} {bar:30} {percent:>3}% {eta} left  {msg}")
        .unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::new(steps)
        .with_style(style)
        .with_prefix(activity)
        .with_finish(ProgressFinish::AndClear)
}

/// From now on Ctrl+C and SIGTERM set the returned flag, and the work is to stop cleanly.
/// So does a hang-up, unless it is being ignored. A second signal ends the program at once.
pub fn interrupt() -> &'static AtomicBool {
    const KILLED_BY_SIGINT: i32 = 130;
    static INTERRUPTED: AtomicBool = AtomicBool::new(false);
    // If no handler can be set, the signal ends the program as it would any other.
    keeping_hang_up_ignored(|| {
        let _ = ctrlc::set_handler(|| {
            if INTERRUPTED.swap(true, Ordering::Relaxed) {
                std::process::exit(KILLED_BY_SIGINT);
            }
        });
    });
    &INTERRUPTED
}

/// `ctrlc` handles SIGHUP even where `nohup` has asked for it to be ignored, so that is put back.
#[cfg(unix)]
#[allow(unsafe_code)]
fn keeping_hang_up_ignored(set_handlers: impl FnOnce()) {
    // SAFETY: ignoring a signal runs no code and touches no memory.
    let ignore = || unsafe { libc::signal(libc::SIGHUP, libc::SIG_IGN) };
    let was_ignored = ignore() == libc::SIG_IGN;
    set_handlers();
    if was_ignored {
        ignore();
    }
}

#[cfg(not(unix))]
fn keeping_hang_up_ignored(set_handlers: impl FnOnce()) {
    set_handlers();
}
