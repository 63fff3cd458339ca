//! The one way in which a game changes.

use std::time::Duration;

use super::status::Victory;
use crate::{Action, Ending, Event, Game, GivenMove, Help, Refusal, Status, Step, Turn};

/// The events of an action, or why it was refused.
type Outcome = Result<Vec<Event>, Refusal>;

impl Game {
    /// Carries out `action` and tells what happened, or refuses it and changes nothing.
    pub fn apply(&mut self, action: Action) -> Result<Vec<Event>, Refusal> {
        let before = self.status();
        let mut events = match (action, before) {
            (Action::GivenMove(given), _) => self.play_given(given),
            (Action::Move(_) | Action::UseProp(_), Status::Won) => Err(Refusal::VictoryShowing),
            (Action::Move(_) | Action::UseProp(_) | Action::Autoplay(_), Status::Over(_)) => {
                Err(Refusal::GameOver)
            }
            (Action::Move(direction), _) => self.play(Step::Move(direction)).map(|t| t.events()),
            (Action::UseProp(usage), _) => self.play(Step::Prop(usage)).map(|turn| turn.events()),
            (Action::Autoplay(step), _) => self.autoplay(step),
            (Action::Undo, _) => self.undo(),
            (Action::Redo, _) => self.redo(),
            (Action::KeepPlaying, Status::Won) => Ok(self.keep_playing()),
            (Action::End, Status::OnlyProps) => Ok(self.give_up()),
            (Action::KeepPlaying | Action::End, _) => Err(Refusal::NotOffered),
            (Action::Tick(time), _) => self.tick(time),
            (Action::Assist(help), _) => Ok(self.assist(help).into_iter().collect()),
        }?;
        if self.now().won {
            self.note_victory();
        }
        events.extend(announcement(before, self.status()));
        Ok(events)
    }

    /// Whether [`Action::Undo`] would be accepted.
    pub fn can_undo(&self) -> bool {
        self.check_history_is_open().is_ok() && self.history.cursor() > 0
    }

    /// Whether [`Action::Redo`] would be accepted.
    pub fn can_redo(&self) -> bool {
        self.check_history_is_open().is_ok() && self.history.cursor() < self.history.line().len()
    }

    fn check_history_is_open(&self) -> Result<(), Refusal> {
        if !self.settings.mode().has_undo() {
            Err(Refusal::NoUndoInMode)
        } else if self.status() == Status::Over(Ending::TimeUp) {
            Err(Refusal::GameOver)
        } else {
            Ok(())
        }
    }

    fn play(&mut self, step: Step) -> Result<Turn, Refusal> {
        if self.source.is_some() {
            return Err(Refusal::TileNeeded);
        }
        let (before, cursor) = (*self.now(), self.history.cursor());
        let dropped = self.history.push(step, None)?;
        self.marks.branch(cursor, &dropped);
        Ok(Turn { before, step, after: *self.now() })
    }

    fn play_given(&mut self, played: GivenMove) -> Outcome {
        self.source.ok_or(Refusal::NotOffered)?;
        let (before, step, given) = (*self.now(), Step::Move(played.direction), played.given());
        self.history.push(step, Some(given))?;
        self.elapsed = self.elapsed.saturating_add(given.time().unwrap_or_default());
        if self.now().won {
            // The victory screen was for whoever played it.
            self.victory = Victory::Dismissed;
        }
        Ok(Turn { before, step, after: *self.now() }.events())
    }

    fn autoplay(&mut self, step: Step) -> Outcome {
        let index = self.history.cursor();
        let turn = self.play(step)?;
        self.leave_end_screens();
        self.marks.autoplay_from.get_or_insert(index);
        let mut events = turn.events();
        events.extend(self.assist_at(Help::Autoplay, index, turn.before));
        Ok(events)
    }

    fn undo(&mut self) -> Outcome {
        self.check_history_is_open()?;
        let played = self.history.cursor();
        let turn = self.history.undo().ok_or(Refusal::NothingToUndo)?;
        self.leave_end_screens();
        let mut events = vec![Event::Undone(turn.events())];
        events.extend(self.assist_at(Help::Undo, played, turn.after));
        Ok(events)
    }

    fn redo(&mut self) -> Outcome {
        self.check_history_is_open()?;
        let turn = self.history.redo().ok_or(Refusal::NothingToRedo)?;
        self.leave_end_screens();
        Ok(turn.events())
    }

    fn note_victory(&mut self) {
        if self.victory == Victory::NotYet {
            (self.victory, self.marks.won_by_autoplay) = (Victory::Showing, true);
        }
        // Making the target without autoplay, now or on a later try, makes the win the player's.
        self.marks.won_by_autoplay &= self.has_autoplayed_steps();
    }

    fn keep_playing(&mut self) -> Vec<Event> {
        self.leave_end_screens();
        Vec::new()
    }

    fn give_up(&mut self) -> Vec<Event> {
        self.gave_up = true;
        Vec::new()
    }

    fn leave_end_screens(&mut self) {
        self.gave_up = false;
        if self.victory == Victory::Showing {
            self.victory = Victory::Dismissed;
        }
    }

    fn tick(&mut self, time: Duration) -> Outcome {
        if !self.is_clock_running() {
            return Err(Refusal::ClockStopped);
        }
        let time = self.time_left().map_or(time, |left| left.min(time));
        self.elapsed = self.elapsed.saturating_add(time);
        Ok(Vec::new())
    }
}

/// The event that tells of a change of status.
fn announcement(before: Status, after: Status) -> Option<Event> {
    match after {
        _ if after == before => None,
        Status::Playing => None,
        Status::Won => Some(Event::Won),
        Status::OnlyProps => Some(Event::OnlyProps),
        Status::Over(ending) => Some(Event::Over(ending)),
    }
}
