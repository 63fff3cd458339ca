//! The figures that a game is played by. All that sets one mode apart from another is here.
//!
//! A recording carries its table. What a later version of the rules adds is a part that earlier
//! tables lack, so no logic asks for the version and every recording plays as it did.

/// Declares parts of the table, which are all plain data that a file can hold.
macro_rules! parts {
    ($($part:item)*) => {$(
        #[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(deny_unknown_fields)]
        #[non_exhaustive]
        $part
    )*};
}

mod campaign;
mod limits;
mod shipped;
mod units;

use serde::{Deserialize, Serialize};

use crate::AlienKind;
pub use campaign::{Campaign, Chain, Design, Mount, Pairing, Planet, Relief, Rescue, Special};
pub use limits::TuningError;
pub(crate) use units::Difficulty;
pub use units::{Acceleration, Distance, Millis, PerLevel, Ramp, Speed};

parts! {
    /// One mode's whole table. Start from [`Tuning::of`] to make another.
    pub struct Tuning {
        /// How the ship flies.
        pub flight: Flight,
        /// How the view follows it.
        pub framing: Framing,
        /// Its gun.
        pub gun: Gun,
        /// Its jumps.
        pub hyperspace: Hyperspace,
        /// Ships and smart bombs.
        pub stock: Stock,
        /// What each level holds.
        pub levels: Levels,
        /// How landers enter a level.
        pub arrivals: Arrivals,
        /// How they carry people off.
        pub abductions: Abductions,
        /// Each kind of alien.
        pub aliens: Aliens,
        /// Their shots and mines.
        pub shots: Shots,
        /// When baiters come, if they do.
        pub baiting: Option<Baiting>,
        /// How people walk and fall.
        pub people: People,
        /// What people are worth.
        pub points: Points,
        /// The aliens from beyond the cabinet's roster.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        pub specials: Vec<Special>,
        /// The planets, the multiplier and the rewards, if the game is a campaign.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub campaign: Option<Campaign>,
        /// What changes with two ships, if there are two.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub pairing: Option<Pairing>,
    }

    /// How the ship flies.
    pub struct Flight {
        /// The push of thrust and of the brake.
        pub acceleration: Acceleration,
        /// The most that thrust reaches.
        pub top_speed: Speed,
        /// The rate at which speed is lost, in percent a second.
        pub drag_percent: u16,
        /// The speed at which a climb or dive starts.
        pub vertical_start: Speed,
        /// The speed that it rises to.
        pub vertical_top: Speed,
        /// How long that takes.
        pub vertical_rise: Millis,
        /// How long a new ship is shielded.
        pub shield: Millis,
    }

    /// The ship's gun.
    pub struct Gun {
        /// A laser's speed, to which the ship's is added.
        pub speed: Speed,
        /// The time between two lasers.
        pub reload: Millis,
        /// The most lasers in flight.
        pub limit: u16,
        /// Whether lasers kill people.
        pub kills_people: bool,
    }

    /// The ship's jumps.
    pub struct Hyperspace {
        /// The share of jumps that cost a ship.
        pub fatal_percent: u16,
        /// How long the ship is gone.
        pub transit: Millis,
        /// The wait from the end of one jump to the next.
        pub recharge: Millis,
    }

    /// The ships and smart bombs that a player has and earns.
    pub struct Stock {
        /// Ships at the start, the one in play included.
        pub ships: u16,
        /// Smart bombs at the start.
        pub bombs: u16,
        /// A ship is earned for every so many levels cleared.
        pub levels_per_ship: Option<u16>,
        /// A ship and a smart bomb are earned for every so many points.
        pub points_per_prize: Option<u16>,
        /// How those waits grow, if they do.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub thinning: Option<Thinning>,
    }

    /// How the wait for an extra ship grows.
    pub struct Thinning {
        /// So many ships come at the first rate.
        pub after: u16,
        /// Each wait is then longer than the last by this share of the first.
        pub percent: u16,
    }

    /// What each level holds, and the pauses around it.
    pub struct Levels {
        /// Landers.
        pub landers: PerLevel<u16>,
        /// Bombers.
        pub bombers: PerLevel<u16>,
        /// Pods.
        pub pods: PerLevel<u16>,
        /// People.
        pub people: PerLevel<u16>,
        /// If set, people are replaced only on levels that are multiples of this, and the last
        /// one's death destroys the planet until then. If not, that death loses the level.
        pub planet_restored_every: Option<u16>,
        /// The level on which every [`Ramp`] peaks.
        pub peak: u16,
        /// The pause after a lost ship.
        pub loss_pause: Millis,
        /// The pause after a cleared level.
        pub tally_pause: Millis,
        /// How long nothing can cost a ship at the start of level 1.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub opening: Option<Millis>,
        /// How levels go on growing harder once the ramps and lists have ended, if they do.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub endless: Option<Endless>,
    }

    /// What each late level adds.
    pub struct Endless {
        /// For each level past the peak, aliens fly, fire and arrive faster by this many
        /// thousandths of their pace on it.
        pub haste_per_mille: u16,
        /// More landers for each level past the end of their list.
        pub landers: u16,
    }

    /// How aliens enter a level.
    pub struct Arrivals {
        /// The landers that come together.
        pub squad: u16,
        /// The width of sky over which a squad is spread.
        pub formation: Distance,
        /// The time between two squads, unless none is left.
        pub interval: Ramp<Millis>,
        /// A squad waits while it would bring landers and mutants above this number.
        pub most_alive: u16,
        /// How long an alien takes to assemble.
        pub assembly: Millis,
        /// The least distance from the ship at which it does.
        pub clearance: Distance,
        /// How landers come to the ship, if they do.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub gathering: Option<Gathering>,
    }

    /// How landers keep the view from staying empty.
    pub struct Gathering {
        /// Once no alien has been in view for this long, the next squad comes, ahead of the ship.
        pub lull: Millis,
        /// A lander with nobody to take turns back when it is this far from the ship.
        pub range: Distance,
    }

    /// How landers carry people off.
    pub struct Abductions {
        /// The most people claimed at one time.
        pub at_once: Ramp<u16>,
        /// How long a lander takes to take hold.
        pub hold: Millis,
        /// How fast it then climbs.
        pub climb: Ramp<Speed>,
    }

    /// The figures of each kind of alien.
    pub struct Aliens {
        /// Landers.
        pub lander: Breed,
        /// Mutants.
        pub mutant: Breed,
        /// Baiters, whose speed is on top of the ship's.
        pub baiter: Breed,
        /// Bombers, whose reload is for mines.
        pub bomber: Breed,
        /// Pods.
        pub pod: Breed,
        /// Swarmers.
        pub swarmer: Breed,
        /// The most swarmers in a pod, which holds at least half as many.
        pub swarm: u16,
    }

    /// The figures of one kind of alien.
    pub struct Breed {
        /// How fast it flies.
        pub speed: Ramp<Speed>,
        /// The time between two of its shots, if it is armed.
        pub reload: Option<Ramp<Millis>>,
        /// The score for destroying it.
        pub points: u16,
    }

    /// The aliens' shots and mines.
    pub struct Shots {
        /// How fast a shot flies.
        pub speed: Ramp<Speed>,
        /// How far its aim can be off, in tenths of a degree.
        pub spread: Ramp<u16>,
        /// The most shots in flight.
        pub limit: u16,
        /// How long an alien must have been on screen before it fires.
        pub warning: Millis,
        /// Aliens hold their fire this close to the ship, where no shot could be dodged.
        pub point_blank: Distance,
        /// The most mines at one time.
        pub mine_limit: u16,
        /// How long a mine lasts.
        pub mine_life: Millis,
        /// The shots that are aimed where the ship will be, if any are.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub leading: Option<Leading>,
    }

    /// Shots that take on the ship's speed, and so hit it if it holds its course.
    pub struct Leading {
        /// Their share of all shots but swarmers'.
        pub percent: Ramp<u16>,
        /// How long an alien is seen to take aim before it fires one.
        pub warning: Millis,
        /// How far its aim can be off, in tenths of a degree.
        pub spread: u16,
    }

    /// When baiters come.
    pub struct Baiting {
        /// The wait for the first, from the start of the level or of a new ship.
        pub after: PerLevel<Millis>,
        /// The wait for each further one.
        pub interval: Millis,
        /// The waits pass twice as fast with no more than this many aliens left.
        pub few: u16,
        /// The most baiters at one time.
        pub limit: u16,
        /// Whether a baiter's points come out of the level's bonus, so that waiting never pays.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        pub paid_from_bonus: bool,
    }

    /// How people walk and fall.
    pub struct People {
        /// Their pace.
        pub walk: Speed,
        /// How long they hang in the air when dropped.
        pub hang: Millis,
        /// How their fall then speeds up.
        pub gravity: Acceleration,
        /// The fastest that they fall.
        pub terminal_speed: Speed,
        /// A fall shorter than this is survived.
        pub safe_fall: Distance,
    }

    /// What people are worth.
    pub struct Points {
        /// Taken away when someone is mutated.
        pub mutated: u16,
        /// For catching someone.
        pub caught: u16,
        /// For setting someone down.
        pub saved: u16,
        /// For a fall that is survived.
        pub landed: u16,
        /// For each survivor of a cleared level.
        pub survivor: PerLevel<u16>,
    }

    /// How the view follows the ship.
    #[derive(Copy)]
    #[serde(rename_all = "snake_case")]
    pub enum Framing {
        /// It moves just enough to keep the ship in its middle half.
        MiddleHalf,
        /// It swings round to show what is in front of the ship.
        LookAhead {
            /// How fast it swings.
            pan: Speed,
        },
    }
}

