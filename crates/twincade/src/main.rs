//! Opens Twincade.

// A console program would open a console beside the window when it is started from the desktop.
#![windows_subsystem = "windows"]

use clap::Parser;

fn main() -> std::process::ExitCode {
    #[cfg(windows)]
    print_to_the_callers_console();
    twincade::run(&twincade::Call::parse())
}

#[cfg(windows)]
#[expect(unsafe_code, reason = "Windows has no other way to it")]
fn print_to_the_callers_console() {
    use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};

    // SAFETY: it takes no pointer, and merely fails where the caller has no console.
    unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
}
