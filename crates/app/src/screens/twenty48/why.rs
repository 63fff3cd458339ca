//! Show why: a worse move and a better one, played out side by side.

use egui::{Align2, Key, Rect, Ui, vec2};
use session::Pending;
use twenty48::{Board, Direction, Event};
use twenty48_ai::coach::{Comparison, Line, LineMove, Upshot};
use twenty48_ai::review::{Grade, Reason};
use ui_kit::keys::{self, Shortcut};
use ui_kit::layout::Cut;
use ui_kit::text::percent;
use ui_kit::theme::{TextStyle, Theme};
use ui_kit::tr;
use ui_kit::widgets::{Button, Icon, Label, announce, button_row, panel, progress_bar};

use crate::screen::{Cx, Header, Mistake, Request, Screen};
use crate::views::twenty48::coach::words::{joined, way};
use crate::views::twenty48::coach::{marks, reasons};
use crate::views::twenty48::words::direction_name;
use crate::views::twenty48::{Animation, BoardView};

/// The seconds from one move to the next: time to take in two boards.
const BEAT: f64 = 1.6;

pub fn open(mistake: &Mistake, cx: &Cx<'_>) -> Box<dyn Screen> {
    let Mistake { board, played, opinion, .. } = *mistake;
    Box::new(WhyScreen {
        mistake: *mistake,
        reason: Reason::explain(&board, played, opinion.best),
        comparison: cx.session.jobs.compare(board, [played, opinion.best], opinion.level),
        cursor: Cursor { moves: 0, since: None, is_playing: true, is_animated: false },
    })
}

/// Two lines of play, and how far they have been shown.
struct WhyScreen {
    mistake: Mistake,
    reason: Reason,
    comparison: Pending<Option<Comparison>>,
    cursor: Cursor,
}

/// The place in both lines.
#[derive(Clone, Copy)]
struct Cursor {
    /// How many moves have been made.
    moves: usize,
    /// When the last of them was, once there are lines to play.
    since: Option<f64>,
    is_playing: bool,
    is_animated: bool,
}

/// What a key or a button asks for.
#[derive(Clone, Copy)]
enum Intent {
    Back,
    On,
    Again,
    Leave,
}

impl Cursor {
    fn go(&mut self, moves: usize, is_playing: bool, now: f64) {
        *self = Self { is_animated: moves == self.moves + 1, moves, since: Some(now), is_playing };
    }

    fn play_on(&mut self, ui: &Ui, length: usize) {
        let now = ui.time();
        if self.is_playing && now >= *self.since.get_or_insert(now) + BEAT {
            self.go(self.moves + 1, self.moves + 1 < length, now);
        }
        if let Some(since) = self.since.filter(|_| self.is_playing) {
            ui.request_repaint_after_secs((since + BEAT - now) as f32);
        }
    }
}

impl Screen for WhyScreen {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) -> Option<Request> {
        let (Mistake { played, opinion, .. }, sizes) = (self.mistake, Theme::of(ui).sizes);
        let title = if sizes.is_narrow() { "why-title-short" } else { "why-title" };
        let (mut body, request) =
            Header::new(tr!(ui, title, best = way(ui, opinion.best))).show(ui, cx);
        let row = body.cut_bottom(sizes.control, sizes.gap);
        let answer = self.comparison.get().cloned();
        let text = match answer {
            Some(None) => tr!(ui, "why-failed"),
            _ => self.explanation(ui),
        };
        let text =
            Label::new(text, if sizes.is_phone() { TextStyle::DETAIL } else { TextStyle::TAGLINE });
        let text = text.wrapped().centred();
        let place = body.cut_top(text.size(ui.painter(), body.width()).y, sizes.gap);
        text.at(ui, place);

