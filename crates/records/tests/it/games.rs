//! Games to store. The benchmarks and the writer of the fixture share them.

use std::time::Duration;

use defender::{Autopilot, Phase, Recording, Seat, Setup, Skill, World};
use records::DefenderReplay;
use twenty48::{Action, Direction, Game, Seed, Settings};

/// A game after `moves` moves, or at its end if that comes first.
pub fn played(settings: Settings, seed: u64, moves: usize) -> Game {
    let mut game = Game::new(settings, Seed::Random(seed)).unwrap();
    play_on(&mut game, moves);
    game
}

/// Herds the tiles into a corner, at a move a second.
pub fn play_on(game: &mut Game, moves: usize) {
    let liked = [Direction::Left, Direction::Down, Direction::Right, Direction::Up];
    for _ in 0..moves {
        let _ = game.apply(Action::KeepPlaying);
        if !liked.iter().any(|&way| game.apply(Action::Move(way)).is_ok()) {
            return;
        }
        let _ = game.apply(Action::Tick(Duration::from_secs(1)));
    }
}

/// A game of Defender by the autopilot, quit after `ticks` if it lasts that long.
pub fn flown(setup: Setup, skill: Skill, ticks: u32) -> DefenderReplay {
    let mut world = World::new(&setup);
    let mut pilots = Seat::ALL.map(|seat| Autopilot::in_seat(seat, skill, setup.seed()));
    let mut recording = Recording::new(setup);
    while world.tick() < ticks && world.phase() != Phase::Over {
        let controls = pilots.each_mut().map(|pilot| pilot.controls(&world));
        world.step_both(controls);
        recording.push_both(controls);
    }
    DefenderReplay { recording, outcome: world.outcome() }
}
