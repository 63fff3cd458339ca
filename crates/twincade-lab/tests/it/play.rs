//! `play`.

use serde_json::Value;

use crate::lab::{Run, run};

fn play(flags: &str, more: &[&str]) -> Run {
    run(&["play"]
        .into_iter()
        .chain(flags.split(' '))
        .chain(more.iter().copied())
        .collect::<Vec<_>>())
}

/// The report, without the one figure that depends on the clock.
fn report(flags: &str, more: &[&str]) -> Value {
    let mut report = play(&format!("--json {flags}"), more).json();
    assert!(report["moves_per_second"].take().is_f64(), "{report}");
    report
}

#[track_caller]
fn check_wrong_call(flags: &str, cause: &str) {
    let run = play(flags, &[]);
    assert!(run.code == 2 && run.stderr.contains(cause), "{run:?}");
}

#[test]
fn random_games_are_summed_up() {
    let report = report("--games 2000 --seed 1 --player random", &[]);
    let number = |value: &Value| value.as_f64().unwrap();
    assert_eq!(report["games"], 2000);
    assert!((number(&report["mean_score"]) - 1095.0).abs() < 40.0);
    assert!((number(&report["std_error"]) - 12.0).abs() < 1.5);
    assert!(number(&report["max_score"]) > 2500.0);
    assert_eq!(report["reached"]["8"], 1.0);
    assert!((number(&report["reached"]["128"]) - 0.55).abs() < 0.05);
}

#[test]
fn the_seed_fixes_the_results_and_the_threads_do_not() {
    for flags in
        ["--games 50 --player random", "--games 7 --depth 1", "--strength strong --max-moves 30"]
    {
        let alone = report(flags, &["--threads", "1"]);
        assert_eq!(report(flags, &["--threads", "3"]), alone);
        assert_ne!(report(flags, &["--seed", "1"])["signature"], alone["signature"]);
    }
}

#[test]
fn games_end_at_the_tile_or_the_move() {
    assert_eq!(report("--games 3 --size 3x5 --strength instant --max-moves 10", &[])["moves"], 30);
    let reached = &report("--games 3 --size 5x5 --strength instant --until 64", &[])["reached"];
    assert!(reached["64"] == 1.0 && reached["128"].is_null(), "{reached}");
    assert_eq!(report("--games 2", &["--board", "2 4/4 2"])["moves"], 0);
}

#[test]
fn last_boards_can_start_further_games() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("late.txt");
    let path = file.to_str().unwrap();
    report("--games 4 --player random --until 16", &["--last-boards", path]);
    assert_eq!(std::fs::read_to_string(&file).unwrap().lines().count(), 4);
    assert_eq!(
        report("--games 8 --player random --max-moves 0", &["--boards", path])["reached"]["16"],
        1.0
    );
    std::fs::write(&file, "2 2/0 0\n\n2 3/0 0\n").unwrap();
    assert!(play("--boards", &[path]).stderr.contains("line 3"));
}

#[test]
fn recorded_games_verify_with_the_same_score() {
    let folder = tempfile::tempdir().unwrap();
    for flags in ["--games 2 --depth 1 --until 4096", "--games 2 --player random --size 2x3"] {
        let replays = folder.path().join("new").join(flags);
        let played = report(flags, &["--record", replays.to_str().unwrap()]);
        let files = std::fs::read_dir(&replays).unwrap().map(|entry| entry.unwrap().path());
        let verified = files.map(|file| run(&["verify", "--json", file.to_str().unwrap()]).json());
        let total: f64 = verified.map(|verified| verified["score"].as_f64().unwrap()).sum();
        assert_eq!(played["mean_score"], total / 2.0);
    }
}

#[test]
fn recording_keeps_the_replays_of_an_earlier_run() {
    let folder = tempfile::tempdir().unwrap();
    for seed in ["1", "2", "2"] {
        report("--player random --seed", &[seed, "--record", folder.path().to_str().unwrap()]);
    }
    assert_eq!(std::fs::read_dir(&folder).unwrap().count(), 2);
}

#[test]
fn watching_shows_every_board_and_then_the_results() {
    let shown = play("--watch --max-moves 1 --board", &["2 2/# 4"]).stdout;
    assert!(
        shown.starts_with("Game 1  Score 0  Move 0 \n      2      2\n      #      4\n"),
        "{shown}"
    );
    assert!(shown.contains("Score 4  Move 1") && shown.contains("Mean score  4 ± 0"), "{shown}");
}

#[test]
fn wrong_calls_name_their_cause() {
    check_wrong_call("--games 0", "--games");
    check_wrong_call("--size 9x9", "--size");
    check_wrong_call("--until 100", "not one of 2, 4, 8");
    check_wrong_call("--size 3x3 --board 2,2/0,0", "cannot be used with");
    check_wrong_call("--remember --depth 2", "cannot be used with");
    check_wrong_call("--watch --json", "--watch");
}

#[test]
fn results_without_luck_have_a_smaller_error_and_leave_the_plain_ones_alone() {
    let call = ["play", "--json", "--size", "3x3", "--depth", "1", "--games", "40"];
    let [plain, both] =
        [&[][..], &["--without-luck"]].map(|flag| run(&[&call, flag].concat()).json());
    assert_eq!((&both["mean_score"], plain.get("without_luck")), (&plain["mean_score"], None));
    let error = both["without_luck"]["score"]["std_error"].as_f64().unwrap();
    assert!(error < plain["std_error"].as_f64().unwrap() / 2.0, "{both}");
    assert_eq!(run(&["play", "--size", "5x5", "--without-luck"]).code, 2);
}

#[test]
fn remembering_changes_only_endgames() {
    let differs = |board| {
        let flags = "--strength instant --max-moves 20 --board";
        report(flags, &[board]) != report(flags, &[board, "--remember"])
    };
    assert!(differs("16384 8192 1024 8/4096 2048 512 4/256 128 64 4/2 0 4 4"));
    assert!(!differs("2 0 0 0/0 0 0 0/0 0 0 0/0 0 0 2"));
}
