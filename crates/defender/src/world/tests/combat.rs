//! Collisions and the score.

use super::scenario::*;
use crate::tuning::Speed;

fn is_hit_at(x: i32, y: i32) -> bool {
    let mut game = standard();
    let alien = game.frozen(Lander, x, SHIP_Y + y);
    game.tap(Fire);
    game.until(IDLE, |game| game.lasers().is_empty());
    !game.has(alien)
}

#[test]
fn a_laser_destroys_the_first_alien_in_its_path_and_no_other() {
    for side in [1, -1] {
        let mut game = standard();
        game.ship_mut().facing = Side::of(Fixed::units(side));
        let aliens = [302, 300, 500].map(|x| game.frozen(Lander, x * side, SHIP_Y));
        game.tap(Fire);
        game.run(SECOND, IDLE);
        assert_eq!(aliens.map(|alien| game.has(alien)), [true, false, true]);
    }
}

#[test]
fn a_laser_hits_the_alien_whose_near_edge_comes_first() {
    for (baiter_x, survivor) in [(309, Swarmer), (315, Baiter)] {
        let mut game = standard();
        game.frozen(Swarmer, 300, SHIP_Y);
        game.frozen(Baiter, baiter_x, SHIP_Y);
        game.tap(Fire);
        game.run(SECOND, IDLE);
        assert_eq!((game.aliens().len(), game.count_of(survivor)), (2, 1));
    }
}

#[test]
fn an_alien_is_hit_anywhere_that_it_is_drawn() {
    assert!(is_hit_at(300, 19) && is_hit_at(300, -19) && is_hit_at(45, 0));
    assert!(!is_hit_at(300, 20) && !is_hit_at(300, -20) && !is_hit_at(-60, 0));
}

#[test]
fn a_laser_ends_at_the_views_edge() {
    assert!(is_hit_at(659, 0) && !is_hit_at(661, 0));
    let mut game = standard();
    game.tap(Fire);
    game.run(40, IDLE);
    assert_eq!(game.lasers()[0].head, at(640, SHIP_Y));
    assert_eq!(game.until(IDLE, |game| game.lasers().is_empty()), 6);
}

#[test]
fn a_laser_adds_the_ships_speed_to_its_own() {
    let mut game = standard();
    game.ship_mut().velocity = velocity(600, 0);
    game.tap(Fire);
    let before = game.lasers()[0].head;
    game.run(1, IDLE);
    assert_eq!(per_second(before.to(game.lasers()[0].head).x), 2600);
}

#[test]
fn fire_repeats_while_held_with_four_lasers_at_most() {
    let mut game = standard();
    game.run(17 * 10, &[Fire]);
    assert_eq!(seen!(game, Event::LaserFired { .. }), 10);
    let mut game = standard().tuned(|tuning| tuning.gun.speed = Speed(900));
    game.run(17 * 4 + 5, &[Fire]);
    assert_eq!(game.lasers().len(), 4);
}

#[test]
fn a_shot_destroys_the_ship_unless_it_only_grazes() {
    let loss_at = |y| {
        let mut game = standard();
        game.shot(at(200, SHIP_Y + y), velocity(-300, 0));
        game.run(SECOND, IDLE);
        (game.last_loss(), game.ships())
    };
    assert_eq!(loss_at(11), (Some(Loss::Shot(Lander)), 2));
    assert_eq!(loss_at(12), (None, 3));
}

#[test]
fn a_ram_destroys_both_and_pays() {
    let mut game = standard();
    let mutant = game.add(Mutant, 30, SHIP_Y);
    game.run(1, IDLE);
    assert_eq!((game.has(mutant), game.score(), game.ships()), (false, 300, 2));
    assert_eq!(game.ship().state, ShipState::Destroyed);
}

#[test]
fn nothing_passes_through_anything_at_any_speed() {
    // Far beyond any table's speeds: each tick jumps clean over both boxes.
    for x in 200..320 {
        let mut game = standard();
        game.shot(at(x, SHIP_Y), velocity(-14_400, 0));
        game.run(4, IDLE);
        assert_eq!(game.ships(), 2, "a shot from {x}");

        let mut game = standard();
        game.ship_mut().velocity = velocity(14_400, 0);
        game.add(Pod, x, SHIP_Y);
        game.run(4, IDLE);
        assert_eq!(game.last_loss(), Some(Loss::Rammed(Pod)), "a pod at {x}");

        let mut game = standard();
        game.tap(Fire);
        game.run(14, IDLE);
        let diver = game.add(Pod, 200, SHIP_Y - x / 2);
        game.alien(diver).velocity = velocity(0, 14_400);
        game.run(2, IDLE);
        assert!(!game.has(diver), "a pod diving through a laser from {x}");
    }
}

#[test]
fn landers_pay_150_and_mutants_300() {
    for (kind, points) in [(Lander, 150), (Mutant, 300)] {
        let mut game = standard();
        game.frozen(kind, 300, SHIP_Y);
        game.run(SECOND, &[Fire]);
        assert_eq!(game.score(), points);
    }
}

#[test]
fn a_mutation_costs_150_even_below_nought_and_a_fall_nothing() {
    let mut game = standard();
    game.carrier(3000, 140);
    game.faller_above_ground(2000, 1);
    game.run(SECOND, IDLE);
    assert_eq!((seen!(game, Event::PersonLost { .. }), game.score()), (2, -150));
}

#[test]
fn a_rescue_pays_500_once_on_setting_down() {
    let mut game = standard();
    game.passenger();
    assert_eq!(game.score(), 0);
    for held in [Dive, Climb, Dive] {
        game.run(2 * SECOND, &[held]);
        assert_eq!((game.score(), game.tally().saved), (500, 1));
    }
}

#[test]
fn a_tap_of_one_tick_fires_even_while_the_gun_reloads() {
    let mut game = standard();
    game.tap(Fire);
    game.tap(Fire);
    game.run(SECOND, IDLE);
    assert_eq!(seen!(game, Event::LaserFired { .. }), 2);
}
