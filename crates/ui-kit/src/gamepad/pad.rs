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
    /// How far the stick leans along each [`PadAxis`].
    lean: [f32; 2],
    /// The one direction that the present push of the stick has pressed.
    pushed: Option<PadButton>,
}

impl Pad {
    /// What is held. A stick on the diagonal holds two directions.
    pub fn held(&self) -> Buttons {
        self.buttons.union(self.stick)
    }

    /// Takes in `events`, and returns the buttons that they newly pressed.
    pub fn apply(&mut self, events: &[PadEvent]) -> Vec<PadButton> {
        // A stick that moves reports its two axes one after the other.
        let is_one_movement = |a: &PadEvent, b: &PadEvent| matches!((a, b), (PadEvent::Stick(a, _), PadEvent::Stick(b, _)) if a != b);
        let (mut pressed, mut rest) = (Vec::new(), events);
        while let [first, later @ ..] = rest {
            let count =
                1 + usize::from(later.first().is_some_and(|next| is_one_movement(first, next)));
            pressed.extend(rest[..count].iter().filter_map(|&event| self.take(event)));
            pressed.extend(self.take_push());
            rest = &rest[count..];
        }
        pressed
    }

    fn take(&mut self, event: PadEvent) -> Option<PadButton> {
        match event {
            PadEvent::Button(button, held) => {
                let is_new = held && !self.held().contains(button);
                self.buttons.set(button, held);
                return is_new.then_some(button);
            }
            PadEvent::Stick(axis, value) => {
                self.lean[axis as usize] = value;
                let (toward, away) = (direction(axis, value), direction(axis, -value));
                let threshold = if self.stick.contains(toward) { DEAD_ZONE } else { PUSHED };
                self.stick.set(away, false);
                self.stick.set(toward, value.abs() >= threshold);
            }
            PadEvent::Disconnected => *self = Self::default(),
        }
        None
    }

    /// A push presses only the direction that it leans toward most, until it lets go of that one.
    fn take_push(&mut self) -> Option<PadButton> {
        if self.pushed.is_some_and(|pushed| self.stick.contains(pushed)) {
            return None;
        }
        let axis = if self.lean[1].abs() > self.lean[0].abs() { PadAxis::Y } else { PadAxis::X };
        self.pushed =
            Some(direction(axis, self.lean[axis as usize])).filter(|&way| self.stick.contains(way));
        self.pushed.filter(|&way| !self.buttons.contains(way))
    }
}

fn direction(axis: PadAxis, value: f32) -> PadButton {
    match (axis, value.is_sign_negative()) {
        (PadAxis::X, true) => PadButton::Left,
        (PadAxis::X, false) => PadButton::Right,
        (PadAxis::Y, true) => PadButton::Down,
        (PadAxis::Y, false) => PadButton::Up,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn presses(stick: &[f32]) -> Vec<PadButton> {
        let events: Vec<_> =
            stick.iter().map(|&value| PadEvent::Stick(PadAxis::X, value)).collect();
        Pad::default().apply(&events)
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
    fn a_stick_that_is_pushed_off_its_axis_presses_once_and_holds_both() {
        let (mut pad, to) = (Pad::default(), |x, y| {
            [PadEvent::Stick(PadAxis::Y, y), PadEvent::Stick(PadAxis::X, x)]
        });
        assert_eq!(pad.apply(&[to(0.87, 0.5), to(0.8, 0.6)].concat()), [PadButton::Right]);
        assert!(pad.held().contains(PadButton::Right) && pad.held().contains(PadButton::Up));
        assert_eq!(pad.apply(&to(0.0, 0.0)), []);
        assert_eq!(
            pad.apply(&[to(1.0, 0.0), to(0.7, 0.7), to(0.1, 1.0)].concat()),
            [PadButton::Right, PadButton::Up]
        );
    }

    #[test]
    fn unplugging_lets_go_of_everything() {
        let mut pad = Pad::default();
        pad.apply(&[PadEvent::Button(PadButton::South, true)]);
        pad.apply(&[PadEvent::Stick(PadAxis::Y, 1.0)]);
        assert!(pad.held().contains(PadButton::South) && pad.held().contains(PadButton::Up));
        pad.apply(&[PadEvent::Disconnected]);
        assert_eq!(pad.held(), Buttons::default());
    }
}
