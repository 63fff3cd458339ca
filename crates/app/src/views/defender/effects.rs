//! What events leave behind for a moment: fragments, rings, scores, news and a shake.

use defender::{
    AlienKind, Camera, Event, Fate, Fixed, Loss, Point, Side, TICKS_PER_SECOND, Vector, World,
};
use egui::{Color32, Vec2, vec2};

use super::effect_rng::noise;
use super::moment::{seconds_of, units};
use super::sprites::{SHIP, Sprite};
use super::{space, words};

/// The blasts along the ground in view as the planet explodes.
const PLANET_BLASTS: i32 = 12;
const MOTHERSHIP_BLASTS: u32 = 12;
/// A score joins one that rose this near to it,
const POP_UP_ROOM: Fixed = Fixed::units(64);
/// at most this many seconds ago.
const POP_UP_JOIN: f64 = 0.3;

/// The effects that are under way. They run on game time, so they pause and speed up with it.
#[derive(Default)]
pub struct Effects {
    pub(super) live: Vec<Effect>,
    /// When the view was last shaken.
    shaken: Option<f64>,
    /// The latest message about the game as a whole, and when it came.
    pub(super) news: Option<(&'static str, f64)>,
    /// Gives each effect a scatter of its own.
    started: u32,
}

/// One effect.
pub(super) struct Effect {
    pub look: Look,
    pub origin: Point,
    pub seed: u32,
    start: f64,
    seconds: f32,
}

/// What an effect looks like.
#[derive(Clone, Copy)]
pub(super) enum Look {
    /// A sprite's lines flying `reach` apart, while the whole drifts on by `drift`.
    Fragments {
        sprite: &'static Sprite,
        facing: Side,
        reach: f32,
        drift: Vec2,
    },
    Sparks {
        colour: Color32,
        count: u32,
        reach: f32,
    },
    /// A ring that goes from one radius to another.
    Ring {
        colour: Color32,
        from: f32,
        to: f32,
    },
    Score(i32),
    /// A message that floats up.
    Word(&'static str),
}

impl Effect {
    /// How far it has run at `now`, from 0 to 1, if it is under way.
    pub fn progress(&self, now: f64) -> Option<f32> {
        Some((now - self.start) as f32 / self.seconds).filter(|done| (0.0..1.0).contains(done))
    }
}

impl Effects {
    /// Takes in the `events` of the tick that led to `world`.
    pub fn note(&mut self, events: &[Event], world: &World) {
        // Frames show the way from the last tick to this one, so effects start with the last.
        let now = seconds_of(world.tick().saturating_sub(1));
        self.live.retain(|effect| now < effect.start + f64::from(effect.seconds));
        let mut before = None;
        for &event in events {
            let mut cast = Cast { effects: self, now };
            // A pilot who fell left the wreck behind on ejecting.
            let has_fallen = matches!(before, Some(Event::PilotFell { .. }));
            if !(has_fallen && matches!(event, Event::ShipLost { .. })) {
                cast.ship_event(event, world.ship().facing);
            }
            cast.campaign_event(event);
            cast.other_event(event, world);
            before = Some(event);
        }
    }

    /// How far the view is thrown at `now`.
    pub(super) fn shake(&self, now: f64) -> Vec2 {
        let age = self.shaken.map_or(space::SHAKE, |since| (now - since) as f32);
        let strength = (1.0 - age / space::SHAKE).max(0.0).powi(2);
        vec2((age * 71.0).sin() * 11.0, (age * 53.0).sin() * 8.0) * strength
    }
}

/// Starts effects at one time.
struct Cast<'a> {
    effects: &'a mut Effects,
    now: f64,
}

impl Cast<'_> {
    fn ship_event(&mut self, event: Event, facing: Side) {
        let apart = |reach| Look::Fragments { sprite: &SHIP, facing, reach, drift: Vec2::ZERO };
        match event {
            Event::ShipLost { position, cause: Loss::PeopleLost }
            | Event::JumpStarted { position }
            | Event::ShipRecalled { position, .. } => {
                self.add(position, space::RIPPLE, apart(170.0));
                self.ring(position, space::CANOPY, 20.0, 130.0);
            }
            Event::ShipLost { position, .. } | Event::PilotEjected { position, .. } => {
                self.add(position, space::WRECK, apart(210.0));
                self.sparks(position, space::WRECK, space::FLAME, 130, 460.0);
                self.ring(position, space::SHIP, 10.0, 240.0);
                self.effects.shaken = Some(self.now);
            }
            Event::ShipAppeared { position } | Event::JumpEnded { position } => {
                self.ring(position, space::CANOPY, 220.0, 30.0);
            }
            Event::BombDetonated { position } => {
                self.ring(position, space::SPARK, 30.0, 1100.0);
                self.ring(position, space::CORE, 10.0, 700.0);
                self.effects.shaken = Some(self.now);
            }
            Event::PilotCaught { position, .. } => {
                self.add(position, space::POP_UP, Look::Word("defender-ship-saved"));
            }
            Event::PilotFell { position, .. } => {
                self.sparks(position, space::BURST, space::HAZARD, 24, 90.0);
            }
            Event::ShipGained => self.tell("defender-ship-gained"),
            Event::BombGained => self.tell("defender-prize"),
            _ => {}
        }
    }

