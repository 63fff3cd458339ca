//! One position to try. Each try is judged, and any move that is good enough ends it.

use egui::{Key, Rect, Ui};
use twenty48::{Board, Direction, Event};
use twenty48_ai::review::{Grade, Opinion, Purpose, Reason};
use ui_kit::keys::{self, Shortcut};
use ui_kit::theme::Theme;
use ui_kit::tr;
use ui_kit::widgets::{Button, Icon, button_row};

use super::places::Places;
use super::remark::Remark;
use crate::cue::Cue;
use crate::screen::{Cx, Mistake, Request, Route};
use crate::views::twenty48::coach::words::{self, way};
use crate::views::twenty48::coach::{marks, reasons};
use crate::views::twenty48::steering::Swipes;
use crate::views::twenty48::words::direction_name;
use crate::views::twenty48::{Animation, BoardView};

/// The seconds for which a wrong move stays on the board.
const WRONG_MOVE_SHOWN: f64 = 1.4;

/// A position, and how far the player has come with it.
pub struct Exercise {
    board: Board,
    opinion: Opinion,
    /// The wrong move that was made in the game, or else the one that tempts most, with why.
    tempting: Option<(Direction, Reason)>,
    purpose: Purpose,
    /// Whether that is marked on the board from the start.
    shows_tempting: bool,
    state: State,
    /// The last move that was not good enough, with why.
    wrong: Option<(Direction, Reason)>,
    /// The board after the move on show, and when that was made.
    slid: Option<(Board, f64)>,
    animation: Animation,
    swipes: Swipes,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Untried,
    Tried,
    Solved(Direction),
    Revealed,
}

impl Exercise {
    /// With the move that was `played` there, if it is from a game.
    pub fn new(board: Board, opinion: Opinion, played: Option<Direction>, now: f64) -> Self {
        let explained = |way| (way, Reason::explain(&board, way, opinion.best));
        let (tempting, shows_tempting) =
            (played.or(opinion.runner_up()).map(explained), played.is_some());
        let (animation, swipes) = (Animation::deal(&board, now), Swipes::default());
        Self {
            board,
            opinion,
            tempting,
            purpose: Purpose::of(&board, &opinion),
            shows_tempting,
            state: State::Untried,
            wrong: None,
            slid: None,
            animation,
            swipes,
        }
    }

    pub fn is_over(&self) -> bool {
        matches!(self.state, State::Solved(_) | State::Revealed)
    }

    /// Draws the board and the directions, and judges any try. Tells whether the first succeeded,
    /// on the frame on which it is made.
    pub fn show(&mut self, ui: &mut Ui, places: &Places, cx: &Cx<'_>) -> Option<bool> {
        let was_untried = self.state == State::Untried;
        let steered = if self.is_over() { None } else { self.swipes.take_move(ui) };
        if let Some(direction) = self.directions(ui, places.directions).or(steered) {
            self.try_move(direction, cx);
        }
        self.paint(ui, &BoardView::fit(places.board, self.board.size()));
        (was_untried && self.state != State::Untried).then_some(self.is_over())
    }

    /// Gives the answer away. Tells whether that takes the place of the first try.
    pub fn reveal(&mut self, ui: &Ui) -> bool {
        keys::drop_focus(ui);
        (self.slid, self.animation) = (None, Animation::default());
        std::mem::replace(&mut self.state, State::Revealed) == State::Untried
    }

    /// The button that gives the answer away, or once that is known shows why it is right.
    pub fn help_button(&self, ui: &Ui) -> Button {
        let name = if self.is_over() { "why-show" } else { "exercise-show-answer" };
        Button::new(tr!(ui, name)).shortcut(Shortcut::key(Key::F2))
    }

    /// Sets the answer against the player's last wrong try, or else against the move that tempts.
    pub fn show_why(&self) -> Option<Request> {
        let played = self.wrong.or(self.tempting)?.0;
        let mistake = Mistake { board: self.board, played, opinion: self.opinion };
        Some(Request::Open(Route::Why2048(Box::new(mistake))))
    }

