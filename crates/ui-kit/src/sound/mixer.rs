//! Adds the playing notes and the engine into one stereo signal that never clips.

use dice::Dice;

use super::voice::{Hiss, Note, SAMPLE_RATE, Voice};

/// A cue beyond this many notes is dropped, since cutting an older one short would click.
const MOST_VOICES: usize = 40;
/// How long the engine runs on after one call, in seconds. It outlasts a slow frame.
const THRUST_HOLD: f32 = 0.1;
const ENGINE_HERTZ: f32 = 190.0;
const ENGINE_GAIN: f32 = 0.3;
/// How much of the way to its target a level moves with each sample: about 20 ms in all.
const SMOOTHING: f32 = 1.0 / 1000.0;
/// The limiter's ceiling, a little under full scale.
const CEILING: f32 = 0.9;

/// Everything that is sounding.
pub struct Mixer {
    /// The amplitude that the player chose, from 0 to 1.
    pub volume: f32,
    smoothed_volume: f32,
    voices: Vec<Voice>,
    thrust_samples: u32,
    engine_level: f32,
    engine: Hiss,
    dice: Dice,
}

impl Default for Mixer {
    fn default() -> Self {
        Self {
            volume: 0.0,
            smoothed_volume: 0.0,
            voices: Vec::with_capacity(MOST_VOICES),
            thrust_samples: 0,
            engine_level: 0.0,
            engine: Hiss::default(),
            dice: Dice::new(0),
        }
    }
}

impl Mixer {
    /// Starts `notes`, from the left at a `pan` of -1 to the right at 1.
    pub fn play(&mut self, notes: Vec<Note>, pan: f32) {
        if self.voices.len() + notes.len() <= MOST_VOICES {
            self.voices.extend(notes.into_iter().map(|note| Voice::new(note, pan)));
        }
    }

    /// Keeps the engine rumbling for a moment.
    pub fn thrust(&mut self) {
        self.thrust_samples = (THRUST_HOLD * SAMPLE_RATE) as u32;
    }

    /// Drops every note.
    pub fn silence(&mut self) {
        self.voices.clear();
    }

    /// Whether no note is sounding.
    pub fn is_silent(&self) -> bool {
        self.voices.is_empty()
    }

    /// Fills `samples`, left and right in turn.
    pub fn render(&mut self, samples: &mut [f32]) {
        for frame in samples.chunks_exact_mut(2) {
            let mut sum = [self.engine_sample(); 2];
            for voice in &mut self.voices {
                let [left, right] = voice.sample(&mut self.dice);
                sum = [sum[0] + left, sum[1] + right];
            }
            self.smoothed_volume += SMOOTHING * (self.volume - self.smoothed_volume);
            frame.copy_from_slice(&sum.map(|side| side.tanh() * CEILING * self.smoothed_volume));
        }
        self.voices.retain(|voice| !voice.is_over());
    }

    fn engine_sample(&mut self) -> f32 {
        self.thrust_samples = self.thrust_samples.saturating_sub(1);
        let target = if self.thrust_samples > 0 { ENGINE_GAIN } else { 0.0 };
        self.engine_level += SMOOTHING * (target - self.engine_level);
        if self.engine_level < 1e-6 {
            self.engine_level = 0.0;
        }
        self.engine.sample(ENGINE_HERTZ, &mut self.dice) * self.engine_level
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Two seconds of the left and right channels.
    fn hear(start: impl FnOnce(&mut Mixer)) -> [Vec<f32>; 2] {
        let mut mixer = Mixer { volume: 1.0, smoothed_volume: 1.0, ..Mixer::default() };
        start(&mut mixer);
        let mut samples = vec![0.0; 4 * SAMPLE_RATE as usize];
        mixer.render(&mut samples);
        assert!(mixer.voices.is_empty());
        [0, 1].map(|side| samples.iter().skip(side).step_by(2).copied().collect())
    }

    fn peak(samples: &[f32]) -> f32 {
        samples.iter().fold(0.0, |peak, sample| peak.max(sample.abs()))
    }

    #[test]
    fn the_engine_dies_away_when_thrust_ends() {
        let [left, _] = hear(Mixer::thrust);
        let (running, after) = left.split_at(SAMPLE_RATE as usize / 2);
        assert!(peak(running) > 0.04 && peak(after) < 1e-6);
    }
}
