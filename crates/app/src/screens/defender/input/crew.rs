//! Shares the keyboard and the pads out among the seats.

use defender::{Autopilot, Controls, Crew, Seat, Setup, Skill, World};
use egui::Ui;
use session::Preferences;
use ui_kit::gamepad;

use super::{InputState, PairKeys, TouchLayout};

/// The input of every seat.
pub struct CrewInput {
    /// The first player's, which has the touch screen.
    pub first: InputState,
    second: Second,
}

/// Who has the second seat.
enum Second {
    Nobody,
    Player(Box<InputState>),
    Wingman(Box<Autopilot>),
}

impl CrewInput {
    /// Input for a game of `setup`, by the player's own keys and buttons, with nothing held.
    pub fn new(setup: &Setup, preferences: &mut Preferences) -> Self {
        let second = match setup.crew() {
            Crew::Solo => Second::Nobody,
            Crew::Pair => Second::Player(Box::default()),
            _ => Second::Wingman(Box::new(Autopilot::in_seat(
                Seat::Second,
                Skill::Ace,
                setup.seed(),
            ))),
        };
        let mut input = Self { first: InputState::default(), second };
        input.rebind(preferences);
        input
    }

    /// Takes up keys and buttons that may have been changed, and lets go of everything.
    pub fn rebind(&mut self, preferences: &mut Preferences) {
        let pad = preferences.get();
        if let Second::Player(second) = &mut self.second {
            let PairKeys(keys) = preferences.get();
            [self.first, **second] = Seat::ALL.map(|seat| InputState::new(keys, Some(seat), pad));
        } else {
            self.first = InputState::new(preferences.get(), None, pad);
        }
    }

    /// The input of the player in `seat`, unless that is no person's.
    pub fn of(&self, seat: Seat) -> Option<&InputState> {
        match (seat, &self.second) {
            (Seat::First, _) => Some(&self.first),
            (Seat::Second, Second::Player(second)) => Some(second),
            (Seat::Second, _) => None,
        }
    }

    /// Takes in one frame's input. Of two players, the second has the pad that was used first, so
    /// that one pad and the keyboard make two seats.
    pub fn update(&mut self, ui: &Ui, touch: &TouchLayout) {
        let (all, [earlier, later]) = (gamepad::capture(ui), gamepad::capture_each(ui));
        ui.input(|input| {
            if let Second::Player(second) = &mut self.second {
                second.update(&input.events, earlier, None, input.time);
                self.first.update(&input.events, later, Some(touch), input.time);
            } else {
                self.first.update(&input.events, all, Some(touch), input.time);
            }
        });
    }

    /// Does `work` on the input of each person.
    pub fn for_each(&mut self, work: fn(&mut InputState)) {
        work(&mut self.first);
        if let Second::Player(second) = &mut self.second {
            work(second);
        }
    }

    /// The controls for the next tick of `world`.
    pub fn controls(&mut self, world: &World) -> [Controls; 2] {
        let second = match (&mut self.second, world.player(Seat::Second)) {
            (Second::Player(input), Some(player)) => input.controls(player.ship().facing),
            (Second::Wingman(pilot), _) => pilot.controls(world),
            _ => Controls::NONE,
        };
        [self.first.controls(world.ship().facing), second]
    }
}
