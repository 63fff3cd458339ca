//! The browser's seams, put together.

use std::cell::RefCell;
use std::rc::Rc;

use app::Platform;
use egui::Key;
use jiff::Timestamp;
use jiff::tz::TimeZone;
use profiles::DataFolder;
use session::{Clock, Services};
use storage::Memory;
use ui_kit::abilities::Abilities;
use ui_kit::sound::{SharedMixer, Speakers};
use ui_kit::text::Language;
use wasm_bindgen::JsError;

use crate::files::Dialogs;
use crate::host::{self, Host};
use crate::tasks::Tasks;
use crate::waker::Waker;

/// The mixer, once it has had something to hear.
pub type HeardMixer = Rc<RefCell<Option<SharedMixer>>>;

/// The browser's clock. Asking it for the zone is slow, so that is done once.
struct BrowserClock(TimeZone);

/// Has the page's script play the mixer.
struct WebAudio(host::Speakers, HeardMixer);

impl Clock for BrowserClock {
    fn now(&self) -> Timestamp {
        Timestamp::from_millisecond(js_sys::Date::now() as i64).unwrap_or(Timestamp::UNIX_EPOCH)
    }

    fn zone(&self) -> TimeZone {
        self.0.clone()
    }
}

impl Speakers for WebAudio {
    fn wake(&self, mixer: &SharedMixer) {
        self.1.replace(Some(mixer.clone()));
        self.0.wake();
    }
}

pub fn of_this_page(
    host: &Host,
    memory: Memory,
    tasks: Tasks,
    waker: &Waker,
    mixer: HeardMixer,
) -> Result<Platform, JsError> {
    let services = Services {
        data: DataFolder::new(memory, "twincade"),
        queue: Rc::new(tasks),
        jobs: Rc::new(host.workers()),
        clock: Rc::new(BrowserClock(TimeZone::system())),
        files: Rc::new(Dialogs { files: host.files(), waker: waker.clone() }),
    };
    let tab = host.tab();
    Ok(Platform {
        services,
        seed: getrandom::u64()?,
        speakers: Box::new(WebAudio(host.speakers(), mixer)),
        system_language: tab
            .languages()
            .split(' ')
            .find_map(Language::from_tag)
            .unwrap_or_default(),
        asked_language: None,
        abilities: Abilities {
            can_quit: false,
            has_full_screen: tab.has_full_screen(),
            may_lose_storage: true,
            reserved_commands: &[Key::N],
            address: Some(tab.address().into()),
        },
        chinese_font: None,
    })
}
