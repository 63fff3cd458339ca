//! Two thumbs on a screen: a floating stick on the left, and fire and a few buttons on the right.

use defender::{Control, Controls, Side};
use egui::{Event, Pos2, Rect, TouchId, TouchPhase, Vec2, pos2, vec2};
use ui_kit::theme::TOUCH_TARGET;

/// How far the stick's knob goes from its centre, in points. A thumb that goes farther drags it along.
pub const STICK_REACH: f32 = 44.0;
/// A thumb this near the stick's centre asks for nothing.
const DEAD_ZONE: f32 = 12.0;
/// One axis counts only if it has this share of the other, so that a straight push stays straight.
const LEAST_SHARE: f32 = 0.45;
/// How far the firing thumb slides to turn the ship.
const TURN_SLIDE: f32 = 28.0;
/// Seconds for which Jump is held before it acts, since a slip of the thumb could cost a ship.
const JUMP_HOLD: f64 = 0.3;
const BUTTON: f32 = 56.0;
const GAP: f32 = 10.0;

/// Where the controls are.
#[derive(Clone, Debug)]
pub struct TouchLayout {
    /// Thumbs left of this steer, and thumbs right of it fire.
    middle: f32,
    /// Where the stick and the fire button are shown while no thumb is on them.
    pub stick_rest: Pos2,
    pub fire_rest: Pos2,
    pub buttons: Vec<(Control, Rect)>,
    pub pause: Rect,
}

impl TouchLayout {
    /// Lays the controls out along the bottom of `room`, with Pause in the middle of `corner`.
    pub fn new(room: Rect, corner: Rect, has_bombs: bool) -> Self {
        let y = room.bottom() - STICK_REACH;
        let fire_rest = pos2(room.right() - 2.0 * GAP - STICK_REACH - BUTTON / 2.0, y);
        let first = pos2(room.right() - GAP - BUTTON / 2.0, y - STICK_REACH - GAP - BUTTON / 2.0);
        let step = BUTTON + GAP;
        let mut places = vec![(Control::Brake, vec2(-step, 0.0)), (Control::Jump, Vec2::ZERO)];
        if has_bombs {
            // Bombs are wanted in a hurry, so they take the place nearest to the thumb.
            places[1].1.y = -step;
            places.push((Control::Bomb, Vec2::ZERO));
        }
        let button =
            |(control, way)| (control, Rect::from_center_size(first + way, Vec2::splat(BUTTON)));
        Self {
            middle: room.center().x,
            stick_rest: pos2(room.left() + 3.0 * GAP + STICK_REACH, y),
            fire_rest,
            buttons: places.into_iter().map(button).collect(),
            pause: Rect::from_center_size(corner.center(), Vec2::splat(TOUCH_TARGET)),
        }
    }

    fn job_at(&self, place: Pos2, now: f64) -> Job {
        match self.buttons.iter().find(|(_, rect)| rect.expand(GAP / 2.0).contains(place)) {
            _ if self.pause.contains(place) => Job::Pause,
            Some((Control::Jump, _)) => Job::Jump { since: now },
            Some(&(control, _)) => Job::Hold(control),
            None if place.x < self.middle => Job::Steer { centre: place },
            None => Job::Fire { anchor: place.x },
        }
    }
}

/// What a finger does, which is settled by where it comes down.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Job {
    Steer {
        centre: Pos2,
    },
    /// A slide is measured from the `x` of `anchor`.
    Fire {
        anchor: f32,
    },
    Hold(Control),
    Jump {
        since: f64,
    },
    Pause,
}

/// A finger that is down.
#[derive(Clone, Copy, Debug)]
struct Finger {
    id: TouchId,
    place: Pos2,
    job: Job,
}

/// The fingers that are down, and what their gestures have asked for.
#[derive(Debug, Default)]
pub struct Touches {
    fingers: Vec<Finger>,
    /// The side to face, after a slide.
    pub turn_to: Option<Side>,
    pub wants_pause: bool,
}

