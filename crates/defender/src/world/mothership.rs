//! A planet's mothership. Its parts are aliens of the fleet, which this moves as one and gives turns
//! to attack.

use super::alien_fire::AlienFire;
use super::attacks;
use super::context::Context;
use super::fleet::Fleet;
use super::player::{self, Player};
use crate::tuning::Design;
use crate::{
    Alien, AlienKind, AttackKind, Event, Fixed, Point, Side, TICKS_PER_SECOND, Timer, Vector,
};

/// How long it takes to arrive, in ticks.
const ARRIVAL: u32 = 3 * TICKS_PER_SECOND;
/// How far from the ship it arrives, and then keeps.
const STANDOFF: Fixed = Fixed::units(600);
/// Farther off than this it flies three times as fast.
const LEFT_BEHIND: Fixed = Fixed::units(1400);
/// It rises and sinks by `SWAY` about `HEIGHT`, going through `SWAY_RATE` degrees a second.
const HEIGHT: Fixed = Fixed::units(385);
const SWAY: Fixed = Fixed::units(45);
const SWAY_RATE: i32 = 50;
/// The ticks that it takes to reach its speed.
const INERTIA: i32 = 60;
/// The least ticks between two rays. With none it would never move, and a cannon could never be shot.
const RAY_REST: u32 = TICKS_PER_SECOND;
/// The swarmers of one launch.
const FLIGHT: u16 = 2;
const CORE_ATTACKS: [AttackKind; 3] = [AttackKind::Ring, AttackKind::Fan, AttackKind::Ray];

/// A mothership that has arrived and is alive.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mothership {
    /// The centre of its core.
    pub position: Point,
    /// Runs as it arrives. Meanwhile it harms nothing, and nothing harms it.
    pub arrival: Timer,
    /// The hits that it took at first to destroy all its parts.
    pub hits: u32,
    /// How far its parts have circled the core, in 120ths of a degree.
    pub turned: i32,
    swayed: i32,
    speed: Fixed,
    next_signal: Timer,
    ray_rest: Timer,
    turn: usize,
    swarmers: u16,
}

/// A whole turn, in the units of [`Mothership::turned`].
const CIRCLE: i32 = 360 * TICKS_PER_SECOND as i32;

impl Mothership {
    /// Brings in the mothership of `design`, ahead of `player`.
    pub(super) fn arrive(
        design: &Design,
        player: &Player,
        fleet: &mut Fleet,
        cx: &mut Context,
    ) -> Self {
        let ship = player.ship();
        let mut mothership = Self {
            position: Point::new(ship.position.x + STANDOFF * ship.facing, HEIGHT),
            arrival: Timer::new(ARRIVAL),
            hits: 0,
            turned: 0,
            swayed: 0,
            speed: Fixed::ZERO,
            next_signal: Timer::default(),
            ray_rest: Timer::default(),
            turn: 0,
            swarmers: design.swarmers,
        };
        let mounts = design.mounts.iter().map(|mount| {
            (mount.kind, Vector::level(mount.reach.length()).turned(mount.bearing.into(), 1))
        });
        for (kind, offset) in mounts.chain([(AlienKind::Core, Vector::ZERO)]) {
            let part = fleet.add(kind, mothership.position + offset, cx);
            (part.mount, part.assembly, part.is_sealed) = (Some(offset), mothership.arrival, true);
            mothership.hits += u32::from(part.hits_left);
        }
        cx.report(Event::MothershipArrived { position: mothership.position });
        mothership
    }

    pub(super) fn advance(
        &mut self,
        design: &Design,
        players: &[Player],
        (fleet, fire): (&mut Fleet, &mut AlienFire),
        cx: &mut Context,
    ) {
        let player = player::nearest(players, self.position);
        // A ray burns just the band that was signalled, so everything holds still for one.
        let is_ray =
            |part: &Alien| part.attack.is_some_and(|attack| attack.kind == AttackKind::Ray);
        if !self.arrival.tick() {
            self.position = self.position + Vector::level(player.ship().velocity.x);
        } else if fleet.aliens().iter().any(is_ray) {
            self.ray_rest = Timer::new(RAY_REST);
        } else {
            self.ray_rest.tick();
            self.fly(design, player, cx);
        }
        self.carry_parts(fleet, cx);
        if self.arrival.is_running() {
            return;
        }
        self.advance_attacks(player, fleet, fire, cx);
        if self.next_signal.tick() && player.ship().is_flying() {
            self.signal_next(design, player, fleet, cx);
        }
    }

