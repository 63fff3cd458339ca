//! The buttons around the board. Their keys are read by [`input`](super::input), in turn with moves.

use egui::{Rect, Ui, vec2};
use twenty48::{Action, Direction, Step};
use ui_kit::layout::Cut;
use ui_kit::tr;
use ui_kit::widgets::{Button, Icon};

use super::input::{AUTOPLAY, HELP, HINT, NEW_GAME, PAUSE, REDO, SAVE, UNDO};
use super::intent::Intent;
use super::layout::{ButtonPlaces, Places};
use super::question::Question;
use super::round::Round;
use crate::views::twenty48::words::direction_name;

pub fn show(ui: &mut Ui, places: &Places, round: &Round) -> Option<Intent> {
    let mut buttons = commands(ui, &places.buttons, round);
    buttons.extend(directions(ui, places.pad, round));
    // Every button is drawn, whichever was pressed.
    let pressed = |(button, rect, intent): (Button, _, _)| button.at(ui, rect).then_some(intent);
    buttons.into_iter().map(pressed).fold(None, Option::or)
}

fn commands(ui: &Ui, places: &ButtonPlaces, round: &Round) -> Vec<(Button, Rect, Intent)> {
    let button = |text, key| Button::new(tr!(ui, text)).shows_key(key);
    let (game, is_autoplaying) = (&round.game, round.is_autoplaying());
    let autoplay = button(if is_autoplaying { "play-stop" } else { "play-autoplay" }, AUTOPLAY);
    let mut buttons = vec![
        (button("play-save", SAVE), places.save, Intent::Save),
        (button("play-new-game", NEW_GAME), places.new_game, Intent::NewGame),
        (button("pause", PAUSE), places.pause, Intent::Ask(Question::Pause)),
        (button("play-help", HELP), places.help, Intent::Ask(Question::HowToPlay)),
    ];
    if let Some([undo, redo]) = places.history {
        buttons.extend([
            (button("play-undo", UNDO).enabled(game.can_undo()), undo, Intent::Act(Action::Undo)),
            (button("play-redo", REDO).enabled(game.can_redo()), redo, Intent::Act(Action::Redo)),
        ]);
    }
    buttons.extend([
        (button("play-hint", HINT), places.hint, Intent::Hint),
        (autoplay.gold(is_autoplaying), places.autoplay, Intent::ToggleAutoplay),
    ]);
    buttons
}

/// The four direction buttons, laid out as the arrow keys are. The hinted one is gold.
fn directions(ui: &Ui, rect: Rect, round: &Round) -> [(Button, Rect, Intent); 4] {
    let gap = rect.height() * 0.06;
    let pad = rect.centre(vec2(rect.height() * 1.9, rect.height()));
    let advice = round.hint().map(|hint| hint.step);
    Direction::ALL.map(|direction| {
        let (icon, row, column) = match direction {
            Direction::Up => (Icon::Up, 0, 1),
            Direction::Left => (Icon::Left, 1, 0),
            Direction::Down => (Icon::Down, 1, 1),
            Direction::Right => (Icon::Right, 1, 2),
        };
        let is_hinted = matches!(advice, Some(Step::Move(best)) if best == direction);
        let button = Button::new(direction_name(ui, direction)).icon(icon).gold(is_hinted);
        (button, pad.row(row, 2, gap).column(column, 3, gap), Intent::Go(direction))
    })
}
