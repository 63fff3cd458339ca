//! The replay viewer and the review of 2048.

use std::rc::Rc;

use eframe::egui::{Key, Modifiers};
use profiles::DataFolder;
use records::{Database, Player, Replay};
use storage::Disk;
use twenty48::{Action, Direction, Game, Seed, Settings, Step};
use twenty48_ai::coach::{Coach, Judges, Report};
use twenty48_ai::review::MoveReview;
use twenty48_ai::{Level, Model};

use crate::driver::Driver;

/// Moving left jams this board whatever falls, and moving down saves it.
const KNIFE_EDGE: &str = "2 4 8/8 16 32/0 64 8";

fn game_on(board: &str) -> Game {
    Game::new(Settings::from_layout(board.parse().unwrap()), Seed::Chosen(4)).unwrap()
}

/// Goes round the four directions for at most `steps`.
fn stirred(mut game: Game, steps: usize) -> Game {
    let round = [Direction::Up, Direction::Right, Direction::Down, Direction::Left];
    for direction in round.into_iter().cycle() {
        if game.is_over() || game.steps().len() == steps {
            break;
        }
        game.apply(Action::Autoplay(Step::Move(direction))).ok();
    }
    game
}

fn poor_game() -> Game {
    stirred(game_on("2 0 0/0 0 0/0 0 2"), usize::MAX)
}

/// What the library says of a board that is not 4x4, for which no model is asked.
fn expected(game: &Game) -> Report {
    Coach::new(&Model::tiny(), &Judges::untrained(), Level::Beginner).review(game)
}

fn watch(game: &Game) -> Driver {
    let folder = Rc::new(tempfile::tempdir().unwrap());
    let path = folder.path().join("game.replay");
    Replay::of_2048(game).write(&Disk::default(), &path).unwrap();
    let mut app = Driver::open_in(folder, &["replay", path.to_str().unwrap()]);
    app.wait_for("Replay · ");
    app
}

fn review(game: &Game) -> Driver {
    let mut app = watch(game);
    app.click("Review this game");
    app.wait_until(|app| app.sees("Review · ") && !app.sees("Judging move"));
    app
}

#[track_caller]
fn check_shows(app: &Driver, game: &Game, judged: &MoveReview) {
    app.assert_sees(&format!("Move {} of {}", judged.number, game.moves()));
    assert_eq!(app.board(), game.position_after(judged.turn).board);
}

#[test]
fn a_replay_plays_pauses_and_changes_speed() {
    let mut app = watch(&stirred(Game::new(Settings::CLASSIC, Seed::Chosen(1)).unwrap(), 40));
    app.wait(1.0);
    assert_eq!(app.stat("Moves"), "4");
    app.press(Key::Space);
    app.wait(1.0);
    assert_eq!(app.stat("Moves"), "4");
    app.click("Speed: more");
    app.click("Play");
    app.wait(1.0);
    assert_eq!(app.stat("Moves"), "12");
}

#[test]
fn a_replay_can_be_wound_to_any_move_and_starts_over_from_its_end() {
    let game = poor_game();
    let mut app = watch(&game);
    app.press(Key::End);
    assert_eq!((app.board(), app.stat("Score")), (*game.board(), game.score().to_string()));
    app.press(Key::ArrowLeft);
    assert_eq!(app.board(), game.position_after(game.steps().len() - 1).board);
    app.press(Key::ArrowRight);
    app.press(Key::Space);
    assert_eq!(app.board(), game.position_after(0).board);
}

#[test]
fn an_exported_replay_is_the_same_game() {
    let game = poor_game();
    let mut app = watch(&game);
    app.press_with(Modifiers::COMMAND, Key::S);
    app.click("Twincade replay");
    app.sync();
    let file = app.data_dir().join("replays").read_dir().unwrap().next().unwrap().unwrap();
    assert_eq!(Replay::read(&Disk::default(), &file.path()), Ok(Replay::of_2048(&game)));
}

#[test]
fn a_review_opens_on_the_costliest_move_and_lists_the_others() {
    let game = poor_game();
    let (mut app, expected) = (review(&game), expected(&game));
    assert_eq!(app.stat("Accuracy"), format!("{:.0}%", expected.accuracy().unwrap()));
    check_shows(&app, &game, &expected.turning_points()[0].first);
    app.press(Key::Num2);
    check_shows(&app, &game, &expected.turning_points()[1].first);
}

