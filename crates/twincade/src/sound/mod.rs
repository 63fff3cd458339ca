//! Sound for both games, synthesised as it plays.

mod cue;
#[cfg(feature = "sound")]
mod device;
mod mixer;
mod voice;

use std::sync::mpsc::{SyncSender, sync_channel};
use std::sync::{Arc, Mutex, PoisonError};

pub use self::cue::Cue;
use self::mixer::Mixer;

/// Plays cues. Without speakers, or while muted, it does nothing.
pub struct Sound {
    mixer: Arc<Mutex<Mixer>>,
    /// Tells the device's thread that there is something to hear.
    doorbell: SyncSender<()>,
}

impl Sound {
    /// The device is opened by the first cue, off this thread, and only if `speakers` is set.
    pub fn new(speakers: bool) -> Self {
        let mixer = Arc::new(Mutex::new(Mixer::default()));
        let (doorbell, rings) = sync_channel(1);
        #[cfg(feature = "sound")]
        if speakers {
            device::serve(Arc::clone(&mixer), rings);
        }
        #[cfg(not(feature = "sound"))]
        let _ = (speakers, rings);
        Self { mixer, doorbell }
    }

    pub fn play(&self, cue: Cue) {
        self.play_at(cue, 0.0);
    }

    /// Plays `cue` from the left at a `pan` of -1 to the right at 1.
    pub fn play_at(&self, cue: Cue, pan: f32) {
        self.start(|mixer| mixer.play(cue, pan));
    }

    /// Keeps the engine rumbling for a moment. Call it on every frame of thrust.
    pub fn thrust(&self) {
        self.start(Mixer::thrust);
    }

    /// Sets the amplitude, from 0 to 1.
    pub fn set_volume(&self, volume: f32) {
        self.mixer.lock().unwrap_or_else(PoisonError::into_inner).volume = volume;
    }

    fn start(&self, sound: impl FnOnce(&mut Mixer)) {
        let mut mixer = self.mixer.lock().unwrap_or_else(PoisonError::into_inner);
        if mixer.volume > 0.0 {
            sound(&mut mixer);
            // A full channel has already rung, and a closed one has no device behind it.
            let _ = self.doorbell.try_send(());
        }
    }
}
