//! Rules 1 to 6: the ship and the view.

use super::stage::*;

fn speed(stage: &Stage) -> i32 {
    per_second(stage.ship.velocity.x)
}

#[test]
fn rule_01_the_world_is_several_screens_wide_and_wraps() {
    assert_eq!(WORLD_WIDTH, VIEW_WIDTH * 6);
    let mut stage = standard();
    stage.ship.velocity = velocity(-640, 0);
    stage.run(SECOND, IDLE);
    assert_eq!(units(stage.ship.position.x), 7680 - 640);
    stage.run(11 * SECOND, IDLE);
    assert_eq!(stage.ship.position, at(0, SHIP_Y));
}

#[test]
fn rule_01_lasers_rams_and_catches_work_across_the_seam() {
    let mut stage = standard();
    stage.put_ship(at(-10, SHIP_Y));
    let (target, person) = (stage.frozen(Lander, 300, SHIP_Y), stage.faller(10, SHIP_Y));
    stage.tap(Fire);
    stage.run(SECOND / 2, IDLE);
    assert!(!stage.has(target));
    assert_eq!(stage.state_of(person), Some(PersonState::Aboard));
    stage.add(Lander, 10, SHIP_Y);
    stage.run(1, IDLE);
    assert_eq!(stage.last_loss(), Some(Loss::Rammed(Lander)));
}

#[test]
fn rule_01_the_ground_does_not_harm_the_ship() {
    let mut stage = standard();
    stage.run(12 * SECOND, &[Dive, Right]);
    assert!(stage.ship.position.y > stage.terrain.ground(stage.ship.position.x));
    assert_eq!(stage.ships(), 3);
}

#[test]
fn rule_02_the_ship_goes_from_top_to_bottom_and_the_view_stays() {
    let mut stage = standard();
    let camera = stage.camera();
    stage.run(2 * SECOND, &[Climb]);
    assert_eq!(stage.ship.position, at(0, 130));
    stage.run(2 * SECOND, &[Dive]);
    assert_eq!(stage.ship.position, at(0, 710));
    assert_eq!(stage.camera(), camera);
}

#[test]
fn rule_02_a_climb_starts_gently_speeds_up_and_stops_at_once() {
    let mut stage = standard();
    let mut climb = |ticks, held| {
        stage.run(ticks, held);
        -per_second(stage.ship.velocity.y)
    };
    assert_eq!([climb(1, &[Climb]), climb(15, &[Climb]), climb(20, &[Climb])], [220, 310, 400]);
    assert_eq!([climb(1, &[Dive]), climb(1, IDLE), climb(1, &[Climb, Dive])], [-220, 0, 0]);
}

#[test]
fn rule_03_thrust_accelerates_to_a_top_speed() {
    let mut stage = standard();
    stage.run(SECOND / 4, &[Right]);
    assert_eq!((speed(&stage), stage.ship.engine), (300, Engine::Thrust));
    stage.run(3 * SECOND, &[Left]);
    assert_eq!((speed(&stage), stage.ship.facing), (-720, Side::Left));
}

#[test]
fn rule_03_there_is_no_drag() {
    let mut stage = standard();
    stage.run(SECOND / 4, &[Right]);
    stage.run(60 * SECOND, IDLE);
    assert_eq!((stage.ship.velocity, stage.ship.engine), (velocity(300, 0), Engine::Off));
}

#[test]
fn rule_03_the_brake_stops_the_ship_and_does_not_reverse_it() {
    let mut stage = standard();
    stage.run(SECOND / 2, &[Right]);
    stage.run(SECOND / 4, &[Brake]);
    assert_eq!((speed(&stage), stage.ship.engine), (300, Engine::Brake));
    stage.run(SECOND, &[Brake]);
    assert_eq!((stage.ship.velocity, stage.ship.engine), (Vector::ZERO, Engine::Off));
    assert_eq!(stage.ship.facing, Side::Right);
}

