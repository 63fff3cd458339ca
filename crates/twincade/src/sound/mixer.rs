//! Adds the playing notes and the engine into one stereo signal that never clips.

#![cfg_attr(not(feature = "sound"), allow(dead_code))]

use dice::Dice;

use super::Cue;
use super::voice::{Hiss, SAMPLE_RATE, Voice};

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
    pub fn play(&mut self, cue: Cue, pan: f32) {
        let notes = cue.notes();
        if self.voices.len() + notes.len() <= MOST_VOICES {
            self.voices.extend(notes.into_iter().map(|note| Voice::new(note, pan)));
        }
    }

    pub fn thrust(&mut self) {
        self.thrust_samples = (THRUST_HOLD * SAMPLE_RATE) as u32;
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
    fn every_cue_is_audible_and_starts_and_ends_without_a_click() {
        use Cue::*;
        let board =
            [Slide, Merge { exponent: 2 }, Merge { exponent: 90 }, Blocked, Undo, Prop, Tick];
        let fight = [Laser, AlienShot, AliensArrive, Explosion, BigExplosion, Hyperspace];
        let people = [Abduction, Falling, Catch, Rescue, Loss];
        for cue in [&board[..], &fight, &people, &[Victory, GameOver, Fanfare]].concat() {
            let [left, _] = hear(|mixer| mixer.play(cue, 0.0));
            let first = left.iter().position(|sample| *sample != 0.0).unwrap();
            let last = left.iter().rposition(|sample| *sample != 0.0).unwrap();
            assert!(peak(&left) > 0.04, "{cue:?} is too quiet");
            assert!(peak(&left[first..first + 4]) < 0.005, "{cue:?} starts with a click");
            assert!(peak(&left[last - 4..]) < 0.005, "{cue:?} ends with a click");
        }
    }

    #[test]
    fn the_loudest_pile_up_does_not_clip() {
        let [left, _] = hear(|mixer| (0..100).for_each(|_| mixer.play(Cue::BigExplosion, -1.0)));
        assert!((0.8..1.0).contains(&peak(&left)));
    }

    #[test]
    fn merges_rise_in_pitch_with_the_tile() {
        let crossings = |exponent| {
            let [left, _] = hear(|mixer| mixer.play(Cue::Merge { exponent }, 0.0));
            left.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count()
        };
        let pitches: Vec<_> = (2..=17).map(crossings).collect();
        assert!(pitches.is_sorted_by(|low, high| low < high), "{pitches:?}");
    }

    #[test]
    fn an_alarm_comes_from_its_side() {
        let [left, right] = hear(|mixer| mixer.play(Cue::Abduction, 0.8));
        assert!(peak(&right) > 4.0 * peak(&left));
    }

    #[test]
    fn the_engine_dies_away_when_thrust_ends() {
        let [left, _] = hear(Mixer::thrust);
        let (running, after) = left.split_at(SAMPLE_RATE as usize / 2);
        assert!(peak(running) > 0.04 && peak(after) < 1e-6);
    }
}
