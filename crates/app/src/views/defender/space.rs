//! The colours and durations of Defender's playfield, which is night in both themes.

#![expect(clippy::unreadable_literal, reason = "colours are written 0xRRGGBB")]

use defender::{AlienKind, Tuning, World};
use egui::Color32;
use ui_kit::theme::{Palette, rgb};

/// The colours of text and panels over the playfield.
pub const INK: &Palette = &Palette::DARK;

/// The night behind the scanner and the still pictures.
pub const SKY: Color32 = rgb(0x070710);
/// The strip with the scanner, and whatever of the window the view leaves over.
pub const DASHBOARD: Color32 = rgb(0x0C0D1C);
/// The line between the dashboard and the playfield.
pub const CEILING: Color32 = rgb(0x3D4BE0);
/// Dims a game that stands still under a dialog.
pub const VEIL: Color32 = Color32::from_black_alpha(130);
pub const STAR: Color32 = rgb(0xD5DAF5);

/// The scenery of a few levels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Landscape {
    /// Its place in the round, which also seeds the shape of its hills.
    pub number: u32,
    pub sky: Color32,
    pub hills: Color32,
    pub soil: Color32,
    /// The line of the ground.
    pub ground: Color32,
}

/// The sky, hills, soil and ground of each landscape. The first three are dark, for the sake of
/// what flies in front of them.
const LANDSCAPES: [[u32; 4]; 8] = [
    [0x070710, 0x151833, 0x1F1420, 0xFF9F43],
    [0x031312, 0x0A2A2A, 0x0B1F1A, 0x3FD6C0],
    [0x120720, 0x2A1245, 0x1C0F2E, 0x9D7BFF],
    [0x190808, 0x3A1610, 0x26120A, 0xF2B35C],
    [0x041126, 0x0E2646, 0x0D1D30, 0xA8E4FF],
    [0x0D1104, 0x1F280C, 0x171C0A, 0xB5D65A],
    [0x190514, 0x3B0F2E, 0x240D1E, 0xF29AC9],
    [0x0F0F11, 0x25252B, 0x19191C, 0xD9D9E0],
];

impl Landscape {
    /// Each lasts two levels, and after the last they come round again.
    pub fn of(level: u32) -> Self {
        let number = level.saturating_sub(1) / 2 % LANDSCAPES.len() as u32;
        Self::new(number, LANDSCAPES[number as usize])
    }

    /// That of the planet or the level that `world` is on.
    pub fn of_world(world: &World) -> Self {
        Planet::of(world).map_or_else(|| Self::of(world.level()), Planet::landscape)
    }

    fn new(number: u32, colours: [u32; 4]) -> Self {
        let [sky, hills, soil, ground] = colours.map(rgb);
        Self { number, sky, hills, soil, ground }
    }
}

/// How one of the campaign's planets looks and sounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Planet {
    Verdance,
    Cinder,
    Rime,
    Umbra,
}

impl Planet {
    pub const ALL: [Self; 4] = [Self::Verdance, Self::Cinder, Self::Rime, Self::Umbra];

    /// The one that `world` is on, if it is a campaign.
    pub fn of(world: &World) -> Option<Self> {
        world.wave().map(|wave| Self::ALL[wave.planet % Self::ALL.len()])
    }

    /// The alien that is first met on it in a game by `tuning`.
    pub fn newcomer(self, tuning: &Tuning) -> Option<AlienKind> {
        Some(tuning.campaign.as_ref()?.planets.get(self as usize)?.newcomer)
    }

    pub fn landscape(self) -> Landscape {
        let colours = match self {
            Self::Verdance => [0x021114, 0x051C19, 0x03120E, 0x52E8A8],
            Self::Cinder => [0x130406, 0x160707, 0x1E0A06, 0xFF8A3C],
            Self::Rime => [0x030A1C, 0x091A36, 0x061226, 0xBFEAFF],
            Self::Umbra => [0x08030F, 0x170A28, 0x10071C, 0xD88CFF],
        };
        Landscape::new(self as u32, colours)
    }

    /// The light along its horizon.
    pub fn glow(self) -> Color32 {
        rgb([0x0C4438, 0x5A1C08, 0x143660, 0x3C1458][self as usize])
    }

    /// The ticks from one note of its pulse to the next. Every second note is a beat.
    pub fn step_ticks(self) -> u32 {
        [34, 26, 40, 23][self as usize]
    }
}

