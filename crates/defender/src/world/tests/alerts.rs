//! Rule 22: what the scanner and the edge arrows point out.

use super::stage::*;

/// A stage with too many aliens left for any to be a straggler.
fn busy() -> Stage {
    let mut stage = standard();
    stage.landers_to_come = 10;
    stage.next_squad = Timer::new(u32::MAX);
    stage
}

fn alerts(stage: &Stage) -> Vec<(AlertKind, Id, Option<Side>)> {
    stage.alerts().iter().map(|alert| (alert.kind, alert.subject, alert.arrow)).collect()
}

#[test]
fn rule_22_abductions_and_falls_are_signalled_with_an_arrow_if_off_screen() {
    let mut stage = busy();
    stage.passenger();
    assert_eq!(alerts(&stage), []);
    let (right, near) = (stage.carrier(3000, 400).1, stage.carrier(640, 400).1);
    let left = stage.faller(-641, 300);
    let expected = [
        (AlertKind::Fall, left, Some(Side::Left)),
        (AlertKind::Abduction, right, Some(Side::Right)),
        (AlertKind::Abduction, near, None),
    ];
    assert_eq!(alerts(&stage), expected);
    assert_eq!(stage.alerts()[0].position, at(-641, 300));
}

#[test]
fn rule_22_an_abduction_is_signalled_from_when_the_lander_takes_hold() {
    let mut stage = busy();
    let person = stage.walker(2000);
    stage.add(Lander, 2000, 400);
    stage.until(IDLE, |stage| !stage.alerts().is_empty());
    assert_eq!(stage.state_of(person), Some(PersonState::Gripped));
}

#[test]
fn rule_22_arrows_point_to_the_last_few_aliens() {
    let mut stage = standard();
    stage.aliens.clear();
    let [left, right, _on_screen] = [-2000, 900, 300].map(|x| stage.frozen(Lander, x, 200));
    stage.frozen(Baiter, 2000, 200);
    let expected = [(left, Side::Left), (right, Side::Right)];
    assert_eq!(alerts(&stage), expected.map(|(id, side)| (AlertKind::Straggler, id, Some(side))));
    stage.landers_to_come = 1;
    assert_eq!(alerts(&stage), []);
}

#[test]
fn rule_22_arrows_point_to_whatever_is_within_a_second_of_contact() {
    let warns = |x: i32, ship_speed, alien_speed| {
        let mut stage = busy();
        let mutant = stage.add(Mutant, x, 200);
        stage.ship.velocity = velocity(ship_speed, 0);
        stage.alien(mutant).velocity = velocity(alien_speed, 0);
        alerts(&stage) == [(AlertKind::Threat, mutant, Some(Side::of(Fixed::units(x))))]
    };
    assert!(warns(1050, 700, -300) && warns(-1050, -700, 300) && warns(750, 700, 0));
    assert!(!warns(1051, 700, -300) && !warns(750, 700, 300) && !warns(-750, 700, 0));

    let mut stage = busy();
    let mine = stage.mine(700, 200);
    stage.ship.velocity = velocity(700, 0);
    assert_eq!(alerts(&stage), [(AlertKind::Threat, mine, Some(Side::Right))]);
}
