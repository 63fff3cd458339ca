//! The aliens that are in the world.

use super::alien_fire::AlienFire;
use super::context::Context;
use super::player::{self, Player};
use super::population::Population;
use super::{abduction, attacks, steering};
use crate::alien::Abduction;
use crate::{
    Alien, AlienKind, AttackKind, Beam, Camera, Event, Fixed, Id, Point, Side, Timer, Tuning,
    Vector,
};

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
    pub fn add(&mut self, kind: AlienKind, position: Point, cx: &mut Context) -> &mut Alien {
        let mut alien = Alien::new(cx.ids.fresh(), kind, position, Side::random(&mut cx.dice));
        alien.assembly = cx.tuning.arrivals.assembly.timer();
        if let Some(reload) = cx.tuning.breed(kind).reload {
            alien.reload = Timer::new(cx.dice.below(reload.at(cx.difficulty).ticks()));
        }
        alien.hits = cx.tuning.special(kind).map_or(1, |special| special.hits.at(cx.difficulty));
        alien.hits_left = alien.hits;
        cx.report(Event::AlienArrived { id: alien.id, kind, position });
        self.aliens.push_mut(alien)
    }

    /// Adds the swarmers of a pod that was destroyed at `pod`.
    pub fn burst_pod(&mut self, pod: Point, cx: &mut Context) {
        let most = i32::from(cx.tuning.aliens.swarm);
        self.scatter_swarmers(pod, cx.dice.between((most + 1) / 2, most), cx);
    }

    pub fn scatter_swarmers(&mut self, around: Point, count: i32, cx: &mut Context) {
        let size = AlienKind::Swarmer.size();
        for _ in 0..count {
            let x = Fixed::random(&mut cx.dice, -SCATTER, SCATTER);
            let y = size.confine(around.y, Fixed::random(&mut cx.dice, -SCATTER, SCATTER));
            self.add(AlienKind::Swarmer, around + Vector { x, y }, cx);
        }
    }

    /// The parts of the mothership.
    pub fn parts_mut(&mut self) -> impl Iterator<Item = &mut Alien> {
        self.aliens.iter_mut().filter(|alien| alien.mount.is_some())
    }

    /// Takes `hits` off an alien, and tells whether it has any left.
    pub fn harm(&mut self, index: usize, hits: u16) -> bool {
        let left = &mut self.aliens[index].hits_left;
        *left = left.saturating_sub(hits);
        *left > 0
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

    /// Lets each alien assemble, or else fly and fire, for a tick. A mothership moves its own parts.
    pub fn advance(
        &mut self,
        players: &[Player],
        population: &mut Population,
        fire: &mut AlienFire,
        cx: &mut Context,
    ) {
        abduction::claim(&mut self.aliens, population.people(), cx);
        abduction::claim_second(&mut self.aliens, population.people());
        for alien in &mut self.aliens {
            if alien.assembly.is_running() {
                alien.assembly.tick();
            } else if alien.mount.is_none() {
                let player = player::nearest(players, alien.position);
                fly(alien, player, population, cx);
                attack(alien, player, population, fire, cx);
            }
        }
    }

    /// Mutates the first alien that has carried anyone to the top, and tells whom.
    pub fn mutate_escaped_lander(&mut self, tuning: &Tuning) -> Option<Vec<Id>> {
        self.aliens.iter_mut().find_map(|lander| {
            lander.beam().filter(|_| lander.position.y == lander.kind.size().ceiling())?;
            let victims = lander.beams().map(|beam| beam.person).collect();
            lander.mutate(tuning.arrivals.assembly.timer());
            Some(victims)
        })
    }

    pub fn mutate_all_landers(&mut self, tuning: &Tuning) {
        for lander in self.aliens.iter_mut().filter(|alien| alien.kind == AlienKind::Lander) {
            lander.mutate(tuning.arrivals.assembly.timer());
        }
    }

    /// A hauler that loses its second person lifts the first alone.
    pub fn drop_claims_on(&mut self, person: Id) {
        for alien in &mut self.aliens {
            alien.cargo.take_if(|cargo| *cargo == person);
            if alien.claim() == Some(person) {
                let first =
                    alien.cargo.take().map(|person| Beam { person, hold: Timer::default() });
                alien.abduction = first.map_or(Abduction::None, Abduction::Holding);
            }
        }
    }

    /// Stops every alien where it is. Each must be seen anew before it fires again.
    pub fn halt(&mut self) {
        for alien in &mut self.aliens {
            alien.velocity = Vector::ZERO;
            alien.seen_for = 0;
            alien.aim = None;
            alien.attack = None;
        }
    }

    #[cfg(test)]
    pub fn aliens_mut(&mut self) -> &mut Vec<Alien> {
        &mut self.aliens
    }
}

fn fly(alien: &mut Alien, player: &Player, population: &mut Population, cx: &mut Context) {
    let speed = cx.speed_of(alien.kind);
    match (alien.abduction, alien.attack.filter(|attack| attack.kind == AttackKind::Dash)) {
        (Abduction::Seeking(person), _) => abduction::seek(alien, person, speed, population, cx),
        (Abduction::Holding(beam), _) => abduction::lift(alien, beam, population, cx),
        (_, Some(dash)) if dash.warning.is_running() => alien.advance(Vector::ZERO),
        (_, Some(dash)) => alien.advance(dash.way),
        (Abduction::None, None) => steering::steer(alien, speed, player, population, cx),
    }
    abduction::carry_cargo(alien, population);
}

fn attack(
    alien: &mut Alien,
    player: &Player,
    population: &mut Population,
    fire: &mut AlienFire,
    cx: &mut Context,
) {
    let (seat, ship) = (player.seat(), player.ship());
    if attacks::advance(alien, ship, fire, cx) == Some(AttackKind::Snatch) && ship.is_flying() {
        abduction::snatch(alien, seat, population, cx);
    }
    let is_idle = alien.attack.is_none() && alien.abduction == Abduction::None;
    let may_snatch = alien.kind == AlienKind::Snatcher && is_idle && alien.seen_for > 0;
    if may_snatch && abduction::within_reach(alien, seat, population).is_some() {
        attacks::signal(alien, AttackKind::Snatch, 0, ship, cx);
    }
    fire.step_gun(alien, player, cx);
}