        let lines = answer.flatten().map(|it| [it.played, it.better]);
        let length = lines.iter().flatten().map(|line| line.moves.len()).max().unwrap_or(0);
        if length > 0 {
            self.cursor.play_on(ui, length);
        }
        let is_tall = body.height() > 1.25 * body.width();
        let rects: [Rect; 2] = if is_tall { body.rows(sizes.gap) } else { body.columns(sizes.gap) };
        for (index, (rect, first)) in rects.into_iter().zip([played, opinion.best]).enumerate() {
            self.side(ui, rect, first, lines.as_ref().map(|lines| &lines[index]));
        }
        let intent = typed(ui).or(buttons(ui, row, self.cursor.moves, length));
        intent.and_then(|intent| self.carry_out(intent, length, ui.time())).or(request)
    }
}

impl WhyScreen {
    fn carry_out(&mut self, intent: Intent, length: usize, now: f64) -> Option<Request> {
        let moves = self.cursor.moves;
        match intent {
            Intent::Leave => return Some(Request::Back),
            _ if length == 0 => {}
            Intent::Back => self.cursor.go(moves.saturating_sub(1), false, now),
            Intent::On => self.cursor.go((moves + 1).min(length), false, now),
            Intent::Again => self.cursor.go(0, true, now),
        }
        None
    }

    fn explanation(&self, ui: &Ui) -> String {
        let (Mistake { played, opinion, .. }, clause) =
            (self.mistake, reasons::clause(ui, self.reason));
        let fault = tr!(ui, "fault-of-move", way = way(ui, played), fault = clause);
        joined(ui, [fault, reasons::remedy(ui, self.reason, opinion.best)])
    }

    /// The panel of the line that begins with `first`.
    fn side(&self, ui: &mut Ui, rect: Rect, first: Direction, line: Option<&Line>) {
        let Mistake { board: start, opinion, .. } = self.mistake;
        let grade = opinion.grade(first).unwrap_or(Grade::Best);
        let (mut title, view, mut caption) = places(ui, rect, &start);
        let name = if first == opinion.best { "why-better" } else { "why-worse" };
        marks::paint_mark(ui.painter(), title.cut_left(16.0, 6.0).center(), 7.0, grade);
        Label::new(tr!(ui, name, way = way(ui, first)), TextStyle::STRONG).at(ui, title);

        let moves = line.map_or(&[][..], |line| &line.moves);
        let (made, to_come) = moves.split_at(self.cursor.moves.min(moves.len()));
        let board = made.last().map_or(start, |last| last.after);
        let last =
            made.last().filter(|_| self.cursor.is_animated && made.len() == self.cursor.moves);
        let since = self.cursor.since.unwrap_or_default();
        last.map(|last| animation(last, since)).unwrap_or_default().paint(
            ui.painter(),
            &view,
            &board,
        );
        view.describe(ui, &board);
        match made.last().and_then(LineMove::new_tile) {
            Some(new) => view.paint_ring(ui.painter(), new.at, Theme::of(ui).colours.info),
            None => marks::paint_arrow(ui.painter(), &view, first, grade),
        }
        outlook(ui, caption.cut_top(20.0, 4.0), made.last(), grade);
        let upshot =
            line.filter(|_| to_come.is_empty()).map(|line| upshot(ui, line.upshot, &board));
        let text = joined(ui, [narration(ui, made)].into_iter().chain(upshot));
        announce(ui, name, &text);
        let style = if Theme::of(ui).sizes.is_phone() { TextStyle::SMALL } else { TextStyle::BODY };
        Label::new(text, style).dim().wrapped().align(Align2::LEFT_TOP).at(ui, caption);
    }
}

/// Draws a line's panel, and gives the places of its title, its board and its caption.
fn places(ui: &Ui, rect: Rect, board: &Board) -> (Rect, BoardView, Rect) {
    const NARROWEST_WORDS: f32 = 132.0;
    let (sizes, mut room) = (Theme::of(ui).sizes, panel(ui, rect));
    let (title, tray, caption) = if sizes.is_phone() && room.width() > room.height() {
        let tray =
            room.cut_left(room.height().min(room.width() - NARROWEST_WORDS - sizes.gap), sizes.gap);
        room = room.centre(vec2(room.width(), tray.width().max(200.0)));
        (room.cut_top(24.0, 4.0), tray, room)
    } else {
        let title = room.cut_top(26.0, 6.0);
        let words = if sizes.is_phone() { 150.0 } else { 70.0 };
        let tray = room.cut_top((room.height() - words - sizes.gap).min(room.width()), sizes.gap);
        (title, tray, room)
    };
    (title, BoardView::fit(tray, board.size()), caption)
}

