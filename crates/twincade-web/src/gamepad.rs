//! The buttons of a pad in the Gamepad API's standard layout.

use ui_kit::gamepad::PadButton;

pub fn button(index: usize) -> Option<PadButton> {
    Some(match index {
        0 => PadButton::South,
        1 => PadButton::East,
        2 => PadButton::West,
        3 => PadButton::North,
        4 | 6 => PadButton::LeftShoulder,
        5 | 7 => PadButton::RightShoulder,
        8 => PadButton::Select,
        9 => PadButton::Start,
        12 => PadButton::Up,
        13 => PadButton::Down,
        14 => PadButton::Left,
        15 => PadButton::Right,
        _ => return None,
    })
}
