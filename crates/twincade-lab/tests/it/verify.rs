use std::fs;

use defender::{Mode, Recording, Setup, Tuning, World};
use records::Replay;
use serde_json::{Value, json};

use crate::lab::{run, run_with_input};

fn fixture(game: &str) -> String {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../records/tests/fixtures/data-v1/replays");
    format!("{folder}/{game}.replay")
}

#[track_caller]
fn check_refused(file: &[u8], game: &Value, cause: &str) {
    let run = run_with_input(&["verify", "--json", "-"], file);
    let json = run.json();
    assert_eq!((run.code, &json["valid"], &json["game"]), (1, &json!(false), game));
    assert_eq!(json.get("score"), Some(&Value::Null));
    assert!(run.stderr.contains(cause), "{run:?}");
}

#[test]
fn a_true_replay_of_either_game_is_valid() {
    for game in ["2048", "defender"] {
        let file: Value = serde_json::from_slice(&fs::read(fixture(game)).unwrap()).unwrap();
        let verified = run(&["verify", "--json", &fixture(game)]);
        assert_eq!(verified.code, 0);
        let found = ["valid", "game", "score"].map(|key| verified.json()[key].clone());
        assert_eq!(found, [json!(true), json!(game), file["score"].clone()]);
        let for_people = run(&["verify", &fixture(game)]).stdout;
        assert!(for_people.ends_with(&format!("scores {}\n", file["score"])), "{for_people}");
    }
}

#[test]
fn a_bad_replay_is_refused_with_the_cause() {
    let text = fs::read_to_string(fixture("2048")).unwrap();
    let edited = |from, to| text.replacen(from, to, 1).into_bytes();
    check_refused(&edited("\"score\": ", "\"score\": 1"), &json!("2048"), "`score` is given as 1");
    check_refused(&edited("\"steps\": \"", "\"steps\": \"c11"), &json!("2048"), "step 1 (c11)");
    check_refused(&edited("\"version\": 1", "\"version\": 3"), &Value::Null, "newer version");
    check_refused(&text.as_bytes()[..200], &Value::Null, "cut short");
    check_refused(&vec![b' '; 17 << 20], &Value::Null, "over the limit");
}

#[test]
fn a_missing_file_is_not_valid() {
    let run = run(&["verify", "--json", "no-such.replay"]);
    assert_eq!((run.code, &run.json()["valid"]), (1, &json!(false)));
    assert!(run.stderr.contains("no-such.replay"), "{run:?}");
}

#[test]
fn a_retuned_game_of_defender_is_told_from_one_by_the_shipped_rules() {
    for (table, shipped) in [(Mode::Standard, true), (Mode::Arcade, false)] {
        let setup = Setup::new(Mode::Standard, 1).with_tuning(Tuning::of(table)).unwrap();
        let outcome = World::new(&setup).outcome();
        let file = Replay::of_defender(Recording::new(setup), outcome).encode().unwrap();
        let json = run_with_input(&["verify", "--json", "-"], file.as_bytes()).json();
        assert_eq!((&json["valid"], &json["shipped_rules"]), (&json!(true), &json!(shipped)));
        let for_people = run_with_input(&["verify", "-"], file.as_bytes()).stdout;
        assert_eq!(for_people.contains("not by the shipped rules"), !shipped);
    }
}

#[test]
fn another_programs_game_is_played_by_the_same_rules() {
    let json = run_with_input(&["verify", "--json", "-"], b"2x2-1_00000g00i").json();
    let found = ["valid", "score", "moves", "board", "source"].map(|key| json[key].clone());
    assert_eq!(found, [json!(true), json!(4), json!(1), json!("4 2/0 0"), json!("2048verse")]);
    assert_eq!(run(&["verify", "--json", &fixture("2048")]).json()["source"], "twincade");
    check_refused(b"2x2-1_00000g002", &json!("2048"), "2048verse game: move 1: the new tile falls");
    check_refused(b"2 2/0 0", &Value::Null, "not a game that Twincade can read");
}
