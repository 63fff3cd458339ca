//! `train`: learns a network by self-play.

use std::fmt;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use serde::Serialize;
use storage::{Disk, Storage};
use twenty48::Size;
use twenty48_ai::{Checkpoint, Kernel, Trainer, Width};

use crate::failure::Failure;
use crate::output::Output;
use crate::{count, input, memory, progress};

/// Each thread's moves between looks at the clock and at Ctrl+C.
const MOVES_PER_ROUND: u64 = 100_000;
/// Threads share what they have learned after this many rounds.
const ROUNDS_PER_SHARE: u64 = 100;
const CHECKPOINT_EVERY: Duration = Duration::from_mins(5);
/// Each thread holds a network of its own, so a slip of the finger could exhaust the memory.
const MOST_THREADS: u8 = 64;

const EXAMPLES: &str = "\
Examples:
  twincade-lab train --seconds 600 --out net.checkpoint
  twincade-lab train --seconds 600 --out net.checkpoint --resume net.checkpoint
  twincade-lab play --model net.checkpoint --depth 1 --games 1000

The rate of learning falls in a straight line over the run. A checkpoint is written every five
minutes, at the end, and on Ctrl+C.";

/// How long to train, and what.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// How long to train
    #[arg(long, value_name = "N", required_unless_present = "moves", value_parser = count::any::<u64>)]
    seconds: Option<u64>,
    /// Stop after this many moves. Without --seconds and on one thread, a run repeats exactly
    #[arg(long, value_name = "N", value_parser = count::any::<u64>)]
    moves: Option<u64>,
    /// Where to write checkpoints
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// A checkpoint or a packed model to go on from
    #[arg(long, value_name = "FILE")]
    resume: Option<PathBuf>,
    /// Threads, each of which takes 290 MB at a width of 64
    #[arg(long, value_name = "T", default_value_t = 1, value_parser = count::up_to(MOST_THREADS))]
    threads: u8,
    /// The board of a new network: 2x4, 3x3, 3x4 or 4x4 [default: 4x4]
    #[arg(long, value_name = "RxC", conflicts_with = "resume")]
    size: Option<Size>,
    /// Learn 4x4 with the named walls of the Obstacles mode
    #[arg(long, conflicts_with_all = ["resume", "size"])]
    walls: bool,
    /// Units in each row of a new network: 32, 64 or 128 [default: 64]
    #[arg(long, value_name = "N", value_parser = width, conflicts_with = "resume")]
    width: Option<Width>,
    /// The rate of learning at the start [default: 1, or where the resumed run stopped]
    #[arg(long, value_parser = rate)]
    rate: Option<f32>,
    /// The rate of learning at the end
    #[arg(long, value_name = "RATE", default_value_t = 0.02, value_parser = rate)]
    final_rate: f32,
    /// Fixes the tiles that fall
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    /// The vector instructions to use: avx512, avx2, neon or portable [default: the fastest here]
    #[arg(long, value_parser = super::hint::kernel)]
    kernel: Option<Kernel>,
}

fn width(text: &str) -> Result<Width, &'static str> {
    text.parse().ok().and_then(Width::from_units).ok_or("a width is 32, 64 or 128")
}

fn rate(text: &str) -> Result<f32, String> {
    let rate = text.parse().ok().filter(|rate| (0.0..=Checkpoint::MAX_RATE).contains(rate));
    rate.ok_or(format!("a rate is a number from 0 to {}", Checkpoint::MAX_RATE))
}

/// What a run did.
#[derive(Serialize)]
struct Trained {
    moves: u64,
    /// Without the time spent writing checkpoints.
    moves_per_second: f64,
    /// With those of the runs that it resumed.
    total_moves: u64,
    interrupted: bool,
}

impl fmt::Display for Trained {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { moves, moves_per_second, total_moves, interrupted } = self;
        write!(
            f,
            "Learned from {moves} moves at {moves_per_second:.0} a second; {total_moves} in all."
        )?;
        if *interrupted {
            write!(f, "\nStopped early. Go on from the checkpoint with --resume.")
        } else {
            Ok(())
        }
    }
}

