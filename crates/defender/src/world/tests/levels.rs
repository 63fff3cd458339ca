//! Winning and losing.

use super::scenario::*;
use crate::tuning::Difficulty;

fn is_cleared(game: &Scenario) -> bool {
    matches!(game.phase(), Phase::Cleared(_))
}

fn destroy_first(game: &mut Scenario) {
    let first = game.aliens()[0].id;
    game.destroy(first);
}

#[test]
fn a_level_lasts_until_its_last_alien_is_destroyed_wherever_it_is() {
    let mut game = standard();
    game.set_landers_to_come(1);
    destroy_first(&mut game);
    assert_eq!((game.phase(), game.aliens_left()), (Phase::Playing, 1));
    game.aliens_mut()[0].position = at(3840, 200);
    game.run(2 * SECOND, IDLE);
    assert_eq!(game.phase(), Phase::Playing);

    destroy_first(&mut game);
    assert!(is_cleared(&game));
    let tally = game.tally();
    assert_eq!((tally.level, tally.destroyed, tally.survivors, tally.points), (1, 2, 1, 300));
    assert_eq!((tally.ticks, game.log.last()), (242, Some(&Event::LevelCleared { tally })));
    assert_eq!(game.until_playing(), 3 * SECOND);
    assert_eq!(game.log.last(), Some(&Event::LevelStarted { level: 2 }));
}

#[test]
fn a_level_ends_only_after_a_fall_and_then_passengers_are_paid_for() {
    let mut game = standard();
    let (passenger, faller) = (game.passenger(), game.faller(2000, 300));
    game.aliens_mut().clear();
    game.until(IDLE, |game| is_cleared(game));
    assert_eq!((game.state_of(faller), game.score()), (None, 500));
    assert_eq!(game.state_of(passenger), Some(PersonState::Walking));
}

#[test]
fn the_ship_flies_in_safety_during_the_tally() {
    let mut game = standard();
    game.shot(at(100, SHIP_Y), Vector::ZERO);
    game.aliens_mut().clear();
    game.run(1, IDLE);
    game.run(SECOND, &[Right, Jump]);
    assert_eq!((game.ships(), game.shots().len()), (3, 0));
    assert_eq!(game.ship().velocity, velocity(720, 0));
}

#[test]
fn a_jump_ends_before_the_level_does() {
    let mut game = standard().tuned(|tuning| tuning.hyperspace.fatal_percent = 0);
    game.run(1, &[Jump]);
    game.aliens_mut().clear();
    assert_eq!(game.until(IDLE, |game| is_cleared(game)), 84);
}

#[test]
fn the_last_persons_death_costs_a_ship_and_the_level_starts_again_whole() {
    let mut game = standard();
    game.people_mut().clear();
    game.carrier(2000, 140);
    game.until(IDLE, |game| game.is_level_lost());
    assert_eq!((game.ships(), game.last_loss()), (2, Some(Loss::PeopleLost)));
    assert_eq!(seen!(game, Event::LevelLost), 1);
    game.until_playing();
    assert_eq!((game.level(), game.score(), game.ships()), (1, -150, 2));
    assert_eq!((game.people().len(), game.aliens_left(), game.count_of(Mutant)), (12, 12, 0));
}

#[test]
fn carried_and_falling_people_count_as_alive() {
    let scenes: [fn(&mut Scenario) -> Id; 3] =
        [Scenario::passenger, |game| game.faller(2000, 200), |game| game.carrier(2000, 500).1];
    for set_scene in scenes {
        let mut game = standard();
        game.people_mut().clear();
        set_scene(&mut game);
        game.run(SECOND, IDLE);
        assert_eq!((game.phase(), game.ships()), (Phase::Playing, 3));
    }
}

#[test]
fn losing_the_last_person_outranks_destroying_the_last_alien() {
    let mut game = standard();
    game.people_mut().clear();
    game.aliens_mut().clear();
    game.faller_above_ground(2000, 20);
    game.run(4 * SECOND, IDLE);
    assert_eq!((seen!(game, Event::LevelCleared { .. }), game.level(), game.ships()), (0, 1, 2));
}

#[test]
fn one_event_never_costs_two_ships() {
    let mut rammed_the_last_carrier = standard();
    rammed_the_last_carrier.people_mut().clear();
    rammed_the_last_carrier.put_ship(at(0, 160));
    rammed_the_last_carrier.carrier(0, 140);
    let mut shot_as_the_last_died = standard();
    shot_as_the_last_died.people_mut().clear();
    shot_as_the_last_died.carrier(2000, 136);
    shot_as_the_last_died.shot(at(0, SHIP_Y), Vector::ZERO);

    for mut game in [rammed_the_last_carrier, shot_as_the_last_died] {
        game.run(1, IDLE);
        game.until_playing();
        game.run(SECOND, IDLE);
        assert_eq!((seen!(game, Event::LevelLost), game.ships()), (1, 2));
        assert_eq!(game.people().len(), 12);
    }
}

