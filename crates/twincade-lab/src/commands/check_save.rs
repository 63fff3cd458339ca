//! `check-save`: checks one user's save as the window would, and writes nothing.

use std::fmt;
use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::path::PathBuf;

use profiles::{Account, AccountError, DataFolder, Name, Password};
use records::{SaveFile, SaveStatus};
use serde::Serialize;
use twenty48::Game;
use zeroize::Zeroizing;

use crate::failure::Failure;
use crate::output::Output;

const EXAMPLES: &str = "\
The password is the first line of standard input. The status is ok, missing, unreadable, damaged,
modified, newer or denied (an unknown user or a wrong password). Only ok exits with 0.

Examples:
  twincade-lab check-save --data-dir ~/.local/share/twincade --user ann < password.txt
  read -rs PASSWORD; echo \"$PASSWORD\" | twincade-lab check-save --data-dir data --user ann --json";

/// Room for the longest password with every character decomposed.
const LONGEST_LINE: usize = 16 * Password::MAX_CHARS;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The data folder
    #[arg(long, value_name = "DIR", env = "TWINCADE_DATA_DIR")]
    data_dir: PathBuf,
    /// Whose save to check
    #[arg(long, value_name = "NAME")]
    user: String,
}

/// What was found.
#[derive(Serialize)]
#[serde(untagged)]
enum Report {
    Sound { status: &'static str, board: String, score: u128, moves: u64, elapsed_seconds: u64 },
    Refused(Refusal),
}

/// Why there is no game to report.
#[derive(Serialize)]
struct Refusal {
    status: &'static str,
    error: String,
}

pub fn run(args: &Args, output: &Output) -> Result<(), Failure> {
    let report = match open_account(args).and_then(|account| read_save(&account)) {
        Ok(game) => Report::Sound {
            status: "ok",
            board: game.board().to_string(),
            score: game.score(),
            moves: game.moves(),
            elapsed_seconds: game.elapsed().as_secs(),
        },
        Err(refusal) => Report::Refused(refusal),
    };
    output.report(&report)?;
    match report {
        Report::Sound { .. } => Ok(()),
        Report::Refused(refusal) => Err(Failure::Refused(refusal.error)),
    }
}

fn open_account(args: &Args) -> Result<Account, Refusal> {
    let denied = |error: String| Refusal { status: "denied", error };
    let name = Name::new(&args.user).map_err(|error| denied(error.to_string()))?;
    let line = read_line().map_err(|error| denied(format!("cannot read the password: {error}")))?;
    let typed = line.strip_prefix('\u{feff}').unwrap_or(&line).lines().next().unwrap_or_default();
    let password = Password::new(typed).map_err(|error| denied(error.to_string()))?;
    DataFolder::new(storage::Disk::default(), &args.data_dir).inspect(&name, &password).map_err(
        |error| {
            let status = match error {
                AccountError::Damaged { .. } => "damaged",
                AccountError::Newer => "newer",
                AccountError::Disk(_) | AccountError::Crypto => "unreadable",
                _ => "denied",
            };
            Refusal { status, error: format!("{name} in {}: {error}", args.data_dir.display()) }
        },
    )
}

fn read_line() -> io::Result<Zeroizing<String>> {
    if io::stdin().is_terminal() {
        write!(io::stderr(), "Password (it will show as you type): ")?;
    }
    // With its full size from the start, the buffer leaves no copy behind as it grows.
    let mut line = Zeroizing::new(String::with_capacity(LONGEST_LINE));
    io::stdin().lock().take(LONGEST_LINE as u64).read_line(&mut line)?;
    Ok(line)
}

fn read_save(account: &Account) -> Result<Game, Refusal> {
    let file = SaveFile::of(account);
    file.read().map(|save| save.game).map_err(|error| {
        let status = match error.status() {
            SaveStatus::Missing => "missing",
            SaveStatus::Unreadable => "unreadable",
            SaveStatus::Damaged => "damaged",
            SaveStatus::Modified => "modified",
            SaveStatus::Newer => "newer",
        };
        Refusal { status, error: format!("{}: {error}", file.path().display()) }
    })
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sound { status, board, score, moves, elapsed_seconds } => write!(
                f,
                "{status}: score {score} after {moves} moves and {elapsed_seconds} seconds\n{board}"
            ),
            Self::Refused(refusal) => f.write_str(refusal.status),
        }
    }
}
