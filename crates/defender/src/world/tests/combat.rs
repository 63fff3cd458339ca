//! Rules 13 and 14: collisions and the score.

use super::stage::*;
use crate::tuning::Speed;

fn is_hit_at(x: i32, y: i32) -> bool {
    let mut stage = standard();
    let alien = stage.frozen(Lander, x, SHIP_Y + y);
    stage.tap(Fire);
    stage.until(IDLE, |stage| stage.lasers().is_empty());
    !stage.has(alien)
}

#[test]
fn rule_13_a_laser_destroys_the_first_alien_in_its_path_and_no_other() {
    for side in [1, -1] {
        let mut stage = standard();
        stage.ship.facing = Side::of(Fixed::units(side));
        let aliens = [302, 300, 500].map(|x| stage.frozen(Lander, x * side, SHIP_Y));
        stage.tap(Fire);
        stage.run(SECOND, IDLE);
        assert_eq!(aliens.map(|alien| stage.has(alien)), [true, false, true]);
    }
}

#[test]
fn rule_13_the_first_alien_is_the_one_whose_near_edge_comes_first() {
    for (baiter_x, survivor) in [(309, Swarmer), (315, Baiter)] {
        let mut stage = standard();
        stage.frozen(Swarmer, 300, SHIP_Y);
        stage.frozen(Baiter, baiter_x, SHIP_Y);
        stage.tap(Fire);
        stage.run(SECOND, IDLE);
        assert_eq!((stage.aliens().len(), stage.count_of(survivor)), (2, 1));
    }
}

#[test]
fn rule_13_an_alien_is_hit_anywhere_that_it_is_drawn() {
    assert!(is_hit_at(300, 19) && is_hit_at(300, -19) && is_hit_at(45, 0));
    assert!(!is_hit_at(300, 20) && !is_hit_at(300, -20) && !is_hit_at(-60, 0));
}

#[test]
fn rule_13_a_laser_ends_at_the_views_edge() {
    assert!(is_hit_at(659, 0) && !is_hit_at(661, 0));
    let mut stage = standard();
    stage.tap(Fire);
    stage.run(40, IDLE);
    assert_eq!(stage.lasers()[0].head, at(640, SHIP_Y));
    assert_eq!(stage.until(IDLE, |stage| stage.lasers().is_empty()), 6);
}

#[test]
fn rule_13_a_laser_adds_the_ships_speed_to_its_own() {
    let mut stage = standard();
    stage.ship.velocity = velocity(600, 0);
    stage.tap(Fire);
    let before = stage.lasers()[0].head;
    stage.run(1, IDLE);
    assert_eq!(per_second(before.to(stage.lasers()[0].head).x), 2600);
}

#[test]
fn rule_13_fire_repeats_while_held_with_four_lasers_at_most() {
    let mut stage = standard();
    stage.run(17 * 10, &[Fire]);
    assert_eq!(seen!(stage, Event::LaserFired { .. }), 10);
    let mut stage = standard().tuned(|tuning| tuning.gun.speed = Speed(900));
    stage.run(17 * 4 + 5, &[Fire]);
    assert_eq!(stage.lasers().len(), 4);
}

#[test]
fn rule_13_a_shot_destroys_the_ship_unless_it_only_grazes() {
    let loss_at = |y| {
        let mut stage = standard();
        stage.shot(at(200, SHIP_Y + y), velocity(-300, 0));
        stage.run(SECOND, IDLE);
        (stage.last_loss(), stage.ships())
    };
    assert_eq!(loss_at(11), (Some(Loss::Shot(Lander)), 2));
    assert_eq!(loss_at(12), (None, 3));
}

#[test]
fn rule_13_a_ram_destroys_both_and_pays() {
    let mut stage = standard();
    let mutant = stage.add(Mutant, 30, SHIP_Y);
    stage.run(1, IDLE);
    assert_eq!((stage.has(mutant), stage.score(), stage.ships()), (false, 300, 2));
    assert_eq!(stage.ship.state, ShipState::Destroyed);
}

#[test]
fn rule_13_nothing_passes_through_anything() {
    // Far beyond any table's speeds: each tick jumps clean over both boxes.
    for x in 200..320 {
        let mut stage = standard();
        stage.shot(at(x, SHIP_Y), velocity(-14_400, 0));
        stage.run(4, IDLE);
        assert_eq!(stage.ships(), 2, "a shot from {x}");

        let mut stage = standard();
        stage.ship.velocity = velocity(14_400, 0);
        stage.add(Pod, x, SHIP_Y);
        stage.run(4, IDLE);
        assert_eq!(stage.last_loss(), Some(Loss::Rammed(Pod)), "a pod at {x}");

        let mut stage = standard();
        stage.tap(Fire);
        stage.run(14, IDLE);
        let diver = stage.add(Pod, 200, SHIP_Y - x / 2);
        stage.alien(diver).velocity = velocity(0, 14_400);
        stage.run(2, IDLE);
        assert!(!stage.has(diver), "a pod diving through a laser from {x}");
    }
}

#[test]
fn rule_14_landers_pay_150_and_mutants_300() {
    for (kind, points) in [(Lander, 150), (Mutant, 300)] {
        let mut stage = standard();
        stage.frozen(kind, 300, SHIP_Y);
        stage.run(SECOND, &[Fire]);
        assert_eq!(stage.score(), points);
    }
}

#[test]
fn rule_14_a_mutation_costs_150_even_below_nought_and_a_fall_nothing() {
    let mut stage = standard();
    stage.carrier(3000, 140);
    stage.faller_above_ground(2000, 1);
    stage.run(SECOND, IDLE);
    assert_eq!((seen!(stage, Event::PersonLost { .. }), stage.score()), (2, -150));
}

#[test]
fn rule_14_a_rescue_pays_500_once_on_setting_down() {
    let mut stage = standard();
    stage.passenger();
    assert_eq!(stage.score(), 0);
    for held in [Dive, Climb, Dive] {
        stage.run(2 * SECOND, &[held]);
        assert_eq!((stage.score(), stage.tally().saved), (500, 1));
    }
}

#[test]
fn rule_24_a_tap_of_one_tick_fires_even_while_the_gun_reloads() {
    let mut stage = standard();
    stage.tap(Fire);
    stage.tap(Fire);
    stage.run(SECOND, IDLE);
    assert_eq!(seen!(stage, Event::LaserFired { .. }), 2);
}
