//! The embedded typefaces, and the styles that text is set in.

use std::sync::{Arc, LazyLock};

use egui::{Context, FontData, FontDefinitions, FontFamily, FontId};

/// The Chinese typeface. A platform that fetches it instead leaves this out of its program.
pub static CHINESE_FONT: &[u8] = include_bytes!("../../fonts/NotoSansSC-GB2312.otf");

/// How heavy text is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Weight {
    Medium,
    SemiBold,
    Bold,
}

impl Weight {
    const ALL: [Self; 3] = [Self::Medium, Self::SemiBold, Self::Bold];

    fn face(self) -> (&'static str, &'static [u8]) {
        match self {
            Self::Medium => ("Inter Medium", include_bytes!("../../fonts/Inter-Medium.otf")),
            Self::SemiBold => ("Inter SemiBold", include_bytes!("../../fonts/Inter-SemiBold.otf")),
            Self::Bold => ("Inter Bold", include_bytes!("../../fonts/Inter-Bold.otf")),
        }
    }

    fn family(self) -> FontFamily {
        static FAMILIES: LazyLock<[FontFamily; 3]> = LazyLock::new(|| {
            Weight::ALL.map(|weight| match weight {
                Weight::Medium => FontFamily::Proportional,
                _ => FontFamily::Name(weight.face().0.into()),
            })
        });
        FAMILIES[self as usize].clone()
    }
}

/// A size and weight of text.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TextStyle {
    /// The height of the type, in points.
    pub size: f32,
    weight: Weight,
    /// Set in spaced capitals.
    pub capitals: bool,
}

impl TextStyle {
    /// A game's name, a final score.
    pub const DISPLAY: Self = Self::new(40.0, Weight::Bold);
    /// A stat's number.
    pub const FIGURE: Self = Self::new(28.0, Weight::Bold);
    /// The title of a dialog or card.
    pub const TITLE: Self = Self::new(24.0, Weight::Bold);
    /// The title of a screen.
    pub const HEADING: Self = Self::new(20.0, Weight::Bold);
    /// The line under a display title.
    pub const TAGLINE: Self = Self::new(19.0, Weight::Medium);
    /// A score or a place in a list.
    pub const AMOUNT: Self = Self::new(18.0, Weight::Bold);
    /// Buttons and emphasis.
    pub const STRONG: Self = Self::new(16.0, Weight::SemiBold);
    /// Running text.
    pub const BODY: Self = Self::new(16.0, Weight::Medium);
    /// An option, or emphasis in a list.
    pub const OPTION: Self = Self::new(15.0, Weight::SemiBold);
    /// Running text on a card, in a list or in a toast.
    pub const DETAIL: Self = Self::new(15.0, Weight::Medium);
    /// A badge, or emphasis in small text.
    pub const TAG: Self = Self::new(13.5, Weight::SemiBold);
    /// Keys, notes and table cells.
    pub const SMALL: Self = Self::new(13.5, Weight::Medium);
    /// The marks of an axis.
    pub const FINE: Self = Self::new(12.0, Weight::Medium);
    /// The name over a stat or a group.
    pub const CAPTION: Self = Self { size: 12.0, weight: Weight::SemiBold, capitals: true };

    const fn new(size: f32, weight: Weight) -> Self {
        Self { size, weight, capitals: false }
    }

    /// This style at a size that follows from a drawing. Sizes are rounded, since each one takes
    /// room for its glyphs.
    pub fn sized(self, size: f32) -> Self {
        Self { size: ((size * 2.0).floor() / 2.0).clamp(1.0, 400.0), ..self }
    }

    /// This style at `factor` times its size, for text that grows and shrinks with a picture.
    pub fn scaled(self, factor: f32) -> Self {
        self.sized(self.size * factor)
    }

    /// The font that egui sets it in.
    pub fn font(self) -> FontId {
        FontId::new(self.size, self.weight.family())
    }
}

/// Hands egui the typefaces. They take effect from the next frame.
pub fn install_fonts(ctx: &Context, chinese: Option<&'static [u8]>) {
    let chinese = chinese.map(|bytes| ("Noto Sans SC", bytes));
    let mut fonts = FontDefinitions::default();
    let fallbacks = fonts.families.get(&FontFamily::Proportional).cloned().unwrap_or_default();
    for (name, bytes) in Weight::ALL.map(Weight::face).into_iter().chain(chinese) {
        fonts.font_data.insert(name.to_owned(), Arc::new(FontData::from_static(bytes)));
    }
    for weight in Weight::ALL {
        let own = [weight.face()].into_iter().chain(chinese).map(|(name, _)| name.to_owned());
        fonts.families.insert(weight.family(), own.chain(fallbacks.iter().cloned()).collect());
    }
    ctx.set_fonts(fonts);
}
