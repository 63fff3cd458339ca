//! The coach as it serves the current player: at their level, and with a memory of their mistakes.

use records::{Database, GameId, MistakeTally, Mistakes, Outcome, PastGame, Replay};
use serde::{Deserialize, Serialize};
use twenty48::{Board, Game, Hand, Mode, Settings, Size};
use twenty48_ai::coach::{Puzzle, Report};
use twenty48_ai::{Hint, Level};

use crate::history::History;
use crate::insights::Insights;
use crate::pending::Pending;
use crate::preferences::Preference;
use crate::session::Session;
use crate::training::Training;

/// How many finished games the level goes by, and how far back they are looked for.
const GAMES_FOR_LEVEL: usize = 9;
const GAMES_SEARCHED: usize = 100;

/// Whom the coach judges for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CoachLevel {
    /// The level that the player has set, if any.
    pub chosen: Option<Level>,
    /// The level that the games show.
    pub automatic: Level,
}

/// The player's own choice of level.
#[derive(Default, Serialize, Deserialize)]
struct ChosenLevel(Option<Level>);

impl Preference for ChosenLevel {
    const KEY: &'static str = "2048-coach-level";
}

impl CoachLevel {
    /// The one that holds.
    pub fn level(self) -> Level {
        self.chosen.unwrap_or(self.automatic)
    }
}

impl Session {
    /// The level for the player, or for the game `shown`. A game from elsewhere may be anyone's, so
    /// it speaks for itself; any other does so only until the player has finished some.
    pub fn coach_level(&mut self, shown: Option<&Game>) -> Pending<CoachLevel> {
        let chosen = self.preferences.get::<ChosenLevel>().0;
        let (of_game, is_imported) =
            (shown.and_then(Level::of_game), shown.and_then(Game::source).is_some());
        let usual = self
            .history
            .ask(|db, player| Ok(usual_level(&db.history(player, None, 0, GAMES_SEARCHED)?)));
        Pending::new(async move {
            let automatic = of_game.filter(|_| is_imported).or(usual.await).or(of_game);
            CoachLevel { chosen, automatic: automatic.unwrap_or_default() }
        })
    }

    /// Sets the level, or with none has it follow the player's games.
    pub fn choose_level(&mut self, level: Option<Level>) {
        self.preferences.set(&ChosenLevel(level));
    }

    /// The coach's advice on `board`, unless nothing helps.
    pub fn hint(&mut self, board: Board, hand: Hand) -> Pending<Option<Hint>> {
        let (level, jobs) = (self.coach_level(None), self.jobs.clone());
        Pending::new(async move { jobs.hint(board, hand, level.await.level()).await })
    }

    /// Keeps what the complete `report` found in the player's recorded game `id`. Gives the mistakes
    /// that make puzzles, for [`Session::remember_mistakes`].
    pub fn keep_review(&self, id: GameId, game: &Game, report: &Report) -> Pending<Vec<Puzzle>> {
        keep_review(&self.history, id, game, report)
    }

    /// Reviews the player's recorded game `id` unseen, and then does as [`Session::keep_review`].
    pub fn review_unseen(&mut self, id: GameId) -> Pending<Option<Vec<Puzzle>>> {
        let (level, replay) = (self.coach_level(None), self.replays.recorded(id));
        let (jobs, history) = (self.jobs.clone(), self.history.clone());
        Pending::new(async move {
            let Replay::Twenty48(game) = replay.await? else { return None };
            let (mut job, mut report) =
                (jobs.review(&game, level.await.level()), Report::new(&game));
            while !report.is_complete() {
                report.extend(std::future::poll_fn(|_| job.poll()).await?);
            }
            Some(keep_review(&history, id, &game, &report).await)
        })
    }

    /// Has `puzzles` come back to the player until they have been learned.
    pub fn remember_mistakes(&mut self, puzzles: Vec<Puzzle>) {
        if !puzzles.is_empty() {
            let mut training = self.preferences.get::<Training>();
            training.add_mistakes(puzzles, self.clock().now());
            self.preferences.set(&training);
        }
    }

    /// What the player's recent games say of them, of one mode or of all.
    pub fn insights(&self, mode: Option<Mode>) -> Pending<Insights> {
        let recent =
            move |db: &mut Database, player: &_| db.history(player, mode, 0, Insights::GAMES);
        let (games, save) = (self.history.ask(recent), self.save.clone());
        Pending::new(async move {
            let mut insights = Insights::of(&games.await);
            insights.unreviewed.retain(|&id| !save.can_still_rank(id));
            insights
        })
    }
}

/// Only whole games on the usual board tell how far a player gets.
fn usual_level(games: &[PastGame]) -> Option<Level> {
    let is_usual = |settings: &Settings| {
        let is_plain = matches!(settings.mode(), Mode::Classic | Mode::Custom | Mode::Daily);
        is_plain && settings.size() == Size::CLASSIC && settings.layout().is_none()
    };
    let tells = |game: &&PastGame| {
        is_usual(&game.settings) && game.outcome != Outcome::Unfinished && !game.autoplayed
    };
    Level::of_results(games.iter().filter(tells).filter_map(|game| game.tile).take(GAMES_FOR_LEVEL))
}

fn keep_review(
    history: &History,
    id: GameId,
    game: &Game,
    report: &Report,
) -> Pending<Vec<Puzzle>> {
    let tallies = report.habits().iter().map(|(theme, habit)| {
        (theme.name().to_owned(), MistakeTally { count: habit.count as u32, cost: habit.cost })
    });
    let accuracy = report.accuracy().map(|accuracy| accuracy as f32);
    let is_own = history.keep_review(id, accuracy, Mistakes(tallies.collect()));
    let puzzles = if game.is_autoplayed() { Vec::new() } else { report.puzzles(game) };
    Pending::new(async { if is_own.await == Some(true) { puzzles } else { Vec::new() } })
}
