//! The running app, as the page's scripts hold it.

use std::cell::OnceCell;
use std::rc::Rc;

use app::{App, Launch, Opening};
use eframe::{CreationContext, WebOptions, WebRunner};
use js_sys::{Array, Promise};
use storage::Storage;
use ui_kit::gamepad::{PadAxis, PadEvent};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{future_to_promise, spawn_local};

use crate::canvas::{Canvas, Inbox, Message};
use crate::host::{Host, Tab};
use crate::platform::{self, HeardMixer};
use crate::store::Writer;
use crate::tasks::Tasks;
use crate::{gamepad, mirror, touch};

thread_local! {
    /// Here, since a panic hook may hold nothing that belongs to one thread.
    static TAB: OnceCell<Tab> = const { OnceCell::new() };
}

/// The running app.
#[wasm_bindgen]
pub struct Twincade {
    runner: WebRunner,
    inbox: Inbox,
    tasks: Tasks,
    writer: Rc<Writer>,
    mixer: HeardMixer,
}

#[wasm_bindgen]
impl Twincade {
    /// Starts the app on `canvas`. `files` holds the path and the bytes of each stored file.
    pub async fn start(
        host: Host,
        canvas: eframe::web_sys::HtmlCanvasElement,
        files: Array,
    ) -> Result<Twincade, JsValue> {
        report_panics(host.tab());
        let (runner, inbox, mixer) = (WebRunner::new(), Inbox::default(), HeardMixer::default());
        let writer = Writer::install(host.store(), &files, inbox.waker.clone());
        let tasks = Tasks::new(host.tab(), inbox.waker.clone());
        let platform = platform::of_this_page(
            &host,
            writer.memory(),
            tasks.clone(),
            &inbox.waker,
            mixer.clone(),
        )?;
        let launch = Launch::new(platform, Opening::Welcome).map_err(JsError::from)?;
        let messages = inbox.clone();
        let create = move |creation: &CreationContext<'_>| {
            messages.waker.attach(&creation.egui_ctx);
            touch::prepare(&creation.egui_ctx, host.tab().has_touch_screen());
            let app = App::new(&creation.egui_ctx, launch);
            Ok(Box::new(Canvas::new(app, &host, messages)) as Box<dyn eframe::App>)
        };
        // Dithering only helps gradients, and costs a weak graphics chip dearly.
        let options = WebOptions { dithering: false, ..WebOptions::default() };
        runner.start(canvas, options, Box::new(create)).await?;
        Ok(Self { runner, inbox, tasks, writer, mixer })
    }

    /// Asks for a frame.
    pub fn wake(&self) {
        self.inbox.waker.wake();
    }

    /// The browser's Back was pressed.
    #[wasm_bindgen(js_name = goBack)]
    pub fn go_back(&self) {
        self.inbox.send(Message::Back);
    }

    /// Opens what stands after the `#` of a link.
    #[wasm_bindgen(js_name = openLink)]
    pub fn open_link(&self, link: String) {
        self.inbox.send(Message::Link(link));
    }

    /// The page has gone on the full screen, or off it.
    #[wasm_bindgen(js_name = setFullScreen)]
    pub fn set_full_screen(&self, is_on: bool) {
        self.inbox.send(Message::FullScreen(is_on));
    }

    /// A screen reader did `action` to the mirror's element `id`.
    pub fn act(&self, id: &str, action: &str) {
        if let Some(event) = mirror::action_event(id, action) {
            self.inbox.send(Message::Input(event));
        }
    }

    /// Saves the game, since the page may never be shown again.
    pub fn hide(&self) {
        self.with_app(App::hide);
        self.tasks.run_now();
        let writer = Rc::clone(&self.writer);
        spawn_local(async move { writer.commit_now().await });
    }

    /// Whether closing the page would lose moves, as a guest's.
    #[wasm_bindgen(js_name = wouldLoseProgress)]
    pub fn would_lose_progress(&self) -> bool {
        self.with_app(App::would_lose_progress).unwrap_or(false)
    }

    /// Closes the screens, and answers once the last writes are committed or refused.
    #[wasm_bindgen(js_name = saveAndClose, unchecked_return_type = "Promise<void>")]
    pub fn save_and_close(&self) -> Promise {
        self.with_app(App::shut_down);
        self.tasks.run_now();
        let writer = Rc::clone(&self.writer);
        // Its lot is behind any that is under way.
        future_to_promise(async move {
            writer.memory().when_durable(Box::new(drop));
            writer.commit_now().await;
            Ok(JsValue::UNDEFINED)
        })
    }

    /// Draws no more.
    pub fn stop(&self) {
        self.runner.destroy();
    }

    /// The next `count` samples of the left side, and then those of the right.
    #[wasm_bindgen(js_name = renderSound)]
    pub fn render_sound(&self, count: usize) -> Vec<f32> {
        let mut samples = vec![0.0; 2 * count];
        if let Some(mixer) = &*self.mixer.borrow() {
            mixer.lock().render(&mut samples);
        }
        (0..2).flat_map(|side| samples.iter().skip(side).step_by(2).copied()).collect()
    }

    /// A pad's button went down or up.
    #[wasm_bindgen(js_name = padButton)]
    pub fn pad_button(&self, pad: usize, index: usize, is_down: bool) {
        if let Some(button) = gamepad::button(index) {
            self.feed_pad(pad, PadEvent::Button(button, is_down));
        }
    }

    /// A pad's left stick moved.
    #[wasm_bindgen(js_name = padStick)]
    pub fn pad_stick(&self, pad: usize, right: f32, down: f32) {
        self.feed_pad(pad, PadEvent::Stick(PadAxis::X, right));
        self.feed_pad(pad, PadEvent::Stick(PadAxis::Y, -down));
    }

    /// A pad was unplugged.
    #[wasm_bindgen(js_name = padDisconnected)]
    pub fn pad_disconnected(&self, pad: usize) {
        self.feed_pad(pad, PadEvent::Disconnected);
    }

    fn feed_pad(&self, pad: usize, event: PadEvent) {
        self.with_app(|app| app.pad_feed().send_from(pad, event));
    }

    /// Does nothing once the app has stopped or panicked.
    fn with_app<T>(&self, work: impl FnOnce(&mut App) -> T) -> Option<T> {
        self.runner.app_mut::<Canvas>().map(|mut canvas| work(&mut canvas.app))
    }
}

/// A panic ends the program, so the page has to tell of it.
fn report_panics(tab: Tab) {
    TAB.with(|slot| slot.set(tab).ok());
    std::panic::set_hook(Box::new(|panic| {
        TAB.with(|tab| tab.get().map(|tab| tab.crashed(&panic.to_string())));
    }));
}
