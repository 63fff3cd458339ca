//! After a game: its debrief, practice, and Defender in My games.

use super::*;
use crate::driver::click_each;

/// Opens the app after a game of Standard, and gives that game's debrief.
fn after_a_novices_game(rules: u32, args: &[&str]) -> (Driver, defender::Debrief) {
    let (folder, replay) = folder_with_a_game(Mode::Standard, rules);
    let mut playback = defender::Playback::new(replay.recording);
    playback.scan(u32::MAX);
    let mut app = Driver::open_in(folder, args);
    app.sync();
    (app, playback.debrief().clone())
}

fn my_games() -> (Driver, defender::Debrief) {
    let (mut app, debrief) = after_a_novices_game(Recording::RULES_VERSION, &["defender"]);
    app.press(Key::Escape);
    app.click("My games");
    app.sync();
    (app, debrief)
}

fn clock(ticks: u32) -> String {
    format!("{}:{:02}", ticks / 120 / 60, ticks / 120 % 60)
}

#[test]
fn a_debrief_leads_to_the_replay_five_seconds_before_a_death_and_on_to_practising_that_level() {
    let (mut app, debrief) = my_games();
    app.click("Debrief");
    app.wait_for("Accuracy");
    assert_eq!(app.stat("Rescued"), debrief.rescues.len().to_string());
    assert_eq!(app.stat("Died"), debrief.people_lost.len().to_string());
    assert_eq!(app.stat("Accuracy"), format!("{}%", debrief.accuracy_percent().unwrap()));
    app.control(&format!("Practise level {}", debrief.advice().unwrap().level));

    let when = debrief.ships_lost.last().unwrap().when;
    let place = format!("Level {}, at {}", when.level, clock(when.tick));
    let row = app.texts().into_iter().find(|text| text.ends_with(&place)).unwrap();
    app.click(&row);
    app.wait(4.7);
    assert_eq!(app.stat("Ships"), "1");
    app.wait(0.4);
    assert_eq!(app.stat("Ships"), "0");
    app.assert_sees(&format!("Ships lost: {}.", debrief.ships_lost.len()));

    app.click(&format!("Practise level {}", when.level));
    assert_eq!([app.stat("Level"), app.stat("Ships")], [when.level.to_string(), "3".into()]);
}

#[test]
fn game_over_leads_to_a_debrief_whose_advice_is_about_what_happened() {
    let mut app = playing();
    lose(&mut app, |_| {});
    app.click("Debrief");
    app.wait_for("Accuracy: –");
    let texts = app.texts();
    let losses = |cause| {
        texts.iter().filter(|text| text.starts_with("Watch: ") && text.contains(cause)).count()
    };
    assert_eq!([losses("a mutant"), losses("The jump went wrong")], [2, 1]);
    app.assert_sees("You lost 2 ships to mutants, so turn and fire");
    app.click("Page: Levels");
    app.assert_sees("Level 1, not cleared after");
}

#[test]
fn practice_is_offered_up_to_the_highest_level_reached_and_never_ranks() {
    let (mut app, debrief) = after_a_novices_game(Recording::RULES_VERSION, &["defender"]);
    let reached = debrief.levels.len();
    app.click("Level to practise: more");
    app.assert_sees(&format!("Level to practise: {reached}"));
    (1..reached).for_each(|_| app.click("Level to practise: less"));
    app.click("Practice");
    assert_eq!(app.stat("Level"), "1");
    score(&mut app);
    app.press(Key::Escape);
    app.assert_sees("Practice is unranked");
    assert_eq!(hall_after(&mut app).1.len(), 1);
}

#[test]
fn my_games_opens_on_defender_after_a_game_of_it_with_a_chart_and_deletes_only_when_told_twice() {
    let (mut app, debrief) = my_games();
    app.click("View: Progress");
    app.assert_sees(&format!("Lately {}", debrief.levels.len()));
    click_each(&mut app, &["View: Games", "Delete"]);
    app.press(Key::Enter);
    app.sync();
    click_each(&mut app, &["Delete", "Delete"]);
    app.sync();
    app.assert_sees("No games here yet. Every game of Defender");
    app.click("Game: 2048");
    app.sync();
    app.assert_sees("Every game of 2048");
    assert_eq!(hall_after(&mut app).1, []);
}

#[test]
fn a_game_by_earlier_rules_is_in_a_list_of_its_own_and_can_be_watched() {
    let (mut app, _) = after_a_novices_game(1, &["defender"]);
    app.assert_sees("No score yet");
    app.click("Hall of fame");
    app.sync();
    app.assert_sees("Nobody has scored in this mode yet");
    click_each(&mut app, &["List: Earlier rules", "Watch number 1"]);
    app.wait_for("Scanner");
}

#[test]
fn the_dashboard_shows_the_score_to_beat_and_the_way_to_the_next_ship() {
    let (mut app, _) = after_a_novices_game(Recording::RULES_VERSION, &["defender"]);
    let best = app.stat("Your best");
    app.press(Key::Enter);
    app.assert_sees(&format!("Best {best}"));
    assert_eq!(app.stat("Levels to the next ship"), "3");
}
