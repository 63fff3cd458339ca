//! The aliens.

use serde::{Deserialize, Serialize};

use crate::body::Body;
use crate::{Attack, Fixed, Id, Point, Side, Size, Timer, Vector};

/// A kind of alien.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum AlienKind {
    /// Carries people off.
    Lander,
    /// A lander that got away with someone. It chases the ship.
    Mutant,
    /// Comes when a level drags on, and outpaces the ship.
    Baiter,
    /// Drifts and lays mines.
    Bomber,
    /// Drifts, and bursts into swarmers.
    Pod,
    /// Weaves after the ship, overshoots, and fires only forwards.
    Swarmer,
    /// Takes several hits, and carries off two people at once.
    Hauler,
    /// Draws a line through the ship, and then dashes along it.
    Lancer,
    /// Has a shield in front, and is slow to turn.
    Warden,
    /// Shadows the ship, and takes its passengers.
    Snatcher,
    /// A mothership's part that fires fans of shots.
    Turret,
    /// A mothership's part that burns a level band of sky.
    Cannon,
    /// A mothership's part that launches swarmers.
    Hangar,
    /// The middle of a mothership, which is sealed while it has any other part.
    Core,
}

impl AlienKind {
    /// Every kind.
    pub const ALL: &[Self] = &[
        Self::Lander,
        Self::Mutant,
        Self::Baiter,
        Self::Bomber,
        Self::Pod,
        Self::Swarmer,
        Self::Hauler,
        Self::Lancer,
        Self::Warden,
        Self::Snatcher,
        Self::Turret,
        Self::Cannon,
        Self::Hangar,
        Self::Core,
    ];

    /// The size to draw it, all of which can be hit.
    pub fn size(self) -> Size {
        match self {
            Self::Lander | Self::Mutant => Size::units(40, 32),
            Self::Baiter => Size::units(48, 20),
            Self::Bomber => Size::units(32, 32),
            Self::Pod => Size::units(36, 36),
            Self::Swarmer => Size::units(24, 18),
            Self::Hauler => Size::units(68, 36),
            Self::Lancer => Size::units(44, 28),
            Self::Warden => Size::units(44, 48),
            Self::Snatcher => Size::units(40, 34),
            Self::Turret | Self::Cannon | Self::Hangar => Size::units(56, 44),
            Self::Core => Size::units(132, 104),
        }
    }

    /// Whether it is a part of a mothership.
    pub fn is_part(self) -> bool {
        matches!(self, Self::Turret | Self::Cannon | Self::Hangar | Self::Core)
    }

    /// Whether a level goes on for as long as one is left.
    pub fn must_be_destroyed(self) -> bool {
        self != Self::Baiter
    }
}

/// An alien.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Alien {
    /// A lander keeps its id when it mutates.
    pub id: Id,
    /// What it is.
    pub kind: AlienKind,
    /// Its centre.
    pub position: Point,
    /// The way that it moved in the last tick.
    pub velocity: Vector,
    /// The way that it is heading.
    pub facing: Side,
    /// Runs when it arrives or mutates. Meanwhile it is still and harmless, but can be shot.
    pub assembly: Timer,
    /// The hits that it can still take, the last included.
    pub hits_left: u16,
    /// Those that it could take at first.
    pub hits: u16,
    pub(crate) abduction: Abduction,
    /// The person whom a hauler took first, once it goes for a second.
    pub(crate) cargo: Option<Id>,
    pub(crate) attack: Option<Attack>,
    pub(crate) turning: Option<Timer>,
    /// For a mothership's part, the way to it from the core before any circling.
    pub(crate) mount: Option<Vector>,
    pub(crate) is_sealed: bool,
    /// From -1000 to 1000: how high or low it prefers to fly, until `next_bias` runs out.
    pub(crate) height_bias: i32,
    pub(crate) next_bias: Timer,
    pub(crate) reload: Timer,
    pub(crate) aim: Option<Timer>,
    /// The ticks for which it has been on screen without a break.
    pub(crate) seen_for: u32,
}

