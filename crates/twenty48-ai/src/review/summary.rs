//! The review of a whole game.

use twenty48::Game;

use super::{Grade, MoveReview};

const MOST_TURNING_POINTS: usize = 5;

/// The moves of a game that have been judged so far, and what they add up to. No query walks the
/// moves, so a screen may ask on every frame.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    total: usize,
    moves: Vec<MoveReview>,
    counts: [usize; Grade::ALL.len()],
    turning_points: Vec<MoveReview>,
    /// The sums over graded moves of the square roots of their losses, and of their stakes.
    given_away: f64,
    at_stake: f64,
}

impl Review {
    /// The review of `game` before any move is judged.
    pub fn new(game: &Game) -> Self {
        Self {
            total: game.moves() as usize,
            moves: Vec::new(),
            counts: Default::default(),
            turning_points: Vec::new(),
            given_away: 0.0,
            at_stake: 0.0,
        }
    }

    /// The moves judged so far, in order.
    pub fn moves(&self) -> &[MoveReview] {
        &self.moves
    }

    /// How many moves the game has.
    pub fn total(&self) -> usize {
        self.total
    }

    /// Whether every move has been judged.
    pub fn is_complete(&self) -> bool {
        self.moves.len() >= self.total
    }

    /// How many moves have `grade`.
    pub fn count(&self, grade: Grade) -> usize {
        self.counts[grade as usize]
    }

    /// How much of what was at stake the player kept: 100 for always the best move, 0 for always
    /// the worst, and about 50 for moves at random. `None` if no move has a grade.
    ///
    /// Losses and stakes enter by their square roots. Otherwise the few moves that could end the
    /// game would decide the figure, and the many that build the position would not show.
    pub fn accuracy(&self) -> Option<f64> {
        let lost = if self.at_stake > 0.0 { self.given_away / self.at_stake } else { 0.0 };
        self.counts.iter().any(|&count| count > 0).then_some(100.0 * (1.0 - lost))
    }

    /// Up to five flagged moves that cost the most health, the costliest first.
    pub fn turning_points(&self) -> &[MoveReview] {
        &self.turning_points
    }

    fn push(&mut self, judged: MoveReview) {
        self.moves.push(judged);
        if let Some(grade) = judged.grade() {
            self.counts[grade as usize] += 1;
            self.given_away += f64::from(judged.loss).sqrt();
            self.at_stake += f64::from(judged.stakes).sqrt();
        }
        if judged.is_flagged() {
            let cost = |point: &MoveReview| point.loss * point.best_health;
            let place = self.turning_points.partition_point(|point| cost(point) >= cost(&judged));
            self.turning_points.insert(place, judged);
            self.turning_points.truncate(MOST_TURNING_POINTS);
        }
    }
}

impl Extend<MoveReview> for Review {
    fn extend<I: IntoIterator<Item = MoveReview>>(&mut self, moves: I) {
        for judged in moves {
            self.push(judged);
        }
    }
}
