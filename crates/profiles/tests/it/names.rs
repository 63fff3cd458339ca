use std::collections::HashSet;

use profiles::{Name, NameError, Password, PasswordError};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::{data_folder, name, register};

#[track_caller]
fn check(typed: &str, expected: Result<&str, NameError>) {
    assert_eq!(Name::new(typed).map(|name| name.to_string()), expected.map(String::from));
}

#[test]
fn names_take_any_script_and_keep_their_spelling() {
    check("Ann", Ok("Ann"));
    check("  Ann \u{3000} Lee ", Ok("Ann Lee"));
    check("小明", Ok("小明"));
    check("Ωμέγα", Ok("Ωμέγα"));
    check("مريم", Ok("مريم"));
    check("Ａｎｎ", Ok("Ann"));
    check(&"字".repeat(32), Ok(&"字".repeat(32)));
    check(&"e\u{301}".repeat(32), Ok(&"é".repeat(32)));
}

#[test]
fn names_take_vowel_marks_and_the_punctuation_of_real_names() {
    for typed in
        ["محمّد", "\u{5e9}\u{5b8}\u{5c2}\u{5e8}\u{5b8}\u{5d4}", "阿依·古丽", "O’Neil", "Gal·la"]
    {
        check(typed, Ok(typed));
    }
    assert_eq!(name("O’Neil"), name("o'neil"));
}

#[test]
fn a_bad_name_is_refused_with_the_cause() {
    check("", Err(NameError::Empty));
    check(" \t", Err(NameError::Empty));
    check(&"a".repeat(33), Err(NameError::TooLong));
    check(&"a".repeat(1_000_000), Err(NameError::TooLong));
    check("a\0b", Err(NameError::Forbidden('\0')));
    check("ann♥", Err(NameError::Forbidden('♥')));
    check("a\u{202e}b", Err(NameError::Forbidden('\u{202e}')));
    check("\u{200d}a", Err(NameError::Forbidden('\u{200d}')));
    check("aمريم", Err(NameError::MixedDirections));
}

#[test]
fn case_width_and_composition_do_not_tell_names_apart() {
    assert_eq!(name("Ann"), name("ann"));
    assert_eq!(name("ＡＮＮ"), name("ann"));
    assert_eq!(name("Zoe\u{308}"), name("zoë"));
    assert_ne!(name("zoe"), name("zoë"));
}

#[test]
fn no_name_escapes_the_data_folder_or_shares_a_folder() {
    let (_scratch, data) = data_folder();
    let names =
        ["../x", "..\\x", "/x", "..", "CON", "nul.txt", "a", "a.", "a:", "straße", "strasse"];
    let mut folders = HashSet::new();
    for typed in names {
        let folder = register(&data, typed).account().folder().to_owned();
        assert_eq!(folder.parent(), Some(&*data.path().join("users")), "{typed}");
        let own = folder.file_name().unwrap().to_str().unwrap();
        assert!(own.chars().all(|c| c.is_alphanumeric() || "-_".contains(c)), "{own}");
        assert!(folders.insert(own.to_uppercase()), "{typed} collides");
    }
    assert_eq!(data.names().len(), names.len());
}

#[test]
fn passwords_are_8_to_1024_characters_of_any_kind() {
    let refusal = |typed: &str| Password::new(typed).err();
    assert_eq!(refusal("1234567"), Some(PasswordError::TooShort));
    assert_eq!(refusal(" \t\0🙂密码\u{202e}!"), None);
    assert_eq!(refusal(&"🙂".repeat(1024)), None);
    assert_eq!(refusal(&"a".repeat(1025)), Some(PasswordError::TooLong));
    assert_eq!(format!("{:?}", Password::new("top secret")), "Ok(Password(..))");
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(5), ..ProptestConfig::default() })]

    #[test]
    fn an_accepted_name_reads_back_as_itself(typed in r"[\pL\pM\pN ._\u{200c}\u{200d}]{0,4}|.{0,40}") {
        if let Ok(first) = Name::new(&typed) {
            let again = Name::new(first.as_str()).unwrap();
            prop_assert_eq!(again.as_str(), first.as_str());
            prop_assert_eq!(again, first);
        }
    }
}
