//! Whole games.

use twenty48::{Action, Game, Seed, Settings, Size, Step, Tile};
use twenty48_ai::{
    Advisor, Batch, Cancel, Checkpoint, Depth, Effort, Kernel, Model, Outcome, Player, Strength,
};

use crate::trained::{CHECKPOINT, MODEL, at_one_ply, mean_score, play};

fn signature(outcomes: &[Outcome]) -> u64 {
    outcomes.iter().map(Outcome::signature).fold(0, u64::wrapping_add)
}

#[test]
fn random_play_scores_what_is_published() {
    // The standard error of 20,000 games is 3.8.
    assert!((mean_score(Player::Random, 20_000) - 1095.2).abs() < 12.0);
}

#[test]
fn the_bitboard_plays_the_games_that_the_rules_do() {
    let batch = Batch::new(Size::CLASSIC, 9);
    for effort in [Depth::ONE.into(), Effort::from(Strength::Instant)] {
        let mut player = Player::Ai(Advisor::new(&MODEL, effort));
        for outcome in play(&batch, player.clone(), 0..5) {
            let mut playout = batch.begin(outcome.game);
            while playout.step(&mut player, &Cancel::new()).is_some() {}
            assert_eq!(*playout.outcome(), outcome);

            let mut game =
                Game::new(Settings::from_layout(outcome.start), Seed::Chosen(outcome.seed))
                    .unwrap();
            for &direction in &outcome.directions {
                game.apply(Action::Autoplay(Step::Move(direction))).unwrap();
            }
            assert_eq!((*game.board(), game.score()), (outcome.board, outcome.score));
            assert!(outcome.board.is_stuck());
        }
    }
}

#[test]
fn games_stop_at_their_limits() {
    for (size, tile) in [(Size::CLASSIC, 64), (Size::new(3, 5).unwrap(), 32)] {
        let tile = Tile::from_value(tile).unwrap();
        for outcome in play(&Batch::new(size, 1).until(Some(tile)), at_one_ply(&MODEL), 0..3) {
            assert_eq!(outcome.largest_tile(), Some(tile));
        }
        for outcome in play(&Batch::new(size, 1).max_moves(Some(12)), at_one_ply(&MODEL), 0..3) {
            assert_eq!(outcome.directions.len(), 12);
        }
    }
}

#[test]
fn games_start_from_the_given_boards_in_turn() {
    let boards = ["2 4 0 0/0 0 0 0/0 0 0 0/0 0 0 0", "2 #/0 4"].map(|text| text.parse().unwrap());
    let outcomes = play(&Batch::from_boards(boards.to_vec(), 1).unwrap(), at_one_ply(&MODEL), 0..3);
    assert!(outcomes.iter().map(|outcome| outcome.start).eq([boards[0], boards[1], boards[0]]));
    assert!(Batch::from_boards(Vec::new(), 1).is_none());
}

/// A change that is only meant to be faster must leave these alone. They cover the trainer too,
/// which made the network.
#[test]
fn the_signature_is_the_same_on_every_kernel() {
    let check = |effort: Effort, moves: u64, expected: u64| {
        for kernel in Kernel::available() {
            let player = Player::Ai(Advisor::new(&MODEL, effort).with_kernel(kernel));
            let found = signature(&play(
                &Batch::new(Size::CLASSIC, 2048).max_moves(Some(moves)),
                player,
                0..3,
            ));
            assert_eq!(found, expected, "{effort} on {kernel}: {found:#018x}");
        }
    };
    check(Depth::ONE.into(), 10_000, 0x37b6_e348_e91f_c7da);
    check(Depth::new(3).unwrap().into(), 40, 0x0f06_ec62_4d32_8255);
    check(Strength::Instant.into(), 1_000, 0x618a_70f3_aa61_8be3);
    check(Strength::Fast.into(), 100, 0x5c62_c413_ddcb_303b);
}

