//! The buttons around the board. Their keys are read by [`input`](super::input), in turn with moves.

use egui::{Context, Rect, Ui, vec2};
use twenty48::{Action, Direction, Step};
use ui_kit::layout::Cut;
use ui_kit::theme::Theme;
use ui_kit::tr;
use ui_kit::widgets::{Button, Icon};

use super::input::{AUTOPLAY, HELP, HINT, NEW_GAME, PAUSE, REDO, SAVE, UNDO};
use super::intent::Intent;
use super::layout::{AllButtons, ButtonPlaces, Places};
use super::question::Question;
use super::round::Round;
use crate::views::twenty48::words::direction_name;

/// The order of the directions where they stand in one row.
pub const IN_A_ROW: [Direction; 4] =
    [Direction::Left, Direction::Up, Direction::Down, Direction::Right];

pub fn show(ui: &mut Ui, places: &Places, round: &Round) -> Option<Intent> {
    let mut buttons = match &places.buttons {
        ButtonPlaces::All(places) => all_commands(ui, places, round),
        ButtonPlaces::Few(places) => few_commands(ui, *places, round),
    };
    buttons.extend(directions(ui, places.pad, round));
    // Every button is drawn, whichever was pressed.
    let pressed = |(button, rect, intent): (Button, _, _)| button.at(ui, rect).then_some(intent);
    buttons.into_iter().map(pressed).fold(None, Option::or)
}

/// A button and what it does.
type Command = (Button, Intent);

fn all_commands(ui: &Ui, places: &AllButtons, round: &Round) -> Vec<(Button, Rect, Intent)> {
    let button = |text, key| Button::new(tr!(ui, text)).shows_key(key);
    let mut buttons = vec![
        (button("play-save", SAVE), places.save, Intent::Save),
        (button("play-new-game", NEW_GAME), places.new_game, Intent::NewGame),
        (button("pause", PAUSE), places.pause, Intent::Ask(Question::Pause)),
        (button("play-help", HELP), places.help, Intent::Ask(Question::HowToPlay)),
    ];
    if let Some([left, right]) = places.history {
        buttons.extend([placed(undo(ui, round), left), placed(redo(ui, round), right)]);
    }
    buttons.extend([placed(hint(ui), places.hint), placed(autoplay(ui, round), places.autoplay)]);
    buttons
}

/// Autoplay is among them in place of an Undo that the mode lacks, and while it must be stopped.
fn few_commands(ui: &Ui, places: [Rect; 4], round: &Round) -> Vec<(Button, Rect, Intent)> {
    let commands = [
        if is_autoplay_shown(round) { autoplay(ui, round) } else { undo(ui, round) },
        hint(ui),
        (Button::new(tr!(ui, "play-new")).shows_key(NEW_GAME), Intent::NewGame),
        (Button::new(tr!(ui, "play-more")).shows_key(PAUSE), Intent::Ask(Question::Pause)),
    ];
    commands.into_iter().zip(places).map(|(command, rect)| placed(command, rect)).collect()
}

/// The commands that a phone has no room for, and that the pause dialog does not offer anyway.
pub fn left_for_more(ctx: &Context, round: &Round) -> Vec<Command> {
    if is_autoplay_shown(round) { Vec::new() } else { vec![redo(ctx, round), autoplay(ctx, round)] }
}

fn is_autoplay_shown(round: &Round) -> bool {
    round.is_autoplaying() || !round.game.settings().mode().has_undo()
}

fn placed((button, intent): Command, rect: Rect) -> (Button, Rect, Intent) {
    (button, rect, intent)
}

fn undo(ctx: &Context, round: &Round) -> Command {
    let button = Button::new(tr!(ctx, "play-undo")).shows_key(UNDO);
    (button.enabled(round.game.can_undo()), Intent::Act(Action::Undo))
}

fn redo(ctx: &Context, round: &Round) -> Command {
    let button = Button::new(tr!(ctx, "play-redo")).shortcut(REDO);
    (button.enabled(round.game.can_redo()), Intent::Act(Action::Redo))
}

fn hint(ctx: &Context) -> Command {
    (Button::new(tr!(ctx, "play-hint")).shows_key(HINT), Intent::Hint)
}

fn autoplay(ctx: &Context, round: &Round) -> Command {
    let label = tr!(ctx, if round.is_autoplaying() { "play-stop" } else { "play-autoplay" });
    (Button::new(label).shortcut(AUTOPLAY).gold(round.is_autoplaying()), Intent::ToggleAutoplay)
}

/// The four direction buttons, in a row on an upright phone and else laid out as the arrow keys
/// are. The hinted one is gold.
fn directions(ui: &Ui, rect: Rect, round: &Round) -> [(Button, Rect, Intent); 4] {
    let (sizes, gap) = (Theme::of(ui).sizes, rect.height() * 0.06);
    let pad = rect.centre(vec2(rect.height() * 2.0, rect.height()));
    let advice = round.hint().map(|hint| hint.step);
    std::array::from_fn(|index| {
        let direction = IN_A_ROW[index];
        let (icon, row, column) = match direction {
            Direction::Up => (Icon::Up, 0, 1),
            Direction::Left => (Icon::Left, 1, 0),
            Direction::Down => (Icon::Down, 1, 1),
            Direction::Right => (Icon::Right, 1, 2),
        };
        let place = if sizes.is_narrow() {
            rect.column(index, IN_A_ROW.len(), sizes.gap)
        } else {
            pad.row(row, 2, gap).column(column, 3, gap)
        };
        let is_hinted = matches!(advice, Some(Step::Move(best)) if best == direction);
        let button = Button::new(direction_name(ui, direction)).icon(icon).gold(is_hinted);
        (button, place, Intent::Go(direction))
    })
}
