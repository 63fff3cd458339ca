//! What the fuzz targets share.

mod outside;

use std::path::Path;
use std::sync::LazyLock;

use profiles::{Account, DataFolder, Name, Password};
use serde_json::{Map, Value};
use storage::{Format, Proof};

pub use self::outside::check_outside;

/// A data folder with one account in it.
pub static USER: LazyLock<(DataFolder, Account)> = LazyLock::new(|| {
    let folder = DataFolder::new(
        storage::Disk::default(),
        tempfile::tempdir().expect("a temporary folder").keep(),
    );
    let name = Name::new("player-one").expect("a valid name");
    let password = Password::new("correct horse battery").expect("a valid password");
    let account = folder.register(&name, &password).expect("a new account").account().clone();
    (folder, account)
});

/// `bytes` as they are, and then with a seal that fits them. A fuzzer cannot guess a seal, and
/// would otherwise never reach the checks behind it.
pub fn raw_and_resealed(
    bytes: &[u8],
    name: &'static str,
    proof: Proof<'_>,
) -> impl Iterator<Item = Vec<u8>> {
    let resealed = serde_json::from_slice(bytes).ok().and_then(|mut body: Map<String, Value>| {
        body.retain(|key, _| !["format", "version", "seal"].contains(&key.as_str()));
        Format { name, version: 1, max_bytes: u64::MAX }.encode(&body, proof).ok()
    });
    [Some(bytes.to_vec()), resealed.map(String::into_bytes)].into_iter().flatten()
}

/// Replaces the file at `path`.
pub fn put(path: &Path, bytes: &[u8]) {
    std::fs::write(path, bytes).expect("the temporary folder is writable");
}
