//! The shapes of the ship, the aliens and the people. Each faces right and is centred on nought.

use defender::{AlienKind, Seat};
use egui::emath::Rot2;
use egui::{Color32, Pos2, Vec2, vec2};

use super::canvas::{Canvas, Pen};
use super::effect_rng::EffectRng;
use crate::views::defender::space;

const LINE: f32 = 2.0;

/// Points joined in order.
pub type Path = &'static [[f32; 2]];

/// A thing drawn in glowing lines.
pub struct Sprite {
    pub colour: Color32,
    /// A closed outline, all of which can be seen from the centre.
    body: Path,
    limbs: &'static [Path],
    /// Each is `x`, `y` and a radius.
    eyes: &'static [[f32; 3]],
    eye_colour: Color32,
}

/// Where a sprite stands, and how it is stretched and turned.
#[derive(Clone, Copy)]
pub struct Pose {
    pub centre: Pos2,
    scale: Vec2,
    rotation: Rot2,
}

impl Pose {
    pub fn at(centre: Pos2) -> Self {
        Self { centre, scale: Vec2::ONE, rotation: Rot2::IDENTITY }
    }

    /// A negative `x` faces left.
    pub fn scaled(self, x: f32, y: f32) -> Self {
        Self { scale: self.scale * vec2(x, y), ..self }
    }

    pub fn turned(self, angle: f32) -> Self {
        Self { rotation: Rot2::from_angle(angle), ..self }
    }

    pub fn point(self, [x, y]: [f32; 2]) -> Pos2 {
        self.centre + self.rotation * (vec2(x, y) * self.scale)
    }

    pub fn path(self, path: &[[f32; 2]]) -> Vec<Pos2> {
        path.iter().map(|&point| self.point(point)).collect()
    }
}

#[rustfmt::skip]
mod shapes {
    use super::Sprite;
    use super::space;

