//! Advice on every kind of board.

use twenty48::{Board, Direction};
use twenty48_ai::{Advice, Advisor, Cancel, Depth, Effort, Kernel, Model, Strength};

use crate::trained::MODEL;

const CROWDED: &str = "2048 1024 256 4/512 128 16 2/64 32 4 0/8 2 0 0";

fn efforts() -> impl Iterator<Item = Effort> {
    let depths = (1..=3).map(|plies| Depth::new(plies).unwrap().into());
    depths.chain([Strength::Instant, Strength::Fast, Strength::Strong].map(Effort::from))
}

fn advise(board: &str, effort: Effort) -> Advice {
    Advisor::new(&MODEL, effort).advise(&board.parse().unwrap())
}

#[track_caller]
fn check_sound(text: &str) {
    let board: Board = text.parse().unwrap();
    for effort in efforts() {
        let advice = advise(text, effort);
        let top = advice.values().into_iter().flatten().reduce(f64::max);
        assert_eq!(advice.best().and_then(|best| advice.value(best)), top, "{effort}");
        assert_eq!(
            advice.values().map(|value| value.is_some()),
            Direction::ALL.map(|direction| board.slide(direction).is_some())
        );
        assert!(
            advice.values().into_iter().flatten().all(|value| value.is_finite() && value >= 0.0),
            "{advice:?}"
        );
    }
}

#[test]
fn every_legal_move_has_a_value_and_the_best_has_the_highest() {
    check_sound(CROWDED);
    check_sound("2 0 0 0/0 0 0 0/0 0 0 0/0 0 0 0");
    check_sound("131072 65536 32768 16384/1024 2048 4096 8192/512 256 128 64/4 4 16 32");
    check_sound("131072 131072 0 0/2 0 0 0/0 0 0 0/0 0 0 1048576");
    check_sound("2 2 0 0/0 # 4 8/0 0 0 0/2 0 0 2");
    check_sound("2 4 0/0 8 0");
}

#[test]
fn a_stuck_or_empty_board_has_no_best_move() {
    check_sound("2 4 2 4/4 2 4 2/2 4 2 4/4 2 4 2");
    check_sound("0 0 0 0/0 0 0 0/0 0 0 0/0 0 0 0");
    assert_eq!(advise("2 4 2 4/4 2 4 2/2 4 2 4/4 2 4 2", Strength::Max.into()).best(), None);
}

#[test]
fn any_search_sees_a_certain_loss_one_move_off() {
    // Down leaves a gap between 32 and 128, which no new tile survives. Right leaves one under a 2.
    let board = "8 16 32 128/16 32 64 256/2 256 512 64/32 16 8 0";
    for effort in efforts().skip(1).filter(|&effort| effort != Strength::Instant.into()) {
        let advice = advise(board, effort);
        assert!(advice.value(Direction::Down).unwrap() < 0.005, "{effort}: {advice:?}");
        assert_eq!(advice.best(), Some(Direction::Right));
    }
}

#[test]
fn advice_depends_on_neither_kernel_nor_threads_nor_earlier_questions() {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(3).build().unwrap();
    for effort in [Strength::Strong.into(), Effort::from(Depth::new(5).unwrap())] {
        let expected = advise(CROWDED, effort);
        for kernel in Kernel::available() {
            let mut advisor = Advisor::new(&MODEL, effort).with_kernel(kernel).with_threads();
            advisor.advise(&"4 8 16 32/8 16 32 64/16 32 64 2/32 64 2 0".parse().unwrap());
            assert_eq!(
                pool.install(|| advisor.advise(&CROWDED.parse().unwrap())),
                expected,
                "{kernel}"
            );
        }
    }
}

#[test]
fn cancelled_work_gives_no_advice() {
    let cancel = Cancel::new();
    cancel.cancel();
    for board in [CROWDED, "2 0 0/0 0 0/0 0 4"] {
        assert_eq!(
            Advisor::new(&Model::tiny(), Strength::Max)
                .advise_unless(&board.parse().unwrap(), &cancel),
            None
        );
    }
}

#[test]
fn a_network_values_a_small_board_in_points() {
    for (board, perfect) in [("2 0 0/0 0 0/0 2 0", 5468.0), ("2 0/0 0/0 2/0 0", 2642.0)] {
        let advice =
            Advisor::new(&Model::built_in(), Strength::Fast).advise(&board.parse().unwrap());
        let points = advice.value(advice.best().unwrap()).unwrap();
        assert!(!advice.is_safety() && (points / perfect - 1.0_f64).abs() < 0.2, "{points}");
    }
}
