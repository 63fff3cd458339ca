//! Stretching a password, which is slow on purpose, and so a step of its own that can be done elsewhere.

use argon2::{Algorithm, Argon2, Params, Version};
use serde::{Deserialize, Serialize};
use zeroize::Zeroizing;

use crate::key::random;
use crate::{AccountError, Password};

/// How one account's password is stretched.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recipe {
    pub(crate) cost: Cost,
    pub(crate) salt: [u8; 16],
}

/// How much work one guess at a password takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Cost {
    memory_kib: u32,
    passes: u32,
    lanes: u32,
}

/// A password after the slow work. It is wiped when dropped.
#[derive(Clone, Serialize, Deserialize)]
pub struct Stretched {
    pub(crate) recipe: Recipe,
    pub(crate) secret: Zeroizing<[u8; 32]>,
}

/// What opens an account: a [`Password`], which is stretched on the spot, or one that is [`Stretched`].
pub trait Credential {
    /// The password stretched by an account's `recipe`, or with none by a new one.
    fn stretched(&self, recipe: Option<Recipe>) -> Result<Stretched, AccountError>;
}

impl Cost {
    const CURRENT: Self = Self { memory_kib: 32 * 1024, passes: 2, lanes: 1 };

    /// Nothing for a cost that no release would write, so that a bad file cannot exhaust memory.
    pub(crate) fn params(self) -> Option<Params> {
        let bearable = self.memory_kib <= 512 * 1024 && self.passes <= 16 && self.lanes <= 16;
        bearable.then(|| Params::new(self.memory_kib, self.passes, self.lanes, None).ok())?
    }
}

impl Credential for Password {
    fn stretched(&self, recipe: Option<Recipe>) -> Result<Stretched, AccountError> {
        let fresh = || random().map(|salt| Recipe { cost: Cost::CURRENT, salt });
        let recipe = recipe.map_or_else(fresh, Ok)?;
        let params = recipe.cost.params().ok_or(AccountError::Crypto)?;
        let mut secret = Zeroizing::new([0; 32]);
        Argon2::new(Algorithm::Argon2id, Version::V0x13, params)
            .hash_password_into(self.as_bytes(), &recipe.salt, &mut *secret)
            .map_err(|_| AccountError::Crypto)?;
        Ok(Stretched { recipe, secret })
    }
}

impl Credential for Stretched {
    /// One that was stretched by another recipe simply fails to open the account.
    fn stretched(&self, _: Option<Recipe>) -> Result<Stretched, AccountError> {
        Ok(self.clone())
    }
}
