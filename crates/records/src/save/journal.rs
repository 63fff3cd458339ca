//! What was played since the save was last written whole: one small sealed file for each second or
//! so, which keeps the cost of a move the same however long the game is.
//!
//! An entry is named after the moment of the one that it follows. So entries form a chain from the
//! save, and those of any other save, or after a gap, are never reached.

use std::fmt::Write;
use std::io::ErrorKind;
use std::path::PathBuf;
use std::time::Duration;

use jiff::Timestamp;
use serde::de::IntoDeserializer;
use serde::{Deserialize, Serialize};
use storage::{DiskError, Format, ReadError};
use twenty48::{Action, Help, Step};

use super::{Save, SaveFile, WriteError};
use crate::GameId;

const FORMAT: Format =
    Format { name: "twincade-2048-journal", version: 1, max_bytes: SaveFile::MAX_BYTES };

/// The actions that have no argument.
const WORDS: [(&str, Action); 4] = [
    ("undo", Action::Undo),
    ("redo", Action::Redo),
    ("keep-playing", Action::KeepPlaying),
    ("end", Action::End),
];

/// The actions that lead from one saved moment of a game to the next.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct JournalEntry {
    id: GameId,
    /// The two moments, in nanoseconds since 1970. The second is always the later.
    follows: i128,
    saved_at: i128,
    actions: String,
    /// Whether it follows the save itself. Only the writer needs to know.
    #[serde(skip)]
    is_first: bool,
}

impl JournalEntry {
    /// The entry that takes `save` on by `actions`, if the journal has a word for each.
    pub fn new(save: &Save, is_first: bool, actions: &[Action], now: Timestamp) -> Option<Self> {
        let mut words = String::new();
        for &action in actions {
            write_action(&mut words, action)?;
            words.push(' ');
        }
        words.pop();
        let follows = save.saved_at.as_nanosecond();
        // The clock may stand still or go back, and the chain must not.
        let saved_at = now.as_nanosecond().max(follows + 1);
        Some(Self { id: save.id, follows, saved_at, actions: words, is_first })
    }

    /// About the room that it takes on a disk, which gives any file a whole block.
    pub(crate) fn bytes(&self) -> usize {
        self.actions.len().max(4096)
    }

    pub(crate) fn apply_to(&self, save: &mut Save) -> Result<(), ReadError> {
        let damaged = || ReadError::Damaged("its journal holds a step that cannot be".into());
        for word in self.actions.split_whitespace() {
            read_action(word)
                .and_then(|action| save.game.apply(action).ok())
                .ok_or_else(damaged)?;
        }
        save.saved_at = Timestamp::from_nanosecond(self.saved_at).map_err(|_| damaged())?;
        Ok(())
    }
}

impl SaveFile {
    /// Adds `entry` to the journal. It fails if what the entry follows has gone, since nobody could
    /// then reach it: the save must be written whole.
    pub fn append(&self, entry: &JournalEntry) -> Result<(), WriteError> {
        self.keep_openable()?;
        let needed = if entry.is_first { self.path.clone() } else { self.journal_folder() };
        if !self.storage().exists(&needed) || !self.storage().exists(&self.path) {
            return Err(DiskError::new(&needed, &ErrorKind::NotFound.into()).into());
        }
        Ok(FORMAT.write(self.storage(), &self.entry_path(entry.follows), entry, self.seal())?)
    }

    /// The entries that follow the save of game `id`, up to any that is bad.
    pub(super) fn journal(
        &self,
        id: GameId,
        saved_at: Timestamp,
    ) -> (Vec<JournalEntry>, Option<(PathBuf, ReadError)>) {
        let (mut entries, mut moment) = (Vec::new(), saved_at.as_nanosecond());
        loop {
            let path = self.entry_path(moment);
            match FORMAT.read::<JournalEntry>(self.storage(), &path, self.seal()) {
                Ok(entry) if entry.id != id => return (entries, None),
                Ok(entry) if entry.follows == moment && entry.saved_at > moment => {
                    moment = entry.saved_at;
                    entries.push(entry);
                }
                Ok(_) => return (entries, Some((path, ReadError::Modified))),
                Err(ReadError::Missing) => return (entries, None),
                Err(fault) => return (entries, Some((path, fault))),
            }
        }
    }

    pub(super) fn clear_journal(&self) {
        // Entries that stay follow no save, and the next clearing tries again.
        let _ = self.storage().remove(&self.journal_folder());
    }

    fn journal_folder(&self) -> PathBuf {
        self.path.with_extension("journal")
    }

    fn entry_path(&self, follows: i128) -> PathBuf {
        self.journal_folder().join(format!("{follows}.json"))
    }
}

fn write_action(words: &mut String, action: Action) -> Option<()> {
    match action {
        Action::Move(direction) => write!(words, "{}", Step::Move(direction)),
        Action::UseProp(usage) => write!(words, "{}", Step::Prop(usage)),
        Action::Autoplay(step) => write!(words, "*{step}"),
        Action::Tick(time) => write!(words, "+{}", u64::try_from(time.as_nanos()).ok()?),
        Action::Assist(help) => write!(words, "!{}", serde_json::to_value(help).ok()?.as_str()?),
        _ => words.write_str(WORDS.iter().find(|(_, each)| *each == action)?.0),
    }
    .ok()
}

fn read_action(word: &str) -> Option<Action> {
    if let Some(&(_, action)) = WORDS.iter().find(|(each, _)| *each == word) {
        return Some(action);
    }
    match word.split_at_checked(1)? {
        ("*", step) => step.parse().ok().map(Action::Autoplay),
        ("+", nanoseconds) => nanoseconds.parse().ok().map(Duration::from_nanos).map(Action::Tick),
        ("!", help) => {
            let help: Result<_, serde::de::value::Error> =
                Help::deserialize(help.into_deserializer());
            help.ok().map(Action::Assist)
        }
        _ => word.parse::<Step>().ok().map(Action::from),
    }
}