#[test]
fn a_lost_ship_keeps_the_levels_progress_and_passengers_go_unpaid() {
    let mut game = standard();
    let (passenger, lander) = (game.passenger(), game.add(Lander, 2000, 200));
    game.set_landers_to_come(3);
    game.hold_back_squads();
    game.shoot_down_ship();
    let left_at = game.alien(lander).position;
    assert_eq!(game.until_playing(), 2 * SECOND);
    assert_eq!((game.aliens_left(), game.people().len()), (5, 2));
    assert_eq!(game.alien(lander).position, left_at);
    assert_eq!((game.state_of(passenger), game.score()), (Some(PersonState::Walking), 0));
    assert_eq!(game.last_loss(), Some(Loss::Shot(Lander)));
}

#[test]
fn the_next_ship_appears_at_the_nearest_safe_place() {
    let place_among = |aliens: &[i32]| {
        let mut game = standard();
        for &x in aliens {
            game.frozen(Mutant, x, 200);
        }
        game.shot(at(200, 200), Vector::ZERO);
        game.shoot_down_ship();
        game.until_playing();
        assert_eq!((game.shots().len(), game.ship_on_screen()), (0, 640));
        game.ship().position
    };
    assert_eq!(place_among(&[700]), at(0, SHIP_Y));
    assert_eq!(place_among(&[100]), at(-640, SHIP_Y));
    let everywhere = [0, 800, 1600, 2400, 3200, 4480, 5760, 6400, 7040];
    assert_eq!(place_among(&everywhere), at(5120, SHIP_Y));
}

#[test]
fn the_next_ship_has_a_short_shield() {
    let mut game = standard();
    game.shoot_down_ship();
    game.until_playing();
    let mutant = game.add(Mutant, 0, SHIP_Y);
    let shielded_for = game.until(IDLE, |game| {
        game.shot(at(0, SHIP_Y), Vector::ZERO);
        game.ships() < 2
    });
    assert_eq!((shielded_for, game.has(mutant)), (2 * SECOND, false));
}

#[test]
fn a_ship_is_gained_for_every_three_levels_cleared() {
    for first in [1, 2] {
        let mut game = Scenario::real(Mode::Standard, first, 1);
        let ships = [(); 7].map(|()| {
            let ships = game.ships();
            game.win_level();
            ships
        });
        assert_eq!(ships, [3, 3, 3, 4, 4, 4, 5]);
        assert_eq!(seen!(game, Event::LevelCleared { tally } if tally.ships_gained == 1), 2);
    }
}

#[test]
fn the_game_is_over_with_no_ship_left() {
    let mut game = standard();
    for _ in 0..3 {
        assert!(!game.outcome().finished);
        game.shoot_down_ship();
        game.run(2 * SECOND, IDLE);
    }
    assert_eq!((game.phase(), game.log.last()), (Phase::Over, Some(&Event::GameOver)));
    let over = World::clone(&game);
    game.run(SECOND, &[Fire, Right]);
    assert_eq!(*game, over);
}

#[test]
fn a_game_ends_when_it_has_filled_the_longest_recording() {
    let mut game = standard();
    game.tick = MAX_TICKS - 2;
    assert_eq!(game.until(IDLE, |game| game.phase() == Phase::Over), 2);
    assert_eq!(game.log, [Event::GameOver]);
}

#[test]
fn levels_have_more_landers_without_end_and_fewer_people_down_to_two() {
    for level in 1..=99 {
        let game = Scenario::real(Mode::Standard, level, 1);
        let people = match level {
            ..=8 => 13 - level,
            9..=14 => 4,
            15..=24 => 3,
            _ => 2,
        };
        let expected = (11 + level, people);
        assert_eq!((game.aliens_left(), game.people().len() as u32), expected);
        assert_eq!((game.tally().landers, game.tally().people), expected);
    }
}

#[test]
fn levels_get_faster_in_small_even_steps() {
    let tuning = Tuning::of(Mode::Standard);
    let aliens = &tuning.aliens;
    for ramp in
        [aliens.lander.speed, aliens.mutant.speed, tuning.shots.speed, tuning.abductions.climb]
    {
        let speed = |level| ramp.at(Difficulty::new(level, &tuning.levels)).0;
        let step = speed(2) - speed(1);
        assert!(step > 0 && step * 10 < speed(1));
        assert!((1..21).all(|level| speed(level + 1) == speed(level) + step));
        assert!((1..=step).contains(&(speed(22) - speed(21))));
    }
    let mut game = standard();
    game.win_level();
    let mutant = game.add(Mutant, 3000, 200);
    game.run(SECOND, IDLE);
    assert_eq!(per_second(game.alien(mutant).velocity.x), -276);
}
