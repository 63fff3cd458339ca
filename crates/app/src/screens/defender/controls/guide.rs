//! What there is to meet in a mode, and what it is worth. Every figure comes from the mode's table.

use defender::tuning::Campaign;
use defender::{AlienKind, Tuning};
use egui::accesskit::Role;
use egui::{Rect, Ui, vec2};
use ui_kit::layout::{Cut, next_row};
use ui_kit::text::number;
use ui_kit::theme::{TextStyle, Theme};
use ui_kit::tr;
use ui_kit::widgets::{Label, control, describe, focus_ring};

use crate::views::defender::{Blip, paint_portrait, words};

const GAP: f32 = 4.0;
/// The least height of a row with a picture.
const LEAST_ROW: f32 = 36.0;
/// In a narrower guide each thing's habits take two lines.
const NARROW: f32 = 420.0;

/// Shows the guide top-down, as tightly as it must to fit `height`.
pub fn show(ui: &mut Ui, tuning: &Tuning, height: f32) {
    ui.spacing_mut().item_spacing.y = GAP;
    let (things, rules) = (things(ui, tuning), rules(ui, tuning));
    let line = if Theme::of(ui).sizes.compact { 18.0 } else { 20.0 };
    let spare = height - (rules.len() + 1) as f32 * (line + GAP) - GAP;
    let each = spare / things.len() as f32 - GAP;
    let least = if ui.available_width() < NARROW { 62.0 } else { LEAST_ROW };
    let (row_height, scrolls) = (each.clamp(least, 64.0), each < least);
    let heading = next_row(ui, line + GAP);
    Label::caption(tr!(ui, "defender-guide-page")).at(ui, heading);
    for thing in things {
        let row = next_row(ui, row_height);
        read_out(ui, row, &thing.spoken(), scrolls);
        thing.paint(ui, row);
    }
    for (rule, figure) in rules {
        let mut row = next_row(ui, line);
        read_out(ui, row, &format!("{rule}: {figure}"), scrolls);
        let figure = Label::new(figure, TextStyle::SMALL).right();
        figure.paint(ui.painter(), row.cut_right(figure.size(ui.painter(), 0.0).x, 8.0));
        Label::new(rule, TextStyle::SMALL).dim().paint(ui.painter(), row);
    }
}

/// Names a row. In a guide that `scrolls` it also takes the focus, so that keys can scroll to it.
fn read_out(ui: &mut Ui, row: Rect, text: &str, scrolls: bool) {
    if scrolls {
        let response = control(ui, row, Role::ListItem, text);
        focus_ring(ui, &response, GAP);
    } else {
        describe(ui, row, Role::ListItem, text);
    }
}

/// Something with a picture.
struct Thing {
    blip: Blip,
    name: String,
    habits: String,
    points: Option<u16>,
}

impl Thing {
    fn worth(&self) -> String {
        self.points.map(|points| words::gain(points.into())).unwrap_or_default()
    }

    fn spoken(&self) -> String {
        format!("{}: {} {}", self.name, self.worth(), self.habits)
    }

    fn paint(self, ui: &Ui, mut row: Rect) {
        let painter = ui.painter();
        let is_narrow = row.width() < NARROW;
        let width = if is_narrow { 76.0 } else { (row.height() * 1.9).min(100.0) };
        paint_portrait(painter, row.cut_left(width, 12.0), self.blip);
        let mut lower = row.centre(vec2(row.width(), if is_narrow { 60.0 } else { 40.0 }));
        let mut upper = lower.cut_top(lower.height().min(40.0) / 2.0, 0.0);
        let worth =
            Label::new(self.worth(), TextStyle::STRONG).colour(Theme::of(ui).colours.accent);
        worth.right().paint(painter, upper.cut_right(60.0, 4.0));
        Label::new(self.name, TextStyle::STRONG).paint(painter, upper);
        Label::new(self.habits, TextStyle::SMALL).dim().wrapped().paint(painter, lower);
    }
}

fn things(ui: &Ui, tuning: &Tuning) -> Vec<Thing> {
    let alien = |kind| Thing {
        blip: Blip::Alien(kind),
        name: words::alien_name(ui, kind),
        habits: words::alien_habits(ui, kind),
        points: Some(tuning.breed(kind).points),
    };
    let other = |blip, name, habits| Thing {
        blip,
        name: tr!(ui, name),
        habits: tr!(ui, habits),
        points: None,
    };
    let mut things: Vec<_> = tuning.roster().map(alien).collect();
    if tuning.roster().any(|kind| kind == AlienKind::Bomber) {
        things.push(other(Blip::Mine, "defender-mine", "defender-mine-about"));
    }
    let habits = match tuning.campaign {
        Some(_) => "defender-person-cold",
        None if tuning.gun.kills_people => "defender-person-frail",
        None => "defender-person-about",
    };
    things.push(other(Blip::Person, "defender-person", habits));
    things
}

/// The other scores and prizes, each with its figure.
fn rules(ui: &Ui, tuning: &Tuning) -> Vec<(String, String)> {
    let (points, stock) = (&tuning.points, &tuning.stock);
    let scores = [
        ("defender-rule-caught", i64::from(points.caught)),
        ("defender-rule-saved", points.saved.into()),
        ("defender-rule-landed", points.landed.into()),
        ("defender-rule-mutated", -i64::from(points.mutated)),
    ];
    let scores = scores.into_iter().filter(|&(_, points)| points != 0);
    let mut rules: Vec<_> = scores.map(|(key, points)| (key, words::gain(points))).collect();
    if let [least @ (1..), .., most] = points.survivor.0[..] {
        rules.push(("defender-rule-survivor", format!("+{} – {}", number(least), number(most))));
    }
    rules.extend(tuning.campaign.iter().flat_map(|campaign| campaign_rules(ui, campaign, tuning)));
    if let Some(levels) = stock.levels_per_ship {
        rules.push(("defender-ship-gained", tr!(ui, "defender-every-levels", levels = levels)));
    }
    if let Some(points) = stock.points_per_prize {
        rules.push(("defender-rule-prize", tr!(ui, "defender-every-points", points = points)));
    }
    if let Some(thinning) = &stock.thinning {
        rules.push((
            "defender-rule-thinning",
            tr!(ui, "defender-after-ships", ships = thinning.after),
        ));
    }
    if tuning.shots.leading.is_some() {
        rules.push(("defender-rule-leading", tr!(ui, "defender-rule-leading-answer")));
    }
    rules.push(("defender-rule-jump", format!("{}%", tuning.hyperspace.fatal_percent)));
    rules.into_iter().map(|(key, figure)| (tr!(ui, key), figure)).collect()
}

fn campaign_rules(ui: &Ui, campaign: &Campaign, tuning: &Tuning) -> [(&'static str, String); 6] {
    let (chain, seconds) = (&campaign.chain, campaign.rescue.endurance.0 / 1000);
    [
        ("defender-rule-aboard", words::gain(tuning.points.caught.into())),
        ("defender-rule-landing", tr!(ui, "defender-rule-rewards")),
        ("defender-rule-endurance", tr!(ui, "defender-seconds", seconds = seconds)),
        (
            "defender-multiplier",
            tr!(ui, "defender-rule-chain", kills = chain.kills_per_step, most = chain.most),
        ),
        (
            "defender-rule-survivor",
            words::gain(tuning.points.survivor.0.first().map_or(0, |&each| each.into())),
        ),
        ("defender-ship-bonus", words::gain(campaign.ship_bonus.into())),
    ]
}