    pub const SHIP: Sprite = Sprite {
        colour: space::SHIP,
        body: &[[30.0, 1.5], [8.0, -4.0], [-14.0, -4.0], [-22.0, -13.0], [-30.0, -13.0],
            [-27.0, -2.0], [-30.0, 8.0], [4.0, 8.0]],
        limbs: &[], eyes: &[], eye_colour: space::CANOPY,
    };
    pub const LANDER: Sprite = Sprite {
        colour: space::LANDER,
        body: &[[-10.0, -16.0], [10.0, -16.0], [18.0, -2.0], [10.0, 4.0], [-10.0, 4.0], [-18.0, -2.0]],
        limbs: &[&[[-10.0, 5.0], [-18.0, 16.0]], &[[0.0, 5.0], [0.0, 16.0]], &[[10.0, 5.0], [18.0, 16.0]]],
        eyes: &[[-6.0, -6.0, 2.6], [6.0, -6.0, 2.6]], eye_colour: space::SPARK,
    };
    pub const MUTANT: Sprite = Sprite {
        colour: space::MUTANT,
        body: &[[0.0, -17.0], [6.0, -7.0], [20.0, -9.0], [12.0, 2.0], [18.0, 15.0], [5.0, 9.0],
            [0.0, 17.0], [-5.0, 9.0], [-18.0, 15.0], [-12.0, 2.0], [-20.0, -9.0], [-6.0, -7.0]],
        limbs: &[], eyes: &[[0.0, 0.0, 3.6]], eye_colour: space::CORE,
    };
    pub const BAITER: Sprite = Sprite {
        colour: space::BAITER,
        body: &[[-24.0, 2.0], [-11.0, -4.0], [-6.0, -10.0], [6.0, -10.0], [11.0, -4.0], [24.0, 2.0],
            [12.0, 9.0], [-12.0, 9.0]],
        limbs: &[], eyes: &[[-9.0, 2.5, 2.0], [0.0, 2.5, 2.0], [9.0, 2.5, 2.0]], eye_colour: space::CORE,
    };
    pub const BOMBER: Sprite = Sprite {
        colour: space::BOMBER,
        body: &[[-15.0, -7.0], [-7.0, -15.0], [15.0, -15.0], [15.0, 7.0], [7.0, 15.0], [-15.0, 15.0]],
        limbs: &[&[[-14.0, -7.0], [7.0, -7.0], [7.0, 14.0]], &[[7.0, -7.0], [14.0, -14.0]]],
        eyes: &[[-4.0, 4.0, 3.6]], eye_colour: space::HAZARD,
    };
    pub const POD: Sprite = Sprite {
        colour: space::POD,
        body: &[[-5.0, -12.0], [5.0, -12.0], [12.0, -5.0], [12.0, 5.0], [5.0, 12.0], [-5.0, 12.0],
            [-12.0, 5.0], [-12.0, -5.0]],
        limbs: &[&[[0.0, -13.0], [0.0, -18.0]], &[[13.0, 0.0], [18.0, 0.0]],
            &[[0.0, 13.0], [0.0, 18.0]], &[[-13.0, 0.0], [-18.0, 0.0]]],
        eyes: &[[0.0, -4.5, 2.4], [4.0, 2.5, 2.4], [-4.0, 2.5, 2.4]], eye_colour: space::SWARMER,
    };
    pub const SWARMER: Sprite = Sprite {
        colour: space::SWARMER,
        body: &[[12.0, 0.0], [-11.0, 8.0], [-6.0, 0.0], [-11.0, -8.0]],
        limbs: &[], eyes: &[[0.5, 0.0, 1.8]], eye_colour: space::CORE,
    };
    pub const HAULER: Sprite = Sprite {
        colour: space::HAULER,
        body: &[[-22.0, -10.0], [-10.0, -18.0], [10.0, -18.0], [22.0, -10.0], [34.0, -4.0], [28.0, 7.0],
            [-28.0, 7.0], [-34.0, -4.0]],
        limbs: &[&[[-27.0, 18.0], [-20.0, 8.0], [-13.0, 18.0]], &[[13.0, 18.0], [20.0, 8.0], [27.0, 18.0]]],
        eyes: &[[-17.0, -2.0, 2.6], [0.0, -7.0, 4.0], [17.0, -2.0, 2.6]], eye_colour: space::SPARK,
    };
    pub const LANCER: Sprite = Sprite {
        colour: space::LANCER,
        body: &[[24.0, 0.0], [0.0, 5.0], [-20.0, 14.0], [-12.0, 0.0], [-20.0, -14.0], [0.0, -5.0]],
        limbs: &[&[[-6.0, -8.0], [4.0, -13.0]], &[[-6.0, 8.0], [4.0, 13.0]]],
        eyes: &[[-3.0, 0.0, 2.6]], eye_colour: space::HAZARD,
    };
    pub const WARDEN: Sprite = Sprite {
        colour: space::WARDEN,
        body: &[[10.0, -20.0], [14.0, 0.0], [10.0, 20.0], [-6.0, 13.0], [-14.0, 0.0], [-6.0, -13.0]],
        limbs: &[&[[-8.0, -11.0], [-21.0, -17.0]], &[[-8.0, 11.0], [-21.0, 17.0]]],
        eyes: &[[-14.0, 0.0, 5.5]], eye_colour: space::SPARK,
    };
    pub const SNATCHER: Sprite = Sprite {
        colour: space::SNATCHER,
        body: &[[6.0, 0.0], [1.0, 9.0], [-10.0, 10.0], [-20.0, 0.0], [-10.0, -10.0], [1.0, -9.0]],
        limbs: &[&[[0.0, -10.0], [11.0, -17.0], [20.0, -6.0]], &[[0.0, 10.0], [11.0, 17.0], [20.0, 6.0]]],
        eyes: &[[-3.0, -3.5, 2.0], [-3.0, 3.5, 2.0]], eye_colour: space::CORE,
    };
    pub const TURRET: Sprite = Sprite {
        colour: space::MOTHERSHIP,
        body: &[[-9.0, -22.0], [9.0, -22.0], [20.0, -10.0], [20.0, 10.0], [9.0, 22.0], [-9.0, 22.0],
            [-22.0, 9.0], [-22.0, -9.0]],
        limbs: &[&[[18.0, -12.0], [29.0, -17.0]], &[[21.0, 0.0], [33.0, 0.0]], &[[18.0, 12.0], [29.0, 17.0]]],
        eyes: &[[0.0, 0.0, 8.0]], eye_colour: space::SPARK,
    };
    pub const CANNON: Sprite = Sprite {
        colour: space::MOTHERSHIP,
        body: &[[-28.0, -12.0], [-16.0, -22.0], [8.0, -22.0], [30.0, -14.0], [14.0, 0.0], [30.0, 14.0],
            [8.0, 22.0], [-16.0, 22.0], [-28.0, 12.0]],
        limbs: &[&[[-16.0, -13.0], [-16.0, 13.0]]],
        eyes: &[[0.0, 0.0, 8.0]], eye_colour: space::CORE,
    };
    pub const HANGAR: Sprite = Sprite {
        colour: space::MOTHERSHIP,
        body: &[[-28.0, -14.0], [-18.0, -22.0], [18.0, -22.0], [28.0, -14.0], [28.0, 14.0], [18.0, 22.0],
            [-18.0, 22.0], [-28.0, 14.0]],
        limbs: &[&[[-18.0, -11.0], [18.0, -11.0]], &[[-18.0, 11.0], [18.0, 11.0]]],
        eyes: &[[-13.0, 0.0, 4.0], [0.0, 0.0, 4.0], [13.0, 0.0, 4.0]], eye_colour: space::SWARMER,
    };
    pub const CORE: Sprite = Sprite {
        colour: space::MOTHERSHIP,
        body: &[[-66.0, -14.0], [-48.0, -30.0], [-30.0, -52.0], [-10.0, -44.0], [10.0, -44.0], [30.0, -52.0],
            [48.0, -30.0], [66.0, -14.0], [66.0, 14.0], [48.0, 30.0], [30.0, 52.0], [10.0, 44.0],
            [-10.0, 44.0], [-30.0, 52.0], [-48.0, 30.0], [-66.0, 14.0]],
        limbs: &[], eyes: &[[0.0, 0.0, 20.0]], eye_colour: space::HAZARD,
    };
}

