//! Tests of whole sessions, on a platform that moves only when it is told to.
#![cfg(test)]

mod faults;
mod jobs;
mod saving;
mod training;

use std::rc::Rc;
use std::sync::LazyLock;
use std::time::Duration;

use profiles::{Account, Credential, DataFolder, LastLogin, Name, Password, Stretched};
use session::stepped::Stepped;
use session::{GameInPlay, Pending, Session};
use twenty48::{Action, Direction};

/// Stretched once for all tests, since that is slow on purpose.
static PASSWORD: LazyLock<Stretched> =
    LazyLock::new(|| Password::new("correct horse battery").unwrap().stretched(None).unwrap());

/// One run of the app.
struct Run {
    platform: Rc<Stepped>,
    session: Session,
}

/// Registers Ann, who stays logged in.
fn register(data: &DataFolder) -> Account {
    let name = Name::new("Ann").unwrap();
    let login = data.register(&name, &*PASSWORD).unwrap();
    data.set_last_login(Some(LastLogin { name, credential: Some(PASSWORD.clone()) })).unwrap();
    login.account().clone()
}

impl Run {
    /// Opens as Ann, `hour` hours into the test.
    fn open(data: &DataFolder, hour: i64) -> Self {
        let platform = Stepped::new(
            data.clone(),
            jiff::Timestamp::from_second(1_800_000_000 + 3600 * hour).unwrap(),
        );
        let mut run = Self { session: Session::open(platform.services()), platform };
        let login = run.finish(run.session.accounts.log_in_again().unwrap());
        run.session.accept(login.unwrap());
        run.pass(Duration::ZERO);
        run
    }

    /// Lets `time` pass, and does the writes that come due.
    fn pass(&mut self, time: Duration) {
        self.platform.advance(time);
        for _ in 0..2 {
            self.session.poll();
            self.platform.run_tasks();
        }
        self.session.poll();
    }

    fn finish<T: 'static>(&self, mut pending: Pending<T>) -> T {
        let mut answers = (0..20).filter_map(|_| {
            self.platform.run_tasks();
            self.platform.run_jobs();
            pending.take()
        });
        answers.next().unwrap()
    }
}

/// Makes one move, unless the game is over.
fn make_move(game: &mut GameInPlay) {
    let _ = game.apply(Action::KeepPlaying);
    let liked = [Direction::Left, Direction::Down, Direction::Right, Direction::Up];
    let _ = liked.into_iter().any(|way| game.apply(Action::Move(way)).is_ok());
}
