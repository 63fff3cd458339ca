//! Victory and game over. The card stands beside the board, which the player will want to see.

use eframe::egui::{Align2, Context, Ui};
use records::Best;
use twenty48::{Action, Ending, Game, Status};

use super::input::{NEW_GAME, UNDO};
use super::intent::Intent;
use super::layout::Places;
use crate::layout::next_row;
use crate::store::Store;
use crate::text::{clock, number, tr};
use crate::theme::{TextStyle, Theme};
use crate::widgets::{Button, Dialog, Label, button_column, button_row};

/// Shows the screen that `game` has come to, if any.
pub fn show(ctx: &Context, places: &Places, game: &Game, store: &Store) -> Option<Intent> {
    let (name, title, cancel) = match game.status() {
        Status::Won => ("victory", tr!(ctx, "play-won"), Intent::Act(Action::KeepPlaying)),
        Status::Over(ending) => ("game-over", cause(ctx, ending), Intent::Leave),
        Status::Playing | Status::OnlyProps => return None,
    };
    let (card, padding) = (places.end_card, Theme::of(ctx).sizes.padding);
    let is_beside = card.height() > card.width();
    let pivot = if is_beside { Align2::CENTER_CENTER } else { Align2::CENTER_BOTTOM };
    let dialog = Dialog::new(name, title).guarded().veil(0.0);
    let dialog = dialog.place(pivot, pivot.pos_in_rect(&card)).width(card.width() - 2.7 * padding);
    dialog.show(ctx, cancel, |ui| {
        summary(ui, game, store.best(game.settings()));
        if is_beside {
            return button_column(ui, buttons(ctx, game));
        }
        let row = next_row(ui, Theme::of(ui).sizes.control);
        button_row(ui, row, buttons(ctx, game))
    })
}

fn cause(ctx: &Context, ending: Ending) -> String {
    match ending {
        Ending::TimeUp => tr!(ctx, "play-time-up"),
        Ending::GaveUp => tr!(ctx, "play-gave-up"),
        _ => tr!(ctx, "play-jammed"),
    }
}

fn summary(ui: &mut Ui, game: &Game, best: Best) {
    let colours = Theme::of(ui).colours;
    let is_record = game.mark().is_none() && game.score() > 0 && best.ranked == Some(game.score());
    let (points, colour) = if is_record {
        ("play-points-best", colours.accent)
    } else {
        ("play-points", colours.text)
    };
    let style = if Theme::of(ui).sizes.compact { TextStyle::STRONG } else { TextStyle::HEADING };
    Label::new(tr!(ui, points, score = number(game.score())), style).colour(colour).show(ui);

    let (account, tile) = match game.status() {
        Status::Won => ("play-won-text", game.settings().target()),
        _ => ("play-over-text", game.board().largest_tile()),
    };
    let tile = tile.map(|tile| tile.to_string()).unwrap_or_default();
    let account = tr!(ui, account, tile = tile, moves = game.moves(), time = clock(game.elapsed()));
    Label::new(account, TextStyle::SMALL).dim().show(ui);
}

fn buttons(ctx: &Context, game: &Game) -> Vec<(Button, Intent)> {
    let new_game = Button::new(tr!(ctx, "play-new-game"));
    let mut buttons = if game.status() == Status::Won {
        let keep_playing = Button::new(tr!(ctx, "play-keep-playing")).primary();
        vec![
            (keep_playing, Intent::Act(Action::KeepPlaying)),
            (new_game.shows_key(NEW_GAME), Intent::NewGame),
        ]
    } else {
        vec![(new_game.primary(), Intent::NewGame)]
    };
    buttons.push((Button::new(tr!(ctx, "play-review")), Intent::Review));
    if game.status() != Status::Won && game.can_undo() {
        buttons
            .push((Button::new(tr!(ctx, "play-undo")).shows_key(UNDO), Intent::Act(Action::Undo)));
    }
    buttons.push((Button::new(tr!(ctx, "play-menu")), Intent::Leave));
    buttons
}
