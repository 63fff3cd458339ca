//! What is held on a pad. The left stick counts as the direction buttons.

/// A stick pushed this far presses a direction.
const PUSHED: f32 = 0.5;
/// It lets go only when back within this, so that a trembling thumb presses once.
const DEAD_ZONE: f32 = 0.3;

/// A button, with the four face buttons named by their places.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum PadButton {
    Up,
    Down,
    Left,
    Right,
    South,
    East,
    West,
    North,
    LeftShoulder,
    RightShoulder,
    Select,
    Start,
}

/// An axis of the left stick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PadAxis {
    /// From -1 at the left to 1 at the right.
    X,
    /// From -1 at the bottom to 1 at the top.
    Y,
}

/// Something that a pad did.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PadEvent {
    /// A button went down, or up.
    Button(PadButton, bool),
    /// The left stick moved.
    Stick(PadAxis, f32),
    /// The pad was unplugged.
    Disconnected,
}

/// A set of buttons.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Buttons(u16);

impl Buttons {
    /// Whether `button` is among them.
    pub fn contains(self, button: PadButton) -> bool {
        self.0 & (1 << button as u16) != 0
    }

    pub(super) fn set(&mut self, button: PadButton, held: bool) {
        self.0 = (self.0 & !(1 << button as u16)) | (u16::from(held) << button as u16);
    }

    pub(super) fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

/// The state of the pads, taken together.
#[derive(Default)]
pub struct Pad {
    buttons: Buttons,
    stick: Buttons,
}

impl Pad {
    pub fn held(&self) -> Buttons {
        self.buttons.union(self.stick)
    }

    /// Takes in `event`, and returns the button that it newly pressed.
    pub fn apply(&mut self, event: PadEvent) -> Option<PadButton> {
        let before = self.held();
        let touched = match event {
            PadEvent::Button(button, held) => {
                self.buttons.set(button, held);
                button
            }
            PadEvent::Stick(PadAxis::X, value) => {
                self.lean([PadButton::Left, PadButton::Right], value)
            }
            PadEvent::Stick(PadAxis::Y, value) => {
                self.lean([PadButton::Down, PadButton::Up], value)
            }
            PadEvent::Disconnected => {
                *self = Self::default();
                return None;
            }
        };
        (self.held().contains(touched) && !before.contains(touched)).then_some(touched)
    }

    /// Moves the stick between two directions, and returns the one that it leans toward.
    fn lean(&mut self, [negative, positive]: [PadButton; 2], value: f32) -> PadButton {
        let (toward, away) = if value < 0.0 { (negative, positive) } else { (positive, negative) };
        let threshold = if self.stick.contains(toward) { DEAD_ZONE } else { PUSHED };
        self.stick.set(toward, value.abs() >= threshold);
        self.stick.set(away, false);
        toward
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn presses(stick: &[f32]) -> Vec<PadButton> {
        let mut pad = Pad::default();
        stick.iter().filter_map(|&value| pad.apply(PadEvent::Stick(PadAxis::X, value))).collect()
    }

    #[test]
    fn a_stick_presses_once_for_each_push_past_the_dead_zone() {
        assert_eq!(presses(&[0.1, -0.29, 0.45, f32::NAN]), []);
        assert_eq!(presses(&[0.6, 0.45, 0.55, 1.0]), [PadButton::Right]);
        assert_eq!(
            presses(&[0.6, 0.2, 0.6, -1.0]),
            [PadButton::Right, PadButton::Right, PadButton::Left]
        );
    }

    #[test]
    fn unplugging_lets_go_of_everything() {
        let mut pad = Pad::default();
        pad.apply(PadEvent::Button(PadButton::South, true));
        pad.apply(PadEvent::Stick(PadAxis::Y, 1.0));
        assert!(pad.held().contains(PadButton::South) && pad.held().contains(PadButton::Up));
        pad.apply(PadEvent::Disconnected);
        assert_eq!(pad.held(), Buttons::default());
    }
}
