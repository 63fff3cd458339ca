//! `train`.

use std::path::Path;

use crate::lab::{Run, run};

pub fn train(out: &Path, flags: &[&str]) -> Run {
    run(&[&["train", "--json", "--out", out.to_str().unwrap()], flags].concat())
}

#[test]
fn training_resumes_and_its_result_plays() {
    let folder = tempfile::tempdir().unwrap();
    let out = folder.path().join("net");
    let path = out.to_str().unwrap();
    assert_eq!(train(&out, &["--moves", "200000", "--width", "32"]).json()["moves"], 200_000);
    let resumed = train(&out, &["--moves", "200000", "--resume", path, "--threads", "2"]).json();
    assert_eq!((&resumed["moves"], &resumed["total_moves"]), (&200_000.into(), &400_000.into()));
    let played = run(&["play", "--json", "--games", "50", "--depth", "1", "--model", path]).json();
    assert!(played["mean_score"].as_f64().unwrap() > 4_000.0, "{played}");
}

#[test]
fn a_network_is_trained_for_the_size_that_is_asked_for() {
    let folder = tempfile::tempdir().unwrap();
    let out = folder.path().join("net");
    assert_eq!(train(&out, &["--moves", "100", "--size", "5x5"]).code, 2);
    assert_eq!(train(&out, &["--moves", "100", "--size", "4x2", "--width", "32"]).code, 0);
    let judged = |size| {
        let call = ["play", "--depth", "1", "--without-luck", "--size", size];
        run(&[&call[..], &["--model", out.to_str().unwrap()]].concat()).code
    };
    assert_eq!([judged("2x4"), judged("4x4")], [0, 2]);
}

#[test]
fn a_network_is_trained_for_walls() {
    let folder = tempfile::tempdir().unwrap();
    let out = folder.path().join("net");
    assert_eq!(train(&out, &["--moves", "100", "--walls", "--size", "3x3"]).code, 2);
    assert_eq!(train(&out, &["--moves", "100", "--walls", "--width", "32"]).code, 0);
    let call = ["play", "--depth", "1", "--without-luck", "--model", out.to_str().unwrap()];
    assert_eq!(run(&[&call[..], &["--board", "# 0 0 2/0 0 0 0/0 0 0 0/0 0 0 2"]].concat()).code, 0);
    assert_eq!(run(&call).code, 2);
}

#[test]
fn a_new_run_never_overwrites_a_file() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "hours of work").unwrap();
    for flags in
        [&["--seconds", "1"][..], &["--seconds", "1", "--resume", file.path().to_str().unwrap()]]
    {
        assert_eq!(train(file.path(), flags).code, 1);
        assert_eq!(std::fs::read_to_string(&file).unwrap(), "hours of work");
    }
}

#[test]
fn a_resumed_run_never_overwrites_another_checkpoint() {
    let folder = tempfile::tempdir().unwrap();
    let [first, second] = ["first", "second"].map(|name| folder.path().join(name));
    assert_eq!(train(&first, &["--moves", "100", "--width", "32"]).code, 0);
    std::fs::write(&second, "hours of work").unwrap();
    assert_eq!(train(&second, &["--moves", "100", "--resume", first.to_str().unwrap()]).code, 1);
    assert_eq!(std::fs::read_to_string(&second).unwrap(), "hours of work");
}

#[test]
fn a_path_that_cannot_be_written_is_refused_before_the_work() {
    let file = tempfile::NamedTempFile::new().unwrap();
    assert_eq!(train(&file.path().join("net"), &["--seconds", "9999", "--width", "32"]).code, 1);
}

/// Trains for `moves` after the shell has run `setup`, sends `signal`, and gives the report.
#[cfg(unix)]
fn signalled(setup: &str, out: &Path, moves: &str, signal: &str) -> serde_json::Value {
    let call =
        ["train", "--json", "--moves", moves, "--width", "32", "--out", out.to_str().unwrap()];
    let mut child = crate::lab::command_after(setup, &call).spawn().unwrap();
    // The first checkpoint is written once signals are being listened for.
    while !out.exists() && child.try_wait().unwrap().is_none() {
        std::thread::yield_now();
    }
    let kill = format!("kill -{signal} {}", child.id());
    assert!(std::process::Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    serde_json::from_slice(&child.wait_with_output().unwrap().stdout).unwrap()
}

#[cfg(unix)]
#[test]
fn ctrl_c_leaves_a_checkpoint_that_resumes() {
    let folder = tempfile::tempdir().unwrap();
    let out = folder.path().join("net");
    let stopped = signalled("true", &out, "100000000", "INT");
    assert_eq!(stopped["interrupted"], true);
    let resumed = train(&out, &["--moves", "1000", "--resume", out.to_str().unwrap()]).json();
    assert_eq!(resumed["total_moves"], stopped["moves"].as_u64().unwrap() + 1000);
}

#[cfg(unix)]
#[test]
fn under_nohup_a_hang_up_changes_nothing_and_sigterm_still_stops_cleanly() {
    let folder = tempfile::tempdir().unwrap();
    let report = signalled("trap '' HUP", &folder.path().join("first"), "1000000", "HUP");
    assert_eq!((&report["interrupted"], &report["moves"]), (&false.into(), &1_000_000.into()));
    let report = signalled("trap '' HUP", &folder.path().join("second"), "100000000", "TERM");
    assert_eq!(report["interrupted"], true);
}

#[cfg(target_os = "linux")]
#[test]
fn more_threads_than_the_memory_holds_are_refused() {
    let folder = tempfile::tempdir().unwrap();
    let out = folder.path().join("net");
    let train = ["train", "--moves", "100", "--out", out.to_str().unwrap()];
    let play = ["play", "--strength", "max", "--games", "8", "--max-moves", "1"];
    for call in [&train[..], &play] {
        let capped = |threads| {
            let call = [call, &["--threads", threads]].concat();
            crate::lab::command_after("ulimit -v 1000000", &call).output().unwrap()
        };
        let refused = capped("8");
        assert_eq!(refused.status.code(), Some(1), "{refused:?}");
        assert!(String::from_utf8_lossy(&refused.stderr).contains("not enough memory"));
        assert!(capped("1").status.success());
    }
}
