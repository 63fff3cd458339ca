//! What is said beside a position that is being tried.

use egui::{Align2, Rect, Ui};
use twenty48_ai::review::Grade;
use ui_kit::layout::Cut;
use ui_kit::theme::{TextStyle, Theme};
use ui_kit::tr;
use ui_kit::widgets::{Label, announce, panel};

use crate::views::twenty48::coach::marks;

/// The words, of which any may be empty.
#[derive(Default)]
pub struct Remark {
    pub grade: Option<Grade>,
    /// A few dim words beside the grade.
    pub note: String,
    pub headline: String,
    pub detail: String,
    /// Shown only where there is room to spare.
    pub tip: String,
}

impl Remark {
    pub fn new(headline: String, detail: String) -> Self {
        Self { headline, detail, ..Self::default() }
    }

    /// What is asked, before any try.
    pub fn prompt(ui: &Ui, headline: String, detail: String) -> Self {
        Self { tip: tr!(ui, "exercise-how"), ..Self::new(headline, detail) }
    }

    /// Draws it on a panel, or bare and small on a phone.
    pub fn show(self, ui: &mut Ui, rect: Rect) {
        let is_phone = Theme::of(ui).sizes.is_phone();
        let (mut room, gap) =
            if is_phone { (rect, 2.0) } else { (panel(ui, rect).inset(0.0, 6.0), 8.0) };
        let styles = if is_phone {
            (TextStyle::STRONG, TextStyle::SMALL)
        } else {
            (TextStyle::TITLE, TextStyle::BODY)
        };
        announce(
            ui,
            "practice",
            &[&self.headline, &self.detail, &self.note].map(String::as_str).join(" "),
        );
        if self.grade.is_some() || !self.note.is_empty() {
            let mut top = room.cut_top(26.0, gap);
            if let Some(grade) = self.grade {
                marks::grade_badge(ui, &mut top, grade);
            }
            Label::new(self.note, TextStyle::SMALL).dim().at(ui, top);
        }
        Label::new(self.headline, styles.0).at(ui, room.cut_top(styles.0.size * 1.45, gap / 2.0));
        if !is_phone && room.height() > 110.0 {
            let tip = Label::new(self.tip, TextStyle::DETAIL).colour(Theme::of(ui).colours.info);
            tip.wrapped().align(Align2::LEFT_BOTTOM).at(ui, room.cut_bottom(44.0, gap));
        }
        Label::new(self.detail, styles.1).dim().wrapped().align(Align2::LEFT_TOP).at(ui, room);
    }
}
