//! Arrows at the edges of the view, toward what the rules point out.

use defender::{Alert, AlertKind, Side};
use eframe::egui::accesskit::Role;
use eframe::egui::{Align2, Color32, Rect, Ui, pos2, vec2};

use super::canvas::{Canvas, Pen};
use super::moment::{Moment, sign};
use super::sprites::Pose;
use super::{FIELD, Lens};
use crate::game_defender::words;
use crate::text::tr;
use crate::theme::{TextStyle, space};
use crate::widgets::{Label, describe};

/// An arrow's caption is left out this close to a more urgent one.
const CAPTION_ROOM: f32 = 24.0;

pub fn alert_colour(kind: AlertKind) -> Color32 {
    match kind {
        AlertKind::Abduction => space::INK.danger,
        AlertKind::Fall => space::INK.accent,
        AlertKind::Straggler => space::INK.info,
        _ => space::INK.warning,
    }
}

pub fn show(ui: &mut Ui, lens: Lens, moment: &Moment<'_>, calm: bool) {
    let (mut canvas, mut captioned) = (Canvas::new(ui.painter(), lens.to_screen), Vec::new());
    for alert in moment.world.alerts() {
        let Some(side) = alert.arrow else { continue };
        let y = moment.project(alert.position).y.clamp(FIELD.top() + 24.0, FIELD.bottom() - 24.0);
        let centre = pos2(FIELD.center().x + sign(side) * (FIELD.width() / 2.0 - 24.0), y);
        let concerns_person = matches!(alert.kind, AlertKind::Abduction | AlertKind::Fall);
        let scale = if concerns_person { 1.0 } else { 0.65 };
        let nudge = if calm { 0.0 } else { 3.0 * moment.wave(space::PULSE_RATE, alert.subject) };
        let pose = Pose::at(centre + vec2(nudge, 0.0)).scaled(sign(side) * scale, scale);
        let chevron = pose.path(&[[-8.0, -14.0], [8.0, 0.0], [-8.0, 14.0]]);
        canvas.line(&chevron, Pen::neon(alert_colour(alert.kind), 4.0 * scale));

        let place = lens.to_screen * (centre - vec2(sign(side) * 20.0, 0.0));
        let has_room = captioned.iter().all(|&other| place.distance(other) > CAPTION_ROOM);
        let room =
            Rect::from_two_pos(place - vec2(0.0, 9.0), place + vec2(-sign(side) * 160.0, 9.0));
        // Threats come and go too quickly to be read.
        let shown = has_room && alert.kind != AlertKind::Threat;
        captioned.extend(shown.then_some(place));
        caption(ui, room, alert, side, shown);
    }
    canvas.paint(ui.painter());
}

fn caption(ui: &mut Ui, room: Rect, alert: Alert, side: Side, shown: bool) {
    let what = words::alert(ui, alert.kind);
    let (align, key) = match side {
        Side::Left => (Align2::LEFT_CENTER, "defender-to-the-left"),
        Side::Right => (Align2::RIGHT_CENTER, "defender-to-the-right"),
    };
    if shown {
        let label = Label::new(&what, TextStyle::CAPTION).colour(alert_colour(alert.kind));
        label.align(align).paint(ui.painter(), room);
        describe(ui, room, Role::Label, &tr!(ui, key, what = what));
    }
}
