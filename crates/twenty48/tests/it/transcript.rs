//! A game as plain data.

use std::time::Duration;

use twenty48::{
    Action, Assistance, Direction, Game, Help, Mode, RebuildError, Refusal, Seed, Settings,
    SettingsError, Step, Steps, Transcript, Victory,
};

use crate::helpers::{LEFT, layout, one_minute, painted, play, repeat, seconds, tile, usual};

fn steps(text: &str) -> Steps {
    text.parse().unwrap()
}

fn played(mut game: Game) -> Game {
    play(&mut game, 6);
    game
}

fn hint(after: usize, replaced: &str) -> Assistance {
    Assistance { help: Help::Hint, after, replaced: steps(replaced) }
}

fn rebuild_edited(game: &Game, edit: impl FnOnce(&mut Transcript)) -> Option<RebuildError> {
    let mut transcript = game.transcript();
    edit(&mut transcript);
    Game::rebuild(&transcript).err()
}

#[track_caller]
fn check_inconsistent(game: &Game, field: &'static str, edit: impl FnOnce(&mut Transcript)) {
    assert_eq!(rebuild_edited(game, edit), Some(RebuildError::Inconsistent(field)));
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
    let transcript = game.transcript();
    assert_eq!((transcript.steps.len(), transcript.assistance.unwrap().replaced.len()), (6, 3));
}

#[test]
fn the_first_illegal_step_is_named() {
    let game = painted("2 0/4 0", None);
    let (step, refusal) = (Step::Move(Direction::Left), Refusal::Blocked(Direction::Left));
    let error = RebuildError::IllegalStep { number: 1, step, refusal };
    assert_eq!(rebuild_edited(&game, |t| t.steps = steps("LR")), Some(error));
    assert_eq!(rebuild_edited(&game, |t| t.assistance = Some(hint(0, "L"))), Some(error));
    let game = played(usual(Mode::Classic));
    let message = |edit| rebuild_edited(&game, edit).unwrap().to_string();
    let edits: [fn(&mut Transcript); 2] =
        [|t| t.steps.0.extend(steps("h12").0), |t| t.assistance = Some(hint(6, "h12"))];
    assert_eq!(edits.map(message), ["step 7 (h12) is illegal: there is no Hammer in hand"; 2]);
}

#[test]
fn no_step_follows_the_end() {
    let error = rebuild_edited(&painted("32 32/8 16", None), |t| t.steps = steps("LU"));
    assert_eq!(error.unwrap().to_string(), "step 2 (U) is illegal: the game is over");
}

#[test]
fn impossible_settings_are_refused() {
    let error = rebuild_edited(&usual(Mode::Classic), |t| t.settings = layout("2 4/4 2", None));
    assert_eq!(error, Some(RebuildError::Settings(SettingsError::NoLegalMove)));
}

#[test]
fn an_undo_or_autoplay_cannot_be_passed_off_as_unaided() {
    let game = played(usual(Mode::Classic));
    check_inconsistent(&game, "cursor", |t| t.cursor = 5);
    check_inconsistent(&game, "cursor", |t| (t.cursor, t.assistance) = (7, Some(hint(0, ""))));
    check_inconsistent(&game, "assistance", |t| t.assistance = Some(hint(7, "")));
    check_inconsistent(&game, "autoplay_from", |t| t.autoplay_from = Some(2));
    for first in [2, 6] {
        let edit =
            |t: &mut Transcript| (t.assistance, t.autoplay_from) = (Some(hint(3, "")), Some(first));
        check_inconsistent(&game, "autoplay_from", edit);
    }
}

#[test]
fn a_daily_keeps_its_seed_and_has_no_undo() {
    let game = played(usual(Mode::Daily));
    check_inconsistent(&game, "seed", |t| t.seed = Seed::Random(1));
    check_inconsistent(&game, "cursor", |t| (t.cursor, t.assistance) = (5, Some(hint(6, ""))));
    check_inconsistent(&game, "assistance", |t| t.assistance = Some(hint(0, "L")));
}

#[test]
fn the_clock_and_the_ending_must_fit_the_steps() {
    check_inconsistent(&usual(Mode::Classic), "elapsed", |t| t.elapsed = Duration::from_secs(1));
    check_inconsistent(&played(one_minute(128)), "elapsed", |t| {
        t.elapsed = Duration::from_secs(61);
    });
    check_inconsistent(&played(usual(Mode::Props)), "gave_up", |t| t.gave_up = true);
}

#[test]
fn a_victory_cannot_be_invented_or_shown_twice() {
    let unwon = played(usual(Mode::Classic));
    check_inconsistent(&unwon, "victory", |t| t.victory = Victory::Showing);
    check_inconsistent(&unwon, "victory", |t| t.victory = Victory::Dismissed);
    check_inconsistent(&unwon, "victory", |t| t.settings = Settings::Classic { target: tile(8) });
    let mut won = painted("8 8/0 0", Some(16));
    won.apply(LEFT).unwrap();
    won.apply(Action::Undo).unwrap();
    check_inconsistent(&won, "victory", |t| t.victory = Victory::Showing);
    check_inconsistent(&won, "victory", |t| t.settings = layout("8 8/0 0", None));
}

#[test]
fn steps_are_written_as_letters_and_bad_ones_are_numbered() {
    assert_eq!(steps("UDLRh18s2381c45").to_string(), "UDLRh18s2381c45");
    for bad in ["LRx", "LRh1", "LRh19", "LRs110", "LRé", "h11L "] {
        assert_eq!(bad.parse::<Steps>().unwrap_err().number, 3, "{bad}");
    }
}
