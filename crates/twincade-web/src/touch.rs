//! Makes one finger the pointer, as a desktop does.
//!
//! eframe's own pointer is pressed again by a second finger, and is never released by a touch that
//! is cancelled. Its touch events are right, so the pointer is made afresh from those.

use egui::{Context, Event, Modifiers, PointerButton, Pos2, TouchId, TouchPhase, Vec2};

/// Further than a click may move, in points.
const STRAY: Vec2 = Vec2::splat(1000.0);

/// Readies `ctx` for fingers.
pub fn prepare(ctx: &Context, has_touch_screen: bool) {
    // egui times a press by its frames, so a slow one would turn a tap into a long press.
    ctx.options_mut(|options| options.input_options.max_click_duration = f64::INFINITY);
    if has_touch_screen {
        ui_kit::touch::declare_touch_screen(ctx);
    }
}

/// The finger that is the pointer.
#[derive(Default)]
pub struct PointerFinger(Option<TouchId>);

impl PointerFinger {
    /// Corrects a frame's events.
    pub fn follow(&mut self, events: &mut Vec<Event>) {
        if !events.iter().any(|event| matches!(event, Event::Touch { .. })) {
            return;
        }
        for event in std::mem::take(events) {
            match event {
                Event::PointerButton { .. } | Event::PointerMoved(_) | Event::PointerGone => {}
                Event::Touch { id, phase, pos, .. } => {
                    events.push(event);
                    events.extend(self.pointer_events(id, phase, pos));
                }
                _ => events.push(event),
            }
        }
    }

    fn pointer_events(&mut self, finger: TouchId, phase: TouchPhase, pos: Pos2) -> Vec<Event> {
        let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
        let button = |pressed| Event::PointerButton { pos, button, pressed, modifiers };
        match phase {
            TouchPhase::Start if self.0.is_none_or(|pointer| pointer == finger) => {
                self.0 = Some(finger);
                vec![Event::PointerMoved(pos), button(true)]
            }
            _ if self.0 != Some(finger) => Vec::new(),
            TouchPhase::Start | TouchPhase::Move => vec![Event::PointerMoved(pos)],
            TouchPhase::End => {
                self.0 = None;
                vec![button(false), Event::PointerGone]
            }
            TouchPhase::Cancel => {
                self.0 = None;
                // egui knows no cancelling, but a pointer that has strayed clicks nothing.
                vec![Event::PointerMoved(pos + STRAY), button(false), Event::PointerGone]
            }
        }
    }
}
