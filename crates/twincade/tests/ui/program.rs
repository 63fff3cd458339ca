//! The real program, where it must refuse to open.

use std::process::Command;

fn check(args: &[&str], code: i32, says: &str) {
    let folder = tempfile::tempdir().unwrap();
    let mut program = Command::new(env!("CARGO_BIN_EXE_twincade"));
    program.args(args).env("TWINCADE_DATA_DIR", folder.path());
    let run = program.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").output().unwrap();
    let said = String::from_utf8(if code == 0 { run.stdout } else { run.stderr }).unwrap();
    assert_eq!(run.status.code(), Some(code), "{args:?}: {said}");
    assert!(said.contains(says), "{args:?}: {said}");
}

#[test]
fn help_has_examples_and_version_has_the_number() {
    check(&["--help"], 0, "Examples:");
    check(&["--version"], 0, env!("CARGO_PKG_VERSION"));
}

#[test]
fn a_wrong_call_names_the_cause_and_exits_2() {
    check(&["--wrong"], 2, "Usage:");
    check(&["--lang", "fr"], 2, "zh-CN");
    check(&["2048", "--mode", "chess"], 2, "time-attack");
    check(&["2048", "--seed", "seven"], 2, "--seed");
    check(&["2048", "--board", "2 3/0 0"], 2, "row 1");
    check(&["2048", "--board", "2 4/4 2"], 2, "move");
    check(&["2048", "--board", "2 2/0 0", "--mode", "daily"], 2, "--board");
    check(&["defender", "--level", "0"], 2, "level");
}

#[test]
fn a_replay_that_is_not_there_exits_1() {
    check(&["replay", "missing.replay"], 1, "missing.replay");
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_display_it_says_so_and_names_the_terminal_program() {
    check(&[], 1, "no display");
    check(&["2048"], 1, "-p twincade-lab -- play --watch");
}
