//! The campaign's course: planets, the multiplier, medals and the ending.

use super::scenario::*;

fn factor(game: &Scenario) -> u16 {
    game.multiplier().unwrap().factor
}

fn kill(game: &mut Scenario, count: u32, apart: u32) {
    for _ in 0..count {
        let lander = game.frozen(Lander, 2000, 200);
        game.destroy(lander);
        game.run(apart, IDLE);
    }
}

fn medals_after(mishap: impl FnOnce(&mut Scenario)) -> [bool; 3] {
    let mut game = campaign().tuned(|tuning| tuning.baiting = None);
    mishap(&mut game);
    game.until_playing();
    game.win_level();
    Medal::ALL.map(|medal| game.outcome().medals.has(1, medal))
}

#[test]
fn four_planets_of_three_waves_each_end_with_a_mothership() {
    let wave = |level| Scenario::real(Mode::Campaign, level, 1).wave().unwrap();
    let waves: Vec<Wave> = (1..=13).map(wave).collect();
    let planets: Vec<usize> = waves.iter().map(|wave| wave.planet).collect();
    assert_eq!(planets, [0, 0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 3, 0]);
    let levels = |has: fn(&Wave) -> bool| (1..).zip(&waves).filter(move |(_, wave)| has(wave));
    assert!(levels(|wave| wave.has_mothership).map(|(level, _)| level).eq([3, 6, 9, 12]));
    assert!(levels(|wave| wave.is_last).map(|(level, _)| level).eq([12]));
    assert_eq!((standard().wave(), arcade().multiplier()), (None, None));
}

#[test]
fn the_campaign_is_flown_in_arcades_ship() {
    let [campaign, arcade] = [Mode::Campaign, Mode::Arcade].map(Tuning::of);
    assert_eq!((campaign.flight, campaign.framing), (arcade.flight, arcade.framing));
}

#[test]
fn a_planet_opens_with_a_briefing_in_which_the_ship_flies_and_nothing_comes() {
    let mut game = Scenario::real(Mode::Campaign, 1, 1);
    let ticks = game.until(&[Right], |game| game.phase() == Phase::Playing);
    assert_eq!((ticks, game.aliens().len(), game.tally().ticks), (5 * SECOND, 0, 0));
    assert!(units(game.ship().position.x) > 1000);
    assert_eq!(Scenario::real(Mode::Campaign, 2, 1).phase(), Phase::Playing);
}

#[test]
fn each_planet_brings_in_one_alien_that_no_earlier_wave_has() {
    let tuning = Tuning::of(Mode::Campaign);
    let plan = tuning.campaign.as_ref().unwrap();
    for (index, planet) in plan.planets.iter().enumerate() {
        let counts = &tuning.special(planet.newcomer).unwrap().count;
        let first = plan.first_level(index);
        assert_eq!((1..=12).find(|&level| counts.at(level) > 0), Some(first));

        let mut game = Scenario::real(Mode::Campaign, first, 1);
        game.until_playing();
        game.run(1, IDLE);
        assert!(game.count_of(planet.newcomer) > 0, "it comes with the first squad");
    }
}

#[test]
fn a_wave_brings_every_special_that_it_lists() {
    let mut game = Scenario::real(Mode::Campaign, 4, 1);
    game.until(IDLE, |game| {
        game.aliens_mut().clear();
        matches!(game.phase(), Phase::Cleared(_))
    });
    assert_eq!(seen!(game, Event::AlienArrived { kind: Lancer, .. }), 14);
    assert_eq!(seen!(game, Event::AlienArrived { kind: Hauler, .. }), 2);
}

#[test]
fn the_ground_changes_with_the_planet_and_not_with_the_wave() {
    let mut game = Scenario::real(Mode::Campaign, 2, 1);
    let first = game.terrain().unwrap().clone();
    game.win_level();
    assert_eq!(game.terrain(), Some(&first));
    game.beat_mothership();
    game.until(IDLE, |game| game.level() == 4);
    assert!(game.terrain() != Some(&first) && matches!(game.phase(), Phase::Briefing(_)));
}

