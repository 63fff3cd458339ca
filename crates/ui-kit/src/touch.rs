//! Whether the player is using fingers or keys.

use egui::{Context, Event, Id};

/// What is known of the player's hands.
#[derive(Clone, Copy, Default)]
struct Hands {
    has_touch_screen: bool,
    is_touching: bool,
}

fn hands(ctx: &Context) -> Hands {
    ctx.data(|data| data.get_temp(Id::NULL)).unwrap_or_default()
}

/// A platform calls this at start if the device is worked mainly by touch.
pub fn declare_touch_screen(ctx: &Context) {
    let hands = Hands { has_touch_screen: true, is_touching: true };
    ctx.data_mut(|data| data.insert_temp(Id::NULL, hands));
}

/// Whether the device is worked mainly by touch. Sizes follow this, and not the last input, so
/// that nothing moves under a finger as it lands.
pub fn has_touch_screen(ctx: &Context) -> bool {
    hands(ctx).has_touch_screen
}

/// Call this each frame. Tells whether a finger was used more recently than a key.
pub fn follow(ctx: &Context) -> bool {
    // A keyboard on the screen sends keys too, but only into a field.
    let is_typing = ctx.text_edit_focused();
    let by_touch = |event: &Event| match event {
        Event::Touch { .. } => Some(true),
        Event::Key { pressed: true, .. } if !is_typing => Some(false),
        _ => None,
    };
    let mut hands = hands(ctx);
    if let Some(is_touching) = ctx.input(|input| input.events.iter().rev().find_map(by_touch)) {
        hands.is_touching = is_touching;
        ctx.data_mut(|data| data.insert_temp(Id::NULL, hands));
    }
    hands.is_touching
}
