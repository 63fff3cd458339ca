//! Recorded games that pin the rules and the pilots. There is a set for each version of the rules.
//!
//! If one fails, replays that players have kept would play differently too, so never record it
//! again. Put any new logic behind a part of the table that older tables lack, raise
//! `Recording::RULES_VERSION`, and run these tests with `RECORD_GAMES=1`, which adds games of the
//! new version beside the others.

use std::path::Path;

use defender::{Crew, Mode, Playback, Point, Recording, Setup, Skill, TICKS_PER_SECOND, World};
use serde::{Deserialize, Serialize};

use crate::players::{Player, autopilots, fly_both, masher};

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
    let players = world.players().iter();
    (players.clone().flat_map(|player| [player.ship().position, player.camera().centre]))
        .chain(world.aliens().iter().map(|alien| alien.position))
        .chain(world.people().iter().map(|person| person.position))
        .chain(
            players.flat_map(defender::Player::lasers).flat_map(|laser| [laser.head, laser.tail]),
        )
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

fn record(path: &Path, setup: Setup, players: [Player; 2]) {
    let (_, recording) = fly_both(setup.clone(), players, TICKS);
    let inputs = hex::encode(recording.input_bytes());
    let result = summarise(recording);
    let pinned = Pinned { rules_version: setup.rules_version(), result, setup, inputs };
    std::fs::write(path, serde_json::to_string(&pinned).unwrap() + "\n").unwrap();
}

fn check(mode: Mode, level: u32, skill: Option<Skill>) {
    check_crew(mode, Crew::Solo, level, skill);
}

/// Checks the game of `skill`, or of key mashers if there is none, under every version of the rules
/// that has such games.
fn check_crew(mode: Mode, crew: Crew, level: u32, skill: Option<Skill>) {
    let seed = u64::from(level);
    let players =
        || skill.map_or_else(|| [seed, seed + 1].map(masher), |skill| autopilots(skill, seed));
    let setup = Setup::new(mode, seed).with_crew(crew).unwrap().with_level(level).unwrap();
    let first = if crew.is_solo() && mode != Mode::Campaign { 1 } else { 2 };
    for version in first..=Recording::RULES_VERSION {
        let suffix = if version == 1 { String::new() } else { format!("-rules-{version}") };
        let game =
            if crew.is_solo() { mode.to_string() } else { format!("{mode}-{}", crew.name()) };
        let name = format!("{game}-{}-{level}{suffix}.json", skill.map_or("masher", Skill::name));
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/it/recorded").join(&name);
        if std::env::var_os("RECORD_GAMES").is_some() && !path.exists() {
            record(&path, setup.clone(), players());
        }

        let pinned: Pinned = serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap();
        assert_eq!([pinned.rules_version, pinned.setup.rules_version()], [version; 2], "{name}");
        assert!(pinned.setup.has_shipped_tuning(), "{name}: the table of its rules has changed");
        let inputs = hex::decode(pinned.inputs).unwrap();
        let recording = Recording::from_input_bytes(pinned.setup.clone(), &inputs).unwrap();
        assert_eq!(summarise(recording), pinned.result, "{name}: the rules have changed");
        let (_, flown_again) = fly_both(pinned.setup, players(), TICKS);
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

#[test]
fn campaign_games_play_as_recorded() {
    for level in [3, 6, 9, 12] {
        check(Mode::Campaign, level, Some(Skill::Ace));
    }
    check(Mode::Campaign, 7, Some(Skill::Novice));
    check(Mode::Campaign, 1, None);
}

#[test]
fn games_of_two_play_as_recorded() {
    check_crew(Mode::Standard, Crew::Pair, 8, Some(Skill::Novice));
    check_crew(Mode::Arcade, Crew::Pair, 2, None);
    check_crew(Mode::Campaign, Crew::Pair, 12, Some(Skill::Ace));
    check_crew(Mode::Campaign, Crew::SingleViewWingman, 9, Some(Skill::Novice));
}
