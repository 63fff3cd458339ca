//! The rows of the Arcade table that are about the ship, the waves, the people and the planet.

use super::scenario::*;
use super::ship::fatal_jumps_in_1000;

#[test]
fn arcade_is_faster_and_busier_than_standard() {
    let [standard, arcade] = [Mode::Standard, Mode::Arcade].map(Tuning::of);
    assert!(arcade.flight.acceleration > standard.flight.acceleration);
    assert!(arcade.gun.speed > standard.gun.speed);
    assert!(arcade.arrivals.interval.first < standard.arrivals.interval.first);
    assert!(arcade.arrivals.most_alive > standard.arrivals.most_alive);
    assert!(arcade.arrivals.formation > standard.arrivals.formation);
    assert_eq!([standard.levels.peak, arcade.levels.peak], [21, 12]);
}

#[test]
fn arcade_ship_has_drag() {
    let mut game = arcade();
    game.run(3 * SECOND, &[Right]);
    game.run(SECOND, IDLE);
    assert!((200..350).contains(&per_second(game.ship().velocity.x)));
    game.run(8 * SECOND, IDLE);
    assert_eq!(game.ship().velocity, Vector::ZERO);
}

#[test]
fn arcade_ship_view_looks_ahead_and_swings_round_smoothly() {
    let mut game = arcade();
    game.run(3 * SECOND, &[Right]);
    assert_eq!(game.ship_on_screen(), 300);
    game.run(SECOND / 3, &[Left]);
    assert_eq!(game.ship_on_screen(), 600);
    game.run(3 * SECOND, &[Left]);
    assert!((979..=980).contains(&game.ship_on_screen()));
}

#[test]
fn arcade_ship_has_three_smart_bombs_that_destroy_the_aliens_on_screen() {
    let mut game = arcade();
    let aliens = [-330, -310, 990, 1010].map(|x| game.frozen(Lander, x, 200));
    game.frozen(Pod, 500, 200);
    game.run(10, &[Bomb]);
    assert_eq!(aliens.map(|alien| game.has(alien)), [true, false, false, true]);
    assert_eq!((game.bombs(), game.score()), (2, 1300));
    assert!(game.count_of(Swarmer) > 0);
    for _ in 0..5 {
        game.tap(Bomb);
    }
    assert_eq!((game.bombs(), seen!(game, Event::BombDetonated { .. })), (0, 3));

    let mut game = standard();
    game.tap(Bomb);
    assert_eq!(game.log, []);
}

#[test]
fn arcade_ship_and_bomb_are_earned_once_per_10000_points() {
    let mut game = arcade();
    let stock = [9999, 1, -500, 500, 20_000].map(|points| {
        game.pay(points);
        (game.ships(), game.bombs())
    });
    assert_eq!(stock, [(3, 3), (4, 4), (4, 4), (4, 4), (6, 6)]);
    for _ in 0..3 {
        game.win_level();
    }
    assert_eq!((seen!(game, Event::ShipGained), seen!(game, Event::BombGained)), (3, 3));
}

#[test]
fn arcade_ship_jumps_are_fatal_one_time_in_four() {
    assert!((215..285).contains(&fatal_jumps_in_1000(Mode::Arcade)));
}

#[test]
fn arcade_waves_grow_to_the_fourth_and_then_repeat_it_faster() {
    let wave = |level| {
        let game = Scenario::real(Mode::Arcade, level, 1);
        (game.tally().landers, game.count_of(Bomber), game.count_of(Pod))
    };
    let fourth = (20, 5, 4);
    assert_eq!(
        [1, 2, 3, 4, 5, 20].map(wave),
        [(15, 0, 0), (20, 3, 1), (20, 4, 3), fourth, fourth, fourth]
    );

    let speed = |level| {
        let mut game = Scenario::real(Mode::Arcade, level, 1);
        game.run(2 * SECOND, IDLE);
        assert_eq!(game.count_of(Lander), 5);
        game.aliens()[0].velocity.x.abs()
    };
    assert!(speed(4) < speed(5) && speed(5) < speed(9));
}

#[test]
fn arcade_people_are_ten_and_lasers_kill_them() {
    assert_eq!(Scenario::real(Mode::Arcade, 3, 1).people().len(), 10);
    let mut game = arcade();
    let ((lander, person), beyond) =
        (game.carrier(200, SHIP_Y - 60), game.frozen(Pod, 400, SHIP_Y));
    game.tap(Fire);
    game.run(SECOND / 2, IDLE);
    assert_eq!((game.state_of(person), game.has(beyond), game.score()), (None, true, 0));
    assert_eq!(seen!(game, Event::PersonLost { fate: Fate::Shot, .. }), 1);
    assert_eq!((game.alien(lander).kind, game.alien(lander).beam()), (Lander, None));
}

#[test]
fn arcade_people_aboard_are_safe_from_the_ships_own_lasers() {
    let mut game = arcade();
    for _ in 0..8 {
        game.passenger();
    }
    game.run(SECOND / 2, &[Fire, Climb]);
    assert_eq!(game.passengers().count(), 8);
}

#[test]
fn arcade_people_pay_500_when_caught_and_500_when_set_down() {
    let mut game = arcade();
    game.passenger();
    assert_eq!(game.score(), 500);
    game.run(2 * SECOND, &[Dive]);
    assert_eq!(game.score(), 1000);
}

#[test]
fn arcade_people_survive_a_fall_under_a_quarter_of_the_playfield_for_250() {
    let fall = |height| {
        let mut game = arcade();
        let person = game.faller_above_ground(2000, height);
        game.run(4 * SECOND, IDLE);
        (game.state_of(person), game.score())
    };
    assert_eq!(fall(149), (Some(PersonState::Walking), 250));
    assert_eq!(fall(150), (None, 0));
}

#[test]
fn arcade_people_who_survive_pay_100_times_the_wave_up_to_500() {
    let bonus = |level| {
        let mut game = Scenario::real(Mode::Arcade, level, 1);
        game.people_mut().truncate(3);
        game.win_level();
        let reported: i32 = game.log.iter().map(|event| event.points()).sum();
        assert_eq!(game.score(), i64::from(reported));
        game.score()
    };
    assert_eq!([1, 2, 4, 5, 6].map(bonus), [300, 600, 1200, 1500, 1500]);
}

#[test]
fn arcade_planet_explodes_with_the_last_person_and_all_landers_mutate() {
    let mut game = arcade();
    game.people_mut().clear();
    game.faller_above_ground(2000, 200);
    game.frozen(Bomber, 3000, 200);
    game.until(IDLE, |game| game.terrain().is_none());
    assert_eq!(seen!(game, Event::PlanetExploded), 1);
    assert_eq!([Lander, Mutant, Bomber].map(|kind| game.count_of(kind)), [0, 1, 1]);
    assert_eq!((game.phase(), game.ships(), game.is_level_lost()), (Phase::Playing, 3, false));

    game.win_level();
    game.run(1, IDLE);
    assert_eq!([Lander, Mutant].map(|kind| game.count_of(kind)), [0, 5]);
}

#[test]
fn arcade_planet_and_people_are_restored_every_fifth_wave() {
    let mut game = arcade();
    game.shield();
    game.people_mut().clear();
    let people = [(); 9].map(|()| {
        game.win_level();
        assert_eq!(game.terrain().is_some(), game.level() >= 5);
        let people = game.people().len();
        game.people_mut().pop();
        people
    });
    assert_eq!(people, [0, 0, 0, 10, 9, 8, 7, 6, 10]);
    assert_eq!(seen!(game, Event::PlanetRestored), 1);
}
