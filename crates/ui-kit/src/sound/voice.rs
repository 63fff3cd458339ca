//! One note, and its samples.

use std::f32::consts::{FRAC_PI_4, TAU};

use dice::Dice;

/// Samples a second, on each channel.
pub const SAMPLE_RATE: f32 = 48_000.0;
/// A note fades in over this many seconds, since a sudden start clicks.
const ATTACK: f32 = 0.005;

/// A timbre. The tones are sums of a few sines, so they do not alias.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Wave {
    /// A pure tone.
    Sine,
    /// A round tone with a few overtones.
    Bell,
    /// A bright, buzzing tone.
    Reed,
    /// Hiss with the highs above the pitch taken off.
    Noise,
}

/// A sound that glides between two pitches as it fades.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Note {
    wave: Wave,
    from_hertz: f32,
    to_hertz: f32,
    delay: f32,
    seconds: f32,
    gain: f32,
}

impl Note {
    /// A note of one pitch that starts at once. `gain` is from 0 to 1.
    pub fn new(wave: Wave, hertz: f32, seconds: f32, gain: f32) -> Self {
        Self { wave, from_hertz: hertz, to_hertz: hertz, delay: 0.0, seconds, gain }
    }

    /// The same note, gliding to another pitch.
    pub fn to(self, to_hertz: f32) -> Self {
        Self { to_hertz, ..self }
    }

    /// The same note, starting `delay` seconds later.
    pub fn after(self, delay: f32) -> Self {
        Self { delay, ..self }
    }
}

/// Low-passed white noise.
#[derive(Default)]
pub struct Hiss([f32; 2]);

impl Hiss {
    pub fn sample(&mut self, hertz: f32, dice: &mut Dice) -> f32 {
        let follow = (TAU * hertz / SAMPLE_RATE).min(1.0);
        let white = dice.bits() as i32 as f32 / i32::MAX as f32;
        self.0[0] += follow * (white - self.0[0]);
        self.0[1] += follow * (self.0[0] - self.0[1]);
        // The filter passes less as it closes, and this makes up for it.
        self.0[1] / follow.sqrt()
    }
}

/// A note that is playing.
pub struct Voice {
    note: Note,
    /// Samples since the note began, negative during its delay.
    age: i32,
    hertz: f32,
    /// What the pitch is multiplied by at each sample.
    glide: f32,
    phase: f32,
    hiss: Hiss,
    balance: [f32; 2],
}

impl Voice {
    pub fn new(note: Note, pan: f32) -> Self {
        let (right, left) = ((pan.clamp(-1.0, 1.0) + 1.0) * FRAC_PI_4).sin_cos();
        Self {
            note,
            age: -(note.delay * SAMPLE_RATE) as i32,
            hertz: note.from_hertz,
            glide: (note.to_hertz / note.from_hertz).powf(1.0 / (note.seconds * SAMPLE_RATE)),
            phase: 0.0,
            hiss: Hiss::default(),
            balance: [left, right],
        }
    }

    pub fn is_over(&self) -> bool {
        self.age as f32 / SAMPLE_RATE >= self.note.seconds
    }

    /// The next sample, left and right.
    pub fn sample(&mut self, dice: &mut Dice) -> [f32; 2] {
        self.age += 1;
        if self.age <= 0 || self.is_over() {
            return [0.0; 2];
        }
        let time = self.age as f32 / SAMPLE_RATE;
        let envelope = (time / ATTACK).min(1.0) * (1.0 - time / self.note.seconds).powi(2);
        self.hertz *= self.glide;
        self.phase = (self.phase + self.hertz / SAMPLE_RATE).fract();
        let harmonic = |number: f32| (TAU * self.phase * number).sin();
        let wave = match self.note.wave {
            Wave::Sine => harmonic(1.0),
            Wave::Bell => harmonic(1.0) + 0.35 * envelope * harmonic(2.0),
            Wave::Reed => harmonic(1.0) + 0.3 * harmonic(3.0) + 0.15 * harmonic(5.0),
            Wave::Noise => self.hiss.sample(self.hertz, dice),
        };
        self.balance.map(|side| side * wave * envelope * self.note.gain)
    }
}
