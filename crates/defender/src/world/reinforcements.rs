//! When and where aliens enter the world.

use std::sync::Arc;

use super::battlefield::Battlefield;
use super::context::{Context, planet_of};
use super::fleet::Fleet;
use super::mothership::Mothership;
use super::player::Player;
use crate::{AlienKind, Fixed, Point, Side, Timer, WORLD_WIDTH};

/// The band of `y` in which aliens arrive.
const HIGHEST: Fixed = Fixed::units(170);
const LOWEST: Fixed = Fixed::units(400);
/// A group that arrives nearby starts within this much more than the least distance.
const NEARBY: Fixed = Fixed::units(600);

/// The aliens of a level that have yet to arrive.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Reinforcements {
    landers: u32,
    next_squad: Timer,
    next_baiter: Timer,
    /// The ticks for which no alien has been in view or has arrived.
    lull: u32,
    /// How many of each of the table's specials are still to come.
    specials: Vec<u32>,
    has_mothership: bool,
    /// The player whom the next squad comes for, if there are two.
    turn: usize,
}

impl Reinforcements {
    /// Sends the aliens that a level starts with, and keeps the rest.
    pub fn start_level(&mut self, players: &[Player], fleet: &mut Fleet, cx: &mut Context) {
        let (levels, level) = (&cx.tuning.levels, cx.level());
        let (bombers, pods) = (levels.bombers.at(level), levels.pods.at(level));
        self.landers = cx.tuning.landers_on(level);
        self.specials = cx.tuning.specials.iter().map(|each| each.count.at(level).into()).collect();
        self.has_mothership = cx.wave().is_some_and(|wave| wave.has_mothership);
        self.call_off_baiters(fleet, cx);
        let host = self.host(players);
        Group::anywhere(AlienKind::Bomber, bombers.into()).send(host, players, fleet, cx);
        for _ in 0..pods {
            Group::anywhere(AlienKind::Pod, 1).send(host, players, fleet, cx);
        }
    }

    /// The landers still to come.
    pub fn landers(&self) -> u32 {
        self.landers
    }

    /// The aliens that stand between the player and the next level.
    pub fn aliens_left(&self, fleet: &Fleet) -> u32 {
        let to_come =
            self.landers + self.specials.iter().sum::<u32>() + u32::from(self.has_mothership);
        fleet.count(AlienKind::must_be_destroyed) + to_come
    }

    /// Sends whatever is due in this tick.
    pub fn step(&mut self, players: &[Player], field: &mut Battlefield, cx: &mut Context) {
        let host = self.host(players);
        self.lull = if field.fleet.is_any_in_view(host.camera()) { 0 } else { self.lull + 1 };
        if let Some(squad) = self.due_squad(field, cx) {
            squad.send(host, players, &mut field.fleet, cx);
            self.send_specials(players, &mut field.fleet, cx);
            self.turn = (self.turn + 1) % players.len();
        }
        if self.has_mothership && self.aliens_left(&field.fleet) == 1 {
            self.send_mothership(host, field, cx);
        }
        if field.mothership.is_none()
            && let Some(baiter) = self.due_baiter(&field.fleet, cx)
        {
            baiter.send(host, players, &mut field.fleet, cx);
        }
    }

