//! The thread that owns the sound device. It runs the device only while there is sound, so that a
//! still screen costs no CPU.

use std::sync::mpsc::Receiver;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use maudio::MaResult;
use maudio::audio::sample_rate::SampleRate;
use maudio::device::Device;
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};

use super::mixer::Mixer;

/// How long the device runs on after the last cue began. No cue is as long.
const LINGER: Duration = Duration::from_secs(8);

/// Plays `mixer` whenever `rings` rings. If the device fails, the app is simply silent.
pub fn serve(mixer: Arc<Mutex<Mixer>>, rings: Receiver<()>) {
    let play = move || -> Option<()> {
        rings.recv().ok()?;
        let mut device = without_stderr(|| open(mixer)).ok()?;
        loop {
            without_stderr(|| device.device_start()).ok()?;
            while rings.recv_timeout(LINGER).is_ok() {}
            device.device_stop().ok()?;
            rings.recv().ok()?;
        }
    };
    let _ = std::thread::Builder::new().name("sound".into()).spawn(play);
}

fn open(mixer: Arc<Mutex<Mixer>>) -> MaResult<Device<f32>> {
    DeviceBuilder::playback()
        .f32()
        .playback_channels(2)
        .sample_rate(SampleRate::Sr48000)
        .with_callback(move |_, samples| {
            mixer.lock().unwrap_or_else(PoisonError::into_inner).render(samples);
        })
}

/// Runs `work` with standard error shut, because ALSA prints dozens of lines when it finds no card.
#[cfg(target_os = "linux")]
fn without_stderr<T>(work: impl FnOnce() -> T) -> T {
    use std::os::fd::AsFd;

    use rustix::stdio::dup2_stderr;

    let terminal = std::io::stderr().as_fd().try_clone_to_owned();
    let (Ok(terminal), Ok(null)) = (terminal, std::fs::File::create("/dev/null")) else {
        return work();
    };
    let _ = dup2_stderr(&null);
    let result = work();
    let _ = dup2_stderr(&terminal);
    result
}

#[cfg(not(target_os = "linux"))]
fn without_stderr<T>(work: impl FnOnce() -> T) -> T {
    work()
}
