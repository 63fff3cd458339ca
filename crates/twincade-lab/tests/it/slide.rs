//! `slide`.

use serde_json::{Value, json};

use crate::lab;

const GOOD_LINE: &str = r#"{"board": "2 2/0 0", "move": "left"}"#;

fn answers(input: &[u8]) -> Vec<Value> {
    let run = lab::run_with_input(&["slide"], input);
    assert_eq!((run.code, run.stderr.as_str()), (0, ""));
    run.json_lines()
}

#[track_caller]
fn check(question: &Value, after: &str, gained: u64, moved: bool, stuck: bool) {
    let expected = json!({ "after": after, "gained": gained, "moved": moved, "stuck": stuck });
    assert_eq!(answers(question.to_string().as_bytes()), [expected]);
}

#[track_caller]
fn check_error(line: impl AsRef<[u8]>, cause: &str) {
    let answers = answers(&[line.as_ref(), b"\n", GOOD_LINE.as_bytes()].concat());
    let error = answers[0]["error"].as_str().unwrap();
    assert!(error.contains(cause), "{error}");
    assert_eq!((answers.len(), &answers[1]["after"]), (2, &json!("4 0/0 0")));
}

#[test]
fn a_line_is_answered_with_the_slide_and_no_new_tile() {
    check(&json!({ "board": "2 2 4/0 # 4", "move": "left" }), "4 4 0/0 # 4", 4, true, false);
    check(&json!({ "board": "2 0/4 0", "move": "left", "id": 7 }), "2 0/4 0", 0, false, false);
    check(&json!({ "board": "2 4/4 2", "move": "up" }), "2 4/4 2", 0, false, true);
}

#[test]
fn the_board_may_be_in_any_spelling() {
    check(&json!({ "board": "2,.\r\n2,.\r\n", "move": "Down" }), "0 0/4 0", 4, true, false);
    check(&json!({ "board": [[2, null], [2, 0]], "move": "down" }), "0 0/4 0", 4, true, false);
}

#[test]
fn a_file_from_windows_is_served() {
    let answers = answers(format!("\u{FEFF}{GOOD_LINE}\r\n{GOOD_LINE}\r\n").as_bytes());
    assert_eq!(answers.iter().map(|answer| &answer["gained"]).collect::<Vec<_>>(), [4, 4]);
}

#[test]
fn a_file_from_powershell_is_served() {
    let text = format!("\u{FEFF}{GOOD_LINE}\r\n{GOOD_LINE}");
    for encode in [u16::to_le_bytes, u16::to_be_bytes] {
        let answers = answers(&text.encode_utf16().flat_map(encode).collect::<Vec<_>>());
        assert_eq!(answers.iter().map(|answer| &answer["gained"]).collect::<Vec<_>>(), [4, 4]);
    }
}

#[test]
fn a_gain_beyond_64_bits_is_printed_in_full() {
    let line = format!(r#"{{"board": "{0} {0}/0 0", "move": "left"}}"#, 1_u128 << 64);
    let printed = lab::run_with_input(&["slide"], line.as_bytes()).stdout;
    assert!(printed.contains(r#""gained":36893488147419103232,"#), "{printed}");
}

#[test]
fn a_bad_line_gets_an_error_and_the_next_is_served() {
    check_error("", "not JSON");
    check_error("2 2/0 0 left", "not JSON");
    check_error(b"\xFF\xFF", "not JSON");
    check_error(r#"{"board": "2 2/0 0"}"#, "missing field `move`");
    check_error(r#"{"board": "2 2/0 0", "move": "north"}"#, "up, down, left and right");
    check_error(r#"{"board": "2 2/0 3", "move": "up"}"#, "row 2, cell 2: `3`");
    check_error(json!({ "board": " ".repeat(70_000), "move": "up" }).to_string(), "64 KiB");
    check_error("x".repeat(2_000_000), "over 1 MiB");
}
