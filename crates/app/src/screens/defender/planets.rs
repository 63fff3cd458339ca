//! The campaign's planets: the medals won on each, and the way to start from one.

use defender::tuning::Campaign;
use defender::{Medal, Medals, Mode, Tuning};
use egui::{Rect, Ui, Vec2, vec2};
use session::Pending;
use ui_kit::layout::Cut;
use ui_kit::theme::{RADIUS, TextStyle, Theme};
use ui_kit::tr;
use ui_kit::widgets::{Button, Card, Label};

use crate::screen::{Cx, DefenderPage, Header, Request, Route, Screen};
use crate::views::defender::space::{self, Planet};
use crate::views::defender::{paint_medals, paint_planet, words};

const LARGEST: Vec2 = vec2(1160.0, 560.0);
/// The height of the line of medals for one wave, if there is room.
const WAVE_HEIGHT: f32 = 38.0;

/// The Planets screen.
pub struct Planets {
    campaign: Option<Campaign>,
    /// The player's medals, and the highest level that they have reached.
    progress: Pending<(Medals, u32)>,
    /// The planet to start from, if not the last one reached.
    chosen: Option<Planet>,
}

impl Planets {
    pub fn new(cx: &Cx<'_>) -> Self {
        let progress = cx.session.history.ask(|db, player| {
            Ok((db.medals(player)?, db.highest_level_defender(player, Mode::Campaign)?))
        });
        Self { campaign: Tuning::of(Mode::Campaign).campaign, progress, chosen: None }
    }
}

impl Screen for Planets {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) -> Option<Request> {
        let (body, request) = Header::new(tr!(ui, "defender-planets")).show(ui, cx);
        let (Some(campaign), Some(&(medals, level))) = (&self.campaign, self.progress.get()) else {
            return request;
        };
        let (sizes, mut body) = (Theme::of(ui).sizes, body.centre(LARGEST));
        let is_reached = |planet: &Planet| campaign.first_level(*planet as usize) <= level.max(1);
        let chosen =
            self.chosen.or(Planet::ALL.into_iter().rfind(is_reached)).unwrap_or(Planet::Verdance);
        let starts = footer(ui, &mut body, chosen, (medals.count(), 3 * campaign.levels()));
        let places: [Rect; 4] = if body.width() > body.height() {
            body.columns(sizes.gap)
        } else {
            body.rows(sizes.gap)
        };
        for (planet, rect) in Planet::ALL.into_iter().zip(places) {
            let first = campaign.first_level(planet as usize);
            let card =
                PlanetCard { planet, levels: first..first + u32::from(campaign.waves), medals };
            if !is_reached(&planet) {
                card.show_locked(ui, rect);
            } else if card.show(ui, rect, planet == chosen) {
                self.chosen = Some(planet);
                ui.request_repaint();
            }
        }
        let page = match campaign.first_level(chosen as usize) {
            1 => DefenderPage::Play(Mode::Campaign),
            level => DefenderPage::Practise(Mode::Campaign, level),
        };
        request.or(starts.then_some(Request::Open(Route::Defender(page))))
    }

    fn uncovered(&mut self, cx: &mut Cx<'_>) {
        *self = Self::new(cx);
    }
}

/// Cuts the count of medals and the gold button off `body`, and tells whether that was pressed.
fn footer(ui: &mut Ui, body: &mut Rect, chosen: Planet, (won, all): (u32, u32)) -> bool {
    let sizes = Theme::of(ui).sizes;
    let mut row = body.cut_bottom(sizes.control, sizes.gap);
    let note = if sizes.is_narrow() {
        body.cut_bottom(sizes.control, sizes.gap)
    } else {
        row.cut_left(row.width() * 0.62, sizes.gap)
    };
    let [upper, lower] = note.rows(0.0);
    Label::new(tr!(ui, "defender-medal-count", won = won, all = all), TextStyle::STRONG)
        .at(ui, upper);
    Label::new(tr!(ui, "defender-whole-runs"), TextStyle::SMALL).dim().at(ui, lower);
    Button::new(tr!(ui, "defender-start-from", planet = words::planet_name(ui, chosen)))
        .primary()
        .at(ui, row)
}

/// A planet, with the medals of its `levels`.
struct PlanetCard {
    planet: Planet,
    levels: std::ops::Range<u32>,
    medals: Medals,
}

impl PlanetCard {
    /// Draws it, and tells whether it was pressed.
    fn show(&self, ui: &mut Ui, rect: Rect, is_chosen: bool) -> bool {
        let pressed = Card::new(&self.spoken(ui)).selected(is_chosen).at(ui, rect).clicked();
        let room = self.picture(ui, rect);
        let waves = self.levels.len();
        let room = room.centre(vec2(190.0, WAVE_HEIGHT * waves as f32));
        for (index, level) in self.levels.clone().enumerate() {
            let mut row = room.row(index, waves, 0.0);
            let places =
                row.cut_right((row.width() * 0.58).min(3.4 * row.height()), 2.0).columns::<3>(0.0);
            let name =
                Label::new(tr!(ui, "defender-wave-number", wave = index + 1), TextStyle::SMALL);
            name.dim().paint(ui.painter(), row);
            let medal = |(medal, place): (Medal, Rect)| {
                (medal, place.center(), self.medals.has(level, medal))
            };
            let radius = (places[0].size().min_elem() / 2.0 - 2.0).max(1.0);
            paint_medals(ui.painter(), radius, Medal::ALL.into_iter().zip(places).map(medal));
        }
        pressed
    }

    fn show_locked(&self, ui: &mut Ui, rect: Rect) {
        ui.painter().rect_filled(rect, RADIUS, Theme::of(ui).colours.panel);
        let room = self.picture(ui, rect);
        let note = tr!(ui, "defender-not-reached", planet = words::planet_name(ui, self.planet));
        Label::new(note, TextStyle::SMALL).dim().wrapped().centred().at(ui, room);
        ui.painter().rect_filled(
            rect,
            RADIUS,
            Theme::of(ui).colours.background.gamma_multiply(0.25),
        );
    }

    /// Paints the planet's sky with its name, and gives the room that is left on the card.
    fn picture(&self, ui: &Ui, rect: Rect) -> Rect {
        let mut room = rect.inset(8.0, 8.0);
        let picture = if rect.width() > rect.height() {
            room.cut_left(room.width() * 0.45, 8.0)
        } else {
            room.cut_top(room.height() - (room.height() * 0.5).min(3.4 * WAVE_HEIGHT), 6.0)
        };
        paint_planet(ui.painter(), picture, self.planet);
        let name = Label::new(words::planet_name(ui, self.planet), TextStyle::HEADING)
            .colour(space::INK.text);
        name.paint(ui.painter(), picture.inset(10.0, 6.0).cut_bottom(26.0, 0.0));
        room
    }

    fn spoken(&self, ui: &Ui) -> String {
        let wave = |(number, level): (u32, u32)| {
            let won = Medal::ALL.into_iter().filter(|&medal| self.medals.has(level, medal));
            let names: Vec<_> = won.map(|medal| words::medal(ui, medal)).collect();
            let wave = tr!(ui, "defender-wave-number", wave = number);
            (!names.is_empty()).then(|| format!("{wave}: {}", names.join(", ")))
        };
        let waves = (1..).zip(self.levels.clone()).filter_map(wave);
        [words::planet_name(ui, self.planet)]
            .into_iter()
            .chain(waves)
            .collect::<Vec<_>>()
            .join(". ")
    }
}
