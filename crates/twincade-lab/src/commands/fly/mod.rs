//! `fly`: games of Defender by autopilot.

mod game;
mod report;

use std::path::PathBuf;
use std::sync::atomic::AtomicBool;
use std::time::Instant;

use defender::{Autopilot, Crew, Mode, Recording, Seat, Setup, Skill};
use dice::Dice;
use rayon::prelude::*;
use records::Replay;

use self::game::FlownGame;
use self::report::{Report, Totals};
use crate::failure::Failure;
use crate::output::Output;
use crate::{count, progress};

const EXAMPLES: &str = "\
Examples:
  twincade-lab fly --games 20 --mode arcade
  twincade-lab fly --games 20 --mode campaign --players 2
  twincade-lab fly --games 400 --pilot novice --level 5 --levels 1    How hard is level 5?
  twincade-lab fly --games 1 --levels 3 --record flights              A replay to watch";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// How many games to fly
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = count::any::<u32>)]
    games: u32,
    /// The same seed gives the same games
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
    /// standard, arcade or campaign
    #[arg(long, default_value_t = Mode::Standard)]
    mode: Mode,
    /// idle, novice or ace
    #[arg(long, default_value_t = Skill::Ace)]
    pilot: Skill,
    /// 1, or 2 for two pilots of that skill
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = count::up_to(2_u8))]
    players: u8,
    /// Never fly to catch anyone or to set them down
    #[arg(long)]
    no_rescue: bool,
    /// The level to start on
    #[arg(long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = count::up_to(Setup::MAX_LEVEL))]
    level: u32,
    /// Stop each game once it has cleared this many levels
    #[arg(long, value_name = "N", default_value_t = 30, value_parser = count::any::<u32>)]
    levels: u32,
    /// The version of the rules
    #[arg(long, value_name = "N", default_value_t = Recording::RULES_VERSION)]
    #[arg(value_parser = count::up_to(Recording::RULES_VERSION))]
    rules: u32,
    /// Threads to use [default: one for each core]
    #[arg(long, value_name = "T", value_parser = count::up_to(1024_u16))]
    threads: Option<u16>,
    /// Write a replay of each game to this folder
    #[arg(long, value_name = "DIR")]
    record: Option<PathBuf>,
}

pub fn run(args: &Args, output: &Output) -> Result<(), Failure> {
    if let Some(folder) = &args.record {
        std::fs::create_dir_all(folder).map_err(|error| Failure::about(folder.display(), error))?;
    }
    let pool = rayon::ThreadPoolBuilder::new().num_threads(args.threads.map_or(0, usize::from));
    let pool = pool.build().map_err(|error| Failure::about("cannot start threads", error))?;
    let start = Instant::now();
    let totals = pool.install(|| fly_all(args, progress::interrupt()))?;
    let report = Report::new(args, totals, start.elapsed());
    output.report(&report.ok_or_else(|| Failure::refused("stopped before any game had ended"))?)
}

/// Once `stop` is set, the games that have ended count and the rest are dropped.
fn fly_all(args: &Args, stop: &AtomicBool) -> Result<Totals, Failure> {
    let bar = progress::bar(args.games.into(), "Flying");
    (0..args.games)
        .into_par_iter()
        .map(|index| fly_one(args, index, stop).transpose())
        .while_some()
        .inspect(|_| bar.inc(1))
        .try_reduce(Totals::default, |all, more| Ok(all.merge(more)))
}

fn fly_one(args: &Args, index: u32, stop: &AtomicBool) -> Result<Option<Totals>, Failure> {
    let seed = Dice::stream(args.seed, index.into()).seed();
    let crew = if args.players == 2 { Crew::Pair } else { Crew::Solo };
    let setup = Setup::new(args.mode, seed).with_rules(args.rules);
    let setup = setup.and_then(|setup| setup.with_crew(crew)?.with_level(args.level));
    let pilots = Seat::ALL.map(|seat| Autopilot::in_seat(seat, args.pilot, seed));
    let pilots = if args.no_rescue { pilots.map(Autopilot::without_rescues) } else { pilots };
    let flown = FlownGame::fly(setup.map_err(Failure::wrong_call)?, pilots, args.levels, stop);
    let Some(game) = flown else { return Ok(None) };
    let totals = Totals::of_game(&game);
    if let Some(folder) = &args.record {
        let pair = if crew.is_solo() { "" } else { "-pair" };
        let stem = format!("{}-{}{pair}-{}-{:04}", args.mode, args.pilot, args.seed, index + 1);
        let replay = Replay::of_defender(game.recording, game.outcome);
        replay.export(&storage::Disk::default(), folder, &stem).map_err(Failure::refused)?;
    }
    Ok(Some(totals))
}
