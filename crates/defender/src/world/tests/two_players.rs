//! Games of two.

use super::scenario::*;
use crate::Seat::{First, Second};

/// Two ships, of which the second is far off.
fn apart(crew: Crew) -> Scenario {
    let mut game = Scenario::bare_for(&Setup::new(Mode::Standard, 1).with_crew(crew).unwrap());
    game.put_ship_of(Second, at(2400, SHIP_Y));
    game
}

fn ship(game: &Scenario, seat: Seat) -> Ship {
    *game.player(seat).unwrap().ship()
}

fn states(game: &Scenario) -> [ShipState; 2] {
    Seat::ALL.map(|seat| ship(game, seat).state)
}

fn shoot_down(game: &mut Scenario, seat: Seat) {
    game.run(2 * SECOND, IDLE);
    game.shot(ship(game, seat).position, Vector::ZERO);
    game.run(1, IDLE);
}

/// Lets the pilot in `seat` fall to the ground, and then waits for any next ship.
fn lose(game: &mut Scenario, seat: Seat) {
    shoot_down(game, seat);
    game.until(IDLE, |game| ship(game, seat).state != ShipState::Ejected);
    game.run(2 * SECOND, IDLE);
}

fn run_second(game: &mut Scenario, ticks: u32, held: &[Control]) {
    for _ in 0..ticks {
        let events = game.step_both([Controls::NONE, held.iter().copied().collect()]);
        game.log.extend(events);
    }
}

#[test]
fn each_seat_flies_its_own_ship_and_the_plain_calls_mean_the_first() {
    let mut game = apart(Crew::Pair);
    run_second(&mut game, SECOND / 4, &[Climb, Fire]);
    assert_eq!((game.ship().position, game.lasers().len()), (at(0, SHIP_Y), 0));
    assert!(
        units(ship(&game, Second).position.y) < SHIP_Y && !game.players()[1].lasers().is_empty()
    );
    game.run(1, &[Left]);
    assert_eq!(Seat::ALL.map(|seat| ship(&game, seat).facing), [Side::Left, Side::Right]);
    assert_eq!(game.camera(), game.players()[0].camera());
}

#[test]
fn each_wide_view_keeps_its_modes_camera_rule() {
    for (mode, across) in [(Mode::Standard, 1800), (Mode::Arcade, 562)] {
        let mut game = Scenario::bare_for(&Setup::new(mode, 1).with_crew(Crew::Pair).unwrap());
        run_second(&mut game, 2 * SECOND, &[Right]);
        let camera = game.players()[1].camera();
        let place = units(camera.project(ship(&game, Second).position).x);
        assert_eq!((units(camera.width), place), (2400, across));
    }
    assert_eq!(apart(Crew::SingleViewWingman).camera().width, VIEW_WIDTH);
}

#[test]
fn there_are_half_as_many_landers_again_in_every_mode() {
    for (&mode, level) in Mode::ALL.iter().zip([41, 2, 2]) {
        let landers = |crew| {
            let setup = Setup::new(mode, 1).with_crew(crew).unwrap().with_level(level).unwrap();
            World::new(&setup).tally().landers
        };
        assert_eq!(landers(Crew::Pair) * 2, landers(Crew::Solo) * 3, "{mode}");
    }
}

#[test]
fn lasers_pass_through_the_partner_and_score_for_both_but_in_the_share_of_one() {
    let mut game = apart(Crew::Pair);
    game.put_ship_of(Second, at(-200, SHIP_Y));
    let lander = game.frozen(Lander, 900, SHIP_Y);
    run_second(&mut game, SECOND, &[Fire]);
    assert_eq!(
        (game.has(lander), game.score(), states(&game)),
        (false, 150, [ShipState::Flying; 2])
    );
    assert_eq!(
        Seat::ALL.map(|seat| (game.share(seat).points, game.share(seat).destroyed)),
        [(0, 0), (150, 1)]
    );
}

#[test]
fn each_ship_carries_and_sets_down_its_own_passengers() {
    let mut game = apart(Crew::Pair);
    let (mine, theirs) = (game.passenger(), game.faller(2400, SHIP_Y));
    run_second(&mut game, 2 * SECOND, &[Dive]);
    assert_eq!(
        [mine, theirs].map(|id| game.state_of(id).unwrap()),
        [PersonState::Aboard, PersonState::Walking]
    );
    assert_eq!(Seat::ALL.map(|seat| game.share(seat).rescued), [0, 1]);
}

#[test]
fn catching_a_downed_partners_passenger_pays_nothing_but_landing_them_does() {
    let mut game =
        Scenario::bare_for(&Setup::new(Mode::Campaign, 1).with_crew(Crew::Pair).unwrap());
    game.put_ship_of(Second, at(2400, SHIP_Y));
    let person = game.passenger();
    game.shoot_down_ship();
    game.put_ship_of(Second, game.person(person).unwrap().position);
    run_second(&mut game, 1, IDLE);
    assert_eq!((game.person(person).unwrap().carrier, game.score()), (Some(Second), 500));
    run_second(&mut game, 2 * SECOND, &[Dive]);
    assert_eq!(game.score(), 1500);
}

