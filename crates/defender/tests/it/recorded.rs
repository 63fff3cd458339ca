//! Recorded games that pin the rules and the pilots. There is a set for each version of the rules.
//!
//! If one fails, replays that players have kept would play differently too, so never record it
//! again. Put any new logic behind a part of the table that older tables lack, raise
//! `Recording::RULES_VERSION`, and run these tests with `RECORD_GAMES=1`, which adds games of the
//! new version beside the others.

use std::path::Path;

use defender::{Mode, Playback, Point, Recording, Setup, Skill, TICKS_PER_SECOND, World};
use serde::{Deserialize, Serialize};

use crate::players::{Player, autopilot, fly, masher};

const TICKS: u32 = 100 * TICKS_PER_SECOND;

/// A recorded game and what it must come to.
#[derive(Serialize, Deserialize)]
struct Pinned {
    rules_version: u32,
    result: Summary,
    setup: Setup,
    inputs: String,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Summary {
    score: i64,
    level: u32,
    ticks: u32,
    /// Of where everything was at every tick.
    digest: u64,
}

fn places(world: &World) -> impl Iterator<Item = Point> {
    [world.ship().position, world.camera().centre]
        .into_iter()
        .chain(world.aliens().iter().map(|alien| alien.position))
        .chain(world.people().iter().map(|person| person.position))
        .chain(world.lasers().iter().flat_map(|laser| [laser.head, laser.tail]))
        .chain(world.shots().iter().map(|shot| shot.position))
        .chain(world.mines().iter().map(|mine| mine.position))
}

fn summarise(recording: Recording) -> Summary {
    const FNV_PRIME: u64 = 0x100_0000_01B3;
    let mut playback = Playback::new(recording);
    let mut digest = 0_u64;
    while let Some(events) = playback.step() {
        let numbers = places(playback.world()).flat_map(|place| [place.x.raw(), place.y.raw()]);
        for number in numbers.chain(events.iter().map(|event| event.points())) {
            digest = (digest ^ number as u64).wrapping_mul(FNV_PRIME);
        }
    }
    let world = playback.world();
    Summary { score: world.score(), level: world.level(), ticks: world.tick(), digest }
}

fn record(path: &Path, setup: Setup, player: Player) {
    let (_, recording) = fly(setup.clone(), player, TICKS);
    let inputs = hex::encode(recording.input_bytes());
    let result = summarise(recording);
    let pinned = Pinned { rules_version: setup.rules_version(), result, setup, inputs };
    std::fs::write(path, serde_json::to_string(&pinned).unwrap() + "\n").unwrap();
}

/// Checks the game of `skill`, or of a key masher if there is none, under every version of the rules.
fn check(mode: Mode, level: u32, skill: Option<Skill>) {
    let seed = u64::from(level);
    let player = || skill.map_or_else(|| masher(seed), |skill| autopilot(skill, seed));
    for version in 1..=Recording::RULES_VERSION {
        let suffix = if version == 1 { String::new() } else { format!("-rules-{version}") };
        let name = format!("{mode}-{}-{level}{suffix}.json", skill.map_or("masher", Skill::name));
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/it/recorded").join(&name);
        if std::env::var_os("RECORD_GAMES").is_some() && !path.exists() {
            record(&path, Setup::new(mode, seed).with_level(level).unwrap(), player());
        }

        let pinned: Pinned = serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap();
        assert_eq!([pinned.rules_version, pinned.setup.rules_version()], [version; 2], "{name}");
        assert!(pinned.setup.has_shipped_tuning(), "{name}: the table of its rules has changed");
        let inputs = hex::decode(pinned.inputs).unwrap();
        let recording = Recording::from_input_bytes(pinned.setup.clone(), &inputs).unwrap();
        assert_eq!(summarise(recording), pinned.result, "{name}: the rules have changed");
        let (_, flown_again) = fly(pinned.setup, player(), TICKS);
        assert!(flown_again.input_bytes() == inputs, "{name}: the pilot has changed");
    }
}

#[test]
fn standard_games_play_as_recorded() {
    check(Mode::Standard, 2, Some(Skill::Ace));
    check(Mode::Standard, 14, Some(Skill::Novice));
    check(Mode::Standard, 1, None);
}

#[test]
fn arcade_games_play_as_recorded() {
    check(Mode::Arcade, 12, Some(Skill::Ace));
    check(Mode::Arcade, 6, Some(Skill::Novice));
    check(Mode::Arcade, 4, None);
}
