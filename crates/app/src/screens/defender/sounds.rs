//! What a frame's events sound like, and where.

use defender::{AlienKind, Camera, Engine, Event, Point, VIEW_WIDTH, World};
use ui_kit::sound::Sound;

use crate::cue::Cue;

/// Sounds from within the view stay near the middle, so that hard left means beyond the left edge.
const PAN_AT_EDGE: f32 = 0.7;

pub fn play(sound: &Sound, events: &[Event], world: &World) {
    let mut heard = Vec::new();
    for (cue, place) in events.iter().filter_map(|&event| cue(event, world.camera())) {
        // A smart bomb destroys a dozen aliens at once, which is one explosion to the ear.
        if !heard.contains(&cue) {
            heard.push(cue);
            sound.play_at(cue, place.map_or(0.0, |place| pan(world.camera(), place)));
        }
    }
    if world.ship().engine != Engine::Off {
        sound.thrust();
    }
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
        Event::AlienDestroyed { position, .. } => (Cue::Explosion, position),
        Event::ShipLost { position, .. } | Event::BombDetonated { position } => {
            (Cue::BigExplosion, position)
        }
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
        Event::GameOver => return Some((Cue::GameOver, None)),
        _ => return None,
    };
    Some((cue, Some(place)))
}

fn pan(camera: Camera, place: Point) -> f32 {
    let edges = camera.centre.to(place).x.raw() as f32 / (VIEW_WIDTH / 2).raw() as f32;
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
