//! The envelope that every stored file shares: a JSON object that names its format and version,
//! and may end with a proof of its contents.

use std::io;
use std::path::Path;

use hmac::{Hmac, KeyInit, Mac};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use sha2::Sha256;

use crate::{DiskError, EncodeError, Key, ReadError, Storage};

/// One kind of stored file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Format {
    /// What the file calls itself.
    pub name: &'static str,
    /// The version that is written, and the newest that is read. The first is 1.
    pub version: u64,
    /// The largest file that is read or written.
    pub max_bytes: u64,
}

/// What vouches for a file's contents.
#[derive(Clone, Copy, Debug)]
pub enum Proof<'a> {
    /// Nothing: the file may be edited.
    None,
    /// A seal that anyone could make. It catches accidents only.
    Checksum,
    /// A seal that only the holder of this key can make.
    Seal(&'a Key),
}

/// A file as it is written.
#[derive(Serialize)]
struct Envelope<'a, T> {
    format: &'a str,
    version: u64,
    #[serde(flatten)]
    body: &'a T,
    #[serde(skip_serializing_if = "Option::is_none")]
    seal: Option<&'a str>,
}

/// What is read before the body is trusted. The rest is skipped without being stored.
#[derive(Deserialize)]
struct Header {
    format: String,
    version: u64,
    seal: Option<String>,
}

impl Format {
    /// The text of a file that holds `body`, whose fields join the envelope's own.
    pub fn encode<T: Serialize>(&self, body: &T, proof: Proof<'_>) -> Result<String, EncodeError> {
        let mac = proof.mac();
        let seal = mac.is_some().then_some("");
        let envelope = Envelope { format: self.name, version: self.version, body, seal };
        let mut json = serde_json::to_string_pretty(&envelope)
            .map_err(|error| EncodeError::NotJson(error.to_string()))?;
        if let (Some(mac), Some(seal_end)) = (mac, json.rfind('"')) {
            let seal = mac.chain_update(without_layout(&json)).finalize().into_bytes();
            json.insert_str(seal_end, &hex::encode(seal));
        }
        json.push('\n');
        // An editor that turns every line end into CRLF and adds a mark must not push it over.
        let after_editing = json.len() + json.matches('\n').count() + '\u{feff}'.len_utf8();
        if after_editing as u64 > self.max_bytes {
            return Err(EncodeError::TooLarge { limit: self.max_bytes });
        }
        Ok(json)
    }

    /// Checks the size, the envelope, the version and the proof, and only then reads the body.
    pub fn decode<T: DeserializeOwned>(
        &self,
        bytes: &[u8],
        proof: Proof<'_>,
    ) -> Result<T, ReadError> {
        self.check_size(bytes.len() as u64)?;
        let (json, true) = crate::decode_text(bytes) else {
            return Err(damaged("it is not text"));
        };
        let header = self.header(&json)?;
        if let Some(mac) = proof.mac() {
            let seal = header.seal.ok_or_else(|| damaged("it has no seal"))?;
            let unsealed = without_layout(&json.replacen(&seal, "", 1));
            let seal = hex::decode(seal).map_err(|_| ReadError::Modified)?;
            mac.chain_update(unsealed).verify_slice(&seal).map_err(|_| ReadError::Modified)?;
        }
        serde_json::from_str(&json).map_err(|error| explain(&error))
    }

    /// Reads and decodes the file at `path`. One over the limit is refused unread.
    pub fn read<T: DeserializeOwned>(
        &self,
        storage: &dyn Storage,
        path: &Path,
        proof: Proof<'_>,
    ) -> Result<T, ReadError> {
        self.decode(&storage.read(path, self.max_bytes)?, proof)
    }

    /// Encodes `body` and replaces the file at `path` with it.
    pub fn write<T: Serialize>(
        &self,
        storage: &dyn Storage,
        path: &Path,
        body: &T,
        proof: Proof<'_>,
    ) -> Result<(), DiskError> {
        let text = self.encode(body, proof);
        let text = text.map_err(|error| DiskError::new(path, &io::Error::other(error)))?;
        storage.write(path, text.as_bytes())
    }

    fn check_size(&self, bytes: u64) -> Result<(), ReadError> {
        if bytes > self.max_bytes {
            return Err(ReadError::TooLarge { limit: self.max_bytes });
        }
        Ok(())
    }

    fn header(&self, json: &str) -> Result<Header, ReadError> {
        match json.trim_start().chars().next() {
            None => return Err(damaged("it is empty")),
            Some('{') => {}
            Some(_) => return Err(damaged(&format!("it is not a {} file", self.name))),
        }
        let header: Header = serde_json::from_str(json).map_err(|error| explain(&error))?;
        if header.format != self.name || header.version == 0 {
            return Err(damaged(&format!("it is not a {} file", self.name)));
        }
        if header.version > self.version {
            return Err(ReadError::Newer { found: header.version, supported: self.version });
        }
        Ok(header)
    }
}

impl Proof<'_> {
    fn mac(self) -> Option<Hmac<Sha256>> {
        let key = match self {
            Self::None => return None,
            Self::Checksum => &[][..],
            Self::Seal(key) => &key.as_bytes()[..],
        };
        Some(Hmac::new_from_slice(key).expect("HMAC takes a key of any length"))
    }
}

/// Valid JSON without the spaces and line ends between its tokens, which carry no meaning.
fn without_layout(json: &str) -> Vec<u8> {
    let (mut in_string, mut escaped) = (false, false);
    let mut bytes = json.as_bytes().to_vec();
    bytes.retain(|&byte| {
        in_string ^= byte == b'"' && !escaped;
        escaped = byte == b'\\' && !escaped;
        in_string || !byte.is_ascii_whitespace()
    });
    bytes
}

fn damaged(how: &str) -> ReadError {
    // The parser quotes what it did not expect, and that can be most of the file.
    ReadError::Damaged(how.chars().take(200).collect())
}

fn explain(error: &serde_json::Error) -> ReadError {
    if error.is_eof() { damaged("it is cut short") } else { damaged(&error.to_string()) }
}
