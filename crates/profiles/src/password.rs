//! Passwords: checked, normalised, never printed, and wiped when dropped.

use std::fmt;

use precis_profiles::OpaqueString;
use precis_profiles::precis_core::profile::Rules;
use serde::{Deserialize, Serialize};
use zeroize::Zeroizing;

/// A password of an allowed length. It is serialised only to reach the job that stretches it.
#[derive(Clone, Serialize, Deserialize)]
pub struct Password(Zeroizing<String>);

/// Why some text cannot be a password.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PasswordError {
    /// It has fewer than [`Password::MIN_CHARS`] characters.
    #[error("the password is shorter than {} characters", Password::MIN_CHARS)]
    TooShort,
    /// It has more than [`Password::MAX_CHARS`] characters.
    #[error("the password is longer than {} characters", Password::MAX_CHARS)]
    TooLong,
}

impl Password {
    /// The fewest characters that a password can have.
    pub const MIN_CHARS: usize = 8;
    /// The most characters that a password can have.
    pub const MAX_CHARS: usize = 1024;

    /// Takes characters of any kind. Accents are composed first, so that `é` is the same password
    /// on a keyboard that sends it as two characters.
    pub fn new(typed: &str) -> Result<Self, PasswordError> {
        if typed.chars().nth(4 * Self::MAX_CHARS).is_some() {
            return Err(PasswordError::TooLong);
        }
        let composed = OpaqueString::new().normalization_rule(typed).unwrap_or(typed.into());
        let text = Zeroizing::new(composed.into_owned());
        match text.chars().count() {
            ..Self::MIN_CHARS => Err(PasswordError::TooShort),
            Self::MIN_CHARS..=Self::MAX_CHARS => Ok(Self(text)),
            _ => Err(PasswordError::TooLong),
        }
    }

    pub(crate) fn as_bytes(&self) -> &[u8] {
        self.0.as_bytes()
    }
}

impl fmt::Debug for Password {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Password(..)")
    }
}