#[test]
fn every_fourth_wave_earns_a_ship() {
    let mut game = Scenario::real(Mode::Campaign, 1, 1);
    (0..2).for_each(|_| game.win_level());
    game.beat_mothership();
    game.until(IDLE, |game| game.level() == 4);
    assert_eq!(game.ships(), 3);
    game.win_level();
    assert_eq!(game.ships(), 4);
}

#[test]
fn the_last_mothership_is_followed_by_an_ending_that_pays_for_each_ship() {
    let mut game = Scenario::real(Mode::Campaign, 12, 1);
    game.beat_mothership();
    game.until(IDLE, |game| matches!(game.phase(), Phase::Won(_)));
    assert_eq!(seen!(game, Event::CampaignWon { points: 30_000 }), 1);
    game.until(IDLE, |game| game.phase() == Phase::Over);
    let outcome = game.outcome();
    assert_eq!((outcome.won, outcome.finished, outcome.level), (true, true, 12));
}

#[test]
fn four_kills_in_quick_succession_raise_the_multiplier_up_to_eight() {
    let mut game = campaign();
    kill(&mut game, 8, 2 * SECOND + 1);
    assert_eq!(factor(&game), 1);
    kill(&mut game, 4, 2 * SECOND - 2);
    assert_eq!((factor(&game), game.score()), (2, 1200));
    game.run(10 * SECOND, IDLE);
    kill(&mut game, 1, 0);
    assert_eq!((factor(&game), game.score()), (2, 1400));
    kill(&mut game, 40, 0);
    assert_eq!((factor(&game), seen!(game, Event::MultiplierRaised { .. })), (8, 7));
}

#[test]
fn the_multiplier_is_lost_with_a_person_or_a_ship() {
    let mut game = campaign();
    kill(&mut game, 4, 0);
    let person = game.faller(2000, 200);
    game.until(IDLE, |game| game.person(person).is_none());
    assert_eq!(factor(&game), 1);
    kill(&mut game, 4, 0);
    game.shoot_down_ship();
    assert_eq!((factor(&game), seen!(game, Event::MultiplierLost)), (1, 2));
}

#[test]
fn each_medal_is_won_unless_its_own_mishap_befalls_the_wave() {
    assert_eq!(medals_after(|_| {}), [true; 3]);
    let fall = |game: &mut Scenario| {
        game.faller(2000, 200);
        game.run(6 * SECOND, IDLE);
    };
    assert_eq!(medals_after(fall), [false, true, true]);
    assert_eq!(medals_after(Scenario::shoot_down_ship), [true, false, true]);
    assert_eq!(medals_after(|game| game.run(49 * SECOND, IDLE)), [true; 3]);
    assert_eq!(medals_after(|game| game.run(50 * SECOND, IDLE)), [true, true, false]);
}

#[test]
fn a_wave_that_is_lost_starts_again_with_no_briefing_and_no_clean_slate() {
    let mut game = campaign();
    game.people_mut().clear();
    game.faller(2000, 200);
    game.until(IDLE, |game| game.ships() == 2);
    game.until(IDLE, |game| !matches!(game.phase(), Phase::ShipLost(_)));
    assert_eq!((game.phase(), game.people().len()), (Phase::Playing, 12));
    assert_eq!(Medal::ALL.map(|medal| game.deserves(medal)), [false, false, true]);
    game.win_level();
    assert_eq!(Medal::ALL.map(|medal| game.deserves(medal)), [true; 3]);
}

#[test]
fn other_modes_and_a_second_round_of_the_planets_give_no_medals() {
    for mut game in [standard(), Scenario::real(Mode::Campaign, 14, 1)] {
        assert_eq!((game.par_left(), game.deserves(Medal::NoShipLost)), (None, false));
        game.win_level();
        assert!(game.medals().is_empty());
    }
}
