use std::sync::Arc;
use std::time::Duration;

use records::{Access, DueWrites, GameId, SavePolicy, SaveWrite, Slot};
use twenty48::{Action, Date, Direction, Game, Help, Mark, Mode, Settings};

use crate::games::played;
use crate::{at, save_of};

/// A policy with a game in play, and what it has asked for.
struct Table {
    policy: SavePolicy,
    id: GameId,
    game: Game,
    second: i64,
    /// The move count of each whole save and of each record.
    saves: Vec<u64>,
    records: Vec<u64>,
    entries: usize,
    progress: Option<u64>,
}

impl Table {
    fn new(slot: Slot, autosave: bool) -> Self {
        let mut policy = SavePolicy::default();
        policy.switch_to(slot, at(0));
        policy.set_autosave(autosave);
        let (id, game, saves, records) =
            (GameId::generate(), played(Settings::CLASSIC, 1, 0), vec![], vec![]);
        let mut table =
            Self { policy, id, game, second: 0, saves, records, entries: 0, progress: None };
        table.begin(table.game.clone());
        table
    }

    fn note(&mut self, ask: impl FnOnce(&mut SavePolicy, records::Timestamp) -> DueWrites) {
        let DueWrites { save, record } = ask(&mut self.policy, at(self.second));
        match save {
            Some(SaveWrite::Whole(save)) => self.saves.push(save.game.moves()),
            Some(SaveWrite::Entry(_)) => self.entries += 1,
            Some(SaveWrite::Progress(_, progress)) => self.progress = Some(progress),
            None => {}
        }
        self.records.extend(record.map(|record| record.game.moves()));
    }

    fn begin(&mut self, game: Game) {
        let id = GameId::generate();
        self.note(|policy, now| policy.begin(id, &game, now));
        (self.id, self.game) = (id, game);
    }

    fn apply(&mut self, action: Action) -> bool {
        let is_taken = self.game.apply(action).is_ok();
        if is_taken {
            self.note(|policy, now| policy.follow(action, now));
        }
        is_taken
    }

    fn wait(&mut self, seconds: u32) {
        for _ in 0..seconds {
            self.second += 1;
            self.apply(Action::Tick(Duration::from_secs(1)));
            self.note(SavePolicy::poll);
        }
    }

    /// Plays a move a second.
    fn play(&mut self, moves: usize) {
        for _ in 0..moves {
            self.apply(Action::KeepPlaying);
            let liked = [Direction::Left, Direction::Down, Direction::Right, Direction::Up];
            assert!(liked.into_iter().any(|way| self.apply(Action::Move(way))));
            self.wait(1);
        }
    }

    fn answer(&mut self, may_replace: bool) {
        self.policy.answer(may_replace, at(self.second));
    }

    fn save(&mut self) {
        self.note(SavePolicy::save);
    }

    fn leave(&mut self) {
        self.note(SavePolicy::leave);
    }

    fn resume(&mut self) {
        (self.id, self.game) = self.policy.resume().unwrap();
    }
}

fn holding(moves: usize) -> Slot {
    let save = Arc::new(save_of(played(Settings::CLASSIC, 9, moves)));
    Slot::Holds { furthest: save.game.progress(), save }
}

#[test]
fn autosave_writes_the_first_move_whole_then_a_journal_and_the_whole_again_on_leaving() {
    let mut table = Table::new(Slot::Empty, true);
    table.play(60);
    assert!(!table.policy.would_lose_progress());
    assert_eq!(table.policy.saved().map(|save| &save.game), Some(&table.game));
    table.leave();
    assert_eq!((table.saves, table.entries, table.records), (vec![1, 60], 59, vec![1, 30, 60]));
}

#[test]
fn a_short_game_is_written_whole_once_its_journal_has_many_entries() {
    let mut table = Table::new(Slot::Empty, true);
    table.play(70);
    assert_eq!((table.saves, table.entries), (vec![1, 66], 68));
}

#[test]
fn an_idle_game_writes_nothing_unless_it_is_a_race() {
    for (mode, entries) in [(Mode::Classic, 0), (Mode::TimeAttack, 50)] {
        let mut table = Table::new(Slot::Empty, true);
        table.begin(played(Settings::usual(mode, Date::EPOCH), 1, 0));
        table.play(1);
        table.wait(100);
        assert_eq!((table.saves, table.entries), (vec![1], entries));
    }
}

#[test]
fn with_autosave_off_it_is_still_noted_how_far_the_saved_game_has_come() {
    let mut table = Table::new(Slot::Empty, false);
    table.play(5);
    table.save();
    table.play(2);
    assert_eq!((table.saves, table.entries, table.progress), (vec![5], 0, Some(7)));
}

#[test]
fn a_game_that_was_not_played_writes_nothing() {
    let mut table = Table::new(holding(10), true);
    table.answer(true);
    table.leave();
    table.resume();
    table.leave();
    assert_eq!((table.saves, table.records), (vec![], vec![]));
}

#[test]
fn the_record_is_updated_when_the_game_is_won_and_when_it_is_lost() {
    let mut table = Table::new(Slot::Empty, true);
    table.begin(played(Settings::Classic { target: "32".parse().unwrap() }, 1, 0));
    for reached in [Game::has_won, Game::is_over] {
        while !reached(&table.game) {
            table.play(1);
        }
        assert_eq!(table.records.last(), Some(&table.game.moves()));
    }
    assert!(table.policy.unfinished().is_none());
}

