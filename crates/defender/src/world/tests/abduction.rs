//! What landers and mutants do.

use super::scenario::*;

#[test]
fn people_walk_on_the_ground() {
    let mut game = standard();
    let start = game.people()[0].position;
    game.run(SECOND, IDLE);
    let now = game.people()[0].position;
    assert_eq!(units(start.to(now).x).abs(), 14);
    assert_eq!(now.y + Person::SIZE.height / 2, game.cx.terrain.ground(now.x));
}

#[test]
fn a_lander_flies_to_someone_takes_hold_and_carries_them_up() {
    let mut game = standard();
    let (person, lander) = (game.walker(2000), game.add(Lander, 1500, 200));
    game.until(IDLE, |game| game.state_of(person) == Some(PersonState::Gripped));
    let held_at = game.person(person).unwrap().position;
    assert_eq!(game.alien(lander).position.to(held_at), Vector::downward(Fixed::units(60)));
    assert_eq!(game.alien(lander).beam().unwrap().person, person);
    assert_eq!(seen!(game, Event::AbductionStarted { .. }), 1);

    let hold = game.until(IDLE, |game| game.person(person).unwrap().position != held_at);
    assert_eq!(hold, 72);
    game.run(2 * SECOND - 1, IDLE);
    assert_eq!(game.state_of(person), Some(PersonState::Lifted));
    assert_eq!(
        game.person(person).unwrap().position,
        held_at + Vector::downward(Fixed::units(-100))
    );
}

#[test]
fn no_two_landers_claim_one_person_and_only_so_many_abduct_at_once() {
    let mut game = standard();
    let people = [2000, 2500, 3000].map(|x| game.walker(x));
    let landers = [2000, 1990, 1980].map(|x| game.add(Lander, x, 200));
    game.run(10, IDLE);
    let mut claims: Vec<Id> = landers.iter().filter_map(|&id| game.alien(id).claim()).collect();
    claims.sort();
    assert_eq!(claims, people[..2]);
}

#[test]
fn a_lander_that_reaches_the_top_mutates_and_the_person_is_lost() {
    let mut game = standard();
    let (lander, person) = game.carrier(2000, 186);
    game.run(SECOND - 1, IDLE);
    assert_eq!(game.alien(lander).kind, Lander);
    game.run(1, IDLE);
    assert_eq!((game.alien(lander).kind, game.state_of(person)), (Mutant, None));
    assert_eq!(game.alien(lander).position.y - Fixed::units(16), PLAYFIELD_TOP);
    assert!(game.alien(lander).assembly.is_running());
    assert_eq!(seen!(game, Event::PersonLost { fate: Fate::Mutated, .. }), 1);
}

#[test]
fn mutants_are_much_faster_than_landers_and_ignore_people() {
    for level in [1, 12, 30] {
        let mut game = Scenario::real(Mode::Standard, level, 1);
        let (lander, mutant) = (game.add(Lander, 3000, 200), game.add(Mutant, 3000, 200));
        game.run(SECOND, IDLE);
        let cruise = game.tuning().aliens.lander.speed.at(game.cx.difficulty).per_tick();
        assert!(game.alien(lander).velocity.x.abs() <= cruise);
        assert!(game.alien(mutant).velocity.x.abs() > cruise * 5 / 2);
        assert_eq!(game.alien(mutant).claim(), None);
    }
}

#[test]
fn mutants_chase_the_ship_by_the_shorter_way_round() {
    for (x, way) in [(3700, Side::Left), (3980, Side::Right)] {
        let mut game = standard().tuned(|tuning| tuning.shots.limit = 0);
        let mutant = game.add(Mutant, x, 650);
        game.run(SECOND, IDLE);
        assert_eq!(per_second(game.alien(mutant).velocity.x * way), 260);
        game.run(16 * SECOND, IDLE);
        assert_eq!(game.last_loss(), Some(Loss::Rammed(Mutant)));
    }
}

/// A game on which aliens can fire as often as is allowed.
fn fast_firing(seed: u64) -> Scenario {
    let reload = Some(tuning::Ramp { first: tuning::Millis(50), peak: tuning::Millis(50) });
    let mut game = Scenario::bare(Mode::Standard, seed).tuned(|tuning| {
        (tuning.aliens.lander.reload, tuning.aliens.mutant.reload) = (reload, reload);
        tuning.shots.leading = None;
    });
    game.shield();
    game
}

#[test]
fn landers_and_mutants_fire_toward_the_ship_after_a_moment_on_screen() {
    for (seed, kind) in (0..40).zip([Lander, Mutant].into_iter().cycle()) {
        let mut game = fast_firing(seed);
        let alien = game.add(kind, -500, 200);
        let wait = game.until(IDLE, |game| !game.shots().is_empty());
        assert!((49..=55).contains(&wait), "{wait}");

        let (way, shot) = (game.alien(alien).position, game.shots()[0]);
        let (way, aim) = (way.to(game.ship().position), shot.velocity);
        let along = way.x.wide() * aim.x.wide() + way.y.wide() * aim.y.wide();
        let across = way.x.wide() * aim.y.wide() - way.y.wide() * aim.x.wide();
        assert!(across.abs() * 1000 < along * 106, "tan 6 degrees is 0.105");
        assert!((239..=240).contains(&per_second(aim.length())));
        assert_eq!(shot.source, kind);
    }
}

#[test]
fn no_alien_fires_from_off_screen_or_point_blank() {
    for x in [650, 60] {
        let mut game = fast_firing(1);
        game.carrier(x, SHIP_Y + 50);
        game.run(2 * SECOND, IDLE);
        assert_eq!(seen!(game, Event::AlienFired { .. }), 0);
    }
}

#[test]
fn an_alien_that_leaves_the_screen_must_wait_again_to_fire() {
    let mut game = fast_firing(1);
    game.carrier(600, 600);
    for ship_x in [0, -100, 0] {
        game.put_ship(at(ship_x, SHIP_Y));
        game.run(40, IDLE);
    }
    assert_eq!(seen!(game, Event::AlienFired { .. }), 0);
}

#[test]
fn twelve_shots_at_most_and_they_end_at_the_views_edge() {
    let mut game = fast_firing(1);
    let (lander, _) = game.carrier(600, 600);
    game.run(2 * SECOND, IDLE);
    assert_eq!(game.shots().len(), 12);

    game.destroy(lander);
    game.field.fire.clear_shots();
    for (position, way) in [((630, 300), (240, 0)), ((0, 130), (0, -240)), ((0, 710), (0, 240))] {
        game.shot(at(position.0, position.1), velocity(way.0, way.1));
        assert_eq!(game.until(IDLE, |game| game.shots().is_empty()), 7);
    }
}
