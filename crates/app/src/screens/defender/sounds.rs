//! What a frame's events sound like, and where.

use defender::{AlienKind, AttackKind, Camera, Engine, Event, Point, World};
use ui_kit::sound::Sound;

use super::pulse;
use crate::cue::Cue;

/// Sounds from within the view stay near the middle, so that hard left means beyond the left edge.
const PAN_AT_EDGE: f32 = 0.7;

/// Plays the `events` of the ticks after `since`, which led to `world`.
pub fn play(sound: &Sound, events: &[Event], since: u32, world: &World) {
    let mut heard = Vec::new();
    let cue = |&event: &Event| cue(event, world.camera()).or_else(|| campaign_cue(event));
    for (cue, place) in events.iter().filter_map(cue) {
        // A smart bomb destroys a dozen aliens at once, which is one explosion to the ear.
        if !heard.contains(&cue) {
            heard.push(cue);
            sound.play_at(cue, place.map_or(0.0, |place| pan(nearest_view(world, place), place)));
        }
    }
    if events.contains(&Event::GameOver) && !world.outcome().won {
        sound.play(Cue::GameOver);
    }
    let mut people = world.players().iter().take(if world.crew().has_wingman() { 1 } else { 2 });
    if people.any(|player| player.ship().engine != Engine::Off) {
        sound.thrust();
    }
    pulse::play(sound, since, world);
}

/// The view that is shown and is nearest to `place`.
fn nearest_view(world: &World, place: Point) -> Camera {
    let shown = world.players().iter().take(if world.crew().has_two_views() { 2 } else { 1 });
    let cameras = shown.map(defender::Player::camera);
    cameras.min_by_key(|camera| camera.centre.to(place).x.abs()).unwrap_or(world.camera())
}

/// The sounds of the campaign and of games of two.
fn campaign_cue(event: Event) -> Option<(Cue, Option<Point>)> {
    let (cue, place) = match event {
        Event::AlienHit { position, .. } => (Cue::Hit, position),
        Event::LaserDeflected { position } => (Cue::Deflection, position),
        Event::AttackSignalled { position, .. } => (Cue::Warning, position),
        Event::AttackStruck { kind: AttackKind::Ray | AttackKind::Dash, position } => {
            (Cue::Ray, position)
        }
        Event::AttackStruck { position, .. } => (Cue::AlienShot, position),
        Event::PersonSnatched { position, .. } => (Cue::Abduction, position),
        Event::MothershipArrived { position } => (Cue::Siren, position),
        Event::CoreOpened { position } | Event::PilotEjected { position, .. } => {
            (Cue::BigExplosion, position)
        }
        Event::RewardGiven { position, .. } | Event::PilotCaught { position, .. } => {
            (Cue::Reward, position)
        }
        Event::MultiplierRaised { factor } => {
            return Some((Cue::Merge { exponent: 7 + factor as u8 }, None));
        }
        Event::CampaignWon { .. } => return Some((Cue::Victory, None)),
        _ => return None,
    };
    Some((cue, Some(place)))
}

fn cue(event: Event, camera: Camera) -> Option<(Cue, Option<Point>)> {
    let (cue, place) = match event {
        Event::LaserFired { position, .. } => (Cue::Laser, position),
        Event::AlienFired { position, .. } => (Cue::AlienShot, position),
        Event::AlienAimed { position, .. } => (Cue::AlienAims, position),
        Event::MineLaid { position } if camera.beyond(position).is_none() => {
            (Cue::AlienShot, position)
        }
        Event::AlienArrived { kind, position, .. } if kind != AlienKind::Swarmer => {
            (Cue::AliensArrive, position)
        }
        Event::AlienDestroyed { kind, position, .. } if kind != AlienKind::Core => {
            (Cue::Explosion, position)
        }
        Event::AlienDestroyed { position, .. }
        | Event::ShipLost { position, .. }
        | Event::BombDetonated { position } => (Cue::BigExplosion, position),
        Event::JumpStarted { position } => (Cue::Hyperspace, position),
        Event::AbductionStarted { position, .. } => (Cue::Abduction, position),
        Event::PersonDropped { position, .. } => (Cue::Falling, position),
        Event::PersonCaught { position, .. } | Event::PersonLanded { position, .. } => {
            (Cue::Catch, position)
        }
        Event::PersonSaved { position, .. } => (Cue::Rescue, position),
        Event::PersonLost { position, .. } => (Cue::Loss, position),
        Event::PlanetExploded => return Some((Cue::BigExplosion, None)),
        Event::LevelCleared { .. } | Event::ShipGained => return Some((Cue::Fanfare, None)),
        _ => return None,
    };
    Some((cue, Some(place)))
}

fn pan(camera: Camera, place: Point) -> f32 {
    let edges = camera.centre.to(place).x.raw() as f32 / (camera.width / 2).raw() as f32;
    (edges * PAN_AT_EDGE).clamp(-1.0, 1.0)
}

#[cfg(test)]
mod tests {
    use defender::{Fixed, Mode, Setup};

    use super::*;

    #[test]
    fn the_alarm_comes_from_the_side_of_the_shorter_way_round() {
        let world = World::new(&Setup::new(Mode::Standard, 1));
        let (camera, person) = (world.camera(), world.people()[0].id);
        for (offset, side) in [(2000, 1.0), (-2000, -1.0), (6000, -1.0), (0, 0.0)] {
            let position = Point::new(camera.centre.x + Fixed::units(offset), Fixed::ZERO);
            let alarm = cue(Event::AbductionStarted { person, position }, camera);
            assert_eq!(alarm, Some((Cue::Abduction, Some(position))));
            assert!((pan(camera, position) - side).abs() < 0.01, "{offset}");
        }
    }
}
