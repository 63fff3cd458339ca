//! A coach's review of a whole game.

use std::collections::BTreeMap;

use twenty48::{Direction, Game};

use super::{Episode, Puzzle};
use crate::review::{Basis, Grade, MoveReview, Reason, Review, Theme};

const MOST_TURNING_POINTS: usize = 5;
const MOST_LESSONS: usize = 10;
const MOST_PUZZLES: usize = 5;
/// With fewer moves that could have been flagged, one of them would decide the accuracy.
const LEAST_DECISIONS: usize = 10;

/// What mistakes and blunders of one kind came to.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Habit {
    /// How many there were.
    pub count: usize,
    /// The outlook that they gave away, where 1 is that of a fresh board.
    pub cost: f32,
}

/// The moves that a [`Coach`](super::Coach) has judged so far, and what they add up to.
#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    review: Review,
    episodes: Vec<Episode>,
    turning_points: Vec<Episode>,
    habits: BTreeMap<Theme, Habit>,
    /// Graded moves at which some choice would have been flagged.
    decisions: usize,
    /// The penalties of the moves that were made, and those that guessing would have earned.
    penalties: f64,
    penalties_of_guessing: f64,
}

impl Report {
    /// The report on `game` before any move is judged.
    pub fn new(game: &Game) -> Self {
        Self {
            review: Review::new(game),
            episodes: Vec::new(),
            turning_points: Vec::new(),
            habits: BTreeMap::new(),
            decisions: 0,
            penalties: 0.0,
            penalties_of_guessing: 0.0,
        }
    }

    /// The moves judged so far, in order.
    pub fn moves(&self) -> &[MoveReview] {
        self.review.moves()
    }

    /// How many moves the game has.
    pub fn total(&self) -> usize {
        self.review.total()
    }

    /// Whether every move has been judged.
    pub fn is_complete(&self) -> bool {
        self.review.is_complete()
    }

    /// What the judge's values rest on, once it has judged a move.
    pub fn basis(&self) -> Option<Basis> {
        Some(self.moves().first()?.opinion?.basis)
    }

    /// How many moves have `grade`.
    pub fn count(&self, grade: Grade) -> usize {
        self.review.count(grade)
    }

    /// From 100 for only Best and Good moves down to 0 for grades no better than guessing would
    /// get. `None` if too little was at stake for that to say anything.
    pub fn accuracy(&self) -> Option<f64> {
        (self.decisions >= LEAST_DECISIONS).then(|| self.raw_accuracy())
    }

    /// As [`Report::accuracy`], however little was at stake.
    pub fn raw_accuracy(&self) -> f64 {
        let share = self.penalties / self.penalties_of_guessing.max(f64::MIN_POSITIVE);
        100.0 * (1.0 - share).max(0.0)
    }

    /// Up to five episodes that cost the most, the costliest first.
    pub fn turning_points(&self) -> &[Episode] {
        &self.turning_points
    }

    /// The moves most worth trying again, in the order of the game: up to ten that began a turning
    /// point, or an episode with a mistake or worse.
    pub fn lessons(&self) -> Vec<MoveReview> {
        let is_serious = |episode: &&Episode| {
            episode.first.grade() >= Some(Grade::Mistake) || self.turning_points.contains(episode)
        };
        let serious = self.episodes.iter().filter(is_serious);
        let mut lessons: Vec<_> =
            costliest(serious, MOST_LESSONS).iter().map(|it| it.first).collect();
        lessons.sort_by_key(|lesson| lesson.number);
        lessons
    }

    /// Up to five of the mistakes in `game` that make puzzles, the costliest first.
    pub fn puzzles(&self, game: &Game) -> Vec<Puzzle> {
        let clear =
            self.episodes.iter().filter(|it| it.first.opinion.is_some_and(|it| it.is_clear()));
        let puzzle = |Episode { first, .. }| {
            Puzzle::new(game.position_after(first.turn).board, first.opinion?, first.played)
        };
        costliest(clear, MOST_PUZZLES).into_iter().filter_map(puzzle).collect()
    }

    /// The mistakes and blunders, by their kind.
    pub fn habits(&self) -> &BTreeMap<Theme, Habit> {
        &self.habits
    }

    fn push(&mut self, judged: &MoveReview) {
        let Some((grade, opinion)) = judged.grade().zip(judged.opinion) else { return };
        let choices = Direction::ALL.into_iter().filter_map(|way| opinion.grade(way)).map(penalty);
        let of_guessing = choices.clone().sum::<f64>() / choices.count() as f64;
        self.decisions += usize::from(of_guessing > 0.0);
        self.penalties += penalty(grade);
        self.penalties_of_guessing += of_guessing;
        if judged.is_flagged() {
            self.add_to_episodes(judged);
        }
        let theme = judged.reason.and_then(Reason::theme);
        if let Some(theme) = theme.filter(|_| grade >= Grade::Mistake) {
            let habit = self.habits.entry(theme).or_default();
            habit.count += 1;
            habit.cost += judged.loss * judged.best_health;
        }
    }

    fn add_to_episodes(&mut self, flagged: &MoveReview) {
        if !self.episodes.last_mut().is_some_and(|last| last.take_in(flagged)) {
            self.episodes.push(Episode::begun_by(*flagged));
        }
    }
}

impl Extend<MoveReview> for Report {
    fn extend<I: IntoIterator<Item = MoveReview>>(&mut self, moves: I) {
        // Only the last episode can still change, so the earlier ones need no second look.
        let open = self.episodes.len().saturating_sub(1);
        for judged in moves {
            self.push(&judged);
            self.review.extend([judged]);
        }
        let recent = &self.episodes[open..];
        let is_settled =
            |point: &&Episode| recent.first().is_none_or(|it| point.first.number < it.first.number);
        let candidates = self.turning_points.iter().filter(is_settled).chain(recent);
        self.turning_points = costliest(candidates, MOST_TURNING_POINTS);
    }
}

fn penalty(grade: Grade) -> f64 {
    match grade {
        Grade::Best | Grade::Good => 0.0,
        Grade::Inaccuracy => 1.0,
        Grade::Mistake => 2.0,
        Grade::Blunder => 4.0,
    }
}

fn costliest<'a>(episodes: impl Iterator<Item = &'a Episode>, most: usize) -> Vec<Episode> {
    let mut episodes: Vec<_> = episodes.copied().collect();
    episodes.sort_by(|one, other| other.cost().total_cmp(&one.cost()));
    episodes.truncate(most);
    episodes
}
