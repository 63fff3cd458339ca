//! Reads files and standard input without ever holding more than a stated limit.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use encoding_rs_io::DecodeReaderBytes;
use records::Replay;
use twenty48::Game;

use crate::failure::Failure;

/// How messages name `path`, where `-` is standard input.
pub fn name_of(path: &Path) -> String {
    if is_stdin(path) { "standard input".to_owned() } else { path.display().to_string() }
}

/// Opens `path`, where `-` is standard input.
pub fn open(path: &Path) -> Result<Box<dyn Read>, Failure> {
    if is_stdin(path) {
        return Ok(Box::new(io::stdin().lock()));
    }
    Ok(Box::new(File::open(path).map_err(|error| Failure::about(name_of(path), error))?))
}

/// Reads `path` up to one byte past `limit`, so that its parser can refuse what is too long.
pub fn read(path: &Path, limit: usize) -> Result<Vec<u8>, Failure> {
    let mut bytes = Vec::new();
    let read = open(path)?.take(limit as u64 + 1).read_to_end(&mut bytes);
    read.map_err(|error| Failure::about(name_of(path), error))?;
    Ok(bytes)
}

/// Reads a game of 2048 from `path`, in any format that [`Replay::open`] knows.
pub fn read_2048(path: &Path) -> Result<Box<Game>, Failure> {
    match Replay::open(&read(path, Replay::MAX_BYTES)?) {
        Ok(Replay::Twenty48(game)) => Ok(game),
        Ok(Replay::Defender(_)) => {
            Err(Failure::about(name_of(path), "this is a Defender replay, not a game of 2048"))
        }
        Err(error) => Err(Failure::about(name_of(path), error)),
    }
}

/// Hands `answer` each line of standard input, without its line feed. A line longer than `limit`
/// is cut one byte past it, and the next line is still served.
pub fn for_each_line(
    limit: usize,
    mut answer: impl FnMut(&[u8]) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let unreadable = |error| Failure::about("standard input", error);
    // PowerShell's `>` writes UTF-16.
    let mut stdin = BufReader::new(DecodeReaderBytes::new(io::stdin().lock()));
    let mut line = Vec::new();
    loop {
        line.clear();
        let mut allowed = stdin.by_ref().take(limit as u64 + 1);
        if allowed.read_until(b'\n', &mut line).map_err(unreadable)? == 0 {
            return Ok(());
        }
        let whole = line.pop_if(|last| *last == b'\n').is_some();
        answer(&line)?;
        if !whole {
            stdin.skip_until(b'\n').map_err(unreadable)?;
        }
    }
}

/// Whether both paths lead to one file that exists.
pub fn is_same_file(one: &Path, other: &Path) -> bool {
    one.canonicalize().is_ok_and(|one| other.canonicalize().is_ok_and(|other| one == other))
}

/// Whether `path` is `-`.
pub fn is_stdin(path: &Path) -> bool {
    path.as_os_str() == "-"
}