/// The signatures of games from the start, and from an endgame that the versions rank differently.
fn signatures_of(file: &[u8]) -> [u64; 2] {
    let endgame = "32768 16384 4096 2048/1024 512 8 2/2 0 0 0/0 0 0 0".parse().unwrap();
    let player = at_one_ply(&Model::from_bytes(file).unwrap());
    [Batch::new(Size::CLASSIC, 1), Batch::from_boards(vec![endgame], 1).unwrap()]
        .map(|batch| signature(&play(&batch, player.clone(), 0..3)))
}

/// Every release must read these files, and play the same moves by them.
#[test]
fn files_of_version_1_still_play_as_they_did() {
    let checkpoint = include_bytes!("../fixtures/v1.checkpoint").as_slice();
    assert_eq!(signatures_of(checkpoint), [0xea36_5c30_a7a2_b06a, 0xc1c2_dde8_3b49_416e]);
    let packed = include_bytes!("../fixtures/v1.model");
    assert_eq!(signatures_of(packed), [0x91fe_f56f_40f0_7c68, 0x25cf_fd51_b100_2945]);
    assert_eq!(Checkpoint::read(checkpoint).unwrap().moves(), 150);
}

#[test]
fn files_of_version_2_still_play_as_they_did() {
    let checkpoint = include_bytes!("../fixtures/v2.checkpoint").as_slice();
    assert_eq!(signatures_of(checkpoint), [0x5bc0_cc16_6638_7d26, 0x0c92_af38_b5a0_759a]);
    let packed = include_bytes!("../fixtures/v2.model");
    assert_eq!(signatures_of(packed), [0x4436_6f87_af93_f2ed, 0x0c92_af38_b5a0_759a]);
    assert_eq!(Checkpoint::read(checkpoint).unwrap().moves(), 150);
}

#[test]
fn packing_a_model_again_with_room_to_spare_changes_no_move() {
    for file in
        [include_bytes!("../fixtures/v1.model").as_slice(), include_bytes!("../fixtures/v2.model")]
    {
        let again = Checkpoint::recover(file).unwrap().pack(usize::MAX).unwrap();
        assert_eq!(signatures_of(&again), signatures_of(file));
    }
}

#[test]
fn the_built_in_model_loads_and_is_strong() {
    assert!(mean_score(at_one_ply(&Model::built_in()), 100) > 220_000.0);
}

#[test]
fn luck_averages_nothing_and_lucky_games_score_more() {
    let outcomes = play(&Batch::new(Size::CLASSIC, 4), at_one_ply(&MODEL), 0..200);
    let lucks: Vec<f64> = outcomes.iter().map(|outcome| outcome.luck(&MODEL).unwrap()).collect();
    let error = lucks.iter().map(|luck| luck * luck).sum::<f64>().sqrt();
    assert!(lucks.iter().sum::<f64>().abs() < 3.0 * error, "{lucks:?}");
    let mean_where = |is_lucky: bool| {
        let games = outcomes.iter().zip(&lucks).filter(|&(_, &luck)| (luck > 0.0) == is_lucky);
        games.clone().map(|(game, _)| game.score).sum::<u128>() / games.count() as u128
    };
    assert!(mean_where(true) > mean_where(false) * 5 / 4);
}

#[test]
fn the_built_in_networks_play_small_boards_well_either_way_up() {
    // Perfect play averages 2,642, 5,468 and 50,724.
    let check = |size: &str, games: u64, least: u128| {
        let batch = Batch::new(size.parse().unwrap(), 1);
        let outcomes = play(&batch, at_one_ply(&Model::built_in()), 0..games);
        let mean = outcomes.iter().map(|game| game.score).sum::<u128>() / u128::from(games);
        assert!(mean > least, "{mean} on {size}");
    };
    check("2x4", 50, 2_000);
    check("4x2", 50, 2_000);
    check("3x3", 200, 4_400);
    check("3x4", 20, 24_000);
    check("4x3", 20, 24_000);
}

#[test]
fn an_expanded_model_plays_the_same_games() {
    let model = Model::from_bytes(&CHECKPOINT).unwrap();
    model.expand();
    let batch = Batch::new(Size::CLASSIC, 3);
    assert_eq!(play(&batch, at_one_ply(&model), 0..5), play(&batch, at_one_ply(&MODEL), 0..5));
}
