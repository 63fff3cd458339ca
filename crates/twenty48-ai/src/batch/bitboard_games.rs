//! Games on the bitboard, for the AI on 4x4.

use dice::Dice;
use twenty48::{Direction, Size};

use super::{Batch, Outcome, Referee};
use crate::bitboard::Bitboard;
use crate::kernel::{Expansion, Instructions, Portable, with_instructions};
use crate::network::features::FeatureSet;
use crate::search::{Engine, Judge, Tree, safest, with_judge};
use crate::shape::CLASSIC;
use crate::{Cancel, Depth, Effort};

/// At one ply games take turns, so that the rows for one arrive while another is judged.
const INTERLEAVED_GAMES: usize = 2;

/// A game under way.
struct LiveGame {
    board: Bitboard,
    next: Expansion,
    dice: Dice,
    /// The sum of the new tiles, which tells how many were fours.
    added: u64,
    /// Its last board and score are filled in at the end.
    outcome: Outcome,
}

/// Plays the referee's games. They must start on 4x4 bitboards.
pub fn play(
    batch: &Batch,
    (engine, tree): (Engine<'_>, &mut Tree),
    effort: Effort,
    referee: &mut dyn Referee,
    cancel: &Cancel,
) {
    if effort == Depth::ONE.into() {
        return with_judge!(engine.kernel, engine.network, judge => play_at_one_ply(judge, batch, referee, cancel));
    }
    while let Some(mut game) = LiveGame::begin(batch, engine.network.feature_set(), referee, cancel)
    {
        let mut plan = batch.new_plan();
        while !game.is_at_limit(batch) {
            let risks = engine.planned_risks(game.board, effort, tree, plan.as_mut(), cancel);
            let Some(risks) = risks.filter(|_| !cancel.is_cancelled()) else { return };
            let Some(direction) = safest(risks) else { break };
            with_instructions!(engine.kernel, cpu => game.advance(cpu.slides(game.board, &CLASSIC).0[direction], direction));
        }
        referee.finished(game.finish());
    }
}

#[inline(always)]
fn play_at_one_ply<I: Instructions, const LINES: usize>(
    judge: Judge<'_, I, LINES>,
    batch: &Batch,
    referee: &mut dyn Referee,
    cancel: &Cancel,
) {
    let mut games: [_; INTERLEAVED_GAMES] =
        std::array::from_fn(|_| LiveGame::begin(batch, judge.feature_set, referee, cancel));
    while games.iter().any(Option::is_some) && !cancel.is_cancelled() {
        for slot in &mut games {
            let Some(game) = slot else { continue };
            let Some(direction) =
                judge.safest_at_one_ply(&game.next).filter(|_| !game.is_at_limit(batch))
            else {
                slot.take().into_iter().for_each(|game| referee.finished(game.finish()));
                *slot = LiveGame::begin(batch, judge.feature_set, referee, cancel);
                continue;
            };
            game.advance(game.next.after[direction], direction);
            judge.cpu.expand(game.board, judge.feature_set, &mut game.next);
            for direction in game.next.moves() {
                judge.prepare(&game.next.features[direction]);
            }
        }
    }
}

impl LiveGame {
    fn begin(
        batch: &Batch,
        set: FeatureSet,
        referee: &mut dyn Referee,
        cancel: &Cancel,
    ) -> Option<Self> {
        let outcome = batch.begin(referee.next_game().filter(|_| !cancel.is_cancelled())?).outcome;
        let (board, mut next) = (Bitboard::from_board(&outcome.start)?, Expansion::default());
        Portable.expand(board, set, &mut next);
        Some(Self { board, next, dice: Dice::new(outcome.seed), added: 0, outcome })
    }

    #[inline(always)]
    fn is_at_limit(&self, batch: &Batch) -> bool {
        batch.is_at_limit(self.outcome.directions.len(), || self.board.largest())
    }

    #[inline(always)]
    fn advance(&mut self, after: Bitboard, direction: usize) {
        let (board, added) = after.with_new_tile(&mut self.dice);
        (self.board, self.added) = (board, self.added + u64::from(added));
        self.outcome.directions.push(Direction::ALL[direction]);
    }

    fn finish(self) -> Outcome {
        // Scores need not be counted move by move: only a new 4 is worth points that nobody scored.
        let unscored = 2 * (self.added - 2 * self.outcome.directions.len() as u64);
        let at_start = Bitboard::from_board(&self.outcome.start).map_or(0, Bitboard::worth);
        let score = u64::from(self.board.worth() - at_start) - unscored;
        Outcome { board: self.board.to_board(Size::CLASSIC), score: score.into(), ..self.outcome }
    }
}
