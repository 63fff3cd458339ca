//! The aliens that are in the world.

use super::alien_fire::AlienFire;
use super::context::Context;
use super::player::Player;
use super::population::Population;
use super::{abduction, steering};
use crate::alien::Abduction;
use crate::{Alien, AlienKind, Camera, Event, Fixed, Id, Point, Side, Timer, Tuning, Vector};

/// How far from a burst pod its swarmers appear.
const SCATTER: Fixed = Fixed::units(70);

/// The aliens that have arrived and are alive, in order of id.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Fleet {
    aliens: Vec<Alien>,
}

impl Fleet {
    pub fn aliens(&self) -> &[Alien] {
        &self.aliens
    }

    pub fn count(&self, is_counted: impl Fn(AlienKind) -> bool) -> u32 {
        self.aliens.iter().filter(|alien| is_counted(alien.kind)).count() as u32
    }

    pub fn is_any_in_view(&self, camera: Camera) -> bool {
        self.aliens.iter().any(|alien| camera.shows(alien.position, alien.kind.size().width))
    }

    /// Adds an alien, which starts to assemble.
    pub fn add(&mut self, kind: AlienKind, position: Point, cx: &mut Context) {
        let mut alien = Alien::new(cx.ids.fresh(), kind, position, Side::random(&mut cx.dice));
        alien.assembly = cx.tuning.arrivals.assembly.timer();
        if let Some(reload) = cx.tuning.breed(kind).reload {
            alien.reload = Timer::new(cx.dice.below(reload.at(cx.difficulty).ticks()));
        }
        self.aliens.push(alien);
        cx.report(Event::AlienArrived { id: alien.id, kind, position });
    }

    /// Adds the swarmers of a pod that was destroyed at `pod`.
    pub fn burst_pod(&mut self, pod: Point, cx: &mut Context) {
        let most = i32::from(cx.tuning.aliens.swarm);
        let size = AlienKind::Swarmer.size();
        for _ in 0..cx.dice.between((most + 1) / 2, most) {
            let x = Fixed::random(&mut cx.dice, -SCATTER, SCATTER);
            let y = size.confine(pod.y, Fixed::random(&mut cx.dice, -SCATTER, SCATTER));
            self.add(AlienKind::Swarmer, pod + Vector { x, y }, cx);
        }
    }

    pub fn remove(&mut self, index: usize) -> Alien {
        self.aliens.remove(index)
    }

    pub fn remove_all(&mut self, kind: AlienKind) {
        self.aliens.retain(|alien| alien.kind != kind);
    }

    pub fn clear(&mut self) {
        self.aliens.clear();
    }

    /// Lets each alien assemble, or else fly and fire, for a tick.
    pub fn advance(
        &mut self,
        player: &Player,
        population: &mut Population,
        fire: &mut AlienFire,
        cx: &mut Context,
    ) {
        abduction::claim(&mut self.aliens, population.people(), cx);
        for alien in &mut self.aliens {
            if alien.assembly.is_running() {
                alien.assembly.tick();
                continue;
            }
            let speed = cx.tuning.breed(alien.kind).speed.at(cx.difficulty).per_tick();
            match alien.abduction {
                Abduction::Seeking(person) => abduction::seek(alien, person, speed, population, cx),
                Abduction::Holding(beam) => abduction::lift(alien, beam, population, cx),
                Abduction::None => steering::steer(alien, speed, player, cx),
            }
            fire.step_gun(alien, player, cx);
        }
    }

    /// Mutates the first lander that has carried someone to the top, and tells whom.
    pub fn mutate_escaped_lander(&mut self, tuning: &Tuning) -> Option<Id> {
        self.aliens.iter_mut().find_map(|lander| {
            let at_top = |_: &_| lander.position.y == lander.kind.size().ceiling();
            let beam = lander.beam().filter(at_top)?;
            lander.mutate(tuning.arrivals.assembly.timer());
            Some(beam.person)
        })
    }

    pub fn mutate_all_landers(&mut self, tuning: &Tuning) {
        for lander in self.aliens.iter_mut().filter(|alien| alien.kind == AlienKind::Lander) {
            lander.mutate(tuning.arrivals.assembly.timer());
        }
    }

    pub fn drop_claims_on(&mut self, person: Id) {
        for lander in self.aliens.iter_mut().filter(|alien| alien.claim() == Some(person)) {
            lander.abduction = Abduction::None;
        }
    }

    /// Stops every alien where it is. Each must be seen anew before it fires again.
    pub fn halt(&mut self) {
        for alien in &mut self.aliens {
            alien.velocity = Vector::ZERO;
            alien.seen_for = 0;
            alien.aim = None;
        }
    }

    #[cfg(test)]
    pub fn aliens_mut(&mut self) -> &mut Vec<Alien> {
        &mut self.aliens
    }
}
