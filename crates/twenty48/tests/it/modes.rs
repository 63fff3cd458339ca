//! The modes and their settings.

use std::collections::HashSet;

use twenty48::{
    Action, Board, Cell, Date, Direction, Game, Mode, Refusal, Seed, Settings, SettingsError, Size,
    Start, Tile, Walls,
};

use crate::helpers::{
    board, check_refused, layout, play, play_on, seconds, size, start, tile, today, usual,
};

fn all_sizes() -> impl Iterator<Item = Size> {
    (2..=8).flat_map(|rows| (2..=8).map(move |columns| Size::new(rows, columns).unwrap()))
}

fn obstacles(walls: Walls, size: Size) -> Settings {
    Settings::Obstacles { walls, size, target: tile(8) }
}

fn walls_of(board: &Board) -> Board {
    Board::from_fn(
        board.size(),
        |at| if board.get(at) == Cell::Wall { Cell::Wall } else { Cell::Empty },
    )
}

fn reachable_cells(board: &Board) -> usize {
    let mut reached = vec![board.tiles().next().unwrap().0];
    let mut done = 0;
    while let Some(&from) = reached.get(done) {
        for next in Direction::ALL.iter().filter_map(|&way| board.size().neighbour(from, way)) {
            if board.get(next) != Cell::Wall && !reached.contains(&next) {
                reached.push(next);
            }
        }
        done += 1;
    }
    reached.len()
}

#[track_caller]
fn check_walls(walls: Walls, expected: &str) {
    let expected = Board::read(expected).unwrap();
    assert_eq!(walls_of(start(obstacles(walls, expected.size()), 1).board()), expected);
}

#[track_caller]
fn check_error(settings: Settings, error: SettingsError) {
    assert_eq!(Game::new(settings, Seed::Random(1)).err(), Some(error));
}

#[test]
fn classic_starts_with_one_2_and_one_4_on_random_cells() {
    assert_eq!(Settings::default().target(), Some(tile(2048)));
    let boards: HashSet<_> =
        (0..4000).map(|seed| *start(Settings::CLASSIC, seed).board()).collect();
    assert_eq!(boards.len(), 16 * 15);
    for board in boards {
        assert_eq!((board.size(), board.tiles().count(), board.tile_sum()), (size("4x4"), 2, 6));
    }
}

#[test]
fn custom_takes_any_size() {
    for size in all_sizes() {
        let game = start(Settings::Custom { start: Start::Random(size), target: None }, 1);
        assert_eq!((game.board().size(), game.board().tile_sum()), (size, 6));
    }
}

#[test]
fn a_layout_is_played_as_it_is() {
    let settings = layout("64 # 64/2 0 0", Some(128));
    assert_eq!(*start(settings, 1).board(), board("64 # 64/2 0 0"));
    assert_eq!((settings.size(), settings.target()), (size("2x3"), Some(tile(128))));
}

#[test]
fn a_given_board_gets_a_target_that_it_can_reach() {
    let target = |text| Settings::from_layout(board(text)).target().map(Tile::value);
    assert_eq!(target("2 0 0 0 0/0 0 0 0 0"), Some(2048));
    assert_eq!(target("2048 0 0 0/0 0 0 0/0 0 0 0"), Some(4096));
    assert_eq!(target("2 0/0 0"), None);
}

#[test]
fn the_named_layouts_never_change() {
    check_walls(Walls::Cornerstone, "# . . ./. . . ./. . . .");
    check_walls(Walls::Island, ". . . ./. . . ./. . # ./. . . .");
    check_walls(Walls::Island, ". . . . . ./. . # # . ./. . . . . .");
    check_walls(Walls::Corners, "# . . #/. . . ./# . . #");
    check_walls(Walls::Pillars, ". . . . ./. # . # ./. . . . ./. # . # ./. . . . .");
    check_walls(Walls::Divide, ". . # . ./. . # . ./. . . . ./. . . . ./. . . . .");
    check_walls(Walls::Hourglass, ". . . . . ./# . . . . #/. . . . . .");
    check_walls(Walls::Hourglass, ". . . . . . ./# # . . . # #/. . . . . . .");
    check_walls(Walls::Stairs, ". . . . . ./. . . . . ./# . . . . ./# # . . . .");
    check_walls(Walls::Pinwheel, ". . . # ./# . . . ./. . . . ./. . . . #/. # . . .");
}

#[test]
fn no_walls_seal_off_a_cell_and_all_fit_from_4x4_up() {
    for (walls, size) in
        all_sizes().flat_map(|size| Walls::ALL.iter().map(move |&walls| (walls, size)))
    {
        let Ok(game) = Game::new(obstacles(walls, size), Seed::Random(1)) else {
            assert!(size.rows().min(size.columns()) < 4 && walls != Walls::Random);
            continue;
        };
        let board = game.board();
        assert_eq!(reachable_cells(board), size.cells() - board.wall_count(), "{board}");
        assert!(board.wall_count() > 0 && !board.is_stuck(), "{board}");
    }
}

