//! The ways in which a command ends early, and their exit codes.

use std::fmt::Display;
use std::process::ExitCode;

/// Why a command did not succeed.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    /// A file was refused, a check failed or the work could not be done.
    #[error("{0}")]
    Refused(String),
    /// The flags parse, but ask for something that cannot be.
    #[error("{0}")]
    WrongCall(String),
    /// Whoever read the output has stopped reading, as `head` does.
    #[error("the output was closed")]
    ClosedPipe,
}

impl Failure {
    /// A refusal that gives `cause`.
    pub fn refused(cause: impl Display) -> Self {
        Self::Refused(cause.to_string())
    }

    /// A refusal that names the file or thing that it concerns.
    pub fn about(subject: impl Display, cause: impl Display) -> Self {
        Self::Refused(format!("{subject}: {cause}"))
    }

    /// A wrong call that gives `cause`.
    pub fn wrong_call(cause: impl Display) -> Self {
        Self::WrongCall(cause.to_string())
    }

    pub fn exit_code(&self) -> ExitCode {
        match self {
            Self::ClosedPipe => ExitCode::SUCCESS,
            Self::Refused(_) => ExitCode::from(1),
            Self::WrongCall(_) => ExitCode::from(2),
        }
    }
}
