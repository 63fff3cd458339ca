//! Game over and the hall of fame.

use eframe::egui::{Event, Key};
use ui_kit::gamepad::PadButton;

use super::*;

fn mash_fire(app: &mut Driver) {
    for (key, text) in [(Key::Space, " "), (Key::K, "k")] {
        set_key(app, key, true);
        app.send(Event::Text(text.into()));
        set_key(app, key, false);
    }
}

#[test]
fn a_guest_names_an_entry_that_is_highlighted_and_survives_a_restart() {
    let mut app = playing();
    score(&mut app);
    lose(&mut app, mash_fire);
    assert_eq!(app.focused().as_deref(), Some("Your name"));
    app.type_text("Ada");
    let entry = format!("1. Ada, {}, level 1, 2026-03-1", app.stat("Score"));
    app.click("Hall of fame");
    app.sync();
    app.assert_sees(&format!("New: {entry}"));

    let mut app = app.reopen(&["defender"]);
    app.click("Hall of fame");
    app.sync();
    app.assert_sees(&entry);
    assert!(!app.sees("New: "));
    app.click("Mode: Arcade");
    app.sync();
    app.assert_sees("Nobody has scored in this mode yet");
}

#[test]
fn mashing_fire_on_a_gamepad_skips_nothing() {
    let mut app = playing();
    score(&mut app);
    lose(&mut app, |app| {
        set_button(app, PadButton::South, true);
        set_button(app, PadButton::South, false);
    });
    app.assert_sees("Game over");
    tap_button(&mut app, PadButton::Down);
    assert_eq!(app.focused().as_deref(), Some("Play again"));
    tap_button(&mut app, PadButton::South);
    assert_eq!(app.stat("Ships"), "3");
}

#[test]
fn fire_never_presses_play_again_but_enter_does() {
    let mut app = Driver::open(&["defender", "--seed", "1"]);
    lose(&mut app, mash_fire);
    app.press(Key::Space);
    app.assert_sees("This game is unranked");
    app.press(Key::Enter);
    assert_eq!(app.stat("Ships"), "3");
    assert_eq!(hall_after(&mut app).1, []);
}

#[test]
fn a_game_that_is_quit_counts_under_a_name_of_plain_text_and_32_characters() {
    let mut app = playing();
    score(&mut app);
    give_up(&mut app, "Quit");
    app.assert_sees("Number 1 in the hall of fame");
    let typed = "{ $score } '); DROP TABLE games_defender;";
    app.type_text(typed);
    app.assert_sees("1. { $score }");
    app.press(Key::Enter);
    app.sync();
    app.assert_sees("Your best: ");
    assert_eq!(hall_after(&mut app).1[0].name.as_deref(), Some(&typed[..32]));
}

#[test]
fn the_last_name_is_offered_again_for_enter_to_keep_or_typing_to_replace() {
    let mut app = playing();
    for typed in ["Ada", "", "Bo"] {
        score(&mut app);
        give_up(&mut app, "Restart");
        app.type_text(typed);
        app.press(Key::Enter);
        assert_eq!(app.stat("Score"), "0");
    }
    let mut names: Vec<_> = hall_after(&mut app).1.into_iter().map(|entry| entry.name).collect();
    names.sort();
    assert_eq!(names, [Some("Ada".into()), Some("Ada".into()), Some("Bo".into())]);
}

#[test]
fn a_game_counts_when_the_window_is_closed_on_it() {
    let mut app = playing();
    score(&mut app);
    let score = points(&app);
    app.close_window();
    assert!(app.has_quit());
    assert_eq!(hall_after(&mut app).1[0].score, score);
}

#[test]
fn a_user_is_listed_under_the_accounts_name_and_is_asked_for_none() {
    let mut app = crate::accounts::as_ann();
    app.click("Play Defender");
    app.press(Key::Enter);
    score(&mut app);
    lose(&mut app, mash_fire);
    app.assert_sees("New: 1. Ann, ");
    assert_eq!(app.focused().as_deref(), Some("Play again"));
    app.click("Watch replay");
    app.press(Key::Escape);
    app.assert_sees("Game over");
    assert_eq!(hall_after(&mut app).1.len(), 1);
}

#[test]
fn a_game_that_is_quit_before_scoring_stays_out_of_the_hall() {
    let mut app = playing();
    give_up(&mut app, "Quit");
    app.assert_sees("No score yet");
    assert_eq!(hall_after(&mut app).1, []);
}

#[test]
fn a_game_is_in_the_records_to_within_five_seconds_when_the_app_dies() {
    let mut app = playing();
    app.wait(12.0);
    app.holds_tasks = true;
    let (mut database, _) = Database::open(&DataFolder::new(Disk::default(), app.data_dir()));
    let [game] = database.games_defender(&Player::Guest).unwrap()[..] else { panic!() };
    assert!((1200..1220).contains(&game.ticks), "{} ticks", game.ticks);
    assert!(database.replay(game.id).unwrap().is_ok());
}
