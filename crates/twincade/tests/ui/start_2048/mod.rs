//! 2048's start screen.

mod editor;

use eframe::egui::accesskit::Role;
use eframe::egui::{Event, Key};
use egui_kittest::kittest::{NodeT, Queryable};

use crate::driver::{Driver, click_each};

const MODES: [&str; 6] = ["Classic", "Custom", "Time attack", "Obstacles", "Props", "Daily"];

fn start_screen() -> Driver {
    from_home(Driver::open(&["defender"]))
}

fn from_home(mut app: Driver) -> Driver {
    app.press(Key::Escape);
    app.click("Play 2048");
    app
}

fn play(app: &mut Driver) {
    app.click("Play");
    if app.sees("Got it") {
        app.click("Got it");
    }
}

fn paste(app: &mut Driver, text: &str) {
    app.send(Event::Paste(text.to_owned()));
    app.settle();
}

/// The value between the buttons of the stepper called `name`.
fn setting(app: &Driver, name: &str) -> String {
    let value = |text: String| Some(text.strip_prefix(name)?.strip_prefix(": ")?.to_owned());
    app.texts().into_iter().filter_map(value).find(|value| value != "less").unwrap()
}

fn can_play(app: &Driver) -> bool {
    !app.control("Play").accesskit_node().is_disabled()
}

#[track_caller]
fn check_board(app: &Driver, expected: &str) {
    assert_eq!(app.board().to_string(), expected);
}

/// Checks that `reason` stands right under the control `field`, and that the game cannot start.
#[track_caller]
fn check_refused(app: &Driver, field: &str, reason: &str) {
    let is_label = |node: &egui_kittest::Node<'_>| node.accesskit_node().role() == Role::Label;
    let message = app.harness.query_all_by_label_contains(reason).find(is_label).unwrap();
    let below = message.rect().top() - app.control(field).rect().bottom();
    assert!((0.0..16.0).contains(&below) && !can_play(app), "{below}");
}

#[test]
fn every_mode_has_a_card_with_its_goal_and_its_best_score() {
    let app = start_screen();
    for mode in MODES {
        app.control(mode);
    }
    for text in ["Merge your way to 2048.", "Make 256 before", "5×5 · Island", "2026-03-14"] {
        app.assert_sees(text);
    }
    assert_eq!(app.texts().iter().filter(|text| *text == "No score yet").count(), MODES.len() + 1);
    assert_eq!(app.focused().as_deref(), Some("Play"));
}

#[test]
fn every_mode_starts_with_its_settings() {
    let mut app = start_screen();
    for (mode, size) in MODES.into_iter().zip(["4x4", "5x5", "4x4", "5x5", "4x4", "4x4"]) {
        app.click(mode);
        play(&mut app);
        app.assert_sees(&format!("2048 · {mode}"));
        assert_eq!(app.board().size().to_string(), size);
        assert_eq!(app.board().wall_count(), usize::from(mode == "Obstacles"));
        app.click("Back");
    }
}

#[test]
fn the_keyboard_alone_picks_a_mode_and_starts_it() {
    let mut app = start_screen();
    let found = (0..20).any(|_| {
        app.press(Key::Tab);
        app.focused().as_deref() == Some("Props")
    });
    app.press(Key::Enter);
    assert!(found && app.sees("You start with one of each prop"));
    app.press(Key::Enter);
    app.assert_sees("2048 · Props");
}

#[test]
fn the_card_tells_when_the_days_ranked_attempt_is_spent() {
    let mut app = start_screen();
    app.click("Daily");
    app.assert_sees("only the day’s first attempt is ranked");
    play(&mut app);
    for key in [Key::ArrowLeft, Key::ArrowUp, Key::ArrowRight, Key::ArrowDown].repeat(3) {
        app.press(key);
    }
    let score = app.stat("Score");
    click_each(&mut app, &["Back", "Leave"]);
    app.assert_sees("You have made today’s ranked attempt.");
    app.assert_sees(&format!("Best {score}"));
}

#[test]
fn continue_shows_the_saved_game_and_goes_on_with_it() {
    let mut app = crate::accounts::as_ann();
    app.click("Play 2048");
    assert!(!app.sees("Continue"));
    paste(&mut app, "8 0 8/0 0 0");
    play(&mut app);
    app.press(Key::ArrowLeft);
    app.wait(3.0);
    let board = app.board();
    app.click("Back");
    app.sync();
    app.assert_sees("Continue · Custom");
    app.assert_sees("1 move · 0:03 · score 16");
    app.assert_sees("Unranked best 16");
    app.click("Continue");
    assert_eq!(app.board(), board);
}

#[test]
fn the_target_follows_the_time_limit_until_the_player_picks_one() {
    let mut app = start_screen();
    click_each(&mut app, &["Time attack", "Minutes: 10"]);
    assert_eq!(setting(&app, "Target"), "1024");
    click_each(&mut app, &["Target: more", "Minutes: 1"]);
    assert_eq!(setting(&app, "Target"), "2048");
}

