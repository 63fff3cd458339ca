//! 2048's play screen.

mod coach;
mod ends;
mod input;
mod looks;
mod modes;
mod saving;
mod touch;

use eframe::egui::{Key, Modifiers};
use twenty48::{Action, Direction, Game, Seed, Settings};

use crate::driver::{Driver, FRAME};

/// Moving left makes 2048.
const NEARLY_WON: &str = "1024 1024 0 0/0 0 0 0/0 0 0 0/0 0 0 2";
/// Moving left jams the board, whichever tile falls.
const NEARLY_LOST: &str = "8 16 32/16 32 64/0 64 128";
/// Every direction is legal, and each leaves something different.
const OPEN: &str = "0 0 0 0/0 2 4 0/0 8 16 0/0 0 0 0";

fn classic() -> Driver {
    Driver::open(&["2048", "--seed", "1"])
}

fn in_mode(mode: &str) -> Driver {
    Driver::open(&["2048", "--mode", mode])
}

fn on_board(board: &str) -> Driver {
    Driver::open(&["2048", "--seed", "1", "--board", board])
}

/// What the rules make of `moves` in the game that [`on_board`] opens.
fn by_the_rules(board: &str, moves: &[Direction]) -> Game {
    let settings = Settings::from_layout(board.parse().unwrap());
    let mut game = Game::new(settings, Seed::Chosen(1)).unwrap();
    for &direction in moves {
        // A blocked move is as much a key press as any.
        let _ = game.apply(Action::Move(direction));
    }
    game
}

fn arrow(direction: Direction) -> Key {
    [Key::ArrowUp, Key::ArrowDown, Key::ArrowLeft, Key::ArrowRight][direction.index()]
}

/// The ways in which these tests play.
trait Plays {
    /// Presses and releases `key` within the next frame.
    fn tap(&mut self, key: Key);
    fn chord(&mut self, key: Key);
    fn make_moves(&mut self, count: usize);
    /// Circles the arrow keys until `text` shows.
    fn flail_until(&mut self, text: &str);
    fn moves(&self) -> u64;
    fn assert_still(&mut self);
}

impl Plays for Driver {
    fn tap(&mut self, key: Key) {
        self.send_key(Modifiers::NONE, key, true);
        self.send_key(Modifiers::NONE, key, false);
    }

    fn chord(&mut self, key: Key) {
        self.press_with(Modifiers::COMMAND, key);
    }

    fn make_moves(&mut self, count: usize) {
        for _ in 0..count {
            self.press(arrow(self.board().legal_moves().next().unwrap()));
        }
    }

    #[track_caller]
    fn flail_until(&mut self, text: &str) {
        let circle = [Key::ArrowLeft, Key::ArrowDown, Key::ArrowRight, Key::ArrowUp];
        for _ in 0..200 {
            circle.iter().cycle().take(200).for_each(|&key| self.tap(key));
            self.settle();
            if self.sees(text) {
                return;
            }
            if self.sees("You win!") {
                self.click("Keep playing");
            }
        }
        self.assert_sees(text);
    }

    #[track_caller]
    fn moves(&self) -> u64 {
        self.stat("Moves").replace(',', "").parse().unwrap()
    }

    /// Lets all motion end, and checks that the app then wants no frame for nine tenths of a second.
    #[track_caller]
    fn assert_still(&mut self) {
        self.sync();
        self.wait(5.0);
        let longest_sleep = (0..11).map(|_| {
            self.frame_after(6.0 * FRAME);
            self.harness.output().viewport_output[&eframe::egui::ViewportId::ROOT].repaint_delay
        });
        assert!(longest_sleep.max().unwrap().as_secs_f32() > 0.85);
    }
}
