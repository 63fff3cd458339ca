//! How aliens enter the world.

use super::World;
use crate::{Alien, AlienKind, Event, Fixed, Point, Side, Timer, Vector, WORLD_WIDTH};

/// The band of `y` in which aliens arrive.
const HIGHEST: Fixed = Fixed::units(170);
const LOWEST: Fixed = Fixed::units(400);
/// A group that arrives nearby starts within this much more than the least distance.
const NEARBY: Fixed = Fixed::units(600);
/// How far from a burst pod its swarmers appear.
const SCATTER: Fixed = Fixed::units(70);

/// Where a group of aliens arrives, as seen from the ship.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Range {
    Nearby,
    Anywhere,
}

impl World {
    pub(super) fn send_squads(&mut self) {
        let due = self.next_squad.tick();
        let alive = self.count(AlienKind::Lander) + self.count(AlienKind::Mutant);
        let arrivals = &self.tuning.arrivals;
        let squad = self.landers_to_come.min(arrivals.squad.into());
        if squad == 0 || !(due || alive == 0) || alive + squad > arrivals.most_alive.into() {
            return;
        }
        self.next_squad = arrivals.interval.at(self.grade).timer();
        self.landers_to_come -= squad;
        let kind = if self.is_planet_destroyed() { AlienKind::Mutant } else { AlienKind::Lander };
        // With nothing left to fight, a long flight to the next squad would be dead time.
        self.send(kind, squad, if alive == 0 { Range::Nearby } else { Range::Anywhere });
    }

    pub(super) fn send_baiters(&mut self) {
        let Some(baiting) = &self.tuning.baiting else { return };
        let left = self.aliens_left();
        if left <= baiting.few.into() {
            self.next_baiter.tick();
        }
        let due = self.next_baiter.tick();
        if due && left > 0 && self.count(AlienKind::Baiter) < baiting.limit.into() {
            self.next_baiter = baiting.interval.timer();
            self.send(AlienKind::Baiter, 1, Range::Nearby);
        }
    }

    /// Sends away any baiters, and starts the wait for the first again.
    pub(super) fn call_off_baiters(&mut self) {
        self.aliens.retain(|alien| alien.kind != AlienKind::Baiter);
        if let Some(baiting) = &self.tuning.baiting {
            self.next_baiter = baiting.after.at(self.level()).timer();
        }
    }

    pub(super) fn burst(&mut self, pod: Point) {
        let most = i32::from(self.tuning.aliens.swarm);
        let size = AlienKind::Swarmer.size();
        for _ in 0..self.dice.between((most + 1) / 2, most) {
            let x = Fixed::random(&mut self.dice, -SCATTER, SCATTER);
            let y = size.confine(pod.y, Fixed::random(&mut self.dice, -SCATTER, SCATTER));
            self.assemble(AlienKind::Swarmer, pod + Vector { x, y });
        }
    }

    /// Sends a group to one side of the ship. The clearance is kept from the whole stretch that the
    /// ship will cover during the assembly, so nothing turns solid in its face if it holds its speed.
    pub(super) fn send(&mut self, kind: AlienKind, count: u32, range: Range) {
        let arrivals = &self.tuning.arrivals;
        let stretch = self.ship.velocity.x * arrivals.assembly.ticks() as i32;
        let middle = self.ship.position.x + stretch / 2;
        let least = stretch.abs() / 2 + arrivals.clearance.length();
        let width = if count > 1 { arrivals.formation.length() } else { Fixed::ZERO };
        let room = WORLD_WIDTH - least * 2 - width;
        let slack = if range == Range::Nearby { NEARBY } else { room };
        let start = least + Fixed::random(&mut self.dice, Fixed::ZERO, slack);
        let side = Side::random(&mut self.dice);
        for _ in 0..count {
            let way = Fixed::random(&mut self.dice, start, start + width) * side;
            let y = Fixed::random(&mut self.dice, HIGHEST, LOWEST);
            self.assemble(kind, Point::new(middle + way, y));
        }
    }

    fn assemble(&mut self, kind: AlienKind, position: Point) {
        let mut alien = Alien::new(self.ids.fresh(), kind, position, Side::random(&mut self.dice));
        alien.assembly = self.tuning.arrivals.assembly.timer();
        if let Some(reload) = self.tuning.breed(kind).reload {
            alien.reload = Timer::new(self.dice.below(reload.at(self.grade).ticks()));
        }
        self.aliens.push(alien);
        self.events.push(Event::AlienArrived { id: alien.id, kind, position });
    }

    fn count(&self, kind: AlienKind) -> u32 {
        self.aliens.iter().filter(|alien| alien.kind == kind).count() as u32
    }
}
