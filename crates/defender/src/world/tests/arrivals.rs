//! How landers enter a level.

use super::scenario::*;

fn arrivals(game: &Scenario) -> usize {
    seen!(game, Event::AlienArrived { .. })
}

/// Keeps the aliens where they arrived.
fn freeze(game: &mut Scenario) {
    for alien in game.aliens_mut() {
        alien.assembly = Timer::new(u32::MAX);
    }
}

#[test]
fn squads_of_four_come_at_intervals_with_eight_alive_at_most() {
    let mut game =
        Scenario::real(Mode::Standard, 1, 1).tuned(|tuning| tuning.arrivals.gathering = None);
    game.run(1, IDLE);
    freeze(&mut game);
    assert_eq!(arrivals(&game), 4);
    assert_eq!(game.until(IDLE, |game| arrivals(game) == 8), 9 * SECOND);
    freeze(&mut game);
    game.aliens_mut().truncate(5);
    game.run(20 * SECOND, IDLE);
    assert_eq!(arrivals(&game), 8);
    game.aliens_mut().truncate(4);
    assert_eq!(game.until(IDLE, |game| arrivals(game) == 12), 1);
}

#[test]
fn a_squad_comes_at_once_and_nearby_if_none_is_left() {
    for seed in 0..50 {
        let mut game = Scenario::real(Mode::Standard, 2, seed);
        for arrived in [4, 8, 12, 13] {
            game.aliens_mut().clear();
            game.run(1, IDLE);
            assert_eq!(arrivals(&game), arrived);
            let distance = |alien: &Alien| units(game.ship().position.to(alien.position).x).abs();
            assert!(game.aliens().iter().all(|alien| distance(alien) <= 2800));
        }
    }
}

#[test]
fn aliens_assemble_clear_of_a_ship_that_holds_its_speed() {
    for (seed, speed) in (0..300).zip([0, 1000, -1000].into_iter().cycle()) {
        let mut game = Scenario::bare(Mode::Standard, seed);
        game.ship_mut().velocity = velocity(speed, 0);
        game.set_landers_to_come(4);
        for _ in 0..96 {
            game.run(1, IDLE);
            let distance = |alien: &Alien| units(game.ship().position.to(alien.position).x).abs();
            assert!(game.aliens()[1..].iter().all(|alien| distance(alien) >= 400), "seed {seed}");
        }
    }
}

#[test]
fn an_assembling_alien_is_harmless() {
    let mut game = standard();
    game.set_landers_to_come(1);
    game.run(1, IDLE);
    game.aliens_mut()[1].position = game.ship().position;
    assert_eq!(game.until(IDLE, |game| game.ships() < 3), 95);
}
