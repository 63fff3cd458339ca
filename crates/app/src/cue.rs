//! Every sound, as the notes that it is made of.

use ui_kit::sound::{Note, Notes, Wave};

/// Something that is heard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Slide,
    /// Rises in pitch with the tile that was made.
    Merge {
        exponent: u8,
    },
    Blocked,
    Undo,
    Prop,
    /// A second of an urgent clock or of a countdown.
    Tick,
    Victory,
    GameOver,
    Laser,
    /// The warning of a shot that leads the ship.
    AlienAims,
    AlienShot,
    AliensArrive,
    Explosion,
    /// The ship, a smart bomb or the planet.
    BigExplosion,
    Abduction,
    Falling,
    Catch,
    Rescue,
    /// A person died or mutated.
    Loss,
    Hyperspace,
    /// A level cleared or a ship earned.
    Fanfare,
    /// A hit that an alien survives.
    Hit,
    Deflection,
    /// An attack is signalled.
    Warning,
    /// A ray or a dash.
    Ray,
    /// A mothership arrives.
    Siren,
    /// A landing's reward, or a pilot caught.
    Reward,
}

const C5: f32 = 523.25;

impl Notes for Cue {
    fn notes(self) -> Vec<Note> {
        use Wave::{Bell, Noise, Reed, Sine};
        let note = Note::new;
        match self {
            Self::Slide => vec![note(Noise, 1400.0, 0.07, 0.16).to(500.0)],
            Self::Merge { exponent } => {
                vec![note(Bell, merge_pitch(exponent), 0.24, 0.26).after(0.06)]
            }
            Self::Blocked => vec![note(Sine, 150.0, 0.09, 0.3).to(100.0)],
            Self::Undo => vec![note(Sine, 520.0, 0.1, 0.18).to(340.0)],
            Self::Prop => blast(0.18, 0.3),
            Self::Tick => vec![note(Sine, 990.0, 0.06, 0.2)],
            Self::Victory => tune(Bell, &[0, 4, 7, 12, 7, 12, 16], 0.1, 0.6),
            Self::GameOver => tune(Bell, &[-5, -8, -12, -17], 0.2, 0.6),
            Self::Laser => vec![note(Reed, 1700.0, 0.16, 0.11).to(260.0)],
            Self::AlienAims => vec![note(Sine, 700.0, 0.3, 0.08).to(1400.0)],
            Self::AlienShot => vec![note(Sine, 420.0, 0.1, 0.13).to(760.0)],
            Self::AliensArrive => vec![note(Bell, 160.0, 0.6, 0.13).to(640.0)],
            Self::Explosion => blast(0.4, 0.45),
            Self::BigExplosion => blast(1.3, 0.8),
            Self::Abduction => tune(Reed, &[9, 4, 9, 4], 0.13, 0.15),
            Self::Falling => vec![note(Sine, 1300.0, 0.8, 0.2).to(500.0)],
            Self::Catch => tune(Bell, &[7, 14], 0.06, 0.2),
            Self::Rescue => tune(Bell, &[0, 7, 12, 16], 0.07, 0.35),
            Self::Loss => vec![note(Reed, 310.0, 0.45, 0.2).to(80.0)],
            Self::Hyperspace => vec![note(Reed, 120.0, 0.6, 0.2).to(2200.0)],
            Self::Fanfare => tune(Reed, &[-5, 0, 4, 7, 12], 0.09, 0.3),
            Self::Hit => vec![note(Noise, 1800.0, 0.08, 0.22).to(500.0)],
            Self::Deflection => vec![note(Bell, 2400.0, 0.09, 0.08).to(3000.0)],
            Self::Warning => vec![note(Reed, 220.0, 0.8, 0.13).to(880.0)],
            Self::Ray => {
                vec![note(Reed, 190.0, 0.7, 0.22).to(95.0), note(Noise, 3000.0, 0.7, 0.2).to(600.0)]
            }
            Self::Siren => tune(Reed, &[-17, -23, -17, -23], 0.4, 0.7),
            Self::Reward => tune(Bell, &[12, 16, 19, 24], 0.05, 0.3),
        }
    }
}

