//! The cards that are shown between fights: a planet's briefing, a level's tally and the ending.

use defender::{Medal, Phase, Tally, Timer, World};
use egui::accesskit::Role;
use egui::{Align2, Color32, Rect, Stroke, StrokeKind, Ui, Vec2, vec2};
use ui_kit::layout::Cut;
use ui_kit::text::number;
use ui_kit::theme::{CARD_RADIUS, TextStyle};
use ui_kit::tr;
use ui_kit::widgets::{Label, announce, describe};

use super::messages::fading;
use super::moment::{Moment, seconds_of};
use super::space::{self, Planet};
use super::{Lens, medals, poster, words};

/// Seconds from one line of a card to the next.
const LINE_DELAY: f32 = 0.14;
const MEDALS_HEIGHT: f32 = 72.0;

/// A card that is on show, and the room that is left on it.
struct Card {
    room: Rect,
    scale: f32,
    /// Seconds since it came.
    age: f32,
    opacity: f32,
    lines: u32,
}

pub fn show(ui: &mut Ui, lens: Lens, moment: &Moment<'_>) {
    match (moment.world.phase(), Planet::of(moment.world)) {
        (Phase::Cleared(pause), _) => tally(ui, lens, moment.world, pause),
        (Phase::Briefing(pause), Some(planet)) => briefing(ui, lens, moment, planet, pause),
        (Phase::Won(pause), _) => ending(ui, lens, moment.world, pause),
        _ => {}
    }
}

impl Card {
    /// Draws the card's face, of `size` at a text scale of 1, for as long as `pause` lasts.
    fn open(ui: &Ui, lens: Lens, size: Vec2, pause: Timer) -> Self {
        let [age, length] = [pause.elapsed(), pause.length()].map(|ticks| seconds_of(ticks) as f32);
        let (scale, opacity) = (lens.text_scale(), fading(age, length));
        let wanted = (lens.field.height() * 0.88).max(size.y * scale);
        let bottom = (lens.field.top() + wanted).min(lens.field.bottom() + lens.below);
        let face = lens.field.with_max_y(bottom).inset(4.0, 0.0).centre(size * scale);
        let rim = Stroke::new(1.0, space::INK.line.gamma_multiply(opacity));
        let fill = space::DASHBOARD.gamma_multiply(0.88 * opacity);
        ui.painter().rect(face, CARD_RADIUS, fill, rim, StrokeKind::Inside);
        let margin = (face.width() * 0.055).min(30.0 * scale);
        Self { room: face.inset(margin, 20.0 * scale), scale, age, opacity, lines: 0 }
    }

    fn cut(&mut self, height: f32) -> Rect {
        self.room.cut_top(height * self.scale, 0.0)
    }

    fn label(&self, text: impl Into<String>, style: TextStyle, colour: Color32) -> Label {
        Label::new(text, style.scaled(self.scale)).colour(colour.gamma_multiply(self.opacity))
    }

    fn title(&mut self, ui: &Ui, text: &str, colour: Color32) {
        announce(ui, "defender-banner", text);
        let place = self.cut(48.0);
        self.label(text, TextStyle::TITLE, colour).centred().paint(ui.painter(), place);
    }

    /// A name and its figure, which come a moment after the line before.
    fn line(&mut self, ui: &mut Ui, (key, figure, colour): (&str, String, Color32)) {
        let shown = fading(self.age - LINE_DELAY * self.lines as f32, f32::INFINITY);
        let (row, name) = (self.cut(32.0), tr!(ui, key));
        self.lines += 1;
        describe(ui, row, Role::Label, &format!("{name}: {figure}"));
        self.label(name, TextStyle::BODY, space::INK.dim.gamma_multiply(shown))
            .paint(ui.painter(), row);
        let figure = self.label(figure, TextStyle::HEADING, colour.gamma_multiply(shown));
        figure.right().paint(ui.painter(), row);
    }

    /// The medals of the level, which are stamped one after another.
    fn medals(&mut self, ui: &mut Ui, world: &World) {
        let places = self.cut(MEDALS_HEIGHT).columns::<3>(2.0);
        for (index, (medal, mut place)) in Medal::ALL.into_iter().zip(places).enumerate() {
            let (name, is_won) = (words::medal(ui, medal), world.deserves(medal));
            let key = if is_won { "defender-medal-won" } else { "defender-medal-missed" };
            describe(ui, place, Role::Label, &tr!(ui, key, medal = &*name));
            let colour = if is_won { space::INK.text } else { space::INK.dim };
            let caption = place.cut_bottom(28.0 * self.scale, 0.0);
            self.label(name, TextStyle::SMALL, colour).centred().paint(ui.painter(), caption);
            let is_stamped = is_won && self.age > 0.5 + 0.3 * index as f32;
            let radius = 19.0 * self.scale * self.opacity.max(0.1);
            medals::paint(ui.painter(), radius, [(medal, place.center(), is_stamped)]);
        }
    }
}

