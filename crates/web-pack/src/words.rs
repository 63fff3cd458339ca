//! The page's own messages, which it needs before the program that reads Fluent has arrived.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use fluent_syntax::ast::{Entry, Message, PatternElement};

use crate::Result;

/// One language's messages by their keys.
pub type Words = BTreeMap<String, String>;

/// The messages of each language in `locales`, by its tag. All must have the same keys.
pub fn read(locales: &Path) -> Result<BTreeMap<String, Words>> {
    let mut languages = BTreeMap::new();
    for folder in fs::read_dir(locales)? {
        let folder = folder?;
        let words = parse(&fs::read_to_string(folder.path().join("page.ftl"))?)?;
        languages.insert(folder.file_name().display().to_string(), words);
    }
    let english = languages.get("en").ok_or("there are no English messages")?;
    match languages.iter().find(|(_, words)| !words.keys().eq(english.keys())) {
        Some((tag, _)) => Err(format!("the messages of {tag} are not those of English").into()),
        None => Ok(languages),
    }
}

fn parse(file: &str) -> Result<Words> {
    let resource =
        fluent_syntax::parser::parse(file).map_err(|(_, faults)| format!("{faults:?}"))?;
    let messages = resource.body.into_iter().filter_map(|entry| match entry {
        Entry::Message(message) => Some(plain_text(&message)),
        _ => None,
    });
    messages.collect()
}

fn plain_text(message: &Message<&str>) -> Result<(String, String)> {
    let key = message.id.name;
    match message.value.as_ref().map(|pattern| &pattern.elements[..]) {
        Some([PatternElement::TextElement { value }]) => Ok((key.to_owned(), (*value).to_owned())),
        _ => Err(format!("the message {key} must be one line of plain text").into()),
    }
}
