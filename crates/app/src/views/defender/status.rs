//! What the corners of a view show: the multiplier, the medals that the wave can still give, a
//! mothership's strength, and whose view it is.

use defender::{Medal, Multiplier, Phase, TICKS_PER_SECOND, World};
use egui::accesskit::Role;
use egui::{Pos2, Rect, Ui, vec2};
use ui_kit::layout::Cut;
use ui_kit::theme::TextStyle;
use ui_kit::tr;
use ui_kit::widgets::{Label, describe};

use super::canvas::Canvas;
use super::moment::{Moment, progress};
use super::space::{self, Planet};
use super::{Lens, medals, words};

/// The height of the row, at a text scale of 1.
const HEIGHT: f32 = 32.0;

pub fn show(ui: &mut Ui, lens: Lens, moment: &Moment<'_>) {
    let (world, scale) = (moment.world, lens.text_scale());
    let mut row = lens.field.inset(12.0 * scale, 6.0 * scale).cut_top(HEIGHT * scale, 0.0);
    if world.crew().has_two_views() {
        let seat = moment.player.seat();
        let name =
            Label::new(words::seat_name(ui, world.crew(), seat), TextStyle::STRONG.scaled(scale));
        name.colour(space::SEATS[seat.index()]).at(ui, row.cut_left(84.0 * scale, 4.0));
    }
    let (Some(multiplier), Phase::Playing | Phase::ShipLost(_)) =
        (world.multiplier(), world.phase())
    else {
        return;
    };
    show_multiplier(ui, row.cut_left(92.0 * scale, 0.0), world, multiplier, scale);
    show_medals(ui, row.cut_right(128.0 * scale, 0.0), world, scale);
    let room = (row.right() - lens.field.center().x).min(lens.field.center().x - row.left());
    let size = vec2((2.0 * room - 8.0).clamp(0.0, 460.0 * scale), row.height());
    show_mothership(
        ui,
        Rect::from_center_size(Pos2::new(lens.field.center().x, row.center().y), size),
        world,
    );
}

/// The factor, with a pip for each kill toward the next that drains as the time for another runs out.
fn show_multiplier(ui: &mut Ui, mut rect: Rect, world: &World, multiplier: Multiplier, scale: f32) {
    let Some(chain) = world.tuning().campaign.as_ref().map(|campaign| &campaign.chain) else {
        return;
    };
    let Multiplier { factor, kills, window, .. } = multiplier;
    describe(ui, rect, Role::Label, &format!("{}: ×{factor}", tr!(ui, "defender-multiplier")));
    let colour = if factor > 1 { space::INK.accent } else { space::INK.dim };
    let figure = Label::new(format!("×{factor}"), TextStyle::FIGURE.scaled(scale)).colour(colour);
    figure.paint(ui.painter(), rect.cut_left(42.0 * scale, 2.0));
    let (mut canvas, pips) = (Canvas::at(ui.painter(), Pos2::ZERO, 1.0), chain.kills_per_step);
    for pip in 0..pips {
        let share = match pip {
            _ if factor == chain.most => 1.0,
            pip if pip < kills => 1.0 - progress(window),
            _ => 0.0,
        };
        let place = rect.column(pip.into(), pips.into(), 3.0).centre(vec2(rect.width(), 6.0));
        canvas.meter(place, share, space::INK.accent);
    }
    canvas.paint(ui.painter());
}

fn show_medals(ui: &mut Ui, mut rect: Rect, world: &World, scale: f32) {
    let Some(left) = world.par_left() else { return };
    let left = left.next_multiple_of(TICKS_PER_SECOND);
    let (clock, place) = (words::duration(left), rect.cut_right(44.0 * scale, 2.0));
    describe(ui, place, Role::Label, &format!("{}: {clock}", tr!(ui, "defender-par-left")));
    let colour = if left > 0 { space::INK.text } else { space::INK.dim };
    Label::new(clock, TextStyle::STRONG.scaled(scale)).colour(colour).paint(ui.painter(), place);
    let places = Medal::ALL.into_iter().zip(rect.columns::<3>(0.0));
    let medals = places.map(|(medal, place)| (medal, place.center(), world.deserves(medal)));
    medals::paint(ui.painter(), 10.5 * scale, medals);
}

fn show_mothership(ui: &mut Ui, mut rect: Rect, world: &World) {
    let (Some(mothership), Some(planet)) = (world.mothership(), Planet::of(world)) else { return };
    let parts = world.aliens().iter().filter(|alien| alien.kind.is_part());
    let left: u32 = parts.map(|part| u32::from(part.hits_left)).sum();
    let (name, percent) =
        (words::mothership_name(ui, planet), (100 * left).div_ceil(mothership.hits));
    describe(ui, rect, Role::Label, &format!("{name}: {percent}%"));
    let mut canvas = Canvas::at(ui.painter(), Pos2::ZERO, 1.0);
    let share = progress(mothership.arrival) * left as f32 / mothership.hits as f32;
    canvas.meter(rect.cut_bottom(7.0, 2.0), share, space::INK.danger);
    canvas.paint(ui.painter());
    Label::caption(name).colour(space::INK.text).centred().paint(ui.painter(), rect);
}