/// The medals tell of the survivors and the time, where there are any.
fn tally_lines(tally: Tally, has_medals: bool) -> Vec<(&'static str, String, Color32)> {
    let (plain, good) = (space::INK.text, space::INK.good);
    let mut lines = vec![
        ("defender-tally-destroyed", number(tally.destroyed), plain),
        ("defender-tally-saved", number(tally.saved), plain),
    ];
    if !has_medals {
        lines.push((
            "defender-tally-survivors",
            format!("{} / {}", tally.survivors, tally.people),
            plain,
        ));
        lines.push(("defender-tally-time", words::duration(tally.ticks), plain));
    }
    if tally.bonus > 0 {
        lines.push(("defender-tally-bonus", words::gain(tally.bonus.into()), good));
    }
    if tally.ships_gained > 0 {
        lines.push(("defender-tally-ships", words::gain(tally.ships_gained.into()), good));
    }
    lines.push(("defender-tally-points", words::gain(tally.points), space::INK.accent));
    lines
}

fn tally(ui: &mut Ui, lens: Lens, world: &World, pause: Timer) {
    let has_medals = world.par_left().is_some();
    let lines = tally_lines(world.tally(), has_medals);
    let medals = if has_medals { vec2(40.0, MEDALS_HEIGHT) } else { Vec2::ZERO };
    let mut card =
        Card::open(ui, lens, vec2(400.0, 92.0 + 32.0 * lines.len() as f32) + medals, pause);
    let title = match (Planet::of(world), world.wave()) {
        (Some(planet), Some(wave)) if wave.has_mothership => {
            tr!(ui, "defender-planet-saved", planet = words::planet_name(ui, planet))
        }
        (_, Some(wave)) => tr!(ui, "defender-wave-cleared", wave = wave.index + 1),
        _ => tr!(ui, "defender-cleared", level = world.level()),
    };
    card.title(ui, &title, space::INK.good);
    if has_medals {
        card.medals(ui, world);
    }
    for line in lines {
        card.line(ui, line);
    }
}

/// The planet's name, and its new alien at work.
fn briefing(ui: &mut Ui, lens: Lens, moment: &Moment<'_>, planet: Planet, pause: Timer) {
    let Some(kind) = planet.newcomer(moment.world.tuning()) else { return };
    let mut card = Card::open(ui, lens, vec2(520.0, 200.0), pause);
    let name = words::planet_name(ui, planet);
    let title = tr!(ui, "defender-planet-title", number = planet as u32 + 1, planet = name);
    card.title(ui, &title, planet.landscape().ground);
    let picture = card.room.cut_left(card.room.width() * 0.28, 14.0 * card.scale);
    if card.opacity > 0.5 {
        poster::paint_newcomer(ui.painter(), picture, kind, card.age);
    }
    let heading = tr!(ui, "defender-newcomer", alien = words::alien_name(ui, kind));
    let place = card.cut(30.0);
    card.label(heading, TextStyle::HEADING, space::INK.text).at(ui, place);
    let lesson = card.label(words::alien_lesson(ui, kind), TextStyle::BODY, space::INK.dim);
    lesson.wrapped().align(Align2::LEFT_TOP).at(ui, card.room);
}

fn ending(ui: &mut Ui, lens: Lens, world: &World, pause: Timer) {
    let Some(campaign) = &world.tuning().campaign else { return };
    let mut card = Card::open(ui, lens, vec2(480.0, 296.0), pause);
    card.title(ui, &tr!(ui, "defender-won"), space::INK.accent);
    let place = card.cut(76.0);
    card.label(tr!(ui, "defender-won-story"), TextStyle::BODY, space::INK.text)
        .wrapped()
        .centred()
        .at(ui, place);
    let rescued: u32 =
        world.players().iter().map(|player| world.share(player.seat()).rescued).sum();
    let bonus = i64::from(world.ships()) * i64::from(campaign.ship_bonus);
    let medals = format!("{} / {}", world.medals().count(), 3 * campaign.levels());
    card.line(ui, ("defender-tally-saved", number(rescued), space::INK.text));
    card.line(ui, ("defender-medals", medals, space::INK.text));
    card.line(ui, ("defender-ship-bonus", words::gain(bonus), space::INK.good));
    card.line(ui, ("defender-final-score", number(world.score()), space::INK.accent));
}
