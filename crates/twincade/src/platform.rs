//! The desktop's seams, put together.

use std::path::Path;
use std::rc::Rc;

use app::Platform;
use jiff::Timestamp;
use jiff::tz::TimeZone;
use profiles::DataFolder;
use session::{Clock, Services};
use storage::Disk;
use ui_kit::abilities::Abilities;
use ui_kit::sound::Speakers;
use ui_kit::text::Language;
use ui_kit::theme::CHINESE_FONT;

use crate::cli::{Call, CallError};
use crate::dialogs::Dialogs;
use crate::jobs::Threads;
use crate::queue::{Waker, WriterThread};

/// The system's clock.
struct SystemClock;

impl Clock for SystemClock {
    fn now(&self) -> Timestamp {
        // A clock that is set beyond the calendar must not stop a save.
        Timestamp::try_from(std::time::SystemTime::now()).unwrap_or(Timestamp::UNIX_EPOCH)
    }

    fn zone(&self) -> TimeZone {
        TimeZone::system()
    }
}

pub fn now() -> Timestamp {
    SystemClock.now()
}

pub fn of_this_computer(
    call: &Call,
    folder: &Path,
    queue: Rc<WriterThread>,
    waker: &Waker,
) -> Result<Platform, CallError> {
    let seed = getrandom::u64()
        .map_err(|cause| CallError::Refused(format!("the system has no randomness: {cause}")))?;
    let services = Services {
        data: DataFolder::new(Disk::default(), folder),
        queue,
        jobs: Rc::new(Threads(waker.clone())),
        clock: Rc::new(SystemClock),
        files: Rc::new(Dialogs(waker.clone())),
    };
    let system_language =
        sys_locale::get_locales().find_map(|tag| Language::from_tag(&tag)).unwrap_or_default();
    Ok(Platform {
        services,
        seed,
        speakers: speakers(),
        system_language,
        asked_language: call.lang,
        abilities: Abilities::default(),
        chinese_font: Some(CHINESE_FONT),
    })
}

fn speakers() -> Box<dyn Speakers> {
    #[cfg(feature = "sound")]
    return Box::<crate::speakers::SoundDevice>::default();
    #[cfg(not(feature = "sound"))]
    Box::new(ui_kit::sound::NoSpeakers)
}
