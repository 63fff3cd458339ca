//! Setups and their tuning tables, which come from files.

use defender::{AlienKind, Crew, Mode, Recording, Setup, SetupError, Tuning, World};
use serde_json::{Value, json};

/// Reads an Arcade setup in which one value was replaced.
fn read_with(path: &str, value: Value) -> Result<Setup, String> {
    let mut stored = serde_json::to_value(Setup::new(Mode::Arcade, 1)).unwrap();
    *stored.pointer_mut(path).unwrap() = value;
    serde_json::from_value(stored).map_err(|error| error.to_string())
}

#[track_caller]
fn check_refused(path: &str, value: Value, cause: &str) {
    let error = read_with(path, value).unwrap_err();
    assert!(error.contains(cause), "{error}");
}

#[test]
fn shipped_setups_survive_a_file() {
    for &mode in Mode::ALL {
        let setup = Setup::new(mode, u64::MAX).with_level(99).unwrap();
        let read: Setup = serde_json::from_str(&serde_json::to_string(&setup).unwrap()).unwrap();
        assert_eq!((read.mode(), read.seed(), read.level()), (mode, u64::MAX, 99));
        let world = World::new(&read);
        assert_eq!((world.mode(), world.tuning()), (mode, &Tuning::of(mode)));
    }
}

#[test]
fn an_unsafe_table_is_refused_with_the_figure_and_its_bounds() {
    let check = |path: &str, value, cause| check_refused(&format!("/tuning/{path}"), value, cause);
    check("levels/peak", json!(1), "table's levels.peak must be from 2 to 100, not 1");
    check("levels/landers", json!([]), "number of levels in a list");
    check("levels/people", json!([5, 0]), "levels.people");
    check("levels/planet_restored_every", json!(0), "planet_restored_every");
    check("stock/points_per_prize", json!(0), "points_per_prize");
    check("gun/speed", json!(1099), "from 1100 to 6000");
    check("framing/look_ahead/pan", json!(0), "pan");
    check("arrivals/squad", json!(16), "from 1 to 15");
    check("aliens/pod/speed/peak", json!(2001), "aliens.*.speed");
    check("abductions/climb/first", json!(0), "abductions.climb");
    check("baiting/after", json!([]), "number of levels in a list");
    check("people/gravity", json!(0), "people.gravity");
    check("people/walk", json!(-1), "invalid value");
    check("shots/leading/percent/peak", json!(101), "shots.leading.percent");
    check("levels/endless/landers", json!(11), "levels.endless.landers");
    check("points", json!({ "bribe": 1 }), "unknown field");
}

#[test]
fn an_unsafe_campaign_or_pairing_is_refused_with_the_figure() {
    let check = |path: &str, value, cause| {
        let pair = Setup::new(Mode::Campaign, 1).with_crew(Crew::Pair).unwrap();
        let mut stored = serde_json::to_value(pair).unwrap();
        *stored["tuning"].pointer_mut(path).unwrap() = value;
        let error = serde_json::from_value::<Setup>(stored).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    };
    check("/campaign/planets", json!([]), "number of planets");
    check("/campaign/chain/kills_per_step", json!(0), "kills_per_step");
    check("/campaign/planets/0/relief/terrace", json!(0), "relief.terrace");
    check("/campaign/planets/3/mothership/core_attacks", json!(4), "from 1 to 3");
    check("/campaign/planets/1/mothership/mounts/0/kind", json!("core"), "no turret");
    check("/specials/7/count", json!([1]), "specials.*.count");
    check("/pairing/view_width", json!(7680), "pairing.view_width");
    check("/stock/ships", json!(1), "stock.ships must be from 2");
}

#[test]
fn a_game_starts_on_a_level_from_1_to_99() {
    check_refused("/level", json!(0), "from 1 to 99, not 0");
    assert_eq!(Setup::new(Mode::Standard, 1).with_level(100), Err(SetupError::Level(100)));
}

#[test]
fn a_setup_that_names_no_rules_is_of_version_1_and_is_written_back_unchanged() {
    let released: Value =
        serde_json::from_str(include_str!("recorded/arcade-ace-12.json")).unwrap();
    let setup: Setup = serde_json::from_value(released["setup"].clone()).unwrap();
    assert_eq!(setup.rules_version(), 1);
    assert_eq!(serde_json::to_value(setup).unwrap(), released["setup"]);
}

#[test]
fn rules_of_an_unknown_version_are_refused() {
    for version in [0, Recording::RULES_VERSION + 1] {
        check_refused("/rules", json!(version), &SetupError::Rules(version).to_string());
    }
}

#[test]
fn a_table_with_parts_that_its_rules_do_not_know_is_refused() {
    check_refused("/rules", json!(1), "parts that came after version 1");
}

#[test]
fn only_the_modes_own_table_from_level_1_ranks() {
    let ranks = |path, value| read_with(path, value).unwrap().can_rank();
    assert!(ranks("/seed", json!(5)));
    assert!(!ranks("/level", json!(2)));
    assert!(!ranks("/mode", json!("standard")));
    assert!(!ranks("/tuning/stock/ships", json!(4)));
}

#[test]
fn a_new_best_needs_points_and_more_of_them_than_the_last() {
    let beats = |score, best| {
        let mut outcome = World::new(&Setup::new(Mode::Standard, 1)).outcome();
        outcome.score = score;
        outcome.beats(best)
    };
    assert!(beats(150, None) && beats(300, Some(150)) && beats(150, Some(-150)));
    assert!(!beats(0, None) && !beats(150, Some(150)) && !beats(0, Some(-150)));
}

#[test]
fn modes_are_read_by_name() {
    for (&mode, name) in Mode::ALL.iter().zip(["standard", "arcade", "campaign"]) {
        assert_eq!((name.parse(), mode.to_string()), (Ok(mode), name.to_owned()));
    }
    assert_eq!("classic".parse::<Mode>(), Err(SetupError::UnknownMode));
}

#[test]
fn a_table_lists_the_aliens_that_it_can_bring() {
    let roster = |mode| Tuning::of(mode).roster().collect::<Vec<_>>();
    assert_eq!(roster(Mode::Standard), [AlienKind::Lander, AlienKind::Mutant]);
    assert_eq!(roster(Mode::Arcade), AlienKind::ALL[..6]);
    assert_eq!(roster(Mode::Campaign), AlienKind::ALL);
}
