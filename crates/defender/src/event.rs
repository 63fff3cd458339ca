//! What the world reports from a step, for effects and sound.

use crate::{AlienKind, AttackKind, Id, Point, Reward, Seat, Side, Tally, Vector};

/// Something that happened during a tick. Every change of the score comes with an event whose
/// [`Event::points`] tell it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the fields are named for what they hold")]
pub enum Event {
    /// A level began, or began again after it was lost.
    LevelStarted { level: u32 },
    /// The last alien is gone. The points are the tally's bonus.
    LevelCleared { tally: Tally },
    /// The last person died, and the level will start again.
    LevelLost,
    /// The last person died, and the planet with them.
    PlanetExploded,
    /// The planet is back, with new people.
    PlanetRestored,
    /// The game has ended.
    GameOver,

    /// The next ship came into play.
    ShipAppeared { position: Point },
    /// A ship was lost.
    ShipLost { position: Point, cause: Loss },
    /// The player earned a ship.
    ShipGained,
    /// The player earned a smart bomb.
    BombGained,
    /// The ship left for hyperspace.
    JumpStarted { position: Point },
    /// The ship came out of hyperspace. If the jump went wrong, its loss follows.
    JumpEnded { position: Point },
    /// The ship fired.
    LaserFired { position: Point, direction: Side },
    /// The ship set off a smart bomb.
    BombDetonated { position: Point },

    /// An alien began to assemble.
    AlienArrived { id: Id, kind: AlienKind, position: Point },
    /// An alien fired.
    AlienFired { kind: AlienKind, position: Point },
    /// A bomber laid a mine.
    MineLaid { position: Point },
    /// An alien was shot, rammed or bombed.
    AlienDestroyed { id: Id, kind: AlienKind, position: Point, velocity: Vector, points: i32 },

    /// A lander began to take hold of a person.
    AbductionStarted { person: Id, position: Point },
    /// A person began to fall.
    PersonDropped { person: Id, position: Point },
    /// The ship caught a falling person.
    PersonCaught { person: Id, position: Point, points: i32 },
    /// The ship set a person down.
    PersonSaved { person: Id, position: Point, points: i32 },
    /// A person survived a short fall.
    PersonLanded { person: Id, position: Point, points: i32 },
    /// A person died.
    PersonLost { person: Id, position: Point, fate: Fate, points: i32 },

    /// An alien began to take aim, for a shot that will lead the ship.
    AlienAimed { id: Id, position: Point },

    /// An alien was hit, and can take more.
    AlienHit { id: Id, kind: AlienKind, position: Point },
    /// A laser glanced off a shield or a sealed part.
    LaserDeflected { position: Point },
    /// An alien began to signal an attack.
    AttackSignalled { id: Id, kind: AttackKind, position: Point },
    /// The warning of an attack ended.
    AttackStruck { kind: AttackKind, position: Point },
    /// A snatcher took a passenger.
    PersonSnatched { person: Id, position: Point },
    /// A mothership began to arrive.
    MothershipArrived { position: Point },
    /// Its core lost the last part round it.
    CoreOpened { position: Point },
    /// The multiplier went up to this factor.
    MultiplierRaised { factor: u16 },
    /// It went back to 1.
    MultiplierLost,
    /// A landing was rewarded.
    RewardGiven { seat: Seat, reward: Reward, position: Point },
    /// The ending began. The points are for the ships that are left.
    CampaignWon { points: i32 },

    /// A ship was brought down, and its pilot began to fall. It is not lost yet.
    PilotEjected { seat: Seat, position: Point, cause: Loss },
    /// The pilot of this seat was caught, which saved their ship.
    PilotCaught { seat: Seat, position: Point },
    /// Nobody caught the pilot of this seat. The loss of their ship follows.
    PilotFell { seat: Seat, position: Point },
    /// A ship left play without being lost.
    ShipRecalled { seat: Seat, position: Point },
}

impl Event {
    /// What the event added to the score.
    pub fn points(self) -> i32 {
        match self {
            Self::AlienDestroyed { points, .. }
            | Self::PersonCaught { points, .. }
            | Self::PersonSaved { points, .. }
            | Self::PersonLanded { points, .. }
            | Self::PersonLost { points, .. }
            | Self::CampaignWon { points } => points,
            Self::LevelCleared { tally } => tally.bonus,
            _ => 0,
        }
    }
}

/// What cost a ship.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Loss {
    /// It collided with an alien of this kind.
    Rammed(AlienKind),
    /// An alien of this kind shot it.
    Shot(AlienKind),
    /// It touched a mine.
    Mine,
    /// A jump went wrong.
    Hyperspace,
    /// The last person died.
    PeopleLost,
}

/// How a person died.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Fate {
    /// A lander carried them to the top, and is now a mutant.
    Mutated,
    /// They fell to the ground.
    Fell,
    /// The ship's laser hit them.
    Shot,
    /// They were carried for too long.
    Froze,
}
