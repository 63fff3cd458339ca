//! The network for 4x4 with walls.

use std::num::NonZeroUsize;

use twenty48::{Board, Settings, Size, Tile, Walls};
use twenty48_ai::{Advisor, Batch, Checkpoint, Model, Strength, Trainer, Width};

use crate::trained::{at_one_ply, play};

fn obstacles(walls: Walls) -> Board {
    let target = Tile::from_exponent(11).unwrap();
    Settings::Obstacles { walls, size: Size::CLASSIC, target }.preview(1)
}

fn mean_score(model: &Model, walls: Walls, games: u64) -> u128 {
    let batch = Batch::from_boards(vec![obstacles(walls)], 1).unwrap();
    let outcomes = play(&batch, at_one_ply(model), 0..games);
    outcomes.iter().map(|game| game.score).sum::<u128>() / u128::from(games)
}

#[test]
fn every_named_layout_of_obstacles_has_the_network_and_is_valued_in_points() {
    for &walls in Walls::ALL.iter().filter(|&&walls| walls != Walls::Random) {
        let board = obstacles(walls);
        assert!(Model::built_in().covers(&board) && !Advisor::uses_network(&board), "{board}");
        assert!(!Advisor::new(&Model::built_in(), Strength::Fast).advise(&board).is_safety());
    }
}

#[test]
fn other_walls_get_the_general_search() {
    for text in ["# # # 2/0 0 0 0/0 0 0 0/0 0 0 2", "# 0 2/0 0 0/0 0 2"] {
        assert!(!Model::could_cover(&text.parse().unwrap()), "{text}");
    }
}

#[test]
fn the_built_in_network_plays_well_among_walls() {
    assert!(mean_score(&Model::built_in(), Walls::Cornerstone, 10) > 60_000);
}

#[test]
fn a_network_learns_among_walls_and_serves_no_board_without() {
    let mut trainer =
        Trainer::new(Checkpoint::untrained_for_walls(Width::Narrow), NonZeroUsize::MIN, 1);
    let untrained = Model::from_bytes(&trainer.checkpoint_bytes()).unwrap();
    trainer.practise(1_000_000, 1.0);
    let model = trainer.into_model();
    let [before, after] = [&untrained, &model].map(|it| mean_score(it, Walls::Cornerstone, 50));
    assert!(after > 2 * before, "{before} and then {after}");
    assert!(!model.covers(&Board::empty(Size::CLASSIC)));
}
