//! Autopilots, which fly through the same controls as a player.
//!
//! A pilot looks at the screen and scanner ([`perception`]), picks something to do ([`goal`]), works
//! out the keys for it ([`steering`]), and overrules those if they lead into danger ([`evasion`]).
//! The skills run the same code and differ only in their [`Traits`].

mod evasion;
mod goal;
mod perception;
mod skill;
mod steering;
mod weapons;

use std::collections::VecDeque;

use dice::Dice;

use crate::{Controls, Seat, ShipState, Side, Timer, World};
use goal::Goal;
use perception::{Belief, Misjudgement, Snapshot};
use skill::Traits;
pub use skill::{Skill, UnknownSkill};

/// Keeps a pilot's luck apart from that of a game with the same seed. The second seat has the next.
const PILOT_STREAM: u64 = 1;
/// How long a pilot stays off target by the same amount.
const MISJUDGEMENT_TICKS: u32 = 80;

/// A player made of code, for one game.
///
/// ```
/// use defender::{Autopilot, Mode, Setup, Skill, World};
///
/// let mut world = World::new(&Setup::new(Mode::Standard, 1));
/// let mut pilot = Autopilot::new(Skill::Ace, 1);
/// while world.score() <= 0 {
///     world.step(pilot.controls(&world));
/// }
/// assert_eq!(world.tally().destroyed, 1);
/// ```
#[derive(Clone, Debug)]
pub struct Autopilot {
    traits: Option<Traits>,
    seat: Seat,
    dice: Dice,
    /// Snapshots that it has not yet reacted to, the oldest first.
    snapshots: VecDeque<Snapshot>,
    next_decision: Timer,
    misjudgement: Misjudgement,
    misjudgement_lasts: Timer,
    held: Controls,
}

impl Autopilot {
    /// A pilot for the first seat, whose own mistakes follow from `seed`.
    pub fn new(skill: Skill, seed: u64) -> Self {
        Self::in_seat(Seat::First, skill, seed)
    }

    /// The same for `seat`. In a game that has no such seat it touches nothing.
    pub fn in_seat(seat: Seat, skill: Skill, seed: u64) -> Self {
        Self {
            traits: skill.traits(),
            seat,
            dice: Dice::stream(seed, PILOT_STREAM + seat.index() as u64),
            snapshots: VecDeque::new(),
            next_decision: Timer::default(),
            misjudgement: Misjudgement::default(),
            misjudgement_lasts: Timer::default(),
            held: Controls::NONE,
        }
    }

    /// The same pilot, but one that never flies to catch anyone or to set them down.
    pub fn without_rescues(self) -> Self {
        Self { traits: self.traits.map(|traits| Traits { rescues: false, ..traits }), ..self }
    }

    /// The controls for the next step of `world`. Call it once before each step.
    pub fn controls(&mut self, world: &World) -> Controls {
        let (Some(traits), Some(player)) = (self.traits, world.player(self.seat)) else {
            return Controls::NONE;
        };
        if self.misjudgement_lasts.tick() {
            self.misjudgement = Misjudgement::random(&mut self.dice);
            self.misjudgement_lasts = Timer::new(MISJUDGEMENT_TICKS);
        }
        if self.next_decision.tick() {
            self.next_decision = Timer::new(traits.decision_ticks);
            self.snapshots.push_back(Snapshot::of(world, player));
            let is_due = |snapshot: &mut Snapshot| snapshot.age(world) >= traits.reaction_ticks;
            if let Some(snapshot) = self.snapshots.pop_front_if(is_due) {
                self.held =
                    self.decide(&Belief::new(snapshot, (world, player), traits, self.misjudgement));
            }
        }
        self.held
    }

    fn decide(&self, belief: &Belief) -> Controls {
        if let (ShipState::Ejected, Some(partner)) = (belief.ship.state, belief.partner) {
            return steering::thrust(Side::of(belief.ship.position.to(partner.position).x)).into();
        }
        if !belief.ship.is_flying() {
            return Controls::NONE;
        }
        let wanted = steering::toward(Goal::pick(belief), belief);
        let course = evasion::safest(wanted, belief);
        course.controls | weapons::choose(belief, course, self.held)
    }
}
