//! The system's randomness: tokens, and the seeds of dice and bots.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use sha2::{Digest, Sha256};

use crate::refusal::Refusal;

pub(crate) type Hash = [u8; 32];

/// A key, an invitation or a token. It has no `Debug`, so that no slip logs it.
pub(crate) struct Secret(String);

impl Secret {
    pub(crate) fn new() -> Result<Self, Refusal> {
        let mut bytes = [0; 32];
        getrandom::fill(&mut bytes).map_err(Refusal::broken)?;
        Ok(Self(URL_SAFE_NO_PAD.encode(bytes)))
    }

    /// A third, which only whoever has both can make.
    pub(crate) fn with(&self, other: &Self) -> Self {
        Self(URL_SAFE_NO_PAD.encode(Sha256::new().chain_update(&self.0).chain_update(&other.0).finalize()))
    }

    pub(crate) fn text(&self) -> &str {
        &self.0
    }

    /// All that is kept of it. Comparing hashes also keeps the time taken from telling anything.
    pub(crate) fn hash(&self) -> Hash {
        Sha256::digest(&self.0).into()
    }
}

impl From<&str> for Secret {
    fn from(text: &str) -> Self {
        Self(text.into())
    }
}

pub(crate) fn seed() -> Result<u64, Refusal> {
    getrandom::u64().map_err(Refusal::broken)
}
