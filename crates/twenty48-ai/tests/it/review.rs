//! Grades, reasons and accuracy.
//! None uses the shipped model, so that a new one cannot move them.

#![cfg(test)]

use dice::Dice;
use twenty48::{Action, Board, Direction, Game, Mode, Seed, Settings, Step, Tile};
use twenty48_ai::review::{Grade, MoveReview, Reason, Review, Reviewer, Verdict};
use twenty48_ai::solver::{Goal, Solver};
use twenty48_ai::{Advisor, Cancel, Depth, Model, Strength, general};

use Direction::{Down, Left, Right, Up};

fn tile(value: u128) -> Tile {
    Tile::from_value(value).unwrap()
}

fn game_on(board: &str, seed: u64) -> Game {
    Game::new(Settings::from_layout(board.parse().unwrap()), Seed::Chosen(seed)).unwrap()
}

fn review(game: &Game) -> Review {
    Reviewer::without_model().review(game)
}

fn review_one(board: &str, played: Direction, seed: u64) -> MoveReview {
    let mut game = game_on(board, seed);
    game.apply(Action::Move(played)).unwrap();
    review(&game).moves()[0]
}

/// Plays `game` on for at most `steps`, making `careless` moves in a hundred at random.
fn play(mut game: Game, steps: usize, careless: u32) -> Game {
    let mut dice = Dice::new(9);
    while !game.is_over() && game.steps().len() < steps {
        let legal: Vec<_> = game.board().legal_moves().collect();
        let values = general::values(game.board(), Strength::Instant, &Cancel::new()).unwrap();
        let value = |way: &&Direction| values[way.index()].unwrap().to_bits();
        let way = if dice.chance(careless, 100) {
            dice.pick(&legal)
        } else {
            legal.iter().max_by_key(value)
        };
        let rescue = || Step::Prop(general::rescue(game.board(), game.hand()).unwrap());
        game.apply(Action::Autoplay(way.map_or_else(rescue, |&way| Step::Move(way)))).unwrap();
    }
    game
}

fn careless_game() -> Game {
    play(game_on("2 0 0 0/0 0 0 0/0 0 2 0", 1), 80, 100)
}

#[track_caller]
fn check_reason(board: &str, played: Direction, best: Direction, expected: Reason) {
    let board: Board = board.parse().unwrap();
    assert!(board.slide(played).is_some() && board.slide(best).is_some());
    assert_eq!(Reason::find(&board, played, best), expected);
}

#[test]
fn a_game_of_no_moves_has_an_empty_review() {
    let review = review(&Game::new(Settings::CLASSIC, Seed::Chosen(1)).unwrap());
    assert!(review.is_complete() && review.moves().is_empty());
    assert_eq!((review.accuracy(), review.turning_points()), (None, &[][..]));
}

#[test]
fn the_tile_that_falls_does_not_change_a_grade() {
    let board = "2 4 8/16 32 4/0 0 64";
    let first = review_one(board, Left, 0);
    assert!((1..12).all(|seed| review_one(board, Left, seed) == first));
}

#[test]
fn forced_moves_and_lost_positions_do_not_count() {
    assert_eq!(review_one("2 4 8/4 8 2/0 0 0", Down, 1).verdict, Verdict::Forced);
    let mut lost = game_on("8 16 32/64 128 256/0 512 8", 1);
    lost.apply(Action::Move(Left)).unwrap();
    assert_eq!(review(&lost).moves()[0].verdict, Verdict::AlreadyLost);
    assert_eq!(review(&lost).accuracy(), None);
}

#[test]
fn making_the_target_is_never_an_error() {
    let board = "1024 1024 8/16 32 64/128 256 0";
    for way in [Left, Right] {
        assert!(!review_one(board, way, 1).is_flagged());
    }
    let jamming = review_one("1024 1024 8/16 32 8/128 256 512", Left, 1);
    assert_eq!(jamming.grade(), Some(Grade::Best));
    assert!(review_one("512 512 8/16 32 64/128 256 0", Right, 1).loss > 0.0);
}

#[test]
fn accuracy_runs_from_the_worst_move_to_the_best() {
    for (played, expected) in [(Left, 0.0), (Down, 100.0)] {
        let mut game = game_on("2 4 8/8 16 32/0 64 8", 1);
        game.apply(Action::Move(played)).unwrap();
        assert_eq!(review(&game).accuracy(), Some(expected));
    }
}

