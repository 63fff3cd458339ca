//! The layout editor.

use eframe::egui::{Modifiers, PointerButton, Pos2};

use super::*;

/// The editor on an empty board of two by three, with no target.
fn editor() -> Driver {
    let mut app = start_screen();
    paste(&mut app, "2 0 0/0 0 0");
    app.click("Paint or paste");
    app.press(Key::Delete);
    app
}

fn drag(app: &mut Driver, button: PointerButton, cells: &[usize]) {
    let places: Vec<_> =
        app.harness.query_all_by_role(Role::Cell).map(|cell| cell.rect()).collect();
    let path: Vec<Pos2> = cells.iter().map(|&index| places[index].center()).collect();
    let press =
        |pos, pressed| Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE };
    let moves = path.iter().map(|&pos| Event::PointerMoved(pos));
    let start = [Event::PointerMoved(path[0]), press(path[0], true)];
    for event in start.into_iter().chain(moves).chain([press(path[path.len() - 1], false)]) {
        app.send(event);
        app.settle();
    }
}

#[test]
fn the_editor_starts_the_game_that_it_shows() {
    let mut app = editor();
    paste(&mut app, "8 # 8/0 2 0");
    play(&mut app);
    app.assert_sees("2048 · Custom");
    check_board(&app, "8 # 8/0 2 0");
}

#[test]
fn a_blank_layout_opens_the_editor_and_cannot_be_played() {
    let mut app = start_screen();
    click_each(&mut app, &["Custom", "Start: Own layout"]);
    check_refused(&app, "Rows: less", "Paint at least one tile.");
    app.press(Key::Escape);
    check_refused(&app, "Paint or paste", "Paint at least one tile.");
}

#[test]
fn the_mouse_paints_and_erases_and_a_stroke_is_one_undo() {
    let mut app = editor();
    app.click("Brush: 64");
    drag(&mut app, PointerButton::Primary, &[0, 1, 2]);
    app.click("Brush: wall");
    drag(&mut app, PointerButton::Primary, &[4]);
    drag(&mut app, PointerButton::Secondary, &[1]);
    check_board(&app, "64 0 64/0 # 0");
    click_each(&mut app, &["Erase all", "Undo", "Undo", "Undo"]);
    check_board(&app, "64 64 64/0 0 0");
    app.press_with(Modifiers::COMMAND, Key::Z);
    check_board(&app, "0 0 0/0 0 0");
}

#[test]
fn the_keyboard_paints() {
    let mut app = editor();
    let keys = [Key::ArrowRight, Key::ArrowRight, Key::ArrowDown, Key::ArrowLeft, Key::ArrowLeft];
    for (typed, key) in ["1024", "w", "8+", "128-", "20"].into_iter().zip(keys) {
        app.type_text(typed);
        app.press(key);
    }
    app.press(Key::Space);
    check_board(&app, "1024 # 16/2 2048 64");
    app.type_text("40");
    app.type_text("0");
    app.press(Key::ArrowRight);
    app.type_text("47");
    check_board(&app, "1024 # 16/0 4 64");
}

#[test]
fn an_arrow_at_the_edge_of_the_layout_takes_the_focus_on() {
    let mut app = editor();
    app.press(Key::ArrowRight);
    app.press(Key::ArrowRight);
    assert_eq!(app.focused().as_deref(), Some("Layout, at Row 1, column 3: empty"));
    app.press(Key::ArrowRight);
    assert!(!app.focused().unwrap().starts_with("Layout"));
}

#[test]
fn resizing_keeps_what_was_painted() {
    let mut app = editor();
    paste(&mut app, "2 4 8/# 0 0");
    click_each(&mut app, &["Rows: more", "Columns: less"]);
    check_board(&app, "2 4/# 0/0 0");
}

#[test]
fn a_board_that_cannot_be_read_is_explained_and_leaves_the_editor_as_it_was() {
    let mut app = editor();
    paste(&mut app, "2\t\n\t4");
    paste(&mut app, "8 8\n8 12");
    app.assert_sees("Row 2, cell 2: 12 is not one of 2, 4, 8, 16 and so on.");
    check_board(&app, "2 0/0 4");
    app.press(Key::Delete);
    assert!(!app.sees("Row 2, cell 2"));
}
