//! Whole sessions of both games, with kills, locks, failed writes and damaged pages at random points.

use std::collections::BTreeSet;
use std::io::ErrorKind;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicI64, Ordering::Relaxed};
use std::time::Duration;

use defender::{Controls, Mode, Recording, Setup, World};
use dice::Dice;
use profiles::DataFolder;
use records::{DefenderReplay, GameId};
use session::GameInPlay;
use storage::Disk;
use twenty48::{Action, Game, Seed, Settings};

use crate::{Run, make_move, register};

const STEP: Duration = Duration::from_millis(500);
/// A move is on disk within two seconds.
const STEPS_OF_GRACE: usize = 4;
/// After the disk has failed, the next try is at most five seconds off.
const STEPS_TO_RECOVER: usize = 11;

#[test]
fn a_few_rounds_lose_no_finished_game_and_at_most_two_seconds_of_play() {
    [0, 1, 2, 3, 223].into_iter().for_each(round);
}

#[test]
#[ignore = "takes minutes"]
fn five_hundred_rounds_lose_no_finished_game_and_at_most_two_seconds_of_play() {
    // A round spends most of its time waiting for the disk or a lock.
    std::thread::scope(|scope| {
        for first in (100..600).step_by(100) {
            scope.spawn(move || (first..first + 100).for_each(round));
        }
    });
}

/// How the disk behaves.
#[derive(Default)]
struct Faults {
    is_full: AtomicBool,
    /// The app dies in the middle of the operation that brings this to nought.
    operations_left: AtomicI64,
}

/// What has been played at one moment.
#[derive(Clone, Default)]
struct Played {
    /// Finished games of 2048, and games of Defender.
    recorded: BTreeSet<GameId>,
    /// How many games of 2048 have had a move, and the moves of the last.
    latest: (u64, u64),
    latest_id: Option<GameId>,
}

/// One data folder, over several runs.
struct Round {
    dice: Dice,
    faults: Arc<Faults>,
    database: PathBuf,
    /// What no fault may take away any more.
    promised: Played,
}

fn round(seed: u64) {
    println!("seed {seed}");
    let (folder, faults) = (tempfile::tempdir().unwrap(), Arc::new(Faults::default()));
    let data = DataFolder::new(disk_with(Arc::clone(&faults)), folder.path());
    register(&data);
    let database = folder.path().join("records.sqlite");
    let mut round = Round { dice: Dice::new(seed), faults, database, promised: Played::default() };
    for hour in 0..4 {
        round.faults.is_full.store(false, Relaxed);
        round.faults.operations_left.store(0, Relaxed);
        let mut run = Run::open(&data, hour);
        round.check(&run);
        round.faults.operations_left.store(round.dice.below(900).into(), Relaxed);
        // Nothing that is still queued when the app dies is ever done.
        if hour < 3
            && let Err(panic) = catch_unwind(AssertUnwindSafe(|| round.play(&mut run)))
        {
            assert!(panic.is::<Killed>());
        }
    }
}

/// What unwinds from a disk operation in place of the process ending there.
struct Killed;

fn disk_with(faults: Arc<Faults>) -> Disk {
    Disk::with_faults(move |_, _| {
        if faults.operations_left.fetch_sub(1, Relaxed) == 1 {
            resume_unwind(Box::new(Killed));
        }
        if faults.is_full.load(Relaxed) { Err(ErrorKind::StorageFull.into()) } else { Ok(()) }
    })
}

impl Round {
    fn check(&self, run: &Run) {
        let games = run.finish(run.session.history.ask(records::Database::games_of));
        let recorded: BTreeSet<_> = games.iter().filter_map(records::GameRows::id).collect();
        assert!(recorded.is_superset(&self.promised.recorded));
        let history =
            run.finish(run.session.history.ask(|db, player| db.history(player, None, 0, 999)));
        let mut promised = history.iter().filter(|game| self.promised.recorded.contains(&game.id));
        assert!(promised.all(|game| game.outcome != records::Outcome::Unfinished));
        if let Some(save) = run.session.save.saved_game() {
            assert!((save.game.seed().value(), save.game.moves()) >= self.promised.latest);
        } else if let Some(id) = self.promised.latest_id {
            // Only the end of a game takes its save away.
            let game = history.iter().find(|game| game.id == id).unwrap();
            assert_ne!(game.outcome, records::Outcome::Unfinished, "{history:#?}");
        }
    }

    fn play(&mut self, run: &mut Run) {
        let (mut played, mut moments, mut lock) = (self.promised.clone(), Vec::new(), None);
        let (mut game, mut sound_since) = (run.session.save.resume(), 0);
        for step in 0..20 + self.dice.below(100) as usize {
            self.misbehave(&mut lock);
            if self.faults.is_full.load(Relaxed) {
                sound_since = step + STEPS_TO_RECOVER;
            }
            play_2048(&mut game, run, &mut played);
            if self.dice.chance(1, 20) {
                played.recorded.insert(play_defender(run));
            }
            moments.push(played.clone());
            run.pass(STEP);
            if step >= sound_since.max(STEPS_OF_GRACE - 1) {
                self.promised = moments[step + 1 - STEPS_OF_GRACE].clone();
            }
        }
    }

    fn misbehave(&mut self, lock: &mut Option<rusqlite::Connection>) {
        match self.dice.below(60) {
            0 => self.faults.is_full.store(true, Relaxed),
            1..8 => self.faults.is_full.store(false, Relaxed),
            8 => {
                *lock = rusqlite::Connection::open(&self.database)
                    .ok()
                    .filter(|db| db.execute_batch("BEGIN EXCLUSIVE").is_ok());
            }
            9..12 => *lock = None,
            12 if lock.is_none() => {
                let mut bytes = std::fs::read(&self.database).unwrap_or_default();
                let page = self.dice.below(bytes.len() as u32 / 4096) as usize;
                bytes.chunks_mut(4096).skip(page).take(1).for_each(|page| page.fill(0));
                std::fs::write(&self.database, bytes).unwrap();
            }
            _ => {}
        }
    }
}

/// Makes a move, in a new game if need be. Each game's seed is its number.
fn play_2048(game: &mut Option<GameInPlay>, run: &Run, played: &mut Played) {
    let game = game.get_or_insert_with(|| begin(run, played.latest.0 + 1));
    if game.is_over() {
        *game = begin(run, game.seed().value() + 1);
    }
    make_move(game);
    let _ = game.apply(Action::Tick(STEP));
    played.latest = (game.seed().value(), game.moves());
    played.latest_id = Some(game.id());
    if game.is_over() {
        played.recorded.insert(game.id());
    }
}

fn begin(run: &Run, number: u64) -> GameInPlay {
    let settings = Settings::from_layout("2 0 0/0 0 0/0 0 2".parse().unwrap());
    run.session.save.begin(Game::new(settings, Seed::Chosen(number)).unwrap())
}

fn play_defender(run: &Run) -> GameId {
    let (id, setup) = (GameId::generate(), Setup::new(Mode::Standard, 1));
    let (mut world, mut recording) = (World::new(&setup), Recording::new(setup));
    for _ in 0..100 {
        world.step(Controls::default());
        recording.push(Controls::default());
    }
    run.session.history.record_defender(
        id,
        DefenderReplay { recording, outcome: world.outcome() },
        false,
    );
    id
}
