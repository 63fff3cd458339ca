//! Watching and exporting games.

use defender::Playback;
use eframe::egui::Key;
use storage::Disk;

use super::*;

/// Opens the viewer on the ace's first level, which ends a second into its tally.
fn watching_the_ace() -> (Driver, World) {
    let is_done =
        |world: &World| matches!(world.phase(), Phase::Cleared(pause) if pause.elapsed() > 120);
    let replay = flown(Setup::new(Mode::Standard, 1), Skill::Ace, is_done);
    let mut playback = Playback::new(replay.recording.clone());
    playback.seek(u32::MAX);
    (watching(&replay), playback.world().clone())
}

#[test]
fn a_replay_pauses_seeks_and_speeds_up_to_the_tally() {
    let (mut app, end) = watching_the_ace();
    app.wait(1.0);
    app.press(Key::Space);
    app.wait(2.0);
    app.assert_sees("0:01 / ");
    app.press(Key::ArrowRight);
    app.assert_sees("0:06 / ");
    app.click("Speed: more");
    app.click("Play");
    app.wait(2.0);
    app.assert_sees("0:10 / ");
    play_until(&mut app, |_| {}, |app| app.sees("Level 1 cleared"));
    assert_eq!(app.stat("Aliens destroyed"), end.tally().destroyed.to_string());
    assert_eq!(app.stat("Score").replace(',', ""), end.score().to_string());
}

#[test]
fn a_game_is_watched_from_the_hall_of_fame_and_exported_as_it_was_played() {
    let mut app = playing();
    score(&mut app);
    give_up(&mut app, "Quit");
    app.click("Hall of fame");
    app.sync();
    app.click("Watch number 1");
    app.sync();
    app.press(Key::E);
    app.sync();
    let file = app.data_dir().join("replays").read_dir().unwrap().next().unwrap().unwrap();
    let Replay::Defender(exported) = Replay::read(&Disk::default(), &file.path()).unwrap() else {
        panic!()
    };
    app.press(Key::Escape);
    app.assert_sees("Defender hall of fame");
    assert_eq!(exported.recording, recording(app));
}
