//! What a game of a million moves costs: `cargo bench -p twenty48`.

use std::sync::LazyLock;

use dice::Dice;
use divan::{AllocProfiler, Bencher, black_box};
use twenty48::{Action, Direction, Game, Seed, Settings, Size, Start};

/// Adds the most memory held at once, `max alloc`, to each result.
#[global_allocator]
static ALLOCATOR: AllocProfiler = AllocProfiler::system();

/// One short of a multiple of 1,024, where undo has the furthest to replay.
const MOVES: u64 = 977 * 1024 - 1;

static LONG_GAME: LazyLock<Game> = LazyLock::new(|| played(MOVES));

fn main() {
    divan::main();
}

/// Random moves on 8x8, which is too roomy for them to jam it.
fn played(moves: u64) -> Game {
    let start = Start::Random(Size::new(8, 8).expect("a legal size"));
    let settings = Settings::Custom { start, target: None };
    let mut game = Game::new(settings, Seed::Random(1)).expect("legal settings");
    let mut dice = Dice::new(2);
    while game.moves() < moves {
        assert!(!game.is_over(), "jammed after {} moves", game.moves());
        game.apply(Action::Move(Direction::ALL[dice.below(4) as usize])).ok();
    }
    game
}

#[divan::bench(sample_count = 3, sample_size = 1)]
fn play_a_million_moves() -> Game {
    played(MOVES)
}

/// A fresh copy has no spare room, so this move also pays for growing the history.
#[divan::bench(sample_count = 100, sample_size = 1)]
fn move_after_a_million(bencher: Bencher) {
    let direction = LONG_GAME.board().legal_moves().next().expect("a live game");
    bencher
        .with_inputs(|| LONG_GAME.clone())
        .bench_refs(|game| game.apply(Action::Move(direction)));
}

#[divan::bench(sample_count = 100, sample_size = 1)]
fn undo_after_a_million(bencher: Bencher) {
    bencher.with_inputs(|| LONG_GAME.clone()).bench_refs(|game| game.apply(Action::Undo));
}

#[divan::bench(args = [30_000, 300_000], sample_count = 20, sample_size = 1)]
fn load_from_json(bencher: Bencher, moves: u64) {
    let json = serde_json::to_string(&played(moves).transcript()).expect("plain data");
    bencher.bench(|| Game::rebuild(&serde_json::from_str(black_box(&json)).expect("sound JSON")));
}