impl Levels {
    pub(crate) fn landers_on(&self, level: u32) -> u32 {
        let past_the_list = level.saturating_sub(self.landers.0.len() as u32);
        let more = self.endless.as_ref().map_or(0, |endless| u32::from(endless.landers));
        u32::from(self.landers.at(level)) + more * past_the_list
    }
}

impl Tuning {
    /// The figures of `kind`, or a lander's if the table has no such aliens.
    pub fn breed(&self, kind: AlienKind) -> &Breed {
        match kind {
            AlienKind::Lander => &self.aliens.lander,
            AlienKind::Mutant => &self.aliens.mutant,
            AlienKind::Baiter => &self.aliens.baiter,
            AlienKind::Bomber => &self.aliens.bomber,
            AlienKind::Pod => &self.aliens.pod,
            AlienKind::Swarmer => &self.aliens.swarmer,
            _ => self.special(kind).map_or(&self.aliens.lander, |special| &special.breed),
        }
    }

    pub(crate) fn special(&self, kind: AlienKind) -> Option<&Special> {
        self.specials.iter().find(|special| special.kind == kind)
    }

    /// The landers of `level`, for the whole crew.
    pub(crate) fn landers_on(&self, level: u32) -> u32 {
        let percent = self.pairing.as_ref().map_or(100, |pair| u32::from(pair.landers_percent));
        self.levels.landers_on(level) * percent / 100
    }

    /// The kinds of alien that a game by this table can meet.
    pub fn roster(&self) -> impl Iterator<Item = AlienKind> {
        let any = |counts: &PerLevel<u16>| counts.0.iter().any(|&count| count > 0);
        AlienKind::ALL.iter().copied().filter(move |kind| match kind {
            AlienKind::Lander | AlienKind::Mutant => true,
            AlienKind::Baiter => self.baiting.is_some(),
            AlienKind::Bomber => any(&self.levels.bombers),
            AlienKind::Pod | AlienKind::Swarmer => any(&self.levels.pods),
            _ => self.special(*kind).is_some(),
        })
    }
}
