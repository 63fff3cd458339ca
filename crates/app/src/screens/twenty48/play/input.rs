//! Turns keys and gestures into intents.
//!
//! Events are read one by one rather than asked about, so that however many arrive within one
//! frame, each is played and in its turn.

use egui::{Event, Key, Modifiers, PointerButton, Ui};
use twenty48::{Action, Direction, Prop};
use ui_kit::keys;
use ui_kit::keys::Shortcut;

use super::gesture::{self, Contact, Swipes};
use super::intent::Intent;
use super::layout::Places;
use super::question::Question;

pub const UNDO: Shortcut = Shortcut::command(Key::Z);
pub const REDO: Shortcut = Shortcut::command(Key::Y);
pub const SAVE: Shortcut = Shortcut::command(Key::S);
pub const NEW_GAME: Shortcut = Shortcut::command(Key::N);
pub const PAUSE: Shortcut = Shortcut::key(Key::P);
pub const HELP: Shortcut = Shortcut::key(Key::F1);
pub const HINT: Shortcut = Shortcut::key(Key::F2);
pub const AUTOPLAY: Shortcut = Shortcut::key(Key::F3);

const SHORTCUTS: [(Shortcut, Intent); 9] = [
    (UNDO, Intent::Act(Action::Undo)),
    (REDO, Intent::Act(Action::Redo)),
    (SAVE, Intent::Save),
    (NEW_GAME, Intent::NewGame),
    (PAUSE, Intent::Ask(Question::Pause)),
    (Shortcut::ESCAPE, Intent::Escape),
    (HELP, Intent::Ask(Question::HowToPlay)),
    (HINT, Intent::Hint),
    (AUTOPLAY, Intent::ToggleAutoplay),
];

/// Each prop with the key that takes it up. They are letters, since the digits move, and a digit on
/// a prop's card would read as a count.
pub fn prop_keys() -> impl Iterator<Item = (Prop, Key)> {
    Prop::ALL.iter().copied().zip([Key::X, Key::C, Key::V])
}

/// Takes everything that is meant for a game in play out of this frame's input.
pub fn take(ui: &Ui, swipes: &mut Swipes, places: &Places, is_aiming: bool) -> Vec<Intent> {
    // Tab still reaches the buttons, but the move keys belong to the board, repeats included.
    let steers = |event: &Event| direction_of(event).is_some();
    if ui.input(|input| input.events.iter().any(steers)) {
        keys::drop_focus(ui);
    }
    let is_button_focused = ui.memory(|memory| memory.focused().is_some());
    let (is_by_touch, controls) = (gesture::is_by_touch(ui), ui.interactive_rects_last_pass());
    let mut intents = Vec::new();
    ui.input_mut(|input| {
        input.events.retain(|event| {
            match Contact::of(event, is_by_touch) {
                Some(contact) if is_aiming => intents.extend(contact.aim(&places.board)),
                Some(contact) => intents.extend(swipes.follow(contact, &controls).map(Intent::Go)),
                None if is_aiming && is_right_click(event) => intents.push(Intent::Escape),
                None => {}
            }
            let key = key_intent(event).filter(|&key| key != Intent::UseProp || !is_button_focused);
            intents.extend(key);
            key.is_none()
        });
    });
    intents
}

/// Takes only the keys that are pressed with Ctrl.
pub fn take_chords(ui: &Ui) -> Vec<Intent> {
    let chord = |event: &Event| key_intent(event).filter(|intent| intent.is_chord());
    ui.input_mut(|input| {
        let taken = input.events.extract_if(.., |event| chord(event).is_some());
        taken.filter_map(|event| chord(&event)).collect()
    })
}

fn key_intent(event: &Event) -> Option<Intent> {
    let &Event::Key { key, pressed: true, repeat: false, modifiers, .. } = event else {
        return matches!(event, Event::Copy).then_some(Intent::CopyBoard);
    };
    if let Some(direction) = direction_of(event) {
        return Some(Intent::Go(direction));
    }
    if let Some(&(_, intent)) = SHORTCUTS.iter().find(|(keys, _)| keys.is_pressed_by(event)) {
        return Some(intent);
    }
    match key {
        Key::Z if modifiers.command && modifiers.shift => Some(Intent::Act(Action::Redo)),
        _ if is_chorded(modifiers) => None,
        Key::Enter | Key::Space => Some(Intent::UseProp),
        Key::Plus | Key::Equals => Some(Intent::ChangeSpeed(1)),
        Key::Minus => Some(Intent::ChangeSpeed(-1)),
        _ => prop_keys().find(|&(_, its)| its == key).map(|(prop, _)| Intent::TakeUp(prop)),
    }
}

/// WASD goes by where the keys are, and HJKL by what is printed on them. With Num Lock on, the
/// number pad sends digits that egui cannot tell from those of the top row, so both move.
fn direction_of(event: &Event) -> Option<Direction> {
    let &Event::Key { key, physical_key, pressed: true, modifiers, .. } = event else {
        return None;
    };
    let placed = [Key::W, Key::S, Key::A, Key::D];
    let arrows = [Key::ArrowUp, Key::ArrowDown, Key::ArrowLeft, Key::ArrowRight];
    let printed = [Key::K, Key::J, Key::H, Key::L];
    let digits = [Key::Num8, Key::Num2, Key::Num4, Key::Num6];
    let find = |(keys, pressed): ([Key; 4], Key)| keys.iter().position(|&each| each == pressed);
    let sets =
        [(placed, physical_key.unwrap_or(key)), (arrows, key), (printed, key), (digits, key)];
    sets.into_iter().find_map(find).filter(|_| !is_chorded(modifiers)).map(|at| Direction::ALL[at])
}

fn is_chorded(modifiers: Modifiers) -> bool {
    modifiers.ctrl || modifiers.command || modifiers.alt
}

fn is_right_click(event: &Event) -> bool {
    matches!(event, Event::PointerButton { button: PointerButton::Secondary, pressed: true, .. })
}