#[test]
fn random_walls_follow_the_seed_and_never_seal_off_a_cell() {
    let settings = obstacles(Walls::Random, size("3x8"));
    let boards: HashSet<_> = (0..300).map(|seed| *start(settings, seed).board()).collect();
    assert!(boards.iter().map(walls_of).collect::<HashSet<_>>().len() > 200);
    assert!(boards.iter().all(|board| (board.wall_count(), reachable_cells(board)) == (3, 21)));
}

#[test]
fn walls_stay_where_they_are() {
    let mut game = usual(Mode::Obstacles);
    let walls = walls_of(game.board());
    play_on(&mut game);
    assert_eq!((walls_of(game.board()), walls.wall_count()), (walls, 1));
}

#[test]
fn daily_is_classic_from_the_seed_of_the_date() {
    let daily = Settings::usual(Mode::Daily, today());
    let mut games = [start(daily, 1), start(daily, 2), start(Settings::CLASSIC, 20_260_131)];
    for game in &mut games {
        play(game, 30);
    }
    assert!(games.iter().all(|game| game.now() == games[0].now()));
    assert_eq!(daily.preview(9), *start(daily, 1).board());
    assert_eq!(Game::new(daily, Seed::Chosen(3)).unwrap().mark(), None);
    assert_eq!(Date::new(1999, 12, 5).unwrap().seed(), 19_991_205);
}

#[test]
fn a_target_the_board_cannot_hold_is_refused() {
    let too_large = |target, largest| SettingsError::TargetTooLarge {
        target: tile(target),
        largest: tile(largest),
    };
    assert_eq!(Settings::Classic { target: tile(131_072) }.validate(), Ok(()));
    check_error(Settings::Classic { target: tile(262_144) }, too_large(262_144, 131_072));
    check_error(Settings::Props { size: size("2x2"), target: tile(64) }, too_large(64, 32));
    check_error(layout("2 0 # 0/0 0 # 0", Some(64)), too_large(64, 32));
    check_error(layout("512 512/0 0", Some(2048)), too_large(2048, 1024));
    check_error(layout("512 0 # 512/0 0 # 0", Some(1024)), too_large(1024, 512));
    let largest = Settings::Props { size: size("8x8"), target: tile(8) }.largest_target();
    assert_eq!(largest, Settings::LARGEST_TILE);
}

#[test]
fn a_target_already_on_the_board_is_refused() {
    let on_board =
        |target, found| SettingsError::TargetOnBoard { target: tile(target), tile: tile(found) };
    check_error(layout("16 0/0 0", Some(16)), on_board(16, 16));
    check_error(layout("32 0/0 0", Some(16)), on_board(16, 32));
    check_error(Settings::Classic { target: tile(4) }, SettingsError::TargetTooSmall);
}

#[test]
fn the_targets_on_offer_lie_above_the_board_and_within_its_reach() {
    let targets = |text| layout(text, None).targets().map(Tile::value).collect::<Vec<_>>();
    assert_eq!(targets("2 0/0 0"), [8, 16, 32]);
    assert_eq!(targets("16 0/0 0"), [32]);
    assert_eq!(targets("64 0/0 0"), [0; 0]);
}

#[test]
fn a_layout_that_cannot_be_played_is_refused() {
    check_error(layout("2 4/4 2", None), SettingsError::NoLegalMove);
    check_error(layout("0 #/0 0", None), SettingsError::NoTiles);
    let with = |exponent: u8| layout(&format!("{} 0/0 0", 1_u128 << exponent), None);
    assert_eq!(with(65).validate(), Ok(()));
    check_error(with(66), SettingsError::TileTooLarge(tile(1 << 66)));
    for (walls, size) in [(Walls::Pinwheel, size("3x3")), (Walls::Hourglass, size("3x3"))] {
        check_error(obstacles(walls, size), SettingsError::WallsDoNotFit { walls, size });
    }
}

#[test]
fn a_new_game_of_any_mode_starts_from_nothing() {
    for &mode in Mode::ALL {
        let game = usual(mode);
        assert_eq!((game.settings().mode(), game.seed().value() == 1), (mode, mode != Mode::Daily));
        assert_eq!((game.score(), game.moves(), game.elapsed().as_nanos()), (0, 0, 0));
        assert!(!game.has_won() && !game.can_undo() && !game.can_redo() && game.mark().is_none());
        assert_eq!(game.settings().preview(1), *game.board());
        check_refused(&game, seconds(1), Refusal::ClockStopped);
        check_refused(&game, Action::End, Refusal::NotOffered);
    }
}

#[test]
fn only_a_daily_moves_on_to_the_next_day() {
    let (first, next) = (Date::EPOCH, Date::new(1970, 1, 2).unwrap());
    for &mode in Mode::ALL {
        assert_eq!(Settings::usual(mode, first).on(next), Settings::usual(mode, next));
    }
}
