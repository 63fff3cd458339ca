//! Fingers and the mouse: swipes, and aiming a prop.

use std::collections::HashMap;

use egui::{Event, PointerButton, Pos2, Rect, TouchPhase, Ui, Vec2};
use twenty48::Direction;

use super::intent::Intent;
use crate::views::twenty48::BoardView;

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
    phase: TouchPhase,
    at: Pos2,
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

    /// What it does with a prop that is taken up.
    pub fn aim(self, board: &BoardView) -> Vec<Intent> {
        match (board.position_at(self.at).map(Intent::AimAt), self.phase) {
            (Some(aim), TouchPhase::Start) => vec![aim, Intent::UseProp],
            (Some(aim), TouchPhase::Move) => vec![aim],
            _ => Vec::new(),
        }
    }
}

/// Where the drags began that have not yet made their one move.
#[derive(Default)]
pub struct Swipes(HashMap<Pointer, Pos2>);

impl Swipes {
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
            TouchPhase::Move | TouchPhase::End => direction_of(at - start?),
            _ => None,
        };
        if phase == TouchPhase::Move && direction.is_none() {
            self.0.insert(pointer, start?);
        }
        direction
    }
}

fn direction_of(drag: Vec2) -> Option<Direction> {
    let direction = match (drag.x.abs() > drag.y.abs(), drag.x > 0.0, drag.y > 0.0) {
        (true, true, _) => Direction::Right,
        (true, false, _) => Direction::Left,
        (false, _, true) => Direction::Down,
        (false, _, false) => Direction::Up,
    };
    (drag.abs().max_elem() >= SWIPE_LENGTH).then_some(direction)
}
