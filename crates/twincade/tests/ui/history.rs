//! My games, the 2048 hall of fame and replay files.

use std::fs;
use std::rc::Rc;

use eframe::egui::Key;
use profiles::DataFolder;
use records::{Database, GameId, Mistakes, Player, Replay, Timestamp};
use storage::Disk;
use twenty48::{Action, Date, Game, Help, Mode, Seed, Settings};

use crate::driver::Driver;

fn played(settings: Settings, moves: usize) -> Game {
    let mut game = Game::new(settings, Seed::Random(1)).unwrap();
    for _ in 0..moves {
        let _ = game.apply(Action::KeepPlaying);
        let direction = game.board().legal_moves().next().unwrap();
        game.apply(Action::Move(direction)).unwrap();
    }
    game
}

/// Opens the home screen's `link` as a guest who has played `games`, oldest first.
fn open(link: &str, games: &[Game]) -> Driver {
    let folder = Rc::new(tempfile::tempdir().unwrap());
    let (mut database, _) = Database::open(&DataFolder::new(Disk::default(), folder.path()));
    for (day, game) in (0..).zip(games) {
        let (id, date) = (GameId::generate(), Timestamp::from_second(day * 86_400).unwrap());
        database.record_2048(&Player::Guest, id, game, date).unwrap();
        if day == 0 {
            database.keep_review(&Player::Guest, id, Some(87.0), &Mistakes::default()).unwrap();
        }
    }
    let mut app = Driver::open_in(folder, &[]);
    app.click("Play as guest");
    click(&mut app, link);
    app
}

/// Clicks, and waits for the two questions that a screen may put to the records in turn.
fn click(app: &mut Driver, label: &str) {
    app.click(label);
    app.sync();
    app.sync();
}

fn lists(app: &Driver, text: &str) -> bool {
    app.texts().iter().any(|each| each == text)
}

#[test]
fn with_no_games_both_screens_say_so() {
    open("My games", &[]).assert_sees("No games here yet");
    open("Hall of fame", &[]).assert_sees("Nobody has a ranked score here yet");
}

#[test]
fn my_games_are_paged_newest_first_and_can_keep_to_one_mode() {
    let mut games: Vec<_> = (1..=9).map(|moves| played(Settings::CLASSIC, moves)).collect();
    games.push(played(Settings::usual(Mode::Props, Date::EPOCH), 10));
    let mut app = open("My games", &games);
    assert!(lists(&app, "Page 1 of 2") && lists(&app, "10 moves") && !lists(&app, "1 move"));
    click(&mut app, "Next");
    assert!(lists(&app, "1 move") && lists(&app, "87%") && !lists(&app, "10 moves"));
    click(&mut app, "Mode: Props");
    assert!(!lists(&app, "Page 1 of 1") && lists(&app, "10 moves") && !lists(&app, "9 moves"));
}

#[test]
fn statistics_show_the_figures_and_the_four_charts() {
    let won = played(Settings::Classic { target: "16".parse().unwrap() }, 40);
    let mut app = open("My games", &[won.clone(), played(Settings::CLASSIC, 1)]);
    click(&mut app, "View: Statistics");
    let figures = ["Games", "Top score", "Win rate", "Accuracy"].map(|name| app.stat(name));
    assert_eq!(figures, ["2", &won.score().to_string(), "50%", "87%"]);
    app.assert_sees(&format!("{}: 1 game", won.board().largest_tile().unwrap()));
    app.assert_sees(&format!("Lately {}", won.score().div_ceil(2)));
    app.assert_sees("Lately 50%");
    app.assert_sees("Lately 87%");
    assert!(!app.sees("Only games that you played yourself"));
}

#[test]
fn statistics_say_why_they_count_fewer_games_than_are_listed() {
    let painted = played(Settings::from_layout("2 2 0/0 0 0".parse().unwrap()), 2);
    let mut app = open("My games", &[played(Settings::CLASSIC, 9), painted]);
    app.assert_sees("Unfinished · unranked");
    click(&mut app, "View: Statistics");
    assert_eq!(app.stat("Games"), "1");
    app.assert_sees("Only games that you played yourself");
}

#[test]
fn the_hall_of_fame_keeps_assisted_games_and_other_modes_apart() {
    let (fair, mut helped) = (played(Settings::CLASSIC, 20), played(Settings::CLASSIC, 0));
    helped.apply(Action::Assist(Help::Hint)).unwrap();
    for &step in played(Settings::CLASSIC, 40).steps() {
        helped.apply(step.into()).unwrap();
    }
    let scores = [&fair, &helped].map(|game| game.score().to_string());
    let listed =
        |app: &Driver| scores.each_ref().map(|score| app.sees(&format!("Guest, {score}, ")));
    let mut app = open("Hall of fame", &[fair, helped]);
    assert_eq!(listed(&app), [true, false]);
    click(&mut app, "List: Assisted");
    assert_eq!(listed(&app), [false, true]);
    click(&mut app, "Mode: Daily");
    assert_eq!(listed(&app), [false, false]);
}

