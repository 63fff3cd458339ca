//! Gamepads. A pad presses keys for the menus and 2048; Defender reads its buttons directly.

mod each;
mod pad;

use egui::{Context, Event, Key, Modifiers, Plugin, RawInput};

use self::each::EachPad;
use self::pad::Pad;
pub use self::pad::{Buttons, PadAxis, PadButton, PadEvent};

/// Hands a pad's events to the app, from any thread.
#[derive(Clone)]
pub struct PadFeed(Context);

impl PadFeed {
    /// Queues `event` for the next frame, as the first pad's.
    pub fn send(&self, event: PadEvent) {
        self.send_from(0, event);
    }

    /// The same for the pad that the platform knows by `number`.
    pub fn send_from(&self, number: usize, event: PadEvent) {
        self.0.with_plugin(|input: &mut PadInput| {
            input.queue.push(event);
            input.each.take(number, event);
        });
        self.0.request_repaint();
    }
}

/// Turns a pad's events into egui's, before each frame.
#[derive(Default)]
struct PadInput {
    queue: Vec<PadEvent>,
    pad: Pad,
    each: EachPad,
    /// Held now, or tapped since the last frame.
    active: Buttons,
    /// Whether the last frame read the buttons directly.
    captured: bool,
    disconnected: bool,
}

/// Makes `ctx` take a pad's events, and returns where they go in.
pub fn install(ctx: &Context) -> PadFeed {
    ctx.add_plugin(PadInput::default());
    PadFeed(ctx.clone())
}

/// The buttons that are held or were tapped this frame. While this is called on every frame, the
/// pad presses no keys but for Start, which is Esc.
pub fn capture(ctx: &Context) -> Buttons {
    let active = ctx.with_plugin(|input: &mut PadInput| {
        input.captured = true;
        input.active
    });
    active.unwrap_or_default()
}

/// What [`capture`] gives, for each of the first two pads in the order in which they were used.
pub fn capture_each(ctx: &Context) -> [Buttons; 2] {
    ctx.with_plugin(|input: &mut PadInput| input.each.active).unwrap_or_default()
}

/// Takes in the pad's events without pressing anything. A hidden window draws no frame, so they would
/// otherwise all be played on its return.
pub fn ignore_presses(ctx: &Context) {
    ctx.with_plugin(|input: &mut PadInput| input.pad.apply(&std::mem::take(&mut input.queue)));
}

/// Whether a pad was unplugged since the last frame. Games pause on it.
pub fn just_disconnected(ctx: &Context) -> bool {
    ctx.with_plugin(|input: &mut PadInput| input.disconnected).unwrap_or_default()
}

impl Plugin for PadInput {
    fn debug_name(&self) -> &'static str {
        "gamepad"
    }

    fn input_hook(&mut self, _ctx: &Context, raw: &mut RawInput) {
        let captured = std::mem::take(&mut self.captured);
        let mut tapped = Buttons::default();
        self.disconnected = self.queue.contains(&PadEvent::Disconnected);
        let pressed = self.pad.apply(&std::mem::take(&mut self.queue));
        // Unlike keys, a pad's events reach a window that is in the background.
        for button in pressed.into_iter().filter(|_| raw.focused) {
            tapped.set(button, true);
            if !captured || button == PadButton::Start {
                raw.events.extend(key_tap(button));
            }
        }
        self.active = self.pad.held().union(tapped);
        self.each.begin_frame();
    }
}

/// The key that `button` stands for, going down and up.
fn key_tap(button: PadButton) -> [Event; 2] {
    let (modifiers, key) = match button {
        PadButton::Up => (Modifiers::NONE, Key::ArrowUp),
        PadButton::Down => (Modifiers::NONE, Key::ArrowDown),
        PadButton::Left => (Modifiers::NONE, Key::ArrowLeft),
        PadButton::Right => (Modifiers::NONE, Key::ArrowRight),
        PadButton::South => (Modifiers::NONE, Key::Enter),
        PadButton::East | PadButton::Start => (Modifiers::NONE, Key::Escape),
        PadButton::West => (Modifiers::NONE, Key::F2),
        PadButton::North => (Modifiers::NONE, Key::F3),
        PadButton::LeftShoulder => (Modifiers::COMMAND, Key::Z),
        PadButton::RightShoulder => (Modifiers::COMMAND, Key::Y),
        PadButton::Select => (Modifiers::NONE, Key::Tab),
    };
    [true, false].map(|pressed| Event::Key {
        key,
        physical_key: Some(key),
        pressed,
        repeat: false,
        modifiers,
    })
}
