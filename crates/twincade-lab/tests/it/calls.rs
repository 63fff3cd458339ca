//! What holds for every command.

use crate::lab::run;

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
