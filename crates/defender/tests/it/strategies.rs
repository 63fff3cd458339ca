//! Ways of playing without looking, none of which may pay.

use defender::{
    Alien, Autopilot, Control, Controls, Debrief, Loss, Mode, Playback, Setup, Skill,
    TICKS_PER_SECOND, VIEW_WIDTH, World,
};

use crate::players::{Player, autopilot, fly};

const GAMES: u64 = 6;
/// Far longer than any of these games lasts, unless a strategy has found a safe place.
const TICKS: u32 = 20 * 60 * TICKS_PER_SECOND;

/// A name, and the player of a game with a given seed.
type Strategy = (&'static str, fn(u64) -> Player);

fn holding(controls: &[Control]) -> Player {
    let held: Controls = controls.iter().copied().collect();
    Box::new(move |_| held)
}

/// Thrusts and fires, and climbs and dives by turns.
fn weaver() -> Player {
    Box::new(|world| {
        let climbs = (world.tick() / TICKS_PER_SECOND).is_multiple_of(2);
        let vertical = if climbs { Control::Climb } else { Control::Dive };
        [Control::Right, Control::Fire, vertical].into_iter().collect()
    })
}

/// Flies as the ace does, but spares a level's last few aliens: it then fires only while none of
/// them is near, which leaves it the baiters.
fn waiter(seed: u64) -> Player {
    let mut ace = Autopilot::new(Skill::Ace, seed);
    Box::new(move |world: &World| {
        let controls = ace.controls(world);
        let is_spared = |alien: &Alien| {
            alien.kind.must_be_destroyed() && world.camera().shows(alien.position, VIEW_WIDTH / 2)
        };
        let may_fire = world.aliens_left() > 3 || !world.aliens().iter().any(is_spared);
        let is_allowed = |control| may_fire || !matches!(control, Control::Fire | Control::Bomb);
        let held = Control::ALL.iter().copied().filter(|&control| controls.holds(control));
        held.filter(|&control| is_allowed(control)).collect()
    })
}

fn mean_score(mode: Mode, player: impl Fn(u64) -> Player) -> i64 {
    let score = |seed| fly(Setup::new(mode, seed), player(seed), TICKS).0.score();
    (0..GAMES).map(score).sum::<i64>() / GAMES as i64
}

#[test]
fn each_blind_strategy_scores_under_a_fifth_of_the_novices_mean() {
    use Control::{Climb, Dive, Fire, Right};
    let strategies: [Strategy; 8] = [
        ("still", |_| holding(&[Fire])),
        ("straight on", |_| holding(&[Fire, Right])),
        ("on the ground", |_| holding(&[Fire, Dive])),
        ("along the ground", |_| holding(&[Fire, Dive, Right])),
        ("at the ceiling", |_| holding(&[Fire, Climb])),
        ("along the ceiling", |_| holding(&[Fire, Climb, Right])),
        ("weaving", |_| weaver()),
        ("waiting out a wave", waiter),
    ];
    for &mode in Mode::ALL {
        let novice = mean_score(mode, |seed| autopilot(Skill::Novice, seed));
        for (name, player) in strategies {
            let score = mean_score(mode, player);
            assert!(score * 5 < novice, "{mode}, {name}: {score} against {novice}");
        }
    }
}

#[test]
fn from_level_5_holding_thrust_and_fire_loses_a_third_of_its_ships_to_shots() {
    for (&mode, level) in Mode::ALL.iter().flat_map(|mode| [5, 12, 30].map(|level| (mode, level))) {
        let debrief = |seed| -> Debrief {
            let setup = Setup::new(mode, seed).with_level(level).unwrap();
            let mut playback =
                Playback::new(fly(setup, holding(&[Control::Right, Control::Fire]), TICKS).1);
            playback.scan(u32::MAX);
            playback.debrief().clone()
        };
        let losses: Vec<_> = (0..40).flat_map(|seed| debrief(seed).ships_lost).collect();
        let shot = losses.iter().filter(|loss| matches!(loss.cause, Loss::Shot(_))).count();
        assert!(shot * 3 >= losses.len(), "{mode} {level}: {shot} of {}", losses.len());
    }
}
