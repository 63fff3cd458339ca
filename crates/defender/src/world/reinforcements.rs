//! When and where aliens enter the world.

use super::battlefield::Battlefield;
use super::context::Context;
use super::fleet::Fleet;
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
}

impl Reinforcements {
    /// Sends the aliens that a level starts with, and keeps the rest.
    pub fn start_level(&mut self, player: &Player, fleet: &mut Fleet, cx: &mut Context) {
        let (levels, level) = (&cx.tuning.levels, cx.level());
        let (bombers, pods) = (levels.bombers.at(level), levels.pods.at(level));
        self.landers = levels.landers_on(level);
        self.call_off_baiters(fleet, cx);
        Group::anywhere(AlienKind::Bomber, bombers.into()).send(player, fleet, cx);
        for _ in 0..pods {
            Group::anywhere(AlienKind::Pod, 1).send(player, fleet, cx);
        }
    }

    /// The landers still to come.
    pub fn landers(&self) -> u32 {
        self.landers
    }

    /// The aliens that stand between the player and the next level.
    pub fn aliens_left(&self, fleet: &Fleet) -> u32 {
        fleet.count(AlienKind::must_be_destroyed) + self.landers
    }

    /// Sends whatever is due in this tick.
    pub fn step(&mut self, player: &Player, field: &mut Battlefield, cx: &mut Context) {
        self.lull = if field.fleet.is_any_in_view(player.camera()) { 0 } else { self.lull + 1 };
        if let Some(squad) = self.due_squad(field, cx) {
            squad.send(player, &mut field.fleet, cx);
        }
        if let Some(baiter) = self.due_baiter(&field.fleet, cx) {
            baiter.send(player, &mut field.fleet, cx);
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
    fn send(self, player: &Player, fleet: &mut Fleet, cx: &mut Context) {
        let (ship, arrivals) = (player.ship(), &cx.tuning.arrivals);
        let stretch = ship.velocity.x * arrivals.assembly.ticks() as i32;
        let middle = ship.position.x + stretch / 2;
        let least = stretch.abs() / 2 + arrivals.clearance.length();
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
            fleet.add(self.kind, Point::new(middle + way, y), cx);
        }
    }
}
