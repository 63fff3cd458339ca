use std::sync::Arc;
use std::time::Duration;

use records::{Access, Chores, GameId, Keeper, Slot};
use twenty48::{Action, Game, Help, Mark, Settings};

use crate::games::{play_on, played};
use crate::{at, save_of};

/// A keeper with a game in play, and what it has asked for.
struct Table {
    keeper: Keeper,
    id: GameId,
    game: Game,
    /// The move count of each save and of each record.
    saves: Vec<u64>,
    records: Vec<u64>,
}

impl Table {
    fn new(slot: Slot, autosave: bool) -> Self {
        let mut keeper = Keeper::default();
        keeper.switch_to(slot);
        keeper.set_autosave(autosave);
        let (id, game) = (GameId::generate(), played(Settings::CLASSIC, 1, 0));
        let mut table = Self { keeper, id, game, saves: Vec::new(), records: Vec::new() };
        table.track();
        table
    }

    fn note(&mut self, Chores { save, record }: Chores) {
        self.saves.extend(save.map(|save| save.game.moves()));
        self.records.extend(record.map(|record| record.game.moves()));
    }

    fn track(&mut self) {
        let chores = self.keeper.track(self.id, &self.game, at(0));
        self.note(chores);
    }

    fn play(&mut self, moves: usize) {
        for _ in 0..moves {
            play_on(&mut self.game, 1);
            self.track();
        }
    }

    fn save(&mut self) {
        let chores = self.keeper.save(at(0));
        self.note(chores);
    }

    fn leave(&mut self) {
        let chores = self.keeper.leave(at(0));
        self.note(chores);
    }

    fn resume(&mut self) {
        (self.id, self.game) = self.keeper.resume().unwrap();
        self.track();
    }
}

fn holding(moves: usize) -> Slot {
    let save = Arc::new(save_of(played(Settings::CLASSIC, 9, moves)));
    Slot::Holds { furthest: save.game.progress(), save }
}

#[test]
fn autosave_comes_at_the_first_move_every_30_seconds_of_play_and_on_leaving() {
    let mut table = Table::new(Slot::Empty, true);
    table.play(70);
    assert!(!table.keeper.would_lose_progress());
    table.leave();
    assert_eq!(table.saves, [1, 31, 61, 70]);
    assert_eq!(table.records, table.saves);
}

#[test]
fn a_game_that_was_not_played_writes_nothing() {
    let mut table = Table::new(holding(10), true);
    table.keeper.answer(true);
    table.leave();
    table.resume();
    table.leave();
    assert_eq!((table.saves, table.records), (vec![], vec![]));
}

#[test]
fn rule_18_the_record_is_updated_when_the_game_is_won_and_when_it_is_lost() {
    let mut table = Table::new(Slot::Empty, true);
    table.leave();
    table.game = played(Settings::Classic { target: "32".parse().unwrap() }, 1, 0);
    table.track();
    for reached in [Game::has_won, Game::is_over] {
        while !reached(&table.game) {
            table.play(1);
        }
        assert_eq!(table.records.last(), Some(&table.game.moves()));
    }
    assert!(table.keeper.unfinished().is_none());
}

#[test]
fn a_guest_is_recorded_but_never_saved() {
    let mut table = Table::new(Slot::Guest, true);
    table.play(5);
    table.save();
    assert_eq!((table.keeper.access(), table.keeper.would_lose_progress()), (Access::Guest, true));
    table.leave();
    assert_eq!((table.saves, table.records), (vec![], vec![1, 5]));
}

#[test]
fn another_games_unfinished_save_is_replaced_only_after_a_yes() {
    let mut table = Table::new(holding(10), true);
    table.play(35);
    table.save();
    assert!(table.keeper.should_ask());

    table.keeper.answer(false);
    table.play(35);
    table.save();
    assert_eq!((table.keeper.access(), table.keeper.should_ask()), (Access::Declined, false));
    assert!(table.saves.is_empty() && table.keeper.would_lose_progress());

    table.keeper.answer(true);
    table.leave();
    assert_eq!(table.saves, [70]);
}

