//! What a page asks of the app: links, Back and Share.

use std::time::Duration;

use eframe::egui::{Key, Modifiers, OutputCommand};
use ui_kit::abilities::Abilities;

use crate::accounts::as_ann;
use crate::driver::{Driver, FRAME};

const ADDRESS: &str = "https://example.org/arcade/";
/// Left ends this game, whichever tile comes.
const LAST_MOVE: &str = "2048/board/0-8/16-32";

fn in_a_page(mut app: Driver) -> Driver {
    let (address, reserved_commands) = (Some(ADDRESS.into()), &[Key::N]);
    Abilities { can_quit: false, address, reserved_commands, ..Abilities::default() }
        .install(&app.harness.ctx);
    app.settle();
    app
}

fn follow(app: &mut Driver, link: &str) {
    app.harness.state_mut().open_link(link);
    app.sync();
}

fn go_back(app: &mut Driver) -> Option<usize> {
    app.harness.state_mut().go_back();
    app.sync();
    app.harness.state().depth()
}

/// Presses Share, and gives what that copied.
fn share(app: &mut Driver) -> String {
    app.wait(1.0);
    app.control("Share").click_accesskit();
    app.frame_after(FRAME);
    match &app.harness.output().platform_output.commands[..] {
        [OutputCommand::CopyText(text)] => text.clone(),
        other => panic!("copied {other:?}"),
    }
}

#[test]
fn a_finished_game_is_shared_as_a_link_that_shows_it() {
    let mut app = in_a_page(Driver::open(&[]));
    assert!(!app.sees("Quit"));
    follow(&mut app, LAST_MOVE);
    app.press(Key::ArrowLeft);
    let (board, link) = (app.board(), share(&mut app));

    let mut friend = in_a_page(Driver::open(&[]));
    follow(&mut friend, link.strip_prefix(ADDRESS).unwrap().strip_prefix('#').unwrap());
    friend.press(Key::End);
    friend.wait(1.0);
    assert_eq!(friend.board(), board);
    assert_eq!(share(&mut friend), link);
}

#[test]
fn a_link_that_cannot_be_opened_says_why_and_leaves_the_game_alone() {
    let mut app = in_a_page(Driver::open(&["2048"]));
    let (board, long) = (app.board(), "a".repeat(8001));
    let links = [
        ("2048/hard", "leads nowhere"),
        (long.as_str(), "8,000"),
        ("replay/AAAA", "not a game that Twincade can read"),
    ];
    for (link, why) in links {
        follow(&mut app, link);
        app.assert_sees(why);
        app.wait(1.0);
        assert_eq!(go_back(&mut app), Some(2));
        assert!(!app.sees(why));
        assert_eq!(app.board(), board);
    }
}

#[test]
fn back_goes_back_a_screen_but_pauses_defender_first() {
    let mut app = in_a_page(Driver::open(&["2048"]));
    assert_eq!([(); 3].map(|()| go_back(&mut app)), [Some(1), Some(0), Some(0)]);
    let mut app = in_a_page(Driver::open(&["defender", "--seed", "1"]));
    assert_eq!(go_back(&mut app), Some(2));
    app.assert_sees("Paused");
    assert_eq!(go_back(&mut app), Some(1));
}

#[test]
fn a_shortcut_that_the_browser_keeps_takes_alt() {
    let mut app = in_a_page(Driver::open(&["2048"]));
    for key in [Key::ArrowLeft, Key::ArrowUp, Key::ArrowRight] {
        app.press(key);
    }
    app.press_with(Modifiers::ALT, Key::N);
    app.assert_sees("Start a new game?");
}

#[test]
fn the_dailys_result_has_the_streak_and_no_tiles() {
    let mut app = in_a_page(as_ann());
    let mut results = Vec::new();
    for days_later in [0, 1, 2] {
        app.platform.advance(Duration::from_hours(24 * days_later));
        follow(&mut app, "2048/daily");
        while !app.sees("No moves left") {
            for key in [Key::ArrowLeft, Key::ArrowUp, Key::ArrowRight, Key::ArrowDown].repeat(10) {
                app.send_key(Modifiers::NONE, key, true);
                app.send_key(Modifiers::NONE, key, false);
            }
            app.settle();
        }
        results.push((share(&mut app), app.stat("Score"), app.stat("Moves")));
    }
    let days = [("14", "1 day"), ("15", "2 days"), ("17", "1 day")];
    for ((result, score, moves), (day, streak)) in results.into_iter().zip(days) {
        let lines = [
            format!("Twincade 2048 · Daily 2026-03-{day}"),
            format!("{score} points in {moves} moves"),
            format!("Streak: {streak}"),
            format!("{ADDRESS}#2048/daily"),
        ];
        assert_eq!(result, lines.join("\n"));
    }
}
