//! Opens Twincade.

// A console program would open a console beside the window when it is started from the desktop.
#![windows_subsystem = "windows"]

use clap::Parser;

fn main() -> std::process::ExitCode {
    #[cfg(windows)]
    print_to_the_callers_console();
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    keep_freed_memory();
    twincade::run(&twincade::Call::parse())
}

#[cfg(windows)]
#[expect(unsafe_code, reason = "Windows has no other way to it")]
fn print_to_the_callers_console() {
    use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};

    // SAFETY: it takes no pointer, and merely fails where the caller has no console.
    unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
}

/// Each frame takes a few megabytes for its meshes and frees them. Left to itself, glibc gives them
/// back to the system every time, and mapping them again is a sixth of a busy frame.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[expect(unsafe_code, reason = "glibc has no other way to it")]
fn keep_freed_memory() {
    const BYTES: i32 = 8 << 20;
    // SAFETY: it takes no pointer, and no other thread has started.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, BYTES);
        libc::mallopt(libc::M_TRIM_THRESHOLD, 2 * BYTES);
    }
}
