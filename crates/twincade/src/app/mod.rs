//! The app: it owns the services and the screens, and carries out what screens ask for.

mod appearance;
mod stack;

use dice::Dice;
use eframe::egui::{self, Context, Id, Ui, UiBuilder, ViewportCommand};
use twenty48_ai::Model;

use self::appearance::Languages;
use self::stack::Stack;
use crate::gamepad::{self, PadFeed};
use crate::keys::{self, HeldKeys, Shortcut};
use crate::launch::Launch;
use crate::screen::{Calendar, Cx, Request};
use crate::sound::Sound;
use crate::store::Store;
use crate::text::tr;
use crate::theme::{self, Theme, Tone};
use crate::widgets::{Alerts, Button, Dialog, Toasts, follow_arrows};

/// The whole of Twincade, ready to be shown by a window or by a test.
pub struct App {
    services: Services,
    stack: Stack,
    /// A request that waits for the player to agree to losing progress.
    unconfirmed: Option<Request>,
    alerts: Alerts,
    held_keys: HeldKeys,
    languages: Languages,
    pad_feed: PadFeed,
}

/// What outlives every screen.
struct Services {
    egui: Context,
    store: Store,
    sound: Sound,
    toasts: Toasts,
    model: Model,
    seeds: Dice,
    calendar: Calendar,
}

impl Services {
    fn lend(&mut self) -> Cx<'_> {
        let Self { egui, store, sound, toasts, model, seeds, calendar } = self;
        Cx { egui, store, sound, toasts, model, seeds, calendar: *calendar }
    }
}

impl App {
    /// Opens the app in `ctx`, which must not have drawn a frame yet.
    pub fn new(ctx: &Context, launch: Launch) -> Self {
        let Launch { store, routes, language, surroundings } = launch;
        theme::install_fonts(ctx);
        ctx.options_mut(|options| {
            // Games step as they are drawn, so no frame may be drawn twice.
            options.max_passes = std::num::NonZeroUsize::MIN;
            options.zoom_with_keyboard = false;
        });
        store.wake(ctx);
        let mut languages = Languages::new(language, surroundings.language, store.appearance());
        languages.install(ctx, store.appearance());
        let mut services = Services {
            egui: ctx.clone(),
            store,
            sound: Sound::new(surroundings.speakers),
            toasts: Toasts::default(),
            model: surroundings.model,
            seeds: Dice::new(surroundings.seed),
            calendar: surroundings.calendar,
        };
        let mut stack = Stack::default();
        for route in routes {
            stack.push(route, &mut services.lend());
        }
        Self {
            services,
            stack,
            unconfirmed: None,
            alerts: Alerts::default(),
            held_keys: HeldKeys::default(),
            languages,
            pad_feed: gamepad::install(ctx),
        }
    }

    /// Where a gamepad's events go in.
    pub fn pad_feed(&self) -> PadFeed {
        self.pad_feed.clone()
    }

    /// Whether the app has quit, and only waits for its window to go.
    pub fn has_quit(&self) -> bool {
        self.stack.is_empty()
    }

    /// Waits until all that was asked of the disk has been done.
    pub fn wait_for_disk(&mut self) {
        self.services.store.flush();
    }

    /// Saves what can be saved and waits for the disk, asking no questions.
    pub fn shut_down(&mut self) {
        self.stack.carry_out(Request::Quit, &mut self.services.lend());
        appearance::remember_window(&self.services.egui, &mut self.services.store);
        self.wait_for_disk();
    }

    /// Starts afresh on the home screen, with `trouble` as the reason.
    pub(crate) fn recover(&mut self, trouble: String) {
        self.unconfirmed = None;
        self.carry_out(Request::Home);
        self.wait_for_disk();
        self.services.toasts.add(Tone::Danger, trouble);
    }

