//! Rules 7 to 10: what landers and mutants do.

use super::stage::*;

#[test]
fn rule_07_people_walk_on_the_ground() {
    let mut stage = standard();
    let start = stage.people[0].position;
    stage.run(SECOND, IDLE);
    let now = stage.people[0].position;
    assert_eq!(units(start.to(now).x).abs(), 14);
    assert_eq!(now.y + Person::SIZE.height / 2, stage.terrain.ground(now.x));
}

#[test]
fn rule_07_a_lander_flies_to_someone_takes_hold_and_carries_them_up() {
    let mut stage = standard();
    let (person, lander) = (stage.walker(2000), stage.add(Lander, 1500, 200));
    stage.until(IDLE, |stage| stage.state_of(person) == Some(PersonState::Gripped));
    let held_at = stage.person(person).unwrap().position;
    assert_eq!(stage.alien(lander).position.to(held_at), Vector::downward(Fixed::units(60)));
    assert_eq!(stage.alien(lander).beam().unwrap().person, person);
    assert_eq!(seen!(stage, Event::AbductionStarted { .. }), 1);

    let hold = stage.until(IDLE, |stage| stage.person(person).unwrap().position != held_at);
    assert_eq!(hold, 72);
    stage.run(2 * SECOND - 1, IDLE);
    assert_eq!(stage.state_of(person), Some(PersonState::Lifted));
    assert_eq!(
        stage.person(person).unwrap().position,
        held_at + Vector::downward(Fixed::units(-100))
    );
}

#[test]
fn rule_07_no_two_landers_claim_one_person_and_only_so_many_abduct_at_once() {
    let mut stage = standard();
    let people = [2000, 2500, 3000].map(|x| stage.walker(x));
    let landers = [2000, 1990, 1980].map(|x| stage.add(Lander, x, 200));
    stage.run(10, IDLE);
    let mut claims: Vec<Id> = landers.iter().filter_map(|&id| stage.alien(id).claim()).collect();
    claims.sort();
    assert_eq!(claims, people[..2]);
}

#[test]
fn rule_08_a_lander_that_reaches_the_top_mutates_and_the_person_is_lost() {
    let mut stage = standard();
    let (lander, person) = stage.carrier(2000, 186);
    stage.run(SECOND - 1, IDLE);
    assert_eq!(stage.alien(lander).kind, Lander);
    stage.run(1, IDLE);
    assert_eq!((stage.alien(lander).kind, stage.state_of(person)), (Mutant, None));
    assert_eq!(stage.alien(lander).position.y - Fixed::units(16), PLAYFIELD_TOP);
    assert!(stage.alien(lander).assembly.is_running());
    assert_eq!(seen!(stage, Event::PersonLost { fate: Fate::Mutated, .. }), 1);
}

#[test]
fn rule_09_mutants_are_much_faster_than_landers_and_ignore_people() {
    for level in [1, 12, 30] {
        let mut stage = Stage::real(Mode::Standard, level, 1);
        let (lander, mutant) = (stage.add(Lander, 3000, 200), stage.add(Mutant, 3000, 200));
        stage.run(SECOND, IDLE);
        let cruise = stage.tuning.aliens.lander.speed.at(stage.grade).per_tick();
        assert!(stage.alien(lander).velocity.x.abs() <= cruise);
        assert!(stage.alien(mutant).velocity.x.abs() > cruise * 5 / 2);
        assert_eq!(stage.alien(mutant).claim(), None);
    }
}

#[test]
fn rule_09_mutants_chase_the_ship_by_the_shorter_way_round() {
    for (x, way) in [(3700, Side::Left), (3980, Side::Right)] {
        let mut stage = standard().tuned(|tuning| tuning.shots.limit = 0);
        let mutant = stage.add(Mutant, x, 650);
        stage.run(SECOND, IDLE);
        assert_eq!(per_second(stage.alien(mutant).velocity.x * way), 260);
        stage.run(16 * SECOND, IDLE);
        assert_eq!(stage.last_loss(), Some(Loss::Rammed(Mutant)));
    }
}

/// A stage on which aliens can fire as often as is allowed.
fn quick_on_the_draw(seed: u64) -> Stage {
    let reload = Some(tuning::Ramp { first: tuning::Millis(50), peak: tuning::Millis(50) });
    let mut stage = Stage::bare(Mode::Standard, seed).tuned(|tuning| {
        (tuning.aliens.lander.reload, tuning.aliens.mutant.reload) = (reload, reload);
    });
    stage.shield();
    stage
}

#[test]
fn rule_10_both_kinds_fire_toward_the_ship_after_a_moment_on_screen() {
    for (seed, kind) in (0..40).zip([Lander, Mutant].into_iter().cycle()) {
        let mut stage = quick_on_the_draw(seed);
        let alien = stage.add(kind, -500, 200);
        let wait = stage.until(IDLE, |stage| !stage.shots().is_empty());
        assert!((49..=55).contains(&wait), "{wait}");

        let (way, shot) = (stage.alien(alien).position, stage.shots()[0]);
        let (way, aim) = (way.to(stage.ship.position), shot.velocity);
        let along = way.x.wide() * aim.x.wide() + way.y.wide() * aim.y.wide();
        let across = way.x.wide() * aim.y.wide() - way.y.wide() * aim.x.wide();
        assert!(across.abs() * 1000 < along * 106, "tan 6 degrees is 0.105");
        assert!((239..=240).contains(&per_second(aim.length())));
        assert_eq!(shot.source, kind);
    }
}

#[test]
fn rule_10_nothing_fires_from_off_screen_or_point_blank() {
    for x in [650, 60] {
        let mut stage = quick_on_the_draw(1);
        stage.carrier(x, SHIP_Y + 50);
        stage.run(2 * SECOND, IDLE);
        assert_eq!(seen!(stage, Event::AlienFired { .. }), 0);
    }
}

#[test]
fn rule_10_leaving_the_screen_starts_the_wait_again() {
    let mut stage = quick_on_the_draw(1);
    stage.carrier(600, 600);
    for ship_x in [0, -100, 0] {
        stage.put_ship(at(ship_x, SHIP_Y));
        stage.run(40, IDLE);
    }
    assert_eq!(seen!(stage, Event::AlienFired { .. }), 0);
}

#[test]
fn rule_10_twelve_shots_at_most_and_they_end_at_the_views_edge() {
    let mut stage = quick_on_the_draw(1);
    let (lander, _) = stage.carrier(600, 600);
    stage.run(2 * SECOND, IDLE);
    assert_eq!(stage.shots().len(), 12);

    stage.destroy(lander);
    stage.shots.clear();
    for (position, way) in [((630, 300), (240, 0)), ((0, 130), (0, -240)), ((0, 710), (0, 240))] {
        stage.shot(at(position.0, position.1), velocity(way.0, way.1));
        assert_eq!(stage.until(IDLE, |stage| stage.shots().is_empty()), 7);
    }
}