#[test]
fn an_export_that_fails_says_so() {
    let mut app = open("My games", &[played(Settings::CLASSIC, 20)]);
    std::fs::write(app.data_dir().join("replays"), "in the way").unwrap();
    click(&mut app, "Export");
    click(&mut app, "Twincade replay");
    app.assert_sees("The replay could not be exported");
}

#[test]
fn export_writes_a_file_that_reads_back_and_says_where() {
    let game = played(Settings::CLASSIC, 20);
    let mut app = open("My games", std::slice::from_ref(&game));
    click(&mut app, "Export");
    click(&mut app, "Twincade replay");
    let file = app.data_dir().join("replays").read_dir().unwrap().next().unwrap().unwrap().path();
    app.assert_sees(&format!("Replay exported to {}", file.display()));
    assert_eq!(Replay::read(&Disk::default(), &file), Ok(Replay::of_2048(&game)));
    click(&mut app, "Open a game");
    app.assert_sees(file.file_stem().unwrap().to_str().unwrap());
}

#[test]
fn a_bad_replay_file_is_refused_with_the_cause() {
    let mut app = open("My games", &[]);
    let text = Replay::of_2048(&played(Settings::CLASSIC, 20)).encode().unwrap();
    let path = app.data_dir().join("bad.replay");
    for (from, to, words) in [
        ("\"steps\": \"", "\"steps\": \"h11", "move 1 is illegal"),
        ("\"moves\": 20", "\"moves\": 7", "“moves” as 7, but playing it gives 20"),
        ("\"version\": 1", "\"version\": 3", "newer version"),
        ("}", "", "damaged"),
    ] {
        fs::write(&path, text.replace(from, to)).unwrap();
        click(&mut app, "Open a game");
        app.choose_file(&path);
        click(&mut app, "Choose a file…");
        app.assert_sees(words);
        app.press(Key::Escape);
    }
}

#[test]
fn a_listed_game_is_reviewed_in_one_click_and_keeps_its_accuracy() {
    let game = played(Settings::CLASSIC, 30);
    let mut app = open("My games", &[played(Settings::CLASSIC, 1), game.clone()]);
    app.assert_sees("Not reviewed");
    app.press(Key::Enter);
    app.wait_for(&format!("Review · Classic, {}", game.score()));
    app.wait_until(|app| !app.sees("Judging move"));
    app.press(Key::Escape);
    app.wait_until(|app| app.sees("My games") && !app.sees("Not reviewed"));
}

#[test]
fn a_game_is_watched_from_the_list_the_hall_of_fame_or_a_file() {
    let game = played(Settings::CLASSIC, 30);
    let title = format!("Replay · Classic, {}", game.score());
    for (link, watch) in [("My games", "Watch"), ("Hall of fame", "Watch number 1")] {
        let mut app = open(link, std::slice::from_ref(&game));
        click(&mut app, watch);
        app.assert_sees(&title);
    }
    let mut app = open("My games", &[]);
    let path = app.data_dir().join("a game.replay");
    Replay::of_2048(&game).write(&Disk::default(), &path).unwrap();
    click(&mut app, "Open a game");
    click(&mut app, "Choose a file…");
    app.assert_sees("Choose a replay of either game");
    app.choose_file(&path);
    click(&mut app, "Choose a file…");
    app.assert_sees(&title);
}

#[test]
fn a_game_is_deleted_after_a_question_that_enter_declines() {
    let mut app = open("My games", &[played(Settings::CLASSIC, 7), played(Settings::CLASSIC, 9)]);
    app.click("Delete");
    app.press(Key::Enter);
    assert!(lists(&app, "7 moves") && !app.sees("Delete this game?"));
    app.click("Delete");
    click(&mut app, "Delete");
    assert!(lists(&app, "9 moves") && !lists(&app, "7 moves"));
}

#[test]
fn a_replay_that_takes_long_to_check_shows_that_work_goes_on() {
    let mut app = open("My games", &[played(Settings::CLASSIC, 20)]);
    app.click("Export");
    app.wait(20.0);
    app.assert_sees("Checking the replay");
    app.wait_for("Twincade replay");
    app.click("Twincade replay");
    app.wait_for("Replay exported");
}
