//! Compares each main screen with its picture in `tests/snapshots`.
//!
//! `TWINCADE_SNAPSHOTS=update` stores the screens as they now are. A screen that differs is
//! written to `tests/snapshots/NAME.new.png`, to be put beside the stored one.

use std::path::Path;

use super::picture::Picture;
use super::tour::{Window, tour};

const MAIN_SCREENS: [&str; 12] = [
    "welcome",
    "log-in",
    "home",
    "settings",
    "start",
    "play",
    "review",
    "my-games",
    "statistics",
    "hall",
    "defender-menu",
    "defender",
];
/// Processors round the edges of glyphs differently, by a few levels of 255.
const SLACK: u8 = 12;
/// Fewer than one changed digit makes.
const MOST_CHANGED_PIXELS: usize = 10;

fn check(window: Window) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/snapshots");
    let updates = std::env::var_os("TWINCADE_SNAPSHOTS").is_some_and(|value| value == "update");
    let (mut seen, mut changed) = (0, Vec::new());
    tour(window, &mut |screen, app| {
        if !MAIN_SCREENS.contains(&screen) {
            return;
        }
        seen += 1;
        let (picture, path) = (Picture::of(app), folder.join(format!("{screen}-{window}.png")));
        let is_alike = |stored: Picture| {
            stored.size == picture.size
                && stored.differences(&picture, SLACK) <= MOST_CHANGED_PIXELS
        };
        if Picture::read(&path).is_ok_and(is_alike) {
            return;
        }
        picture.write(&if updates { path } else { path.with_extension("new.png") });
        changed.push(screen.to_owned());
    });
    assert_eq!(seen, MAIN_SCREENS.len());
    assert!(
        updates || changed.is_empty(),
        "see the .new.png of {changed:?} in {}",
        folder.display()
    );
}

#[test]
fn the_main_screens_look_as_stored_on_a_desktop() {
    check(Window { size: [1280.0, 720.0], language: "en", is_touch_screen: false });
}

#[test]
fn the_main_screens_look_as_stored_on_a_phone_in_chinese() {
    check(Window { size: [360.0, 640.0], language: "zh-CN", is_touch_screen: true });
}