/// The hottest part of anything that glows.
pub const CORE: Color32 = rgb(0xFFFFFF);
pub const SHIP: Color32 = rgb(0xF2F3FA);
pub const HULL: Color32 = rgb(0x39426F);
pub const CANOPY: Color32 = rgb(0x5CE1FF);
pub const FLAME: Color32 = rgb(0xFF8A3C);
pub const SPARK: Color32 = rgb(0xFFD23F);
/// What tells each seat's ship, name and part of the scanner from the other's.
pub const SEATS: [Color32; 2] = [CANOPY, rgb(0xFFD27A)];
/// Each seat's lasers take these in turn. None is near the red of what can hurt a ship.
pub const LASERS: [[Color32; 3]; 2] =
    [[CANOPY, rgb(0xC9B8FF), rgb(0x8FB4FF)], [rgb(0xFFD27A), rgb(0xFFF0B8), rgb(0xF0E070)]];
/// The halo of shots and mines.
pub const HAZARD: Color32 = rgb(0xFF4D61);
pub const PERSON: Color32 = rgb(0xFFE3B8);

pub const LANDER: Color32 = rgb(0x63DDA0);
pub const MUTANT: Color32 = rgb(0xFF5CD0);
pub const BAITER: Color32 = rgb(0xD8F55A);
pub const BOMBER: Color32 = rgb(0x6F9BFF);
pub const POD: Color32 = rgb(0xB983FF);
pub const SWARMER: Color32 = rgb(0xFF8552);
pub const HAULER: Color32 = rgb(0x4FE3E0);
pub const LANCER: Color32 = rgb(0xFFB347);
pub const WARDEN: Color32 = rgb(0xC7A2FF);
pub const SNATCHER: Color32 = rgb(0xFF8AB4);
/// The parts of a mothership that can be shot.
pub const MOTHERSHIP: Color32 = rgb(0xFF8070);
/// Its hull.
pub const PLATE: Color32 = rgb(0x0E101A);
/// Whatever lasers glance off.
pub const FORCE_FIELD: Color32 = rgb(0x9FF3FF);
/// The horizon of the ending.
pub const DAWN: Color32 = rgb(0xB8602C);

/// Seconds for which an alien's fragments fly.
pub const BURST: f32 = 0.75;
/// Those of the ship and the planet.
pub const WRECK: f32 = 1.7;
/// The sparks of a hit that destroys nothing.
pub const GLANCE: f32 = 0.3;
/// A ring spreading or closing.
pub const RIPPLE: f32 = 0.5;
/// A score floating up.
pub const POP_UP: f32 = 1.1;
/// The view shaking.
pub const SHAKE: f32 = 0.45;
/// A level's banner, or a piece of news.
pub const BANNER: f32 = 2.4;
/// A message fading in or out.
pub const FADE: f32 = 0.25;
/// Each of the first level's opening tips.
pub const TIP: f32 = 7.0;
/// Each of the three beats of the countdown.
pub const BEAT: f32 = 0.5;
/// Pulses a second of whatever calls for attention.
pub const PULSE_RATE: f32 = 1.6;

#[cfg(test)]
mod tests {
    use ui_kit::theme::contrast;

    use super::*;

    #[test]
    fn levels_3_15_and_21_have_different_skies_hills_and_ground() {
        let [a, b, c] = [3, 15, 21].map(Landscape::of);
        for (one, other) in [(a, b), (b, c), (c, a)] {
            assert!(one.sky != other.sky && one.hills != other.hills && one.ground != other.ground);
        }
    }

    #[test]
    fn text_and_all_that_moves_stand_out_from_the_scenery() {
        let text = [INK.text, INK.dim, INK.accent, INK.info, INK.good, INK.warning, INK.danger];
        let things = [SHIP, PERSON, HAZARD, LANDER, MUTANT, BAITER, BOMBER, POD, SWARMER];
        let later = [HAULER, LANCER, WARDEN, SNATCHER, MOTHERSHIP, FORCE_FIELD];
        let lands = (1..=16).map(Landscape::of).chain(Planet::ALL.map(Planet::landscape));
        let scenery = lands.flat_map(|land| [land.sky, land.hills, land.soil]);
        for behind in scenery.chain([SKY, DASHBOARD]) {
            for colour in text.into_iter().chain(things).chain(later).chain(LASERS.concat()) {
                assert!(contrast(colour, behind) >= 4.5, "{colour:?} on {behind:?}");
            }
        }
    }
}
