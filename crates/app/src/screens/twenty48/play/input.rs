//! Turns keys and gestures into intents.
//!
//! Events are read one by one rather than asked about, so that however many arrive within one
//! frame, each is played and in its turn.

use egui::{Event, Key, PointerButton, TouchPhase, Ui};
use twenty48::{Action, Prop};
use ui_kit::keys;
use ui_kit::keys::Shortcut;

use super::intent::Intent;
use super::layout::Places;
use super::question::Question;
use crate::views::twenty48::BoardView;
use crate::views::twenty48::steering::{self, Contact, Swipes, direction_of_key, is_chorded};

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
    let steers = |event: &Event| direction_of_key(event).is_some();
    if ui.input(|input| input.events.iter().any(steers)) {
        keys::drop_focus(ui);
    }
    let is_button_focused = ui.memory(|memory| memory.focused().is_some());
    let (is_by_touch, controls) = (steering::is_by_touch(ui), ui.interactive_rects_last_pass());
    let mut intents = Vec::new();
    ui.input_mut(|input| {
        input.events.retain(|event| {
            match Contact::of(event, is_by_touch) {
                Some(contact) if is_aiming => intents.extend(aim(contact, &places.board)),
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
    if let Some(direction) = direction_of_key(event) {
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

/// What `contact` does with a prop that is taken up.
fn aim(contact: Contact, board: &BoardView) -> Vec<Intent> {
    match (board.position_at(contact.at).map(Intent::AimAt), contact.phase) {
        (Some(aim), TouchPhase::Start) => vec![aim, Intent::UseProp],
        (Some(aim), TouchPhase::Move) => vec![aim],
        _ => Vec::new(),
    }
}

fn is_right_click(event: &Event) -> bool {
    matches!(event, Event::PointerButton { button: PointerButton::Secondary, pressed: true, .. })
}
