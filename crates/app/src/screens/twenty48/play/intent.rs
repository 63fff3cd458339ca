//! What the player can ask for, and how each intent is carried out.

use twenty48::{Action, Direction, Position, Prop};
use ui_kit::theme::Tone;
use ui_kit::tr;

use super::autoplay::Options;
use super::question::Question;
use super::saving::Occasion;
use super::{KnowsHowToPlay, KnowsProps, PlayScreen};
use crate::screen::{AccountPage, Cx, Played, Request, Route};

/// Something that a key, a gesture or a button stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    /// Slides the tiles, or moves the sight of a prop.
    Go(Direction),
    /// Goes straight to the rules.
    Act(Action),
    /// Takes up a prop, or puts it down again.
    TakeUp(Prop),
    AimAt(Position),
    /// Uses the prop where it is aimed.
    UseProp,
    /// Puts a prop down, or else pauses.
    Escape,
    Hint,
    ToggleAutoplay,
    /// The same two, knowing that the day's ranked attempt ends with them.
    HintAnyway,
    AutoplayAnyway,
    SetAutoplay(Options),
    /// Makes autoplay so many speeds faster.
    ChangeSpeed(isize),
    CopyBoard,
    Save,
    /// Starts again, asking first if there is anything to ask.
    NewGame,
    /// Starts again, knowing that unsaved moves will be lost.
    Abandon,
    /// The answer to whether another game's save may be replaced. `None` is Cancel.
    Replace(Occasion, Option<bool>),
    Ask(Question),
    /// Closes a dialog and does nothing more.
    Dismiss,
    LearnedHowToPlay,
    Register,
    LogIn,
    ChooseLevel,
    OpenSettings,
    Review,
    Share,
    Leave,
}

impl Intent {
    /// Whether its key is pressed with Ctrl. Such a key is never still in flight from play, so it
    /// works on the end screens at once.
    pub fn is_chord(self) -> bool {
        use Action::{Redo, Undo};
        matches!(self, Self::Act(Undo | Redo) | Self::CopyBoard | Self::Save | Self::NewGame)
    }
}

impl PlayScreen {
    pub(super) fn carry_out(&mut self, intent: Intent, cx: &mut Cx<'_>) -> Option<Request> {
        let round = &mut self.round;
        match intent {
            Intent::Hint | Intent::ToggleAutoplay if round.game.is_only_ranked_attempt() => {
                self.ask(Question::GiveUpRanking { for_autoplay: intent != Intent::Hint });
            }
            Intent::Go(direction) => round.go(direction, cx),
            Intent::Act(action) => round.act(action, cx),
            Intent::TakeUp(prop) => round.take_up(prop, cx),
            Intent::AimAt(position) => round.aim_at(position),
            Intent::UseProp => round.use_prop(cx),
            Intent::Escape if round.aim.is_some() => round.aim = None,
            Intent::Escape => self.ask(Question::Pause),
            Intent::Hint | Intent::HintAnyway => round.ask_for_hint(cx),
            Intent::ToggleAutoplay | Intent::AutoplayAnyway => round.toggle_autoplay(cx),
            Intent::SetAutoplay(options) => round.set_autoplay(options, cx),
            Intent::ChangeSpeed(by) => {
                round.set_autoplay(cx.session.preferences.get::<Options>().faster_by(by), cx);
            }
            Intent::CopyBoard => self.copy_board(cx),
            Intent::Save => self.save(cx),
            Intent::NewGame => self.new_game(cx),
            Intent::Abandon => self.abandon(cx),
            Intent::Replace(occasion, answer) => return self.answer_replace(occasion, answer, cx),
            Intent::Ask(question) => self.ask(question),
            Intent::Dismiss => {}
            Intent::LearnedHowToPlay => self.note_learned(cx),
            Intent::Register => return Some(self.fetch_account(AccountPage::Register)),
            Intent::LogIn => return Some(self.fetch_account(AccountPage::LogIn)),
            Intent::ChooseLevel => self.level.is_open = true,
            Intent::OpenSettings => return Some(Request::Open(Route::Settings)),
            Intent::Review => return Some(self.review()),
            Intent::Share => return Some(Request::Share),
            Intent::Leave => return Some(Request::Back),
        }
        None
    }

    fn note_learned(&self, cx: &mut Cx<'_>) {
        cx.session.preferences.set(&KnowsHowToPlay(true));
        if self.round.game.settings().mode().has_props() {
            cx.session.preferences.set(&KnowsProps(true));
        }
    }

    fn review(&self) -> Request {
        let game = &self.round.game;
        Request::Open(Route::Review2048(Played {
            game: Box::new(twenty48::Game::clone(game)),
            id: Some(game.id()),
        }))
    }

    fn copy_board(&self, cx: &mut Cx<'_>) {
        if !self.round.game.hides_board(false) {
            cx.egui.copy_text(self.round.game.board().to_string());
            cx.toasts.add(Tone::Good, tr!(cx.egui, "play-copied"));
        }
    }

    fn fetch_account(&mut self, page: AccountPage) -> Request {
        self.saves_on_return = true;
        Request::Open(Route::Accounts(page))
    }
}
