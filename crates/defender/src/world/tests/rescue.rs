//! Falls and rescues.

use super::scenario::*;

#[test]
fn destroying_a_carrier_drops_the_person_who_hangs_and_then_falls() {
    let mut game = standard();
    let (lander, person) = game.carrier(2000, 140);
    game.destroy(lander);
    assert_eq!(game.state_of(person), Some(PersonState::Falling));
    assert_eq!(seen!(game, Event::PersonDropped { .. }), 1);
    game.run(46, IDLE);
    assert_eq!(game.person(person).unwrap().position, at(2000, 200));
    let mut speed_after = |ticks| {
        game.run(ticks, IDLE);
        per_second(game.person(person).unwrap().velocity.y)
    };
    assert_eq!([speed_after(SECOND), speed_after(5 * SECOND / 2)], [60, 180]);
}

#[test]
fn a_fall_kills_from_any_height() {
    for height in [0, 2, 100, 450] {
        let mut game = standard();
        let person = game.faller_above_ground(2000, height);
        game.until(IDLE, |game| game.state_of(person) != Some(PersonState::Falling));
        assert_eq!(game.state_of(person), None);
        assert_eq!(seen!(game, Event::PersonLost { fate: Fate::Fell, .. }), 1);
    }
}

#[test]
fn someone_whose_lander_is_shot_while_taking_hold_is_unharmed() {
    let mut game = standard();
    let (person, lander) = (game.walker(2000), game.add(Lander, 2000, 500));
    game.until(IDLE, |game| game.state_of(person) == Some(PersonState::Gripped));
    game.run(70, IDLE);
    game.destroy(lander);
    game.run(2 * SECOND, IDLE);
    assert_eq!(game.state_of(person), Some(PersonState::Walking));
    assert_eq!(seen!(game, Event::PersonDropped { .. }), 0);
}

#[test]
fn the_ship_catches_a_falling_person_by_touch() {
    let is_caught = |x, y| {
        let mut game = standard();
        let person = game.faller(x, SHIP_Y + y);
        game.run(1, IDLE);
        game.state_of(person) == Some(PersonState::Aboard)
    };
    assert!(is_caught(52, 44) && is_caught(-52, -44));
    assert!(!is_caught(53, 0) && !is_caught(0, 45));
}

#[test]
fn only_falling_people_are_caught() {
    let mut game = standard();
    let ((_, lifted), walker) = (game.carrier(0, SHIP_Y - 70), game.walker(0));
    game.run(2 * SECOND, &[Dive]);
    assert_eq!(game.state_of(lifted), Some(PersonState::Lifted));
    assert_eq!(game.state_of(walker), Some(PersonState::Walking));
    assert_eq!(seen!(game, Event::PersonCaught { .. }), 0);
}

#[test]
fn several_people_are_carried_and_set_down_at_ground_level() {
    let mut game = standard();
    let people = [(); 3].map(|()| game.passenger());
    game.run(2 * SECOND, &[Right]);
    let seat = |person: &Person| units(game.ship().position.to(person.position).x);
    assert_eq!(game.passengers().map(seat).collect::<Vec<_>>(), [-14, 0, 14]);

    game.until(&[Dive], |game| game.passengers().count() < 3);
    let clearance = game.cx.terrain.ground(game.ship().position.x) - game.ship().position.y;
    assert!((25..50).contains(&units(clearance)), "{clearance:?}");
    game.run(SECOND, &[Dive]);
    assert_eq!(people.map(|person| game.state_of(person)), [Some(PersonState::Walking); 3]);
}

#[test]
fn lasers_pass_through_people() {
    let mut game = standard();
    let (person, beyond) = (game.faller(200, SHIP_Y), game.frozen(Lander, 400, SHIP_Y));
    game.tap(Fire);
    game.run(SECOND / 4, IDLE);
    assert!(!game.has(beyond));
    assert_eq!(game.state_of(person), Some(PersonState::Falling));
}
