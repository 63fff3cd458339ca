//! Every screen fits a phone, either way up and in both languages.

use eframe::egui::epaint::text::{Glyph, PlacedRow};
use eframe::egui::epaint::{ClippedShape, TextShape};
use eframe::egui::{Rect, Shape, accessibility};
use egui_kittest::kittest::{By, NodeT, Queryable};

use super::tour::{Window, tour};
use crate::driver::Driver;

const LEAST_TARGET: f32 = 44.0;
const LEAST_TEXT: f32 = 14.0;
const KEY_NAMES: [&str; 10] =
    ["Ctrl", "Esc", "Enter", "Space", "WASD", "F1", "F2", "F3", "回车", "方向键"];
/// Layouts divide their room, so edges are off by rounding.
const ROUNDING: f32 = 0.1;

fn check(size: [f32; 2]) {
    let mut faults = Vec::new();
    for language in ["en", "zh-CN"] {
        tour(Window { size, language, is_touch_screen: true }, &mut |screen, app| {
            // Defender reads its fingers itself. Elsewhere, finding no control would check nothing.
            let is_reachable = |target: &Target| target.in_view.is_positive();
            assert!(screen == "defender" || targets(app).iter().any(is_reachable), "{screen}");
            let found = control_faults(app).into_iter().chain(text_faults(app));
            faults.extend(found.map(|fault| format!("{screen} in {language}: {fault}")));
        });
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

/// A control that a finger can reach, with the part of it that is not scrolled away.
struct Target {
    label: String,
    rect: Rect,
    in_view: Rect,
}

fn targets(app: &Driver) -> Vec<Target> {
    let reachable = app.harness.ctx.interactive_rects_last_pass();
    let controls = By::new().predicate(|node| accessibility::is_input(node.role()));
    let target = |node: egui_kittest::Node<'_>| {
        let rect = node.rect();
        let is_its_part = |part: &&Rect| {
            let is_as_wide = (part.width() - rect.width()).abs() < ROUNDING;
            is_as_wide && rect.expand(ROUNDING).contains_rect(**part)
        };
        let in_view = *reachable.iter().find(is_its_part).unwrap_or(&Rect::NOTHING);
        Target { label: node.accesskit_node().label().unwrap_or_default(), rect, in_view }
    };
    app.harness.query_all(controls).map(target).collect()
}

fn control_faults(app: &Driver) -> Vec<String> {
    let (targets, window) = (targets(app), app.harness.ctx.content_rect().expand(ROUNDING));
    let mut faults = Vec::new();
    for (index, Target { label, rect, in_view }) in targets.iter().enumerate() {
        if rect.size().min_elem() < LEAST_TARGET - ROUNDING {
            faults.push(format!("{label:?} is only {:?}", rect.size()));
        }
        let is_beside = rect.left() < window.left() || rect.right() > window.right();
        if is_beside || (in_view.is_positive() && !window.contains_rect(*in_view)) {
            faults.push(format!("{label:?} leaves the window: {rect:?}"));
        }
        let overlaps = |other: &&Target| other.in_view.intersect(*in_view).size().min_elem() > 0.5;
        if let Some(other) = targets[..index].iter().find(overlaps) {
            faults.push(format!("{label:?} lies on {:?}", other.label));
        }
    }
    faults
}

fn text_faults(app: &Driver) -> Vec<String> {
    let window = app.harness.ctx.content_rect().expand(1.0);
    let fault = |ClippedShape { shape, .. }: &ClippedShape| {
        let Shape::Text(shape) = shape else { return None };
        Some(format!("{:?} {}", shape.galley.text(), text_fault(shape, window)?))
    };
    app.harness.output().shapes.iter().filter_map(fault).collect()
}

fn text_fault(shape: &TextShape, window: Rect) -> Option<&'static str> {
    let (galley, text) = (&shape.galley, shape.galley.text());
    let is_small = galley.job.sections.iter().any(|part| part.format.font_id.size < LEAST_TEXT);
    // The number on a tile is as large as its board allows, and a thumbnail's is only a picture.
    let is_tile = text.trim_end_matches('K').parse().is_ok_and(u128::is_power_of_two);
    let rect = galley.rect.translate(shape.pos.to_vec2());
    if is_small && !is_tile {
        Some("is too small")
    } else if galley.elided {
        Some("is cut short")
    } else if galley.rows.windows(2).any(|rows| breaks_a_word(&rows[0], &rows[1])) {
        Some("breaks a word")
    } else if rect.left() < window.left() || rect.right() > window.right() {
        Some("leaves the window")
    } else {
        KEY_NAMES.iter().any(|key| text.contains(key)).then_some("names a key")
    }
}

fn breaks_a_word(row: &PlacedRow, next: &PlacedRow) -> bool {
    let is_letter = |glyph: Option<&Glyph>| glyph.is_some_and(|it| it.chr.is_ascii_alphabetic());
    !row.ends_with_newline && is_letter(row.glyphs.last()) && is_letter(next.glyphs.first())
}

#[test]
fn every_screen_fits_the_smallest_phone() {
    check([360.0, 640.0]);
}

#[test]
fn every_screen_fits_a_tall_phone() {
    check([390.0, 844.0]);
}

#[test]
fn every_screen_fits_a_phone_held_sideways() {
    check([844.0, 390.0]);
}

#[test]
fn every_screen_fits_the_smallest_phone_held_sideways() {
    check([640.0, 360.0]);
}
