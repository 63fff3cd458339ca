//! Defender: its menu, flying, the hall of fame, replays and keys.

mod after;
mod campaign;
mod controls;
mod flying;
mod hall;
mod replays;
mod touch;
mod two_players;

use std::rc::Rc;

use defender::{Autopilot, Control, Crew, Mode, Phase, Recording, Seat, Setup, Skill, World};
use eframe::egui::{Key, Modifiers};
use profiles::DataFolder;
use records::{Database, DefenderEntry, DefenderReplay, Player, Replay};
use storage::Disk;
use tempfile::TempDir;
use ui_kit::gamepad::{PadButton, PadEvent};

use crate::driver::Driver;

/// The longest frame that the game keeps up with.
const STRIDE: f64 = 0.25;
const COUNTDOWN: f64 = 1.9;

/// A ranked game of Standard, just begun.
fn playing() -> Driver {
    let mut app = Driver::open(&["defender"]);
    app.press(Key::Enter);
    app
}

fn set_key(app: &mut Driver, key: Key, down: bool) {
    app.send_key(Modifiers::NONE, key, down);
}

fn set_button(app: &Driver, button: PadButton, down: bool) {
    app.harness.state().pad_feed().send(PadEvent::Button(button, down));
}

fn tap_button(app: &mut Driver, button: PadButton) {
    set_button(app, button, true);
    set_button(app, button, false);
    app.settle();
}

/// Plays on, doing `each_frame`, until `done`.
#[track_caller]
fn play_until(app: &mut Driver, each_frame: impl Fn(&mut Driver), done: impl Fn(&Driver) -> bool) {
    for _ in 0..4000 {
        if done(app) {
            return;
        }
        each_frame(app);
        app.frame_after(STRIDE);
    }
    panic!("it never came to that; on screen: {:#?}", app.texts());
}

fn points(app: &Driver) -> i64 {
    app.stat("Score").replace(',', "").parse().unwrap()
}

/// A game by autopilots, up to where it is `done`.
pub fn flown(setup: Setup, skill: Skill, done: impl Fn(&World) -> bool) -> DefenderReplay {
    let mut world = World::new(&setup);
    let mut pilots = Seat::ALL.map(|seat| Autopilot::in_seat(seat, skill, setup.seed()));
    let mut recording = Recording::new(setup);
    while !done(&world) {
        let controls = pilots.each_mut().map(|pilot| pilot.controls(&world));
        recording.push_both(controls);
        world.step_both(controls);
    }
    DefenderReplay { recording, outcome: world.outcome() }
}

/// A data folder in which a whole game by the novice is recorded as the guest's.
pub fn folder_with_a_game(mode: Mode, rules: u32) -> (Rc<TempDir>, DefenderReplay) {
    let setup = Setup::new(mode, 3).with_rules(rules).unwrap();
    let replay = flown(setup, Skill::Novice, |world| world.phase() == Phase::Over);
    (folder_with_replay(&replay), replay)
}

/// The viewer, opened on a file of `replay`.
pub fn watching(replay: &DefenderReplay) -> Driver {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game.replay");
    Replay::Defender(replay.clone()).write(&Disk::default(), &file).unwrap();
    Driver::open(&["replay", file.to_str().unwrap()])
}

/// A data folder in which `replay` is recorded as the guest's.
pub fn folder_with_replay(replay: &DefenderReplay) -> Rc<TempDir> {
    let folder = tempfile::tempdir().unwrap();
    let (mut database, _) = Database::open(&DataFolder::new(Disk::default(), folder.path()));
    let (id, date) = (records::GameId::generate(), "2026-01-02T03:04:05Z".parse().unwrap());
    database.record_defender(&Player::Guest, id, replay, false, date).unwrap();
    folder.into()
}

/// Sweeps the sky with fire until the score is high enough to outlast a few mutations.
fn score(app: &mut Driver) {
    set_key(app, Key::ArrowRight, true);
    set_key(app, Key::Space, true);
    let weave = |app: &mut Driver| {
        let climbs = app.harness.ctx.time() % 2.0 < 1.0;
        set_key(app, Key::ArrowUp, climbs);
        set_key(app, Key::ArrowDown, !climbs);
    };
    play_until(app, weave, |app| points(app) >= 600);
    for key in [Key::ArrowRight, Key::Space, Key::ArrowUp, Key::ArrowDown] {
        set_key(app, key, false);
    }
}

/// Jumps until the last ship is lost, and goes on to `mash` until game over has been up a while.
fn lose(app: &mut Driver, mash: impl Fn(&mut Driver)) {
    let jump =
        |app: &mut Driver| [true, false].into_iter().for_each(|down| set_key(app, Key::H, down));
    play_until(app, jump, |app| app.stat("Ships") == "0");
    let mash_and_wait = |app: &mut Driver| {
        mash(app);
        app.platform.run_tasks();
    };
    play_until(app, mash_and_wait, |app| app.sees("Game over"));
    for _ in 0..12 {
        mash(app);
        app.frame_after(STRIDE);
    }
    app.wait(1.0);
}

fn give_up(app: &mut Driver, choice: &str) {
    app.press(Key::Escape);
    app.click(choice);
    app.sync();
}

/// Ends the app, and reads what it left in Standard's hall of fame.
fn hall_after(app: &mut Driver) -> (Database, Vec<DefenderEntry>) {
    app.shut_down();
    let (mut database, _) = Database::open(&DataFolder::new(Disk::default(), app.data_dir()));
    let hall = database.hall_defender(Mode::Standard).unwrap();
    (database, hall)
}

/// Ends the app, and reads the one game that was played.
fn recording(mut app: Driver) -> Recording {
    let mut database = hall_after(&mut app).0;
    let games = database.games_defender(&Player::Guest).unwrap();
    assert_eq!(games.len(), 1);
    match database.replay(games[0].id).unwrap().unwrap() {
        Replay::Defender(replay) => replay.recording,
        Replay::Twenty48(_) => panic!("not a game of Defender"),
    }
}

/// The ticks for which `control` was held.
fn held(recording: &Recording, control: Control) -> usize {
    (0..recording.ticks())
        .filter(|&tick| recording.controls_at(tick).unwrap().holds(control))
        .count()
}
