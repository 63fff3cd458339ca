//! What the scanner and the edge arrows point out.

use super::scenario::*;

/// A game with too many aliens left for any to be a straggler.
fn busy() -> Scenario {
    let mut game = standard();
    game.set_landers_to_come(10);
    game.hold_back_squads();
    game
}

fn alerts(game: &Scenario) -> Vec<(AlertKind, Id, Option<Side>)> {
    game.alerts().iter().map(|alert| (alert.kind, alert.subject, alert.arrow)).collect()
}

#[test]
fn abductions_and_falls_are_signalled_with_an_arrow_if_off_screen() {
    let mut game = busy();
    game.passenger();
    assert_eq!(alerts(&game), []);
    let (right, near) = (game.carrier(3000, 400).1, game.carrier(640, 400).1);
    let left = game.faller(-641, 300);
    let expected = [
        (AlertKind::Fall, left, Some(Side::Left)),
        (AlertKind::Abduction, right, Some(Side::Right)),
        (AlertKind::Abduction, near, None),
    ];
    assert_eq!(alerts(&game), expected);
    assert_eq!(game.alerts()[0].position, at(-641, 300));
}

#[test]
fn an_abduction_is_signalled_from_when_the_lander_takes_hold() {
    let mut game = busy();
    let person = game.walker(2000);
    game.add(Lander, 2000, 400);
    game.until(IDLE, |game| !game.alerts().is_empty());
    assert_eq!(game.state_of(person), Some(PersonState::Gripped));
}

#[test]
fn arrows_point_to_the_last_few_aliens() {
    let mut game = standard();
    game.aliens_mut().clear();
    let [left, right, _on_screen] = [-2000, 900, 300].map(|x| game.frozen(Lander, x, 200));
    game.frozen(Baiter, 2000, 200);
    let expected = [(left, Side::Left), (right, Side::Right)];
    assert_eq!(alerts(&game), expected.map(|(id, side)| (AlertKind::Straggler, id, Some(side))));
    game.set_landers_to_come(1);
    assert_eq!(alerts(&game), []);
}

#[test]
fn arrows_point_to_whatever_is_within_a_second_of_contact() {
    let warns = |x: i32, ship_speed, alien_speed| {
        let mut game = busy();
        let mutant = game.add(Mutant, x, 200);
        game.ship_mut().velocity = velocity(ship_speed, 0);
        game.alien(mutant).velocity = velocity(alien_speed, 0);
        alerts(&game) == [(AlertKind::Threat, mutant, Some(Side::of(Fixed::units(x))))]
    };
    assert!(warns(1050, 700, -300) && warns(-1050, -700, 300) && warns(750, 700, 0));
    assert!(!warns(1051, 700, -300) && !warns(750, 700, 300) && !warns(-750, 700, 0));

    let mut game = busy();
    let mine = game.mine(700, 200);
    game.ship_mut().velocity = velocity(700, 0);
    assert_eq!(alerts(&game), [(AlertKind::Threat, mine, Some(Side::Right))]);
}
