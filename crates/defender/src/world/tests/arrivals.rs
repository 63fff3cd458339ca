//! How landers enter a level.

use super::stage::*;

fn arrivals(stage: &Stage) -> usize {
    seen!(stage, Event::AlienArrived { .. })
}

/// Keeps the aliens where they arrived.
fn freeze(stage: &mut Stage) {
    for alien in &mut stage.aliens {
        alien.assembly = Timer::new(u32::MAX);
    }
}

#[test]
fn squads_of_four_come_at_intervals_with_eight_alive_at_most() {
    let mut stage = Stage::real(Mode::Standard, 1, 1);
    stage.run(1, IDLE);
    freeze(&mut stage);
    assert_eq!(arrivals(&stage), 4);
    assert_eq!(stage.until(IDLE, |stage| arrivals(stage) == 8), 9 * SECOND);
    freeze(&mut stage);
    stage.aliens.truncate(5);
    stage.run(20 * SECOND, IDLE);
    assert_eq!(arrivals(&stage), 8);
    stage.aliens.truncate(4);
    assert_eq!(stage.until(IDLE, |stage| arrivals(stage) == 12), 1);
}

#[test]
fn a_squad_comes_at_once_and_nearby_if_none_is_left() {
    for seed in 0..50 {
        let mut stage = Stage::real(Mode::Standard, 2, seed);
        for arrived in [4, 8, 12, 13] {
            stage.aliens.clear();
            stage.run(1, IDLE);
            assert_eq!(arrivals(&stage), arrived);
            let distance = |alien: &Alien| units(stage.ship.position.to(alien.position).x).abs();
            assert!(stage.aliens.iter().all(|alien| distance(alien) <= 2800));
        }
    }
}

#[test]
fn aliens_assemble_clear_of_a_ship_that_holds_its_speed() {
    for (seed, speed) in (0..300).zip([0, 1000, -1000].into_iter().cycle()) {
        let mut stage = Stage::bare(Mode::Standard, seed);
        stage.ship.velocity = velocity(speed, 0);
        stage.landers_to_come = 4;
        for _ in 0..96 {
            stage.run(1, IDLE);
            let distance = |alien: &Alien| units(stage.ship.position.to(alien.position).x).abs();
            assert!(stage.aliens[1..].iter().all(|alien| distance(alien) >= 400), "seed {seed}");
        }
    }
}

#[test]
fn an_assembling_alien_is_harmless() {
    let mut stage = standard();
    stage.landers_to_come = 1;
    stage.run(1, IDLE);
    stage.aliens[1].position = stage.ship.position;
    assert_eq!(stage.until(IDLE, |stage| stage.ships() < 3), 95);
}
