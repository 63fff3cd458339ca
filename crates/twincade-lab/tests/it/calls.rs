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