    fn other_event(&mut self, event: Event, world: &World) {
        match event {
            Event::AlienDestroyed { kind, position, velocity, points, .. } => {
                let sprite = Sprite::of(kind);
                let drift = vec2(units(velocity.x), units(velocity.y)) * TICKS_PER_SECOND as f32;
                let (facing, drift) = (Side::Right, drift * 0.2);
                self.add(
                    position,
                    space::BURST,
                    Look::Fragments { sprite, facing, reach: 75.0, drift },
                );
                self.sparks(position, space::BURST, sprite.colour, 36, 130.0);
                self.score(position, points);
            }
            Event::PersonCaught { position, points, .. }
            | Event::PersonSaved { position, points, .. }
            | Event::PersonLanded { position, points, .. } => {
                self.ring(position, space::INK.good, 12.0, 70.0);
                self.score(position, points);
            }
            Event::PersonLost { position, fate, points, .. } => {
                let colour = if fate == Fate::Mutated { space::MUTANT } else { space::HAZARD };
                self.sparks(position, space::BURST, colour, 18, 60.0);
                self.score(position, points);
            }
            Event::PlanetExploded => {
                world.players().iter().for_each(|player| self.explode_planet(player.camera()));
            }
            Event::PlanetRestored => self.tell("defender-planet-restored"),
            _ => {}
        }
    }

    fn campaign_event(&mut self, event: Event) {
        match event {
            Event::AlienHit { kind, position, .. } => {
                self.sparks(position, space::GLANCE, Sprite::of(kind).colour, 6, 50.0);
            }
            Event::LaserDeflected { position } => {
                self.add(
                    position,
                    space::GLANCE,
                    Look::Ring { colour: space::FORCE_FIELD, from: 4.0, to: 24.0 },
                );
            }
            Event::AlienDestroyed { kind: AlienKind::Core, position, .. } => {
                self.wreck_mothership(position);
            }
            Event::AlienDestroyed { kind, position, .. } if kind.is_part() => {
                self.sparks(position, space::WRECK, space::FLAME, 50, 240.0);
                self.ring(position, space::FLAME, 20.0, 160.0);
            }
            Event::CoreOpened { position } => {
                self.tell("defender-core-open");
                self.ring(position, space::FORCE_FIELD, 70.0, 420.0);
            }
            Event::RewardGiven { reward, position, .. } => {
                self.add(position, space::POP_UP * 1.4, Look::Word(words::reward_key(reward)));
            }
            Event::MultiplierLost => self.tell("defender-multiplier-lost"),
            _ => {}
        }
    }

    /// Blasts run through the hull, one after another.
    fn wreck_mothership(&mut self, centre: Point) {
        self.effects.shaken = Some(self.now);
        self.ring(centre, space::CORE, 40.0, 1000.0);
        self.sparks(centre, space::WRECK, space::SPARK, 120, 620.0);
        for blast in 0..MOTHERSHIP_BLASTS {
            let off = |salt| Fixed::units((400.0 * noise(blast, salt)) as i32 - 200);
            let place = centre + Vector { x: off(40), y: off(41) };
            let mut later = Cast { effects: self.effects, now: self.now + f64::from(blast) * 0.12 };
            later.sparks(place, space::BURST, space::FLAME, 30, 220.0);
            later.ring(place, space::MOTHERSHIP, 10.0, 130.0);
        }
    }