#[test]
fn keys_go_from_move_to_move_and_from_mistake_to_mistake() {
    let game = poor_game();
    let (mut app, expected) = (review(&game), expected(&game));
    let flagged: Vec<_> = expected.moves().iter().filter(|judged| judged.is_flagged()).collect();
    app.press(Key::Home);
    app.press(Key::ArrowRight);
    check_shows(&app, &game, &expected.moves()[1]);
    app.press(Key::End);
    app.assert_sees("End of the game");
    app.press(Key::ArrowUp);
    app.click("Previous mistake");
    check_shows(&app, &game, flagged[flagged.len() - 2]);
    app.press(Key::ArrowDown);
    check_shows(&app, &game, flagged[flagged.len() - 1]);
}

#[test]
fn playing_a_review_pauses_at_the_next_mistake() {
    let game = poor_game();
    let (mut app, expected) = (review(&game), expected(&game));
    app.press(Key::Home);
    app.press(Key::Space);
    app.wait(game.moves() as f64 / 4.0);
    check_shows(&app, &game, expected.moves()[1..].iter().find(|each| each.is_flagged()).unwrap());
}

#[test]
fn a_blunder_is_explained_and_played_out_beside_the_better_move() {
    let mut game = game_on(KNIFE_EDGE);
    game.apply(Action::Move(Direction::Left)).unwrap();
    let mut app = review(&game);
    app.assert_sees("On this board the judge is a rule of thumb.");
    app.assert_sees("You moved left. Moving down was best.");
    app.assert_sees(
        "risked a jam on the next tile, with a 100% chance. Moving down cuts it to 0%.",
    );
    app.press(Key::F2);
    app.sync();
    app.wait(2.0);
    app.assert_sees("Left, and a new 2 lands in a corner. No move is left.");
    app.assert_sees("Down, and a new 2 lands in a corner.");
    app.press(Key::ArrowLeft);
    app.assert_sees("Before the move.");
    app.click("Done");
    assert_eq!(app.board().to_string(), KNIFE_EDGE);
}

#[test]
fn a_review_can_be_stopped_and_started_again() {
    let game = stirred(
        game_on("2 0 0 0 0 0/0 0 0 0 0 0/0 0 0 0 0 0/0 0 0 0 0 0/0 0 0 0 0 0/0 0 0 0 0 0"),
        5000,
    );
    let mut app = watch(&game);
    app.press(Key::F2);
    app.press(Key::F3);
    app.assert_sees("Stopped at move");
    app.press(Key::ArrowLeft);
    app.assert_sees("This move has not been judged yet.");
    app.click("Judge all");
    app.assert_sees("Judging move");
}

#[test]
fn a_game_of_no_moves_has_an_empty_review() {
    let mut app = review(&game_on(KNIFE_EDGE));
    for key in [Key::Space, Key::ArrowRight, Key::ArrowDown, Key::F2, Key::Num1] {
        app.press(key);
    }
    app.assert_sees("No moves were made.");
    assert_eq!(app.stat("Accuracy"), "–");
}

#[test]
fn a_lost_game_is_reviewed_and_tried_again_from_its_blunder() {
    let mut app = Driver::open(&["2048", "--board", KNIFE_EDGE]);
    app.press(Key::ArrowLeft);
    app.wait_for("Game over");
    app.wait(1.0);
    app.click("Review");
    app.wait_for("Turning point: move 1, Blunder");
    app.sync();
    let (mut records, _) = Database::open(&DataFolder::new(Disk::default(), app.data_dir()));
    let kept = records.history(&Player::Guest, None, 0, 1).unwrap().remove(0);
    assert_eq!((kept.accuracy, kept.mistakes.unwrap().0["avoid-the-jam"].count), (None, 1));
    app.assert_sees("Too little at stake");
    app.press(Key::R);
    app.click("Got it");
    assert_eq!(app.board().to_string(), KNIFE_EDGE);
    app.press(Key::ArrowDown);
    assert_eq!(app.stat("Moves"), "1");
    assert!(app.sees("Assisted") && !app.sees("Game over"), "{:#?}", app.texts());
}
