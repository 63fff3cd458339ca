//! Training, checkpoints and packing.

use std::num::NonZeroUsize;

use twenty48_ai::{Checkpoint, Kernel, Model, ModelError, Trainer};

use crate::trained::{CHECKPOINT, MODEL, at_one_ply, mean_score, new_trainer};

/// Far above the 1,095 of random play, which an untrained network barely beats.
const HAS_LEARNED: f64 = 6_000.0;

#[test]
fn a_moment_of_training_teaches_the_game() {
    assert!(mean_score(at_one_ply(&new_trainer(1).into_model()), 100) < HAS_LEARNED / 2.0);
    assert!(mean_score(at_one_ply(&MODEL), 100) > HAS_LEARNED);
}

#[test]
fn threads_pool_what_they_learn() {
    let mut trainer = new_trainer(2);
    for _ in 0..4 {
        trainer.practise(200_000, 1.0);
        trainer.share();
    }
    assert_eq!(trainer.moves(), 800_000);
    assert!(mean_score(at_one_ply(&trainer.into_model()), 100) > HAS_LEARNED);
}

#[test]
fn every_kernel_learns_the_same_weights() {
    let learn = |kernel| {
        let mut trainer = new_trainer(1).with_kernel(kernel);
        trainer.practise(20_000, 1.0);
        trainer.checkpoint_bytes()
    };
    let learned: Vec<_> = Kernel::available().map(learn).collect();
    assert!(learned.iter().all(|bytes| *bytes == learned[0]));
}

#[test]
fn a_checkpoint_resumes_with_nothing_lost() {
    let checkpoint = Checkpoint::read(CHECKPOINT.as_slice()).unwrap();
    assert_eq!(checkpoint.moves(), 400_000);
    let mut resumed = Trainer::new(checkpoint, NonZeroUsize::MIN, 0);
    assert!(resumed.checkpoint_bytes() == *CHECKPOINT);
    resumed.practise(1_000, 0.25);
    let later = Checkpoint::read(resumed.checkpoint_bytes().as_slice()).unwrap();
    assert_eq!((later.moves(), later.rate()), (401_000, 0.25));
}

#[test]
fn packing_fills_its_limit_and_keeps_the_strength() {
    let checkpoint = Checkpoint::read(CHECKPOINT.as_slice()).unwrap();
    let limit = CHECKPOINT.len() / 3;
    let packed = checkpoint.pack(limit).unwrap();
    assert!((limit * 9 / 10..=limit).contains(&packed.len()), "{} of {limit}", packed.len());
    let score = |model: &Model| mean_score(at_one_ply(model), 300);
    assert!(score(&Model::from_bytes(&packed).unwrap()) > 0.85 * score(&MODEL));
}

#[test]
fn a_limit_that_nothing_fits_is_refused_with_one_that_would_do() {
    let checkpoint = Checkpoint::read(CHECKPOINT.as_slice()).unwrap();
    let Err(ModelError::NoRoom { least }) = checkpoint.pack(1_000) else { panic!("it was packed") };
    assert_eq!(checkpoint.pack(least).unwrap().len(), least);
}

#[test]
fn a_packed_model_packs_smaller_and_keeps_its_strength() {
    let packed =
        Checkpoint::read(CHECKPOINT.as_slice()).unwrap().pack(CHECKPOINT.len() / 2).unwrap();
    let limit = packed.len() * 2 / 3;
    let smaller = Checkpoint::recover(packed.as_slice()).unwrap().pack(limit).unwrap();
    assert!((limit * 9 / 10..=limit).contains(&smaller.len()), "{} of {limit}", smaller.len());
    let score = |file| mean_score(at_one_ply(&Model::from_bytes(file).unwrap()), 300);
    assert!(score(&smaller) > 0.85 * score(&packed));
}

#[test]
fn a_checkpoint_is_recovered_with_nothing_lost() {
    let checkpoint = Checkpoint::recover(CHECKPOINT.as_slice()).unwrap();
    assert!(Trainer::new(checkpoint, NonZeroUsize::MIN, 0).checkpoint_bytes() == *CHECKPOINT);
}

#[test]
fn a_packed_model_of_version_1_trains_on_as_one_of_version_2() {
    let recovered = Checkpoint::recover(include_bytes!("../fixtures/v1.model").as_slice()).unwrap();
    let mut trainer = Trainer::new(recovered, NonZeroUsize::MIN, 0);
    trainer.practise(400_000, 1.0);
    assert_eq!((trainer.moves(), trainer.checkpoint_bytes()[8]), (2_400_000, 2));
    assert!(mean_score(at_one_ply(&trainer.into_model()), 100) > HAS_LEARNED);
}
