//! `convert`.

use std::fs;

use crate::lab::{Run, run, run_with_input};

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../records/tests/fixtures");

fn convert(file: &str, format: &str, out: &str) -> Run {
    run(&["convert", file, "--to", format, "--out", out, "--json"])
}

#[test]
fn a_game_goes_to_vrs_and_back_with_its_result() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name| folder.path().join(name).display().to_string();
    let (original, vrs, replay) =
        (format!("{FIXTURES}/replay-v2/given.replay"), path("a"), path("b"));
    assert_eq!(convert(&original, "vrs", &vrs).json()["moves"], 3);
    assert!(fs::read(&vrs).unwrap().starts_with(b"3x3-1_"));
    assert_eq!(convert(&vrs, "replay", &replay).json()["moves"], 3);
    assert_eq!(fs::read(replay).unwrap(), fs::read(original).unwrap());
}

#[test]
fn what_cannot_be_converted_is_refused_and_nothing_is_written() {
    let folder = tempfile::tempdir().unwrap();
    let out = folder.path().join("out").display().to_string();
    let defender = convert(&format!("{FIXTURES}/data-v1/replays/defender.replay"), "vrs", &out);
    assert!(defender.code == 1 && defender.stderr.contains("Defender"), "{defender:?}");
    let one_tile = r#"{"finalBoard": {"pieces": [1, 0, 0, 0]}}
        {"moves": [{"first": {"piece": 1, "square": {"x": 0, "y": 0}}}]}"#;
    let refused =
        run_with_input(&["convert", "-", "--to", "vrs", "--out", &out], one_tile.as_bytes());
    assert!(refused.code == 1 && refused.stderr.contains("starts with two tiles"), "{refused:?}");
    assert!(!fs::exists(&out).unwrap());
    fs::write(&out, "2x2-1_00000g").unwrap();
    assert_eq!(convert(&out, "replay", &out).code, 2);
}
