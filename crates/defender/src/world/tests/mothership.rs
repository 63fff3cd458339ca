//! Motherships.

use super::scenario::*;

const LEVELS: [u32; 4] = [3, 6, 9, 12];

fn facing_mothership(level: u32) -> Scenario {
    let mut game = Scenario::real(Mode::Campaign, level, 1);
    game.summon_mothership();
    game
}

fn parts(game: &Scenario) -> Vec<Alien> {
    game.aliens().iter().copied().filter(|alien| alien.kind.is_part()).collect()
}

fn core(game: &Scenario) -> Alien {
    *game.aliens().iter().find(|alien| alien.kind == Core).unwrap()
}

#[test]
fn a_mothership_comes_once_every_other_alien_is_gone_and_the_wave_waits_for_it() {
    let mut game = Scenario::real(Mode::Campaign, 3, 1);
    game.aliens_mut().clear();
    game.set_landers_to_come(0);
    let last = game.frozen(Lander, 3000, 200);
    game.run(SECOND, IDLE);
    assert_eq!((game.mothership(), game.aliens_left()), (None, 2));
    game.destroy(last);
    assert_eq!((parts(&game).len(), game.phase()), (4, Phase::Playing));
    assert!(parts(&game).iter().all(|part| part.is_sealed() && part.assembly.is_running()));
}

#[test]
fn it_keeps_clear_of_a_ship_at_full_speed_until_it_has_arrived() {
    let mut game = Scenario::real(Mode::Campaign, 3, 1);
    game.until(&[Right], |game| {
        game.aliens_mut().retain(|alien| alien.kind.is_part());
        game.mothership().is_some_and(|mothership| !mothership.arrival.is_running())
    });
    assert!(units(game.ship().position.to(core(&game).position).x) > 550);
}

#[test]
fn the_core_is_sealed_against_lasers_and_bombs_until_every_other_part_is_destroyed() {
    let mut game = facing_mothership(3);
    let whole = core(&game).hits_left;
    game.put_ship(core(&game).position + Vector::level(Fixed::units(-500)));
    game.tap(Bomb);
    game.run(SECOND / 2, &[Fire]);
    assert!(seen!(game, Event::LaserDeflected { .. }) > 0 && core(&game).hits_left == whole);
    assert!(parts(&game).iter().all(|part| part.kind == Core || part.hits_left == part.hits - 8));

    parts(&game).iter().filter(|part| part.kind != Core).for_each(|part| game.destroy(part.id));
    game.tap(Bomb);
    assert_eq!(seen!(game, Event::CoreOpened { .. }), 1);
    assert!(core(&game).hits_left <= whole - 8);
}

#[test]
fn destroying_the_core_takes_its_swarmers_and_shots_with_it_and_clears_the_wave() {
    let mut game = facing_mothership(9);
    game.until(IDLE, |game| game.count_of(Swarmer) > 0);
    game.shot(at(300, 200), Vector::ZERO);
    game.destroy(core(&game).id);
    assert!(game.aliens().is_empty() && game.shots().is_empty() && game.mothership().is_none());
    assert!(matches!(game.phase(), Phase::Cleared(_)));
}

#[test]
fn every_attack_of_every_mothership_is_signalled_for_over_half_a_second() {
    for level in LEVELS {
        let mut game = facing_mothership(level);
        let mut signals = vec![0; seen!(game, Event::AttackSignalled { .. })];
        let mut strikes = 0;
        for tick in 0..20 * SECOND {
            let before: Vec<Id> = game.shots().iter().map(|shot| shot.id).collect();
            game.log.clear();
            game.run(1, IDLE);
            let is_new = |shot: &Shot| shot.source.is_part() && !before.contains(&shot.id);
            assert!(
                !game.shots().iter().any(is_new) || seen!(game, Event::AttackStruck { .. }) > 0
            );
            signals.extend((0..seen!(game, Event::AttackSignalled { .. })).map(|_| tick));
            for _ in 0..seen!(game, Event::AttackStruck { .. }) {
                assert!(tick - signals.remove(0) > SECOND / 2, "level {level}");
                strikes += 1;
            }
        }
        assert!(strikes >= 6, "level {level}: {strikes}");
    }
}

#[test]
fn a_ray_burns_only_the_band_that_was_signalled_and_only_after_its_warning() {
    for (below, loss) in [(20, Some(Loss::Shot(Cannon))), (28, None)] {
        let mut game = facing_mothership(3);
        let is_aiming = |part: &Alien| part.kind == Cannon && part.attack().is_some();
        game.until(IDLE, |game| parts(game).iter().any(is_aiming));
        let cannon = parts(&game).into_iter().find(is_aiming).unwrap();
        game.field.fire.clear();
        game.put_ship(cannon.position + Vector { x: Fixed::units(-500), y: Fixed::units(below) });
        game.ship_mut().shield = Timer::default();
        game.run(cannon.attack().unwrap().warning.left() - 1, IDLE);
        assert_eq!((game.last_loss(), game.alien(cannon.id).position), (None, cannon.position));
        game.run(SECOND / 2, IDLE);
        assert_eq!(game.last_loss(), loss);
    }
}

#[test]
fn a_fan_flies_along_the_spokes_that_were_shown() {
    let mut game = facing_mothership(3);
    let about_to =
        |part: &Alien| part.attack().filter(|attack| attack.warning.left() == SECOND / 2);
    game.until(IDLE, |game| parts(game).iter().find_map(about_to).is_some());
    let shown: Vec<Vector> = parts(&game).iter().find_map(about_to).unwrap().spokes().collect();
    game.run(SECOND / 2, &[Climb]);
    assert_eq!(shown.len(), 3);
    assert!(game.shots().iter().map(|shot| shot.velocity).eq(shown));
}

#[test]
fn rays_never_follow_each_other_so_closely_that_it_cannot_move() {
    let mut game = facing_mothership(12);
    let others = parts(&game).into_iter().filter(|part| matches!(part.kind, Turret | Hangar));
    others.for_each(|part| game.destroy(part.id));
    for _ in 0..10 {
        let turned = game.mothership().unwrap().turned;
        game.run(3 * SECOND, IDLE);
        assert_ne!(game.mothership().unwrap().turned, turned);
    }
}

#[test]
fn ramming_a_part_costs_the_ship_and_does_it_no_harm() {
    let mut game = facing_mothership(3);
    let part = parts(&game)[0];
    game.put_ship(part.position);
    game.ship_mut().shield = Timer::default();
    game.run(1, IDLE);
    assert_eq!(
        (game.last_loss(), game.alien(part.id).hits_left),
        (Some(Loss::Rammed(Turret)), part.hits)
    );
}

#[test]
fn its_swarmers_run_out_so_that_waiting_never_pays() {
    let mut game = facing_mothership(9);
    game.run(600 * SECOND, IDLE);
    assert_eq!(seen!(game, Event::AlienArrived { kind: Swarmer, .. }), 12);
}

#[test]
fn an_arrow_points_to_it_and_it_comes_after_a_ship_that_flees() {
    let mut game = facing_mothership(3);
    game.put_ship(core(&game).position + Vector::level(Fixed::units(2500)));
    let kinds: Vec<_> = game.alerts().iter().map(|alert| (alert.kind, alert.arrow)).collect();
    assert_eq!(kinds, [(AlertKind::Mothership, Some(Side::Left))]);
    game.until(IDLE, |game| game.camera().beyond(core(game).position).is_none());
}