    fn explode_planet(&mut self, Camera { centre, width, .. }: Camera) {
        self.tell("defender-planet-exploded");
        self.effects.shaken = Some(self.now);
        for blast in 0..PLANET_BLASTS {
            // Striding by five scatters the blasts over the view instead of sweeping across it.
            let along = width / PLANET_BLASTS * (blast * 5 % PLANET_BLASTS * 2 + 1) / 2;
            let place = Point::new(centre.x - width / 2 + along, Fixed::units(660));
            let mut later = Cast { effects: self.effects, now: self.now + f64::from(blast) * 0.03 };
            later.sparks(place, space::WRECK, space::FLAME, 40, 420.0);
        }
    }

    fn sparks(&mut self, origin: Point, seconds: f32, colour: Color32, count: u32, reach: f32) {
        self.add(origin, seconds, Look::Sparks { colour, count, reach });
    }

    fn ring(&mut self, origin: Point, colour: Color32, from: f32, to: f32) {
        self.add(origin, space::RIPPLE, Look::Ring { colour, from, to });
    }

    fn score(&mut self, origin: Point, points: i32) {
        let is_near = |other: Point| {
            let way = origin.to(other);
            way.x.abs() < POP_UP_ROOM && way.y.abs() < POP_UP_ROOM
        };
        // Gains that would be written over one another are added up instead.
        let neighbour = self.effects.live.iter_mut().find_map(|effect| match &mut effect.look {
            Look::Score(sum) if self.now - effect.start < POP_UP_JOIN && is_near(effect.origin) => {
                Some(sum)
            }
            _ => None,
        });
        match neighbour {
            Some(sum) if sum.signum() == points.signum() => *sum += points,
            _ if points != 0 => self.add(origin, space::POP_UP, Look::Score(points)),
            _ => {}
        }
    }

    fn tell(&mut self, message: &'static str) {
        self.effects.news = Some((message, self.now));
    }

    fn add(&mut self, origin: Point, seconds: f32, look: Look) {
        let effects = &mut *self.effects;
        effects.started = effects.started.wrapping_add(1);
        effects.live.push(Effect { look, origin, seed: effects.started, start: self.now, seconds });
    }
}

#[cfg(test)]
mod tests {
    use defender::{Autopilot, Mode, Phase, Setup, Skill};

    use super::*;

    #[test]
    fn scores_that_would_overlap_are_added_up() {
        let mut effects = Effects::default();
        for (now, x, points) in
            [(0.0, 10, 150), (0.1, -10, 1000), (0.1, 300, 250), (0.1, 0, -150), (0.6, 10, 200)]
        {
            Cast { effects: &mut effects, now }
                .score(Point::new(Fixed::units(x), Fixed::ZERO), points);
        }
        let score =
            |effect: &Effect| if let Look::Score(points) = effect.look { points } else { 0 };
        assert_eq!(effects.live.iter().map(score).collect::<Vec<_>>(), [1150, 250, -150, 200]);
    }

    #[test]
    fn the_view_shakes_briefly_when_the_ship_is_lost() {
        let (world, mut effects) = (World::new(&Setup::new(Mode::Standard, 1)), Effects::default());
        assert_eq!(effects.shake(0.1), Vec2::ZERO);
        effects.note(&[Event::ShipLost { position: Point::default(), cause: Loss::Mine }], &world);
        assert!(effects.shake(0.02).length() > 5.0);
        assert_eq!(effects.shake(0.5), Vec2::ZERO);
    }

    #[test]
    fn effects_do_not_pile_up_over_a_long_game() {
        let mut world = World::new(&Setup::new(Mode::Arcade, 1));
        let (mut pilot, mut effects) = (Autopilot::new(Skill::Ace, 1), Effects::default());
        let mut most = 0;
        while world.phase() != Phase::Over && world.tick() < 30_000 {
            let events = world.step(pilot.controls(&world));
            effects.note(&events, &world);
            most = most.max(effects.live.len());
        }
        assert!(effects.started > 200 && most < 80, "{most} of {}", effects.started);
    }
}
