//! The analysis board: any position with the value of each move, for following a game that is being
//! played somewhere else. It never touches the save.

mod cells;
mod kept;
mod moves;
mod places;
mod set_up;

use egui::{Event, Key, Rect, Ui, ViewportCommand};
use session::Pending;
use twenty48::{AnalysisBoard, Board, Direction, Hand, Position, Refusal, Size};
use twenty48_ai::Hint;
use twenty48_ai::review::Basis;
use ui_kit::keys::{self, Shortcut};
use ui_kit::layout::Cut;
use ui_kit::text::number;
use ui_kit::theme::{TextStyle, Theme, Tone};
use ui_kit::tr;
use ui_kit::widgets::{Button, Label, Stat, announce};

use self::kept::Kept;
use self::places::Places;
use self::set_up::SetUp;
use crate::screen::{Cx, Header, Request, Screen};
use crate::views::game_opener::pasted_text;
use crate::views::twenty48::coach::LevelPicker;
use crate::views::twenty48::coach::words::joined;
use crate::views::twenty48::{Animation, words};

const STEP_BACK: Shortcut = Shortcut::key(Key::Backspace);

pub fn open(board: Option<Board>, cx: &mut Cx<'_>) -> Box<dyn Screen> {
    let start = board.unwrap_or_else(|| Board::empty(Size::CLASSIC));
    Box::new(AnalysisScreen {
        analysis: AnalysisBoard::new(start),
        hint: judge(start, cx),
        level: LevelPicker::new(cx.session, None),
        animation: Animation::default(),
        set_up: board.is_none().then(|| SetUp::new(start)),
        kept: Kept::default(),
        is_leaving: false,
    })
}

/// What a key, a tap or a swipe asks for.
#[derive(Clone, Copy)]
enum Intent {
    Slide(Direction),
    Place(Position),
    StepBack,
    Edit,
    Paste,
    Copy,
    Keep,
}

/// The board, and what the AI makes of it.
struct AnalysisScreen {
    analysis: AnalysisBoard,
    /// On [`AnalysisBoard::position`].
    hint: Pending<Option<Hint>>,
    level: LevelPicker,
    animation: Animation,
    /// The position that is being painted, in place of all else.
    set_up: Option<SetUp>,
    kept: Kept,
    /// Whether the player is being asked about moves that are not kept.
    is_leaving: bool,
}

/// Asks for the value of each move, which is help in any ranked game that stands there.
fn judge(board: Board, cx: &mut Cx<'_>) -> Pending<Option<Hint>> {
    if board.is_stuck() {
        return Pending::new(async { None });
    }
    cx.session.save.note_analysed(&board);
    cx.session.hint(board, Hand::default())
}

impl Screen for AnalysisScreen {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) -> Option<Request> {
        let judged = self.analysis.position();
        self.take_paste(ui, cx);
        let title = if self.set_up.is_some() { "analysis-set-up" } else { "analysis-title" };
        let (body, request, asks_level) =
            Header::new(tr!(ui, title)).show_with(ui, cx, self.level.header_label(ui));
        self.level.is_open |= asks_level;
        let has_new_level = self.level.show(ui, cx.session);
        let request = request.or_else(|| Shortcut::ESCAPE.pressed(ui).then_some(Request::Back));
        match self.set_up.as_mut().map(|set_up| set_up.show(ui, body)) {
            Some(None) => {}
            Some(Some(board)) => self.go_on_from(board, ui),
            None => self.follow(ui, body, cx),
        }
        if self.analysis.position() != judged || has_new_level {
            self.hint = judge(self.analysis.position(), cx);
        }
        if self.is_leaving {
            let leaves = self.kept.ask(ui, &self.analysis, cx)?;
            self.is_leaving = false;
            return leaves.then_some(Request::Back);
        }
        request.filter(|request| !matches!(request, Request::Back) || self.go_back())
    }

    fn uncovered(&mut self, cx: &mut Cx<'_>) {
        // Another player may have logged in, with a saved game that stands here.
        self.level = LevelPicker::new(cx.session, None);
        self.hint = judge(self.analysis.position(), cx);
    }

    /// Quitting asks no question, so it keeps what the player had no chance to.
    fn close(&mut self, cx: &mut Cx<'_>) {
        self.kept.keep(&self.analysis, &cx.session.history);
    }
}

impl AnalysisScreen {
    /// Takes one step toward leaving, and tells whether it was the last.
    fn go_back(&mut self) -> bool {
        let has_position = self.analysis.position().largest_tile().is_some();
        if self.set_up.take_if(|_| has_position).is_some() {
            return false;
        }
        self.is_leaving = self.kept.lacks_some_of(&self.analysis);
        !self.is_leaving
    }

    fn take_paste(&mut self, ui: &Ui, cx: &mut Cx<'_>) {
        match pasted_text(ui).map(|text| Board::read(&text)) {
            Some(Ok(board)) => self.go_on_from(board, ui),
            Some(Err(error)) => cx.toasts.add(Tone::Warning, words::read_error(ui, &error)),
            None => {}
        }
    }

    fn go_on_from(&mut self, board: Board, ui: &Ui) {
        self.analysis.set_up(board);
        (self.set_up, self.animation) = (None, Animation::default());
        keys::drop_focus(ui);
    }