#[test]
fn a_finished_save_is_replaced_without_a_question_and_a_blocked_one_never() {
    for (slot, saves) in [(holding(10_000), vec![1]), (Slot::Blocked, vec![])] {
        let mut table = Table::new(slot, true);
        table.play(1);
        assert!(!table.keeper.should_ask());
        assert_eq!(table.saves, saves);
    }
}

#[test]
fn a_guests_game_carried_through_login_asks_before_it_replaces() {
    let mut table = Table::new(Slot::Guest, true);
    table.play(5);
    table.keeper.answer(true);
    table.keeper.switch_to(holding(10));
    assert!(table.keeper.should_ask());
    table.leave();
    assert_eq!((table.saves, table.records), (vec![], vec![1, 5]));
}

#[test]
fn with_autosave_off_the_save_is_a_checkpoint() {
    let mut table = Table::new(Slot::Empty, false);
    table.play(5);
    table.save();
    assert!(!table.keeper.would_lose_progress());
    table.play(40);
    assert!(table.keeper.would_lose_progress());
    table.leave();
    assert_eq!(table.saves, [5]);
}

#[test]
fn rule_18_loading_a_save_that_was_played_past_marks_the_game() {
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
    table.keeper.set_written(false);
    assert!(table.keeper.would_lose_progress());
    table.leave();
    table.leave();
    assert!(table.keeper.would_lose_progress());
    table.keeper.set_written(true);
    table.leave();
    assert_eq!(table.saves, [1, 1, 1]);
}

#[test]
fn rule_18_a_save_that_was_played_past_goes_on_as_a_new_game_that_owns_the_save() {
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
fn trying_again_counts_only_once_a_step_is_made() {
    for (moves, kept) in [(0, vec![]), (1, vec![21])] {
        let mut table = Table::new(Slot::Empty, true);
        table.leave();
        table.game = played(Settings::CLASSIC, 1, 30).try_again_from(20);
        table.track();
        table.game.apply(Action::Tick(Duration::from_secs(5))).unwrap();
        table.track();
        table.play(moves);
        assert_eq!(table.keeper.is_played(), moves > 0);
        assert_eq!(table.saves, kept, "its first step is saved at once");
        table.leave();
        assert_eq!((&table.saves, &table.records), (&kept, &kept));
    }
}

#[test]
fn a_game_can_still_rank_while_it_is_in_play_or_waits_in_the_save() {
    for (autosave, waits) in [(true, true), (false, false)] {
        let mut table = Table::new(Slot::Empty, autosave);
        table.play(5);
        table.save();
        table.play(1);
        assert!(table.keeper.can_still_rank(table.id));
        table.leave();
        assert_eq!(table.keeper.can_still_rank(table.id), waits);
        assert_eq!(table.keeper.next_game_must_ask(), autosave);
    }
}

#[test]
fn an_assisted_checkpoint_branches_only_if_it_was_played_past() {
    for (moves, undos, branches) in [(0, 0, false), (0, 1, false), (2, 0, true)] {
        let mut table = Table::new(Slot::Empty, false);
        table.play(5);
        table.game.apply(Action::Undo).unwrap();
        table.track();
        table.save();
        table.play(moves);
        (0..undos).for_each(|_| drop(table.game.apply(Action::Undo)));
        table.track();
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
    table.game.apply(Action::Move(way)).unwrap();
    for (seconds, saves) in [(29, vec![1]), (30, vec![1, 2]), (90, vec![1, 2])] {
        let chores = table.keeper.track(table.id, &table.game, at(seconds));
        table.note(chores);
        assert_eq!(table.saves, saves);
    }
}

#[test]
fn a_record_that_the_database_refused_is_written_on_leaving() {
    let mut table = Table::new(Slot::Guest, true);
    table.play(1);
    table.keeper.record_again(table.id);
    table.leave();
    assert_eq!(table.records, [1, 1]);
}
