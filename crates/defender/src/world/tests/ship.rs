//! The ship and the view.

use super::scenario::*;

fn speed(game: &Scenario) -> i32 {
    per_second(game.ship().velocity.x)
}

#[test]
fn the_world_is_several_screens_wide_and_wraps() {
    assert_eq!(WORLD_WIDTH, VIEW_WIDTH * 6);
    let mut game = standard();
    game.ship_mut().velocity = velocity(-640, 0);
    game.run(SECOND, IDLE);
    assert_eq!(units(game.ship().position.x), 7680 - 640);
    game.run(11 * SECOND, IDLE);
    assert_eq!(game.ship().position, at(0, SHIP_Y));
}

#[test]
fn lasers_rams_and_catches_work_across_the_seam() {
    let mut game = standard();
    game.put_ship(at(-10, SHIP_Y));
    let (target, person) = (game.frozen(Lander, 300, SHIP_Y), game.faller(10, SHIP_Y));
    game.tap(Fire);
    game.run(SECOND / 2, IDLE);
    assert!(!game.has(target));
    assert_eq!(game.state_of(person), Some(PersonState::Aboard));
    game.add(Lander, 10, SHIP_Y);
    game.run(1, IDLE);
    assert_eq!(game.last_loss(), Some(Loss::Rammed(Lander)));
}

#[test]
fn the_ground_does_not_harm_the_ship() {
    let mut game = standard();
    game.run(12 * SECOND, &[Dive, Right]);
    assert!(game.ship().position.y > game.cx.terrain.ground(game.ship().position.x));
    assert_eq!(game.ships(), 3);
}

#[test]
fn the_ship_goes_from_top_to_bottom_and_the_view_stays() {
    let mut game = standard();
    let camera = game.camera();
    game.run(2 * SECOND, &[Climb]);
    assert_eq!(game.ship().position, at(0, 130));
    game.run(2 * SECOND, &[Dive]);
    assert_eq!(game.ship().position, at(0, 710));
    assert_eq!(game.camera(), camera);
}

#[test]
fn a_climb_starts_gently_speeds_up_and_stops_at_once() {
    let mut game = standard();
    let mut climb = |ticks, held| {
        game.run(ticks, held);
        -per_second(game.ship().velocity.y)
    };
    assert_eq!([climb(1, &[Climb]), climb(15, &[Climb]), climb(20, &[Climb])], [220, 310, 400]);
    assert_eq!([climb(1, &[Dive]), climb(1, IDLE), climb(1, &[Climb, Dive])], [-220, 0, 0]);
}

#[test]
fn thrust_accelerates_to_a_top_speed() {
    let mut game = standard();
    game.run(SECOND / 4, &[Right]);
    assert_eq!((speed(&game), game.ship().engine), (300, Engine::Thrust));
    game.run(3 * SECOND, &[Left]);
    assert_eq!((speed(&game), game.ship().facing), (-720, Side::Left));
}

#[test]
fn the_ship_coasts_with_no_drag() {
    let mut game = standard();
    game.run(SECOND / 4, &[Right]);
    game.run(60 * SECOND, IDLE);
    assert_eq!((game.ship().velocity, game.ship().engine), (velocity(300, 0), Engine::Off));
}

#[test]
fn the_brake_stops_the_ship_and_does_not_reverse_it() {
    let mut game = standard();
    game.run(SECOND / 2, &[Right]);
    game.run(SECOND / 4, &[Brake]);
    assert_eq!((speed(&game), game.ship().engine), (300, Engine::Brake));
    game.run(SECOND, &[Brake]);
    assert_eq!((game.ship().velocity, game.ship().engine), (Vector::ZERO, Engine::Off));
    assert_eq!(game.ship().facing, Side::Right);
}

#[test]
fn of_two_held_directions_the_later_wins() {
    let mut game = standard();
    game.run(5, &[Right]);
    game.run(15, &[Right, Left]);
    assert_eq!((speed(&game), game.ship().facing), (-100, Side::Left));
    game.run(1, &[Right]);
    assert_eq!(game.ship().facing, Side::Right);
}

#[test]
fn the_ship_turns_without_thrust_and_fires_the_way_it_faces() {
    let mut game = standard();
    game.run(SECOND / 2, &[Right]);
    game.run(10, &[Turn]);
    assert_eq!((speed(&game), game.ship().facing), (600, Side::Left));
    game.run(10, &[Fire]);
    assert_eq!(game.lasers()[0].direction, Side::Left);
    assert!(units(game.ship().position.to(game.lasers()[0].head).x) < -150);
}

#[test]
fn the_view_moves_just_enough_to_keep_the_ship_in_its_middle_half() {
    let mut game = standard();
    let still = game.camera();
    game.ship_mut().velocity = velocity(320, 0);
    game.run(SECOND, IDLE);
    assert_eq!((game.camera(), game.ship_on_screen()), (still, 960));
    game.run(SECOND, IDLE);
    assert_eq!((game.camera().centre, game.ship_on_screen()), (at(320, 360), 960));
    game.ship_mut().velocity = velocity(-320, 0);
    game.run(2 * SECOND, IDLE);
    assert_eq!((game.camera().centre, game.ship_on_screen()), (at(320, 360), 320));
    game.run(SECOND, IDLE);
    assert_eq!((game.camera(), game.ship_on_screen()), (still, 320));
}

/// A game whose ship has just come out of a jump that it began at speed.
pub fn after_a_jump(mode: Mode, seed: u64) -> Scenario {
    let mut game = Scenario::bare(mode, seed);
    game.ship_mut().velocity = velocity(500, 0);
    game.tap(Jump);
    game.until(IDLE, |game| seen!(game, Event::JumpEnded { .. }) > 0);
    game
}

pub fn fatal_jumps_in_1000(mode: Mode) -> usize {
    let is_fatal = |game: Scenario| (game.ships(), game.last_loss()) == (2, Some(Loss::Hyperspace));
    (0..1000).filter(|&seed| is_fatal(after_a_jump(mode, seed))).count()
}

#[test]
fn a_jump_ends_at_rest_at_a_random_place() {
    let mut places = std::collections::HashSet::new();
    for seed in 0..50 {
        let game = after_a_jump(Mode::Standard, seed);
        assert_eq!((game.ship().velocity, game.ship_on_screen()), (Vector::ZERO, 640));
        assert!(units(at(0, 0).to(game.ship().position).x).abs() > 900);
        assert!(units(game.aliens()[0].position.to(game.ship().position).x).abs() >= 200);
        assert_ne!(game.ship().id, standard().ship().id);
        places.insert(game.ship().position);
    }
    assert_eq!(places.len(), 50);
}

#[test]
fn some_jumps_cost_a_ship() {
    assert!((120..180).contains(&fatal_jumps_in_1000(Mode::Standard)));
}

#[test]
fn the_ship_is_out_of_reach_in_transit_and_must_recharge() {
    let mut game = standard().tuned(|tuning| tuning.hyperspace.fatal_percent = 0);
    let passenger = game.passenger();
    game.run(1, &[Jump]);
    game.add(Mutant, 0, SHIP_Y);
    assert_eq!(game.until(&[Fire], |game| game.ship().is_flying()), 84);
    assert_eq!((game.ships(), seen!(game, Event::LaserFired { .. })), (3, 0));
    assert_eq!(game.person(passenger).unwrap().position.x, game.ship().position.x);

    game.run(2 * SECOND - 4, IDLE);
    game.tap(Jump);
    assert!(game.ship().is_flying());
    game.run(2, IDLE);
    game.tap(Jump);
    assert!(!game.ship().is_flying());
}
