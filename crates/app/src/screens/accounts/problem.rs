//! Why an account form was refused, in a player's words.

use egui::Context;
use profiles::{AccountError, Name, NameError, Password, PasswordError};
use storage::ReadError;
use ui_kit::tr;

use super::form::Input;
use crate::views::trouble::{MIB, disk_trouble, with_whereabouts};

/// What stopped a form.
pub enum Problem {
    Name(NameError),
    NoPassword,
    NewPassword(PasswordError),
    Mismatch,
    Account(AccountError),
    /// The file cannot be restored.
    Backup(ReadError),
    /// The backup opens, but the account of its name that is here does not.
    NameHasOtherPassword,
}

impl Problem {
    /// Whether it is put right by changing `input`.
    pub fn concerns(&self, input: Input) -> bool {
        match self {
            Self::Name(_) | Self::Account(AccountError::Unknown | AccountError::Taken) => {
                input == Input::Name
            }
            Self::NoPassword | Self::Account(AccountError::WrongPassword) => {
                matches!(input, Input::Password | Input::CurrentPassword)
            }
            Self::NewPassword(_) => input == Input::NewPassword,
            Self::Mismatch => input == Input::Repeated,
            Self::Account(_) | Self::Backup(_) | Self::NameHasOtherPassword => false,
        }
    }

    /// Whether the slip is somewhere among the dots, where it cannot be found and mended.
    pub fn calls_for_retyping(&self) -> bool {
        matches!(self, Self::Mismatch | Self::Account(AccountError::WrongPassword))
    }

    pub fn words(&self, ctx: &Context) -> String {
        match self {
            Self::Name(error) => name_trouble(ctx, *error),
            Self::NoPassword => tr!(ctx, "account-no-password"),
            Self::NewPassword(PasswordError::TooShort) => {
                tr!(ctx, "account-password-short", least = Password::MIN_CHARS)
            }
            Self::NewPassword(PasswordError::TooLong) => {
                tr!(ctx, "account-password-long", most = Password::MAX_CHARS)
            }
            Self::Mismatch => tr!(ctx, "account-mismatch"),
            Self::Backup(error) => backup_trouble(ctx, error),
            Self::NameHasOtherPassword => tr!(ctx, "backup-other-password"),
            Self::Account(error) => account_trouble(ctx, error),
        }
    }
}

fn backup_trouble(ctx: &Context, error: &ReadError) -> String {
    match error {
        ReadError::Missing => tr!(ctx, "backup-missing"),
        ReadError::Unreadable(error) => {
            tr!(ctx, "backup-unreadable", why = disk_trouble(ctx, error))
        }
        ReadError::TooLarge { limit } => tr!(ctx, "backup-too-large", mib = limit / MIB),
        ReadError::Newer { .. } => tr!(ctx, "backup-newer"),
        ReadError::Damaged(_) => tr!(ctx, "backup-damaged"),
        ReadError::Modified => tr!(ctx, "backup-modified"),
    }
}

fn name_trouble(ctx: &Context, error: NameError) -> String {
    match error {
        NameError::Empty => tr!(ctx, "account-no-name"),
        NameError::TooLong => tr!(ctx, "account-name-long", most = Name::MAX_CHARS),
        NameError::Forbidden(character) => {
            tr!(ctx, "account-name-forbidden", character = character.escape_debug().to_string())
        }
        NameError::MixedDirections => tr!(ctx, "account-name-directions"),
    }
}

fn account_trouble(ctx: &Context, error: &AccountError) -> String {
    match error {
        AccountError::Unknown => tr!(ctx, "account-unknown"),
        AccountError::Taken => tr!(ctx, "account-taken"),
        AccountError::WrongPassword => tr!(ctx, "account-wrong-password"),
        AccountError::InUse => tr!(ctx, "account-in-use"),
        AccountError::Damaged { set_aside } => {
            with_whereabouts(ctx, tr!(ctx, "account-damaged"), set_aside.as_deref())
        }
        AccountError::Newer => tr!(ctx, "account-newer"),
        AccountError::Disk(error) => tr!(ctx, "account-disk", why = disk_trouble(ctx, error)),
        AccountError::Crypto => tr!(ctx, "account-crypto"),
    }
}
