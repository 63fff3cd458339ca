//! Rules 15 to 19: winning and losing.

use super::stage::*;
use crate::tuning::Grade;

fn is_cleared(stage: &Stage) -> bool {
    matches!(stage.phase(), Phase::Cleared(_))
}

fn destroy_first(stage: &mut Stage) {
    let first = stage.aliens[0].id;
    stage.destroy(first);
}

#[test]
fn rule_15_a_level_lasts_until_its_last_alien_is_destroyed_wherever_it_is() {
    let mut stage = standard();
    stage.landers_to_come = 1;
    destroy_first(&mut stage);
    assert_eq!((stage.phase(), stage.aliens_left()), (Phase::Playing, 1));
    stage.aliens[0].position = at(3840, 200);
    stage.run(2 * SECOND, IDLE);
    assert_eq!(stage.phase(), Phase::Playing);

    destroy_first(&mut stage);
    assert!(is_cleared(&stage));
    let tally = stage.tally();
    assert_eq!((tally.level, tally.destroyed, tally.survivors, tally.points), (1, 2, 1, 300));
    assert_eq!((tally.ticks, stage.log.last()), (242, Some(&Event::LevelCleared { tally })));
    assert_eq!(stage.until_playing(), 3 * SECOND);
    assert_eq!(stage.log.last(), Some(&Event::LevelStarted { level: 2 }));
}

#[test]
fn rule_15_a_fall_resolves_first_and_then_passengers_are_paid_for() {
    let mut stage = standard();
    let (passenger, faller) = (stage.passenger(), stage.faller(2000, 300));
    stage.aliens.clear();
    stage.until(IDLE, |stage| is_cleared(stage));
    assert_eq!((stage.state_of(faller), stage.score()), (None, 500));
    assert_eq!(stage.state_of(passenger), Some(PersonState::Walking));
}

#[test]
fn rule_15_the_ship_flies_in_safety_during_the_tally() {
    let mut stage = standard();
    stage.shot(at(100, SHIP_Y), Vector::ZERO);
    stage.aliens.clear();
    stage.run(1, IDLE);
    stage.run(SECOND, &[Right, Jump]);
    assert_eq!((stage.ships(), stage.shots().len()), (3, 0));
    assert_eq!(stage.ship.velocity, velocity(720, 0));
}

#[test]
fn rule_15_a_jump_ends_before_the_level_does() {
    let mut stage = standard().tuned(|tuning| tuning.hyperspace.fatal_percent = 0);
    stage.run(1, &[Jump]);
    stage.aliens.clear();
    assert_eq!(stage.until(IDLE, |stage| is_cleared(stage)), 84);
}

#[test]
fn rule_16_the_last_death_costs_a_ship_and_the_level_starts_again_whole() {
    let mut stage = standard();
    stage.people.clear();
    stage.carrier(2000, 140);
    stage.until(IDLE, |stage| stage.is_level_lost());
    assert_eq!((stage.ships(), stage.last_loss()), (2, Some(Loss::PeopleLost)));
    assert_eq!(seen!(stage, Event::LevelLost), 1);
    stage.until_playing();
    assert_eq!((stage.level(), stage.score(), stage.ships()), (1, -150, 2));
    assert_eq!((stage.people().len(), stage.aliens_left(), stage.count_of(Mutant)), (12, 12, 0));
}

#[test]
fn rule_16_carried_and_falling_people_count_as_alive() {
    let scenes: [fn(&mut Stage) -> Id; 3] =
        [Stage::passenger, |stage| stage.faller(2000, 200), |stage| stage.carrier(2000, 500).1];
    for set_scene in scenes {
        let mut stage = standard();
        stage.people.clear();
        set_scene(&mut stage);
        stage.run(SECOND, IDLE);
        assert_eq!((stage.phase(), stage.ships()), (Phase::Playing, 3));
    }
}

#[test]
fn rule_16_losing_the_last_person_outranks_destroying_the_last_alien() {
    let mut stage = standard();
    stage.people.clear();
    stage.aliens.clear();
    stage.faller_above_ground(2000, 20);
    stage.run(4 * SECOND, IDLE);
    assert_eq!((seen!(stage, Event::LevelCleared { .. }), stage.level(), stage.ships()), (0, 1, 2));
}

#[test]
fn rule_16_one_event_never_costs_two_ships() {
    let mut rammed_the_last_carrier = standard();
    rammed_the_last_carrier.people.clear();
    rammed_the_last_carrier.put_ship(at(0, 160));
    rammed_the_last_carrier.carrier(0, 140);
    let mut shot_as_the_last_died = standard();
    shot_as_the_last_died.people.clear();
    shot_as_the_last_died.carrier(2000, 136);
    shot_as_the_last_died.shot(at(0, SHIP_Y), Vector::ZERO);

    for mut stage in [rammed_the_last_carrier, shot_as_the_last_died] {
        stage.run(1, IDLE);
        stage.until_playing();
        stage.run(SECOND, IDLE);
        assert_eq!((seen!(stage, Event::LevelLost), stage.ships()), (1, 2));
        assert_eq!(stage.people().len(), 12);
    }
}

