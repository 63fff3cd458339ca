//! A user's random key, and its wrapping under their password.

use std::fmt;

use argon2::{Algorithm, Argon2, Params, Version};
use chacha20poly1305::aead::{Aead, Payload};
use chacha20poly1305::{KeyInit, XChaCha20Poly1305};
use serde::{Deserialize, Serialize};
use zeroize::Zeroizing;

use crate::{AccountError, Password};

/// The secret that seals one user's files. It reaches the disk only wrapped.
#[derive(Clone)]
pub struct Key(Zeroizing<[u8; 32]>);

/// A [`Key`] encrypted under a password, with all that is needed to stretch that password again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct WrappedKey {
    argon2id: Cost,
    #[serde(with = "hex_array")]
    salt: [u8; 16],
    #[serde(with = "hex_array")]
    nonce: [u8; 24],
    #[serde(with = "hex_array")]
    ciphertext: [u8; 48],
}

/// How much work one guess at a password takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Cost {
    memory_kib: u32,
    passes: u32,
    lanes: u32,
}

impl Cost {
    const CURRENT: Self = Self { memory_kib: 32 * 1024, passes: 2, lanes: 1 };

    /// Nothing for a cost that no release would write, so that a bad file cannot exhaust memory.
    fn params(self) -> Option<Params> {
        let bearable = self.memory_kib <= 512 * 1024 && self.passes <= 16 && self.lanes <= 16;
        bearable.then(|| Params::new(self.memory_kib, self.passes, self.lanes, None).ok())?
    }

    fn cipher(self, password: &Password, salt: &[u8]) -> Result<XChaCha20Poly1305, AccountError> {
        let params = self.params().ok_or(AccountError::Crypto)?;
        let mut stretched = Zeroizing::new([0; 32]);
        Argon2::new(Algorithm::Argon2id, Version::V0x13, params)
            .hash_password_into(password.as_bytes(), salt, &mut *stretched)
            .map_err(|_| AccountError::Crypto)?;
        Ok(XChaCha20Poly1305::new((&*stretched).into()))
    }
}

impl Key {
    pub(crate) fn generate() -> Result<Self, AccountError> {
        random().map(|bytes| Self(Zeroizing::new(bytes)))
    }

    pub(crate) fn as_bytes(&self) -> &[u8] {
        &*self.0
    }

    /// Encrypts the key with a fresh salt. It unwraps only for the same `owner`.
    pub(crate) fn wrap(
        &self,
        password: &Password,
        owner: &[u8],
    ) -> Result<WrappedKey, AccountError> {
        let (salt, nonce): ([u8; 16], [u8; 24]) = (random()?, random()?);
        let ciphertext = Cost::CURRENT
            .cipher(password, &salt)?
            .encrypt(&nonce.into(), Payload { msg: self.as_bytes(), aad: owner })
            .ok()
            .and_then(|bytes| bytes.try_into().ok())
            .ok_or(AccountError::Crypto)?;
        Ok(WrappedKey { argon2id: Cost::CURRENT, salt, nonce, ciphertext })
    }
}

impl WrappedKey {
    pub(crate) fn has_usable_cost(&self) -> bool {
        self.argon2id.params().is_some()
    }

    pub(crate) fn open(&self, password: &Password, owner: &[u8]) -> Result<Key, AccountError> {
        let plain = self
            .argon2id
            .cipher(password, &self.salt)?
            .decrypt(&self.nonce.into(), Payload { msg: &self.ciphertext, aad: owner })
            .map(Zeroizing::new)
            .map_err(|_| AccountError::WrongPassword)?;
        let bytes = plain.as_slice().try_into().map_err(|_| AccountError::Crypto)?;
        Ok(Key(Zeroizing::new(bytes)))
    }
}

impl fmt::Debug for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Key(..)")
    }
}

/// Bytes from the operating system's generator.
pub(crate) fn random<const N: usize>() -> Result<[u8; N], AccountError> {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).map_err(|_| AccountError::Crypto)?;
    Ok(bytes)
}

/// Stores a byte array as hexadecimal text.
pub(crate) mod hex_array {
    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    pub fn serialize<S: Serializer>(bytes: &[u8], to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(&hex::encode(bytes))
    }

    pub fn deserialize<'de, D: Deserializer<'de>, const N: usize>(
        from: D,
    ) -> Result<[u8; N], D::Error> {
        let mut bytes = [0; N];
        hex::decode_to_slice(String::deserialize(from)?, &mut bytes).map_err(D::Error::custom)?;
        Ok(bytes)
    }
}