/// A pentatonic scale, so that any two merges sound well together, from G3 for a 4.
fn merge_pitch(exponent: u8) -> f32 {
    const SCALE: [i32; 5] = [0, 2, 4, 7, 9];
    const HIGHEST_STEP: u8 = 21;
    let step = exponent.saturating_sub(2).min(HIGHEST_STEP);
    pitch(-17 + 12 * i32::from(step / 5) + SCALE[usize::from(step % 5)])
}

fn pitch(semitones_from_c5: i32) -> f32 {
    C5 * (semitones_from_c5 as f32 / 12.0).exp2()
}

/// Notes that start `beat` seconds apart and each ring for `seconds`.
fn tune(wave: Wave, semitones: &[i32], beat: f32, seconds: f32) -> Vec<Note> {
    let note =
        |(index, &step)| Note::new(wave, pitch(step), seconds, 0.19).after(index as f32 * beat);
    semitones.iter().enumerate().map(note).collect()
}

fn blast(seconds: f32, gain: f32) -> Vec<Note> {
    let thump = Note::new(Wave::Sine, 110.0, seconds * 0.6, gain * 0.6).to(35.0);
    vec![Note::new(Wave::Noise, 2600.0, seconds, gain).to(90.0), thump]
}

#[cfg(test)]
mod tests {
    use ui_kit::sound::{Mixer, SAMPLE_RATE};

    use super::*;

    /// Two seconds of the left and right channels, once the volume has risen.
    fn hear(start: impl FnOnce(&mut Mixer)) -> [Vec<f32>; 2] {
        let (mut mixer, mut samples) = (Mixer::default(), vec![0.0; 4 * SAMPLE_RATE as usize]);
        mixer.volume = 1.0;
        mixer.render(&mut samples[..SAMPLE_RATE as usize]);
        start(&mut mixer);
        mixer.render(&mut samples);
        assert!(mixer.is_silent());
        [0, 1].map(|side| samples.iter().skip(side).step_by(2).copied().collect())
    }

    fn peak(samples: &[f32]) -> f32 {
        samples.iter().fold(0.0, |peak, sample| peak.max(sample.abs()))
    }

    #[test]
    fn every_cue_is_audible_and_starts_and_ends_without_a_click() {
        use Cue::*;
        let board =
            [Slide, Merge { exponent: 2 }, Merge { exponent: 90 }, Blocked, Undo, Prop, Tick];
        let fight = [Laser, AlienShot, AliensArrive, Explosion, BigExplosion, Hyperspace];
        let people = [Abduction, Falling, Catch, Rescue, Loss];
        let campaign = [Hit, Deflection, Warning, Ray, Siren, Reward];
        for cue in [&board[..], &fight, &people, &campaign, &[Victory, GameOver, Fanfare]].concat()
        {
            let [left, _] = hear(|mixer| mixer.play(cue.notes(), 0.0));
            let first = left.iter().position(|sample| *sample != 0.0).unwrap();
            let last = left.iter().rposition(|sample| *sample != 0.0).unwrap();
            assert!(peak(&left) > 0.04, "{cue:?} is too quiet");
            assert!(peak(&left[first..first + 4]) < 0.005, "{cue:?} starts with a click");
            assert!(peak(&left[last - 4..]) < 0.005, "{cue:?} ends with a click");
        }
    }

    #[test]
    fn the_loudest_pile_up_does_not_clip() {
        let [left, _] =
            hear(|mixer| (0..100).for_each(|_| mixer.play(Cue::BigExplosion.notes(), -1.0)));
        assert!((0.8..1.0).contains(&peak(&left)));
    }

    #[test]
    fn merges_rise_in_pitch_with_the_tile() {
        let crossings = |exponent| {
            let [left, _] = hear(|mixer| mixer.play(Cue::Merge { exponent }.notes(), 0.0));
            left.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count()
        };
        let pitches: Vec<_> = (2..=17).map(crossings).collect();
        assert!(pitches.is_sorted_by(|low, high| low < high), "{pitches:?}");
    }

    #[test]
    fn an_alarm_comes_from_its_side() {
        let [left, right] = hear(|mixer| mixer.play(Cue::Abduction.notes(), 0.8));
        assert!(peak(&right) > 4.0 * peak(&left));
    }
}
