//! Victory and game over. The card takes the place of the controls, so the board stays in view.

use egui::{Align2, Context, Rect, Stroke, StrokeKind, Ui};
use records::Best;
use twenty48::{Action, Ending, Game, Mode, Status};
use ui_kit::abilities::Abilities;
use ui_kit::keys::{KeyGuard, Shortcut};
use ui_kit::layout::Cut;
use ui_kit::text::{clock, number};
use ui_kit::theme::{CARD_RADIUS, TextStyle, Theme, motion};
use ui_kit::tr;
use ui_kit::widgets::{Button, Label, announce, button_grid};

use super::input::{NEW_GAME, UNDO};
use super::intent::Intent;

/// The height of the title, the score and the sentence under them, in points.
const SUMMARY: f32 = 156.0;
/// From this height, a phone's card has its buttons in two rows.
const ROOM_FOR_TWO_ROWS: f32 = 220.0;

/// An end screen that is up.
pub struct EndScreen {
    /// The end that it is for.
    pub status: Status,
    guard: KeyGuard,
    /// If a direction button made the last move, more clicks may be on their way.
    ignores_clicks_until: f64,
}

impl EndScreen {
    pub fn raise(ctx: &Context, status: Status, was_clicked: bool) -> Self {
        let delay = if was_clicked { f64::from(motion::KEY_GUARD) } else { 0.0 };
        Self { status, guard: KeyGuard::raise(ctx), ignores_clicks_until: ctx.time() + delay }
    }

    /// Swallows the keys that are still in flight. Call it before anything is drawn.
    pub fn guard(&mut self, ctx: &Context) {
        self.guard.absorb(ctx);
    }

    pub fn show(&self, ui: &mut Ui, place: Rect, game: &Game, best: Best) -> Option<Intent> {
        let (sizes, buttons) = (Theme::of(ui).sizes, buttons(ui, game));
        let is_tall = place.height() > place.width();
        let rows = match (is_tall, sizes.is_phone()) {
            (true, false) => buttons.len(),
            (true, true) => buttons.len().div_ceil(2),
            (false, true) if place.height() >= ROOM_FOR_TWO_ROWS => 2,
            _ => 1,
        };
        let height = rows as f32 * (sizes.control + sizes.gap);
        let size = [place.width(), SUMMARY + height + 2.0 * sizes.padding];
        let mut room = card(ui, place.centre(size.into()));
        let below = room.cut_bottom(height - sizes.gap, sizes.gap);
        summary(ui, room, game, best);
        let pressed = button_grid(ui, below, rows, buttons);
        // At game over, Esc is left for the app, which goes back.
        let plays_on = self.status == Status::Won && Shortcut::ESCAPE.pressed(ui);
        let pressed = pressed.filter(|_| ui.time() >= self.ignores_clicks_until);
        pressed.or(plays_on.then_some(Intent::Act(Action::KeepPlaying)))
    }
}

/// Draws the card, and returns the room within it.
fn card(ui: &Ui, rect: Rect) -> Rect {
    let Theme { colours, sizes, .. } = Theme::of(ui);
    let rim = Stroke::new(1.0, colours.line);
    ui.painter().rect(rect, CARD_RADIUS, colours.panel, rim, StrokeKind::Inside);
    rect.inset(sizes.padding, sizes.padding)
}

fn summary(ui: &mut Ui, mut room: Rect, game: &Game, best: Best) {
    let colours = Theme::of(ui).colours;
    let (heading, account, tile) = match game.status() {
        Status::Over(_) => ("play-game-over", "play-over-text", game.board().largest_tile()),
        _ if game.is_autoplayed() => {
            ("play-won-by-autoplay", "play-autoplay-won", game.settings().target())
        }
        _ => ("play-won", "play-won-text", game.settings().target()),
    };
    let (points, colour) = if best.is_set_by(game) {
        ("play-points-best", colours.accent)
    } else {
        ("play-points", colours.text)
    };
    let (heading, points) = (tr!(ui, heading), tr!(ui, points, score = number(game.score())));
    let cause = cause(game.status()).map(|key| tr!(ui, key)).unwrap_or_default();
    let (tile, elapsed) =
        (tile.map(|tile| tile.to_string()).unwrap_or_default(), clock(game.elapsed()));
    let account =
        tr!(ui, account, cause = cause, tile = tile, moves = game.moves(), time = elapsed);
    announce(ui, "2048-end", &format!("{heading} {points} {account}"));

    let points = Label::new(points, TextStyle::HEADING).colour(colour);
    let is_low = room.height() < 100.0;
    let mut first_row = room.cut_top(if is_low { 26.0 } else { 32.0 }, 2.0);
    if is_low {
        points.right().at(ui, first_row.cut_right(first_row.width() * 0.52, 0.0));
    } else {
        points.at(ui, room.cut_top(28.0, 4.0));
    }
    Label::new(heading, TextStyle::TITLE).at(ui, first_row);
    Label::new(account, TextStyle::SMALL).dim().wrapped().align(Align2::LEFT_TOP).at(ui, room);
}

/// The message that says why a game is over, if it is.
fn cause(status: Status) -> Option<&'static str> {
    match status {
        Status::Over(Ending::TimeUp) => Some("play-time-up"),
        Status::Over(Ending::GaveUp) => Some("play-gave-up"),
        Status::Over(_) => Some("play-jammed"),
        _ => None,
    }
}

fn buttons(ctx: &Context, game: &Game) -> Vec<(Button, Intent)> {
    let button = |text| Button::new(tr!(ctx, text));
    let (first, second) = if game.status() == Status::Won {
        let play_on = (button("play-keep-playing").primary(), Intent::Act(Action::KeepPlaying));
        (play_on, Some((button("play-new-game").shows_key(NEW_GAME), Intent::NewGame)))
    } else {
        let undo = (button("play-undo").shows_key(UNDO), Intent::Act(Action::Undo));
        ((button("play-new-game").primary(), Intent::NewGame), game.can_undo().then_some(undo))
    };
    let review = game.may_be_reviewed().then(|| (button("play-review"), Intent::Review));
    let can_share = game.settings().mode() == Mode::Daily || Abilities::of(ctx).address.is_some();
    let share = can_share.then(|| (button("share"), Intent::Share));
    [Some(first), second, review, share, Some((button("play-menu"), Intent::Leave))]
        .into_iter()
        .flatten()
        .collect()
}
