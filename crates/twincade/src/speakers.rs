//! The thread that owns the sound device. It runs the device only while there is sound, so that a
//! still screen costs no CPU.

use std::cell::OnceCell;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::sync::{Arc, Weak};
use std::time::Duration;

use maudio::MaResult;
use maudio::audio::sample_rate::SampleRate;
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};
use maudio::device::device_type::DeviceType;
use maudio::device::{Device, DeviceOps};
use ui_kit::sound::{SharedMixer, Speakers};

/// How long the device runs on after the last cue began. No cue is as long.
const LINGER: Duration = Duration::from_secs(8);
/// A device that asks for no samples in this time has lost its server.
const CHECK_EVERY: Duration = Duration::from_secs(1);

/// The system's sound device, which the first sound opens.
#[derive(Default)]
pub struct SoundDevice(OnceCell<SyncSender<()>>);

impl Speakers for SoundDevice {
    fn wake(&self, mixer: &SharedMixer) {
        let thread = self.0.get_or_init(|| {
            let (wake, wakes) = sync_channel(1);
            serve(mixer.clone(), wakes);
            wake
        });
        // A full channel has already been told, and a closed one has no device behind it.
        let _ = thread.try_send(());
    }
}

/// Plays `mixer` whenever `wakes` says so. The device is opened afresh after each silence and each
/// failure, so sound comes back with its server.
fn serve(mixer: SharedMixer, wakes: Receiver<()>) {
    let _ = std::thread::Builder::new().name("sound".into()).spawn(move || {
        while wakes.recv().is_ok() {
            if play(&mixer, &wakes).is_none() {
                // What nobody heard must not all sound at once later.
                mixer.lock().silence();
                std::thread::sleep(CHECK_EVERY);
            }
        }
    });
}

/// Runs the device until there has been silence for a while. Gives none if it fails.
fn play(mixer: &SharedMixer, wakes: &Receiver<()>) -> Option<()> {
    let is_running = Arc::new(AtomicBool::new(false));
    let mut device = without_stderr(|| open(mixer.clone(), Arc::downgrade(&is_running))).ok()?;
    // With nothing to play on, the library plays to a device of its own that nobody hears.
    device.get_name(DeviceType::Playback).ok().filter(|name| name != "NULL Playback Device")?;
    without_stderr(|| device.device_start()).ok()?;
    let mut quiet = Duration::ZERO;
    while quiet < LINGER {
        std::thread::sleep(CHECK_EVERY);
        quiet = if wakes.try_recv().is_ok() { Duration::ZERO } else { quiet + CHECK_EVERY };
        if !is_running.swap(false, Ordering::Relaxed) {
            // Closing it would wait for ever for the server that has gone.
            std::mem::forget(device);
            return None;
        }
    }
    Some(())
}

fn open(mixer: SharedMixer, is_running: Weak<AtomicBool>) -> MaResult<Device<f32>> {
    DeviceBuilder::playback()
        .f32()
        .playback_channels(2)
        .sample_rate(SampleRate::Sr48000)
        .with_callback(move |_, samples| {
            // A device that was given up stays silent, should it run again.
            let Some(is_running) = is_running.upgrade() else { return samples.fill(0.0) };
            is_running.store(true, Ordering::Relaxed);
            mixer.lock().render(samples);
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