impl Touches {
    /// Takes in `event`, and tells whether it was a touch. The pointer events that come with a
    /// touch are of no use here: they follow one finger only.
    pub fn update(&mut self, event: &Event, layout: &TouchLayout, now: f64) -> bool {
        let &Event::Touch { id, phase, pos: place, .. } = event else { return false };
        let known = self.fingers.iter().position(|finger| finger.id == id);
        let finger = known.map(|index| self.fingers.remove(index));
        match (phase, finger) {
            (TouchPhase::Start, _) => {
                self.fingers.push(Finger { id, place, job: layout.job_at(place, now) });
            }
            (TouchPhase::Move, Some(mut finger)) => {
                self.turn_to = finger.move_to(place).or(self.turn_to);
                self.fingers.push(finger);
            }
            // Pausing on release keeps that release from pressing a button of the pause.
            (TouchPhase::End, Some(Finger { job: Job::Pause, .. })) => {
                self.wants_pause |= layout.pause.contains(place);
            }
            _ => {}
        }
        true
    }

    /// What the fingers hold at the time `now`.
    pub fn controls(&self, now: f64) -> Controls {
        let of = |finger: &Finger| match finger.job {
            Job::Steer { centre } => stick_controls(finger.place - centre),
            Job::Fire { .. } => Control::Fire.into(),
            Job::Hold(control) => control.into(),
            Job::Jump { since } if now - since >= JUMP_HOLD => Control::Jump.into(),
            Job::Jump { .. } | Job::Pause => Controls::NONE,
        };
        self.fingers.iter().map(of).fold(Controls::NONE, |all, more| all | more)
    }

    /// The stick's centre and its knob, while a thumb is on it.
    pub fn stick(&self) -> Option<(Pos2, Pos2)> {
        self.fingers.iter().find_map(|finger| match finger.job {
            Job::Steer { centre } => Some((centre, finger.place)),
            _ => None,
        })
    }

    /// How much of the hold that a jump takes has passed, from 0 to 1.
    pub fn jump_progress(&self, now: f64) -> Option<f32> {
        self.fingers.iter().find_map(|finger| match finger.job {
            Job::Jump { since } => Some(((now - since) / JUMP_HOLD).min(1.0) as f32),
            _ => None,
        })
    }
}

impl Finger {
    /// Follows the finger, and tells the side toward which it has slid while firing.
    fn move_to(&mut self, place: Pos2) -> Option<Side> {
        self.place = place;
        match &mut self.job {
            Job::Steer { centre } if centre.distance(place) > STICK_REACH => {
                *centre = place - (place - *centre).normalized() * STICK_REACH;
                None
            }
            Job::Fire { anchor } if (place.x - *anchor).abs() >= TURN_SLIDE => {
                let side = if place.x < *anchor { Side::Left } else { Side::Right };
                *anchor = place.x;
                Some(side)
            }
            _ => None,
        }
    }
}

fn stick_controls(way: Vec2) -> Controls {
    let axis = |along: f32, across: f32, [less, more]: [Control; 2]| {
        let counts = along.abs() >= DEAD_ZONE.max(across.abs() * LEAST_SHARE);
        counts.then_some(if along < 0.0 { less } else { more })
    };
    let level = axis(way.x, way.y, [Control::Left, Control::Right]);
    level.into_iter().chain(axis(way.y, way.x, [Control::Climb, Control::Dive])).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_stick_has_a_dead_zone_and_eight_ways() {
        let held = |x, y| stick_controls(vec2(x, y));
        assert_eq!(held(8.0, -8.0), Controls::NONE);
        assert_eq!(held(40.0, 15.0), Control::Right.into());
        assert_eq!(held(-15.0, -40.0), Control::Climb.into());
        assert_eq!(held(-25.0, 30.0), Controls::from(Control::Left).with(Control::Dive));
    }

    #[test]
    fn a_thumb_that_has_gone_far_needs_only_a_short_way_back_to_reverse() {
        let start = pos2(100.0, 100.0);
        let mut finger = Finger { id: TouchId(1), place: start, job: Job::Steer { centre: start } };
        finger.move_to(pos2(300.0, 100.0));
        finger.move_to(pos2(240.0, 100.0));
        let touches = Touches { fingers: vec![finger], ..Touches::default() };
        assert_eq!(touches.controls(0.0), Control::Left.into());
    }
}
