//! Jobs and their answers as plain data, the way that they reach a Web Worker.

use defender::{Controls, Mode, Recording, Setup, World};
use records::Replay;
use serde::Serialize;
use serde::de::DeserializeOwned;
use session::{Answer, Job, ReplayRefusal};
use twenty48::{Action, Game, Seed, Settings};
use twenty48_ai::coach::{Coach, Judges};
use twenty48_ai::{Cancel, Level, Model, Strength};

fn sent<T: Serialize + DeserializeOwned>(value: &T) -> T {
    serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap()
}

fn answers(job: &Job) -> impl Iterator<Item = Answer> + use<> {
    sent(job).answers(&Model::tiny(), Cancel::new()).map(|answer| sent(&answer))
}

fn autoplayed() -> Game {
    let mut game = Game::new(Settings::CLASSIC, Seed::Random(3)).unwrap();
    let job =
        Job::Autoplay { game: Box::new(game.clone()), strength: Strength::Instant, ahead: 35 };
    for answer in answers(&job).take(2) {
        let Answer::Steps(steps) = answer else { panic!("another kind of answer") };
        for (board, step) in steps {
            assert_eq!(board, *game.board());
            game.apply(Action::Autoplay(step)).unwrap();
        }
    }
    game
}

#[test]
fn autoplay_and_a_review_give_the_same_across_the_wire() {
    let game = autoplayed();
    let judged =
        answers(&Job::Review(Box::new(game.clone()), Level::Expert)).flat_map(
            |answer| match answer {
                Answer::Judged(moves) => moves,
                _ => panic!("another kind of answer"),
            },
        );
    assert_eq!(game.moves(), 70);
    assert_eq!(
        judged.collect::<Vec<_>>(),
        Coach::new(&Model::tiny(), &Judges::built_in(), Level::Expert).review(&game).moves()
    );
}

#[test]
fn a_checked_replay_or_its_refusal_comes_back_whole() {
    let check = |bytes: Vec<u8>| match answers(&Job::CheckReplay(bytes)).next() {
        Some(Answer::Replay(checked)) => checked,
        _ => panic!("no answer of that kind"),
    };
    let setup = Setup::new(Mode::Arcade, 1);
    let (mut world, mut recording) = (World::new(&setup), Recording::new(setup));
    world.step(Controls::default());
    recording.push(Controls::default());
    for replay in [Replay::of_2048(&autoplayed()), Replay::of_defender(recording, world.outcome())]
    {
        assert_eq!(check(replay.encode().unwrap().into_bytes()), Ok(replay));
    }
    assert_eq!(check(b"{\"format\": \"twincade-replay\"".to_vec()), Err(ReplayRefusal::Damaged));
}

#[test]
fn a_cancelled_job_gives_nothing_more() {
    let (game, cancel) = (Box::new(autoplayed()), Cancel::new());
    let mut answers = Job::Review(game, Level::Ai).answers(&Model::tiny(), cancel.clone());
    assert!(answers.next().is_some());
    cancel.cancel();
    assert!(answers.next().is_none());
}
