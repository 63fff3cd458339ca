//! Which of a game's scores count, and for whom.

use serde::{Deserialize, Serialize};

use super::step::Steps;
use crate::{Event, Game, Snapshot, Source, Step};

/// Where a game's dice come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Seed {
    /// Drawn for the player, so the game can rank.
    Random(u64),
    /// Picked by the player, who may know its tiles.
    Chosen(u64),
}

impl Seed {
    /// The number that seeds the dice.
    pub const fn value(self) -> u64 {
        match self {
            Self::Random(value) | Self::Chosen(value) => value,
        }
    }
}

/// Something that makes a game assisted from there on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Help {
    /// A step was taken back.
    Undo,
    /// The AI was asked for advice.
    Hint,
    /// The AI played.
    Autoplay,
    /// A save was loaded that had already been played past.
    OldSave,
    /// The game branches off another.
    TryAgain,
    /// The day's Daily has been attempted before.
    RepeatedDaily,
}

/// Why a game's score no longer ranks, or never did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mark {
    /// It has had help, and this was the first.
    Assisted(Help),
    /// It started from a painted or pasted board.
    Layout,
    /// The player picked its seed.
    ChosenSeed,
    /// Its tiles are given, by this source.
    Given(Source),
}

/// A game's first help, with the steps that led up to it. Keeping those lets a reader work the
/// ranked score out, where it would otherwise have to take a number on trust.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Assistance {
    /// The first help.
    pub help: Help,
    /// How many of the game's steps, from its start, were played before it.
    pub after: usize,
    /// The further steps played before it, which have since been undone and replaced.
    pub replaced: Steps,
}

/// What a game earns its player. Best scores are kept apart for the two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Credit {
    /// How far the player came with no [`Mark`]. None if the game was marked from its start.
    pub ranked: Option<Snapshot>,
    /// How far the player came in a marked game, up to autoplay's first step. None if the game has
    /// no mark, or if its tiles are given, since anyone may have played it.
    pub assisted: Option<Snapshot>,
}

/// The help that a game has had.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Marks {
    /// The first help, and the position in which it came.
    pub first: Option<(Assistance, Snapshot)>,
    /// The index of autoplay's first step on the present line.
    pub autoplay_from: Option<usize>,
    /// The target has been made only with autoplay's steps, though they may since be undone.
    pub won_by_autoplay: bool,
}

impl Marks {
    /// Notes that the line's steps from `cursor` on, `dropped`, have been replaced.
    pub fn branch(&mut self, cursor: usize, dropped: &[Step]) {
        self.autoplay_from = self.autoplay_from.filter(|&first| first < cursor);
        if let Some((assistance, _)) = &mut self.first
            && let Some(lost) = assistance.after.checked_sub(cursor)
        {
            assistance.replaced.0.splice(..0, dropped[..lost].iter().copied());
            assistance.after = cursor;
        }
    }
}

impl Game {
    /// Why the present score does not rank, if it does not.
    pub fn mark(&self) -> Option<Mark> {
        let help = self.marks.first.as_ref().map(|(first, _)| Mark::Assisted(first.help));
        help.or(self.mark_at_start())
    }

    fn mark_at_start(&self) -> Option<Mark> {
        let chosen = matches!(self.seed, Seed::Chosen(_)).then_some(Mark::ChosenSeed);
        let layout = self.settings.layout().map(|_| Mark::Layout);
        self.source.map(Mark::Given).or(layout).or(chosen)
    }

    /// Whether autoplay had a part in reaching the present position, or in the game's victory.
    pub fn is_autoplayed(&self) -> bool {
        self.has_autoplayed_steps() || self.marks.won_by_autoplay
    }

    pub(super) fn has_autoplayed_steps(&self) -> bool {
        self.marks.autoplay_from.is_some_and(|first| first < self.history.cursor())
    }

    /// The scores that count as the player's.
    pub fn credit(&self) -> Credit {
        let unaided = match &self.marks.first {
            None => Some(*self.now()),
            Some((first, at)) => (first.after + first.replaced.len() > 0).then_some(*at),
        };
        let own = || match self.marks.autoplay_from {
            Some(first) if self.has_autoplayed_steps() => self.history.state_at(first).visible,
            _ => *self.now(),
        };
        Credit {
            ranked: unaided.filter(|_| self.mark_at_start().is_none()),
            assisted: self.mark().filter(|_| self.source.is_none()).map(|_| own()),
        }
    }

    /// How far the game has come, as a number that fits an `i64`. It never falls but by undo, and
    /// an assisted game is past every unassisted one. Keep the latest, apart from the save, and hand
    /// it to [`Game::resume`].
    pub fn progress(&self) -> u64 {
        let helped = u64::from(self.marks.first.is_some()) << 62;
        // Time matters only where loading an earlier save would win it back.
        let seconds = self.time_left().map_or(0, |_| self.elapsed.as_secs());
        helped + self.history.cursor() as u64 + seconds + u64::from(self.gave_up)
    }

    /// Marks a loaded game as assisted if it has been played further than its save, to a
    /// [`Game::progress`] of `furthest`.
    pub fn resume(&mut self, furthest: u64) {
        if furthest > self.progress() {
            self.assist(Help::OldSave);
        }
    }

    pub(super) fn assist(&mut self, help: Help) -> Option<Event> {
        self.assist_at(help, self.history.cursor(), *self.now())
    }

    /// Notes `help` that came `after` so many steps, in the position `at`, if it is the first. A
    /// game of given tiles has no credit to lose, and notes none.
    pub(super) fn assist_at(&mut self, help: Help, after: usize, at: Snapshot) -> Option<Event> {
        (self.marks.first.is_none() && self.source.is_none()).then(|| {
            self.marks.first = Some((Assistance { help, after, replaced: Steps::default() }, at));
            Event::Assisted(help)
        })
    }
}
