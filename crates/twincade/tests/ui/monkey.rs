//! Random keys, clicks and resizes through the whole app: nothing panics, and home is always in reach.

use dice::Dice;
use eframe::egui::accessibility::is_input;
use eframe::egui::{Event, Key, Modifiers, PointerButton, Pos2, pos2};
use eframe::epaint::text::MissingGlyphPolicy;
use egui_kittest::kittest::{By, Queryable};
use ui_kit::gamepad::{PadButton, PadEvent};

use crate::accounts::as_ann;
use crate::driver::{Driver, FRAME};

/// The inputs of one visit, after which the way home is checked.
const VISIT: u64 = 250;

const COMMON_KEYS: [Key; 10] = [
    Key::ArrowUp,
    Key::ArrowDown,
    Key::ArrowLeft,
    Key::ArrowRight,
    Key::Enter,
    Key::Space,
    Key::Tab,
    Key::Escape,
    Key::F2,
    Key::F3,
];
const TEXTS: [&str; 8] = [
    "a",
    "玩家",
    "../x",
    "correct horse battery",
    "2 2/4 #",
    "2 3/x",
    "'; DROP TABLE games; --",
    "\u{0}\n\t",
];
const SIZES: [[f32; 2]; 8] = [
    [640., 480.],
    [480., 640.],
    [1280., 720.],
    [720., 1280.],
    [3840., 2160.],
    [2000., 480.],
    [480., 480.],
    [40., 10.],
];
const STARTS: [&[&str]; 7] = [
    &[],
    &["2048", "--mode", "props"],
    &["2048", "--board", "4 2 #/1024 1024 0"],
    &["2048", "--mode", "time-attack"],
    &["defender"],
    &["defender", "--mode", "arcade", "--level", "9"],
    &["defender", "--mode", "campaign", "--players", "2"],
];
/// Where Esc alone does not lead home, in both languages.
const WAYS_OUT: [&str; 13] = [
    "Leave",
    "离开",
    "Stay",
    "留下",
    "Cancel",
    "Got it",
    "知道了",
    "取消",
    "Menu",
    "菜单",
    "菜单",
    "Quit",
    "退出",
];
const WAYS_IN: [&str; 2] = ["Play as guest", "以游客身份游玩"];

#[test]
fn a_short_visit_to_every_start() {
    (0..=STARTS.len() as u64).for_each(visit);
}

#[test]
#[ignore = "takes minutes"]
fn a_hundred_thousand_inputs() {
    (0..100_000 / VISIT).for_each(|seed| visit(100 + seed));
}

fn visit(seed: u64) {
    println!("seed {seed}");
    let start = STARTS.get(seed as usize % (STARTS.len() + 1));
    let mut app = start.map_or_else(as_ann, |args| Driver::open(args));
    let mut dice = Dice::new(seed);
    for _ in 0..VISIT {
        // The harness panics on a character that no font has, where a real window draws a box.
        app.harness.ctx.set_missing_glyph_policy(MissingGlyphPolicy::default());
        act(&mut app, &mut dice);
        if dice.chance(1, 4) {
            app.platform.run_jobs();
        }
        app.frame_after(if dice.chance(1, 6) { 0.7 } else { FRAME });
        if app.has_quit() {
            app = app.reopen(dice.pick(&STARTS).unwrap());
        }
    }
    go_home(&mut app);
}

fn act(app: &mut Driver, dice: &mut Dice) {
    let modifiers = if dice.chance(1, 8) { Modifiers::COMMAND } else { Modifiers::NONE };
    let text = (*dice.pick(&TEXTS).unwrap()).to_owned();
    match dice.below(100) {
        0..40 => tap(app, modifiers, *dice.pick(&COMMON_KEYS).unwrap()),
        40..48 => tap(app, modifiers, *dice.pick(Key::ALL).unwrap()),
        48..52 => app.send_key(modifiers, *dice.pick(&COMMON_KEYS).unwrap(), dice.chance(1, 2)),
        52..80 => {
            let controls = app.harness.query_all(By::new().predicate(|node| is_input(node.role())));
            let places: Vec<_> = controls.map(|node| node.rect().center()).collect();
            let place = dice.pick(&places).copied().unwrap_or_default();
            drag(app, place, place);
        }
        80..88 => drag(app, anywhere(app, dice), anywhere(app, dice)),
        88..91 => app.send(Event::Text(text)),
        91..93 => app.send(Event::Paste(text)),
        93..95 => {
            let [width, height] = *dice.pick(&SIZES).unwrap();
            app.resize(width, height);
        }
        95 => app.set_focused(dice.chance(3, 4)),
        96 => app.send(Event::Copy),
        97 if dice.chance(1, 4) => app.close_window(),
        _ => {
            let button =
                *dice.pick(&[PadButton::South, PadButton::Left, PadButton::Start]).unwrap();
            let events = [
                PadEvent::Button(button, true),
                PadEvent::Button(button, false),
                PadEvent::Disconnected,
            ];
            app.harness.state().pad_feed().send(*dice.pick(&events).unwrap());
        }
    }
}

fn tap(app: &mut Driver, modifiers: Modifiers, key: Key) {
    app.send_key(modifiers, key, true);
    app.send_key(modifiers, key, false);
}

fn anywhere(app: &Driver, dice: &mut Dice) -> Pos2 {
    let size = app.harness.ctx.content_rect().size();
    pos2(dice.below(size.x as u32) as f32, dice.below(size.y as u32) as f32)
}

fn drag(app: &mut Driver, from: Pos2, to: Pos2) {
    for (pos, pressed) in [(from, true), (to, false)] {
        app.send(Event::PointerMoved(pos));
        app.send(Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        });
    }
}

fn go_home(app: &mut Driver) {
    app.resize(1280.0, 720.0);
    app.set_focused(true);
    for _ in 0..60 {
        app.frame_after(0.7);
        app.sync();
        let texts = app.texts();
        let sees = |label: &&str| texts.iter().any(|text| text == label);
        if ["Play Defender", "开始 Defender"].iter().any(sees) {
            return;
        }
        // On the welcome screen, Quit ends the app. Elsewhere the last way out is the topmost.
        let way_out = texts.iter().map(String::as_str).rfind(|text| WAYS_OUT.contains(text));
        match WAYS_IN.into_iter().find(sees).or(way_out) {
            Some(label) => app.click(label),
            None => app.press(Key::Escape),
        }
    }
    panic!("a dead end: {:#?}", app.texts());
}
