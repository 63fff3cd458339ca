//! What holds for every command.

use crate::lab::{run, run_with_input};

#[test]
fn a_wrong_call_gets_usage_and_exit_2() {
    for call in [&[][..], &["--wrong"], &["dance"], &["slide", "--wrong"]] {
        let run = run(call);
        assert_eq!((run.code, run.stdout.as_str()), (2, ""), "{call:?}");
        assert!(run.stderr.contains("Usage:"), "{run:?}");
    }
}

#[test]
fn a_count_that_cannot_be_is_refused_in_words() {
    for (call, cause) in [
        (["play", "--games", "0"], "a whole number, 1 or more"),
        (["play", "--games", "1.5"], "a whole number, 1 or more"),
        (["fly", "--games", "99999999999"], "too large"),
        (["play", "--threads", "1025"], "from 1 to 1024"),
    ] {
        let run = run(&call);
        assert!(run.code == 2 && run.stderr.contains(cause), "{call:?}: {run:?}");
    }
}

#[test]
fn help_has_examples_and_version_has_the_number() {
    assert!(run(&["--help"]).stdout.contains("Examples:"));
    assert!(run(&["--version"]).stdout.contains(env!("CARGO_PKG_VERSION")));
}

#[test]
fn lines_of_utf_16_are_served_in_either_byte_order() {
    let text = "\u{feff}2 2/0 0\r\n4 0/0 4";
    for encode in [u16::to_le_bytes, u16::to_be_bytes] {
        let input: Vec<_> = text.encode_utf16().flat_map(encode).collect();
        let answers = run_with_input(&["engine", "--strength", "instant"], &input).json_lines();
        let boards: Vec<_> = answers.iter().map(|answer| answer["board"].as_str()).collect();
        assert_eq!(boards, [Some("2 2/0 0"), Some("4 0/0 4")]);
    }
}
