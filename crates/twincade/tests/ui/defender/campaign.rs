//! The campaign: its cards, its medals and planets, and its ending.

use super::*;
use crate::driver::click_each;

fn from_level(level: u32) -> Setup {
    Setup::new(Mode::Campaign, 1).with_level(level).unwrap()
}

/// The Planets screen of a guest who has just reached the second planet.
fn planets() -> (Driver, defender::Medals) {
    let replay = flown(from_level(1), Skill::Ace, |world| world.level() == 4);
    let mut app = Driver::open_in(folder_with_replay(&replay), &["defender", "--mode", "campaign"]);
    app.click("Planets and medals");
    app.sync();
    (app, replay.outcome.medals)
}

#[test]
fn each_planet_opens_with_the_card_of_its_new_alien() {
    let cards = [
        (1, "Verdance", "Hauler"),
        (4, "Cinder", "Lancer"),
        (7, "Rime", "Warden"),
        (10, "Umbra", "Snatcher"),
    ];
    for (level, planet, alien) in cards {
        let mut app =
            Driver::open(&["defender", "--mode", "campaign", "--level", &level.to_string()]);
        app.assert_sees(&format!("New: the {alien}"));
        app.wait(5.5);
        app.assert_sees(&format!("{planet}, wave 1. Defend 12 people"));
        assert_eq!(app.stat("Multiplier"), "×1");
    }
}

#[test]
fn a_mothership_is_announced_and_worn_down_and_the_tally_shows_the_medals() {
    let is_tallied =
        |world: &World| matches!(world.phase(), Phase::Cleared(it) if it.elapsed() > 240);
    let mut app = watching(&flown(from_level(3), Skill::Ace, is_tallied));
    play_until(&mut app, |_| {}, |app| app.sees("The Harrow. Mothership!"));
    assert_eq!(app.stat("The Harrow"), "100%");
    play_until(&mut app, |_| {}, |app| app.sees("The core is open"));
    assert!(app.stat("The Harrow").trim_end_matches('%').parse::<u32>().unwrap() < 70);
    play_until(&mut app, |_| {}, |app| app.sees("Verdance is saved"));
    app.assert_sees("Medal won: No ship lost");
}

#[test]
fn the_last_mothership_is_followed_by_the_ending() {
    let is_over = |world: &World| world.phase() == Phase::Over;
    let mut games = (1..).map(|seed| {
        flown(Setup::new(Mode::Campaign, seed).with_level(12).unwrap(), Skill::Ace, is_over)
    });
    let replay = games.find(|replay| replay.outcome.won).unwrap();
    let mut app = watching(&replay);
    play_until(
        &mut app,
        |app| app.press(Key::ArrowRight),
        |app| app.sees("All four planets are free"),
    );
    assert_eq!(app.stat("Final score").replace(',', ""), replay.outcome.score.to_string());
}

#[test]
fn medals_survive_a_restart_and_only_a_planet_that_was_reached_can_be_started_from() {
    let (app, medals) = planets();
    let mut app = app.reopen(&["defender"]);
    app.click("Planets and medals");
    app.sync();
    assert_eq!(app.stat("Medals"), format!("{} of 36", medals.count()));
    app.assert_sees("Verdance. Wave 1: Everyone alive, No ship lost, Under par");
    app.assert_sees("Reach Rime to start from here");
    app.click("Start from Cinder");
    assert_eq!(app.stat("Level"), "4");
    app.press(Key::Escape);
    app.assert_sees("Only whole runs enter the hall of fame");
}

#[test]
fn a_run_from_the_first_planet_counts_for_the_hall_of_fame() {
    let (mut app, _) = planets();
    let verdance = app.texts().into_iter().find(|text| text.starts_with("Verdance. ")).unwrap();
    click_each(&mut app, &[&verdance, "Start from Verdance"]);
    app.press(Key::Escape);
    app.assert_sees("still counts for the hall of fame");
}

#[test]
fn controls_shows_the_campaigns_aliens_and_scores() {
    let mut app = Driver::open(&["defender", "--mode", "campaign"]);
    app.click("Controls");
    for text in ["Warden: +300", "Core: +2,000", "A passenger freezes after: 15 s", "to ×8"] {
        app.assert_sees(text);
    }
}
