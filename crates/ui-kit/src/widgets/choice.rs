//! Controls that choose among a few values. Each returns whether its value changed.

use egui::accesskit::{Role, Toggled};
use egui::{Rect, Response, Ui, lerp, pos2, vec2};

use super::control::hover_amount;
use super::{Button, Icon, Label, control, describe, fill_rounded, focus_ring};
use crate::layout::Cut;
use crate::theme::{Palette, RADIUS, TOUCH_TARGET, TextStyle, Theme};
use crate::tr;

/// A row of options of which one is chosen.
#[must_use]
pub struct Segmented<T> {
    name: String,
    options: Vec<(T, String)>,
}

impl<T: PartialEq> Segmented<T> {
    /// Screen readers hear an option as `name: option`.
    pub fn new(name: impl Into<String>, options: impl IntoIterator<Item = (T, String)>) -> Self {
        Self { name: name.into(), options: options.into_iter().collect() }
    }

    /// Draws it in `rect`, and tells whether `chosen` changed. If a phone has no room for the row,
    /// it shows the chosen option between arrows that go round them all.
    pub fn at(self, ui: &mut Ui, rect: Rect, chosen: &mut T) -> bool {
        let share = rect.column(0, self.options.len(), 0.0).width();
        let fits = |(_, text): &(T, String)| {
            let width = Label::new(text, TextStyle::TAG).size(ui.painter(), 0.0).x;
            (width + 10.0).max(TOUCH_TARGET) <= share
        };
        if Theme::of(ui).sizes.is_phone() && !self.options.iter().all(fits) {
            self.one_at_a_time(ui, rect, chosen)
        } else {
            self.side_by_side(ui, rect, chosen)
        }
    }

    fn one_at_a_time(mut self, ui: &mut Ui, mut rect: Rect, chosen: &mut T) -> bool {
        let (name, count) = (self.name.as_str(), self.options.len());
        let index = self.options.iter().position(|(value, _)| value == chosen).unwrap_or(0);
        fill_rounded(ui.painter(), rect, RADIUS, Theme::of(ui).colours.raised);
        let (left, right) = (rect.cut_left(TOUCH_TARGET, 0.0), rect.cut_right(TOUCH_TARGET, 0.0));
        let back =
            Button::new(tr!(ui, "choice-previous", name = name)).icon(Icon::Left).at(ui, left);
        let shown = &self.options[index].1;
        Label::new(shown, TextStyle::OPTION).centred().paint(ui.painter(), rect);
        describe(ui, rect, Role::Label, &format!("{name}: {shown}"));
        let on = Button::new(tr!(ui, "choice-next", name = name)).icon(Icon::Right).at(ui, right);
        let next = (index + count + usize::from(on) - usize::from(back)) % count;
        if next != index {
            *chosen = self.options.swap_remove(next).0;
        }
        next != index
    }

    fn side_by_side(self, ui: &mut Ui, rect: Rect, chosen: &mut T) -> bool {
        const INSET: f32 = 4.0;
        let colours = Theme::of(ui).colours;
        ui.painter().rect_filled(rect, RADIUS, colours.raised);
        let count = self.options.len();
        let mut clicked = None;
        for (index, (value, text)) in self.options.into_iter().enumerate() {
            let name = format!("{}: {text}", self.name);
            // A press counts on the rim too, which is drawn as no option's.
            let response = control(ui, rect.column(index, count, 0.0), Role::RadioButton, &name);
            let rect = rect.inset(INSET, INSET).column(index, count, INSET);
            let selected = value == *chosen;
            set_toggled(ui, &response, selected);
            let resting = colours.hovered(colours.raised, hover_amount(ui, &response));
            let fill = if selected { colours.text } else { resting };
            let ink = if selected { Palette::ink_on(fill) } else { colours.dim };
            ui.painter().rect_filled(rect, RADIUS - INSET, fill);
            let label = Label::new(text, TextStyle::OPTION).colour(ink).centred();
            label.paint(ui.painter(), rect.inset(2.0, 0.0));
            focus_ring(ui, &response.clone().with_new_rect(rect), RADIUS - INSET);
            if response.clicked() && !selected {
                clicked = Some(value);
                ui.request_repaint();
            }
        }
        clicked.map(|value| *chosen = value).is_some()
    }
}

/// A row with `label` at its left and an on-off switch at its right.
pub fn switch(ui: &mut Ui, rect: Rect, label: &str, on: &mut bool) -> bool {
    let colours = Theme::of(ui).colours;
    let response = control(ui, rect, Role::Switch, label);
    *on ^= response.clicked();
    set_toggled(ui, &response, *on);

    let mut room = rect;
    let track = room.cut_right(48.0, 8.0).centre(vec2(48.0, 28.0));
    let (along, radius) = (ui.animate_bool(response.id, *on), track.height() / 2.0);
    let painter = ui.painter();
    painter.rect_filled(track, radius, colours.line.lerp_to_gamma(colours.good, along));
    let knob = pos2(lerp(track.left() + radius..=track.right() - radius, along), track.center().y);
    painter.circle_filled(knob, radius - 4.0, if *on { colours.panel } else { colours.dim });
    Label::new(label, TextStyle::BODY).wrapped().paint(painter, room);
    let clicked = response.clicked();
    focus_ring(ui, &response.with_new_rect(track), radius);
    clicked
}

/// Minus and plus around `shown`, which step `value` through `values`. The setting is `name`.
pub fn stepper<T: PartialEq + Clone>(
    ui: &mut Ui,
    rect: Rect,
    (name, shown): (&str, &str),
    values: &[T],
    value: &mut T,
) -> bool {
    fill_rounded(ui.painter(), rect, RADIUS, Theme::of(ui).colours.raised);
    let mut middle = rect;
    let end = rect.height().min((rect.width() * 0.3).max(TOUCH_TARGET));
    let (left, right) = (middle.cut_left(end, 0.0), middle.cut_right(end, 0.0));
    // Both stay enabled at the ends of the range, since a disabled button would lose the focus.
    let less = Button::new(tr!(ui, "step-down", name = name)).icon(Icon::Minus).at(ui, left);
    Label::new(shown, TextStyle::STRONG).centred().paint(ui.painter(), middle);
    describe(ui, middle, Role::Label, &format!("{name}: {shown}"));
    let more = Button::new(tr!(ui, "step-up", name = name)).icon(Icon::Plus).at(ui, right);

    let step = isize::from(more) - isize::from(less);
    let next = match values.iter().position(|each| each == value) {
        Some(index) => index.checked_add_signed(step).and_then(|index| values.get(index)),
        None => values.first(),
    };
    next.filter(|_| step != 0).map(|next| value.clone_from(next)).is_some()
}

/// Tells screen readers whether a control is on.
pub fn set_toggled(ui: &Ui, response: &Response, on: bool) {
    ui.accesskit_node_builder(response.id, |node| node.set_toggled(Toggled::from(on)));
}
