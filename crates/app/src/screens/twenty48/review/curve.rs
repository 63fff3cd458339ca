//! The points of the graph, thinned as they arrive so that a game of any length is quick to draw.

use twenty48_ai::review::MoveReview;

/// About one point for every two on the screen.
const MOST_POINTS: usize = 300;

/// One move for each stretch of the game: its worst flagged move, or else its lowest.
pub struct Curve {
    turns_per_point: usize,
    points: Vec<MoveReview>,
    flagged: Vec<usize>,
}

impl Curve {
    pub fn new(turns: usize) -> Self {
        let turns_per_point = turns.div_ceil(MOST_POINTS).max(1);
        Self { turns_per_point, points: Vec::new(), flagged: Vec::new() }
    }

    pub fn points(&self) -> &[MoveReview] {
        &self.points
    }

    /// The turns of all flagged moves, in order.
    pub fn flagged(&self) -> &[usize] {
        &self.flagged
    }

    pub fn add(&mut self, moves: &[MoveReview]) {
        let stretch = |judged: &MoveReview| judged.turn / self.turns_per_point;
        let weight =
            |judged: &MoveReview| (judged.grade().filter(|_| judged.is_flagged()), -judged.health);
        for judged in moves {
            match self.points.last_mut().filter(|last| stretch(last) == stretch(judged)) {
                Some(last) if weight(judged) > weight(last) => *last = *judged,
                Some(_) => {}
                None => self.points.push(*judged),
            }
            self.flagged.extend(judged.is_flagged().then_some(judged.turn));
        }
    }
}
