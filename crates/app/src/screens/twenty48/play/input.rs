//! Turns keys and gestures into intents.
//!
//! Events are read one by one rather than asked about, so that however many arrive within one
//! frame, each is played and in its turn.

use egui::{Event, Key, Modifiers, PointerButton, Pos2, Ui};
use twenty48::{Action, Direction, Prop};
use ui_kit::keys;
use ui_kit::keys::Shortcut;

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

/// How far a drag must go to be a move, in points.
const SWIPE_LENGTH: f32 = 24.0;

/// A drag that began on the board and has not yet made its one move.
#[derive(Default)]
pub struct Swipe(Option<Pos2>);

/// Each prop with the key that takes it up.
pub fn prop_keys() -> impl Iterator<Item = (Prop, Key)> {
    Prop::ALL.iter().copied().zip([Key::Num1, Key::Num2, Key::Num3])
}

/// Takes everything that is meant for a game in play out of this frame's input.
pub fn take(ui: &Ui, swipe: &mut Swipe, places: &Places, is_aiming: bool) -> Vec<Intent> {
    // Tab still reaches the buttons, but the move keys belong to the board, repeats included.
    let steers = |event: &Event| direction_of(event).is_some();
    if ui.input(|input| input.events.iter().any(steers)) {
        keys::drop_focus(ui);
    }
    let is_button_focused = ui.memory(|memory| memory.focused().is_some());
    let mut intents = Vec::new();
    ui.input_mut(|input| {
        input.events.retain(|event| {
            if is_aiming {
                intents.extend(aiming_intents(event, places));
            } else {
                intents.extend(swipe.follow(event, places).map(Intent::Go));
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
    let &Event::Key { key, physical_key, pressed: true, repeat: false, modifiers } = event else {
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
        _ => prop_keys()
            .find(|&(_, digit)| digit == key || Some(digit) == physical_key)
            .map(|(prop, _)| Intent::TakeUp(prop)),
    }
}

/// WASD goes by where the keys are, and HJKL by what is printed on them.
fn direction_of(event: &Event) -> Option<Direction> {
    let &Event::Key { key, physical_key, pressed: true, modifiers, .. } = event else {
        return None;
    };
    let placed = [Key::W, Key::S, Key::A, Key::D];
    let arrows = [Key::ArrowUp, Key::ArrowDown, Key::ArrowLeft, Key::ArrowRight];
    let printed = [Key::K, Key::J, Key::H, Key::L];
    let find = |(keys, pressed): ([Key; 4], Key)| keys.iter().position(|&each| each == pressed);
    let sets = [(placed, physical_key.unwrap_or(key)), (arrows, key), (printed, key)];
    sets.into_iter().find_map(find).filter(|_| !is_chorded(modifiers)).map(|at| Direction::ALL[at])
}

fn is_chorded(modifiers: Modifiers) -> bool {
    modifiers.ctrl || modifiers.command || modifiers.alt
}

fn aiming_intents(event: &Event, places: &Places) -> Vec<Intent> {
    let aim = |point| places.board.position_at(point).map(Intent::AimAt);
    match *event {
        Event::PointerMoved(point) => Vec::from_iter(aim(point)),
        Event::PointerButton { button: PointerButton::Primary, pressed: true, pos, .. } => {
            aim(pos).map(|aim| vec![aim, Intent::UseProp]).unwrap_or_default()
        }
        Event::PointerButton { button: PointerButton::Secondary, pressed: true, .. } => {
            vec![Intent::Escape]
        }
        _ => Vec::new(),
    }
}

impl Swipe {
    /// The move that `event` completes. It is made as soon as the drag is long enough, which feels
    /// quicker than waiting for the finger to lift.
    fn follow(&mut self, event: &Event, places: &Places) -> Option<Direction> {
        let (point, has_ended) = match *event {
            Event::PointerButton { button: PointerButton::Primary, pressed: true, pos, .. } => {
                self.0 = places.swipe_area.contains(pos).then_some(pos);
                return None;
            }
            Event::PointerButton { button: PointerButton::Primary, pos, .. } => (pos, true),
            Event::PointerMoved(point) => (point, false),
            _ => return None,
        };
        let drag = point - self.0?;
        let is_long = drag.abs().max_elem() >= SWIPE_LENGTH;
        if is_long || has_ended {
            self.0 = None;
        }
        is_long.then_some(match (drag.x.abs() > drag.y.abs(), drag.x > 0.0, drag.y > 0.0) {
            (true, true, _) => Direction::Right,
            (true, false, _) => Direction::Left,
            (false, _, true) => Direction::Down,
            (false, _, false) => Direction::Up,
        })
    }
}
