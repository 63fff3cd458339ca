//! A player's puzzles: their rating, the daily puzzle, and their own mistakes, which come back at
//! growing intervals.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};
use twenty48::Board;
use twenty48_ai::Level;
use twenty48_ai::coach::{Puzzle, PuzzleRequest};
use twenty48_ai::review::Theme;

use crate::preferences::Preference;

const DAY: i64 = 24 * 60 * 60;
/// The days until a mistake comes back, after each time in a row that it is put right. After the
/// last it has been learned.
const INTERVALS: [i64; 5] = [1, 3, 7, 21, 60];
/// The seconds until one comes back that was got wrong again.
const RETRY_AFTER: i64 = 10 * 60;
const MOST_CARDS: usize = 200;
/// Among the easier puzzles, so that a newcomer begins with some that they can solve.
const FIRST_RATING: f64 = 1000.0;
/// A puzzle's rating is worked out, not measured, so it is no more than a fair guess.
const PUZZLE_DEVIATION: f64 = 120.0;

/// All that is kept of one player's puzzles.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Training {
    rating: f64,
    deviation: f64,
    volatility: f64,
    tried: u32,
    solved: u32,
    daily: Option<DailyResult>,
    /// The oldest first.
    cards: Vec<Card>,
}

/// The last daily puzzle that was tried.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct DailyResult {
    /// In days since 1970, UTC.
    day: i64,
    /// How many were solved on days in a row, up to this one.
    streak: u32,
}

/// One of the player's mistakes.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Card {
    puzzle: Puzzle,
    /// How many times in a row it has been put right.
    successes: u8,
    /// In seconds since 1970, or none once it has been learned.
    due: Option<i64>,
}

impl Default for Training {
    fn default() -> Self {
        let Glicko2Rating { deviation, volatility, .. } = Glicko2Rating::new();
        let cards = Vec::new();
        Self {
            rating: FIRST_RATING,
            deviation,
            volatility,
            tried: 0,
            solved: 0,
            daily: None,
            cards,
        }
    }
}

impl Preference for Training {
    const KEY: &'static str = "2048-training";
}

impl Training {
    /// Everyone gets the same daily puzzle, so it cannot follow the player's level.
    pub const DAILY_LEVEL: Level = Level::Intermediate;

    /// The player's Glicko-2 rating.
    pub fn rating(&self) -> u16 {
        self.rating.round() as u16
    }

    /// How many rated puzzles were solved at the first try, and how many were tried.
    pub fn tally(&self) -> (u32, u32) {
        (self.solved, self.tried)
    }

    /// Rates the first try at `puzzle`.
    pub fn rate(&mut self, puzzle: &Puzzle, is_solved: bool) {
        // The file can be edited, and Glicko-2 searches for ever on figures that make no sense.
        let own = Glicko2Rating {
            rating: self.rating.clamp(0.0, 4000.0),
            deviation: self.deviation.clamp(30.0, 350.0),
            volatility: self.volatility.clamp(0.01, 0.2),
        };
        let other = Glicko2Rating {
            rating: puzzle.rating.min(4000).into(),
            deviation: PUZZLE_DEVIATION,
            ..own
        };
        let outcome = if is_solved { Outcomes::WIN } else { Outcomes::LOSS };
        let (new, _) = glicko2(&own, &other, &outcome, &Glicko2Config::new());
        (self.rating, self.deviation, self.volatility) =
            (new.rating, new.deviation, new.volatility);
        self.tried = self.tried.saturating_add(1);
        self.solved = self.solved.saturating_add(is_solved.into());
    }

    /// The puzzle of the day of `now`, everywhere in the world.
    pub fn daily_request(now: Timestamp) -> PuzzleRequest {
        PuzzleRequest::new(day_of(now).cast_unsigned()).near(1600)
    }

    /// Whether the puzzle of the day of `now` has been tried.
    pub fn has_tried_daily(&self, now: Timestamp) -> bool {
        self.daily.is_some_and(|daily| daily.day >= day_of(now))
    }

    /// How many daily puzzles in a row have been solved, up to today's or yesterday's.
    pub fn daily_streak(&self, now: Timestamp) -> u32 {
        self.daily.filter(|daily| daily.day >= day_of(now) - 1).map_or(0, |daily| daily.streak)
    }

    /// Rates the `puzzle` of the day of `now`, unless it has been tried before.
    pub fn rate_daily(&mut self, puzzle: &Puzzle, is_solved: bool, now: Timestamp) {
        if !self.has_tried_daily(now) {
            let streak = if is_solved { self.daily_streak(now).saturating_add(1) } else { 0 };
            self.daily = Some(DailyResult { day: day_of(now), streak });
            self.rate(puzzle, is_solved);
        }
    }

    /// Takes in mistakes from a game, which are due at once. One that is known keeps its place.
    pub fn add_mistakes(&mut self, puzzles: impl IntoIterator<Item = Puzzle>, now: Timestamp) {
        let card = |puzzle| Card { puzzle, successes: 0, due: Some(now.as_second()) };
        self.add_cards(puzzles.into_iter().map(card));
    }

    /// The mistakes that are due, of `theme` if that is given, with the longest due first.
    pub fn due_mistakes(&self, theme: Option<Theme>, now: Timestamp) -> Vec<Puzzle> {
        let is_due = |card: &&Card| card.due.is_some_and(|due| due <= now.as_second());
        let mut due: Vec<_> = self.cards.iter().filter(is_due).collect();
        due.sort_by_key(|card| card.due);
        let puzzles = due.into_iter().map(|card| card.puzzle);
        puzzles.filter(|puzzle| theme.is_none_or(|theme| puzzle.theme == theme)).collect()
    }

    /// When a mistake is next due.
    pub fn next_due(&self) -> Option<Timestamp> {
        Timestamp::from_second(self.cards.iter().filter_map(|card| card.due).min()?).ok()
    }

    /// Notes the first try at the mistake on `board`. Gives the days until it comes back, unless it
    /// has now been learned.
    pub fn answer_mistake(
        &mut self,
        board: &Board,
        is_solved: bool,
        now: Timestamp,
    ) -> Option<i64> {
        let card = self.cards.iter_mut().find(|card| card.puzzle.board == *board)?;
        let interval = INTERVALS.get(usize::from(card.successes)).map(|days| days * DAY);
        let wait = if is_solved { interval } else { Some(RETRY_AFTER) };
        card.successes = if is_solved { card.successes.saturating_add(1) } else { 0 };
        card.due = wait.map(|wait| now.as_second() + wait);
        Some(wait? / DAY)
    }

    /// The figures of whichever has tried more puzzles, with the mistakes of both.
    pub(crate) fn merged(self, other: Self) -> Self {
        let (mut kept, other) =
            if other.tried > self.tried { (other, self) } else { (self, other) };
        kept.add_cards(other.cards);
        kept
    }

    /// When there are too many, those that have been learned go first, and then the oldest.
    fn add_cards(&mut self, cards: impl IntoIterator<Item = Card>) {
        for card in cards {
            if self.cards.iter().all(|known| known.puzzle.board != card.puzzle.board) {
                self.cards.push(card);
            }
            if self.cards.len() > MOST_CARDS {
                self.cards
                    .remove(self.cards.iter().position(|card| card.due.is_none()).unwrap_or(0));
            }
        }
    }
}

fn day_of(moment: Timestamp) -> i64 {
    moment.as_second().div_euclid(DAY)
}