/// The outlook after the last move `made`, in words and as a bar.
fn outlook(ui: &mut Ui, mut line: Rect, made: Option<&LineMove>, grade: Grade) {
    let Some(&LineMove { outlook, .. }) = made else { return };
    Label::new(tr!(ui, "review-outlook", outlook = percent(outlook)), TextStyle::TAG)
        .at(ui, line.cut_left(98.0, 0.0));
    if line.width() > 30.0 {
        let (bar, colour) = (
            line.centre(vec2(line.width(), 8.0)),
            marks::grade_colour(Theme::of(ui).colours, grade),
        );
        progress_bar(ui.painter(), bar, outlook, colour);
    }
}

fn animation(made: &LineMove, now: f64) -> Animation {
    let (direction, movements) = (made.direction, made.before.movements(made.direction));
    let slid = Event::Slid { direction, movements, gained: 0 };
    let events: Vec<_> = [slid].into_iter().chain(made.new_tile().map(Event::TileAdded)).collect();
    Animation::of(&events, &made.after, now)
}

/// `Up, and a 2 lands in a corner.`
fn narration(ui: &Ui, made: &[LineMove]) -> String {
    let Some((last, new)) = made.last().and_then(|last| Some((last, last.new_tile()?))) else {
        return tr!(ui, "why-start");
    };
    let size = last.after.size();
    let is_corner =
        Direction::ALL.iter().filter(|&&way| size.neighbour(new.at, way).is_none()).count() >= 2;
    let place = tr!(ui, if is_corner { "why-in-corner" } else { "why-at-ring" });
    let (key, way) = match made {
        [_] => ("why-first", direction_name(ui, last.direction)),
        _ => ("why-next", way(ui, last.direction)),
    };
    tr!(ui, key, way = way, tile = new.tile.to_string(), place = place)
}

fn upshot(ui: &Ui, upshot: Upshot, board: &Board) -> String {
    let (key, tile) = match upshot {
        Upshot::InCorner(tile) => ("why-kept", tile),
        Upshot::AwayFromHome(tile) => ("why-away", tile),
        Upshot::OutOfCorner(tile) => ("why-lost", tile),
        _ => return tr!(ui, "why-stuck"),
    };
    tr!(ui, key, tile = tile.to_string(), free = board.empty_count())
}

fn typed(ui: &Ui) -> Option<Intent> {
    let meanings = [
        (Key::ArrowLeft, Intent::Back),
        (Key::ArrowRight, Intent::On),
        (Key::Space, Intent::Again),
    ];
    let (_, intent) = meanings.into_iter().find(|&(key, _)| Shortcut::key(key).pressed(ui))?;
    keys::drop_focus(ui);
    ui.request_repaint();
    Some(intent)
}

fn buttons(ui: &mut Ui, row: Rect, moves: usize, length: usize) -> Option<Intent> {
    let (sizes, mut row) = (Theme::of(ui).sizes, row.centre(vec2(560.0, row.height())));
    let button = |name, key| Button::new(tr!(ui, name)).shows_key(Shortcut::key(key));
    let steps = [
        (
            button("review-step-back", Key::ArrowLeft).icon(Icon::Left).enabled(moves > 0),
            Intent::Back,
        ),
        (
            button("review-step-on", Key::ArrowRight).icon(Icon::Right).enabled(moves < length),
            Intent::On,
        ),
    ];
    let others = [
        (button("why-again", Key::Space).enabled(length > 0), Intent::Again),
        (Button::new(tr!(ui, "done")).primary(), Intent::Leave),
    ];
    let stepped = button_row(ui, row.cut_left(2.0 * sizes.control + sizes.gap, sizes.gap), steps);
    button_row(ui, row, others).or(stepped)
}
