//! Where a player meets the battlefield: what their lasers and bombs hit, and what hits their ship.

use super::battlefield::Battlefield;
use super::context::Context;
use super::player::Player;
use crate::{Alien, Camera, Control, Event, Fate, Laser, Loss, PersonState, Point, Seat, Tuning};

/// A smart bomb does as much harm as this many lasers.
const BOMB_HITS: u16 = 8;

/// What is in a laser's path, by its place in its owner's list.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Target {
    Alien(usize),
    Person(usize),
}

pub(super) fn strike_with_lasers(player: &mut Player, field: &mut Battlefield, cx: &mut Context) {
    let (seat, camera) = (player.seat(), player.camera());
    player.gun.spend_lasers(|laser| {
        let target = first_in_path(laser, camera, field, &cx.tuning);
        match target {
            Some(Target::Alien(index)) => strike_alien(laser, seat, index, field, cx),
            Some(Target::Person(index)) => field.lose_person(index, Fate::Shot, cx),
            None => {}
        }
        target.is_some()
    });
}

fn strike_alien(
    laser: &Laser,
    seat: Seat,
    index: usize,
    field: &mut Battlefield,
    cx: &mut Context,
) {
    let alien = &field.fleet.aliens()[index];
    let edge = alien.position.x - alien.kind.size().width / 2 * laser.direction;
    let position = Point::new(edge, laser.head.y);
    if alien.deflects(laser.direction) {
        cx.report(Event::LaserDeflected { position });
    } else {
        cx.scoreboard.count_laser_hit(seat);
        field.hit_alien(index, 1, position, seat, cx);
    }
}

fn first_in_path(
    laser: &Laser,
    camera: Camera,
    field: &Battlefield,
    tuning: &Tuning,
) -> Option<Target> {
    let aliens = field.fleet.aliens().iter().enumerate();
    let aliens = aliens.map(|(index, alien)| (alien.body(), Target::Alien(index)));
    let exposed = if tuning.gun.kills_people { field.population.people() } else { &[] };
    let people = (exposed.iter().enumerate())
        .filter(|(_, person)| person.state != PersonState::Aboard)
        .map(|(index, person)| (person.body(), Target::Person(index)));
    (aliens.chain(people))
        .filter(|(body, _)| camera.shows(body.position, body.size.width))
        .filter_map(|(body, target)| Some((laser.meets(body)?, target)))
        .min()
        .map(|(_, target)| target)
}

/// Sets off a smart bomb, if the player asks for one and has one.
pub(super) fn detonate_bomb(player: &Player, field: &mut Battlefield, cx: &mut Context) {
    let ship = player.ship();
    if !(player.has_pressed(Control::Bomb) && cx.scoreboard.bombs() > 0 && ship.is_flying()) {
        return;
    }
    cx.report(Event::BombDetonated { position: ship.position });
    // Going backwards spares the swarmers that bursting pods add at the end.
    for index in (0..field.fleet.aliens().len()).rev() {
        // A core takes every other alien with it.
        let Some(alien) = field.fleet.aliens().get(index) else { continue };
        if player.camera().shows(alien.position, alien.kind.size().width) && !alien.is_sealed() {
            field.hit_alien(index, BOMB_HITS, alien.position, player.seat(), cx);
        }
    }
}

/// Destroys all that touches the ship but a mothership, and tells if that costs the ship too.
///
/// A shielded ship still destroys what it touches. Otherwise a mutant could sit on it and wait.
pub(super) fn hit_ship(player: &Player, field: &mut Battlefield, cx: &mut Context) -> Option<Loss> {
    let ship = Some(player.ship()).filter(|ship| ship.is_flying())?;
    let burns = |alien: &&Alien| alien.ray().is_some_and(|ray| ship.hull().touches(ray));
    let ray = field.fleet.aliens().iter().find(burns).map(|alien| Loss::Shot(alien.kind));
    let mut harm = field.fire.strike(ship.hull()).or(ray);
    for index in (0..field.fleet.aliens().len()).rev() {
        let Some(alien) = field.fleet.aliens().get(index) else { continue };
        if !alien.assembly.is_running() && ship.hull().touches(alien.body()) {
            harm = Some(Loss::Rammed(alien.kind));
            if !alien.kind.is_part() {
                field.destroy_alien(index, player.seat(), cx);
            }
        }
    }
    harm.filter(|_| !ship.shield.is_running())
}
