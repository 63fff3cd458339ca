//! What holds for every board, every mode and every run of actions.

use std::time::Duration;

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};
use twenty48::{
    Action, Board, Cell, Direction, Game, Help, Position, PropUse, Seed, Settings, Size, Start,
    Step, Tile, TimeLimit, Walls,
};

use crate::helpers::{stored, today};

fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(2048), failure_persistence: None, ..Config::default() }
}

fn tiles(exponents: std::ops::RangeInclusive<u8>) -> impl Strategy<Value = Tile> {
    exponents.prop_map(|exponent| Tile::from_exponent(exponent).unwrap())
}

/// Mostly small, so that games reach their end.
fn sizes() -> impl Strategy<Value = Size> {
    let side = || prop_oneof![2..=3_usize, 2..=8_usize];
    (side(), side()).prop_map(|(rows, columns)| Size::new(rows, columns).unwrap())
}

fn boards() -> impl Strategy<Value = Board> {
    let cell = prop_oneof![
        15 => Just(Cell::Empty),
        3 => Just(Cell::Wall),
        20 => tiles(1..=3).prop_map(Cell::Tile),
        1 => tiles(1..=65).prop_map(Cell::Tile),
    ];
    (sizes(), prop::collection::vec(cell, 64)).prop_map(|(size, cells)| {
        Board::from_fn(size, |at| cells[usize::from(at.row * 8 + at.column)])
    })
}

fn settings() -> impl Strategy<Value = Settings> {
    let choices = (sizes(), tiles(3..=5), boards(), select(Walls::ALL), select(TimeLimit::ALL));
    choices.prop_flat_map(|(size, target, board, walls, limit)| {
        select(vec![
            Settings::Classic { target },
            Settings::Custom { start: Start::Random(size), target: None },
            Settings::Custom { start: Start::Layout(board), target: Some(target) },
            Settings::TimeAttack { limit, size, target },
            Settings::Obstacles { walls, size, target },
            Settings::Props { size, target },
            Settings::Daily { date: today(), target },
        ])
    })
}

fn actions() -> impl Strategy<Value = Action> {
    let place = || (0..4_u8, 0..4_u8).prop_map(|(row, column)| Position::new(row, column));
    let usage = (place(), place()).prop_flat_map(|(one, other)| {
        select(vec![PropUse::Hammer(one), PropUse::Swap(one, other), PropUse::Clear(one)])
    });
    prop_oneof![
        60 => select(&Direction::ALL).prop_map(Action::Move),
        1 => select(&Direction::ALL).prop_map(|way| Action::Autoplay(Step::Move(way))),
        6 => usage.prop_map(Action::UseProp),
        8 => Just(Action::Undo),
        12 => select(&[Action::Redo, Action::KeepPlaying, Action::End]),
        1 => Just(Action::Assist(Help::Hint)),
        6 => (0..30_000_000_u64).prop_map(|micros| Action::Tick(Duration::from_micros(micros))),
    ]
}

/// A game at its start, and what will be done to it.
fn sessions() -> impl Strategy<Value = (Game, Vec<Action>)> {
    let start = |(settings, seed)| Game::new(settings, Seed::Random(seed)).ok();
    let games = (settings(), any::<u64>()).prop_filter_map("refused settings", start);
    (games, prop::collection::vec(actions(), 0..120))
}

fn mirrored(board: &Board) -> Board {
    let last = board.size().columns() as u8 - 1;
    Board::from_fn(board.size(), |at| board.get(Position::new(at.row, last - at.column)))
}

