//! Steps a game at its fixed rate, whatever the rate of the frames.

use defender::{Event, Playback, TICKS_PER_SECOND, World};

use crate::views::defender::{Effects, Moment};

/// After a longer stall the game goes on from where it was, rather than leaping ahead unseen.
const LONGEST_FRAME: f64 = 0.25;
/// Keeps rounding from putting off a tick that falls exactly on a frame.
const ROUNDING: f64 = 1e-6;

/// A game that can be stepped: by a player, an autopilot or a recording.
pub trait Source {
    fn world(&self) -> &World;
    /// Plays one tick, or gives none at the end.
    fn step(&mut self) -> Option<Vec<Event>>;
}

impl Source for Playback {
    fn world(&self) -> &World {
        Self::world(self)
    }

    fn step(&mut self) -> Option<Vec<Event>> {
        Self::step(self)
    }
}

/// A game, with what it takes to draw it between two ticks.
pub struct FixedStepper<S> {
    pub source: S,
    /// The world one tick ago.
    before: World,
    effects: Effects,
    /// The time of the last frame, unless the clock has been stopped since.
    last_frame: Option<f64>,
    /// The part of a tick that has passed since the last step.
    part: f64,
}

impl<S: Source> FixedStepper<S> {
    pub fn new(source: S) -> Self {
        let before = source.world().clone();
        Self { source, before, effects: Effects::default(), last_frame: None, part: 0.0 }
    }

    pub fn world(&self) -> &World {
        self.source.world()
    }

    /// Plays the ticks that are due at the time `now`, and returns what happened in them.
    pub fn run(&mut self, now: f64, speed: f32) -> Vec<Event> {
        let seconds = (now - self.last_frame.replace(now).unwrap_or(now)).clamp(0.0, LONGEST_FRAME);
        self.part += seconds * f64::from(speed) * f64::from(TICKS_PER_SECOND);
        let due = (self.part + ROUNDING).floor();
        self.part -= due;
        let mut happened = Vec::new();
        for left in (0..due as u32).rev() {
            if left == 0 {
                self.before.clone_from(self.source.world());
            }
            let Some(events) = self.source.step() else {
                self.before.clone_from(self.source.world());
                break;
            };
            self.effects.note(&events, self.source.world());
            happened.extend(events);
        }
        happened
    }

    /// Stops the clock until the next [`Self::run`].
    pub fn stop_clock(&mut self) {
        self.last_frame = None;
    }

    /// Forgets the past, after the source has gone to another place.
    pub fn forget_past(&mut self) {
        self.before.clone_from(self.source.world());
        self.effects = Effects::default();
    }

    /// What to draw now.
    pub fn moment(&self) -> Moment<'_> {
        Moment::new(&self.before, self.world(), &self.effects, self.part as f32)
    }
}

#[cfg(test)]
mod tests {
    use defender::{Control, Controls, Mode, Recording, Setup};

    use super::*;

    /// A ship that holds `controls` for `seconds`.
    fn stepper(controls: Controls, seconds: u32) -> FixedStepper<Playback> {
        let mut recording = Recording::new(Setup::new(Mode::Standard, 1));
        (0..seconds * TICKS_PER_SECOND).for_each(|_| recording.push(controls));
        FixedStepper::new(Playback::new(recording))
    }

    #[test]
    fn the_view_glides_between_ticks_and_across_the_seam() {
        let mut stepper = stepper(Controls::from(Control::Left).with(Control::Climb), 4);
        let mut places = Vec::new();
        for frame in 0..3000 {
            stepper.run(f64::from(frame) / 1000.0, 1.0);
            places.push(stepper.moment().scroll());
        }
        let at_top_speed = &places[1500..];
        let steps: Vec<f32> = at_top_speed.windows(2).map(|pair| pair[0] - pair[1]).collect();
        assert!(places.windows(2).any(|pair| pair[1] - pair[0] > 7000.0), "it crosses the seam");
        assert!(steps.iter().all(|step| (step.rem_euclid(7680.0) - 0.72).abs() < 0.02));
    }

    #[test]
    fn a_stall_or_a_pause_does_not_make_the_game_leap() {
        let mut stepper = stepper(Controls::NONE, 9);
        stepper.run(0.0, 1.0);
        stepper.run(5.0, 1.0);
        assert_eq!(stepper.world().tick(), 30);
        stepper.stop_clock();
        stepper.run(5.2, 1.0);
        assert_eq!(stepper.world().tick(), 30);
    }
}
