//! The coach for people. No test here depends on the exact values of a network.

use twenty48::{Action, Board, Direction, Game, Hand, Position, Seed, Settings, Step, Tile};
use twenty48_ai::coach::{
    Coach, Finish, Judges, JudgesError, ModelPlayer, PuzzleRequest, Report, Story, Upshot,
};
use twenty48_ai::review::{Basis, Grade, Opinion, Purpose, Reason, Theme};
use twenty48_ai::{Cancel, Level, Model};

const PEOPLE: [Level; 3] = [Level::Beginner, Level::Intermediate, Level::Expert];
/// Up lifts the home row.
const HOME_ROW: &str = "0 0 0 0/0 2 2 0/2 16 4 0/8 32 128 256";

fn coach(level: Level) -> Coach {
    Coach::new(&Model::built_in(), &Judges::built_in(), level)
}

fn board(text: &str) -> Board {
    text.parse().unwrap()
}

fn tile(value: u128) -> Tile {
    Tile::from_value(value).unwrap()
}

fn opinion(level: Level, text: &str) -> Opinion {
    coach(level).opinion(&board(text), &Cancel::new()).unwrap()
}

/// Plays on for at most `moves` moves, each as `choose` says.
fn played_on(
    mut game: Game,
    moves: usize,
    mut choose: impl FnMut(&Board) -> Option<Direction>,
) -> Game {
    for _ in 0..moves {
        let Some(direction) = choose(game.board()) else { break };
        game.apply(Action::Move(direction)).unwrap();
    }
    game
}

fn new_game(seed: u64) -> Game {
    Game::new(Settings::CLASSIC, Seed::Chosen(seed)).unwrap()
}

#[test]
fn lifting_the_home_row_costs_a_person_far_more_than_it_costs_the_ai() {
    let by_ai = opinion(Level::Ai, HOME_ROW).loss(Direction::Up).unwrap();
    for level in PEOPLE {
        let loss = opinion(level, HOME_ROW).loss(Direction::Up).unwrap();
        // An expert mostly gets the corner back from a 256.
        assert!(
            (loss > 0.1 || level == Level::Expert) && loss > 3.0 * by_ai,
            "{level:?}: {loss} against {by_ai}"
        );
    }
}

#[test]
fn a_hint_keeps_the_corner_at_every_level_and_says_why_when_it_cannot() {
    let hint =
        |level, text| coach(level).hint(&board(text), Hand::default(), &Cancel::new()).unwrap();
    for &level in Level::ALL {
        let step = hint(level, "0 0 0 2/0 0 0 4/2 0 8 8/0 32 256 512").step;
        assert!(matches!(step, Step::Move(Direction::Down | Direction::Right)), "{level:?}");
        let forced = hint(level, "0 0 0 0/0 0 0 0/0 2 4 8/0 32 64 512").purpose;
        assert_eq!(forced, Some(Purpose::CornerCannotStay(tile(512))));
    }
}

#[test]
fn a_hint_takes_no_credit_for_a_pair_that_was_lined_up_already() {
    let text = "0 0 0 2/0 0 0 4/2 0 8 8/0 32 256 512";
    for level in PEOPLE {
        let purpose = Purpose::of(&board(text), &opinion(level, text));
        assert_ne!(purpose, Purpose::LinesUp(tile(8)), "{level:?}");
    }
}

#[test]
fn turning_a_board_turns_its_losses_with_it() {
    let (one, other) = (
        opinion(Level::Intermediate, HOME_ROW),
        opinion(Level::Intermediate, "256 128 32 8/0 4 16 2/0 2 2 0/0 0 0 0"),
    );
    for (way, turned) in [(Direction::Up, Direction::Down), (Direction::Left, Direction::Right)] {
        assert!((one.loss(way).unwrap() - other.loss(turned).unwrap()).abs() < 0.01);
    }
}

