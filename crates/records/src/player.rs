//! Whose a game is, and the name that it is listed under.

use profiles::{Account, AccountId, Name};

/// The owner of a record.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Player {
    /// Anyone who is not logged in. Guests share one set of records.
    #[default]
    Guest,
    /// The holder of an account.
    User {
        /// Which account. One that is deleted and registered again is another.
        id: AccountId,
        /// Its name.
        name: Name,
    },
}

impl Player {
    /// The user's name, or none for a guest.
    pub fn name(&self) -> Option<&str> {
        match self {
            Self::Guest => None,
            Self::User { name, .. } => Some(name.as_str()),
        }
    }

    /// What the database files this player's games under.
    pub(crate) fn key(&self) -> String {
        match self {
            Self::Guest => "guest".to_owned(),
            Self::User { id, .. } => id.to_string(),
        }
    }
}

impl From<&Account> for Player {
    fn from(account: &Account) -> Self {
        Self::User { id: account.id(), name: account.name().clone() }
    }
}

/// What a guest typed for the hall of fame: one line of plain text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HallName(String);

impl HallName {
    /// The most characters that are kept.
    pub const MAX_CHARS: usize = 32;

    /// Tidies `typed` into a name, if anything visible is left of it.
    pub fn new(typed: &str) -> Option<Self> {
        let visible: String = typed.chars().filter(|&c| !is_invisible(c)).collect();
        let words = visible.split_whitespace().collect::<Vec<_>>().join(" ");
        let kept: String = words.chars().take(Self::MAX_CHARS).collect();
        (!kept.is_empty()).then(|| Self(kept.trim_end().to_owned()))
    }

    /// The name.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// Control characters, and the marks that would reverse the rest of a row of the table.
fn is_invisible(c: char) -> bool {
    let is_mark = matches!(
        c,
        '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}'
    );
    is_mark || (c.is_control() && !c.is_whitespace())
}
