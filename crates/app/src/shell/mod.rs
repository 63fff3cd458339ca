//! The app: it owns the services and the screens, and carries out what screens ask for.

mod appearance;
mod leaving;
mod links;
mod notices;
mod open;
mod page;
mod share;
mod stack;

use std::path::Path;

use dice::Dice;
use egui::{Color32, Context, Id, Ui, UiBuilder, Vec2, ViewportCommand};
use session::{Pending, Session, Settings};
use storage::DiskError;
use ui_kit::gamepad::{self, PadFeed};
use ui_kit::keys::{self, HeldKeys, Shortcut};
use ui_kit::sound::Sound;
use ui_kit::theme::{self, Theme, Tone};
use ui_kit::widgets::{Alerts, Toasts, follow_arrows};
use ui_kit::{text, tr};

use self::appearance::Languages;
use self::leaving::Leaving;
use self::stack::Stack;
use crate::appearance::Appearance;
use crate::opening::Launch;
use crate::screen::{Cx, Request, Route};
use crate::views::trouble::disk_trouble;

/// The whole of Twincade, ready to be shown by a window, a page or a test.
pub struct App {
    stack: Stack,
    services: Services,
    leaving: Leaving,
    was_hidden: bool,
    alerts: Alerts,
    held_keys: HeldKeys,
    languages: Languages,
    pad_feed: PadFeed,
    /// The screens of a link that is being opened, or why it has none.
    link: Option<Pending<Result<Vec<Route>, String>>>,
    /// Whether the browser's Back was pressed since the last frame.
    goes_back: bool,
    /// The size of the last frame, in points.
    canvas: Vec2,
}

/// What outlives every screen.
struct Services {
    egui: Context,
    session: Session,
    appearance: Settings<Appearance>,
    sound: Sound,
    toasts: Toasts,
    seeds: Dice,
}

impl Services {
    fn lend(&mut self) -> Cx<'_> {
        let Self { egui, session, appearance, sound, toasts, seeds } = self;
        Cx { egui, session, appearance, sound, toasts, seeds }
    }
}

impl App {
    /// Opens the app in `ctx`, which must not have drawn a frame yet.
    pub fn new(ctx: &Context, launch: Launch) -> Self {
        let Launch { session, appearance, routes, platform } = launch;
        theme::install_fonts(ctx, platform.chinese_font);
        platform.abilities.install(ctx);
        ctx.options_mut(set_options);
        let mut languages =
            Languages::new(platform.asked_language, platform.system_language, appearance.value());
        languages.install(ctx, appearance.value());
        let (sound, seeds) = (Sound::new(platform.speakers), Dice::new(platform.seed));
        let mut services = Services {
            egui: ctx.clone(),
            session,
            appearance,
            sound,
            toasts: Toasts::default(),
            seeds,
        };
        let mut stack = Stack::default();
        for route in routes {
            stack.push(route, &mut services.lend());
        }
        Self {
            stack,
            services,
            leaving: Leaving::No,
            was_hidden: false,
            alerts: Alerts::default(),
            held_keys: HeldKeys::default(),
            languages,
            pad_feed: gamepad::install(ctx),
            link: None,
            goes_back: false,
            canvas: Vec2::ZERO,
        }
    }

    /// Where a gamepad's events go in.
    pub fn pad_feed(&self) -> PadFeed {
        self.pad_feed.clone()
    }

    /// The colour behind the screen.
    pub fn background(&self) -> Color32 {
        self.stack.backdrop().unwrap_or_else(|| Theme::of(&self.services.egui).colours.background)
    }

    /// Whether the app has quit, and only waits for its window to go.
    pub fn has_quit(&self) -> bool {
        matches!(self.leaving, Leaving::Over)
    }

    /// Stops the clocks and keeps the game, because the player cannot see the app. It may never be
    /// shown again.
    pub fn hide(&mut self) {
        if let Some((screen, _)) = self.stack.top() {
            screen.hidden(&mut self.services.lend());
        }
        self.services.session.save.checkpoint();
    }

    /// Closes the screens and queues the last writes, asking no questions. A platform that can
    /// draw no more must still see its queue through.
    pub fn shut_down(&mut self) {
        if !matches!(self.leaving, Leaving::Quitting(_) | Leaving::Over) {
            self.carry_out(Request::Quit);
        }
    }

    /// Starts afresh on the home screen after a bug, whose `report` was or was not written.
    pub fn recover(&mut self, report: Result<&Path, &DiskError>) {
        let ctx = &self.services.egui;
        let trouble = match report {
            Ok(path) => tr!(ctx, "crash", path = path.display().to_string()),
            Err(cause) => tr!(ctx, "crash-unreported", cause = disk_trouble(ctx, cause)),
        };
        self.leaving = Leaving::No;
        self.carry_out(Request::Home);
        self.services.toasts.add(Tone::Danger, trouble);
    }

    fn show_top_screen(&mut self, ui: &mut Ui) -> Option<Request> {
        let (screen, serial) = self.stack.top()?;
        let builder =
            UiBuilder::new().scope_id(Id::unique(("screen", serial))).max_rect(ui.content_rect());
        // A screen is inert under the app's own dialog from that dialog's very first frame.
        let is_covered = self.leaving.is_under_way() || self.alerts.is_showing();
        let builder = if is_covered { builder.disabled() } else { builder };
        let ui = &mut ui.new_child(builder);
        let request = screen.show(ui, &mut self.services.lend());
        request.or_else(|| Shortcut::ESCAPE.pressed(ui).then_some(Request::Back))
    }