#[test]
fn other_boards_say_what_their_judge_rests_on_and_huge_tiles_get_an_answer() {
    let bases = [
        "2 4 8/0 0 2",
        "2 4 8/0 0 2/0 0 0",
        "2 0 0 0/0 # 0 0/0 0 0 0/0 0 0 4",
        "131072 65536 32768 16384/1024 2048 4096 8192/512 256 128 64/0 2 0 32",
    ];
    let bases = bases.map(|text| opinion(Level::Beginner, text).basis);
    assert_eq!(bases, [Basis::Exact, Basis::RuleOfThumb, Basis::RuleOfThumb, Basis::Trained]);
}

#[test]
fn each_reason_for_people_is_true_of_its_board() {
    use Direction::{Left, Right, Up};
    let explain = |text, played, best| Reason::explain(&board(text), played, best);
    assert_eq!(
        explain("0 0 0 0/0 0 0 0/0 0 2 0/0 0 0 512", Left, Right),
        Reason::LeftCorner(tile(512))
    );
    // After Up, one of the five empty cells fills the third row, and then only Down is left.
    let risked = explain("512 256 128 64/2 4 8 32/8 16 0 0/0 0 32 0", Up, Left);
    assert!(
        matches!(risked, Reason::RiskedCorner { chance, .. } if (chance - 0.2).abs() < 1e-6),
        "{risked:?}"
    );
    let stray = explain("512 256 4 2/64 0 0 0/0 0 0 0/0 2 0 0", Right, Left);
    assert_eq!(stray, Reason::StrayTile(tile(64), tile(512)));
}

#[test]
fn a_review_leads_with_the_one_slip_in_a_game_and_gives_good_play_full_accuracy() {
    let mut guide = coach(Level::Intermediate);
    let mut advised = |board: &Board| Some(guide.opinion(board, &Cancel::new())?.best);
    let start = Settings::from_layout(board("0 0 0 0/0 0 0 2/2 4 8 16/32 64 128 512"));
    let good = played_on(Game::new(start, Seed::Chosen(1)).unwrap(), 30, &mut advised);
    let report = coach(Level::Intermediate).review(&good);
    assert_eq!((report.accuracy(), report.turning_points()), (Some(100.0), &[][..]));

    let start = Game::new(Settings::from_layout(board(HOME_ROW)), Seed::Chosen(1)).unwrap();
    let slipped = played_on(played_on(start, 1, |_| Some(Direction::Up)), 40, &mut advised);
    let story = Story::of(&slipped, &coach(Level::Intermediate).review(&slipped));
    let first = story.turning_point.unwrap().first;
    assert_eq!(
        (story.finish, first.number, first.reason),
        (Finish::Stopped, 1, Some(Reason::LeftCorner(tile(256))))
    );
}

#[test]
fn accuracy_is_withheld_when_little_was_at_stake() {
    let short = played_on(new_game(1), 8, |board| board.legal_moves().next());
    assert_eq!(coach(Level::Beginner).review(&short).accuracy(), None);
}

#[test]
fn a_run_of_bad_moves_is_one_episode_however_the_review_is_batched() {
    let game = played_on(new_game(2), 1000, |board| {
        ModelPlayer::held_out(Level::Beginner).usual_move(board)
    });
    let report = coach(Level::Beginner).review(&game);
    let points = report.turning_points();
    assert!(points.iter().any(|episode| episode.bad_moves > 1));
    assert!(points.is_sorted_by(|one, other| one.cost() >= other.cost()));
    for (one, other) in points.iter().flat_map(|one| points.iter().map(move |other| (one, other))) {
        assert!(
            one == other || !(one.first.number..=one.last_number).contains(&other.first.number)
        );
    }
    let mut one_by_one = Report::new(&game);
    report.moves().iter().for_each(|&judged| one_by_one.extend([judged]));
    assert_eq!(one_by_one, report);
}

