use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::time::Duration;

use super::*;

/// Each message's key, with the variables that it uses.
fn messages(language: Language) -> BTreeMap<String, BTreeSet<String>> {
    let mut messages = BTreeMap::new();
    let mut key = String::new();
    for line in language.files().iter().flat_map(|file| file.lines()) {
        if line.starts_with(|first: char| first.is_ascii_lowercase()) {
            key = line.split_once(" =").unwrap().0.to_owned();
            assert!(messages.insert(key.clone(), BTreeSet::new()).is_none(), "{key} twice");
        }
        for variable in line.split('$').skip(1).filter(|_| !line.starts_with('#')) {
            let name = variable.split(|c: char| !c.is_ascii_alphanumeric() && c != '_').next();
            messages.get_mut(&key).unwrap().insert(name.unwrap().to_owned());
        }
    }
    messages
}

fn source_code(path: &Path) -> String {
    if path.ends_with("text") {
        String::new()
    } else if path.is_dir() {
        path.read_dir().unwrap().map(|entry| source_code(&entry.unwrap().path())).collect()
    } else {
        std::fs::read_to_string(path).unwrap()
    }
}

#[test]
fn every_file_parses() {
    for file in [Language::English, Language::Chinese].iter().flat_map(|l| l.files()) {
        assert_eq!(FluentResource::try_new((*file).to_owned()).err().map(|(_, why)| why), None);
    }
}

#[test]
fn both_languages_have_the_same_messages_with_the_same_variables() {
    let (english, chinese) = (messages(Language::English), messages(Language::Chinese));
    for key in english.keys().chain(chinese.keys()) {
        assert_eq!(english.get(key), chinese.get(key), "{key}");
    }
}

#[test]
fn the_code_uses_every_message_and_no_other() {
    let code = source_code(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    let messages = messages(Language::English);
    let unused: Vec<_> =
        messages.keys().filter(|key| !code.contains(&format!("\"{key}\""))).collect();
    assert_eq!(unused, [""; 0]);

    let second_arguments = code.split("tr!(").filter_map(|call| call.split_once(',')).skip(1);
    let keys = second_arguments
        .filter_map(|(_, rest)| rest.trim_start().strip_prefix('"')?.split('"').next());
    let missing: Vec<_> = keys.filter(|key| !messages.contains_key(*key)).collect();
    assert_eq!(missing, [""; 0]);
}

#[test]
fn the_embedded_fonts_have_every_character_of_every_message() {
    let ctx = Context::default();
    crate::theme::install_fonts(&ctx);
    let font = crate::theme::TextStyle::BODY.font();
    let output = ctx.run_ui(eframe::egui::RawInput::default(), |ui| {
        let all = [Language::English, Language::Chinese].map(|language| language.files().concat());
        let mut missing: BTreeSet<char> = all.concat().chars().collect();
        ui.fonts_mut(|fonts| missing.retain(|&c| c != '\n' && !fonts.has_glyph(&font, c)));
        assert_eq!(missing, BTreeSet::new());
    });
    output.drop_without_applying_deltas();
}

#[test]
fn the_systems_tag_picks_the_language() {
    for tag in ["zh", "zh-CN", "zh_CN.UTF-8", "zh-Hans-SG"] {
        assert_eq!(Language::from_tag(tag), Some(Language::Chinese));
    }
    assert_eq!(Language::from_tag("en-GB"), Some(Language::English));
    assert_eq!(Language::from_tag("zu"), None);
}

#[test]
fn numbers_and_clocks_read_as_players_expect() {
    let numbers = [number(0), number(-150), number(999), number(-27_164), number(1_234_567.25)];
    assert_eq!(numbers, ["0", "-150", "999", "-27,164", "1,234,567.25"]);
    let clocks = [0, 59, 1448, 3600, 37_230].map(|seconds| clock(Duration::from_secs(seconds)));
    assert_eq!(clocks, ["0:00", "0:59", "24:08", "1:00:00", "10:20:30"]);
}