    /// What there is to say once the player has tried, or has asked for the answer.
    pub fn remark(&self, ui: &Ui) -> Option<Remark> {
        let best = self.opinion.best;
        let (direction, key, detail) = match self.state {
            State::Untried => return None,
            State::Tried => {
                self.wrong.map(|(wrong, why)| (wrong, "exercise-wrong", reasons::fault(ui, why)))?
            }
            State::Revealed => (best, "exercise-answer", self.praise(ui)),
            State::Solved(found) if found == best => (best, "exercise-right", self.praise(ui)),
            State::Solved(found) if self.opinion.grade(found) == Some(Grade::Best) => {
                (found, "exercise-right", tr!(ui, "review-why-best"))
            }
            State::Solved(found) => {
                (found, "exercise-good-enough", tr!(ui, "review-why-good", best = way(ui, best)))
            }
        };
        let headline = tr!(ui, key, way = way(ui, direction));
        let (grade, remark) = (self.opinion.grade(direction), Remark::new(headline, detail));
        Some(Remark { grade, tip: self.tip(ui).unwrap_or_default(), ..remark })
    }

    /// What the best move spares the player, and where there is room also what it does.
    fn praise(&self, ui: &Ui) -> String {
        let purpose = words::purpose(ui, self.purpose);
        let avoided = self.tempting.map(|(wrong, why)| {
            tr!(ui, "fault-avoided", way = way(ui, wrong), fault = reasons::clause(ui, why))
        });
        words::joined(
            ui,
            (!Theme::of(ui).sizes.is_phone()).then_some(purpose).into_iter().chain(avoided),
        )
    }

    fn tip(&self, ui: &Ui) -> Option<String> {
        let theme = self.tempting.filter(|_| self.is_over())?.1.theme()?;
        Some(tr!(ui, "exercise-tip", advice = words::theme(ui, theme).advice))
    }

    fn try_move(&mut self, direction: Direction, cx: &Cx<'_>) {
        let now = cx.egui.time();
        let Some(slide) = self.board.slide(direction) else {
            (self.slid, self.animation) = (None, Animation::nudge(direction, now));
            return cx.sound.play(Cue::Blocked);
        };
        self.slid = Some((slide.board, now));
        self.animation = Animation::of(&[self.slide_event(direction)], &slide.board, now);
        if self.opinion.accepts(direction) {
            self.state = State::Solved(direction);
            keys::drop_focus(cx.egui);
            cx.sound.play(Cue::Catch);
        } else {
            let reason = Reason::explain(&self.board, direction, self.opinion.best);
            (self.state, self.wrong) = (State::Tried, Some((direction, reason)));
            cx.sound.play(Cue::Undo);
        }
    }

    fn slide_event(&self, direction: Direction) -> Event {
        Event::Slid { direction, movements: self.board.movements(direction), gained: 0 }
    }

    /// A wrong move slides back by itself, so that the next try needs no button.
    fn take_back_when_due(&mut self, ui: &Ui) {
        let (State::Tried, Some((_, at)), Some((wrong, _))) = (self.state, self.slid, self.wrong)
        else {
            return;
        };
        let left = at + WRONG_MOVE_SHOWN - ui.time();
        if left > 0.0 {
            return ui.request_repaint_after_secs(left as f32);
        }
        let undone = Event::Undone(vec![self.slide_event(wrong)]);
        (self.slid, self.animation) = (None, Animation::of(&[undone], &self.board, ui.time()));
    }

    fn paint(&mut self, ui: &mut Ui, view: &BoardView) {
        self.take_back_when_due(ui);
        let board = self.slid.map_or(self.board, |(slid, _)| slid);
        self.animation.paint(ui.painter(), view, &board);
        view.describe(ui, &board);
        let marked = match self.state {
            State::Solved(found) => Some(found),
            State::Revealed => Some(self.opinion.best),
            State::Tried => self.wrong.map(|(wrong, _)| wrong),
            State::Untried => self.tempting.filter(|_| self.shows_tempting).map(|(way, _)| way),
        };
        if let Some((direction, grade)) =
            marked.and_then(|way| Some((way, self.opinion.grade(way)?)))
        {
            marks::paint_arrow(ui.painter(), view, direction, grade);
        }
    }

    fn directions(&self, ui: &mut Ui, row: Rect) -> Option<Direction> {
        use Direction::{Down, Left, Right, Up};
        let button = |(direction, icon)| {
            let button = Button::new(direction_name(ui, direction)).icon(icon);
            (button.enabled(!self.is_over()), direction)
        };
        let buttons =
            [(Left, Icon::Left), (Up, Icon::Up), (Down, Icon::Down), (Right, Icon::Right)]
                .map(button);
        button_row(ui, row, buttons)
    }
}
