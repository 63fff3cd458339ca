//! `play`: whole games of 2048, by the AI or at random.

mod luck;
mod shared_games;
mod tally;
mod watch;

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::atomic::Ordering;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

use indicatif::ProgressBar;
use twenty48::{Board, Size, Tile};
use twenty48_ai::{Advisor, Batch, Cancel, Model, Plan, Player};

use self::shared_games::SharedGames;
use super::hint::Thinking;
use crate::failure::Failure;
use crate::output::Output;
use crate::{count, input, memory, progress};

/// The longest file of starting boards: some 300,000 of 4x4.
const LONGEST_BOARDS_FILE: usize = 16 << 20;
/// The bytes that [`Model::expand`] takes for the widest network.
const LARGEST_EXPANSION: u64 = 286_000_000;

const EXAMPLES: &str = "\
Examples:
  twincade-lab play --watch
  twincade-lab play --games 100 --strength fast --seed 1
  twincade-lab play --games 100000 --player random
  twincade-lab play --size 5x5 --strength fast --until 16384 --record replays

The chance of one late stage, without playing up to it each time:
  twincade-lab play --games 50 --strength fast --until 16384 --last-boards late.txt
  twincade-lab play --games 50 --boards late.txt --until 32768";

/// Which games to play, by whom, and what to keep of them.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = count::any::<u64>)]
    games: u64,
    /// Fixes the tiles that fall
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    /// The board's rows and columns
    #[arg(long, value_name = "RxC", default_value_t = Size::CLASSIC, group = "start")]
    size: Size,
    /// Start every game from this board
    #[arg(long, value_parser = Board::read, group = "start", allow_hyphen_values = true)]
    board: Option<Board>,
    /// Start from each board of this file in turn, one to a line
    #[arg(long, value_name = "FILE", group = "start")]
    boards: Option<PathBuf>,
    /// Who moves
    #[arg(long, value_enum, default_value_t = Who::Ai)]
    player: Who,
    #[command(flatten)]
    thinking: Thinking,
    /// Search each hard endgame once and widely, and follow that plan while the game keeps to it
    #[arg(long, conflicts_with = "depth")]
    remember: bool,
    /// End each game once it has this tile
    #[arg(long, value_name = "TILE")]
    until: Option<Tile>,
    /// End each game after this many moves
    #[arg(long, value_name = "N")]
    max_moves: Option<u64>,
    /// Threads, for games side by side or for the search of a single game [default: all cores]
    #[arg(long, value_name = "T", value_parser = count::up_to(1024_u16))]
    threads: Option<u16>,
    /// Write a replay of each game into this folder
    #[arg(long, value_name = "DIR")]
    record: Option<PathBuf>,
    /// Write the last board of each game that was not lost into this file, for --boards
    #[arg(long, value_name = "FILE")]
    last_boards: Option<PathBuf>,
    /// Also report the results with the luck of the new tiles taken out, which have a smaller error.
    /// It costs about as much as a search of two plies
    #[arg(long)]
    without_luck: bool,
    /// Draw the games as they are played
    #[arg(long)]
    watch: bool,
}

/// The choices of `--player`.
#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Who {
    Ai,
    Random,
}

pub fn run(args: &Args, output: &Output) -> Result<(), Failure> {
    if args.watch && output.is_json() {
        return Err(Failure::wrong_call("--watch draws for people, so it cannot go with --json"));
    }
    let batch = batch(args)?.until(args.until).max_moves(args.max_moves).remembering(args.remember);
    if let Some(folder) = &args.record {
        std::fs::create_dir_all(folder).map_err(|error| Failure::about(folder.display(), error))?;
    }
    let cores = || std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
    let threads = args.threads.map_or_else(cores, usize::from);
    let model = model(args, &batch)?;
    let mut player = player(args, &batch, &model, threads)?;
    let pool =
        rayon::ThreadPoolBuilder::new().num_threads(threads).build().map_err(Failure::refused)?;
    let bar = if args.watch { ProgressBar::hidden() } else { progress::bar(args.games, "Playing") };
    let (games, started) = (SharedGames::new(args, model, bar), Instant::now());
    cancel_on_interrupt(&games.cancel, || {
        if args.watch {
            return pool.install(|| watch::play(&batch, &mut player, &games));
        }
        pool.broadcast(|_| batch.play(&mut player.clone(), &mut &games, &games.cancel));
        Ok(())
    })?;
    if args.watch && games.is_unplayed() {
        // Ctrl+C is the usual way to stop watching a game that lasts ten minutes.
        return Ok(());
    }
    output.report(&games.close(started.elapsed())?)
}

fn batch(args: &Args) -> Result<Batch, Failure> {
    let boards = match (&args.boards, args.board) {
        (Some(path), _) => read_boards(path)?,
        (None, Some(board)) => vec![board],
        (None, None) => return Ok(Batch::new(args.size, args.seed)),
    };
    Batch::from_boards(boards, args.seed).ok_or(Failure::refused("the file of boards has none"))
}

fn read_boards(path: &Path) -> Result<Vec<Board>, Failure> {
    let (text, name) = (input::read(path, LONGEST_BOARDS_FILE)?, input::name_of(path));
    if text.len() > LONGEST_BOARDS_FILE {
        return Err(Failure::about(name, "a file of boards is at most 16 MiB"));
    }
    let lines = text
        .split(|&byte| byte == b'\n')
        .zip(1..)
        .filter(|(line, _)| !line.trim_ascii().is_empty());
    lines
        .map(|(line, number)| {
            Board::read_bytes(line)
                .map_err(|error| Failure::about(format!("{name}, line {number}"), error))
        })
        .collect()
}

/// The model, with the network for the first game unpacked: that is no part of the moves a second.
fn model(args: &Args, batch: &Batch) -> Result<Model, Failure> {
    if args.player == Who::Random && !args.without_luck {
        return Ok(Model::built_in());
    }
    let model = args.thinking.model()?;
    if !model.covers(&batch.begin(0).outcome().start) && args.without_luck {
        return Err(Failure::wrong_call(
            "--without-luck needs a board that the model has a network for",
        ));
    }
    Ok(model)
}

fn player(args: &Args, batch: &Batch, model: &Model, threads: usize) -> Result<Player, Failure> {
    if args.player == Who::Random {
        return Ok(Player::Random);
    }
    let advisor = args.thinking.advisor(model);
    let is_for_speed = !args.watch && Advisor::uses_network(&batch.begin(0).outcome().start);
    let at_once = if args.watch { 1 } else { args.games.clamp(1, threads as u64) };
    let plan = if args.remember { Plan::MEMORY_NEEDED } else { 0 };
    let searches = (advisor.effort().memory_needed() + plan) * at_once;
    memory::check(searches, threads)?;
    if is_for_speed && memory::check(searches + LARGEST_EXPANSION, threads).is_ok() {
        model.expand();
    }
    let has_idle_threads = threads > 1 && (args.watch || args.games == 1);
    Ok(Player::Ai(if has_idle_threads { advisor.with_threads() } else { advisor }))
}

/// Runs `work`, and raises `cancel` if Ctrl+C comes meanwhile.
fn cancel_on_interrupt<R>(cancel: &Cancel, work: impl FnOnce() -> R) -> R {
    let (interrupted, (working, ended)) = (progress::interrupt(), mpsc::channel::<()>());
    std::thread::scope(|scope| {
        scope.spawn(move || {
            while ended.recv_timeout(Duration::from_millis(50)) == Err(RecvTimeoutError::Timeout) {
                if interrupted.load(Ordering::Relaxed) {
                    cancel.cancel();
                }
            }
        });
        let _working = working;
        work()
    })
}
