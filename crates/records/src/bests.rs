//! One player's best scores, kept in memory so that a screen can show them every frame.

use std::collections::HashMap;

use jiff::Span;
use twenty48::{Game, Help, Mark, Settings, Snapshot};

use crate::GameId;

/// The best scores for one choice of settings.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Best {
    /// The best with no help, from a random start.
    pub ranked: Option<u128>,
    /// The best in a marked game. Autoplay's points are no part of it.
    pub assisted: Option<u128>,
}

/// A player's best scores for all settings, and the Dailies that they have attempted.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Bests {
    pub(crate) scores: HashMap<String, Best>,
    /// The ranked attempt at each Daily.
    pub(crate) dailies: HashMap<String, GameId>,
}

/// The positions that count for a game's player.
pub(crate) struct Earned {
    pub ranked: Option<Snapshot>,
    pub assisted: Option<Snapshot>,
}

impl Earned {
    /// A repeated Daily normally bears its own mark. `is_repeat` also covers one that was begun as
    /// a guest or in another window, where the first attempt was not known. What an old save
    /// had reached is ranked in the game that it branches off.
    pub(crate) fn by(game: &Game, is_repeat: bool) -> Self {
        let credit = game.credit();
        if is_repeat || game.mark() == Some(Mark::Assisted(Help::OldSave)) {
            Self { ranked: None, assisted: credit.assisted.or(credit.ranked) }
        } else {
            Self { ranked: credit.ranked, assisted: credit.assisted }
        }
    }
}

impl Best {
    /// The score that `game` is up against: the assisted one once it bears a mark.
    pub fn to_beat(self, game: &Game) -> Option<u128> {
        if game.mark().is_some() { self.assisted } else { self.ranked }
    }

    /// Whether `game` has set the ranked best score.
    pub fn is_set_by(self, game: &Game) -> bool {
        game.mark().is_none() && game.score() > 0 && self.ranked == Some(game.score())
    }

    fn raise(&mut self, other: Self) {
        self.ranked = self.ranked.max(other.ranked);
        self.assisted = self.assisted.max(other.assisted);
    }
}

impl Bests {
    /// The best scores for `settings`.
    pub fn get(&self, settings: &Settings) -> Best {
        self.scores.get(&settings.score_key()).copied().unwrap_or_default()
    }

    /// Whether `settings` are those of a Daily whose ranked attempt has been made.
    pub fn has_attempted(&self, settings: &Settings) -> bool {
        self.dailies.contains_key(&settings.score_key())
    }

    /// For how many days in a row the Daily has been attempted, up to that of `settings`. A day that
    /// is still to be played does not break the run. Other modes have none.
    pub fn streak(&self, settings: &Settings) -> usize {
        let Settings::Daily { date, .. } = settings else { return 0 };
        let Ok(last) = date.to_string().parse::<jiff::civil::Date>() else { return 0 };
        let days = last.series(Span::new().days(-1)).map_while(|day| day.to_string().parse().ok());
        let days = days.skip(usize::from(!self.has_attempted(settings)));
        days.take_while(|day| self.has_attempted(&settings.on(*day))).count()
    }

    /// Whether game `id` is a further attempt at the Daily of `settings`.
    pub fn is_repeat(&self, id: GameId, settings: &Settings) -> bool {
        self.dailies.get(&settings.score_key()).is_some_and(|first| *first != id)
    }

    /// Counts what `game` has reached.
    pub fn note(&mut self, id: GameId, game: &Game) {
        if !game.has_started() {
            return;
        }
        let key = game.settings().score_key();
        let is_repeat = game.settings().mode().ranks_first_attempt_only()
            && *self.dailies.entry(key.clone()).or_insert(id) != id;
        let Earned { ranked, assisted } = Earned::by(game, is_repeat);
        let reached =
            Best { ranked: ranked.map(|at| at.score), assisted: assisted.map(|at| at.score) };
        self.scores.entry(key).or_default().raise(reached);
    }

    /// Takes in `stored`, which was read while play went on and so is the earlier of the two.
    pub fn merge(&mut self, stored: Self) {
        for (key, best) in stored.scores {
            self.scores.entry(key).or_default().raise(best);
        }
        self.dailies.extend(stored.dailies);
    }
}