#[test]
fn rule_03_of_two_held_directions_the_later_wins() {
    let mut stage = standard();
    stage.run(5, &[Right]);
    stage.run(15, &[Right, Left]);
    assert_eq!((speed(&stage), stage.ship.facing), (-100, Side::Left));
    stage.run(1, &[Right]);
    assert_eq!(stage.ship.facing, Side::Right);
}

#[test]
fn rule_04_the_ship_turns_without_thrust_and_fires_the_way_it_faces() {
    let mut stage = standard();
    stage.run(SECOND / 2, &[Right]);
    stage.run(10, &[Turn]);
    assert_eq!((speed(&stage), stage.ship.facing), (600, Side::Left));
    stage.run(10, &[Fire]);
    assert_eq!(stage.lasers()[0].direction, Side::Left);
    assert!(units(stage.ship.position.to(stage.lasers()[0].head).x) < -150);
}

#[test]
fn rule_05_the_view_moves_just_enough_to_keep_the_ship_in_its_middle_half() {
    let mut stage = standard();
    let still = stage.camera();
    stage.ship.velocity = velocity(320, 0);
    stage.run(SECOND, IDLE);
    assert_eq!((stage.camera(), stage.ship_on_screen()), (still, 960));
    stage.run(SECOND, IDLE);
    assert_eq!((stage.camera().centre, stage.ship_on_screen()), (at(320, 360), 960));
    stage.ship.velocity = velocity(-320, 0);
    stage.run(2 * SECOND, IDLE);
    assert_eq!((stage.camera().centre, stage.ship_on_screen()), (at(320, 360), 320));
    stage.run(SECOND, IDLE);
    assert_eq!((stage.camera(), stage.ship_on_screen()), (still, 320));
}

/// A stage whose ship has just come out of a jump that it began at speed.
pub fn after_a_jump(mode: Mode, seed: u64) -> Stage {
    let mut stage = Stage::bare(mode, seed);
    stage.ship.velocity = velocity(500, 0);
    stage.tap(Jump);
    stage.until(IDLE, |stage| seen!(stage, Event::JumpEnded { .. }) > 0);
    stage
}

pub fn fatal_jumps_in_1000(mode: Mode) -> usize {
    let is_fatal = |stage: Stage| (stage.ships(), stage.last_loss()) == (2, Some(Loss::Hyperspace));
    (0..1000).filter(|&seed| is_fatal(after_a_jump(mode, seed))).count()
}

#[test]
fn rule_06_a_jump_ends_at_rest_at_a_random_place() {
    let mut places = std::collections::HashSet::new();
    for seed in 0..50 {
        let stage = after_a_jump(Mode::Standard, seed);
        assert_eq!((stage.ship.velocity, stage.ship_on_screen()), (Vector::ZERO, 640));
        assert!(units(at(0, 0).to(stage.ship.position).x).abs() > 900);
        assert!(units(stage.aliens[0].position.to(stage.ship.position).x).abs() >= 200);
        assert_ne!(stage.ship.id, standard().ship.id);
        places.insert(stage.ship.position);
    }
    assert_eq!(places.len(), 50);
}

#[test]
fn rule_06_some_jumps_cost_a_ship() {
    assert!((120..180).contains(&fatal_jumps_in_1000(Mode::Standard)));
}

#[test]
fn rule_06_the_ship_is_out_of_reach_in_transit_and_must_recharge() {
    let mut stage = standard().tuned(|tuning| tuning.hyperspace.fatal_percent = 0);
    let passenger = stage.passenger();
    stage.run(1, &[Jump]);
    stage.add(Mutant, 0, SHIP_Y);
    assert_eq!(stage.until(&[Fire], |stage| stage.ship.is_flying()), 84);
    assert_eq!((stage.ships(), seen!(stage, Event::LaserFired { .. })), (3, 0));
    assert_eq!(stage.person(passenger).unwrap().position.x, stage.ship.position.x);

    stage.run(2 * SECOND - 4, IDLE);
    stage.tap(Jump);
    assert!(stage.ship.is_flying());
    stage.run(2, IDLE);
    stage.tap(Jump);
    assert!(!stage.ship.is_flying());
}