    fn follow(&mut self, ui: &mut Ui, body: Rect, cx: &mut Cx<'_>) {
        let judged = self.analysis.position();
        self.take_keys(ui, cx);
        let (places, shown) = (Places::within(ui, body, judged.size()), self.analysis.shown());
        // Keys may have gone on to a position that has not been asked about yet.
        let hint =
            self.hint.get().copied().flatten().filter(|_| self.analysis.position() == judged);
        self.animation.paint(ui.painter(), &places.board, &shown);
        places.board.describe(ui, &shown);
        let touched = cells::show(ui, &places.board, &self.analysis);
        self.status(ui, &places, hint);
        let slid = moves::show(ui, places.moves, &self.analysis, hint).map(Intent::Slide);
        if let Some(intent) = self.tools(ui, places.tools).or(slid).or(touched) {
            self.carry_out(intent, cx);
        }
    }

    /// Keys are taken one by one, since what a key means depends on the one before it.
    fn take_keys(&mut self, ui: &Ui, cx: &mut Cx<'_>) {
        if !keys::is_listening(ui) {
            return;
        }
        for event in ui.input(|input| input.events.clone()) {
            let is_undo =
                [STEP_BACK, Shortcut::command(Key::Z)].iter().any(|it| it.is_pressed_by(&event));
            let intent = (is_undo.then_some(Intent::StepBack))
                .or((event == Event::Copy).then_some(Intent::Copy))
                .or(moves::typed(&event).map(Intent::Slide))
                .or_else(|| cells::typed(&event, &self.analysis).map(Intent::Place));
            if let Some(intent) = intent {
                keys::drop_focus(ui);
                self.carry_out(intent, cx);
            }
        }
    }

    fn carry_out(&mut self, intent: Intent, cx: &mut Cx<'_>) {
        cx.egui.request_repaint();
        match intent {
            Intent::Slide(direction) => self.slide(direction, cx),
            // Only open cells are offered, and there is nothing to say if there is no step back.
            Intent::Place(at) => _ = self.analysis.place(at),
            Intent::StepBack => {
                _ = self.analysis.step_back();
                self.animation = Animation::default();
            }
            Intent::Edit => self.set_up = Some(SetUp::new(self.analysis.shown())),
            Intent::Paste => cx.egui.send_viewport_cmd(ViewportCommand::RequestPaste),
            Intent::Copy => {
                cx.egui.copy_text(self.analysis.shown().to_string());
                cx.toasts.add(Tone::Info, tr!(cx.egui, "analysis-copied"));
            }
            Intent::Keep => {
                let is_kept = self.kept.keep(&self.analysis, &cx.session.history);
                cx.toasts.add(
                    Tone::Info,
                    tr!(cx.egui, if is_kept { "open-kept" } else { "analysis-not-kept" }),
                );
            }
        }
    }

    fn slide(&mut self, direction: Direction, cx: &mut Cx<'_>) {
        let (movements, now) = (self.analysis.position().movements(direction), cx.egui.time());
        match self.analysis.slide(direction) {
            Ok(()) => {
                let slid = twenty48::Event::Slid { direction, movements, gained: 0 };
                self.animation = Animation::of(&[slid], &self.analysis.shown(), now);
            }
            Err(Refusal::TileNeeded) => {
                cx.toasts.add(Tone::Warning, tr!(cx.egui, "analysis-tile-first"));
            }
            Err(_) => self.animation = Animation::nudge(direction, now),
        }
    }

    fn status(&self, ui: &mut Ui, places: &Places, hint: Option<Hint>) {
        let (analysis, Theme { colours, sizes, .. }) = (&self.analysis, Theme::of(ui));
        if let Some([moves, score]) = places.stats.map(|rect| rect.columns::<2>(sizes.gap)) {
            Stat::new(tr!(ui, "watch-moves"), number(analysis.moves())).at(ui, moves);
            Stat::new(tr!(ui, "watch-score"), number(analysis.score())).at(ui, score);
        }
        let number = analysis.moves() + 1;
        let (text, colour) = match (analysis.waiting(), analysis.newest_tile()) {
            (Some(_), _) => (tr!(ui, "analysis-where"), colours.info),
            _ if analysis.position().is_stuck() => (tr!(ui, "analysis-stuck"), colours.warning),
            (None, Some(_)) => (tr!(ui, "analysis-move-or-correct", number = number), colours.dim),
            (None, None) => (tr!(ui, "analysis-move", number = number), colours.dim),
        };
        announce(ui, "analysis", &text);
        let is_rough =
            hint.and_then(|hint| hint.opinion).is_some_and(|it| it.basis == Basis::RuleOfThumb);
        let caveat = (is_rough && analysis.newest_tile().is_none() && analysis.waiting().is_none())
            .then(|| tr!(ui, "coach-rule-of-thumb"));
        let text = joined(ui, [text].into_iter().chain(caveat));
        Label::new(text, TextStyle::DETAIL)
            .colour(colour)
            .wrapped()
            .centred()
            .at(ui, places.prompt);
    }

    fn tools(&self, ui: &mut Ui, places: [Rect; 4]) -> Option<Intent> {
        let (button, key) = (|name| Button::new(tr!(ui, name)), Shortcut::command);
        let back = button("analysis-step-back").shows_key(key(Key::Z));
        let keep = button("analysis-keep").shortcut(key(Key::S));
        let tools = [
            (back.enabled(self.analysis.can_step_back()), Intent::StepBack),
            (button("analysis-edit").shortcut(Shortcut::key(Key::F2)), Intent::Edit),
            (button("editor-paste").shows_key(key(Key::V)), Intent::Paste),
            (keep.enabled(self.analysis.can_step_back()), Intent::Keep),
        ];
        let pressed =
            |((button, intent), rect): ((Button, _), _)| button.at(ui, rect).then_some(intent);
        tools.into_iter().zip(places).map(pressed).fold(None, Option::or)
    }
}
