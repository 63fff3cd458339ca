//! The first screen: log in, register or play as a guest.

use egui::accesskit::Role;
use egui::{Rect, Ui, Vec2, vec2};
use ui_kit::abilities::Abilities;
use ui_kit::layout::Cut;
use ui_kit::theme::{TextStyle, Theme};
use ui_kit::tr;
use ui_kit::widgets::{Button, Label, button_grid, button_row, describe};

use crate::screen::{AccountPage, Cx, Request, Route, Screen};
use crate::views::defender::paint_poster;
use crate::views::twenty48::TileColours;

const LARGEST: Vec2 = vec2(720.0, 640.0);
/// In less room the poster would show only its hills.
const LOWEST_POSTER: f32 = 120.0;
/// The app's name, each letter on a tile of this exponent.
const LOGO: [(char, u8); 8] =
    [('T', 11), ('W', 3), ('I', 4), ('N', 5), ('C', 7), ('A', 8), ('D', 9), ('E', 10)];

/// The welcome screen.
pub struct Welcome;

impl Welcome {
    /// A newcomer wants to play at once, so `has_accounts` decides which way in is the gold one.
    fn ways_in(ui: &mut Ui, room: Rect, rows: usize, has_accounts: bool) -> Option<Request> {
        let button = |key, gold| {
            let button = Button::new(tr!(ui, key));
            if gold { button.primary() } else { button }
        };
        let ways = [
            (button("account-log-in", has_accounts), AccountPage::LogIn.request()),
            (button("account-register", false), AccountPage::Register.request()),
            (button("account-play-as-guest", !has_accounts), Request::LeaveAccounts),
        ];
        button_grid(ui, room, rows, ways)
    }
}

impl Screen for Welcome {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) -> Option<Request> {
        let sizes = Theme::of(ui).sizes;
        let mut room = ui.max_rect().inset(sizes.margin, sizes.padding * 1.5).centre(LARGEST);
        let links = room.cut_bottom(sizes.pressable(sizes.control * 0.85), sizes.gap);
        let note = room.cut_bottom(if sizes.is_narrow() { 60.0 } else { 40.0 }, sizes.gap * 0.5);
        let rows = 1 + usize::from(sizes.is_narrow());
        let height = rows as f32 * (sizes.control * 1.12 + sizes.gap) - sizes.gap;
        let buttons = room.cut_bottom(height, sizes.gap * 2.0);
        let tile = room.column(0, LOGO.len(), sizes.gap).width().min(room.height() * 0.45);
        let width = LOGO.len() as f32 * (tile + sizes.gap) - sizes.gap;
        if sizes.is_short() {
            room = room.centre(vec2(room.width(), tile + 36.0 + sizes.gap));
        }
        logo(ui, room.cut_top(tile, sizes.gap).centre(vec2(width, tile)));
        let tagline = Label::new(tr!(ui, "account-tagline"), TextStyle::TAGLINE);
        tagline
            .dim()
            .centred()
            .wrapped()
            .at(ui, room.cut_top(if sizes.is_narrow() { 52.0 } else { 36.0 }, sizes.gap));
        if room.height() >= LOWEST_POSTER {
            paint_poster(&ui.painter_at(room), room);
        }

        let way_in = Self::ways_in(ui, buttons, rows, !cx.session.accounts.names().is_empty());
        let guests = Label::new(tr!(ui, "account-guest-note"), TextStyle::SMALL);
        guests.dim().centred().wrapped().at(ui, note);
        let link = |key| Button::new(tr!(ui, key)).bare();
        let others = [
            (link("backup-restore"), AccountPage::Restore.request()),
            (link("settings"), Request::Open(Route::Settings)),
        ];
        let quit = Abilities::of(ui).can_quit.then(|| (link("quit"), Request::Quit));
        let others = others.into_iter().chain(quit);
        way_in.or(button_row(ui, links.centre(vec2(480.0, links.height())), others))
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
