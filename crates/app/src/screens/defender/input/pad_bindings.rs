//! Which of a gamepad's buttons works which control.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use session::Preference;
use ui_kit::gamepad::{Buttons, PadButton};

use super::actions::ACTIONS;

/// The buttons that can be bound, as most pads label them. Start always pauses.
const BUTTONS: [(PadButton, &str); 11] = [
    (PadButton::Up, "↑"),
    (PadButton::Down, "↓"),
    (PadButton::Left, "←"),
    (PadButton::Right, "→"),
    (PadButton::South, "A"),
    (PadButton::East, "B"),
    (PadButton::West, "X"),
    (PadButton::North, "Y"),
    (PadButton::LeftShoulder, "LB"),
    (PadButton::RightShoulder, "RB"),
    (PadButton::Select, "Select"),
];

/// A button for each of [`ACTIONS`]. No button is there twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Stored", into = "Stored")]
pub struct PadBindings([PadButton; ACTIONS.len()]);

/// The label of each action's button.
type Stored = BTreeMap<String, String>;

impl Default for PadBindings {
    fn default() -> Self {
        Self(ACTIONS.map(|action| action.default_button))
    }
}

impl Preference for PadBindings {
    const KEY: &'static str = "defender-pad";
}

impl PadBindings {
    pub fn button(&self, action: usize) -> PadButton {
        self.0[action]
    }

    pub fn label(&self, action: usize) -> &'static str {
        BUTTONS.iter().find(|(button, _)| *button == self.0[action]).map_or("", |(_, label)| label)
    }

    /// Gives `button` to `action`. An action that had it takes the old one, and is returned.
    pub fn bind(&mut self, action: usize, button: PadButton) -> Option<usize> {
        let other = self.0.iter().position(|&bound| bound == button);
        match other {
            Some(other) => self.0.swap(action, other),
            None => self.0[action] = button,
        }
        other.filter(|&other| other != action)
    }

    /// A button that can be bound, and is among those held `now` but not `before`.
    pub fn newly_pressed(now: Buttons, before: Buttons) -> Option<PadButton> {
        let is_new = |button: &PadButton| now.contains(*button) && !before.contains(*button);
        BUTTONS.into_iter().map(|(button, _)| button).find(is_new)
    }
}

impl TryFrom<Stored> for PadBindings {
    type Error = &'static str;

    fn try_from(stored: Stored) -> Result<Self, Self::Error> {
        let Self(mut buttons) = Self::default();
        for (action, button) in ACTIONS.iter().zip(&mut buttons) {
            let Some(wanted) = stored.get(action.name) else { continue };
            let known = BUTTONS.iter().find(|(_, label)| label == wanted);
            *button = known.ok_or("no button has this name")?.0;
        }
        let clashes = (1..buttons.len()).any(|index| buttons[..index].contains(&buttons[index]));
        if clashes { Err("two buttons clash") } else { Ok(Self(buttons)) }
    }
}

impl From<PadBindings> for Stored {
    fn from(bindings: PadBindings) -> Self {
        let entry = |index: usize| (ACTIONS[index].name.into(), bindings.label(index).into());
        (0..ACTIONS.len()).map(entry).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_button_can_be_bound_and_is_read_back() {
        for (button, label) in BUTTONS {
            let mut bindings = PadBindings::default();
            bindings.bind(4, button);
            assert_eq!(bindings.label(4), label);
            assert_eq!(PadBindings::try_from(Stored::from(bindings)), Ok(bindings), "{label}");
        }
    }

    #[test]
    fn stored_buttons_that_clash_or_are_unknown_are_refused() {
        let read = |name: &str| {
            PadBindings::try_from(Stored::from([("defender-fire".into(), name.into())]))
        };
        assert_eq!(
            ["B", "Y", "Start", ""].map(|name| read(name).is_ok()),
            [true, false, false, false]
        );
    }
}
