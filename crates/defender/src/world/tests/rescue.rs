//! Rules 11 and 12: falls and rescues.

use super::stage::*;

#[test]
fn rule_11_destroying_a_carrier_drops_the_person_who_hangs_and_then_falls() {
    let mut stage = standard();
    let (lander, person) = stage.carrier(2000, 140);
    stage.destroy(lander);
    assert_eq!(stage.state_of(person), Some(PersonState::Falling));
    assert_eq!(seen!(stage, Event::PersonDropped { .. }), 1);
    stage.run(46, IDLE);
    assert_eq!(stage.person(person).unwrap().position, at(2000, 200));
    let mut speed_after = |ticks| {
        stage.run(ticks, IDLE);
        per_second(stage.person(person).unwrap().velocity.y)
    };
    assert_eq!([speed_after(SECOND), speed_after(5 * SECOND / 2)], [60, 180]);
}

#[test]
fn rule_11_a_fall_kills_from_any_height() {
    for height in [0, 2, 100, 450] {
        let mut stage = standard();
        let person = stage.faller_above_ground(2000, height);
        stage.until(IDLE, |stage| stage.state_of(person) != Some(PersonState::Falling));
        assert_eq!(stage.state_of(person), None);
        assert_eq!(seen!(stage, Event::PersonLost { fate: Fate::Fell, .. }), 1);
    }
}

#[test]
fn rule_11_someone_whose_lander_is_shot_while_taking_hold_is_unharmed() {
    let mut stage = standard();
    let (person, lander) = (stage.walker(2000), stage.add(Lander, 2000, 500));
    stage.until(IDLE, |stage| stage.state_of(person) == Some(PersonState::Gripped));
    stage.run(70, IDLE);
    stage.destroy(lander);
    stage.run(2 * SECOND, IDLE);
    assert_eq!(stage.state_of(person), Some(PersonState::Walking));
    assert_eq!(seen!(stage, Event::PersonDropped { .. }), 0);
}

#[test]
fn rule_12_the_ship_catches_a_falling_person_by_touch() {
    let is_caught = |x, y| {
        let mut stage = standard();
        let person = stage.faller(x, SHIP_Y + y);
        stage.run(1, IDLE);
        stage.state_of(person) == Some(PersonState::Aboard)
    };
    assert!(is_caught(52, 44) && is_caught(-52, -44));
    assert!(!is_caught(53, 0) && !is_caught(0, 45));
}

#[test]
fn rule_12_only_falling_people_are_caught() {
    let mut stage = standard();
    let ((_, lifted), walker) = (stage.carrier(0, SHIP_Y - 70), stage.walker(0));
    stage.run(2 * SECOND, &[Dive]);
    assert_eq!(stage.state_of(lifted), Some(PersonState::Lifted));
    assert_eq!(stage.state_of(walker), Some(PersonState::Walking));
    assert_eq!(seen!(stage, Event::PersonCaught { .. }), 0);
}

#[test]
fn rule_12_several_are_carried_and_set_down_at_ground_level() {
    let mut stage = standard();
    let people = [(); 3].map(|()| stage.passenger());
    stage.run(2 * SECOND, &[Right]);
    let seat = |person: &Person| units(stage.ship.position.to(person.position).x);
    assert_eq!(stage.passengers().map(seat).collect::<Vec<_>>(), [-14, 0, 14]);

    stage.until(&[Dive], |stage| stage.passengers().count() < 3);
    let clearance = stage.terrain.ground(stage.ship.position.x) - stage.ship.position.y;
    assert!((25..50).contains(&units(clearance)), "{clearance:?}");
    stage.run(SECOND, &[Dive]);
    assert_eq!(people.map(|person| stage.state_of(person)), [Some(PersonState::Walking); 3]);
}

#[test]
fn rule_12_lasers_pass_through_people() {
    let mut stage = standard();
    let (person, beyond) = (stage.faller(200, SHIP_Y), stage.frozen(Lander, 400, SHIP_Y));
    stage.tap(Fire);
    stage.run(SECOND / 4, IDLE);
    assert!(!stage.has(beyond));
    assert_eq!(stage.state_of(person), Some(PersonState::Falling));
}
