//! Everything that the program prints. `println!` is not used, since it panics on a closed pipe.

use std::cell::Cell;
use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use serde::Serialize;

use crate::failure::Failure;

/// Standard output, in the form that the caller asked for.
pub struct Output {
    json: bool,
    printed_json: Cell<bool>,
}

impl Output {
    pub fn new(json: bool) -> Self {
        Self { json, printed_json: Cell::new(false) }
    }

    pub fn is_json(&self) -> bool {
        self.json
    }

    /// Prints a command's result: as one JSON object with `--json`, otherwise for people.
    /// A failed check prints its report first and then returns its failure.
    pub fn report(&self, report: &(impl Serialize + Display)) -> Result<(), Failure> {
        if self.json { self.json_line(report) } else { print_line(report) }
    }

    /// Prints and flushes one line of JSON, with or without `--json`.
    pub fn json_line(&self, value: &impl Serialize) -> Result<(), Failure> {
        self.printed_json.set(true);
        print_line(serde_json::to_string(value).map_err(Failure::refused)?)
    }

    /// Tells of `failure`, and sees that a caller who asked for JSON gets one object.
    pub fn fail(&self, failure: &Failure) -> ExitCode {
        if !matches!(failure, Failure::ClosedPipe) {
            // If these cannot be written either, the exit code is all that is left.
            let _ = writeln!(io::stderr(), "error: {failure}");
            if self.json && !self.printed_json.get() {
                let _ = self.json_line(&serde_json::json!({ "error": failure.to_string() }));
            }
        }
        failure.exit_code()
    }
}

/// Prints and flushes one line for people.
pub fn print_line(line: impl Display) -> Result<(), Failure> {
    let mut stdout = io::stdout().lock();
    writeln!(stdout, "{line}").and_then(|()| stdout.flush()).map_err(|error| match error.kind() {
        io::ErrorKind::BrokenPipe => Failure::ClosedPipe,
        _ => Failure::about("cannot write the output", error),
    })
}
