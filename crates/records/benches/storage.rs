//! What a player waits for: `cargo bench -p records`. Files go to the system's temporary folder.
#![allow(clippy::unwrap_used, reason = "a benchmark that cannot be set up should stop")]

#[path = "../tests/it/games.rs"]
mod games;

use defender::{Mode, Setup, Skill, TICKS_PER_SECOND};
use divan::Bencher;
use divan::counter::BytesCount;
use profiles::{DataFolder, Name, Password};
use records::{Database, GameId, Player, Replay, Save, SaveFile, Timestamp};
use tempfile::TempDir;
use twenty48::{Action, Direction, Settings, Size, Start};

const MOVES: [usize; 2] = [30_000, 300_000];

fn main() {
    divan::main();
}

fn ann() -> (Name, Password) {
    (Name::new("ann").unwrap(), Password::new("correct horse battery").unwrap())
}

/// A game on the largest board, which is the slowest to play through.
fn long_game(moves: usize) -> Save {
    let settings =
        Settings::Custom { start: Start::Random(Size::new(8, 8).unwrap()), target: None };
    let mut game = games::played(settings, 1, 0);
    // Going round and round lasts far longer on this board than herding does.
    let round = [Direction::Left, Direction::Down, Direction::Right, Direction::Up];
    for direction in round.into_iter().cycle() {
        if game.moves() == moves as u64 || game.is_over() {
            break;
        }
        let _ = game.apply(Action::Move(direction));
    }
    assert_eq!(game.moves(), moves as u64);
    Save { id: GameId::generate(), game, saved_at: Timestamp::now() }
}

fn saved(moves: usize) -> (TempDir, SaveFile, Save) {
    let (folder, (name, password)) = (tempfile::tempdir().unwrap(), ann());
    let session = DataFolder::new(storage::Disk::default(), folder.path())
        .register(&name, &password)
        .unwrap();
    let (file, save) = (SaveFile::of(session.account()), long_game(moves));
    file.write(&save, drop).unwrap();
    (folder, file, save)
}

#[divan::bench(sample_count = 20)]
fn log_in_and_load_30_000_moves(bencher: Bencher<'_, '_>) {
    let ((folder, ..), (name, password)) = (saved(MOVES[0]), ann());
    bencher.bench(|| {
        let session = DataFolder::new(storage::Disk::default(), folder.path())
            .log_in(&name, &password)
            .unwrap();
        SaveFile::of(session.account()).load().unwrap()
    });
}

#[divan::bench(args = MOVES, sample_count = 20)]
fn save(bencher: Bencher<'_, '_>, moves: usize) {
    let (_folder, file, save) = saved(moves);
    bencher.bench(|| file.write(&save, drop).unwrap());
}

#[divan::bench(args = MOVES, sample_count = 20)]
fn load(bencher: Bencher<'_, '_>, moves: usize) {
    let (_folder, file, _) = saved(moves);
    bencher.bench(|| file.read().unwrap());
}

/// Reading a `.vrs` is playing it through.
#[divan::bench(args = MOVES, sample_count = 20, sample_size = 1)]
fn open_vrs(bencher: Bencher<'_, '_>, moves: usize) {
    let file = records::write_vrs(&long_game(moves).game).unwrap();
    bencher.bench(|| Replay::open(&file).unwrap());
}

/// Opens the file, and reads the statistics and the first page.
#[divan::bench(sample_count = 20)]
fn history_of_10_000_games(bencher: Bencher<'_, '_>) {
    let folder = tempfile::tempdir().unwrap();
    let data = DataFolder::new(storage::Disk::default(), folder.path());
    let (mut database, _) = Database::open(&data);
    for seed in 0..10_000 {
        let game = games::played(Settings::CLASSIC, seed, usize::MAX);
        database.record_2048(&Player::Guest, GameId::generate(), &game, Timestamp::now()).unwrap();
    }
    bencher.bench(|| {
        let (mut database, _) = Database::open(&data);
        assert_eq!(database.statistics(&Player::Guest, None).unwrap().listed, 10_000);
        database.history(&Player::Guest, None, 0, 20).unwrap()
    });
}

#[divan::bench(args = Mode::ALL, sample_count = 20)]
fn verify_ten_minutes_of_defender(bencher: Bencher<'_, '_>, mode: Mode) {
    let ticks = 10 * 60 * TICKS_PER_SECOND;
    let mut flights = (0..100).map(|seed| games::flown(Setup::new(mode, seed), Skill::Ace, ticks));
    let replay = flights.find(|replay| replay.outcome.ticks == ticks).unwrap();
    let file = Replay::Defender(replay).encode().unwrap();
    eprintln!("the {mode} replay has {} bytes", file.len());
    bencher.counter(BytesCount::of_str(&file)).bench(|| Replay::decode(file.as_bytes()).unwrap());
}
