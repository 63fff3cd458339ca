//! What the player holds during a tick.

/// One thing that a player can ask of the ship.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Control {
    // Recordings store these as bits in this order, and nine of them for each seat.
    /// Move up.
    Climb,
    /// Move down.
    Dive,
    /// Face left and thrust.
    Left,
    /// Face right and thrust.
    Right,
    /// Turn round without thrust, once for each press.
    Turn,
    /// Counter-thrust to a stop.
    Brake,
    /// Fire, again and again while held.
    Fire,
    /// Jump through hyperspace, once for each press.
    Jump,
    /// Set off a smart bomb, once for each press.
    Bomb,
}

impl Control {
    /// Every control.
    pub const ALL: &[Self] = &[
        Self::Climb,
        Self::Dive,
        Self::Left,
        Self::Right,
        Self::Turn,
        Self::Brake,
        Self::Fire,
        Self::Jump,
        Self::Bomb,
    ];

    const fn bit(self) -> u16 {
        1 << self as u16
    }
}

/// The controls that are held during one tick. The world itself notices presses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Controls(u16);

impl Controls {
    /// Hands off.
    pub const NONE: Self = Self(0);
    /// The bits of one seat in a recording.
    const BITS: usize = 9;

    /// These controls and `control`.
    pub const fn with(self, control: Control) -> Self {
        Self(self.0 | control.bit())
    }

    /// Whether `control` is held.
    pub const fn holds(self, control: Control) -> bool {
        self.0 & control.bit() != 0
    }

    /// The first seat's controls in the low bits, and the second's above them.
    pub(crate) fn pack([first, second]: [Self; 2]) -> u32 {
        u32::from(first.0) | u32::from(second.0) << Self::BITS
    }

    /// Reads what [`Self::pack`] gave, unless it has controls for more than so many `seats`.
    pub(crate) fn unpack(bits: u32, seats: usize) -> Option<[Self; 2]> {
        let of = |seat| Self((bits >> (Self::BITS * seat) & ((1 << Self::BITS) - 1)) as u16);
        (bits >> (Self::BITS * seats) == 0).then(|| [0, 1].map(of))
    }
}

impl From<Control> for Controls {
    fn from(control: Control) -> Self {
        Self::NONE.with(control)
    }
}

impl FromIterator<Control> for Controls {
    fn from_iter<I: IntoIterator<Item = Control>>(controls: I) -> Self {
        controls.into_iter().fold(Self::NONE, Self::with)
    }
}

impl std::ops::BitOr for Controls {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

/// The controls of this tick, and those of them that were not held in the last.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Input {
    pub held: Controls,
    pub pressed: Controls,
}

impl Input {
    pub fn followed_by(self, held: Controls) -> Self {
        Self { held, pressed: Controls(held.0 & !self.held.0) }
    }
}
