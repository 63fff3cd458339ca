//! The coach: from a lost game through its review and lessons to puzzles and Insights.

use std::rc::Rc;
use std::time::Duration;

use eframe::egui::Key;
use profiles::DataFolder;
use records::{Database, GameId, Player, Timestamp};
use storage::Disk;
use tempfile::TempDir;
use twenty48::{Action, Board, Direction, Game, Seed, Settings};
use twenty48_ai::coach::{Coach, Judges, ModelPlayer};
use twenty48_ai::review::{Grade, MoveReview, Opinion};
use twenty48_ai::{Cancel, Level, Model};

use crate::accounts::{PASSWORD, as_ann, log_in, submit};
use crate::driver::{Driver, click_each};

/// A beginner's lost game, which ends with a 512 or less.
pub fn lost_game(seed: u64) -> Game {
    let mut game = Game::new(Settings::CLASSIC, Seed::Random(seed)).unwrap();
    while let Some(direction) = ModelPlayer::held_out(Level::Beginner).usual_move(game.board()) {
        game.apply(Action::Move(direction)).unwrap();
    }
    game
}

/// A data folder in which a guest has played `games`, oldest first.
pub fn folder_with(games: &[Game]) -> Rc<TempDir> {
    let folder = Rc::new(tempfile::tempdir().unwrap());
    let (mut database, _) = Database::open(&DataFolder::new(Disk::default(), folder.path()));
    for (second, game) in (0..).zip(games) {
        let date = Timestamp::from_second(second).unwrap();
        database.record_2048(&Player::Guest, GameId::generate(), game, date).unwrap();
    }
    folder
}

/// The coach that the app has in tests.
fn coach(level: Level) -> Coach {
    Coach::new(&Model::tiny(), &Judges::built_in(), level)
}

fn opinion(app: &Driver, level: Level) -> Opinion {
    coach(level).opinion(&app.board(), &Cancel::new()).unwrap()
}

fn play(app: &mut Driver, direction: Direction) {
    app.press([Key::ArrowUp, Key::ArrowDown, Key::ArrowLeft, Key::ArrowRight][direction.index()]);
}

/// Makes the best move of the puzzle that is coming, or else the next best, and gives its board.
fn answer(app: &mut Driver, level: Level, is_right: bool) -> Board {
    app.wait_for("Find the best move.");
    let (board, opinion) = (app.board(), opinion(app, level));
    play(app, if is_right { opinion.best } else { opinion.runner_up().unwrap() });
    board
}

fn rating(app: &Driver) -> u32 {
    app.stat("Puzzle rating").split(' ').next().unwrap().replace(',', "").parse().unwrap()
}

fn my_games(games: &[Game]) -> Driver {
    let mut app = Driver::open_in(folder_with(games), &[]);
    click_each(&mut app, &["Play as guest", "My games"]);
    app.wait_for("Not reviewed");
    app
}

fn reviewed(game: &Game) -> Driver {
    let mut app = my_games(std::slice::from_ref(game));
    app.click("Review");
    app.wait_for("Turning point: move");
    app
}

fn recorded_games(app: &Driver) -> usize {
    let (mut records, _) = Database::open(&DataFolder::new(Disk::default(), app.data_dir()));
    records.statistics(&Player::Guest, None).unwrap().listed
}

/// Repeats the first mistake, and then finds every better move.
fn learn(app: &mut Driver, game: &Game, lessons: &[MoveReview]) {
    for (index, lesson) in lessons.iter().enumerate() {
        assert_eq!(app.board(), game.position_after(lesson.turn).board);
        if index == 0 {
            play(app, lesson.played);
            app.assert_sees(&format!("Not {}. Try another move.", lesson.played));
            assert!(!app.sees(&format!("oving {}", lesson.best)), "{:#?}", app.texts());
        }
        play(app, lesson.best);
        app.assert_sees(&format!("Yes, {}!", lesson.best));
        app.press(Key::Enter);
    }
    app.assert_sees(&format!(
        "You found {} of {} at the first try.",
        lessons.len() - 1,
        lessons.len()
    ));
}