pub use self::shapes::SHIP;

impl Sprite {
    pub fn of(kind: AlienKind) -> &'static Self {
        match kind {
            AlienKind::Mutant => &shapes::MUTANT,
            AlienKind::Baiter => &shapes::BAITER,
            AlienKind::Bomber => &shapes::BOMBER,
            AlienKind::Pod => &shapes::POD,
            AlienKind::Swarmer => &shapes::SWARMER,
            AlienKind::Hauler => &shapes::HAULER,
            AlienKind::Lancer => &shapes::LANCER,
            AlienKind::Warden => &shapes::WARDEN,
            AlienKind::Snatcher => &shapes::SNATCHER,
            AlienKind::Turret => &shapes::TURRET,
            AlienKind::Cannon => &shapes::CANNON,
            AlienKind::Hangar => &shapes::HANGAR,
            AlienKind::Core => &shapes::CORE,
            _ => &shapes::LANDER,
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, pose: Pose) {
        let (body, pen) = (pose.path(self.body), Pen::neon(self.colour, LINE));
        let fill = space::SKY.lerp_to_gamma(self.colour, 0.14);
        canvas.fan(pose.centre, &body, fill, fill);
        for limb in self.limbs {
            canvas.line(&pose.path(limb), pen);
        }
        canvas.outline(&body, pen);
        for &[x, y, radius] in self.eyes {
            canvas.disc(pose.point([x, y]), radius, self.eye_colour);
        }
    }

    /// Draws its lines as fragments that have tumbled up to `spread` units apart.
    pub fn draw_apart(
        &self,
        canvas: &mut Canvas,
        pose: Pose,
        spread: f32,
        opacity: f32,
        seed: u32,
    ) {
        let pen = Pen::plain(self.colour.gamma_multiply(opacity), LINE + 0.4);
        let edges = self.body.iter().zip(self.body.iter().cycle().skip(1));
        let limbs = self.limbs.iter().flat_map(|limb| limb.iter().zip(&limb[1..]));
        let mut rng = EffectRng::new(seed);
        for (&from, &to) in edges.chain(limbs) {
            let (from, to) = (pose.point(from), pose.point(to));
            let middle = from.lerp(to, 0.5);
            let outward = (middle - pose.centre).normalized() + 0.5 * rng.direction();
            let middle = middle + outward * spread * rng.between(0.4, 1.0);
            let half = Rot2::from_angle(spread * rng.between(-0.05, 0.05)) * (to - from) / 2.0;
            canvas.line(&[middle - half, middle + half], pen);
        }
    }
}

pub fn ship(canvas: &mut Canvas, pose: Pose, seat: Seat) {
    let (body, own) = (pose.path(SHIP.body), space::SEATS[seat.index()]);
    let (line, hull) = match seat {
        Seat::First => (SHIP.colour, space::HULL),
        Seat::Second => (own, space::SKY.lerp_to_gamma(own, 0.4)),
    };
    canvas.solid(&pose.path(&[[-10.0, -4.0], [-1.0, -10.0], [10.0, -3.5]]), own);
    canvas.fan(pose.point([-20.0, 2.0]), &body, hull, hull);
    canvas.outline(&body, Pen::plain(line, LINE).glowing(line.gamma_multiply(0.2), 5.0));
}

