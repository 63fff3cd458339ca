//! Sound, synthesised as it plays.

mod mixer;
mod voice;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

pub use self::mixer::Mixer;
pub use self::voice::{Note, SAMPLE_RATE, Wave};

/// Something that can be heard.
pub trait Notes {
    /// The notes that it is made of.
    fn notes(self) -> Vec<Note>;
}

/// A [`Mixer`] that the app plays into and the platform renders from. Clones share it.
#[derive(Clone, Default)]
pub struct SharedMixer(Arc<Mutex<Mixer>>);

/// A platform's way of making sound.
pub trait Speakers {
    /// Tells it that `mixer` has something to hear. It must not keep the caller waiting.
    fn wake(&self, mixer: &SharedMixer);
}

/// No sound at all.
pub struct NoSpeakers;

/// Plays sounds. While muted, it does nothing.
pub struct Sound {
    mixer: SharedMixer,
    speakers: Box<dyn Speakers>,
}

impl SharedMixer {
    /// The mixer, for as long as this is held.
    pub fn lock(&self) -> MutexGuard<'_, Mixer> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Speakers for NoSpeakers {
    fn wake(&self, _: &SharedMixer) {}
}

impl Sound {
    /// Sound through `speakers`, which are left alone until there is something to hear.
    pub fn new(speakers: Box<dyn Speakers>) -> Self {
        Self { mixer: SharedMixer::default(), speakers }
    }

    /// Plays `sound` from the middle.
    pub fn play(&self, sound: impl Notes) {
        self.play_at(sound, 0.0);
    }

    /// Plays `sound` from the left at a `pan` of -1 to the right at 1.
    pub fn play_at(&self, sound: impl Notes, pan: f32) {
        self.start(|mixer| mixer.play(sound.notes(), pan));
    }

    /// Keeps the engine rumbling for a moment. Call it on every frame of thrust.
    pub fn thrust(&self) {
        self.start(Mixer::thrust);
    }

    /// Sets the amplitude, from 0 to 1.
    pub fn set_volume(&self, volume: f32) {
        self.mixer.lock().volume = volume;
    }

    fn start(&self, sound: impl FnOnce(&mut Mixer)) {
        if self.mixer.lock().volume > 0.0 {
            sound(&mut self.mixer.lock());
            self.speakers.wake(&self.mixer);
        }
    }
}
