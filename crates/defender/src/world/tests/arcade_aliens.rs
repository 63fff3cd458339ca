//! The rows of the Arcade table that are about aliens.

use super::scenario::*;

fn points_for(kind: AlienKind) -> i64 {
    let mut game = arcade();
    game.walker(3000);
    game.frozen(kind, 300, SHIP_Y);
    game.tap(Fire);
    game.run(SECOND / 2, IDLE);
    game.score()
}

/// Plays a wave that does not end, with so many aliens left, until a baiter comes.
fn wait_for_baiter(level: u32, aliens: i32) -> (Scenario, u32) {
    let mut game = Scenario::real(Mode::Arcade, level, 1);
    game.aliens_mut().clear();
    game.set_landers_to_come(0);
    for index in 0..aliens {
        game.frozen(Lander, 3000 + index, 200);
    }
    let ticks = game.until(IDLE, |game| game.count_of(Baiter) > 0);
    (game, ticks)
}

#[test]
fn arcade_lander_and_mutant_pay_150_each() {
    assert_eq!([Lander, Mutant].map(points_for), [150, 150]);
}

#[test]
fn arcade_baiter_comes_when_a_wave_drags_on_and_sooner_with_few_aliens_left() {
    let waits = [1, 2, 3, 4, 9].map(|level| wait_for_baiter(level, 5).1);
    assert_eq!(waits, [48, 44, 36, 32, 32].map(|seconds| seconds * SECOND));
    assert_eq!(wait_for_baiter(1, 4).1, 24 * SECOND);

    let mut game = standard();
    game.run(100 * SECOND, IDLE);
    assert_eq!(game.count_of(Baiter), 0);
}

#[test]
fn arcade_baiters_keep_coming_up_to_a_limit_and_leave_with_a_lost_ship() {
    let (mut game, _) = wait_for_baiter(1, 5);
    let counts = [(); 4].map(|()| {
        game.aliens_mut().last_mut().unwrap().assembly = Timer::new(u32::MAX);
        game.run(12 * SECOND, IDLE);
        game.count_of(Baiter)
    });
    assert_eq!(counts, [2, 3, 4, 4]);
    game.shoot_down_ship();
    game.until_playing();
    assert_eq!(game.until(IDLE, |game| game.count_of(Baiter) > 0), 48 * SECOND);
}

#[test]
fn arcade_baiter_outpaces_the_ship_pays_200_and_need_not_be_destroyed() {
    let mut game = arcade();
    let baiter = game.add(Baiter, -2000, 200);
    game.run(3 * SECOND, &[Right]);
    assert_eq!(per_second(game.ship().velocity.x), 1000);
    assert!(per_second(game.alien(baiter).velocity.x) > 1100);

    game.aliens_mut().remove(0);
    game.run(1, IDLE);
    assert!(matches!(game.phase(), Phase::Cleared(_)) && !game.has(baiter));
    assert_eq!(points_for(Baiter), 200);
}

#[test]
fn arcade_bomber_drifts_lays_still_mines_and_pays_250() {
    let mut game = arcade();
    game.put_ship(at(0, 700));
    let bomber = game.add(Bomber, -200, 300);
    game.until(IDLE, |game| !game.mines().is_empty());
    let mine = game.mines()[0];
    assert_eq!(mine.position, game.alien(bomber).position);
    game.run(6 * SECOND - 2, IDLE);
    assert_eq!(game.mines()[0].position, mine.position);
    game.run(1, IDLE);
    assert_ne!(game.mines()[0].id, mine.id);
    assert_eq!(per_second(game.alien(bomber).velocity.x), 110);
    assert_eq!((seen!(game, Event::AlienFired { .. }), points_for(Bomber)), (0, 250));
}

#[test]
fn arcade_bomber_mines_are_ten_at_most_cannot_be_shot_and_destroy_the_ship() {
    let mut game = arcade();
    game.put_ship(at(0, 700));
    for x in 0..5 {
        game.add(Bomber, x * 20, 300);
    }
    game.run(5 * SECOND, IDLE);
    assert_eq!(game.mines().len(), 10);

    let mut game = arcade();
    game.mine(300, SHIP_Y);
    game.run(SECOND, &[Right, Fire]);
    assert_eq!(game.last_loss(), Some(Loss::Mine));
}

#[test]
fn arcade_pod_bursts_into_up_to_seven_swarmers_and_pays_1000() {
    let swarm = |seed| {
        let mut game = Scenario::bare(Mode::Arcade, seed);
        let pod = game.add(Pod, 500, 140);
        game.destroy(pod);
        assert_eq!(game.aliens_left() as usize, game.count_of(Swarmer) + 1);
        game.count_of(Swarmer)
    };
    let sizes: std::collections::BTreeSet<usize> = (0..40).map(swarm).collect();
    assert_eq!(sizes, [4, 5, 6, 7].into());
    assert_eq!(points_for(Pod), 1000);
}

#[test]
fn arcade_swarmer_weaves_overshoots_and_pays_150() {
    let mut game = arcade();
    let swarmer = game.add(Swarmer, -2000, SHIP_Y);
    let (mut climbs, mut dives) = (0, 0);
    game.until(IDLE, |game| {
        let Alien { velocity, position, .. } = *game.alien(swarmer);
        climbs += i32::from(per_second(velocity.y) < -100);
        dives += i32::from(per_second(velocity.y) > 100);
        // Out of its way, so that it can pass.
        game.ship_mut().position.y =
            Fixed::units(if units(position.x) < 7500 { SHIP_Y } else { 700 });
        velocity.x < Fixed::ZERO
    });
    assert!(climbs > 20 && dives > 20, "{climbs} {dives}");
    assert!((260..400).contains(&units(game.alien(swarmer).position.x)));
    assert_eq!(points_for(Swarmer), 150);
}

#[test]
fn arcade_swarmer_fires_only_forwards() {
    let fires = |x, y| {
        let mut game = arcade();
        let swarmer = game.add(Swarmer, x, SHIP_Y + y);
        game.alien(swarmer).seen_for = SECOND;
        game.run(1, IDLE);
        !game.shots().is_empty()
    };
    assert!(fires(-250, 0) && fires(-250, -200));
    assert!(!fires(250, 0) && !fires(-50, -200));
}