    fn consider(&mut self, request: Request) {
        if let Request::Share = request {
            if let Some(shared) = self.stack.top().and_then(|(screen, _)| screen.shared()) {
                share::copy(shared, &mut self.services.lend());
            }
        } else if ends_session(&request) || self.stack.would_close_game(&request) {
            self.services.session.save.checkpoint();
            self.leaving = Leaving::Saving(request);
            self.go_on_leaving();
        } else {
            self.carry_out(request);
        }
        self.services.egui.request_repaint();
    }

    /// Takes the next step of leaving, if what it waited for is done.
    fn go_on_leaving(&mut self) {
        match std::mem::take(&mut self.leaving) {
            Leaving::Saving(request) if !self.services.session.save.is_writing() => {
                if self.loses_progress(&request) {
                    self.leaving = Leaving::Asking(request);
                    self.come_forward();
                } else {
                    self.carry_out(request);
                }
            }
            Leaving::Quitting(mut writes) => {
                self.leaving =
                    if writes.take().is_some() { Leaving::Over } else { Leaving::Quitting(writes) };
            }
            waiting => self.leaving = waiting,
        }
    }

    fn loses_progress(&mut self, request: &Request) -> bool {
        (ends_session(request) && self.services.session.save.would_lose_progress())
            || self.stack.would_lose_progress(request, &self.services.lend())
    }

    fn come_forward(&self) {
        if self.was_hidden {
            self.services.egui.send_viewport_cmd(ViewportCommand::Minimized(false));
            // Wayland lets no window bring itself back.
            let attention =
                ViewportCommand::RequestUserAttention(egui::UserAttentionType::Critical);
            self.services.egui.send_viewport_cmd(attention);
        }
    }

    fn ask_about_leaving(&mut self, ui: &Ui) {
        let Leaving::Asking(request) = &self.leaving else { return };
        let Some(choice) = leaving::ask(ui, request, self.services.session.player_name().is_none())
        else {
            return;
        };
        if let Leaving::Asking(request) = std::mem::take(&mut self.leaving) {
            choice.instead_of(request).into_iter().for_each(|request| self.carry_out(request));
        }
    }

    fn carry_out(&mut self, request: Request) {
        self.stack.carry_out(request, &mut self.services.lend());
        let Services { egui, session, appearance, toasts, .. } = &mut self.services;
        keys::drop_focus(egui);
        toasts.hurry(egui.time());
        egui.request_repaint();
        if self.stack.is_empty() {
            appearance::remember_window(egui, appearance);
            self.leaving = Leaving::Quitting(session.finish());
        }
    }
}

fn set_options(options: &mut egui::Options) {
    // Games step as they are drawn, so no frame may be drawn twice.
    options.max_passes = std::num::NonZeroUsize::MIN;
    options.zoom_with_keyboard = false;
}

fn ends_session(request: &Request) -> bool {
    matches!(request, Request::Quit | Request::LogOut)
}

impl eframe::App for App {
    /// What must go on in a window that is minimised, and so gets no [`eframe::App::ui`].
    fn logic(&mut self, ctx: &Context, _frame: &mut eframe::Frame) {
        let (is_closing, is_hidden) = ctx.input(|input| {
            (input.viewport().close_requested(), input.viewport().visible() == Some(false))
        });
        if is_hidden {
            gamepad::ignore_presses(ctx);
        }
        if !std::mem::replace(&mut self.was_hidden, is_hidden) && is_hidden {
            self.hide();
        }
        if let Some(wait) = self.services.session.poll() {
            ctx.request_repaint_after(wait);
        }
        if is_closing && !self.has_quit() {
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            if !self.stack.is_empty() {
                self.consider(Request::Quit);
            }
        }
        let had_quit = self.has_quit();
        self.go_on_leaving();
        if self.has_quit() && !had_quit {
            ctx.send_viewport_cmd(ViewportCommand::Close);
        }
    }

    fn ui(&mut self, ui: &mut Ui, _frame: &mut eframe::Frame) {
        let Services { session, appearance, sound, toasts, .. } = &mut self.services;
        self.languages.install(ui, appearance.value());
        text::install_zone(ui, session.clock().zone());
        appearance::apply(ui, appearance, sound);
        // Dialogs are centred by their last size, and a phone that is turned draws only one frame.
        let canvas = ui.content_rect().size();
        if std::mem::replace(&mut self.canvas, canvas) != canvas {
            ui.request_repaint();
        }
        session.notices().for_each(|notice| notices::tell(ui, &notice, toasts, &mut self.alerts));
        if gamepad::just_disconnected(ui) {
            toasts.add(Tone::Warning, tr!(ui, "gamepad-disconnected"));
        }
        self.held_keys.follow(ui);
        keys::drop_repeated_clicks(ui);
        keys::replace_reserved(ui);
        follow_arrows(ui);
        self.follow_link(ui);
        self.follow_back(ui);

        let request = self.show_top_screen(ui).filter(|_| !self.leaving.is_under_way());
        if !self.leaving.is_under_way() {
            self.alerts.show(ui);
        }
        self.ask_about_leaving(ui);
        if let Some(request) = request {
            self.consider(request);
        }
        // What this frame changed may be due before anything else asks for another.
        if let Some(wait) = self.services.session.poll() {
            ui.request_repaint_after(wait);
        }
        self.services.toasts.show(ui);
    }

    fn clear_color(&self, _visuals: &egui::Visuals) -> [f32; 4] {
        self.background().to_normalized_gamma_f32()
    }
}