/// A pilot who has ejected.
pub fn parachute(canvas: &mut Canvas, pose: Pose, seat: Seat) {
    let colour = space::SEATS[seat.index()];
    let canopy =
        pose.path(&[[-30.0, -38.0], [-22.0, -54.0], [0.0, -62.0], [22.0, -54.0], [30.0, -38.0]]);
    canvas.halo(pose.centre, 60.0, colour.gamma_multiply(0.25));
    canvas.line(&[canopy[0], pose.point([0.0, -8.0]), canopy[4]], Pen::plain(colour, 1.2));
    canvas.solid(&canopy, colour.gamma_multiply(0.45));
    canvas.outline(&canopy, Pen::neon(colour, LINE));
    person(canvas, pose.centre, 0.0, 1.0);
}

/// A warden's shield, to the right of `pose`.
pub fn shield(canvas: &mut Canvas, pose: Pose, opacity: f32) {
    let arc = pose.path(&[[13.0, -32.0], [22.0, -18.0], [26.0, 0.0], [22.0, 18.0], [13.0, 32.0]]);
    canvas.line(&arc, Pen::neon(space::FORCE_FIELD.gamma_multiply(opacity), 4.5));
}

/// A flame that leaves `pose` toward its left.
pub fn flame(canvas: &mut Canvas, pose: Pose, length: f32) {
    canvas.halo(pose.point([-length * 0.25, 0.0]), 20.0, space::FLAME.gamma_multiply(0.35));
    for (colour, share) in [(space::FLAME, 1.0), (space::SPARK, 0.66), (space::CORE, 0.3)] {
        let (length, half) = (length * share, 5.5 * share);
        canvas.solid(&pose.path(&[[0.0, -half], [0.0, half], [-length, 0.0]]), colour);
    }
}

/// A person with legs `stride` apart and hands `reach` above the shoulders, each from -1 to 1.
pub fn person(canvas: &mut Canvas, centre: Pos2, stride: f32, reach: f32) {
    let (pose, pen) = (Pose::at(centre), Pen::plain(space::PERSON, LINE));
    let (foot, hand) = (3.2 + 1.8 * stride, -3.0 - 7.0 * reach);
    canvas.halo(centre, 20.0, space::PERSON.gamma_multiply(0.14));
    canvas.line(&pose.path(&[[-foot, 13.5], [0.0, 4.0], [foot, 13.5]]), pen);
    canvas.line(&pose.path(&[[-6.5, hand], [0.0, -3.0], [6.5, hand]]), pen);
    canvas.line(&pose.path(&[[0.0, -6.0], [0.0, 4.0]]), pen);
    canvas.disc(pose.point([0.0, -10.0]), 3.8, space::PERSON);
}

/// A tractor beam from `lander` down to `bottom`, with a ripple `rise` of the way up.
pub fn beam(canvas: &mut Canvas, lander: Pos2, bottom: Pos2, colour: Color32, rise: f32) {
    let edge = |down: f32, side: f32| {
        (lander + vec2(0.0, 6.0)).lerp(bottom, down) + vec2(side * (8.0 + 12.0 * down), 0.0)
    };
    let corners = [edge(0.0, -1.0), edge(0.0, 1.0), edge(1.0, 1.0), edge(1.0, -1.0)];
    let light = |share: f32| colour.gamma_multiply(share);
    canvas.fan(edge(0.2, 0.0), &corners, light(0.4), light(0.14));
    for ripple in 0..3 {
        let down = 1.0 - (rise + ripple as f32 / 3.0).fract();
        canvas
            .line(&[edge(down, -1.0), edge(down, 1.0)], Pen::plain(light(0.6 * (1.0 - down)), 1.5));
    }
}

pub fn laser(canvas: &mut Canvas, tail: Pos2, head: Pos2, colour: Color32) {
    canvas.line(&[tail, head], Pen::neon(colour, 3.0));
    canvas.streak(tail.lerp(head, 0.4), head, 2.5, space::CORE);
}

pub fn shot(canvas: &mut Canvas, centre: Pos2) {
    canvas.halo(centre, 15.0, space::HAZARD);
    canvas.disc(centre, 4.2, space::CORE);
}

pub fn mine(canvas: &mut Canvas, pose: Pose) {
    canvas.halo(pose.centre, 17.0, space::HAZARD.gamma_multiply(0.45));
    for spike in [[[-8.0, -8.0], [8.0, 8.0]], [[-8.0, 8.0], [8.0, -8.0]]] {
        canvas.line(&pose.path(&spike), Pen::plain(space::HAZARD, 2.6));
    }
    canvas.disc(pose.centre, 3.2, space::CORE);
}