#[test]
fn accuracy_falls_as_more_moves_are_careless() {
    let accuracy = |careless| {
        let games = (0..4).map(|seed| play(game_on("2 0 0/0 0 2", seed), 100, careless));
        games.map(|game| review(&game).accuracy().unwrap()).sum::<f64>() / 4.0
    };
    let [perfect, mixed, random] = [0, 30, 100].map(accuracy);
    assert!(perfect > 99.0 && perfect > mixed && mixed > random && random < 65.0);
}

#[test]
fn on_a_solved_board_the_loss_is_the_true_one() {
    let solution = Solver::new("2x3".parse().unwrap(), Goal::Score).unwrap().solve();
    let game = play(game_on("2 0 0/0 0 2", 3), 100, 50);
    for judged in review(&game).moves().iter().filter(|judged| judged.grade().is_some()) {
        let board = game.position_after(judged.turn).board;
        let [played, best] = [judged.played, judged.best].map(|way| solution.value_of(&board, way));
        assert!((1.0 - played.unwrap() / best.unwrap() - f64::from(judged.loss)).abs() < 1e-4);
    }
}

#[test]
fn turning_points_are_the_costliest_flagged_moves() {
    let review = review(&careless_game());
    let mut flagged: Vec<_> =
        review.moves().iter().copied().filter(MoveReview::is_flagged).collect();
    assert!(flagged.len() > 5 && flagged.iter().all(|judged| judged.reason.is_some()));
    let bad = [Grade::Inaccuracy, Grade::Mistake, Grade::Blunder];
    assert_eq!(flagged.len(), bad.map(|grade| review.count(grade)).iter().sum::<usize>());
    flagged.sort_by(|a, b| (b.best_health - b.health).total_cmp(&(a.best_health - a.health)));
    assert_eq!(review.turning_points(), &flagged[..5]);
}

#[test]
fn the_number_of_threads_changes_nothing() {
    let on = |threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| review(&careless_game()))
    };
    assert_eq!(on(1), on(3));
}

#[test]
fn the_network_judges_classic_boards_and_no_others() {
    let (model, other) = (Model::tiny(), careless_game());
    assert_eq!(Reviewer::new(&model).review(&other), review(&other));

    let game = play(game_on("2 8 16 32/4 32 64 2/0 16 8 128/2 2 4 8", 1), 6, 100);
    let mut advisor = Advisor::new(&model, Depth::new(4).unwrap());
    for (judged, turn) in Reviewer::new(&model).review(&game).moves().iter().zip(game.turns()) {
        let advice = advisor.advise(&turn.before.board);
        let worth = |way| 1.0 - (1.0 - advice.value(way).unwrap()).sqrt();
        let loss = 1.0 - worth(judged.played) / worth(advice.best().unwrap());
        assert!((f64::from(judged.loss) - loss).abs() < 1e-6, "{judged:?}");
    }
}

#[test]
fn a_cancelled_review_keeps_its_first_moves() {
    let game = play(Game::new(Settings::CLASSIC, Seed::Chosen(1)).unwrap(), 200, 0);
    let (mut partial, cancel) = (Review::new(&game), Cancel::new());
    Reviewer::without_model().review_in_batches(&game, &cancel, &mut |batch| {
        partial.extend(batch);
        cancel.cancel();
    });
    assert!(!partial.is_complete() && partial.accuracy().is_some());
    assert!(partial.moves().iter().zip(1..).all(|(judged, number)| judged.number == number));
}

#[test]
fn every_mode_can_be_reviewed() {
    for mode in Mode::ALL.iter().copied() {
        let settings = Settings::usual(mode, "2026-01-01".parse().unwrap());
        let review = review(&play(Game::new(settings, Seed::Chosen(1)).unwrap(), 8, 100));
        assert_eq!((review.moves().len(), review.total()), (8, 8), "{mode}");
    }
}

#[test]
fn props_are_passed_over_and_not_counted_as_moves() {
    let settings = Settings::usual(Mode::Props, "2026-01-01".parse().unwrap());
    let mut game = play(Game::new(settings, Seed::Chosen(1)).unwrap(), 3, 0);
    let hammer = twenty48::PropUse::Hammer(game.board().tiles().next().unwrap().0);
    game.apply(Action::UseProp(hammer)).unwrap();
    let review = review(&play(game, 5, 0));
    let places: Vec<_> = review.moves().iter().map(|judged| (judged.turn, judged.number)).collect();
    assert_eq!(places, [(0, 1), (1, 2), (2, 3), (4, 4)]);
}

