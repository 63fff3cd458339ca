//! What holds at every size, and while nothing happens.

use eframe::egui::accesskit::Role;
use eframe::egui::{Key, Rect, ViewportId};
use egui_kittest::kittest::Queryable;

use super::{NEARLY_LOST, NEARLY_WON, OPEN, Plays, classic, in_mode, on_board};
use crate::driver::{Driver, FRAME, click_each};

const WINDOWS: [[f32; 2]; 7] = [
    [640., 480.],
    [480., 640.],
    [1280., 720.],
    [720., 1280.],
    [1920., 1080.],
    [900., 900.],
    [2400., 700.],
];

fn rects(app: &Driver, role: Role) -> Vec<Rect> {
    app.harness.query_all_by_role(role).map(|node| node.rect().shrink(0.6)).collect()
}

#[test]
fn the_figures_and_controls_fit_every_window_without_overlapping() {
    let apps = ["props", "daily", "obstacles"].map(in_mode);
    for mut app in apps.into_iter().chain([on_board("2 0 0 0 0 0 0 0/0 0 0 0 0 0 0 0")]) {
        for [width, height] in WINDOWS {
            app.resize(width, height);
            assert_eq!(["Score", "Moves", "Time"].map(|name| app.stat(name)), ["0", "0", "0:00"]);
            assert!(app.sees("Best: ") || app.sees("Unranked best: "));
            let all = [Role::Button, Role::RadioButton, Role::Cell].map(|role| rects(&app, role));
            let all = all.concat();
            for (index, rect) in all.iter().enumerate() {
                assert!(rect.size().min_elem() >= 16.0, "{rect:?} in {width}x{height}");
                let overlap = all[..index].iter().find(|other| other.intersects(*rect));
                assert_eq!(overlap, None, "{rect:?} in {width}x{height}");
            }
        }
    }
}

#[test]
fn an_end_screens_buttons_leave_the_board_in_view() {
    for board in [NEARLY_WON, NEARLY_LOST] {
        let mut app = on_board(board);
        app.press(Key::ArrowLeft);
        for [width, height] in WINDOWS {
            app.resize(width, height);
            for (cell, name) in
                rects(&app, Role::Cell).into_iter().zip(["Review", "Menu"].repeat(8))
            {
                assert!(!app.control(name).rect().intersects(cell), "{name} in {width}x{height}");
            }
        }
    }
}

#[test]
fn nothing_is_written_over_the_last_board() {
    let mut app = on_board(NEARLY_LOST);
    app.press(Key::ArrowLeft);
    for [width, height] in WINDOWS {
        app.resize(width, height);
        app.assert_sees("Game over");
        for (label, cell) in rects(&app, Role::Label)
            .iter()
            .flat_map(|label| rects(&app, Role::Cell).into_iter().map(move |cell| (label, cell)))
        {
            assert!(!label.intersects(cell), "{label:?} in {width}x{height}");
        }
    }
}

#[test]
fn tiles_move_for_as_long_as_the_settings_say() {
    let frames_in_motion = ["Slow", "Normal", "Fast", "Instant"].map(|speed| {
        let mut app = on_board(OPEN);
        let choice = format!("Animation speed: {speed}");
        click_each(&mut app, &["Pause", "Settings", &choice, "Done", "Resume"]);
        app.wait(1.0);
        app.tap(Key::ArrowLeft);
        let is_moving = |_: &u32| {
            app.frame_after(FRAME);
            app.harness.output().viewport_output[&ViewportId::ROOT].repaint_delay.is_zero()
        };
        (0..60).take_while(is_moving).count()
    });
    // Any key press draws a frame or two, and a slide with its new tile takes a quarter second.
    for (frames, expected) in frames_in_motion.into_iter().zip([30, 15, 7, 0]) {
        assert!((expected..=expected + 3).contains(&frames), "{frames_in_motion:?}");
    }
}

#[test]
fn no_window_is_too_small_to_play_in() {
    let mut app = in_mode("props");
    for [width, height] in [[1.0, 1.0], [40.0, 900.0], [900.0, 40.0]] {
        app.resize(width, height);
        app.press(Key::C);
        app.press(Key::Escape);
        app.make_moves(1);
    }
    assert_eq!(app.moves(), 3);
}

#[test]
fn a_still_screen_asks_for_no_frames_but_the_clocks() {
    let mut app = classic();
    app.assert_still();
    assert!(!app.harness.ctx.has_requested_repaint());
    app.make_moves(3);
    app.press(Key::F2);
    app.wait_for(": best");
    app.assert_still();
    app.press(Key::P);
    app.assert_still();
    assert!(!app.harness.ctx.has_requested_repaint());

    for board in [NEARLY_WON, NEARLY_LOST] {
        let mut app = on_board(board);
        app.press(Key::ArrowLeft);
        app.assert_still();
        assert!(!app.harness.ctx.has_requested_repaint());
    }
}
