//! The parts of a table for the campaign, its aliens and games of two.

use serde::{Deserialize, Serialize};

use super::{Breed, Distance, Millis, PerLevel, Ramp, Speed};
use crate::{AlienKind, Wave};

parts! {
    /// A kind of alien from beyond the cabinet's roster.
    pub struct Special {
        /// What it is.
        pub kind: AlienKind,
        /// How many each level has. They come spread over its squads of landers.
        pub count: PerLevel<u16>,
        /// Its speed, reload and points.
        pub breed: Breed,
        /// The hits that destroy it.
        pub hits: Ramp<u16>,
        /// How long it signals an attack, or takes to turn its shield round. It stays past the peak.
        pub warning: Ramp<Millis>,
    }

    /// Planets to be flown in order, to an ending.
    pub struct Campaign {
        /// The planets. A game that starts past the last goes round them again.
        pub planets: Vec<Planet>,
        /// The waves on each, the last of which ends with its mothership.
        pub waves: u16,
        /// The time to beat on each wave, in seconds.
        pub par: PerLevel<u16>,
        /// The pause on reaching a planet, in which its new alien is shown.
        pub briefing: Millis,
        /// How long the ending lasts.
        pub ending: Millis,
        /// What each ship that is left then pays.
        pub ship_bonus: u16,
        /// How the multiplier grows.
        pub chain: Chain,
        /// What carrying people risks and earns.
        pub rescue: Rescue,
    }

    /// One planet.
    pub struct Planet {
        /// The shape of its ground.
        pub relief: Relief,
        /// The alien that is first met here.
        pub newcomer: AlienKind,
        /// Its mothership.
        pub mothership: Design,
    }

    /// The shape of the ground.
    pub struct Relief {
        /// The least `y` of a hilltop.
        pub hilltop: u16,
        /// The greatest `y` of a valley.
        pub valley: u16,
        /// How far a corner strays from the slope.
        pub roughness: u16,
        /// Every height is a multiple of this.
        pub terrace: u16,
    }

    /// A mothership: a core, which is sealed until every part round it is destroyed.
    pub struct Design {
        /// Those parts.
        pub mounts: Vec<Mount>,
        /// How fast they circle the core, in degrees a second.
        pub spin: u16,
        /// The time from one signal to the next.
        pub interval: Millis,
        /// The shots in a fan.
        pub fan: u16,
        /// The shots in a ring.
        pub ring: u16,
        /// How many of ring, fan and ray the open core goes through.
        pub core_attacks: u16,
        /// The swarmers that it can launch in all.
        pub swarmers: u16,
    }

    /// A part of a mothership, and its place.
    #[derive(Copy)]
    pub struct Mount {
        /// What it is.
        pub kind: AlienKind,
        /// Its bearing from the core, in degrees clockwise from the right.
        pub bearing: u16,
        /// Its distance from the core.
        pub reach: Distance,
    }

    /// How kills build the multiplier.
    pub struct Chain {
        /// The longest time between two kills in quick succession.
        pub window: Millis,
        /// So many of them raise it by one.
        pub kills_per_step: u16,
        /// Its greatest factor.
        pub most: u16,
    }

    /// What carrying people risks and earns. A catch pays once for each person then aboard.
    pub struct Rescue {
        /// How long a passenger lasts in the cold.
        pub endurance: Millis,
        /// How long a wave with no aliens left waits for a landing.
        pub grace: Millis,
        /// How long the shield from a landing lasts.
        pub shield: Millis,
        /// A landing gives no smart bomb to a crew that has this many.
        pub most_bombs: u16,
    }

    /// What changes when there are two ships.
    pub struct Pairing {
        /// The width of each view.
        pub view_width: Distance,
        /// The landers of a level, in percent of those listed.
        pub landers_percent: u16,
        /// How fast a pilot who has ejected sinks.
        pub parachute: Speed,
        /// The wait for the next ship, for a pilot who was not caught.
        pub relaunch: Millis,
    }
}

impl Campaign {
    /// The levels from the first planet to the ending.
    pub fn levels(&self) -> u32 {
        self.planets.len() as u32 * u32::from(self.waves)
    }

    /// Where `level` is.
    pub fn wave(&self, level: u32) -> Wave {
        let (waves, levels) = (u32::from(self.waves).max(1), self.levels().max(1));
        let done = level.saturating_sub(1) % levels;
        Wave {
            planet: (done / waves) as usize,
            index: done % waves,
            has_mothership: done % waves == waves - 1,
            is_last: done == levels - 1,
        }
    }

    /// The level on which the planet with the index `planet` is reached.
    pub fn first_level(&self, planet: usize) -> u32 {
        planet as u32 * u32::from(self.waves) + 1
    }
}
