//! The first screen: log in, register or play as a guest.

use eframe::egui::accesskit::Role;
use eframe::egui::{Rect, Ui, Vec2, vec2};

use super::Page;
use crate::game_defender;
use crate::layout::Cut;
use crate::screen::{Cx, Request, Route, Screen};
use crate::text::tr;
use crate::theme::{TextStyle, Theme, TileColours};
use crate::widgets::{Button, Label, button_row, describe};

const LARGEST: Vec2 = vec2(720.0, 640.0);
/// The app's name, each letter on a tile of this exponent.
const LOGO: [(char, u8); 8] =
    [('T', 11), ('W', 3), ('I', 4), ('N', 5), ('C', 7), ('A', 8), ('D', 9), ('E', 10)];

/// The welcome screen.
pub struct Welcome {
    /// Decides which way in is the gold one: a newcomer wants to play at once.
    has_accounts: bool,
}

impl Welcome {
    pub fn new(cx: &Cx<'_>) -> Self {
        Self { has_accounts: !cx.store.account_names().is_empty() }
    }

    fn ways_in(&self, ui: &mut Ui, row: Rect) -> Option<Request> {
        let button = |key, gold| {
            let button = Button::new(tr!(ui, key));
            if gold { button.primary() } else { button }
        };
        let ways = [
            (button("account-log-in", self.has_accounts), Page::LogIn.request()),
            (button("account-register", false), Page::Register.request()),
            (button("account-play-as-guest", !self.has_accounts), Request::LeaveAccounts),
        ];
        button_row(ui, row, ways)
    }
}

impl Screen for Welcome {
    fn show(&mut self, ui: &mut Ui, _cx: &mut Cx<'_>) -> Option<Request> {
        let sizes = Theme::of(ui).sizes;
        let mut room = ui.max_rect().inset(sizes.margin, sizes.padding * 1.5).centre(LARGEST);
        let links = room.cut_bottom(sizes.control * 0.85, sizes.gap);
        let note = room.cut_bottom(40.0, sizes.gap * 0.5);
        let buttons = room.cut_bottom(sizes.control * 1.12, sizes.gap * 2.0);
        let tile = room.column(0, LOGO.len(), sizes.gap).width();
        logo(ui, room.cut_top(tile, sizes.gap));
        let tagline = Label::new(tr!(ui, "account-tagline"), TextStyle::BODY.sized(19.0));
        tagline.dim().centred().at(ui, room.cut_top(36.0, sizes.gap));
        game_defender::paint_poster(&ui.painter_at(room), room);

        let way_in = self.ways_in(ui, buttons);
        let guests = Label::new(tr!(ui, "account-guest-note"), TextStyle::SMALL);
        guests.dim().centred().wrapped().at(ui, note);
        let link = |key| Button::new(tr!(ui, key)).bare();
        let others =
            [(link("settings"), Request::Open(Route::Settings)), (link("quit"), Request::Quit)];
        way_in.or(button_row(ui, links.centre(vec2(320.0, links.height())), others))
    }
}

fn logo(ui: &mut Ui, row: Rect) {
    describe(ui, row, Role::Heading, "Twincade");
    for (index, (letter, exponent)) in LOGO.into_iter().enumerate() {
        let tile = row.column(index, LOGO.len(), Theme::of(ui).sizes.gap);
        let colours = TileColours::of(exponent);
        ui.painter().rect_filled(tile, tile.width() * 0.14, colours.fill);
        let style = TextStyle::DISPLAY.sized(tile.width() * 0.58);
        Label::new(letter, style).colour(colours.text).centred().paint(ui.painter(), tile);
    }
}
