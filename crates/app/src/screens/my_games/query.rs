//! What these screens wait for from the records.

use records::{GameId, Replay};
use session::Pending;
use ui_kit::theme::Tone;
use ui_kit::tr;

use crate::screen::{Cx, DefenderPage, Played, Request, Route};
use crate::views::twenty48::Export;

/// Seconds until a long game is said to be being checked, and until that is said again.
const FIRST_SIGN: f64 = 0.4;
const LATER_SIGNS: f64 = 2.0;

/// The answer to a question that changes with the player's choices. The last answer stays until
/// the next has come, so nothing flickers, and an answer to an older question is dropped.
pub struct Query<Question, Answer> {
    asked: Option<(Question, Pending<Answer>)>,
    answer: Option<Answer>,
}

impl<Question, Answer> Default for Query<Question, Answer> {
    fn default() -> Self {
        Self { asked: None, answer: None }
    }
}

impl<Question: PartialEq, Answer: 'static> Query<Question, Answer> {
    /// The latest answer. Calls `ask` if `question` is not the one that was last asked.
    pub fn get(
        &mut self,
        question: Question,
        ask: impl FnOnce() -> Pending<Answer>,
    ) -> Option<&Answer> {
        self.asked.take_if(|(asked, _)| *asked != question);
        let (_, pending) = self.asked.get_or_insert_with(|| (question, ask()));
        if let Some(answer) = pending.take() {
            self.answer = Some(answer);
        }
        self.answer.as_ref()
    }

    /// Has the question asked again, because the records may have changed.
    pub fn refresh(&mut self) {
        self.asked = None;
    }
}

/// What can be done with a recorded game.
#[derive(Clone, Copy)]
pub enum Purpose {
    Review,
    Watch,
    Export,
    Delete,
}

/// Fetches a recorded game's replay, and then does with it what the player asked.
#[derive(Default)]
pub struct ReplayFetch {
    under_way: Option<(GameId, Purpose, Pending<Option<Replay>>)>,
    /// When the player is next told that the work goes on, in the frames' time.
    next_sign: f64,
    export: Export,
}

impl ReplayFetch {
    /// Starts on `chosen` if there is one, and returns the screen to open once a replay has come.
    pub fn run(&mut self, cx: &mut Cx<'_>, chosen: Option<(GameId, Purpose)>) -> Option<Request> {
        self.export.show(cx.egui, &cx.session.replays);
        if let Some((id, purpose)) = chosen {
            self.under_way = Some((id, purpose, cx.session.replays.recorded(id)));
            self.next_sign = cx.egui.time() + FIRST_SIGN;
        }
        let Some(replay) = self.under_way.as_mut()?.2.take() else {
            self.show_sign_of_work(cx);
            return None;
        };
        let (id, purpose, _) = self.under_way.take()?;
        let route = match (purpose, replay?) {
            (Purpose::Export, Replay::Twenty48(game)) => {
                self.export.begin(game, &cx.session.replays);
                cx.egui.request_repaint();
                return None;
            }
            (Purpose::Export, replay) => {
                cx.session.replays.export(replay);
                return None;
            }
            (Purpose::Review, Replay::Twenty48(game)) => {
                Route::Review2048(Played { game, id: Some(id) })
            }
            (Purpose::Review, Replay::Defender(game)) => {
                Route::Defender(DefenderPage::Debrief(Box::new(game)))
            }
            (_, replay) => Route::watching(replay, Some(id)),
        };
        Some(Request::Open(route))
    }

    fn show_sign_of_work(&mut self, cx: &mut Cx<'_>) {
        if cx.egui.time() >= self.next_sign {
            cx.toasts.add(Tone::Info, tr!(cx.egui, "history-checking"));
            self.next_sign = cx.egui.time() + LATER_SIGNS;
        }
        cx.egui.request_repaint_after_secs(FIRST_SIGN as f32);
    }
}
