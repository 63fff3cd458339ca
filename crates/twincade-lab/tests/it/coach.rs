//! `--for`, `puzzles` and `train-judges`.

use serde_json::{Value, json};

use crate::lab::{run, run_with_input};

const HOME_ROW: &str = "0 0 0 0/0 2 2 0/2 16 4 0/8 32 128 256";

fn keys(object: &Value) -> Vec<&str> {
    object.as_object().unwrap().keys().map(String::as_str).collect()
}

#[test]
fn for_adds_losses_and_grades_to_hint_and_engine_and_without_it_nothing_is_added() {
    let ask = |args: &[&str]| run_with_input(args, HOME_ROW.as_bytes()).json();
    let answer = ask(&["engine", "--for", "intermediate"]);
    assert_eq!(answer, ask(&["hint", "-", "--json", "--for", "intermediate"]));
    assert_eq!([keys(&answer["losses"]), keys(&answer["grades"])], [["left", "right", "up"]; 2]);
    assert!(answer["losses"]["up"].as_f64().unwrap() > 0.1);
    assert_eq!(answer["grades"][answer["best"].as_str().unwrap()], "best");
    assert_eq!(keys(&ask(&["engine", "--strength", "instant"])), ["best", "board", "values"]);

    let stuck = run_with_input(&["engine", "--for", "ai"], b"2 4/4 2").json();
    assert_eq!((&stuck["best"], &stuck["losses"]), (&Value::Null, &json!({})));
}

#[test]
fn a_review_for_a_level_tells_the_story_and_may_withhold_its_accuracy() {
    let folder = tempfile::tempdir().unwrap();
    let record = ["--record", folder.path().to_str().unwrap()];
    run(&[&["play", "--games", "1", "--strength", "instant", "--max-moves", "6"], &record[..]]
        .concat());
    let file = folder.path().read_dir().unwrap().next().unwrap().unwrap().path();
    let review = |flags: &[&str]| {
        run(&[&["review", file.to_str().unwrap(), "--json"], flags].concat()).json()
    };
    let report = review(&["--for", "auto"]);
    assert_eq!(
        (&report["level"], &report["accuracy_withheld"]),
        (&json!("beginner"), &json!(true))
    );
    assert!(
        report["accuracy"].is_number() && report["summary"].as_str().unwrap().contains("move 6")
    );
    assert!(!keys(&review(&[])).contains(&"accuracy_withheld"));
}

#[test]
fn a_seed_gives_the_same_puzzles_of_the_theme_that_was_asked_for() {
    let puzzles = |seed| {
        run(&["puzzles", "--count", "3", "--seed", seed, "--theme", "win-it-back", "--json"]).json()
    };
    let made = puzzles("5");
    assert!(made == puzzles("5") && made != puzzles("6"));
    assert_eq!(made["puzzles"].as_array().unwrap().len(), 3);
    for puzzle in made["puzzles"].as_array().unwrap() {
        let board = puzzle["board"].as_str().unwrap().as_bytes();
        assert_eq!(
            run_with_input(&["engine", "--for", "intermediate"], board).json()["best"],
            puzzle["best"]
        );
        assert!(puzzle["theme"] == "win-it-back" && puzzle["rating"].is_u64());
    }
}

#[test]
fn judges_that_were_just_trained_can_be_asked() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("my.judges");
    let file = file.to_str().unwrap();
    assert_eq!(run(&["train-judges", "--moves", "5000", "--out", file]).code, 0);
    let ask = |flags: &[&str]| {
        run_with_input(&[&["engine", "--for", "beginner"], flags].concat(), HOME_ROW.as_bytes())
    };
    assert_ne!(ask(&["--judges", file]).json()["values"], ask(&[]).json()["values"]);
}

#[test]
fn bad_levels_themes_and_judges_are_refused_with_the_cause() {
    for (args, code, cause) in [
        (&["engine", "--for", "auto"][..], 2, "beginner, intermediate, expert and ai"),
        (&["review", "-", "--for", "master"], 2, "ai and auto"),
        (&["puzzles", "--theme", "chess"], 2, "keep-the-corner"),
        (&["puzzles", "--count", "0"], 2, "from 1 to"),
        (&["puzzles", "--judges", "Cargo.toml"], 1, "Cargo.toml: not a file of Twincade's judges"),
    ] {
        let run = run(args);
        assert!(run.code == code && run.stderr.contains(cause), "{run:?}");
    }
}