fn transposed(board: &Board) -> Board {
    let size = Size::new(board.size().columns(), board.size().rows()).unwrap();
    Board::from_fn(size, |at| board.get(Position::new(at.column, at.row)))
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_slide_keeps_the_tile_sum_and_the_walls(board in boards(), way in select(&Direction::ALL)) {
        let after = board.slide(way).map_or(board, |slide| slide.board);
        prop_assert_eq!(after.tile_sum(), board.tile_sum());
        let keeps_wall = |(at, cell)| (cell == Cell::Wall) == (after.get(at) == Cell::Wall);
        prop_assert!(board.cells().all(keeps_wall));
    }

    #[test]
    fn mirrored_boards_give_mirrored_results(board in boards()) {
        let seen_through = |flip: fn(&Board) -> Board, way| {
            flip(&board).slide(way).map(|slide| (flip(&slide.board), slide.gained))
        };
        let plain = |way| board.slide(way).map(|slide| (slide.board, slide.gained));
        prop_assert_eq!(seen_through(mirrored, Direction::Right), plain(Direction::Left));
        prop_assert_eq!(seen_through(transposed, Direction::Up), plain(Direction::Left));
        prop_assert_eq!(seen_through(transposed, Direction::Down), plain(Direction::Right));
    }

    #[test]
    fn movements_add_up_to_the_slide(board in boards(), way in select(&Direction::ALL)) {
        let mut built = board;
        for movement in board.movements(way) {
            prop_assert_eq!(built.get(movement.from), Cell::Tile(movement.tile));
            built.set(movement.from, Cell::Empty);
            built.set(movement.to, Cell::Tile(movement.merged_into.unwrap_or(movement.tile)));
        }
        prop_assert_eq!(built, board.slide(way).map_or(board, |slide| slide.board));
    }

    #[test]
    fn equal_inputs_give_equal_games((mut game, actions) in sessions()) {
        let mut twin = Game::new(*game.settings(), game.seed()).unwrap();
        for action in actions {
            prop_assert_eq!(game.apply(action), twin.apply(action));
        }
        prop_assert_eq!(game, twin);
    }

    #[test]
    fn a_refused_action_changes_nothing((mut game, actions) in sessions()) {
        for action in actions {
            let before = game.clone();
            if game.apply(action).is_err() {
                prop_assert_eq!(&game, &before);
            }
        }
    }

    #[test]
    fn undo_then_redo_changes_nothing((mut game, actions) in sessions()) {
        for action in actions {
            game.apply(action).ok();
            let mut detour = game.clone();
            prop_assert_eq!(detour.apply(Action::Undo).is_ok(), game.can_undo());
            if game.can_undo() {
                detour.apply(Action::Redo).unwrap();
                let kept = |game: &Game| (*game.now(), stored(game)["steps"].take(), game.elapsed());
                prop_assert_eq!(kept(&detour), kept(&game));
                prop_assert_eq!(detour.credit().ranked, game.credit().ranked);
            }
        }
    }

    #[test]
    fn a_game_rebuilt_from_its_transcript_is_the_same_game((mut game, actions) in sessions()) {
        for (index, action) in actions.into_iter().enumerate() {
            let (progress, was_unmarked) = (game.progress(), game.mark().is_none());
            game.apply(action).ok();
            prop_assert!(game.progress() >= progress || (action == Action::Undo && !was_unmarked));
            if index % 8 == 0 {
                for game in [game.clone(), game.try_again_from(index / 4)] {
                    let json = serde_json::to_string(&game.transcript()).unwrap();
                    prop_assert_eq!(Game::rebuild(&serde_json::from_str(&json).unwrap()), Ok(game));
                }
            }
        }
    }

    #[test]
    fn the_reader_reads_back_what_was_written(
        board in boards(),
        between_cells in select(&[" ", "\t", ",", ", ", ";", "|"]),
        between_rows in select(&["/", "\n", "\r\n"]),
        (above, below) in select(&[("", ""), ("My board\n", "\nScore: 64")]),
    ) {
        prop_assert_eq!(board.to_string().parse(), Ok(board));
        let text = board.to_string().replace(' ', between_cells).replace('/', between_rows);
        prop_assert_eq!(Board::read(&format!("{above}{text}{below}")), Ok(board));
    }

    #[test]
    fn the_reader_never_panics(
        text in r#"([0248#.,;|/:=\[\](){}"' \t\n+_xK２é─-]|Score|null|"board":){0,60}"#,
        bytes in prop::collection::vec(any::<u8>(), 0..60),
    ) {
        for board in [Board::read(&text), Board::read_bytes(&bytes)].into_iter().flatten() {
            prop_assert_eq!(Board::read(&board.to_string()), Ok(board));
        }
    }
}
