//! The screens' words, from the Fluent files in `locales/`.

use ui_kit::text::Catalog;

macro_rules! files {
    ($folder:literal) => {
        files!($folder: "shell" "accounts" "history" "2048-start" "2048-play" "2048-review" "2048-coach" "2048-outside" "defender" "campaign")
    };
    ($folder:literal: $($file:literal)*) => {
        &[$(include_str!(concat!("../locales/", $folder, "/", $file, ".ftl"))),*]
    };
}

pub static CATALOG: Catalog = Catalog::new([files!("en"), files!("zh-CN")]);

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};
    use std::path::Path;

    use egui::Context;
    use fluent_bundle::FluentResource;
    use ui_kit::text::Language;

    use super::*;

    /// Each message's key, with the variables that it uses.
    fn messages(language: Language) -> BTreeMap<String, BTreeSet<String>> {
        let mut messages = BTreeMap::new();
        let mut key = String::new();
        for line in CATALOG.files(language).flat_map(str::lines) {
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
        if path.ends_with("text") || path.ends_with("locales.rs") {
            String::new()
        } else if path.is_dir() {
            path.read_dir().unwrap().map(|entry| source_code(&entry.unwrap().path())).collect()
        } else {
            std::fs::read_to_string(path).unwrap()
        }
    }

    #[test]
    fn every_file_parses() {
        for file in Language::ALL.into_iter().flat_map(|language| CATALOG.files(language)) {
            assert_eq!(FluentResource::try_new(file.to_owned()).err().map(|(_, why)| why), None);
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
    fn chinese_has_one_word_for_autoplay_and_one_for_a_score() {
        let all: String = CATALOG.files(Language::Chinese).collect();
        for (word, rival) in [("自动游玩", "自动游戏"), ("得分", "分数")] {
            assert!(all.contains(word) && !all.contains(rival), "write {word} for {rival}");
        }
    }

    #[test]
    fn the_code_uses_every_message_and_no_other() {
        let here = Path::new(env!("CARGO_MANIFEST_DIR"));
        let code = source_code(&here.join("src")) + &source_code(&here.join("../ui-kit/src"));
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
        ui_kit::theme::install_fonts(&ctx, Some(ui_kit::theme::CHINESE_FONT));
        let font = ui_kit::theme::TextStyle::BODY.font();
        let output = ctx.run_ui(egui::RawInput::default(), |ui| {
            let all = Language::ALL.map(|language| CATALOG.files(language).collect::<String>());
            let mut missing: BTreeSet<char> = all.concat().chars().collect();
            ui.fonts_mut(|fonts| missing.retain(|&c| c != '\n' && !fonts.has_glyph(&font, c)));
            assert_eq!(missing, BTreeSet::new());
        });
        output.drop_without_applying_deltas();
    }
}