#[test]
fn an_alien_goes_for_the_nearer_ship() {
    let mut game = apart(Crew::Pair);
    game.add(Mutant, 1500, SHIP_Y);
    game.until(IDLE, |game| states(game) != [ShipState::Flying; 2]);
    assert_eq!(states(&game), [ShipState::Flying, ShipState::Ejected]);
}

#[test]
fn a_downed_pilot_falls_while_play_goes_on_and_is_pointed_out_to_the_partner() {
    let mut game = apart(Crew::Pair);
    shoot_down(&mut game, Second);
    run_second(&mut game, SECOND, &[Left]);
    assert_eq!(
        (game.phase(), game.ships(), units(ship(&game, Second).position.x)),
        (Phase::Playing, 4, 2250)
    );
    assert_eq!(
        (game.alerts()[0].kind, game.alerts()[0].arrow),
        (AlertKind::Ejection, Some(Side::Right))
    );
    assert!(game.alerts_for(Second).iter().all(|alert| alert.kind != AlertKind::Ejection));
}

#[test]
fn catching_a_downed_pilot_saves_the_ship() {
    let mut game = apart(Crew::Pair);
    shoot_down(&mut game, Second);
    game.put_ship(ship(&game, Second).position);
    game.run(1, IDLE);
    assert_eq!(
        (states(&game), game.ships(), game.share(First).pilots_caught),
        ([ShipState::Flying; 2], 4, 1)
    );
    assert!(ship(&game, Second).shield.is_running());
}

#[test]
fn a_pilot_who_is_not_caught_costs_the_pool_a_ship_and_sits_out_once_it_has_no_spare() {
    let mut game = apart(Crew::Pair);
    for left in [3, 2] {
        lose(&mut game, Second);
        assert_eq!((game.ships(), states(&game)), (left, [ShipState::Flying; 2]));
    }
    lose(&mut game, Second);
    assert_eq!((game.ships(), states(&game)), (1, [ShipState::Flying, ShipState::Destroyed]));
    assert_eq!((game.players()[1].camera(), game.share(Second).ships_lost), (game.camera(), 3));
    (0..3).for_each(|_| game.win_level());
    assert_eq!((game.ships(), states(&game)), (2, [ShipState::Flying; 2]));
}

#[test]
fn with_both_down_both_ships_are_lost_and_the_game_ends_when_the_pool_is_empty() {
    let mut game = apart(Crew::Pair);
    for left in [2, 0] {
        shoot_down(&mut game, Second);
        game.shoot_down_ship();
        assert!(matches!(game.phase(), Phase::ShipLost(_)) && game.ships() == left);
        game.until(IDLE, |game| !matches!(game.phase(), Phase::ShipLost(_)));
    }
    assert_eq!(game.phase(), Phase::Over);
}

#[test]
fn the_last_persons_death_costs_a_pair_one_ship() {
    let mut game = apart(Crew::Pair);
    game.people_mut().clear();
    game.run(1, IDLE);
    game.until_playing();
    assert_eq!((game.ships(), states(&game)), (3, [ShipState::Flying; 2]));
}

#[test]
fn a_level_waits_for_a_falling_pilot() {
    let mut game = apart(Crew::Pair);
    shoot_down(&mut game, Second);
    game.aliens_mut().clear();
    game.until(IDLE, |game| game.phase() != Phase::Playing);
    assert_eq!(seen!(game, Event::PilotFell { seat: Second, .. }), 1);
}

#[test]
fn a_wingman_gives_up_the_last_ship_to_the_player() {
    let mut game = apart(Crew::Wingman);
    (0..3).for_each(|_| lose(&mut game, First));
    assert_eq!((game.ships(), states(&game)), (1, [ShipState::Flying, ShipState::Destroyed]));
}

#[test]
fn the_ace_in_the_second_seat_flies_to_catch_the_first_player() {
    let mut game = apart(Crew::Wingman);
    game.put_ship_of(Second, at(1200, SHIP_Y));
    shoot_down(&mut game, First);
    let mut ace = Autopilot::in_seat(Second, Skill::Ace, 1);
    while game.ship().state == ShipState::Ejected {
        let held = ace.controls(&game);
        game.step_both([Controls::NONE, held]);
    }
    assert_eq!((game.ships(), game.share(Second).pilots_caught), (4, 1));
}

#[test]
fn no_alien_arrives_on_top_of_either_ship() {
    for seed in 0..20 {
        let mut game =
            Scenario::of(&Setup::new(Mode::Standard, seed).with_crew(Crew::Pair).unwrap());
        game.put_ship_of(Second, at(1500, SHIP_Y));
        game.run(1, IDLE);
        let gap = |alien: &Alien| units(at(1500, 0).to(alien.position).x).abs();
        assert!(game.aliens().iter().map(gap).min().unwrap() >= 750);
    }
}