#[test]
fn a_jam_is_given_with_its_exact_chance() {
    let jam = |chance, best_chance, within| Reason::RiskedJam { chance, best_chance, within };
    check_reason("2 4 32/64 128 256/0 512 8", Left, Down, jam(1.0, 0.0, 1));
    check_reason("2 4 32/64 128 256/0 512 4", Left, Down, jam(0.9, 0.0, 1));
    check_reason("2 4 32 0/8 256 2 2/4 2 32 128/8 4 2 16", Up, Right, jam(0.1, 0.0, 1));
}

#[test]
fn a_small_risk_now_gives_way_to_a_large_one_a_tile_later() {
    let board = "2 4 32/64 128 2/0 512 8".parse().unwrap();
    let Reason::RiskedJam { chance, best_chance, within } = Reason::find(&board, Left, Down) else {
        panic!("no jam was found");
    };
    assert_eq!(format!("{chance:.3} {best_chance:.3} {within}"), "0.910 0.010 2");
}

#[test]
fn the_largest_tile_is_followed_to_and_from_its_corner() {
    check_reason("64 8 0 0/4 0 2 0/0 0 0 0/0 0 0 0", Down, Left, Reason::LeftCorner(tile(64)));
    check_reason("# 64 8 0/0 4 0 2/0 0 0 0/0 0 0 0", Down, Left, Reason::LeftCorner(tile(64)));
    check_reason("2 64 8 0/0 4 0 0/0 0 0 0/0 0 0 0", Down, Left, Reason::LeftEdge(tile(64)));
    check_reason("0 64 8 0/0 0 0 0/0 0 0 0/0 0 0 0", Right, Left, Reason::MissedCorner(tile(64)));
}

#[test]
fn a_merge_is_missed_only_if_it_is_gone_for_now() {
    check_reason("0 0 0 0/8 8 0 0/2 0 0 0/64 0 0 0", Down, Left, Reason::MissedMerge(tile(16)));
    let kept = Reason::LessRoom { empty: 12, best_empty: 13 };
    check_reason("0 0 0 0/8 8 0 0/0 0 0 0/64 2 0 0", Down, Left, kept);
}

#[test]
fn the_order_of_the_other_tiles_is_noticed() {
    check_reason("128 64 32 0/0 0 0 2/0 0 0 16", Up, Left, Reason::BuriedTile(tile(2)));
    let parted = Reason::BrokeChain(tile(32), tile(16));
    check_reason("0 0 0 0/32 16 0 0/8 0 2 0/128 4 0 0", Down, Left, parted);
    check_reason("128 4 2 0/16 0 0 0/0 0 0 16", Up, Left, Reason::MissedPair(tile(16)));
    let fewer = Reason::FewerPairs { pairs: 0, best_pairs: 1 };
    check_reason("128 4 8 0/2 0 0 0/0 0 0 2", Up, Left, fewer);
}

#[test]
fn no_reason_is_made_up() {
    check_reason("2 0 0 0/0 0 0 0/0 0 0 4", Up, Left, Reason::LookAhead);
    check_reason("64 8 0 0/4 0 2 0/0 0 0 0/0 0 0 0", Down, Right, Reason::LookAhead);
}

#[test]
fn advice_and_the_review_put_the_same_loss_on_a_move() {
    use twenty48_ai::{Advisor, Depth, Model};

    let (board, model) =
        ("256 64 16 4/32 128 8 2/4 16 2 0/2 4 0 0".parse().unwrap(), Model::tiny());
    let advice = Advisor::new(&model, Depth::new(4).unwrap()).advise(&board);
    let losses = [Down, Right].map(|way| {
        let mut game = Game::new(Settings::from_layout(board), Seed::Chosen(1)).unwrap();
        game.apply(Action::Move(way)).unwrap();
        (Reviewer::new(&model).review(&game).moves()[0].loss, advice.loss(way).unwrap())
    });
    assert!(losses.iter().all(|(reviewed, advised)| (reviewed - advised).abs() < 1e-6));
    assert!(losses.iter().any(|&(reviewed, _)| reviewed > 1e-3), "{losses:?}");
    assert_eq!(advice.loss(Left), None);
}