    fn show_top_screen(&mut self, ui: &mut Ui) -> Option<Request> {
        let (screen, serial) = self.stack.top()?;
        let builder =
            UiBuilder::new().scope_id(Id::unique(("screen", serial))).max_rect(ui.content_rect());
        // A screen is inert under the app's own dialog from that dialog's very first frame.
        let is_covered = self.unconfirmed.is_some() || self.alerts.is_showing();
        let builder = if is_covered { builder.disabled() } else { builder };
        let ui = &mut ui.new_child(builder);
        let request = screen.show(ui, &mut self.services.lend());
        request.or_else(|| Shortcut::ESCAPE.pressed(ui).then_some(Request::Back))
    }

    fn consider(&mut self, request: Request) {
        let ends_session = matches!(request, Request::Quit | Request::LogOut);
        if ends_session || self.stack.would_close_game(&request) {
            // A last autosave that fails must be known while the player can still stay.
            self.services.store.checkpoint_game();
            self.wait_for_disk();
        }
        if (ends_session && self.services.store.would_lose_progress())
            || self.stack.would_lose_progress(&request, &self.services.lend())
        {
            self.unconfirmed = Some(request);
        } else {
            self.carry_out(request);
        }
        self.services.egui.request_repaint();
    }

    fn confirm(&mut self, ui: &Ui) {
        let Some(request) = &self.unconfirmed else { return };
        let go_on = match request {
            Request::Quit => "leave-quit",
            Request::LogOut => "leave-log-out",
            _ => "leave",
        };
        let buttons = [
            (Button::new(tr!(ui, "leave-stay")).primary(), false),
            (Button::new(tr!(ui, go_on)).danger(), true),
        ];
        let dialog = Dialog::new("leave", tr!(ui, "leave-title")).text(tr!(ui, "leave-text"));
        if let Some(agreed) = dialog.ask(ui, false, buttons)
            && let Some(request) = self.unconfirmed.take().filter(|_| agreed)
        {
            self.carry_out(request);
        }
    }

    fn carry_out(&mut self, request: Request) {
        self.stack.carry_out(request, &mut self.services.lend());
        keys::drop_focus(&self.services.egui);
        self.services.toasts.hurry(self.services.egui.time());
        if self.has_quit() {
            self.services.egui.send_viewport_cmd(ViewportCommand::Close);
        }
    }
}

impl eframe::App for App {
    fn logic(&mut self, ctx: &Context, _frame: &mut eframe::Frame) {
        if ctx.input(|input| input.viewport().close_requested()) && !self.has_quit() {
            self.consider(Request::Quit);
            if !self.has_quit() {
                ctx.send_viewport_cmd(ViewportCommand::CancelClose);
                ctx.send_viewport_cmd(ViewportCommand::Minimized(false));
            }
        }
    }

    fn ui(&mut self, ui: &mut Ui, _frame: &mut eframe::Frame) {
        let Services { store, sound, toasts, .. } = &mut self.services;
        self.languages.install(ui, store.appearance());
        appearance::apply(ui, store, sound);
        store.poll(ui, toasts, &mut self.alerts);
        if gamepad::just_disconnected(ui) {
            toasts.add(Tone::Warning, tr!(ui, "gamepad-disconnected"));
        }
        self.held_keys.follow(ui);
        keys::drop_repeated_clicks(ui);
        follow_arrows(ui);

        let request = self.show_top_screen(ui);
        if self.unconfirmed.is_none() {
            self.alerts.show(ui);
        }
        self.confirm(ui);
        if let Some(request) = request {
            self.consider(request);
        }
        self.services.toasts.show(ui);
    }

    fn on_exit(&mut self, _gl: Option<&eframe::glow::Context>) {
        self.shut_down();
    }

    fn clear_color(&self, _visuals: &egui::Visuals) -> [f32; 4] {
        let background = Theme::of(&self.services.egui).colours.background;
        self.stack.backdrop().unwrap_or(background).to_normalized_gamma_f32()
    }
}
