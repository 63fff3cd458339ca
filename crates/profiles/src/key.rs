//! A user's random key, and its wrapping under their password.

use chacha20poly1305::aead::{Aead, Payload};
use chacha20poly1305::{KeyInit, XChaCha20Poly1305};
use serde::{Deserialize, Serialize};
use storage::Key;
use zeroize::Zeroizing;

use crate::stretch::Cost;
use crate::{AccountError, Credential, Recipe, Stretched};

/// A [`Key`] encrypted under a password, with all that is needed to stretch that password again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct WrappedKey {
    argon2id: Cost,
    #[serde(with = "hex::serde")]
    salt: [u8; 16],
    #[serde(with = "hex::serde")]
    nonce: [u8; 24],
    #[serde(with = "hex::serde")]
    ciphertext: [u8; 48],
}

impl WrappedKey {
    /// Encrypts `key` with a fresh salt. It unwraps only for the same `owner`.
    pub(crate) fn new(
        key: &Key,
        password: &dyn Credential,
        owner: &[u8],
    ) -> Result<Self, AccountError> {
        let (stretched, nonce): (_, [u8; 24]) = (password.stretched(None)?, random()?);
        let ciphertext = cipher(&stretched)
            .encrypt(&nonce.into(), Payload { msg: key.as_bytes(), aad: owner })
            .ok()
            .and_then(|bytes| bytes.try_into().ok())
            .ok_or(AccountError::Crypto)?;
        let Recipe { cost, salt } = stretched.recipe;
        Ok(Self { argon2id: cost, salt, nonce, ciphertext })
    }

    pub(crate) fn recipe(&self) -> Recipe {
        Recipe { cost: self.argon2id, salt: self.salt }
    }

    pub(crate) fn has_usable_cost(&self) -> bool {
        self.argon2id.params().is_some()
    }

    pub(crate) fn open(
        &self,
        password: &dyn Credential,
        owner: &[u8],
    ) -> Result<Key, AccountError> {
        let plain = cipher(&password.stretched(Some(self.recipe()))?)
            .decrypt(&self.nonce.into(), Payload { msg: &self.ciphertext, aad: owner })
            .map(Zeroizing::new)
            .map_err(|_| AccountError::WrongPassword)?;
        plain.as_slice().try_into().map(Key::new).map_err(|_| AccountError::Crypto)
    }
}

fn cipher(password: &Stretched) -> XChaCha20Poly1305 {
    XChaCha20Poly1305::new((&*password.secret).into())
}

/// Bytes from the operating system's generator.
pub(crate) fn random<const N: usize>() -> Result<[u8; N], AccountError> {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).map_err(|_| AccountError::Crypto)?;
    Ok(bytes)
}