#[test]
fn a_guest_is_recorded_but_never_saved() {
    let mut table = Table::new(Slot::Guest, true);
    table.play(5);
    table.save();
    assert_eq!((table.policy.access(), table.policy.would_lose_progress()), (Access::Guest, true));
    table.leave();
    assert_eq!((table.saves, table.records), (vec![], vec![1, 5]));
}

#[test]
fn another_games_unfinished_save_is_replaced_only_after_a_yes() {
    let mut table = Table::new(holding(10), true);
    table.play(35);
    table.save();
    assert!(table.policy.should_ask());

    table.answer(false);
    table.play(35);
    table.save();
    assert_eq!((table.policy.access(), table.policy.should_ask()), (Access::Declined, false));
    assert!(table.saves.is_empty() && table.policy.would_lose_progress());

    table.answer(true);
    table.leave();
    assert_eq!(table.saves, [70]);
}

#[test]
fn a_finished_save_is_replaced_without_a_question_and_a_blocked_one_never() {
    for (slot, saves) in [(holding(10_000), vec![1]), (Slot::Blocked, vec![])] {
        let mut table = Table::new(slot, true);
        table.play(1);
        assert!(!table.policy.should_ask());
        assert_eq!(table.saves, saves);
    }
}

#[test]
fn a_guests_game_carried_through_login_asks_before_it_replaces() {
    let mut table = Table::new(Slot::Guest, true);
    table.play(5);
    table.answer(true);
    table.policy.switch_to(holding(10), at(5));
    assert!(table.policy.should_ask());
    table.leave();
    assert_eq!((table.saves, table.records), (vec![], vec![1, 5]));
}

#[test]
fn with_autosave_off_the_save_is_a_checkpoint() {
    let mut table = Table::new(Slot::Empty, false);
    table.play(5);
    table.save();
    assert!(!table.policy.would_lose_progress());
    table.play(40);
    assert!(table.policy.would_lose_progress());
    table.leave();
    assert_eq!(table.saves, [5]);
}

#[test]
fn loading_a_save_that_was_played_past_marks_the_game() {
    for (autosave, mark) in [(true, None), (false, Some(Mark::Assisted(Help::OldSave)))] {
        let mut table = Table::new(Slot::Empty, autosave);
        table.play(5);
        table.save();
        table.play(1);
        table.leave();
        table.resume();
        assert_eq!(table.game.mark(), mark);
    }
}

#[test]
fn a_save_that_the_disk_refused_counts_as_unsaved_and_is_tried_again() {
    let mut table = Table::new(Slot::Empty, true);
    table.play(1);
    table.policy.write_failed(at(1));
    assert!(table.policy.would_lose_progress());
    table.leave();
    table.leave();
    assert!(table.policy.would_lose_progress());
    table.policy.whole_write_succeeded();
    table.leave();
    assert_eq!(table.saves, [1, 1, 1]);
}

#[test]
fn a_save_that_was_played_past_goes_on_as_a_new_game_that_owns_the_save() {
    let mut table = Table::new(Slot::Empty, false);
    let first = table.id;
    table.play(5);
    table.save();
    table.play(3);
    table.leave();
    table.resume();
    table.leave();
    assert_eq!(table.records.last(), Some(&8));

    table.resume();
    table.play(1);
    table.save();
    assert_ne!(table.id, first);
    assert_eq!((table.saves, table.records.last()), (vec![5, 6], Some(&6)));
}

#[test]
fn trying_again_is_recorded_once_a_step_is_made_and_never_touches_the_save() {
    for (moves, recorded) in [(0, vec![]), (1, vec![21, 21])] {
        let mut table = Table::new(holding(10), true);
        table.begin(played(Settings::CLASSIC, 1, 30).try_again_from(20));
        table.wait(5);
        table.answer(true);
        table.play(moves);
        table.save();
        assert_eq!(
            (table.policy.is_played(), table.policy.access()),
            (moves > 0, Access::Practice)
        );
        table.leave();
        assert_eq!((table.saves, table.entries, table.records), (vec![], 0, recorded));
    }
}

#[test]
fn a_game_can_still_rank_while_it_is_in_play_or_waits_in_the_save() {
    for (autosave, waits) in [(true, true), (false, false)] {
        let mut table = Table::new(Slot::Empty, autosave);
        table.play(5);
        table.save();
        table.play(1);
        assert!(table.policy.can_still_rank(table.id));
        table.leave();
        assert_eq!(table.policy.can_still_rank(table.id), waits);
        assert_eq!(table.policy.next_game_must_ask(), autosave);
    }
}

#[test]
fn an_assisted_checkpoint_branches_only_if_it_was_played_past() {
    for (moves, undos, branches) in [(0, 0, false), (0, 1, false), (2, 0, true)] {
        let mut table = Table::new(Slot::Empty, false);
        table.play(5);
        table.apply(Action::Undo);
        table.save();
        table.play(moves);
        (0..undos).for_each(|_| assert!(table.apply(Action::Undo)));
        table.leave();
        let first = table.id;
        table.resume();
        assert_eq!(table.id != first, branches, "{moves} moves, {undos} undos");
    }
}

#[test]
fn a_game_that_moves_while_its_clock_is_held_is_autosaved_all_the_same() {
    let mut table = Table::new(Slot::Empty, true);
    table.play(1);
    let way = table.game.board().legal_moves().next().unwrap();
    table.apply(Action::Move(way));
    for (seconds, entries) in [(0, 0), (1, 1), (90, 1)] {
        table.second += seconds;
        table.note(SavePolicy::poll);
        assert_eq!(table.entries, entries);
    }
}
