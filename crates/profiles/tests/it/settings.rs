use std::fs;

use profiles::{LoadedSettings, SettingsFault};
use serde::{Deserialize, Serialize};

use crate::{data_folder, edit, register};

/// Settings with one field.
#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Sound {
    volume: u8,
}

#[test]
fn the_app_the_guests_and_each_user_have_settings_of_their_own() {
    let (_scratch, data) = data_folder();
    let [ann, bob] = ["ann", "bob"].map(|user| register(&data, user).account().settings());
    let files = [data.app_settings(), data.guest_settings(), ann, bob];
    for (volume, file) in (1..).zip(&files) {
        assert_eq!(file.load(), LoadedSettings { settings: Sound::default(), fault: None });
        file.store(&Sound { volume }).unwrap();
    }
    assert_eq!(files.map(|file| file.load::<Sound>().settings.volume), [1, 2, 3, 4]);
}

#[test]
fn damaged_settings_fall_back_to_the_defaults_and_are_set_aside() {
    let (_scratch, data) = data_folder();
    let file = data.app_settings();
    file.store(&Sound { volume: 7 }).unwrap();
    edit(file.path(), "7", "\"loud\"");
    let set_aside = Some(file.path().with_added_extension("damaged-1"));
    let fault = Some(SettingsFault::Damaged { set_aside });
    assert_eq!(file.load(), LoadedSettings { settings: Sound::default(), fault });
}

#[test]
fn settings_from_a_newer_version_are_never_overwritten() {
    let (_scratch, data) = data_folder();
    let file = data.app_settings();
    file.store(&Sound { volume: 7 }).unwrap();
    edit(file.path(), "\"version\": 1", "\"version\": 2");
    let before = fs::read(file.path()).unwrap();
    assert_eq!(file.load::<Sound>().fault, Some(SettingsFault::Newer));
    file.store(&Sound { volume: 9 }).unwrap();
    assert_eq!(fs::read(file.path()).unwrap(), before);
}

#[cfg(unix)]
#[test]
fn settings_that_cannot_be_read_are_never_overwritten() {
    let (_scratch, data) = data_folder();
    let file = data.app_settings();
    fs::create_dir_all(data.path()).unwrap();
    // Not even root can read a link to itself.
    std::os::unix::fs::symlink(file.path(), file.path()).unwrap();
    assert!(matches!(file.load::<Sound>().fault, Some(SettingsFault::Unreadable(_))));
    assert!(file.store(&Sound { volume: 9 }).is_err() && file.path().is_symlink());
}
