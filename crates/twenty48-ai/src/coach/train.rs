//! Teaches a [`ValueTable`] by having it watch model players. It never chooses a move itself: what
//! it must learn is how a person fares, and not how to play well.

use dice::Dice;

use super::grid::Grid;
use super::player::{ModelPlayer, random_move};
use super::table::{ValueTable, WEIGHTS};
use crate::Level;

/// How far a target trusts what really followed over the table's next guess: the λ of TD(λ).
const TRUST: f32 = 0.85;
/// The share of an error that is corrected, at the start and at the end.
const RATES: (f32, f32) = (0.12, 0.004);
/// One move in this many is made at random, to show the table what players seldom do.
const DETOUR_ONE_IN: u32 = 100;

/// The exponent of the largest tile that the table of `level` has seen enough of.
pub fn largest_known(level: Level) -> u8 {
    match level {
        Level::Beginner => 11,
        Level::Intermediate => 12,
        Level::Expert | Level::Ai => 13,
    }
}

/// A move that was watched.
struct Watched {
    after: Grid,
    /// If it was a detour, what the player would have made of the board.
    in_place_of: Option<Grid>,
}

/// A table that is being taught.
pub struct TableTrainer {
    level: Level,
    table: ValueTable,
    dice: Dice,
    /// Where the next game begins, with a tile about to fall.
    start: Option<Grid>,
}

impl TableTrainer {
    pub fn new(level: Level, seed: u64) -> Self {
        let table = ValueTable(vec![0.0; ValueTable::length()]);
        Self { level, table, dice: Dice::stream(seed, level as u64), start: None }
    }

    pub fn into_table(self) -> ValueTable {
        self.table
    }

    /// Learns from one game, with the share `done` of all training behind it. Gives its moves.
    pub fn watch_a_game(&mut self, done: f32) -> usize {
        let players = ModelPlayer::watched(self.level);
        let player = players[self.dice.below(players.len() as u32) as usize];
        let game = self.play(&player);
        self.learn(&game, RATES.1 + (RATES.0 - RATES.1) * (1.0 - done).powi(2));
        // Most games go on from within the last, so that large tiles are seen as often as small.
        let midway = game.get(game.len() / 2).map(|watched| watched.after);
        let is_of_use =
            |grid: &Grid| game.len() > 60 && grid.largest() <= largest_known(self.level);
        self.start = midway.filter(is_of_use).filter(|_| self.dice.chance(3, 4));
        game.len()
    }

    fn play(&mut self, player: &ModelPlayer) -> Vec<Watched> {
        let dice = &mut self.dice;
        let start = self.start.unwrap_or_else(|| Grid(0).with_new_tile(dice));
        let (mut grid, mut game) = (player.facing_home(start).with_new_tile(dice), Vec::new());
        while let Some(own) = player.next(grid, dice) {
            let detour = dice.chance(1, DETOUR_ONE_IN).then(|| random_move(grid, dice)).flatten();
            let after = detour.map_or(own, |(_, after)| after);
            game.push(Watched { after, in_place_of: detour.map(|_| own) });
            grid = after.with_new_tile(dice);
        }
        game
    }

    /// From the last move back to the first, so that each target has what was just learned.
    fn learn(&mut self, game: &[Watched], rate: f32) {
        /// Keeps a board that is thought nearly lost from taking a huge step when it survives.
        const STEADYING_MOVES: f32 = 30.0;
        let mut target = 0.0;
        for Watched { after, in_place_of } in game.iter().rev() {
            let slots = ValueTable::slots(*after);
            let guess = self.table.value_of(&slots);
            let error = ((target - guess) / (guess + STEADYING_MOVES)).min(3.0);
            for slot in slots {
                self.table.0[slot] += rate * error / WEIGHTS as f32;
            }
            // What came of a detour says nothing of the moves before it.
            target = 1.0
                + in_place_of
                    .map_or(TRUST * target + (1.0 - TRUST) * guess, |own| self.table.value(own));
        }
    }
}