#[test]
fn rule_17_a_lost_ship_keeps_the_levels_progress_and_passengers_go_unpaid() {
    let mut stage = standard();
    let (passenger, lander) = (stage.passenger(), stage.add(Lander, 2000, 200));
    stage.landers_to_come = 3;
    stage.next_squad = Timer::new(u32::MAX);
    stage.shoot_down_ship();
    let left_at = stage.alien(lander).position;
    assert_eq!(stage.until_playing(), 2 * SECOND);
    assert_eq!((stage.aliens_left(), stage.people().len()), (5, 2));
    assert_eq!(stage.alien(lander).position, left_at);
    assert_eq!((stage.state_of(passenger), stage.score()), (Some(PersonState::Walking), 0));
    assert_eq!(stage.last_loss(), Some(Loss::Shot(Lander)));
}

#[test]
fn rule_17_the_next_ship_appears_at_the_nearest_safe_place() {
    let place_among = |aliens: &[i32]| {
        let mut stage = standard();
        for &x in aliens {
            stage.frozen(Mutant, x, 200);
        }
        stage.shot(at(200, 200), Vector::ZERO);
        stage.shoot_down_ship();
        stage.until_playing();
        assert_eq!((stage.shots().len(), stage.ship_on_screen()), (0, 640));
        stage.ship.position
    };
    assert_eq!(place_among(&[700]), at(0, SHIP_Y));
    assert_eq!(place_among(&[100]), at(-640, SHIP_Y));
    let everywhere = [0, 800, 1600, 2400, 3200, 4480, 5760, 6400, 7040];
    assert_eq!(place_among(&everywhere), at(5120, SHIP_Y));
}

#[test]
fn rule_17_the_next_ship_has_a_short_shield() {
    let mut stage = standard();
    stage.shoot_down_ship();
    stage.until_playing();
    let mutant = stage.add(Mutant, 0, SHIP_Y);
    let shielded_for = stage.until(IDLE, |stage| {
        stage.shot(at(0, SHIP_Y), Vector::ZERO);
        stage.ships() < 2
    });
    assert_eq!((shielded_for, stage.has(mutant)), (2 * SECOND, false));
}

#[test]
fn rule_18_a_ship_is_gained_for_every_three_levels_cleared() {
    for first in [1, 2] {
        let mut stage = Stage::real(Mode::Standard, first, 1);
        let ships = [(); 7].map(|()| {
            let ships = stage.ships();
            stage.win_level();
            ships
        });
        assert_eq!(ships, [3, 3, 3, 4, 4, 4, 5]);
        assert_eq!(seen!(stage, Event::LevelCleared { tally } if tally.ships_gained == 1), 2);
    }
}

#[test]
fn rule_18_the_game_is_over_with_no_ship_left() {
    let mut stage = standard();
    for _ in 0..3 {
        assert!(!stage.outcome().finished);
        stage.shoot_down_ship();
        stage.run(2 * SECOND, IDLE);
    }
    assert_eq!((stage.phase(), stage.log.last()), (Phase::Over, Some(&Event::GameOver)));
    let over = World::clone(&stage);
    stage.run(SECOND, &[Fire, Right]);
    assert_eq!(*stage, over);
}

#[test]
fn a_game_ends_when_it_has_filled_the_longest_recording() {
    let mut stage = standard();
    stage.tick = MAX_TICKS - 2;
    assert_eq!(stage.until(IDLE, |stage| stage.phase() == Phase::Over), 2);
    assert_eq!(stage.log, [Event::GameOver]);
}

#[test]
fn rule_19_levels_have_more_landers_and_fewer_people_down_to_a_floor() {
    for level in 1..=40 {
        let stage = Stage::real(Mode::Standard, level, 1);
        let expected = ((11 + level).min(40), 13_u32.saturating_sub(level).max(4));
        assert_eq!((stage.aliens_left(), stage.people().len() as u32), expected);
        assert_eq!((stage.tally().landers, stage.tally().people), expected);
    }
}

#[test]
fn rule_19_levels_get_faster_in_small_even_steps() {
    let tuning = Tuning::of(Mode::Standard);
    let aliens = &tuning.aliens;
    for ramp in
        [aliens.lander.speed, aliens.mutant.speed, tuning.shots.speed, tuning.abductions.climb]
    {
        let speed = |level| ramp.at(Grade::new(level, tuning.levels.peak)).0;
        let step = speed(2) - speed(1);
        assert!(step > 0 && step * 10 < speed(1));
        assert!((1..21).all(|level| speed(level + 1) == speed(level) + step));
        assert_eq!(speed(500), speed(21));
    }
    let mut stage = standard();
    stage.win_level();
    let mutant = stage.add(Mutant, 3000, 200);
    stage.run(SECOND, IDLE);
    assert_eq!(per_second(stage.alien(mutant).velocity.x), -276);
}
