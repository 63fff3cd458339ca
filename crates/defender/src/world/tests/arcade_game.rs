//! The rows of the Arcade table that are about the ship, the waves, the people and the planet.

use super::ship::fatal_jumps_in_1000;
use super::stage::*;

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
    let mut stage = arcade();
    stage.run(3 * SECOND, &[Right]);
    stage.run(SECOND, IDLE);
    assert!((200..350).contains(&per_second(stage.ship.velocity.x)));
    stage.run(8 * SECOND, IDLE);
    assert_eq!(stage.ship.velocity, Vector::ZERO);
}

#[test]
fn arcade_ship_view_looks_ahead_and_swings_round_smoothly() {
    let mut stage = arcade();
    stage.run(3 * SECOND, &[Right]);
    assert_eq!(stage.ship_on_screen(), 300);
    stage.run(SECOND / 3, &[Left]);
    assert_eq!(stage.ship_on_screen(), 600);
    stage.run(3 * SECOND, &[Left]);
    assert!((979..=980).contains(&stage.ship_on_screen()));
}

#[test]
fn arcade_ship_has_three_smart_bombs_that_destroy_the_aliens_on_screen() {
    let mut stage = arcade();
    let aliens = [-330, -310, 990, 1010].map(|x| stage.frozen(Lander, x, 200));
    stage.frozen(Pod, 500, 200);
    stage.run(10, &[Bomb]);
    assert_eq!(aliens.map(|alien| stage.has(alien)), [true, false, false, true]);
    assert_eq!((stage.bombs(), stage.score()), (2, 1300));
    assert!(stage.count_of(Swarmer) > 0);
    for _ in 0..5 {
        stage.tap(Bomb);
    }
    assert_eq!((stage.bombs(), seen!(stage, Event::BombDetonated { .. })), (0, 3));

    let mut stage = standard();
    stage.tap(Bomb);
    assert_eq!(stage.log, []);
}

#[test]
fn arcade_ship_and_bomb_are_earned_once_per_10000_points() {
    let mut stage = arcade();
    let stock = [9999, 1, -500, 500, 20_000].map(|points| {
        stage.pay(points);
        (stage.ships(), stage.bombs())
    });
    assert_eq!(stock, [(3, 3), (4, 4), (4, 4), (4, 4), (6, 6)]);
    for _ in 0..3 {
        stage.win_level();
    }
    assert_eq!((seen!(stage, Event::ShipGained), seen!(stage, Event::BombGained)), (3, 3));
}

#[test]
fn arcade_ship_jumps_are_fatal_one_time_in_four() {
    assert!((215..285).contains(&fatal_jumps_in_1000(Mode::Arcade)));
}

#[test]
fn arcade_waves_grow_to_the_fourth_and_then_repeat_it_faster() {
    let wave = |level| {
        let stage = Stage::real(Mode::Arcade, level, 1);
        (stage.tally().landers, stage.count_of(Bomber), stage.count_of(Pod))
    };
    let fourth = (20, 5, 4);
    assert_eq!(
        [1, 2, 3, 4, 5, 20].map(wave),
        [(15, 0, 0), (20, 3, 1), (20, 4, 3), fourth, fourth, fourth]
    );

    let speed = |level| {
        let mut stage = Stage::real(Mode::Arcade, level, 1);
        stage.run(2 * SECOND, IDLE);
        assert_eq!(stage.count_of(Lander), 5);
        stage.aliens[0].velocity.x.abs()
    };
    assert!(speed(4) < speed(5) && speed(5) < speed(9));
}

#[test]
fn arcade_people_are_ten_and_lasers_kill_them() {
    assert_eq!(Stage::real(Mode::Arcade, 3, 1).people().len(), 10);
    let mut stage = arcade();
    let ((lander, person), beyond) =
        (stage.carrier(200, SHIP_Y - 60), stage.frozen(Pod, 400, SHIP_Y));
    stage.tap(Fire);
    stage.run(SECOND / 2, IDLE);
    assert_eq!((stage.state_of(person), stage.has(beyond), stage.score()), (None, true, 0));
    assert_eq!(seen!(stage, Event::PersonLost { fate: Fate::Shot, .. }), 1);
    assert_eq!((stage.alien(lander).kind, stage.alien(lander).beam()), (Lander, None));
}

#[test]
fn arcade_people_aboard_are_safe_from_the_ships_own_lasers() {
    let mut stage = arcade();
    for _ in 0..8 {
        stage.passenger();
    }
    stage.run(SECOND / 2, &[Fire, Climb]);
    assert_eq!(stage.passengers().count(), 8);
}

#[test]
fn arcade_people_pay_500_when_caught_and_500_when_set_down() {
    let mut stage = arcade();
    stage.passenger();
    assert_eq!(stage.score(), 500);
    stage.run(2 * SECOND, &[Dive]);
    assert_eq!(stage.score(), 1000);
}

#[test]
fn arcade_people_survive_a_fall_under_a_quarter_of_the_playfield_for_250() {
    let fall = |height| {
        let mut stage = arcade();
        let person = stage.faller_above_ground(2000, height);
        stage.run(4 * SECOND, IDLE);
        (stage.state_of(person), stage.score())
    };
    assert_eq!(fall(149), (Some(PersonState::Walking), 250));
    assert_eq!(fall(150), (None, 0));
}

#[test]
fn arcade_people_who_survive_pay_100_times_the_wave_up_to_500() {
    let bonus = |level| {
        let mut stage = Stage::real(Mode::Arcade, level, 1);
        stage.people.truncate(3);
        stage.win_level();
        let reported: i32 = stage.log.iter().map(|event| event.points()).sum();
        assert_eq!(stage.score(), i64::from(reported));
        stage.score()
    };
    assert_eq!([1, 2, 4, 5, 6].map(bonus), [300, 600, 1200, 1500, 1500]);
}

#[test]
fn arcade_planet_explodes_with_the_last_person_and_all_landers_mutate() {
    let mut stage = arcade();
    stage.people.clear();
    stage.faller_above_ground(2000, 200);
    stage.frozen(Bomber, 3000, 200);
    stage.until(IDLE, |stage| stage.terrain().is_none());
    assert_eq!(seen!(stage, Event::PlanetExploded), 1);
    assert_eq!([Lander, Mutant, Bomber].map(|kind| stage.count_of(kind)), [0, 1, 1]);
    assert_eq!((stage.phase(), stage.ships(), stage.is_level_lost()), (Phase::Playing, 3, false));

    stage.win_level();
    stage.run(1, IDLE);
    assert_eq!([Lander, Mutant].map(|kind| stage.count_of(kind)), [0, 5]);
}

#[test]
fn arcade_planet_and_people_are_restored_every_fifth_wave() {
    let mut stage = arcade();
    stage.shield();
    stage.people.clear();
    let people = [(); 9].map(|()| {
        stage.win_level();
        assert_eq!(stage.terrain().is_some(), stage.level() >= 5);
        let people = stage.people().len();
        stage.people.pop();
        people
    });
    assert_eq!(people, [0, 0, 0, 10, 9, 8, 7, 6, 10]);
    assert_eq!(seen!(stage, Event::PlanetRestored), 1);
}