#[test]
fn the_target_follows_a_small_board_down_and_back_up() {
    for mode in ["Custom", "Props"] {
        let mut app = start_screen();
        app.click(mode);
        while setting(&app, "Rows") != "3" {
            click_each(&mut app, &["Rows: less", "Columns: less"]);
        }
        assert_eq!((setting(&app, "Target").as_str(), can_play(&app)), ("1024", true));
        click_each(&mut app, &["Rows: less", "Columns: less"]);
        assert_eq!((setting(&app, "Target").as_str(), can_play(&app)), ("32", true));
        click_each(&mut app, &["Rows: more", "Columns: more"].repeat(2));
        assert_eq!(setting(&app, "Target"), "2048");
        click_each(&mut app, &["Target: less", "Rows: more"]);
        assert_eq!(setting(&app, "Target"), "1024");
    }
}

#[test]
fn walls_that_do_not_fit_are_refused_beside_their_field() {
    let mut app = start_screen();
    click_each(&mut app, &["Obstacles", "Next walls", "Rows: less", "Rows: less", "Rows: less"]);
    click_each(&mut app, &["Next walls"]);
    check_refused(&app, "Next walls", "Pillars does not fit this board.");
}

#[test]
fn the_wall_layouts_go_round() {
    let mut app = start_screen();
    click_each(&mut app, &["Obstacles", "Previous walls", "Previous walls"]);
    assert_eq!(setting(&app, "Walls"), "Random walls");
    app.click("Next walls");
    assert_eq!(setting(&app, "Walls"), "Cornerstone");
}

#[test]
fn custom_can_be_endless() {
    let mut app = start_screen();
    app.click("Custom");
    click_each(&mut app, &["Rows: less", "Columns: less"].repeat(3));
    app.click("Target: more");
    assert_eq!((setting(&app, "Target").as_str(), can_play(&app)), ("Endless", true));
}

#[test]
fn the_last_choices_are_remembered() {
    let mut app = start_screen();
    paste(&mut app, "2 #/0 0");
    click_each(&mut app, &["Start: Random", "Obstacles", "Next walls", "Columns: more"]);
    let mut app = from_home(app.reopen(&["defender"]));
    assert_eq!([setting(&app, "Walls"), setting(&app, "Columns")], ["Corners", "6"]);
    click_each(&mut app, &["Custom", "Start: Own layout", "Paint or paste"]);
    check_board(&app, "2 #/0 0");
}

#[test]
fn how_to_play_opens_on_request_and_tells_of_the_selected_mode() {
    let mut app = start_screen();
    app.click("Props");
    app.press(Key::F1);
    app.assert_sees("Hammer removes a tile");
    app.press(Key::Escape);
    assert!(!app.sees("Got it") && app.sees("Time attack"));
}

#[test]
fn a_pasted_board_gets_a_target_above_its_tiles() {
    let mut app = start_screen();
    paste(&mut app, "[[4096,0,0,0],[0,0,0,0],[0,0,0,0],[0,0,0,2]]");
    app.assert_sees("4×4 · Own layout");
    assert_eq!(app.focused().as_deref(), Some("Play"));
    assert_eq!((setting(&app, "Target").as_str(), can_play(&app)), ("8192", true));
}

#[test]
fn no_control_leaves_the_window_or_lies_on_another() {
    let mut app = start_screen();
    paste(&mut app, "2 0/0 0");
    for step in ["Paint or paste", "Done"] {
        for (width, height) in [(640.0, 480.0), (480.0, 640.0), (720.0, 1280.0), (1920.0, 1080.0)] {
            app.resize(width, height);
            let roles = [Role::Button, Role::RadioButton, Role::Grid];
            let controls = roles.iter().flat_map(|&role| app.harness.query_all_by_role(role));
            let rects: Vec<_> = controls.map(|node| node.rect().shrink(0.5)).collect();
            for (index, rect) in rects.iter().enumerate() {
                assert!(
                    app.harness.ctx.content_rect().contains_rect(*rect) && rect.height() > 24.0
                );
                assert!(!rects[..index].iter().any(|other| other.intersects(*rect)), "{rect:?}");
            }
        }
        app.click(step);
    }
}

#[test]
fn the_hall_of_fame_opens_on_the_chosen_mode() {
    let mut app = start_screen();
    app.click("Time attack");
    play(&mut app);
    for key in [Key::ArrowLeft, Key::ArrowDown, Key::ArrowRight].repeat(4) {
        app.press(key);
    }
    click_each(&mut app, &["Back", "Leave", "Hall of fame"]);
    (0..2).for_each(|_| app.sync());
    app.assert_sees("4×4 · 3 min");
    app.assert_sees("Watch");
}

#[test]
fn a_phone_paints_with_a_tile_that_is_doubled_and_halved() {
    let mut app = start_screen();
    app.resize(360.0, 640.0);
    paste(&mut app, "0 0/0 2");
    click_each(
        &mut app,
        &["Paint or paste", "Tile: more", "Tile: more", "Tile: more", "Tile: less"],
    );
    app.harness.get_by_label("Row 1, column 2: empty").click();
    app.settle();
    check_board(&app, "0 8/0 2");
}