    /// It closes in until it is near the ship and in its view, which it must be to attack.
    fn fly(&mut self, design: &Design, player: &Player, cx: &Context) {
        let (way, speed) =
            (self.position.to(player.ship().position).x, cx.speed_of(AlienKind::Core));
        let wanted = match way.abs() {
            gap if gap > LEFT_BEHIND => speed * 3,
            gap if gap > STANDOFF || player.camera().beyond(self.position).is_some() => speed,
            _ => Fixed::ZERO,
        };
        self.speed = self.speed.toward(wanted * Side::of(way), speed * 3 / INERTIA);
        self.turned = (self.turned + i32::from(design.spin)) % CIRCLE;
        self.swayed = (self.swayed + SWAY_RATE) % CIRCLE;
        let sway = Vector::level(SWAY).turned(self.swayed, TICKS_PER_SECOND as i32).y;
        self.position = Point::new(self.position.x + self.speed, HEIGHT + sway);
    }

    fn carry_parts(&self, fleet: &mut Fleet, cx: &mut Context) {
        let is_alone = fleet.parts_mut().count() == 1;
        for part in fleet.parts_mut() {
            let offset =
                part.mount.unwrap_or_default().turned(self.turned, TICKS_PER_SECOND as i32);
            part.advance(part.position.to(self.position + offset));
            let was_sealed = part.is_sealed;
            part.is_sealed =
                self.arrival.is_running() || (part.kind == AlienKind::Core && !is_alone);
            if is_alone && was_sealed && !part.is_sealed {
                cx.report(Event::CoreOpened { position: part.position });
            }
        }
    }

    fn advance_attacks(
        &mut self,
        player: &Player,
        fleet: &mut Fleet,
        fire: &mut AlienFire,
        cx: &mut Context,
    ) {
        let mut launches = Vec::new();
        for part in fleet.parts_mut() {
            if attacks::advance(part, player.ship(), fire, cx) == Some(AttackKind::Launch) {
                launches.push(part.position);
            }
        }
        for hangar in launches {
            let count = self.swarmers.min(FLIGHT);
            self.swarmers -= count;
            fleet.scatter_swarmers(hangar, count.into(), cx);
        }
    }

    /// The parts that are in view and idle take turns.
    fn signal_next(
        &mut self,
        design: &Design,
        player: &Player,
        fleet: &mut Fleet,
        cx: &mut Context,
    ) {
        let is_resting = self.ray_rest.is_running();
        let is_ready = |part: &&mut Alien| {
            let is_idle = part.attack.is_none() && !(is_resting && part.kind == AlienKind::Cannon);
            is_idle && player.camera().shows(part.position, part.kind.size().width)
        };
        let ready = fleet.parts_mut().filter(is_ready).count();
        let Some(index) = self.turn.checked_rem(ready) else { return };
        let Some(part) = fleet.parts_mut().filter(is_ready).nth(index) else { return };
        let kind = match part.kind {
            AlienKind::Core if part.is_sealed || is_resting => AttackKind::Ring,
            AlienKind::Core => CORE_ATTACKS[self.turn % usize::from(design.core_attacks)],
            AlienKind::Cannon => AttackKind::Ray,
            AlienKind::Hangar if self.swarmers > 0 => AttackKind::Launch,
            _ => AttackKind::Fan,
        };
        let shots = match kind {
            AttackKind::Ring => design.ring,
            AttackKind::Fan => design.fan,
            _ => 0,
        };
        attacks::signal(part, kind, shots, player.ship(), cx);
        self.turn += 1;
        self.next_signal = design.interval.timer();
    }
}