#[test]
fn a_lost_game_leads_through_its_review_and_lessons_to_a_puzzle_whose_rating_is_kept() {
    let game = lost_game(1);
    let (mut app, report) = (reviewed(&game), coach(Level::Beginner).review(&game));
    let first = report.turning_points()[0].first;
    app.assert_sees(&format!(
        "jammed on move {}. The game turned on move {},",
        game.moves(),
        first.number
    ));
    app.assert_sees("Judge: Beginner");
    assert_eq!(app.focused().as_deref(), Some("Learn from your mistakes"));
    app.press(Key::Enter);

    learn(&mut app, &game, &report.lessons());
    app.click("Go on to puzzles");
    answer(&mut app, Level::Beginner, true);
    let earned = rating(&app);
    assert!(earned > 1000, "{earned}");
    let mut app = app.reopen(&[]);
    click_each(&mut app, &["Play as guest", "Play 2048", "Puzzles"]);
    assert_eq!(
        (rating(&app), app.stat("Solved").as_str(), recorded_games(&app)),
        (earned, "1 / 1", 1)
    );
}

#[test]
fn a_lesson_accepts_any_move_that_is_good_enough() {
    let good = |opinion: Opinion| {
        Direction::ALL.into_iter().find(|&way| opinion.grade(way) == Some(Grade::Good))
    };
    let (game, index, direction) = (1..20)
        .find_map(|seed| {
            let lessons = coach(Level::Beginner).review(&lost_game(seed)).lessons().into_iter();
            lessons
                .enumerate()
                .find_map(|(index, it)| Some((lost_game(seed), index, good(it.opinion?)?)))
        })
        .unwrap();
    let mut app = reviewed(&game);
    app.click("Learn from your mistakes");
    (0..index).for_each(|_| app.click("Skip"));
    play(&mut app, direction);
    app.assert_sees(&format!("Yes, {direction} is good enough."));
    assert_eq!(app.stat("Right first time"), "1");
}

#[test]
fn the_level_follows_the_players_games_until_they_choose_one_and_the_review_follows_the_level() {
    let mut game = Game::new(Settings::CLASSIC, Seed::Random(1)).unwrap();
    while let Some(direction) = ModelPlayer::held_out(Level::Expert).usual_move(game.board()) {
        game.apply(Action::Autoplay(twenty48::Step::Move(direction))).unwrap();
    }
    let mut app = my_games(&[game.clone(), game, lost_game(1)]);
    app.press(Key::Enter);
    app.wait_for("Judge: Beginner");
    click_each(&mut app, &["Judge: Beginner", "Expert"]);
    let accuracy = coach(Level::Expert).review(&lost_game(1)).accuracy().unwrap();
    app.wait_for("Turning point: move");
    assert_eq!(app.stat("Accuracy"), format!("{accuracy:.0}%"));

    let mut app = app.reopen(&["2048"]);
    app.press(Key::F2);
    app.wait_for(": best");
    app.press(Key::P);
    click_each(&mut app, &["Judge: Expert", "Automatic"]);
    app.assert_sees("Judge: Beginner");
}

#[test]
fn a_hint_says_why_and_owns_up_to_a_rule_of_thumb() {
    let mut app = Driver::open(&["2048", "--board", "0 0 0 0/0 0 0 0/2 4 8 16/32 64 128 256"]);
    app.press(Key::F2);
    app.wait_for("It is the only move.");
    let mut app = Driver::open(&["2048", "--board", "8 16 32/16 8 64/0 64 16"]);
    app.press(Key::F2);
    app.wait_for("Rule of thumb: ");
}

#[test]
fn only_the_first_try_at_a_puzzle_is_rated_and_puzzles_leave_the_save_alone() {
    let mut app = crate::accounts::saves::playing(as_ann());
    let saved = app.board();
    app.click("Back");
    app.click("Puzzles");
    answer(&mut app, Level::Beginner, false);
    let lowered = rating(&app);
    app.wait(2.0);
    let best = opinion(&app, Level::Beginner).best;
    play(&mut app, best);
    assert!(lowered < 1000 && rating(&app) == lowered && app.sees("Yes, "));
    app.press(Key::Enter);
    app.wait_for("Find the best move.");
    app.click("Show the answer");
    assert!(rating(&app) < lowered && app.stat("Solved") == "0 / 2");

    let mut app = app.reopen(&[]);
    log_in(&mut app, "Ann", PASSWORD);
    app.click("Continue");
    assert_eq!(app.board(), saved);
}