#[test]
fn a_comparison_plays_legal_moves_and_shows_the_tile_that_punishes() {
    let (start, cancel) = (board(HOME_ROW), Cancel::new());
    let lines = coach(Level::Intermediate)
        .compare(&start, Direction::Up, Direction::Right, &cancel)
        .unwrap();
    for line in [&lines.played, &lines.better] {
        let end = line.moves.iter().fold(start, |before, made| {
            let slid = before.slide(made.direction).unwrap().board;
            assert_eq!(
                (made.before, slid.with_new_tile(made.new_tile().unwrap())),
                (before, Ok(made.after))
            );
            made.after
        });
        assert_ne!(end, start);
    }
    assert_eq!(lines.better.upshot, Upshot::InCorner(tile(256)));
    let jam = coach(Level::Beginner).compare(
        &board("2 4 8/8 16 32/0 64 8"),
        Direction::Left,
        Direction::Down,
        &cancel,
    );
    assert_eq!(
        jam.map(|jam| (jam.played.moves.len(), jam.played.upshot)),
        Some((1, Upshot::Stuck))
    );
}

#[test]
fn a_lost_corner_is_shown_with_a_tile_that_bars_the_way_back() {
    let start = board("256 16 4 2/0 0 2 8/0 0 8 2/2 0 4 2");
    for level in PEOPLE {
        let lines = coach(level).compare(&start, Direction::Down, Direction::Left, &Cancel::new());
        let after = lines.unwrap().played.moves[0].after;
        let corner = after.slide(Direction::Up).unwrap().board.get(Position::new(0, 0));
        assert_ne!(corner.tile(), Some(tile(256)), "{after}");
    }
}

#[test]
fn every_theme_and_level_has_puzzles_with_one_clear_answer_and_a_seed_repeats_them() {
    for (&theme, &level) in Theme::ALL.iter().zip(Level::ALL.iter().cycle()) {
        let make = || {
            coach(level)
                .puzzle(PuzzleRequest::new(7).of_theme(Some(theme)), &Cancel::new())
                .unwrap()
        };
        let puzzle = make();
        assert_eq!((puzzle.theme, puzzle), (theme, make()));
        let wrong = puzzle.board.legal_moves().filter(|&way| way != puzzle.opinion.best);
        assert!(wrong.map(|way| puzzle.opinion.grade(way)).min().flatten() >= Some(Grade::Mistake));
        assert_eq!(
            opinion(Level::Ai, &puzzle.board.to_string()).loss(puzzle.opinion.best),
            Some(0.0)
        );
    }
}

#[test]
fn the_level_goes_by_the_median_game() {
    let level = |values: &[u128]| Level::of_results(values.iter().copied().map(tile));
    let levels = [&[][..], &[256, 4096, 512], &[1024], &[2048, 4096, 64], &[16384]].map(level);
    assert_eq!(
        levels,
        [
            None,
            Some(Level::Beginner),
            Some(Level::Intermediate),
            Some(Level::Expert),
            Some(Level::Ai)
        ]
    );
}

#[test]
fn training_repeats_by_its_seed_and_its_file_reads_back() {
    let train = |seed| Judges::train(20_000, seed, &Cancel::new(), &|_| ()).unwrap();
    let judges = train(1);
    assert!(judges == train(1) && judges != train(2));
    assert_eq!(Judges::from_bytes(&judges.to_bytes()), Ok(judges));
}

#[test]
fn a_file_of_judges_opens_whole_or_is_refused_with_the_cause() {
    let file = include_bytes!("../fixtures/v1.judges");
    assert_eq!(Judges::from_bytes(file).unwrap().to_bytes(), file);
    let altered = |index: usize| {
        let mut file = file.to_vec();
        file[index] ^= 3;
        Judges::from_bytes(&file).unwrap_err()
    };
    assert_eq!(
        [0, 8, 5000].map(altered),
        [JudgesError::NotJudges, JudgesError::OtherVersion(2), JudgesError::Altered]
    );
    assert_eq!(Judges::from_bytes(&file[..9]), Err(JudgesError::Altered));
}
