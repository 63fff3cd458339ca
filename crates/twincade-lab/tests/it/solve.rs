//! `solve`.

use crate::lab::run;

#[track_caller]
fn check_value(flags: &[&str], expected: f64) {
    let value = run(&[&["solve", "--json"], flags].concat()).json()["value"].as_f64().unwrap();
    assert!((value / expected - 1.0).abs() < 5e-7, "{value} is not {expected}");
}

#[track_caller]
fn check_refused(flags: &[&str], code: i32, cause: &str) {
    let run = run(&[&["solve"], flags].concat());
    assert_eq!((run.code, run.stdout.as_str()), (code, ""));
    assert!(run.stderr.contains(cause), "{run:?}");
}

#[test]
fn gives_the_best_score_or_the_best_chance() {
    check_value(&["--size", "2x2"], 66.964_149);
    check_value(&["--size", "2x2", "--target", "32"], 0.082_887_29);
}

#[test]
fn tells_people_what_the_value_means() {
    let run = run(&["solve", "--size", "2x2"]);
    assert!(run.stdout.starts_with("Best play on 2x2 scores 66.964149 on average"), "{run:?}");
}

#[test]
fn refuses_what_it_cannot_solve() {
    check_refused(&["--size", "3x4"], 1, "memory; a target of up to 32 would fit");
    check_refused(&["--size", "8x8", "--target", "2048"], 1, "too many positions");
    check_refused(&["--size", "2x2", "--target", "4"], 2, "8 or more");
    check_refused(&["--size", "2x2", "--target", "33"], 2, "--target");
    check_refused(&["--size", "1x9"], 2, "--size");
}