    /// The player whose turn it is, unless only the other is flying.
    fn host<'a>(&self, players: &'a [Player]) -> &'a Player {
        let mut in_turn = players[self.turn..].iter().chain(players);
        in_turn.find(|player| player.ship().is_flying()).unwrap_or(&players[0])
    }

    /// Sends a squad's share of each special. Rounding up brings the first with the first squad.
    fn send_specials(&mut self, players: &[Player], fleet: &mut Fleet, cx: &mut Context) {
        let (host, tuning) = (self.host(players), Arc::clone(&cx.tuning));
        let level = cx.level();
        for (left, special) in self.specials.iter_mut().zip(&tuning.specials) {
            let kept = u32::from(special.count.at(level)) * self.landers / tuning.landers_on(level);
            for _ in kept..*left {
                Group { kind: special.kind, count: 1, range: Range::Nearby }
                    .send(host, players, fleet, cx);
            }
            *left = kept.min(*left);
        }
    }

    fn send_mothership(&mut self, host: &Player, field: &mut Battlefield, cx: &mut Context) {
        self.has_mothership = false;
        self.call_off_baiters(&mut field.fleet, cx);
        if let Some(planet) = planet_of(&Arc::clone(&cx.tuning), cx.level()) {
            field.mothership =
                Some(Mothership::arrive(&planet.mothership, host, &mut field.fleet, cx));
        }
    }

    /// Sends away any baiters, and starts the wait for the first again.
    pub fn call_off_baiters(&mut self, fleet: &mut Fleet, cx: &Context) {
        fleet.remove_all(AlienKind::Baiter);
        if let Some(baiting) = &cx.tuning.baiting {
            self.next_baiter = baiting.after.at(cx.level()).timer();
        }
    }

    fn due_squad(&mut self, field: &Battlefield, cx: &Context) -> Option<Group> {
        let due = self.next_squad.tick();
        let alive = field.fleet.count(|kind| matches!(kind, AlienKind::Lander | AlienKind::Mutant));
        let arrivals = &cx.tuning.arrivals;
        // A long flight to the next squad would be dead time, so one that is waited for comes near.
        let range = match &arrivals.gathering {
            Some(gathering) if alive == 0 || self.lull >= gathering.lull.ticks() => Range::Ahead,
            None if alive == 0 => Range::Nearby,
            _ => due.then_some(Range::Anywhere)?,
        };
        let count = self.landers.min(arrivals.squad.into());
        if count == 0 || alive + count > arrivals.most_alive.into() {
            return None;
        }
        self.next_squad = arrivals.interval.at(cx.difficulty).timer();
        self.landers -= count;
        self.lull = 0;
        let mutated = field.population.is_planet_destroyed(&cx.tuning);
        let kind = if mutated { AlienKind::Mutant } else { AlienKind::Lander };
        Some(Group { kind, count, range })
    }

    fn due_baiter(&mut self, fleet: &Fleet, cx: &Context) -> Option<Group> {
        let baiting = cx.tuning.baiting.as_ref()?;
        let left = self.aliens_left(fleet);
        if left <= baiting.few.into() {
            self.next_baiter.tick();
        }
        let due = self.next_baiter.tick();
        let has_room = || fleet.count(|kind| kind == AlienKind::Baiter) < baiting.limit.into();
        (due && left > 0 && has_room()).then(|| {
            self.next_baiter = baiting.interval.timer();
            Group { kind: AlienKind::Baiter, count: 1, range: Range::Nearby }
        })
    }

    #[cfg(test)]
    pub fn parts_mut(&mut self) -> (&mut u32, &mut Timer) {
        (&mut self.landers, &mut self.next_squad)
    }

    #[cfg(test)]
    pub fn call_off_specials(&mut self) {
        self.specials.fill(0);
    }
}

/// Aliens that arrive together.
#[derive(Clone, Copy)]
struct Group {
    kind: AlienKind,
    count: u32,
    range: Range,
}

/// Where a group arrives, as seen from the ship.
#[derive(Clone, Copy)]
enum Range {
    /// As near as it may, on the side that the ship faces.
    Ahead,
    Nearby,
    Anywhere,
}

impl Group {
    fn anywhere(kind: AlienKind, count: u32) -> Self {
        Self { kind, count, range: Range::Anywhere }
    }

    /// Sends it to one side of the ship. The clearance is kept from the whole stretch that the ship
    /// will cover during the assembly, so nothing turns solid in its face if it holds its speed.
    /// Whatever would arrive on top of the other ship is moved on past it.
    fn send(self, host: &Player, players: &[Player], fleet: &mut Fleet, cx: &mut Context) {
        let (ship, arrivals) = (host.ship(), &cx.tuning.arrivals);
        let clearance = arrivals.clearance.length();
        let partner = players.get(host.seat().other().index()).map(|other| other.ship().position);
        let stretch = ship.velocity.x * arrivals.assembly.ticks() as i32;
        let middle = ship.position.x + stretch / 2;
        let least = stretch.abs() / 2 + clearance;
        let width = if self.count > 1 { arrivals.formation.length() } else { Fixed::ZERO };
        let room = WORLD_WIDTH - least * 2 - width;
        let mut somewhere_within = |slack| {
            (least + Fixed::random(&mut cx.dice, Fixed::ZERO, slack), Side::random(&mut cx.dice))
        };
        let (start, side) = match self.range {
            Range::Ahead => (least, ship.facing),
            Range::Nearby => somewhere_within(NEARBY),
            Range::Anywhere => somewhere_within(room),
        };
        for _ in 0..self.count {
            let way = Fixed::random(&mut cx.dice, start, start + width) * side;
            let y = Fixed::random(&mut cx.dice, HIGHEST, LOWEST);
            let place = Point::new(middle + way, y);
            let crowded = partner.filter(|other| other.to(place).x.abs() < clearance);
            let place = crowded.map_or(place, |other| Point::new(other.x + clearance * side, y));
            fleet.add(self.kind, place, cx);
        }
    }
}
