//! `fly`.

use serde_json::{Value, json};

use crate::lab::{self, Run};

fn fly(flags: &str) -> Run {
    lab::run(&["fly"].into_iter().chain(flags.split(' ')).collect::<Vec<_>>())
}

/// The report, less the one figure that depends on the clock.
fn results(flags: &str) -> Value {
    let mut report = fly(&format!("--json {flags}")).json();
    let speed = report.as_object_mut().unwrap().remove("ticks_per_second").unwrap();
    assert!(speed.as_f64().unwrap() > 0.0);
    report
}

#[test]
fn an_idle_pilot_loses_every_ship_on_the_first_level() {
    let report = results("--games 5 --seed 1 --pilot idle");
    assert_eq!((&report["games"], &report["median_level"]), (&json!(5), &json!(1)));
    let [level] = &report["levels"].as_array().unwrap()[..] else { panic!("{report}") };
    assert_eq!([&level["level"], &level["landers"], &level["humans"]], [1, 12, 12]);
    assert_eq!(level["ships_lost"], 15);
}

#[test]
fn the_newest_rules_keep_an_alien_in_view_half_as_long_again_as_the_first() {
    let [first, newest] = ["--rules 1 --games 4 --levels 8", "--games 4 --levels 8"].map(results);
    assert_eq!([&first["rules"], &newest["rules"]], [1, 2]);
    let [first, newest] = [first, newest].map(|report| report["alien_in_view"].as_f64().unwrap());
    assert!(first > 0.0 && newest >= 1.5 * first, "{first} and {newest}");
}

#[test]
fn a_lost_level_is_another_attempt() {
    let report = results("--games 20 --seed 1 --pilot novice --rules 1 --level 40 --levels 1");
    assert_eq!(report["levels"][0]["games"], 20);
    assert!(report["levels"][0]["attempts"].as_u64().unwrap() > 20, "{report}");
}

#[test]
fn level_and_levels_choose_what_is_flown() {
    let report = results("--games 2 --seed 1 --mode arcade --level 3 --levels 2");
    let levels = report["levels"].as_array().unwrap();
    assert_eq!(levels.iter().map(|row| &row["level"]).collect::<Vec<_>>(), [3, 4]);
    assert_eq!([&levels[0]["landers"], &levels[0]["humans"], &levels[0]["attempts"]], [20, 10, 2]);
    assert_eq!(report["median_level"], 4);
}

#[test]
fn the_seed_decides_the_results_and_the_threads_do_not() {
    let flown = |flags: &str| results(&format!("--games 6 --pilot novice --levels 2 {flags}"));
    assert_eq!(flown("--seed 4 --threads 1"), flown("--seed 4 --threads 3"));
    assert_ne!(flown("--seed 4"), flown("--seed 5"));
}

#[test]
fn recorded_games_verify_with_the_scores_that_were_reported() {
    let home = tempfile::tempdir().unwrap();
    let folder = home.path().join("new folder");
    let flags = ["fly", "--json", "--games", "2", "--levels", "1", "--record"];
    let report = lab::run(&[&flags[..], &[folder.to_str().unwrap()]].concat()).json();

    let score = |file: std::fs::DirEntry| {
        records::Replay::read(&storage::Disk::default(), &file.path()).unwrap().score()
    };
    let scores: Vec<i128> = folder.read_dir().unwrap().map(|file| score(file.unwrap())).collect();
    assert_eq!(scores.len(), 2);
    assert_eq!(report["mean_score"], (scores[0] + scores[1]) as f64 / 2.0);
}

#[test]
fn the_campaign_alone_reports_the_share_of_games_that_reach_its_ending() {
    let finished = |flags: &str| results(&format!("--games 4 {flags}"))["finished"].clone();
    assert_eq!(finished("--mode campaign --pilot idle"), 0.0);
    assert!(finished("--mode campaign --level 12 --levels 1").as_f64().unwrap() > 0.0);
    assert_eq!(finished("--pilot idle"), Value::Null);
}

#[test]
fn two_players_meet_half_as_many_landers_again_and_their_replay_verifies() {
    let folder = tempfile::tempdir().unwrap();
    let report =
        results(&format!("--games 1 --levels 1 --players 2 --record {}", folder.path().display()));
    assert_eq!([&report["players"], &report["levels"][0]["landers"]], [2, 18]);
    let file = folder.path().join("standard-ace-pair-1-0001.replay");
    let verdict = lab::run(&["verify", "--json", file.to_str().unwrap()]).json();
    assert_eq!(verdict["score"].as_f64(), report["mean_score"].as_f64());
    assert_eq!(verdict["shipped_rules"], true);
}

#[test]
fn a_pilot_that_rescues_nobody_scores_less() {
    let score = |flags: &str| {
        let report = results(&format!("--games 2 --mode campaign --level 5 --levels 1{flags}"));
        report["mean_score"].as_f64().unwrap()
    };
    assert!(score(" --no-rescue") * 3.0 <= score("") * 2.0);
}

#[test]
fn a_folder_that_cannot_be_made_is_named() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let path = file.path().to_str().unwrap();
    let run = lab::run(&["fly", "--record", path]);
    assert_eq!(run.code, 1);
    assert!(run.stderr.contains(path), "{run:?}");
}

#[test]
fn people_get_a_table() {
    let run = fly("--games 2 --pilot idle");
    assert!(run.stdout.starts_with("Level  Landers  People"), "{run:?}");
    assert!(run.stdout.contains("Median level  1\n"), "{run:?}");
}

#[test]
fn wrong_calls_name_the_cause() {
    let check = |flags: &str, cause: &str| {
        let run = fly(flags);
        assert!(run.code == 2 && run.stderr.contains(cause), "{run:?}");
    };
    check("--games 0", "--games");
    check("--level 0", "from 1 to 99");
    check("--level 100", "from 1 to 99");
    check("--rules 3", "from 1 to 2");
    check("--levels 0", "--levels");
    check("--mode classic", "standard or arcade");
    check("--pilot hero", "idle, novice or ace");
    check("--players 3", "from 1 to 2");
    check("--mode campaign --rules 1", "has no campaign");
    check("--players 2 --rules 1", "no games of two");
}
