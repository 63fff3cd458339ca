//! The app on a canvas, with what only a page needs around each frame.

use std::cell::RefCell;
use std::rc::Rc;

use app::App;
use egui::{Color32, Context, Event, FullOutput, IMEPurpose, RawInput, Ui, ViewportCommand};
use ui_kit::abilities::Abilities;
use ui_kit::text::{self, Language};
use wasm_bindgen_futures::spawn_local;

use crate::host::{Host, Navigation, Tab};
use crate::mirror::Mirror;
use crate::touch::PointerFinger;
use crate::waker::Waker;

/// Something that the page tells the app.
pub enum Message {
    Input(Event),
    Back,
    Link(String),
    FullScreen(bool),
    /// The browser has promised not to clear the storage.
    StorageIsKept,
}

/// Holds messages for the next frame, since one may come in the middle of this one.
#[derive(Clone, Default)]
pub struct Inbox {
    messages: Rc<RefCell<Vec<Message>>>,
    pub waker: Waker,
}

/// The app, as eframe runs it in a page.
pub struct Canvas {
    pub app: App,
    tab: Tab,
    navigation: Navigation,
    inbox: Inbox,
    mirror: Mirror,
    finger: PointerFinger,
    /// The language and the background that the page was last given.
    look: Option<(Language, Color32)>,
    is_typing_secret: bool,
    has_asked_to_persist: bool,
}

impl Inbox {
    pub fn send(&self, message: Message) {
        self.messages.borrow_mut().push(message);
        self.waker.wake();
    }
}

impl Canvas {
    pub fn new(app: App, host: &Host, inbox: Inbox) -> Self {
        // No page opens on the full screen, whatever the last visit chose.
        inbox.send(Message::FullScreen(false));
        Self {
            app,
            tab: host.tab(),
            navigation: host.navigation(),
            inbox,
            mirror: Mirror::new(host),
            finger: PointerFinger::default(),
            look: None,
            is_typing_secret: false,
            has_asked_to_persist: false,
        }
    }

    /// Does what eframe leaves undone in a page, and tells whether `command` was such.
    fn carry_out(&self, command: &ViewportCommand) -> bool {
        let (tab, inbox) = (self.tab.clone(), self.inbox.clone());
        match *command {
            ViewportCommand::Fullscreen(is_wanted) => tab.set_full_screen(is_wanted),
            ViewportCommand::RequestPaste => spawn_local(async move {
                if let Some(text) = tab.read_clipboard().await.as_string() {
                    inbox.send(Message::Input(Event::Paste(text)));
                }
            }),
            _ => return false,
        }
        true
    }

    fn match_page(&mut self, ctx: &Context) {
        let look = (text::language(ctx), self.app.background());
        if self.look.replace(look) != Some(look) {
            self.tab.match_app(look.0.tag(), &look.1.to_hex());
        }
        if let Some(depth) = self.app.depth() {
            self.navigation.show_depth(depth);
        }
    }

    fn match_typing(&mut self, output: &FullOutput) {
        let is_secret =
            output.platform_output.ime.is_some_and(|ime| ime.purpose == IMEPurpose::Password);
        if std::mem::replace(&mut self.is_typing_secret, is_secret) != is_secret {
            self.tab.set_typing_secret(is_secret);
        }
    }

    /// Some browsers ask the player, so this waits until there is an account to keep.
    fn ask_to_persist(&mut self) {
        if self.app.has_user() && !std::mem::replace(&mut self.has_asked_to_persist, true) {
            let (tab, inbox) = (self.tab.clone(), self.inbox.clone());
            spawn_local(async move {
                if tab.persist_storage().await.is_truthy() {
                    inbox.send(Message::StorageIsKept);
                }
            });
        }
    }
}

impl eframe::App for Canvas {
    fn raw_input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        self.finger.follow(&mut input.events);
        if input.focused {
            // A screen reader borrows the focus for an instant, which must not pause a game.
            input.events.retain(|event| *event != Event::WindowFocused(false));
        }
        for message in self.inbox.messages.take() {
            match message {
                Message::Input(event) => input.events.push(event),
                Message::Back => self.app.go_back(),
                Message::Link(link) => self.app.open_link(&link),
                Message::FullScreen(is_on) => self.app.note_full_screen(is_on),
                Message::StorageIsKept => {
                    Abilities { may_lose_storage: false, ..Abilities::of(ctx) }.install(ctx);
                }
            }
        }
        self.mirror.begin_frame(ctx, input.time.unwrap_or_default());
    }

    fn logic(&mut self, ctx: &Context, frame: &mut eframe::Frame) {
        self.app.logic(ctx, frame);
    }

    fn ui(&mut self, ui: &mut Ui, frame: &mut eframe::Frame) {
        self.app.ui(ui, frame);
    }

    fn output_hook(&mut self, ctx: &Context, output: &mut FullOutput) {
        for viewport in output.viewport_output.values_mut() {
            viewport.commands.retain(|command| !self.carry_out(command));
        }
        self.match_page(ctx);
        self.match_typing(output);
        self.ask_to_persist();
        self.mirror.end_frame(ctx, output.platform_output.accesskit_update.take());
    }

    fn clear_color(&self, visuals: &egui::Visuals) -> [f32; 4] {
        self.app.clear_color(visuals)
    }

    fn as_any_mut(&mut self) -> Option<&mut dyn std::any::Any> {
        Some(self)
    }
}
