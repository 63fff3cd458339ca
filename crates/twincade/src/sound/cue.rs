//! Every sound, as the notes that it is made of.

use super::voice::{Note, Wave};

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
}

const C5: f32 = 523.25;

impl Cue {
    pub(super) fn notes(self) -> Vec<Note> {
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
