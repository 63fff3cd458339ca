//! The bar at the top of a screen: the way back, the title and the player.

use egui::accesskit::Role;
use egui::{Rect, Ui, Vec2, vec2};
use ui_kit::abilities::Abilities;
use ui_kit::layout::Cut;
use ui_kit::theme::{TOUCH_TARGET, TextStyle, Theme};
use ui_kit::tr;
use ui_kit::widgets::{Button, Icon, Label, control, focus_ring, hover_amount, initial_disc};

use super::{AccountPage, Cx, Request, Route};

const CHIP_HEIGHT: f32 = 38.0;
const SHARE_WIDTH: f32 = 72.0;

/// A screen's top bar.
#[must_use]
pub struct Header {
    title: String,
    back: bool,
    player: bool,
    share: bool,
}

impl Header {
    pub fn new(title: impl Into<String>) -> Self {
        Self { title: title.into(), back: true, player: true, share: false }
    }

    pub fn without_back(self) -> Self {
        Self { back: false, ..self }
    }

    pub fn without_player(self) -> Self {
        Self { player: false, ..self }
    }

    /// Offers Share, where the app has an address to link to.
    pub fn with_share(self) -> Self {
        Self { share: true, ..self }
    }

    /// Draws the bar. Returns the room below it, within the margins, and what the player asked for.
    pub fn show(self, ui: &mut Ui, cx: &Cx<'_>) -> (Rect, Option<Request>) {
        self.show_around(ui, cx, |_, _| ())
    }

    /// The same with a button of the screen's own, and whether that was pressed.
    pub fn show_with(
        self,
        ui: &mut Ui,
        cx: &Cx<'_>,
        label: String,
    ) -> (Rect, Option<Request>, bool) {
        let mut is_pressed = false;
        let (body, request) = self.show_around(ui, cx, |ui, bar| {
            let sizes = Theme::of(ui).sizes;
            let text = Label::new(&label, TextStyle::STRONG).size(ui.painter(), 0.0).x;
            let width = (text + 2.0 * sizes.padding).max(2.0 * TOUCH_TARGET);
            let room =
                bar.cut_right(width, sizes.gap).centre(vec2(width, sizes.pressable(CHIP_HEIGHT)));
            is_pressed = Button::new(label).at(ui, room);
        });
        (body, request, is_pressed)
    }

    /// `more` may cut a place for itself off the bar, before the title takes the rest.
    fn show_around(
        self,
        ui: &mut Ui,
        cx: &Cx<'_>,
        more: impl FnOnce(&mut Ui, &mut Rect),
    ) -> (Rect, Option<Request>) {
        let sizes = Theme::of(ui).sizes;
        let mut body = ui.max_rect();
        let below = if sizes.compact { 0.0 } else { 8.0 };
        let mut bar = body.cut_top(sizes.header, below).inset(sizes.margin * 0.5, 0.0);
        body.cut_bottom(sizes.margin.min(32.0), 0.0);

        let mut request = None;
        let back = bar.cut_left(if self.back { TOUCH_TARGET } else { 8.0 }, 0.0);
        let button = Button::new(tr!(ui, "back")).icon(Icon::Left).bare();
        if self.back && button.at(ui, back.centre(Vec2::splat(TOUCH_TARGET))) {
            request = Some(Request::Back);
        }
        let name = cx.session.player_name().map_or_else(|| tr!(ui, "guest"), str::to_owned);
        let player = if sizes.is_phone() { player_disc } else { player_chip };
        if self.player && player(ui, &mut bar, &name) {
            request = Some(Request::Open(Route::Accounts(AccountPage::Account)));
        }
        if self.share && Abilities::of(ui).address.is_some() {
            let room = bar.cut_right(SHARE_WIDTH, 4.0).centre(vec2(SHARE_WIDTH, sizes.control));
            if Button::new(tr!(ui, "share")).bare().at(ui, room) {
                request = Some(Request::Share);
            }
        }
        more(ui, &mut bar);
        Label::new(self.title, TextStyle::HEADING).at(ui, bar);
        (body.inset(sizes.margin, 0.0), request)
    }
}

/// Cuts the player's name and initial off the right of `bar`, and tells whether it was pressed.
fn player_chip(ui: &mut Ui, bar: &mut Rect, name: &str) -> bool {
    let colours = Theme::of(ui).colours;
    let label = Label::new(name, TextStyle::DETAIL);
    let width = (label.size(ui.painter(), 0.0).x + CHIP_HEIGHT + 20.0).min(bar.width() * 0.4);
    let target = bar.cut_right(width, 12.0).centre(vec2(width, TOUCH_TARGET));
    let mut chip = target.centre(vec2(width, CHIP_HEIGHT));
    let response = control(ui, target, Role::Button, &tr!(ui, "account-of", name = name));
    let fill = colours.panel.lerp_to_gamma(colours.raised, hover_amount(ui, &response));
    let painter = ui.painter();
    painter.rect_filled(chip, CHIP_HEIGHT / 2.0, fill);
    focus_ring(ui, &response.clone().with_new_rect(chip), CHIP_HEIGHT / 2.0);

    let disc = chip.cut_left(CHIP_HEIGHT, 2.0);
    initial_disc(painter, disc.centre(vec2(24.0, 24.0)), name);
    chip.cut_right(16.0, 0.0);
    label.paint(painter, chip);
    response.clicked()
}

/// The same with the initial alone, which leaves a phone's bar to the title.
fn player_disc(ui: &mut Ui, bar: &mut Rect, name: &str) -> bool {
    let target = bar.cut_right(TOUCH_TARGET, 4.0).centre(Vec2::splat(TOUCH_TARGET));
    let response = control(ui, target, Role::Button, &tr!(ui, "account-of", name = name));
    let disc = target.centre(Vec2::splat(32.0));
    initial_disc(ui.painter(), disc, name);
    focus_ring(ui, &response.clone().with_new_rect(disc), disc.height() / 2.0);
    response.clicked()
}
