use std::fs;

use defender::{Mode, Setup, Skill};
use dice::Dice;
use records::{GameKind, Replay, ReplayError};
use serde_json::{Value, json};
use storage::ReadError;
use twenty48::{Date, Settings};

use crate::games::{flown, played};

fn of_2048() -> Replay {
    Replay::of_2048(&played(Settings::CLASSIC, 1, 30))
}

fn of_defender() -> Replay {
    Replay::Defender(flown(Setup::new(Mode::Standard, 1), Skill::Ace, 1200))
}

/// Sees that `replay`, with one value of its file changed, is refused in words that hold `cause`.
#[track_caller]
fn check(replay: &Replay, pointer: &str, value: Value, cause: &str) {
    let mut json: Value = serde_json::from_str(&replay.encode().unwrap()).unwrap();
    *json.pointer_mut(pointer).unwrap() = value;
    let refusal = Replay::decode(json.to_string().as_bytes()).unwrap_err().to_string();
    assert!(refusal.contains(cause), "{refusal}");
}

#[test]
fn a_replay_of_every_mode_reads_back_as_it_was_written() {
    let scratch = tempfile::tempdir().unwrap();
    let path = scratch.path().join("new/game.replay");
    let games =
        twenty48::Mode::ALL.iter().map(|&mode| played(Settings::usual(mode, Date::EPOCH), 2, 80));
    let flights = Mode::ALL.iter().map(|&mode| Setup::new(mode, u64::MAX));
    let by_first_rules = |mode| Setup::new(mode, u64::MAX).with_rules(1).unwrap();
    let flights = flights.chain([Mode::Standard, Mode::Arcade].map(by_first_rules));
    let flights = flights.map(|setup| flown(setup, Skill::Ace, 2400));
    let unplayed = Replay::of_2048(&played(Settings::CLASSIC, u64::MAX, 0));
    for replay in games
        .map(|game| Replay::of_2048(&game))
        .chain(flights.map(Replay::Defender))
        .chain([unplayed])
    {
        replay.write(&storage::Disk::default(), &path).unwrap();
        assert_eq!(Replay::read(&storage::Disk::default(), &path), Ok(replay));
    }
}

#[test]
fn a_replay_at_odds_with_its_claim_is_refused() {
    check(&of_2048(), "/score", json!(2), "`score` is given as 2, but playing it gives");
    check(&of_2048(), "/moves", json!(31), "`moves` is given as 31, but playing it gives 30");
    check(&of_2048(), "/board", json!("2 2/0 0"), "`board`");
    check(&of_defender(), "/score", json!(1), "`score` is given as 1");
    check(&of_defender(), "/level", json!(9), "`level` is given as 9, but playing it gives 1");
    check(&of_defender(), "/ticks", json!(7), "`ticks` is given as 7, but playing it gives 1200");
    check(&of_defender(), "/finished", json!(true), "`finished`");
}

#[test]
fn the_first_illegal_move_is_named() {
    let transcript = serde_json::to_value(played(Settings::CLASSIC, 1, 30).transcript()).unwrap();
    let steps = transcript["steps"].as_str().unwrap();
    let with_a_hammer = format!("{}h11{}", &steps[..6], &steps[7..]);
    check(&of_2048(), "/transcript/steps", json!(with_a_hammer), "step 7 (h11) is illegal");
    check(&of_2048(), "/transcript/steps", json!("LDx"), "step 3 is not a move");
}

#[test]
fn a_damaged_newer_or_overlong_replay_is_refused_with_the_cause() {
    check(&of_2048(), "/version", json!(3), "newer version");
    check(&of_2048(), "/game", json!("chess"), "damaged");
    check(&of_2048(), "/format", json!("twincade-2048-save"), "not a twincade-replay file");
    check(&of_defender(), "/rules", json!(3), "newer version");
    check(&of_defender(), "/rules", json!(1), "`rules` is given as 1");
    check(&of_defender(), "/controls", json!("!"), "not Base64");
    check(&of_defender(), "/controls", json!("gA=="), "damaged at byte 0");
    check(&of_defender(), "/controls", json!("AP///38="), "longer than 6 hours");
    check(&of_defender(), "/setup/level", json!(0), "starting level");
    let too_large = ReplayError::File(ReadError::TooLarge { limit: 16 << 20 });
    assert_eq!(Replay::decode(&vec![b' '; Replay::MAX_BYTES + 1]), Err(too_large));
}

#[test]
fn a_refused_replay_still_tells_which_game_it_claims() {
    let text = crate::replaced(&of_defender().encode().unwrap(), "\"ticks\": ", "\"ticks\": 1");
    assert_eq!(Replay::claimed_kind(text.as_bytes()), Some(GameKind::Defender));
    assert_eq!(Replay::claimed_kind(b"garbage"), None);
}

#[test]
fn a_mangled_replay_never_panics_and_never_verifies_another_score() {
    let mut dice = Dice::new(9);
    for replay in [of_2048(), of_defender()] {
        let text = replay.encode().unwrap();
        for _ in 0..400 {
            let mut bytes = text.clone().into_bytes();
            let place = dice.below(bytes.len() as u32) as usize;
            bytes[place] = b"0189-eLUh\"{,"[dice.below(12) as usize];
            if let Ok(read) = Replay::decode(&bytes) {
                assert_eq!(read.score(), replay.score());
            }
        }
    }
}

#[test]
fn exporting_overwrites_no_other_game_and_repeats_none() {
    let scratch = tempfile::tempdir().unwrap();
    let export =
        |replay: Replay| replay.export(&storage::Disk::default(), scratch.path(), "game").unwrap();
    let paths = [export(of_2048()), export(of_defender()), export(of_2048())];
    assert_eq!(
        paths,
        ["game", "game-2", "game"].map(|stem| scratch.path().join(format!("{stem}.replay")))
    );
    assert_eq!(fs::read_to_string(&paths[0]).ok(), of_2048().encode().ok());
}