#[test]
fn an_old_backup_takes_no_puzzle_progress_away_and_a_new_account_gets_it() {
    let (mut app, elsewhere) = (as_ann(), tempfile::tempdir().unwrap());
    let file = elsewhere.path().join("ann.twincade");
    let restore = |app: &mut Driver| {
        app.choose_file(&file);
        click_each(app, &["Restore", "Choose a file…"]);
        submit(app, &[PASSWORD]);
        app.wait_for("has been restored");
        click_each(app, &["Play 2048", "Puzzles"]);
        app.stat("Solved")
    };
    click_each(&mut app, &["Play 2048", "Puzzles"]);
    answer(&mut app, Level::Beginner, true);
    app.choose_file(&file);
    click_each(&mut app, &["Account: Ann", "Back up"]);
    app.wait_for("Backup written to");
    click_each(&mut app, &["Done", "Next puzzle"]);
    answer(&mut app, Level::Beginner, true);
    app.click("Account: Ann");
    assert_eq!([restore(&mut app), restore(&mut Driver::open(&[]))], ["2 / 2", "1 / 1"]);
}

#[test]
fn the_daily_puzzle_is_the_same_for_everyone_rated_once_and_new_the_next_day() {
    let daily = |mut app: Driver| {
        click_each(&mut app, &["Play 2048", "Puzzles", "Puzzles: Daily"]);
        (answer(&mut app, Level::Intermediate, true), app)
    };
    let mut guest = Driver::open(&[]);
    guest.click("Play as guest");
    let ((board, _), (anns, mut app)) = (daily(guest), daily(as_ann()));
    let earned = rating(&app);
    click_each(&mut app, &["Next puzzle", "Puzzles: Daily"]);
    app.wait_for("so this is not rated");
    assert_eq!([anns, answer(&mut app, Level::Intermediate, true)], [board; 2]);
    assert_eq!((rating(&app), app.stat("Daily streak").as_str()), (earned, "1"));

    app.platform.advance(Duration::from_hours(24));
    click_each(&mut app, &["Next puzzle", "Puzzles: Daily"]);
    assert_ne!(answer(&mut app, Level::Intermediate, true), board);
    assert_eq!(app.stat("Daily streak"), "2");
}

#[test]
fn a_reviewed_games_clear_mistakes_come_back_at_growing_intervals() {
    let game = lost_game(1);
    let boards: Vec<_> =
        coach(Level::Beginner).review(&game).puzzles(&game).iter().map(|it| it.board).collect();
    let mut app = reviewed(&game);
    app.sync();
    click_each(&mut app, &["Back", "Back", "Play 2048", "Puzzles"]);
    assert!(!boards.is_empty());
    for (days, words) in [(1, "Back again tomorrow"), (3, "Back again in 3 days")] {
        app.click("Puzzles: My mistakes");
        assert_eq!(app.stat("Mistakes due"), boards.len().to_string());
        for &board in &boards {
            assert_eq!(answer(&mut app, Level::Beginner, true), board);
            app.assert_sees(words);
            app.click("Next puzzle");
        }
        assert!(app.sees("No mistake is due.") && rating(&app) == 1000);
        app.click("Puzzles: Endless");
        app.platform.advance(Duration::from_hours(24 * days));
    }
}

#[test]
fn insights_review_recent_games_name_the_costliest_habits_and_lead_to_their_puzzles() {
    let mut app = my_games(&[1, 2, 3, 4].map(lost_game));
    app.click("View: Insights");
    app.wait_for("None of your recent games has been reviewed yet.");
    app.click("Review 4 games");
    app.wait_for("your last 4 reviewed games");
    let buttons: Vec<_> =
        app.texts().into_iter().filter(|it| it.starts_with("Practise: ")).collect();
    assert!(buttons.len() == 3 && !app.sees("A trend needs"), "{:#?}", app.texts());
    app.click(&buttons[1]);
    let theme = buttons[1].trim_start_matches("Practise: ");
    app.assert_sees(&format!("Theme: {theme}"));
    answer(&mut app, Level::Beginner, true);
    app.assert_sees(&format!("{theme} · "));
    click_each(&mut app, &["Back", "View: Games"]);
    app.wait_until(|app| app.sees("Accuracy") && !app.sees("Not reviewed"));
}
