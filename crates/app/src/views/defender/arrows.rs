//! Arrows at the edges of the view, toward what the rules point out.

use defender::{AlertKind, Side};
use egui::accesskit::Role;
use egui::{Align2, Color32, Pos2, Rect, Ui, pos2, vec2};
use ui_kit::tr;
use ui_kit::widgets::{Label, describe};

use super::Lens;
use super::canvas::{Canvas, Pen};
use super::moment::{Moment, sign};
use super::sprites::Pose;
use crate::views::defender::{space, words};

/// Arrows closer than this share one caption, and one arrow if they are of a kind.
const ROOM: f32 = 28.0;
/// The height of a caption on the screen, which does not shrink with the view.
const CAPTION: f32 = 18.0;

pub fn alert_colour(kind: AlertKind) -> Color32 {
    match kind {
        AlertKind::Abduction | AlertKind::Mothership => space::INK.danger,
        AlertKind::Fall => space::INK.accent,
        AlertKind::Ejection => space::INK.good,
        AlertKind::Straggler => space::INK.info,
        _ => space::INK.warning,
    }
}

pub fn show(ui: &mut Ui, lens: Lens, moment: &Moment<'_>, reduced_motion: bool) {
    let mut canvas = Canvas::new(ui.painter(), lens.to_screen);
    let mut drawn: Vec<(Pos2, AlertKind)> = Vec::new();
    let (mut alerts, field) = (moment.world.alerts_for(moment.player.seat()), moment.field());
    // The status row has the top corners.
    let top = field.top() + 24.0 + lens.status_height(moment.world) / lens.to_screen.scaling;
    // Threats come and go too quickly to be read, so they have no caption and crowd none out.
    alerts.sort_by_key(|alert| alert.kind == AlertKind::Threat);
    let room = ROOM.max(CAPTION / lens.to_screen.scaling);
    for alert in alerts {
        let Some(side) = alert.arrow else { continue };
        let y = moment
            .project(alert.position)
            .y
            .clamp(top.min(field.center().y), field.bottom() - 24.0);
        let centre = pos2(field.center().x + sign(side) * (field.width() / 2.0 - 24.0), y);
        let mut near = drawn.iter().filter(|(other, _)| centre.distance(*other) < room).peekable();
        let has_room = near.peek().is_none();
        if near.any(|&(_, kind)| kind == alert.kind) {
            continue;
        }
        drawn.push((centre, alert.kind));
        let nudge =
            if reduced_motion { 0.0 } else { 3.0 * moment.wave(space::PULSE_RATE, alert.subject) };
        chevron(&mut canvas, centre + vec2(nudge, 0.0), side, alert.kind);
        if has_room && alert.kind != AlertKind::Threat {
            caption(ui, lens.to_screen * (centre - vec2(sign(side) * 20.0, 0.0)), side, alert.kind);
        }
    }
    canvas.paint(ui.painter());
}

fn chevron(canvas: &mut Canvas, centre: Pos2, side: Side, kind: AlertKind) {
    let scale = match kind {
        AlertKind::Ejection | AlertKind::Mothership => 1.4,
        AlertKind::Abduction | AlertKind::Fall => 1.0,
        _ => 0.65,
    };
    let pose = Pose::at(centre).scaled(sign(side) * scale, scale);
    let points = pose.path(&[[-8.0, -14.0], [8.0, 0.0], [-8.0, 14.0]]);
    canvas.line(&points, Pen::neon(alert_colour(kind), 4.0 * scale));
}

/// Writes inward from `start`.
fn caption(ui: &mut Ui, start: Pos2, side: Side, kind: AlertKind) {
    let room = Rect::from_two_pos(start - vec2(0.0, 9.0), start + vec2(-sign(side) * 160.0, 9.0));
    let (align, key) = match side {
        Side::Left => (Align2::LEFT_CENTER, "defender-to-the-left"),
        Side::Right => (Align2::RIGHT_CENTER, "defender-to-the-right"),
    };
    let what = words::alert(ui, kind);
    Label::caption(&what).colour(alert_colour(kind)).align(align).paint(ui.painter(), room);
    describe(ui, room, Role::Label, &tr!(ui, key, what = what));
}
