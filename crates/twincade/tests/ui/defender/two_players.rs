//! Two at the controls, and the wingman.

use egui_kittest::kittest::Queryable;
use records::Contest;

use super::*;
use crate::driver::click_each;

fn pair() -> Driver {
    let mut app = Driver::open(&["defender"]);
    click_each(&mut app, &["Players: Two players", "Play"]);
    app
}

/// The ticks for which each seat held `control`.
fn held_by_each(recording: &Recording, control: Control) -> [usize; 2] {
    let holds = |seat: Seat, tick| recording.both_at(tick).unwrap()[seat.index()].holds(control);
    Seat::ALL.map(|seat| (0..recording.ticks()).filter(|&tick| holds(seat, tick)).count())
}

fn hold_fire(app: &Driver, pad: usize) {
    app.harness.state().pad_feed().send_from(pad, PadEvent::Button(PadButton::South, true));
}

#[test]
fn two_fly_at_once_from_the_two_ends_of_the_keyboard_with_the_scanner_between_their_views() {
    let mut app = pair();
    let [upper, scanner, lower] =
        ["Player 1", "Scanner", "Player 2"].map(|it| app.harness.get_by_label(it).rect());
    assert!(upper.bottom() < scanner.top() && scanner.bottom() < lower.top());
    app.assert_sees("with W and S, and hold Space to fire");
    app.assert_sees("with ↑ and ↓, and hold . to fire");
    for key in [Key::D, Key::ArrowLeft, Key::Period] {
        set_key(&mut app, key, true);
    }
    app.wait(0.5);
    let recording = recording(app);
    let held =
        [Control::Right, Control::Left, Control::Fire].map(|it| held_by_each(&recording, it));
    assert_eq!(held, [[60, 0], [0, 60], [0, 60]]);
}

#[test]
fn the_first_pad_is_the_second_players_and_the_next_is_the_firsts() {
    let mut app = pair();
    hold_fire(&app, 7);
    set_key(&mut app, Key::W, true);
    app.wait(0.5);
    hold_fire(&app, 3);
    app.wait(0.5);
    let recording = recording(app);
    assert_eq!(
        [Control::Fire, Control::Climb].map(|it| held_by_each(&recording, it)),
        [[60, 120], [120, 0]]
    );
}

#[test]
fn a_pairs_keys_can_be_changed_apart_from_a_solo_players() {
    let mut app = Driver::open(&["defender"]);
    click_each(&mut app, &["Controls", "Keys: Two players", "Brake, player 2: ;"]);
    app.press(Key::M);
    app.click("Keys: One player");
    app.control("Brake, key 2: M");
    let mut app = app.reopen(&["defender", "--players", "2"]);
    app.press(Key::M);
    assert_eq!(held_by_each(&recording(app), Control::Brake), [0, 1]);
}

#[test]
fn a_pair_enters_its_own_hall_and_has_a_tally_each_in_the_debrief() {
    let mut app = pair();
    let fly = |app: &mut Driver| {
        let climbs = app.harness.ctx.time() % 2.0 < 1.0;
        let keys = [(Key::D, true), (Key::Space, true), (Key::W, climbs), (Key::S, !climbs)];
        for (key, down) in keys {
            set_key(app, key, down);
        }
    };
    play_until(&mut app, fly, |app| points(app) >= 600);
    give_up(&mut app, "Quit");
    app.type_text("Ada and Bo");
    app.click("Hall of fame");
    app.sync();
    app.assert_sees("New: 1. Ada and Bo");
    app.click("List: One player");
    app.assert_sees("Nobody has scored");
    click_each(&mut app, &["Back", "Back", "My games"]);
    app.sync();
    app.click("Debrief");
    app.wait_for("Player 2, Aliens: 0");
    assert!(app.stat("Player 1, Aliens").parse::<u32>().unwrap() >= 4);
}

#[test]
fn play_in_the_hall_starts_a_game_for_the_list_on_show() {
    let mut app = Driver::open(&["defender"]);
    click_each(&mut app, &["Hall of fame", "List: Two players", "Play"]);
    app.assert_sees("Player 2");
}

#[test]
fn a_pair_from_the_command_line_is_shown_its_own_keys() {
    let mut app = Driver::open(&["defender", "--players", "2"]);
    app.press(Key::Escape);
    app.click("Controls");
    app.control("Brake, player 2: ;");
}

#[test]
fn a_downed_pilot_is_told_to_steer_and_the_partner_where_to_fly() {
    let setup =
        Setup::new(Mode::Standard, 1).with_crew(Crew::Pair).unwrap().with_level(12).unwrap();
    let is_called = |world: &World| {
        let alerts = Seat::ALL.into_iter().flat_map(|seat| world.alerts_for(seat));
        alerts.into_iter().any(|it| it.kind == defender::AlertKind::Ejection && it.arrow.is_some())
    };
    let mut app = watching(&flown(setup, Skill::Novice, is_called));
    play_until(&mut app, |_| {}, |app| app.sees("Catch your partner to the "));
    app.assert_sees("Steer your parachute");
}

#[test]
fn a_wingman_fights_beside_a_player_who_keeps_both_sets_of_keys_and_the_game_does_not_rank() {
    let mut app = Driver::open(&["defender"]);
    click_each(&mut app, &["Players: Wingman", "Play"]);
    app.press(Key::K);
    play_until(&mut app, |_| {}, |app| points(app) >= 600);
    app.press(Key::Escape);
    app.assert_sees("With a wingman, a game is unranked");
    let mut database = hall_after(&mut app).0;
    for crew in [Crew::Solo, Crew::Pair, Crew::Wingman] {
        assert_eq!(database.hall_defender(Contest { mode: Mode::Standard, crew }), Ok(vec![]));
    }
    assert_eq!(held_by_each(&recording(app), Control::Fire)[0], 1);
}

#[test]
fn a_phone_offers_the_wingman_in_a_single_view_and_no_second_player() {
    let mut app = Driver::open(&["defender"]);
    app.resize(844.0, 390.0);
    assert!(!app.sees("Two players"));
    click_each(&mut app, &["Players: Wingman", "Play"]);
    assert!(app.sees("Scanner") && !app.sees("Player 1"));
    assert_eq!(recording(app).setup().crew(), Crew::SingleViewWingman);
}
