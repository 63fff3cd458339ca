//! How each kind of alien flies.

use super::World;
use crate::alien::Errand;
use crate::{Alien, AlienKind, Fixed, Side, Timer, Vector};

/// The middle of the sky, and how far above and below it drifting aliens wander.
const MID_SKY: Fixed = Fixed::units(370);
const WANDER: Fixed = Fixed::units(190);
/// How far above or below the ship a distant chaser aims.
const WEAVE: Fixed = Fixed::units(130);
/// How far a swarmer flies past the ship before it turns.
const OVERSHOOT: Fixed = Fixed::units(260);
/// A chaser's vertical speed is the height still to go over this many ticks, so it does not swing.
const SETTLING_TICKS: i32 = 20;

/// The ticks that a kind takes to reach its speed, and for which its whims last on average.
struct Temper {
    inertia: i32,
    whim: i32,
}

fn temper(kind: AlienKind) -> Temper {
    match kind {
        AlienKind::Lander | AlienKind::Bomber => Temper { inertia: 40, whim: 300 },
        AlienKind::Pod => Temper { inertia: 60, whim: 600 },
        AlienKind::Mutant => Temper { inertia: 50, whim: 50 },
        AlienKind::Baiter => Temper { inertia: 24, whim: 90 },
        AlienKind::Swarmer => Temper { inertia: 40, whim: 40 },
    }
}

impl World {
    pub(super) fn move_aliens(&mut self) {
        self.claim_people();
        for index in 0..self.aliens.len() {
            let mut alien = self.aliens[index];
            if alien.assembly.is_running() {
                alien.assembly.tick();
            } else {
                self.move_alien(&mut alien);
                self.work_alien_gun(&mut alien);
            }
            self.aliens[index] = alien;
        }
        self.mutate_escaped_landers();
    }

    fn move_alien(&mut self, alien: &mut Alien) {
        let speed = self.tuning.breed(alien.kind).speed.at(self.grade).per_tick();
        match alien.errand {
            Errand::Seeking(person) => self.seek(alien, person, speed),
            Errand::Holding(beam) => self.hold(alien, beam),
            Errand::None => self.steer(alien, speed),
        }
    }

    fn steer(&mut self, alien: &mut Alien, speed: Fixed) {
        let Temper { inertia, whim } = temper(alien.kind);
        if alien.whim_lasts.tick() {
            alien.whim = self.dice.between(-1000, 1000);
            alien.whim_lasts = Timer::new(self.dice.between(whim / 2, whim * 3 / 2) as u32);
        }
        let wanted = match alien.kind {
            AlienKind::Lander | AlienKind::Bomber | AlienKind::Pod => drift(alien, speed),
            AlienKind::Mutant => self.chase(alien, speed, Fixed::ZERO),
            AlienKind::Swarmer => self.chase(alien, speed, OVERSHOOT),
            AlienKind::Baiter => self.harry(alien, speed),
        };
        let push = speed / inertia;
        let Vector { x, y } = alien.velocity;
        alien.advance(Vector { x: x.toward(wanted.x, push), y: y.toward(wanted.y, push) });
    }

    /// Heads for the ship, and turns round once it is more than `overshoot` behind. It weaves less
    /// as it closes in, which brings it into the line of fire before it strikes.
    fn chase(&self, alien: &mut Alien, speed: Fixed, overshoot: Fixed) -> Vector {
        let way = alien.position.to(self.ship.position);
        if way.x * alien.facing < -overshoot {
            alien.facing = alien.facing.opposite();
        }
        let weave = alien.fancy(WEAVE.min(way.x.abs() / 2 + overshoot / 4));
        Vector {
            x: speed * alien.facing,
            y: ((way.y + weave) / SETTLING_TICKS).within(speed * 2 / 3),
        }
    }

    /// Chases at `speed` more than the ship flees at, so that there is no getting away.
    fn harry(&self, alien: &mut Alien, speed: Fixed) -> Vector {
        let wanted = self.chase(alien, speed, OVERSHOOT);
        let fleeing = Side::of(self.ship.velocity.x) == alien.facing;
        Vector { x: if fleeing { wanted.x + self.ship.velocity.x } else { wanted.x }, ..wanted }
    }
}

/// Holds its heading, and wanders up and down.
fn drift(alien: &Alien, speed: Fixed) -> Vector {
    let rise = MID_SKY + alien.fancy(WANDER) - alien.position.y;
    Vector { x: speed * alien.facing, y: (rise / SETTLING_TICKS).within(speed / 2) }
}