/// A lander's hold on a person.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Beam {
    /// Who is held.
    pub person: Id,
    /// While this runs the lander is taking hold, and the person is still on the ground.
    pub hold: Timer,
}

/// How far a lander has got with an abduction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Abduction {
    None,
    Seeking(Id),
    Holding(Beam),
}

impl Alien {
    pub(crate) fn new(id: Id, kind: AlienKind, position: Point, facing: Side) -> Self {
        Self {
            id,
            kind,
            position,
            velocity: Vector::ZERO,
            facing,
            assembly: Timer::default(),
            hits_left: 1,
            hits: 1,
            abduction: Abduction::None,
            cargo: None,
            attack: None,
            turning: None,
            mount: None,
            is_sealed: false,
            height_bias: 0,
            next_bias: Timer::default(),
            reload: Timer::default(),
            aim: None,
            seen_for: 0,
        }
    }

    /// Its tractor beam, if that is on.
    pub fn beam(&self) -> Option<Beam> {
        match self.abduction {
            Abduction::Holding(beam) => Some(beam),
            Abduction::None | Abduction::Seeking(_) => None,
        }
    }

    /// How far it has got with taking aim, if it is about to fire a shot that leads the ship.
    pub fn aim(&self) -> Option<Timer> {
        self.aim
    }

    /// Every tractor beam that it has on. Only a hauler can have two.
    pub fn beams(&self) -> impl Iterator<Item = Beam> + use<> {
        let first = self.cargo.map(|person| Beam { person, hold: Timer::default() });
        first.into_iter().chain(self.beam())
    }

    /// The attack that it is signalling or making, if any.
    pub fn attack(&self) -> Option<Attack> {
        self.attack
    }

    /// How far a warden has got with turning round, if the ship is behind it.
    pub fn turning(&self) -> Option<Timer> {
        self.turning
    }

    /// Whether nothing can harm it.
    pub fn is_sealed(&self) -> bool {
        self.is_sealed
    }

    /// Whether a laser that flies toward `direction` glances off it.
    pub fn deflects(&self, direction: Side) -> bool {
        self.is_sealed || (self.kind == AlienKind::Warden && self.facing != direction)
    }

    /// The band that its ray is burning.
    pub(crate) fn ray(&self) -> Option<Body> {
        self.attack.filter(|attack| !attack.warning.is_running())?.band(self.position)
    }

    /// Everyone whom it has picked or holds.
    pub(crate) fn claims(&self) -> impl Iterator<Item = Id> + Clone + use<> {
        self.claim().into_iter().chain(self.cargo)
    }

    /// The person whom no other lander may pick.
    pub(crate) fn claim(&self) -> Option<Id> {
        match self.abduction {
            Abduction::None => None,
            Abduction::Seeking(person) | Abduction::Holding(Beam { person, .. }) => Some(person),
        }
    }

    /// Its height bias as a length, `range` at most either way.
    pub(crate) fn height_offset(&self, range: Fixed) -> Fixed {
        range.scaled(self.height_bias.into(), 1000)
    }

    /// A new mutant assembles like any other alien, since the ship is often right behind the lander.
    pub(crate) fn mutate(&mut self, assembly: Timer) {
        let mutant = Self::new(self.id, AlienKind::Mutant, self.position, self.facing);
        *self = Self { assembly, reload: self.reload, ..mutant };
    }

    pub(crate) fn body(&self) -> Body {
        Body { position: self.position, velocity: self.velocity, size: self.kind.size() }
    }

    /// Moves by `velocity`, but not out of the playfield.
    pub(crate) fn advance(&mut self, velocity: Vector) {
        let y = self.kind.size().confine(self.position.y, velocity.y);
        self.velocity = Vector { x: velocity.x, y };
        self.position = self.position + self.velocity;
    }
}
