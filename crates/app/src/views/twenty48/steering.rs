//! The keys and swipes that make a move.

use std::collections::HashMap;

use egui::{Event, Key, Modifiers, PointerButton, Pos2, Rect, TouchPhase, Ui, Vec2};
use twenty48::Direction;
use ui_kit::keys;

/// How far a drag must go to be a move, in points.
const SWIPE_LENGTH: f32 = 24.0;

/// What touches the screen.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Pointer {
    Mouse,
    Finger(u64),
}

/// What a pointer did, and where.
#[derive(Clone, Copy)]
pub struct Contact {
    pointer: Pointer,
    pub phase: TouchPhase,
    pub at: Pos2,
}

/// Whether fingers are at work in this frame. The mouse events that a platform makes up for them
/// cannot be trusted: a browser's come twice for each touch, and jump between two fingers.
pub fn is_by_touch(ui: &Ui) -> bool {
    let is_touch = |event: &Event| matches!(event, Event::Touch { .. });
    ui.input(|input| input.any_touches() || input.events.iter().any(is_touch))
}

impl Contact {
    pub fn of(event: &Event, is_by_touch: bool) -> Option<Self> {
        let (pointer, phase, at) = match *event {
            Event::Touch { id, phase, pos, .. } => (Pointer::Finger(id.0), phase, pos),
            _ if is_by_touch => return None,
            Event::PointerMoved(pos) => (Pointer::Mouse, TouchPhase::Move, pos),
            Event::PointerButton { button: PointerButton::Primary, pressed, pos, .. } => {
                (Pointer::Mouse, if pressed { TouchPhase::Start } else { TouchPhase::End }, pos)
            }
            _ => return None,
        };
        Some(Self { pointer, phase, at })
    }
}

/// Where the drags began that have not yet made their one move.
#[derive(Default)]
pub struct Swipes(HashMap<Pointer, Pos2>);

impl Swipes {
    /// The first move that this frame's keys or swipes make, for a screen with nothing else to steer.
    pub fn take_move(&mut self, ui: &Ui) -> Option<Direction> {
        if !keys::is_listening(ui) {
            self.0.clear();
            return None;
        }
        let (is_by_touch, controls) = (is_by_touch(ui), ui.interactive_rects_last_pass());
        let mut made = None;
        for event in ui.input(|input| input.events.clone()) {
            let typed = direction_of_key(&event).inspect(|_| keys::drop_focus(ui));
            let is_held = matches!(event, Event::Key { repeat: true, .. });
            let swiped = Contact::of(&event, is_by_touch).and_then(|it| self.follow(it, &controls));
            made = made.or(typed.filter(|_| !is_held)).or(swiped);
        }
        made
    }

    /// The move that `contact` completes. A swipe may start anywhere but on `controls`. It moves as
    /// soon as it is long enough, which feels quicker than waiting for the finger to lift.
    pub fn follow(&mut self, contact: Contact, controls: &[Rect]) -> Option<Direction> {
        let Contact { pointer, phase, at } = contact;
        let start = self.0.remove(&pointer);
        let direction = match phase {
            TouchPhase::Start if !controls.iter().any(|control| control.contains(at)) => {
                self.0.insert(pointer, at);
                None
            }
            TouchPhase::Move | TouchPhase::End => direction_of_drag(at - start?),
            _ => None,
        };
        if phase == TouchPhase::Move && direction.is_none() {
            self.0.insert(pointer, start?);
        }
        direction
    }
}

fn direction_of_drag(drag: Vec2) -> Option<Direction> {
    let direction = match (drag.x.abs() > drag.y.abs(), drag.x > 0.0, drag.y > 0.0) {
        (true, true, _) => Direction::Right,
        (true, false, _) => Direction::Left,
        (false, _, true) => Direction::Down,
        (false, _, false) => Direction::Up,
    };
    (drag.abs().max_elem() >= SWIPE_LENGTH).then_some(direction)
}

/// WASD goes by where the keys are, and HJKL by what is printed on them. With Num Lock on, the
/// number pad sends digits that egui cannot tell from those of the top row, so both move.
pub fn direction_of_key(event: &Event) -> Option<Direction> {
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

pub fn is_chorded(modifiers: Modifiers) -> bool {
    modifiers.ctrl || modifiers.command || modifiers.alt
}
