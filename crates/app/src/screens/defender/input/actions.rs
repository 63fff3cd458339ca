//! The controls as a player meets them.

use defender::{Control, Tuning};
use egui::{Context, Key};
use ui_kit::gamepad::PadButton;
use ui_kit::tr;

/// A control, with its name and what works it until the player chooses otherwise.
#[derive(Debug, PartialEq, Eq)]
pub struct Action {
    pub control: Control,
    /// The message that names it, which is also its key in the settings file.
    pub(super) name: &'static str,
    pub(super) default_keys: [Key; 2],
    pub(super) default_button: PadButton,
}

pub const ACTIONS: [Action; 9] = [
    action(Control::Climb, "defender-climb", [Key::ArrowUp, Key::W], PadButton::Up),
    action(Control::Dive, "defender-dive", [Key::ArrowDown, Key::S], PadButton::Down),
    action(Control::Left, "defender-left", [Key::ArrowLeft, Key::A], PadButton::Left),
    action(Control::Right, "defender-right", [Key::ArrowRight, Key::D], PadButton::Right),
    action(Control::Fire, "defender-fire", [Key::Space, Key::K], PadButton::South),
    action(Control::Turn, "defender-turn", [Key::R, Key::I], PadButton::RightShoulder),
    action(Control::Brake, "defender-brake", [Key::B, Key::M], PadButton::LeftShoulder),
    action(Control::Jump, "defender-jump", [Key::H, Key::Backspace], PadButton::North),
    action(Control::Bomb, "defender-bomb", [Key::X, Key::O], PadButton::West),
];

/// Each action's key for the first of two players and for the second, at the keyboard's two ends.
pub(super) const PAIR_KEYS: [[Key; 2]; ACTIONS.len()] = [
    [Key::W, Key::ArrowUp],
    [Key::S, Key::ArrowDown],
    [Key::A, Key::ArrowLeft],
    [Key::D, Key::ArrowRight],
    [Key::Space, Key::Period],
    [Key::Q, Key::Comma],
    [Key::E, Key::Semicolon],
    [Key::Num1, Key::Backspace],
    [Key::F, Key::L],
];

const fn action(control: Control, name: &'static str, keys: [Key; 2], pad: PadButton) -> Action {
    Action { control, name, default_keys: keys, default_button: pad }
}

impl Action {
    pub fn name(&self, ctx: &Context) -> String {
        tr!(ctx, self.name)
    }

    /// Whether it does anything in a game played by `tuning`.
    pub fn is_used_by(&self, tuning: &Tuning) -> bool {
        self.control != Control::Bomb || tuning.stock.bombs > 0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_control_has_an_action() {
        assert!(Control::ALL.iter().all(|&control| ACTIONS.iter().any(|a| a.control == control)));
    }
}
