//! Games that were played elsewhere: opening, keeping and exporting them.

mod analysis;

use std::fs;
use std::rc::Rc;
use std::time::Duration;

use eframe::egui::{Event, Key, Modifiers};
use profiles::DataFolder;
use records::{Database, PastGame, Player, Ranking, write_vrs};
use storage::Disk;
use twenty48::{Action, Direction, Game, GivenMove, Mode, Seed, Settings, Source, Step};
use twenty48_ai::review::Reviewer;

use crate::driver::{Driver, click_each};

/// A whole 3x3 game that goes round the four directions. Its mistakes took 0.1 s, and the other
/// moves 1 s.
fn hurried_game() -> Game {
    let start = "2 0 0/0 0 0/0 0 2".parse().unwrap();
    let mut dealt = Game::new(Settings::from_layout(start), Seed::Chosen(4)).unwrap();
    let mut round =
        [Direction::Up, Direction::Right, Direction::Down, Direction::Left].into_iter().cycle();
    while !dealt.is_over() {
        dealt.apply(Action::Move(round.next().unwrap())).ok();
    }
    let review = Reviewer::without_model().review(&dealt);
    let flagged = review.moves().iter().filter(|judged| judged.is_flagged());
    let hurried: Vec<_> = flagged.take(review.total() / 3).map(|judged| judged.turn).collect();
    let mut game = Game::with_given_tiles(start, Source::Verse).unwrap();
    for (index, turn) in dealt.turns().enumerate() {
        let Step::Move(way) = turn.step else { unreachable!() };
        let took = Duration::from_millis(if hurried.contains(&index) { 100 } else { 1000 });
        game.apply(Action::GivenMove(GivenMove::new(way, turn.new_tile().unwrap(), Some(took))))
            .unwrap();
    }
    game
}

fn as_guest(clicks: &[&str]) -> Driver {
    let mut app = Driver::open(&[]);
    app.click("Play as guest");
    click_each(&mut app, clicks);
    app
}

fn paste(app: &mut Driver, text: &str) {
    app.send(Event::Paste(text.to_owned()));
    app.sync();
}

fn records(app: &mut Driver) -> Database {
    app.sync();
    Database::open(&DataFolder::new(Disk::default(), app.data_dir())).0
}

fn listed(app: &mut Driver) -> Vec<PastGame> {
    records(app).history(&Player::Guest, None, 0, 10).unwrap()
}

#[test]
fn a_game_is_kept_once_whether_it_is_chosen_or_pasted_and_never_ranks() {
    let (game, mut app) = (hurried_game(), as_guest(&["My games", "Open a game"]));
    let (file, path) = (write_vrs(&game).unwrap(), app.data_dir().join("named.like.nothing"));
    fs::write(&path, &file).unwrap();
    app.choose_file(&path);
    app.click("Choose a file…");
    app.wait_until(|app| app.sees("Review · 2048verse") && !app.sees("Judging move"));
    app.press(Key::Escape);
    app.press(Key::Escape);
    paste(&mut app, &file.iter().map(|&byte| char::from(byte)).collect::<String>());
    app.assert_sees("Review · 2048verse");
    app.press(Key::Escape);
    app.wait_for("2048verse · 3×3");
    let [kept] = &listed(&mut app)[..] else { panic!("not one game") };
    assert_eq!(
        (kept.source, kept.score, kept.accuracy.is_some()),
        (Some(Source::Verse), game.score(), true)
    );
    for list in [Ranking::Ranked, Ranking::Assisted] {
        assert_eq!(records(&mut app).halls_2048(Mode::Custom, list), Ok(vec![]));
    }
}

fn watch(game: &Game) -> Driver {
    let folder = Rc::new(tempfile::tempdir().unwrap());
    let path = folder.path().join("game.vrs");
    fs::write(&path, write_vrs(game).unwrap()).unwrap();
    Driver::open_in(folder, &["replay", path.to_str().unwrap()])
}

#[test]
fn move_times_are_shown_and_hurrying_is_named() {
    let game = hurried_game();
    let mut app = watch(&game);
    app.press(Key::Home);
    app.press(Key::ArrowRight);
    assert_eq!(app.stat("Took"), "1 s");
    app.click("Review this game");
    app.wait_for("Hurried moves made");
    app.press(Key::Home);
    let mut hurried = (0..20).map(|_| {
        app.press(Key::ArrowDown);
        app.sees("· 0.10 s, hurried")
    });
    assert!(hurried.any(|is_shown| is_shown));
    let position = app.board();
    app.click("Try again from here");
    app.click("Got it");
    assert_eq!(app.board(), position);
}

#[test]
fn a_game_from_the_command_line_is_kept_and_can_be_exported_as_vrs() {
    let game = hurried_game();
    let mut app = watch(&game);
    assert_eq!(listed(&mut app).len(), 1);
    app.press_with(Modifiers::COMMAND, Key::S);
    app.click("2048verse (.vrs)");
    app.sync();
    let file = app.data_dir().join("replays").read_dir().unwrap().next().unwrap().unwrap().path();
    assert_eq!(file.extension().unwrap(), "vrs");
    assert_eq!(fs::read(file).unwrap(), write_vrs(&game).unwrap());
}

#[test]
fn a_bad_game_is_refused_with_its_format_its_move_and_the_cause() {
    let mut app = as_guest(&["My games", "Open a game"]);
    for (text, words) in [
        (
            "4x4-1_00000g002",
            "2048verse game fails at move 1: the new tile falls on an occupied cell",
        ),
        ("replay_$", "2048league game cannot be opened: it is cut short"),
        ("hello", "not a game that Twincade can read. It reads its own replays, 2048verse"),
    ] {
        paste(&mut app, text);
        app.assert_sees(words);
    }
    assert_eq!(listed(&mut app), []);
}
