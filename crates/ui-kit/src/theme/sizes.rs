//! How large things are, from a phone to a 4K screen.

use egui::Vec2;

/// The canvas, in points, that the screens are designed on.
pub const DESIGN_CANVAS: Vec2 = Vec2::new(1280.0, 720.0);
/// The smallest canvas, in points, that every screen fits. It may also stand upright.
pub const SMALLEST_CANVAS: Vec2 = Vec2::new(640.0, 360.0);
/// The least width and height of what a finger must hit, in points.
pub const TOUCH_TARGET: f32 = 44.0;
/// A canvas narrower or shorter than this is laid out as a phone's.
const PHONE_BELOW: Vec2 = Vec2::new(640.0, 480.0);

/// The sizes that change with the canvas, in points.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sizes {
    /// Between the window's sides and the content.
    pub margin: f32,
    /// Between a panel's edge and its content.
    pub padding: f32,
    /// Between neighbouring controls.
    pub gap: f32,
    /// Height of a button or field.
    pub control: f32,
    /// Height of the bar with the title.
    pub header: f32,
    /// No label is set smaller, whatever its style and its room.
    pub least_text: f32,
    /// Whether these are the tight sizes.
    pub compact: bool,
    least_target: f32,
    form: Form,
}

/// Which kind of layout a canvas takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Form {
    Large,
    Narrow,
    Short,
}

impl Sizes {
    pub(super) const ROOMY: Self = Self {
        margin: 60.0,
        padding: 18.0,
        gap: 12.0,
        control: 48.0,
        header: 80.0,
        least_text: 9.0,
        least_target: 0.0,
        compact: false,
        form: Form::Large,
    };
    const COMPACT: Self = Self {
        margin: 16.0,
        padding: 12.0,
        gap: 8.0,
        control: 38.0,
        header: 54.0,
        compact: true,
        ..Self::ROOMY
    };
    const PHONE: Self = Self { margin: 12.0, ..Self::COMPACT }.for_fingers();

    /// The sizes for a canvas of so many points.
    pub fn for_canvas(canvas: Vec2, is_touch_screen: bool) -> Self {
        let sizes = if canvas.x < PHONE_BELOW.x {
            Self { form: Form::Narrow, ..Self::PHONE }
        } else if canvas.y < PHONE_BELOW.y {
            Self { form: Form::Short, header: 48.0, ..Self::PHONE }
        } else if canvas.x < 1100.0 || canvas.y < 680.0 {
            Self::COMPACT
        } else {
            Self::ROOMY
        };
        if is_touch_screen { sizes.for_fingers() } else { sizes }
    }

    const fn for_fingers(self) -> Self {
        let control = self.control.max(TOUCH_TARGET);
        Self { control, least_text: 14.0, least_target: TOUCH_TARGET, ..self }
    }

    /// `length` for a side of a control, or more if a finger needs more.
    pub fn pressable(self, length: f32) -> f32 {
        length.max(self.least_target)
    }

    /// A phone held upright, or a window as narrow: there is room for one column.
    pub fn is_narrow(self) -> bool {
        self.form == Form::Narrow
    }

    /// A phone held sideways, or a window as short.
    pub fn is_short(self) -> bool {
        self.form == Form::Short
    }

    /// Narrow or short.
    pub fn is_phone(self) -> bool {
        self.form != Form::Large
    }
}

/// Pixels per point, before the display's own scale, for a window of `window` pixels.
///
/// The interface grows with the window, and shrinks a little in a small one unless that is a
/// phone's or is worked by touch. The player's `scale` enlarges it as far as that leaves the
/// smallest canvas.
pub fn zoom_for(window: Vec2, scale: f32, is_touch_screen: bool) -> f32 {
    // Each new zoom draws every glyph again, so a resize goes through few of them.
    const STEPS_PER_UNIT: f32 = 20.0;
    let keeps_size = is_touch_screen || Sizes::for_canvas(window, false).is_phone();
    let sideways = Vec2::new(window.max_elem(), window.min_elem());
    let fit = (sideways / DESIGN_CANVAS).min_elem().max(if keeps_size { 1.0 } else { 0.8 });
    let zoom = (fit * scale).min((sideways / SMALLEST_CANVAS).min_elem().max(1.0));
    (zoom * STEPS_PER_UNIT + 0.01).floor() / STEPS_PER_UNIT
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn check(window: [f32; 2], scale: f32, is_touch_screen: bool, zoom: f32) {
        let found = zoom_for(window.into(), scale, is_touch_screen);
        assert!((found - zoom).abs() < 1e-4, "{found}");
    }

    #[test]
    fn the_interface_grows_with_the_window_and_always_leaves_the_smallest_canvas() {
        check([1280.0, 720.0], 1.0, false, 1.0);
        check([720.0, 1280.0], 1.0, false, 1.0);
        check([3840.0, 2160.0], 1.0, false, 3.0);
        check([640.0, 480.0], 1.0, false, 0.8);
        check([640.0, 480.0], 1.5, false, 1.0);
        check([1280.0, 720.0], 1.5, false, 1.5);
        check([390.0, 844.0], 1.5, true, 1.05);
    }

    #[test]
    fn a_phone_or_a_tablet_is_never_zoomed_out() {
        for window in [[360.0, 640.0], [844.0, 390.0], [360.0, 300.0], [0.0, 0.0]] {
            check(window, 1.0, false, 1.0);
        }
        check([1024.0, 768.0], 1.0, true, 1.0);
    }
}