pub(super) fn read_checkpoint(path: &Path) -> Result<Checkpoint, Failure> {
    Checkpoint::recover(input::open(path)?)
        .map_err(|error| Failure::about(input::name_of(path), error))
}

pub fn run(args: &Args, output: &Output) -> Result<(), Failure> {
    let resumes_out = args.resume.as_ref().is_some_and(|path| input::is_same_file(path, &args.out));
    if args.out.exists() && !resumes_out {
        let cause = "it exists; go on from it with --resume, or remove it";
        return Err(Failure::about(args.out.display(), cause));
    }
    let checkpoint = match &args.resume {
        Some(path) => read_checkpoint(path)?,
        None if args.walls => Checkpoint::untrained_for_walls(args.width.unwrap_or_default()),
        None => Checkpoint::untrained_for(
            args.size.unwrap_or(Size::CLASSIC),
            args.width.unwrap_or_default(),
        )
        .ok_or(Failure::wrong_call("a network is for 2x4, 3x3, 3x4 or 4x4"))?,
    };
    let first_rate = args.rate.unwrap_or(checkpoint.rate());
    let threads = NonZeroUsize::new(args.threads.into()).unwrap_or(NonZeroUsize::MIN);
    memory::check(Trainer::memory_needed(&checkpoint, threads), threads.get())?;
    let trainer = Trainer::new(checkpoint, threads, args.seed);
    let mut trainer = trainer.with_kernel(args.kernel.unwrap_or_else(Kernel::fastest));
    output.report(&train(&mut trainer, args, first_rate)?)
}

fn train(trainer: &mut Trainer, args: &Args, first_rate: f32) -> Result<Trained, Failure> {
    const BAR_STEPS: f32 = 1000.0;
    let (interrupted, bar) = (progress::interrupt(), progress::bar(BAR_STEPS as u64, "Training"));
    // A path that cannot be written must show now, and not after five minutes' work.
    save(trainer, &args.out)?;
    let (started, earlier_moves) = (Instant::now(), trainer.moves());
    let (mut saved, mut working, mut moves) = (started, Duration::ZERO, 0);
    for round in 1_u64.. {
        let done = args.share_done(started.elapsed(), moves);
        if done >= 1.0 || interrupted.load(Ordering::Relaxed) {
            break;
        }
        bar.set_position((done * BAR_STEPS) as u64);
        let (began, left) = (Instant::now(), args.moves.map_or(u64::MAX, |limit| limit - moves));
        let rate = first_rate + (args.final_rate.min(first_rate) - first_rate) * done;
        trainer.practise(left.min(MOVES_PER_ROUND * u64::from(args.threads)), rate);
        if round % ROUNDS_PER_SHARE == 0 {
            trainer.share();
        }
        (working, moves) = (working + began.elapsed(), trainer.moves() - earlier_moves);
        if saved.elapsed() >= CHECKPOINT_EVERY {
            save(trainer, &args.out)?;
            saved = Instant::now();
        }
    }
    save(trainer, &args.out)?;
    let moves_per_second = moves as f64 / working.as_secs_f64().max(f64::MIN_POSITIVE);
    Ok(Trained {
        moves,
        moves_per_second,
        total_moves: trainer.moves(),
        interrupted: interrupted.load(Ordering::Relaxed),
    })
}

impl Args {
    /// How much of the run is over, by whichever limit is nearer.
    fn share_done(&self, elapsed: Duration, moves: u64) -> f32 {
        let by_time = self.seconds.map_or(0.0, |limit| elapsed.as_secs_f64() / limit as f64);
        by_time.max(self.moves.map_or(0.0, |limit| moves as f64 / limit as f64)) as f32
    }
}

fn save(trainer: &mut Trainer, path: &Path) -> Result<(), Failure> {
    Disk::default().write(path, &trainer.checkpoint_bytes()).map_err(Failure::refused)
}
