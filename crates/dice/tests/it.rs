//! The rolls that every stored game depends on.

use dice::Dice;

/// Worked out apart from this crate, from the published PCG and `SplitMix64` recipes.
#[test]
fn the_rolls_of_a_seed_never_change() {
    let bits = |mut dice: Dice| [(); 3].map(|()| dice.bits());
    assert_eq!(bits(Dice::new(7)), [3_946_087_033, 2_101_512_777, 3_358_182_054]);
    assert_eq!(bits(Dice::stream(7, 1)), [2_259_154_644, 2_778_739_148, 1_218_786_903]);
    let mut dice = Dice::new(0);
    assert_eq!([(); 8].map(|()| dice.below(100)), [69, 9, 56, 61, 76, 13, 74, 54]);
}

#[test]
fn a_large_bound_has_no_bias() {
    // Scaling without rejection would land on multiples of three half of the time.
    let mut dice = Dice::new(1);
    let multiples = (0..30_000).filter(|_| dice.below(3 << 30).is_multiple_of(3)).count();
    assert!((9_700..10_300).contains(&multiples), "{multiples}");
}

#[test]
fn between_includes_both_ends_in_either_order() {
    let mut dice = Dice::new(2);
    let rolls: std::collections::BTreeSet<_> = (0..100).map(|_| dice.between(2, -1)).collect();
    assert_eq!(Vec::from_iter(rolls), [-1, 0, 1, 2]);
    assert_ne!(dice.between(i32::MIN, i32::MAX), dice.between(i32::MIN, i32::MAX));
}

#[test]
fn an_empty_choice_gives_nothing_and_rolls_nothing() {
    let mut dice = Dice::new(3);
    assert_eq!(dice.pick::<u8>(&[]), None);
    assert_eq!(dice, Dice::new(3));
    assert_eq!(dice.below(0), 0);
    assert!(!dice.chance(0, 10) && dice.chance(10, 10));
}
