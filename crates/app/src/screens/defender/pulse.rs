//! Each planet's music: a bass line, a drum and a chime, in step with the game's ticks.

use defender::{Phase, World};
use ui_kit::sound::{Note, Notes, Sound, Wave};

use crate::views::defender::seconds_of;
use crate::views::defender::space::Planet;

/// Every note is put off to this many seconds after its tick, so that uneven frames keep even time.
const LATENCY: f32 = 0.04;
/// A step with no note.
const REST: i8 = i8::MIN;

/// A planet's sixteen steps, in semitones above its root.
struct Tune {
    root_hertz: f32,
    wave: Wave,
    bass: [i8; 16],
    chime: [i8; 16],
}

/// One step of a planet's tune.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Step {
    planet: Planet,
    index: u32,
    /// A mothership doubles the drum and adds a sour note.
    is_urgent: bool,
    delay: f32,
}

#[rustfmt::skip]
fn tune(planet: Planet) -> Tune {
    const X: i8 = REST;
    match planet {
        Planet::Verdance => Tune {
            root_hertz: 110.0, wave: Wave::Bell,
            bass: [0, X, 7, X, 9, X, 7, 4, 5, X, 12, X, 7, X, 4, 2],
            chime: [X, 16, X, 19, X, X, 21, X, X, 19, X, 16, X, 14, X, X],
        },
        Planet::Cinder => Tune {
            root_hertz: 82.4, wave: Wave::Reed,
            bass: [0, 0, 12, 0, 1, 0, 10, 0, 0, 0, 12, 0, 3, 3, 1, 1],
            chime: [X, X, X, X, 19, X, X, X, X, X, X, X, 20, X, 19, X],
        },
        Planet::Rime => Tune {
            root_hertz: 146.8, wave: Wave::Sine,
            bass: [0, X, X, 0, X, X, -2, X, -4, X, X, -4, X, X, -5, X],
            chime: [19, 15, 14, X, 19, 22, X, 17, 20, 15, 12, X, 19, 14, X, 11],
        },
        Planet::Umbra => Tune {
            root_hertz: 69.3, wave: Wave::Reed,
            bass: [0, 0, 6, 0, 0, 7, 0, 6, 0, 0, 3, 0, 11, 0, 12, 6],
            chime: [24, X, X, 25, X, X, 30, X, X, X, 27, X, X, 23, X, X],
        },
    }
}

impl Notes for Step {
    fn notes(self) -> Vec<Note> {
        let Tune { root_hertz, wave, bass, chime } = tune(self.planet);
        let (step, length) =
            (self.index as usize % 16, seconds_of(self.planet.step_ticks()) as f32);
        let pitch = |semitones: i8| {
            (semitones != REST).then(|| root_hertz * (f32::from(semitones) / 12.0).exp2())
        };
        let has_drum = step.is_multiple_of(if self.is_urgent { 1 } else { 2 });
        let notes = [
            pitch(bass[step]).map(|hertz| Note::new(wave, hertz, 1.6 * length, 0.11)),
            pitch(chime[step]).map(|hertz| Note::new(Wave::Bell, 2.0 * hertz, 3.0 * length, 0.035)),
            has_drum.then(|| Note::new(Wave::Sine, 130.0, 0.12, 0.16).to(45.0)),
            (step % 4 == 2).then(|| Note::new(Wave::Noise, 5000.0, 0.07, 0.04)),
            pitch(18)
                .filter(|_| self.is_urgent && step % 4 == 0)
                .map(|hertz| Note::new(Wave::Reed, hertz, 2.0 * length, 0.05)),
        ];
        notes.into_iter().flatten().map(|note| note.after(self.delay)).collect()
    }
}

/// Plays the step that fell due after the tick `since`, if one did.
pub fn play(sound: &Sound, since: u32, world: &World) {
    if let Some(step) = due(since, world) {
        sound.play(step);
    }
}

fn due(since: u32, world: &World) -> Option<Step> {
    let planet = Planet::of(world)
        .filter(|_| matches!(world.phase(), Phase::Playing | Phase::Briefing(_)))?;
    let (index, late) = (world.tick() / planet.step_ticks(), world.tick() % planet.step_ticks());
    let delay = (LATENCY - seconds_of(late) as f32).max(0.0);
    (index > since / planet.step_ticks()).then_some(Step {
        planet,
        index,
        is_urgent: world.mothership().is_some(),
        delay,
    })
}

#[cfg(test)]
mod tests {
    use defender::{Controls, Mode, Setup};

    use super::*;

    /// The notes of the first four seconds from `level`, with a frame every so many `ticks`.
    fn heard(mode: Mode, level: u32, ticks: u32) -> Vec<Vec<Note>> {
        let mut world = World::new(&Setup::new(mode, 1).with_level(level).unwrap());
        let frame = |_| {
            let since = world.tick();
            (0..ticks).for_each(|_| _ = world.step(Controls::NONE));
            due(since, &world).map(|step| Step { delay: 0.0, ..step }.notes())
        };
        (0..480 / ticks).filter_map(frame).collect()
    }

    #[test]
    fn each_planet_has_a_tune_of_its_own_at_any_frame_rate_and_other_modes_have_none() {
        let tunes = [1, 4, 7, 10].map(|level| heard(Mode::Campaign, level, 1));
        assert_eq!(tunes.each_ref().map(Vec::len), [14, 18, 12, 20]);
        assert!(
            (1..4).all(|planet| tunes[..planet].iter().all(|other| other[0] != tunes[planet][0]))
        );
        assert_eq!(heard(Mode::Campaign, 4, 4), tunes[1]);
        assert!(heard(Mode::Arcade, 1, 1).is_empty());
    }
}
