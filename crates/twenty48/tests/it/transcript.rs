//! A game as plain data.

use serde_json::{Value, json};
use twenty48::{Action, Game, Mode, RebuildError, Settings, Transcript};

use crate::helpers::{
    LEFT, layout, one_minute, painted, play, repeat, seconds, stored, tile, usual,
};

fn played(mut game: Game) -> Game {
    play(&mut game, 6);
    game
}

fn hint(after: usize, replaced: &str) -> Value {
    json!({ "help": "hint", "after": after, "replaced": replaced })
}

/// Checks what is said of `game` once the fields in `edits` have been put in its transcript.
#[track_caller]
fn check(game: &Game, edits: &Value, expected: &str) {
    let mut json = stored(game);
    json.as_object_mut().unwrap().extend(edits.as_object().unwrap().clone());
    let said = match serde_json::from_value(json) {
        Ok(transcript) => Game::rebuild(&transcript).unwrap_err().to_string(),
        Err(error) => error.to_string(),
    };
    assert_eq!(said, expected);
}

#[track_caller]
fn check_inconsistent(game: &Game, field: &'static str, edits: &Value) {
    check(game, edits, &RebuildError::Inconsistent(field).to_string());
}

#[test]
fn a_stored_game_gives_the_same_board_in_every_release() {
    let json = include_str!("../fixtures/transcript.json");
    let transcript: Transcript = serde_json::from_str(json).unwrap();
    let game = Game::rebuild(&transcript).unwrap();
    assert_eq!((game.board().to_string().as_str(), game.score()), ("2 2 2 0/16 8 8 2/4 4 0 0", 80));
    assert_eq!(serde_json::to_string_pretty(&game.transcript()).unwrap(), json.trim_end());
}

#[test]
fn undoing_and_ticking_do_not_grow_a_transcript() {
    let mut game = played(usual(Mode::Classic));
    for _ in 0..500 {
        repeat(&mut game, Action::Undo, 3);
        play(&mut game, 3);
        game.apply(seconds(1)).unwrap();
    }
    let json = stored(&game);
    let lengths =
        [&json["steps"], &json["assistance"]["replaced"]].map(|s| s.as_str().unwrap().len());
    assert_eq!(lengths, [6, 3]);
}

#[test]
fn the_first_illegal_step_is_named() {
    let (game, blocked) =
        (painted("2 0/4 0", None), "step 1 (L) is illegal: nothing can move left");
    check(&game, &json!({ "steps": "LR" }), blocked);
    check(&game, &json!({ "assistance": hint(0, "L") }), blocked);
    check(
        &game,
        &json!({ "steps": "Rs2381" }),
        "step 2 (s2381) is illegal: there is no Swap in hand",
    );
    check(&game, &json!({ "steps": "c45" }), "step 1 (c45) is illegal: there is no Clear in hand");
    let edits = json!({ "assistance": hint(6, "h18") });
    check(
        &played(usual(Mode::Classic)),
        &edits,
        "step 7 (h18) is illegal: there is no Hammer in hand",
    );
}

#[test]
fn no_step_follows_the_end() {
    let game = painted("32 32/8 16", None);
    check(&game, &json!({ "steps": "LU" }), "step 2 (U) is illegal: the game is over");
}

#[test]
fn a_step_that_cannot_be_read_is_numbered() {
    for bad in ["LRx", "LRh1", "LRh19", "LRs110", "LRé", "h11L "] {
        check(&usual(Mode::Props), &json!({ "steps": bad }), "step 3 is not a move or a prop");
    }
}

#[test]
fn impossible_settings_are_refused() {
    let edits = json!({ "settings": layout("2 4/4 2", None) });
    check(&usual(Mode::Classic), &edits, "the layout has no legal move");
}

#[test]
fn an_undo_or_autoplay_cannot_be_passed_off_as_unaided() {
    let game = played(usual(Mode::Classic));
    check_inconsistent(&game, "cursor", &json!({ "cursor": 5 }));
    check_inconsistent(&game, "cursor", &json!({ "cursor": 7, "assistance": hint(0, "") }));
    check_inconsistent(&game, "assistance", &json!({ "assistance": hint(7, "") }));
    check_inconsistent(&game, "autoplay_from", &json!({ "autoplay_from": 2 }));
    for first in [2, 6] {
        let edits = json!({ "autoplay_from": first, "assistance": hint(3, "") });
        check_inconsistent(&game, "autoplay_from", &edits);
    }
}

#[test]
fn a_daily_keeps_its_seed_and_has_no_undo() {
    let game = played(usual(Mode::Daily));
    check_inconsistent(&game, "seed", &json!({ "seed": { "random": 1 } }));
    check_inconsistent(&game, "cursor", &json!({ "cursor": 5, "assistance": hint(6, "") }));
    check_inconsistent(&game, "assistance", &json!({ "assistance": hint(0, "L") }));
}

#[test]
fn the_clock_and_the_ending_must_fit_the_steps() {
    let elapsed = |secs: u64| json!({ "elapsed": { "secs": secs, "nanos": 0 } });
    check_inconsistent(&usual(Mode::Classic), "elapsed", &elapsed(1));
    check_inconsistent(&played(one_minute(128)), "elapsed", &elapsed(61));
    check_inconsistent(&played(usual(Mode::Props)), "gave_up", &json!({ "gave_up": true }));
}

#[test]
fn a_victory_cannot_be_invented_or_shown_twice() {
    let unwon = played(usual(Mode::Classic));
    check_inconsistent(&unwon, "victory", &json!({ "victory": "showing" }));
    check_inconsistent(&unwon, "victory", &json!({ "victory": "dismissed" }));
    check_inconsistent(
        &unwon,
        "victory",
        &json!({ "settings": Settings::Classic { target: tile(8) } }),
    );
    check_inconsistent(&unwon, "won_by_autoplay", &json!({ "won_by_autoplay": true }));
    let edits = json!({ "won_by_autoplay": true, "assistance": hint(0, "") });
    check_inconsistent(&unwon, "won_by_autoplay", &edits);
    let mut won = painted("8 8/0 0", Some(16));
    won.apply(LEFT).unwrap();
    won.apply(Action::Undo).unwrap();
    check_inconsistent(&won, "victory", &json!({ "victory": "showing" }));
    let edits = json!({ "settings": layout("8 8/0 0", None) });
    check_inconsistent(&won, "victory", &edits);
}

#[test]
fn stored_settings_need_exactly_the_fields_of_their_mode() {
    for (text, cause) in [
        (r#"{"mode": "classic"}"#, "a setting of classic is missing"),
        (r#"{"mode": "props", "target": "8"}"#, "a setting of props is missing"),
        (r#"{"mode": "classic", "target": "8", "size": "3x3"}"#, "that classic does not have"),
        // The rest is never read, or its end would be missed.
        (r#"{"junk": [[0], [0],"#, "unknown field `junk`"),
    ] {
        let error = serde_json::from_str::<Settings>(text).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}
