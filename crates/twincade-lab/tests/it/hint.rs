//! `hint`.

use serde_json::json;

use crate::lab::{Run, run_with_input};

fn hint(board: &str, flags: &[&str]) -> Run {
    run_with_input(&[&["hint", "-"], flags].concat(), board.as_bytes())
}

#[track_caller]
fn check_fails(board: &str, flags: &[&str], code: i32, cause: &str) {
    let run = hint(board, flags);
    assert!(run.code == code && run.stderr.contains(cause), "{run:?}");
}

#[test]
fn the_built_in_model_merges_the_last_pair_toward_its_corner() {
    let answer = hint("16K 8K 4K 2K\n128 256 512 1K\n128 8 4 2\n4 2 8 4", &["--json"]).json();
    assert_eq!(answer["board"], "16384 8192 4096 2048/128 256 512 1024/128 8 4 2/4 2 8 4");
    assert_eq!(answer["best"], "up");
    assert_eq!(answer["values"].as_object().unwrap().len(), 2);
    assert!(answer["values"]["up"].as_f64() > answer["values"]["down"].as_f64());
}

#[test]
fn a_stuck_board_has_no_best_move_and_is_no_error() {
    let run = hint("2 4/4 2", &["--json"]);
    assert_eq!(
        (run.code, run.json()),
        (0, json!({"board": "2 4/4 2", "best": null, "values": {}}))
    );
    assert!(hint("2 4/4 2", &[]).stdout.contains("No move is left"));
}

#[test]
fn people_are_told_the_best_move() {
    assert!(hint("2 4/0 #", &[]).stdout.ends_with("Best: down\n"));
}

#[test]
fn bad_boards_and_flags_are_refused_with_the_cause() {
    check_fails("2 3/0 0", &[], 1, "row 1");
    check_fails("2 4/0 0", &["--model", "Cargo.toml"], 1, "Cargo.toml: not a Twincade model");
    check_fails("2 4/0 0", &["--strength", "huge"], 2, "instant, fast, strong and max");
    check_fails("2 4/0 0", &["--depth", "7"], 2, "1 to 6");
    check_fails("2 4/0 0", &["--depth", "2", "--strength", "max"], 2, "cannot be used with");
    check_fails("2 4/0 0", &["--kernel", "mmx"], 2, "portable");
}
