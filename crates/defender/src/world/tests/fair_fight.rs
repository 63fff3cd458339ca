//! What keeps a game a fight from its first second to its last.

use super::scenario::*;
use crate::tuning::{Difficulty, Millis, Ramp};

/// A game in which an alien fires as soon as it may, and `percent` of its shots lead the ship.
fn leading(percent: u16, seed: u64) -> Scenario {
    Scenario::bare(Mode::Standard, seed).tuned(|tuning| {
        tuning.aliens.lander.reload = Some(Ramp { first: Millis(50), peak: Millis(50) });
        tuning.shots.limit = 1;
        tuning.shots.leading.as_mut().unwrap().percent = Ramp { first: percent, peak: percent };
    })
}

/// Whether a ship that passes a lander at top speed is shot, if it holds `dodge` once that fires.
fn is_shot_in_passing(percent: u16, seed: u64, dodge: &[Control]) -> bool {
    let mut game = leading(percent, seed);
    game.run(2 * SECOND, &[Right]);
    game.carrier(units(game.ship().position.x) + 320, SHIP_Y + 150);
    game.until(IDLE, |game| !game.shots().is_empty());
    game.run(3 * SECOND, dodge);
    game.last_loss() == Some(Loss::Shot(Lander))
}

#[test]
fn only_a_leading_shot_hits_a_ship_at_top_speed_and_a_climb_dodges_it() {
    for seed in 0..10 {
        assert!(is_shot_in_passing(100, seed, IDLE));
        assert!(!is_shot_in_passing(100, seed, &[Climb]));
        assert!(!is_shot_in_passing(0, seed, IDLE));
    }
}

#[test]
fn an_alien_is_seen_to_take_aim_before_a_leading_shot() {
    let mut game = leading(100, 1);
    let (lander, _) = game.carrier(500, 600);
    assert!(game.until(IDLE, |game| game.alien(lander).aim().is_some()) > 48);
    assert_eq!((seen!(game, Event::AlienAimed { .. }), game.shots().len()), (1, 0));
    assert_eq!(game.until(IDLE, |game| !game.shots().is_empty()), 42);
    assert!(game.shots()[0].leads);
}

#[test]
fn an_alien_that_leaves_the_screen_loses_its_aim() {
    let mut game = leading(100, 1);
    let (lander, _) = game.carrier(600, 600);
    game.until(IDLE, |game| game.alien(lander).aim().is_some());
    game.put_ship(at(-100, SHIP_Y));
    game.run(SECOND, IDLE);
    assert_eq!((game.alien(lander).aim(), seen!(game, Event::AlienFired { .. })), (None, 0));
}

#[test]
fn every_level_is_faster_than_the_last_and_more_shots_lead_up_to_the_peak() {
    for tuning in [Mode::Standard, Mode::Arcade].map(Tuning::of) {
        let difficulty = |level| Difficulty::new(level, &tuning.levels);
        let lander = &tuning.aliens.lander;
        let (reload, share) =
            (lander.reload.unwrap(), tuning.shots.leading.as_ref().unwrap().percent);
        for level in 1..300 {
            let (this, next) = (difficulty(level), difficulty(level + 1));
            let gain = lander.speed.at(next).0 - lander.speed.at(this).0;
            assert!((1..=12).contains(&gain), "level {level}");
            assert!(reload.at(next) <= reload.at(this));
            assert!(level >= tuning.levels.peak.into() || share.at(next) > share.at(this));
        }
        assert!(reload.at(difficulty(100)).0 * 2 < reload.peak.0);
    }
}

#[test]
fn each_later_ship_takes_more_levels_than_the_last() {
    let mut game = Scenario::real(Mode::Standard, 1, 1);
    let earns = |_: &u32| {
        let ships = game.ships();
        game.win_level();
        game.ships() > ships
    };
    assert_eq!((1..=36).filter(earns).collect::<Vec<_>>(), [3, 6, 9, 12, 16, 21, 27, 34]);
    assert_eq!(game.next_ship(), Some(NextShip::Levels { done: 2, needed: 8 }));
}

#[test]
fn each_later_arcade_prize_takes_more_points_than_the_last() {
    let mut game = arcade();
    let mut earn = || {
        let Some(NextShip::Points { done: 0, needed }) = game.next_ship() else { panic!() };
        let ships = game.ships();
        game.pay(needed as i32 - 1);
        assert_eq!(game.ships(), ships);
        game.pay(1);
        assert_eq!(game.ships(), ships + 1);
        needed / 1000
    };
    assert_eq!([(); 12].map(|()| earn()), [10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 11, 12]);
}

#[test]
fn a_wave_pays_the_same_however_many_baiters_are_destroyed() {
    let scores = |baiters| {
        let mut game = Scenario::real(Mode::Arcade, 1, 1);
        for _ in 0..baiters {
            let baiter = game.frozen(Baiter, 2000, 200);
            game.destroy(baiter);
        }
        let before_the_bonus = game.score();
        game.win_level();
        (before_the_bonus, game.score())
    };
    assert_eq!([0, 2, 5, 30].map(scores), [(0, 1000), (400, 1000), (1000, 1000), (1000, 1000)]);
}

#[test]
fn nothing_costs_a_ship_in_the_first_eight_seconds_of_level_1() {
    let first_loss = |level, seed| {
        let mut game = Scenario::of(&Setup::new(Mode::Arcade, seed).with_level(level).unwrap());
        game.tap(Jump);
        game.until(IDLE, |game| {
            game.shot(game.ship().position, Vector::ZERO);
            game.ships() < 3
        })
    };
    assert!((0..40).all(|seed| (8 * SECOND..9 * SECOND).contains(&first_loss(1, seed))));
    assert!(first_loss(2, 1) < SECOND);
}

#[test]
fn a_squad_comes_early_and_ahead_when_no_alien_has_been_in_view() {
    for (seed, facing) in (0..20).zip([Side::Left, Side::Right].into_iter().cycle()) {
        let mut game = Scenario::bare(Mode::Standard, seed);
        game.ship_mut().facing = facing;
        game.set_landers_to_come(4);
        game.hold_back_squads();
        let lull = game.tuning().arrivals.gathering.as_ref().unwrap().lull.ticks();
        assert_eq!(game.until(IDLE, |game| game.aliens().len() > 1), lull);
        let ahead = |alien: &Alien| units(game.ship().position.to(alien.position).x * facing);
        assert!(game.aliens()[1..].iter().all(|alien| (400..2200).contains(&ahead(alien))));
    }
}

#[test]
fn a_lander_with_nobody_to_take_turns_back_toward_the_ship() {
    let mut game = standard().tuned(|tuning| tuning.shots.limit = 0);
    game.people_mut()[0].state = PersonState::Lifted;
    let lander = game.add(Lander, 2000, 200);
    game.run(SECOND, IDLE);
    assert!(game.alien(lander).velocity.x < Fixed::ZERO);
}
