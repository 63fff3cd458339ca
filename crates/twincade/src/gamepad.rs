//! Reads real pads, including those plugged in later.

use gilrs::{Axis, Button, EventType, Gilrs};
use ui_kit::gamepad::{PadAxis, PadButton, PadEvent, PadFeed};

/// Sends every pad's events to `feed`. Where pads cannot be read, the app runs without them.
pub fn listen(feed: PadFeed) {
    let _ = std::thread::Builder::new().name("gamepad".into()).spawn(move || {
        let Ok(mut pads) = Gilrs::new() else { return };
        loop {
            if let Some(next) = pads.next_event_blocking(None)
                && let Some(event) = translate(next.event)
            {
                feed.send_from(next.id.into(), event);
            }
        }
    });
}

fn translate(event: EventType) -> Option<PadEvent> {
    Some(match event {
        EventType::ButtonPressed(pressed, _) => PadEvent::Button(button(pressed)?, true),
        EventType::ButtonReleased(released, _) => PadEvent::Button(button(released)?, false),
        EventType::AxisChanged(Axis::LeftStickX, value, _) => PadEvent::Stick(PadAxis::X, value),
        EventType::AxisChanged(Axis::LeftStickY, value, _) => PadEvent::Stick(PadAxis::Y, value),
        EventType::Disconnected => PadEvent::Disconnected,
        _ => return None,
    })
}

fn button(button: Button) -> Option<PadButton> {
    Some(match button {
        Button::DPadUp => PadButton::Up,
        Button::DPadDown => PadButton::Down,
        Button::DPadLeft => PadButton::Left,
        Button::DPadRight => PadButton::Right,
        Button::South => PadButton::South,
        Button::East => PadButton::East,
        Button::West => PadButton::West,
        Button::North => PadButton::North,
        Button::LeftTrigger | Button::LeftTrigger2 => PadButton::LeftShoulder,
        Button::RightTrigger | Button::RightTrigger2 => PadButton::RightShoulder,
        Button::Select => PadButton::Select,
        Button::Start => PadButton::Start,
        _ => return None,
    })
}
