//! The app in a real window: opening it, signals, and surviving a panic.

mod crash;

use std::io::Write;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::process::ExitCode;
use std::rc::Rc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

use app::{App, Appearance, Launch};
use eframe::egui::{self, Context, IconData, Ui, Vec2, ViewportBuilder};
use ui_kit::theme::SMALLEST_CANVAS;

use self::crash::CrashReports;
use crate::cli::{Call, CallError};
use crate::platform;
use crate::queue::{Waker, WriterThread};

const NO_DISPLAY: &str = "Twincade needs a desktop. To watch its AI play 2048 in this terminal, run\n    \
    twincade-lab play --watch\nor, from the source code,\n    cargo run -p twincade-lab -- play --watch";

/// In pixels.
const ICON_SIDE: u32 = 64;

/// Set by SIGINT and SIGTERM.
static TOLD_TO_STOP: AtomicBool = AtomicBool::new(false);

/// Carries out `call` until the window closes.
pub fn run(call: &Call) -> ExitCode {
    let (cause, code) = match open(call) {
        Ok(()) => return ExitCode::SUCCESS,
        Err(CallError::Refused(cause)) => (cause, 1),
        Err(CallError::Wrong(cause)) => {
            (format!("{cause}\n\nFor more information, try '--help'."), 2)
        }
    };
    let _ = writeln!(std::io::stderr(), "error: {cause}");
    ExitCode::from(code)
}

fn open(call: &Call) -> Result<(), CallError> {
    let frame_log = call.log_frames.then(Instant::now);
    if call.print_icon {
        let _ = std::io::stdout().write_all(icon::svg().as_bytes());
        return Ok(());
    }
    let (opening, folder, waker) = (call.opening()?, call.data_folder()?, Waker::default());
    let writer = WriterThread::start(waker.clone());
    let platform = platform::of_this_computer(call, &folder, Rc::new(writer.clone()), &waker)?;
    let launch = Launch::new(platform, opening)?;
    let outcome = if has_display() {
        show(launch, CrashReports::install(folder), &writer, &waker, frame_log)
    } else {
        Err(CallError::Refused(format!("there is no display. {NO_DISPLAY}")))
    };
    writer.wait();
    outcome
}

fn show(
    launch: Launch,
    reports: CrashReports,
    writer: &WriterThread,
    waker: &Waker,
    frame_log: Option<Instant>,
) -> Result<(), CallError> {
    let options = options(launch.appearance());
    let create = |creation: &eframe::CreationContext<'_>| {
        waker.attach(&creation.egui_ctx);
        let app = App::new(&creation.egui_ctx, launch);
        listen_for_signals(creation.egui_ctx.clone());
        #[cfg(any(feature = "gamepad", not(target_os = "linux")))]
        crate::gamepad::listen(app.pad_feed());
        Ok(Box::new(Window { app, reports, writer: writer.clone(), frame_log })
            as Box<dyn eframe::App>)
    };
    match catch_unwind(AssertUnwindSafe(|| {
        eframe::run_native("Twincade", options, Box::new(create))
    })) {
        Ok(result) => result.map_err(|cause| {
            CallError::Refused(format!(
                "cannot open a window on the display: {cause}\n{NO_DISPLAY}"
            ))
        }),
        Err(_) => Err(CallError::Refused("the window could not go on".into())),
    }
}

fn has_display() -> bool {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    cfg!(any(windows, target_os = "macos"))
        || ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().any(is_set)
}

fn options(appearance: &Appearance) -> eframe::NativeOptions {
    let viewport = ViewportBuilder::default()
        .with_app_id("twincade")
        .with_icon(IconData { rgba: icon::bitmap(ICON_SIDE), width: ICON_SIDE, height: ICON_SIDE })
        .with_inner_size(appearance.window_size())
        .with_min_inner_size(Vec2::splat(SMALLEST_CANVAS.y))
        .with_fullscreen(appearance.full_screen);
    // Dithering only helps gradients, and costs a software renderer dearly.
    let event_loop_builder = Some(Box::new(adjust_event_loop) as eframe::EventLoopBuilderHook);
    eframe::NativeOptions { viewport, event_loop_builder, dithering: false, ..Default::default() }
}

#[cfg_attr(not(target_os = "macos"), expect(unused_variables))]
fn adjust_event_loop(builder: &mut eframe::EventLoopBuilder<eframe::UserEvent>) {
    // The menu's Quit ends the app with no question. Without it, Cmd+Q is a key like Ctrl+Q.
    #[cfg(target_os = "macos")]
    winit::platform::macos::EventLoopBuilderExtMacOS::with_default_menu(builder, false);
}

fn listen_for_signals(ctx: Context) {
    // If no handler can be set, a signal ends the app as it would any other.
    let _ = ctrlc::set_handler(move || {
        TOLD_TO_STOP.store(true, Ordering::Relaxed);
        ctx.request_repaint();
    });
}

/// The app, with what only a real window needs around it.
struct Window {
    app: App,
    reports: CrashReports,
    writer: WriterThread,
    /// When the program started, if frames are being logged.
    frame_log: Option<Instant>,
}

impl eframe::App for Window {
    fn logic(&mut self, ctx: &Context, frame: &mut eframe::Frame) {
        if TOLD_TO_STOP.load(Ordering::Relaxed) {
            self.app.shut_down();
        }
        self.reports.guard(&mut self.app, ctx, |app| app.logic(ctx, frame));
        if self.reports.are_too_many() {
            let _ = catch_unwind(AssertUnwindSafe(|| self.app.shut_down()));
            self.writer.wait();
            std::process::exit(1);
        }
    }

    fn ui(&mut self, ui: &mut Ui, frame: &mut eframe::Frame) {
        if let Some(start) = self.frame_log {
            let _ = writeln!(std::io::stdout(), "{}", start.elapsed().as_micros());
        }
        let ctx = ui.ctx().clone();
        self.reports.guard(&mut self.app, &ctx, |app| app.ui(ui, frame));
        // Only Wayland tells an input method what a field is for. Elsewhere it would show and learn
        // the password.
        ctx.output_mut(|output| {
            output.ime.take_if(|ime| ime.purpose == egui::IMEPurpose::Password)
        });
    }

    /// Some systems end the process as soon as this returns.
    fn on_exit(&mut self, _gl: Option<&eframe::glow::Context>) {
        self.app.shut_down();
        self.writer.wait();
    }

    fn clear_color(&self, visuals: &egui::Visuals) -> [f32; 4] {
        self.app.clear_color(visuals)
    }
}
