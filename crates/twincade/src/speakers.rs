//! The thread that owns the sound device. It runs the device only while there is sound, so that a
//! still screen costs no CPU.

use std::cell::OnceCell;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::time::Duration;

use maudio::MaResult;
use maudio::audio::sample_rate::SampleRate;
use maudio::device::Device;
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};
use ui_kit::sound::{SharedMixer, Speakers};

/// How long the device runs on after the last cue began. No cue is as long.
const LINGER: Duration = Duration::from_secs(8);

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

/// Plays `mixer` whenever `wakes` says so. If the device fails, the app is simply silent.
fn serve(mixer: SharedMixer, wakes: Receiver<()>) {
    let play = move || -> Option<()> {
        wakes.recv().ok()?;
        let mut device = without_stderr(|| open(mixer)).ok()?;
        loop {
            without_stderr(|| device.device_start()).ok()?;
            while wakes.recv_timeout(LINGER).is_ok() {}
            device.device_stop().ok()?;
            wakes.recv().ok()?;
        }
    };
    let _ = std::thread::Builder::new().name("sound".into()).spawn(play);
}

fn open(mixer: SharedMixer) -> MaResult<Device<f32>> {
    DeviceBuilder::playback()
        .f32()
        .playback_channels(2)
        .sample_rate(SampleRate::Sr48000)
        .with_callback(move |_, samples| {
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
