//! Account names, as RFC 8265 defines them, and the folder that each one gets.

use std::fmt;

use precis_profiles::precis_core::profile::{Profile, Rules};
use precis_profiles::precis_core::{Error, UnexpectedError};
use precis_profiles::{UsernameCaseMapped, UsernameCasePreserved};
use sha2::{Digest, Sha256};
use unicode_bidi::{BidiClass, bidi_class};

/// Punctuation that people's names have and RFC 8265 lacks. Each counts as the one beside it.
const PUNCTUATION: [(char, char); 3] = [('’', '\''), ('·', '·'), ('・', '・')];

/// A valid account name. Two names are equal when they differ only in case, width or composition.
#[derive(Clone, Debug)]
pub struct Name {
    shown: String,
    canonical: String,
}

/// Why some text cannot be an account name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NameError {
    /// There is nothing but spaces.
    #[error("the name is empty")]
    Empty,
    /// It has more than [`Name::MAX_CHARS`] characters.
    #[error("the name is longer than {} characters", Name::MAX_CHARS)]
    TooLong,
    /// It holds a symbol, a control character or something else that is no part of any script.
    #[error("a name cannot hold the character {0:?}")]
    Forbidden(char),
    /// One word runs both left to right and right to left.
    #[error("the name mixes writing directions within a word")]
    MixedDirections,
}

impl Name {
    /// The most characters that a name can have.
    pub const MAX_CHARS: usize = 32;

    /// Checks a name as it was typed. Outer spaces are dropped, and a run of spaces counts as one.
    pub fn new(typed: &str) -> Result<Self, NameError> {
        // Composing shortens text at most fourfold, so this much can be refused unread.
        if typed.trim().chars().nth(4 * Self::MAX_CHARS).is_some() {
            return Err(NameError::TooLong);
        }
        let shown = each_part(typed, shown_form)?;
        match shown.chars().count() {
            0 => Err(NameError::Empty),
            1..=Self::MAX_CHARS => {
                let plain = |c| {
                    PUNCTUATION.iter().find(|(own, _)| *own == c).map_or(c, |&(_, plain)| plain)
                };
                Ok(Self {
                    canonical: each_part(&shown, canonical_form)?.chars().map(plain).collect(),
                    shown,
                })
            }
            _ => Err(NameError::TooLong),
        }
    }

    /// The name as its owner spelled it.
    pub fn as_str(&self) -> &str {
        &self.shown
    }

    /// The form that every spelling of this name shares.
    pub(crate) fn canonical(&self) -> &str {
        &self.canonical
    }

    /// The name of this user's folder: a readable stem, then a hash of the whole name.
    ///
    /// The stem has no dot or separator, so it cannot leave the data folder. The hash keeps apart
    /// names that a file system would fold together, and keeps `con` from naming a device.
    pub(crate) fn folder(&self) -> String {
        let readable = |c: char| c.is_ascii_alphanumeric() || c == '-' || !c.is_ascii();
        let stem: String =
            self.canonical.chars().map(|c| if readable(c) { c } else { '_' }).collect();
        format!("{stem}-{}", hex::encode(&Sha256::digest(&self.canonical)[..6]))
    }

    /// The name that a folder shows, if its stem spells it in full.
    pub(crate) fn from_folder(folder: &str) -> Option<Self> {
        let (stem, _hash) = folder.rsplit_once('-')?;
        Self::new(stem).ok().filter(|name| name.folder() == folder)
    }
}

fn shown_form(part: &str) -> Result<String, Error> {
    let profile = UsernameCasePreserved::new();
    let shown = profile.normalization_rule(profile.prepare(part)?)?;
    // The library refuses a vowel mark inside a word, which the rule of directions allows.
    let letters: String = shown.chars().filter(|&c| bidi_class(c) != BidiClass::NSM).collect();
    profile.directionality_rule(letters).map(|_| shown.into_owned())
}

fn canonical_form(part: &str) -> Result<String, Error> {
    let profile = UsernameCaseMapped::new();
    Ok(profile.normalization_rule(profile.case_mapping_rule(profile.prepare(part)?)?)?.into_owned())
}

/// Applies `form` between spaces and [`PUNCTUATION`], since RFC 8265 makes a name of parts.
fn each_part(text: &str, form: fn(&str) -> Result<String, Error>) -> Result<String, NameError> {
    let is_punctuation = |c| PUNCTUATION.iter().any(|(own, _)| *own == c);
    let with_ending = |piece: &str| {
        let (part, ending) = piece.split_at(piece.trim_end_matches(is_punctuation).len());
        Ok(if part.is_empty() { String::new() } else { form(part)? } + ending)
    };
    let word = |word: &str| word.split_inclusive(is_punctuation).map(with_ending).collect();
    let words: Result<Vec<String>, Error> = text.split_whitespace().map(word).collect();
    words.map(|words| words.join(" ")).map_err(|error| match error {
        Error::BadCodepoint(at)
        | Error::Unexpected(
            UnexpectedError::ContextRuleNotApplicable(at) | UnexpectedError::MissingContextRule(at),
        ) => NameError::Forbidden(char::from_u32(at.cp).unwrap_or(char::REPLACEMENT_CHARACTER)),
        // A joiner at the edge of a word has no neighbour for its context rule to look at.
        Error::Unexpected(_) => NameError::Forbidden(
            text.chars().find(|c| !c.is_alphanumeric() && !c.is_ascii()).unwrap_or('\u{200d}'),
        ),
        Error::Invalid => NameError::MixedDirections,
    })
}

impl PartialEq for Name {
    fn eq(&self, other: &Self) -> bool {
        self.canonical == other.canonical
    }
}

impl Eq for Name {}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.shown)
    }
}
