//! `review`.

use std::time::Duration;

use records::Replay;
use serde_json::json;
use twenty48::{
    Action, Direction, Game, GivenMove, NewTile, Position, Seed, Settings, Source, Tile,
};

use crate::lab::{Run, run_with_input};

fn replay(moves: &[Direction]) -> String {
    let settings = Settings::from_layout("2 4 8/8 16 32/0 64 8".parse().unwrap());
    let mut game = Game::new(settings, Seed::Chosen(1)).unwrap();
    for &direction in moves {
        game.apply(Action::Move(direction)).unwrap();
    }
    Replay::of_2048(&game).encode().unwrap()
}

fn review(replay: &str, flags: &[&str]) -> Run {
    run_with_input(&[&["review", "-"], flags].concat(), replay.as_bytes())
}

#[test]
fn a_blunder_is_listed_with_the_better_move() {
    let report = review(&replay(&[Direction::Left]), &["--json"]).json();
    assert_eq!((&report["accuracy"], &report["moves"]), (&json!(0.0), &json!(1)));
    let fields = ["move", "played", "best", "grade"].map(|key| report["mistakes"][0][key].clone());
    assert_eq!(fields, [json!(1), json!("left"), json!("down"), json!("blunder")]);
}

#[test]
fn people_are_told_why() {
    let run = review(&replay(&[Direction::Left]), &[]);
    assert!(run.stdout.contains("Moving left ran a 100% risk that the next tile jams"), "{run:?}");
}

#[test]
fn a_game_of_no_moves_is_no_error() {
    let run = review(&replay(&[]), &["--json"]);
    assert_eq!(
        (run.code, &run.json()["moves"], &run.json()["mistakes"]),
        (0, &json!(0), &json!([]))
    );
}

#[test]
fn a_damaged_replay_is_refused() {
    let whole = replay(&[Direction::Left]);
    for damaged in ["", "2 2/0 0", &whole[..whole.len() / 2]] {
        let run = review(damaged, &["--json"]);
        assert_eq!(run.code, 1, "{run:?}");
        assert!(run.json()["error"].as_str().unwrap().starts_with("standard input: "));
    }
}

#[test]
fn move_times_are_reported_where_the_file_has_them() {
    let start = "2 4 8/8 16 32/0 64 8".parse().unwrap();
    let mut game = Game::with_given_tiles(start, Source::Verse).unwrap();
    let tile = NewTile { at: Position::new(2, 2), tile: Tile::TWO };
    let took = Some(Duration::from_millis(250));
    game.apply(Action::GivenMove(GivenMove::new(Direction::Left, tile, took))).unwrap();
    let timed = Replay::of_2048(&game).encode().unwrap();
    let report = review(&timed, &["--json"]).json();
    let found = [&report["usual_move_seconds"], &report["mistakes"][0]["seconds"]];
    assert_eq!(found, [0.25, 0.25]);
    assert!(review(&timed, &[]).stdout.contains("It took 0.25 s."));
    assert!(
        review(&replay(&[Direction::Left]), &["--json"]).json()["usual_move_seconds"].is_null()
    );
}
