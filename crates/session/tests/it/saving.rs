//! What reaches the storage, and when.

use std::path::Path;
use std::time::Duration;

use profiles::DataFolder;
use records::{GameId, Save, SaveFile, Timestamp};
use session::{GameInPlay, Notice, SaveState};
use storage::{Memory, Storage};
use twenty48::{Action, Direction, Game, Help, Seed, Settings};

use crate::{Run, make_move, register};

const SECOND: Duration = Duration::from_secs(1);

fn classic(run: &Run) -> GameInPlay {
    run.session.save.begin(Game::new(Settings::CLASSIC, Seed::Random(1)).unwrap())
}

/// A game on a board so large that it goes on for as long as it is let.
fn long_game(moves: u64) -> Game {
    let board = format!("2{}{}", " 0".repeat(7), "/0 0 0 0 0 0 0 0".repeat(7));
    let mut game =
        Game::new(Settings::from_layout(board.parse().unwrap()), Seed::Chosen(1)).unwrap();
    for way in
        [Direction::Up, Direction::Right, Direction::Down, Direction::Left].into_iter().cycle()
    {
        if game.moves() == moves {
            break;
        }
        let _ = game.apply(Action::KeepPlaying);
        let _ = game.apply(Action::Move(way));
    }
    game
}

/// Commits what `memory` has to write behind, and returns its size in bytes.
fn commit(memory: &Memory) -> usize {
    memory.take_changes().map_or(0, |changes| {
        let bytes = changes
            .files
            .iter()
            .filter_map(|(_, bytes)| bytes.as_ref())
            .map(|bytes| bytes.len())
            .sum();
        changes.finish(&Ok(()));
        bytes
    })
}

/// Ann with a saved game of `moves` moves, on storage that is written behind.
fn with_a_save(moves: u64) -> (Memory, Run) {
    let memory = Memory::written_behind([], || ());
    let data = DataFolder::new(memory.clone(), "");
    let save =
        Save { id: GameId::generate(), game: long_game(moves), saved_at: Timestamp::UNIX_EPOCH };
    SaveFile::of(&register(&data)).write(&save, drop).unwrap();
    (memory, Run::open(&data, 0))
}

#[test]
fn logging_in_does_not_wait_for_a_long_game_whose_moves_cost_no_more_than_a_short_ones() {
    let costs = [(100, false), (60_000, true)].map(|(moves, is_long)| {
        let (memory, mut run) = with_a_save(moves);
        assert_eq!(run.session.save.is_loading(), is_long);
        run.platform.run_jobs();
        run.pass(Duration::ZERO);
        let mut game = run.session.save.resume().unwrap();
        let mut cost_of_a_move = || {
            make_move(&mut game);
            run.pass(SECOND);
            commit(&memory)
        };
        cost_of_a_move();
        cost_of_a_move()
    });
    assert!(costs[0] == costs[1] && (1..400).contains(&costs[0]), "{costs:?}");
}

#[test]
fn an_idle_game_writes_nothing() {
    let (memory, mut run) = with_a_save(100);
    let mut game = run.session.save.resume().unwrap();
    make_move(&mut game);
    run.pass(SECOND);
    commit(&memory);
    for _ in 0..120 {
        game.apply(Action::Tick(SECOND)).unwrap();
        run.pass(SECOND);
    }
    assert_eq!(commit(&memory), 0);
}

#[test]
fn saved_shows_only_after_the_commit() {
    let (memory, mut run) = with_a_save(100);
    let _game = run.session.save.resume().unwrap();
    run.session.save.save_now();
    run.pass(SECOND);
    assert_eq!(run.session.save.state(), SaveState::Saving);
    commit(&memory);
    run.pass(SECOND);
    assert!(matches!(run.session.save.state(), SaveState::Saved(_)));
}

/// Plays with every kind of action, is killed, and returns the game as it was.
fn killed_after_playing(data: &DataFolder) -> Game {
    let mut run = Run::open(data, 0);
    let mut game = classic(&run);
    let others = [
        Action::Tick(SECOND / 3),
        Action::Assist(Help::Hint),
        Action::Undo,
        Action::Redo,
        Action::Undo,
    ];
    for action in others {
        if action != Action::Redo {
            make_move(&mut game);
        }
        game.apply(action).unwrap();
        run.pass(SECOND);
    }
    let way = game.board().legal_moves().next().unwrap();
    game.apply(Action::Autoplay(twenty48::Step::Move(way))).unwrap();
    run.pass(SECOND);
    Game::clone(&game)
}

#[test]
fn after_a_kill_the_journal_gives_the_very_same_game_and_its_record() {
    let data = DataFolder::new(Memory::default(), "");
    register(&data);
    let game = killed_after_playing(&data);
    let run = Run::open(&data, 1);
    assert_eq!(*run.session.save.resume().unwrap(), game);
    let history = run.finish(run.session.history.ask(|db, player| db.history(player, None, 0, 9)));
    assert_eq!(history.iter().map(|past| past.moves).collect::<Vec<_>>(), [game.moves()]);
}

#[test]
fn an_edited_journal_is_noticed_and_the_game_before_it_no_longer_ranks() {
    let (memory, folder) = (Memory::default(), Path::new(""));
    let data = DataFolder::new(memory.clone(), folder);
    let account = register(&data);
    let mut run = Run::open(&data, 0);
    let mut game = classic(&run);
    for _ in 0..4 {
        make_move(&mut game);
        run.pass(SECOND);
    }
    drop((game, run));
    let last = memory.list(&account.folder().join("2048.journal")).pop().unwrap();
    let text = String::from_utf8(memory.read(&last, 999).unwrap()).unwrap();
    memory.write(&last, text.replace("\"actions\": \"", "\"actions\": \"U ").as_bytes()).unwrap();

    let run = Run::open(&data, 1);
    assert!(matches!(run.session.notices().next(), Some(Notice::JournalRejected(_))));
    let game = run.session.save.resume().unwrap();
    assert_eq!((game.moves(), game.mark().is_some()), (3, true));
}

#[test]
fn a_password_that_is_being_stretched_delays_no_save() {
    let data = DataFolder::new(Memory::default(), "");
    let account = register(&data);
    let mut run = Run::open(&data, 0);
    let password = || profiles::Password::new("any password").unwrap();
    let _waiting = run.session.accounts.change_password(password(), password());
    let mut game = classic(&run);
    make_move(&mut game);
    run.pass(SECOND);
    assert_eq!(
        (run.platform.live_jobs(), SaveFile::of(&account).read().unwrap().game.moves()),
        (1, 1)
    );
}
