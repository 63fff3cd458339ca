//! Where a player meets the battlefield: what their lasers and bombs hit, and what hits their ship.

use super::battlefield::Battlefield;
use super::context::Context;
use super::player::Player;
use crate::{Camera, Control, Event, Fate, Laser, Loss, PersonState, Tuning};

/// What is in a laser's path, by its place in its owner's list.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Target {
    Alien(usize),
    Person(usize),
}

pub(super) fn strike_with_lasers(player: &mut Player, field: &mut Battlefield, cx: &mut Context) {
    let camera = player.camera();
    let mut hits = 0;
    player.gun.spend_lasers(|laser| {
        let target = first_in_path(laser, camera, field, &cx.tuning);
        match target {
            Some(Target::Alien(index)) => field.destroy_alien(index, cx),
            Some(Target::Person(index)) => field.lose_person(index, Fate::Shot, cx),
            None => {}
        }
        hits += u32::from(matches!(target, Some(Target::Alien(_))));
        target.is_some()
    });
    player.gun.hits += hits;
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
        let alien = &field.fleet.aliens()[index];
        if player.camera().shows(alien.position, alien.kind.size().width) {
            field.destroy_alien(index, cx);
        }
    }
}

/// Destroys all that touches the ship, and tells if that costs the ship too.
///
/// A shielded ship still destroys what it touches. Otherwise a mutant could sit on it and wait.
pub(super) fn hit_ship(player: &Player, field: &mut Battlefield, cx: &mut Context) -> Option<Loss> {
    let ship = Some(player.ship()).filter(|ship| ship.is_flying())?;
    let mut harm = field.fire.strike(ship.hull());
    for index in (0..field.fleet.aliens().len()).rev() {
        let alien = &field.fleet.aliens()[index];
        if !alien.assembly.is_running() && ship.hull().touches(alien.body()) {
            harm = Some(Loss::Rammed(alien.kind));
            field.destroy_alien(index, cx);
        }
    }
    harm.filter(|_| !ship.shield.is_running())
}
