//! What carrying people earns and risks in the campaign.

use super::scenario::*;

/// Catches so many people, sets them down, and climbs back.
fn land(game: &mut Scenario, people: u32) {
    (0..people).for_each(|_| _ = game.passenger());
    game.until(&[Dive], |game| game.passengers().count() == 0);
    game.run(SECOND, &[Climb]);
}

fn rewards(game: &Scenario) -> Vec<Reward> {
    let reward = |event: &Event| match *event {
        Event::RewardGiven { reward, .. } => Some(reward),
        _ => None,
    };
    game.log.iter().filter_map(reward).collect()
}

#[test]
fn a_catch_pays_once_for_each_person_then_aboard_and_a_landing_for_each_person() {
    let mut game = campaign();
    land(&mut game, 3);
    let paid: Vec<i32> = game.log.iter().map(|event| event.points()).filter(|&p| p > 0).collect();
    assert_eq!(paid, [500, 1000, 1500, 1000, 1000, 1000]);
    assert_eq!(rewards(&game), [Reward::Gun]);
}

#[test]
fn landings_give_a_gun_a_shield_and_a_bomb_in_turn_and_skip_what_is_of_no_use() {
    use Reward::{Bomb, Gun, Shield};
    let mut game = campaign();
    land(&mut game, 1);
    assert_eq!((game.players()[0].gun_grade(), game.ship().shield.left()), (1, 0));
    land(&mut game, 1);
    assert_eq!((game.ship().shield.left(), game.bombs()), (4 * SECOND, 2));
    (0..4).for_each(|_| land(&mut game, 1));
    assert_eq!(rewards(&game), [Gun, Shield, Bomb, Gun, Shield, Shield]);
    assert_eq!((game.players()[0].gun_grade(), game.bombs()), (2, 3));
}

#[test]
fn a_better_gun_is_broader_and_quicker_until_its_ship_is_lost() {
    let trial = |game: &mut Scenario| {
        game.put_ship(at(0, SHIP_Y));
        game.log.clear();
        let above = game.frozen(Lander, 400, SHIP_Y - 23);
        game.run(SECOND / 2, &[Fire]);
        (game.has(above), seen!(game, Event::LaserFired { .. }))
    };
    assert_eq!(trial(&mut campaign()), (true, 4));
    let mut game = campaign();
    land(&mut game, 1);
    assert_eq!(trial(&mut game), (false, 5));
    game.shoot_down_ship();
    assert_eq!(game.players()[0].gun_grade(), 0);
}

#[test]
fn a_won_wave_waits_four_seconds_for_a_landing_and_pays_for_no_other() {
    for (held, landings) in [(IDLE, 0), (&[Dive][..], 1)] {
        let mut game = campaign();
        let person = game.passenger();
        game.aliens_mut().clear();
        let ticks = game.until(held, |game| game.phase() != Phase::Playing);
        assert_eq!(ticks > 4 * SECOND, landings == 0);
        assert_eq!(game.state_of(person), Some(PersonState::Walking));
        assert_eq!(
            (seen!(game, Event::PersonSaved { .. }), rewards(&game).len()),
            (landings, landings)
        );
    }
}

#[test]
fn carrying_the_last_person_does_not_keep_the_wave_from_being_lost() {
    let mut game = campaign();
    game.people_mut().clear();
    game.passenger();
    assert_eq!(game.until(IDLE, |game| game.is_level_lost()), 15 * SECOND - 1);
    assert_eq!(seen!(game, Event::PersonLost { fate: Fate::Froze, .. }), 1);
}

#[test]
fn passengers_fall_with_a_lost_ship() {
    let mut game = campaign();
    let person = game.passenger();
    game.shoot_down_ship();
    assert_eq!(game.state_of(person), Some(PersonState::Falling));
    game.until_playing();
    assert_eq!(game.state_of(person), None);
}
