//! Short ways to set a game up and to play it.

use std::time::Duration;

use twenty48::{
    Action, Board, Date, Direction, Event, Game, Mode, Position, Refusal, Seed, Settings, Size,
    Start, Status, Tile, TimeLimit,
};

pub const LEFT: Action = Action::Move(Direction::Left);
pub const RIGHT: Action = Action::Move(Direction::Right);
pub const UP: Action = Action::Move(Direction::Up);

pub fn board(text: &str) -> Board {
    text.parse().unwrap()
}

pub fn tile(value: u128) -> Tile {
    Tile::from_value(value).unwrap()
}

pub fn size(text: &str) -> Size {
    text.parse().unwrap()
}

pub fn at(row: u8, column: u8) -> Position {
    Position::new(row, column)
}

pub fn today() -> Date {
    Date::new(2026, 1, 31).unwrap()
}

pub fn seconds(seconds: u64) -> Action {
    Action::Tick(Duration::from_secs(seconds))
}

pub fn start(settings: Settings, seed: u64) -> Game {
    Game::new(settings, Seed::Random(seed)).unwrap()
}

pub fn usual(mode: Mode) -> Game {
    start(Settings::usual(mode, today()), 1)
}

pub fn layout(text: &str, target: Option<u128>) -> Settings {
    Settings::Custom { start: Start::Layout(board(text)), target: target.map(tile) }
}

pub fn painted(text: &str, target: Option<u128>) -> Game {
    start(layout(text, target), 1)
}

pub fn endless(sides: &str) -> Game {
    start(Settings::Custom { start: Start::Random(size(sides)), target: None }, 1)
}

pub fn one_minute(target: u128) -> Game {
    let (limit, size) = (TimeLimit::OneMinute, Size::CLASSIC);
    start(Settings::TimeAttack { limit, size, target: tile(target) }, 1)
}

/// A legal move, varied enough to fill a board.
pub fn next_move(game: &Game) -> Direction {
    let legal: Vec<_> = game.board().legal_moves().collect();
    legal[game.moves() as usize % legal.len()]
}

pub fn play_one(game: &mut Game) -> Vec<Event> {
    let moves = game.moves();
    let events = game.apply(Action::Move(next_move(game))).unwrap();
    // Tests play until something happens, so a broken rule must fail here rather than hang them.
    assert!(game.moves() == moves + 1 && moves < 2500, "no end in sight after {moves} moves");
    events
}

pub fn play(game: &mut Game, moves: usize) {
    (0..moves).for_each(|_| drop(play_one(game)));
}

/// Plays for as long as the game waits for a move, and returns the last move's events.
pub fn play_on(game: &mut Game) -> Vec<Event> {
    let mut events = Vec::new();
    while game.status() == Status::Playing {
        events = play_one(game);
    }
    events
}

/// The game's transcript as it is stored.
pub fn stored(game: &Game) -> serde_json::Value {
    serde_json::to_value(game.transcript()).unwrap()
}

pub fn repeat(game: &mut Game, action: Action, times: usize) {
    (0..times).for_each(|_| drop(game.apply(action).unwrap()));
}

/// Checks that `action` is refused for this reason, and that nothing changed.
#[track_caller]
pub fn check_refused(game: &Game, action: Action, refusal: Refusal) {
    let mut tried = game.clone();
    assert_eq!(tried.apply(action), Err(refusal));
    assert_eq!(&tried, game);
}
