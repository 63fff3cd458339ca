//! Whom the coach judges for: the button that shows it, and the dialog that changes it.

use egui::{Context, Ui};
use session::{CoachLevel, Pending, Session};
use twenty48::Game;
use twenty48_ai::Level;
use ui_kit::layout::{Cut, next_row};
use ui_kit::theme::{RADIUS, TextStyle, Theme};
use ui_kit::tr;
use ui_kit::widgets::{Card, Dialog, Label, autofocus};

use super::words::{level_keys, level_name};

/// The level, once the records have told it.
pub struct LevelPicker {
    coming: Option<Pending<CoachLevel>>,
    level: Option<CoachLevel>,
    pub is_open: bool,
}

impl LevelPicker {
    /// The picker for the player, or for the game `shown`.
    pub fn new(session: &mut Session, shown: Option<&Game>) -> Self {
        Self { coming: Some(session.coach_level(shown)), level: None, is_open: false }
    }

    pub fn level(&mut self) -> Option<Level> {
        self.level = Pending::finish(&mut self.coming).or(self.level);
        self.level.map(CoachLevel::level)
    }

    /// `Judge: Beginner`
    pub fn label(&self, ctx: &Context) -> String {
        tr!(ctx, "coach-judge", level = self.short_label(ctx))
    }

    /// The same for a header, where a phone has room for the level alone.
    pub fn header_label(&self, ctx: &Context) -> String {
        if Theme::of(ctx).sizes.is_narrow() { self.short_label(ctx) } else { self.label(ctx) }
    }

    fn short_label(&self, ctx: &Context) -> String {
        self.level.map_or_else(|| "…".to_owned(), |it| level_name(ctx, it.level()))
    }

    /// Shows the dialog while it is open, and tells whether the level has changed.
    pub fn show(&mut self, ctx: &Context, session: &mut Session) -> bool {
        let before = self.level();
        let Some(level) = self.level.as_mut().filter(|_| self.is_open) else { return false };
        let dialog =
            Dialog::new("level", tr!(ctx, "coach-level-title")).text(tr!(ctx, "coach-level-text"));
        if let Some(chosen) = dialog.show(ctx, level.chosen, |ui| options(ui, *level)) {
            if std::mem::replace(&mut level.chosen, chosen) != chosen {
                session.choose_level(chosen);
            }
            self.is_open = false;
        }
        self.level() != before
    }
}

#[expect(clippy::option_option, reason = "the choice may be of no level")]
fn options(ui: &mut Ui, level: CoachLevel) -> Option<Option<Level>> {
    let now = tr!(ui, "coach-level-automatic-about", level = level_name(ui, level.automatic));
    let automatic = (None, [tr!(ui, "coach-level-automatic"), now]);
    let levels =
        Level::ALL.iter().map(|&each| (Some(each), level_keys(each).map(|key| tr!(ui, key))));
    let options: Vec<_> = [automatic].into_iter().chain(levels).collect();
    let pressed = |(choice, [name, about]): (_, [String; 2])| {
        option_card(ui, &name, &about, choice == level.chosen).then_some(choice)
    };
    options.into_iter().map(pressed).fold(None, Option::or)
}

/// Draws one of a dialog's options as its next row, and tells whether it was pressed.
pub fn option_card(ui: &mut Ui, name: &str, about: &str, is_chosen: bool) -> bool {
    let Theme { colours, sizes, .. } = Theme::of(ui);
    let rect = next_row(ui, if about.is_empty() { sizes.pressable(40.0) } else { 52.0 });
    let card = Card::new(name).selected(is_chosen).at(ui, rect);
    if is_chosen {
        autofocus(ui, &card);
    } else {
        ui.painter().rect_stroke(rect, RADIUS, (1.0, colours.line), egui::StrokeKind::Inside);
    }
    let mut room = rect.inset(sizes.padding, 5.0);
    if !about.is_empty() {
        Label::new(about, TextStyle::SMALL).dim().at(ui, room.cut_bottom(20.0, 0.0));
    }
    Label::new(name, TextStyle::STRONG).paint(ui.painter(), room);
    card.clicked()
}
