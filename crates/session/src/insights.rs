//! The kinds of mistake that cost a player most, over their recent games.

use records::{GameId, MistakeTally, Outcome, PastGame};
use twenty48_ai::review::Theme;

const MOST_HABITS: usize = 3;
/// A trend sets one half of the games against the other, and a single game says little.
const LEAST_FOR_A_TREND: usize = 4;
/// The halves must differ by this share of the larger.
const NOTABLE_CHANGE: f32 = 0.25;

/// What a player's recent games say of them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Insights {
    /// How many of the games have been reviewed.
    pub reviewed: usize,
    /// The finished ones that have not.
    pub unreviewed: Vec<GameId>,
    /// Up to three kinds of mistake, the costliest first.
    pub habits: Vec<CostlyHabit>,
}

/// One kind of mistake.
#[derive(Clone, Debug, PartialEq)]
pub struct CostlyHabit {
    /// The kind.
    pub theme: Theme,
    /// How often it was made.
    pub count: u32,
    /// Its share of what all mistakes cost, from 0 to 1.
    pub share: f32,
    /// Its cost for each move of each game, the oldest first.
    pub rates: Vec<f32>,
    /// Which way that is going, if there are games enough to tell.
    pub trend: Option<Trend>,
}

/// How the later half of the games compares with the earlier.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trend {
    /// The mistake costs less.
    Improving,
    /// It costs about the same.
    Steady,
    /// It costs more.
    Worsening,
}

impl Insights {
    /// How many games are looked at.
    pub(crate) const GAMES: usize = 20;

    /// From `games`, the newest first. Those that autoplay had a part in say nothing of the player.
    pub fn of(games: &[PastGame]) -> Self {
        let own = games.iter().filter(|game| !game.autoplayed);
        let (mut reviewed, others): (Vec<_>, Vec<_>) =
            own.partition(|game| game.mistakes.is_some());
        reviewed.reverse();
        let cost_of = |theme| reviewed.iter().map(|game| tally(game, theme).cost).sum::<f32>();
        let total: f32 = Theme::ALL.iter().copied().map(cost_of).sum();
        let habit = |&theme: &Theme| {
            let rate = |game: &&PastGame| tally(game, theme).cost / game.moves.max(1) as f32;
            let rates: Vec<_> = reviewed.iter().map(rate).collect();
            let count =
                reviewed.iter().map(|game| tally(game, theme).count).fold(0, u32::saturating_add);
            CostlyHabit { theme, count, share: cost_of(theme) / total, trend: trend(&rates), rates }
        };
        let mut habits: Vec<_> = Theme::ALL.iter().map(habit).filter(|it| it.share > 0.0).collect();
        habits.sort_by(|one, other| other.share.total_cmp(&one.share));
        habits.truncate(MOST_HABITS);
        let finished = others.into_iter().filter(|game| game.outcome != Outcome::Unfinished);
        Self {
            reviewed: reviewed.len(),
            unreviewed: finished.map(|game| game.id).collect(),
            habits,
        }
    }
}

fn tally(game: &PastGame, theme: Theme) -> MistakeTally {
    game.mistakes.as_ref().and_then(|all| all.0.get(theme.name()).copied()).unwrap_or_default()
}

fn trend(rates: &[f32]) -> Option<Trend> {
    let half = (rates.len() >= LEAST_FOR_A_TREND).then_some(rates.len() / 2)?;
    let [earlier, later] =
        [&rates[..half], &rates[rates.len() - half..]].map(|it| it.iter().sum::<f32>());
    Some(if (later - earlier).abs() <= NOTABLE_CHANGE * earlier.max(later) {
        Trend::Steady
    } else if later < earlier {
        Trend::Improving
    } else {
        Trend::Worsening
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_trend_sets_the_later_games_against_the_earlier() {
        assert_eq!(trend(&[4.0, 0.0, 1.0]), None);
        assert_eq!(trend(&[4.0, 2.0, 9.0, 1.0, 2.0]), Some(Trend::Improving));
        assert_eq!(trend(&[4.0, 2.0, 1.0, 4.0]), Some(Trend::Steady));
        assert_eq!(trend(&[0.0, 0.0, 0.0, 1.0]), Some(Trend::Worsening));
    }
}
