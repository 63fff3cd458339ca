//! What holds at every tick of every game.

use defender::{
    Crew, Fixed, Id, Mode, PLAYFIELD_TOP, PersonState, Phase, Point, Setup, ShipState, Skill,
    TICKS_PER_SECOND, Tuning, VIEW_HEIGHT, WORLD_WIDTH, World,
};
use dice::Dice;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::Value;

use crate::players::{Player, autopilots, fly_both, masher};

const TICKS: u32 = 30 * TICKS_PER_SECOND;

fn config() -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(1981);
    ProptestConfig { cases: 80, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

fn setups() -> impl Strategy<Value = Setup> {
    let (modes, crews) = (prop::sample::select(Mode::ALL), prop::sample::select(Crew::ALL));
    (modes, crews, any::<u64>(), 1..30_u32).prop_map(|(mode, crew, seed, level)| {
        Setup::new(mode, seed).with_crew(crew).unwrap().with_level(level).unwrap()
    })
}

fn players(seed: u64) -> [Player; 2] {
    if seed.is_multiple_of(2) { [seed, !seed].map(masher) } else { autopilots(Skill::Novice, seed) }
}

fn places(world: &World) -> impl Iterator<Item = (Id, Point)> {
    let aliens = world.aliens().iter().map(|alien| (alien.id, alien.position));
    let people = world.people().iter().filter(|person| person.state != PersonState::Aboard);
    let mines = world.mines().iter().map(|mine| (mine.id, mine.position));
    let ships = world.players().iter().map(|player| (player.ship().id, player.ship().position));
    aliens.chain(people.map(|person| (person.id, person.position))).chain(mines).chain(ships)
}

fn check_consistency(world: &World) {
    for (_, place) in places(world) {
        assert!((Fixed::ZERO..WORLD_WIDTH).contains(&place.x), "{place:?}");
        assert!((PLAYFIELD_TOP..=VIEW_HEIGHT).contains(&place.y), "{place:?}");
    }
    assert!(world.aliens().is_sorted_by(|one, next| one.id < next.id));
    assert!(world.people().is_sorted_by(|one, next| one.id < next.id));
    let mut beamed: Vec<Id> =
        world.aliens().iter().flat_map(defender::Alien::beams).map(|beam| beam.person).collect();
    beamed.sort();
    let is_held = |state| matches!(state, PersonState::Gripped | PersonState::Lifted);
    let held = world.people().iter().filter(|person| is_held(person.state));
    assert_eq!(held.map(|person| person.id).collect::<Vec<_>>(), beamed);
    let in_play = world.players().iter().filter(|it| it.ship().state != ShipState::Destroyed);
    assert!(in_play.count() <= world.ships() as usize);
    assert!(world.ships() > 0 || matches!(world.phase(), Phase::ShipLost(_) | Phase::Over));
}

/// Plays a game, and hands `check` each world with the sum of the points reported so far.
fn watch(setup: &Setup, mut check: impl FnMut(&World, i64)) {
    let mut world = World::new(setup);
    let mut players = players(setup.seed());
    let mut points = 0;
    while world.tick() < TICKS && world.phase() != Phase::Over {
        let events = world.step_both(players.each_mut().map(|player| player(&world)));
        points += events.iter().map(|event| i64::from(event.points())).sum::<i64>();
        check(&world, points);
    }
}

/// Pointers to all the numbers of a table.
fn numbers(value: &Value, path: &str) -> Vec<String> {
    let below = |key: &dyn std::fmt::Display, part| numbers(part, &format!("{path}/{key}"));
    match value {
        Value::Number(_) => vec![path.to_owned()],
        Value::Object(parts) => parts.iter().flat_map(|(key, part)| below(key, part)).collect(),
        Value::Array(parts) => parts.first().map_or(Vec::new(), |part| below(&0, part)),
        _ => Vec::new(),
    }
}

/// Pushes about half of a table's numbers as far up or down as validation lets them go.
fn extreme_tuning(start: &Tuning, dice: &mut Dice) -> Tuning {
    let read = |table: &Value| serde_json::from_value::<Tuning>(table.clone()).unwrap();
    let mut table = serde_json::to_value(start).unwrap();
    for path in numbers(&table, "") {
        let Some(&Some(extreme)) = dice.pick(&[Some(0), Some(u16::MAX), None, None]) else {
            continue;
        };
        let before =
            table.pointer_mut(&path).map(|number| std::mem::replace(number, extreme.into()));
        if let Err(error) = read(&table).validate() {
            let allowed = extreme.clamp(*error.allowed.start(), *error.allowed.end());
            *table.pointer_mut(&path).unwrap() = allowed.into();
            if read(&table).validate().is_err() {
                *table.pointer_mut(&path).unwrap() = before.unwrap();
            }
        }
    }
    read(&table)
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn the_ship_never_leaves_the_middle_half(seed: u64) {
        watch(&Setup::new(Mode::Standard, seed), |world, _| {
            let x = world.camera().project(world.ship().position).x;
            assert!((Fixed::units(320)..=Fixed::units(960)).contains(&x), "{x:?}");
        });
    }

    #[test]
    fn equal_inputs_give_equal_games(setup in setups()) {
        let (world, recording) = fly_both(setup.clone(), players(setup.seed()), TICKS);
        let mut again = World::new(&setup);
        while let Some(controls) = recording.both_at(again.tick()) {
            again.step_both(controls);
        }
        prop_assert_eq!(again, world);
    }

    #[test]
    fn the_world_stays_consistent_and_events_account_for_the_score(setup in setups()) {
        watch(&setup, |world, points| {
            check_consistency(world);
            assert_eq!(world.score(), points);
        });
    }

    #[test]
    fn no_alien_jumps_at_the_seam_or_anywhere_else(setup in setups()) {
        let mut before = World::new(&setup);
        // The campaign and pairs speed up sooner, as far as a baiter's 3,000 units a second.
        let is_gentle = setup.crew().is_solo() && setup.mode() != Mode::Campaign;
        let most = Fixed::units(if is_gentle { 12 } else { 26 });
        watch(&setup, |world, _| {
            for alien in world.aliens() {
                let earlier = before.aliens().iter().find(|earlier| earlier.id == alien.id);
                let moved = earlier.map(|earlier| earlier.position.to(alien.position));
                assert!(moved.is_none_or(|way| way.x.abs().max(way.y.abs()) < most));
            }
            before.clone_from(world);
        });
    }

    #[test]
    fn any_valid_table_can_be_played(setup in setups()) {
        let tuning = extreme_tuning(setup.tuning(), &mut Dice::new(setup.seed()));
        watch(&setup.with_tuning(tuning).unwrap(), |world, _| {
            check_consistency(world);
            world.alerts();
        });
    }
}
