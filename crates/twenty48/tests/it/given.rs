//! Games whose tiles are given, and the pace at which they were played.

use std::time::Duration;

use serde_json::json;
use twenty48::Direction::{Left, Right, Up};
use twenty48::{
    Action, Direction, Game, GivenMove, Help, Mark, Mode, NewTile, Pace, Refusal, Settings, Source,
    Status, Step,
};

use crate::helpers::{
    LEFT, at, board, check_refused, endless, play, play_on, seconds, start, stored, tile, usual,
};

fn given(direction: Direction, (row, column): (u8, u8), value: u128) -> Action {
    let tile = NewTile { at: at(row, column), tile: tile(value) };
    Action::GivenMove(GivenMove::new(direction, tile, Some(Duration::from_millis(350))))
}

fn from(text: &str) -> Game {
    Game::with_given_tiles(board(text), Source::Verse).unwrap()
}

/// `original` told again tile by tile, with `millis(index)` for each move.
fn retold(original: &Game, millis: impl Fn(usize) -> Option<u64>) -> Game {
    let mut game = Game::with_given_tiles(original.position_after(0).board, Source::Verse).unwrap();
    for (index, turn) in original.turns().enumerate() {
        let Step::Move(direction) = turn.step else { unreachable!() };
        let time = millis(index).map(Duration::from_millis);
        game.apply(Action::GivenMove(GivenMove::new(direction, turn.new_tile().unwrap(), time)))
            .unwrap();
    }
    game
}

fn rebuilt(transcript: serde_json::Value) -> Result<Game, String> {
    let transcript = serde_json::from_value(transcript).map_err(|error| error.to_string())?;
    Game::rebuild(&transcript).map_err(|error| error.to_string())
}

#[test]
fn a_retold_game_passes_through_the_same_positions() {
    let mut original = endless("8x8");
    play(&mut original, 2100);
    let game = retold(&original, |_| None);
    let seen =
        |game: &Game| game.turns().map(|t| (t.after.board, t.after.score)).collect::<Vec<_>>();
    assert_eq!(seen(&game), seen(&original));
    assert_eq!(game.position_after(1500).board, original.position_after(1500).board);
    assert_eq!(rebuilt(stored(&game)), Ok(game));
}

#[test]
fn a_tile_that_the_dice_could_not_give_is_refused() {
    let game = from("2 2/0 0");
    check_refused(&game, given(Left, (0, 0), 2), Refusal::Occupied(at(0, 0)));
    check_refused(&game, given(Left, (2, 0), 2), Refusal::OffBoard(at(2, 0)));
    check_refused(&game, given(Left, (1, 0), 8), Refusal::NotANewTile);
    check_refused(&game, given(Up, (1, 0), 2), Refusal::Blocked(Up));
}

#[test]
fn dice_and_given_tiles_never_mix() {
    let mut game = from("2 2/0 0");
    check_refused(&game, LEFT, Refusal::TileNeeded);
    check_refused(&game, Action::Autoplay(Step::Move(Left)), Refusal::TileNeeded);
    game.apply(given(Left, (0, 1), 2)).unwrap();
    check_refused(&game, seconds(1), Refusal::ClockStopped);
    check_refused(&usual(Mode::Classic), given(Left, (0, 3), 2), Refusal::NotOffered);
}

#[test]
fn a_given_game_wins_without_stopping_and_earns_no_credit() {
    let mut game = from("1024 1024 0 0/0 0 0 0/0 0 0 0");
    game.apply(given(Left, (2, 0), 4)).unwrap();
    assert_eq!((game.has_won(), game.status(), game.score()), (true, Status::Playing, 2048));
    assert_eq!(game.apply(Action::Assist(Help::Hint)), Ok(vec![]));
    assert_eq!(game.mark(), Some(Mark::Given(Source::Verse)));
    assert_eq!((game.credit().ranked, game.credit().assisted), (None, None));
}

#[test]
fn undo_and_redo_keep_each_tile_with_its_move() {
    let mut game = from("2 2/0 0");
    game.apply(given(Left, (1, 1), 4)).unwrap();
    game.apply(Action::Undo).unwrap();
    assert_eq!((rebuilt(stored(&game)).as_ref(), game.move_time(0)), (Ok(&game), None));
    game.apply(Action::Redo).unwrap();
    assert_eq!(game.board(), &board("4 0/0 4"));
    game.apply(Action::Undo).unwrap();
    game.apply(given(Right, (1, 0), 2)).unwrap();
    assert_eq!(game.position_after(1).board, board("0 4/2 0"));
    assert_eq!(stored(&game)["given"], json!({ "source": "2048verse", "tiles": "212@350" }));
}

#[test]
fn stored_tiles_are_checked_like_told_ones() {
    let mut game = from("2 2/0 0");
    game.apply(given(Left, (1, 1), 4)).unwrap();
    for (tiles, cause) in [
        ("112", "step 1 (L) is illegal: the new tile falls on an occupied cell, in row 1, cell 1"),
        ("228", "tile 1 is not"),
        ("224@soon", "tile 1 is not"),
        ("", "`given` does not agree"),
        ("224 122", "`given` does not agree"),
    ] {
        let mut transcript = stored(&game);
        transcript["given"]["tiles"] = tiles.into();
        let said = rebuilt(transcript).unwrap_err();
        assert!(said.contains(cause), "{said}");
    }
}

#[test]
fn trying_a_given_game_again_goes_on_with_dice() {
    let mut original = endless("3x3");
    play_on(&mut original);
    let game = retold(&original, |_| None);
    let mut again = game.try_again_from(5);
    assert_eq!((again.board(), again.source()), (&game.position_after(5).board, None));
    assert_eq!(again.mark(), Some(Mark::Assisted(Help::TryAgain)));
    play(&mut again, 1);
    assert_eq!(game.try_again_from(usize::MAX).status(), Status::Playing);
}

#[test]
fn mistakes_are_put_down_to_hurry_only_where_they_gather_in_quick_moves() {
    let mut original = start(Settings::CLASSIC, 1);
    play(&mut original, 21);
    assert_eq!(Pace::of(&original), None);
    let game = retold(&original, |index| (index > 0).then_some([100, 400, 500, 9000][index % 4]));
    let pace = Pace::of(&game).unwrap();
    assert_eq!((pace.usual, pace.hurried_share), (Duration::from_millis(400), 0.25));
    assert_eq!(game.elapsed(), Duration::from_secs(50));
    let blamed = |quick: usize, slow: usize| {
        let times = [vec![199; quick], vec![200; slow]].concat();
        pace.hurrying(times.into_iter().map(Duration::from_millis)).map(|h| (h.hurried, h.mistakes))
    };
    assert_eq!((blamed(3, 5), blamed(3, 6), blamed(2, 0)), (Some((3, 8)), None, None));
}
