//! Undo and redo: a list of steps and a cursor.

use super::{given::Given, state::State};
use crate::{NewTile, Refusal, Snapshot, Step, Turn};

/// Reaching any position replays fewer steps than this, and a million steps keep a thousand states.
const STEPS_PER_CHECKPOINT: usize = 1024;

/// One line of play, and where on it the game stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct History {
    /// Those from `cursor` on have been undone.
    steps: Vec<Step>,
    /// One for each step if the tiles are given, and otherwise none.
    given: Vec<Given>,
    cursor: usize,
    /// The state at the start, and after each multiple of [`STEPS_PER_CHECKPOINT`].
    checkpoints: Vec<State>,
    current: State,
}

impl History {
    pub fn new(start: State) -> Self {
        let checkpoints = vec![start.clone()];
        Self { steps: Vec::new(), given: Vec::new(), cursor: 0, checkpoints, current: start }
    }

    pub fn now(&self) -> &Snapshot {
        &self.current.visible
    }

    pub fn cursor(&self) -> usize {
        self.cursor
    }

    /// Every step, the undone ones included.
    pub fn line(&self) -> &[Step] {
        &self.steps
    }

    /// What was given with each step of the line.
    pub fn given(&self) -> &[Given] {
        &self.given
    }

    fn given_tile(&self, index: usize) -> Option<NewTile> {
        self.given.get(index).map(|given| given.tile)
    }

    /// The state after `count` steps of the line, or at its end.
    pub fn state_at(&self, count: usize) -> State {
        let count = count.min(self.steps.len());
        let checkpoint = count / STEPS_PER_CHECKPOINT;
        let mut state = self.checkpoints[checkpoint].clone();
        for index in checkpoint * STEPS_PER_CHECKPOINT..count {
            state.retake(self.steps[index], self.given_tile(index));
        }
        state
    }

    /// Plays `step` in place of the undone steps, and hands those back.
    pub fn push(&mut self, step: Step, given: Option<Given>) -> Result<Vec<Step>, Refusal> {
        self.current.take(step, given.map(|given| given.tile))?;
        let dropped = self.drop_undone();
        self.steps.push(step);
        self.given.extend(given);
        self.cursor += 1;
        if self.cursor.is_multiple_of(STEPS_PER_CHECKPOINT) {
            self.checkpoints.push(self.current.clone());
        }
        Ok(dropped)
    }

    pub fn drop_undone(&mut self) -> Vec<Step> {
        self.checkpoints.truncate(self.cursor / STEPS_PER_CHECKPOINT + 1);
        self.given.truncate(self.cursor);
        self.steps.drain(self.cursor..).collect()
    }

    pub fn seek(&mut self, count: usize) {
        self.cursor = count.min(self.steps.len());
        self.current = self.state_at(self.cursor);
    }

    /// Steps back, and tells what was taken back.
    pub fn undo(&mut self) -> Option<Turn> {
        let after = *self.now();
        self.seek(self.cursor.checked_sub(1)?);
        Some(Turn { before: *self.now(), step: self.steps[self.cursor], after })
    }

    pub fn redo(&mut self) -> Option<Turn> {
        let (step, tile) = (*self.steps.get(self.cursor)?, self.given_tile(self.cursor));
        let turn = play(&mut self.current, step, tile);
        self.cursor += 1;
        Some(turn)
    }

    /// The turns from step `first` up to the cursor.
    pub fn turns_from(&self, first: usize) -> impl ExactSizeIterator<Item = Turn> {
        let first = first.min(self.cursor);
        let mut state = self.state_at(first);
        (first..self.cursor).map(move |i| play(&mut state, self.steps[i], self.given_tile(i)))
    }
}

fn play(state: &mut State, step: Step, given: Option<NewTile>) -> Turn {
    let before = state.visible;
    state.retake(step, given);
    Turn { before, step, after: state.visible }
}
