//! The campaign's four new aliens.

use super::scenario::*;

fn lasers_to_destroy(game: &mut Scenario, id: Id) -> usize {
    while game.has(id) && game.tick() < 10 * SECOND {
        game.tap(Fire);
        game.run(SECOND / 3, IDLE);
    }
    seen!(game, Event::LaserFired { .. })
}

/// A hauler that has lifted two people some way.
fn laden_hauler() -> (Scenario, Id, [Id; 2]) {
    let mut game = campaign();
    let (people, hauler) = ([2000, 2600].map(|x| game.walker(x)), game.arrive(Hauler, 1900, 400));
    game.until(IDLE, |game| {
        game.alien(hauler).beams().count() == 2 && game.alien(hauler).position.y < Fixed::units(300)
    });
    (game, hauler, people)
}

/// A lancer that has just drawn its line.
fn aiming_lancer() -> (Scenario, Id) {
    let mut game = campaign();
    let lancer = game.arrive(Lancer, 440, 230);
    game.until(IDLE, |game| game.alien(lancer).attack().is_some());
    (game, lancer)
}

/// A snatcher that has just reached for a passenger.
fn reaching_snatcher() -> (Scenario, Id, Id) {
    let mut game = campaign();
    let (person, snatcher) = (game.passenger(), game.arrive(Snatcher, 600, 300));
    game.shield();
    game.until(IDLE, |game| game.alien(snatcher).attack().is_some());
    (game, snatcher, person)
}

#[test]
fn a_hauler_takes_three_hits() {
    let mut game = campaign();
    let hauler = game.arrive(Hauler, 400, SHIP_Y);
    game.alien(hauler).assembly = Timer::new(u32::MAX);
    assert_eq!(lasers_to_destroy(&mut game, hauler), 3);
    assert_eq!((seen!(game, Event::AlienHit { .. }), game.score()), (2, 200));
}

#[test]
fn a_hauler_lifts_two_people_who_fall_near_enough_for_one_catch() {
    let (mut game, hauler, people) = laden_hauler();
    let below = game.alien(hauler).position + Vector::downward(Fixed::units(60));
    game.destroy(hauler);
    assert_eq!(people.map(|person| game.state_of(person)), [Some(PersonState::Falling); 2]);
    game.put_ship(below);
    game.run(1, IDLE);
    assert_eq!(game.passengers().count(), 2);
}

#[test]
fn a_hauler_that_gets_away_costs_both_people_and_becomes_one_mutant() {
    let (mut game, hauler, _) = laden_hauler();
    game.until(IDLE, |game| game.alien(hauler).kind == Mutant);
    assert_eq!(seen!(game, Event::PersonLost { fate: Fate::Mutated, .. }), 2);
}

#[test]
fn a_hauler_with_nobody_else_near_lifts_one() {
    let mut game = campaign();
    let (_, hauler) = (game.walker(1500), game.arrive(Hauler, 1500, 400));
    game.until(IDLE, |game| game.alien(hauler).kind == Mutant);
    assert_eq!(seen!(game, Event::PersonLost { .. }), 1);
}

#[test]
fn a_lancer_holds_still_for_its_warning_and_then_flies_just_the_line_that_it_drew() {
    let (mut game, lancer) = aiming_lancer();
    let (start, line) = (game.alien(lancer).position, game.alien(lancer).attack().unwrap());
    assert!(line.warning.left() > SECOND);
    game.run(line.warning.left(), &[Climb]);
    assert_eq!(game.alien(lancer).position, start);
    game.until(IDLE, |game| game.alien(lancer).attack().is_none());
    assert_eq!((game.alien(lancer).position, game.ships()), (start + line.dash_left(), 3));
}

#[test]
fn a_lancer_destroys_a_ship_that_stays_on_its_line() {
    let (mut game, _) = aiming_lancer();
    game.run(2 * SECOND, IDLE);
    assert_eq!(game.last_loss(), Some(Loss::Rammed(Lancer)));
}

#[test]
fn a_warden_can_be_shot_only_from_behind() {
    for (facing, survives) in [(Side::Left, true), (Side::Right, false)] {
        let mut game = campaign();
        let warden = game.arrive(Warden, 500, SHIP_Y);
        game.alien(warden).facing = facing;
        game.run(SECOND, &[Fire]);
        assert_eq!(game.has(warden), survives);
        assert_eq!(seen!(game, Event::LaserDeflected { .. }) > 0, survives);
    }
}

#[test]
fn a_warden_takes_three_seconds_to_turn_on_a_ship_behind_it_and_holds_its_fire_till_then() {
    let mut game = campaign();
    let warden = game.arrive(Warden, 300, SHIP_Y);
    game.alien(warden).facing = Side::Right;
    assert_eq!(game.until(IDLE, |game| game.alien(warden).facing == Side::Left), 3 * SECOND);
    assert_eq!(seen!(game, Event::AlienFired { .. }), 0);
}

#[test]
fn a_smart_bomb_gets_past_a_wardens_shield() {
    let mut game = campaign();
    let warden = game.arrive(Warden, 500, SHIP_Y);
    game.alien(warden).facing = Side::Left;
    game.tap(Bomb);
    assert!(!game.has(warden));
}

#[test]
fn a_snatcher_takes_a_passenger_after_its_warning_and_drops_them_when_shot() {
    let (mut game, snatcher, person) = reaching_snatcher();
    assert!(game.until(IDLE, |game| game.passengers().count() == 0) > SECOND);
    assert_eq!(game.alien(snatcher).beam().map(|beam| beam.person), Some(person));
    game.run(SECOND, IDLE);
    game.destroy(snatcher);
    assert_eq!(game.state_of(person), Some(PersonState::Falling));
}

#[test]
fn a_snatcher_is_foiled_by_landing_or_by_flying_off() {
    for escape in [Dive, Left] {
        let (mut game, snatcher, _) = reaching_snatcher();
        game.until(&[escape], |game| game.alien(snatcher).attack().is_none());
        assert_eq!(seen!(game, Event::PersonSnatched { .. }), 0, "{escape:?}");
    }
}
